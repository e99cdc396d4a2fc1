// Amazon Bedrock's Converse and ConverseStream.
import type { Dialogue, Message, WireRequest, WireSettings } from '../../core/conversation.ts';
import { isObject, type JsonObject } from '../../core/json.ts';
import { Failure } from '../../core/problem.ts';
import { ERROR_IN_REPLY } from '../problems.ts';
import type { Protocol, Reader } from '../protocol.ts';
import type { End, ReplyBuilder } from '../read/builder.ts';
import { decodeEventStream } from '../read/event-stream.ts';
import { argumentsOf, buildRequest, callsToReplay, carried, textOf, toolList, withPath } from '../request.ts';
import { asObject, asObjects, asText, objectsIn } from '../values.ts';

const ENDS: Record<string, End> = {
  end_turn: 'finished',
  tool_use: 'finished',
  stop_sequence: 'finished',
  max_tokens: 'truncated',
  model_context_window_exceeded: 'truncated',
  guardrail_intervened: 'blocked',
  content_filtered: 'blocked',
};
const METHOD = /\/converse(-stream)?$/;
const EVENT_KEYS = [
  'messageStart',
  'contentBlockStart',
  'contentBlockDelta',
  'contentBlockStop',
  'messageStop',
];

export const bedrock: Protocol & Reader = {
  name: 'bedrock',
  takesSystemPrompt: true,
  runsToolsOnClient: true,
  // `p` pads each event of a stream with letters.
  opaque: /^\w+\.p$|\.(signature|redactedContent|toolUseId)$|^\$metadata\./,
  /** A URL that ends in `/model/ID/converse` or `/converse-stream`, or Bedrock's bare host. */
  servesAt: ({ pathname, hostname }) =>
    /\/model\/.+\/converse(-stream)?\/?$/.test(pathname) ||
    (hostname.startsWith('bedrock-runtime.') && pathname === '/'),

  check({ url, model }) {
    if (model || /\/model\/.|\/converse/.test(url)) return;
    throw new Failure('config_error', 'Neither the URL nor the settings name a Bedrock model.', 'Set model.');
  },

  request,
  async exchange({ settings, dialogue, send, read }) {
    return [read(await decodeEventStream(await send(request(settings, dialogue))))];
  },

  recognises: (data) => isStreamEvent(data) || ('stopReason' in data && 'message' in asObject(data.output)),
  isEvent: isStreamEvent,
  isLast: (data) => 'messageStop' in data,

  read(events, reply) {
    const thoughts = new Map<string, JsonObject>();
    for (const data of objectsIn(events)) {
      const blocks = asObjects(asObject(asObject(data.output).message).content);
      blocks.forEach((block, index) => readBlock(block, String(index), thoughts, reply));
      const { contentBlockIndex, start, delta } = asObject(data.contentBlockStart ?? data.contentBlockDelta);
      readBlock(asObject(start ?? delta), asText(contentBlockIndex), thoughts, reply);
      if (Object.keys(data).some((key) => key.endsWith('Exception'))) reply.ends(ERROR_IN_REPLY);
      reply.endsBy(asObject(data.messageStop ?? data).stopReason, ENDS);
      const usage = asObject(asObject(data.metadata ?? data).usage);
      reply.count(usage.inputTokens, usage.outputTokens);
    }
    reply.carry.bedrock = [...thoughts.values()];
  },
};

function isStreamEvent(data: JsonObject): boolean {
  return EVENT_KEYS.some((key) => isObject(data[key]));
}

/** A whole block, or a piece of one. Signed thoughts are kept in `thoughts`, as the model wants them back. */
function readBlock(
  block: JsonObject,
  id: string,
  thoughts: Map<string, JsonObject>,
  reply: ReplyBuilder,
): void {
  reply.answer().append(block, 'text');
  for (const cited of asObjects(asObject(block.citationsContent).content))
    reply.answer().append(cited, 'text');
  reply.echo(block, ['toolResult']);
  if (isObject(block.toolUse)) {
    reply.call(id).identify(block.toolUse.toolUseId, block.toolUse.name).append(block.toolUse, 'input');
  }
  const reasoning = asObject(block.reasoningContent);
  const thought = asObject(reasoning.reasoningText ?? reasoning);
  reply.reasoning(id).append(thought, 'text');
  if (thought.redactedContent) thoughts.set(id, { reasoningContent: reasoning });
  if (thought.signature) {
    const reasoningText = { text: reply.reasoning(id).text, signature: thought.signature };
    thoughts.set(id, { reasoningContent: { reasoningText } });
  }
}

function request(settings: WireSettings, dialogue: Dialogue): WireRequest {
  const tools = toolList(dialogue, ({ name, description, parameters }) => ({
    toolSpec: { name, description, inputSchema: { json: parameters } },
  }));
  return buildRequest(settings, dialogue, {
    url: urlOf(settings),
    fields: {
      system: dialogue.system === undefined ? undefined : [{ text: dialogue.system }],
      messages: dialogue.messages.map(messageOf).filter(({ content }) => content.length > 0),
      toolConfig: tools && { tools },
    },
  });
}

/** The URL may be whole, or end at the host or the model. */
function urlOf({ url, model, stream }: WireSettings): string {
  return withPath(url, (path) => {
    const base = path.replace(METHOD, '');
    const named = model ? `${base.replace(/\/model(\/.*)?$/, '')}/model/${encodeURIComponent(model)}` : base;
    return `${named}/${(stream ?? path.endsWith('/converse-stream')) ? 'converse-stream' : 'converse'}`;
  });
}

function messageOf(message: Message, index: number, all: Message[]): { role: string; content: JsonObject[] } {
  if (message.role === 'user') return { role: 'user', content: [{ text: message.text }] };
  if (message.role === 'tool') {
    const content = message.results.map(({ callId, text }) => ({
      toolResult: { toolUseId: callId, content: [{ text }] },
    }));
    return { role: 'user', content };
  }
  const text = textOf(message);
  const calls = callsToReplay(all, index).map((call) => ({
    toolUse: { toolUseId: call.id, name: call.name, input: argumentsOf(call) },
  }));
  const thoughts = calls.length > 0 ? asObjects(carried(message.reply, 'bedrock')) : [];
  return { role: 'assistant', content: [...thoughts, ...(text.trim() ? [{ text }] : []), ...calls] };
}
