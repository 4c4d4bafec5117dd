import type { Rect, Vec2 } from 'wc3loco';

import type { Camera } from './camera.js';
import { INK, WHITE } from './palette.js';

/** Widths and dashes are in pixels. */
export interface Style {
    fill?: string;
    stroke?: string;
    width?: number;
    dash?: number;
    alpha?: number;
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
    const context = canvas.getContext('2d');
    if (!context) throw new Error('This browser cannot draw on a canvas.');
    return context;
}

export function centreOf({ min, max }: Rect): Vec2 {
    return { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2 };
}

export function squareRound({ x, y }: Vec2, half: number): Rect {
    return { min: { x: x - half, y: y - half }, max: { x: x + half, y: y + half } };
}

/** Draws in world units. */
export class Pen {
    readonly context: CanvasRenderingContext2D;
    private density = 1;

    constructor(
        private readonly canvas: HTMLCanvasElement,
        readonly camera: Camera,
    ) {
        this.context = contextOf(canvas);
    }

    /** World units in one pixel. */
    get pixel(): number {
        return 1 / this.camera.scale;
    }

    clear(): void {
        const { canvas, camera, context } = this;
        this.density = devicePixelRatio;
        const [width, height] = [Math.round(camera.width * this.density), Math.round(camera.height * this.density)];
        if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
        context.resetTransform();
        context.clearRect(0, 0, width, height);
        context.lineJoin = context.lineCap = 'round';
        this.moveOrigin();
    }

    /** Later shapes are relative to a point, turned and scaled. */
    moveOrigin(point: Vec2 = { x: 0, y: 0 }, angle = 0, size = 1): void {
        const { x, y } = this.camera.toScreen(point);
        const scale = this.camera.scale * this.density * size;
        const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
        this.context.setTransform(cos, -sin, -sin, -cos, x * this.density, y * this.density);
    }

    /** One path, filled and then stroked. */
    draw(
        { fill, stroke, width = 1, dash = 0, alpha = 1 }: Style,
        trace: (context: CanvasRenderingContext2D) => void,
    ): void {
        const { context } = this;
        context.beginPath();
        trace(context);
        context.globalAlpha = alpha;
        if (fill) {
            context.fillStyle = fill;
            context.fill();
        }
        if (stroke) {
            context.strokeStyle = stroke;
            context.lineWidth = width * this.pixel;
            context.setLineDash(dash ? [dash * this.pixel, dash * this.pixel] : []);
            context.stroke();
            context.setLineDash([]);
        }
        context.globalAlpha = 1;
    }

    rect({ min, max }: Rect, style: Style, inset = 0): void {
        this.draw(style, (context) => {
            context.rect(min.x + inset, min.y + inset, max.x - min.x - 2 * inset, max.y - min.y - 2 * inset);
        });
    }

    circle({ x, y }: Vec2, radius: number, style: Style): void {
        this.draw(style, (context) => {
            context.arc(x, y, radius, 0, 2 * Math.PI);
        });
    }

    line(points: readonly Vec2[], style: Style): void {
        this.draw(style, (context) => {
            for (const { x, y } of points) context.lineTo(x, y);
        });
    }

    /** A line with a white edge, which shows on any ground. */
    trail(points: readonly Vec2[], style: Style): void {
        this.line(points, { stroke: WHITE, width: (style.width ?? 1) + 2, alpha: 0.6 });
        this.line(points, style);
    }

    /** Text in a halo, `below` pixels under a point. */
    caption(text: string, point: Vec2, below: number): void {
        const { context } = this;
        const { x, y } = this.camera.toScreen(point);
        this.startText();
        Object.assign(context, { fillStyle: INK, strokeStyle: `${WHITE}b0`, lineWidth: 3 });
        context.strokeText(text, x, y + below);
        context.fillText(text, x, y + below);
        this.moveOrigin();
    }

    /** Goes over to pixels. */
    private startText(): void {
        const { context, density } = this;
        context.setTransform(density, 0, 0, density, 0, 0);
        Object.assign(context, {
            font: '600 10.5px system-ui, sans-serif',
            textAlign: 'center',
            textBaseline: 'middle',
        });
    }

    /** A tag, `above` pixels over a point, and kept inside the canvas. */
    label(text: string, point: Vec2, { fill = INK, above = 0 } = {}): void {
        const { context, camera } = this;
        const { x, y } = camera.toScreen(point);
        if (x < 0 || y < 0 || x > camera.width || y > camera.height) return;
        this.startText();
        const half = context.measureText(text).width / 2 + 6;
        const middle = { x: Math.min(Math.max(x, half), camera.width - half), y: Math.max(y - above, 9) };
        this.draw({ fill, alpha: 0.92 }, () => {
            context.roundRect(middle.x - half, middle.y - 9, 2 * half, 18, 9);
        });
        context.fillStyle = WHITE;
        context.fillText(text, middle.x, middle.y + 0.5);
        this.moveOrigin();
    }
}
