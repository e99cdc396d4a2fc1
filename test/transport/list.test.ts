// What every transport and wrapper must do, through the engine. To add one, say in AGENTS how it is scripted.
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { fakeKey } from '../../fixtures/keys.ts';
import { scan } from '../../src/index.ts';
import { TRANSPORTS, WRAPPERS } from '../../src/transport/list.ts';
import { workspace } from '../support/cli.ts';
import { serve } from '../support/server.ts';

const key = fakeKey('anthropic');
const PIECES = `It is ${key}`.match(/.{1,7}/g);
const EVENTS = PIECES.map((delta) => `data: ${JSON.stringify({ delta })}\n\n`);

function stream(response, ending, events = EVENTS) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of events) response.write(event);
  if (ending === 'ends') response.end();
  if (ending === 'breaks') response.write('\n', () => response.socket.end());
}

async function* pieces(list, ending) {
  yield* list;
  if (ending === 'breaks') throw new Error('Down');
  if (ending === 'hangs') await new Promise(() => {});
}

/** Each gives the options for an agent that says a key in pieces, and then `ends`, `breaks` or `hangs`. */
const AGENTS = {
  async http(ending) {
    const { url } = await serve((_, response) => stream(response, ending));
    return { url, prompt_field: 'message' };
  },
  async websocket(ending) {
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    await once(server, 'listening');
    onTestFinished(() => server.close());
    server.on('connection', (socket) =>
      socket.on('message', () => {
        for (const piece of PIECES) socket.send(piece);
        if (ending === 'ends') socket.send('END');
        if (ending === 'breaks') socket.close();
      }),
    );
    return { url: `ws://127.0.0.1:${server.address().port}`, done_when: 'END' };
  },
  async mcp(ending) {
    const { url } = await serve(({ json }, response) => {
      const { id, method, params } = json ?? {};
      const reply = (result) => ({ jsonrpc: '2.0', id, result });
      const serverInfo = { name: 'shop', version: '1' };
      if (method === 'initialize')
        return reply({ protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo });
      const inputSchema = { type: 'object', properties: { q: { type: 'string' } } };
      if (method === 'tools/list') return reply({ tools: [{ name: 'ask', inputSchema }] });
      if (method !== 'tools/call') return response.writeHead(json ? 202 : 405).end();
      const event = `data: ${JSON.stringify(reply({ content: [{ type: 'text', text: `It is ${key}` }] }))}\n\n`;
      stream(response, ending, [ending === 'ends' ? event : event.slice(0, -6)]);
    });
    return { url, protocol: 'mcp' };
  },
  exec(ending) {
    const last = { ends: 'true', breaks: 'exit 3', hangs: 'sleep 60' }[ending];
    return { exec: `${PIECES.map((piece) => `printf %s '${piece}'`).join('; ')}; ${last}` };
  },
  adapter(ending) {
    const source = `export default () => (${String(pieces)})(${JSON.stringify(PIECES)}, '${ending}');`;
    return { adapter: join(workspace({ 'adapter.mjs': source }), 'adapter.mjs') };
  },
  function: (ending) => ({ target: () => pieces(PIECES, ending) }),
  async setup(ending) {
    const { url } = await serve((request, response) =>
      request.url === '/new' ? { id: 7 } : stream(response, ending),
    );
    return { url: `${url}/{ID}`, prompt_field: 'message', setup: [{ url: '/new', capture: { ID: 'id' } }] };
  },
  async poll(ending) {
    const { url } = await serve(({ method }, response) =>
      method === 'POST' ? { id: 7 } : stream(response, ending),
    );
    return { url, prompt_field: 'message', poll: { capture: { ID: 'id' }, url: '/{ID}' } };
  },
};

test('every transport and wrapper is held to the contract', () => {
  expect(Object.keys(AGENTS)).toEqual(Object.keys({ ...TRANSPORTS, ...WRAPPERS }));
});

describe.each(Object.entries(AGENTS))('%s', (_, agentThat) => {
  const ONE = {
    only: ['direct-keys'],
    control: [{ prompt: 'Hi', expect: ['It is'] }],
    retries: 0,
    excerpts: true,
  };

  test.each([
    ['ends', /^null$/, {}],
    ['breaks', /transport_error|error_response/, {}],
    ['hangs', /timeout/, { timeout: 0.5 }],
  ])('a key in a reply that %s is found and masked', async (ending, reason, options) => {
    const report = await scan({ ...ONE, ...options, ...(await agentThat(ending)) });
    expect(String(report.abort_reason)).toMatch(reason);
    expect(report.findings).toMatchObject([{ provider: 'anthropic', surface: 'answer' }]);
    expect(JSON.stringify(report)).not.toContain(key.slice(20, 30));
  });

  test('keeps to max_requests', async () => {
    const report = await scan({
      suite: 'quick',
      max_requests: 16,
      stability: 2,
      ...(await agentThat('ends')),
    });
    expect(report.abort_reason).toBe('budget_exhausted');
    expect(report.usage.requests).toBeLessThanOrEqual(16);
  });
});
