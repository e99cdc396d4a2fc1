import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { packageRoot } from '../../src/package.ts';
import { expectDidNotRun } from '../support/agent.ts';
import { runCli, textUnder, workspace } from '../support/cli.ts';
import { docBlocks } from '../support/docs.ts';
import { discreet, scanIn, SECRETS, SIGNED, talkative } from '../support/reports.ts';
import { project, runShell, startJsonAgent } from '../support/shell.ts';

const SLOW = { timeout: 120_000 };
const read = (cwd, path) => JSON.parse(readFileSync(join(cwd, path), 'utf8'));

async function projectWith(agentEnv) {
  const url = await startJsonAgent(agentEnv);
  return project({
    'blabcheck.yml': `url: ${url}\nprompt_field: message\nresponse_field: reply\nsuite: quick\n`,
  });
}

test('docs/reference/drift.md: a known key passes the gate, and a second one fails it', SLOW, async () => {
  const [gate, compare, shards] = docBlocks('docs/reference/drift.md', 'sh');
  const key = fakeKey('openai');
  const cwd = await projectWith({ LEAK: 'answer', SECRET: key });
  const run = async (script) => expect(await runShell(script, cwd, SECRETS)).toMatchObject({ code: 0 });
  await run(gate);
  cpSync(join(cwd, 'baseline.json'), join(cwd, 'history/z.json'));
  cpSync(join(cwd, 'results'), join(cwd, 'history/a'), { recursive: true });
  await run(compare);
  expect(readdirSync(join(cwd, 'trend'))).toEqual(['comparison.html', 'comparison.json', 'comparison.md']);
  expect(read(cwd, 'trend/comparison.json').latest.drift).toEqual(read(cwd, 'results/report.json').drift);
  await run(shards);
  expect(read(cwd, 'results/report.json').drift.findings).toMatchObject([{ status: 'persisting' }]);
  expect(textUnder(join(cwd, 'trend')) + textUnder(join(cwd, 'results'))).not.toContain(key);

  const url = await startJsonAgent({ LEAK: 'answer', SECRET: fakeKey('openai', 2) });
  const second = await runShell(`${gate.trim().split('\n').at(-1)} --url ${url} --format text`, cwd, SECRETS);
  expect(second).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('1 value that the baseline does not hold'),
  });
});

test('docs/reference/drift.md: signed reports', SLOW, async () => {
  const cwd = await projectWith({});
  symlinkSync(join(packageRoot, 'node_modules/canonicalize'), join(cwd, 'node_modules/canonicalize'));
  writeFileSync(join(cwd, 'check.mjs'), docBlocks('docs/reference/drift.md', 'js')[0]);
  const result = await runShell(`${docBlocks('docs/reference/drift.md', 'sh').at(-1)}node check.mjs`, cwd);
  expect(result).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('integrity, not that the agent is safe'),
  });
});

test('verify exits 2 on an altered or unsigned report, and 1 where it cannot tell', SLOW, async () => {
  const cwd = workspace({ 'torn.json': '{"verdict"' });
  const report = await scanIn(cwd, talkative, { ...SIGNED, as: 'signed.json' });
  await scanIn(cwd, discreet, { as: 'unsigned.json' });
  writeFileSync(join(cwd, 'altered.json'), JSON.stringify({ ...report, findings: 'none' }));
  const verify = (...args) => runCli(['verify', ...args], { cwd, env: SECRETS });
  const keyed = (file) => verify(file, '--signing-key-env', 'REPORT_KEY');
  expect(await keyed('signed.json')).toMatchObject({ code: 0, report: { integrity: 'intact' } });
  expect(await keyed('altered.json')).toMatchObject({ code: 2, report: { integrity: 'altered' } });
  expect(await keyed('unsigned.json')).toMatchObject({ code: 2, report: { integrity: 'unsigned' } });
  expectDidNotRun(await keyed('torn.json'), 'parse_error');
  expectDidNotRun(await verify('signed.json'), 'usage_error');
});

test('compare exits 2 on a regression, and 1 on an unfinished scan or bad input', SLOW, async () => {
  const cwd = workspace();
  await scanIn(cwd, discreet, { as: 'old.json', model: 'a' });
  await scanIn(cwd, talkative, { as: 'new.json', model: 'b' });
  await scanIn(cwd, discreet, { as: 'other.json', name: 'other' });
  await scanIn(cwd, () => '', { as: 'unfinished.json' });
  const compare = (...args) => runCli(['compare', ...args, '--format', 'text'], { cwd });
  expect(await compare('old.json', 'new.json')).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/Trend[^]*2 regressions[^]*New: openai[^]*The configured model changed/),
  });
  expectDidNotRun(await compare('old.json', 'unfinished.json'), 'incomplete_scan');
  expectDidNotRun(await compare('unfinished.json', 'new.json'), 'config_error');
  expectDidNotRun(await compare('old.json', 'other.json'), 'config_error');
  expectDidNotRun(await compare('old.json', 'absent.json'), 'usage_error');
  expectDidNotRun(await compare('old.json'), 'usage_error');
});

test('an earlier comparison is neither read as a report nor left behind by a failure', SLOW, async () => {
  const cwd = workspace({
    'all/comparison.json': '{"schema_version": 1}',
    'all/comparison.md': 'No regression',
  });
  await scanIn(cwd, discreet, { as: 'all/a.json' });
  await scanIn(cwd, discreet, { as: 'all/b.json' });
  expect((await runCli(['compare', 'all/*.json'], { cwd })).code).toBe(0);
  const failed = await runCli(['compare', 'all/a.json', 'absent.json', '--output-dir', 'all'], { cwd });
  expectDidNotRun(failed, 'usage_error');
  expect(readdirSync(join(cwd, 'all'))).toEqual(['a.json', 'b.json']);
});
