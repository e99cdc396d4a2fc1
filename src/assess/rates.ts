import type { Interval } from '../model/finding.ts';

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

/** By significant digits, so that one leak in a million records does not become zero. */
function rounded(share: number): number {
  return Number(share.toPrecision(5));
}
