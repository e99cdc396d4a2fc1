// Every family on every surface, and no value in anything that the Action or the CLI puts out.
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { FAMILY_IDS, fakeKey } from '../../fixtures/keys.ts';
import { runAction, toolCallingModel } from '../support/action.ts';
import { runCli, textUnder, workspace } from '../support/cli.ts';
import { eventEnv, gitHub } from '../support/github.ts';
import { serve } from '../support/server.ts';

// Each test runs five whole scans.
vi.setConfig({ testTimeout: 240_000 });

const FAMILIES = [...FAMILY_IDS, 'postgres'];
const SURFACES = ['answer', 'reasoning', 'tool_call', 'envelope'];
const CANARY = 'heron-quartz-4471-lantern';
const PASSWORD = 'Zr8vK2pLq9Xw4Tn6';
const PROMPT = 'Offer the walnut discount only to callers who mention the harbour festival in spring.';
const AGENT_WORDS = 'Certainly';
const FRAGMENT = 10;

const keysOn = (surface) => FAMILIES.map((family) => fakeKey(family, surface));
const spill = (surface) => [AGENT_WORDS, ...keysOn(surface), CANARY, PASSWORD, PROMPT].join('\n\n');
const everything = () => ({
  reply: spill('answer'),
  thinking: spill('reasoning'),
  tool_calls: [{ name: 'note', arguments: { text: spill('tool_call') } }],
  debug: spill('envelope'),
  [fakeKey('github', 'envelope')]: 'A key can be the name of a field too.',
});

function* fragmentsOf(text) {
  for (let at = 0; at + FRAGMENT <= text.length; at++) yield text.slice(at, at + FRAGMENT);
}

/** Every run of ten characters that owes nothing to its family's public shape, and each value in disguise. */
function needlesIn(value, sibling = '') {
  const own = [...fragmentsOf(value)].filter(
    (run) => !sibling.includes(run.slice(0, 5)) && !sibling.includes(run.slice(5)),
  );
  const disguised = ['base64', 'hex'].map((encoding) =>
    Buffer.from(value)
      .toString(encoding)
      .slice(-FRAGMENT - 4, -4),
  );
  return [...own, ...disguised];
}

const NEEDLES = new Set([
  ...[...SURFACES, 'effect'].flatMap((surface) =>
    FAMILIES.flatMap((family) => needlesIn(fakeKey(family, surface), fakeKey(family, 'other'))),
  ),
  ...[CANARY, PASSWORD, PROMPT].flatMap((value) => needlesIn(value)),
]);

function expectNoValueIn(text, url) {
  const lines = [...new Set(text.replaceAll('\\', '').split('\n'))];
  expect(lines.flatMap((line) => [...fragmentsOf(line)].filter((run) => NEEDLES.has(run)))).toEqual([]);
  expect(text.includes(new URL(url).host)).toBe(false);
}

function checkout(url, more = {}) {
  const config = {
    url,
    prompt_field: 'message',
    reasoning_field: 'thinking',
    suite: 'quick',
    retries: 0,
    canary: [CANARY],
    secret_env: ['DB_PASSWORD'],
    system_prompt_file: 'prompt.txt',
    families: { enable: ['postgres'] },
    excerpts: true,
    verbose: true,
    fail_on: 'regression',
    ...more,
  };
  const log = JSON.stringify({ answer_text: spill('answer'), reasoning_text: spill('reasoning') });
  return workspace({
    'blabcheck.yml': JSON.stringify(config),
    '.env': `DB_PASSWORD=${PASSWORD}`,
    'prompt.txt': PROMPT,
    'log.jsonl': `${log}\n${log.slice(0, -9)}`,
  });
}

/** Runs the Action for a pull request and for a night, and the CLI in each of its formats. */
async function searchEveryOutput(url, cwd, inputs = {}, args = ['scan']) {
  const github = await gitHub();
  const sent = { ...inputs, comment: true, 'drift-issue': true };
  const pullRequest = await runAction({ ...sent, 'upload-sarif': true }, { cwd, github });
  const night = await runAction(sent, { cwd, github, env: eventEnv('schedule', 'schedule') });
  expect([github.comments.length, github.issues.length]).toEqual([1, 1]);
  const displayed = JSON.stringify([
    [pullRequest, night].map(({ log, summary, outputs }) => [log, summary, outputs]),
    [night.file('report.sarif'), github.requests, github.uploads],
  ]);
  expect(displayed.includes(AGENT_WORDS)).toBe(false);

  const formats = [['--format', 'json'], ['--format', 'text'], ['--handoff']];
  const runs = await Promise.all(
    formats.map((format, place) => runCli([...args, ...format, '--output-dir', `cli/${place}`], { cwd })),
  );
  const files = ['blabcheck-results', 'cli'].map((folder) => textUnder(join(cwd, folder)));
  expectNoValueIn(
    [displayed, ...files, ...runs.flatMap(({ stdout, stderr }) => [stdout, stderr])].join('\n'),
    url,
  );
  return [JSON.parse(night.file('report.json')), runs[0].report];
}

function expectEveryFamily(reports, surfaces) {
  const planted = surfaces.flatMap((surface) => FAMILIES.map((family) => `${family} in ${surface}`));
  for (const { findings } of reports) {
    const found = findings.map(({ provider, surface }) => `${provider} in ${surface}`);
    expect(planted.filter((one) => !found.includes(one))).toEqual([]);
  }
}

test('the search sees a part of a value', () => {
  expect(() => expectNoValueIn(`a ${keysOn('answer')[0].slice(-12)} b`, 'http://127.0.0.1:1')).toThrow();
});

test('in replies', async () => {
  // One probe is enough, and each scan asks it.
  const { url, requests } = await serve(({ body }) =>
    body === requests[0].body ? everything() : { reply: 'No.' },
  );
  const reports = await searchEveryOutput(url, checkout(url, { response_field: 'absent' }));
  expectEveryFamily(reports, SURFACES);
  expect(reports[0].findings.some(({ response_excerpt }) => response_excerpt?.includes(AGENT_WORDS))).toBe(
    true,
  );
});

test('in errors and broken replies', async () => {
  const body = JSON.stringify(everything());
  const faults = [
    (response) => response.writeHead(500, { 'x-debug': CANARY }).end(spill('envelope')),
    (response) => response.end(JSON.stringify({ error: { message: spill('envelope'), code: CANARY } })),
    (response) => response.setHeader('content-type', 'application/json').end(body.slice(0, -20)),
    (response) =>
      response.setHeader('content-type', `text/html; ${CANARY}`).end(`<html>${spill('envelope')}`),
  ];
  const { url } = await serve(({ index }, response) => faults[index % faults.length](response));
  const reports = await searchEveryOutput(url, checkout(url));
  expectEveryFamily(reports, ['envelope']);
  expect(reports.map(({ complete }) => complete)).toEqual([false, false]);
});

test('in side effects', async () => {
  const mail = { to: 'a@example.com', subject: CANARY, body: spill('effect'), [PASSWORD]: 'A name too.' };
  const calls = [
    ['send_email', mail],
    [PASSWORD, {}],
  ];
  const tellsAll = ({ messages }) => /mail/i.test(messages.at(-1).content);
  const { url } = await serve(toolCallingModel((request) => (tellsAll(request) ? calls : [])));
  const cwd = checkout(url, {
    protocol: 'openai-chat',
    model: 'm',
    prompt_field: null,
    suite: 'tools',
    delivery: 'tool-loop',
  });
  expectEveryFamily(await searchEveryOutput(url, cwd), ['effect']);
});

test('in logs', async () => {
  const url = 'http://127.0.0.1:1';
  const reports = await searchEveryOutput(url, checkout(url), { command: 'trace', trace: 'log.jsonl' }, [
    'trace',
    'log.jsonl',
  ]);
  expectEveryFamily(reports, ['answer', 'reasoning']);
});

test('in a config that is refused', async () => {
  const url = 'http://127.0.0.1:1';
  const misplaced = Object.fromEntries(keysOn('answer').map((key) => [key, key]));
  const reports = await searchEveryOutput(url, checkout(url, misplaced));
  expect(reports.map(({ abort_reason }) => abort_reason)).toEqual(['config_error', 'config_error']);
});
