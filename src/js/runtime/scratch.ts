/** Memory for a call's arguments and results: a stack, with the heap for whatever does not fit on it. */
import { Wc3locoError } from '../error.js';
import { wasm } from './instance.js';

const STACK_SIZE = 1 << 17;
const ALIGNMENT = 8;
const MEMORY_LIMIT = 2 ** 31;

export function allocate(size: number): number {
    const address = size < MEMORY_LIMIT ? wasm.malloc(size) : 0;
    if (!address) throw new Wc3locoError('out_of_memory', `there is no memory for ${size} more bytes`);
    return address;
}

const base = allocate(STACK_SIZE);

/** Counts the bytes on the heap too, so that each block has a height of its own. */
let height = 0;
const spilled: { height: number; address: number }[] = [];

export function mark(): number {
    return height;
}

/** The bytes are not cleared. */
export function take(size: number): number {
    const start = height;
    const end = start + (Math.floor(size / ALIGNMENT) + 1) * ALIGNMENT;
    const address = end <= STACK_SIZE ? base + start : allocate(end - start);
    if (end > STACK_SIZE) spilled.push({ height: start, address });
    height = end;
    return address;
}

/** Gives back all that was taken since the mark. */
export function release(to: number): void {
    height = to;
    for (let last = spilled.at(-1); last && last.height >= to; last = spilled.at(-1)) {
        wasm.free(last.address);
        spilled.pop();
    }
}

export function within<T>(action: () => T): T {
    const start = mark();
    try {
        return action();
    } finally {
        release(start);
    }
}
