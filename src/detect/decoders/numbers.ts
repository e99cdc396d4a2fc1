import type { Disguise } from '../text/disguise.ts';
import { idOf, type Layer, type Visit } from '../text/layer.ts';
import { isDigit } from '../text/letters.ts';
import { SHORTEST_TEXT, visitText, writePoint } from './bytes.ts';

const FEWEST = SHORTEST_TEXT;
const LONGEST_GAP = 12;

/** A way to write one byte or code point as a word. */
interface Notation {
  disguiseId: number;
  radix: number;
  fewestDigits: number;
  mostDigits: number;
  /** The letter of its optional prefix: the x of 0x41. */
  prefix: number;
}

function notation(disguise: Disguise, radix: number, digits: [number, number], prefix = ' '): Notation {
  const [fewestDigits, mostDigits] = digits;
  return { disguiseId: idOf(disguise), radix, fewestDigits, mostDigits, prefix: prefix.charCodeAt(0) };
}

const NOTATIONS = [
  notation('decimal', 10, [2, 6]),
  notation('hex', 16, [2, 5], 'x'),
  notation('octal', 8, [2, 3], 'o'),
  notation('binary', 2, [6, 8], 'b'),
];

interface Code {
  value: number;
  from: number;
  to: number;
}

/** Decodes lists of character codes, whatever stands between them: "115, 107", "0x73 0x6b", "U+0073". */
export function decodeNumbers(layer: Layer, visit: Visit): void {
  const { edges, edgeCount } = layer.index;
  const { units } = layer;
  // A list has at least twelve codes, so testing every sixth word cannot miss one.
  for (let word = 2 * (FEWEST - 1); word < edgeCount; word += 2 * (FEWEST >> 1)) {
    if (!isDigit(units[edges[word]!]!) && !startsWithByte(units, edges[word]!, edges[word + 1]!)) continue;
    let first = word;
    while (first > 0 && continuesList(layer, first - 2, first)) first -= 2;
    while (word + 2 < edgeCount && continuesList(layer, word + 2, word + 2)) word += 2;
    if (word - first < 2 * (FEWEST - 1) || !layer.isNew(edges[first]!, edges[word + 1]!)) continue;
    for (const way of NOTATIONS) readList(layer, first, word, way, visit);
  }
}

const digitOf = (unit: number): number => (isDigit(unit) ? unit - 48 : (unit | 32) - 87);

/** A hex byte such as "e2", or the U of "U+0073". */
function startsWithByte(units: Uint16Array, start: number, end: number): boolean {
  if (end - start === 2) return digitOf(units[start]!) < 16 && digitOf(units[start + 1]!) < 16;
  return isCodePointMark(units, start, end);
}

const isCodePointMark = (units: Uint16Array, start: number, end: number): boolean =>
  end - start === 1 && (units[start]! | 32) === 117 && units[end] === 43;

/** Whether a word could be a code, and the gap before the word at `after` is short. */
function continuesList({ units, index: { edges } }: Layer, word: number, after: number): boolean {
  const start = edges[word]!;
  const end = edges[word + 1]!;
  if (edges[after]! - edges[after - 1]! > LONGEST_GAP || end - start > 10) return false;
  return (
    (isDigit(units[start]!) && end - start > 1) ||
    startsWithByte(units, start, end) ||
    isWideHex(units, start, end)
  );
}

const isWideHex = (units: Uint16Array, start: number, end: number): boolean =>
  units[start - 1] === 43 && valueOf(units, start, end, NOTATIONS[1]!) >= 0;

function valueOf(units: Uint16Array, from: number, end: number, way: Notation): number {
  const start =
    units[from] === 48 && end - from > 2 && (units[from + 1]! | 32) === way.prefix ? from + 2 : from;
  if (end - start < way.fewestDigits || end - start > way.mostDigits) return -1;
  let value = 0;
  for (let at = start; at < end; at++) {
    const digit = digitOf(units[at]!);
    if (digit >= way.radix) return -1;
    value = value * way.radix + digit;
  }
  return value;
}

function readList(layer: Layer, first: number, last: number, way: Notation, visit: Visit): void {
  const { units } = layer;
  const { edges } = layer.index;
  let codes: Code[] = [];
  for (let word = first; word <= last; word += 2) {
    const from = edges[word]!;
    const to = edges[word + 1]!;
    const value = valueOf(units, from, to, way);
    if (value >= 9) codes.push({ value, from, to });
    else if (codes.length > 0 && !isCodePointMark(units, from, to)) {
      visitCodes(layer, codes, way, visit);
      codes = [];
    }
  }
  visitCodes(layer, codes, way, visit);
}

function visitCodes(layer: Layer, codes: Code[], { disguiseId }: Notation, visit: Visit): void {
  if (codes.length < FEWEST) return;
  if (codes.every(({ value }) => value < 256)) {
    const at = (index: number): number => codes[index]!.value;
    const from = (index: number): number => codes[index]!.from;
    const to = (index: number): number => codes[index]!.to;
    return visitText(layer, { count: codes.length, at, from, to }, disguiseId, visit);
  }
  const child = layer.open('blob', codes.length * 2);
  for (const { value, from, to } of codes) writePoint(child, value, from, to, disguiseId);
  visit(child);
}
