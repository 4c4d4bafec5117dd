/** How each C type looks in TypeScript, and how it lies in the memory of wasm32. */
import { HIDDEN, LENGTHS, NEEDED_FIELD } from './exceptions.js';
import type { CType, Enum, Headers, Named, Struct, Variable } from './headers.js';

export const POINTER_SIZE = 4;

export interface Extent {
    size: number;
    alignment: number;
}

/** `codec` is an expression for the runtime's reader and writer of the type. */
export interface Binding {
    type: string;
    codec: string;
}

export interface PlacedField extends Variable {
    offset: number;
}

export interface Layout extends Extent {
    fields: PlacedField[];
}

export interface BoundField extends Named, Binding {
    offset: number;
}

const SCALARS: Record<string, { size: number; type: string; codec: string; array?: string }> = {
    bool: { size: 1, type: 'boolean', codec: 'rt.bool' },
    char: { size: 1, type: 'string', codec: 'rt.letter' },
    uint8_t: { size: 1, type: 'number', codec: 'rt.uint8', array: 'Uint8Array' },
    int32_t: { size: 4, type: 'number', codec: 'rt.int32', array: 'Int32Array' },
    uint32_t: { size: 4, type: 'number', codec: 'rt.uint32', array: 'Uint32Array' },
    size_t: { size: 4, type: 'number', codec: 'rt.uint32' },
    float: { size: 4, type: 'number', codec: 'rt.float', array: 'Float32Array' },
    int64_t: { size: 8, type: 'number', codec: 'rt.int64' },
    uint64_t: { size: 8, type: 'bigint', codec: 'rt.uint64' },
};

export function camelCase(name: string): string {
    return name.toLowerCase().replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** Some names are taken, by the language or the browser. */
export function typeName(name: string): string {
    const taken: Record<string, string> = { event: 'OrderEvent', error: 'FileFault', map: 'GameMap' };
    return taken[name] ?? camelCase(`_${name}`);
}

export function isCount(variable: Variable | undefined): boolean {
    return variable?.type.pointers === 0 && /(^|_)count$/.test(variable.name);
}

function roundUp(size: number, alignment: number): number {
    return Math.ceil(size / alignment) * alignment;
}

export class Model {
    constructor(readonly headers: Headers) {}

    resolve(base: string): string {
        return this.headers.aliases.get(base) ?? base;
    }

    isId(base: string): boolean {
        return base.endsWith('_id') && this.headers.structs.has(base);
    }

    /** The structs that become objects. */
    records(): Struct[] {
        return [...this.headers.structs.values()].filter(({ name }) => !this.isId(name) && !HIDDEN.has(name));
    }

    /** The type that a call takes for it. */
    givenType(base: string, { type }: Binding): string {
        const needed = NEEDED_FIELD[base];
        if (needed) return `rt.Given<${type}> & Pick<${type}, '${camelCase(needed)}'>`;
        return this.headers.calls.has(`default_${base}`) ? `rt.Given<${type}>` : type.replace('bigint', 'rt.Big');
    }

    /** An enum that is the type of nothing names bits, which combine in an integer. */
    isFlags({ name }: Enum): boolean {
        const { structs, calls } = this.headers;
        const fields = [...structs.values()].flatMap((struct) => struct.fields);
        const parameters = [...calls.values()].flatMap((call) => call.parameters);
        return ![...fields, ...parameters].some(({ type }) => type.base === name);
    }

    /** Its values in lower case, without the words that they all start with. */
    labels({ values }: Enum): string[] {
        let names = values.map(({ name }) => name.toLowerCase().split('_'));
        while (names.every((words) => words.length > 1 && words[0] === names[0]?.[0])) {
            names = names.map((words) => words.slice(1));
        }
        return names.map((words) => words.join('_'));
    }

    extent(type: CType): Extent {
        const struct = type.pointers ? undefined : this.headers.structs.get(type.base);
        const size = (type.pointers ? undefined : SCALARS[this.resolve(type.base)]?.size) ?? POINTER_SIZE;
        const item = struct ? this.layout(struct) : { size, alignment: size };
        return { size: item.size * (type.length ?? 1), alignment: item.alignment };
    }

    /** The compiler checks this arithmetic, in layouts.c. */
    layout(struct: Struct): Layout {
        let end = 0;
        let alignment = 1;
        const fields = struct.fields.map((field) => {
            const extent = this.extent(field.type);
            const offset = roundUp(end, extent.alignment);
            end = offset + extent.size;
            alignment = Math.max(alignment, extent.alignment);
            return { ...field, offset };
        });
        return { size: roundUp(end, alignment), alignment, fields };
    }

    /** One value, whatever pointers lead to it. `owner` is the name of what holds it. */
    bindValue(base: string, owner = ''): Binding {
        const scalar = SCALARS[this.resolve(base)];
        if (scalar?.type === 'bigint' && /_count$|^step$/.test(owner)) return { type: 'number', codec: 'rt.int64' };
        if (scalar) return scalar;
        if (base === 'bytes') return { type: 'Uint8Array', codec: 'rt.bytes' };
        if (this.headers.structs.has(base) || this.headers.enums.has(base)) {
            return { type: `t.${typeName(base)}`, codec: `c.${camelCase(base)}` };
        }
        throw new Error(`The bindings have no rule for the type ${base} of ${owner}.`);
    }

    /** The typed array that holds such items, if there is one. */
    typedArray(base: string): string | undefined {
        return SCALARS[this.resolve(base)]?.array;
    }

    /** An array of which `pointers` is the first level. */
    bindArray(type: CType): Binding {
        const item = type.pointers > 1 ? { type: 'string', codec: 'rt.text' } : this.bindValue(type.base);
        const typed = this.typedArray(type.base);
        return typed
            ? { type: typed, codec: `rt.numbers(${typed})` }
            : { type: `${item.type}[]`, codec: `rt.objects(${item.codec})` };
    }

    /** Handles, allocators and sources are for the classes to fill, and a count is the length of its array. */
    bindFields(struct: Struct): BoundField[] {
        const { fields } = this.layout(struct);
        const counts = fields.map((field) => this.countOf(struct, field, fields));
        return fields
            .filter((field) => !counts.includes(field))
            .filter(({ type: { base } }) => !this.headers.handles.has(base) && (base === 'bytes' || !HIDDEN.has(base)))
            .map((field) => {
                const { name, comment, offset } = field;
                return { name, comment, offset, ...this.bindField(struct, field, fields) };
            });
    }

    private countOf(struct: Struct, field: PlacedField, fields: PlacedField[]): PlacedField | undefined {
        const { base, pointers, length } = field.type;
        const isText = base === 'char' && pointers < 2;
        if (isText || this.headers.handles.has(base) || `${struct.name}.${field.name}` in LENGTHS) return undefined;
        if (length) return fields.find(({ name }) => name === 'count');
        const next = fields[fields.indexOf(field) + 1];
        return pointers && isCount(next) ? next : undefined;
    }

    private bindField(struct: Struct, field: PlacedField, fields: PlacedField[]): Binding {
        const { base, pointers, length } = field.type;
        if (base === 'char' && pointers === 1) return { type: 'string', codec: 'rt.text' };
        if (base === 'char' && length) return { type: 'string', codec: `rt.letters(${length})` };
        if (!pointers && !length) return this.bindValue(base, field.name);

        const array = this.bindArray(field.type);
        const count = this.countOf(struct, field, fields);
        const rule = count ? `{${count.name}}` : (LENGTHS[`${struct.name}.${field.name}`] ?? length?.toString());
        if (!rule) throw new Error(`Give the length of ${struct.name}.${field.name} in tools/exceptions.ts.`);
        const distanceTo = (name: string): number =>
            (fields.find((other) => other.name === name)?.offset ?? NaN) - field.offset;
        const lengthAt = rule.replace(/{(\w+)}/g, (_, name: string) => `rt.int32.read(at + ${distanceTo(name)})`);
        if (length)
            return { type: array.type, codec: `rt.inPlace(${array.codec}, (${count ? 'at' : ''}) => ${lengthAt})` };
        if (count) return { type: array.type, codec: `rt.counted(${array.codec}, ${distanceTo(count.name)})` };
        return { type: `${array.type} | null`, codec: `rt.sized(${array.codec}, (at) => ${lengthAt})` };
    }
}
