/** Errors name their cause, and handles end cleanly. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Terrain, World } from 'wc3loco';

import { assertFails, openWorld } from './support/worlds.js';

test('a status becomes an error that names the call and the cause', () => {
    const world = openWorld();
    const unit = world.addUnit({ body: { moveType: 'none' } });
    assertFails(
        () => {
            world.orderUnit(unit, { kind: 'face' });
        },
        'immobile',
        /^orderUnit: immobile unit$/,
    );
    world.removeUnit(unit);
    assert.notEqual(world.addUnit({}), unit);
    assertFails(() => world.getUnit(unit), 'stale_id', /^getUnit: stale id$/);
    assertFails(() => world.addUnit({ owner: 32 }), 'invalid_argument', /^addUnit/);
    assertFails(() => Terrain.create({ width: 5000, height: 1 }), 'limit_exceeded', /^Terrain.create/);
});

test('what plain JavaScript gets wrong is named, and changes nothing', () => {
    const world = openWorld();
    const unit = world.addUnit({});
    const hash = world.getHash();
    const cases: [call: keyof World, given: unknown[], message: RegExp][] = [
        ['addUnit', [], /def must be an object, not undefined/],
        ['addUnit', [{ postion: { x: 1, y: 1 } }], /each field of def must be one of position, .*not 'postion'/],
        ['addUnit', [{ position: { x: 1 } }], /def.position.y must be a finite number, not undefined/],
        ['addUnit', [{ position: [1, 1] }], /def.position.x must be/],
        ['addUnit', [{ facing: NaN }], /def.facing must be a finite number, not NaN/],
        ['addUnit', [{ gait: { speed: '300' } }], /def.gait.speed must be a finite number, not '300'/],
        ['addUnit', [{ body: { moveType: 'swim' } }], /def.body.moveType must be one of none, foot, .*not 'swim'/],
        ['addUnit', [{ owner: 1.5 }], /def.owner must be a whole number/],
        ['addUnit', [{ owner: 2 ** 32 }], /def.owner must be a whole number/],
        ['addUnit', [{ userData: -1n }], /def.userData must be from 0/],
        ['addUnit', [{ relocate: 1 }], /def.relocate must be true or false/],
        ['addObstacle', [{ texture: { cells: [2, 2] } }], /length of def.texture.cells must be 16, not 2/],
        ['getUnit', [{ slot: 0 }], /unit must be an id/],
        ['setUnitBody', [unit, { collisionSize: 8 }], /body.moveType must be/],
        ['setUnitGait', [unit, { speed: 8 }], /gait.turnRate must be/],
        ['orderGroup', [unit, { kind: 'face' }], /units must be an array/],
        ['orderUnit', [unit, { point: { x: 1, y: 1 } }], /order.kind must be one of move/],
        ['loadSnapshot', ['text'], /snapshot must be an array/],
    ];
    for (const [call, given, message] of cases) {
        assertFails(
            () => Reflect.apply(Reflect.get(world, call) as () => unknown, world, given),
            'invalid_argument',
            message,
        );
    }
    assert.equal(world.getHash(), hash);
    assertFails(() => World.create({} as never), 'invalid_argument', /options.terrain must be a Terrain/);
    assertFails(
        () => Terrain.create({ width: 8, height: 8, ground: [0] }),
        'invalid_argument',
        /ground must be 9, not 1/,
    );
});

test('a point may be anything with an x and a y', () => {
    const world = openWorld();
    const position = { x: 300, y: 400, z: 5, name: 'camp' };
    assert.deepEqual(world.getUnit(world.addUnit({ position })).position, { x: 300, y: 400 });
});

test('handles end in any order, and say so afterwards', () => {
    const terrain = Terrain.create({ width: 40, height: 40, ground: new Float32Array(121).fill(77) });
    const world = World.create({ terrain });
    const copy = world.copy();
    terrain.dispose();
    terrain.dispose();
    world[Symbol.dispose]();
    Terrain.create({ width: 40, height: 40 });
    assert.equal(copy.getLocationZ({ x: 99, y: 99 }), 77);
    assertFails(
        () => {
            world.step();
        },
        'disposed',
        /^this World has been disposed$/,
    );
    assertFails(() => world.terrain.getTerrainInfo(), 'disposed', /Terrain has been disposed/);
    assertFails(() => World.create({ terrain }), 'disposed', /Terrain/);
});

const HUGE = { width: 4096, height: 4096 };

test('memory comes back when a handle is disposed, or forgotten', async () => {
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc') as () => void;
    const external = (): number => process.memoryUsage().external;
    const start = external();
    const kept = Terrain.create(HUGE);
    const each = external() - start;
    assert.ok(each > 2 ** 23, 'a terrain shows in the measure');
    for (let round = 0; round < 4; round++) {
        World.create({ terrain: kept }).dispose();
        Terrain.create(HUGE).dispose();
    }
    const settled = external();
    for (let round = 0; round < 6; round++) {
        World.create({ terrain: kept }).dispose();
        Terrain.create(HUGE).dispose();
        Terrain.create(HUGE);
        collect();
        await new Promise((resolve) => setTimeout(resolve, 10));
    }
    assert.ok(external() - settled < 2 * each);
});
