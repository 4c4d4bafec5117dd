import { CELL_SIZE, refusalText, solidTexture } from 'wc3loco';

import { toPair, toPoint } from '../play/scenario.js';
import { drawGhost, labelGhost } from '../view/figures.js';
import { BAD, GOOD } from '../view/palette.js';
import { squareRound } from '../view/pen.js';
import { drawBuilding } from '../view/scenery.js';
import { chosenUnit, figureAt, formatPoint, type Tool } from './tool.js';

/** `chosenSide` gives cells. */
export function farmTool(chosenSide: () => number): Tool {
    return {
        hint: ({ selected }) =>
            selected.length
                ? 'Click to build a farm. Hold it over the selected unit to see where that builder will land.'
                : 'Click to build a farm. Select a unit first, and it can build on itself and jump.',
        preview(session, { point }, pen) {
            const side = chosenSide();
            const builder = chosenUnit(session, point);
            const obstacle = { position: toPoint(toPair(point)), texture: solidTexture(side, side) };
            const site = session.world.previewBuild({ obstacle, builder: builder?.unit });
            const square = squareRound(site.position, (side * CELL_SIZE) / 2);
            if (site.refusal !== 'none') {
                pen.rect(square, { fill: BAD, alpha: 0.4 });
                pen.rect(squareRound(site.refusedAt, CELL_SIZE / 2), { fill: BAD });
                return `Refused: ${refusalText(site.refusal)}.`;
            }
            drawBuilding(pen, square, 0.6);
            pen.rect(square, { stroke: GOOD, width: 2 });
            if (builder && !site.builder.found) return `${builder.name} will have no room, and stay under the farm.`;
            if (!builder || site.builder.ring === 0) return `The farm will stand at ${formatPoint(site.position)}.`;

            const { position } = site.builder;
            pen.trail([builder.state.position, position], { stroke: GOOD, width: 2 });
            drawGhost(pen, figureAt(builder.state, position));
            labelGhost(pen, 'lands here', figureAt(builder.state, position), builder.state.position, GOOD);
            return `${builder.name} will land at ${formatPoint(position)}.`;
        },
        click(session, { point }) {
            const side = chosenSide();
            const [name = ''] = session.play.newNames('farm', 1);
            session.act({
                do: 'build',
                name,
                at: toPair(point),
                cells: [side, side],
                builder: chosenUnit(session, point)?.name,
            });
        },
    };
}
