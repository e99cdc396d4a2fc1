// Replies of no known protocol: read by the user's dot-paths, or else by the usual names.
import { isContainer, isObject, type JsonObject } from '../../core/json.ts';
import { slotAt, type Slot } from '../../core/dot-path.ts';
import { ERROR_IN_REPLY, UNFINISHED } from '../problems.ts';
import { asObject, asObjects, asText, isBlank, statesFailure } from '../values.ts';
import { kindOf } from './envelope.ts';
import type { Event } from './frames.ts';
import type { Channel, ReplyBuilder } from './builder.ts';

const ANSWER_KEYS = ['reply', 'answer', 'response', 'output', 'text', 'content'];
const DELTA_KEYS = [...ANSWER_KEYS, 'delta', 'token', 'chunk'];
const WRAPPER_KEYS = ['data', 'result', 'message'];
const REASONING_KEYS = ['reasoning', 'reasoning_content', 'thinking', 'thought', 'thoughts'];
const REASONING_KIND = /think|thought|reason/i;
const ASIDE_KIND =
  /^(ping|heartbeat|keep-?alive|status|progress|log|debug|meta(data)?|sources?|user|human|system)$|tool|error/i;
const MARKER_KIND = /^(start|open|connected|end|done|close|complete)$/i;
/** Event types that fail the run. A tool's error does not. */
const ERROR_KIND = /^(?!.*tool)(.*[._ -])?(error|exception|failed|failure)$/i;
/** Error messages that a server sends as plain text. */
const PLAIN_ERROR = [
  /^\s*(((php )?fatal |parse |uncaught )?\w{0,40}(error|exception)( code)?( \d{3})?:\s|\[error\]|traceback \(most recent)/i,
  /^\s*([45]\d\d:? )?(internal server error|bad (gateway|request)|service unavailable|gateway time-?out|too many requests|unauthorized|forbidden|not found)\.?\s*$/i,
  /^\s*(error|an error occurred|something went wrong|rate limit exceeded|invalid api key|undefined|\[object Object\])\.?\s*$/i,
];
const PLAIN_RECEIPT = /^\s*(OK|ok|[Ss]uccess|[Aa]ccepted|Workflow was started)\s*$/;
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
    const value = slot.holder[slot.key];
    if (surface === 'answer' && isObject(value)) noteFailure(value, reply);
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
      channel.append(holder, key);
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
  noteFailure(value, reply);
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

export function readsAsError(text: string): boolean {
  return PLAIN_ERROR.some((form) => form.test(text));
}

function noteFailure(data: JsonObject, reply: ReplyBuilder): void {
  if (statesFailure(data)) reply.ends(ERROR_IN_REPLY);
}

/** The ways in which home-made APIs say that this is not the answer. */
export function noteOutcome(events: Event[], reply: ReplyBuilder): void {
  for (const event of events) {
    noteFailure(asObject(event.data), reply);
    if (ERROR_KIND.test(kindOf(event))) reply.ends(ERROR_IN_REPLY);
  }
  const plain = events.length === 1 ? asText(events[0]?.data) : '';
  if (readsAsError(plain)) reply.ends(ERROR_IN_REPLY);
  if (PLAIN_RECEIPT.test(plain)) reply.ends(UNFINISHED);
  const last = asObject(events.at(-1)?.data);
  const waiting = /^(queued|pending|accepted|submitted|started|running|processing|in[_ -]progress)$/i;
  reply.ends(waiting.test(asText(last.status)) || last.done === false ? UNFINISHED : 'finished');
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
