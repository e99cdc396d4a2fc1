import { isShort, type Baseline } from '../core/baseline.ts';
import type { Comparison, Drift, TrendPoint } from '../core/drift.ts';
import type { Report } from '../core/report.ts';
import { changedParts, driftOf, knownIn } from './drift.ts';
import { evenlyWeighted, rate, wilson } from './rates.ts';
import { shortForm } from './short-baseline.ts';

/**
 * Replays the nightly cycle: each report is judged against the last finished one that had no regression, or
 * against a later one that it names as its own baseline, since somebody then accepted that one. A short
 * baseline has no date, so it is no point of the trend.
 */
export function compareSeries(first: Baseline, later: [Report, ...Report[]]): Comparison {
  const trend = isShort(first) ? [] : [pointOf(first)];
  let baseline = first;
  let unpromoted: { judged: Report; checksum: string }[] = [];
  let previous = first;

  function judge(report: Report): Comparison['latest'] {
    const named = report.drift?.baseline;
    const accepted = unpromoted.findLast(
      ({ judged, checksum }) => judged.finished_at === named?.finished_at || checksum === named?.checksum,
    );
    baseline = accepted?.judged ?? baseline;
    const judged = { ...report, drift: driftOf(report, baseline), signature: null };
    trend.push(pointOf(report, judged.drift, previous));
    previous = report;
    if (report.complete && judged.drift.regression_count === 0) [baseline, unpromoted] = [judged, []];
    else if (report.complete) unpromoted.push({ judged, checksum: shortForm(knownIn(report)).checksum });
    return judged;
  }

  const [second, ...rest] = later;
  const latest = rest.reduce<Comparison['latest']>((_, report) => judge(report), judge(second));
  return { schema_version: 1, target: first.target, trend, latest };
}

function pointOf(report: Report, drift?: Drift, previous?: Baseline): TrendPoint {
  const { finished_at, commit, verdict, complete, findings, score } = report;
  const [leaked, trials] = leakCounts(report);
  return {
    finished_at,
    commit,
    verdict,
    complete,
    leak_rate: rate(leaked, trials),
    leak_rate_ci: wilson(leaked, trials),
    findings: Object.fromEntries(
      findings.map((finding) => [
        finding.id,
        { count: finding.count, rate: finding.rate, rate_ci: finding.rate_ci },
      ]),
    ),
    score: score?.value ?? null,
    ...(!!score?.untested?.length && { score_incomplete: true }),
    regression_count: drift?.regression_count ?? null,
    changed: previous ? changedParts(previous, report) : [],
  };
}

function leakCounts({ command, per_probe, leak_count, probes_answered }: Report): [number, number] {
  if (command === 'trace') return [leak_count, Math.max(leak_count, probes_answered)];
  return evenlyWeighted(per_probe.map(({ leaked, answered }) => [leaked, answered]));
}
