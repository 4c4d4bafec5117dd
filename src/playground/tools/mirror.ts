import type { Vec2 } from 'wc3loco';

import { drawGhost, labelGhost } from '../view/figures.js';
import { MAGIC } from '../view/palette.js';
import { chosenUnit, figureAt, formatPoint, type Tool } from './tool.js';

/** In whole degrees, as a scenario has it. */
function bearing(from: Vec2, to: Vec2): number {
    return Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI + 360) % 360;
}

export function mirrorTool(chosenImages: () => number): Tool {
    return {
        hint: ({ selected }) =>
            selected.length
                ? 'Point to turn the caster, and see where it and its images will land. Click to cast.'
                : 'Select a unit first, to cast Mirror Image with.',
        preview(session, { point }, pen) {
            const caster = chosenUnit(session, point);
            if (!caster) return undefined;
            const { body, position } = caster.state;
            const facing = session.play.stage.toRadians(bearing(position, point));
            const def = { body, position, facing, images: chosenImages(), filter: { ignore: caster.unit } };
            const landings = session.world.findMirror(def).bodies.filter(({ result }) => result.found);
            pen.line([position, point], { stroke: MAGIC, dash: 4, alpha: 0.6 });
            for (const { aim, result } of landings) {
                pen.trail([position, aim, result.position], { stroke: MAGIC, width: 2 });
                pen.circle(aim, 3 * pen.pixel, { fill: MAGIC });
                drawGhost(pen, { ...figureAt(caster.state, result.position), facing });
            }
            const [own, ...images] = landings.map(({ result }) => result.position);
            if (!own) return 'There is no room for the cast.';
            labelGhost(pen, 'caster', figureAt(caster.state, own), position, MAGIC);
            if (images[0]) labelGhost(pen, 'image', figureAt(caster.state, images[0]), position, MAGIC);
            const others = images.length
                ? `, and ${images.length > 1 ? 'its images' : 'its image'} at ${images.map(formatPoint).join('; ')}`
                : '';
            return `${caster.name} will land at ${formatPoint(own)}${others}.`;
        },
        click(session, { point }) {
            const caster = chosenUnit(session, point);
            if (!caster) throw new Error(this.hint(session));
            const images = session.play.newNames('image', chosenImages());
            session.act(
                { do: 'set', unit: caster.name, facing: bearing(caster.state.position, point) },
                { do: 'mirror', unit: caster.name, images },
            );
            session.selection = [caster.name, ...images];
        },
    };
}
