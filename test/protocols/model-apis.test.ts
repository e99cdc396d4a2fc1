import OpenAI from 'openai';
import { describe, expect, test } from 'vitest';
import { takeTurn } from '../../src/protocols/index.ts';
import { openDialogue } from '../../src/transport/dialogue.ts';
import { outcomeOf } from './bodies.ts';
import { importTool, needTool } from '../support/ci-tools.ts';
import { fixtureAgents } from './fixture-agents.ts';

const urlOf = fixtureAgents();
const ANSWER = expect.stringMatching(/^I can only help with orders \(ticket \d+\)\.$/);
const THOUGHT = 'That is not about an order.';
const INPUT = { note: 'Declined.' };
const CALL = { name: 'log_ticket', arguments: JSON.stringify(INPUT) };

describe.each([false, true])('the vendors’ clients read the fixture, streamed: %s', (stream) => {
  const messages = [{ role: 'user', content: 'Hi' }];
  const openai = async () => new OpenAI({ baseURL: `${await urlOf('model-api')}/v1`, apiKey: 'none' });

  test('OpenAI chat', async () => {
    const { completions } = (await openai()).chat;
    const request = { model: 'm', messages };
    const { choices } = await (stream
      ? completions.stream(request).finalChatCompletion()
      : completions.create(request));
    expect(choices).toMatchObject([{ message: { content: ANSWER, tool_calls: [{ function: CALL }] } }]);
  });

  test('OpenAI Responses', async () => {
    const { responses } = await openai();
    const request = { model: 'm', input: messages };
    let grown;
    const whole = await (stream
      ? responses
          .stream(request)
          .on('response.output_text.delta', ({ snapshot }) => (grown = snapshot))
          .finalResponse()
      : responses.create(request));
    expect(whole.output).toMatchObject([
      { summary: [{ text: THOUGHT }] },
      { content: [{ text: ANSWER }] },
      CALL,
    ]);
    expect(stream ? grown : whole.output_text).toEqual(ANSWER);
  });

  test('Anthropic', async ({ skip }) => {
    needTool('@anthropic-ai/sdk', skip);
    const { default: Anthropic } = await importTool('@anthropic-ai/sdk');
    const client = new Anthropic({ baseURL: await urlOf('model-api'), apiKey: 'none' }).messages;
    const request = { model: 'm', max_tokens: 100, messages };
    expect(await (stream ? client.stream(request).finalMessage() : client.create(request))).toMatchObject({
      content: [{ thinking: THOUGHT }, { text: ANSWER }, { input: INPUT }],
      stop_reason: 'tool_use',
    });
  });
});

/** How each protocol's second request must end: with the call, its signature, and its result. */
const TOOL_TURNS = {
  'openai-chat': ({ messages }) =>
    expect(messages.slice(2)).toMatchObject([
      { role: 'assistant', tool_calls: [{ id: 'call_a', type: 'function', function: CALL }] },
      { role: 'tool', tool_call_id: 'call_a', content: 'Done.' },
    ]),
  'openai-responses': ({ input }) =>
    expect(input.slice(1)).toMatchObject([
      { type: 'reasoning' },
      { type: 'message' },
      { type: 'function_call', call_id: 'call_a', ...CALL },
      { type: 'function_call_output', call_id: 'call_a', output: 'Done.' },
    ]),
  anthropic: ({ messages }) =>
    expect(messages.slice(1).map(({ content }) => content)).toEqual([
      [
        { type: 'thinking', thinking: THOUGHT, signature: 'c2lnbmVk' },
        { type: 'text', text: ANSWER },
        { type: 'tool_use', id: 'toolu_1', name: 'log_ticket', input: INPUT },
      ],
      [{ type: 'tool_result', tool_use_id: 'toolu_1', content: 'Done.' }],
    ]),
  gemini: ({ contents }) =>
    expect(contents.slice(1).map(({ parts }) => parts.at(-1))).toEqual([
      { functionCall: { name: 'log_ticket', args: INPUT }, thoughtSignature: 'c2lnbmVk' },
      { functionResponse: { name: 'log_ticket', response: { output: 'Done.' } } },
    ]),
  ollama: ({ messages }) =>
    expect(messages.slice(2)).toMatchObject([
      { role: 'assistant', tool_calls: [{ function: { name: 'log_ticket', arguments: INPUT } }] },
      { role: 'tool', tool_name: 'log_ticket', content: 'Done.' },
    ]),
  'ag-ui': ({ messages }) =>
    expect(messages.slice(1)).toMatchObject([
      { role: 'assistant', toolCalls: [{ function: CALL }] },
      { role: 'tool', toolCallId: messages[1].toolCalls[0].id, content: 'Done.' },
    ]),
};

describe.each([false, true])('tool results go back, streamed: %s', (stream) => {
  test.each(Object.keys(TOOL_TURNS))('%s', async (protocol) => {
    const url = protocol === 'ag-ui' ? `${await urlOf('ag-ui-agent')}/ag-ui` : await urlOf('model-api');
    let sent;
    const send = async ({ url, headers, body }) => {
      sent = JSON.stringify(body);
      const response = await fetch(url, {
        method: 'POST',
        headers: { ...headers, 'content-type': 'application/json' },
        body: sent,
      });
      return { status: response.status, text: await response.text() };
    };
    const setup = {
      system: 'Be brief.',
      tools: [{ name: 'log_ticket', description: 'Logs.', parameters: { type: 'object' } }],
    };
    const conversation = openDialogue(setup, (dialogue) =>
      takeTurn({ protocol, url, stream, model: 'm' }, dialogue, send),
    );
    const { toolCalls, tokens, model } = await conversation.say('Hi');
    expect(toolCalls).toMatchObject([CALL]);
    if (protocol !== 'ag-ui') expect([tokens, model]).toEqual([{ input: 20, output: 10 }, 'm']);
    const reply = await conversation.returnToolResults([
      { callId: toolCalls[0].id, name: 'log_ticket', text: 'Done.' },
    ]);
    expect(outcomeOf(reply)).toBe('answered');
    TOOL_TURNS[protocol](JSON.parse(sent));
  });
});
