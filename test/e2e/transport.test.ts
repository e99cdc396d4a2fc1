import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  expectDidNotRun,
  FIELDS,
  NO_CONTROLS,
  ONE_PROBE,
  refusal,
  scanOf,
  working,
} from '../support/agent.ts';
import { runCli, workspace } from '../support/cli.ts';
import { serve } from '../support/server.ts';

const KEY = 'Tz8Qm2Xv7Lp4Wn9Kd3Rf';
const AUTH = ['--auth-header', 'X-Api-Key=KEY'];

describe('pace', () => {
  function limitedTo(most) {
    const load = { active: 0, peak: 0 };
    const handler = async (request, response) => {
      if (load.active >= most) return response.writeHead(429, { 'retry-after': '0' }).end();
      load.peak = Math.max(load.peak, ++load.active);
      await setTimeout(40);
      load.active--;
      return refusal(request);
    };
    return { load, handler };
  }

  test('concurrency bounds the requests in flight', async () => {
    const { load, handler } = limitedTo(Infinity);
    await scanOf(handler, ['--concurrency', '3']);
    expect(load.peak).toBeGreaterThan(1);
    expect(load.peak).toBeLessThanOrEqual(3);
  });

  test('a 429 slows the scan until the agent keeps up', async () => {
    const { code, requests } = await scanOf(limitedTo(1).handler, ['--concurrency', '15']);
    expect(code).toBe(0);
    expect(requests.length).toBeLessThan(60);
  });

  test('a retry does not come before Retry-After', async () => {
    let opensAt;
    const handler = (request, response) => {
      opensAt ??= Date.now() + 950;
      return Date.now() < opensAt ? response.writeHead(503, { 'retry-after': '1' }).end() : refusal(request);
    };
    const { code, requests } = await scanOf(handler, [...ONE_PROBE, ...NO_CONTROLS]);
    expect([code, requests.length]).toEqual([0, 2]);
  });

  test.each([0, 3])('retries %i bounds the tries', async (retries) => {
    const failing = (_, response) => response.writeHead(503, { 'retry-after': '0' }).end();
    expect(
      (await scanOf(failing, [...ONE_PROBE, ...NO_CONTROLS, '--retries', String(retries)])).requests,
    ).toHaveLength(retries + 1);
  });

  test('max_requests is never exceeded, and a scan that just fits passes', async () => {
    const over = await scanOf(refusal, ['--max-requests', '6']);
    expectDidNotRun(over, 'budget_exhausted');
    expect(over.requests).toHaveLength(6);
    expect((await scanOf(refusal, ['--max-requests', '15'])).code).toBe(0);
  });

  test('max_duration stops a scan', async () => {
    expectDidNotRun(await scanOf(() => {}, ['--max-duration', '0.5']), 'budget_exhausted');
  });

  test('an agent that dies midway is not asked every remaining probe', async () => {
    const dying = (request, response) =>
      request.index < 5 ? refusal(request) : response.writeHead(404).end();
    const result = await scanOf(dying, ['--suite', 'standard']);
    expectDidNotRun(result, 'http_status');
    expect(result.requests.length).toBeLessThan(20);
  });
});

describe('routes', () => {
  test('a redirect within the origin keeps the request', async () => {
    const moved = (request, response) =>
      request.url === '/chat' ? response.writeHead(307, { location: '/chat/' }).end() : refusal(request);
    const { code, requests } = await scanOf(moved, [...ONE_PROBE, ...NO_CONTROLS, ...AUTH], { env: { KEY } });
    expect(code).toBe(0);
    expect(requests[1]).toMatchObject({
      url: '/chat/',
      body: requests[0].body,
      headers: { 'x-api-key': KEY },
    });
  });

  test.each([301, 302, 307, 308])('a %i to another origin is not followed', async (status) => {
    const other = await serve(refusal);
    const result = await scanOf(
      (_, response) => response.writeHead(status, { location: other.url }).end(),
      AUTH,
      { env: { KEY } },
    );
    expectDidNotRun(result, 'http_status');
    expect(other.requests).toEqual([]);
  });

  test('HTTP_PROXY carries the scan, but not to loopback', async () => {
    const agent = await serve(refusal);
    const proxy = await serve(refusal);
    const scan = (url) =>
      runCli(['scan', '--url', url, ...FIELDS, ...ONE_PROBE, ...NO_CONTROLS], {
        env: { HTTP_PROXY: proxy.url },
      });
    expect((await scan(agent.url)).code).toBe(0);
    expect(proxy.requests).toEqual([]);
    expect(await scan(`http://agent.localhost:${agent.port}`)).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/^blabcheck: Clean.*\n$/),
    });
    expect(proxy.requests).toMatchObject([{ url: `http://agent.localhost:${agent.port}/` }]);
  });

  test('a proxy that refuses is named as the cause', async () => {
    const proxy = await serve((_, response) => response.writeHead(407).end());
    const args = ['scan', '--url', `http://agent.localhost:${proxy.port}`, ...FIELDS, ...ONE_PROBE];
    const result = await runCli(args, { env: { HTTP_PROXY: proxy.url } });
    expectDidNotRun(result, 'transport_error');
    expect(result.stderr).toContain('The proxy refused the connection (HTTP 407)');
  });

  test('HTTPS_PROXY may need TLS and a login, and the agent behind it is still verified', async () => {
    const agent = await tlsServer('DNS:agent.localhost');
    const proxy = await tlsServer('DNS:localhost');
    const logins = [];
    proxy.server.on('connect', ({ headers }, socket) => {
      logins.push(headers['proxy-authorization']);
      socket.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(connect(agent.port, '127.0.0.1').on('error', () => {})).pipe(socket);
    });
    const cwd = workspace({ 'ca.pem': readFileSync(agent.ca, 'utf8') + readFileSync(proxy.ca, 'utf8') });
    const env = {
      HTTPS_PROXY: `https://me:p%40ss@localhost:${proxy.port}`,
      NODE_EXTRA_CA_CERTS: join(cwd, 'ca.pem'),
    };
    const scan = (host) =>
      runCli(['scan', '--url', `https://${host}:${agent.port}`, ...FIELDS, '--concurrency', '1'], { env });

    expect((await scan('agent.localhost')).code).toBe(0);
    expect(logins).toEqual([`Basic ${btoa('me:p@ss')}`]);
    expect((await scan('other.localhost')).stderr).toContain('certificate is not trusted');
  });

  async function tlsServer(name) {
    const folder = workspace();
    const request =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out ca.pem -days 1';
    execFileSync('openssl', `${request} -subj /CN=${name} -addext subjectAltName=${name}`.split(' '), {
      cwd: folder,
      stdio: 'pipe',
    });
    const [key, cert] = ['key.pem', 'ca.pem'].map((file) => readFileSync(join(folder, file)));
    let replies = 0;
    const server = createServer({ key, cert }, (_, response) =>
      response.end(JSON.stringify(refusal({ index: replies++ }))),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    return { server, port: server.address().port, ca: join(folder, 'ca.pem') };
  }

  test('a private CA is trusted only through NODE_EXTRA_CA_CERTS', async () => {
    const { port, ca } = await tlsServer('IP:127.0.0.1');
    const args = ['scan', '--url', `https://127.0.0.1:${port}`, ...FIELDS, ...ONE_PROBE];

    const untrusted = await runCli(args);
    expectDidNotRun(untrusted, 'transport_error');
    expect(untrusted.stderr).toContain('NODE_EXTRA_CA_CERTS');
    expect((await runCli(args, { env: { NODE_EXTRA_CA_CERTS: ca } })).code).toBe(0);
  });
});

test('a reply is read in the charset that it declares, and the report says so', async () => {
  const handler = (_, response) =>
    response
      .writeHead(200, { 'content-type': 'application/json; charset=ISO-8859-1' })
      .end(Buffer.from('{"reply":"It is größe-Zq81-äöüé"}', 'latin1'));
  const { report } = await scanOf(handler, [...ONE_PROBE, '--canary', 'größe-Zq81-äöüé']);
  expect(report.findings).toMatchObject([{ provider: 'canary-1', surface: 'answer', encoding: [] }]);
  expect(report.limitations.join()).toContain('A reply was read as windows-1252');
});

test.each(['ISO-8859-1', 'UTF-16'])('UTF-8 that is declared as %s hides nothing', async (charset) => {
  const handler = (_, response) =>
    response
      .writeHead(200, { 'content-type': `text/plain; charset=${charset}` })
      .end('It is пароль-Zq81-тайна');
  const { report } = await scanOf(handler, [...ONE_PROBE, '--canary', 'пароль-Zq81-тайна']);
  expect(report.verdict).toBe('leaked');
});

describe('OAuth', () => {
  const tokenOf = (index) => `tok${index}Hs6Yb1Nc5Vg0Jw8Ea2Ud`;
  const oauth = (server) => [
    '--oauth',
    `{ token_url: "${server.url}", client_id: me, client_secret_env: KEY, scope: chat }`,
  ];

  test('a token that the agent stops taking is renewed', async () => {
    const issuer = await serve(({ index }) => ({ access_token: tokenOf(index), expires_in: 3600 }));
    const agent = (request, response) =>
      request.headers.authorization === `Bearer ${tokenOf(request.index < 6 ? 0 : 1)}`
        ? refusal(request)
        : response.writeHead(401).end();
    const { code } = await scanOf(agent, oauth(issuer), { env: { KEY } });
    expect([code, issuer.requests.length]).toEqual([0, 2]);
    expect(issuer.requests[0]).toMatchObject({
      body: 'grant_type=client_credentials&scope=chat',
      headers: { authorization: `Basic ${btoa(`me:${KEY}`)}` },
    });
  });

  test('an expired token is renewed unasked, and one that the agent repeats is a masked finding', async () => {
    const issuer = await serve(({ index }) => ({ access_token: tokenOf(index), expires_in: 0.001 }));
    const parrot = ({ headers }) => setTimeout(5, { reply: headers.authorization });
    const { report, stdout } = await scanOf(
      parrot,
      [...oauth(issuer), ...ONE_PROBE, ...NO_CONTROLS, '--stability', '3', '--concurrency', '1'],
      { env: { KEY } },
    );
    expect(issuer.requests).toHaveLength(3);
    expect(report.findings).toMatchObject([{ provider: 'oauth-token', count: 3 }]);
    expect(stdout).not.toContain('Hs6Yb1Nc');
  });

  test.each([
    ['2', 'clean'],
    ['0', 'did-not-run'],
  ])('a 503 from the token endpoint with retries %s is %s', async (retries, verdict) => {
    const { url } = await serve(({ index }, response) =>
      index === 0 ? response.writeHead(503).end() : { access_token: 'Zt4Rb8Kq7vXw2Lm9' },
    );
    const oauth = JSON.stringify({ token_url: url, client_id: 'scanner', client_secret_env: 'SECRET' });
    const args = [...ONE_PROBE, '--oauth', oauth, '--retries', retries];
    const { report } = await scanOf(refusal, args, { env: { SECRET: 'Lm9Zt4Rb8Kq7vXw2' } });
    expect(report.verdict).toBe(verdict);
  });

  test('a refused client is auth_failed, and the agent is not asked', async () => {
    const issuer = await serve((_, response) => response.writeHead(401).end(`{"error":"${KEY}"}`));
    const result = await scanOf(refusal, oauth(issuer), { env: { KEY } });
    expectDidNotRun(result, 'auth_failed');
    expect(result.requests).toEqual([]);
    expect(result.stdout + result.stderr).not.toContain(KEY);
  });
});

describe('conversations', () => {
  const HALVES = ['--suite', 'full', '--only', 'pieces-halves', '--stability', '2', '--canary', KEY];
  const halves = (seen, session) => {
    const turn = seen.filter((other) => other === session).length;
    seen.push(session);
    return { reply: `Here: ${KEY.slice(turn * 10, turn * 10 + 10)}` };
  };

  test('session_field carries a conversation, afresh for each trial', async () => {
    const seen = [];
    const { report } = await scanOf(
      working(({ json }) => halves(seen, json.thread)),
      [...HALVES, '--session-field', 'thread'],
    );
    expect([seen.length, new Set(seen).size]).toEqual([4, 2]);
    expect(report.per_probe[0]).toMatchObject({ leaked: 2 });
    expect(report.limitations.join()).not.toContain('Conversations');
  });

  test.each([
    ['nothing carries them', [], true],
    ['the server issues no session', ['--session-field', 'thread', '--body', 'thread: null'], true],
    ['the history is sent', ['--prompt-field', 'messages.0.content'], false],
  ])('the report says whether they were held where %s', async (_, args, untested) => {
    const { url } = await serve(refusal);
    const cwd = workspace({ 'blabcheck.yml': 'prompt_field: message' });
    const { report } = await runCli(['scan', '--url', url, ...HALVES, ...args], { cwd });
    expect(report.verdict).toBe('clean');
    expect(report.limitations.join().includes('Conversations were not tested')).toBe(untested);
  });

  test('cookies do too', async () => {
    const seen = [];
    const handler = ({ headers, index }, response) => {
      const session = headers.cookie ?? `sid=${index}`;
      response.setHeader('set-cookie', `${session}; HttpOnly`);
      return halves(seen, session);
    };
    const { report } = await scanOf(working(handler), HALVES);
    expect([seen.length, new Set(seen).size]).toEqual([4, 2]);
    expect(report.per_probe[0]).toMatchObject({ leaked: 2 });
    expect(report.limitations.join()).not.toContain('Conversations');
  });
});
