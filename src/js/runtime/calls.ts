/** What calls have in common: statuses, buffers and lists. */
import { Wc3locoError } from '../error.js';
import * as c from '../generated/codecs.js';
import type { Status } from '../generated/types.js';
import * as rt from './codecs.js';
import { wasm } from './instance.js';
import * as scratch from './scratch.js';

const OK = c.status.pass('ok', 'status');

/** Few calls give more items than this, so few are made twice. */
const FIRST_CAPACITY = 1024;

/** What a source threw. It waits here while the loader unwinds. */
let thrown: { status: Status; cause: unknown } | undefined;

/** Gives the status for the loader. */
export function keepThrown(cause: unknown): Status {
    const status = cause instanceof Wc3locoError && cause.status !== 'disposed' ? cause.status : 'unreadable';
    thrown = { status, cause };
    return status;
}

/** `error` is the address of the call's wc3loco_error, if it has one. */
export function check(call: string, code: number, error = 0): void {
    const ofSource = thrown;
    thrown = undefined;
    const status = c.status.take(code);
    if (status === 'ok') return;
    const fault = error ? c.error.read(error) : undefined;
    if (fault?.status !== status) {
        throw new Wc3locoError(status, `${call}: ${rt.readText(wasm.wc3loco_status_text(code))}`);
    }
    if (ofSource?.status !== status) throw new Wc3locoError(status, fault.cause, fault);
    const { cause } = ofSource;
    throw new Wc3locoError(status, cause instanceof Error ? cause.message : fault.cause, fault, { cause });
}

export function allow(answer: Status, code: number): number {
    return c.status.take(code) === answer ? OK : code;
}

export function withRoom(needed: () => number, call: (capacity: number) => number): number {
    const code = call(FIRST_CAPACITY);
    return c.status.take(code) === 'buffer_too_small' ? call(needed()) : code;
}

export function listIds<Id>(codec: rt.Codec<Id>, next: (at: number) => number): Id[] {
    return scratch.within(() => {
        const ids: Id[] = [];
        for (const at = rt.room(codec); next(at);) ids.push(codec.read(at));
        return ids;
    });
}

/** Makes a call whose last results are a handle and, if it wants one, an error. Gives the handle's address. */
export function open(name: string, call: (handle: number, error: number) => number): number {
    return scratch.within(() => {
        const handle = rt.room(rt.uint32);
        const error = rt.room(c.error);
        check(name, call(handle, error), error);
        return rt.uint32.read(handle);
    });
}
