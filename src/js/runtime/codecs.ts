/** Values to and from the module's memory. Writers trust no type, since callers may be plain JavaScript. */
import { Wc3locoError } from '../error.js';
import { heap, view } from './instance.js';
import * as scratch from './scratch.js';

/** A slot and its generation in one number, so ids compare with `===`. 0 is "none". A removed thing's id goes stale. */
export type Id<Kind extends string> = number & { readonly kind: Kind };

/** 64 bits with no sign. They come back as a bigint. */
export type Big = number | bigint;

type Plain = number | string | boolean | null;

/** What a call takes in place of a `T`: any field may be left out, and keeps its default. Points stay whole. */
export type Given<T> = T extends bigint
    ? Big
    : T extends Plain | { x: number } | { min: object }
      ? T
      : T extends ArrayLike<infer Item>
        ? ArrayLike<Item>
        : { readonly [Key in keyof T]?: Given<T[Key]> | undefined };

export interface Field<T> {
    read(at: number): T;
    /** `name` is for the message. */
    write(at: number, value: unknown, name: string): void;
}

export interface Codec<T> extends Field<T> {
    size: number;
    /** Writes a value where there is none yet, so over its defaults. */
    create(at: number, value: unknown, name: string): void;
}

/** A value that WebAssembly passes by itself. */
export interface Scalar<T, Raw> extends Codec<T> {
    pass(value: unknown, name: string): Raw;
    take(raw: Raw): T;
}

export interface ArrayCodec<T> {
    room(count: number): number;
    read(at: number, count: number): T;
    put(items: unknown, name: string): number;
}

function describe(value: unknown): string {
    if (typeof value === 'string') return `'${value}'`;
    return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function refuse(name: string, wanted: string, value: unknown): never {
    throw new Wc3locoError('invalid_argument', `${name} must be ${wanted}, not ${describe(value)}`);
}

function whole(value: unknown, name: string, least: number, most: number): number {
    const fits = typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
    return fits ? value : refuse(name, `a whole number from ${least} to ${most}`, value);
}

function scalar<T, Raw>(parts: Omit<Scalar<T, Raw>, 'write' | 'create'>, store: (at: number, raw: Raw) => void) {
    const write = (at: number, value: unknown, name: string): void => {
        store(at, parts.pass(value, name));
    };
    return { ...parts, write, create: write } satisfies Scalar<T, Raw>;
}

function store8(at: number, raw: number): void {
    view.setUint8(at, raw);
}

function store32(at: number, raw: number): void {
    view.setUint32(at, raw, true);
}

function store64(at: number, raw: bigint): void {
    view.setBigUint64(at, raw, true);
}

export const float = scalar<number, number>(
    {
        size: 4,
        read: (at) => view.getFloat32(at, true),
        take: (raw) => raw,
        pass: (value, name) => (Number.isFinite(value) ? (value as number) : refuse(name, 'a finite number', value)),
    },
    (at, raw) => {
        view.setFloat32(at, raw, true);
    },
);

export const bool = scalar<boolean, number>(
    {
        size: 1,
        read: (at) => view.getUint8(at) !== 0,
        take: (raw) => raw !== 0,
        pass: (value, name) => (typeof value === 'boolean' ? Number(value) : refuse(name, 'true or false', value)),
    },
    store8,
);

export const uint8 = scalar<number, number>(
    { size: 1, read: (at) => view.getUint8(at), take: (raw) => raw, pass: (value, name) => whole(value, name, 0, 255) },
    store8,
);

export const int32 = scalar<number, number>(
    {
        size: 4,
        read: (at) => view.getInt32(at, true),
        take: (raw) => raw,
        pass: (value, name) => whole(value, name, -(2 ** 31), 2 ** 31 - 1),
    },
    store32,
);

export const uint32 = scalar<number, number>(
    {
        size: 4,
        read: (at) => view.getUint32(at, true),
        take: (raw) => raw >>> 0,
        pass: (value, name) => whole(value, name, 0, 2 ** 32 - 1),
    },
    store32,
);

/** For counts and offsets, which stay far below 2 ** 53. */
export const int64 = scalar<number, bigint>(
    {
        size: 8,
        read: (at) => Number(view.getBigInt64(at, true)),
        take: Number,
        pass: (value, name) => BigInt(whole(value, name, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)),
    },
    store64,
);

export const uint64 = scalar<bigint, bigint>(
    {
        size: 8,
        read: (at) => view.getBigUint64(at, true),
        take: (raw) => BigInt.asUintN(64, raw),
        pass(value, name) {
            if (typeof value !== 'bigint') return BigInt(whole(value, name, 0, Number.MAX_SAFE_INTEGER));
            return BigInt.asUintN(64, value) === value ? value : refuse(name, 'from 0 to 2 ** 64 - 1', value);
        },
    },
    store64,
);

/** An enum, by the names of its values. */
export function choice<T extends string>(values: Record<T, number>): Scalar<T, number> {
    const numbers = new Map<unknown, number>(Object.entries<number>(values));
    const names: T[] = [];
    for (const [name, value] of numbers) names[value] = name as T;
    const wanted = `one of ${Object.keys(values).join(', ')}`;
    const take = (raw: number): T => names[raw] ?? refuse('an enum of the library', wanted, raw);
    return scalar<T, number>(
        {
            size: 4,
            read: (at) => take(view.getInt32(at, true)),
            take,
            pass: (value, name) => numbers.get(value) ?? refuse(name, wanted, value),
        },
        store32,
    );
}

/** More than a world holds of anything, and few enough to leave a generation its 32 bits. */
const SLOTS = 2 ** 21;

export function id<Kind extends string>(): Codec<Id<Kind>> {
    const write = (at: number, value: unknown, name: string): void => {
        if (typeof value !== 'number' || !Number.isSafeInteger(value) || value < 0) refuse(name, 'an id', value);
        store32(at, value % SLOTS);
        store32(at + 4, Math.floor(value / SLOTS));
    };
    return { size: 8, read: (at) => (uint32.read(at) + uint32.read(at + 4) * SLOTS) as Id<Kind>, write, create: write };
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export function readText(at: number): string {
    return at ? decoder.decode(heap.subarray(at, heap.indexOf(0, at))) : '';
}

export function putText(value: unknown, name: string): number {
    if (typeof value !== 'string' || value.includes('\0')) refuse(name, 'text', value);
    return byteArray.put(encoder.encode(`${value}\0`), name);
}

/** Gives a field's reader and writer the size of a pointer. */
function pointerTo<T>(field: Field<T>, size = 4): Codec<T> {
    return { ...field, size, create: field.write.bind(field) };
}

export const text = pointerTo<string>({
    read: (at) => readText(uint32.read(at)),
    write(at, value, name) {
        store32(at, putText(value, name));
    },
});

/** Text in the struct itself. With `ended`, a zero byte must fit after it. */
export function letters(size: number, ended = true): Field<string> {
    const most = ended ? size - 1 : size;
    return {
        read: (at) => decoder.decode(heap.subarray(at, at + size)).split('\0', 1)[0] ?? '',
        write(at, value, name) {
            const encoded = typeof value === 'string' ? encoder.encode(value) : undefined;
            if (!encoded || encoded.length > most) refuse(name, `text of at most ${most} bytes`, value);
            heap.fill(0, at, at + size).set(encoded, at);
        },
    };
}

export const letter = letters(1, false);

function listOf(value: unknown, name: string): ArrayLike<unknown> {
    const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
    return isList ? (value as ArrayLike<unknown>) : refuse(name, 'an array', value);
}

interface TypedArrayClass<T> {
    new (buffer: ArrayBufferLike, at: number, count: number): T & { slice(): T; set(items: ArrayLike<number>): void };
    BYTES_PER_ELEMENT: number;
}

export function numbers<T>(Typed: TypedArrayClass<T>): ArrayCodec<T> {
    const room = (count: number): number => scratch.take(count * Typed.BYTES_PER_ELEMENT);
    return {
        room,
        read: (at, count) => new Typed(heap.buffer, at, count).slice(),
        put(value, name) {
            const items = listOf(value, name) as ArrayLike<number>;
            const at = room(items.length);
            new Typed(heap.buffer, at, items.length).set(items);
            return at;
        },
    };
}

export const byteArray = numbers<Uint8Array>(Uint8Array);

export function objects<T>(item: Codec<T>): ArrayCodec<T[]> {
    const room = (count: number): number => scratch.take(count * item.size);
    return {
        room,
        read(at, count) {
            const items: T[] = [];
            for (let i = 0; i < count; i++) items.push(item.read(at + i * item.size));
            return items;
        },
        put(value, name) {
            const items = listOf(value, name);
            const at = room(items.length);
            for (let i = 0; i < items.length; i++) item.create(at + i * item.size, items[i], name);
            return at;
        },
    };
}

/** A pointer, with its count `distance` bytes on. */
export function counted<T>(array: ArrayCodec<T>, distance: number): Field<T> {
    return {
        read: (at) => array.read(uint32.read(at), uint32.read(at + distance)),
        write(at, value, name) {
            store32(at, array.put(value, name));
            store32(at + distance, listOf(value, name).length);
        },
    };
}

export const bytes = pointerTo(counted(byteArray, 4), 8);

/** A pointer or null, to as many items as the fields before it say. */
export function sized<T>(array: ArrayCodec<T>, lengthAt: (at: number) => number): Field<T | null> {
    return {
        read: (at) => (uint32.read(at) ? array.read(uint32.read(at), lengthAt(at)) : null),
        write(at, value, name) {
            const length = value === null ? lengthAt(at) : listOf(value, name).length;
            if (length !== lengthAt(at)) refuse(`the length of ${name}`, String(lengthAt(at)), length);
            store32(at, value === null ? 0 : array.put(value, name));
        },
    };
}

/** An array in the struct itself, which only results have. */
export function inPlace<T>(array: ArrayCodec<T>, lengthAt: (at: number) => number): Field<T> {
    return {
        read: (at) => array.read(at, lengthAt(at)),
        write: (_, value, name) => refuse(name, 'left out', value),
    };
}

interface StructParts<T> {
    size: number;
    /** Writes the defaults over zeros. */
    start: ((at: number) => void) | undefined;
    /** The fields that a new value must have. */
    needs: string[];
    fields: [key: string, offset: number, field: Field<unknown>][];
    read: (at: number) => T;
}

export function struct<T>({ size, start, needs, fields, read }: StructParts<T>): Codec<T> {
    const keys = new Set(fields.map(([key]) => key));
    // A point is always given whole, and may be anything that has an x and a y.
    const isPoint = keys.has('x');
    const fill = (at: number, value: unknown, name: string, isNew: boolean): void => {
        if (typeof value !== 'object' || value === null) refuse(name, 'an object', value);
        for (const key in isPoint ? {} : value) {
            if (!keys.has(key)) refuse(`each field of ${name}`, `one of ${[...keys].join(', ')}`, key);
        }
        for (const [key, offset, field] of fields) {
            const given = (value as Record<string, unknown>)[key];
            if (given !== undefined || (isNew && needs.includes(key)))
                field.write(at + offset, given, `${name}.${key}`);
        }
    };
    return {
        size,
        read,
        write(at, value, name) {
            fill(at, value, name, isPoint);
        },
        create(at, value, name) {
            if (!isPoint) heap.fill(0, at, at + size);
            start?.(at);
            fill(at, value, name, true);
        },
    };
}

/** Cleared room for a result. */
export function room({ size }: { size: number }): number {
    const at = scratch.take(size);
    heap.fill(0, at, at + size);
    return at;
}

export function put(codec: Codec<unknown>, value: unknown, name: string): number {
    const at = scratch.take(codec.size);
    codec.create(at, value, name);
    return at;
}
