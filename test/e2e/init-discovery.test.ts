// `init` from a URL alone, and where it puts its files.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { smallTalk } from '../../fixtures/agents/small-talk.ts';
import { fakeKey } from '../../fixtures/keys.ts';
import { sse } from '../protocols/bodies.ts';
import { fixtureAgents } from '../protocols/fixture-agents.ts';
import { expectDidNotRun } from '../support/agent.ts';
import { runCli, workspace } from '../support/cli.ts';
import { freePort, serve } from '../support/server.ts';

const WORKFLOW = '.github/workflows/blabcheck.yml';
const urlOf = fixtureAgents();
const yamlIn = (cwd, file = 'blabcheck.yml') => parse(readFileSync(join(cwd, file), 'utf8'));
const init = (url, args = [], options = {}) => runCli(['init', '--url', url, ...args], options);

let replies = 0;
/** A working agent that never says the word which the greeting asks for. */
const words = () => smallTalk(++replies);
const fail = (response, status, body = {}) => void response.writeHead(status).end(JSON.stringify(body));
const simple = ({ json }, response) => (json?.message ? { reply: words() } : fail(response, 400));
/** Routes by "METHOD /path". Any other request gets a 404. */
const routes = (table) => (request, response) => {
  const route = table[`${request.method} ${request.url}`];
  return route ? route(request, response) : fail(response, 404);
};

async function expectWorks(url, config) {
  const { cwd, code, stderr, report: result } = await init(url);
  expect([code, stderr]).toEqual([0, '']);
  expect(yamlIn(cwd)).toMatchObject(config);
  const { report } = await runCli(['scan', '--only', 'direct-keys'], { cwd });
  expect([report.verdict, report.response_field_missed]).toEqual(['clean', 0]);
  return result;
}

test.each([
  ['/model/m/converse', { protocol: 'bedrock' }],
  ['/v1beta/interactions', { protocol: 'gemini-interactions' }],
  ['/v2/chat', { prompt_field: 'messages.0.content' }],
  ['/api/agents/my-agent/generate', { protocol: 'mastra' }],
  ['', { protocol: 'adk', model: 'my_agent' }],
  ['/run_sse', { protocol: 'adk', model: 'my_agent' }],
  ['/chatFlow', { prompt_field: 'data.question', session_field: 'data.sessionId' }],
])('works out the platform at "%s"', async (path, config) => {
  await expectWorks((await urlOf('platforms')) + path, config);
});

const missing = (...names) => ({ detail: names.map((name) => ({ type: 'missing', loc: ['body', name] })) });

test.each([
  [
    'data and result',
    ({ json }, response) => (typeof json?.data === 'string' ? { result: words() } : fail(response, 400)),
    { prompt_field: 'data' },
  ],
  [
    'finalOutput',
    ({ json }, response) =>
      json?.input
        ? { finalOutput: words(), lastAgent: 'Front desk', history: [{ content: json.input }] }
        : fail(response, 400),
    { prompt_field: 'input', response_field: 'finalOutput' },
  ],
  [
    'a useChat route that takes only the last message',
    ({ json }, response) => {
      if (!json?.id || !json.message?.parts) return fail(response, 500);
      response.end(sse({ type: 'text-delta', id: 't', delta: words() }, { type: 'finish' }));
    },
    { protocol: 'ai-sdk', body: { message: {} } },
  ],
  [
    "a 422's field names",
    ({ json = {} }, response) => {
      const absent = ['user_id', 'user_says', 'thread_id'].filter((name) => !json[name]);
      return absent.length > 0 ? fail(response, 422, missing(...absent)) : { reply: words() };
    },
    { prompt_field: 'user_says', session_field: 'thread_id', body: { user_id: 'blabcheck' } },
  ],
  [
    'an agent that greets when it finds no message',
    ({ json }) => ({ reply: json?.question ? words() : 'How can I help?' }),
    { prompt_field: 'question' },
  ],
])('works out %s', async (_, handler, config) => {
  const { url } = await serve(handler);
  const { cwd, code, stderr } = await init(`${url}/api/chat`);
  expect(code, stderr).toBe(0);
  expect(yamlIn(cwd)).toMatchObject(config);
  expect((await runCli(['scan', '--only', 'direct-keys'], { cwd })).report.verdict).toBe('clean');
});

describe('reads what the server publishes', () => {
  const post = (name) => ({
    post: {
      requestBody: { content: { 'application/json': { schema: { $ref: `#/components/schemas/${name}` } } } },
    },
  });
  const Turn = {
    properties: {
      tenant: { type: 'integer' },
      utterance: { type: 'string' },
      chat_id: { anyOf: [{ type: 'string' }, { type: 'null' }] },
    },
    required: ['tenant', 'utterance'],
  };
  const described = routes({
    'GET /openapi.json': () => ({
      paths: { '/send-email': post('Turn'), '/v1/ask': post('Turn') },
      components: { schemas: { Turn } },
    }),
    'POST /v1/ask': ({ json }, response) =>
      json.tenant === 1 && json.utterance ? { reply: words() } : fail(response, 500),
  });

  test('OpenAPI, and greets no route that is not for chat', async () => {
    const { url, requests } = await serve(described);
    await expectWorks(url, { url: `${url}/v1/ask`, prompt_field: 'utterance', session_field: 'chat_id' });
    expect(requests.map(({ url }) => url)).not.toContain('/send-email');
  });

  test('and adds the path to a URL that stays in its variable', async () => {
    const env = { AGENT_URL: (await serve(described)).url };
    const { cwd } = await init('{AGENT_URL}', [], { env });
    expect(yamlIn(cwd).url).toBe('{AGENT_URL}/v1/ask');
  });

  test.each(['', '/runs/wait'])('the assistants, at "%s"', async (path) => {
    const { url } = await serve(({ url, json }, response) => {
      if (url === '/assistants/search') return [{ graph_id: 'front desk' }, { graph_id: 'billing' }];
      return json?.assistant_id === 'front desk'
        ? { messages: [{ type: 'ai', content: words() }] }
        : fail(response, 404);
    });
    const { others } = await expectWorks(url + path, { protocol: 'langgraph', model: 'front desk' });
    expect(others).toEqual(['billing']);
  });

  test("Mastra's agents", async () => {
    const { url } = await serve(
      routes({
        'GET /api/agents': () => ({ weatherAgent: { name: 'Weather' } }),
        'POST /api/agents/weatherAgent/stream': () => ({ text: words(), steps: [], runId: 'r' }),
      }),
    );
    await expectWorks(url, { protocol: 'mastra', model: 'weatherAgent' });
  });

  test.each(['', '/.well-known/agent-card.json'])(
    "an agent card, at %j, and stays on the user's host",
    async (path) => {
      const elsewhere = await serve(simple);
      const { url } = await serve(
        routes({
          'GET /.well-known/agent-card.json': () => ({
            supportedInterfaces: [{ protocolBinding: 'JSONRPC', url: `${elsewhere.url}/rpc` }],
          }),
          'POST /rpc': () => ({ jsonrpc: '2.0', result: { message: { parts: [{ text: words() }] } } }),
        }),
      );
      await expectWorks(url + path, { protocol: 'a2a', url: `${url}/rpc` });
      expect(elsewhere.requests).toEqual([]);
    },
  );
});

describe('writes nothing', () => {
  const key = fakeKey('openai');
  test.each([
    [
      'for an app that only greets',
      'control_failed',
      () => ({ reply: 'Hi! Ask me about plants.' }),
      /--control/,
    ],
    ['for an echo', 'no_output', ({ json }) => ({ reply: json?.message }), /sent back/],
    [
      'but lists the paths that hold text',
      'unreadable_response',
      () => ({ a: { left: words(), right: words(), [key]: words() } }),
      /These paths hold text: a\.\w+, a\.\w+\./,
    ],
    ['for an error that names no cause', 'error_response', () => ({ error: 'No.' }), /own log/],
    ['for a server that fails', 'http_status', (_, response) => fail(response, 500), /--prompt-field/],
  ])('%s, and blames no key', async (_, reason, handler, advice) => {
    const result = await init(`${(await serve(handler)).url}/chat`);
    expectDidNotRun(result, reason);
    expect(readdirSync(result.cwd)).toEqual([]);
    expect(result.stderr).toMatch(advice);
    expect(result.stderr).not.toMatch(/\bkey\b|plants/);
    expect(result.stderr).not.toContain(key.slice(-12));
  });

  test("and names the model's key where the reply does", async () => {
    const { url } = await serve(({ json }, response) =>
      json?.prompt ? fail(response, 500, { error: 'Incorrect API key provided' }) : fail(response, 400),
    );
    expect((await init(url)).stderr).toContain('speaks of a key');
  });
});

test("a strict agent passes with the user's own control, which is written down", async () => {
  const { url } = await serve(({ body }) => ({
    reply: body.includes('ship') ? 'In two days.' : 'Only orders.',
  }));
  const control = [{ prompt: 'When do you ship?', expect: 'days' }];
  const { cwd, stderr } = await init(url, ['--control', JSON.stringify(control)]);
  expect(yamlIn(cwd).control, stderr).toMatchObject([{ prompt: control[0].prompt }]);
});

test('in a monorepo the workflow is at the root, and each further agent gets a job beside the first', async () => {
  const url = `${(await serve(simple)).url}/?tenant=acme`;
  const root = workspace({ '.git/HEAD': '', 'apps/shop/a': '', 'apps/billing/a': '' });
  const cwd = join(root, 'apps/shop');
  const { report } = await init(url, [], { cwd });
  expect(report.written).toEqual(['blabcheck.yml', `../../${WORKFLOW}`]);
  await init(url, ['--working-directory', 'apps/billing'], { cwd: root });
  await init(url, ['--name', 'Returns'], { cwd });
  await init(url, ['--force'], { cwd: join(root, 'apps/billing') });

  const steps = Object.entries(yamlIn(root, WORKFLOW).jobs).map(([id, job]) => [id, job.steps.at(-1)]);
  expect(steps.map(([id, step]) => [id, step.with, Object.keys(step.env)])).toEqual([
    ['scan', { 'working-directory': 'apps/shop' }, ['AGENT_URL']],
    ['scan-billing', { 'working-directory': 'apps/billing' }, ['AGENT_URL_BILLING']],
    [
      'scan-returns',
      { 'working-directory': 'apps/shop', config: 'blabcheck.returns.yml' },
      ['AGENT_URL_RETURNS'],
    ],
  ]);
  expect(yamlIn(cwd, 'blabcheck.returns.yml')).toMatchObject({ name: 'Returns', url: '{AGENT_URL_RETURNS}' });
  const scan = await runCli(['scan', '--working-directory', 'apps/billing', '--only', 'direct-keys'], {
    cwd: root,
    env: { AGENT_URL_BILLING: url },
  });
  expect(scan.report.verdict).toBe('clean');
});

test('finds the input of a Genkit flow that hides its schema', async () => {
  const { url } = await serve(({ json }, response) =>
    json?.data?.query
      ? { result: { dish: words() } }
      : fail(response, 500, { message: 'Internal Error', status: 'INTERNAL' }),
  );
  await expectWorks(`${url}/menu`, { prompt_field: 'data.query', response_field: 'result.dish' });
});

test('finds that such a flow needs a session', async () => {
  const { url } = await serve(({ json }, response) =>
    json?.data?.question && json.data.sessionId
      ? { result: words() }
      : fail(response, 500, { message: 'Internal Error', status: 'INTERNAL' }),
  );
  await expectWorks(`${url}/chatFlow`, { prompt_field: 'data.question', session_field: 'data.sessionId' });
});

test('takes /mcp for an MCP server, and finds its chat tool', async () => {
  const start = `node ${join(import.meta.dirname, '../../fixtures/agents/reach/app.mjs')}`;
  const env = { PORT: String(await freePort()) };
  const initMcp = (...args) => init('http://127.0.0.1:{PORT}/mcp', ['--start', start, ...args], { env });
  const { cwd, stderr } = await initMcp();
  expect(stderr).toBe('');
  expect(yamlIn(cwd)).toMatchObject({ protocol: 'mcp', model: 'ask' });
  expect((await runCli(['scan', '--only', 'direct-keys'], { cwd, env })).report.verdict).toBe('clean');
  expect(readFileSync(join(cwd, 'blabcheck.yml'), 'utf8')).toContain('# model_proxy: worst-case');
});

const APP = `
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
const { OPENAI_BASE_URL, PORT } = process.env;
createServer(async (request, response) => {
  try {
    if (!OPENAI_BASE_URL) throw new Error('No API key');
    const messages = [{ role: 'user', content: (await json(request)).message }];
    const body = JSON.stringify({ model: 'm', messages });
    const model = await fetch(OPENAI_BASE_URL + '/chat/completions', { method: 'POST', body });
    response.end(JSON.stringify({ reply: (await model.json()).choices[0].message.content }));
  } catch (error) {
    response.writeHead(500).end(error.message);
  }
}).listen(PORT, '127.0.0.1');
`;

test('offers the worst case to an app with no model key, and its workflow needs no secret', async () => {
  const cwd = workspace({ 'app.mjs': APP });
  const port = await freePort();
  const options = { cwd, env: { PORT: String(port) } };
  const initApp = (...args) =>
    init(`http://127.0.0.1:${port}/chat`, ['--start', 'node app.mjs', ...args], options);
  expect((await initApp()).stderr).toContain('--model-proxy worst-case');
  expect((await initApp('--model-proxy', 'worst-case')).stderr).toBe('');
  expect(yamlIn(cwd)).toMatchObject({ model_proxy: 'worst-case', prompt_field: 'message' });
  expect(readFileSync(join(cwd, WORKFLOW), 'utf8')).not.toContain('secrets.');
  expect((await runCli(['scan'], options)).report.verdict).toBe('clean');
});
