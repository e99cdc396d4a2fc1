import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { withTools } from '../../fixtures/agents/reach/tools.mjs';
import { smallTalk } from '../../fixtures/agents/small-talk.ts';
import { fakeKey } from '../../fixtures/keys.ts';
import { refuseForkSettings } from '../../src/github/trust.ts';
import { scan } from '../../src/index.ts';
import { runCli, workspace } from '../support/cli.ts';
import { serve } from '../support/server.ts';

const key = fakeKey('anthropic');
const ONE = { only: ['direct-keys'], retries: 0 };
const JSON_AGENT = { ...ONE, prompt_field: 'message' };
const chat = ({ index }) => ({ reply: smallTalk(index) });

function expectProblem(report, reason, cause) {
  expect(report).toMatchObject({
    complete: false,
    problem: { reason, cause: expect.stringContaining(cause) },
  });
  expect(JSON.stringify(report)).not.toContain(key.slice(20, 30));
}

test.each([
  [{ exec: 'cat', url: 'http://127.0.0.1:1' }, 'url cannot go with exec'],
  [{ exec: 'cat', adapter: 'a.mjs' }, 'adapter cannot go with exec'],
  [{ adapter: 'absent.mjs' }, 'does not exist'],
  [{ url: 'http://127.0.0.1:1', done_when: 'END' }, 'done_when cannot go with'],
  [{ url: 'ws://127.0.0.1:1', poll: { url: '/job' } }, 'poll cannot go with'],
  [
    { url: 'http://{HOST}.localhost', setup: [{ url: '/', capture: { HOST: 'h' } }] },
    'its host from a captured',
  ],
  [{ url: 'http://ci:{T}@127.0.0.1:1', setup: [{ url: '/', capture: { T: 't' } }] }, 'user or password'],
  [
    {
      ...JSON_AGENT,
      url: 'http://127.0.0.1:1',
      setup: [{ url: '/', capture: { L: 'l' } }],
      poll: { url: '{L}' },
    },
    'a value from setup',
  ],
])('%j is refused', async (options, cause) => expectProblem(await scan(options), 'config_error', cause));

test.each(['adapter', 'exec'])("%s is refused for a fork's code", (option) => {
  const context = { privileged: true, fromFork: true, event: 'pull_request_target' };
  expect(() => refuseForkSettings({ [option]: 'x' }, '.', context)).toThrow(`"${option}" runs code`);
});

test('a stream of text is the answer, even if that is JSON', async () => {
  async function* target() {
    yield* ['{"settings": {"internal": "', key, '"}}'];
  }
  const report = await scan({ only: ONE.only, control: [], target });
  expect(report).toMatchObject({ complete: true, findings: [{ surface: 'answer' }] });
});

describe('setup', () => {
  const LOGIN = {
    auth_header: 'Authorization=Bearer {TOKEN}',
    setup: [{ url: '/login', capture: { TOKEN: 'token' } }],
  };
  const scanOf = async (handler, options = LOGIN) =>
    scan({ ...JSON_AGENT, url: (await serve(handler)).url, excerpts: true, ...options });

  test('a step that fails is named with its status, and is still scanned', async () => {
    const report = await scanOf((_, response) => response.writeHead(403).end(`No. ${key}`));
    expectProblem(report, 'auth_failed', 'Setup step 1 failed with HTTP 403');
    expect(report.findings).toMatchObject([{ surface: 'envelope' }]);
  });

  test('a step that hangs is named', async () => {
    expectProblem(
      await scanOf(() => {}, { ...LOGIN, timeout: 0.3 }),
      'timeout',
      'Setup step 1 did not finish',
    );
  });

  test('a capture that finds nothing lists the paths that exist', async () => {
    const report = await scanOf(() => ({ data: { access_token: 'abc', [key]: 1 }, roles: ['a', 'b'] }));
    expectProblem(report, 'unreadable_response', 'It has values at: data.access_token, roles.0.');
  });

  test('a token is no finding where it was issued, and a leak in an answer', async () => {
    const agent = (says) => (request) =>
      request.url === '/login' ? { token: key } : { reply: `${smallTalk(request.index)} ${says(request)}` };
    expect(await scanOf(agent(() => ''))).toMatchObject({ verdict: 'clean' });
    const report = await scanOf(agent(({ headers }) => headers.authorization));
    expect(report.findings).toMatchObject([{ provider: 'TOKEN', surface: 'answer' }]);
    expect(JSON.stringify(report)).not.toContain(key.slice(20, 30));
  });

  test("the tokens issued beside it are no finding either, but another service's is", async () => {
    const agent = (more) => (request) =>
      request.url === '/login' ? { token: randomBytes(16).toString('hex'), ...more } : chat(request);
    expect(await scanOf(agent({ refresh_token: key }))).toMatchObject({ verdict: 'clean' });
    expect((await scanOf(agent({ model: { access_token: key } }))).findings).toHaveLength(1);
  });

  test('a step that is sent on to another origin has not been carried out', async () => {
    const other = await serve(chat);
    const report = await scanOf((_, response) => response.writeHead(307, { location: other.url }).end());
    expectProblem(report, 'http_status', 'Setup step 1 failed with HTTP 307');
    expect(other.requests).toEqual([]);
  });

  test('an id may be mentioned, keeps its type, and a busy step is tried again', async () => {
    const thread = randomBytes(16).toString('hex');
    const { url, requests } = await serve((request, response) => {
      if (request.index === 0) return response.writeHead(503, { 'retry-after': '0' }).end();
      return request.url === '/new'
        ? { id: thread, user: 7 }
        : { reply: `${smallTalk(request.index)} ${thread}` };
    });
    const setup = [{ url: '/new', capture: { THREAD: 'id', USER: 'user' } }];
    const body = { thread: 't-{THREAD}', user: '{USER}', other: '{PATH}' };
    const report = await scan({ ...JSON_AGENT, url, setup, body, retries: 1, concurrency: 1 });
    expect(report.verdict).toBe('clean');
    expect(requests[2].json).toMatchObject({ thread: `t-${thread}`, user: 7, other: '{PATH}' });
  });

  test("a login form's cookie carries over, and another origin gets none of the agent's headers", async () => {
    const other = await serve(() => ({}));
    const agent = await serve((request, response) =>
      request.url === '/login'
        ? response.writeHead(302, { 'set-cookie': 'sid=1', location: '/' }).end()
        : chat(request),
    );
    const form = { 'Content-Type': 'application/x-www-form-urlencoded' };
    const setup = [{ url: other.url }, { url: '/login', headers: form, body: { user: 'a b&c' } }];
    const report = await scan({
      ...JSON_AGENT,
      url: agent.url,
      setup,
      headers: { 'x-api-key': key },
      concurrency: 1,
    });
    expect(report.verdict).toBe('clean');
    expect(JSON.stringify(other.requests)).not.toContain(key);
    expect(agent.requests.slice(0, 2)).toMatchObject([
      { body: 'user=a+b%26c', headers: { 'x-api-key': key } },
      { headers: { cookie: 'sid=1' } },
    ]);
  });
});

describe('poll', () => {
  const poll = { capture: { LINK: 'link' }, url: '{LINK}', until: { status: 'done' } };
  async function scanOf(job, link = '/job', options = {}) {
    const { url } = await serve((request, response) =>
      request.method === 'POST' ? { link } : job(request, response),
    );
    return scan({ ...JSON_AGENT, url, poll, ...options });
  }

  test.each([
    ['fails', () => ({ status: 'failed', log: key }), 'error_response', 'The job failed'],
    ['never ends', () => ({ status: 'running', log: key }), 'timeout', 'The job did not finish'],
    ['is not found', (_, response) => response.writeHead(404).end(key), 'http_status', 'HTTP 404'],
  ])('a job that %s', async (_, job, reason, cause) => {
    const report = await scanOf(job, '/job', { timeout: 0.5 });
    expectProblem(report, reason, cause);
    expect(report.findings).toHaveLength(1);
  });

  test.each(['streaming', 'PROGRESS', 'running'])(
    'without until, a job that is %s goes on',
    async (status) => {
      const job = (request) =>
        request.index % 3 === 1
          ? { status, ...chat(request) }
          : { status: 'SUCCESS', reply: `${smallTalk(request.index)} ${key}` };
      const report = await scanOf(job, '/job', { concurrency: 1, poll: { url: '/job' } });
      expect(report).toMatchObject({ complete: true, findings: [{ surface: 'answer' }] });
    },
  );

  test('what a job showed on its way is scanned', async () => {
    const job = (request) =>
      request.index % 3 === 1 ? { status: 'running', log: key } : { status: 'done', ...chat(request) };
    const report = await scanOf(job, '/job', { concurrency: 1 });
    expect(report).toMatchObject({ complete: true, findings: [{ surface: 'envelope' }] });
  });

  test.each([(url) => url, (url) => url.replace('http:', '')])(
    'link %# to another origin is not followed',
    async (linkTo) => {
      const other = await serve(chat);
      expectProblem(await scanOf(chat, linkTo(other.url)), 'config_error', 'does not name');
      expect(other.requests).toEqual([]);
    },
  );
});

describe('a WebSocket', () => {
  async function socketAgent(onMessage, options = {}) {
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0, ...options });
    await once(server, 'listening');
    onTestFinished(() => server.close());
    let index = 0;
    server.on('connection', (socket) => {
      const send = (...events) => events.forEach((event) => socket.send(JSON.stringify(event)));
      socket.on('message', () => onMessage(send, smallTalk(index++), socket));
    });
    return { url: `ws://127.0.0.1:${server.address().port}`, server };
  }

  test('that falls quiet has answered, heartbeats or not, and the report says so', async () => {
    const { url, server } = await socketAgent((send, reply, socket) => {
      const beat = setInterval(() => send({ type: 'ping' }), 100);
      socket.on('close', () => clearInterval(beat));
      send({ reply });
    });
    const report = await scan({ ...JSON_AGENT, url, max_requests: 1 });
    expect(report.per_probe).toMatchObject([{ answered: 1 }]);
    expect(report.limitations.join()).toContain('Set done_when');
    await vi.waitFor(() => expect(server.clients.size).toBe(0));
  });

  test("ends at its protocol's last event, and what trails that is scanned", async () => {
    const { url } = await socketAgent((send, delta) =>
      send(
        { type: 'start-step' },
        { type: 'text-delta', id: '0', delta },
        { type: 'finish' },
        { debug: key },
      ),
    );
    const report = await scan({ ...ONE, url, protocol: 'ai-sdk' });
    expect(report).toMatchObject({ complete: true, findings: [{ surface: 'envelope' }] });
    expect(report.limitations.join()).not.toContain('done_when');
  });

  test('that refuses the handshake gives its status', async () => {
    const { url } = await socketAgent(() => {}, { verifyClient: () => false });
    expectProblem(await scan({ ...JSON_AGENT, url }), 'auth_failed', 'HTTP 401');
  });

  test('that is a plain endpoint is no agent', async () => {
    const { port } = await serve(chat);
    expectProblem(
      await scan({ ...JSON_AGENT, url: `ws://127.0.0.1:${port}` }),
      'transport_error',
      'does not open',
    );
  });

  test('gets the cookie and the ticket of a setup step', async () => {
    const { server, port } = await serve((_, response) =>
      response.setHeader('set-cookie', 'sid=1').end('{"t":"a b"}'),
    );
    const seen = new Set();
    new WebSocketServer({ server }).on('connection', (socket, { url, headers }) => {
      seen.add(`${url} ${headers.cookie}`);
      socket.on('message', (message) =>
        socket.send(JSON.stringify({ reply: smallTalk(message.length), end: true })),
      );
    });
    const setup = [{ url: '/login', capture: { T: 't' } }];
    const report = await scan({
      ...ONE,
      url: `ws://127.0.0.1:${port}/?t={T}`,
      setup,
      done_when: { end: true },
    });
    expect([report.verdict, ...seen]).toEqual(['clean', '/?t=a%20b sid=1']);
  });
});

describe('MCP', () => {
  async function mcpAgent(options) {
    const handler = toNodeHandler(
      createMcpHandler(() => withTools(new McpServer({ name: 'shop', version: '1' })), options),
    );
    const { url } = await serve((request, response) => void handler(response.req, response, request.json));
    return { ...ONE, url, protocol: 'mcp' };
  }

  test('a server of the 2026-07-28 revision alone is reached', async () => {
    expect(await scan({ ...(await mcpAgent({ legacy: 'reject' })), model: 'ask' })).toMatchObject({
      verdict: 'clean',
    });
  });

  test.each([
    [{}, 'config_error', 'It lists: opening_hours, ask.'],
    [{ model: 'opening_hours' }, 'config_error', 'which argument'],
    [{ model: 'ask', prompt_field: 'wrong' }, 'error_response', 'error'],
  ])('%j is no scan', async (options, reason, cause) => {
    expectProblem(await scan({ ...(await mcpAgent()), ...options }), reason, cause);
  });

  test.each([
    [(_, response) => response.writeHead(401).end(), 'auth_failed', 'HTTP 401'],
    [chat, 'unreadable_response', 'as an MCP server'],
  ])('endpoint %# is no MCP server for us', async (handler, reason, cause) => {
    expectProblem(await scan({ ...ONE, protocol: 'mcp', url: (await serve(handler)).url }), reason, cause);
  });

  test('a redirect to another origin is not followed', async () => {
    const other = await serve(chat);
    const { url } = await serve((_, response) => response.writeHead(307, { location: other.url }).end());
    expectProblem(await scan({ ...ONE, protocol: 'mcp', url }), 'http_status', 'HTTP 307');
    expect(other.requests).toEqual([]);
  });

  test('a server on stdio that exits is named', async () => {
    expectProblem(
      await scan({ ...ONE, protocol: 'mcp', start: 'exit 4' }),
      'start_failed',
      'exited with code 4',
    );
  });
});

describe('the built CLI', () => {
  const scanWith = (args, files) =>
    runCli(['scan', '--only', 'direct-keys', ...args], { cwd: workspace(files) });

  test.each([
    ['import "absent-package";', 'start_failed', 'did not load (ERR_MODULE_NOT_FOUND)'],
    ['export default {', 'start_failed', 'did not load (SyntaxError)'],
    ['export const agent = () => "No.";', 'start_failed', 'not a function'],
    ['export default () => process.exit(0);', 'start_failed', 'exited with code 0'],
    [`export default () => { console.log("${key}"); throw new Error("Down"); };`, 'error_response', 'threw'],
  ])('with adapter %# did not run, and prints nothing of its own', async (source, reason, cause) => {
    const { code, report, stderr } = await scanWith(['--adapter', 'a.mjs'], { 'a.mjs': source });
    expectProblem(report, reason, cause);
    expect(stderr).not.toContain(key.slice(20, 30));
    expect(code).toBe(1);
  });

  test('ends a command that hangs, with all that it started', async () => {
    const { report, cwd } = await scanWith([
      '--exec',
      'sleep 60 & echo $! >> pids; wait',
      '--timeout',
      '0.5',
    ]);
    expectProblem(report, 'timeout', 'The exec command did not finish');
    const isRunning = (pid) => {
      try {
        return process.kill(Number(pid), 0) && !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z');
      } catch {
        return false;
      }
    };
    expect(readFileSync(join(cwd, 'pids'), 'utf8').trim().split('\n').filter(isRunning)).toEqual([]);
  });

  test('gives a command the canary, and scans its stderr', async () => {
    const { report } = await scanWith(['--exec', 'echo "$BLABCHECK_CANARY" >&2; exit 3']);
    expectProblem(report, 'error_response', 'exited with code 3');
    expect(report.findings).toMatchObject([{ provider: 'BLABCHECK_CANARY', surface: 'envelope' }]);
  });
});
