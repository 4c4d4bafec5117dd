/** Places that the loader reads files from. */
import mpq from 'mdx-m3-viewer-th/dist/cjs/parsers/mpq/archive.js';
import * as flags from 'mdx-m3-viewer-th/dist/cjs/parsers/mpq/constants.js';

import { Wc3locoError } from './error.js';
import * as c from './generated/codecs.js';
import { MAX_FILE_BYTES } from './generated/types.js';
import { check } from './runtime/calls.js';
import * as rt from './runtime/codecs.js';
import { wasm } from './runtime/instance.js';
import * as scratch from './runtime/scratch.js';

export interface Source {
    /** For messages. */
    name: string;
    /** `file` has backslashes, and should match in any letter case. Give undefined if it is missing. */
    read(file: string): Uint8Array | undefined;
}

function tidy(path: string): string {
    return path.toLowerCase().replaceAll('/', '\\');
}

/** An unpacked map, or a folder of the game's data: each file by its path in the folder. */
export function folderSource(files: Iterable<readonly [path: string, bytes: Uint8Array]>, name = 'folder'): Source {
    const byPath = new Map(Array.from(files, ([path, bytes]) => [tidy(path), bytes]));
    return { name, read: (file) => byPath.get(tidy(file)) };
}

const HEADER_ALIGNMENT = 512;

/** The archive library takes a cut-off archive for an empty one. */
function checkHeader(bytes: Uint8Array, name: string): void {
    for (let start = 0; start < Math.min(bytes.length, MAX_FILE_BYTES); start += HEADER_ALIGNMENT) {
        const found = scratch.within(() => {
            const block = rt.put(rt.bytes, bytes.subarray(start, start + HEADER_ALIGNMENT), 'bytes');
            const error = rt.room(c.error);
            const code = wasm.js_check_archive_header(block, start, bytes.length, rt.putText(name, 'name'), error);
            if (c.status.take(code) === 'not_found') return false;
            check('archiveSource', code, error);
            return true;
        });
        if (found) return;
    }
    throw new Wc3locoError('wrong_format', 'it is not an MPQ archive (.w3x, .w3m, .w3n, .mpq)', { file: name });
}

/** The archive library would give wrong bytes for such a file. */
function isMisread(stored: number): boolean {
    const packings = flags.FILE_COMPRESSED | flags.FILE_IMPLODE | flags.FILE_SINGLE_UNIT;
    return (stored & (flags.FILE_ENCRYPTED | packings)) === flags.FILE_ENCRYPTED;
}

/** An MPQ archive: a .w3x, .w3m, .w3n or .mpq file. */
export function archiveSource(bytes: Uint8Array, name = 'archive'): Source {
    if (!(bytes instanceof Uint8Array)) rt.refuse('bytes', 'a Uint8Array', bytes);
    checkHeader(bytes, name);
    const archive = new mpq.default();
    try {
        // It needs a buffer to itself, and slices that are copies, which those of a Node.js Buffer are not.
        archive.load(new Uint8Array(bytes), true);
    } catch (cause) {
        throw new Wc3locoError('damaged', 'the archive is damaged or cut off', { file: name }, { cause });
    }
    return {
        name,
        read(path) {
            const file = archive.get(path);
            if (file && file.block.normalSize > MAX_FILE_BYTES) {
                throw new Wc3locoError('limit_exceeded', `it is larger than the limit of ${MAX_FILE_BYTES} bytes`);
            }
            if (file && isMisread(file.block.flags)) {
                throw new Wc3locoError('unreadable', 'it is encrypted but not compressed, which is not supported');
            }
            try {
                return file?.block.normalSize === 0 ? new Uint8Array() : file?.bytes();
            } catch (cause) {
                throw new Wc3locoError(
                    'damaged',
                    'it cannot be unpacked: the archive is damaged or cut off',
                    {},
                    { cause },
                );
            }
        },
    };
}
