// Cuts a body into events. SSE libraries drop events without data and repeated ids, which we must read.
import { parseJson } from '../../core/json.ts';
import type { Problem } from '../../core/problem.ts';
import { TOO_LONG, TOO_MANY_VALUES } from '../problems.ts';
import { asObject, isContainer, MAX_LINES, statesFailure } from '../values.ts';
import { hasTooManyValues, parseCutOff, parseLossless, unescapeJson } from './json-text.ts';

export type Event = {
  /** The SSE event name or the line's code; empty where there is none. */
  name: string;
  data: unknown;
};

export interface Frames {
  format: 'empty body' | 'web page' | 'binary data' | 'plain text' | 'JSON' | 'list' | 'stream';
  events: Event[];
  /** Text outside any event: comments, odd fields, lines that are not JSON. */
  stray: string[];
  /** An event was cut off or is not valid. */
  broken?: boolean;
  /** The stream ended with `[DONE]`. */
  done?: boolean;
  /** The limit that the body is past. It was not taken apart. */
  excess?: Problem;
}

const LINE_BREAK = /\r\n|\r|\n/;
const WEB_PAGE =
  /^\s*<(!doctype|!--|\?xml|(html|head|body|meta|title|script|form|h1|div|center|br|pre)[\s/>])/i;
const LATE_WEB_PAGE = /^<(!doctype |html[\s>])/im;
const BINARY = /[\0-\x06\x0e-\x1a]/;
const SSE_START = /^\s*(:|(data|event|id|retry|message|error):)/;
const SSE_FIELD = /^(data:|event:|error: ?\{)/m;
const CODED_LINE = /^([0-9a-k]):(["[{].*)$/s;
const LATE_SSE = /^(data: ?(\{"|\[DONE\])|event: ?\S+\r?\ndata:)/m;
const CODE_FENCE = /^ *```/m;
const JSON_EVENT = /^\s*(".*"\s*$|\{\s*["}]|\[\s*[[{"])/s;
const JSON_START = /^\s*(\[\s*)?(\{\s*(["}]|$)|\[\s*\[|$)/;

export function frameValue(value: unknown): Frames {
  if (!Array.isArray(value)) {
    const format = isContainer(value) || value === null ? 'JSON' : 'plain text';
    return { format, events: [{ name: '', data: value }], stray: [] };
  }
  if (value.length > MAX_LINES)
    return { format: 'list', events: [{ name: '', data: value }], stray: [], excess: TOO_LONG };
  return { format: 'list', events: value.map((data: unknown) => ({ name: '', data })), stray: [] };
}

export function frameText(body: string): Frames {
  const text = body.replace(/^\uFEFF/, '');
  if (!text.trim()) return { format: 'empty body', events: [], stray: [] };
  if (hasTooManyValues(text)) return { format: 'JSON', events: [], stray: [], excess: TOO_MANY_VALUES };
  const value = parseLossless(text);
  if (value !== undefined) return frameValue(typeof value === 'number' ? text : value);
  if (BINARY.test(text))
    return { format: 'binary data', events: [], stray: [text, text.replaceAll('\0', '')] };
  // A body may come after stray lines, such as a warning. A code fence marks an answer that only quotes one.
  const mayBeLate = !CODE_FENCE.test(text);
  if (WEB_PAGE.test(text) || (mayBeLate && LATE_WEB_PAGE.test(text) && !SSE_START.test(text)))
    return { format: 'web page', events: [], stray: [text] };

  const lines = text.trimStart().split(LINE_BREAK, MAX_LINES + 1);
  const filled = lines.filter((line) => line.trim());
  const isSse =
    (SSE_START.test(text) && SSE_FIELD.test(text)) ||
    filled.every(isComment) ||
    (mayBeLate && (LATE_SSE.test(text) || mostly(filled, /^data: ?"/)));
  if (isSse || opensLineStream(filled) || (mayBeLate && mostly(filled, /^\{".*\}$/))) {
    if (lines.length > MAX_LINES) return { format: 'stream', events: [], stray: [], excess: TOO_LONG };
    return isSse ? frameSse(lines) : frameLines(filled);
  }
  if (!JSON_START.test(text)) return (mayBeLate && frameLateJson(text)) || frameValue(text);
  const frames: Frames = { format: 'JSON', events: [], stray: [] };
  addBroken(frames, '', text);
  return frames.events.length > 0 ? { ...frameValue(frames.events[0]?.data), broken: true } : frames;
}

/** JSON amid other text is the real body if it states a failure, or ends the text on lines of its own unannounced. */
function frameLateJson(text: string): Frames | undefined {
  for (const opening of [/^[ \t]*(\[\s*)?\{\s*["}]/m, /\{\s*"/]) {
    const start = text.search(opening);
    if (start < 0) continue;
    const end = text.lastIndexOf(text.slice(start).trimStart().startsWith('[') ? ']' : '}') + 1;
    const [before, after] = [text.slice(0, start), text.slice(end)];
    const value = parseLossless(text.slice(start, end));
    if (value === undefined) continue;
    const standsAlone = before.endsWith('\n') && !before.trimEnd().endsWith(':') && !after.trim();
    if (standsAlone || [value].flat().map(asObject).some(statesFailure))
      return { ...frameValue(value), stray: [before, after] };
  }
  return undefined;
}

function opensLineStream([first = '', second = '']: string[]): boolean {
  return isCodedLine(first) || (isJsonLine(first) && JSON_START.test(second));
}

function mostly(lines: string[], form: RegExp): boolean {
  return lines.filter((line) => form.test(line)).length * 2 > lines.length;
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
