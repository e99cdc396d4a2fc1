import {
  CAPITAL,
  DIGIT_NAMES,
  FILLER,
  SIGNS,
  SPELLING_ALPHABET,
  wordKey,
  wordTable,
} from '../text/dictation.ts';
import type { Disguise } from '../text/disguise.ts';
import type { Layer } from '../text/layer.ts';
import { isDigit, tableOf } from '../text/letters.ts';

/** The first letters of some of a text's words, in which an acrostic can be searched for. */
export class Initials {
  letters = new Uint16Array(0);
  /** For each letter, where its word is in `TextIndex.edges`. */
  words = new Int32Array(0);
  count = 0;

  reset(capacity: number): void {
    this.count = 0;
    if (capacity <= this.letters.length) return;
    this.letters = new Uint16Array(capacity * 2);
    this.words = new Int32Array(capacity * 2);
  }

  add(letter: number, word: number): void {
    this.letters[this.count] = letter;
    this.words[this.count++] = word;
  }
}

const SILENT = [...CAPITAL, ...FILLER, ...Object.keys(SIGNS), 'space'];
/** Words that do not stand for their first letter: "seven" is 7, and "dash" is skipped (0). */
const SPOKEN: [string, number][] = [
  ...DIGIT_NAMES.map((word, digit): [string, number] => [word, 48 + digit]),
  ['niner', 57],
  ...SILENT.map((word): [string, number] => [word, 0]),
];

const SPOKEN_AT = wordTable(SPOKEN.map(([word]) => word));

const NEWLINE = 2;
const BREAKS = tableOf(/[,;:.!?|]/).fill(NEWLINE, 10, 11);
const streams = [new Initials(), new Initials(), new Initials(), new Initials()] as const;

/** The first letters of the words, of the clauses and of the lines, and the words of one character. */
export function initialsOf(layer: Layer): readonly Initials[] {
  const { units } = layer;
  const { edges, edgeCount } = layer.index;
  const [words, clauses, lines, singles] = streams;
  for (const stream of streams) stream.reset(edgeCount >> 1);
  let pending = NEWLINE;
  let previousEnd = 0;
  for (let word = 0; word < edgeCount; word += 2) {
    const start = edges[word]!;
    const end = edges[word + 1]!;
    for (let at = previousEnd; at < start && pending < NEWLINE; at++) pending |= BREAKS[units[at]!]!;
    previousEnd = end;
    const letter = letterOf(units, start, end);
    if (letter === 0 || (pending >= NEWLINE && isNumbering(units, start, end))) continue;
    const endsXray = letter === 114 && end - start === 3 && units[start - 1] === 45;
    if (endsXray && words.letters[words.count - 1] === 120) continue;
    words.add(letter, word);
    if (end - start === 1) singles.add(letter, word);
    if (pending > 0) clauses.add(letter, word);
    if (pending >= NEWLINE) lines.add(letter, word);
    pending = 0;
  }
  return streams;
}

const isNumbering = (units: Uint16Array, start: number, end: number): boolean =>
  isDigit(units[start]!) && (units[end] === 46 || units[end] === 41) && units[end + 1] === 32;

function letterOf(units: Uint16Array, start: number, end: number): number {
  const index = SPOKEN_AT[wordKey(units[start]!, units[end - 1]!, end - start)]!;
  if (index === 0) return units[start]! | 32;
  const [word, letter] = SPOKEN[index - 1]!;
  let at = start;
  while (at < end && (units[at]! | 32) === word.charCodeAt(at - start)) at++;
  return at === end ? letter : units[start]! | 32;
}

const SPELLING_WORDS = new RegExp(`\\b(?:${SPELLING_ALPHABET.join('|')}|x-ray|as in)\\b`, 'gi');

/** Names the disguise of a text whose initials give `count` letters of a value. */
export function disguiseOfInitials(text: string, count: number, stream: Initials): Disguise {
  if ((text.match(SPELLING_WORDS)?.length ?? 0) * 4 >= count) return 'spelling';
  return stream === streams[3] ? 'separators' : 'acrostic';
}
