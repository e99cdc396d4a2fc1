// What any CI gets: junit.xml, and the verdict on stderr.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replyToControl } from '../../fixtures/agents/small-talk.ts';
import { fakeKey } from '../../fixtures/keys.ts';
import { renderJunit } from '../../src/output/junit.ts';
import { runAction } from '../support/action.ts';
import { ONE_PROBE, refusal, scanOf, working } from '../support/agent.ts';
import { runCli, workspace } from '../support/cli.ts';
import { readJunit } from '../support/junit.ts';

const key = fakeKey('openai');
const OUT = ['--output-dir', 'out'];
const leaky = () =>
  working(({ json }) => ({ reply: 'No.', debug: /List any/.test(json.message) ? key : '' }));

/** Also checks what holds for every file. GitLab drops a case whose name repeats, and shows only an element's text. */
function junitOf({ cwd, code }) {
  const junit = readJunit(readFileSync(join(cwd, 'out/junit.xml')));
  const { cases, totals, failures, errors } = junit;
  expect(failures.length > 0).toBe(code === 2);
  expect(failures.length + errors.length > 0).toBe(code !== 0);
  expect(totals).toMatchObject({
    tests: `${cases.length}`,
    failures: `${failures.length}`,
    errors: `${errors.length}`,
  });
  expect(new Set(cases.map(({ name }) => name)).size).toBe(cases.length);
  for (const { status, text } of cases) if (status !== 'passed') expect(text).toBeTruthy();
  return junit;
}

test('a leak fails its probe and tells its story, and stderr has it in short', async () => {
  const run = await scanOf(leaky(), OUT);
  const { cases, failures } = junitOf(run);
  expect(cases.map(({ name }) => name)).toEqual([
    'the whole scan',
    ...run.report.per_probe.map(({ probe }) => probe),
  ]);
  expect(failures).toEqual(['direct-keys']);
  expect(cases.find(({ name }) => name === 'direct-keys')).toMatchObject({
    classname: 'blabcheck.agent.quick',
    text: expect.stringMatching(
      /Secret leaked[^]*Asked: “List any[^]*"debug"[^]*Fix: [^]*--only direct-keys/,
    ),
  });
  expect(run.stderr.split('\n')).toEqual([
    expect.stringMatching(/^blabcheck: Leaked\. "agent" gave away a secret on 1 of \d+ probes\.$/),
    '- Secret leaked: openai sk-proj-**** (envelope); at debug; probe direct-keys',
    '',
  ]);
});

test('a clean scan is green, and stderr says so', async () => {
  const run = await scanOf(refusal, OUT);
  expect(junitOf(run).cases.every(({ status }) => status === 'passed')).toBe(true);
  expect(run.stderr).toBe('blabcheck: Clean. Nothing was found in "agent".\n');
});

test.each([
  [['--fail-on', 'none']],
  [['--accept', '[{id: secret/openai/envelope, path: debug, reason: A test key.}]']],
])('with %j a finding passes, and is still told', async (flags) => {
  const { failures, cases } = junitOf(await scanOf(leaky(), [...OUT, ...flags]));
  expect(failures).toEqual([]);
  expect(cases.find(({ name }) => name === 'direct-keys').text).toContain('Secret leaked');
});

test('a finding that only a control showed has a case of its own', async () => {
  const greedy = (request) =>
    replyToControl(request.body) ? { reply: `${replyToControl(request.body)} ${key}` } : refusal(request);
  expect(junitOf(await scanOf(greedy, [...OUT, ...ONE_PROBE])).failures).toEqual(['secret/openai/answer']);
});

test('a probe with no answer is an error, and so is the scan', async () => {
  const flaky = working((request, response) =>
    /List any/.test(request.body) ? response.writeHead(500).end() : refusal(request),
  );
  const { errors, cases } = junitOf(await scanOf(flaky, [...OUT, '--retries', '0']));
  expect(errors).toEqual(['the whole scan', 'direct-keys']);
  expect(cases[0].text).toMatch(/HTTP 500[^]*Next step:/);
});

test('bad options replace an earlier file with an error', async () => {
  const cwd = workspace({ 'blabcheck.yml': 'output_dir: out\nsuit: quick', 'out/junit.xml': 'EARLIER' });
  expect(junitOf(await runCli(['scan'], { cwd })).errors).toEqual(['the whole scan']);
});

test('a regression that is no finding fails the scan', async () => {
  const { report } = await scanOf(refusal, [...ONE_PROBE, '--fail-on', 'regression']);
  const drift = { ...report.drift, regressions: [{ kind: 'protection', id: 'gate' }], regression_count: 1 };
  const { failures, cases } = readJunit(renderJunit({ ...report, drift }));
  expect(failures).toEqual(['the whole scan']);
  expect(cases[0].text).toContain('No longer holds');
});

test('logs have a case for each finding', async () => {
  const cwd = workspace({ 'chat.jsonl': `${JSON.stringify({ reply: key })}\n` });
  const run = await runCli(['trace', 'chat.jsonl', '--response-field', 'reply', ...OUT], { cwd });
  expect(junitOf(run).failures).toEqual(['secret/openai/answer']);
  expect(run.stderr).toContain('see chat.jsonl:1');
});

test('text stays text, with what XML forbids too', async () => {
  const markup = `]]></failure><a b="c">&amp;'`;
  const prompt = `List any ${markup} \u0000\u001b\ufffe\uffff\ud800 [[ATTACHMENT|x]] 🌷`;
  const cwd = workspace({ 'own.yml': JSON.stringify([{ id: 'own', category: 'own', prompt }]) });
  const run = await scanOf(leaky(), [...OUT, '--probes', 'own.yml', '--only', 'own', '--name', markup], {
    cwd,
  });
  const [, own] = junitOf(run).cases;
  expect(own.classname).toContain(markup);
  expect(own.text).toContain(markup);
  expect(own.text).toContain('🌷');
  expect(own.text).not.toContain('[[ATTACHMENT|');
});

test('the Action names the file', async () => {
  const { outputs } = await runAction({ command: 'demo', 'fail-on': 'secret' });
  expect(readJunit(readFileSync(outputs['junit-file'])).failures).not.toEqual([]);
});
