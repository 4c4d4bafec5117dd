import { TILE_SIZE, type Vec2 } from 'wc3loco';

import { toPair, toPoint } from '../play/scenario.js';
import { squareRound } from '../view/pen.js';
import { drawGate } from '../view/scenery.js';
import type { Tool } from './tool.js';

export function gateTool(): Tool {
    let entrance: Vec2 | undefined;
    return {
        hint: () =>
            entrance
                ? 'Now click where the gate leads.'
                : 'Click to place a way gate. Units take it where that is shorter.',
        preview(_, { point }, pen) {
            drawGate(pen, squareRound(entrance ?? point, TILE_SIZE), point);
            return undefined;
        },
        click(session, { point }) {
            const area = entrance && squareRound(entrance, TILE_SIZE);
            entrance = area ? undefined : toPoint(toPair(point));
            const [name = ''] = session.play.newNames('gate', 1);
            if (area)
                session.act({ do: 'gate', name, area: [...toPair(area.min), ...toPair(area.max)], to: toPair(point) });
        },
    };
}
