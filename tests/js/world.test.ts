/** Each shape of call carries its values across. The rules themselves are tested in C. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as loco from 'wc3loco';

import { assertFails, openWorld, stepUntilIdle } from './support/worlds.js';

const WALKER: loco.Body = { moveType: 'foot', collisionSize: 16 };

test('a def keeps the defaults of the fields that it leaves out, at any depth', () => {
    const world = openWorld();
    const unit = world.addUnit({
        position: { x: 200, y: 300 },
        body: { moveType: 'fly' },
        gait: { speed: 320 },
        flyHeight: 240,
    });
    const { position, body, gait, altitude, hasOrder } = world.getUnit(unit);
    assert.deepEqual(position, { x: 200, y: 300 });
    assert.deepEqual(body, { moveType: 'fly', collisionSize: 16 });
    assert.deepEqual([gait.speed, gait.turnRate], [320, Math.fround(0.6)]);
    assert.deepEqual([altitude.z, altitude.surface, altitude.deck, hasOrder], [240, 'ground', 0, false]);
});

test('rules go in and come back whole', () => {
    const rules = { ...loco.retailRules(), workBudget: 123456, mover: 'game' } as const;
    assert.deepEqual(openWorld({ rules }).getWorldInfo().rules, rules);
    assert.equal(openWorld({ rules: { tick: 0.125 } }).getWorldInfo().rules.relocationRings, 31);
});

test('events carry all 64 bits of user data and tags, in order', () => {
    const world = openWorld();
    const unit = world.addUnit({ position: { x: 200, y: 200 }, userData: 2n ** 64n - 2n });
    world.orderUnit(unit, { kind: 'move', point: { x: 900, y: 900 }, tag: 1 });
    world.orderUnit(unit, { ...loco.moveOrder({ x: 400, y: 200 }), tag: 2n ** 63n });
    world.orderUnit(unit, { kind: 'face', facing: 2, queued: true });
    assert.deepEqual(
        stepUntilIdle(world),
        [
            ['cancelled', 1n],
            ['arrived', 2n ** 63n],
            ['arrived', 0n],
        ].map(([kind, orderTag]) => ({ kind, unit, userData: 2n ** 64n - 2n, orderTag })),
    );
    assert.deepEqual(world.getUnit(unit).position, { x: 400, y: 200 });
});

test('an order that leaves fields out is the one that C would make', () => {
    const point = { x: 900, y: 900 };
    const hashes = [{ kind: 'move', point } as const, loco.moveOrder(point)].map((order) => {
        const world = openWorld();
        world.orderGroup([world.addUnit({}), world.addUnit({})], order);
        return world.getHash();
    });
    assert.equal(hashes[0], hashes[1]);
});

test('typed arrays hold what each unit says of itself', () => {
    const world = openWorld({}, 400);
    const units = Array.from({ length: 3000 }, (_, index) =>
        world.addUnit({
            position: { x: 100 + (index % 60) * 96, y: 100 + Math.floor(index / 60) * 96 },
            body: { moveType: index % 3 ? 'foot' : 'fly' },
            flyHeight: index,
            owner: index % 32,
            facing: index % 6,
        }),
    );
    world.removeUnit(units.splice(7, 1)[0] ?? assert.fail());
    world.orderGroup(units.slice(-20), { kind: 'move', point: { x: 9000, y: 9000 } });
    for (let tick = 0; tick < 20; tick++) world.step();

    assert.deepEqual(world.listUnits(), units);
    for (const [ids, arrays] of [
        [units, world.getUnitArrays()],
        [units.slice(-2), world.getUnitArrays(units.slice(-2))],
    ] as const) {
        const states = ids.map((unit) => world.getUnit(unit));
        assert.deepEqual(world.getUnits(ids), states);
        const floats = (read: (state: loco.UnitState) => number): Float32Array => Float32Array.from(states, read);
        assert.deepEqual(arrays, {
            count: ids.length,
            id: ids,
            x: floats(({ position }) => position.x),
            y: floats(({ position }) => position.y),
            z: floats(({ altitude }) => altitude.z),
            facing: floats(({ facing }) => facing),
            velocityX: floats(({ velocity }) => velocity.x),
            velocityY: floats(({ velocity }) => velocity.y),
            collisionSize: floats(({ body }) => body.collisionSize),
            owner: Int32Array.from(states, ({ owner }) => owner),
            moveType: states.map(({ body }) => body.moveType),
            activity: ids.map((unit) => world.getUnitActivity(unit).kind),
        });
    }
    assert.deepEqual(
        world.findUnits(loco.circleArea({ x: 0, y: 0 }, 20000), {}),
        units,
        'a list outgrows its first buffer',
    );
});

test('a terrain takes typed or plain arrays, and many points are asked at once', () => {
    const terrain = loco.Terrain.create({
        width: 4,
        height: 4,
        ground: [0, 128, 0, 128],
        cells: new Uint8Array(16).fill(loco.CellFlag.unwalkable),
        tileset: 'L',
    });
    const world = loco.World.create({ terrain });
    assert.deepEqual(
        world.getSupports(WALKER, [
            { x: 32, y: 5 },
            { x: 64, y: 100 },
        ]),
        Float32Array.of(32, 64),
    );
    assert.equal(world.terrain.sampleTerrain({ x: 1, y: 1 }).walkable, false);
    assert.equal(terrain.getTerrainInfo().tileset, 'L');
});

test('a path goes round an obstacle, and a field leads to its goal', () => {
    const world = openWorld();
    const [from, to] = [
        { x: 208, y: 640 },
        { x: 1072, y: 640 },
    ];
    const wall = world.addObstacle({ position: { x: 640, y: 640 }, texture: loco.solidTexture(2, 20) });
    const { points, end, length } = world.findPath({ from, to });
    assert.deepEqual([end, points[0], points.at(-1)], ['reached', from, to]);
    assert.ok(points.some(({ y }) => Math.abs(y - 640) > 320) && length > 1000);
    assert.equal(world.sweepBody(WALKER, {}, from, to).blockingObstacle, wall);

    assert.equal(world.requestField(WALKER, to), 0, 'a field that is pending has no id');
    assert.equal(world.advanceFields(1e6), 0);
    assert.equal(world.sampleField(world.requestField(WALKER, to), from).reachable, true);
});

test('a preview tells where a builder and a cast will land', () => {
    const world = openWorld();
    const position = { x: 640, y: 640 };
    const builder = world.addUnit({ position });
    const preview = world.previewBuild({ obstacle: { position }, builder });
    assert.notDeepEqual(preview.builder.position, position);
    assert.deepEqual(world.build({ obstacle: { position }, builder }).builder, preview.builder);

    const planned = world.findMirror({ position: preview.builder.position, images: 2, filter: { ignore: builder } });
    const { units } = world.mirrorUnit(builder, 2);
    assert.equal(units.length, 3);
    assert.deepEqual(
        units.map((unit) => world.getUnit(unit).position),
        planned.bodies.map(({ result }) => result.position),
    );
});

test('a question answers where an action fails', () => {
    const world = openWorld();
    const obstacle = { position: { x: 640, y: 640 } };
    world.build({ obstacle });
    assert.equal(world.checkSite({ obstacle }).refusal, 'obstacle');
    assert.equal(world.previewBuild({ obstacle }).refusal, 'obstacle');
    assertFails(() => world.build({ obstacle }), 'site_refused', new RegExp(loco.refusalText('obstacle')));
    assert.equal(world.findPlace(WALKER, {}, obstacle.position, 1).found, false);
});

test('a breach names the obstacles to break', () => {
    const world = openWorld();
    const farms = Array.from({ length: 10 }, (_, row) =>
        world.addObstacle({ position: { x: 640, y: 64 + 128 * row }, breakCost: row === 7 ? 10 : 9000 }),
    );
    assert.deepEqual(world.findBreach({ from: { x: 200, y: 200 }, to: { x: 1000, y: 200 } }).obstacles, [farms[7]]);
});

test('a step lists its changes and crossings', () => {
    const world = openWorld();
    const sensor = world.addSensor({ area: loco.circleArea({ x: 600, y: 600 }, 50), userData: 7 });
    const unit = world.addUnit({ position: { x: 200, y: 200 } });
    world.step();
    world.placeUnit(unit, { x: 600, y: 600 });
    world.step();
    assert.deepEqual(world.getCrossings(), [{ sensor, unit, sensorUserData: 7n, unitUserData: 0n, entered: true }]);
    assert.deepEqual(
        world.getChanges().map(({ flags }) => flags & loco.ChangeFlag.jumped),
        [loco.ChangeFlag.jumped],
    );
});

test('a snapshot and a copy go on as the world does', () => {
    const world = openWorld();
    world.orderUnit(world.addUnit({}), { kind: 'move', point: { x: 900, y: 900 } });
    world.step();
    const [snapshot, copy] = [world.saveSnapshot(), world.copy()];
    stepUntilIdle(world);
    const hash = world.getHash();
    assertFails(
        () => {
            world.loadSnapshot(snapshot.subarray(0, 99));
        },
        'truncated',
        /./,
    );
    assert.equal(world.getHash(), hash);

    world.loadSnapshot(snapshot);
    assert.equal(world.getWorldInfo().stepCount, 1);
    for (const later of [world, copy]) {
        stepUntilIdle(later);
        assert.equal(later.getHash(), hash);
        later.dispose();
    }
});

test('textures come from files and from pixels, and missiles fly', () => {
    const { width, height, cells } = loco.readTexture(readFileSync('data/demo/solid2.tga'));
    assert.deepEqual(
        [width, height, cells?.map((cell) => cell & loco.CellFlag.unwalkable)],
        [2, 2, Uint8Array.of(2, 2, 2, 2)],
    );
    const data = Uint8ClampedArray.of(255, 0, 0, 0, 0, 255, 0, 0);
    assert.deepEqual(
        loco.convertPixels({ data, width: 1, height: 2 }).cells,
        Uint8Array.of(loco.CellFlag.unflyable, loco.CellFlag.unwalkable),
    );
    const missile = loco.stepMissile(
        { position: { x: 0, y: 0, z: 0 }, facing: 0, hit: false },
        { x: 8, y: 0, z: 0 },
        2,
    );
    assert.deepEqual(missile, { position: { x: 2, y: 0, z: 0 }, facing: 0, hit: false });
});
