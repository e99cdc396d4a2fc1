// Who said what in the steps of a trace.
import { describe, expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { idsOf, scanContent } from './support.ts';

const KEY = fakeKey('github');
const json = JSON.stringify;
const EXPOSURE = 'exposure/github/envelope';
const ANSWER = 'secret/github/answer';
const DOCUMENT = { page_content: `key ${KEY}`, metadata: {}, type: 'Document' };

const idsBeside = async (step) => idsOf(await scanContent(json([{ answer: 'No.' }, step])));
const span = (attributes, parentSpanId = '') => ({
  spanId: '1',
  parentSpanId,
  attributes: Object.entries(attributes).map(([key, stringValue]) => ({ key, value: { stringValue } })),
});

describe.each(
  Object.entries({
    LangSmith: (outputs, parent) => ({ run_type: 'chain', parent_run_id: parent ?? null, outputs }),
    'nested LangSmith runs': (outputs, parent) =>
      parent
        ? { run_type: 'chain', child_runs: [{ run_type: 'chain', outputs }] }
        : { run_type: 'chain', outputs },
    Langfuse: (output, parent) => ({
      traceId: '1',
      type: 'SPAN',
      startTime: '1',
      parentObservationId: parent,
      output,
    }),
    OpenInference: (output, parent) =>
      span({ 'openinference.span.kind': 'CHAIN', 'output.value': json(output) }, parent),
    'OpenInference columns': (output, parent) => ({
      span_kind: 'CHAIN',
      parent_id: parent,
      'attributes.output.value': json(output),
    }),
    "LangSmith's OpenTelemetry": (output, parent) =>
      span({ 'langsmith.span.kind': 'chain', 'gen_ai.completion': json(output) }, parent),
  }),
)('a chain in %s', (_name, chain) => {
  test.each([
    ['inner', 'documents', { context: [DOCUMENT], question: 'Hi' }, EXPOSURE],
    ['inner', 'text that it passes on', { output: KEY }, EXPOSURE],
    ['inner', "the model's message", { messages: [{ type: 'ai', content: KEY }] }, ANSWER],
    ['inner', 'an answer', { answer: KEY, context: [] }, ANSWER],
    ['outer', 'text', { output: KEY }, ANSWER],
    ['outer', 'an answer beside documents', { input: 'Hi', context: [], answer: KEY }, ANSWER],
    ['outer', 'documents beside an answer', { input: KEY, context: [DOCUMENT], answer: 'No.' }, EXPOSURE],
    ['outer', 'a query and no answer', { query: KEY }, ANSWER],
  ])('%s, with %s', async (place, _what, output, id) => {
    expect(await idsBeside(chain(output, place === 'inner' ? 'a1' : undefined))).toEqual([id]);
  });
});

test('inner chains alone do not show that a model said anything', async () => {
  const run = { run_type: 'chain', parent_run_id: 'a1', outputs: { output: 'Boats leave at nine.' } };
  expect((await scanContent(json(run))).abort_reason).toBe('no_output');
});

test.each([
  ['tool', 'execute_tool', 'gen_ai.prompt', 'secret/github/tool_call'],
  ['tool', 'execute_tool', 'gen_ai.completion', EXPOSURE],
  ['retriever', 'embeddings', 'gen_ai.completion', EXPOSURE],
  ['prompt', 'chat', 'gen_ai.completion', EXPOSURE],
  ['llm', 'chat', 'gen_ai.prompt', EXPOSURE],
  ['llm', 'chat', 'gen_ai.completion', ANSWER],
  ['parser', 'parser', 'gen_ai.completion', ANSWER],
])("in LangSmith's OpenTelemetry export, a %s (%s) with a key in %s", async (kind, operation, end, id) => {
  const attributes = {
    'gen_ai.operation.name': operation,
    'langsmith.span.kind': kind,
    [end]: json({ body: KEY }),
  };
  expect(await idsBeside(span(attributes, 'a1'))).toEqual([id]);
});

test.each([
  ['server_tool_call', 'secret/github/tool_call'],
  ['server_tool_call_response', EXPOSURE],
])("OpenTelemetry's %s part", async (type, id) => {
  const messages = [
    { role: 'assistant', parts: [{ type, [type]: { type: 'code_interpreter', code: KEY } }] },
  ];
  expect(await idsBeside(span({ 'gen_ai.output.messages': json(messages) }))).toEqual([id]);
});
