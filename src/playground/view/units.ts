/** The units, with their routes, places and activities. */
import { CELL_SIZE, circleArea, type ActivityKind, type UnitId, type Vec2, type World } from 'wc3loco';

import type { Session } from '../session.js';
import { drawFigure, radiusOf, type Figure } from './figures.js';
import { BAD, GOOD, ownerColour, WHITE } from './palette.js';
import type { Pen } from './pen.js';

/** More routes than this hide the map. */
const MOST_ROUTES = 150;

/** Units get name tags if so few are in view, and so few of their kind. */
const MOST_TAGGED = 30;
const MOST_TAGGED_OF_A_KIND = 3;

/** In pixels. */
const TAG_SPACING = 45;

/** A longer way in one tick is a jump, and is not drawn as a walk. */
const LONGEST_STRIDE = 48;

/** For activities that a glance should catch. */
export const BADGES: Partial<Record<ActivityKind, string>> = {
    awaiting_route: '#3fa2ff',
    held_up: '#ffb020',
    shut_out: BAD,
    in_range: GOOD,
};

interface Shown extends Figure {
    id: UnitId;
    activity: ActivityKind;
}

function figuresOf({ units, earlier, blend }: Session): Shown[] {
    return units.id.map((id, index) => {
        const [x, y] = [units.x[index] ?? 0, units.y[index] ?? 0];
        const [east, north] = [x - (earlier.x[index] ?? x), y - (earlier.y[index] ?? y)];
        const back = earlier.id[index] === id && Math.abs(east) + Math.abs(north) < LONGEST_STRIDE ? 1 - blend : 0;
        return {
            id,
            position: { x: x - east * back, y: y - north * back },
            facing: units.facing[index] ?? 0,
            moveType: units.moveType[index] ?? 'none',
            collisionSize: units.collisionSize[index] ?? 0,
            owner: units.owner[index] ?? 0,
            activity: units.activity[index] ?? 'idle',
        };
    });
}

function drawRoute(pen: Pen, session: Session, { id, position, owner, collisionSize }: Shown, selected: boolean): void {
    const points: Vec2[] = [position, ...session.world.getUnitRoute(id)];
    const style = { stroke: ownerColour(owner), width: selected ? 1.5 : 1, alpha: selected ? 0.8 : 0.55 };
    pen.line(points, style);
    pen.circle(session.world.getUnit(id).goal, radiusOf(pen, collisionSize), { ...style, dash: 3 });
}

function isUnderDeck(world: World, { id, moveType, position }: Shown): boolean {
    if (moveType !== 'float' || world.getUnit(id).altitude.deck) return false;
    return world.findDecks(circleArea(position, 0)).some((deck) => world.getDeck(deck).enabled);
}

function drawTags(pen: Pen, session: Session, figures: Shown[]): void {
    const kinds = figures.map(({ id }) => session.entityOf(id)?.name.replace(/#?-?\d+$/, '') ?? '');
    const tagged: Vec2[] = [];
    figures.forEach(({ position, collisionSize }, index) => {
        const kind = kinds[index] ?? '';
        const isNear = ({ x, y }: Vec2): boolean =>
            Math.hypot(x - position.x, y - position.y) < TAG_SPACING * pen.pixel;
        if (kinds.filter((other) => other === kind).length > MOST_TAGGED_OF_A_KIND || tagged.some(isNear)) return;
        tagged.push(position);
        pen.caption(kind, position, radiusOf(pen, collisionSize) / pen.pixel + 10);
    });
}

export function drawUnits(pen: Pen, session: Session, routes: boolean): void {
    const figures = figuresOf(session);
    const selected = new Set(session.selected.map(({ unit }) => unit));
    const busy = routes ? figures.filter(({ activity }) => activity !== 'idle') : [];
    const routed = busy.length <= MOST_ROUTES ? busy : busy.filter(({ id }) => selected.has(id)).slice(0, MOST_ROUTES);
    for (const figure of routed) drawRoute(pen, session, figure, selected.has(figure.id));

    const { min, max } = pen.camera.visible;
    const inView = figures.filter(
        ({ position: { x, y } }) => x > min.x - 99 && x < max.x + 99 && y > min.y - 99 && y < max.y + 99,
    );
    for (const { id, position, collisionSize } of inView) {
        if (selected.has(id)) pen.circle(position, radiusOf(pen, collisionSize) + 2.5 * pen.pixel, { fill: WHITE });
    }
    for (const flying of [false, true]) {
        for (const figure of inView)
            if ((figure.moveType === 'fly') === flying)
                drawFigure(pen, figure, isUnderDeck(session.world, figure) ? 0.3 : 1);
    }
    pen.moveOrigin();
    if (inView.length <= MOST_TAGGED && CELL_SIZE > 4 * pen.pixel) drawTags(pen, session, inView);
    for (const { activity, position, collisionSize } of inView) {
        const [fill, radius] = [BADGES[activity], radiusOf(pen, collisionSize)];
        if (fill)
            pen.circle({ x: position.x + radius * 0.7, y: position.y + radius * 0.7 }, radius * 0.42, {
                fill,
                stroke: WHITE,
                width: Math.min(1, radius / pen.pixel / 8),
            });
    }
}
