/** Writes a play as a scenario file that needs no other. */
import { version } from 'wc3loco';

import type { Play } from './play.js';
import { formatHash } from './scenario.js';

function toBase64(bytes: Uint8Array): string {
    const CHUNK = 8192;
    let text = '';
    for (let at = 0; at < bytes.length; at += CHUNK) text += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
    return btoa(text);
}

function mapValues<From, To>(map: Map<string, From>, change: (value: From) => To): Record<string, To> {
    return Object.fromEntries(Array.from(map, ([key, value]) => [key, change(value)]));
}

function listSteps(play: Play): object[] {
    const steps: object[] = [];
    let now = 0;
    for (const { tick, played } of [...play.history, { tick: play.tick, played: { do: 'report' } }]) {
        if (!played) continue;
        if (tick > now) steps.push({ do: 'wait', ticks: tick - now });
        steps.push(played);
        now = tick;
    }
    return steps;
}

/** Up to its present tick. */
export function saveScenario(play: Play): string {
    const { title, map, campaignMap, game, placedUnits } = play.setting;
    const { world, filesRead } = play.stage;
    const comment = `The playground of wc3loco ${version()} ended with the hash ${formatHash(world.getHash())}.`;
    const where =
        'read' in map
            ? {
                  map: map.name,
                  campaign_map: campaignMap,
                  game: game.map(({ name }) => name),
                  placed_units: placedUnits,
              }
            : { map };
    const steps = listSteps(play).map((step) => `    ${JSON.stringify(step)}`);
    const lines = [
        ...Object.entries({ title, comment, ...where, rules: play.rules })
            .filter(([, value]) => value !== undefined)
            .map(([key, value]) => `"${key}": ${JSON.stringify(value)}`),
        `"steps": [\n${steps.join(',\n')}\n  ]`,
        `"files": ${JSON.stringify(mapValues(filesRead, (files) => mapValues(files, toBase64)))}`,
    ];
    return `{\n  ${lines.join(',\n  ')}\n}\n`;
}
