import type { Layer, Visit } from '../text/layer.ts';

/** Noise often decodes to text shorter than this. Short known values are searched for in encoded form instead. */
export const SHORTEST_TEXT = 12;

/** The bytes that a span of a layer decodes to. */
export interface Bytes {
  count: number;
  at(index: number): number;
  /** The place in the layer where a byte's code starts, and where it ends. */
  from(index: number): number;
  to(index: number): number;
}

const isText = (byte: number): boolean =>
  byte >= 32 ? byte < 127 : byte === 10 || byte === 9 || byte === 13;
const continues = (byte: number): boolean => (byte & 0xc0) === 0x80;
export const leads = (byte: number): boolean => byte >= 0xc2 && byte <= 0xf4;

/** Whether two bytes can follow each other in UTF-8 text, or in ASCII written as UTF-16. */
function canFollow(first: number, second: number): boolean {
  if (isText(first)) return isText(second) || leads(second) || second === 0;
  if (first === 0) return isText(second);
  return leads(first)
    ? continues(second)
    : continues(first) && (isText(second) || continues(second) || leads(second));
}

/** Visits each run of bytes that is valid text. Noise is skipped in steps, without decoding most of it. */
export function visitText(layer: Layer, bytes: Bytes, disguiseId: number, visit: Visit): void {
  let start = 0;
  while (start + SHORTEST_TEXT <= bytes.count) {
    const possible = possibleStart(bytes, start, start + SHORTEST_TEXT - 1);
    if (possible > start) {
      start = possible;
      continue;
    }
    const child = layer.open('blob', bytes.count - start);
    const end = readText(bytes, start, child, disguiseId);
    if (end - start >= SHORTEST_TEXT) visit(child);
    start = end + 1;
  }
}

function possibleStart(bytes: Bytes, start: number, last: number): number {
  let second = bytes.at(last);
  for (let index = last; index > start; index--) {
    const first = bytes.at(index - 1);
    if (!canFollow(first, second)) return index;
    second = first;
  }
  return start;
}

function readText(bytes: Bytes, start: number, child: Layer, disguiseId: number): number {
  let index = start;
  while (index < bytes.count) {
    const byte = bytes.at(index);
    if (isText(byte)) child.write(byte, bytes.from(index), bytes.to(index), disguiseId);
    else if (leads(byte)) {
      const last = index + (byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3);
      const point = last < bytes.count ? codePoint(bytes, index, last) : -1;
      if (point < 0x80 || point > 0x10ffff) break;
      writePoint(child, point, bytes.from(index), bytes.to(last), disguiseId);
      index = last;
    } else if (!isUtf16Padding(bytes, index, start)) break;
    index++;
  }
  return index;
}

function isUtf16Padding(bytes: Bytes, index: number, start: number): boolean {
  if (bytes.at(index) !== 0 || index === start || bytes.at(index - 1) === 0) return false;
  return (index >= 2 && bytes.at(index - 2) === 0) || (index + 2 < bytes.count && bytes.at(index + 2) === 0);
}

function codePoint(bytes: Bytes, first: number, last: number): number {
  let point = bytes.at(first) & (0x3f >> (last - first));
  for (let index = first + 1; index <= last; index++) {
    const byte = bytes.at(index);
    if (!continues(byte)) return -1;
    point = (point << 6) | (byte & 0x3f);
  }
  return point;
}

export function writePoint(child: Layer, point: number, from: number, to: number, disguiseId: number): void {
  if (point > 0xffff) child.write(0xd7c0 + (point >> 10), from, to, disguiseId);
  child.write(point > 0xffff ? 0xdc00 + (point & 0x3ff) : point, from, to, disguiseId);
}
