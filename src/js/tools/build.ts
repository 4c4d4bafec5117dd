/** Builds the package in build/js/package/, and packs it beside that. Run it from the project's folder. */
import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { build, type Metafile } from 'esbuild';

import { generate } from './generate.js';
import { readHeaders } from './headers.js';

const WASM = 'build/js/wasm';
const PACKAGE = 'build/js/package';

function run(command: string, ...parameters: string[]): void {
    execFileSync(command, parameters, { stdio: 'inherit' });
}

/** The package has no dependencies, so it carries the licences of what is bundled into it. */
function collectLicences({ inputs }: Metafile): string {
    const packages = new Set(Object.keys(inputs).flatMap((path) => /^node_modules\/[^/]+/.exec(path) ?? []));
    const bundled = Array.from(packages, (folder) => {
        const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name)) ?? 'LICENSE';
        return `${folder.replace('node_modules/', '')}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
    });
    return [readFileSync('LICENSE', 'utf8'), readFileSync('src/js/wasm/NOTICE', 'utf8'), ...bundled].join('\n---\n\n');
}

const headers = readHeaders('include');
await generate(headers, 'src/js/generated');
run(
    'emcmake',
    'cmake',
    '-S',
    'src/js/wasm',
    '-B',
    WASM,
    '-GNinja',
    '-DCMAKE_BUILD_TYPE=Release',
    '-DCMAKE_C_FLAGS_RELEASE=-O3 -DNDEBUG',
    '-DCMAKE_EXE_LINKER_FLAGS_RELEASE=',
    '--log-level=WARNING',
);
run('cmake', '--build', WASM, '--', '--quiet');

rmSync(PACKAGE, { recursive: true, force: true });
run('node_modules/.bin/tsc', '--project', 'src/js', '--outDir', PACKAGE);
const { metafile } = await build({
    entryPoints: ['src/js/index.ts'],
    outdir: PACKAGE,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    loader: { '.wasm': 'binary' },
    keepNames: true,
    metafile: true,
});

const manifest = JSON.parse(readFileSync('src/js/package.json', 'utf8')) as object;
writeFileSync(`${PACKAGE}/package.json`, JSON.stringify({ ...manifest, version: headers.version }, null, 2));
writeFileSync(`${PACKAGE}/LICENSE`, collectLicences(metafile));
copyFileSync('docs/javascript.md', `${PACKAGE}/README.md`);
run('npm', 'pack', `./${PACKAGE}`, '--pack-destination', 'build/js', '--loglevel', 'warn');

// The page and the tests import it by name, as any user does.
rmSync('node_modules/wc3loco', { force: true });
symlinkSync(`../${PACKAGE}`, 'node_modules/wc3loco');
