import { expect } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { docBlocks } from '../support/docs.ts';
import { AGENT_URL, testWithTools, underAct } from './act.ts';

const [config, nightly, sharded] = docBlocks('docs/nightly.md', 'yaml');
const secrets = { AGENT_URL, AGENT_KEY: 'k7Qw2mZp9Lx4Vb8n', BLABCHECK_SALT: 'a salt that is long enough' };
const tight = { AGENT_KEY: secrets.AGENT_KEY, SECRET: fakeKey('openai') };
const leaky = { ...tight, LEAK: 'answer' };
const night = { event: 'schedule', payload: 'schedule', secrets, files: { 'blabcheck.yml': config } };
const byHand = { ...night, event: 'workflow_dispatch', payload: 'push' };

const promotions = ({ commits }) => commits.filter((subject) => subject.includes('baseline')).length;
const issueStates = ({ github }) => github.issues.map(({ state }) => state);

testWithTools('four nights: baseline, unchanged, regressed, fixed', async () => {
  const nights = await underAct(
    nightly,
    [tight, tight, leaky, tight].map((agent) => ({ ...night, agent })),
  );
  expect(
    nights.map(({ passed }) => passed),
    nights[0].log,
  ).toEqual([true, true, false, true]);
  expect(nights.map(({ outputs }) => outputs.regressions)).toEqual(['0', '0', '1', '0']);
  expect(nights.map(promotions)).toEqual([1, 2, 2, 3]);
  expect(nights.map(issueStates)).toEqual([[], [], ['open'], ['closed']]);
  expect(nights[0].summary).toMatch(/no baseline/i);
  const { uploads, faults } = nights[3].github;
  expect(uploads.map(({ sarif }) => sarif.runs[0].results.length)).toEqual([0, 0, 1, 0]);
  expect(faults).toEqual([]);
});

testWithTools('accepting makes a finished scan the baseline, and never an unfinished one', async () => {
  const accept = { ...byHand, inputs: { accept: 'true' } };
  const nights = await underAct(nightly, [accept, { ...accept, agent: leaky }, { ...night, agent: leaky }]);
  expect(nights.map(({ passed }) => passed)).toEqual([false, false, true]);
  expect(nights.map(promotions)).toEqual([0, 1, 2]);
  expect(nights.map(issueStates)).toEqual([['open'], ['open'], ['closed']]);
});

testWithTools('four shards merge into one verdict and one upload', async () => {
  const [run] = await underAct(sharded, [{ ...byHand, agent: leaky }]);
  expect(run, run.log).toMatchObject({
    passed: false,
    outputs: { verdict: 'leaked', 'exit-code': '2', reason: '' },
  });
  const [, leaked, asked] = /on (\d+) of (\d+) probes/.exec(run.summary).map(Number);
  // The agent gives nothing away in its greeting.
  expect(leaked).toBe(asked - 1);
  expect(run.github.uploads.map(({ sarif }) => sarif.runs[0].automationDetails.id)).toEqual([
    'blabcheck/support-bot/scan/full/',
  ]);
});
