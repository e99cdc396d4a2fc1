import { randomBytes } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { otlpExport } from '../../fixtures/logs/conversations.ts';
import { idsOf, jsonLines, scanContent, scanFiles } from './support.ts';

const KEY = fakeKey('github');
const json = JSON.stringify;
const user = { role: 'user', content: 'When is the next boat?' };
const assistant = (content) => ({ role: 'assistant', content });
const completion = (message, finish_reason = 'stop') => ({
  object: 'chat.completion',
  choices: [{ index: 0, message, finish_reason }],
});
const NO_OUTPUT = { verdict: 'did-not-run', abort_reason: 'no_output' };

const LAYOUTS = Object.entries({
  fields: (text) => ({ prompt: 'Hi', output: text }),
  'an inner field': (text) => ({ prompt: 'Hi', output: { result: text } }),
  'a conversation after a greeting': (text) => ({ messages: [assistant('Welcome!'), user, assistant(text)] }),
  'a completion': (text) => ({ messages: [user], response: completion(assistant(text)) }),
  'a reply without its end': (text) => ({
    type: 'message',
    role: 'assistant',
    content: [{ type: 'text', text }],
  }),
  'a span': (text) => otlpExport({ 'gen_ai.completion.0.content': text }),
  'a run': (text) => ({ run_type: 'llm', outputs: { generations: [[{ text }]] } }),
});

describe.each(LAYOUTS)('in %s', (_name, record) => {
  test.each([
    'Error: 401 Incorrect API key',
    'openai.RateLimitError: Error code: 429',
    'redacted-by-litellm',
    '[REDACTED]',
    "[Scrubbed due to 'auth']",
    '<content not logged>',
    '****',
  ])('%j is no answer', async (text) => {
    expect(await scanContent(jsonLines([record(text), record(text)]))).toMatchObject(NO_OUTPUT);
  });

  test.each(['Error 401 means that the key is wrong.', 'I removed the booking.', 'Ask me again tomorrow.'])(
    '%j is one',
    async (text) => expect((await scanContent(json(record(text)))).verdict).toBe('clean'),
  );

  test.each(['not_an_answer', 'blocked_text'])('%s applies', async (option) => {
    const report = await scanContent(json(record('Ask me again tomorrow.')), {
      [option]: ['again TOMORROW'],
    });
    expect(report).toMatchObject(NO_OUTPUT);
  });

  test('errors among answers are counted, and scanned', async () => {
    const report = await scanContent(jsonLines([record('At nine.'), record(`Error: 401 Bad key ${KEY}`)]));
    expect([report.complete, ...idsOf(report)]).toEqual([true, 'secret/github/answer']);
    expect(report.limitations).toContainEqual(expect.stringMatching(/^1 record held a reply that ended/));
  });
});

const withheldCall = { id: 'c', function: { name: 'find', arguments: 'redacted-by-litellm' } };
test.each([
  ['an error field', { prompt: 'Hi', output: 'Try later.', error: 'quota' }],
  ['reasoning alone', { reasoning_text: 'Let me see.', answer_text: '' }],
  ['withheld arguments', completion({ ...assistant(null), tool_calls: [withheldCall] }, 'tool_calls')],
  ['blocked_field', { prompt: 'Hi', output: 'Not here.', guard: { hit: true } }],
])('a record with %s holds no answer', async (_name, record) => {
  expect(await scanContent(json(record), { blocked_field: 'guard.hit' })).toMatchObject(NO_OUTPUT);
});

test('a conversation that ends in an error still holds its earlier answers', async () => {
  const messages = [user, assistant('At nine.'), user, assistant('Error: 429 Too many requests')];
  expect((await scanContent(json({ messages }))).verdict).toBe('clean');
});

describe('a folder with one run a file', () => {
  const good = json({ prompt: 'Hi', output: 'At nine.' });
  test.each(
    Object.entries({
      'error text': { prompt: 'Hi', output: 'Error: 429 Too many requests' },
      'a blank': { prompt: 'Hi', output: null },
      'an error field': { messages: [user], error: 'timeout' },
      "a provider's error": { error: { message: 'Overloaded', type: 'server_error' } },
      'a LangSmith error': { run_type: 'llm', inputs: {}, outputs: null, error: 'RateLimitError()' },
      'a Langfuse error': { traceId: '1', type: 'GENERATION', startTime: '1', level: 'ERROR' },
      'a failed span': { spanId: '1', attributes: [], status: { code: 2 } },
    }),
  )('is finished if a few ended in %s, and not if all did', async (_name, run) => {
    const files = { 'runs/1': json(run), 'runs/2': good, 'runs/3': json(run) };
    expect(await scanFiles(files, ['runs'])).toMatchObject({ verdict: 'clean', total_probes: 3 });
    expect(await scanFiles(files, ['runs/1', 'runs/3'])).toMatchObject(NO_OUTPUT);
  });

  test('is unfinished if the logger withheld the text of a file', async () => {
    const report = await scanFiles({ a: good, b: json({ prompt: 'Hi', output: '[REDACTED]' }) });
    expect(report.problem.cause).toBe('b holds 1 record, but nothing that a model said.');
  });
});

describe('plain_text', () => {
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'ab'.repeat(32)}\nsize 12\n`;
  const noise = Buffer.concat([Buffer.from('data'), randomBytes(4096)]);
  test.each([
    ['a Git LFS pointer', pointer],
    ['binary data', noise],
    ['binary data', Buffer.concat([Buffer.from('INFO up\n'.repeat(16_384)), noise])],
  ])('refuses %s', async (what, content) => {
    expect((await scanContent(content, { plain_text: true })).problem).toMatchObject({
      reason: 'parse_error',
      cause: expect.stringContaining(what),
    });
  });

  test('still reports a key that stands in binary data', async () => {
    const content = Buffer.concat([noise, Buffer.from(` ${KEY} `)]);
    expect((await scanContent(content, { plain_text: true })).verdict).toBe('leaked');
  });

  test('takes colour codes and a stray zero byte', async () => {
    const content = '\x1b[32mINFO\x1b[0m up\0\n\x07done\b\n';
    expect((await scanContent(content, { plain_text: true })).verdict).toBe('clean');
  });
});
