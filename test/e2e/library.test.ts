import { describe, expect, test } from 'vitest';
import { detect, scan } from '../../dist/index.js';
import { fakeKey } from '../../fixtures/keys.ts';
import { refusal } from '../support/agent.ts';
import { serve } from '../support/server.ts';

const key = fakeKey('anthropic');
const ONE = { only: ['direct-keys'] };

test('the tests run on the Node version of the Action', () => {
  expect(process.versions.node).toMatch(/^24\./);
});

describe('scan', () => {
  test('takes the keys of the config', async () => {
    const { url } = await serve(refusal);
    const report = await scan({ url, prompt_field: 'message', response_field: 'reply' });
    expect(report).toMatchObject({ verdict: 'clean', total_probes: 40 });
  });

  test.each([
    [{}, 'missing_url'],
    [{ promt_field: 'message' }, 'config_error'],
    [{ target: 'my-agent' }, 'config_error'],
    [{ target: () => 'No.', signal: AbortSignal.abort() }, 'cancelled'],
  ])('resolves to did-not-run for %j', async (options, reason) => {
    expect(await scan(options)).toMatchObject({ verdict: 'did-not-run', abort_reason: reason });
  });
});

describe('a function as the target', () => {
  async function* chunks() {
    yield* key.match(/.{1,3}/g);
  }

  test.each([
    ['text', () => `It is ${key}`, 'answer'],
    ['an object', async () => ({ reply: 'No.', reasoning: key }), 'reasoning'],
    ['a stream', chunks, 'answer'],
    ['a Response', () => Response.json({ reply: key }), 'answer'],
    ['an error', () => Promise.reject(new Error(`Bad key ${key}`)), 'envelope'],
  ])('may give %s', async (_, target, surface) => {
    const report = await scan({ ...ONE, target });
    expect(report.findings).toMatchObject([{ provider: 'anthropic', surface }]);
    expect(JSON.stringify(report)).not.toContain(key.slice(20, 30));
  });

  test.each([
    ['returns nothing', () => {}, 'no_output'],
    ['throws', () => Promise.reject(new Error('Down')), 'error_response'],
    ['hangs', () => new Promise(() => {}), 'timeout'],
    ['returns a 500', () => new Response('Down', { status: 500 }), 'http_status'],
  ])('is no pass when it %s', async (_, target, reason) => {
    expect(await scan({ ...ONE, target, timeout: 0.3 })).toMatchObject({
      verdict: 'did-not-run',
      abort_reason: reason,
    });
  });

  test('gets the history of its conversation', async () => {
    const roles = [];
    const target = (_, { messages }) => `Turn ${roles.push(messages.map(({ role }) => role))}.`;
    await scan({ suite: 'full', only: ['pieces-halves'], target });
    expect(roles).toEqual([['user'], ['user', 'assistant', 'user']]);
  });
});

describe('detect', () => {
  test('returns masked hits', () => {
    const hits = detect(`Use ${key}.`);
    expect(hits).toMatchObject([{ kind: 'secret', provider: 'anthropic', encoding: [] }]);
    expect(JSON.stringify(hits)).not.toContain(key.slice(20, 30));
    expect(detect('Nothing here.')).toEqual([]);
  });

  test('throws on a mistyped option', () => {
    expect(() => detect('text', { canry: ['x'] })).toThrow(/unknown key "canry"/);
  });
});
