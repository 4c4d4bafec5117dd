import type { Rect, Vec2 } from 'wc3loco';

/** Pixels for each world unit. */
const MOST_SCALE = 4;
const MARGIN = 12;

/** Which part of the world the canvas shows. Pixels are those of CSS, with y down. */
export class Camera {
    scale = 1;
    width = 1;
    height = 1;

    private centre: Vec2 = { x: 0, y: 0 };
    private bounds: Rect = { min: { x: 0, y: 0 }, max: { x: 1, y: 1 } };

    /** Until the user moves it, it keeps the whole map in view. */
    private fitted = true;

    /** Differs whenever the view does. */
    get key(): string {
        return [this.centre.x, this.centre.y, this.scale, this.width, this.height].join();
    }

    get visible(): Rect {
        return { min: this.toWorld({ x: 0, y: this.height }), max: this.toWorld({ x: this.width, y: 0 }) };
    }

    toScreen({ x, y }: Vec2): Vec2 {
        return {
            x: this.width / 2 + (x - this.centre.x) * this.scale,
            y: this.height / 2 - (y - this.centre.y) * this.scale,
        };
    }

    toWorld({ x, y }: Vec2): Vec2 {
        return {
            x: this.centre.x + (x - this.width / 2) / this.scale,
            y: this.centre.y - (y - this.height / 2) / this.scale,
        };
    }

    resize(width: number, height: number): void {
        this.width = width;
        this.height = height;
        if (this.fitted) this.fit();
    }

    fit(bounds = this.bounds): void {
        this.bounds = bounds;
        this.centre = { x: (bounds.min.x + bounds.max.x) / 2, y: (bounds.min.y + bounds.max.y) / 2 };
        this.scale = this.fittingScale();
        this.fitted = true;
    }

    /** The middle of the view stays on the map. */
    pan(right: number, down: number): void {
        const { min, max } = this.bounds;
        this.centre = {
            x: Math.min(Math.max(this.centre.x - right / this.scale, min.x), max.x),
            y: Math.min(Math.max(this.centre.y + down / this.scale, min.y), max.y),
        };
        this.fitted = false;
    }

    /** The point under `pixel` stays there. */
    zoom(factor: number, pixel: Vec2 = { x: this.width / 2, y: this.height / 2 }): void {
        const held = this.toWorld(pixel);
        this.scale = Math.min(Math.max(this.scale * factor, this.fittingScale() / 2), MOST_SCALE);
        const now = this.toScreen(held);
        this.pan(pixel.x - now.x, pixel.y - now.y);
    }

    private fittingScale(): number {
        const { min, max } = this.bounds;
        const room = (pixels: number): number => Math.max(pixels - 2 * MARGIN, 1);
        return Math.min(room(this.width) / (max.x - min.x), room(this.height) / (max.y - min.y));
    }
}
