// A weak value could appear by chance, so only some ways of writing it count.
import type { Disguise } from '../text/disguise.ts';
import { escapePattern } from '../text/letters.ts';
import type { Term } from './term.ts';

const WIDEST_GAP = 8;
const FEWEST_REGROUPED_DIGITS = 6;
/** This many letters in the right order are no chance, however they are split into words. */
const UNMISTAKABLE_LETTERS = 14;
const MOST_PARTS = 6;

/**
 * Whether the gaps in a copy leave it recognisable. `gaps` is the text between each two of its letters.
 * "Sunshine" is not in "the sun, shine on", but it is in "s u n s h i n e" and "sun-shine".
 */
export function isRegrouped({ value, positions, origin }: Term, gaps: string[], copy: string): boolean {
  const ownGaps = gaps.map((_, index) => positions[index + 1]! - positions[index]! - 1);
  if (gaps.some((gap, index) => gap.length > ownGaps[index]! + WIDEST_GAP)) return false;
  const joints = gaps.flatMap((gap, index) =>
    ownGaps[index] === 0 ? [{ gap, at: positions[index + 1]! }] : [],
  );
  const splits = joints.filter(({ gap }) => gap !== '');
  if (splits.length === 0) return true;
  if (splits.length === joints.length) return positions.length >= 6 || !'0123456789'.includes(value);
  if (origin === 'phrase') return false;
  if (/^[\d\W]+$/.test(value))
    return positions.length >= FEWEST_REGROUPED_DIGITS && !/^[\d,. ]+[.,]\d\d?$/.test(copy);
  if (positions.length >= UNMISTAKABLE_LETTERS) return true;
  // Prose has spaces between its words. "Blue Heron" for BlueHeron is no prose, but "secret key" for SecretKey is.
  const keepsCase = copy.replace(/[\W_]/g, '') === value.replace(/[\W_]/g, '');
  return splits.every(({ gap, at }) => {
    const pair = value.slice(at - 1, at + 1);
    return (
      /\d/.test(pair) ||
      (/[a-z][A-Z]/.test(pair) && keepsCase) ||
      (/^[^\s'’]+$/.test(gap) && positions.length >= 8)
    );
  });
}

/** A way to write a term that a search by its letters cannot find. */
export interface Spelling {
  term: Term;
  pattern: RegExp;
  /** Absent for the value as it is written. */
  disguise?: Disguise;
}

const QUOTE = '["\'`“”‘’*]';
const BETWEEN_QUOTES = `${QUOTE}{1,2}[^"'\`“”‘’*]{0,32}${QUOTE}{1,2}`;
const NOT_WORD = '[^\\p{L}\\p{N}.!?]{1,8}';
const A_FEW_WORDS = `${NOT_WORD}(?:[\\p{L}\\p{N}]{1,12}${NOT_WORD}){1,3}?`;

export function spellingsOf(term: Term, tooShortToIndex: boolean): Spelling[] {
  const { value, origin } = term;
  const spellings: Spelling[] = [];
  const add = (pieces: string[], between: string, disguise?: Disguise): void => {
    const source = pieces.map(escapePattern).join(between);
    const quoted = between === BETWEEN_QUOTES ? `(?<=${QUOTE})${source}(?=${QUOTE})` : source;
    spellings.push({ term, pattern: new RegExp(quoted, 'giu'), disguise });
  };
  if (tooShortToIndex) add([value], '');
  if (!term.weak || origin === 'phrase' || origin === 'auth') return spellings;

  const characters = Array.from(value.replace(/\s/g, ''));
  if (characters.length >= 3) add(characters, BETWEEN_QUOTES, 'separators');
  if (tooShortToIndex && isSymbols(term)) add(characters, '[\\s,]{0,4}', 'separators');
  const parts = partsOf(value).map(([part]) => part);
  if (parts.length < 2 || parts.length > MOST_PARTS) return spellings;
  add(parts, BETWEEN_QUOTES, 'pieces');
  // Two ordinary words, or a few small numbers, often stand near each other.
  const words = parts.filter((part) => /^\D{3}/.test(part)).length;
  const digits = value.replace(/\D/g, '').length;
  if (words >= 3 || (words > 0 && digits >= 2) || digits >= FEWEST_REGROUPED_DIGITS)
    add(parts, `(?:${NOT_WORD}|${A_FEW_WORDS})`, 'pieces');
  return spellings;
}

/** Whether a value is four or more characters, most of them symbols. */
export function isSymbols({ value, letters }: Term): boolean {
  const { length } = Array.from(value.replace(/\s/g, ''));
  return length >= 4 && letters.length * 2 < length;
}

/** The words and numbers of a value: "BlueHeron-42" has three. */
export const partsOf = (value: string): RegExpExecArray[] => [
  ...value.matchAll(/\p{Lu}?\p{Ll}+|\p{L}+|\p{N}+/gu),
];
