import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../src/package.ts';

const ENTRY_POINTS = ['bin', 'cli', 'action', 'compat', 'index.ts'];
/** Each may import those after it, and its own layer only where that is the entry points. */
const LAYERS = [
  ENTRY_POINTS,
  ['commands'],
  ['demo'],
  ['engine'],
  ['suites'],
  ['proxy', 'judge', 'logs', 'github'],
  ['transport', 'mask', 'output'],
  ['config', 'detect', 'report'],
  ['protocols'],
  ['core'],
  ['package.ts'],
];
const SAFE_SIDE = ['report', 'output', 'github'];

const source = join(packageRoot, 'src');
const files = readdirSync(source, { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => ({ path: path.replaceAll('\\', '/'), text: readFileSync(join(source, path), 'utf8') }));
const imports = files.flatMap(({ path, text }) =>
  [...text.matchAll(/(?:from |import\()'(\.[^']+\.ts)'/g)].map(([, to]) => ({
    from: path,
    to: posix.join(posix.dirname(path), to),
  })),
);
/** A suite's part of the report is masked data, and is written like any other section. */
const folderOf = (path) => (/^suites\/[^/]+\/report\//.test(path) ? 'output' : path.split('/')[0]);
const layerOf = (path) => LAYERS.findIndex((layer) => layer.includes(folderOf(path)));

test('every folder has a layer', () => {
  expect(imports.length).toBeGreaterThan(100);
  expect(files.map(({ path }) => path).filter((path) => layerOf(path) < 0)).toEqual([]);
});

test('imports run one way', () => {
  const isAllowed = ({ from, to }) =>
    layerOf(from) < layerOf(to) || folderOf(from) === folderOf(to) || layerOf(to) + layerOf(from) === 0;
  expect(imports.filter((edge) => !isAllowed(edge))).toEqual([]);
});

test('the safe side cannot reach raw text, even through another file', () => {
  const reached = new Set(files.map(({ path }) => path).filter((path) => SAFE_SIDE.includes(folderOf(path))));
  // The option table is imported for its type alone, and only it names the protocols.
  const followed = imports.filter(({ to }) => to !== 'config/options/table.ts');
  for (const path of reached) for (const { from, to } of followed) if (from === path) reached.add(to);
  expect([...reached]).toContain('core/finding.ts');
  expect([...reached]).not.toContain('core/raw.ts');
});

test('only the entry points print or exit', () => {
  const talks = ({ text }) => /\bconsole\.\w+\(|process\.(stdout|stderr|exit)|'@actions\/core'/.test(text);
  expect(files.filter((file) => talks(file) && layerOf(file.path) > 0).map(({ path }) => path)).toEqual([]);
});
