import type { FileFault, Status } from './generated/types.js';

/** Why a call failed: a status of the library, or 'disposed' for a handle that was used after its end. */
export type Failure = Exclude<Status, 'ok'> | 'disposed';

/** Every failure is one of these. A failed call has changed nothing. */
export class Wc3locoError extends Error {
    override readonly name = 'Wc3locoError';

    /** The file at fault; empty if there is none. */
    readonly file: string;

    /** Bytes from the file's start; -1 if not known. */
    readonly offset: number;

    /** From 1, in a text file; 0 if not known. */
    readonly line: number;

    constructor(
        readonly status: Failure,
        message: string,
        { file = '', offset = -1, line = 0 }: Partial<FileFault> = {},
        options?: ErrorOptions,
    ) {
        super(file ? `${file}${line ? `, line ${line}` : ''}: ${message}` : message, options);
        this.file = file;
        this.offset = offset;
        this.line = line;
    }
}
