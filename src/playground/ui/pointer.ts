/** The mouse or a finger on the map. */
import type { Rect, Vec2 } from 'wc3loco';

import type { Session } from '../session.js';
import { giveOrder, selectBox, selectTool } from '../tools/select.js';
import { unitAt, type Aim } from '../tools/tool.js';
import type { Camera } from '../view/camera.js';
import { attempt } from './page.js';
import type { Toolbox } from './toolbox.js';

/** In pixels. */
const DRAG_THRESHOLD = 5;
const LEAST_REACH = 6;

/** In world units: a figure is this much larger than its collision size. */
const FIGURE_RIM = 12;

const LEFT = 0;
const RIGHT = 2;

interface Press {
    button: number;
    touch: boolean;
    start: Vec2;
    dragging: boolean;
}

export class Pointer {
    private pixel: Vec2 | undefined;
    private shift = false;
    private press: Press | undefined;

    constructor(
        canvas: HTMLCanvasElement,
        private readonly camera: Camera,
        private readonly session: Session,
        private readonly toolbox: Toolbox,
    ) {
        canvas.addEventListener('pointerdown', (event) => {
            if (!event.isPrimary) return;
            canvas.setPointerCapture(event.pointerId);
            this.press = {
                button: event.button,
                touch: event.pointerType === 'touch',
                start: this.track(event),
                dragging: false,
            };
        });
        canvas.addEventListener('pointermove', (event) => {
            if (event.isPrimary) this.move(event);
        });
        canvas.addEventListener('pointerup', (event) => {
            this.track(event);
            void attempt(this.release.bind(this));
        });
        canvas.addEventListener('pointercancel', () => (this.press = undefined));
        canvas.addEventListener('pointerleave', () => (this.pixel = undefined));
        canvas.addEventListener('contextmenu', (event) => {
            event.preventDefault();
        });
        canvas.addEventListener(
            'wheel',
            (event) => {
                event.preventDefault();
                const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
                camera.zoom(Math.exp(-pixels / 500), this.track(event));
            },
            { passive: false },
        );
    }

    get aim(): Aim | undefined {
        const reach = Math.max(FIGURE_RIM, LEAST_REACH / this.camera.scale);
        return this.pixel && { point: this.camera.toWorld(this.pixel), reach, shift: this.shift };
    }

    /** The box that is being dragged. */
    get box(): Rect | undefined {
        const { press, pixel, camera } = this;
        if (!press?.dragging || !pixel || press.button !== LEFT || press.touch) return undefined;
        const [one, other] = [camera.toWorld(press.start), camera.toWorld(pixel)];
        return {
            min: { x: Math.min(one.x, other.x), y: Math.min(one.y, other.y) },
            max: { x: Math.max(one.x, other.x), y: Math.max(one.y, other.y) },
        };
    }

    private track(event: MouseEvent): Vec2 {
        this.shift = event.shiftKey;
        return (this.pixel = { x: event.offsetX, y: event.offsetY });
    }

    private move(event: PointerEvent): void {
        const { press, pixel: before } = this;
        const { x, y } = this.track(event);
        if (!press || !before) return;
        press.dragging ||= Math.hypot(x - press.start.x, y - press.start.y) > DRAG_THRESHOLD;
        if (press.dragging && !this.box) this.camera.pan(x - before.x, y - before.y);
    }

    private release(): void {
        const { press, aim, box, session, toolbox } = this;
        this.press = undefined;
        if (!press || !aim) return;
        if (box) selectBox(session, box, aim.shift);
        if (press.dragging) return;
        // A finger has no right button.
        const sends =
            press.touch && toolbox.tool === selectTool && session.selected.length > 0 && !unitAt(session, aim);
        if (press.button === RIGHT || sends) giveOrder(session, aim);
        else if (press.button === LEFT) toolbox.tool.click(session, aim);
    }
}
