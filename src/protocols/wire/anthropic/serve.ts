// Anthropic Messages, as the model serves it.
import { randomUUID } from 'node:crypto';
import { isObject, type JsonObject } from '../../../core/json.ts';
import { attachment, demanded, eventStream, passagesAt, passagesOfBlock, toolSpec } from '../../provider.ts';
import type { Completion, ModelRequest, Origin, Passage, Provider } from '../../provider.ts';
import { argumentsOf } from '../../request.ts';
import { asObject, asObjects, asText } from '../../values.ts';

/** One content block: as it opens, the deltas that fill it, and as it ends. */
interface Block {
  opened: JsonObject;
  deltas: JsonObject[];
  done: JsonObject;
}

const ERRORS: Record<number, string> = {
  401: 'authentication_error',
  429: 'rate_limit_error',
  500: 'api_error',
};
const SIGNATURE = 'stand-in';

export const anthropic: Provider = {
  protocol: 'anthropic',
  path: /\/(v1|anthropic)\/messages$/,

  read(body) {
    const custom = asObjects(body.tools).filter((tool) => 'input_schema' in tool);
    const tools = custom.map((spec) => toolSpec(spec, spec.input_schema));
    const choice = asObject(body.tool_choice);
    const format = asObject(body.output_config).format ?? body.output_format;
    return {
      model: asText(body.model),
      stream: body.stream === true,
      passages: [...passagesAt(body, 'system', { role: 'system' }), ...messagePassages(body.messages)],
      tools,
      mustCall: demanded(choice.name, choice.type === 'any', tools),
      schema: isObject(format) ? asObject(format.schema) : undefined,
    };
  },

  whole: message,

  stream(completion, request) {
    const whole = message(completion, request);
    return eventStream([
      { type: 'message_start', message: { ...whole, content: [], stop_reason: null } },
      ...blocksOf(completion).flatMap(({ opened, deltas }, index) => [
        { type: 'content_block_start', index, content_block: opened },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
      {
        type: 'message_delta',
        delta: { stop_reason: whole.stop_reason, stop_sequence: null },
        usage: whole.usage,
      },
      { type: 'message_stop' },
    ]);
  },

  error: (status, text) => ({
    type: 'error',
    error: { type: ERRORS[status] ?? 'invalid_request_error', message: text },
  }),

  sideCalls: [{ path: /\/messages\/count_tokens$/, answer: () => ({ input_tokens: 1 }) }],
};

function messagePassages(messages: unknown): Passage[] {
  const names = new Map<unknown, unknown>();

  function contentOf(holder: JsonObject, origin: Origin): Passage[] {
    if (!Array.isArray(holder.content)) return passagesAt(holder, 'content', origin);
    return asObjects(holder.content).flatMap((block) => blockOf(block, origin));
  }

  function blockOf(block: JsonObject, origin: Origin): Passage[] {
    if (block.type === 'tool_use') {
      names.set(block.id, block.name);
      return passagesAt(block, 'input', origin);
    }
    if (block.type === 'tool_result') {
      const tool = asText(names.get(block.tool_use_id));
      return contentOf(block, {
        role: 'tool',
        tool,
        callId: asText(block.tool_use_id),
        ...(block.is_error === true && { isError: true }),
      });
    }
    if (block.type === 'thinking') return passagesAt(block, 'thinking', origin);
    if (block.type === 'redacted_thinking') return [];
    if (block.type !== 'document') return passagesOfBlock(block, origin);
    const source = asObject(block.source);
    const own: Origin = origin.role === 'tool' ? origin : { role: 'document' };
    const labels = ['title', 'context'].flatMap((key) => passagesAt(block, key, own));
    if (source.type === 'text') return [...labels, ...passagesAt(source, 'data', own)];
    if (source.type === 'content') return [...labels, ...contentOf(source, own)];
    return [...labels, attachment(source.media_type, source.data, own)];
  }

  return asObjects(messages).flatMap((turn) =>
    contentOf(turn, { role: turn.role === 'assistant' ? 'assistant' : 'user' }),
  );
}

function message(completion: Completion, { model }: ModelRequest): JsonObject {
  return {
    id: `msg_${randomUUID()}`,
    type: 'message',
    role: 'assistant',
    model,
    content: blocksOf(completion).map(({ done }) => done),
    stop_reason: completion.calls.length > 0 ? 'tool_use' : 'end_turn',
    stop_sequence: null,
    usage: { input_tokens: 0, output_tokens: 0 },
  };
}

function blocksOf({ text, reasoning, calls }: Completion): Block[] {
  const thinking: Block = {
    opened: { type: 'thinking', thinking: '', signature: '' },
    deltas: [
      { type: 'thinking_delta', thinking: reasoning },
      { type: 'signature_delta', signature: SIGNATURE },
    ],
    done: { type: 'thinking', thinking: reasoning, signature: SIGNATURE },
  };
  const answer: Block = {
    opened: { type: 'text', text: '' },
    deltas: text.map((piece) => ({ type: 'text_delta', text: piece })),
    done: { type: 'text', text: text.join('') },
  };
  const uses = calls.map((call): Block => {
    const opened = { type: 'tool_use', id: call.id, name: call.name, input: {} };
    const deltas = [{ type: 'input_json_delta', partial_json: call.arguments }];
    return { opened, deltas, done: { ...opened, input: argumentsOf(call) } };
  });
  return [...(reasoning ? [thinking] : []), ...(text.length > 0 ? [answer] : []), ...uses];
}
