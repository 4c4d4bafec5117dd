import assert from 'node:assert/strict';
import { Terrain, Wc3locoError, World, type Failure, type OrderEvent, type WorldOptions } from 'wc3loco';

/** 40 cells a side, all open. */
export function openWorld(options: Omit<WorldOptions, 'terrain'> = {}, side = 40): World {
    const terrain = Terrain.create({ width: side, height: side });
    const world = World.create({ terrain, ...options });
    terrain.dispose();
    return world;
}

export function stepUntilIdle(world: World): OrderEvent[] {
    const events: OrderEvent[] = [];
    for (let tick = 0; tick < 2000 && world.getWorldInfo().unitsWithOrders > 0; tick++) {
        world.step();
        events.push(...world.getEvents());
    }
    return events;
}

export function assertFails(action: () => unknown, status: Failure, message: RegExp): void {
    assert.throws(action, (error) => {
        assert.ok(error instanceof Wc3locoError, String(error));
        assert.equal(error.status, status);
        assert.match(error.message, message);
        return true;
    });
}
