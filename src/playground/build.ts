/** Builds the page as one file, build/playground/index.html. With --serve, it also serves that on localhost. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { build, context } from 'esbuild';

const SOURCE = 'src/playground';
const FOLDER = 'build/playground';
const DEMO = 'data/demo';

const demoFiles = readdirSync(DEMO).map((name) => [name, readFileSync(`${DEMO}/${name}`, 'base64')]);
const { outputFiles } = await build({
    entryPoints: [`${SOURCE}/main.ts`],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    define: { DEMO_BASE64: JSON.stringify(Object.fromEntries(demoFiles)) },
    write: false,
});

const style = `<style>\n${readFileSync(`${SOURCE}/style.css`, 'utf8')}</style>`;
const script = `<script type="module">\n${outputFiles[0]?.text ?? ''}</script>`;
const licences = `<!--\n${readFileSync('build/js/package/LICENSE', 'utf8').replaceAll('--', '==')}-->\n`;
const page = readFileSync(`${SOURCE}/index.html`, 'utf8')
    .replace('<link rel="stylesheet" href="style.css" />', () => style)
    .replace('<script type="module" src="main.js"></script>', () => script);
mkdirSync(FOLDER, { recursive: true });
writeFileSync(`${FOLDER}/index.html`, page + licences);

if (process.argv.includes('--serve')) {
    const { port } = await (await context({})).serve({ servedir: FOLDER, host: '127.0.0.1' });
    console.log(`The playground is at http://localhost:${port}/ until you press Ctrl+C.`);
}
