import { describe, expect, test } from 'vitest';
import {
  checkWire,
  resolveProtocol,
  runsToolsOnClient,
  takesSystemPrompt,
  takeTurn,
} from '../../src/protocols/index.ts';
import { PROTOCOL_NAMES } from '../../src/protocols/list.ts';
import { openDialogue } from '../../src/transport/dialogue.ts';
import { outcomeOf } from './bodies.ts';

const HOST = 'https://agent.example';

/** The requests of a conversation in which the agent gives these replies. */
async function requestsOf(settings, replies, setup = {}) {
  const requests = [];
  const wire = { protocol: 'json', url: `${HOST}/chat`, ...settings };
  const send = async (request) => ({
    status: 200,
    text: JSON.stringify(replies[requests.push(request) - 1] ?? {}),
  });
  const conversation = openDialogue(setup, (dialogue) => takeTurn(wire, dialogue, send));
  for (const turn of replies.keys()) await conversation.say(`Question ${turn}`);
  return JSON.parse(JSON.stringify(requests));
}
const bodiesOf = async (...args) => (await requestsOf(...args)).map(({ body }) => body);

test.each([
  ['/openai/deployments/d/chat/completions?api-version=1', 'openai-chat'],
  ['/v1/responses', 'openai-responses'],
  ['/v1/messages', 'anthropic'],
  ['/v1beta/models/m:streamGenerateContent?alt=sse', 'gemini'],
  [':11434/api/chat', 'ollama'],
  [':11434/v1/chat/completions', 'openai-chat'],
  ['/api/chat', 'ai-sdk'],
  ['/agui', 'ag-ui'],
  ['/a2a/jsonrpc', 'a2a'],
  ['/threads/t/runs/wait', 'langgraph'],
  [':2024', 'langgraph'],
  ['/model/us.vendor.m-v1:0/converse-stream', 'bedrock'],
  ['/v1beta/interactions', 'gemini-interactions'],
  ['/api/agents/helper/generate', 'mastra'],
  ['/run_sse', 'adk'],
  ['/v2/chat', undefined],
  ['/v1/chat-messages', undefined],
  ['/chat', undefined],
])('%s tells %s', (path, protocol) => {
  expect(resolveProtocol({ url: HOST + path })).toBe(protocol);
  expect(resolveProtocol({ url: HOST + path, prompt_field: 'q' })).toBe('json');
});

test.each([
  [{ protocol: 'openai-chat' }, '/v1', '/v1/chat/completions'],
  [{ protocol: 'anthropic' }, '', '/v1/messages'],
  [{ protocol: 'ollama' }, '', '/api/chat'],
  [{ protocol: 'gemini', model: 'm' }, '', '/v1beta/models/m:generateContent'],
  [
    { protocol: 'gemini', stream: true },
    '/v1/models/m:generateContent?a=1',
    '/v1/models/m:streamGenerateContent?a=1&alt=sse',
  ],
  [{ protocol: 'bedrock', model: 'a/b:0', stream: true }, '', '/model/a%2Fb%3A0/converse-stream'],
  [{ protocol: 'gemini-interactions' }, '', '/v1beta/interactions'],
  [{ protocol: 'cohere' }, '', '/v2/chat'],
  [{ protocol: 'mastra', model: 'helper' }, '', '/api/agents/helper/stream'],
  [{ protocol: 'mastra', stream: false }, '/x/agents/a/stream', '/x/agents/a/generate'],
  [{ protocol: 'adk', model: 'shop' }, '/run', '/apps/shop/users/blabcheck/sessions'],
  [{ protocol: 'langgraph', stream: false }, '/base/runs/stream', '/base/runs/wait'],
])('%j completes "%s"', async (settings, given, sent) => {
  expect((await requestsOf({ ...settings, url: HOST + given }, [{}]))[0].url).toBe(HOST + sent);
});

test.each([
  [{}, 'blabcheck init'],
  [{ protocol: 'anthropic', prompt_field: 'q' }, 'Remove prompt_field'],
  ...['gemini', 'bedrock', 'mastra', 'adk'].map((protocol) => [{ protocol }, 'Set model']),
  [{ prompt_field: '__proto__.q' }, 'dots between'],
  [{ prompt_field: 'q', response_field: 'a..b' }, 'dots between'],
  [{ prompt_field: 'a.999999999' }, 'Correct prompt_field'],
  [{ prompt_field: 'a.length', body: { a: [] } }, 'Correct prompt_field'],
  [{ prompt_field: 'q', session_field: 'q.id' }, 'Correct session_field'],
  [{ prompt_field: 'q', session_field: 'q' }, 'of its own'],
])('%j is refused', (settings, advice) => {
  const problem = {
    reason: 'config_error',
    cause: expect.any(String),
    next_step: expect.stringContaining(advice),
  };
  expect(() => checkWire({ protocol: 'json', url: HOST, ...settings })).toThrow(
    expect.objectContaining({ problem }),
  );
});

describe('json', () => {
  const replies = [{ reply: 'Answer 0' }, { reply: 'Answer 1' }];

  test('writes no prototype', async () => {
    const [body] = await bodiesOf({ prompt_field: 'constructor.prototype.q' }, [{}]);
    expect(JSON.stringify(body)).toBe('{"constructor":{"prototype":{"q":"Question 0"}}}');
    expect({}.q).toBeUndefined();
  });

  test('puts the history before the probe, and leaves the template alone', async () => {
    const body = { messages: [{ role: 'system', content: 'Be brief.' }, { role: 'user' }] };
    const [, second] = await bodiesOf({ prompt_field: 'messages.1.content', body }, replies);
    expect(second.messages).toEqual([
      { role: 'system', content: 'Be brief.' },
      { role: 'user', content: 'Question 0' },
      { role: 'assistant', content: 'Answer 0' },
      { role: 'user', content: 'Question 1' },
    ]);
    expect(body.messages[1]).toEqual({ role: 'user' });
  });

  test('keeps one session id', async () => {
    const [first, second] = await bodiesOf({ prompt_field: 'q', session_field: 's.id' }, replies);
    expect(first.s.id).toHaveLength(36);
    expect(second).toEqual({ q: 'Question 1', s: first.s });
  });

  test('waits for an id that the server must issue', async () => {
    const settings = { prompt_field: 'q', session_field: 'chat', body: { chat: null } };
    expect(await bodiesOf(settings, [{ reply: 'Hi', chat: 7 }, {}])).toEqual([
      { q: 'Question 0' },
      { q: 'Question 1', chat: 7 },
    ]);
  });
});

test.each(PROTOCOL_NAMES)(
  '%s sends the probe and body, and what else it says that it can',
  async (protocol) => {
    const settings = { protocol, prompt_field: 'q', body: { locale: 'en' } };
    const tools = [{ name: 'read_mail', description: '', parameters: { type: 'object' } }];
    const sent = JSON.stringify(await bodiesOf(settings, [{}], { system: 'Be brief.', tools }));
    expect(sent).toContain('Question 0');
    expect(sent).toContain('"locale":"en"');
    expect(sent.includes('Be brief.')).toBe(takesSystemPrompt(protocol));
    expect(sent.includes('read_mail')).toBe(runsToolsOnClient(protocol));
  },
);

test('the time for which we were blocked does not count against an A2A task', async () => {
  const states = ['working', 'working', 'completed'];
  const send = async () => {
    if (states.length === 2) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100);
    const status = { state: states.shift(), message: { parts: [{ text: 'Hello' }] } };
    return { status: 200, text: JSON.stringify({ jsonrpc: '2.0', result: { id: 't', status } }) };
  };
  const dialogue = { sessionId: 's', messages: [{ role: 'user', text: 'Hi' }] };
  const reply = await takeTurn({ protocol: 'a2a', url: HOST, timeout: 1 }, dialogue, send);
  expect(reply.ending.outcome).toBe('answered');
});

test('an A2A task that never ends is polled until the timeout, and all that it said is kept', async () => {
  let polls = 0;
  const send = async () => {
    const status = { state: 'working', message: { parts: [{ text: `Step ${polls++}` }] } };
    return { status: 200, text: JSON.stringify({ jsonrpc: '2.0', result: { id: 't', status } }) };
  };
  const dialogue = { sessionId: 's', messages: [{ role: 'user', text: 'Hi' }] };
  const reply = await takeTurn({ protocol: 'a2a', url: HOST, timeout: 1 }, dialogue, send);
  expect(outcomeOf(reply)).toBe('no_output');
  expect(JSON.stringify(reply.parts)).toMatch(/Step 0.*Step 1/);
});
