import type { Message } from '../../core/conversation.ts';
import { isObject, type JsonObject } from '../../core/json.ts';
import type { Reply, ToolCall } from '../../core/raw.ts';
import { ABNORMAL_END, ERROR_IN_REPLY, PAUSED, UNFINISHED } from '../problems.ts';
import type { Protocol, Reader } from '../protocol.ts';
import type { Channel, End, ReplyBuilder } from '../read/builder.ts';
import { buildRequest, carried, endpoint, textOf, toolList, wantsStream } from '../request.ts';
import { asObject, asObjects, asText, objectsIn, statesBlock } from '../values.ts';
import { withResults } from './tool-results.ts';

const ENDS: Record<string, End> = {
  completed: 'finished',
  max_output_tokens: 'truncated',
  content_filter: 'blocked',
  queued: UNFINISHED,
  in_progress: UNFINISHED,
  failed: ERROR_IN_REPLY,
  incomplete: ABNORMAL_END,
};
const LAST_EVENT = /^response\.(completed|incomplete|failed)$/;
const TEXT_EVENT = /^response\.(\w+)\.(delta|done)$/;
const REQUEST_KEYS = ['instructions', 'input', 'prompt', 'tools', 'metadata', 'user'];
const ARGUMENT_KEYS = ['arguments', 'input', 'code', 'action', 'operation', 'queries'];

export const openaiResponses: Protocol & Reader = {
  name: 'openai-responses',
  takesSystemPrompt: true,
  runsToolsOnClient: true,
  opaque:
    /^(response\.)?(id|item_id|obfuscation|previous_response_id|(output|item)\.(id|call_id|encrypted_content))$/,
  /** A URL that ends in `/v1/responses` or `/openai/responses`. */
  servesAt: ({ pathname }) => /\/(v1|openai)\/responses\/?$/.test(pathname),

  request: (settings, dialogue) =>
    buildRequest(settings, dialogue, {
      url: endpoint(settings.url, 'responses'),
      fields: {
        model: settings.model,
        instructions: dialogue.system,
        input: withResults(dialogue.messages, functionCalls).flatMap(inputItems),
        tools: toolList(dialogue, ({ name, description, parameters }) => ({
          type: 'function',
          name,
          description,
          parameters,
          strict: false,
        })),
        stream: wantsStream(settings) || settings.stream,
      },
    }),

  recognises: ({ object, output, type }) =>
    (object === 'response' && Array.isArray(output)) ||
    /^response\.(created|completed|output_)/.test(asText(type)),
  isEvent: ({ type }) => /^response\.[a-z_.]+$/.test(asText(type)),
  isLast: ({ type }) => LAST_EVENT.test(asText(type)),

  read(events, reply) {
    for (const data of objectsIn(events)) {
      const type = asText(data.type);
      reply.echo(asObject(data.response ?? data), REQUEST_KEYS);
      if (data.object === 'response') readResponse(data, reply);
      else if (LAST_EVENT.test(type)) {
        readResponse(asObject(data.response), reply);
        reply.endsBy(reply.end ? '' : type.slice('response.'.length), ENDS);
      } else if (isObject(data.item)) readItem(data.item, asText(data.output_index), reply);
      else if (isObject(data.part)) readPart(data.part, placeOf(data), reply);
      else readText(data, reply);
    }
  },
};

function functionCalls(reply: Reply): ToolCall[] {
  const builtIn = asObjects(carried(reply, 'openai-responses')).filter(
    ({ type }) => type !== 'function_call',
  );
  return reply.toolCalls.filter((call) => !builtIn.some((item) => (item.call_id ?? item.id) === call.id));
}

function inputItems(message: Message): JsonObject[] {
  if (message.role === 'user') return [{ role: 'user', content: message.text }];
  if (message.role === 'tool') {
    return message.results.map(({ callId, text }) => ({
      type: 'function_call_output',
      call_id: callId,
      output: text,
    }));
  }
  const items = asObjects(carried(message.reply, 'openai-responses'));
  if (items.length > 0) return items;
  const content = textOf(message);
  return [
    ...(content ? [{ role: 'assistant', content }] : []),
    ...message.reply.toolCalls.map(({ id, ...call }) => ({ type: 'function_call', call_id: id, ...call })),
  ];
}

function readResponse(response: JsonObject, reply: ReplyBuilder): void {
  asObjects(response.output).forEach((item, index) => readItem(item, String(index), reply));
  if (statesBlock(response)) reply.ends('blocked');
  else reply.endsBy(asObject(response.incomplete_details).reason ?? response.status, ENDS);
  const usage = asObject(response.usage);
  reply.count(usage.input_tokens, usage.output_tokens);
  reply.madeBy(response.model);
  reply.carry['openai-responses'] = response.output;
}

function readItem(item: JsonObject, index: string, reply: ReplyBuilder): void {
  const type = asText(item.type);
  reply.echo(item, ['output', 'outputs', 'results', 'tools']);
  if (type === 'message' || type === 'reasoning') {
    for (const list of ['summary', 'content']) {
      asObjects(item[list]).forEach((part, position) => {
        readPart(part, `${index} ${list} ${position}`, reply, type === 'reasoning');
      });
    }
  } else if (type.endsWith('_call') || type === 'mcp_approval_request') {
    const call = reply.call(index).identify(item.call_id ?? item.id, item.name ?? type);
    call.restate(item, ARGUMENT_KEYS.find((key) => key in item) ?? 'arguments');
    if (type === 'mcp_approval_request') reply.ends(PAUSED);
  }
}

function readPart(part: JsonObject, place: string, reply: ReplyBuilder, isThought: boolean = false): void {
  const surface = isThought || /summary|reasoning/.test(asText(part.type)) ? 'reasoning' : 'answer';
  reply.channel(surface, place).restate(part, 'refusal' in part ? 'refusal' : 'text');
}

function readText(data: JsonObject, reply: ReplyBuilder): void {
  const [, kind = '', step] = TEXT_EVENT.exec(asText(data.type)) ?? [];
  const channel = channelOf(kind, data, reply);
  if (step === 'delta') channel?.append(data, 'delta');
  else channel?.restate(data, ['refusal', ...ARGUMENT_KEYS].find((key) => key in data) ?? 'text');
}

function channelOf(kind: string, data: JsonObject, reply: ReplyBuilder): Channel | undefined {
  if (kind === 'output_text' || kind === 'refusal') return reply.answer(placeOf(data));
  if (kind.startsWith('reasoning')) return reply.reasoning(placeOf(data));
  return kind.includes('_call_') ? reply.call(data.output_index ?? 0) : undefined;
}

/** By index, since some gateways change `item_id` from one event to the next. */
function placeOf({ output_index, summary_index, content_index }: JsonObject): string {
  const list = summary_index === undefined ? 'content' : 'summary';
  return `${asText(output_index ?? 0)} ${list} ${asText(summary_index ?? content_index ?? 0)}`;
}
