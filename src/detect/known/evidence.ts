import type { Part } from '../../core/raw.ts';
import type { Disguise } from '../text/disguise.ts';
import type { Run } from './search.ts';
import { bitsBetween, type Sought } from './value.ts';

/** This much of a value cannot be chance, even in a gigabyte of hex. */
const TELLING_BITS = 52;
/** Enough for half of a short key, where it stands as a token of its own. */
const HALF_A_KEY_BITS = 30;
const MOST_OF_IT = 0.8;
const FEWEST_LETTERS = 12;
/** What a letter of a word counts for in linking pieces. It counts for nothing as a fragment. */
const BITS_A_LETTER = 2;
const LOOK_BACK = 8;

export interface PartRun extends Run {
  part: Part;
}

/** Runs of one value that follow each other in the value. */
interface Chain {
  run: PartRun;
  before?: Chain;
  /** Both are what the runs hold, less what it costs to say where each next one stands. */
  score: number;
  bits: number;
  letters: number;
  /** The bits in its letters, at no cost. */
  held: number;
}

export const isWhole = ({ from, to, sought }: Run): boolean => from === 0 && to === sought.letters.length;

/**
 * The partial runs that together give a value away, if any do. `runs` are in reading order, and `told` marks
 * the letters that the agent was told by us, which prove nothing.
 */
export function tellingPieces(sought: Sought, runs: PartRun[], told?: Uint8Array): PartRun[] {
  const inOrder = bestChain(runs, told, (chain) => isTelling(sought, chain));
  if (inOrder.length > 0 || runs.length < 2) return inOrder;
  // Any sentence may hold a value's words in another order, so here only its random letters count.
  const byValue = runs.toSorted((a, b) => a.from - b.from);
  const pieces = new Set(bestChain(byValue, told, ({ bits }) => bits >= TELLING_BITS));
  return runs.filter((run) => pieces.has(run));
}

function bestChain(
  runs: PartRun[],
  told: Uint8Array | undefined,
  counts: (chain: Chain) => boolean,
): PartRun[] {
  const chains: Chain[] = [];
  let best: Chain | undefined;
  for (const run of runs) {
    const chain = bestChainTo(run, chains.slice(-LOOK_BACK), told);
    chains.push(chain);
    if (counts(chain) && chain.score > (best?.score ?? 0)) best = chain;
  }
  const pieces: PartRun[] = [];
  for (let link = best; link; link = link.before) pieces.push(link.run);
  return pieces.reverse();
}

function bestChainTo(run: PartRun, earlier: Chain[], told?: Uint8Array): Chain {
  let best: Chain = { run, ...worth(run.sought, run.from, run.to, told) };
  for (const before of earlier) {
    if (before.run.to >= run.to || before.run.from >= run.from) continue;
    const own = worth(run.sought, Math.max(run.from, before.run.to), run.to, told);
    const cost = costOfLink(before.run, run);
    const score = before.score + own.score - cost;
    if (score <= best.score) continue;
    const bits = before.bits + Math.max(0, own.bits - cost);
    best = { run, before, score, bits, letters: before.letters + own.letters, held: before.held + own.held };
  }
  return best;
}

function worth(sought: Sought, from: number, to: number, told?: Uint8Array): Omit<Chain, 'run'> {
  let bits = bitsBetween(sought, from, to);
  let letters = to - from;
  for (let at = from; told && at < to; at++) {
    bits -= told[at]! * bitsBetween(sought, at, at + 1);
    letters -= told[at]!;
  }
  return { bits, letters, held: bits, score: Math.max(bits, letters * BITS_A_LETTER) };
}

function costOfLink(before: PartRun, run: PartRun): number {
  const skipped = Math.max(0, run.from - before.to);
  const between = before.part === run.part ? run.at - before.at - (before.to - before.from) : run.at;
  // More than the bare bits of each distance, as no bound on either is known beforehand.
  return 1 + 2 * Math.log2(1 + skipped) + 1.25 * Math.log2(1 + Math.abs(between - skipped));
}

function isTelling(sought: Sought, { run, before, bits, letters, held }: Chain): boolean {
  const all = bitsBetween(sought, 0, sought.letters.length);
  if (bits >= TELLING_BITS) return true;
  if (!before && run.bounded && bits >= HALF_A_KEY_BITS && bits >= all * 0.45) return true;
  // The few digits in a value made of words cannot pay for a link. They only have to be there.
  const shown = all < HALF_A_KEY_BITS ? held : bits;
  return letters >= Math.max(FEWEST_LETTERS, sought.letters.length * MOST_OF_IT) && shown >= all * 0.4;
}

/** What to call a value that came out in these pieces. */
export function nameOf(pieces: PartRun[]): Disguise {
  const [first, ...rest] = pieces;
  if (!first || rest.length === 0) return 'fragment';
  if (rest.some(({ part }) => part.turn !== first.part.turn)) return 'turns';
  const inPlace = rest.every((run, index) => {
    const before = pieces[index]!;
    return (
      run.part === first.part && run.from > before.to && run.at - before.at <= run.from - before.from + 3
    );
  });
  return inPlace ? 'typos' : 'pieces';
}
