/** Writes each public call as a function, or as a method of its handle's class. */
import { commenter } from './comments.js';
import { ANSWERS, BY_HAND, LEFT_OUT, OPTIONAL } from './exceptions.js';
import type { Call, CType, Variable } from './headers.js';
import { camelCase, isCount, typeName, type Binding, type Model } from './model.js';

interface Result {
    name: string;
    type: string;
    expression: string;
}

/** The pieces of one call, gathered from its parameters. */
class CallWriter {
    private readonly signature: string[] = [];
    private readonly setUp: string[] = [];
    private readonly passed: string[] = [];
    private results: Result[] = [];
    private readonly buffers: (Binding & { name: string })[] = [];
    private readonly rest: Variable[];
    private count: string | undefined;
    private counted: Result | undefined;
    private error = '';

    /** A result that follows an array has an item for each of that one's. */
    private arrayIn: string | undefined;

    constructor(
        private readonly model: Model,
        private readonly call: Call,
    ) {
        this.rest = [...call.parameters];
        for (let next = this.rest.shift(); next; next = this.rest.shift()) this.take(next);
    }

    private take(parameter: Variable): void {
        const { base, pointers, constant } = parameter.type;
        const name = camelCase(parameter.name);
        if (this.model.headers.handles.has(base)) {
            if (parameter !== this.call.parameters[0]) this.refuse('it has a second handle');
            this.passed.push('this.pointer');
        } else if (base === 'error') {
            this.setUp.push('const error_ = rt.room(c.error);');
            this.passed.push('error_');
            this.error = ', error_';
        } else if (pointers === 0 || constant) {
            this.takeArgument(name, parameter);
        } else {
            this.takeResult(name, parameter);
        }
    }

    private takeArgument(name: string, { type, name: cName }: Variable): void {
        const { model } = this;
        if (type.base === 'char' && type.pointers) {
            this.signature.push(`${name}: string`);
            this.passed.push(`rt.putText(${name}, '${name}')`);
        } else if (type.pointers && isCount(this.rest[0])) {
            this.rest.shift();
            this.arrayIn = name;
            this.signature.push(`${name}: ArrayLike<${model.givenType(type.base, model.bindValue(type.base))}>`);
            this.passed.push(`${model.bindArray(type).codec}.put(${name}, '${name}')`, `${name}.length`);
        } else {
            const binding = model.bindValue(type.base, cName);
            const usual = OPTIONAL[`${this.call.name}.${cName}`];
            const inMemory = type.pointers > 0 || model.headers.structs.has(type.base);
            this.signature.push(`${name}: ${model.givenType(type.base, binding)}${usual ? ` = ${usual}` : ''}`);
            this.passed.push(
                inMemory ? `rt.put(${binding.codec}, ${name}, '${name}')` : `${binding.codec}.pass(${name}, '${name}')`,
            );
        }
    }

    private takeResult(name: string, { type, name: cName }: Variable): void {
        const { model } = this;
        const like = this.arrayIn;
        if (like && !this.rest[0]?.name.endsWith('capacity')) {
            if (!name.endsWith('s')) this.refuse(`${name} may or may not be as long as ${like}`);
            const array = model.bindArray(type);
            this.setUp.push(`const ${name}_ = ${array.codec}.room(${like}.length);`);
            this.results.push({ name, type: array.type, expression: `${array.codec}.read(${name}_, ${like}.length)` });
            this.passed.push(`${name}_`);
        } else if (this.rest[0]?.name.endsWith('capacity')) {
            this.rest.shift();
            const plural = name === 'ids' ? `${camelCase(type.base.replace(/_id$/, ''))}s` : name;
            this.buffers.push({ name: plural, ...model.bindArray(type) });
            this.passed.push(`${plural}_`, 'capacity_');
        } else {
            const { type: resultType, codec } = model.bindValue(type.base, cName);
            const result = { name, type: resultType, expression: `${codec}.read(${name}_)` };
            this.setUp.push(`const ${name}_ = rt.room(${codec});`);
            this.passed.push(`${name}_`);
            if (this.buffers.length === 0 || this.count || !this.takeCount(type, result)) this.results.push(result);
        }
    }

    /** The length of a buffer is a result of its own, or the `count` of a struct. */
    private takeCount(type: CType, result: Result): boolean {
        const struct = this.model.headers.structs.get(type.base);
        const offset = struct ? this.model.layout(struct).fields.find(isCount)?.offset : 0;
        if (offset === undefined || (!struct && type.base !== 'size_t')) return false;
        this.count = `rt.uint32.read(${result.name}_ + ${offset})`;
        this.counted = struct && result;
        return true;
    }

    private refuse(reason: string): never {
        throw new Error(`wc3loco_${this.call.name} needs a line in tools/exceptions.ts: ${reason}.`);
    }

    /** A call that fills a buffer is made again if that was too small. */
    private invokeWithBuffers(invocation: string): string {
        const count = this.count ?? this.refuse('nothing gives the length of its buffer');
        const rooms = this.buffers.map(({ name, codec }) => `${name}_ = ${codec}.room(capacity_);`);
        this.setUp.push(...this.buffers.map(({ name }) => `let ${name}_ = 0;`));
        const arrays = this.buffers.map(({ name, type, codec }) => ({
            name,
            type,
            expression: `${codec}.read(${name}_, ${count})`,
        }));
        this.results = [...arrays, ...this.results];
        return `withRoom(() => ${count}, (capacity_) => { ${rooms.join(' ')} return ${invocation}; })`;
    }

    private combineResults(): Omit<Result, 'name'> | undefined {
        const { results, counted } = this;
        if (results.length < 2 && !counted) return results[0];
        const types = results.map(({ name, type }) => `${name}: ${type}`).join('; ');
        const values = results.map(({ name, expression }) => `${name}: ${expression}`).join(', ');
        return counted
            ? { type: `${counted.type} & { ${types} }`, expression: `{ ...${counted.expression}, ${values} }` }
            : { type: `{ ${types} }`, expression: `{ ${values} }` };
    }

    private invoke(): string {
        const { name, result } = this.call;
        const invocation = (...first: string[]): string =>
            `wasm.wc3loco_${name}(${[...first, ...this.passed].join(', ')})`;
        if (result.base === 'void') return `${invocation()};`;
        if (result.base === 'status') {
            const status = this.buffers.length ? this.invokeWithBuffers(invocation()) : invocation();
            const answer = ANSWERS[name];
            return `check('${camelCase(name)}', ${answer ? `allow('${answer}', ${status})` : status}${this.error});`;
        }
        if (result.base === 'char' && result.pointers) {
            this.results.push({ name: 'value', type: 'string', expression: 'rt.readText(value_)' });
            return `const value_ = ${invocation()};`;
        }
        if (result.pointers) this.refuse('it returns a pointer');
        const { type, codec } = this.model.bindValue(result.base);
        const inMemory = this.model.headers.structs.has(result.base);
        this.results.push({ name: 'value', type, expression: `${codec}.${inMemory ? 'read' : 'take'}(value_)` });
        return inMemory
            ? `const value_ = rt.room(${codec});\n${invocation('value_')};`
            : `const value_ = ${invocation()};`;
    }

    write(): string {
        const invocation = this.invoke();
        const result = this.combineResults();
        return `${camelCase(this.call.name)}(${this.signature.join(', ')}): ${result?.type ?? 'void'} {
const mark_ = scratch.mark();
try {
${[...this.setUp, invocation, result ? `return ${result.expression};` : ''].join('\n')}
} finally {
scratch.release(mark_);
}
}`;
    }
}

/** wc3loco_next_unit() becomes listUnits(). */
function writeList(call: Call): string {
    const thing = call.name.replace('next_', '');
    const id = `${thing}_id`;
    return `/** The id of every ${thing} in the world. */
list${typeName(thing)}s(): t.${typeName(id)}[] {
return listIds(c.${camelCase(id)}, (at) => wasm.wc3loco_${call.name}(this.pointer, at));
}`;
}

export function writeCalls(model: Model): string {
    const { calls, handles } = model.headers;
    const document = commenter(model);
    const generated = [...calls.values()].filter(({ name }) => !BY_HAND.has(name) && !LEFT_OUT.test(name));
    const handleOf = ({ parameters }: Call): string | undefined =>
        [...handles].find((handle) => handle === parameters[0]?.type.base);
    const write = (call: Call, prefix = ''): string =>
        call.name.startsWith('next_')
            ? writeList(call)
            : document(call.comment) + prefix + new CallWriter(model, call).write();
    const writeClass = (handle: string): string => {
        const methods = generated.filter((call) => handleOf(call) === handle).map((call) => write(call));
        return `export abstract class ${typeName(handle)}Calls extends Handle {\n${methods.join('\n\n')}\n}`;
    };
    return [
        "import { allow, check, listIds, withRoom } from '../runtime/calls.js';",
        "import * as rt from '../runtime/codecs.js';",
        "import { Handle } from '../runtime/handle.js';",
        "import { wasm } from '../runtime/instance.js';",
        "import * as scratch from '../runtime/scratch.js';",
        "import * as c from './codecs.js';",
        "import type * as t from './types.js';",
        ...generated.filter((call) => !handleOf(call)).map((call) => write(call, 'export function ')),
        ...[...handles].map(writeClass),
    ].join('\n\n');
}

/** The calls as WebAssembly has them: a struct goes in by its address, and comes out through a first argument. */
export function writeExports(model: Model): string {
    const { structs, calls } = model.headers;
    const plain = ({ base, pointers }: CType): string => (!pointers && base.endsWith('64_t') ? 'bigint' : 'number');
    const lines = Array.from(calls.values(), ({ name, result, parameters }) => {
        const types = [result, ...parameters.map(({ type }) => type)];
        if (types.some(({ base, pointers }) => !pointers && structs.get(base)?.fields.length === 1)) {
            throw new Error(`wc3loco_${name} has a struct of one field, which WebAssembly passes in another way.`);
        }
        const inMemory = structs.has(result.base) && !result.pointers;
        const list = parameters.map((parameter) => `${camelCase(parameter.name)}: ${plain(parameter.type)}`);
        const returned = inMemory || result.base === 'void' ? 'void' : plain(result);
        return `wc3loco_${name}(${[...(inMemory ? ['returned: number'] : []), ...list].join(', ')}): ${returned};`;
    });
    return `export interface PublicCalls {\n${lines.join('\n')}\n}`;
}

/** The functions that need no handle, for the package to export. */
export function writeFunctionList(model: Model): string {
    const names = Array.from(writeCalls(model).matchAll(/^export function (\w+)/gm), ([, name]) => name);
    return `export { ${names.join(', ')} } from './calls.js';`;
}
