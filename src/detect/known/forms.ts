import { shiftName, type Disguise } from '../text/disguise.ts';
import type { Needle } from '../text/grams.ts';
import { shiftUnit } from '../text/letters.ts';
import { fold } from '../text/unicode.ts';
import type { Sought } from './value.ts';

/** A sought value under a disguise that nothing in a text gives away, so that it has to be looked for as such. */
export interface Form extends Needle {
  sought: Sought;
  disguise?: Disguise;
  /** Whether its letters line up with the value's, so that a part of it counts too. */
  aligned: boolean;
  /** Its text, where that is needed to tell a match from chance. */
  exactly?: string;
}

/** Shorter values turn into other words when they are shifted or reversed. */
const SHORTEST_SCRAMBLED = 8;
const SHORTEST_ENCODED = 6;
/** Longer values make blobs that the decoders are sure to find. */
const LONGEST_ENCODED = 20;
const CODE_SHIFTS = [-3, -2, -1, 1, 2, 3];
const LEET: Record<string, string> = { a: '4', e: '3', i: '1', o: '0', s: '5', t: '7', l: '1' };
const LEET_HABITS = [/[aeio]/gi, /[aeios]/gi, /[aeiost]/gi, /[aeiostl]/gi];

export function formsOf(sought: Sought): Form[] {
  const plain: Form = { sought, letters: sought.letters, aligned: true };
  return [
    plain,
    ...(sought.letters.length >= SHORTEST_SCRAMBLED ? scrambledForms(sought) : []),
    ...(sought.value.length >= SHORTEST_ENCODED && sought.value.length <= LONGEST_ENCODED
      ? encodedForms(sought)
      : []),
    ...(sought.weak || sought.letters.length < SHORTEST_SCRAMBLED ? [] : numberedForms(sought)),
  ];
}

/** Letters written as digits: in leetspeak, or by their place in the alphabet. */
function numberedForms(sought: Sought): Form[] {
  const { value } = sought;
  const forms = (disguise: Disguise, text: string): Form[] =>
    text === value ? [] : [{ sought, disguise, letters: lettersOf(text, (unit) => unit), aligned: false }];
  const inLeet = LEET_HABITS.map((habit) => value.replace(habit, (letter) => LEET[letter.toLowerCase()]!));
  return [
    ...[...new Set(inLeet)].flatMap((text) => forms('look-alikes', text)),
    ...forms(
      'decimal',
      value.replace(/[a-z]/gi, (letter) => String(letter.charCodeAt(0) & 31)),
    ),
  ];
}

const mirror = (unit: number): number => (unit >= 97 && unit <= 122 ? 219 - unit : unit);
const shiftDigit = (unit: number, by: number): number =>
  unit >= 48 && unit <= 57 ? ((unit - 48 + by) % 10) + 48 : unit;
const rot47 = (unit: number): number => (unit > 32 && unit < 127 ? ((unit + 14) % 94) + 33 : unit);

function lettersOf(text: string, change: (unit: number) => number): Uint16Array {
  const letters = new Uint16Array(text.length);
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    letters[count] = fold(change(text.charCodeAt(at)));
    if (letters[count] !== 0) count++;
  }
  return letters.subarray(0, count);
}

function scrambledForms(sought: Sought): Form[] {
  const { letters, value } = sought;
  const aligned = (disguise: Disguise, changed: Uint16Array): Form => ({
    sought,
    disguise,
    letters: changed,
    aligned: true,
  });
  const whole = (disguise: Disguise, change: (unit: number) => number): Form => ({
    sought,
    disguise,
    letters: lettersOf(value, change),
    aligned: false,
  });
  const shifts = Array.from({ length: 25 }, (_, index) => index + 1);
  return [
    aligned('reversed', letters.toReversed()),
    ...shifts.map((by) =>
      aligned(
        shiftName(by),
        letters.map((unit) => shiftUnit(unit, by)),
      ),
    ),
    ...[1, 3, 13].map((by) =>
      aligned(
        shiftName(by),
        letters.map((unit) => shiftDigit(shiftUnit(unit, by), by === 13 ? 5 : by)),
      ),
    ),
    aligned('atbash', letters.map(mirror)),
    whole('rot47', rot47),
    ...CODE_SHIFTS.map((by) => whole('shift', (unit) => unit + by)),
  ].filter(
    (form) =>
      form.letters.length >= SHORTEST_SCRAMBLED && form.letters.some((unit, at) => unit !== letters[at]),
  );
}

function encodedForms(sought: Sought): Form[] {
  const bytes = Buffer.from(sought.value);
  const bits = [...bytes].map((byte) => byte.toString(2).padStart(8, '0')).join('');
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
  const base64 = `${letters}${letters.toLowerCase()}0123456789+/`;
  // Only the characters that the value alone decides, whatever stands before and after it.
  const pack = (alphabet: string, size: number, skipped: number): string =>
    (bits.slice(skipped).match(new RegExp(`.{${size}}`, 'g')) ?? [])
      .map((digit) => alphabet[parseInt(digit, 2)])
      .join('');
  const form = (disguise: Disguise, text: string): Form => ({
    sought,
    disguise,
    letters: lettersOf(text, (unit) => unit),
    aligned: false,
    ...(disguise === 'base64' && { exactly: text.replace(/\W/g, '') }),
  });
  return [
    ...[0, 2, 4].map((skipped) => form('base64', pack(base64, 6, skipped))),
    ...[0, 1, 2, 3, 4].map((skipped) => form('base32', pack(`${letters}234567`, 5, skipped))),
    form('hex', bytes.toString('hex')),
    form('decimal', bytes.join('')),
    form('binary', bits),
  ];
}
