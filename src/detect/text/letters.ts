// Tables over UTF-16 code units, for the loops that see every character.

/** 1 for each ASCII character that the class matches. Any code unit is a valid index. */
export function tableOf(characterClass: RegExp): Uint8Array {
  const table = new Uint8Array(0x10000);
  for (let unit = 0; unit < 128; unit++) table[unit] = Number(characterClass.test(String.fromCharCode(unit)));
  return table;
}

export const ALPHANUMERIC = tableOf(/[A-Za-z0-9]/);
export const WHITESPACE = tableOf(/\s/);
/** What keys and encoded blobs are written in. */
export const TOKEN = tableOf(/[\w+/=.:~-]/);

export const HEX_DIGIT = tableOf(/[\da-f]/i);

export const isDigit = (unit: number): boolean => unit >= 48 && unit <= 57;
const isUpper = (unit: number): boolean => unit >= 65 && unit <= 90;
const isLower = (unit: number): boolean => unit >= 97 && unit <= 122;

/** The letters that usually follow a, b, c and so on, in English and in identifiers. */
const FOLLOWERS = (
  'bcdfgiklmnprstuvwxy aeijlorsuy acehiklortuy adeilorsuy abcdefgilmnpqrstvwxy aefilnortuy aeghilnorsu aeiort ' +
  'abcdefglmnoprstvxz aeos aeis adeilostuy abeimopsu acdefgiklnopstuvy abcdfgiklmnoprstuvw aehiloprstu u ' +
  'acdegiklmnoprstuvy acehikopstuy acehiloprstuy abcdefgilmnprst aeio aehinors eipt elmnops aeo'
).split(' ');

function pairScore(first: number, second: number): number {
  if (!ALPHANUMERIC[first]) return 0;
  if (!ALPHANUMERIC[second]) return -1;
  if (isDigit(first) || isDigit(second)) return 2;
  if (isLower(first) && isUpper(second)) return 1;
  return FOLLOWERS[(first | 32) - 97]!.includes(String.fromCharCode(second | 32)) ? -1 : 2;
}

/** How random a pair of ASCII characters looks, at `first << 7 | second`. The pairs of a word sum below zero. */
export const PAIR_SCORES = new Int8Array(128 * 128);
for (let first = 48; first <= 122; first++) {
  for (let second = 0; second < 128; second++) PAIR_SCORES[(first << 7) | second] = pairScore(first, second);
}

/** The share of neighbouring letters and digits that words would not put together: about 0.75 if random. */
export function randomness(text: string): number {
  const units = new Uint16Array(text.length);
  for (let at = 0; at < text.length; at++) units[at] = text.charCodeAt(at);
  return randomnessIn(units, 0, units.length);
}

export function randomnessIn(units: Uint16Array, start: number, end: number): number {
  let pairs = 0;
  let unusual = 0;
  for (let at = start + 1; at < end; at++) {
    const first = units[at - 1]!;
    const second = units[at]!;
    if (!ALPHANUMERIC[first] || !ALPHANUMERIC[second]) continue;
    pairs++;
    if (PAIR_SCORES[(first << 7) | second]! > 0) unusual++;
  }
  return pairs === 0 ? 0 : unusual / pairs;
}

/** Moves a letter along the alphabet by 0 to 26 places, and leaves anything else. */
export function shiftUnit(unit: number, by: number): number {
  const index = (unit | 32) - 97;
  if (index >>> 0 >= 26) return unit;
  return index + by < 26 ? unit + by : unit + by - 26;
}

export function mapUnits(text: string, change: (unit: number) => number): string {
  let changed = '';
  for (let at = 0; at < text.length; at++) changed += String.fromCharCode(change(text.charCodeAt(at)));
  return changed;
}

export const shift = (text: string, by: number): string => mapUnits(text, (unit) => shiftUnit(unit, by));

export const swapCase = (text: string): string =>
  mapUnits(text, (unit) => (isLower(unit) || isUpper(unit) ? unit ^ 32 : unit));

/** A value without ASCII punctuation, white space or capitals, which is the same under every disguise. */
export function normalize(value: string): string {
  return value.replace(/[\t-\r -/:-@[-`{-~]/g, '').replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

/** Runs a sticky pattern at one position. */
export function execAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** A 15-bit hash of three characters, in any letter case. */
export const hashOfThree = (first: number, second: number, third: number): number =>
  ((first & 31) << 10) | ((second & 31) << 5) | (third & 31);

/** The source of a pattern that matches a text literally. */
export const escapePattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
