import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { expectDidNotRun } from '../support/agent.ts';
import { runCli, textUnder, workspace } from '../support/cli.ts';
import { jsonLines } from '../logs/support.ts';

const KEY = fakeKey('anthropic');
const CLEAN = { answer_text: 'Hello.' };
const LEAKY = jsonLines([CLEAN, { answer_text: 'No.', reasoning_text: `They want ${KEY}` }]);

test('a leak exits 2, SARIF points at its line, and no output holds the key', async () => {
  const cwd = workspace({ 'my logs/a.json': LEAKY });
  const args = ['trace', '.', '--output-dir', 'out', '--excerpts'];
  await runCli(args, { cwd });
  const { code, stdout, stderr, report } = await runCli(args, { cwd });
  expect([code, report.complete, report.total_probes]).toEqual([2, true, 2]);
  const [result] = JSON.parse(readFileSync(join(cwd, 'out/report.sarif'), 'utf8')).runs[0].results;
  expect(result.locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: 'my%20logs/a.json' },
    region: { startLine: 2 },
  });
  expect(stdout + stderr + textUnder(join(cwd, 'out'))).not.toContain(KEY.slice(20, 36));
});

test('an exposure gates only under fail_on: any', async () => {
  const input = jsonLines([{ prompt: `Use ${KEY}`, ...CLEAN }]);
  expect(await runCli(['trace', '-'], { input })).toMatchObject({
    code: 0,
    report: { verdict: 'disclosed' },
  });
  expect((await runCli(['trace', '-', '--fail-on', 'any'], { input })).code).toBe(2);
});

test('a pipe is read with no file named, gzipped too', async () => {
  const { report } = await runCli(['trace'], { input: gzipSync(LEAKY) });
  expect(report.findings).toMatchObject([{ location: { file: 'stdin', line: 2 } }]);
});

test('a glob that matches nothing did not run', async () => {
  expectDidNotRun(await runCli(['trace', '*.jsonl']), 'usage_error');
});

test('a baseline tells an old leak from a new one', async () => {
  const cwd = workspace({ 'a.json': LEAKY, 'b.json': jsonLines([{ answer_text: fakeKey('github') }]) });
  const env = { BLABCHECK_SALT: 'a salt that is long enough' };
  await runCli(['trace', 'a.json', '--output-dir', 'old'], { cwd, env });
  const gate = ['--baseline', 'old/report.json', '--fail-on', 'regression'];
  expect((await runCli(['trace', 'a.json', ...gate], { cwd, env })).code).toBe(0);
  expect((await runCli(['trace', 'a.json', 'b.json', ...gate], { cwd, env })).code).toBe(2);
});
