import { CellFlag, circleArea, type UnitId, type UnitState, type Vec2 } from 'wc3loco';

import type { Entity } from '../play/stage.js';
import type { Session } from '../session.js';
import type { Figure } from '../view/figures.js';
import type { Pen } from '../view/pen.js';

/** Where the pointer is on the map, and how far off a thing may be to count as under it. */
export interface Aim {
    point: Vec2;
    reach: number;
    shift: boolean;
}

/** What the left button does. */
export interface Tool {
    /** One line on how to use it. */
    hint(session: Session): string;
    /** Draws what a click would do, and says so. It changes nothing. */
    preview?(session: Session, aim: Aim, pen: Pen): string | undefined;
    click(session: Session, aim: Aim): void;
}

export interface Chosen {
    name: string;
    unit: UnitId;
    state: UnitState;
}

/** The one selected unit, which builds, mirrors or breaks in. Of several, it is the nearest to a point. */
export function chosenUnit(session: Session, point: Vec2): Chosen | undefined {
    const distance = ({ state: { position } }: Chosen): number =>
        Math.hypot(position.x - point.x, position.y - point.y);
    const all = session.selected.map((selected) => ({ ...selected, state: session.world.getUnit(selected.unit) }));
    return all.reduce<Chosen | undefined>(
        (best, next) => (best && distance(best) <= distance(next) ? best : next),
        undefined,
    );
}

export function figureAt({ body, facing, owner }: UnitState, position: Vec2): Figure {
    return { ...body, facing, owner, position };
}

export function unitAt(session: Session, { point, reach }: Aim): Entity | undefined {
    return session.entityOf(session.world.findNearestUnit(circleArea(point, reach), { byBody: true }));
}

export function obstacleAt(session: Session, { point }: Aim): Entity | undefined {
    const [obstacle] = session.world.findObstacles(circleArea(point, 0), CellFlag.unwalkable);
    return obstacle && session.entityOf(obstacle, 'obstacle');
}

export function formatPoint({ x, y }: Vec2): string {
    return `${Math.round(x)}, ${Math.round(y)}`;
}

export function plural(count: number, thing: string): string {
    return `${count} ${thing}${count === 1 ? '' : 's'}`;
}
