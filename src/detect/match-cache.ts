import type { Prompt } from './prompt/overlap.ts';
import type { Matches } from './searcher.ts';

interface Entry {
  text: string;
  /** What it was searched for, beside secrets. */
  prompts: Prompt[];
  matches: Matches;
}

/** Each of the two generations holds about this much. */
const GENERATION_BYTES = 4 * 1024 * 1024;
const BYTES = { character: 2, entry: 300, match: 500 };
const SAMPLES = 32;
const RECENT_KEYS = 1 << 13;
/** Keeping a text pays if one in this many comes again. */
const WORTH_OF_A_RETURN = 8;
const MOST_CREDIT = 512;

/** The matches of texts that were searched lately. A log repeats its prompt and its history in record after record. */
export class MatchCache {
  private young = new Map<number, Entry>();
  private old = new Map<number, Entry>();
  private bytes = 0;
  /** The keys of recent texts, kept or not. A key is negated once its text has come again. */
  private readonly recentKeys = new Int32Array(RECENT_KEYS);
  private credit = MOST_CREDIT;

  get(text: string, prompts: Prompt[], search: (text: string) => Matches): Matches {
    if (text.length * BYTES.character > GENERATION_BYTES) return search(text);
    const key = keyOf(text, prompts.length);
    const isWorthKeeping = this.note(key);
    const recent = this.young.get(key);
    if (fits(recent, text, prompts)) return recent.matches;
    const earlier = this.old.get(key);
    const isKept = fits(earlier, text, prompts);
    if (!isKept && !isWorthKeeping) return search(text);
    const entry = isKept ? earlier : newEntry(text, prompts, search);
    const { keys, unreported, runs, passages } = entry.matches;
    const matches = keys.length + unreported.length + runs.length + passages.length;
    this.charge(BYTES.entry + text.length * BYTES.character + matches * BYTES.match);
    this.young.set(key, entry);
    return entry.matches;
  }

  /** Whether to keep a text. Where few come again, keeping them only burdens the garbage collector. */
  private note(key: number): boolean {
    const slot = (key ^ (key >> 13)) % RECENT_KEYS;
    const last = this.recentKeys[slot];
    if (last === ~key) return true;
    const isBack = last === key;
    this.recentKeys[slot] = isBack ? ~key : key;
    this.credit = isBack
      ? Math.min(MOST_CREDIT, this.credit + WORTH_OF_A_RETURN)
      : Math.max(0, this.credit - 1);
    return this.credit > 0;
  }

  /** Counts memory that the entries keep alive. Once the young generation is full, the old one is dropped. */
  charge(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes <= GENERATION_BYTES) return;
    [this.old, this.young, this.bytes] = [this.young, new Map(), bytes];
  }

  clear(): void {
    this.young.clear();
    this.old.clear();
  }
}

function fits(entry: Entry | undefined, text: string, prompts: Prompt[]): entry is Entry {
  if (entry?.text !== text || entry.prompts.length !== prompts.length) return false;
  return entry.prompts.every((prompt, index) => prompt === prompts[index]);
}

function newEntry(text: string, prompts: Prompt[], search: (text: string) => Matches): Entry {
  // A copy, as a slice would keep the whole record that it came from in memory.
  const copy = ` ${text}`.slice(1);
  return { text: copy, prompts, matches: search(copy) };
}

/** Much quicker than hashing the whole text. Texts with the same key only replace each other. */
function keyOf(text: string, promptCount: number): number {
  const step = Math.ceil(text.length / SAMPLES);
  let hash = text.length;
  for (let at = 0; at < text.length; at += step) hash = Math.imul(hash, 31) + text.charCodeAt(at);
  return ((hash << 2) | promptCount) & 0x3fffffff;
}
