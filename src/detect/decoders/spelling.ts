import {
  CAPITAL,
  DIGIT_NAMES,
  FILLER,
  SIGNS,
  SPELLING_ALPHABET,
  wordKey,
  wordTable,
} from '../text/dictation.ts';
import { idOf, type Layer, type Visit } from '../text/layer.ts';
import { randomnessIn } from '../text/letters.ts';

const SPELLING = idOf('spelling');
const SHORTEST = 16;
const LONGEST_GAP = 12;
const LONGEST_WORD = 10;
/** The character that each word stands for, if any. */
const SPOKEN = new Map<string, string>([
  ...SPELLING_ALPHABET.map((word): [string, string] => [word, word[0]!]),
  ...DIGIT_NAMES.map((word, digit): [string, string] => [word, String(digit)]),
  ...Object.entries(SIGNS),
  ...[...CAPITAL, ...FILLER, 'as', 'in', 'for', 'ray'].map((word): [string, string] => [word, '']),
]);

const MAY_BE_SPOKEN = wordTable([...SPOKEN.keys()]);

/** Reads text that is dictated: "g, h, p, underscore, capital T, Bravo, seven, x as in X-ray". */
export function decodeSpelling(layer: Layer, visit: Visit): void {
  if (layer.isScrambled) return;
  const { edges, edgeCount } = layer.index;
  const follows = (word: number): boolean => edges[word]! - edges[word - 1]! <= LONGEST_GAP;
  // Testing every 16th word cannot miss a dictation of 16 words or more.
  for (let word = 0; word < edgeCount; word += 2 * SHORTEST) {
    if (!isSpoken(layer, word)) continue;
    let first = word;
    let last = word;
    while (first > 0 && follows(first) && isSpoken(layer, first - 2)) first -= 2;
    while (last + 2 < edgeCount && follows(last + 2) && isSpoken(layer, last + 2)) last += 2;
    if (last - first >= 2 * SHORTEST) transcribe(layer, first, last, visit);
    word = last;
  }
}

function isSpoken({ units, text, index: { edges } }: Layer, word: number): boolean {
  const start = edges[word]!;
  const end = edges[word + 1]!;
  if (end - start === 1) return true;
  if (end - start > LONGEST_WORD || !MAY_BE_SPOKEN[wordKey(units[start]!, units[end - 1]!, end - start)])
    return false;
  return SPOKEN.has(text.slice(start, end).toLowerCase());
}

function transcribe(layer: Layer, first: number, last: number, visit: Visit): void {
  const { edges } = layer.index;
  if (!layer.isNew(edges[first]!, edges[last + 1]!)) return;
  const child = layer.open('joined', last - first);
  let before = '';
  let capital = false;
  let named = false;
  for (let word = first; word <= last; word += 2) {
    const written = layer.text.slice(edges[word], edges[word + 1]);
    const name = written.toLowerCase();
    const character = written.length === 1 ? written : SPOKEN.get(name)!;
    capital ||= CAPITAL.includes(name);
    // "T as in Tango" is one letter.
    const explains = (before === 'in' || before === 'for') && child.length > 0;
    before = name;
    if (character === '' || explains) continue;
    named ||= written.length > 1;
    const unit = (capital ? character.toUpperCase() : character).charCodeAt(0);
    child.write(unit, edges[word]!, edges[word + 1]!, SPELLING);
    capital = false;
  }
  child.margin = 3;
  if (named && child.length >= SHORTEST && randomnessIn(child.units, 0, child.length) >= 0.3) visit(child);
}
