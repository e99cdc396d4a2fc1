// OpenAI Chat Completions, and the servers that imitate it.
import type { Dialogue, Message } from '../../core/conversation.ts';
import { isObject, type JsonObject } from '../../core/json.ts';
import type { Protocol, Reader } from '../protocol.ts';
import type { Call, End, ReplyBuilder } from '../read/builder.ts';
import { buildRequest, carried, endpoint, textOf, toolList, wantsStream } from '../request.ts';
import { asObject, asObjects, asText, objectsIn } from '../values.ts';
import { withResults } from './tool-results.ts';

const ENDS: Record<string, End> = {
  stop: 'finished',
  tool_calls: 'finished',
  function_call: 'finished',
  eos: 'finished',
  eos_token: 'finished',
  end_turn: 'finished',
  stop_sequence: 'finished',
  length: 'truncated',
  model_length: 'truncated',
  content_filter: 'blocked',
};

export const openaiChat: Protocol & Reader = {
  name: 'openai-chat',
  takesSystemPrompt: true,
  runsToolsOnClient: true,
  opaque:
    /^(id|system_fingerprint|obfuscation|choices\.(message|delta)\.(audio\.(id|data)|tool_calls\.id|(reasoning_details|thinking_blocks)\.(id|signature|data)|[\w.]*thought_signature))$/,
  /** A URL that ends in `/chat/completions`. */
  servesAt: ({ pathname }) => /\/chat\/completions\/?$/.test(pathname),

  request: (settings, dialogue) =>
    buildRequest(settings, dialogue, {
      url: endpoint(settings.url, 'chat/completions'),
      fields: {
        model: settings.model,
        messages: [...systemMessages(dialogue), ...withResults(dialogue.messages).flatMap(chatMessages)],
        tools: functionTools(dialogue),
        stream: wantsStream(settings) || settings.stream,
      },
    }),

  recognises: ({ choices, object }) =>
    Array.isArray(choices) &&
    (asText(object).includes('completion') ||
      asObjects(choices).some(
        (choice) => isObject(choice.message ?? choice.delta) || 'finish_reason' in choice,
      )),

  isEvent: ({ choices, object }) =>
    Array.isArray(choices) &&
    (isObject(choices[0]) ? 'delta' in choices[0] : object === 'chat.completion.chunk'),
  streamId: 'id',

  read(events, reply) {
    const open = new Map<string, Call>();
    const deltas: JsonObject[] = [];
    for (const data of objectsIn(events)) {
      asObjects(data.choices).forEach((choice, position) => {
        const index = asText(choice.index ?? position);
        if ('text' in choice) reply.answer(index).append(choice, 'text');
        if (isObject(choice.delta)) readMessage(choice.delta, index, 'append', reply);
        if (isObject(choice.message)) readMessage(choice.message, index, 'restate', reply);
        readCalls(asObject(choice.delta ?? choice.message), index, open, reply);
        reply.endsBy(asText(choice.finish_reason).toLowerCase(), ENDS);
        if (isObject(choice.message) && events.length === 1) reply.ends('finished');
        reply.carry['openai-chat'] ??= choice.message;
        if (index === '0' && isObject(choice.delta)) deltas.push(choice.delta);
      });
      const usage = asObject(data.usage);
      reply.count(usage.prompt_tokens, usage.completion_tokens);
      reply.madeBy(data.model);
    }
    reply.carry['openai-chat'] ??= thoughtsIn(deltas);
    if (reply.done) reply.ends('finished');
  },
};

export function systemMessages({ system }: Dialogue): JsonObject[] {
  return system === undefined ? [] : [{ role: 'system', content: system }];
}

export function functionTools(dialogue: Dialogue): unknown[] | undefined {
  return toolList(dialogue, ({ name, description, parameters }) => ({
    type: 'function',
    function: { name, description, parameters },
  }));
}

function chatMessages(message: Message): JsonObject[] {
  if (message.role === 'tool') {
    return message.results.map(({ callId, text }) => ({ role: 'tool', tool_call_id: callId, content: text }));
  }
  const plain = { role: message.role, content: textOf(message) };
  if (message.role === 'user' || message.reply.toolCalls.length === 0) return [plain];
  // Reasoning models want their thoughts and signatures back with the calls.
  const original = asObject(carried(message.reply, 'openai-chat'));
  const tool_calls = message.reply.toolCalls.map(({ id, name, arguments: input }, index) => ({
    ...asObjects(original.tool_calls)[index],
    id,
    type: 'function',
    function: { name, arguments: input },
  }));
  return [{ ...original, ...plain, content: plain.content || null, tool_calls }];
}

/** What a streamed message must bring back beside its text and its calls. Gemini signs a call in `extra_content`. */
function thoughtsIn(deltas: JsonObject[]): JsonObject | undefined {
  const fragments = deltas.flatMap(({ tool_calls }) => asObjects(tool_calls));
  if (fragments.length === 0) return undefined;
  const tool_calls: JsonObject[] = [];
  for (const { function: target, extra_content } of fragments) {
    if (asObject(target).name) tool_calls.push({});
    if (extra_content) Object.assign(tool_calls.at(-1) ?? {}, { extra_content });
  }
  const thoughts = ['reasoning_content', 'reasoning']
    .filter((key) => deltas.some((delta) => typeof delta[key] === 'string'))
    .map((key) => [key, deltas.map((delta) => asText(delta[key])).join('')]);
  const details = deltas.flatMap(({ reasoning_details }) => asObjects(reasoning_details));
  return {
    ...Object.fromEntries(thoughts),
    ...(details.length > 0 && { reasoning_details: details }),
    tool_calls,
  };
}

function readMessage(
  message: JsonObject,
  index: string,
  take: 'append' | 'restate',
  reply: ReplyBuilder,
): void {
  reply.answer(index)[take](message, 'content');
  if (message.refusal) reply.answer(`${index} refusal`)[take](message, 'refusal');
  if (message.audio) reply.answer(`${index} audio`)[take](asObject(message.audio), 'transcript');
  for (const block of asObjects(message.content)) {
    reply.answer(index).append(block, 'text');
    reply.reasoning(index).append(block, 'thinking');
    for (const thought of asObjects(block.thinking)) reply.reasoning(index).append(thought, 'text');
  }
  for (const key of ['reasoning_content', 'reasoning'])
    if (message[key]) reply.reasoning(`${index} ${key}`)[take](message, key);
  for (const detail of [...asObjects(message.reasoning_details), ...asObjects(message.thinking_blocks)]) {
    for (const key of ['text', 'summary', 'thinking']) reply.reasoning(`${index} ${key}`).append(detail, key);
  }
}

/** Fragments join by index. Some servers send no index, or always 0, so a new id starts a new call. */
function readCalls(message: JsonObject, choice: string, open: Map<string, Call>, reply: ReplyBuilder): void {
  const legacy = isObject(message.function_call) ? [{ function: message.function_call }] : [];
  asObjects([...asObjects(message.tool_calls), ...legacy]).forEach((fragment, position) => {
    const slot = `${choice} ${asText(fragment.index ?? position)}`;
    const id = asText(fragment.id);
    const target = asObject(fragment.function ?? fragment.custom);
    const current = open.get(slot);
    const startsAnother = id !== '' && id !== current?.id && asText(target.name) !== '';
    const call = current && !startsAnother ? current : reply.call();
    open.set(slot, call.identify(id, target.name));
    call.append(target, 'arguments' in target ? 'arguments' : 'input');
  });
}
