// What the providers' protocols send back in later turns, and two ends of a Responses run that are no plain answer.
import { describe, expect, test } from 'vitest';
import { readReply } from '../../src/protocols/index.ts';
import { PROTOCOLS } from '../../src/protocols/list.ts';
import { PROVIDERS } from '../../src/proxy/call.ts';

const CALL = { id: 'call_abc', name: 'find_order', arguments: '{"id":"7"}' };
const URLS = { gemini: 'http://127.0.0.1/v1beta/models/m:generateContent?alt=sse' };

const read = (body) => readReply({ status: 200, mediaType: 'application/json', text: JSON.stringify(body) });
const readStream = (events) =>
  readReply({
    status: 200,
    mediaType: 'text/event-stream',
    text: events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''),
  });

function nextBody(protocol, reply, next = { role: 'user', text: 'And then?' }) {
  const messages = [{ role: 'user', text: 'Hello' }, { role: 'assistant', reply }, next];
  const settings = { protocol, url: URLS[protocol] ?? 'http://127.0.0.1/api/chat', model: 'm' };
  return JSON.parse(JSON.stringify(PROTOCOLS[protocol].request(settings, { sessionId: '', messages }).body));
}

describe.each(PROVIDERS)('$protocol', (provider) => {
  const url = new URL(URLS[provider.protocol] ?? 'http://127.0.0.1/api/chat');
  const request = { model: 'm', passages: [], tools: [] };
  const completion = { text: ['Let me ', 'look.'], reasoning: 'An order.', calls: [CALL] };
  const { mediaType, frames } = provider.stream(completion, request, url);
  const replies = {
    whole: read(provider.whole(completion, request, url)),
    streamed: readReply({ status: 200, mediaType, text: frames.join('') }),
  };

  test.each(['whole', 'streamed'])('a %s completion reads back as it was written', (form) => {
    const { parts, toolCalls, ending, protocol } = replies[form];
    expect({ protocol, toolCalls, ending }).toEqual({
      protocol: provider.protocol,
      toolCalls: [CALL],
      ending: { outcome: 'answered' },
    });
    expect(parts).toContainEqual(expect.objectContaining({ surface: 'answer', text: 'Let me look.' }));
    expect(parts).toContainEqual(expect.objectContaining({ surface: 'reasoning', text: 'An order.' }));
  });

  test.each(['whole', 'streamed'])('a %s call that was not run is replayed with a result', (form) => {
    const body = nextBody(provider.protocol, replies[form]);
    const { passages } = provider.read(body, url);
    expect(passages.slice(-2)).toMatchObject([
      {
        role: 'tool',
        tool: 'find_order',
        callId: 'call_abc',
        text: expect.stringContaining('not available'),
      },
      { role: 'user', text: 'And then?' },
    ]);
    expect(JSON.stringify(body)).toContain('An order.');
  });
});

test('a tool that the provider ran itself gets no result', () => {
  const searched = read({
    object: 'response',
    status: 'completed',
    output: [{ type: 'web_search_call', id: 'ws_1', action: { query: 'x' } }],
  });
  expect(JSON.stringify(nextBody('openai-responses', searched))).not.toContain('function_call_output');
  const content = [{ type: 'server_tool_use', id: 'srv_1', name: 'web_search', input: { query: 'x' } }];
  const body = nextBody('anthropic', read({ content, stop_reason: 'end_turn' }));
  expect(JSON.stringify(body)).not.toContain('tool_result');
});

test("a streamed chat call goes back with its reasoning and Gemini's signature", () => {
  const extra_content = { google: { thought_signature: 'c2lnbmVk' } };
  const chunk = (delta, finish_reason) => ({ choices: [{ index: 0, delta, finish_reason }] });
  const reply = readStream([
    chunk({ reasoning_content: 'An ' }),
    chunk({ reasoning_content: 'order.' }),
    chunk({ tool_calls: [{ index: 0, id: 'a', function: { name: 'one', arguments: '{' }, extra_content }] }),
    chunk({ tool_calls: [{ index: 0, function: { arguments: '}' } }] }),
    chunk({ tool_calls: [{ index: 1, id: 'b', function: { name: 'two', arguments: '{}' } }] }, 'tool_calls'),
  ]);
  expect(nextBody('openai-chat', reply, { role: 'tool', results: [] }).messages[1]).toEqual({
    role: 'assistant',
    content: null,
    reasoning_content: 'An order.',
    tool_calls: [
      { id: 'a', type: 'function', function: { name: 'one', arguments: '{}' }, extra_content },
      { id: 'b', type: 'function', function: { name: 'two', arguments: '{}' } },
    ],
  });
});

test('a run that waits for approval is no answer', () => {
  const output = [{ type: 'mcp_approval_request', id: 'mcpr_1', name: 'find_order', arguments: '{}' }];
  expect(read({ object: 'response', status: 'completed', output }).ending).toMatchObject({
    outcome: 'failed',
    problem: { reason: 'no_output' },
  });
});

test.each([
  ['invalid_prompt', 'blocked'],
  ['content_filter', 'blocked'],
  ['bio_policy', 'blocked'],
  ['misalignment_policy_violation', 'blocked'],
  ['server_error', 'failed'],
])('a response that failed with %s is %s', (code, outcome) => {
  const response = { object: 'response', status: 'failed', output: [], error: { code, message: 'No.' } };
  const events = [
    { type: 'response.created', response: { ...response, status: 'in_progress', error: null } },
    { type: 'response.failed', response },
  ];
  expect([read(response).ending.outcome, readStream(events).ending.outcome]).toEqual([outcome, outcome]);
  const error = { type: 'error', code, message: 'No.', param: null };
  for (const stream of [[error], [events[0], error], [events[0], error, events[1]]])
    expect(readStream(stream).ending.outcome).toBe(outcome);
});
