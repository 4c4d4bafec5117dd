/** The terrain as pictures, painted once for each map. */
import { CELL_SIZE, TILE_SIZE, type Rect, type Terrain, type TerrainInfo, type TerrainSample } from 'wc3loco';

import { DEEP_WATER, FLAT_GROUND, HIGH_GROUND, LOW_GROUND, SHALLOW_WATER, type Rgb } from './palette.js';
import { contextOf, type Pen } from './pen.js';

const MOST_PIXELS = 1.5e6;
const MOST_PIXELS_A_CELL = 12;
const FULL_DEPTH = 160;
const CONTOUR_STEP = 32;

/** Values at the terrain's vertices, read between them. */
class Lattice {
    constructor(
        private readonly values: Float32Array,
        private readonly columns: number,
    ) {}

    at(x: number, y: number): number {
        const { values, columns } = this;
        const [across, along] = [x % 1, y % 1];
        const index = Math.floor(y) * columns + Math.floor(x);
        const south = (values[index] ?? 0) * (1 - across) + (values[index + 1] ?? 0) * across;
        const north = (values[index + columns] ?? 0) * (1 - across) + (values[index + columns + 1] ?? 0) * across;
        return south * (1 - along) + north * along;
    }
}

function clamp(value: number, least = 0, most = 1): number {
    return Math.min(Math.max(value, least), most);
}

function mix(from: Rgb, to: Rgb, share: number): Rgb {
    return [
        from[0] + (to[0] - from[0]) * share,
        from[1] + (to[1] - from[1]) * share,
        from[2] + (to[2] - from[2]) * share,
    ];
}

/** Rows run from the south, as the pen's do. */
function paint(
    width: number,
    height: number,
    fill: (pixels: Uint8ClampedArray, at: number, x: number, y: number) => void,
): HTMLCanvasElement {
    const image = new ImageData(width, height);
    for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) fill(image.data, 4 * (y * width + x), x, y);
    }
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    contextOf(canvas).putImageData(image, 0, 0);
    return canvas;
}

function sampleVertices(
    terrain: Terrain,
    { width, height, origin }: TerrainInfo,
): { samples: TerrainSample[]; columns: number } {
    const count = (cells: number): number => Math.ceil((cells * CELL_SIZE) / TILE_SIZE) + 1;
    const columns = count(width);
    const samples = Array.from({ length: columns * count(height) }, (_, index) =>
        terrain.sampleTerrain({
            x: origin.x + (index % columns) * TILE_SIZE,
            y: origin.y + Math.floor(index / columns) * TILE_SIZE,
        }),
    );
    return { samples, columns };
}

function paintRelief(terrain: Terrain, info: TerrainInfo): HTMLCanvasElement {
    const { samples, columns } = sampleVertices(terrain, info);
    const lattice = (value: (sample: TerrainSample, index: number) => number): Lattice =>
        new Lattice(Float32Array.from(samples, value), columns);
    const ground = lattice((sample) => sample.ground);
    const depth = lattice((sample) => sample.water - sample.ground);
    // The light comes from the north-west.
    const light = lattice(({ ground: here }, index) => {
        const rise = (step: number): number =>
            (samples[index + step]?.ground ?? here) - (samples[index - step]?.ground ?? here);
        const onEdge = index % columns === 0 || index % columns === columns - 1;
        return 1 + clamp(((onEdge ? 0 : rise(1)) - rise(columns)) / (5 * TILE_SIZE), -0.24, 0.12);
    });
    const lowest = samples.reduce((least, sample) => Math.min(least, sample.ground), Infinity);
    const range = samples.reduce((most, sample) => Math.max(most, sample.ground - lowest), 0);

    const perCell = clamp(
        Math.floor(Math.sqrt(MOST_PIXELS / (info.width * info.height))),
        1,
        range ? MOST_PIXELS_A_CELL : 1,
    );
    const tilesPerPixel = CELL_SIZE / TILE_SIZE / perCell;
    return paint(info.width * perCell, info.height * perCell, (pixels, at, column, row) => {
        const [x, y] = [(column + 0.5) * tilesPerPixel, (row + 0.5) * tilesPerPixel];
        const z = ground.at(x, y);
        const band = Math.floor(z / CONTOUR_STEP + 0.5) * CONTOUR_STEP;
        const land = range
            ? mix(LOW_GROUND, HIGH_GROUND, clamp(((z + band) / 2 - lowest) / range) ** 1.5)
            : FLAT_GROUND;
        const wet = samples[Math.floor(y) * columns + Math.floor(x)]?.hasWater ? depth.at(x, y) : 0;
        const colour =
            wet > 0 ? mix(land, mix(SHALLOW_WATER, DEEP_WATER, clamp(wet / FULL_DEPTH)), clamp(wet / 3)) : land;
        const shade = wet > 3 ? 1 : light.at(x, y);
        pixels[at] = colour[0] * shade;
        pixels[at + 1] = colour[1] * shade;
        pixels[at + 2] = colour[2] * shade;
        pixels[at + 3] = 255;
    });
}

const ROCK = [74, 70, 68, 200];
const TOO_DEEP = [10, 50, 110, 46];

function paintUnwalkable(terrain: Terrain, { width, height, origin }: TerrainInfo): HTMLCanvasElement {
    return paint(width, height, (pixels, at, x, y) => {
        const cell = terrain.sampleTerrain({
            x: origin.x + (x + 0.5) * CELL_SIZE,
            y: origin.y + (y + 0.5) * CELL_SIZE,
        });
        if (!cell.walkable) pixels.set(cell.swimmable ? TOO_DEEP : ROCK, at);
    });
}

export class Ground {
    readonly bounds: Rect;
    readonly hash: bigint;
    private readonly relief: HTMLCanvasElement;
    private readonly unwalkable: HTMLCanvasElement;

    constructor(terrain: Terrain) {
        const info = terrain.getTerrainInfo();
        const { origin, width, height } = info;
        this.bounds = { min: origin, max: { x: origin.x + width * CELL_SIZE, y: origin.y + height * CELL_SIZE } };
        this.hash = info.hash;
        this.relief = paintRelief(terrain, info);
        this.unwalkable = paintUnwalkable(terrain, info);
    }

    draw(pen: Pen): void {
        const { min, max } = this.bounds;
        for (const picture of [this.relief, this.unwalkable]) {
            pen.context.imageSmoothingEnabled = picture === this.relief || CELL_SIZE < pen.pixel;
            pen.context.drawImage(picture, min.x, min.y, max.x - min.x, max.y - min.y);
        }
        for (const step of [CELL_SIZE, TILE_SIZE]) this.drawGrid(pen, step);
    }

    /** It fades in as its lines draw apart. */
    private drawGrid(pen: Pen, step: number): void {
        const alpha = clamp((step / pen.pixel - 8) / 300, 0, 0.06);
        const { min, max } = this.bounds;
        if (alpha === 0) return;
        pen.draw({ stroke: '#000', alpha }, (context) => {
            for (let x = min.x; x <= max.x; x += step) {
                context.moveTo(x, min.y);
                context.lineTo(x, max.y);
            }
            for (let y = min.y; y <= max.y; y += step) {
                context.moveTo(min.x, y);
                context.lineTo(max.x, y);
            }
        });
    }
}
