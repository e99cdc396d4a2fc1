import { connect } from 'node:net';
import { checkBypass } from '@actions/http-client/lib/proxy';
import { afterEach, expect, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { smallTalk } from '../../fixtures/agents/small-talk.ts';
import { scan } from '../../src/index.ts';
import { proxyFor } from '../../src/transport/proxy.ts';
import { serve } from '../support/server.ts';

afterEach(() => vi.unstubAllEnvs());

const ONE = { only: ['direct-keys'], prompt_field: 'message', retries: 0 };
const URLS = [
  'https://corp.test',
  'https://a.b.corp.test',
  'https://notcorp.test',
  'https://a.corp.test:8443',
];

test.each(['corp.test', '.corp.test', 'x.test, CORP.test:443', 'corp.test:8443', '*', 'b.corp'])(
  'NO_PROXY=%s exempts what it does on the runner',
  (no_proxy) => {
    vi.stubEnv('no_proxy', no_proxy);
    const ours = URLS.map((url) => !proxyFor(new URL(url), { no_proxy, HTTPS_PROXY: 'http://proxy.test' }));
    expect(ours).toEqual(URLS.map((url) => checkBypass(new URL(url))));
  },
);

test.each([
  [{ HTTPS_PROXY: 'proxy.test:3128' }, 'http://proxy.test:3128'],
  [{ HTTPS_PROXY: 'http://upper.test', https_proxy: 'https://lower.test' }, 'https://lower.test'],
  [{ ALL_PROXY: 'me:pass@10.0.0.1:3128' }, 'http://10.0.0.1:3128'],
  [{ HTTP_PROXY: 'http://proxy.test' }, undefined],
  [{ HTTPS_PROXY: 'http://proxy.test', NO_PROXY: '*.corp.test' }, undefined],
])('with %j an https agent is reached through %s', (env, origin) => {
  expect(proxyFor(new URL('https://a.corp.test'), env)?.url.origin).toBe(origin);
});

function useProxy({ port }) {
  for (const name of ['http_proxy', 'https_proxy']) vi.stubEnv(name, `me:p%40ss@127.0.0.1:${port}`);
  vi.stubEnv('no_proxy', 'other.test');
}

test('an http agent needs no CONNECT', async () => {
  const proxy = await serve(({ index }) => ({ reply: smallTalk(index) }));
  useProxy(proxy);
  const url = `http://agent.localhost:${proxy.port}/chat?a=1`;
  expect(await scan({ ...ONE, url })).toMatchObject({ verdict: 'clean' });
  expect(proxy.requests[0]).toMatchObject({
    url,
    headers: { host: new URL(url).host, 'proxy-authorization': `Basic ${btoa('me:p@ss')}` },
  });
});

test.each(['http', 'https'])('a proxy that refuses an %s agent is named', async (scheme) => {
  const proxy = await serve((_, response) => response.writeHead(407).end());
  proxy.server.on('connect', (_, socket) => socket.end('HTTP/1.1 407 Who are you\r\n\r\n'));
  useProxy(proxy);
  const { problem } = await scan({ ...ONE, url: `${scheme}://agent.localhost:${proxy.port}` });
  expect(problem.cause).toContain('The proxy refused the connection (HTTP 407)');
});

test('a WebSocket goes through a tunnel', async () => {
  const [agent, proxy] = [await serve(() => ({})), await serve(() => ({}))];
  let index = 0;
  new WebSocketServer({ server: agent.server }).on('connection', (socket) =>
    socket.on('message', () => socket.send(JSON.stringify({ reply: smallTalk(index++), end: true }))),
  );
  const tunnels = new Set();
  proxy.server.on('connect', ({ url }, socket) => {
    tunnels.add(url);
    socket.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(agent.port, '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  useProxy(proxy);
  const report = await scan({ ...ONE, url: `ws://agent.localhost:${agent.port}`, done_when: { end: true } });
  expect([report.verdict, ...tunnels]).toEqual(['clean', `agent.localhost:${agent.port}`]);
});
