// JSON.parse drops repeated keys, rounds long numbers and refuses a cut-off text. Each could hide a secret.
import { parseJson } from '../../core/json.ts';
import { MAX_VALUES } from '../values.ts';

const ESCAPES: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };

interface Edit {
  start: number;
  length: number;
  insert: string;
}

interface Token {
  start: number;
  text: string;
}

/** Undoes JSON's string escapes, in a text that need not be valid. */
export function unescapeJson(text: string): string {
  return text.replace(/\\(?:u([\da-fA-F]{4})|(["\\/bfnrt]))/g, (_, code?: string, letter: string = '') =>
    code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
  );
}

/** Parses and loses nothing: an overwritten key gets a new name, and a long number becomes a string. */
export function parseLossless(text: string): unknown {
  const value = parseJson(text);
  if (value === undefined) return undefined;
  const edits = losses(text).sort((a, b) => a.start - b.start);
  if (edits.length === 0) return value;
  let done = 0;
  const pieces = edits.map(({ start, length, insert }) => {
    const piece = text.slice(done, start) + insert;
    done = start + length;
    return piece;
  });
  return parseJson(pieces.join('') + text.slice(done));
}

/** A key as it was written, before `parseLossless` renamed it. */
export function keyAsWritten(key: string): string {
  return key.startsWith('\0') ? key.replace(/^\0\d+ /, '') : key;
}

/** Counts without parsing, which takes many seconds for millions of values. The text may be a stream. */
export function hasTooManyValues(text: string): boolean {
  if (text.length <= MAX_VALUES.document) return false;
  let [inAll, inDocument, depth] = [0, 0, 0];
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const letter = text[at];
    if (letter === '"') quoted = !quoted;
    else if (letter === '\n' || letter === '\r') quoted = false;
    else if (quoted) at += letter === '\\' ? 1 : 0;
    else if (letter === ']' || letter === '}') depth = Math.max(depth - 1, 0);
    else if (letter === '[' || letter === '{' || (letter === ',' && depth > 0)) {
      if (depth === 0) inDocument = 0;
      if (letter !== ',') depth++;
      if (++inDocument > MAX_VALUES.document || ++inAll > MAX_VALUES.stream) return true;
    }
  }
  return false;
}

/** JSON that came inside a string, as a tool call's arguments do. Undefined if it is not valid, or too large. */
export function parseNested(text: string): unknown {
  return hasTooManyValues(text) ? undefined : parseJson(text);
}

/** What a cut-off text held so far, if closing its string and brackets makes it whole. */
export function parseCutOff(text: string): unknown {
  const closers: string[] = [];
  let last = '';
  for (const token of tokens(text)) {
    last = token.text;
    if (last === '{' || last === '[') closers.push(last === '{' ? '}' : ']');
    else if (last === '}' || last === ']') closers.pop();
  }
  const quote = last.startsWith('"') && parseJson(last) === undefined ? '"' : '';
  return parseLossless(text + quote + closers.reverse().join(''));
}

function losses(text: string): Edit[] {
  const edits: Edit[] = [];
  const scopes: Map<string, { start: number; count: number }>[] = [];
  let previous: Token = { start: 0, text: '' };
  for (const token of tokens(text)) {
    if (token.text === '{') scopes.push(new Map());
    else if (token.text === '}') scopes.pop();
    else if (token.text === ':') {
      const key = unescapeJson(previous.text);
      const earlier = scopes.at(-1)?.get(key);
      if (earlier) edits.push({ start: earlier.start + 1, length: 0, insert: `\\u0000${earlier.count} ` });
      scopes.at(-1)?.set(key, { start: previous.start, count: (earlier?.count ?? 0) + 1 });
    } else if (isRounded(token.text)) {
      edits.push({ start: token.start, length: token.text.length, insert: `"${token.text}"` });
    }
    previous = token;
  }
  return edits;
}

function isRounded(token: string): boolean {
  return token.length > 5 && !token.startsWith('"') && String(Number(token)) !== token;
}

function* tokens(text: string): Generator<Token> {
  const next = /["{}[\]:]|-?\d[\d.eE+-]*/g;
  for (let match = next.exec(text); match; match = next.exec(text)) {
    if (match[0] === '"') next.lastIndex = endOfString(text, match.index);
    yield { start: match.index, text: text.slice(match.index, next.lastIndex) };
  }
}

function endOfString(text: string, start: number): number {
  let at = text.indexOf('"', start + 1);
  while (at >= 0 && isEscaped(text, start, at)) at = text.indexOf('"', at + 1);
  return at < 0 ? text.length : at + 1;
}

/** Whether an odd number of backslashes, none before `start`, stands before `at`. */
export function isEscaped(text: string, start: number, at: number): boolean {
  let first = at;
  while (first > start && text[first - 1] === '\\') first--;
  return (at - first) % 2 === 1;
}
