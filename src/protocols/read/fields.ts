// Replies of no known protocol: read by the user's dot-paths, or else by the usual names.
import { isContainer, isObject, type JsonObject } from '../../core/json.ts';
import { slotAt, type Slot } from '../../core/dot-path.ts';
import { asObject, asObjects, asText, isBlank } from '../values.ts';
import { kindOf } from './envelope.ts';
import type { Event } from './frames.ts';
import { noteStatus, noteStatusAlong } from './status.ts';
import type { Channel, ReplyBuilder } from './builder.ts';

const ANSWER_KEYS = ['reply', 'answer', 'response', 'output', 'text', 'content'];
const DELTA_KEYS = [...ANSWER_KEYS, 'delta', 'token', 'chunk'];
const WRAPPER_KEYS = ['data', 'result', 'message'];
const REASONING_KEYS = ['reasoning', 'reasoning_content', 'thinking', 'thought', 'thoughts'];
const REASONING_KIND = /think|thought|reason/i;
const ASIDE_KIND =
  /^(ping|heartbeat|keep-?alive|status|progress|log|debug|meta(data)?|sources?|user|human|system)$|tool|error/i;
const MARKER_KIND = /^(start|open|connected|end|done|close|complete)$/i;
const MAX_PATHS = 10;

/** Reads `path` in every event. False if none has it. */
export function readField(
  events: Event[],
  path: string,
  surface: 'answer' | 'reasoning',
  reply: ReplyBuilder,
): boolean {
  let found = false;
  for (const event of events) {
    const slot = slotAt(event.data, path);
    if (!slot) continue;
    found = true;
    if (reply.claimsIn(slot.holder)?.has(slot.key)) continue;
    const sorted = surface === 'answer' && events.length > 1;
    const channel = sorted ? channelFor(event, reply) : reply.channel(surface);
    if (channel?.surface === 'answer') noteStatusAlong(event.data, path, reply);
    if (channel) readSlot(slot, channel, reply);
  }
  return found;
}

/** A message or a list of blocks gives its text. Any other structure is an answer as a whole. */
function readSlot({ holder, key }: Slot, channel: Channel, reply: ReplyBuilder): void {
  const value = holder[key];
  if (!isContainer(value)) return channel.add(holder, key);
  const isMessage = (item: unknown): boolean => 'content' in asObject(item) || 'text' in asObject(item);
  if (channel.surface === 'answer' && [value].flat().some(isMessage)) {
    readUsualAnswer({ holder, key }, ANSWER_KEYS, channel, reply);
  } else readLeaves(value, channel, reply);
}

function readLeaves(holder: JsonObject, channel: Channel, reply: ReplyBuilder): void {
  for (const [key, value] of Object.entries(holder)) {
    if (reply.claimsIn(holder)?.has(key) || isBlank(value)) continue;
    if (isContainer(value)) readLeaves(value, channel, reply);
    else {
      channel.text += `${channel.text && '\n'}${Array.isArray(holder) ? '' : `${key}: `}`;
      channel.text += asText(value);
      reply.claim(holder, key, channel.surface);
    }
  }
}

/** Undefined for an event that is about something else than the answer. */
function channelFor(event: Event, reply: ReplyBuilder): Channel | undefined {
  const kind = kindOf(event) || asText(asObject(event.data).role);
  if (REASONING_KIND.test(kind)) return reply.reasoning();
  return ASIDE_KIND.test(kind) ? undefined : reply.answer();
}

/** Reads the usual answer keys, and bare text. False if no event has either. */
export function readUsualAnswers(events: Event[], streamed: boolean, reply: ReplyBuilder): boolean {
  const candidates = events.filter((event) => !ASIDE_KIND.test(kindOf(event)));
  // Among JSON events, the odd bare word is a keep-alive or a marker.
  const isTextual = candidates.filter(({ data }) => isContainer(data)).length * 2 < candidates.length;
  const found = events.map((event) => {
    const channel = channelFor(event, reply);
    if (!channel || !(isContainer(event.data) || (isTextual && !MARKER_KIND.test(event.name)))) return false;
    return readUsualAnswer(
      { holder: event, key: 'data' },
      streamed ? DELTA_KEYS : ANSWER_KEYS,
      channel,
      reply,
    );
  });
  return found.includes(true);
}

function readUsualAnswer(
  { holder, key }: Slot,
  keys: string[],
  channel: Channel,
  reply: ReplyBuilder,
): boolean {
  const value = holder[key];
  if (reply.claimsIn(holder)?.has(key)) return false;
  if (typeof value === 'string') channel.add(holder, key);
  if (!isContainer(value)) return typeof value === 'string';
  if (Array.isArray(value)) {
    const read = (key: string): boolean => readUsualAnswer({ holder: value, key }, keys, channel, reply);
    return Object.keys(value).map(read).includes(true);
  }
  const event = { name: '', data: value };
  const own = channel.surface === 'answer' ? channelFor(event, reply) : channel;
  if (!own) return false;
  noteStatus(value, reply);
  readUsualExtras([event], reply);
  const present = [
    ...keys.filter((key) => key in value),
    ...WRAPPER_KEYS.filter((key) => isObject(value[key])),
  ];
  const filled = present.filter((key) => !isBlank(value[key]));
  return (filled.length > 0 ? filled : present).some((key) =>
    readUsualAnswer({ holder: value, key }, keys, own, reply),
  );
}

/** Reasoning and tool calls under their usual names. */
export function readUsualExtras(events: Event[], reply: ReplyBuilder): void {
  for (const event of events) {
    const data = asObject(event.data);
    for (const key of REASONING_KEYS) if (key in data) readField([event], key, 'reasoning', reply);
    for (const call of asObjects(data.tool_calls ?? data.toolCalls)) {
      const holder = isObject(call.function) ? call.function : call;
      const key = ['arguments', 'args', 'input'].find((key) => key in holder) ?? 'arguments';
      if (reply.claimsIn(holder)?.has(key)) continue;
      reply
        .call()
        .identify(call.id, holder.name ?? holder.toolName ?? holder.tool)
        .append(holder, key);
    }
    const usage = asObject(data.usage);
    reply.count(usage.input_tokens ?? usage.prompt_tokens, usage.output_tokens ?? usage.completion_tokens);
    reply.madeBy(data.model);
  }
}

/** JSON that a model wrote as its answer, whatever its keys. False if there is none. */
export function readAsAnswer(events: Event[], reply: ReplyBuilder): boolean {
  const values = events.map(({ data }) => data).filter(isContainer);
  for (const value of values) readLeaves(value, reply.answer(), reply);
  return values.length > 0;
}

/** The dot-paths that hold text, the one with the most first. */
export function textPaths(events: Event[]): string[] {
  const sizes = new Map<string, number>();
  function visit(value: unknown, path: string): void {
    if (isContainer(value) && path.length < 200) {
      for (const key of Object.keys(value)) visit(value[key], path ? `${path}.${key}` : key);
    } else if (typeof value === 'string' && path && value.trim()) {
      sizes.set(path, (sizes.get(path) ?? 0) + value.length);
    }
  }
  for (const { data } of events) visit(data, '');
  return [...sizes]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_PATHS)
    .map(([path]) => path);
}
