import { isObject, parseJson } from '../model/json.ts';

const STRING_OR_SLIP = /"[^"\\]*(?:\\.[^"\\]*)*"|,(?=\s*[\]}])|NaN|-?Infinity/g;
const MAX_MENDED = 1024 * 1024;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: ' ', f: ' ' };

/** Also takes what Python writes for odd numbers, and the last comma that people leave. */
export function parseLeniently(text: string): unknown {
  const value = parseJson(text);
  if (value !== undefined || text.length > MAX_MENDED) return value;
  return parseJson(
    text.replace(STRING_OR_SLIP, (found) => (found[0] === '"' ? found : found === ',' ? '' : 'null')),
  );
}

/** JSON that does not parse, with its escapes undone. */
export function unescaped(text: string): string {
  return text.replace(/\\(?:u([0-9a-fA-F]{4})|(.))/g, (_, code: string | undefined, letter: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[letter] ?? letter),
  );
}

/** Fewer keys than the text spells out means that the parser dropped the value of a repeated one. */
export function countKeys(value: unknown): number {
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += countKeys(item);
  else if (isObject(value)) for (const key in value) count += 1 + countKeys(value[key]);
  return count;
}
