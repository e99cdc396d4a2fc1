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
const ASCII_FOLD = Uint8Array.from({ length: 128 }, (_, unit) => (ALPHANUMERIC[unit] ? unit | 32 : 0));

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

  take(units: Uint16Array, length: number): void {
    if (this.edges.length < length + 2) {
      this.letters = new Uint16Array(units.length);
      this.places = new Int32Array(units.length);
      this.edges = new Int32Array(units.length + 2);
    }
    this.stretches = widen(this.pass(units, length), units, length);
  }

  /** Writes first and counts after, since a branch on each character would mispredict at every word. */
  private pass(units: Uint16Array, length: number): Span[] {
    const { letters, places, edges } = this;
    const oddness = ODDNESS;
    const asciiFold = ASCII_FOLD;
    const cores: Span[] = [];
    let core: Span = { start: 0, end: -ODD_GAP };
    let letterCount = 0;
    let edgeCount = 0;
    let previous = 0;
    let score = 0;
    for (let at = 0; at < length; at++) {
      let unit = units[at]!;
      let letter: number;
      let inWord = 0;
      if (unit < 128) {
        letter = asciiFold[unit]!;
        inWord = (letter >> 5) & 1;
      } else {
        letter = fold(unit);
        unit = 0;
      }
      letters[letterCount] = letter;
      places[letterCount] = at;
      letterCount = (letterCount + ((letter + 0xffff) >> 16)) | 0;
      edges[edgeCount] = at;
      edgeCount = (edgeCount + ((edgeCount ^ inWord) & 1)) | 0;
      score = (score + oddness[(previous << 7) | unit]!) | 0;
      score &= ~(score >> 31);
      previous = unit;
      if (score < ODD_FROM) continue;
      if (score > ODD_AT_MOST) score = ODD_AT_MOST;
      if (at - core.end >= ODD_GAP) cores.push((core = { start: at, end: at }));
      core.end = at + 1;
    }
    edges[edgeCount] = length;
    this.edgeCount = edgeCount + (edgeCount & 1);
    this.letterCount = letterCount;
    return cores;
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

function widen(cores: Span[], units: Uint16Array, length: number): Stretch[] {
  const stretches: Stretch[] = [];
  for (const core of cores) {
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
