/** What the side panel says of the selection, and of the point under the pointer. */
import { CELL_SIZE, CellFlag, type Activity, type Body, type MapReport, type UnitId, type Vec2 } from 'wc3loco';

import type { Session } from '../session.js';
import { formatPoint, plural } from '../tools/tool.js';
import { ownerColour } from '../view/palette.js';
import { BADGES } from '../view/units.js';
import { element, make, setText } from './page.js';

const MOST_ROWS = 8;
const WALKER: Body = { moveType: 'foot', collisionSize: 16 };

function describeActivity(session: Session, unit: UnitId, { kind, blocker }: Activity): string {
    const by = session.entityOf(blocker)?.name;
    const text = kind === 'idle' ? (session.outcomes.get(unit) ?? kind) : kind;
    const { queuedOrders } = session.world.getUnit(unit);
    return text.replaceAll('_', ' ') + (by ? ` by ${by}` : '') + (queuedOrders ? ` +${queuedOrders}` : '');
}

function unitRow(session: Session, name: string, unit: UnitId): HTMLElement {
    const state = session.world.getUnit(unit);
    const activity = session.world.getUnitActivity(unit);
    const cells = [name, describeActivity(session, unit, activity), `z ${Math.round(state.altitude.z)}`];
    const row = make('tr', ...cells.map((text) => make('td', text)));
    row.style.setProperty('--owner', ownerColour(state.owner));
    row.style.setProperty('--activity', BADGES[activity.kind] ?? null);
    return row;
}

export function showSelection(session: Session): void {
    const { selected, units, world } = session;
    const rows = selected.slice(0, MOST_ROWS).map(({ name, unit }) => unitRow(session, name, unit));
    if (selected.length > MOST_ROWS) rows.push(make('tr', make('td', `${selected.length - MOST_ROWS} more`)));
    setText('selected-title', `${selected.length} of ${plural(units.count, 'unit')}`);
    element('units', HTMLElement).replaceChildren(...rows);
    element('stop', HTMLButtonElement).disabled = selected.length === 0;
    element('ally', HTMLButtonElement).hidden = new Set(selected.map(({ unit }) => world.getUnit(unit).owner)).size < 2;
}

const USES = {
    walk: CellFlag.unwalkable,
    fly: CellFlag.unflyable,
    float: CellFlag.unswimmable,
    build: CellFlag.unbuildable,
};

/** Heights are those of the first selected unit, if it stood there. */
function describePoint({ world, selected }: Session, point: Vec2): Record<string, string> {
    const { body, flyHeight } = selected[0] ? world.getUnit(selected[0].unit) : { body: WALKER, flyHeight: 0 };
    const { origin } = world.terrain.getTerrainInfo();
    const flags = world.getCellFlags({}, point);
    const { support, surface, z } = world.checkGround(body, point, flyHeight);
    const allowed = Object.entries(USES).flatMap(([use, flag]) => (flags & flag ? [] : use));
    return {
        Point: formatPoint(point),
        Cell: formatPoint({
            x: Math.floor((point.x - origin.x) / CELL_SIZE),
            y: Math.floor((point.y - origin.y) / CELL_SIZE),
        }),
        'Open to': allowed.join(', ') || 'nothing',
        'Cliff level': String(world.terrain.sampleTerrain(point).cliffLevel),
        Support: `${support.toFixed(1)}, ${surface}`,
        z: `${z.toFixed(1)}, for ${body.moveType}`,
    };
}

export function showPoint(session: Session, point: Vec2 | undefined): void {
    const facts = Object.entries(describePoint(session, point ?? { x: 0, y: 0 }));
    element('point', HTMLElement).replaceChildren(
        ...facts.flatMap(([term, fact]) => [make('dt', term), make('dd', point ? fact : '–')]),
    );
}

/** They start open if something is missing from the map. */
export function showNotes({ notes, leftOut }: MapReport): void {
    Object.assign(element('notes', HTMLDetailsElement), { hidden: notes.length === 0, open: leftOut > 0 });
    element('note-list', HTMLElement).replaceChildren(...notes.map((note) => make('li', note)));
}
