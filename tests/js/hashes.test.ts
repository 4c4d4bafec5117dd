/** WebAssembly gives the bits of a native build of the same tree. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { after, test } from 'node:test';
import { buildSync } from 'esbuild';

import type { RuleChoice } from '../../src/playground/play/scenario.js';
import { launchChromium } from './support/browser.js';
import * as match from './support/match.js';
import { readFolder, runNatively, scratchFolder } from './support/project.js';

declare const inPage: typeof match;

const browser = await launchChromium();
after(() => browser.close());

// The page imports the package's one file as it is, with no bundler.
const page = await browser.newPage();
const driver = buildSync({
    entryPoints: ['tests/js/support/match.ts'],
    bundle: true,
    format: 'esm',
    external: ['wc3loco'],
    write: false,
});
await page.route('**/', (route) =>
    route.fulfill({
        contentType: 'text/html',
        body: `<script type="importmap">{"imports": {"wc3loco": "/index.js"}}</script>
               <script type="module">import * as match from '/match.js'; window.inPage = match;</script>`,
    }),
);
await page.route('**/index.js', (route) => route.fulfill({ path: 'build/js/package/index.js' }));
await page.route('**/match.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: driver.outputFiles[0]?.text }),
);
await page.goto('http://localhost/');

const RULES: RuleChoice[] = [
    { preset: 'default', mover: 'smooth' },
    { preset: 'retail', mover: 'smooth' },
    { preset: 'retail', mover: 'game' },
];

for (const rules of RULES) {
    test(`a long match has the native hash on every tick: ${rules.preset} rules, ${rules.mover} mover`, async (t) => {
        const files = Array.from(readFolder('data/demo'), ([name, bytes]): [string, number[]] => [name, [...bytes]]);
        const setup = { files, rules };
        const played = match.playMatch(setup);
        const steps = played.steps.flatMap((before, tick) => [
            ...(tick === match.BUSY_TICKS ? [{ do: 'save', file: 'server.snapshot' }] : []),
            ...before,
            { do: 'wait', ticks: 1 },
            { do: 'report' },
        ]);
        const folder = scratchFolder('hashes');
        const reports = runNatively(
            JSON.stringify({ map: resolve('data/demo'), placed_units: true, rules, steps }),
            folder,
        );
        const native = reports.map(({ hash }) => hash);
        assert.equal(native.length, match.BUSY_TICKS + match.QUIET_TICKS);
        assert.ok(new Set(played.steps.flat().map((step) => step.do)).size >= 12, 'the match uses every kind of step');
        assert.notDeepEqual(reports.at(-1)?.units, reports[match.BUSY_TICKS]?.units, 'units move after the snapshot');

        await t.test('under Node.js', () => {
            assert.deepEqual(played.hashes, native);
        });
        await t.test('in Chromium', async () => {
            assert.deepEqual(await page.evaluate((given) => inPage.playMatch(given).hashes, setup), native);
        });
        await t.test('in Chromium, from a native snapshot', async () => {
            const snapshot = [...readFileSync(`${folder}/server.snapshot`)];
            const resumed = await page.evaluate((given) => inPage.resumeMatch(given.setup, given.snapshot), {
                setup,
                snapshot,
            });
            assert.deepEqual(resumed, native.slice(match.BUSY_TICKS));
        });
    });
}
