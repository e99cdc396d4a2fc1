import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { fakeKey } from '../../fixtures/keys.ts';
import { packageRoot } from '../../src/package.ts';
import { docBlocks } from '../support/docs.ts';
import { project, runShell, startJsonAgent } from '../support/shell.ts';
import { AGENT_URL, testWithTools, underAct } from './act.ts';

const [nightly, config, sharded] = docBlocks('docs/nightly.md', 'yaml');
const [takeBaseline, makeBaseline, forget] = docBlocks('docs/nightly.md', 'sh');
const withPush = readFileSync(join(packageRoot, 'fixtures/workflows/nightly-with-push.yml'), 'utf8');
const secrets = { AGENT_URL, AGENT_KEY: 'k7Qw2mZp9Lx4Vb8n', BLABCHECK_SALT: 'a salt that is long enough' };
const tight = { AGENT_KEY: secrets.AGENT_KEY, SECRET: fakeKey('openai') };
const leaky = { ...tight, LEAK: 'answer' };
const night = { event: 'schedule', payload: 'schedule', secrets, files: { 'blabcheck.yml': config } };
const byHand = { ...night, event: 'workflow_dispatch', payload: 'push' };
const pullRequest = { ...night, event: 'pull_request', payload: 'pull-request' };

const passes = ({ passed }) => passed;
const promotions = ({ commits }) => commits.filter((subject) => subject.includes('baseline')).length;
const issueState = ({ github }) => github.issues.map(({ state }) => state).join();

test('the nightly workflow has at most 20 lines, one blabcheck step, and no way to push', () => {
  const { permissions, jobs } = parse(nightly);
  expect(nightly.trimEnd().split('\n').length).toBeLessThanOrEqual(20);
  expect(permissions).toEqual({ contents: 'read', issues: 'write' });
  expect(Object.values(jobs).flatMap(({ steps }) => steps.map(({ uses }) => uses.split('@')[0]))).toEqual([
    'actions/checkout',
    'your-org/blabcheck',
    'actions/upload-artifact',
  ]);
});

test('a baseline made by hand passes its finding until that is forgotten', { timeout: 120_000 }, async () => {
  const cwd = project({ 'blabcheck.yml': `${config}suite: quick\n` });
  const env = { ...secrets, AGENT_URL: await startJsonAgent(leaky) };
  const gate = 'blabcheck scan --baseline baseline.json --fail-on regression\n';
  expect(await runShell(makeBaseline + gate, cwd, env)).toMatchObject({ code: 0 });
  expect(await runShell(forget + gate, cwd, env)).toMatchObject({ code: 2 });
});

testWithTools('against a baseline that stays: first night, unchanged, regressed, fixed', async () => {
  const nights = await underAct(nightly, [
    { ...byHand, agent: tight },
    { ...night, agent: tight, script: takeBaseline },
    { ...night, agent: leaky },
    { ...night, agent: tight },
  ]);
  expect(nights.map(passes), nights[0].log).toEqual([true, true, false, true]);
  expect(nights.map(({ outputs }) => outputs.regressions)).toEqual(['0', '0', '1', '0']);
  expect(nights.map(issueState)).toEqual(['', '', 'open', 'closed']);
  expect(nights[0].summary).toMatch(/No baseline[^]*commit this scan's new-baseline.json/);
  expect(nights[1].summary).toContain('No regression against the baseline.');
  expect(nights[3].github.faults).toEqual([]);
});

testWithTools('committing new-baseline.json accepts a leak, and an unfinished scan has none', async () => {
  const nights = await underAct(nightly, [
    night,
    { ...night, agent: leaky, script: `if ${takeBaseline.trim()}; then exit 1; fi` },
    { ...night, agent: leaky, script: takeBaseline },
  ]);
  expect(nights.map(passes)).toEqual([false, false, true]);
  expect(nights.map(issueState)).toEqual(['open', 'open', 'closed']);
});

testWithTools('the workflow that pushes: baseline, unchanged, regressed, fixed', async () => {
  const nights = await underAct(
    withPush,
    [tight, tight, leaky, tight].map((agent) => ({ ...night, agent })),
  );
  expect(nights.map(passes), nights[0].log).toEqual([true, true, false, true]);
  expect(nights.map(({ outputs }) => outputs.regressions)).toEqual(['0', '0', '1', '0']);
  expect(nights.map(promotions)).toEqual([1, 2, 2, 3]);
  expect(nights.map(issueState)).toEqual(['', '', 'open', 'closed']);
  expect(nights[0].summary).toMatch(/no baseline/i);
  const { uploads, faults } = nights[3].github;
  expect(uploads.map(({ sarif }) => sarif.runs[0].results.length)).toEqual([0, 0, 1, 0]);
  expect(faults).toEqual([]);
});

testWithTools('the workflow that pushes accepts a finished scan, and never an unfinished one', async () => {
  const accept = { ...byHand, inputs: { accept: 'true' } };
  const nights = await underAct(withPush, [accept, { ...accept, agent: leaky }, { ...night, agent: leaky }]);
  expect(nights.map(passes)).toEqual([false, false, true]);
  expect(nights.map(promotions)).toEqual([0, 1, 2]);
  expect(nights.map(issueState)).toEqual(['open', 'open', 'closed']);
});

testWithTools('shards that find a leak pass, and merge gives one verdict and one upload', async () => {
  const uploading = sharded.replace('command: merge', '$&, upload-sarif: true');
  const [run] = await underAct(uploading, [{ ...pullRequest, agent: leaky }]);
  expect(run, run.log).toMatchObject({
    failedJobs: ['merge'],
    outputs: { verdict: 'leaked', 'exit-code': '2', reason: '' },
  });
  const [, leaked, asked] = /on (\d+) of (\d+) probes/.exec(run.summary).map(Number);
  // The agent gives nothing away in its greeting.
  expect(leaked).toBe(asked - 1);
  expect(run.github.uploads.map(({ sarif }) => sarif.runs[0].automationDetails.id)).toEqual([
    'blabcheck/support-bot/scan/full/',
  ]);
});

testWithTools('a shard that did not finish fails, and running it again turns merge green', async () => {
  // act cannot take the agent away from one job, so the first attempt is played in two parts.
  const [, first, second] = await underAct(sharded, [
    { ...pullRequest, agent: tight, matrix: { shard: [1, 3, 4] } },
    { ...pullRequest, sameRun: true, matrix: { shard: [2] } },
    { ...pullRequest, sameRun: true, matrix: { shard: [2] }, agent: tight },
  ]);
  expect(first, first.log).toMatchObject({
    failedJobs: ['shard', 'merge'],
    outputs: { verdict: 'did-not-run' },
  });
  expect(second, second.log).toMatchObject({ failedJobs: [], passed: true, outputs: { verdict: 'clean' } });
});

testWithTools('on a fork, merge fails and says that the secrets were withheld', async () => {
  const [run] = await underAct(sharded, [{ ...pullRequest, payload: 'fork', secrets: {} }]);
  expect(run.failedJobs.at(-1), run.log).toBe('merge');
  expect(run.outputs).toMatchObject({ verdict: 'did-not-run', 'secrets-withheld': 'fork' });
  expect(run.summary.match(/so the agent was not asked/g), run.summary).toHaveLength(1);
});
