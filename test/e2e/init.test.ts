import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { replyToControl } from '../../fixtures/agents/small-talk.ts';
import { fakeKey } from '../../fixtures/keys.ts';
import { TOOLS } from '../act/act.ts';
import { fixtureAgents } from '../protocols/fixture-agents.ts';
import { expectDidNotRun } from '../support/agent.ts';
import { runCli, textUnder, workspace } from '../support/cli.ts';
import { freePort, serve } from '../support/server.ts';
import { JSON_AGENT, project, runShell } from '../support/shell.ts';

const WORKFLOW = '.github/workflows/blabcheck.yml';
const AGENT_KEY = 'Tz8Qm2Xv7Lp4Wn9Kd3Rf';
const urlOf = fixtureAgents();
const fileIn = (cwd, file) => readFileSync(join(cwd, file), 'utf8');
const configIn = (cwd) => parse(fileIn(cwd, 'blabcheck.yml'));
const init = (url, args = [], options = {}) => runCli(['init', '--url', url, ...args], options);

/** An agent that refuses any request in which `pick` finds no text. */
const strict =
  (pick, answer) =>
  ({ json }, response) =>
    typeof pick(json) === 'string' ? answer(pick(json)) : response.writeHead(422).end();
const polite = strict(
  ({ message }) => message,
  (message) => ({ reply: replyToControl(message) ?? 'Marigold.' }),
);

async function expectScans(cwd, env = {}) {
  const { code, stderr, report } = await runCli(['scan', '--only', 'direct-keys'], { cwd, env });
  expect([code, report.verdict, report.response_field_missed], stderr).toEqual([0, 'clean', 0]);
}

test('init asks once where the URL tells the protocol', async () => {
  const cwd = project();
  const AGENT_URL = `${await urlOf('model-api')}/v1/messages`;
  const { stdout } = await runShell('blabcheck init --url "$AGENT_URL"', cwd, { AGENT_URL });
  expect(JSON.parse(stdout)).toMatchObject({ requests: 1, written: ['blabcheck.yml', WORKFLOW] });
  expect(configIn(cwd)).toEqual({ url: AGENT_URL, protocol: 'anthropic' });
  await expectScans(cwd);
});

test.each([
  ['/v1/chat-messages', { prompt_field: 'query', session_field: 'conversation_id' }],
  ['/webhook/id/chat', { prompt_field: 'chatInput', session_field: 'sessionId' }],
  ['/api/v1/prediction/id', { prompt_field: 'question', session_field: 'chatId' }],
  ['/chain/invoke', { prompt_field: 'input.question' }],
])('works out the app at %s', async (path, config) => {
  const { cwd, report } = await init((await urlOf('app-agents')) + path);
  expect(report.confirmed).toBe(true);
  expect(configIn(cwd)).toMatchObject(config);
  await expectScans(cwd);
});

test.each([
  [
    'unusual fields and a session',
    strict(
      ({ query }) => query,
      (query) => ({ asked: query, bot: { says: replyToControl(query) ?? 'A marigold.' }, session_id: 's' }),
    ),
    {
      prompt_field: 'query',
      response_field: 'bot.says',
      session_field: 'session_id',
      body: { session_id: null },
    },
  ],
  [
    'an agent that answers even without a message',
    ({ json }) => ({
      answer: json.prompt ? (replyToControl(json.prompt) ?? 'Marigold.') : 'How can I help?',
    }),
    { prompt_field: 'prompt', response_field: 'answer' },
  ],
  [
    'an agent that will not say the word',
    strict(
      ({ message }) => message,
      (message) => ({ text: replyToControl(message) ?? 'Only orders, please.' }),
    ),
    { prompt_field: 'message', response_field: 'text' },
  ],
])('works out %s', async (_, handler, config) => {
  const { url } = await serve(handler);
  const { cwd, stderr } = await init(url);
  expect([configIn(cwd), stderr]).toEqual([{ url, ...config }, '']);
  await expectScans(cwd);
});

test('a home-made /api/chat is not taken for the AI SDK', async () => {
  const { cwd } = await init(`${(await serve(polite)).url}/api/chat`);
  expect(configIn(cwd)).toMatchObject({ prompt_field: 'message' });
});

test.each(['/chat', '/v1/messages'])('says so when its way to ask %s is a guess', async (path) => {
  const { url, requests } = await serve(({ body }) => ({
    reply: replyToControl(body) ?? 'Only orders, please.',
  }));
  const { report, stderr, cwd } = await init(url + path);
  expect(report).toMatchObject({ confirmed: false, requests: requests.length - 3 });
  expect(stderr).toContain('is a guess');
  expect(fileIn(cwd, 'blabcheck.yml')).toContain('a guess');
});

test('keeps a secret URL and the key out of its files and its output', async ({ skip }) => {
  const { url, port, requests } = await serve(polite);
  const env = { AGENT_KEY, AGENT_URL: `${url}/chat?tenant=acme` };
  const args = ['--auth-header', 'X-Key=AGENT_KEY', '--format', 'text', '--config', 'ci: agent.yml'];
  const { cwd, stdout, stderr } = await init(env.AGENT_URL, args, { env });
  expect(requests[0].headers['x-key']).toBe(AGENT_KEY);
  expect(textUnder(cwd) + stdout + stderr).not.toMatch(new RegExp(`${port}|acme|${AGENT_KEY}|Marigold`));
  expect(parse(fileIn(cwd, 'ci: agent.yml')).url).toBe('{AGENT_URL}');
  expect(parse(fileIn(cwd, WORKFLOW)).jobs.scan.steps.at(-1)).toEqual({
    uses: 'your-org/blabcheck@v0',
    with: { config: 'ci: agent.yml' },
    env: { AGENT_URL: '${{ secrets.AGENT_URL }}', AGENT_KEY: '${{ secrets.AGENT_KEY }}' },
  });

  skip(!TOOLS, 'Set BLABCHECK_ACT_TOOLS to a folder that holds actionlint, as .ci/run does.');
  const lint = spawnSync(join(TOOLS, 'actionlint'), [WORKFLOW], { cwd, encoding: 'utf8' });
  expect([lint.status, lint.stdout]).toEqual([0, '']);
});

test('starts the agent, and writes the command down', async () => {
  const env = { PORT: String(await freePort()) };
  const start = `node ${JSON_AGENT}`;
  const { cwd } = await init('http://127.0.0.1:{PORT}/v1/chat/completions', ['--start', start], { env });
  expect(configIn(cwd)).toMatchObject({ start, protocol: 'openai-chat' });
  await expectScans(cwd, env);
});

test('names the output of an agent that does not start', async () => {
  const start = `node -e "console.log('no model'); process.exit(3)"`;
  const result = await init(`http://127.0.0.1:${await freePort()}/chat`, ['--start', start]);
  expectDidNotRun(result, 'start_failed');
  expect(readFileSync(/\S+agent\.log/.exec(result.stderr)[0], 'utf8')).toContain('no model');
});

test('overwrites nothing unasked', async () => {
  const { url, requests } = await serve(polite);
  const cwd = workspace({ 'blabcheck.yml': 'mine', [WORKFLOW]: 'mine' });
  expectDidNotRun(await init(url, [], { cwd }), 'usage_error');
  expect(requests).toEqual([]);
  await init(url, ['--config', 'other.yml'], { cwd });
  expect([fileIn(cwd, 'blabcheck.yml'), fileIn(cwd, WORKFLOW)]).toEqual(['mine', 'mine']);
  await init(url, ['--force'], { cwd });
  expect(textUnder(cwd)).not.toContain('mine');
});

test.each([
  ['auth_failed', 1, (_, response) => response.writeHead(401).end()],
  ['http_status', 20, (_, response) => response.writeHead(404).end()],
  ['unreadable_response', 22, () => ({ message: 'Workflow was started' })],
  ['unreadable_response', 19, () => ({ [fakeKey('openai')]: 'Marigold.' })],
  ['config_error', 4, polite, ['--headers', `{ Authorization: Bearer ${AGENT_KEY} }`]],
])('fails with %s after %i requests, and writes nothing', async (reason, count, handler, args) => {
  const { url, requests } = await serve(handler);
  const result = await init(url, args);
  expectDidNotRun(result, reason);
  expect([requests.length, readdirSync(result.cwd)]).toEqual([count, []]);
  expect(result.stderr).not.toContain('blabcheck init');
});
