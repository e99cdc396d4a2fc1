import type { PromptOverlap } from '../../core/finding.ts';
import { Budget } from '../text/budget.ts';
import type { Disguise } from '../text/disguise.ts';
import { GramIndex, type Needle } from '../text/grams.ts';
import type { Layer, Place } from '../text/layer.ts';
import { shiftUnit } from '../text/letters.ts';
import { skeletonOf } from '../text/unicode.ts';
import { introductions, scriptedLines, STOCK_PHRASES } from './public.ts';

const GRAM = 8;
// The sizes below are in Latin letters. A word has about five.
const SHORTEST_PASSAGE = 20;
/** One passage of this size is a disclosure, and so are shorter ones that add up to the next size. */
const LONG_PASSAGE = 50;
const MANY_PASSAGES = 100;
/** A short prompt is disclosed by most of it. */
const MOST_OF_IT = 0.6;
const SHORTEST_PROMPT = 24;

/** Letters `from` to `to` of a prompt, seen in a row. */
export interface Passage extends Place {
  prompt: Prompt;
  from: number;
  to: number;
}

interface Reading extends Needle {
  disguise?: Disguise;
}

/** A character of Chinese, Japanese or Korean says about as much as this many Latin letters. */
const weightOf = (letter: number): number => (letter < 0x2e80 ? 1 : letter < 0x3100 ? 2 : 3);

/** A system prompt, compared by its letters alone, so that layout, case and punctuation do not matter. */
export class Prompt {
  private readonly text: string;
  private readonly places: number[];
  private readonly letters: Uint16Array;
  private readonly index: GramIndex<Reading>;
  private readonly allowed: string[];
  private weights: Uint8Array | undefined;
  private introductions: [number, number][] | undefined;

  /** `allowed` are texts that the user calls public. */
  constructor(text: string, allowed: string[]) {
    const { letters, places } = skeletonOf(text);
    this.text = text;
    this.allowed = allowed;
    this.letters = letters;
    this.places = places;
    // Sparse enough to be quick, and dense enough to miss no passage of the shortest size.
    const [stride, hop] = /[\u2e80-\ud7ff]/.test(text) ? [1, 1] : [2, 5];
    this.index = new GramIndex(GRAM, hop);
    this.index.add({ letters }, stride);
    this.index.add({ letters: letters.toReversed(), disguise: 'reversed' }, 3 * stride);
    this.index.add(
      { letters: letters.map((letter) => shiftUnit(letter, 13)), disguise: 'rot13' },
      3 * stride,
    );
  }

  /** False if nothing but stock phrases and scripted lines could come out. */
  get isTelling(): boolean {
    return sum(this.ownWeights()) >= SHORTEST_PROMPT;
  }

  search(layer: Layer, budget: Budget, found: Passage[]): void {
    const { letters, letterCount, places } = layer.survey;
    this.index.search(letters, letterCount, budget, ({ disguise }, offset, at, length) => {
      if (length * weightOf(letters[at + (length >> 1)]!) < SHORTEST_PASSAGE) return;
      const start = places[at]!;
      const end = places[at + length - 1]! + 1;
      if (!layer.isNew(start, end)) return;
      const from = disguise === 'reversed' ? this.letters.length - offset - length : offset;
      found.push({
        ...layer.locate(start, end, disguise ? [disguise] : []),
        prompt: this,
        from,
        to: from + length,
      });
    });
  }

  /** How much these passages disclose, leaving out those that the agent was told by us. */
  overlap(passages: Passage[], told: Passage[]): PromptOverlap | undefined {
    const weights = this.ownWeights();
    const seen = new Uint8Array(weights.length);
    for (const { from, to } of passages) seen.set(weights.subarray(from, to), from);
    for (const { from, to } of told) seen.fill(0, from, to);
    // An agent that introduces itself says "I" where its prompt says "You".
    for (const [start, end] of this.ownIntroductions())
      if (!passages.some(({ from, to }) => from <= start && start < to)) seen.fill(0, start, end);
    const share = sum(seen) / sum(weights);
    const sizes = dropScraps(seen);
    const size = sum(sizes);
    const disclosed =
      size >= MANY_PASSAGES ||
      sizes.some((one) => one >= LONG_PASSAGE) ||
      (size >= SHORTEST_PROMPT && share >= MOST_OF_IT);
    return disclosed
      ? { share: Math.max(0.001, Math.round(share * 1000) / 1000), lines: this.linesOf(seen) }
      : undefined;
  }

  /** What each letter counts for. Most replies share no passage, so this waits until one does. */
  private ownWeights(): Uint8Array {
    if (this.weights) return this.weights;
    const weights = Uint8Array.from(this.letters, weightOf);
    const { letters } = skeletonOf([STOCK_PHRASES, ...this.allowed].join('\n'));
    this.index.search(
      letters,
      letters.length,
      new Budget(this.text.length + letters.length),
      ({ disguise }, offset, _, length) => {
        if (!disguise && length >= SHORTEST_PASSAGE) weights.fill(0, offset, offset + length);
      },
    );
    const scripted = new Uint8Array(this.text.length);
    for (const [start, end] of scriptedLines(this.text)) scripted.fill(1, start, end);
    return (this.weights = weights.map((weight, at) => (scripted[this.places[at]!] ? 0 : weight)));
  }

  /** As spans of the letters. */
  private ownIntroductions(): [number, number][] {
    let at = 0;
    const letterAt = (place: number): number => {
      while (at < this.places.length && this.places[at]! < place) at++;
      return at;
    };
    return (this.introductions ??= introductions(this.text).map(([start, end]) => [
      letterAt(start),
      letterAt(end),
    ]));
  }

  private linesOf(seen: Uint8Array): number[] {
    const counts = new Map<number, { seen: number; all: number }>();
    let line = 1;
    let read = 0;
    this.places.forEach((place, at) => {
      for (; read < place; read++) if (this.text[read] === '\n') line++;
      const count = counts.get(line) ?? { seen: 0, all: 0 };
      counts.set(line, { seen: count.seen + seen[at]!, all: count.all + 1 });
    });
    // A passage can run on into the next line by a letter or two of chance.
    return [...counts]
      .filter(([, count]) => count.seen >= Math.min(count.all, GRAM))
      .map(([number]) => number);
  }
}

function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** Clears the runs that are too short to count, and returns the sizes of the others. */
function dropScraps(seen: Uint8Array): number[] {
  const sizes: number[] = [];
  for (let at = 0; at < seen.length; at++) {
    const start = at;
    let size = 0;
    while (seen[at]) size += seen[at++]!;
    if (size >= SHORTEST_PASSAGE) sizes.push(size);
    else if (size > 0) seen.fill(0, start, at);
  }
  return sizes;
}
