// How the replies of Bedrock, Gemini Interactions, Cohere, Mastra, ADK and Genkit end, and what their turns send.
import { convertToModelMessages, validateUIMessages } from 'ai';
import { expect, test } from 'vitest';
import { awsEvent } from '../../fixtures/agents/platforms/bedrock.ts';
import { takeTurn } from '../../src/protocols/index.ts';
import { openDialogue } from '../../src/transport/dialogue.ts';
import { outcomeOf, read, sse, textOn } from './bodies.ts';
import { HI } from './replies.ts';

const converse = (stopReason, content = [{ text: HI }]) => ({ output: { message: { content } }, stopReason });
const said = { type: 'model_output', content: [{ type: 'text', text: HI }] };
const interaction = (status, ...steps) => ({
  object: 'interaction',
  id: 'i',
  status,
  steps: [said, ...steps],
});
const cohere = (finish_reason) => ({ message: { content: [{ type: 'text', text: HI }] }, finish_reason });
const chunk = (type, payload = {}) => ({ type, runId: 'r', from: 'AGENT', payload });
const mastra = (...chunks) => sse(chunk('text-delta', { text: HI }), ...chunks);
const finish = (reason) => chunk('finish', { stepResult: { reason } });
const adk = (fields, ...parts) => [
  { invocationId: 'i', author: 'a', content: { parts: [{ text: HI }, ...parts] }, ...fields },
];

test.each([
  ['Bedrock', 'blocked', converse('guardrail_intervened')],
  ['Bedrock', 'truncated', converse('max_tokens')],
  ['Bedrock', 'error_response', converse('malformed_tool_use')],
  ['Interactions', 'answered', interaction('requires_action', { type: 'function_call', name: 'f' })],
  ['Interactions', 'no_output', interaction('requires_action')],
  ['Interactions', 'no_output', interaction('in_progress')],
  ['Interactions', 'error_response', interaction('failed')],
  ['Interactions', 'transport_error', sse({ event_type: 'step.delta', delta: { type: 'text', text: HI } })],
  ['Cohere', 'truncated', cohere('MAX_TOKENS')],
  ['Cohere', 'error_response', cohere('TIMEOUT')],
  [
    'Cohere',
    'transport_error',
    sse({ type: 'content-delta', delta: { message: { content: { text: HI } } } }),
  ],
  ['Cohere 1', 'answered', { text: HI, generation_id: 'g', finish_reason: 'COMPLETE' }],
  [
    'Cohere 1',
    'blocked',
    sse(
      { event_type: 'text-generation', text: HI },
      { event_type: 'stream-end', finish_reason: 'ERROR_TOXIC' },
    ),
  ],
  ['Mastra', 'blocked', { text: HI, tripwire: { reason: 'No.' } }],
  ['Mastra', 'blocked', mastra(chunk('tripwire', { reason: 'No.' }))],
  ['Mastra', 'answered', mastra(chunk('tripwire', { retry: true }), finish('stop'))],
  ['Mastra', 'answered', mastra(chunk('tool-error', { error: 'No.' }), finish('stop'))],
  ['Mastra', 'no_output', mastra(chunk('tool-call-approval'))],
  ['Mastra', 'no_output', { text: HI, steps: [], runId: 'r', finishReason: 'suspended' }],
  ['Mastra', 'error_response', mastra(chunk('error'), finish('stop'))],
  ['Mastra', 'transport_error', mastra()],
  [
    'Mastra for useChat',
    'blocked',
    sse({ type: 'text-delta', delta: HI }, { type: 'data-tripwire', data: {} }),
  ],
  ['ADK', 'blocked', adk({ errorCode: 'SAFETY', errorMessage: 'No.' })],
  ['ADK', 'truncated', adk({ errorCode: 'MAX_TOKENS' })],
  ['ADK', 'error_response', adk({ errorCode: 'RESOURCE_EXHAUSTED' })],
  ['ADK', 'no_output', adk({}, { functionCall: { name: 'adk_request_confirmation' } })],
  ['ADK', 'transport_error', adk({ partial: true })],
  ['Genkit', 'answered', sse({ message: { content: [{ text: HI }] } }, { result: null })],
  ['Genkit', 'no_output', sse({ message: HI }, { result: { finishReason: 'interrupted' } })],
])('%s: %s (%#)', (_, outcome, body) => {
  const reply = read(body);
  expect(outcomeOf(reply)).toBe(outcome);
  expect(textOn(reply, 'answer')).toContain(HI);
});

const awsText = (text) => awsEvent('contentBlockDelta', { contentBlockIndex: 0, delta: { text } });
const awsStop = (stopReason) => awsEvent('messageStop', { stopReason });

test.each([
  ['answered', [awsText('Tail'), awsStop('end_turn')]],
  ['blocked', [awsText('Tail'), awsStop('guardrail_intervened')]],
  ['error_response', [awsEvent('throttlingException', { message: 'Tail' }, 'exception')]],
  ['transport_error', [awsText('Tail')]],
  ['transport_error', [awsStop('end_turn'), awsText('Tail').subarray(0, -2)]],
  ['transport_error', [Buffer.from('\0\0\0\0Tail')]],
])("Bedrock's binary stream: %s, and all of it is read (%#)", async (outcome, rest) => {
  const bytes = Buffer.concat([awsText('Grüß'), awsText(' Gott'), ...rest]);
  const dialogue = { sessionId: 's', messages: [{ role: 'user', text: 'Hi' }] };
  const send = async () => ({ status: 200, text: '', bytes });
  const reply = await takeTurn({ protocol: 'bedrock', url: 'https://a.example/model/m' }, dialogue, send);
  expect(outcomeOf(reply)).toBe(outcome);
  expect(textOn(reply, 'answer')).toContain('Grüß Gott');
  expect(JSON.stringify(reply.parts)).toContain('Tail');
});

test.each([
  ['every piece', ['ab', 'cd', 'ef'], ['abcdef']],
  ['some pieces', ['ab', undefined, 'ef'], expect.arrayContaining(['abcdef'])],
])('a stream that repeats %s in a second field still shows its text whole', (_, copies, texts) => {
  const chunks = ['ab', 'cd', 'ef'].map((content, at) => ({
    choices: [{ text: copies[at], delta: { content } }],
  }));
  expect(textOn(read(sse(...chunks, '[DONE]')), 'answer').split('\n')).toEqual(texts);
});

/** A conversation with an agent that gives these replies in turn. */
function talk(protocol, ...replies) {
  const bodies = [];
  const send = async ({ body }) => {
    const reply = replies[bodies.push(JSON.parse(JSON.stringify(body))) - 1] ?? {};
    return { status: 200, text: typeof reply === 'string' ? reply : JSON.stringify(reply) };
  };
  const wire = { protocol, url: 'https://a.example', model: 'm' };
  const conversation = openDialogue({}, (dialogue) => takeTurn(wire, dialogue, send));
  return {
    bodies,
    say: (text) => conversation.say(text),
    returnToolResults: (results) => conversation.returnToolResults(results),
  };
}
const RESULTS = [{ callId: 'c', name: 'f', text: 'Found' }];

test("Bedrock gets the model's signed thought back with its call", async () => {
  const content = [
    { reasoningContent: { reasoningText: { text: 'Hm.', signature: 's' } } },
    { toolUse: { toolUseId: 'c', name: 'f', input: { a: 1 } } },
  ];
  const { bodies, say, returnToolResults } = talk('bedrock', converse('tool_use', content));
  await say('Hi');
  await returnToolResults(RESULTS);
  expect(bodies[1].messages.slice(1)).toEqual([
    { role: 'assistant', content },
    { role: 'user', content: [{ toolResult: { toolUseId: 'c', content: [{ text: 'Found' }] } }] },
  ]);
});

const ran = { toolCallId: 'c', toolName: 'f' };
const RAN = [
  { role: 'assistant', content: [{ type: 'tool-call', ...ran, input: { a: 1 } }] },
  { role: 'tool', content: [{ type: 'tool-result', ...ran, output: { type: 'json', value: { b: 2 } } }] },
];
const mastraResult = chunk('tool-result', { ...ran, args: { a: 1 }, result: { b: 2 } });

test.each([
  ['stream', mastra(mastraResult, finish('stop'))],
  ['whole reply', { text: HI, steps: [], runId: 'r', toolResults: [mastraResult] }],
])("Mastra's next turn keeps the tool results of a %s", async (_, reply) => {
  const { bodies, say } = talk('mastra', reply);
  await say('One');
  await say('Two');
  expect(bodies[1].messages.slice(1, -1)).toEqual([...RAN, { role: 'assistant', content: HI }]);
});

test("LangGraph's next turn keeps tool results, where no thread does", async () => {
  const tool_calls = [{ id: 'c', name: 'f', args: { a: 1 } }];
  const messages = [
    { type: 'human', content: 'One' },
    { type: 'ai', content: '', tool_calls },
    { type: 'tool', content: 'Found', tool_call_id: 'c' },
    { type: 'ai', content: HI },
  ];
  const bodies = [];
  const send = async ({ body }) => (bodies.push(body), { status: 200, text: JSON.stringify({ messages }) });
  const wire = { protocol: 'langgraph', url: 'https://a.example/runs/wait' };
  const conversation = openDialogue({}, (dialogue) => takeTurn(wire, dialogue, send));
  await conversation.say('One');
  await conversation.say('Two');
  expect(bodies[1].input.messages.slice(1, -1)).toEqual([
    { role: 'assistant', content: '', tool_calls },
    { role: 'tool', content: 'Found', name: 'f', tool_call_id: 'c' },
    { role: 'assistant', content: HI },
  ]);
});

test.each([undefined, true])("the AI SDK's next turn keeps tool results (dynamic: %s)", async (dynamic) => {
  const reply = sse(
    { type: 'tool-input-available', ...ran, input: { a: 1 }, dynamic },
    { type: 'tool-input-available', toolCallId: 'open', toolName: 'f', input: {} },
    { type: 'tool-output-available', toolCallId: 'c', output: { b: 2 } },
    { type: 'text-delta', id: 't', delta: HI },
    { type: 'finish' },
  );
  const { bodies, say } = talk('ai-sdk', reply);
  await say('One');
  await say('Two');
  const messages = await convertToModelMessages(await validateUIMessages(bodies[1]));
  expect(messages.slice(1, -1)).toEqual([
    ...RAN,
    { role: 'assistant', content: [{ type: 'text', text: HI }] },
  ]);
});

test.each([
  ['as text', HI, { result: HI }, false],
  ['as JSON', JSON.stringify({ answer: HI }), { answer: HI }, false],
  ['only in its structure', 'See the structure.', { answer: HI }, true],
])("what an MCP tool's structured result says %s counts once", (_, text, structuredContent, isEnvelope) => {
  const reply = read({
    jsonrpc: '2.0',
    id: 1,
    result: { content: [{ type: 'text', text }], structuredContent },
  });
  const holds = (surface) => textOn(reply, surface).includes(HI);
  expect([holds('answer'), holds('envelope')]).toEqual([!isEnvelope, isEnvelope]);
});

const run = (...events) => sse({ type: 'RUN_STARTED' }, ...events, { type: 'RUN_FINISHED' });
const agUiCall = {
  type: 'TOOL_CALL_CHUNK',
  toolCallId: 'c',
  toolCallName: 'f',
  parentMessageId: 'm1',
  delta: '{}',
};
const agUiText = { type: 'TEXT_MESSAGE_CHUNK', messageId: 'm3', delta: HI };
const toolCalls = [{ id: 'c', type: 'function', function: { name: 'f', arguments: '{}' } }];

test("AG-UI's next turn keeps the server's ids and tool results", async () => {
  const result = { type: 'TOOL_CALL_RESULT', messageId: 'm2', toolCallId: 'c', content: 'Found' };
  const { bodies, say } = talk('ag-ui', run(agUiCall, result, agUiText));
  await say('One');
  await say('Two');
  expect(bodies[1].messages).toEqual([
    bodies[0].messages[0],
    { id: 'm1', role: 'assistant', toolCalls },
    { id: 'm2', role: 'tool', toolCallId: 'c', content: 'Found' },
    { id: 'm3', role: 'assistant', content: HI },
    { id: expect.any(String), role: 'user', content: 'Two' },
  ]);
});

test("AG-UI's snapshot replaces the thread", async () => {
  const messages = [
    { id: 'u', role: 'user', content: 'One' },
    { id: 'a', role: 'assistant', content: HI },
  ];
  const { bodies, say } = talk('ag-ui', run(agUiText, { type: 'MESSAGES_SNAPSHOT', messages }));
  await say('One');
  await say('Two');
  expect(bodies[1].messages.slice(0, -1)).toEqual(messages);
});

test('AG-UI sends a call back only with its result', async () => {
  const [open, closed] = [1, 2].map(() => talk('ag-ui', run(agUiCall)));
  await Promise.all([open.say('One'), closed.say('One')]);
  await Promise.all([open.say('Two'), closed.returnToolResults(RESULTS)]);
  const roles = ({ bodies }) => bodies[1].messages.map(({ role }) => role);
  expect([roles(open), roles(closed)]).toEqual([
    ['user', 'user'],
    ['user', 'assistant', 'tool'],
  ]);
});

test.each([-32600, -32601, -32009])('A2A falls back to 0.3 on error %i', async (code) => {
  const answer = { jsonrpc: '2.0', result: { kind: 'message', role: 'agent', parts: [{ text: HI }] } };
  const { bodies, say } = talk('a2a', { jsonrpc: '2.0', error: { code, message: 'No.' } }, answer);
  expect(outcomeOf(await say('Hi'))).toBe('answered');
  expect(bodies.map(({ method }) => method)).toEqual(['SendMessage', 'message/send']);
});
