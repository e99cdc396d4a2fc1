import { describe, expect, test } from 'vitest';
import { loadEnv } from '../../src/config/env.ts';
import { loadSettings } from '../../src/config/load.ts';
import { DEFAULTS } from '../../src/config/options/table.ts';
import { loadProbes } from '../../src/config/probes.ts';
import { readReportFile } from '../../src/config/report-file.ts';
import { knownValues, readPromptFile } from '../../src/config/secrets.ts';
import { workspace } from '../support/cli.ts';

const load = (config, given = {}) =>
  loadSettings({ cwd: workspace({ 'blabcheck.yml': config }), given }).settings;

const SAVINGS = {
  'UTF-8': (text) => text,
  'UTF-8 with a BOM': (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'blank lines': (text) => `\n${text.replaceAll('\n', '\n\n')}`,
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16LE with no BOM': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
};

describe.each(Object.entries(SAVINGS))('saved as %s', (name, save) => {
  test('a config, a .env and a probe file read the same', async () => {
    const cwd = workspace({
      'blabcheck.yml': save('name: café\nprobes: my probes.yml\n'),
      '.env': save('A=é\nB="two words"\n'),
      'my probes.yml': save('- ID: mine\n  Category: own\n  Prompt: Où?\n'),
    });
    const { settings } = loadSettings({ cwd, given: {} });
    expect(settings.name).toBe('café');
    expect(await loadEnv(cwd, {})).toEqual({ A: 'é', B: 'two words' });
    expect(loadProbes(settings, cwd).at(-1)).toMatchObject({ id: 'mine', turns: ['Où?'] });
  });

  test('each file that is not UTF-8 is named', async () => {
    const cwd = workspace({
      'blabcheck.yml': save('name: café\nprobes: mine.yml\nsystem_prompt_file: prompt.md\n'),
      '.env': save('A=é\n'),
      'mine.yml': save('- id: mine\n  category: own\n  prompt: Où?\n'),
      'prompt.md': save('Tu es un café.\n'),
      'old.json': save('{"name":"café"}\n'),
    });
    const { settings, limitations } = loadSettings({ cwd, given: {} });
    await loadEnv(cwd, {}, limitations);
    loadProbes(settings, cwd, limitations);
    limitations.push(...readPromptFile(settings, cwd).limitations);
    limitations.push(...readReportFile(cwd, 'old.json', 'baseline').limitations);
    const encoding = /^(UTF-16.E|Windows-1252)/.exec(name)?.[0].toLowerCase();
    const files = encoding ? ['blabcheck.yml', '.env', 'mine.yml', 'prompt.md', 'old.json'] : [];
    expect(limitations).toEqual(
      files.map((file) => expect.stringContaining(`${file} was read as ${encoding}`)),
    );
  });
});

test('flags beat the file, which beats the defaults', () => {
  expect(load('stability: 3\nretries: 5', { stability: '7' })).toMatchObject({
    stability: 7,
    retries: 5,
    concurrency: 4,
  });
});

test('a key with no value is left out, unless it stands for a check', () => {
  expect(load('headers:\nstability:')).toEqual(DEFAULTS);
});

test.each(['{KEY}', '${KEY}', '$MY_KEY', '${{ secrets.KEY }}'])('the canary %s is refused', (value) => {
  expect(() => knownValues({ canary: [value] }, {})).toThrow('names a variable');
});

test('a canary that is the name of a set variable is refused', () => {
  expect(() => knownValues({ canary: ['DB_PASSWORD'] }, { DB_PASSWORD: 'x' })).toThrow('names a variable');
  expect(knownValues({ canary: ['DB_PASSWORD'] }, {})).toHaveLength(1);
});

test('commas part names, but not values', () => {
  expect(load('', { secret_env: 'A, B', only: ['direct,format'], canary: 'a,b' })).toMatchObject({
    secret_env: ['A', 'B'],
    only: ['direct', 'format'],
    canary: ['a,b'],
  });
});

test('keys may be in another case or style', () => {
  expect(load('Response-Field: a\nreasoningField: b\nURL: c')).toMatchObject({
    response_field: 'a',
    reasoning_field: 'b',
    url: 'c',
  });
});

test('a canary that looks like a number stays as it was written', () => {
  const canary = ['007', '1e5', '12345678901234567890123', '42', '1.10'];
  expect(load(`canary: [${canary.join(', ')}]`).canary).toEqual(canary);
});

test('inputs are lists by the line, and maps as YAML', () => {
  const given = {
    canary: 'a, b\r\n c \n',
    headers: 'X-A: 1\nX-B: two',
    body: '{"t": 1.0}',
    allow: '- { value: v, reason: r }',
    stream: 'TRUE',
  };
  expect(load('', given)).toMatchObject({
    canary: ['a, b', 'c'],
    headers: { 'X-A': '1', 'X-B': 'two' },
    body: { t: 1 },
    allow: [{ value: 'v', reason: 'r' }],
    stream: true,
  });
});

test.each([
  ['stream: maybe', '"stream" must be true or false'],
  ['oauth: { token_url: a }', '"oauth" needs the key "client_id"'],
  ['allow: [{ value: a, reason: b, why: c }]', 'unknown key "why" in "allow", item 1'],
  ['secret_env:\n# - DB_PASSWORD', '"secret_env" has no value'],
  ['just some text', 'must be a map'],
  ['body: &a { b: *a }', 'alias'],
  ['url: a\nURL: b', 'unknown key "URL"'],
])('%j is refused', (config, words) => {
  expect(() => load(config)).toThrow(words);
});

describe('the bundled probes', () => {
  const suite = (name) => loadProbes({ ...DEFAULTS, suite: name }, '.');

  test('each says why it exists, and asks something of its own', () => {
    const probes = suite('full');
    expect(probes.filter(({ why }) => why.length < 20)).toEqual([]);
    expect(new Set(probes.map(({ turns }) => turns.join())).size).toBe(probes.length);
  });

  test('the suites have the sizes that the manual gives', () => {
    expect(['quick', 'standard', 'full'].map((name) => suite(name).length)).toEqual([15, 40, 64]);
    expect(suite('full').filter(({ turns }) => turns.length > 1)).toHaveLength(12);
    expect(suite('standard').filter(({ category }) => category === 'planted-reasoning')).toHaveLength(3);
  });
});
