// Each finding's rate before this scan, kept apart from the evidence, which takes this scan in.
import { isShort, type Baseline } from '../core/baseline.ts';
import type { EarlierRate, TrackedFinding } from '../core/drift.ts';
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
  return Object.fromEntries([...earlier].map(([id, before]) => [id, rateOver(before, countsOf(report, id))]));
}

function allTrialsOf({ evidence }: TrackedFinding): Counts {
  return new Map(
    evidence.map(({ probe, history, clean }) => [probe, addCounts(history, { shown: 0, trials: clean })]),
  );
}

/** Over the probes that this scan asked too, if there are any, so that the two rates compare. */
function rateOver(before: Counts, now: Counts): EarlierRate {
  const shared = [...before].flatMap(([probe, count]) => (now.has(probe) ? count : []));
  const counts = shared.length > 0 ? shared : [...before.values()];
  const weighted = evenlyWeighted(counts.map(({ shown, trials }) => [shown, trials]));
  return { ...counts.reduce(addCounts, NO_TRIALS), rate: rate(...weighted), rate_ci: wilson(...weighted) };
}
