/** The tarball, as a user installs it, and the manual's examples on it. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { version } from 'wc3loco';

import { COMMAND, packArchive, readFolder } from './support/project.js';

const folder = mkdtempSync(join(tmpdir(), 'wc3loco-'));
after(() => {
    rmSync(folder, { recursive: true });
});

function run(command: string, ...parameters: string[]): string {
    return execFileSync(command, parameters, { cwd: folder, encoding: 'utf8', env: { PATH: process.env.PATH } });
}

run('npm', 'install', '--offline', '--prefix', '.', '--cache', 'cache', resolve(`build/js/wc3loco-${version()}.tgz`));

const manual = readFileSync('docs/javascript.md', 'utf8');
const [first = '', ...others] = Array.from(manual.matchAll(/^```js\n(.*?)^```/gms), ([, code]) => code);

function typeCheck(...parameters: string[]): void {
    run(
        resolve('node_modules/.bin/tsc'),
        '--strict',
        '--noEmit',
        '--target',
        'es2022',
        '--module',
        'nodenext',
        ...parameters,
    );
}

test('it brings no other package, and has the version of the command', () => {
    assert.deepEqual(
        readdirSync(`${folder}/node_modules`).filter((name) => !name.startsWith('.')),
        ['wc3loco'],
    );
    assert.equal(run(COMMAND, '--version').trim(), `wc3loco ${version()}`);
});

test('the first example runs as it stands, with no other file, and type-checks', () => {
    writeFileSync(`${folder}/first.mjs`, first);
    writeFileSync(`${folder}/first.mts`, first);
    assert.match(run('node', 'first.mjs'), /^arrived at 1100, 200 after \d+ ticks\n$/);
    typeCheck('first.mts');
});

test('the other examples run, and type-check', () => {
    writeFileSync(`${folder}/MyMap.w3x`, packArchive(readFolder('data/demo')));
    cpSync('data/demo', `${folder}/tables`, { recursive: true });
    const names = others.map((code = '', index) => {
        writeFileSync(`${folder}/example${index}.mjs`, code);
        assert.notEqual(run('node', `example${index}.mjs`), '');
        return `example${index}.mjs`;
    });
    assert.notEqual(names.length, 0);
    typeCheck(
        '--allowJs',
        '--checkJs',
        '--skipLibCheck',
        '--typeRoots',
        resolve('node_modules/@types'),
        '--types',
        'node',
        ...names,
    );
});
