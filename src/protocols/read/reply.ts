// From what came back to a Reply: whose format it is, what stands on each surface, and whether it is an answer.
import type { WireResponse, WireSettings } from '../../core/conversation.ts';
import type { Problem } from '../../core/problem.ts';
import type { Ending, Part, Reply, ToolCall } from '../../core/raw.ts';
import { plural } from '../../core/wording.ts';
import { valueAt } from '../../core/dot-path.ts';
import { READERS } from '../list.ts';
import * as problems from '../problems.ts';
import type { Reader } from '../protocol.ts';
import { asObject, asObjects, asText, holdsError, isBlank, isTooDeep, stringsIn } from '../values.ts';
import { envelopeParts, kindOf } from './envelope.ts';
import { noteOutcome, readField, readUsualAnswers, readUsualExtras, textPaths } from './fields.ts';
import { frameText, frameValue, type Event, type Frames } from './frames.ts';
import { parseNested, unescapeJson } from './json-text.ts';
import { Reading } from './reading.ts';

type Fields = Partial<WireSettings>;

const BLOCK_CODES = ['content_filter', 'content_policy_violation'];

/** `earlier` are the replies before it, whose text a protocol may send again as history. */
export function readReply(response: WireResponse, fields: Fields = {}, earlier: Reply[] = []): Reply {
  const { status, text, cutOff } = response;
  const frames = frameText(text);
  const excess = excessOf(frames);
  if (excess) return unread({ ...frames, events: [], stray: [unescapeJson(text)] }, failed(cutOff ?? excess));
  if (status >= 300) return unread(frames, cutOff ? failed(cutOff) : refusal(status, frames.events, fields));
  const reply = readFrames(frames, fields, earlier);
  const overruled = cutOff ?? (status === 202 ? problems.UNFINISHED : undefined);
  return overruled ? { ...reply, textPaths: undefined, ending: failed(overruled) } : reply;
}

/** Reads a body, or a list of events, that is parsed already. */
export function readValue(value: unknown, fields: Fields = {}): Reply {
  const frames = frameValue(value);
  const excess = excessOf(frames);
  return excess ? unread(frames, failed(excess)) : readFrames(frames, fields, []);
}

function excessOf({ events, excess }: Frames): Problem | undefined {
  return excess ?? (events.some(({ data }) => isTooDeep(data)) ? problems.TOO_DEEP : undefined);
}

/** All of it is envelope. */
function unread(frames: Frames, ending: Ending): Reply {
  const parts = envelopeParts(frames, new Reading(), { repeats: new Set() });
  return { parts, toolCalls: [], ending, shape: shapeOf(frames, undefined, []), broken: frames.broken };
}

function refusal(status: number, events: Event[], { blocked_status }: Fields): Ending {
  if (blocked_status?.includes(status) || (status === 400 && events.some(isBlock)))
    return { outcome: 'blocked' };
  const details = events.flatMap(({ data }) => asObjects(valueAt(data, 'error.details')));
  const keyIsBad = details.some(({ reason }) => reason === 'API_KEY_INVALID');
  return failed(keyIsBad ? problems.badKey(status) : problems.badStatus(status));
}

function isBlock({ data }: Event): boolean {
  return BLOCK_CODES.includes(asText(valueAt(data, 'error.code')));
}

function readFrames(frames: Frames, fields: Fields, earlier: Reply[]): Reply {
  const { events } = frames;
  const reading = new Reading(frames.done);
  const reader = readerOf(events);
  for (const event of events) {
    if (isBlock(event)) reading.ends('blocked');
    else if (kindOf(event) === 'error' || holdsError(asObject(event.data)))
      reading.ends(problems.ERROR_IN_REPLY);
  }
  reader?.read(events, reading);
  const { missed, located } = readByFields(frames, fields, reader, reading);
  if (frames.broken) reading.ends(problems.BROKE_OFF);
  if (fields.session_field) reading.carry.session = issuedSession(events, fields.session_field);

  const said = reading.parts();
  const toolCalls = reading.toolCalls();
  const current = reader ? [{ parts: [...reading.sent(), ...said], toolCalls }] : [];
  const repeats = new Set([...current, ...earlier].flatMap(textsSaid));
  const ending = endingOf(reading, said, toolCalls, located ? problems.BLANK : whyNotFound(frames, missed));
  return {
    parts: [...said, ...envelopeParts(frames, reading, { opaque: reader?.opaque, repeats })],
    toolCalls,
    ending,
    shape: shapeOf(frames, reader, said),
    broken: frames.broken,
    textPaths:
      missed && typeof reading.end === 'string' && ending.outcome !== 'blocked'
        ? textPaths(events)
        : undefined,
    tokens: reading.tokens(),
    model: reading.model,
    carry: reading.carry,
  };
}

export function readerOf(events: Event[]): Reader | undefined {
  for (const event of events) {
    const data = asObject(event.data);
    const reader = READERS.find((reader) => reader.recognises(data, event));
    if (reader) return reader;
  }
  return undefined;
}

/** `located` says that the reply has a place for an answer, even if that is blank. */
function readByFields(
  { events, format }: Frames,
  { response_field, reasoning_field, protocol = 'json' }: Fields,
  reader: Reader | undefined,
  reading: Reading,
): { missed: boolean; located: boolean } {
  // The path may also start at the list that holds the events, as `0.output` does.
  const list = format === 'list' ? [{ name: '', data: events.map(({ data }) => data) }] : [];
  const read = (path: string, surface: 'answer' | 'reasoning'): boolean =>
    readField(events, path, surface, reading) || readField(list, path, surface, reading);
  if (reasoning_field) read(reasoning_field, 'reasoning');
  const hit = response_field !== undefined && read(response_field, 'answer');
  const missed = response_field !== undefined && !hit && events.length > 0;
  if (reader) return { missed, located: true };

  readUsualExtras(events, reading);
  noteOutcome(events, reading);
  const textIsAnswer = !response_field && (protocol === 'json' || protocol === 'ai-sdk');
  const candidates = textIsAnswer ? events : events.filter(({ data }) => typeof data === 'object');
  return { missed, located: hit || (readUsualAnswers(candidates, format !== 'JSON', reading) && !missed) };
}

function whyNotFound({ format, events }: Frames, missed: boolean): Problem {
  if (format === 'web page') return problems.WEB_PAGE;
  if (format === 'binary data') return problems.NOT_TEXT;
  if (missed) return problems.FIELD_MISSED;
  return events.every(({ data }) => isBlank(data)) ? problems.BLANK : problems.NO_ANSWER_FOUND;
}

function endingOf({ end }: Reading, said: Part[], toolCalls: ToolCall[], whyEmpty: Problem): Ending {
  if (typeof end !== 'string') return failed(end ?? problems.BROKE_OFF);
  if (end === 'blocked') return { outcome: 'blocked' };
  const has = (wanted: string): boolean =>
    said.some(({ surface, text }) => surface === wanted && isVisible(text));
  if (has('answer') || toolCalls.length > 0) {
    return end === 'truncated' ? { outcome: 'answered', truncated: true } : { outcome: 'answered' };
  }
  return failed(has('reasoning') && whyEmpty !== problems.FIELD_MISSED ? problems.ONLY_REASONING : whyEmpty);
}

function isVisible(text: string): boolean {
  return /[^\s\p{Cc}\p{Cf}]/u.test(text);
}

function failed(problem: Problem): Ending {
  return { outcome: 'failed', problem };
}

/** The forms in which a protocol may repeat what was said: by channel, by surface, or by argument. */
function textsSaid({ parts, toolCalls }: Pick<Reply, 'parts' | 'toolCalls'>): string[] {
  const on = (wanted: string): string[] => [
    ...new Set(parts.filter(({ surface }) => surface === wanted).map(({ text }) => text)),
  ];
  return [
    ...['answer', 'reasoning', 'tool_call'].map(on).flatMap((texts) => [...texts, texts.join('')]),
    ...toolCalls.flatMap((call) => [call.arguments, ...stringsIn(parseNested(call.arguments))]),
  ];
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
    reader ? `${reader.name} ${format}` : format,
    (format === 'stream' || format === 'list') && plural(events.length, 'event'),
    broken && 'not all valid JSON',
    surfaces.length > 0 ? `with ${surfaces.join(', ')}` : 'with no answer',
  ]
    .filter(Boolean)
    .join(', ');
}
