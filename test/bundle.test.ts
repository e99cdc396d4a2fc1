import { expect, test } from 'vitest';
import { copiedModules } from '../scripts/copied-modules.ts';

const joined = (chunks, ...names) => ({
  name: `${names[0]} + 1 modules`,
  chunks,
  modules: names.map((name) => ({ name })),
});

test.each([
  ['one chunk each', [{ name: './lib/a.js', chunks: [1] }, joined([2], './lib/b.js', './lib/c.js')], []],
  ['a module in two chunks', [{ name: './lib/a.js', chunks: [1, 2] }], ['./lib/a.js']],
  [
    'a concatenation in two chunks',
    [joined([1, 2], './lib/a.js', './gen/b.cjs')],
    ['./lib/a.js', './gen/b.cjs'],
  ],
  [
    'a module in two concatenations',
    [joined([1], './lib/a.js', './lib/c.js'), joined([2], './lib/b.js', './lib/c.js')],
    ['./lib/c.js'],
  ],
])('the bundle check, given %s', (_, modules, copied) => {
  expect(copiedModules({ modules })).toEqual(copied);
});
