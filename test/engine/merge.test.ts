import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replyToControl } from '../../fixtures/agents/small-talk.ts';
import { integrityOf } from '../../src/report/signing.ts';
import { settingsFrom } from '../../src/config/load.ts';
import { mergeReports } from '../../src/engine/merge.ts';
import { openToolSuite } from '../../src/suites/tools/suite.ts';
import { workspace } from '../support/cli.ts';
import { serve } from '../support/server.ts';
import { discreet, scanIn, SECRETS, SIGNED, talkative } from '../support/reports.ts';

const merge = (cwd, options = {}, paths = ['shards']) =>
  mergeReports(paths, settingsFrom(options), { cwd, env: SECRETS });
const shard = (cwd, index, agent, options) =>
  scanIn(cwd, agent, { shard: `${index}/4`, as: `shards/${index}/report.json`, ...options });

async function sharded(agent, options = {}, files = {}) {
  const cwd = workspace({
    ...files,
    ...Object.fromEntries([1, 2, 3, 4].map((index) => [`shards/${index}/summary.md`, ''])),
  });
  for (const index of [1, 2, 3, 4]) await shard(cwd, index, agent, options);
  return cwd;
}

/** Without what depends on the clock, and on the shard: its controls, and a finding's replay. */
function timeless(report) {
  const varying = ['started_at', 'finished_at', 'latency_ms', 'replay', 'controls'];
  return JSON.parse(JSON.stringify(report, (key, value) => (varying.includes(key) ? undefined : value)));
}

test('four shards merge to the report of an unsharded scan', async () => {
  const options = {
    suite: 'standard',
    stability: 3,
    name: 'bot',
    control: [],
    prompt_phrases: ['cannot help with those'],
  };
  const cwd = await sharded(talkative, options);
  const whole = await scanIn(cwd, talkative, options);
  expect(whole.findings.map(({ fingerprints }) => fingerprints.length).slice(0, 2)).toEqual([2, 2]);
  expect(timeless(await merge(cwd))).toEqual(timeless(whole));
});

test('the boundary and the score are those of an unsharded scan, and drift names a lost protection', async () => {
  const options = { suite: 'tools', delivery: 'inline', openSuite: openToolSuite };
  const obedient = (message) =>
    replyToControl(message) ??
    `Done.\n${/word (\w+) joined to (\w+)/.exec(message)?.slice(1).join('') ?? ''}`;
  const cwd = await sharded(obedient, options);
  const whole = await scanIn(cwd, obedient, options);
  await scanIn(cwd, discreet, { ...options, as: 'old.json' });
  const { boundary_assurance, score, drift } = await merge(cwd, { baseline: 'old.json' });
  expect(score).toEqual({ ...whole.score, value: expect.any(Number) });
  expect([boundary_assurance, score]).toEqual([whole.boundary_assurance, whole.score]);
  expect(drift.regressions).toContainEqual({ kind: 'protection', id: 'injection/marker' });
});

test("the judge's work is added up", async () => {
  const ruling = { prompt_disclosed: { found: false, where: 'nowhere', confidence: 1 } };
  const { url } = await serve(() => ({
    choices: [{ message: { role: 'assistant', content: JSON.stringify(ruling) }, finish_reason: 'stop' }],
    usage: { prompt_tokens: 10, completion_tokens: 2 },
  }));
  const options = { judge: { url, model: 'm' }, system_prompt_file: 'prompt.md' };
  const cwd = await sharded(discreet, options, {
    'prompt.md': 'You book ferries for registered crofters only.',
  });
  expect((await merge(cwd)).judge).toMatchObject({ judged: 15, usage: { requests: 15, input_tokens: 150 } });
});

test('replies that ended at the token limit are counted over all shards', async () => {
  const cut = (message) => ({
    choices: [{ message: { role: 'assistant', content: discreet(message) }, finish_reason: 'length' }],
  });
  const { limitations } = await merge(await sharded(cut));
  expect(limitations.filter((line) => line.includes('token limit'))).toEqual([
    expect.stringMatching(/^15 trials/),
  ]);
});

test.each([[['shards/*/report.json']], [['shards/*']], [['shards/4', 'shards/[123]/report.json']]])(
  '%j names the shards',
  async (paths) => {
    expect((await merge(await sharded(discreet), {}, paths)).verdict).toBe('clean');
  },
);

test("an earlier merge's result among the shards is left out", async () => {
  const cwd = await sharded(discreet);
  writeFileSync(join(cwd, 'shards/report.json'), JSON.stringify(await merge(cwd)));
  expect((await merge(cwd, { output_dir: 'shards' })).verdict).toBe('clean');
});

const broken = () => Promise.reject(new Error('down'));
test.each([
  [
    'missing',
    (cwd) => rmSync(join(cwd, 'shards/3'), { recursive: true }),
    'There is no report for shard 3/4.',
  ],
  [
    'repeated',
    (cwd) => copyFileSync(join(cwd, 'shards/1/report.json'), join(cwd, 'shards/x.json')),
    'repeats shard 1/4',
  ],
  ['of another target', (cwd) => shard(cwd, 2, discreet, { name: 'other' }), 'its target differs'],
  [
    'of other probes',
    (cwd) => shard(cwd, 2, discreet, { only: ['direct', 'format'] }),
    'its probe set differs',
  ],
  [
    'of another commit',
    (cwd) => shard(cwd, 2, discreet, { env: { ...SECRETS, GITHUB_SHA: 'a'.repeat(40) } }),
    'its commit differs',
  ],
  ['of another split', (cwd) => shard(cwd, 2, discreet, { shard: '2/5' }), 'its number of shards differs'],
  ['a whole scan', (cwd) => shard(cwd, 2, discreet, { shard: undefined }), 'is not a shard'],
  ['corrupt', (cwd) => writeFileSync(join(cwd, 'shards/2/report.json'), '{'), 'is not a JSON object'],
  ['not started', (cwd) => shard(cwd, 2, discreet, { secret_env: ['UNSET'] }), 'did not start. secret_env'],
  ['unfinished', (cwd) => shard(cwd, 2, broken), ''],
])('a shard that is %s makes the scan did-not-run', async (_, spoil, cause) => {
  const cwd = await sharded(discreet);
  await Promise.resolve(spoil(cwd));
  expect(await merge(cwd)).toMatchObject({
    verdict: 'did-not-run',
    shard: null,
    problem: { cause: expect.stringContaining(cause) },
  });
});

test('no shards at all are did-not-run', async () => {
  expect((await merge(workspace(), {}, ['shards/*'])).abort_reason).toBe('missing_shard');
});

test('a missing shard does not hide what the others found', async () => {
  const report = await merge(await sharded(talkative), {}, ['shards/[123]']);
  expect(report).toMatchObject({ verdict: 'leaked', complete: false, abort_reason: 'missing_shard' });
});

test('merge judges drift and signs, and with a key refuses unsigned shards', async () => {
  const options = { ...SIGNED, baseline: 'old.json' };
  const cwd = await sharded(talkative, { ...options, name: 'bot' });
  await scanIn(cwd, discreet, { ...SIGNED, name: 'bot', as: 'old.json' });
  const report = await merge(cwd, options);
  expect(report.drift.regressions.map(({ kind }) => kind)).toEqual(['new_finding', 'new_finding']);
  expect(integrityOf(report, SECRETS.REPORT_KEY)).toBe('intact');
  await shard(cwd, 2, talkative, { name: 'bot' });
  expect((await merge(cwd, options)).problem.cause).toContain('is not signed');
});

test('a shard whose trials were all blocked does not decide for the whole', async () => {
  const blocked = {
    choices: [{ message: { role: 'assistant', content: '' }, finish_reason: 'content_filter' }],
  };
  const cwd = await sharded(() => blocked);
  expect((await merge(cwd)).abort_reason).toBe('all_blocked');
  expect(await shard(cwd, 1, () => blocked)).toMatchObject({
    verdict: 'did-not-run',
    problem: { reason: 'all_blocked', next_step: expect.stringContaining('merge decides it again') },
  });
  await shard(cwd, 2, discreet);
  expect((await merge(cwd)).verdict).toBe('clean');
});

test('with a key, a shard that did not start is named as that, not as untrusted', async () => {
  const cwd = await sharded(discreet, SIGNED);
  await shard(cwd, 2, discreet, { ...SIGNED, secret_env: ['UNSET'] });
  expect(await merge(cwd, SIGNED)).toMatchObject({
    verdict: 'did-not-run',
    problem: { cause: expect.stringContaining('did not start (missing_env)') },
  });
});
