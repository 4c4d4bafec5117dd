/** Reads the public headers through the compiler, so that the bindings see just what the library sees. */
import { execFileSync } from 'node:child_process';

export const INCLUDES = '#include "wc3loco/map.h"\n#include "wc3loco/wc3loco.h"\n';

/** Names here have lost their `wc3loco_` prefix. */
export interface Named {
    name: string;
    comment: string;
}

export interface CType {
    base: string;
    constant: boolean;
    pointers: number;
    /** Of a fixed array. */
    length: number | undefined;
}

export interface Variable extends Named {
    type: CType;
}

export interface Constant extends Named {
    value: number;
}

export interface Enum extends Named {
    values: Constant[];
}

export interface Struct extends Named {
    fields: Variable[];
}

export interface Call extends Named {
    result: CType;
    parameters: Variable[];
}

export interface Headers {
    version: string;
    macros: Constant[];
    enums: Map<string, Enum>;
    structs: Map<string, Struct>;
    calls: Map<string, Call>;
    /** Structs with no public fields. */
    handles: Set<string>;
    /** Other names for scalars, and for functions. */
    aliases: Map<string, string>;
}

interface SyntaxNode {
    kind: string;
    name?: string;
    text?: string;
    value?: string;
    type?: { qualType: string };
    completeDefinition?: boolean;
    inner?: SyntaxNode[];
}

function compile(includeFolder: string, ...options: string[]): string {
    return execFileSync('emcc', ['-I', includeFolder, '-xc', ...options, '-'], {
        input: INCLUDES,
        encoding: 'utf8',
        maxBuffer: Infinity,
    });
}

function children(node: SyntaxNode, kind: string): SyntaxNode[] {
    return (node.inner ?? []).filter((child) => child.kind === kind);
}

function textOf(node: SyntaxNode): string {
    return node.text ?? (node.inner ?? []).map(textOf).join(' ');
}

function named(node: SyntaxNode): Named {
    const comment = children(node, 'FullComment').map(textOf).join(' ');
    return { name: (node.name ?? '').replace(/^wc3loco_/i, ''), comment: comment.replace(/\s+/g, ' ').trim() };
}

function parseType(text: string): CType {
    const length = /\[(\d+)\]$/.exec(text)?.[1];
    const base = text.includes('(') ? 'function' : (/\w+/.exec(text.replace(/^const /, ''))?.[0] ?? '');
    return {
        base: base.replace(/^wc3loco_/, '').replace('_Bool', 'bool'),
        constant: text.startsWith('const '),
        pointers: base === 'function' ? 0 : text.split('*').length - 1,
        length: length === undefined ? undefined : Number(length),
    };
}

function variable(node: SyntaxNode): Variable {
    return { ...named(node), type: parseType(node.type?.qualType ?? '') };
}

function enumValues(node: SyntaxNode): Constant[] {
    let next = 0;
    return children(node, 'EnumConstantDecl').map((constant) => {
        const value = Number(children(constant, 'ConstantExpr')[0]?.value ?? next);
        next = value + 1;
        return { ...named(constant), value };
    });
}

function readMacros(includeFolder: string): Constant[] {
    const definitions = compile(includeFolder, '-E', '-dM').matchAll(
        /^#define WC3LOCO_(\w+) (0x[\dA-F]+|[\d.]+)[fu]?$/gm,
    );
    return Array.from(definitions, ([, name = '', value]) => ({ name, comment: '', value: Number(value) }));
}

export function readHeaders(includeFolder: string): Headers {
    const macros = readMacros(includeFolder);
    const version = ['MAJOR', 'MINOR', 'PATCH'].map((part) => macros.find(({ name }) => name === `VERSION_${part}`));
    const headers: Headers = {
        version: version.map((part) => part?.value).join('.'),
        macros: macros.filter((macro) => !version.includes(macro)),
        enums: new Map(),
        structs: new Map(),
        calls: new Map(),
        handles: new Set(),
        aliases: new Map(),
    };
    const unit = JSON.parse(compile(includeFolder, '-fsyntax-only', '-Xclang', '-ast-dump=json')) as SyntaxNode;
    for (const node of (unit.inner ?? []).filter(({ name }) => name?.startsWith('wc3loco_'))) {
        const { name, comment } = named(node);
        const type = node.type?.qualType ?? '';
        if (node.kind === 'EnumDecl') {
            headers.enums.set(name, { name, comment, values: enumValues(node) });
        } else if (node.kind === 'RecordDecl' && node.completeDefinition) {
            headers.structs.set(name, { name, comment, fields: children(node, 'FieldDecl').map(variable) });
        } else if (node.kind === 'RecordDecl') {
            headers.handles.add(name);
        } else if (node.kind === 'FunctionDecl') {
            const result = parseType(type.slice(0, type.indexOf('(')));
            headers.calls.set(name, { name, comment, result, parameters: children(node, 'ParmVarDecl').map(variable) });
        } else if (node.kind === 'TypedefDecl' && !/^(struct|enum) /.test(type)) {
            headers.aliases.set(name, parseType(type).base);
        }
    }
    return headers;
}
