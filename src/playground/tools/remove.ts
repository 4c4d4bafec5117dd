import type { Rect } from 'wc3loco';

import type { Entity } from '../play/stage.js';
import type { Session } from '../session.js';
import { BAD } from '../view/palette.js';
import { obstacleAt, unitAt, type Aim, type Tool } from './tool.js';

function gateAt(session: Session, { point: { x, y } }: Aim): Entity | undefined {
    const holds = ({ min, max }: Rect): boolean => x >= min.x && x <= max.x && y >= min.y && y <= max.y;
    const gate = session.world.listGates().find((id) => holds(session.world.getGate(id).area));
    return gate && session.entityOf(gate, 'gate');
}

function thingAt(session: Session, aim: Aim): Entity | undefined {
    return unitAt(session, aim) ?? obstacleAt(session, aim) ?? gateAt(session, aim);
}

function outlineOf({ world }: Session, { unit, obstacle, gate }: Entity): Rect | undefined {
    if (unit) return world.getFootprint(world.getUnit(unit).body, world.getUnit(unit).position);
    if (obstacle) return world.getObstacle(obstacle).solid;
    return gate ? world.getGate(gate).area : undefined;
}

export const removeTool: Tool = {
    hint: () => 'Click a unit, a farm, a tree or a gate to remove it.',
    preview(session, aim, pen) {
        const thing = thingAt(session, aim);
        const outline = thing && outlineOf(session, thing);
        if (outline) pen.rect(outline, { fill: BAD, alpha: 0.6 });
        return thing && `${thing.name} will be removed.`;
    },
    click(session, aim) {
        const thing = thingAt(session, aim);
        if (thing) session.act({ do: 'remove', name: thing.name });
    },
};
