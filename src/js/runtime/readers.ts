/** Lends sources to the loader, as read functions. */
import * as c from '../generated/codecs.js';
import * as offsets from '../generated/offsets.js';
import type { Status } from '../generated/types.js';
import type { Source } from '../sources.js';
import { keepThrown } from './calls.js';
import * as rt from './codecs.js';
import { Resource } from './handle.js';
import { heap, setReadFunction, wasm } from './instance.js';
import * as scratch from './scratch.js';

/** By the user data of its wc3loco_source. */
const lent = new Map<number, Source>();
let lastKey = 0;

/** The loader copies a file before it asks for the next. */
let lastFile = 0;

function forgetLastFile(): void {
    wasm.free(lastFile);
    lastFile = 0;
}

function read(source: Source | undefined, name: string, result: number): Status {
    forgetLastFile();
    const bytes = source?.read(name) ?? undefined;
    if (bytes === undefined) return 'not_found';
    if (!(bytes instanceof Uint8Array)) rt.refuse('what a source reads', 'a Uint8Array or undefined', bytes);
    lastFile = scratch.allocate(bytes.length + 1);
    heap.set(bytes, lastFile);
    rt.uint32.write(result + offsets.bytes.data, lastFile, 'data');
    rt.uint32.write(result + offsets.bytes.size, bytes.length, 'size');
    return 'ok';
}

// An exception must not pass through the loader, which would lose what it has allocated.
setReadFunction((key, name, result) => {
    try {
        return c.status.pass(read(lent.get(key), rt.readText(name), result), 'status');
    } catch (cause) {
        return c.status.pass(keepThrown(cause), 'status');
    }
});

function isSource(value: unknown): value is Source {
    return typeof (value as Partial<Source> | undefined)?.read === 'function';
}

/** Sources that the loader may read until the resource ends. */
export class Loan {
    readonly #keys: number[] = [];

    readonly resource = new Resource(() => {
        for (const key of this.#keys) lent.delete(key);
        forgetLastFile();
    });

    /** Fills a wc3loco_source. */
    write(at: number, source: unknown, name: string): void {
        if (!isSource(source)) {
            rt.refuse(name, 'a source, as archiveSource() and folderSource() give', source);
        }
        rt.text.write(at + offsets.source.path, source.name, `${name}.name`);
        rt.uint32.write(at + offsets.source.read, wasm.js_read_function(), 'read');
        rt.uint32.write(at + offsets.source.userData, ++lastKey, 'userData');
        lent.set(lastKey, source);
        this.#keys.push(lastKey);
    }

    /** Gives the address of an array of wc3loco_source. */
    putAll(sources: readonly Source[], name: string): number {
        if (!Array.isArray(sources)) rt.refuse(name, 'an array', sources);
        const at = rt.room({ size: sources.length * offsets.source.SIZE });
        sources.forEach((source, index) => {
            this.write(at + index * offsets.source.SIZE, source, `${name}[${index}]`);
        });
        return at;
    }
}

/** The loan ends with the action, unless that has made something that needs it. */
export function withLoan<T>(action: (loan: Loan) => T): T {
    const loan = new Loan();
    loan.resource.retain();
    try {
        return action(loan);
    } finally {
        loan.resource.release();
    }
}
