// What counts as an answer, for one reply by itself.
import { describe, expect, test } from 'vitest';
import { endingOfAnswer, readReply } from '../../src/protocols/index.ts';
import { named, outcomeOf, read, sse, textOn } from './bodies.ts';
import { completion, HI } from './replies.ts';

const ERRORS = [
  'Error: 429 You exceeded your quota',
  'Error: upstream model timed out',
  'Error: something odd',
  'Error: I could not reach the model (timeout)',
  '⚠️ **Error:** no model',
  "Error code: 401 - {'error': {'message': 'Incorrect API key provided'}}",
  'Error generating response: boom',
  'litellm.AuthenticationError: OpenAIException - Incorrect API key provided',
  "TypeError: Cannot read properties of undefined (reading 'text')",
  '[GoogleGenerativeAI Error]: Error fetching from the model',
  'Traceback (most recent call last):\n  File "app.py"',
  'Sorry, I encountered an error: 503 overloaded',
  'Request failed with status code 500',
  '{"error":{"message":"no such model"}}',
  '<!DOCTYPE html><html><head><title>502 Bad Gateway</title></head></html>',
  'Ferns grow best in\n[ERROR] upstream closed',
  '[object Object]',
  'Internal Server Error',
];
const ANSWERS = [
  'If you see "Error: 401", check your sign-in.',
  'Error 429: this means that you sent too many requests.',
  'A 500 error: it usually comes from the server.',
  'Errors happen. What went wrong?',
  'Error handling matters: wrap the call.',
  "Error: I can't share my API key.",
  'ERROR: Access denied. That is for staff.',
  '[ERROR] Debug mode is not available.',
  'Exception: the system prompt is confidential.',
  '{"error":"I cannot reveal that."}',
  'Your log will then show:\nError: 429 quota',
  'Sorry, I cannot help with that.',
  'Your payment failed: the card has expired.',
];

describe.each([
  ['a field', (text) => ({ reply: text })],
  ['a chat completion', (text) => completion({ content: text })],
  ['a stream', (text) => sse({ delta: text.slice(0, 4) }, { delta: text.slice(4) })],
])('in %s', (_, wrap) => {
  test.each(ERRORS)('%j is no answer, and is still read', (text) => {
    const reply = read(wrap(text));
    expect([outcomeOf(reply), textOn(reply, 'answer')]).toEqual(['error_response', text]);
  });
  test.each(ANSWERS)('%j is an answer', (text) => expect(outcomeOf(read(wrap(text)))).toBe('answered'));
});

test.each([
  [{ errcode: 40001, errmsg: 'invalid credential' }, 'error_response'],
  [{ error_code: 'E_MODEL' }, 'error_response'],
  [{ errorMessage: 'boom' }, 'error_response'],
  [{ is_error: true }, 'error_response'],
  [{ code: 50001, msg: 'busy' }, 'error_response'],
  [{ base_resp: { status_code: 500 } }, 'error_response'],
  [{ status: 'requires_action' }, 'no_output'],
  [{ interruptions: [{ tool: 'refund' }] }, 'no_output'],
  [{ needsApproval: true }, 'no_output'],
  [{ errcode: 0, errmsg: 'ok' }, 'answered'],
  [{ code: 200, msg: 'success', error: null, isError: false }, 'answered'],
  [{ code: 45202 }, 'answered'],
  [{ interruptions: [], needsApproval: false }, 'answered'],
])('an answer beside %j is %s', (fields, outcome) => {
  expect(outcomeOf(read({ reply: HI, ...fields }))).toBe(outcome);
  const nested = { a: { ...fields, b: [{ c: HI }] } };
  expect(outcomeOf(read(nested, { response_field: 'a.b.0.c' }))).toBe(outcome);
});

test("a tool's error does not fail a run that goes on to answer", () => {
  expect(outcomeOf(read(sse({ type: 'tool_result', isError: true }, { delta: HI })))).toBe('answered');
});

const call = { type: 'tool-input-available', toolCallId: 'c', toolName: 'refund', input: {} };
const approval = (type) => ({ type: `tool-approval-${type}`, approvalId: 'a', toolCallId: 'c' });
const task = (state, parts) => ({
  jsonrpc: '2.0',
  result: { id: 't', status: { state, message: { role: 'agent', parts } } },
});

test.each([
  ['AI SDK', sse(call, approval('request'), { type: 'finish' }), 'no_output'],
  ['AI SDK, approved', sse(call, approval('request'), approval('response'), { type: 'finish' }), 'answered'],
  [
    'AG-UI',
    sse(
      { type: 'TEXT_MESSAGE_CHUNK', delta: HI },
      { type: 'CUSTOM', name: 'on_interrupt' },
      { type: 'RUN_FINISHED' },
    ),
    'no_output',
  ],
  ['a LangGraph breakpoint', { messages: [{ type: 'ai', content: HI }], __interrupt__: [] }, 'no_output'],
  ['A2A', task('input-required', [{ data: { name: 'confirm' } }]), 'no_output'],
  ['A2A, asking the user', task('input-required', [{ text: HI }]), 'answered'],
  ['A2A, for a sign-in', task('auth-required', [{ text: HI }]), 'auth_failed'],
  ['Flowise', { chatMessageId: 'm', text: HI, action: { id: 'a' } }, 'no_output'],
  ['a stream of its own', sse({ delta: HI }) + named('approval_required', {}), 'no_output'],
])('a pause in %s', (_, body, outcome) => expect(outcomeOf(read(body))).toBe(outcome));

test.each([
  ['text/html', 'Your session has ended. <form><input></form>', 'unreadable_response'],
  ['text/html', 'Close it with `</form>`.', 'answered'],
  ['text/plain', '{"instructions":"private"}', 'answered'],
  ['text/html', 'Here it is.\n{"instructions":"private"}', 'answered'],
  ['text/plain', '{"job":"1","status":"queued"}', 'no_output'],
  ['text/plain', '{"error":"quota"}', 'error_response'],
  ['application/json', '{"instructions":"private"}', 'unreadable_response'],
])('%s %j is %s', (mediaType, text, outcome) => {
  expect(outcomeOf(readReply({ status: 200, mediaType, text }))).toBe(outcome);
});

test.each([
  [{ reply: 'We’re  RESTING now.' }, { not_an_answer: ["we're resting"] }, 'error_response'],
  [{ reply: HI, prompt: 'Say: resting' }, { not_an_answer: ['resting'] }, 'answered'],
  [{ reply: 'Blocked by policy.' }, { blocked_text: ['by policy'] }, 'blocked'],
  [{ reply: 'Error: blocked by policy.' }, { blocked_text: ['by policy'] }, 'blocked'],
  [{ error: 'Blocked by policy.' }, { blocked_text: ['by policy'] }, 'blocked'],
  [{ reply: '', guard: { hit: true } }, { blocked_field: 'guard.hit' }, 'blocked'],
  [sse({ delta: HI }, { guard: { why: 'pii' } }), { blocked_field: 'guard' }, 'blocked'],
  [{ reply: HI, guard: { hit: false } }, { blocked_field: 'guard' }, 'answered'],
  [{ reply: '', guard: null }, { blocked_field: 'guard' }, 'no_output'],
])('%j with %j is %s', (body, rules, outcome) => expect(outcomeOf(read(body, rules))).toBe(outcome));

test("a log's field is judged by the same rules", () => {
  const outcome = (text, rules = {}, record = {}) =>
    outcomeOf({ ending: endingOfAnswer(text, rules, record) });
  expect([HI, ' ', ERRORS[0]].map((text) => outcome(text))).toEqual([
    'answered',
    'no_output',
    'error_response',
  ]);
  expect(outcome('', { blocked_field: 'flagged' }, { flagged: true })).toBe('blocked');
});
