/** The calls without a handle that the generator leaves to us. */
import * as c from './generated/codecs.js';
import { MAX_TEXTURE_SIDE, type Missile, type Texture, type Vec3 } from './generated/types.js';
import { check } from './runtime/calls.js';
import * as rt from './runtime/codecs.js';
import { wasm } from './runtime/instance.js';
import * as scratch from './runtime/scratch.js';

const MOST_CELLS = MAX_TEXTURE_SIDE ** 2;

/** The missile after it has flown `distance` (0 or more) straight at `aim`. If that is strictly nearer, it hits there. */
export function stepMissile(missile: Missile, aim: Vec3, distance: number): Missile {
    return scratch.within(() => {
        const at = rt.put(c.missile, missile, 'missile');
        check(
            'stepMissile',
            wasm.wc3loco_step_missile(at, rt.put(c.vec3, aim, 'aim'), rt.float.pass(distance, 'distance')),
        );
        return c.missile.read(at);
    });
}

/** Decodes a pathing texture from a TGA file, plain or run-length. */
export function readTexture(tga: Uint8Array): Texture {
    return scratch.within(() => {
        const [file, cells] = [rt.put(rt.bytes, tga, 'tga'), rt.byteArray.room(MOST_CELLS)];
        const [texture, error] = [rt.room(c.texture), rt.room(c.error)];
        check('readTexture', wasm.wc3loco_read_texture(file, cells, MOST_CELLS, texture, error), error);
        return c.texture.read(texture);
    });
}

/** A pathing texture from a picture, such as a canvas's ImageData. Red counts from 1, and green and blue from 128. */
export function convertPixels(picture: { data: ArrayLike<number>; width: number; height: number }): Texture {
    return scratch.within(() => {
        const [pixels, cells] = [rt.put(rt.bytes, picture.data, 'data'), rt.byteArray.room(MOST_CELLS)];
        const [width, height] = [rt.int32.pass(picture.width, 'width'), rt.int32.pass(picture.height, 'height')];
        const texture = rt.room(c.texture);
        check('convertPixels', wasm.wc3loco_convert_pixels(pixels, width, height, cells, MOST_CELLS, texture));
        return c.texture.read(texture);
    });
}
