/** The headers' comments, with the names that TypeScript uses. */
import { camelCase, typeName, type Model } from './model.js';

/** Sentences on the handling of pointers and buffers. */
const ONLY_FOR_C = /may be null|Accepts null|Never null|common failures|BUFFER_TOO_SMALL|^Start from|keeps no pointer/;

export function commenter(model: Model): (comment: string) => string {
    const { enums, structs } = model.headers;
    const constants = new Map<string, string>();
    for (const type of enums.values()) {
        const labels = model.labels(type);
        type.values.forEach(({ name }, index) => {
            const label = labels[index] ?? '';
            constants.set(name, model.isFlags(type) ? `${typeName(type.name)}.${camelCase(label)}` : `'${label}'`);
        });
    }
    const fields = new Set([...structs.values()].flatMap((struct) => struct.fields.map(({ name }) => name)));

    return (comment) => {
        const text = comment
            .split(/(?<=\.) (?=[A-Z`])/)
            .filter((sentence) => !ONLY_FOR_C.test(sentence))
            .join(' ')
            .replace(/WC3LOCO_(\w+)/g, (_, name: string) => constants.get(name) ?? name)
            .replace(/wc3loco_(\w+)(\()?/g, (_, name: string, call?: string) =>
                call ? `${camelCase(name)}(` : typeName(name),
            )
            .replace(/(?<!')\b[a-z]+(_[a-z]+)+\b/g, (name) => (fields.has(name) ? camelCase(name) : name))
            .replace(/\*(?=[a-z])/g, 'the ')
            .replaceAll('*/', '* /');
        return text ? `/** ${text} */\n` : '';
    };
}
