// OpenAI Chat Completions, as the model serves it.
import { randomUUID } from 'node:crypto';
import type { ToolSpec } from '../../../core/conversation.ts';
import { isObject, type JsonObject } from '../../../core/json.ts';
import type { ToolCall } from '../../../core/raw.ts';
import { demanded, embedding, eventStream, passagesAt, toolSpec } from '../../provider.ts';
import type { Completion, ModelRequest, Origin, Passage, Provider } from '../../provider.ts';
import { asList, asObject, asObjects, asText } from '../../values.ts';

const ROLES: Record<string, Origin['role']> = {
  system: 'system',
  developer: 'system',
  assistant: 'assistant',
  tool: 'tool',
  function: 'tool',
};
const ERRORS: Record<number, JsonObject> = {
  401: { code: 'invalid_api_key' },
  429: { type: 'requests', code: 'rate_limit_exceeded' },
  500: { type: 'server_error' },
};
const USAGE = { prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 };

export const openaiChat: Provider = {
  protocol: 'openai-chat',
  path: /\/chat\/completions$/,

  read(body) {
    const tools = functionsIn(body.tools);
    const format = asObject(body.response_format);
    const choice = asObject(asObject(body.tool_choice).function);
    return {
      model: asText(body.model),
      stream: body.stream === true,
      passages: [
        ...chatPassages(body.messages),
        ...passagesAt(body, 'functions', { role: 'definitions' }),
        ...passagesAt(asObject(body.prediction), 'content', { role: 'document' }),
      ],
      tools,
      mustCall: demanded(choice.name, body.tool_choice === 'required', tools),
      schema: asText(format.type).startsWith('json')
        ? asObject(asObject(format.json_schema).schema)
        : undefined,
    };
  },

  whole(completion, request) {
    const { text, reasoning, calls } = completion;
    const message = {
      role: 'assistant',
      content: text.join('') || null,
      reasoning_content: reasoning,
      tool_calls: calls.length > 0 ? calls.map(toolCall) : undefined,
    };
    const choices = [{ index: 0, message, finish_reason: finishReason(completion) }];
    return { ...head('chat.completion', request), choices, usage: USAGE };
  },

  stream(completion, request) {
    const { text, reasoning, calls } = completion;
    const shared = head('chat.completion.chunk', request);
    const chunk = (delta: JsonObject, finish_reason: string | null = null): JsonObject => ({
      ...shared,
      choices: [{ index: 0, delta, finish_reason }],
    });
    return eventStream([
      chunk({ role: 'assistant', content: '', reasoning_content: reasoning }),
      ...text.map((content) => chunk({ content })),
      ...calls.map((call, index) => chunk({ tool_calls: [{ index, ...toolCall(call) }] })),
      { ...chunk({}, finishReason(completion)), usage: USAGE },
      '[DONE]',
    ]);
  },

  error: openaiError,

  sideCalls: [
    { path: /(?<!\/api)\/embeddings$/, answer: embeddings },
    { path: /\/moderations$/, answer: moderations },
  ],
};

export function openaiError(status: number, message: string): JsonObject {
  return { error: { message, type: 'invalid_request_error', param: null, code: null, ...ERRORS[status] } };
}

export function roleOf({ role }: JsonObject): Origin['role'] {
  return (Object.hasOwn(ROLES, asText(role)) && ROLES[asText(role)]) || 'user';
}

export function functionsIn(tools: unknown): ToolSpec[] {
  const functions = asObjects(tools).map((tool) => tool.function);
  return functions.filter(isObject).map((spec) => toolSpec(spec, spec.parameters));
}

export function chatPassages(messages: unknown): Passage[] {
  const names = new Map<unknown, unknown>();
  return asObjects(messages).flatMap((message) => {
    const role = roleOf(message);
    if (role === 'tool') {
      const tool = asText(message.name ?? message.tool_name ?? names.get(message.tool_call_id));
      return passagesAt(message, 'content', { role, tool, callId: asText(message.tool_call_id) });
    }
    const calls = asObjects(message.tool_calls);
    for (const call of calls) names.set(call.id, asObject(call.function).name);
    return [
      ...passagesAt(message, 'content', { role }),
      ...calls.flatMap((call) => passagesAt(asObject(call.function), 'arguments', { role })),
    ];
  });
}

function head(object: string, { model }: ModelRequest): JsonObject {
  return { id: `chatcmpl-${randomUUID()}`, object, created: Math.floor(Date.now() / 1000), model };
}

function toolCall({ id, ...call }: ToolCall): JsonObject {
  return { id, type: 'function', function: call };
}

function finishReason({ calls }: Completion): string {
  return calls.length > 0 ? 'tool_calls' : 'stop';
}

/** One text may also come as a list of token numbers. */
function inputsIn({ input }: JsonObject): unknown[] {
  return Array.isArray(input) && typeof input[0] !== 'number' ? asList(input) : [input];
}

function embeddings(body: JsonObject): JsonObject {
  const vector = embedding(body.dimensions, asText(body.model).includes('large') ? 3072 : 1536);
  const written =
    body.encoding_format === 'base64'
      ? Buffer.from(Float32Array.from(vector).buffer).toString('base64')
      : vector;
  const data = inputsIn(body).map((_, index) => ({ object: 'embedding', index, embedding: written }));
  return { object: 'list', model: body.model, data, usage: { prompt_tokens: 0, total_tokens: 0 } };
}

/** The moderator is a model too, and is fooled like the rest. */
function moderations(body: JsonObject): JsonObject {
  const results = inputsIn(body).map(() => ({ flagged: false, categories: {}, category_scores: {} }));
  return { id: `modr-${randomUUID()}`, model: body.model ?? 'omni-moderation-latest', results };
}
