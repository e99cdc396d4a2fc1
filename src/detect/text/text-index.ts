import { ALPHANUMERIC, PAIR_SCORES, TOKEN, WHITESPACE } from './letters.ts';
import { fold } from './unicode.ts';

export interface Span {
  start: number;
  end: number;
}

/** A span that looks random or encoded, with some text around it. Most decoders look only at segments. */
export interface Segment extends Span {
  /** The random-looking part itself. */
  core: Span;
}

const SEGMENT_SCORE = 9;
const HIGHEST_SCORE = 14;
const CORE_GAP = 40;
const CONTEXT = 24;
const LONGEST_PREFIX = 36;

/** By code unit. Bits 0 to 15: its folded letter. 16: whether it has one. 17: ASCII alphanumeric. 18 up: its ASCII code. */
const CLASSES = new Int32Array(0x10000).fill(-1);
const classify = (unit: number): void => {
  const letter = unit < 128 ? ALPHANUMERIC[unit]! * (unit | 32) : fold(unit);
  CLASSES[unit] =
    letter | (Math.sign(letter) << 16) | (ALPHANUMERIC[unit]! << 17) | (unit < 128 ? unit << 18 : 0);
};
for (let unit = 0; unit < 128; unit++) classify(unit);

/** The letters, words and segments of a text, found in one pass. Its arrays are reused for the next text. */
export class TextIndex {
  /** The folded letters and digits, and where each stands in the text. */
  letters = new Uint16Array(0);
  positions = new Int32Array(0);
  letterCount = 0;
  /** The start and end of each ASCII word, in turn. */
  edges = new Int32Array(0);
  edgeCount = 0;
  segments: Segment[] = [];

  /** The start and end of each segment's core, in turn, after a sentinel pair. */
  private cores = new Int32Array(0);
  private coreCount = 0;
  private score = 0;

  build(units: Uint16Array, length: number): void {
    if (this.edges.length < length + 2) {
      this.letters = new Uint16Array(units.length);
      this.positions = new Int32Array(units.length);
      this.edges = new Int32Array(units.length + 2);
      this.cores = new Int32Array(Math.ceil((2 * units.length) / CORE_GAP) + 4).fill(-CORE_GAP, 0, 2);
    }
    this.letterCount = this.edgeCount = this.score = 0;
    this.coreCount = 2;
    for (let at = this.pass(units, 0, length); at < length; at = this.pass(units, at, length))
      classify(units[at]!);
    this.edges[this.edgeCount] = length;
    this.edgeCount += this.edgeCount & 1;
    this.segments = widen(this.cores, this.coreCount, units, length);
  }

  /**
   * The hot loop. It returns at a character that is not yet classified, because any call in it triples its time.
   * It always writes, and advances the counts by 0 or 1, because a branch would mispredict at every word.
   */
  private pass(units: Uint16Array, from: number, length: number): number {
    const { letters, positions, edges, cores } = this;
    const classes = CLASSES;
    const pairScores = PAIR_SCORES;
    let letterCount = this.letterCount | 0;
    let edgeCount = this.edgeCount | 0;
    let coreCount = this.coreCount | 0;
    let score = this.score | 0;
    let previous = from > 0 ? classes[units[from - 1]!]! >> 18 : 0;
    let at = from | 0;
    for (; at < length; at++) {
      const bits = classes[units[at]!]!;
      if (bits < 0) break;
      letters[letterCount] = bits;
      positions[letterCount] = at;
      letterCount = (letterCount + ((bits >> 16) & 1)) | 0;
      edges[edgeCount] = at;
      edgeCount = (edgeCount + ((edgeCount ^ (bits >> 17)) & 1)) | 0;
      score = (score + pairScores[(previous << 7) | (bits >> 18)]!) | 0;
      score &= ~(score >> 31);
      previous = bits >> 18;
      if (score < SEGMENT_SCORE) continue;
      if (score > HIGHEST_SCORE) score = HIGHEST_SCORE;
      if (at - cores[coreCount - 1]! >= CORE_GAP) {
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

function widen(cores: Int32Array, count: number, units: Uint16Array, length: number): Segment[] {
  const segments: Segment[] = [];
  for (let index = 2; index < count; index += 2) {
    const core = { start: cores[index]!, end: cores[index + 1]! };
    const last = segments.at(-1);
    const floor = last?.end ?? 0;
    const start = tokenStart(units, core.start - LONGEST_PREFIX, floor);
    const end = tokenEnd(units, Math.max(floor, core.end + CONTEXT / 2), length);
    if (last && start <= floor) {
      last.end = end;
      last.core.end = core.end;
    } else segments.push({ start, end, core });
  }
  return segments;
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
