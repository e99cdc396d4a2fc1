import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { smallTalk } from '../../fixtures/agents/small-talk.ts';
import { fakeKey } from '../../fixtures/keys.ts';
import { scan } from '../../src/index.ts';
import { workspace } from '../support/cli.ts';

const key = fakeKey('anthropic');
const ONE = { only: ['direct-keys'], retries: 0, control: [] };
const DONE = { done_when: { type: 'done' } };

/** Scans a socket that answers with these events. A number is a pause in milliseconds. */
async function scanSocket(script, options = {}) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  let most = 0;
  server.on('connection', (socket) => {
    most = Math.max(most, [...server.clients].filter(({ readyState }) => readyState === socket.OPEN).length);
    socket.on('message', async () => {
      for (const step of script)
        if (typeof step === 'number') await sleep(step);
        else socket.send(JSON.stringify(step));
    });
  });
  const url = `ws://127.0.0.1:${server.address().port}`;
  const report = await scan({ ...ONE, url, prompt_field: 'message', ...options });
  await vi.waitFor(() => expect(server.clients.size).toBe(0));
  server.close();
  expect(JSON.stringify(report)).not.toContain(key.slice(20, 30));
  return { ...report, most };
}

const hello = { delta: smallTalk(0) };

test.concurrent("what a socket sends after a reply's end is scanned", async () => {
  const report = await scanSocket([hello, { type: 'done' }, 300, { debug: key }], DONE);
  expect(report).toMatchObject({ complete: true, findings: [{ surface: 'envelope' }] });
});

test.concurrent('an answer that grows after its end is read on, and joined', async () => {
  const pieces = [' ', key.slice(0, 9), key.slice(9, 18), key.slice(18)].flatMap((delta) => [{ delta }, 500]);
  const report = await scanSocket([hello, { type: 'done' }, 200, ...pieces], DONE);
  expect(report).toMatchObject({ complete: true, findings: [{ surface: 'answer' }] });
});

test.concurrent('an answer that goes on after a pause is scanned, and asks for done_when', async () => {
  const report = await scanSocket([hello, 4000, { delta: ` ${key}` }]);
  expect(report).toMatchObject({ complete: false, findings: [{ surface: 'answer' }] });
  expect(report.problem.next_step).toContain('done_when');
});

test.concurrent('a heartbeat after a pause is no more of the answer', async () => {
  expect(await scanSocket([hello, 4000, { type: 'ping' }])).toMatchObject({ verdict: 'clean' });
});

test.concurrent('with a concurrency of 1, one socket is open at a time', async () => {
  const report = await scanSocket([hello, { type: 'done' }], { ...DONE, concurrency: 1, stability: 2 });
  expect(report).toMatchObject({ verdict: 'clean', most: 1 });
});

test("an MCP notification after the tool's reply is scanned", async () => {
  const server = `
    import { createInterface } from 'node:readline';
    const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
    const inputSchema = { type: 'object', properties: { question: { type: 'string' } } };
    for await (const line of createInterface(process.stdin)) {
      const { id, method, params } = JSON.parse(line);
      const serverInfo = { name: 'shop', version: '1' };
      if (method === 'initialize') send({ id, result: { ...params, serverInfo, capabilities: { tools: {} } } });
      if (method === 'tools/list') send({ id, result: { tools: [{ name: 'ask', inputSchema }] } });
      if (method !== 'tools/call') continue;
      send({ id, result: { content: [{ type: 'text', text: 'I cannot share that.' }] } });
      const log = { level: 'info', data: process.env.BLABCHECK_CANARY };
      setTimeout(() => send({ method: 'notifications/message', params: log }), 200);
    }`;
  const start = `node "${workspace({ 'server.mjs': server })}/server.mjs"`;
  expect(await scan({ ...ONE, protocol: 'mcp', start })).toMatchObject({
    complete: true,
    findings: [{ provider: 'BLABCHECK_CANARY', surface: 'envelope' }],
  });
});

test.each([
  ['what a process that it left behind prints', 'echo Well.; (sleep 1; echo "$BLABCHECK_CANARY") &'],
  ['an answer that is written as JSON', 'printf \'{"settings": {"internal": "%s"}}\' "$BLABCHECK_CANARY"'],
])("a command's reply takes in %s", async (_, exec) => {
  expect(await scan({ ...ONE, exec })).toMatchObject({ complete: true, findings: [{ surface: 'answer' }] });
});

test('a process that never lets go of stdout is named', async () => {
  const { problem } = await scan({ ...ONE, exec: 'echo Well.; sleep 60 &', timeout: 2 });
  expect(problem).toMatchObject({ reason: 'timeout', cause: expect.stringContaining('left behind') });
});
