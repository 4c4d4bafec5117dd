/** The one instance of the WebAssembly module, and views of its memory. */
import type { PublicCalls } from '../generated/exports.js';
import binary from '../generated/wc3loco.wasm';

interface Exports extends PublicCalls {
    memory: WebAssembly.Memory;
    _initialize(): void;
    malloc(size: number): number;
    free(address: number): void;
    js_read_function(): number;
    js_check_archive_header(bytes: number, offset: number, size: number, name: number, error: number): number;
}

/** A wc3loco_read_fn, with addresses for its pointers. */
type ReadFunction = (userData: number, name: number, bytes: number) => number;

let readFile: ReadFunction;

export function setReadFunction(read: ReadFunction): void {
    readFile = read;
}

/** Growth replaces both, so never hold one across anything that allocates. */
export let view: DataView;
export let heap: Uint8Array;

function renewViews(): void {
    view = new DataView(wasm.memory.buffer);
    heap = new Uint8Array(wasm.memory.buffer);
}

export const wasm = new WebAssembly.Instance(new WebAssembly.Module(binary), {
    env: {
        emscripten_notify_memory_growth: renewViews,
        js_read_file: (userData: number, name: number, bytes: number) => readFile(userData, name, bytes),
    },
}).exports as unknown as Exports;

renewViews();
wasm._initialize();
