import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { files } from '../../scripts/generate/action.ts';
import { Inputs } from '../../src/action/inputs.ts';
import { INPUTS, OUTPUTS } from '../../src/action/manifest.ts';
import { OPTION_KEYS } from '../../src/config/options/table.ts';
import { packageRoot } from '../../src/package.ts';

const { inputs } = parse(files['action.yml']);

test('every option is an input, and none shares a name with an input of the Action', () => {
  expect(Object.keys(inputs)).toHaveLength(OPTION_KEYS.length + Object.keys(INPUTS).length);
});

test('no default overrides the config file', () => {
  const passed = Object.keys(inputs).map((name) => [
    `INPUT_${name.toUpperCase()}`,
    inputs[name].default ?? '',
  ]);
  const leftOut = new Inputs(Object.fromEntries(passed));
  expect(leftOut.options()).toEqual({});
  expect(leftOut.warnings()).toEqual([]);
});

test('no description holds an expression, which the runner would evaluate', () => {
  expect(files['action.yml'].match(/\$\{\{.*/g)).toEqual(['${{ github.token }}']);
});

test('the manual lists every input and output', () => {
  const rows = readFileSync(join(packageRoot, 'docs/reference/action.md'), 'utf8')
    .match(/^\| `.*?\|/gm)
    .join();
  expect(Object.keys({ ...INPUTS, ...OUTPUTS }).filter((name) => !rows.includes(`\`${name}\``))).toEqual([]);
});
