/** The look of one unit. */
import { CELL_SIZE, type MoveType, type Vec2 } from 'wc3loco';

import { INK, ownerColour, WHITE } from './palette.js';
import type { Pen } from './pen.js';

export interface Figure {
    position: Vec2;
    facing: number;
    moveType: MoveType;
    collisionSize: number;
    owner: number;
}

/** Each faces east, with a radius of about 1. */
const DISC = new Path2D('M1 0A1 1 0 1 1-1 0A1 1 0 1 1 1 0Z');
const SHAPES: Record<MoveType, Path2D> = {
    none: new Path2D('M.8 0L0 .8-.8 0 0-.8Z'),
    foot: DISC,
    horse: new Path2D('M-.3 .75H.3A.75 .75 0 0 0 .3-.75H-.3A.75 .75 0 0 0-.3 .75Z'),
    fly: new Path2D('M1.4 0L-.9 1.3-.4 0-.9-1.3Z'),
    hover: new Path2D('M1.1 0L.55 .95H-.55L-1.1 0-.55-.95H.55Z'),
    float: new Path2D('M1.3 0Q.5 .8-1 .6V-.6Q.5-.8 1.3 0Z'),
    amph: new Path2D('M1 0A.8 .8 0 0 1-.2 .7L-1.3 0-.2-.7A.8 .8 0 0 1 1 0Z'),
};
const NOSE = new Path2D('M.72 0L.05 .4.2 0 .05-.4Z');

/** In pixels: so that it stays in sight on a large map, and below which it has no detail. */
const LEAST_RADIUS = 2.5;
const DETAILED_RADIUS = 4;

/** About half of the body's square. */
export function radiusOf(pen: Pen, collisionSize: number): number {
    return Math.max(Math.min(collisionSize, 48) + CELL_SIZE * 0.35, LEAST_RADIUS * pen.pixel);
}

/** Leaves the pen's origin on the figure. */
export function drawFigure(pen: Pen, { position, facing, moveType, collisionSize, owner }: Figure, alpha = 1): void {
    const { context } = pen;
    const radius = radiusOf(pen, collisionSize);
    const shape = SHAPES[moveType];
    if (moveType === 'fly') {
        pen.moveOrigin({ x: position.x + radius, y: position.y - 1.5 * radius }, facing, radius);
        context.globalAlpha = alpha / 4;
        context.fillStyle = INK;
        context.fill(shape);
    }
    pen.moveOrigin(position, facing, radius);
    context.globalAlpha = alpha;
    context.fillStyle = ownerColour(owner);
    context.fill(shape);
    if (radius / pen.pixel >= DETAILED_RADIUS) {
        context.strokeStyle = INK;
        context.lineWidth = pen.pixel / radius;
        context.stroke(shape);
        context.fillStyle = WHITE;
        if (moveType !== 'none') context.fill(NOSE);
    }
    context.globalAlpha = 1;
}

/** A unit that is not there yet. */
export function drawGhost(pen: Pen, figure: Figure): void {
    drawFigure(pen, figure, 0.65);
    pen.moveOrigin();
    pen.circle(figure.position, radiusOf(pen, figure.collisionSize) + 3 * pen.pixel, {
        stroke: WHITE,
        width: 2,
        dash: 4,
    });
}

/** Names a ghost, on its side that is away from where it came from. */
export function labelGhost(
    pen: Pen,
    text: string,
    { position, collisionSize }: Figure,
    from: Vec2,
    fill: string,
): void {
    const distance = radiusOf(pen, collisionSize) / pen.pixel + 16;
    pen.label(text, position, { fill, above: position.y < from.y ? -distance : distance });
}
