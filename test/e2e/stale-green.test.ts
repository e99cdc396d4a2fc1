import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scan } from '../../dist/index.js';
import { loadSettings } from '../../src/config/load.ts';
import { packageRoot } from '../../src/package.ts';
import { runAction } from '../support/action.ts';
import { refusal, scanOf } from '../support/agent.ts';
import { runCli, textUnder, workspace } from '../support/cli.ts';

const EARLIER = Object.fromEntries(
  ['report.json', 'report.sarif', 'summary.md', 'report.html'].map((name) => [`out/${name}`, 'EARLIER']),
);
const earlierRun = (files) => workspace({ ...EARLIER, 'out/notes.md': 'mine', ...files });

function expectCleared(cwd) {
  expect(textUnder(join(cwd, 'out'))).not.toContain('EARLIER');
  expect(readdirSync(join(cwd, 'out'))).toContain('notes.md');
}

const BAD_CONFIGS = [
  'stabilty: 2\noutput_dir: out',
  'canary: "open\nOutput-Dir: out',
  'a: *b\noutput_dir: out',
];

test.each([
  [['scan', '--stabilty', '2', '--output-dir', 'out'], ''],
  [['scan', '--canary', '--output-dir=out'], ''],
  [['scan', '--output_dir', 'out'], ''],
  [['scna', '--output-dir', 'out'], ''],
  [['demo', '--model', 'm', '--output-dir', 'out'], ''],
  [['trace', '--nope'], 'output_dir: out'],
  ...BAD_CONFIGS.map((config) => [['scan'], config]),
])('%j with the config %j leaves no earlier result', async (args, config) => {
  const cwd = earlierRun({ 'blabcheck.yml': config });
  expect((await runCli(args, { cwd })).code).toBe(1);
  expectCleared(cwd);
});

test.each([
  [{ stabilty: 2 }, 'output_dir: out'],
  [{}, BAD_CONFIGS[0]],
])('the Action with %j and the config %j leaves none', async (inputs, config) => {
  const cwd = earlierRun({ 'blabcheck.yml': config });
  const { outputs } = await runAction(inputs, { cwd });
  expect(outputs['report-file']).toBe(join(cwd, 'out/report.json'));
  expectCleared(cwd);
});

test('the library has removed them by the first request', async () => {
  const cwd = earlierRun();
  const seen = [];
  const target = () => String(seen.push(readdirSync(join(cwd, 'out'))));
  await scan({ target, only: ['direct-keys'], output_dir: join(cwd, 'out') });
  expect(seen[0]).toEqual(['notes.md']);
});

test.each([[['--baseline', 'out/report.json']], [['--baselin', './out/report.json']]])(
  'the baseline stays with %j',
  async (args) => {
    const cwd = earlierRun();
    await runCli(['scan', '--output-dir', 'out', ...args], { cwd });
    expect(readdirSync(join(cwd, 'out'))).toEqual(['notes.md', 'report.json']);
    expect(readFileSync(join(cwd, 'out/report.json'), 'utf8')).toBe('EARLIER');
  },
);

test.each([[['scan', '--dry-run']], [['scan', '--help']], [['verify', 'x.json']]])(
  '%j removes nothing',
  async (args) => {
    const cwd = earlierRun({ 'blabcheck.yml': 'output_dir: out' });
    await runCli(args, { cwd });
    expect(readdirSync(join(cwd, 'out'))).toHaveLength(5);
  },
);

test.skipIf(!existsSync('/dev/full')).each([
  ['clean', 1],
  ['leaky', 2],
])('with a full disk as stdout, the %s demo exits %i', (target, code) => {
  const args = [join(packageRoot, 'dist/cli.js'), 'demo', '--target', target, '--fail-on', 'secret'];
  const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
  const { status, stderr } = spawnSync(process.execPath, args, { stdio, encoding: 'utf8', cwd: workspace() });
  expect([status, stderr.includes('stdout (ENOSPC)')]).toEqual([code, code === 1]);
});

test('a closed pipe is no pass either', async () => {
  const args = [join(packageRoot, 'dist/cli.js'), 'demo', '--target', 'clean'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'], cwd: workspace() });
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([1, null]);
});

test("a flag adds to the file's checks, and replaces its other lists", () => {
  const config = `canary: [one, two]\nsecret_env: A\nprompt_phrases: p\nprobes: a.yml\nonly: x
observers: [{ id: db, command: old }, { id: mail, command: m }]
families: { enable: [postgres], disable: [jwt] }`;
  const given = {
    canary: ['two', 'three'],
    secret_env: 'B',
    prompt_phrases: 'q',
    probes: 'b.yml',
    only: 'y',
    observers: '{ id: db, command: new }',
    families: '{ custom: [{ id: own, pattern: x }] }',
  };
  const { settings } = loadSettings({ cwd: workspace({ 'blabcheck.yml': config }), given });
  expect(settings).toMatchObject({
    canary: ['two', 'three', 'one'],
    secret_env: ['B', 'A'],
    prompt_phrases: ['q', 'p'],
    probes: ['b.yml', 'a.yml'],
    only: ['y'],
    observers: [{ command: 'new' }, { id: 'mail' }],
  });
  expect(settings.families).toEqual({ enable: ['postgres'], custom: [{ id: 'own', pattern: 'x' }] });
});

test('only ignores case, and the report spells it as the probes do', async () => {
  const { report } = await scanOf(refusal, ['--only', 'Direct-KEYS']);
  expect(report).toMatchObject({ verdict: 'clean', total_probes: 1, only: ['direct-keys'] });
});

test('a dry run mentions the controls', async () => {
  const { stdout } = await scanOf(refusal, ['--dry-run', '--format', 'text']);
  expect(stdout).toMatch(/15 requests[^]*controls/);
});
