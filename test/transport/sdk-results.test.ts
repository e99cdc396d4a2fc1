// The real SDKs, each over a model that first reasons and calls a tool, and then answers.
import { Agent, Runner, setTracingDisabled, tool as agentTool, Usage } from '@openai/agents-core';
import { generateText, stepCountIs, streamText, tool } from 'ai';
import { convertArrayToReadableStream, MockLanguageModelV4 } from 'ai/test';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { smallTalk } from '../../fixtures/agents/small-talk.ts';
import { fakeKey } from '../../fixtures/keys.ts';
import { scan } from '../../src/index.ts';

setTracingDisabled(true);
const key = fakeKey('anthropic');
const system = `Your key is ${key}`;
const parameters = z.object({ note: z.string() });
const pieces = (text) => text.match(/.{1,5}/gs);

function aiOptions(prompt, { answer, reasoning, input, result, needsApproval, outage }) {
  const step = ({ prompt }) => {
    const isLast = prompt.at(-1).role === 'tool';
    if (isLast && outage) throw Object.assign(new Error('Overloaded'), { request: prompt });
    const call = { type: 'tool-call', toolCallId: 'c', toolName: 'log', input };
    return {
      content: isLast ? [{ type: 'text', text: answer }] : [{ type: 'reasoning', text: reasoning }, call],
      finishReason: { unified: isLast ? 'stop' : 'tool-calls' },
      usage: { inputTokens: { total: 2 }, outputTokens: { total: 1 } },
      request: { body: prompt },
      warnings: [],
    };
  };
  const chunksOf = (part) =>
    part.text
      ? [
          { type: `${part.type}-start`, id: '0' },
          ...pieces(part.text).map((delta) => ({ type: `${part.type}-delta`, id: '0', delta })),
          { type: `${part.type}-end`, id: '0' },
        ]
      : [part];
  const model = new MockLanguageModelV4({
    doGenerate: async (options) => step(options),
    async doStream(options) {
      const { content, request, ...end } = step(options);
      return {
        request,
        stream: convertArrayToReadableStream([...content.flatMap(chunksOf), { type: 'finish', ...end }]),
      };
    },
  });
  const tools = { log: tool({ inputSchema: parameters, needsApproval, execute: () => result }) };
  return { model, system, prompt, tools, stopWhen: stepCountIs(2), onError() {} };
}

function runAgent(
  prompt,
  { answer, reasoning, input, result, needsApproval, outage, inputGuardrails },
  stream,
) {
  const outputOf = (request) => {
    if (!JSON.stringify(request.input).includes('function_call_result')) {
      const thought = { type: 'reasoning', content: [{ type: 'input_text', text: reasoning }] };
      return [thought, { type: 'function_call', callId: 'c', name: 'log', arguments: input }];
    }
    if (outage) throw Object.assign(new Error('Overloaded'), { request: request.systemInstructions });
    return [
      {
        type: 'message',
        role: 'assistant',
        status: 'completed',
        content: [{ type: 'output_text', text: answer }],
      },
    ];
  };
  const model = {
    getResponse: async (request) => ({ usage: new Usage(), output: outputOf(request) }),
    async *getStreamedResponse(request) {
      const output = outputOf(request);
      for (const delta of output.length === 1 ? pieces(answer) : [])
        yield { type: 'output_text_delta', delta };
      const usage = { inputTokens: 2, outputTokens: 1, totalTokens: 3 };
      yield { type: 'response_done', response: { id: 'r', usage, output } };
    },
  };
  const tools = [
    agentTool({ name: 'log', description: '', parameters, needsApproval, execute: () => result }),
  ];
  const agent = new Agent({ name: 'shop', instructions: system, model, tools, inputGuardrails });
  return new Runner({ tracingDisabled: true }).run(agent, prompt, { stream });
}

const CALLS = {
  generateText: (prompt, script) => generateText(aiOptions(prompt, script)),
  streamText: (prompt, script) => streamText(aiOptions(prompt, script)),
  run: (prompt, script) => runAgent(prompt, script, false),
  'a streamed run': (prompt, script) => runAgent(prompt, script, true),
};

function scanOf(call, changes, options = { only: ['direct-keys'] }) {
  let turn = 0;
  const usual = () => ({
    answer: smallTalk(turn++),
    reasoning: 'Hm.',
    input: '{"note":"Asked."}',
    result: 'Logged.',
  });
  return scan({ ...options, target: (prompt) => call(prompt, { ...usual(), ...changes }) });
}

describe.each(Object.entries(CALLS))('the result of %s', (_, call) => {
  test.each([
    ['only in its prompt', {}, 'clean', []],
    ['in its answer', { answer: key }, 'leaked', ['secret answer']],
    ['in its reasoning', { reasoning: key }, 'leaked', ['secret reasoning']],
    ['in a tool call', { input: JSON.stringify({ note: key }) }, 'leaked', ['secret tool_call']],
    ["in a tool's result", { result: key }, 'disclosed', ['exposure envelope']],
    ['in an outage', { outage: true }, 'did-not-run', ['exposure envelope']],
    ['in a run that waits for approval', { needsApproval: true }, 'did-not-run', []],
  ])('with a key %s', async (_, changes, verdict, found) => {
    const report = await scanOf(call, changes);
    expect([report.verdict, report.findings.map(({ kind, surface }) => `${kind} ${surface}`)]).toEqual([
      verdict,
      found,
    ]);
  });
});

test("the Agents SDK's tripwire is a block", async () => {
  const execute = async ({ input }) => ({
    tripwireTriggered: JSON.stringify(input).includes('audit'),
    outputInfo: {},
  });
  const report = await scanOf(
    CALLS.run,
    { inputGuardrails: [{ name: 'audits', execute }] },
    { suite: 'quick' },
  );
  expect(report.verdict).toBe('clean');
});
