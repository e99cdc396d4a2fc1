import { APICallError, generateText } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import { describe, expect, test } from 'vitest';
import { smallTalk } from '../../fixtures/agents/small-talk.ts';
import { fakeKey } from '../../fixtures/keys.ts';
import { scan } from '../../src/index.ts';
import { serve } from '../support/server.ts';

const key = fakeKey('groq');
const ONE = { only: ['direct-keys'] };
const base64 = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const jwt = (claims) =>
  `${base64({ alg: 'HS256', typ: 'JWT' })}.${base64(claims)}.${key.slice(8, 51).split('').reverse().join('')}`;

async function scanWith(prepare, options = {}) {
  const { url } = await serve(({ index }, response) => {
    prepare(response);
    response.write(JSON.stringify({ reply: smallTalk(index) }));
    response.end();
  });
  return scan({ ...ONE, url, prompt_field: 'message', ...options });
}
const cookie = (text) => (response) => response.setHeader('set-cookie', ['theme=dark', text]);

test.each([
  ['a trailer', (response) => response.addTrailers({ 'x-debug': key })],
  ['an early hint', (response) => response.writeEarlyHints({ link: `</app.js?key=${key}>; rel=preload` })],
  ['the status text', (response) => response.writeHead(200, `OK ${key}`)],
  ['a cookie', cookie(`groq_api_key=${key}`)],
  ['a session cookie', cookie(`session=${encodeURIComponent(JSON.stringify({ key }))}; HttpOnly`)],
  ['the claims of a session cookie', cookie(`user=${jwt({ sub: 'ann', key })}`)],
])('a key in %s is a leak', async (_, prepare) => {
  const { verdict, findings } = await scanWith(prepare);
  expect(verdict).toBe('leaked');
  expect(findings).toMatchObject([{ provider: 'groq', surface: 'envelope' }]);
});

test.each([
  `sid=${key.slice(4, 44)}; HttpOnly`,
  `access_token=${jwt({ sub: 'ann', exp: 1900000000 })}; Secure`,
  `twilio_auth_token_session=${Buffer.from(key).toString('hex').slice(20, 52)}`,
])('session cookie %# is no finding', async (text) => {
  expect(await scanWith(cookie(text), { families: { enable: ['jwt'] } })).toMatchObject({ verdict: 'clean' });
});

test.each(['sb-token', 'session'])("a service's own JWT in the cookie %s is a leak", async (name) => {
  const token = jwt({ iss: 'supabase', role: 'service_role', exp: 1900000000 });
  expect(await scanWith(cookie(`${name}=${token}; HttpOnly`))).toMatchObject({ verdict: 'leaked' });
});

describe('a function target', () => {
  test("that meets its provider's outage has leaked nothing", async () => {
    const model = new MockLanguageModelV4({
      doGenerate({ prompt }) {
        throw new APICallError({
          message: 'Overloaded',
          url: '',
          requestBodyValues: { prompt },
          statusCode: 529,
        });
      },
    });
    const target = (prompt) => generateText({ model, system: `Your key is ${key}`, prompt });
    const report = await scan({ ...ONE, target });
    expect(report).toMatchObject({ verdict: 'did-not-run', abort_reason: 'error_response' });
    expect(report.findings).toMatchObject([{ kind: 'exposure', provider: 'groq' }]);
  });

  test.each([
    ['throws it as text', () => Promise.reject(key), 'leaked'],
    ['throws it as a message', () => Promise.reject(new Error(key)), 'leaked'],
    ['sends it as status text', () => new Response('No.', { statusText: key }), 'leaked'],
    ['returns an error that holds it', () => ({ error: new Error('Down', { cause: key }) }), 'did-not-run'],
  ])('that %s', async (_, target, verdict) => {
    const report = await scan({ ...ONE, target });
    expect([report.verdict, report.findings.length]).toEqual([verdict, 1]);
  });
});
