// Builds dist/: one bundle, whose chunks the library and every entry point in src/bin/ share.
import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  globSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { copiedModules } from './copied-modules.ts';

/**
 * webpack may copy a module that several lazy imports share into each of their chunks, unless it is over 50 kB
 * (splitChunks.enforceSizeThreshold), and ncc has no option for that. So every module is padded while ncc runs.
 */
const PADDING = `/*${'-'.repeat(50_000)}*/`;
const scriptsIn = (folder: string) => globSync(`${folder}/**/*.js`);

const run = (program: string, args: string) => execFileSync(program, args.split(' '), { stdio: 'inherit' });

for (const folder of ['lib', 'dist']) rmSync(folder, { recursive: true, force: true });
run('tsc', '--declaration');

const programs = readdirSync('src/bin').map((file) => basename(file, '.ts'));
const loaders = programs.map((name) => `'${name}': () => import('./bin/${name}.js')`);
writeFileSync(
  'lib/bundle.js',
  `export * from './index.js';\nexport const programs = { ${loaders.join(', ')} };\n`,
);
for (const file of scriptsIn('lib')) appendFileSync(file, PADDING);
run('ncc', 'build lib/bundle.js --out dist --no-cache --quiet --stats-out lib/stats.json');
for (const file of scriptsIn('dist')) writeFileSync(file, readFileSync(file, 'utf8').replaceAll(PADDING, ''));
const stats = JSON.parse(readFileSync('lib/stats.json', 'utf8'));
const copied = copiedModules(stats);
if (copied.length > 0) throw new Error(`These modules are in more than one chunk:\n${copied.join('\n')}`);
renameSync('dist/index.js', 'dist/bundle.js');

const exported = Object.keys(await import('../src/index.ts'));
writeFileSync('dist/index.js', `export { ${exported.join(', ')} } from './bundle.js';\n`);
for (const name of programs) {
  const source = `#!/usr/bin/env node\nimport { programs } from './bundle.js';\nawait programs['${name}']();\n`;
  writeFileSync(`dist/${name}.js`, source, { mode: 0o755 });
}
copyTypes();
writeLicences();

/** Only the declarations that the library's exports need. */
function copyTypes() {
  const needed = new Set(['index.d.ts']);
  for (const file of needed) {
    cpSync(join('lib', file), join('dist/types', file));
    const imports = readFileSync(join('lib', file), 'utf8').matchAll(
      /(?:from |import\()['"](\.[^'"]+)\.[jt]s['"]/g,
    );
    for (const [, path] of imports) needed.add(join(dirname(file), `${path}.d.ts`));
  }
}

/** ncc's own list leaves out the packages of the entry chunk. */
function writeLicences() {
  const namesIn = ({ name = '', modules = [] }) => [name, ...modules.flatMap(namesIn)];
  const modules = namesIn(stats);
  const folders = modules.flatMap(
    (name) => /node_modules\/(.*node_modules\/)?(@[^/]+\/)?[^/]+/.exec(name)?.[0] ?? [],
  );
  const notices = [...new Set<string>(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim());
    return [`${name} ${version} (${license})`, ...texts].join('\n\n');
  });
  writeFileSync('dist/licenses.txt', `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
}
