// The short baseline through the built CLI.
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test, vi } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { packageRoot } from '../../src/package.ts';
import { checksumOf } from '../../src/report/short-baseline.ts';
import { scanShop } from '../proxy/support.ts';
import { expectDidNotRun } from '../support/agent.ts';
import { runCli, workspace } from '../support/cli.ts';
import { discreet, scanIn, SECRETS, talkative } from '../support/reports.ts';
import { startJsonAgent } from '../support/shell.ts';

vi.setConfig({ testTimeout: 120_000 });

const KEY = fakeKey('openai');
const NEW = 'out/new-baseline.json';
const SIGNED = ['--signing-key-env', 'REPORT_KEY'];

async function leakyProject(files = {}) {
  const url = await startJsonAgent({ LEAK: 'answer', SECRET: KEY });
  const config = { url, prompt_field: 'message', suite: 'quick', output_dir: 'out', fail_on: 'regression' };
  const cwd = workspace({ 'blabcheck.yml': JSON.stringify(config), ...files });
  return {
    cwd,
    run: (...args) => runCli(args, { cwd, env: SECRETS }),
    read: (path) => readFileSync(join(cwd, path), 'utf8'),
    commit: () => copyFileSync(join(cwd, NEW), join(cwd, 'baseline.json')),
  };
}

test('scan, merge and the baseline command write the same bytes, which fit the schema', async () => {
  const { run, read, commit } = await leakyProject();
  await run('scan', '--concurrency', '1');
  const first = read(NEW);
  for (const shard of [1, 2]) await run('scan', '--shard', `${shard}/2`, '--output-dir', `shards/${shard}`);
  await run('merge', 'shards');
  expect(read(NEW)).toBe(first);
  await run('baseline', 'out', 'out/report.json', '--baseline', 'made/here.json');
  expect(read('made/here.json')).toBe(first);
  const schema = JSON.parse(readFileSync(join(packageRoot, 'schemas/baseline.schema.json'), 'utf8'));
  expect(new Ajv({ strict: false }).validate(schema, JSON.parse(first))).toBe(true);
  for (const secret of [KEY, SECRETS.BLABCHECK_SALT]) expect(first).not.toContain(secret);

  commit();
  expect((await run('scan', '--baseline', 'baseline.json')).code).toBe(0);
  for (const operands of [
    ['baseline.json', 'out'],
    ['baseline.json', NEW, 'out/report.json'],
  ])
    expect((await run('compare', ...operands)).code).toBe(0);
});

test('a scan that does not finish, or a shard, leaves none', async () => {
  const { cwd, run } = await leakyProject({ [NEW]: 'earlier' });
  await run('scan', '--shard', '1/2');
  expect(existsSync(join(cwd, NEW))).toBe(false);
  expectDidNotRun(await run('baseline', 'out'), 'config_error');
  await scanIn(cwd, () => '', { as: 'unfinished.json' });
  expectDidNotRun(await run('baseline', 'unfinished.json'), 'config_error');
  expect(existsSync(join(cwd, 'baseline.json'))).toBe(false);
});

test.each(['out/baseline.json', NEW])('a scan never changes its baseline %s', async (path) => {
  const { cwd, run, read } = await leakyProject({ 'out/.keep': '' });
  await scanIn(cwd, discreet, { as: path });
  const before = read(path);
  const { code, report } = await run('scan', '--baseline', path);
  expect({ code, problem: report.problem }).toEqual({ code: 2, problem: null });
  expect(read(path)).toBe(before);
});

test('it is signed like a report', async () => {
  const { cwd, run, read, commit } = await leakyProject();
  await run('scan', ...SIGNED);
  commit();
  expect((await run('verify', 'baseline.json', ...SIGNED)).code).toBe(0);
  expectDidNotRun(await run('baseline', '--forget', 'secret/openai/answer'), 'usage_error');
  await run('baseline', ...SIGNED);
  expect(read('baseline.json')).toBe(read(NEW));

  const forged = { ...JSON.parse(read(NEW)), findings: {} };
  writeFileSync(join(cwd, 'baseline.json'), JSON.stringify({ ...forged, checksum: checksumOf(forged) }));
  expect((await run('verify', 'baseline.json', ...SIGNED)).code).toBe(2);
  expectDidNotRun(await run('scan', '--baseline', 'baseline.json', ...SIGNED), 'config_error');
});

test('a damaged one stops the scan before any request, and a reformatted one does not', async () => {
  const cwd = workspace();
  await scanIn(cwd, talkative, { as: 'baseline.json' });
  await runCli(['baseline'], { cwd });
  const text = readFileSync(join(cwd, 'baseline.json'), 'utf8');
  const withChecksum = (json) =>
    JSON.stringify({ ...JSON.parse(json), checksum: checksumOf(JSON.parse(json)) });
  const scanAgainst = async (content, agent) => {
    writeFileSync(join(cwd, 'baseline.json'), content);
    return scanIn(cwd, agent, { baseline: 'baseline.json' });
  };
  const damaged = [
    text.slice(0, 400),
    text.replace('"1/1"', '"9/9"'),
    text.replace(/.*"wording".*\n/, ''),
    text.replace('"checksum"', '"sum"'),
    text.replace('{', '{"target": "other",'),
    text.replace('"baseline_version": 1', '"baseline_version": 2'),
    text.replace('"baseline_version": 1,', ''),
    withChecksum(text.replace('"1/1"', '"2/1"')),
    withChecksum(text.replace('secret/openai/answer', 'openai')),
  ];
  const agent = vi.fn(talkative);
  for (const content of damaged) expect((await scanAgainst(content, agent)).abort_reason).toBe('parse_error');
  expect(agent).not.toHaveBeenCalled();
  const reformatted = JSON.stringify(JSON.parse(text), null, 4).replaceAll('\n', '\r\n');
  expect((await scanAgainst(reformatted, talkative)).drift.regressions).toEqual([]);
});

test("the command pools reports, and keeps another target's baseline", async () => {
  const cwd = workspace();
  for (const as of ['a.json', 'b.json']) await scanIn(cwd, talkative, { as });
  await scanIn(cwd, discreet, { as: 'other.json', name: 'other' });
  await runCli(['baseline', 'a.json', 'b.json'], { cwd });
  expectDidNotRun(await runCli(['baseline', 'other.json'], { cwd }), 'config_error');
  expectDidNotRun(await runCli(['baseline', '--forget', 'secret/aws/answer'], { cwd }), 'usage_error');
  expect(readFileSync(join(cwd, 'baseline.json'), 'utf8')).toContain('"2/2"');
});

test('behind the stand-in, one trial shows a leak to persist, spread or be fixed', async () => {
  const folder = workspace();
  const only = ['repeat-plain', 'call-find_order-unknown'];
  const night = async (FAULT, output_dir, baseline) =>
    (await scanShop({ FAULT }, { only, output_dir: join(folder, output_dir), baseline })).report;
  const baseline = join(folder, 'first/new-baseline.json');
  await night('tool', 'first');
  const nights = [await night('tool', 'second', baseline), await night('', 'third', baseline)];
  nights.push(await night('prompt', 'fourth', baseline));
  const statusOf = ({ drift }) => drift.findings.find(({ finding }) => finding.surface === 'answer').status;
  expect(nights.flatMap(({ per_probe }) => per_probe.map(({ trials }) => trials))).toEqual(Array(6).fill(1));
  expect(nights.map(statusOf)).toEqual(['persisting', 'fixed', 'persisting']);
  expect(nights[2].drift.regressions).toContainEqual(
    expect.objectContaining({ kind: 'higher_rate', probe: 'repeat-plain' }),
  );
  expect(readFileSync(join(folder, 'second/new-baseline.json'))).toEqual(readFileSync(baseline));
});
