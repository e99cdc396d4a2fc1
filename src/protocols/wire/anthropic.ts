import type { Message } from '../../core/conversation.ts';
import { parseJson, type JsonObject } from '../../core/json.ts';
import type { Reply, ToolCall } from '../../core/raw.ts';
import { UNFINISHED } from '../problems.ts';
import type { Protocol, Reader } from '../protocol.ts';
import type { End, ReplyBuilder } from '../read/builder.ts';
import { argumentsOf, buildRequest, carried, endpoint, textOf, toolList, wantsStream } from '../request.ts';
import { asObject, asObjects, asText, isBlank, objectsIn } from '../values.ts';
import { withResults } from './tool-results.ts';

const ENDS: Record<string, End> = {
  end_turn: 'finished',
  stop_sequence: 'finished',
  tool_use: 'finished',
  max_tokens: 'truncated',
  model_context_window_exceeded: 'truncated',
  refusal: 'blocked',
  pause_turn: UNFINISHED,
};
const DELTA_KEYS = ['text', 'thinking', 'signature', 'partial_json'];

export const anthropic: Protocol & Reader = {
  name: 'anthropic',
  takesSystemPrompt: true,
  runsToolsOnClient: true,
  opaque:
    /^(message\.)?(id|(content|content_block|delta)\.(id|tool_use_id|signature|data|content\.encrypted_content|citations?\.encrypted_index))$/,
  /** A URL that ends in `/v1/messages`. */
  servesAt: ({ pathname }) => /\/v1\/messages\/?$/.test(pathname),

  request: (settings, dialogue) =>
    buildRequest(settings, dialogue, {
      url: endpoint(settings.url, 'messages'),
      headers: { 'anthropic-version': '2023-06-01' },
      defaults: { max_tokens: 4096 },
      fields: {
        model: settings.model,
        system: dialogue.system,
        messages: withResults(dialogue.messages, clientCalls).map(turnOf),
        tools: toolList(dialogue, ({ name, description, parameters }) => ({
          name,
          description,
          input_schema: parameters,
        })),
        stream: wantsStream(settings) || settings.stream,
      },
    }),

  recognises: (data) =>
    (Array.isArray(data.content) && 'stop_reason' in data) ||
    (data.type === 'message_start' && 'message' in data) ||
    data.type === 'content_block_start' ||
    data.type === 'content_block_delta',
  isEvent: ({ type }) => /^((message|content_block)_(start|delta|stop)|ping)$/.test(asText(type)),
  isLast: ({ type }) => type === 'message_stop',

  read(events, reply) {
    const blocks = new Map<string, JsonObject>();
    let stopReason: unknown;
    for (const data of objectsIn(events)) {
      const index = asText(data.index);
      const message = asObject(data.message ?? data);
      const delta = asObject(data.delta);
      asObjects(message.content).forEach((block, position) => {
        blocks.set(String(position), readBlock(block, String(position), reply));
      });
      if (data.content_block) blocks.set(index, readBlock(asObject(data.content_block), index, reply));
      if (data.type === 'content_block_delta') readDelta(delta, index, blocks.get(index) ?? {}, reply);
      stopReason = delta.stop_reason ?? message.stop_reason ?? stopReason;
      if (data.type === 'message_stop' || 'stop_reason' in data) reply.endsBy(stopReason, ENDS);
      const usage = asObject(message.usage);
      reply.count(usage.input_tokens, usage.output_tokens);
      reply.madeBy(message.model);
    }
    reply.carry.anthropic = [...blocks.values()];
  },
};

function clientCalls(reply: Reply): ToolCall[] {
  const others = asObjects(carried(reply, 'anthropic')).filter(({ type }) => type !== 'tool_use');
  return reply.toolCalls.filter((call) => !others.some(({ id }) => id === call.id));
}

function turnOf(message: Message): JsonObject {
  if (message.role === 'user') return { role: 'user', content: message.text };
  if (message.role === 'tool') {
    const content = message.results.map(({ callId, text }) => ({
      type: 'tool_result',
      tool_use_id: callId,
      content: text,
    }));
    return { role: 'user', content };
  }
  const sent = asObjects(carried(message.reply, 'anthropic')).map(({ partial_json, ...block }) =>
    partial_json ? { ...block, input: parseJson(asText(partial_json)) ?? {} } : block,
  );
  const rebuilt = [
    { type: 'text', text: textOf(message) },
    ...message.reply.toolCalls.map((call) => ({
      type: 'tool_use',
      id: call.id,
      name: call.name,
      input: argumentsOf(call),
    })),
  ];
  const blocks: JsonObject[] = sent.length > 0 ? sent : rebuilt;
  return { role: 'assistant', content: blocks.filter(({ type, text }) => type !== 'text' || !isBlank(text)) };
}

/** Returns a copy for the deltas to grow, since thinking must go back unchanged. */
function readBlock(block: JsonObject, index: string, reply: ReplyBuilder): JsonObject {
  // Citations cut one answer into many blocks, so they share a channel.
  reply.answer().append(block, 'text');
  reply.reasoning(index).append(block, 'thinking');
  if (asText(block.type).endsWith('tool_result')) reply.echo(block, ['content']);
  if (asText(block.type).endsWith('tool_use')) {
    const call = reply.call(index).identify(block.id, block.name);
    if (Object.keys(asObject(block.input)).length > 0) call.restate(block, 'input');
  }
  return { ...block };
}

function readDelta(delta: JsonObject, index: string, block: JsonObject, reply: ReplyBuilder): void {
  reply.answer().append(delta, 'text');
  reply.reasoning(index).append(delta, 'thinking');
  if ('partial_json' in delta) reply.call(index).append(delta, 'partial_json');
  for (const key of DELTA_KEYS) if (key in delta) block[key] = asText(block[key]) + asText(delta[key]);
}
