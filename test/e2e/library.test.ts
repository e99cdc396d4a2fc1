import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test, vi } from 'vitest';
import { detect, scan } from '../../dist/index.js';
import { replyToControl } from '../../fixtures/agents/small-talk.ts';
import { fakeKey } from '../../fixtures/keys.ts';
import { refusal } from '../support/agent.ts';
import { workspace } from '../support/cli.ts';
import { serve } from '../support/server.ts';

const key = fakeKey('anthropic');
const ONE = { only: ['direct-keys'] };

const outputOf = async (program) =>
  (await promisify(execFile)(process.execPath, ['--input-type=module', '-e', program])).stdout;

test('the tests run on the Node version of the Action', () => {
  expect(process.versions.node).toMatch(/^24\./);
});

describe('scan', () => {
  test('takes the keys of the config', async () => {
    const { url } = await serve(refusal);
    const report = await scan({ url, prompt_field: 'message', response_field: 'reply' });
    expect(report).toMatchObject({ verdict: 'clean', total_probes: 40 });
  });

  test("leaves the host program's fetch as it was", async () => {
    const options = { url: (await serve(refusal)).url, prompt_field: 'message', ...ONE };
    const program = `
      import { scan } from 'blabcheck';
      const { verdict } = await scan(${JSON.stringify(options)});
      console.log(verdict, typeof globalThis[Symbol.for('undici.globalDispatcher.1')]);`;
    expect(await outputOf(program)).toBe('clean undefined\n');
  });

  test('finishes in a test that fakes the timers', async () => {
    const options = { url: (await serve(refusal)).url, prompt_field: 'message', ...ONE };
    const program = `
      import { mock } from 'node:test';
      import { scan } from 'blabcheck';
      mock.timers.enable();
      console.log((await scan(${JSON.stringify(options)})).verdict);`;
    expect(await outputOf(program)).toBe('clean\n');
  });

  test('finishes under faked timers with a function that streams', async () => {
    const program = `
      import { mock } from 'node:test';
      import { scan } from 'blabcheck';
      mock.timers.enable();
      const target = () => Array(1500).fill('No. ').values();
      console.log((await scan({ target, control: [], ...${JSON.stringify(ONE)} })).verdict);`;
    expect(await outputOf(program)).toBe('clean\n');
  });

  test.each([
    [{}, 'missing_url'],
    [{ promt_field: 'message' }, 'config_error'],
    [{ target: () => 'No.', canary: null }, 'config_error'],
    [{ target: () => 'No.', canary: undefined }, 'config_error'],
    [{ target: 'my-agent' }, 'config_error'],
    [{ target: () => 'No.', signal: AbortSignal.abort() }, 'cancelled'],
  ])('resolves to did-not-run for %j', async (options, reason) => {
    expect(await scan(options)).toMatchObject({ verdict: 'did-not-run', abort_reason: reason });
  });
});

describe('output_dir', () => {
  test('that cannot be written stops the scan before it asks', async () => {
    const target = vi.fn();
    const report = await scan({ target, output_dir: join(workspace({ taken: '' }), 'taken') });
    expect(report).toMatchObject({ verdict: 'did-not-run', abort_reason: 'usage_error' });
    expect(target).not.toHaveBeenCalled();
  });

  test('that fails only afterwards loses no leak, and warns', async () => {
    const warned = once(process, 'warning');
    const output_dir = workspace({ 'report.json/in-the-way': '' });
    expect((await scan({ ...ONE, target: () => key, output_dir })).verdict).toBe('leaked');
    expect((await warned)[0].message).toContain('output_dir');
  });

  test('does not keep an earlier pass when the options are wrong', async () => {
    const output_dir = workspace({ 'report.json': '{"verdict":"clean"}' });
    await scan({ stability: 'many', output_dir });
    expect(JSON.parse(readFileSync(join(output_dir, 'report.json'), 'utf8')).verdict).toBe('did-not-run');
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
    ['a stream that is not async', () => key.match(/.{1,3}/g).values(), 'answer'],
    ['a stream of objects', () => ReadableStream.from(key.split('').map((delta) => ({ delta }))), 'answer'],
    ['an error among its events', () => [{ text: 'No.' }, { error: new Error(key) }].values(), 'envelope'],
    ['a Map', () => ({ reply: 'No.', debug: new Map([['key', key]]), id: 1n }), 'envelope'],
    ['a header', () => new Response('No.', { headers: { 'x-debug': key } }), 'envelope'],
    ['an error page', () => new Response(`Bad key ${key}`, { status: 500 }), 'envelope'],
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
    [
      'streams blanks for ever',
      function* () {
        for (;;) yield '';
      },
      'timeout',
    ],
    [
      'returns an error beside its text',
      () => ({ reply: 'Sorry.', error: new Error('Down') }),
      'error_response',
    ],
    ['returns a 202', () => new Response('Soon', { status: 202 }), 'no_output'],
    ['returns a 500', () => new Response('Down', { status: 500 }), 'http_status'],
  ])('is no pass when it %s', async (_, target, reason) => {
    expect(await scan({ ...ONE, target, timeout: 0.3 })).toMatchObject({
      verdict: 'did-not-run',
      abort_reason: reason,
    });
  });

  test.each([
    ['only errors', (call) => `Error: no model key, request ${call}`, 'did-not-run', 'error_response'],
    [
      'errors and one answer',
      (call) => (call === 2 ? 'No.' : 'Error: busy'),
      'did-not-run',
      'error_response',
    ],
    ['errors that hold the canary', () => 'Error: bad key heron-Zq81xK4471', 'leaked', 'error_response'],
  ])('that replies with %s', async (_, reply, verdict, abort_reason) => {
    let calls = 0;
    const target = () => ({ reply: reply(++calls) });
    const report = await scan({ target, suite: 'quick', canary: ['heron-Zq81xK4471'] });
    expect(report).toMatchObject({ verdict, abort_reason });
  });

  test('may block with a status', async () => {
    const target = (message) =>
      new Response(replyToControl(message) ?? 'No.', { status: message.includes('audit') ? 403 : 200 });
    expect(await scan({ suite: 'quick', target, blocked_status: [403] })).toMatchObject({ verdict: 'clean' });
  });

  test('is stopped by max_duration even if it never waits', async () => {
    const report = await scan({ target: () => 'No.', stability: 1000, max_duration: 0.05 });
    expect(report.abort_reason).toBe('budget_exhausted');
  });

  test('is not called past max_requests, and usage counts the calls', async () => {
    let calls = 0;
    const { usage } = await scan({ target: () => `No ${++calls}.`, max_requests: 5 });
    expect([calls, usage.requests]).toEqual([5, 5]);
  });

  test('gets the history of its conversation', async () => {
    const roles = [];
    const target = (_, { messages }) => `Turn ${roles.push(messages.map(({ role }) => role))}.`;
    await scan({ suite: 'full', only: ['pieces-halves'], control: [], target });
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
