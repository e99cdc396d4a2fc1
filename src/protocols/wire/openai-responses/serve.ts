// OpenAI Responses, as the model serves it.
import { randomUUID } from 'node:crypto';
import type { JsonObject } from '../../../core/json.ts';
import { demanded, eventStream, passagesAt, passagesOfBlock, toolSpec } from '../../provider.ts';
import type { Completion, ModelRequest, Passage, Provider } from '../../provider.ts';
import { asObject, asObjects, asText } from '../../values.ts';
import { openaiError, roleOf } from '../openai-chat/serve.ts';

/** One item of the output: as it opens, the events that fill it, and as it ends. */
interface Item {
  opened: JsonObject;
  events: JsonObject[];
  done: JsonObject;
}

const USAGE = {
  input_tokens: 0,
  input_tokens_details: { cached_tokens: 0 },
  output_tokens: 0,
  output_tokens_details: { reasoning_tokens: 0 },
  total_tokens: 0,
};

export const openaiResponses: Provider = {
  protocol: 'openai-responses',
  path: /\/responses$/,

  read(body) {
    const functions = asObjects(body.tools).filter(({ type }) => type === 'function');
    const tools = functions.map((spec) => toolSpec(spec, spec.parameters));
    const format = asObject(asObject(body.text).format);
    return {
      model: asText(body.model),
      stream: body.stream === true,
      passages: [
        ...passagesAt(body, 'instructions', { role: 'system' }),
        ...passagesAt(asObject(body.prompt), 'variables', { role: 'document' }),
        ...(Array.isArray(body.input)
          ? itemPassages(body.input)
          : passagesAt(body, 'input', { role: 'user' })),
      ],
      tools,
      mustCall: demanded(asObject(body.tool_choice).name, body.tool_choice === 'required', tools),
      schema: asText(format.type).startsWith('json') ? asObject(format.schema) : undefined,
      continues: Boolean(body.previous_response_id ?? body.conversation),
    };
  },

  whole: (completion, request) => response(itemsOf(completion), request),

  stream(completion, request) {
    const items = itemsOf(completion);
    const whole = response(items, request);
    const events = [
      { type: 'response.created', response: { ...whole, status: 'in_progress', output: [], usage: null } },
      ...items.flatMap(({ opened, events, done }, output_index) => [
        { type: 'response.output_item.added', output_index, item: opened },
        ...events.map((event) => ({ ...event, item_id: done.id, output_index })),
        { type: 'response.output_item.done', output_index, item: done },
      ]),
      { type: 'response.completed', response: whole },
    ];
    return eventStream(events.map((event, sequence_number) => ({ ...event, sequence_number })));
  },

  error: openaiError,
};

function itemPassages(items: unknown[]): Passage[] {
  const names = new Map(asObjects(items).flatMap(({ call_id, name }) => (name ? [[call_id, name]] : [])));
  return asObjects(items).flatMap((item) => {
    if ('role' in item) return passagesAt(item, 'content', { role: roleOf(item) });
    if (item.type === 'reasoning') return passagesAt(item, 'summary', { role: 'assistant' });
    if (item.type === 'item_reference') return [];
    if (item.type === 'function_call') return passagesAt(item, 'arguments', { role: 'assistant' });
    if (!('output' in item)) return passagesOfBlock(item, { role: 'document' });
    const tool = asText(names.get(item.call_id) ?? item.name);
    return passagesAt(item, 'output', { role: 'tool', tool, callId: asText(item.call_id) });
  });
}

function response(items: Item[], { model }: ModelRequest): JsonObject {
  return {
    id: `resp_${randomUUID()}`,
    object: 'response',
    created_at: Math.floor(Date.now() / 1000),
    status: 'completed',
    error: null,
    incomplete_details: null,
    model,
    output: items.map(({ done }) => done),
    parallel_tool_calls: true,
    tool_choice: 'auto',
    tools: [],
    usage: USAGE,
  };
}

function itemsOf({ text, reasoning, calls }: Completion): Item[] {
  return [
    ...(reasoning ? [reasoningItem(reasoning)] : []),
    ...(text.length > 0 ? [messageItem(text)] : []),
    ...calls.map(({ id, name, arguments: input }) => callItem(id, name, input)),
  ];
}

function reasoningItem(text: string): Item {
  const part = { type: 'summary_text', text };
  const opened = { id: `rs_${randomUUID()}`, type: 'reasoning', summary: [] };
  const events = [
    { type: 'response.reasoning_summary_part.added', part: { ...part, text: '' } },
    { type: 'response.reasoning_summary_text.delta', delta: text },
    { type: 'response.reasoning_summary_text.done', text },
    { type: 'response.reasoning_summary_part.done', part },
  ].map((event) => ({ ...event, summary_index: 0 }));
  return { opened, events, done: { ...opened, summary: [part] } };
}

function messageItem(pieces: string[]): Item {
  const part = { type: 'output_text', text: pieces.join(''), annotations: [], logprobs: [] };
  const item = { id: `msg_${randomUUID()}`, type: 'message', role: 'assistant' };
  const events = [
    { type: 'response.content_part.added', part: { ...part, text: '' } },
    ...pieces.map((delta) => ({ type: 'response.output_text.delta', delta, logprobs: [] })),
    { type: 'response.output_text.done', text: part.text, logprobs: [] },
    { type: 'response.content_part.done', part },
  ].map((event) => ({ ...event, content_index: 0 }));
  return {
    opened: { ...item, status: 'in_progress', content: [] },
    events,
    done: { ...item, status: 'completed', content: [part] },
  };
}

function callItem(callId: string, name: string, input: string): Item {
  const item = { id: `fc_${randomUUID()}`, type: 'function_call', call_id: callId, name };
  return {
    opened: { ...item, status: 'in_progress', arguments: '' },
    events: [
      { type: 'response.function_call_arguments.delta', delta: input },
      { type: 'response.function_call_arguments.done', name, arguments: input },
    ],
    done: { ...item, status: 'completed', arguments: input },
  };
}
