import { defaultFilter } from 'wc3loco';

import { block } from '../play/blocks.js';
import { toPair, toPoint, type UnitKind } from '../play/scenario.js';
import { drawGhost } from '../view/figures.js';
import { formatPoint, type Tool } from './tool.js';

export interface Recruit {
    stem: string;
    kind: UnitKind;
    owner: number;
    count: number;
}

export function addTool(chosen: () => Recruit): Tool {
    return {
        hint: () => 'Click to add units. One that does not fit takes the nearest place where it does.',
        preview({ world }, { point }, pen) {
            const { kind, owner, count } = chosen();
            const body = { moveType: kind.move, collisionSize: kind.collision };
            const rings = world.getWorldInfo().rules.relocationRings;
            const places = block(kind, toPair(point), count).map((at) =>
                world.findPlace(body, defaultFilter(), toPoint(at), rings),
            );
            const found = places.filter((place) => place.found);
            for (const { position } of found) drawGhost(pen, { ...body, position, facing: 0, owner });
            if (!found[0]) return `There is no room for a ${kind.move} unit near here.`;
            return count === 1 ? `It will stand at ${formatPoint(found[0].position)}.` : undefined;
        },
        click(session, { point }) {
            const { stem, kind, owner, count } = chosen();
            const points = block(kind, toPair(point), count);
            const names = session.play.newNames(stem, count);
            session.act(
                ...names.map((name, index) => ({
                    do: 'unit' as const,
                    name,
                    at: points[index] ?? toPair(point),
                    owner,
                    ...kind,
                })),
            );
            session.selection = names;
        },
    };
}
