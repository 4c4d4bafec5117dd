/** The project's files and its native command. The tests run from the project's folder. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import mpq from 'mdx-m3-viewer-th/dist/cjs/parsers/mpq/archive.js';

export const COMMAND = resolve('build/release/wc3loco');
export const SHARED = '../shared';

/** For the tests that read real maps. */
export const NEEDS_SHARED = { skip: !existsSync(`${SHARED}/maps`) && 'the real maps are missing' };

export function readFolder(folder: string): Map<string, Uint8Array> {
    return new Map(readdirSync(folder).map((name) => [name, new Uint8Array(readFileSync(`${folder}/${name}`))]));
}

export function packArchive(files: Map<string, Uint8Array>): Uint8Array {
    const archive = new mpq.default();
    archive.resizeHashtable(64);
    for (const [name, bytes] of files) archive.set(name, bytes.slice().buffer);
    return archive.save() ?? new Uint8Array();
}

/** An empty folder under build/. */
export function scratchFolder(name: string): string {
    const folder = resolve('build/js/scratch', name);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    return folder;
}

export interface Report {
    tick: number;
    hash: string;
    units: Record<string, { x: number; y: number; z: number }>;
}

/** Plays a scenario with the native command, as the only file in a folder. */
export function runNatively(scenario: string, folder: string): Report[] {
    writeFileSync(`${folder}/scenario.json`, scenario);
    const output = execFileSync(COMMAND, ['run', 'scenario.json', '--json'], {
        cwd: folder,
        encoding: 'utf8',
        maxBuffer: Infinity,
        stdio: 'pipe',
    });
    return output
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line) as Report);
}
