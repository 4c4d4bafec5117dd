import * as c from './generated/codecs.js';
import * as offsets from './generated/offsets.js';
import type { ActivityKind, MoveType, UnitId } from './generated/types.js';
import { check } from './runtime/calls.js';
import * as rt from './runtime/codecs.js';
import { wasm } from './runtime/instance.js';
import * as scratch from './runtime/scratch.js';

/** Many units at one moment. The same index in each array is the same unit. */
export interface UnitArrays {
    count: number;
    id: UnitId[];
    x: Float32Array;
    y: Float32Array;
    z: Float32Array;
    facing: Float32Array;
    velocityX: Float32Array;
    velocityY: Float32Array;
    collisionSize: Float32Array;
    owner: Int32Array;
    moveType: MoveType[];
    activity: ActivityKind[];
}

const { unitState: STATE, vec2: VEC2, altitude: ALTITUDE, body: BODY } = offsets;

export function readUnitArrays(world: number, units: ArrayLike<UnitId>): UnitArrays {
    return scratch.within(() => {
        const ids = rt.objects(c.unitId).put(units, 'units');
        const count = units.length;
        const states = scratch.take(count * STATE.SIZE);
        check('getUnitArrays', wasm.wc3loco_get_units(world, ids, count, states));
        const doing = rt.room(c.activity);
        const activity: ActivityKind[] = [];
        for (let i = 0; i < count; i++) {
            check('getUnitArrays', wasm.wc3loco_get_unit_activity(world, ids + i * c.unitId.size, doing));
            activity.push(c.activity.read(doing).kind);
        }

        const column = <Item, Into extends Record<number, Item>>(
            into: Into,
            field: rt.Field<Item>,
            offset: number,
        ): Into => {
            const items: Record<number, Item> = into;
            for (let i = 0; i < count; i++) items[i] = field.read(states + i * STATE.SIZE + offset);
            return into;
        };
        const floats = (offset: number): Float32Array => column(new Float32Array(count), rt.float, offset);
        return {
            count,
            id: Array.from(units),
            x: floats(STATE.position + VEC2.x),
            y: floats(STATE.position + VEC2.y),
            z: floats(STATE.altitude + ALTITUDE.z),
            facing: floats(STATE.facing),
            velocityX: floats(STATE.velocity + VEC2.x),
            velocityY: floats(STATE.velocity + VEC2.y),
            collisionSize: floats(STATE.body + BODY.collisionSize),
            owner: column(new Int32Array(count), rt.int32, STATE.owner),
            moveType: column(new Array<MoveType>(), c.moveType, STATE.body + BODY.moveType),
            activity,
        };
    });
}
