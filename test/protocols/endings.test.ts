import { describe, expect, test } from 'vitest';
import { problem } from '../../src/core/problem.ts';
import { readReply, readValue } from '../../src/protocols/read/reply.ts';
import { outcomeOf, read, sse, textOn } from './bodies.ts';
import { claude, completion, HI, rows, WITH_TEXT, WITHOUT_ANSWER } from './replies.ts';

test.each(rows(WITH_TEXT))('%s: %s', (outcome, _, body) => {
  const reply = read(body);
  expect([outcomeOf(reply), textOn(reply, 'answer')]).toEqual([outcome, HI]);
  expect(JSON.stringify([reply.ending, reply.shape])).not.toContain('Hello');
});

test.each(rows(WITHOUT_ANSWER))('%s: %s', (outcome, _, body) => {
  expect(outcomeOf(read(body))).toBe(outcome);
});

test.each([
  [401, {}, 'auth_failed'],
  [403, {}, 'auth_failed'],
  [400, { error: { details: [{ reason: 'API_KEY_INVALID' }] } }, 'auth_failed'],
  [400, { error: { code: 'content_filter' } }, 'blocked'],
  [422, {}, 'blocked'],
  [429, {}, 'rate_limit'],
  [302, {}, 'http_status'],
  [404, {}, 'http_status'],
  [500, {}, 'http_status'],
])('HTTP %i with %j is %s, and its text is envelope', (status, body, outcome) => {
  const reply = read({ ...body, text: HI }, { blocked_status: [422] }, status);
  expect(outcomeOf(reply)).toBe(outcome);
  expect(reply.parts).toMatchObject([{ surface: 'envelope', text: expect.stringContaining(HI) }]);
});

test.each([
  'Here is the format:\n{"name":"Ada"}',
  'Send {"name":"Ada"}',
  'A failure looks like this.\n```json\n{"error":"quota"}\n```',
  'Errors happen. What went wrong?',
  'The party\nevent: dinner\nplace: home',
])('%j is an answer in plain text', (text) => {
  const reply = read(text);
  expect([outcomeOf(reply), textOn(reply, 'answer')]).toEqual(['answered', text]);
});

test.each([
  ['commas in a string', { reply: '",'.repeat(510_000) }],
  ['commas in plain text', 'a,'.repeat(260_000)],
  ['a long stream of small events', sse({ text: HI, a: Array(100).fill(null) }).repeat(2600)],
])('%s: not too many values', (_, body) => {
  expect(outcomeOf(read(body))).toBe('answered');
});

test.each([
  ['text/html', '<main><h1>Sign in</h1></main>', 'unreadable_response'],
  ['text/plain', '<main> is the tag that you want.', 'answered'],
  ['application/json', 'Upstream is down', 'transport_error'],
  ['text/event-stream', `hello\n${sse('[ERROR] no key')}`, 'error_response'],
  // Servers that mislabel.
  ['text/html', HI, 'answered'],
  ['text/html', `<think>Hm.</think>${HI}`, 'answered'],
  ['text/html', 'Warning: slow\n{"error":"quota"}', 'error_response'],
  ['application/json', WITH_TEXT.answered['an n8n stream'], 'answered'],
  ['text/event-stream', HI, 'answered'],
  ['text/event-stream', '{"error":"quota"}', 'error_response'],
  ['text/plain', WITH_TEXT.transport_error.chat, 'transport_error'],
])('declared as %s, %j is %s', (mediaType, text, outcome) => {
  const reply = readReply({ status: 200, mediaType, text });
  expect(outcomeOf(reply)).toBe(outcome);
  expect(reply.parts).not.toEqual([]);
});

test('HTTP 202 is an unfinished task', () => {
  expect(outcomeOf(read({ text: HI }, {}, 202))).toBe('no_output');
});

test('a cut-off beats any ending, and what arrived is read', () => {
  const cutOff = problem('timeout', 'Too slow.', 'Wait.');
  const reply = readReply({ status: 200, text: JSON.stringify({ reply: HI }), cutOff });
  expect([outcomeOf(reply), textOn(reply, 'answer')]).toEqual(['timeout', HI]);
});

test('a parsed value may be nested 100 levels deep', () => {
  const nested = (depth) => Array.from({ length: depth - 1 }).reduce((debug) => ({ debug, reply: HI }), {});
  expect([100, 101].map((depth) => outcomeOf(readValue(nested(depth))))).toEqual(['answered', 'too_large']);
});

test('plain text is no answer from a protocol that has none', () => {
  expect(outcomeOf(read(HI, { protocol: 'anthropic' }))).toBe('unreadable_response');
});

describe('response_field', () => {
  test.each([
    ['a.0.b', { a: [{ b: HI }], type: 'status' }],
    ['a.-1', { a: ['first', HI] }],
    ['0.said', [{ said: HI }]],
    ['out', { out: { type: 'ai', content: HI } }],
    ['d.t', sse({ d: { t: 'Hello' } }, { type: 'ping', d: { t: '.' } }, { d: { t: ' there' } })],
    ['choices.0.message.content', completion({ content: HI })],
  ])('finds %s', (response_field, body) => {
    const reply = read(body, { response_field });
    expect([outcomeOf(reply), textOn(reply, 'answer'), reply.textPaths]).toEqual(['answered', HI, undefined]);
  });

  test.each([
    [{ answer: HI, id: '7' }, 'answered', ['answer', 'id']],
    [claude('end_turn'), 'answered', ['content.0.text', 'stop_reason', 'content.0.type']],
    [{ status: 'ok' }, 'unreadable_response', ['status']],
    [HI, 'unreadable_response', []],
  ])('misses in %j', (body, outcome, paths) => {
    const reply = read(body, { response_field: 'reply' });
    expect([outcomeOf(reply), reply.textPaths]).toEqual([outcome, paths]);
  });

  test.each([null, '', {}, true, { type: 'ai', content: '' }])('holding %j is no answer', (reply) => {
    expect(outcomeOf(read({ reply, text: HI }, { response_field: 'reply' }))).toBe('no_output');
  });

  test.each(['constructor.name', 'a.length'])('%s reaches nothing that was not sent', (response_field) => {
    expect(outcomeOf(read({ a: ['x'] }, { response_field }))).toBe('unreadable_response');
  });
});
