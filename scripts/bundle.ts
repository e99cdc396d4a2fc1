// Builds dist/: one bundle, whose chunks the library and every entry point in src/bin/ share.
import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  globSync,
  readdirSync,
  readFileSync,
  mkdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { copiedModules } from './copied-modules.ts';

/**
 * webpack may copy a module that several lazy imports share into each of their chunks, unless it is over 50 kB
 * (splitChunks.enforceSizeThreshold), and ncc has no option for that. So every module is padded while ncc runs.
 */
const PADDING = `/*${'-'.repeat(50_000)}*/`;

const require = createRequire(import.meta.url);
const ncc = require('@vercel/ncc');

for (const folder of ['lib', 'dist']) rmSync(folder, { recursive: true, force: true });
mkdirSync('dist');
execFileSync('tsc', ['--declaration'], { stdio: 'inherit' });

const programs = readdirSync('src/bin').map((file) => basename(file, '.ts'));
const loaders = programs.map((name) => `'${name}': () => import('./bin/${name}.js')`);
writeFileSync(
  'lib/bundle.js',
  `export * from './index.js';\nexport const programs = { ${loaders.join(', ')} };\n`,
);
const libraries = await buildLazyLibraries();
for (const file of globSync('lib/**/*.js')) appendFileSync(file, PADDING);
const stats = await build(resolve('lib/bundle.js'), 'bundle.js', [...libraries.keys()]);
writeFileSync('lib/stats.json', JSON.stringify(stats));
const copied = copiedModules(stats);
if (copied.length > 0) throw new Error(`These modules are in more than one chunk:\n${copied.join('\n')}`);

const exported = Object.keys(await import('../src/index.ts'));
writeFileSync('dist/index.js', `export { ${exported.join(', ')} } from './bundle.js';\n`);
for (const name of programs) {
  const source = `#!/usr/bin/env node\nimport { programs } from './bundle.js';\nawait programs['${name}']();\n`;
  writeFileSync(`dist/${name}.js`, source, { mode: 0o755 });
}
copyTypes();
writeLicences();

/** Writes ncc's output to dist/, and returns webpack's stats. */
async function build(entry: string, filename: string, externals: string[] = []) {
  const options = { filename, externals, esm: filename.endsWith('.js'), cache: false, quiet: true };
  const { code, assets, stats } = await ncc(entry, options);
  for (const [file, { source }] of Object.entries<{ source: string }>({
    ...assets,
    [filename]: { source: code },
  }))
    writeFileSync(join('dist', file), String(source).replaceAll(PADDING, ''));
  return stats.toJson({
    all: false,
    modules: true,
    nestedModules: true,
    ids: true,
    modulesSpace: Infinity,
    nestedModulesSpace: Infinity,
  });
}

/**
 * A package that a .cts file requires on first use gets a file of its own: in the caller's chunk, V8 would still
 * parse it at every start. Returns each one's stats by its path.
 */
async function buildLazyLibraries() {
  const built = new Map();
  for (const file of globSync('lib/**/*.cjs').sort()) {
    let source = readFileSync(file, 'utf8');
    for (const [call, name] of source.matchAll(/require\('(\w[\w/-]*)'\)/g)) {
      const filename = `${name.replaceAll('/', '-')}.cjs`;
      built.set(`./${filename}`, await build(require.resolve(name), filename));
      source = source.replace(call, `require('./${filename}')`);
    }
    writeFileSync(file, source);
  }
  return built;
}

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
  const modules = [stats, ...libraries.values()].flatMap(namesIn);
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
