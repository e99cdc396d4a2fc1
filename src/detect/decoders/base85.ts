import { idOf, type Layer, type Visit } from '../text/layer.ts';
import { tableOf } from '../text/letters.ts';
import { visitText } from './bytes.ts';

const BASE85 = idOf('base85');
/** Four groups of five characters, which are sixteen bytes. */
const SHORTEST = 20;
const PRINTABLE = tableOf(/[!-~]/);
/** What can stand just before a blob, beside white space. */
const OPENS = tableOf(/["'`~=:]/);

const DIGITS = '0123456789';
const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ASCII85 = String.fromCharCode(...Array.from({ length: 85 }, (_, value) => 33 + value));
const RFC_1924 = `${DIGITS}${UPPER}${UPPER.toLowerCase()}!#$%&()*+-;<=>?@^_\`{|}~`;
const Z85 = `${DIGITS}${UPPER.toLowerCase()}${UPPER}.-:+=^!/*?&<>()[]{}@%$#`;
/** Each gives a character's value by its ASCII code, or -1. */
const ALPHABETS = [ASCII85, RFC_1924, Z85].map((alphabet) =>
  Int8Array.from({ length: 128 }, (_, unit) => alphabet.indexOf(String.fromCharCode(unit))),
);

/** By ASCII code, a bit for each alphabet in which a group of ASCII text can start with that character. */
const FIRST_OF_GROUP = Uint8Array.from({ length: 128 }, (_, unit) =>
  ALPHABETS.reduce(
    (bits, values, index) => bits | (Number(values[unit]! >= 2 && values[unit]! <= 40) << index),
    0,
  ),
);

/** Base85 has too much punctuation to show up as a segment, so every long run without a space is tested. */
export function decodeBase85(layer: Layer, visit: Visit): void {
  if (layer.isScrambled || layer.kind === 'joined') return;
  const { units, length } = layer;
  const printable = PRINTABLE;
  for (let start = 0; start + SHORTEST <= length;) {
    let at = start + SHORTEST - 1;
    while (at >= start && printable[units[at]!] === 1) at--;
    if (at < start) {
      for (at = start + SHORTEST; at < length && printable[units[at]!] === 1;) at++;
      decodeRun(layer, start, at, visit);
    }
    start = at + 1;
  }
}

function decodeRun(layer: Layer, first: number, end: number, visit: Visit): void {
  const { units } = layer;
  const opens = OPENS;
  for (let start = first; start + SHORTEST <= end; start++) {
    if (start > first && opens[units[start - 1]!] === 0) continue;
    let decodedTo = start;
    for (let left = alphabetsAt(units, start), index = 0; left !== 0; left >>= 1, index++) {
      const values = ALPHABETS[index]!;
      if (left & 1 && opensAsText(units, start, values))
        decodedTo = Math.max(decodedTo, decode(layer, start, end, values, visit));
    }
    start = decodedTo;
  }
}

/** Rules out nearly all other text without a branch, by the first character of each of four groups. */
function alphabetsAt(units: Uint16Array, start: number): number {
  const first = FIRST_OF_GROUP;
  return (
    first[units[start]!]! &
    first[units[start + 5]!]! &
    first[units[start + 10]!]! &
    first[units[start + 15]!]!
  );
}

/** The four bytes of a group as one number, or -1. A group of fewer than five characters is padded. */
function groupAt(units: Uint16Array, start: number, size: number, values: Int8Array): number {
  let group = 0;
  for (let index = 0; index < 5; index++) {
    const value = index < size ? values[units[start + index]!]! : 84;
    if (value < 0) return -1;
    group = group * 85 + value;
  }
  return group > 0xffffffff ? -1 : group;
}

function opensAsText(units: Uint16Array, start: number, values: Int8Array): boolean {
  for (let at = start; at < start + SHORTEST; at += 5) {
    const group = groupAt(units, at, 5, values);
    if (group < 0 || (group & 0x80808080) !== 0) return false;
  }
  return true;
}

/** Returns where the blob ends. */
function decode(layer: Layer, start: number, limit: number, values: Int8Array, visit: Visit): number {
  const { units } = layer;
  let end = start;
  while (end < limit && values[units[end]!]! >= 0) end++;
  // Quotes are in the alphabets too, so the one that closes the blob has to be told apart.
  const opener = layer.text[start - 1] ?? ' ';
  const closer = '"\'`'.includes(opener) ? layer.text.slice(start, end).lastIndexOf(opener) : -1;
  if (closer >= Math.max(SHORTEST, end - start - 4)) end = start + closer;
  if (!layer.isNew(start, end)) return end;
  const from = (index: number): number => start + (index >> 2) * 5;
  const to = (index: number): number => Math.min(end, from(index) + 5);
  const at = (index: number): number =>
    (Math.max(0, groupAt(units, from(index), to(index) - from(index), values)) >>> (24 - 8 * (index & 3))) &
    0xff;
  visitText(layer, { count: Math.floor(((end - start) * 4) / 5), at, from, to }, BASE85, visit);
  return end;
}
