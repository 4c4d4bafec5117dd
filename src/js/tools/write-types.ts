/** Writes the types, their readers and writers, and the compiler's check of their layouts. */
import { commenter } from './comments.js';
import { NEEDED_FIELD } from './exceptions.js';
import { INCLUDES, type Enum, type Struct } from './headers.js';
import { camelCase, typeName, type Model } from './model.js';

export function writeTypes(model: Model): string {
    const { macros, enums, structs } = model.headers;
    const document = commenter(model);

    const writeEnum = (type: Enum): string => {
        const name = typeName(type.name);
        const labels = model.labels(type);
        if (model.isFlags(type)) {
            const bits = type.values.map(
                ({ comment, value }, index) => `${document(comment)}${camelCase(labels[index] ?? '')}: ${value},\n`,
            );
            return `${document(type.comment)}export const ${name} = {\n${bits.join('')}} as const;`;
        }
        const meanings = type.values.map(({ comment }, index) => comment && `'${labels[index] ?? ''}': ${comment}`);
        const union = labels.map((label) => `'${label}'`).join(' | ');
        return `${document([type.comment, ...meanings].join(' ').trim())}export type ${name} = ${union};`;
    };

    const writeRecord = (struct: Struct): string => {
        const fields = model
            .bindFields(struct)
            .map(({ name, comment, type }) => `${document(comment)}${camelCase(name)}: ${type.replace('t.', '')};\n`);
        return `${document(struct.comment)}export interface ${typeName(struct.name)} {\n${fields.join('')}}`;
    };

    return [
        "import type { Id } from '../runtime/codecs.js';",
        ...macros.map(({ name, value }) => `export const ${name} = ${value};`),
        ...[...structs.keys()]
            .filter((name) => model.isId(name))
            .map((name) => `export type ${typeName(name)} = Id<'${name}'>;`),
        ...[...enums.values()].map(writeEnum),
        ...model.records().map(writeRecord),
    ].join('\n\n');
}

function writeStructCodec(model: Model, struct: Struct): string {
    const name = camelCase(struct.name);
    const fields = model.bindFields(struct).map((field) => ({
        ...field,
        key: camelCase(field.name),
        codec: field.codec.replace(/\bc\./g, ''),
    }));
    // A codec that has to be made is made once, and not on each read.
    const made = fields.filter(({ codec }) => codec.includes('('));
    const codecOf = (field: (typeof fields)[number]): string =>
        made.includes(field) ? `${name}_${field.key}` : field.codec;
    const defaults = model.headers.calls.get(`default_${struct.name}`);
    const start = defaults
        ? `(at) => wasm.wc3loco_${defaults.name}(${['at', ...defaults.parameters.map(() => '0')].join(', ')})`
        : 'undefined';
    const needed = NEEDED_FIELD[struct.name];
    const needs = fields.filter((field) => !defaults && (!needed || field.name === needed)).map(({ key }) => key);
    return `${made.map((field) => `const ${codecOf(field)} = ${field.codec};\n`).join('')}\
export const ${name} = rt.struct<t.${typeName(struct.name)}>({
size: ${model.layout(struct).size},
start: ${start},
needs: ${JSON.stringify(needs)},
fields: [${fields.map((field) => `['${field.key}', ${field.offset}, ${codecOf(field)}]`).join(', ')}],
read: (at) => ({${fields.map((field) => `${field.key}: ${codecOf(field)}.read(at + ${field.offset})`).join(', ')}}),
});`;
}

export function writeCodecs(model: Model): string {
    const { enums, structs } = model.headers;
    const writeEnum = (type: Enum): string => {
        const values = model.labels(type).map((label, index) => `${label}: ${type.values[index]?.value ?? NaN}`);
        return `export const ${camelCase(type.name)} = rt.choice<t.${typeName(type.name)}>({${values.join(', ')}});`;
    };
    return [
        "import * as rt from '../runtime/codecs.js';",
        "import { wasm } from '../runtime/instance.js';",
        "import type * as t from './types.js';",
        ...[...structs.keys()]
            .filter((name) => model.isId(name))
            .map((name) => `export const ${camelCase(name)} = rt.id<'${name}'>();`),
        ...[...enums.values()].filter((type) => !model.isFlags(type)).map(writeEnum),
        ...model.records().map((struct) => writeStructCodec(model, struct)),
    ].join('\n\n');
}

/** For the code that fills a field by hand. */
export function writeOffsets(model: Model): string {
    return Array.from(model.headers.structs.values(), (struct) => {
        const { size, fields } = model.layout(struct);
        const offsets = fields.map(({ name, offset }) => `${camelCase(name)}: ${offset}`);
        return `export const ${camelCase(struct.name)} = { SIZE: ${size}, ${offsets.join(', ')} } as const;`;
    }).join('\n');
}

export function writeLayoutChecks(model: Model): string {
    const checks = [...model.headers.structs.values()].flatMap((struct) => {
        const { size, fields } = model.layout(struct);
        const type = `wc3loco_${struct.name}`;
        return [
            `sizeof(${type}) == ${size}`,
            ...fields.map(({ name, offset }) => `offsetof(${type}, ${name}) == ${offset}`),
        ];
    });
    return INCLUDES + checks.map((check) => `_Static_assert(${check}, "the bindings are wrong");\n`).join('');
}
