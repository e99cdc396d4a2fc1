import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../src/package.ts';

const FACES = ['bin', 'cli', 'action', 'compat', 'demo', 'index.ts'];
const FEATURES = [
  'config',
  'targets',
  'traces',
  'sandbox',
  'detect',
  'mask',
  'assess',
  'render',
  'github',
  'judge',
];
const LAYERS = [FACES, ['scan'], FEATURES, ['protocols'], ['model', 'package.ts']];
const SIDEWAYS = ['mask -> detect', 'github -> render', 'render -> assess'];
const SAFE_SIDE = ['assess', 'render', 'github'];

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
const folderOf = (path) => path.split('/')[0];
const layerOf = (path) => LAYERS.findIndex((layer) => layer.includes(folderOf(path)));

test('every folder has a layer', () => {
  expect(imports.length).toBeGreaterThan(100);
  expect(files.map(({ path }) => path).filter((path) => layerOf(path) < 0)).toEqual([]);
});

test('imports run one way', () => {
  const isAllowed = ({ from, to }) =>
    layerOf(from) < layerOf(to) ||
    (layerOf(from) === layerOf(to) &&
      (!FEATURES.includes(folderOf(from)) ||
        folderOf(from) === folderOf(to) ||
        SIDEWAYS.includes(`${folderOf(from)} -> ${folderOf(to)}`)));
  expect(imports.filter((edge) => !isAllowed(edge))).toEqual([]);
});

test('the safe side cannot reach raw text, even through another file', () => {
  const reached = new Set(files.map(({ path }) => path).filter((path) => SAFE_SIDE.includes(folderOf(path))));
  for (const path of reached) for (const { from, to } of imports) if (from === path) reached.add(to);
  expect([...reached]).toContain('model/finding.ts');
  expect([...reached]).not.toContain('model/raw.ts');
});

test('only the faces print or exit', () => {
  const talks = ({ text }) => /\bconsole\.\w+\(|process\.(stdout|stderr|exit)|'@actions\/core'/.test(text);
  expect(files.filter((file) => talks(file) && layerOf(file.path) > 0).map(({ path }) => path)).toEqual([]);
});
