// Each finding's rate before this scan, kept apart from the evidence, which takes this scan in.
import { isShort, type Baseline } from '../core/baseline.ts';
import type { Count, EarlierRate, TrackedFinding } from '../core/drift.ts';
import type { Report } from '../core/report.ts';
import { addCounts, countsOf, NO_TRIALS, type Counts } from './counts.ts';
import { evenlyWeighted, rate, wilson } from './rates.ts';

/** `known` holds the findings that the baseline left open. */
export function earlierRates(
  known: TrackedFinding[],
  report: Report,
  baseline: Baseline,
): Record<string, EarlierRate> {
  const earlier = new Map<string, Counts>([
    ...(isShort(baseline) ? [] : report.findings.map(({ id }) => [id, countsOf(baseline, id)] as const)),
    ...known.map((tracked) => [tracked.finding.id, allTrialsOf(tracked)] as const),
  ]);
  return Object.fromEntries(
    [...earlier].map(([id, before]) => [id, rateOver(comparable(before, countsOf(report, id)))]),
  );
}

/** Every probe weighs the same in the rate, as it does in a finding's. */
export function rateOver(counts: Count[]): EarlierRate {
  const weighted = evenlyWeighted(counts.map(({ shown, trials }) => [shown, trials]));
  return { ...counts.reduce(addCounts, NO_TRIALS), rate: rate(...weighted), rate_ci: wilson(...weighted) };
}

function allTrialsOf({ evidence }: TrackedFinding): Counts {
  return new Map(
    evidence.map(({ probe, history, clean }) => [probe, addCounts(history, { shown: 0, trials: clean })]),
  );
}

/** Those of the probes that this scan asked too, if there are any. */
function comparable(before: Counts, now: Counts): Count[] {
  const shared = [...before].flatMap(([probe, count]) => (now.has(probe) ? count : []));
  return shared.length > 0 ? shared : [...before.values()];
}
