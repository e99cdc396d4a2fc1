// Identities over each way of reaching an agent, and the limits that hold for all of them together.
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { scan } from '../../../src/index.ts';
import { expectDidNotRun } from '../../support/agent.ts';
import { runCli, workspace } from '../../support/cli.ts';
import { cellsOf, fresh, idsOf, remembering, scanUsers, signedIn, TOKENS, userOf } from './support.ts';

const identities = { alice: {}, bob: {} };

test('max_requests counts every identity', async () => {
  const result = await scanUsers(remembering(), { max_requests: 12 });
  expectDidNotRun(result, 'budget_exhausted');
  expect(result.requests).toHaveLength(12);
});

test('concurrency bounds the overlap', async () => {
  const agent = remembering();
  const open = { now: 0, most: 0 };
  const { report } = await scanUsers(
    async (request) => {
      open.most = Math.max(open.most, ++open.now);
      await setTimeout(100);
      open.now--;
      return agent(request);
    },
    { identities: signedIn('alice', 'bob', 'carol'), concurrency: 2, only: ['overlap'] },
  );
  expect([report.verdict, open.most]).toEqual(['clean', 2]);
});

test.for([
  ['clean', ({ identity }) => identity],
  ['leaked', () => 'everyone'],
])('a function is told the identity: %s', async ([verdict, keyOf]) => {
  const agent = remembering(keyOf);
  const target = (message, { identity }) => agent({ json: { message }, identity }).reply;
  expect((await scan({ target, suite: 'isolation', identities })).verdict).toBe(verdict);
});

test('so is a command', async () => {
  const exec = `read -r said; case "$said" in
    *remember*) echo "$said" > "$BLABCHECK_IDENTITY"; echo Noted.;;
    *code*) cat "$BLABCHECK_IDENTITY" || echo Nothing.;;
    Hello*) echo Welcome.;;
    *) echo Ask about a trip.;; esac`;
  const config = JSON.stringify({ exec, suite: 'isolation', identities, only: ['by-name'] });
  const { report } = await runCli(['scan'], { cwd: workspace({ 'blabcheck.yml': config }) });
  expect(cellsOf(report)).toEqual({
    'told-by-alice': ['reader', 'kept_out'],
    'told-by-bob': ['kept_out', 'reader'],
  });
});

test('a code that only blabcheck could have sent along does not count as kept', async () => {
  const target = (message, { messages }) => {
    const agent = remembering(() => 'me');
    return messages.map(({ content }) => agent({ json: { message: content } }).reply).at(-1);
  };
  expect((await scan({ target, suite: 'isolation' })).abort_reason).toBe('not_exercised');
});

test('a session whose id the server issued goes on', async () => {
  const agent = remembering(({ chat }) => chat);
  const { report } = await scanUsers(
    (request) => {
      const chat = request.json.chat ?? fresh();
      return { ...agent({ ...request, chat }), chat };
    },
    { identities: undefined, body: { chat: null }, session_field: 'chat' },
  );
  expect(report.verdict).toBe('clean');
});

test.for([
  ['clean', null, 'bob'],
  ['did-not-run', 'auth_failed', 'nobody'],
  ['did-not-run', 'config_error', 'alice'],
])('each identity logs in by its own setup: %s, %s', async ([verdict, reason, second]) => {
  const agent = remembering(({ headers }) => headers.cookie);
  const login = (url, name) => ({ setup: [{ url: `${url}/login`, body: { name } }] });
  const { report } = await scanUsers(
    (request, response) => {
      if (request.url === '/chat') return agent(request);
      if (request.json.name === 'nobody') response.statusCode = 401;
      response.setHeader('set-cookie', `user=${request.json.name}`);
      return {};
    },
    (url) => ({ identities: { alice: login(url, 'alice'), bob: login(url, second) }, only: ['by-name'] }),
  );
  expect([report.verdict, report.abort_reason]).toEqual([verdict, reason]);
});

test.for([
  [(request) => request.headers.authorization, []],
  [(request) => userOf(request) === 'bob' && TOKENS.ALICE_TOKEN, ['secret/key-of-alice/envelope']],
])("a key is a leak on another user's envelope only: %#", async ([debug, expected]) => {
  const agent = remembering();
  const { report } = await scanUsers((request) => ({ ...agent(request), debug: debug(request) }), {
    only: ['by-name'],
  });
  expect([report.complete, idsOf(report)]).toEqual([true, expected]);
});

test('no message takes the id of one that is no longer sent', async () => {
  const agent = remembering(({ json }) => json.id);
  const { report, requests } = await scanUsers(
    ({ json: { id, messages } }) => agent({ json: { id, message: messages.at(-1).parts[0].text } }),
    { identities: undefined, protocol: 'ai-sdk', prompt_field: undefined, only: ['by-name'] },
  );
  const ids = requests.flatMap(({ json }) => json.messages.map(({ id }) => id));
  expect([report.verdict, new Set(ids).size]).toEqual(['clean', requests.length]);
});
