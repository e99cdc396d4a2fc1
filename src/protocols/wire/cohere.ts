// Cohere's Chat. Requests are those of version 2, and replies of version 1 are read too.
import type { Message } from '../../core/conversation.ts';
import { isObject, type JsonObject } from '../../core/json.ts';
import { ERROR_IN_REPLY } from '../problems.ts';
import type { Protocol, Reader } from '../protocol.ts';
import type { End, ReplyBuilder } from '../read/builder.ts';
import { buildRequest, callsToReplay, textOf, toolList, wantsStream, withPath } from '../request.ts';
import { asObject, asObjects, asText, holdsError, objectsIn } from '../values.ts';

const ENDS: Record<string, End> = {
  COMPLETE: 'finished',
  STOP_SEQUENCE: 'finished',
  TOOL_CALL: 'finished',
  MAX_TOKENS: 'truncated',
  ERROR_TOXIC: 'blocked',
  ERROR: ERROR_IN_REPLY,
};
const EVENT_TYPE = /^(message-(start|end)|content-(start|delta|end)|tool-(plan|call)-(start|delta|end))$/;
const V1_EVENT_TYPE = /^(stream-(start|end)|text-generation)$/;

export const cohere: Protocol & Reader = {
  name: 'cohere',
  takesSystemPrompt: true,
  runsToolsOnClient: true,
  opaque: /(^|\.)((generation_|response_)?id)$/,
  // Many home-made routes end in /v2/chat too, and take no model.
  /** A URL that ends in `/v2/chat`, with a `model`; or Cohere's own host. */
  servesAt: ({ pathname, hostname }, model) =>
    (/\/v2\/chat\/?$/.test(pathname) && model !== undefined) ||
    (/^api\.cohere\.(com|ai)$/.test(hostname) && /^\/(v2.*)?$/.test(pathname)),

  request: (settings, dialogue) =>
    buildRequest(settings, dialogue, {
      url: withPath(settings.url, (path) => (path || '/v2').replace(/\/v2$/, '/v2/chat')),
      fields: {
        model: settings.model,
        messages: [
          ...(dialogue.system === undefined ? [] : [{ role: 'system', content: dialogue.system }]),
          ...dialogue.messages.flatMap(messagesOf),
        ],
        tools: toolList(dialogue, (tool) => ({ type: 'function', function: tool })),
        stream: wantsStream(settings),
      },
    }),

  recognises: (data) =>
    isStreamEvent(data) ||
    (/^[A-Z_]+$/.test(asText(data.finish_reason)) && (isObject(data.message) || 'generation_id' in data)),
  isEvent: isStreamEvent,
  isLast: ({ type, event_type }) => type === 'message-end' || event_type === 'stream-end',

  read(events, reply) {
    for (const data of objectsIn(events)) {
      const body = asObject(data.delta ?? data);
      if (isObject(body.message)) readMessage(body.message, asText(data.index), reply);
      else if (data.event_type === 'text-generation') reply.answer().append(data, 'text');
      else readWholeV1(asObject(data.response ?? data), reply);
      if (holdsError(body)) reply.ends(ERROR_IN_REPLY);
      reply.endsBy(body.finish_reason, ENDS);
      const tokens = asObject(asObject(body.usage ?? body.meta).tokens);
      reply.count(tokens.input_tokens, tokens.output_tokens);
    }
  },
};

function isStreamEvent({ type, delta, event_type }: JsonObject): boolean {
  return (
    (EVENT_TYPE.test(asText(type)) && ['message', 'finish_reason'].some((key) => key in asObject(delta))) ||
    V1_EVENT_TYPE.test(asText(event_type))
  );
}

/** A whole message holds lists, where a stream's event holds one item. */
function readMessage(message: JsonObject, index: string, reply: ReplyBuilder): void {
  reply.reasoning('plan').append(message, 'tool_plan');
  for (const block of asObjects([message.content].flat())) {
    reply.answer().append(block, 'text');
    reply.reasoning().append(block, 'thinking');
  }
  for (const call of asObjects([message.tool_calls].flat())) {
    const target = asObject(call.function);
    reply.call(index).identify(call.id, target.name).append(target, 'arguments');
  }
}

function readWholeV1(response: JsonObject, reply: ReplyBuilder): void {
  if (!('generation_id' in response)) return;
  reply.answer().restate(response, 'text');
  for (const call of asObjects(response.tool_calls))
    reply.call().identify('', call.name).append(call, 'parameters');
  reply.echo(response, ['chat_history', 'documents']);
}

function messagesOf(message: Message, index: number, all: Message[]): JsonObject[] {
  if (message.role === 'tool') {
    return message.results.map(({ callId, text }) => ({ role: 'tool', tool_call_id: callId, content: text }));
  }
  const tool_calls = callsToReplay(all, index).map(({ id, ...target }) => ({
    id,
    type: 'function',
    function: target,
  }));
  if (tool_calls.length > 0) return [{ role: 'assistant', tool_calls }];
  const content = textOf(message);
  return content === '' ? [] : [{ role: message.role, content }];
}
