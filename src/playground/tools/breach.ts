import type { Breach, ObstacleId, Vec2, World } from 'wc3loco';

import { toPair, toPoint } from '../play/scenario.js';
import type { Session } from '../session.js';
import { BAD } from '../view/palette.js';
import { centreOf } from '../view/pen.js';
import { chosenUnit, plural, type Chosen, type Tool } from './tool.js';

/** Keeps a search on a large map within a frame or so. */
const MOST_WORK = 3_000_000;

interface Way extends Breach {
    obstacles: ObstacleId[];
    points: Vec2[];
}

/** Break costs are part of a world's state, so the page sets them on a copy. Then it breaks what it found. */
function findWay(session: Session, { state: { body, position } }: Chosen, point: Vec2, cost: number): Way {
    const world: World = session.world.copy();
    try {
        for (const { obstacle, destructable } of session.play.stage.entities.values()) {
            if (obstacle && !destructable) world.setObstacleBreakCost(obstacle, cost);
        }
        const def = { body, from: position, to: toPoint(toPair(point)), maxWork: MOST_WORK };
        const breach = world.findBreach(def);
        for (const obstacle of breach.obstacles) world.removeObstacle(obstacle);
        return { ...breach, points: world.findPath({ ...def, to: breach.destination }).points };
    } finally {
        world.dispose();
    }
}

export function breachTool(chosenCost: () => number): Tool {
    return {
        hint: ({ selected }) =>
            selected.length
                ? 'Point behind some farms to see which ones to break, in order. Click to break them and go.'
                : 'Select a wolf first, then point behind some farms.',
        preview(session, { point }, pen) {
            const wolf = chosenUnit(session, point);
            if (!wolf) return undefined;
            const { points, obstacles, length, end } = findWay(session, wolf, point, chosenCost());
            const solids = obstacles.map((obstacle) => session.world.getObstacle(obstacle).solid);
            for (const solid of solids) {
                pen.rect(solid, { fill: BAD, alpha: 0.7 });
                pen.rect(solid, { stroke: '#fff', width: 2 });
            }
            pen.trail(points, { stroke: BAD, width: 2.5 });
            solids.forEach((solid, index) => {
                pen.label(String(index + 1), centreOf(solid));
            });
            const short = end === 'reached' ? '' : ', and fall short';
            return `${wolf.name} would break ${plural(obstacles.length, 'building')} and walk ${Math.round(length)}${short}.`;
        },
        click(session, { point }) {
            const wolf = chosenUnit(session, point);
            if (!wolf) throw new Error(this.hint(session));
            const { obstacles } = findWay(session, wolf, point, chosenCost());
            const names = obstacles.flatMap((obstacle) => session.entityOf(obstacle, 'obstacle')?.name ?? []);
            session.act(...names.map((name) => ({ do: 'remove' as const, name })), {
                do: 'move',
                units: [wolf.name],
                to: toPair(point),
            });
        },
    };
}
