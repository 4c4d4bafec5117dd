/** Maps from folders and archives, with and without the game's data. */
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { archiveSource, folderSource, GameMap, Tables, Terrain, Wc3locoError, World } from 'wc3loco';

import { formatHash } from '../../src/playground/play/scenario.js';
import { NEEDS_SHARED, packArchive, readFolder, runNatively, scratchFolder, SHARED } from './support/project.js';
import { assertFails } from './support/worlds.js';

const DEMO = readFolder('data/demo');
const ARCHIVE = packArchive(DEMO);

function nativeHash(scenario: object): string | undefined {
    return runNatively(JSON.stringify({ ...scenario, steps: [{ do: 'report' }] }), scratchFolder('maps'))[0]?.hash;
}

test('a folder in any letter case, and an archive, give the native world', () => {
    const shouted = Array.from(DEMO, ([name, bytes]) => [name.toUpperCase(), bytes] as const);
    const expected = nativeHash({ map: resolve('data/demo') });
    const inLargerBuffer = Buffer.concat([Buffer.alloc(3), ARCHIVE]).subarray(3);
    for (const map of [folderSource(shouted), archiveSource(ARCHIVE), archiveSource(inLargerBuffer)]) {
        assert.equal(formatHash(GameMap.open({ map }).world.getHash()), expected);
    }
});

test('a map gives its objects, types and textures', () => {
    const map = GameMap.open({ map: folderSource(DEMO), addUnits: true });
    const objects = map.listObjects();
    const report = map.getMapReport();
    assert.equal(objects.length, report.destructables + report.buildings + report.units);
    assert.equal(objects.filter(({ type, unit }) => type === 'shep' && unit).length, 2);

    const wolf = map.getTypeUnitDef('wolf');
    assert.deepEqual([wolf.body, wolf.gait.speed], [{ moveType: 'foot', collisionSize: 32 }, 410]);
    assert.equal(map.world.getUnit(map.world.addUnit({ ...wolf, position: { x: 560, y: 900 } })).speed, 410);
    const farm = map.getTypeBuildDef('farm');
    const site = map.world.build({ ...farm, obstacle: { ...farm.obstacle, position: { x: 640, y: 1152 } } });
    assert.deepEqual(map.world.getObstacle(site.obstacle).solid, {
        min: { x: 576, y: 1088 },
        max: { x: 704, y: 1216 },
    });
    assertFails(() => map.getTypeUnitDef('none'), 'not_found', /not found/);

    map.setDestructableAlive(1, false);
    assert.equal(map.findMapObject('destructable', 1).alive, false);
});

test("a map's terrain outlives it in the worlds that share it", () => {
    const map = GameMap.open({ map: folderSource(DEMO) });
    const { hash } = Terrain.read({
        w3e: readFileSync('data/demo/war3map.w3e'),
        wpm: readFileSync('data/demo/war3map.wpm'),
    }).getTerrainInfo();
    const others = [
        World.create({ terrain: map.world.terrain }),
        map.world.copy(),
        GameMap.open({ map: folderSource(DEMO), terrain: map.world.terrain }).world,
    ];
    map.dispose();
    assertFails(() => map.world.getHash(), 'disposed', /World/);
    for (const world of others) assert.equal(world.terrain.getTerrainInfo().hash, hash);
});

test('a bad file is named, with its fault', () => {
    const withFile = (name: string, bytes: Uint8Array) => () =>
        GameMap.open({ map: folderSource([...DEMO, [name, bytes]], 'river') });
    assertFails(
        withFile('war3map.wpm', DEMO.get('war3map.wpm')?.subarray(0, 99) ?? assert.fail()),
        'truncated',
        /^river\/war3map.wpm: /,
    );
    assertFails(withFile('war3map.w3e', new Uint8Array(99)), 'wrong_format', /^river\/war3map.w3e: /);
    assertFails(() => GameMap.open({ map: folderSource([]) }), 'not_found', /war3map.w3e/);
    assertFails(
        () => archiveSource(new Uint8Array(), 'empty.w3x'),
        'wrong_format',
        /^empty.w3x: it is not an MPQ archive/,
    );
    assertFails(
        () => archiveSource(ARCHIVE.subarray(0, 2000), 'cut.w3x'),
        'truncated',
        /^cut.w3x: the archive is cut off/,
    );
    assertFails(() => GameMap.open({ map: ARCHIVE as never }), 'invalid_argument', /options.map must be a source/);

    const scrambled = packArchive(new Map([...DEMO].filter(([name]) => name === 'war3map.w3e'))).fill(0x55, 60, 100);
    assertFails(
        () => GameMap.open({ map: archiveSource(scrambled, 'bad.w3x') }),
        'damaged',
        /^bad.w3x\/.*cannot be unpacked/,
    );
});

test("a source's exception comes back as the cause", () => {
    const cause = new Error('the disk is on fire');
    const read = (): never => {
        throw cause;
    };
    assert.throws(
        () => GameMap.open({ map: { name: 'disk', read } }),
        (error) => error instanceof Wc3locoError && error.cause === cause && /^disk\/.*on fire$/.test(error.message),
    );
});

test('real archives with the game tables give the native world', NEEDS_SHARED, () => {
    const folders = [`${SHARED}/tables/tft`, `${SHARED}/pathtex/stock`];
    const game = folders.map((folder) => folderSource(readFolder(folder)));
    const tables = Tables.read(game);
    const paths = ['archives', 'current']
        .flatMap((folder) => readdirSync(`${SHARED}/maps/${folder}`).map((name) => `${SHARED}/maps/${folder}/${name}`))
        .filter((path) => /\.w3[xm]$/.test(path));
    assert.notEqual(paths.length, 0);
    for (const path of paths) {
        const map = GameMap.open({
            map: archiveSource(readFileSync(path)),
            game,
            tables,
            addUnits: true,
            addGates: true,
        });
        const expected = nativeHash({
            map: resolve(path),
            game: folders.map((folder) => resolve(folder)),
            placed_units: true,
        });
        assert.equal(formatHash(map.world.getHash()), expected, path);
        map.dispose();
    }
});
