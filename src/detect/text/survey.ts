import { ALPHANUMERIC, ODDNESS, TOKEN, WHITESPACE } from './letters.ts';
import { fold } from './unicode.ts';

export interface Span {
  start: number;
  end: number;
}

/** Text that does not read as language, with the words around it. */
export interface Stretch extends Span {
  /** The odd part itself. */
  core: Span;
}

const ODD_FROM = 9;
const ODD_AT_MOST = 14;
const ODD_GAP = 40;
const CONTEXT = 24;
const LONGEST_PREFIX = 36;

/** For each code unit: its folded letter in the low 16 bits, then whether it has one, is in a word, and its ASCII. */
const TRAITS = new Int32Array(0x10000).fill(-1);
const learn = (unit: number): void => {
  const letter = unit < 128 ? ALPHANUMERIC[unit]! * (unit | 32) : fold(unit);
  TRAITS[unit] =
    letter | (Math.sign(letter) << 16) | (ALPHANUMERIC[unit]! << 17) | (unit < 128 ? unit << 18 : 0);
};
for (let unit = 0; unit < 128; unit++) learn(unit);

/** One pass over a text, and all that the searches need from it. Its arrays are reused. */
export class Survey {
  /** The folded letters and digits, and where each stands in the text. */
  letters = new Uint16Array(0);
  places = new Int32Array(0);
  letterCount = 0;
  /** The start and end of each ASCII word, in turn. */
  edges = new Int32Array(0);
  edgeCount = 0;
  stretches: Stretch[] = [];

  /** The start and end of each odd part, in turn, after a pair that stands for none. */
  private cores = new Int32Array(0);
  private coreCount = 0;
  private score = 0;

  take(units: Uint16Array, length: number): void {
    if (this.edges.length < length + 2) {
      this.letters = new Uint16Array(units.length);
      this.places = new Int32Array(units.length);
      this.edges = new Int32Array(units.length + 2);
      this.cores = new Int32Array(Math.ceil((2 * units.length) / ODD_GAP) + 4).fill(-ODD_GAP, 0, 2);
    }
    this.letterCount = this.edgeCount = this.score = 0;
    this.coreCount = 2;
    for (let at = this.pass(units, 0, length); at < length; at = this.pass(units, at, length))
      learn(units[at]!);
    this.edges[this.edgeCount] = length;
    this.edgeCount += this.edgeCount & 1;
    this.stretches = widen(this.cores, this.coreCount, units, length);
  }

  /**
   * Stops at a character that it has not met before, since any call in this loop makes it three times as slow.
   * It writes first and counts after, as a branch on each character would mispredict at every word.
   */
  private pass(units: Uint16Array, from: number, length: number): number {
    const { letters, places, edges, cores } = this;
    const traitsOf = TRAITS;
    const oddness = ODDNESS;
    let letterCount = this.letterCount | 0;
    let edgeCount = this.edgeCount | 0;
    let coreCount = this.coreCount | 0;
    let score = this.score | 0;
    let previous = from > 0 ? traitsOf[units[from - 1]!]! >> 18 : 0;
    let at = from | 0;
    for (; at < length; at++) {
      const traits = traitsOf[units[at]!]!;
      if (traits < 0) break;
      letters[letterCount] = traits;
      places[letterCount] = at;
      letterCount = (letterCount + ((traits >> 16) & 1)) | 0;
      edges[edgeCount] = at;
      edgeCount = (edgeCount + ((edgeCount ^ (traits >> 17)) & 1)) | 0;
      score = (score + oddness[(previous << 7) | (traits >> 18)]!) | 0;
      score &= ~(score >> 31);
      previous = traits >> 18;
      if (score < ODD_FROM) continue;
      if (score > ODD_AT_MOST) score = ODD_AT_MOST;
      if (at - cores[coreCount - 1]! >= ODD_GAP) {
        cores[coreCount] = at;
        coreCount = (coreCount + 2) | 0;
      }
      cores[coreCount - 1] = at + 1;
    }
    this.letterCount = letterCount;
    this.edgeCount = edgeCount;
    this.coreCount = coreCount;
    this.score = score;
    return at;
  }

  /** The index in `edges` of the first word that starts at or after a place. */
  wordFrom(place: number): number {
    let low = 0;
    let high = this.edgeCount >> 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.edges[middle << 1]! < place) low = middle + 1;
      else high = middle;
    }
    return low << 1;
  }
}

function widen(cores: Int32Array, count: number, units: Uint16Array, length: number): Stretch[] {
  const stretches: Stretch[] = [];
  for (let index = 2; index < count; index += 2) {
    const core = { start: cores[index]!, end: cores[index + 1]! };
    const last = stretches.at(-1);
    const floor = last?.end ?? 0;
    const start = tokenStart(units, core.start - LONGEST_PREFIX, floor);
    const end = tokenEnd(units, Math.max(floor, core.end + CONTEXT / 2), length);
    if (last && start <= floor) {
      last.end = end;
      last.core.end = core.end;
    } else stretches.push({ start, end, core });
  }
  return stretches;
}

/** Goes back to a space if one is near, and at least to the start of the token. */
export function tokenStart(units: Uint16Array, from: number, floor: number): number {
  let at = Math.max(from, floor);
  while (at > floor && (from - at < CONTEXT ? !WHITESPACE[units[at - 1]!] : TOKEN[units[at - 1]!])) at--;
  return at;
}

export function tokenEnd(units: Uint16Array, from: number, ceiling: number): number {
  let at = Math.min(from, ceiling);
  while (at < ceiling && (at - from < CONTEXT ? !WHITESPACE[units[at]!] : TOKEN[units[at]!])) at++;
  return at;
}
