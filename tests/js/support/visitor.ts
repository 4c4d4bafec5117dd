/** Someone at the page. They know only what it shows. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';

import type { Pair, Step } from '../../../src/playground/play/scenario.js';
import { runNatively, scratchFolder, type Report } from './project.js';

export const PAGE = pathToFileURL('build/playground/index.html').href;

export function pairsIn(text: string): Pair[] {
    return Array.from(text.matchAll(/(-?\d+), (-?\d+)/g), ([, x, y]) => [Number(x), Number(y)]);
}

export class Visitor {
    readonly faults: string[] = [];

    /** From the world to the screen. */
    private mapping: { scale: number; pixel: Pair; point: Pair } | undefined;

    private constructor(readonly page: Page) {
        page.on('pageerror', (error) => this.faults.push(error.message));
        page.on('request', (request) => /^(file|blob|data):/.test(request.url()) || this.faults.push(request.url()));
    }

    static async arrive(browser: Browser, options: BrowserContextOptions = {}): Promise<Visitor> {
        const visitor = new Visitor(await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options }));
        await visitor.page.goto(PAGE);
        return visitor;
    }

    /** Once the page has drawn what has been done to it. */
    async read(selector: string): Promise<string> {
        await this.page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
        return this.page.innerText(selector);
    }

    async until(selector: string, text: RegExp): Promise<void> {
        await this.page.locator(selector, { hasText: text }).first().waitFor({ timeout: 60_000 });
    }

    /** Leaves it paused at its start. */
    async openScene(title: string): Promise<void> {
        await this.page.selectOption('#scene', { label: title });
        await this.page.click('#rewind');
        this.forgetView();
    }

    async choose(label: string): Promise<void> {
        await this.page.locator('label:has([type=radio])', { hasText: label }).click();
    }

    async goTo(tick: number): Promise<void> {
        const now = Number(await this.read('#tick'));
        await this.page.evaluate((count) => {
            for (let i = 0; i < count; i++) document.getElementById('step')?.click();
        }, tick - now);
        await this.until('#tick', new RegExp(`^${tick}$`));
    }

    async pointUnder(pixel: Pair): Promise<Pair> {
        await this.page.mouse.move(...pixel);
        return pairsIn(await this.read('#point'))[0] ?? assert.fail('no point is shown');
    }

    forgetView(): void {
        this.mapping = undefined;
    }

    async pixelOf([x, y]: Pair): Promise<Pair> {
        if (!this.mapping) {
            await this.read('#hint');
            const box = (await this.page.locator('#moving').boundingBox()) ?? assert.fail('no canvas');
            const pixel: Pair = [Math.round(box.x + 10), Math.round(box.y + box.height / 2)];
            const span = Math.round(box.width - 20);
            const [point, far] = [await this.pointUnder(pixel), await this.pointUnder([pixel[0] + span, pixel[1]])];
            this.mapping = { scale: span / (far[0] - point[0]), pixel, point };
        }
        const { scale, pixel, point } = this.mapping;
        return [pixel[0] + (x - point[0]) * scale, pixel[1] - (y - point[1]) * scale];
    }

    async hover(point: Pair): Promise<void> {
        await this.page.mouse.move(...(await this.pixelOf(point)));
    }

    async click(point: Pair, button: 'left' | 'right' = 'left'): Promise<void> {
        await this.page.mouse.click(...(await this.pixelOf(point)), { button });
    }

    async drag(from: Pair, to: Pair, button: 'left' | 'right' = 'left'): Promise<void> {
        const [start, end] = [await this.pixelOf(from), await this.pixelOf(to)];
        await this.page.mouse.move(...start);
        await this.page.mouse.down({ button });
        await this.page.mouse.move(...end);
        await this.page.mouse.up({ button });
    }

    async drop(files: Record<string, Uint8Array>): Promise<void> {
        const plain = Object.entries(files).map(([name, bytes]) => ({
            name,
            text: Buffer.from(bytes).toString('latin1'),
        }));
        await this.page.evaluate((given) => {
            const dataTransfer = new DataTransfer();
            for (const { name, text } of given) {
                dataTransfer.items.add(new File([Uint8Array.from(text, (letter) => letter.charCodeAt(0))], name));
            }
            document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
        }, plain);
        this.forgetView();
    }

    /** Saves the paused play, and checks that the native command comes to the hash that the page shows. */
    async saveAndReplay(): Promise<Report & { steps: Step[] }> {
        const [download] = await Promise.all([this.page.waitForEvent('download'), this.page.click('#save')]);
        const scenario = readFileSync(await download.path(), 'utf8');
        const report = runNatively(scenario, scratchFolder('playground')).at(-1) ?? assert.fail('no report');
        assert.deepEqual([String(report.tick), report.hash], [await this.read('#tick'), await this.read('#hash')]);
        return { ...report, steps: (JSON.parse(scenario) as { steps: Step[] }).steps };
    }
}
