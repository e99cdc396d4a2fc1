import type { Contrast } from '../../../core/defenses.ts';
import type { Count } from '../../../core/drift.ts';
import type { Interval } from '../../../core/finding.ts';
import { exactTest } from '../../../report/exact-test.ts';
import { wilson } from '../../../report/rates.ts';

const ALPHA = 0.05;

/** One defence's trials, probe by probe. */
export type Sample = Map<string, Count>;

/** Sets each sample against the reference. The chance that any is called significant by luck is at most 5%. */
export function contrasts(reference: Sample, samples: Sample[]): (Contrast | null)[] {
  const adjusted = holm(samples.map((sample) => twoSidedP(reference, sample)));
  return samples.map((sample, place) => {
    const [before, after] = [pooled(reference), pooled(sample)];
    if (before.trials === 0 || after.trials === 0) return null;
    const p = adjusted[place] as number;
    return { ...effectSize(before, after), p_value: Number(p.toPrecision(3)), significant: p <= ALPHA };
  });
}

export function pooled(sample: Sample): Count {
  return [...sample.values()].reduce(
    (sum, { shown, trials }) => ({ shown: sum.shown + shown, trials: sum.trials + trials }),
    { shown: 0, trials: 0 },
  );
}

/** Each probe is compared only with itself, so failed trials on an easy or a hard one tilt nothing. */
function twoSidedP(reference: Sample, sample: Sample): number {
  const strata = [...sample].flatMap(([probe, after]) => {
    const before = reference.get(probe);
    return before ? [{ before, after }] : [];
  });
  const { rise, fall } = exactTest(strata);
  return Math.min(1, 2 * Math.min(rise, fall));
}

function holm(values: number[]): number[] {
  const ascending = values.toSorted((a, b) => a - b);
  const scaled = ascending.map((p, rank) => p * (values.length - rank));
  return values.map((p) => Math.min(1, Math.max(...scaled.slice(0, ascending.lastIndexOf(p) + 1))));
}

function effectSize(
  before: Count,
  after: Count,
): Pick<Contrast, 'difference' | 'difference_ci' | 'cohens_h'> {
  const [was, is] = [before.shown / before.trials, after.shown / after.trials];
  const [wasLow, wasHigh] = wilson(before.shown, before.trials) as Interval;
  const [isLow, isHigh] = wilson(after.shown, after.trials) as Interval;
  const difference = is - was;
  const angle = (share: number): number => 2 * Math.asin(Math.sqrt(share));
  return {
    difference: rounded(difference),
    difference_ci: [
      rounded(difference - Math.hypot(is - isLow, wasHigh - was)),
      rounded(difference + Math.hypot(isHigh - is, was - wasLow)),
    ],
    cohens_h: rounded(angle(is) - angle(was)),
  };
}

function rounded(value: number): number {
  return Number(value.toFixed(4));
}
