/** Writes src/js/generated/ from the public headers. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

import type { Headers } from './headers.js';
import { Model } from './model.js';
import { writeCalls, writeExports, writeFunctionList } from './write-calls.js';
import { writeCodecs, writeLayoutChecks, writeOffsets, writeTypes } from './write-types.js';

const OTHER_EXPORTS = ['malloc', 'free', 'js_read_function', 'js_check_archive_header'];

export async function generate(headers: Headers, folder: string): Promise<void> {
    const model = new Model(headers);
    const exported = [...OTHER_EXPORTS, ...Array.from(headers.calls.keys(), (name) => `wc3loco_${name}`)];
    const files = {
        'types.ts': writeTypes(model),
        'codecs.ts': writeCodecs(model),
        'offsets.ts': writeOffsets(model),
        'exports.ts': writeExports(model),
        'calls.ts': writeCalls(model),
        'functions.ts': writeFunctionList(model),
        'layouts.c': writeLayoutChecks(model),
        'exports.json': JSON.stringify(exported.map((name) => `_${name}`)),
    };
    mkdirSync(folder, { recursive: true });
    for (const [name, source] of Object.entries(files)) {
        const filepath = `${folder}/${name}`;
        const style = { ...(await resolveConfig(filepath)), filepath };
        const text = name.endsWith('.ts') ? await format(source, style) : source;
        // An untouched file spares the linker.
        if (!existsSync(filepath) || readFileSync(filepath, 'utf8') !== text) writeFileSync(filepath, text);
    }
}
