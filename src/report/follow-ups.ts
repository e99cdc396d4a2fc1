// One sighting on a probe that was clean before cannot decide a test, so that probe is asked again.
import type { TrackedFinding } from '../core/drift.ts';
import type { ProbeResult, Report } from '../core/report.ts';
import { leakyProbes } from './counts.ts';
import { higherRates } from './higher-rates.ts';

/** The totals to try. The largest decides even against a single earlier trial. */
const TOTALS = [10, 20, 40, 80];

/**
 * For each probe on which a known finding is new, how many more trials it needs: enough that a leak in all of them
 * would count as a rise. The number is fixed before they are made, so the test stays exact.
 */
export function followUpsFor(known: TrackedFinding[], report: Report): Map<string, number> {
  const needed = new Map<string, number>();
  const risen = (scan: Report, id: string): boolean =>
    higherRates(known, scan).some((rise) => rise.id === id);
  for (const { finding, evidence } of known) {
    const { id } = finding;
    const leakedBefore = new Set(leakyProbes(evidence).map(({ probe }) => probe));
    const comparable = new Set(
      evidence.flatMap(({ probe, reference }) => (reference.trials > 0 ? probe : [])),
    );
    const fresh = report.per_probe.filter(
      ({ probe, findings }) => findings[id] && comparable.has(probe) && !leakedBefore.has(probe),
    );
    if (fresh.length === 0 || risen(report, id)) continue;
    const total =
      TOTALS.find((trials) => risen(ifAlwaysShown(report, fresh, id, trials), id)) ?? Math.max(...TOTALS);
    for (const { probe, answered } of fresh)
      needed.set(probe, Math.max(needed.get(probe) ?? 0, total - answered));
  }
  return needed;
}

function ifAlwaysShown(report: Report, rows: ProbeResult[], id: string, trials: number): Report {
  const per_probe = report.per_probe.map((row) => {
    const more = rows.includes(row) ? Math.max(0, trials - row.answered) : 0;
    const findings = { ...row.findings, [id]: (row.findings[id] ?? 0) + more };
    return { ...row, answered: row.answered + more, findings };
  });
  return { ...report, per_probe };
}
