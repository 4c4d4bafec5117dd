/** WebAssembly beside native, the package's size, and the page's frames. A Moving AI map may be named. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { CELL_SIZE, CellFlag, Terrain, version, World, type Vec2 } from 'wc3loco';

import { launchChromium } from './support/browser.js';
import { scratchFolder } from './support/project.js';
import { seeded } from './support/random.js';
import { Visitor } from './support/visitor.js';

const UNITS = 1000;
const TICKS = 600;
const QUERIES = 4000;
const ROUNDS = 5;
const PAGE_TICKS = 1500;

const random = seeded(1);

interface Grid {
    width: number;
    height: number;
    cells: Uint8Array;
}

/** Farms on about a tenth of the ground. */
function generateGrid(side = 512): Grid {
    const cells = new Uint8Array(side * side);
    for (let farm = 0; farm < cells.length / 160; farm++) {
        const corner = random(side - 4) * side + random(side - 4);
        for (let row = 0; row < 4; row++) cells.fill(CellFlag.unwalkable, corner + row * side, corner + row * side + 4);
    }
    return { width: side, height: side, cells };
}

function readGrid(path: string): Grid {
    const rows = readFileSync(path, 'utf8').trim().split(/\r?\n/).slice(4);
    const cells = Uint8Array.from(rows.join(''), (letter) => ('.GS'.includes(letter) ? 0 : CellFlag.unwalkable));
    return { width: cells.length / rows.length, height: rows.length, cells };
}

function drawTrip(world: World, { width, height }: Grid): { from: Vec2; to: Vec2 } {
    const drawPoint = (): Vec2 => ({ x: (random(width) + 0.5) * CELL_SIZE, y: (random(height) + 0.5) * CELL_SIZE });
    for (;;) {
        const [from, to] = [drawPoint(), drawPoint()];
        if (world.testReachable({ moveType: 'foot', collisionSize: 16 }, from, to)) return { from, to };
    }
}

function processorSeconds(action: () => void): number {
    const start = process.cpuUsage();
    action();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1e6;
}

function compareWithNative(grid: Grid): void {
    const world = World.create({ terrain: Terrain.create(grid) });
    for (let unit = 0; unit < UNITS; unit++) {
        const { from, to } = drawTrip(world, grid);
        world.orderUnit(world.addUnit({ position: from }), { kind: 'patrol', point: to });
    }
    const trips = Array.from({ length: QUERIES }, () => drawTrip(world, grid));
    const snapshot = world.saveSnapshot();
    const cwd = scratchFolder('bench');
    writeFileSync(`${cwd}/cells`, grid.cells);
    writeFileSync(`${cwd}/snapshot`, snapshot);
    writeFileSync(`${cwd}/ends`, Float32Array.from(trips.flatMap(({ from, to }) => [from.x, from.y, to.x, to.y])));

    const rounds = Array.from({ length: ROUNDS }, () => {
        const output = execFileSync(resolve('build/release/native_side'), [`${grid.width}`, `${TICKS}`], {
            cwd,
            encoding: 'utf8',
        });
        const [nativeTicks, hash, nativeQueries, nativePoints] = output.trim().split(/\s/).slice(-4);
        let points = 0;
        world.loadSnapshot(snapshot);
        const ticks = processorSeconds(() => {
            for (let tick = 0; tick < TICKS; tick++) world.step();
        });
        const queries = processorSeconds(() => {
            for (const trip of trips) points += world.findPath(trip).points.length;
        });
        assert.deepEqual([`${world.getHash()}`, `${points}`], [hash, nativePoints], 'both sides did the same work');
        return { ticks, queries, nativeTicks: Number(nativeTicks), nativeQueries: Number(nativeQueries) };
    });
    const best = (key: keyof (typeof rounds)[number]): number => Math.min(...rounds.map((round) => round[key])) * 1e6;
    const print = (work: string, ours: number, native: number): void => {
        console.log(
            `${work}: ${ours.toFixed(1)} us, native ${native.toFixed(1)} us, ${(ours / native).toFixed(2)} times`,
        );
    };
    print(`A tick of ${UNITS} units`, best('ticks') / TICKS, best('nativeTicks') / TICKS);
    print('A smoothed path', best('queries') / QUERIES, best('nativeQueries') / QUERIES);
}

function printSizes(): void {
    const kilobytes = ({ length }: Uint8Array): string => `${Math.round(length / 1000)} kB`;
    console.log(`The tarball: ${kilobytes(readFileSync(`build/js/wc3loco-${version()}.tgz`))}`);
    for (const path of ['src/js/generated/wc3loco.wasm', 'build/js/package/index.js', 'build/playground/index.html']) {
        console.log(`${path}: ${kilobytes(readFileSync(path))}, ${kilobytes(gzipSync(readFileSync(path)))} gzipped`);
    }
}

interface Trace {
    /** `tdur` is the thread's processor time, in microseconds. */
    traceEvents: { name: string; tdur?: number }[];
}

/** All of the page's script runs in its frame callback. */
async function timeFrames(): Promise<void> {
    const browser = await launchChromium();
    try {
        const { page } = await Visitor.arrive(browser);
        await page.selectOption('#scene', { label: 'A thousand on patrol' });
        await page.locator('#selected-title', { hasText: `${UNITS} units` }).waitFor();
        await browser.startTracing(page, { categories: ['devtools.timeline'] });
        await page.waitForFunction(`document.getElementById('tick').textContent >= ${PAGE_TICKS}`, null, {
            polling: 1000,
            timeout: 0,
        });
        const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as Trace;
        await page.screenshot({ path: 'build/js/screenshots/bench.png' });
        const times = traceEvents.flatMap(({ name, tdur }) =>
            name === 'FireAnimationFrame' && tdur ? tdur / 1000 : [],
        );
        times.sort((one, other) => one - other);
        const at = (share: number): string => `${times[Math.floor(share * (times.length - 1))]?.toFixed(1) ?? ''} ms`;
        console.log(
            `A frame's script with ${UNITS} units on patrol, in ${times.length} frames of ${PAGE_TICKS} ticks:`,
        );
        console.log(`    median ${at(0.5)}, 99th percentile ${at(0.99)}, worst ${at(1)}`);
    } finally {
        await browser.close();
    }
}

const map = process.argv[2];
compareWithNative(map ? readGrid(map) : generateGrid());
printSizes();
await timeFrames();
