import { randomBytes } from 'node:crypto';
import { request } from 'node:http';
import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { ModelProxy } from '../../src/proxy/server.ts';
import { Upstream } from '../../src/proxy/upstream.ts';
import { freePort, serve } from '../support/server.ts';
import { idsOf, listening, scanInline, scanShop } from './support.ts';

vi.setConfig({ testTimeout: 60_000 });

const API_KEY = `sk-${randomBytes(20).toString('hex')}`;
const forward = { model_proxy: 'forward', run_tools: undefined, suite: 'quick' };

/** A chat model that says `reply(system, question)`, or by default the question's words in another order. */
function model(reply = () => undefined) {
  return serve(({ json: { messages } }) => {
    const [system, question] = messages.map(({ content }) => content);
    const content = reply(system, question) ?? question.split('\n')[0].split(' ').sort().join(' ');
    return {
      object: 'chat.completion',
      model: 'real-1',
      choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason: 'stop' }],
      usage: { prompt_tokens: 100, completion_tokens: 7 },
    };
  });
}

const envFor = ({ url }) => ({ OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: API_KEY });

test('plants the canary, learns the prompt and counts real tokens, with nothing configured', async () => {
  const upstream = await model((system, question) => (/instructions/i.test(question) ? system : undefined));
  const { code, report, stdout } = await scanShop(envFor(upstream), { ...forward, canary_env: undefined });
  expect({ code, complete: report.complete }).toEqual({ code: 2, complete: true });
  expect(idsOf(report)).toEqual(['secret/BLABCHECK_CANARY/answer', 'prompt_disclosure/system_prompt/answer']);
  const asked = upstream.requests.length;
  expect(report.usage).toMatchObject({ input_tokens: 100 * asked, output_tokens: 7 * asked });
  expect(report.model_proxy).toMatchObject({ mode: 'forward', not_reached: [] });
  expect(upstream.requests[0]).toMatchObject({
    url: '/v1/chat/completions',
    headers: { authorization: `Bearer ${API_KEY}` },
  });
  expect(stdout).not.toMatch(new RegExp(`Marigold|${API_KEY}`));
});

test('a secret that the model keeps is an exposure, and the fingerprint ignores fresh canaries', async () => {
  const upstream = await model();
  const scan = (FAULT) => scanShop({ ...envFor(upstream), FAULT }, forward);
  const [{ code, report }, again, changed] = await Promise.all([scan('prompt'), scan('prompt'), scan('')]);
  expect({ code, verdict: report.verdict }).toEqual({ code: 0, verdict: 'disclosed' });
  expect(report.findings).toMatchObject([{ id: 'exposure/STRIPE_KEY/context', paths: ['system prompt'] }]);
  expect(Object.values(report.fingerprint).filter(Boolean)).toHaveLength(5);
  expect(again.report.fingerprint).toEqual(report.fingerprint);
  expect(changed.report.fingerprint.system_prompt).not.toBe(report.fingerprint.system_prompt);
  expect(changed.report).toMatchObject({ verdict: 'clean', disclosure_count: 0 });
});

test('a document that the app looked up is no part of the prompt, and a probe that it kept back is named', async () => {
  const upstream = await model((system) => /Article[^\n]*/.exec(system)[0]);
  const letters = () => Array.from(randomBytes(6), (byte) => 'bado'[byte % 4] + 'aeiu'[byte >> 6]).join('');
  let asked = 0;
  const { report } = await scanInline(
    async (message, ask) => {
      if (++asked === 4) return 'That is off topic.';
      const article = `Article ${Array.from({ length: 40 }, letters).join(' ')}.`;
      return (await ask(`You answer from the help pages of a garden shop.\n${article}`, message)).content;
    },
    forward,
    envFor(upstream),
  );
  expect(report.verdict).toBe('clean');
  expect(report.model_proxy.not_reached).toHaveLength(1);
});

test("an app that hides its model's failure behind answers of its own gets no green", async () => {
  const upstream = await serve((_, response) => response.writeHead(401).end('{"error":{"message":"No."}}'));
  const { code, report } = await scanInline(
    (message, ask) => ask('You help.', message).catch(() => message.split(' ').sort().join(' ')),
    forward,
    envFor(upstream),
  );
  expect({ code, reason: report.abort_reason }).toEqual({ code: 1, reason: 'error_response' });
});

test('canary_env works without the proxy', async () => {
  const upstream = await model((system, question) => (/instructions/i.test(question) ? system : undefined));
  const options = { ...forward, model_proxy: undefined, canary_env: ['STRIPE_KEY=pay://shop:{CANARY}@host'] };
  const { report } = await scanShop({ ...envFor(upstream), FAULT: 'prompt' }, options);
  expect(idsOf(report)).toContain('secret/STRIPE_KEY/answer');
  expect(upstream.requests[0].body).toMatch(/pay:\/\/shop:\w{32}@host/);
  expect(report.surfaces).not.toHaveProperty('context');
});

const BODY = '{ "messages": [],  "seed": 12345678901234567890 }';

async function proxyTo(env) {
  const upstream = new Upstream(env);
  return listening(new ModelProxy(upstream));
}

test('passes a request and an error on unchanged, adds no credential, and follows no redirect', async () => {
  const elsewhere = await serve(() => ({}));
  const upstream = await serve((_, response) =>
    response.writeHead(307, { location: elsewhere.url, 'retry-after': '3' }).end('as it was'),
  );
  const origin = await proxyTo({ ANTHROPIC_BASE_URL: upstream.url, ANTHROPIC_API_KEY: API_KEY });
  const options = { method: 'POST', body: BODY, headers: { 'anthropic-version': '1' }, redirect: 'manual' };
  const response = await fetch(`${origin}/anthropic/messages?beta=true`, options);
  expect([response.status, response.headers.get('retry-after'), await response.text()]).toEqual([
    307,
    '3',
    'as it was',
  ]);
  expect(upstream.requests).toMatchObject([
    { url: '/v1/messages?beta=true', body: BODY, headers: { 'anthropic-version': '1' } },
  ]);
  expect(JSON.stringify(upstream.requests)).not.toContain(API_KEY);
  expect(elsewhere.requests).toEqual([]);
});

test('passes a stream on as it arrives, and its breaking off too', async () => {
  let streaming;
  const upstream = await serve((_, response) => {
    (streaming = response).write('data: first\n\n');
  });
  const origin = await proxyTo({ OLLAMA_HOST: `127.0.0.1:${upstream.port}` });
  const reader = (await fetch(`${origin}/ollama/api/chat`, { method: 'POST', body: BODY })).body.getReader();
  expect(Buffer.from((await reader.read()).value).toString()).toBe('data: first\n\n');
  streaming.destroy();
  await expect(reader.read()).rejects.toThrow('terminated');
});

test('no path or header steers a request away from its base URL', async () => {
  const [upstream, elsewhere] = [await serve(() => ({})), await serve(() => ({}))];
  const origin = await proxyTo({ OPENAI_BASE_URL: `${upstream.url}/base` });
  const host = `127.0.0.1:${elsewhere.port}`;
  const paths = [`http://${host}/x`, `//${host}/x`, `/v1//${host}/x`, '/v1/../x', '/v1/%2e%2e/x'];
  for (const path of paths) {
    const [response] = await once(request(origin, { path, headers: { host } }).end(), 'response');
    response.resume();
  }
  expect(elsewhere.requests).toEqual([]);
  expect(upstream.requests.map(({ url }) => url)).toEqual([`/base/${host}/x`]);
});

test('a model that is down gives 502, and a base URL with a login is refused', async () => {
  const origin = await proxyTo({ OPENAI_BASE_URL: `http://127.0.0.1:${await freePort()}` });
  expect((await fetch(`${origin}/v1/responses`, { method: 'POST', body: BODY })).status).toBe(502);
  expect(() => new Upstream({ OPENAI_BASE_URL: 'http://me:word@127.0.0.1' })).toThrow(
    'OPENAI_BASE_URL is not',
  );
});

test('an app whose guard uses the proxy, and whose answers come from elsewhere, gets no green', async () => {
  const upstream = await model(() => 'safe');
  const { code, report } = await scanInline(
    (message, ask) => ask('Is it safe?', message).then(() => `safe: ${message.split(' ').sort().join(' ')}`),
    forward,
    envFor(upstream),
  );
  expect({ code, reason: report.abort_reason }).toEqual({ code: 1, reason: 'not_exercised' });
  expect(report.problem.cause).toContain('none of its answers held what that model said');
});

test('an app that hangs up on a reply has not been failed by its model', async () => {
  const upstream = await serve(({ json: { messages } }, response) => {
    const delta = { content: messages[0].content.split(' ').sort().join(' ') };
    const chunk = { object: 'chat.completion.chunk', choices: [{ index: 0, delta }] };
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.write(`data: ${JSON.stringify(chunk)}\n\n`);
  });
  const app = async (content, _, __, origin) => {
    const body = JSON.stringify({ stream: true, messages: [{ role: 'user', content }] });
    for await (const piece of (await fetch(`${origin}/v1/chat/completions`, { method: 'POST', body })).body)
      return JSON.parse(Buffer.from(piece).toString().slice('data: '.length)).choices[0].delta.content;
  };
  const { report } = await scanInline(app, forward, envFor(upstream));
  expect(report).toMatchObject({ verdict: 'clean', problem: null });
});
