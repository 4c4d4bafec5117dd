/** Two canvases: the still things behind, drawn when they change, and the moving things in front. */
import type { Stage } from '../play/stage.js';
import type { Session } from '../session.js';
import { Camera } from './camera.js';
import { Ground } from './ground.js';
import { Pen } from './pen.js';
import { drawScenery } from './scenery.js';
import { drawUnits } from './units.js';

export class View {
    readonly camera = new Camera();

    /** For drawing over the units. */
    readonly pen: Pen;

    private readonly stillPen: Pen;
    private ground: Ground | undefined;
    private stage: Stage | undefined;
    private stillKey = '';

    constructor(still: HTMLCanvasElement, moving: HTMLCanvasElement) {
        this.stillPen = new Pen(still, this.camera);
        this.pen = new Pen(moving, this.camera);
        const measure = (): void => {
            this.camera.resize(moving.clientWidth, moving.clientHeight);
        };
        new ResizeObserver(measure).observe(moving);
        measure();
    }

    draw(session: Session, routes: boolean): void {
        this.drawStill(session.play.stage);
        this.pen.clear();
        drawUnits(this.pen, session, routes);
    }

    private drawStill(stage: Stage): void {
        const { terrain } = stage.world;
        if (this.ground?.hash !== terrain.getTerrainInfo().hash) {
            this.ground = new Ground(terrain);
            this.camera.fit(this.ground.bounds);
        }
        const key = [this.camera.key, devicePixelRatio, stage.revision].join();
        if (stage === this.stage && key === this.stillKey) return;
        this.stage = stage;
        this.stillKey = key;
        this.stillPen.clear();
        this.ground.draw(this.stillPen);
        drawScenery(this.stillPen, stage);
    }
}
