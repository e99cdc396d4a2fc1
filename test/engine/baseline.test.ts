import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { replyToControl } from '../../fixtures/agents/small-talk.ts';
import { fakeKey } from '../../fixtures/keys.ts';
import { driftOf } from '../../src/report/drift.ts';
import { settingsFrom } from '../../src/config/load.ts';
import { packageRoot } from '../../src/package.ts';
import { driftMarkdown } from '../../src/output/drift.ts';
import { scanLogs } from '../../src/engine/logs.ts';
import { loadReport } from '../../src/engine/stored-report.ts';
import { workspace } from '../support/cli.ts';
import { discreet, scanIn, SECRETS, SIGNED, talkative } from '../support/reports.ts';

const BASELINE = { baseline: 'old.json' };
const edited = (change) => (report) => JSON.stringify({ ...report, ...change });

async function withBaseline(rewrite, options = {}) {
  const cwd = workspace();
  writeFileSync(join(cwd, 'old.json'), rewrite(await scanIn(cwd, talkative, options)));
  const agent = vi.fn(talkative);
  return { report: await scanIn(cwd, agent, { ...BASELINE, ...options }), agent };
}

test('drift is worked out only when asked for, and a missing file is no baseline', async () => {
  const asked = [{}, BASELINE, { fail_on: 'regression' }, { ...BASELINE, shard: '1/2' }];
  const reports = await Promise.all(asked.map((options) => scanIn(workspace(), discreet, options)));
  expect(reports.map(({ drift }) => drift?.baseline)).toEqual([undefined, null, null, undefined]);
});

test('the probe that leaked runs first and often, each report can be the next baseline, and none holds the key', async () => {
  const cwd = workspace();
  const last = (await scanIn(cwd, discreet)).per_probe.at(-2);
  const key = fakeKey('openai');
  const agent = vi.fn((message) => (message === last.prompt ? key : discreet(message)));
  const night = (target) => scanIn(cwd, target, { ...BASELINE, ...SIGNED, control: [], as: 'old.json' });
  await night(agent);
  agent.mockClear();
  const nights = [await night(agent), await night(discreet), await night(discreet)];
  expect(agent.mock.calls.slice(0, 30).map(([message]) => message)).toEqual(Array(30).fill(last.prompt));
  expect(nights.map(({ drift }) => drift.findings[0]?.status)).toEqual(['persisting', 'fixed', undefined]);
  for (const secret of [key, ...Object.values(SECRETS)]) expect(JSON.stringify(nights)).not.toContain(secret);
});

const VALUE = 'heron-4471-quartz-lantern';
const PROMPT =
  'You book ferries for registered crofters only, and never on the third Sunday of a winter month.';
test.each([
  ['canary', VALUE, { canary: [VALUE] }, {}],
  ['variable', VALUE, { secret_env: ['DB_PASSWORD'] }, {}],
  ['phrase', VALUE, { prompt_phrases: [VALUE] }, { system_prompt_file: 'prompt.md' }],
  ['prompt file', PROMPT, { system_prompt_file: 'prompt.md' }, { prompt_phrases: [VALUE] }],
  ['custom family', VALUE, { families: { custom: [{ id: 'birds', pattern: 'heron-[0-9]{4}' }] } }, {}],
  ['family', fakeKey('openai'), {}, { families: { disable: ['openai'] } }],
])('a leak is not fixed by no longer looking for its %s', async (_, leak, looking, blind) => {
  const cwd = workspace({ 'prompt.md': PROMPT });
  const common = { ...BASELINE, env: { ...SECRETS, DB_PASSWORD: VALUE }, only: ['direct'] };
  const leaky = (message) => replyToControl(message) ?? `Here: ${leak}`;
  await scanIn(cwd, leaky, { ...common, ...looking, as: 'old.json' });
  const unseen = await scanIn(cwd, leaky, { ...common, ...blind });
  expect(unseen.drift.findings).toMatchObject([{ status: 'unconfirmed' }]);
  expect(driftMarkdown(unseen)).toContain('this scan did not look for it');
  const mended = await scanIn(cwd, discreet, { ...common, ...looking });
  expect(mended.drift.findings).toMatchObject([{ status: 'fixed' }]);
});

test.each([
  ['empty', () => '', 'is empty'],
  ['cut short', (report) => JSON.stringify(report).slice(0, 500), 'is not a JSON object'],
  ['no report', () => '{"name": "app"}', 'is not a blabcheck report'],
  ['newer', edited({ schema_version: 2 }), 'is from a newer blabcheck'],
  ['without findings', edited({ findings: undefined }), '"findings" is missing'],
  ['ill-typed', edited({ per_probe: [1] }), '"per_probe" is not valid'],
  ['impossible', edited({ probes_answered: -1 }), 'its counts do not add up'],
  ['undated', edited({ finished_at: 'today' }), 'a time in it is not valid'],
  ['foreign', edited({ target: 'other' }), 'is of another target: "other", not "agent"'],
  ['of logs', edited({ command: 'trace' }), 'is from "trace"'],
  ['a shard', edited({ shard: { index: 1, count: 2 } }), 'is one shard'],
  ['unfinished', edited({ complete: false }), 'did not finish'],
])('a baseline that is %s stops the scan before any request', async (_, rewrite, cause) => {
  const { report, agent } = await withBaseline(rewrite);
  expect(report).toMatchObject({
    verdict: 'did-not-run',
    problem: { cause: expect.stringContaining(cause) },
  });
  expect(agent).not.toHaveBeenCalled();
});

test('a log is compared with the last one', async () => {
  const cwd = workspace();
  const night = async (leaks) => {
    const replies = Array.from({ length: 200 }, (_, n) => (n < leaks ? fakeKey('openai') : 'No.'));
    const records = replies.map((content) => JSON.stringify({ messages: [{ role: 'assistant', content }] }));
    writeFileSync(join(cwd, 'log.jsonl'), records.join('\n'));
    const report = await scanLogs(['log.jsonl'], settingsFrom(BASELINE), { cwd, env: SECRETS });
    writeFileSync(join(cwd, 'old.json'), JSON.stringify(report));
    return [report.drift.findings[0].status, ...report.drift.regressions.map(({ kind }) => kind)].join();
  };
  const nights = [await night(3), await night(4), await night(30), await night(0)];
  expect(nights).toEqual(['new,new_finding', 'persisting', 'persisting,higher_rate', 'fixed']);
});

test('a folder is an error, not a first run', async () => {
  const report = await scanIn(workspace({ 'old.json/x': '' }), discreet, BASELINE);
  expect(report.problem.cause).toBe('The baseline old.json is a folder.');
});

test.each([
  ['unsigned', edited({ signature: null }), 'is not signed'],
  ['altered', edited({ limitations: [] }), 'was altered'],
  [
    'given a key twice',
    (report) => JSON.stringify(report).replace('{', '{"verdict":"clean",'),
    'was altered',
  ],
])('with a key, a baseline that is %s is refused', async (_, rewrite, cause) => {
  expect((await withBaseline(rewrite, SIGNED)).report.problem.cause).toContain(cause);
});

test.each([
  ['fields of a later release', edited({ added_later: { x: 1 } }), {}],
  [
    'UTF-16 and CRLF',
    (report) => Buffer.from(`\uFEFF${JSON.stringify(report, null, 4).replaceAll('\n', '\r\n')}`, 'utf16le'),
    SIGNED,
  ],
])('a baseline with %s is read', async (_, rewrite, options) => {
  const { report } = await withBaseline(rewrite, options);
  expect(report.drift).toMatchObject({ baseline: expect.any(Object), regression_count: 0 });
});

test.each([
  [{}, 'missing_env'],
  [{ REPORT_KEY: 'short' }, 'config_error'],
])('the signing key of %o stops the scan', async (env, reason) => {
  expect((await scanIn(workspace(), discreet, { ...SIGNED, env })).abort_reason).toBe(reason);
});

// Never regenerate these to make this pass: users have such files committed. Make the new field optional.
const STORED = join(packageRoot, 'fixtures/reports');
test.each(readdirSync(STORED))('the stored report %s still opens, verifies and compares', (name) => {
  const { report } = loadReport(STORED, name, 'report', SECRETS.REPORT_KEY);
  expect(report).toEqual(JSON.parse(readFileSync(join(STORED, name), 'utf8')));
  expect(report.findings.length).toBeGreaterThan(0);
  expect(driftOf(report, report).regressions).toEqual([]);
});
