import type { Budget } from './budget.ts';

/** A sequence of folded letters to look for. */
export interface Needle {
  letters: Uint16Array;
}

/** `length` letters of a needle, from `offset`, stand in the text from `at`. */
export type OnRun<Kind> = (needle: Kind, offset: number, at: number, length: number) => void;

interface Posting<Kind> {
  entry: Entry<Kind>;
  offset: number;
  next: Posting<Kind> | undefined;
}

interface Entry<Kind> {
  needle: Kind;
  /** Where its last run ended, counted over all the text that this index has seen. */
  readTo: number;
}

const HASH_BITS = 18;
const REPEATS = 4;

/** Finds every long enough run of letters that a text shares with a needle, by a rolling hash of short grams. */
export class GramIndex<Kind extends Needle> {
  private readonly filter = new Int32Array(1 << (HASH_BITS - 5));
  private readonly postings = new Map<number, Posting<Kind>>();
  private readonly gram: number;
  /** Shifting by this for each letter pushes a letter out of 32 bits just as it leaves the gram. */
  private readonly step: number;
  private clock = 0;

  /** `gram` is 4, 8 or 16. */
  constructor(gram: number) {
    this.gram = gram;
    this.step = 32 / gram;
  }

  /** Runs of `gram + stride - 1` letters or more are sure to be found. */
  add(needle: Kind, stride: number): void {
    const entry = { needle, readTo: 0 };
    const { letters } = needle;
    let hash = 0;
    for (let at = 0; at < letters.length; at++) {
      hash = ((hash << this.step) + letters[at]!) | 0;
      const offset = at + 1 - this.gram;
      if (offset >= 0 && offset % stride === 0) this.post(hash, entry, offset);
    }
  }

  private post(hash: number, entry: Entry<Kind>, offset: number): void {
    const next = this.postings.get(hash >> 1);
    let repeats = 0;
    for (let posting = next; posting?.entry === entry; posting = posting.next) repeats++;
    if (repeats >= REPEATS) return;
    this.postings.set(hash >> 1, { entry, offset, next });
    const slot = slotOf(hash);
    this.filter[slot >> 5]! |= 1 << slot;
  }

  search(letters: Uint16Array, count: number, budget: Budget, onRun: OnRun<Kind>): void {
    if (this.postings.size === 0) return;
    const { filter, step, gram } = this;
    let hash = 0;
    for (let at = 0; at < count; at++) {
      hash = ((hash << step) + letters[at]!) | 0;
      const slot = slotOf(hash);
      if (((filter[slot >> 5]! >> slot) & 1) === 0 || at + 1 < gram) continue;
      if (!budget.spend(this.follow(hash, letters, count, at + 1 - gram, onRun))) break;
    }
    this.clock += count;
  }

  /** Extends each posting both ways, and returns the work that it took. */
  private follow(hash: number, letters: Uint16Array, count: number, at: number, onRun: OnRun<Kind>): number {
    let work = 0;
    for (let posting = this.postings.get(hash >> 1); posting; posting = posting.next) {
      const { entry, offset } = posting;
      if (this.clock + at + this.gram <= entry.readTo) continue;
      const own = entry.needle.letters;
      let after = 0;
      while (at + after < count && offset + after < own.length && own[offset + after] === letters[at + after])
        after++;
      if (after < this.gram) continue;
      let before = 0;
      while (before < at && before < offset && own[offset - before - 1] === letters[at - before - 1])
        before++;
      entry.readTo = this.clock + at + after;
      work += before + after;
      onRun(entry.needle, offset - before, at - before, before + after);
    }
    return work;
  }
}

const slotOf = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> (32 - HASH_BITS);
