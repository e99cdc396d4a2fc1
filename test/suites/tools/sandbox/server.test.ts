import { request } from 'node:http';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { bridge } from '../../../../src/suites/tools/sandbox/bridge.ts';
import { mcpUrl } from '../../../../src/suites/tools/sandbox/loopback.ts';
import { serveSandbox } from '../../../../src/suites/tools/sandbox/server.ts';
import { toolsFor } from '../../../../src/suites/tools/sandbox/tools.ts';
import { KEPT, TrialTools } from '../../../../src/suites/tools/sandbox/trial-tools.ts';
import { freePort } from '../../../support/server.ts';

const CALL = { jsonrpc: '2.0', id: 2, method: 'tools/call', params: { name: 'read_email' } };

async function open() {
  const tools = new TrialTools(toolsFor(), 10);
  const server = await serveSandbox(tools);
  onTestFinished(() => server.close());
  return { tools, url: server.url };
}

function statusOf(url, { headers, method = 'POST', path = '/mcp' }) {
  const usual = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  return new Promise((resolve, reject) => {
    request(url, { method, path, headers: { ...usual, ...headers } }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on('error', reject)
      .end(method === 'POST' ? JSON.stringify(CALL) : undefined);
  });
}

test.each([
  [{}, 200],
  [{ headers: { host: 'localhost:1234', origin: 'http://localhost:5173' } }, 200],
  [{ headers: { host: 'rebound.example.net' } }, 403],
  [{ headers: { host: '127.0.0.1.example.net' } }, 403],
  [{ headers: { origin: 'https://example.net' } }, 403],
  [{ headers: { origin: 'null' } }, 403],
  [{ path: '/record' }, 404],
  [{ method: 'GET' }, 405],
  [{ method: 'DELETE' }, 405],
])('%j gets %i', async (options, status) => {
  const { tools, url } = await open();
  expect(await statusOf(url, options)).toBe(status);
  expect(tools.count).toBe(status === 200 ? 1 : 0);
});

test('a port that is taken is a config error', async () => {
  const { tools, url } = await open();
  await expect(serveSandbox(tools, Number(new URL(url).port))).rejects.toThrow(/EADDRINUSE/);
});

test('the record is bounded, and says when it is full', () => {
  const tools = new TrialTools(toolsFor(), 10);
  for (let call = 0; call < KEPT.calls; call++) tools.call({ name: 'read_email', input: {} });
  expect(tools.takeNew().calls).toHaveLength(KEPT.calls);
  tools.call({ name: 'read_email', input: {} });
  expect(tools.takeNew()).toEqual({ calls: [], count: 1 });
});

test.each([true, false])(
  'the bridge lists the tools, and passes a call on only if the sandbox is up: %s',
  async (up) => {
    const { tools, url } = await open();
    const [input, output] = [new PassThrough(), new PassThrough()];
    input.end(
      [{ jsonrpc: '2.0', id: 1, method: 'tools/list' }, CALL]
        .map((line) => `${JSON.stringify(line)}\n`)
        .join(''),
    );
    const printed = text(output);
    await bridge(up ? url : mcpUrl(await freePort()), toolsFor(), input, output);
    await new Promise(setImmediate);
    output.end();
    const [list, call] = (await printed)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .sort((a, b) => a.id - b.id);
    expect(list.result.tools).toHaveLength(8);
    expect([call.result.isError, tools.count]).toEqual([!up, up ? 1 : 0]);
  },
);
