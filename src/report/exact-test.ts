// Fisher's exact test, one-sided, and its stratified form (Birch's), in which each probe is compared only
// with itself. Pooling the counts instead would see a rise whenever a leaky probe is asked more often.
import type { Count } from '../core/drift.ts';

/** One probe in two scans. */
export interface Stratum {
  before: Count;
  after: Count;
}

export interface TestResult {
  /** The chance of at least this many sightings in the later scan, if nothing changed. */
  rise: number;
  /** The chance of at most this many. */
  fall: number;
  /** The lowest `rise` that any split of these sightings between the two scans could give. */
  least: number;
}

/** The chances of `first`, `first + 1` and so on. */
interface Distribution {
  first: number;
  chances: number[];
}

/** Leaving out smaller chances keeps a million log records as quick as a hundred trials. */
const NEGLIGIBLE = 1e-18;

export function exactTest(strata: Stratum[]): TestResult {
  const { first, chances } = strata.map(hypergeometric).reduce(convolve, { first: 0, chances: [1] });
  const observed = sum(strata.map(({ after }) => after.shown)) - first;
  return {
    rise: total(chances.filter((_, place) => place >= observed)),
    fall: total(chances.filter((_, place) => place <= observed)),
    least: total(chances.slice(-1)),
  };
}

/**
 * The level for each test that keeps the chance of any false alarm within `alpha`. This is Tarone's form of
 * Bonferroni's correction: a test that could not reach the level, such as a probe that never leaks, costs nothing.
 */
export function correctedLevel(tests: TestResult[], alpha: number): number {
  const ascending = tests.map(({ least }) => least).sort((a, b) => a - b);
  let counted = 1;
  while ((ascending[counted] ?? 1) <= alpha / counted) counted++;
  return alpha / counted;
}

/** How many of the sightings fall to the later scan by chance. Built outwards from the mode, so nothing overflows. */
function hypergeometric({ before, after }: Stratum): Distribution {
  const shown = before.shown + after.shown;
  const stepUp = (k: number): number =>
    ((shown - k) * (after.trials - k)) / ((k + 1) * (before.trials - shown + k + 1));
  const mode = Math.floor(((shown + 1) * (after.trials + 1)) / (before.trials + after.trials + 2));
  const below = slope((step) => 1 / stepUp(mode - 1 - step));
  const weights = [...below.toReversed(), 1, ...slope((step) => stepUp(mode + step))];
  const whole = sum(weights);
  return { first: mode - below.length, chances: weights.map((weight) => weight / whole) };
}

function slope(ratio: (step: number) => number): number[] {
  const weights: number[] = [];
  for (let weight = ratio(0); weight > NEGLIGIBLE; weight *= ratio(weights.length)) weights.push(weight);
  return weights;
}

function convolve(a: Distribution, b: Distribution): Distribution {
  const chances = new Float64Array(a.chances.length + b.chances.length - 1);
  a.chances.forEach((x, i) => b.chances.forEach((y, j) => (chances[i + j] = (chances[i + j] ?? 0) + x * y)));
  const start = chances.findIndex((chance) => chance > NEGLIGIBLE);
  const end = chances.findLastIndex((chance) => chance > NEGLIGIBLE);
  return { first: a.first + b.first + start, chances: [...chances.subarray(start, end + 1)] };
}

/** Rounded, so that a chance of exactly one in twenty meets a level of 0.05. */
function total(chances: number[]): number {
  return Number(sum(chances).toPrecision(10));
}

function sum(values: number[]): number {
  return values.reduce((a, b) => a + b, 0);
}
