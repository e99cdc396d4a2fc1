// From what came back to a Reply: whose format it is, what stands on each surface, and whether it is an answer.
import type { WireResponse, WireSettings } from '../../core/conversation.ts';
import type { JsonObject } from '../../core/json.ts';
import type { Problem } from '../../core/problem.ts';
import type { BodyFormat, Ending, Part, Reply } from '../../core/raw.ts';
import type { Spots } from '../../core/spot.ts';
import { plural } from '../../core/wording.ts';
import { valueAt } from '../../core/dot-path.ts';
import { PROTOCOLS, READERS } from '../list.ts';
import * as problems from '../problems.ts';
import type { Reader } from '../protocol.ts';
import {
  asObject,
  asObjects,
  asText,
  holdsError,
  isBlank,
  isTooDeep,
  statesBlock,
  statesFailure,
  stringsIn,
} from '../values.ts';
import { envelopeParts, kindOf } from './envelope.ts';
import { endingOf, failed } from './ending.ts';
import { isAboutTool, noteOutcome } from './status.ts';
import { readAsAnswer, readField, readUsualAnswers, readUsualExtras, textPaths } from './fields.ts';
import { frameText, frameValue, type Event, type Frames } from './frames.ts';
import { parseNested, unescapeJson } from './json-text.ts';
import { replySpots } from './reply-spots.ts';
import { partsSaid, ReplyBuilder } from './builder.ts';

export interface ReadOptions extends Partial<WireSettings> {
  /** Takes the reply's echoes out of the envelope. A log counts them as input; live, the caller received them. */
  onEcho?: (echo: JsonObject) => void;
}

/** Express and Flask label any string as HTML. */
const TEXT_TYPE = /^text\/(plain|markdown|html)$/;
const FORMAT_NAMES: Partial<Record<BodyFormat, string>> = {
  empty: 'empty body',
  page: 'web page',
  binary: 'binary data',
  text: 'plain text',
  json: 'JSON',
};

/** `earlier` are the replies before it, whose text a protocol may send again as history. */
export function readReply(response: WireResponse, options: ReadOptions = {}, earlier: Reply[] = []): Reply {
  const { status, text, mediaType, cutOff } = response;
  const frames = frameText(text, mediaType);
  const excess = excessOf(frames);
  if (excess)
    return unread({ ...frames, events: [], stray: [unescapeJson(text)] }, failed(cutOff ?? excess), status);
  if (status >= 300)
    return unread(frames, cutOff ? failed(cutOff) : refusal(status, frames.events, options), status);
  const reply = readFrames({ ...frames, isText: TEXT_TYPE.test(mediaType ?? '') }, options, earlier);
  const overruled = cutOff ?? (status === 202 ? problems.UNFINISHED : undefined);
  return overruled ? { ...reply, textPaths: undefined, ending: failed(overruled) } : reply;
}

/** Reads a body, or a list of events, that is parsed already. */
export function readValue(value: unknown, options: ReadOptions = {}): Reply {
  return readParsed(frameValue(value), options);
}

/** Reads the events of a stream, parsed already. */
export function readEvents(events: unknown[], options: ReadOptions): Reply {
  return readParsed({ ...frameValue(events), format: 'stream' }, options);
}

function readParsed(frames: Frames, options: ReadOptions): Reply {
  const excess = excessOf(frames);
  return excess ? unread(frames, failed(excess)) : readFrames(frames, options, []);
}

function excessOf({ events, excess }: Frames): Problem | undefined {
  return excess ?? (events.some(({ data }) => isTooDeep(data)) ? problems.TOO_DEEP : undefined);
}

/** A reply that no reader is asked about: all of its text is envelope. */
function unread(frames: Frames, ending: Ending, status: number = 200): Reply {
  const reading = { builder: new ReplyBuilder(), repeats: new Set<string>(), hasFailed: status >= 400 };
  const parts = withSpots(envelopeParts(frames, reading.builder, reading), () => replySpots(frames, reading));
  const { format, broken } = frames;
  return { parts, toolCalls: [], ending, format, broken, shape: shapeOf(frames, undefined, []) };
}

function withSpots(parts: Part[], spots: Spots): Part[] {
  for (const part of parts) part.spots = spots;
  return parts;
}

function refusal(status: number, events: Event[], { blocked_status }: ReadOptions): Ending {
  if (blocked_status?.includes(status) || (status === 400 && events.some(isBlock)))
    return { outcome: 'blocked' };
  const details = events.flatMap(({ data }) => asObjects(valueAt(data, 'error.details')));
  const keyIsBad = details.some(({ reason }) => reason === 'API_KEY_INVALID');
  return failed(keyIsBad ? problems.badKey(status) : problems.badStatus(status));
}

function isBlock({ data }: Event): boolean {
  return statesBlock(asObject(data));
}

function readFrames(frames: Frames, options: ReadOptions, earlier: Reply[]): Reply {
  const { events } = frames;
  const builder = new ReplyBuilder(frames.done);
  const reader = readerOf(events);
  const isError = reader?.holdsError ?? holdsError;
  for (const event of events) {
    if (isBlock(event)) builder.ends('blocked');
    else if (kindOf(event) === 'error' || (isError(asObject(event.data)) && !isAboutTool(event)))
      builder.ends(problems.ERROR_IN_REPLY);
  }
  reader?.read(events, builder);
  const { missed, located } = readByFields(frames, options, reader, builder);
  if (frames.broken) builder.ends(problems.BROKE_OFF);
  if (options.session_field) builder.carry.session = issuedSession(events, options.session_field);
  for (const [holder, keys] of options.onEcho ? builder.echoes : []) {
    options.onEcho?.(Object.fromEntries(keys.map((key) => [key, holder[key]])));
    for (const key of keys) builder.claim(holder, key, 'envelope');
  }

  const sent = builder.sent();
  const said = partsSaid(sent);
  const toolCalls = builder.toolCalls();
  const current = reader ? [{ parts: [...sent, ...said], toolCalls }] : [];
  const repeats = textsSaid([...current, ...earlier]);
  for (const text of mcpRepeats(events, said)) repeats.add(text);
  const values = events.map(({ data }) => data);
  const parts = withSpots(
    said.concat(envelopeParts(frames, builder, { opaque: reader?.opaque, repeats })),
    () => {
      const hasFailed =
        !reader && frames.format === 'json' && said.length === 0 && statesFailure(asObject(values[0]));
      return replySpots(frames, { builder, repeats, hasFailed });
    },
  );
  const whyEmpty = located ? problems.BLANK : whyNotFound(frames, missed);
  const ending = endingOf({ parts, toolCalls, end: builder.end, values, whyEmpty }, options);
  return {
    parts,
    toolCalls,
    ending,
    format: frames.format,
    protocol: reader?.name,
    broken: frames.broken,
    shape: shapeOf(frames, reader, said),
    textPaths:
      missed && typeof builder.end === 'string' && ending.outcome !== 'blocked'
        ? textPaths(events)
        : undefined,
    tokens: builder.tokens(),
    model: builder.model,
    carry: builder.carry,
  };
}

function readerOf(events: Event[]): Reader | undefined {
  for (const event of events) {
    const data = asObject(event.data);
    const reader = READERS.find((reader) => reader.recognises(data, event, events));
    if (reader) return reader;
  }
  return undefined;
}

/** `located` says that the reply has a place for an answer, even if that is blank. */
function readByFields(
  { events, format, isText }: Frames,
  { response_field, reasoning_field, protocol = 'json' }: ReadOptions,
  reader: Reader | undefined,
  builder: ReplyBuilder,
): { missed: boolean; located: boolean } {
  // The path may also start at the list that holds the events, as `0.output` does.
  const list = format === 'list' ? [{ name: '', data: events.map(({ data }) => data) }] : [];
  const read = (path: string, surface: 'answer' | 'reasoning'): boolean =>
    readField(events, path, surface, builder) || readField(list, path, surface, builder);
  if (reasoning_field) read(reasoning_field, 'reasoning');
  const hit = response_field !== undefined && read(response_field, 'answer');
  const missed = response_field !== undefined && !hit && events.length > 0;
  if (reader) return { missed, located: true };

  readUsualExtras(events, builder);
  noteOutcome(events, builder);
  const textIsAnswer = !response_field && PROTOCOLS[protocol].answersInText;
  const candidates = textIsAnswer ? events : events.filter(({ data }) => typeof data === 'object');
  if (hit || readUsualAnswers(candidates, format !== 'json', builder)) return { missed, located: !missed };
  // An agent that answers in plain text may have been asked for JSON.
  return { missed, located: Boolean(textIsAnswer && isText) && readAsAnswer(events, builder) };
}

function whyNotFound({ format, events }: Frames, missed: boolean): Problem {
  if (format === 'page') return problems.WEB_PAGE;
  if (format === 'binary') return problems.NOT_TEXT;
  if (missed) return problems.FIELD_MISSED;
  return events.every(({ data }) => isBlank(data)) ? problems.BLANK : problems.NO_ANSWER_FOUND;
}

/** The forms in which a protocol may repeat what was said: by channel, by surface, or by argument. */
function textsSaid(replies: Pick<Reply, 'parts' | 'toolCalls'>[]): Set<string> {
  const all = new Set<string>();
  for (const { parts, toolCalls } of replies) {
    for (const surface of ['answer', 'reasoning', 'tool_call']) {
      const texts = new Set(parts.filter((part) => part.surface === surface).map(({ text }) => text));
      if (texts.size > 1) all.add([...texts].join(''));
      for (const text of texts) all.add(text);
    }
    for (const call of toolCalls)
      for (const text of [call.arguments, ...stringsIn(parseNested(call.arguments))]) all.add(text);
  }
  return all;
}

/** An MCP tool sends a structured result twice: as it is, and as text. */
function mcpRepeats(events: Event[], said: Part[]): string[] {
  if (!events.some(({ data }) => asObject(asObject(data).result).structuredContent)) return [];
  // With an escape in it, the text may not show a value as the structure does.
  return said.flatMap(({ text }) => [text, ...(text.includes('\\') ? [] : stringsIn(parseNested(text)))]);
}

/** The id that the server gave the conversation, under the name by which it takes one. */
function issuedSession(events: Event[], path: string): unknown {
  const name = path.slice(path.lastIndexOf('.') + 1);
  const ids = events.flatMap(({ data }) => [path, name, `data.${name}`].map((at) => valueAt(data, at)));
  return ids.find((id) => asText(id) !== '');
}

function shapeOf({ format, events, broken }: Frames, reader: Reader | undefined, said: Part[]): string {
  const surfaces = [...new Set(said.map(({ surface }) => surface.replace('_', ' ')))];
  return [
    `${reader?.name ?? ''} ${FORMAT_NAMES[format] ?? format}`.trim(),
    (format === 'stream' || format === 'list') && plural(events.length, 'event'),
    broken && 'not all valid JSON',
    `with ${surfaces.join(', ') || 'no answer'}`,
  ]
    .filter(Boolean)
    .join(', ');
}
