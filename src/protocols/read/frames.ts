// Cuts a body into events. SSE libraries drop events without data and repeated ids, which we must read.
import { isContainer, parseJson } from '../../core/json.ts';
import type { Problem } from '../../core/problem.ts';
import type { BodyFormat } from '../../core/raw.ts';
import { TOO_LONG, TOO_MANY_VALUES } from '../problems.ts';
import { asObject, MAX_LINES, statesFailure } from '../values.ts';
import { hasTooManyValues, parseCutOff, parseLossless, unescapeJson } from './json-text.ts';

export type Event = {
  /** The SSE event name or the line's code; empty where there is none. */
  name: string;
  data: unknown;
};

export interface Frames {
  format: BodyFormat;
  events: Event[];
  /** Text outside any event: comments, odd fields, lines that are not JSON. */
  stray: string[];
  /** An event was cut off or is not valid. */
  broken?: boolean;
  /** The stream ended with `[DONE]`. */
  done?: boolean;
  /** The server declared plain text, whatever the body looks like. */
  isText?: boolean;
  /** The limit that the body is past. It was not taken apart. */
  excess?: Problem;
}

const LINE_BREAK = /\r\n|\r|\n/;
const WEB_PAGE =
  /^\s*<(!doctype|!--|\?xml|(html|head|body|meta|title|script|form|h1|div|center|br|pre)[\s/>])/i;
const ANY_TAG = /^\s*<(?!think)[a-z]/i;
/** A page may start with bare text. An answer would put its HTML in a code fence. */
const PAGE_END = /<\/(html|body|form|script)>/i;
const BINARY = /[\0-\x06\x0e-\x1a]/;
const SSE_START = /^\s*(:|(data|event|id|retry|message|error):)/;
const SSE_FIELD = /^(data:|event:|error: ?\{)/m;
const CODED_LINE = /^([0-9a-k]):(["[{].*)$/s;
const JSON_EVENT = /^\s*(".*"\s*$|\{\s*["}]|\[\s*[[{"])/s;
const JSON_START = /^\s*(\[\s*)?(\{\s*(["}]|$)|\[\s*\[|$)/;
const JSON_LINE = /^[ \t]*(\[\s*)?\{\s*["}]/m;
const PAGE_OR_SSE_LINE = /^(<!doctype |<html[\s>]|data: ?(\{?"|\[DONE\])|event: ?\S+\r?\ndata:)/im;

export function frameValue(value: unknown): Frames {
  const events = [{ name: '', data: value }];
  if (!Array.isArray(value))
    return { format: typeof value === 'object' ? 'json' : 'text', events, stray: [] };
  if (value.length > MAX_LINES) return { format: 'list', events, stray: [], excess: TOO_LONG };
  return { format: 'list', events: value.map((data: unknown) => ({ name: '', data })), stray: [] };
}

/**
 * The media type decides wherever the body can be of that type. Many cannot: Express and Flask label any
 * string as HTML, n8n labels its lines as JSON, and raw tokens are often labelled as an event stream.
 */
export function frameText(body: string, mediaType: string = ''): Frames {
  const text = body.replace(/^\uFEFF/, '');
  if (!text.trim()) return { format: 'empty', events: [], stray: [] };
  if (hasTooManyValues(text)) return { format: 'json', events: [], stray: [], excess: TOO_MANY_VALUES };
  const value = parseLossless(text);
  if (value !== undefined) return frameValue(typeof value === 'number' ? text : value);
  if (BINARY.test(text)) return { format: 'binary', events: [], stray: [text, text.replaceAll('\0', '')] };
  if (WEB_PAGE.test(text) || (mediaType.includes('html') && isMarkup(text)))
    return { format: 'page', events: [], stray: [text] };

  const lines = text.trimStart().split(LINE_BREAK, MAX_LINES + 1);
  const filled = lines.filter((line) => line.trim());
  const mayBeSse = mediaType === 'text/event-stream' || SSE_START.test(text);
  const isSse = (mayBeSse && SSE_FIELD.test(text)) || filled.every(isComment);
  if (isSse || isLineStream(filled)) {
    if (lines.length > MAX_LINES) return { format: 'stream', events: [], stray: [], excess: TOO_LONG };
    return isSse ? frameSse(lines) : frameLines(filled);
  }
  if (JSON_START.test(text)) return frameBrokenJson(text);
  return frameAfterWarnings(text) ?? (mediaType.includes('json') ? frameBrokenJson(text) : frameValue(text));
}

function isMarkup(text: string): boolean {
  return ANY_TAG.test(text) || (PAGE_END.test(text) && !text.includes('`') && !SSE_FIELD.test(text));
}

function frameBrokenJson(text: string): Frames {
  const frames: Frames = { format: 'json', events: [], stray: [] };
  addBroken(frames, '', text);
  return frames.events.length > 0 ? { ...frameValue(frames.events[0]?.data), broken: true } : frames;
}

/** PHP prints its warnings before the body. An answer that only quotes a body has a code fence or a colon. */
function frameAfterWarnings(text: string): Frames | undefined {
  if (/^ *```/m.test(text)) return undefined;
  const pageOrSse = text.search(PAGE_OR_SSE_LINE);
  const start = pageOrSse > 0 ? pageOrSse : text.search(JSON_LINE);
  if (start > 0) {
    const before = text.slice(0, start);
    const frames = frameText(text.slice(start));
    const isQuoted = before.trimEnd().endsWith(':') || (frames.broken && frames.format !== 'stream');
    if (pageOrSse > 0 || !isQuoted) return { ...frames, stray: [before, ...frames.stray] };
  }
  return frameQuotedFailure(text, start > 0 ? start : text.search(/\{\s*"/));
}

/** JSON that states a failure is never part of an answer, as in `Request failed: {"error": ...}`. */
function frameQuotedFailure(text: string, start: number): Frames | undefined {
  const end = text.lastIndexOf(text.slice(start).trimStart().startsWith('[') ? ']' : '}') + 1;
  const value = start < 0 ? undefined : parseLossless(text.slice(start, end));
  if (![value].flat().map(asObject).some(statesFailure)) return undefined;
  return { ...frameValue(value), stray: [text.slice(0, start), text.slice(end)] };
}

/** NDJSON, or the coded lines of the AI SDK's version 4. */
function isLineStream([first = '', ...rest]: string[]): boolean {
  return isCodedLine(first) || (isJsonLine(first) && rest.some((line) => JSON_START.test(line)));
}

/** The event that one line of a stream shows: its data, its name, or both for a coded line. */
export function eventInLine(line: string): Event {
  const [, field = '', value = ''] = /^(data|event|[0-9a-k]): ?(.*)/.exec(line) ?? [];
  if (field === 'event') return { name: value.trim(), data: undefined };
  return { name: field === 'data' ? '' : field, data: parseJson(value) };
}

function isComment(line: string): boolean {
  return line.startsWith(':');
}

function isJsonLine(line: string): boolean {
  return isContainer(parseJson(line));
}

function isCodedLine(line: string): boolean {
  return parseJson(CODED_LINE.exec(line)?.[2] ?? '') !== undefined;
}

function frameLines(lines: string[]): Frames {
  const frames: Frames = { format: 'stream', events: [], stray: [] };
  for (const line of lines) {
    const [, name = '', json = line] = CODED_LINE.exec(line) ?? [];
    const data = parseLossless(json);
    if (line.trim() === '[DONE]') frames.done = true;
    else if (data === undefined) addBroken(frames, name, json);
    else frames.events.push({ name, data });
  }
  return frames;
}

function frameSse(lines: string[]): Frames {
  const frames: Frames = { format: 'stream', events: [], stray: [] };
  const outside: string[] = [];
  let name = '';
  let data: string[] = [];
  const dispatch = (): void => {
    const separate = data.length > 1 && data.every((line) => line === '[DONE]' || isJsonLine(line));
    if (name || data.length > 0)
      for (const text of separate ? data : [data.join('\n')]) add(frames, name, text);
    name = '';
    data = [];
  };
  for (const line of lines) {
    const [, field, value = ''] = /^(data|event|error)(?:: ?(.*))?$/s.exec(line) ?? [];
    if (line === '' || (field === 'event' && name)) dispatch();
    if (field === 'data') data.push(value);
    else if (field === 'event') name = value;
    else if (field === 'error') add(frames, field, value);
    else if (line) outside.push(line);
  }
  dispatch();
  addOutside(frames, outside);
  return frames;
}

/** Gemini interrupts a stream with a bare JSON error. Comments may hold a text in pieces. */
function addOutside(frames: Frames, lines: string[]): void {
  const bare = lines.filter((line) => !/^(id|retry|message)?:/.test(line)).join('\n');
  if (bare && JSON_START.test(bare)) add(frames, '', bare);
  const comments = lines.filter(isComment).map((line) => line.replace(/^: ?/, ''));
  const text = lines.join('\n');
  frames.stray.push(text, unescapeJson(text), comments.join(''));
}

function add(frames: Frames, name: string, text: string): void {
  // A token of plain text may look like JSON, as `42` and `[1]` do.
  const value = JSON_EVENT.test(text) ? parseLossless(text) : undefined;
  if (text.trim() === '[DONE]') {
    frames.done = true;
    if (name) frames.events.push({ name, data: '' });
  } else if (value === undefined && /^\s*\[?\{\s*"/.test(text)) addBroken(frames, name, text);
  else frames.events.push({ name, data: value ?? text });
}

function addBroken(frames: Frames, name: string, text: string): void {
  frames.broken = true;
  const data = parseCutOff(text);
  if (data === undefined) frames.stray.push(name, text, unescapeJson(text));
  else frames.events.push({ name, data });
}
