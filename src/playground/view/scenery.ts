/** Decks, trees, buildings and way gates. */
import { CELL_SIZE, CellFlag, rectArea, type DeckState, type Rect, type World } from 'wc3loco';

import type { Stage } from '../play/stage.js';
import { MAGIC, WHITE } from './palette.js';
import { centreOf, squareRound, type Pen } from './pen.js';

/** Smaller things than this, in pixels, are plain squares. */
const DETAIL = 7;

function drawDeck(pen: Pen, world: World, { bounds, elevator, level }: DeckState): void {
    const { min, max } = bounds;
    pen.rect(bounds, { fill: elevator ? '#b9c1cf' : '#ddb878', stroke: '#4d4033' });
    if (elevator) pen.rect(bounds, { stroke: '#7d8696', width: 2 }, CELL_SIZE * (level / 2));
    const runsEast = max.x - min.x > max.y - min.y;
    for (let y = min.y; y < max.y; y += CELL_SIZE) {
        for (let x = min.x; x < max.x; x += CELL_SIZE) {
            const centre = { x: x + CELL_SIZE / 2, y: y + CELL_SIZE / 2 };
            const isRail = world.getCellFlags({ terrain: false }, centre) & CellFlag.unwalkable;
            const plankEnd = runsEast ? { x, y: y + CELL_SIZE } : { x: x + CELL_SIZE, y };
            if (isRail)
                pen.rect(squareRound(centre, CELL_SIZE / 2), { fill: '#6b4a2b', stroke: '#6b4a2b', width: 0.5 });
            else if (!elevator) pen.line([{ x, y }, plankEnd], { stroke: '#c29c5e' });
        }
    }
}

function drawTree(pen: Pen, solid: Rect): void {
    const { x, y } = centreOf(solid);
    const radius = (solid.max.x - solid.min.x) / 2;
    pen.rect(solid, { fill: '#2c5f3b', alpha: 0.35 });
    pen.circle({ x, y }, radius, { fill: '#2c5f3b' });
    pen.circle({ x: x - radius * 0.1, y: y + radius * 0.12 }, radius * 0.76, { fill: '#3d7d4c' });
    pen.circle({ x: x - radius * 0.24, y: y + radius * 0.28 }, radius * 0.38, { fill: '#559661' });
}

export function drawBuilding(pen: Pen, solid: Rect, alpha = 1): void {
    const { min, max } = solid;
    pen.rect(solid, { fill: '#b06c43', alpha });
    pen.draw({ fill: '#d39868', alpha }, (context) => {
        context.moveTo(min.x, min.y);
        context.lineTo(min.x, max.y);
        context.lineTo(max.x, max.y);
    });
    pen.line(
        [
            { x: min.x, y: max.y },
            { x: max.x, y: min.y },
        ],
        { stroke: '#8a5230', alpha: alpha / 3 },
    );
    pen.rect(solid, { stroke: '#5e3a20', alpha }, pen.pixel / 2);
}

function drawObstacle(pen: Pen, solid: Rect, destructable: boolean): void {
    const [width, height] = [solid.max.x - solid.min.x, solid.max.y - solid.min.y];
    const isTree = destructable && width === 4 * CELL_SIZE && height === width;
    if (destructable && !isTree) pen.rect(solid, { fill: '#6d7178', alpha: 0.75 });
    else if (width / pen.pixel < DETAIL) pen.rect(solid, { fill: isTree ? '#356f45' : '#b06c43' });
    else if (isTree) drawTree(pen, solid);
    else drawBuilding(pen, solid);
}

export function drawGate(pen: Pen, area: Rect, destination: { x: number; y: number }): void {
    pen.rect(area, { fill: MAGIC, alpha: 0.25 });
    pen.rect(area, { stroke: MAGIC, width: 2 });
    pen.line([centreOf(area), destination], { stroke: MAGIC, width: 1.5, dash: 5, alpha: 0.7 });
    pen.circle(destination, 5 * pen.pixel, { fill: MAGIC, stroke: WHITE, width: 1.5 });
}

export function drawScenery(pen: Pen, { world, entities }: Stage): void {
    const inView = rectArea(pen.camera.visible);
    for (const deck of world.findDecks(inView).map((id) => world.getDeck(id))) {
        if (deck.enabled) drawDeck(pen, world, deck);
    }
    const destructables = new Set(
        [...entities.values()].flatMap((entity) => (entity.destructable ? [entity.obstacle, entity.remains] : [])),
    );
    for (const obstacle of world.findObstacles(inView, CellFlag.unwalkable)) {
        drawObstacle(pen, world.getObstacle(obstacle).solid, destructables.has(obstacle));
    }
    for (const gate of world.listGates().map((id) => world.getGate(id))) {
        if (gate.enabled) drawGate(pen, gate.area, gate.destination);
    }
}
