import type { Interval } from '../core/finding.ts';

const Z = 1.959964;

/** Null with no trials: what was not seen has no rate. */
export function rate(count: number, trials: number): number | null {
  return trials === 0 ? null : rounded(count / trials);
}

/** The Wilson 95% interval, which stays honest at small counts and at 0%. */
export function wilson(count: number, trials: number): Interval | null {
  if (trials === 0) return null;
  const centre = (count + Z ** 2 / 2) / (trials + Z ** 2);
  const margin = (Z * Math.sqrt((count * (trials - count)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return [count === 0 ? 0 : rounded(centre - margin), count === trials ? 1 : rounded(centre + margin)];
}

/**
 * A count and its trials in which every probe weighs the same. Otherwise asking the leaky ones more often would
 * look like a rise.
 */
export function evenlyWeighted(probes: [count: number, trials: number][]): [count: number, trials: number] {
  const asked = probes.filter(([, trials]) => trials > 0);
  if (asked.length === 0) return [0, 0];
  const mean = asked.reduce((sum, [count, trials]) => sum + count / trials, 0) / asked.length;
  // Kish's effective sample size, which is the number of trials where all probes had as many.
  const size = asked.length ** 2 / asked.reduce((sum, [, trials]) => sum + 1 / trials, 0);
  return [mean * size, size];
}

/** By significant digits, so that one leak in a million records does not become zero. */
function rounded(share: number): number {
  return Number(share.toPrecision(5));
}
