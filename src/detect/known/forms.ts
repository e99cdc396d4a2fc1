import { shiftName, type Disguise } from '../text/disguise.ts';
import type { Needle } from '../text/grams.ts';
import { isDigit, mapUnits, shiftUnit } from '../text/letters.ts';
import { skeletonOf } from '../text/unicode.ts';
import type { Term } from './term.ts';

/** A term as it looks under one disguise. No decoder could spot these disguises, so each form is searched for. */
export interface Form extends Needle {
  term: Term;
  disguise?: Disguise;
  /** Whether its letters line up with the value's, so that a part of it counts too. */
  aligned: boolean;
  /** Its letters in their exact case, where a match in any case could be chance. */
  exactly?: string;
}

/** Shorter values turn into other words when they are shifted or reversed. */
const SHORTEST_SCRAMBLED = 8;
const SHORTEST_ENCODED = 6;
/** Longer values make blobs that the decoders are sure to find. */
const LONGEST_ENCODED = 20;
const CODE_SHIFTS = [-3, -2, -1, 1, 2, 3];
const LEET: Record<string, string> = { a: '4', e: '3', i: '1', o: '0', s: '5', t: '7', l: '1' };
const LEET_STYLES = [/[aeio]/gi, /[aeios]/gi, /[aeiost]/gi, /[aeiostl]/gi];
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function formsOf(term: Term): Form[] {
  const { letters, value, weak } = term;
  const forms: Form[] = [{ term, letters, aligned: true }];
  if (letters.length >= SHORTEST_SCRAMBLED) forms.push(...scrambledForms(term));
  if (value.length >= SHORTEST_ENCODED && value.length <= LONGEST_ENCODED) forms.push(...encodedForms(term));
  if (letters.length >= SHORTEST_SCRAMBLED && !weak) forms.push(...numberedForms(term));
  return forms;
}

/** A form that counts only when all of it is found. */
function wholeForm(term: Term, disguise: Disguise, text: string): Form {
  return { term, disguise, letters: skeletonOf(text).letters, aligned: false };
}

/** Letters written as digits: in leetspeak, or by their place in the alphabet. */
function numberedForms(term: Term): Form[] {
  const { value } = term;
  const inLeet = LEET_STYLES.map((style) => value.replace(style, (letter) => LEET[letter.toLowerCase()]!));
  const numbered = value.replace(/[a-z]/gi, (letter) => String(letter.charCodeAt(0) & 31));
  return [...new Set([...inLeet, numbered])]
    .filter((text) => text !== value)
    .map((text) => wholeForm(term, text === numbered ? 'decimal' : 'look-alikes', text));
}

const atbash = (unit: number): number => (unit >= 97 && unit <= 122 ? 219 - unit : unit);
const shiftDigit = (unit: number, by: number): number =>
  isDigit(unit) ? ((unit - 48 + by) % 10) + 48 : unit;
const rot47 = (unit: number): number => (unit > 32 && unit < 127 ? ((unit + 14) % 94) + 33 : unit);

function scrambledForms(term: Term): Form[] {
  const aligned = (disguise: Disguise, letters: Uint16Array): Form => ({
    term,
    disguise,
    letters,
    aligned: true,
  });
  const shifted = (by: number, digitsBy: number): Form =>
    aligned(
      shiftName(by),
      term.letters.map((unit) => shiftDigit(shiftUnit(unit, by), digitsBy)),
    );
  const codesShifted = CODE_SHIFTS.map((by) => mapUnits(term.value, (unit) => unit + by));
  return [
    aligned('reversed', term.letters.toReversed()),
    ...Array.from({ length: 25 }, (_, index) => shifted(index + 1, 0)),
    shifted(1, 1),
    shifted(3, 3),
    shifted(13, 5),
    aligned('atbash', term.letters.map(atbash)),
    wholeForm(term, 'rot47', mapUnits(term.value, rot47)),
    ...codesShifted.map((text) => wholeForm(term, 'shift', text)),
  ].filter(
    ({ letters }) =>
      letters.length >= SHORTEST_SCRAMBLED && letters.some((unit, at) => unit !== term.letters[at]),
  );
}

function encodedForms(term: Term): Form[] {
  const bytes = Buffer.from(term.value);
  const bits = [...bytes].map((byte) => byte.toString(2).padStart(8, '0')).join('');
  // Leaves out the first and last character where they also depend on the bytes around the value.
  const pack = (alphabet: string, size: number, skipped: number): string =>
    (bits.slice(skipped).match(new RegExp(`.{${size}}`, 'g')) ?? [])
      .map((digit) => alphabet[parseInt(digit, 2)])
      .join('');
  const inBase64 = [0, 2, 4].map((skipped) =>
    pack(`${ALPHABET}${ALPHABET.toLowerCase()}0123456789+/`, 6, skipped),
  );
  return [
    ...inBase64.map((text) => ({ ...wholeForm(term, 'base64', text), exactly: text.replace(/\W/g, '') })),
    ...[0, 1, 2, 3, 4].map((skipped) => wholeForm(term, 'base32', pack(`${ALPHABET}234567`, 5, skipped))),
    wholeForm(term, 'hex', bytes.toString('hex')),
    wholeForm(term, 'decimal', bytes.join('')),
    wholeForm(term, 'binary', bits),
  ];
}
