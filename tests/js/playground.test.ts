/** Drives the page in Chromium through each of its jobs. Screenshots go to build/js/screenshots/. */
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { after, test, type TestOptions } from 'node:test';
import type { BrowserContextOptions } from 'playwright-core';

import type { Pair } from '../../src/playground/play/scenario.js';
import { launchChromium } from './support/browser.js';
import { NEEDS_SHARED, packArchive, readFolder, scratchFolder, SHARED, type Report } from './support/project.js';
import { pairsIn, Visitor } from './support/visitor.js';

const DEMO = readFolder('data/demo');

const browser = await launchChromium();
after(() => browser.close());

function visit(
    name: string,
    job: (visitor: Visitor) => Promise<void>,
    options: TestOptions & { context?: BrowserContextOptions } = {},
): void {
    test(name, options, async () => {
        const visitor = await Visitor.arrive(browser, options.context);
        try {
            await job(visitor);
            assert.deepEqual(visitor.faults, []);
        } finally {
            await visitor.page.close();
        }
    });
}

function placeOf({ units }: Report, name: string): Pair {
    const { x, y } = units[name] ?? assert.fail(`${name} is missing`);
    return [Math.round(x), Math.round(y)];
}

function assertNear(found: Pair, expected: Pair, reach = 8): void {
    assert.ok(
        Math.hypot(found[0] - expected[0], found[1] - expected[1]) <= reach,
        `${found.join()} is not near ${expected.join()}`,
    );
}

async function screenshot({ page }: Visitor, name: string): Promise<void> {
    await page.screenshot({ path: `build/js/screenshots/${name}.png` });
}

visit('it opens on a scene in play, and says what to do', async (visitor) => {
    assert.match(await visitor.read('#hint'), /Right-click to send/);
    await visitor.until('#units', /walking/);
    await visitor.page.click('#rewind');
    await visitor.goTo(140);
    await visitor.hover([1800, 900]);
    assert.match(await visitor.read('#point'), /Cell\s+56, 28\s+Open to\s+walk.*Support\s+48.0, deck\s+z\s+48.0/s);
    await screenshot(visitor, 'wide');
    await visitor.hover([1760, 1500]);
    assert.match(await visitor.read('#point'), /Open to\s+fly, float\s.*Support\s+-\d+.\d, ground/s);
    await visitor.saveAndReplay();
});

visit(
    'it fits a phone, where a tap gives the order',
    async (visitor) => {
        await visitor.openScene('River crossing');
        assert.match(await visitor.read('#hint'), /^Tap/);
        await visitor.page.touchscreen.tap(...(await visitor.pixelOf([1000, 1500])));
        await visitor.goTo(20);
        assert.equal(await visitor.page.evaluate('document.documentElement.scrollWidth'), 390);
        await screenshot(visitor, 'narrow');
        const order = (await visitor.saveAndReplay()).steps.at(-3);
        assertNear(order?.do === 'move' ? order.to : [0, 0], [1000, 1500], 20);
    },
    { context: { viewport: { width: 390, height: 844 }, hasTouch: true, deviceScaleFactor: 2 } },
);

visit('the wheel zooms about the pointer, and a right drag pans', async (visitor) => {
    await visitor.openScene('River crossing');
    const [middle, aside] = [await visitor.pixelOf([1500, 1000]), await visitor.pixelOf([1900, 1000])];
    await visitor.hover([1500, 1000]);
    await visitor.page.mouse.wheel(0, -500 * Math.LN2);
    assertNear(await visitor.pointUnder(middle), [1500, 1000]);
    assertNear(await visitor.pointUnder(aside), [1700, 1000]);
    const hash = await visitor.read('#hash');
    await visitor.drag([1500, 1000], [1900, 1000], 'right');
    assertNear(await visitor.pointUnder(aside), [1500, 1000]);
    assert.equal(await visitor.read('#hash'), hash, 'a drag gives no order');
    await visitor.page.click('#zoom-fit');
    assertNear(await visitor.pointUnder(aside), [1900, 1000]);
});

visit('units of every movement type are added, for any owner', async (visitor) => {
    await visitor.openScene('Sixty at a gate');
    await visitor.choose('Unit');
    await visitor.page.selectOption('#owner', '31');
    const kinds = await visitor.page.locator('#kind option').count();
    for (let index = 0; index < kinds; index++) {
        await visitor.page.selectOption('#kind', { index });
        await visitor.click([1900, 200 + 180 * index]);
    }
    await visitor.page.selectOption('#kind', 'sheep');
    await visitor.page.fill('#count', '12');
    await visitor.click([2600, 1500]);
    const added = (await visitor.saveAndReplay()).steps
        .filter((step) => step.do === 'unit')
        .filter(({ owner }) => owner === 31);
    assert.equal(added.length, kinds + 12);
    assert.deepEqual(
        new Set(added.map(({ move }) => move)),
        new Set(['none', 'foot', 'horse', 'fly', 'hover', 'float', 'amph']),
    );
});

visit('a box selects, a right click moves or approaches, and shift queues', async (visitor) => {
    await visitor.openScene('River crossing');
    await visitor.drag([600, 950], [780, 1250]);
    assert.match(await visitor.read('#units'), /^knight1.*\nknight2[^\n]*\n?$/);
    await visitor.click([1000, 1200], 'right');
    await visitor.page.keyboard.down('Shift');
    await visitor.click([1150, 380], 'right');
    await visitor.click([704, 1472], 'right');
    await visitor.page.keyboard.up('Shift');
    assert.match(await visitor.read('#units'), /knight1.*\+2/);

    await visitor.goTo(10);
    const picture = (): Promise<string> => visitor.page.evaluate('document.getElementById("moving").toDataURL()');
    const withRoutes = await picture();
    await visitor.page.uncheck('#routes');
    await visitor.read('#hint');
    assert.notEqual(await picture(), withRoutes);

    await visitor.goTo(500);
    assert.match(await visitor.read('#units'), /knight1\s+arrived/);
    const report = await visitor.saveAndReplay();
    const orders = report.steps
        .slice(-5, -2)
        .map((step) => (step.do === 'approach' ? [step.target.replace(/\d+$/, ''), step.queue] : step.do));
    assert.deepEqual(orders, ['move', ['wolf', true], ['Btre#', true]]);
    assertNear(placeOf(report, 'knight1'), [704, 1472], 200);
});

visit('units stop, become allies, ride the elevator and take a gate', async (visitor) => {
    await visitor.openScene('River crossing');
    await visitor.drag([300, 300], [1250, 1300]);
    await visitor.page.click('#ally');
    await visitor.page.keyboard.press('s');
    await visitor.click([2816, 1280]);
    await visitor.hover([2816, 1280]);
    assert.match(await visitor.read('#point'), /128.0, deck/);

    await visitor.click([400, 448]);
    assert.match(await visitor.read('#units'), /^sheep/);
    await visitor.choose('Gate');
    await visitor.click([448, 250]);
    await visitor.click([3000, 900]);
    await visitor.click([3200, 900], 'right');
    await visitor.goTo(100);
    assert.match(await visitor.read('#units'), /arrived/);
    const { steps } = await visitor.saveAndReplay();
    assert.deepEqual(
        steps.slice(-7, -2).map((step) => step.do),
        ['ally', 'stop', 'elevator', 'gate', 'move'],
    );
});

visit('a builder lands where the preview said, and farms come and go', async (visitor) => {
    await visitor.openScene('Sheep Tag');
    await visitor.click([2450, 600]);
    await visitor.choose('Farm');
    const hash = await visitor.read('#hash');
    await visitor.hover([2176, 600]);
    assert.match(await visitor.read('#preview'), /^Refused: /);
    await visitor.click([2176, 600]);
    assert.match(await visitor.read('#message'), /refused/);
    await visitor.hover([2440, 590]);
    const preview = await visitor.read('#preview');
    assert.match(preview, /^sheep2 will land at/);
    assert.equal(await visitor.read('#hash'), hash, 'a preview and a refusal change nothing');
    await screenshot(visitor, 'farm');

    await visitor.click([2440, 590]);
    assert.deepEqual([placeOf(await visitor.saveAndReplay(), 'sheep2')], pairsIn(preview));
    await visitor.choose('Remove');
    await visitor.hover([2440, 590]);
    assert.doesNotMatch(await visitor.read('#point'), /walk/);
    await visitor.click([2440, 590]);
    assert.match(await visitor.read('#point'), /walk/);
    await visitor.saveAndReplay();
});

visit('a Mirror Image lands where the preview said', async (visitor) => {
    await visitor.openScene('Sheep Tag');
    await visitor.click([656, 1392]);
    await visitor.choose('Mirror');
    await visitor.hover([656, 1600]);
    const preview = await visitor.read('#preview');
    await screenshot(visitor, 'mirror');
    await visitor.click([656, 1600]);
    const report = await visitor.saveAndReplay();
    assert.deepEqual([placeOf(report, 'wolf2'), placeOf(report, 'image1')], pairsIn(preview));
    assert.ok(placeOf(report, 'image1')[0] > 768, 'the image is across the wall');
});

visit("a wolf's breach is shown, and lets it through", async (visitor) => {
    await visitor.openScene('Sheep Tag');
    await visitor.goTo(200);
    await visitor.choose('Breach');
    const hash = await visitor.read('#hash');
    await visitor.hover([2450, 300]);
    const count = Number(
        /^wolf1 would break (\d+) buildings and walk \d+\.$/.exec(await visitor.read('#preview'))?.[1],
    );
    assert.equal(await visitor.read('#hash'), hash);
    await screenshot(visitor, 'breach');
    await visitor.click([2450, 300]);
    await visitor.goTo(500);
    const report = await visitor.saveAndReplay();
    assert.equal(report.steps.filter((step) => step.do === 'remove').length, count);
    assertNear(placeOf(report, 'wolf1'), [2450, 300]);
});

visit('a change of preset or mover plays the same steps again', async (visitor) => {
    await visitor.openScene('River crossing');
    await visitor.goTo(30);
    await visitor.click([1000, 1500], 'right');
    await visitor.goTo(60);
    const hashes: string[] = [];
    for (const label of ['Default', 'Retail', 'Game', 'Default', 'Smooth']) {
        await visitor.choose(label);
        await visitor.until('#tick', /^60$/);
        hashes.push((await visitor.saveAndReplay()).hash);
    }
    assert.equal(new Set(hashes).size, 4);
    assert.equal(hashes.at(-1), hashes[0]);
});

visit('it pauses, steps and rewinds, and a new action starts a new future', async (visitor) => {
    const { page } = visitor;
    const clock = async (): Promise<string[]> => [await visitor.read('#tick'), await visitor.read('#hash')];
    await visitor.openScene('River crossing');
    await visitor.goTo(40);
    const early = await clock();
    await visitor.choose('Farm');
    await visitor.goTo(50);
    await visitor.click([900, 1300]);
    await visitor.goTo(120);
    const late = await clock();

    await page.click('#back');
    assert.equal(await visitor.read('#tick'), '119');
    await page.fill('#timeline', '40');
    assert.deepEqual(await clock(), early);
    await page.fill('#timeline', '120');
    assert.deepEqual(await clock(), late);

    await page.fill('#timeline', '40');
    await visitor.click([900, 1700]);
    await visitor.goTo(120);
    assert.equal((await visitor.saveAndReplay()).steps.filter((step) => step.do === 'build').length, 1);

    await page.keyboard.press('Space');
    await visitor.until('#tick', /^1[3-9]\d$/);
    await page.keyboard.press('Space');
    assert.deepEqual(await clock(), await clock());
});

visit('a thousand units replay to the same hash', async (visitor) => {
    await visitor.openScene('A thousand on patrol');
    await visitor.goTo(100);
    assert.match(await visitor.read('#selected-title'), /1000 units/i);
    await screenshot(visitor, 'thousand');
    await visitor.saveAndReplay();
});

visit('a dropped map opens, and takes game data later', async (visitor) => {
    await visitor.drop({ 'My Map.W3X': packArchive(DEMO) });
    await visitor.until('#scene', /My Map.W3X/);
    await visitor.page.click('#rewind');
    await visitor.choose('Retail');
    await visitor.click([448, 448]);
    await visitor.click([300, 200], 'right');
    await visitor.goTo(10);
    const before = await visitor.saveAndReplay();

    const folder = `${scratchFolder('data')}/Warcraft III`;
    mkdirSync(`${folder}/Units`, { recursive: true });
    writeFileSync(`${folder}/Units/MiscGame.txt`, '[Misc]\r\nMaxUnitSpeed=160\r\n');
    await visitor.page.setInputFiles('#open-folder', folder);
    await visitor.page.locator('#hash', { hasNotText: before.hash }).waitFor();
    await visitor.until('#tick', /^10$/);
    const slowed = await visitor.saveAndReplay();
    assert.deepEqual(slowed.steps, before.steps);
    assert.notDeepEqual(slowed.units, before.units);
});

visit('a bad file gets a message, and loses nothing', async (visitor) => {
    await visitor.openScene('Sheep Tag');
    await visitor.goTo(20);
    const hash = await visitor.read('#hash');
    const cases: [name: string, bytes: Uint8Array, message: RegExp][] = [
        ['empty.w3x', new Uint8Array(), /empty.w3x: it is not an MPQ archive/],
        ['cut.w3x', packArchive(DEMO).subarray(0, 3000), /cut.w3x: the archive is cut off/],
        ['short.w3m', packArchive(new Map([...DEMO, ['war3map.wpm', Uint8Array.of(1)]])), /short.w3m\/war3map.wpm: /],
        ['bare.w3x', packArchive(new Map([['readme', Uint8Array.of(1)]])), /war3map.w3e/],
        ['photo.png', Uint8Array.of(1), /photo.png is neither a map/],
        ['play.json', Uint8Array.of(1), /wc3loco run/],
    ];
    for (const [name, bytes, message] of cases) {
        await visitor.drop({ [name]: bytes });
        await visitor.until('#message', message);
        assert.deepEqual([await visitor.page.inputValue('#scene'), await visitor.read('#hash')], ['Sheep Tag', hash]);
    }
    await screenshot(visitor, 'bad-file');
    await visitor.goTo(30);
    await visitor.saveAndReplay();
});

visit('text from a map stays text', async (visitor) => {
    const renamed = Array.from(DEMO, ([name, bytes]): [string, Uint8Array] => {
        const text = Buffer.from(bytes)
            .toString('latin1')
            .replaceAll('shep', '<i>"')
            .replaceAll('solid2.tga', '<b>&lt.tga');
        return [name, new Uint8Array(Buffer.from(text, 'latin1'))];
    });
    await visitor.drop({ '<u>"a.w3x': packArchive(new Map(renamed)) });
    await visitor.until('#scene', /<u>"a.w3x/);
    await visitor.page.click('#rewind');
    await visitor.click([448, 448]);
    await visitor.click([300, 200], 'right');
    assert.match(await visitor.read('#units'), /^<i>"#\d+/);
    assert.match((await visitor.page.textContent('#notes')) ?? '', /<b>&lt\.tga/);
    assert.equal(await visitor.page.locator('i, u, aside b').count(), 0);
    await visitor.saveAndReplay();
});

visit(
    'a real map opens with the game tables',
    async (visitor) => {
        const files = [...readFolder(`${SHARED}/tables/tft`), ...readFolder(`${SHARED}/pathtex/stock`)];
        const given = [...files, ['fountain.w3x', readFileSync(`${SHARED}/maps/current/fountain.w3x`)] as const];
        await visitor.page.setInputFiles(
            '#open-files',
            given.map(([name, bytes]) => ({ name, mimeType: '', buffer: Buffer.from(bytes) })),
        );
        await visitor.until('#scene', /fountain.w3x/);
        await visitor.page.click('#rewind');
        await visitor.goTo(5);
        await screenshot(visitor, 'real-map');
        assert.notDeepEqual((await visitor.saveAndReplay()).units, {});
    },
    NEEDS_SHARED,
);

visit(
    "a campaign's maps join the menu",
    async (visitor) => {
        await visitor.page.setInputFiles('#open-files', `${SHARED}/maps/current/steal-paper.w3n`);
        await visitor.until('#scene', /steal-paper.w3n: .*\.w3x/);
        await visitor.page.click('#rewind');
        await visitor.saveAndReplay();
    },
    NEEDS_SHARED,
);
