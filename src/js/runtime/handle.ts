/// <reference lib="esnext.disposable" preserve="true" />
import { Wc3locoError } from '../error.js';

/** Memory of the module's, which lasts until the last handle that needs it has gone. */
export class Resource {
    #users = 0;
    readonly #destroy: () => void;
    readonly #needs: Resource[];

    constructor(destroy: () => void, needs: Resource[] = []) {
        this.#destroy = destroy;
        this.#needs = needs;
        for (const need of needs) need.retain();
    }

    retain(): void {
        this.#users++;
    }

    release(): void {
        if (--this.#users > 0) return;
        this.#destroy();
        for (const need of this.#needs) need.release();
    }
}

const forgotten = new FinalizationRegistry<Resource>((resource) => {
    resource.release();
});

/** Something that holds memory. Handles can be disposed in any order: each keeps alive what it needs. */
export abstract class Handle {
    #pointer: number;
    readonly #parts: Handle[] = [];

    /** @internal */
    readonly resource: Resource;

    constructor(pointer: number, resource: Resource) {
        this.#pointer = pointer;
        this.resource = resource;
        resource.retain();
        forgotten.register(this, resource, this);
    }

    /** @internal */
    get pointer(): number {
        if (!this.#pointer) throw new Wc3locoError('disposed', `this ${this.constructor.name} has been disposed`);
        return this.#pointer;
    }

    /** Gives its memory back now, and not when the garbage collector gets to it. A second call does nothing. */
    dispose(): void {
        if (!this.#pointer) return;
        this.#pointer = 0;
        for (const part of this.#parts) part.dispose();
        forgotten.unregister(this);
        this.resource.release();
    }

    [Symbol.dispose](): void {
        this.dispose();
    }

    /** @internal */
    protected own<Part extends Handle>(part: Part): Part {
        this.#parts.push(part);
        return part;
    }
}
