import type { Budget } from './budget.ts';

/** A sequence of folded letters to look for. */
export interface Needle {
  letters: Uint16Array;
}

/** `length` letters of a needle, from `offset`, stand in the text from `at`. */
export type OnRun<Kind> = (needle: Kind, offset: number, at: number, length: number) => void;

interface Entry<Kind> {
  needle: Kind;
  /** Where its last run ended, on the scale of `searched`. Grams before that are skipped. */
  readTo: number;
}

const HASH_BITS = 18;
const REPEATS = 4;
/** A posting is four numbers in a row: a gram's hash, its entry, its offset, and the next posting in its bucket. */
const [HASH, ENTRY, OFFSET, NEXT, POSTING] = [0, 1, 2, 3, 4];
const NONE = -1;

/** Finds every long enough run of letters that a text shares with a needle, by a hash of short grams. */
export class GramIndex<Kind extends Needle> {
  private readonly filter = new Int32Array(1 << (HASH_BITS - 5));
  private readonly entries: Entry<Kind>[] = [];
  /** No objects, as a log may bring a new prompt with thousands of grams in every record. */
  private postings = new Int32Array(0);
  private end = 0;
  /** The latest posting of each bucket. Its length is a power of two. */
  private buckets = new Int32Array(0);
  private readonly gram: 4 | 8;
  private readonly hop: number;
  /** How many letters all searches so far have covered. */
  private searched = 0;

  /** One gram in every `hop` of a text is looked up. */
  constructor(gram: 4 | 8, hop: number) {
    this.gram = gram;
    this.hop = hop;
  }

  /** If `stride` and `hop` have no common factor, every run of `gram + stride * hop - 1` letters is found. */
  add(needle: Kind, stride: number): void {
    const entry = this.entries.push({ needle, readTo: 0 }) - 1;
    const { letters } = needle;
    this.reserve(this.end + Math.ceil(letters.length / stride) * POSTING);
    for (let at = 0; at + this.gram <= letters.length; at += stride)
      this.post(this.hashAt(letters, at), entry, at);
  }

  private reserve(size: number): void {
    if (size <= this.postings.length) return;
    const capacity = 2 ** Math.ceil(Math.log2(size));
    const earlier = this.postings;
    this.postings = new Int32Array(capacity);
    this.postings.set(earlier);
    this.buckets = new Int32Array(capacity / POSTING).fill(NONE);
    for (let at = 0; at < this.end; at += POSTING) this.link(at);
  }

  private bucketOf(hash: number): number {
    return (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 10) & (this.buckets.length - 1);
  }

  private link(posting: number): void {
    const bucket = this.bucketOf(this.postings[posting + HASH]!);
    this.postings[posting + NEXT] = this.buckets[bucket]!;
    this.buckets[bucket] = posting;
  }

  private post(hash: number, entry: number, offset: number): void {
    const { postings, end } = this;
    let repeats = 0;
    let at = this.buckets[this.bucketOf(hash)]!;
    for (; at !== NONE && postings[at + ENTRY] === entry; at = postings[at + NEXT]!)
      if (postings[at + HASH] === hash) repeats++;
    if (repeats >= REPEATS) return;
    postings[end + HASH] = hash;
    postings[end + ENTRY] = entry;
    postings[end + OFFSET] = offset;
    this.link(end);
    this.end += POSTING;
    const slot = slotOf(hash);
    this.filter[slot >> 5]! |= 1 << slot;
  }

  search(letters: Uint16Array, count: number, budget: Budget, onRun: OnRun<Kind>): void {
    if (this.end === 0) return;
    for (let at = this.next(letters, 0, count); at < count; at = this.next(letters, at + this.hop, count)) {
      if (!budget.spend(this.follow(this.hashAt(letters, at), letters, count, at, onRun))) break;
    }
    this.searched += count;
  }

  /** The next gram that passes the filter, or `count`. */
  private next(letters: Uint16Array, from: number, count: number): number {
    const { filter, gram, hop } = this;
    if (gram === 4 && hop === 1) return nextQuad(filter, letters, from, count);
    for (let at = from; at + gram <= count; at += hop) {
      const slot = slotOf(this.hashAt(letters, at));
      if (((filter[slot >> 5]! >> slot) & 1) !== 0) return at;
    }
    return count;
  }

  private hashAt(letters: Uint16Array, at: number): number {
    return this.gram === 4
      ? quad(letters, at)
      : (Math.imul(quad(letters, at), 0x2545f491) + quad(letters, at + 4)) & 0x3fffffff;
  }

  /** Extends the match at each posting in both directions, and returns how many letters it compared. */
  private follow(hash: number, letters: Uint16Array, count: number, at: number, onRun: OnRun<Kind>): number {
    let work = 0;
    const { postings } = this;
    for (
      let posting = this.buckets[this.bucketOf(hash)]!;
      posting !== NONE;
      posting = postings[posting + NEXT]!
    ) {
      if (postings[posting + HASH] !== hash) continue;
      const entry = this.entries[postings[posting + ENTRY]!]!;
      const offset = postings[posting + OFFSET]!;
      if (this.searched + at + this.gram <= entry.readTo) continue;
      const own = entry.needle.letters;
      let after = 0;
      while (at + after < count && offset + after < own.length && own[offset + after] === letters[at + after])
        after++;
      if (after < this.gram) continue;
      let before = 0;
      while (before < at && before < offset && own[offset - before - 1] === letters[at - before - 1])
        before++;
      entry.readTo = this.searched + at + after;
      work += before + after;
      onRun(entry.needle, offset - before, at - before, before + after);
    }
    return work;
  }
}

const slotOf = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> (32 - HASH_BITS);

const QUAD_MASK = 0xfffffff;

const quad = (letters: Uint16Array, at: number): number =>
  ((letters[at]! << 21) ^ (letters[at + 1]! << 14) ^ (letters[at + 2]! << 7) ^ letters[at + 3]!) & QUAD_MASK;

/** The fast path for grams of four: a rolling hash, which reads each letter once. */
function nextQuad(filter: Int32Array, letters: Uint16Array, from: number, count: number): number {
  if (from + 4 > count) return count;
  let hash = (letters[from]! << 14) ^ (letters[from + 1]! << 7) ^ letters[from + 2]!;
  for (let last = from + 3; last < count; last++) {
    hash = ((hash << 7) ^ letters[last]!) & QUAD_MASK;
    const slot = slotOf(hash);
    if (((filter[slot >> 5]! >> slot) & 1) !== 0) return last - 3;
  }
  return count;
}
