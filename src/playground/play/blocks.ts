import { CELL_SIZE } from 'wc3loco';

import type { Pair, UnitKind } from './scenario.js';

/** Points for units of one kind to start at, in a block round a centre. */
export function block(
    { collision }: UnitKind,
    [x, y]: Pair,
    count: number,
    columns = Math.ceil(Math.sqrt(count)),
): Pair[] {
    const spacing = 2 * (collision + CELL_SIZE);
    const rows = Math.ceil(count / columns);
    return Array.from({ length: count }, (_, index) => [
        x + ((index % columns) - (columns - 1) / 2) * spacing,
        y + (Math.floor(index / columns) - (rows - 1) / 2) * spacing,
    ]);
}
