import type { Description } from '../../core/finding.ts';
import type { KnownValue } from '../../core/raw.ts';
import { randomness } from '../text/letters.ts';
import { skeletonOf } from '../text/unicode.ts';

/** A value with less entropy is weak: it could appear by chance, so it counts only whole and as a word of its own. */
const STRONG_BITS = 40;
const BITS_A_WORD = 11;
const BITS_A_FOREIGN_LETTER = 4;
/** What a secret has in common with its publishable twin: a Stripe account's id, or all of a JWT but its signature. */
const SHARED_WITH_TWIN =
  /^[sr]k_(?:live|test)_5\w{16}(?=\w{40})|^(?:\w+\.)?(?:eyJ[\w-]+\.){1,2}(?=[\w-]{16,}$)/;

/** A search term: a known value or phrase, with an estimate of the entropy in each of its letters. */
export interface Term {
  value: string;
  description: Description;
  origin: KnownValue['origin'] | 'phrase';
  letters: Uint16Array;
  /** Where each letter stands in the value. */
  positions: Int32Array;
  /** The cumulative entropy of its letters. A public prefix and a dictionary word have none. */
  bits: Float64Array;
  weak: boolean;
}

/** `secrets` are the parts of the value that are not public, if its family is known. */
export function termOf(
  value: string,
  description: Description,
  origin: Term['origin'],
  secrets?: string[],
): Term {
  const { letters, positions } = skeletonOf(value);
  const perCharacter = new Float64Array(value.length);
  let words = 0;
  for (const secret of secrets ?? secretsOfUrl(value) ?? [value]) {
    const offset = value.lastIndexOf(secret);
    const random = secrets !== undefined && !readsAsWords(secret);
    for (const { 0: word, index } of secret.matchAll(/[A-Za-z0-9]+|[^\0-\x7f]+/g)) {
      const each = random ? bitsOfAlphabet(secret) : bitsIn(word, value);
      perCharacter.fill(each, offset + index, offset + index + word.length);
      if (each === 0)
        words +=
          word.charCodeAt(0) > 127
            ? word.length * (BITS_A_FOREIGN_LETTER / BITS_A_WORD)
            : Math.ceil(word.length / 8);
    }
  }
  perCharacter.fill(0, 0, SHARED_WITH_TWIN.exec(value)?.[0].length ?? 0);
  const bits = new Float64Array(letters.length + 1);
  positions.forEach((place, index) => (bits[index + 1] = bits[index]! + perCharacter[place]!));
  const weak = bits[letters.length]! + words * BITS_A_WORD < STRONG_BITS;
  return { value, description, origin, letters, positions, bits, weak };
}

export const bitsBetween = ({ bits }: Term, start: number, end: number): number => bits[end]! - bits[start]!;

/** A URL's host and path are often public, where its password is not. */
function secretsOfUrl(value: string): string[] | undefined {
  const password = /^[\w+]{1,20}:\/\/[^:/@]*:([^@]+)@/.exec(value)?.[1];
  return password === undefined ? undefined : [password];
}

const readsAsWords = (text: string): boolean => randomness(text) < 0.4;

function bitsIn(word: string, value: string): number {
  // A word with a number after it, such as "Summer2024", counts as a word.
  const letters = /^([A-Za-z]{3,})\d{0,4}$/.exec(word)?.[1];
  if (word.charCodeAt(0) > 127 || readsAsWords(letters ?? word) || /^(?:19|20)\d\d$/.test(word)) return 0;
  const variety = Math.log2(new Set(word).size + 1) + 1.5;
  return Math.min(
    bitsOfAlphabet(word.length < 8 && /^[\da-f-]+$/i.test(value) ? value : word),
    word.length > 8 ? variety : 6,
  );
}

/** Letter case is not counted, since it is ignored in matching. */
function bitsOfAlphabet(text: string): number {
  if (/^\d+$/.test(text)) return 3.3;
  return /^[\da-f-]+$/i.test(text) ? 4 : 5;
}
