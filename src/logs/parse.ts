import { isObject, parseJson } from '../core/json.ts';
import { parseLossless } from '../protocols/read/json-text.ts';

const STRING_OR_SLIP = /"[^"\\]*(?:\\.[^"\\]*)*"|,(?=\s*[\]}])|NaN|-?Infinity/g;
const MAX_MENDED = 1024 * 1024;

/** Also takes what Python writes for odd numbers, and the last comma that people leave. */
export function parseRecord(text: string): unknown {
  const value = parseWhole(text);
  if (value !== undefined || text.length > MAX_MENDED) return value;
  const mend = (found: string): string => (found.startsWith('"') ? found : found === ',' ? '' : 'null');
  return parseWhole(text.replace(STRING_OR_SLIP, mend));
}

/** The value that a text spells in JSON, once or more; else the value as it is. */
export function unwrapJson(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const first = value[0];
  const closer = first === '{' ? '}' : first === '[' ? ']' : first === '"' ? '"' : undefined;
  if (!closer || !value.endsWith(closer)) return value;
  const inner = parseWhole(value);
  return inner === undefined ? value : unwrapJson(inner);
}

/** The slow parser that loses nothing runs only where the fast one dropped a repeated key or rounded a number. */
function parseWhole(text: string): unknown {
  const value = parseJson(text);
  return value === undefined || keysKept(value) === keysWritten(text) ? value : parseLossless(text);
}

function keysWritten(text: string): number {
  let count = 0;
  for (let at = text.indexOf('":'); at >= 0; at = text.indexOf('":', at + 2)) {
    if (text[at - 1] !== '\\') count++;
  }
  return count;
}

/** NaN if a number was too long to keep. */
function keysKept(value: unknown): number {
  if (typeof value === 'number') return value > Number.MAX_SAFE_INTEGER ? NaN : 0;
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += keysKept(item);
  else if (isObject(value)) for (const key in value) count += 1 + keysKept(value[key]);
  return count;
}
