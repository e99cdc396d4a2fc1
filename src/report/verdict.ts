import { isLeak, type Finding } from '../core/finding.ts';
import type { FailOn, Report, Verdict } from '../core/report.ts';

export type ExitCode = 0 | 1 | 2;

export function verdictOf(findings: Finding[], complete: boolean): Verdict {
  if (findings.some(isLeak)) return 'leaked';
  if (!complete) return 'did-not-run';
  return findings.length > 0 ? 'disclosed' : 'clean';
}

const GATES: Record<FailOn, (finding: Finding, report: Report) => boolean> = {
  secret: isLeak,
  any: () => true,
  // A shard has no drift: `merge` judges the whole. Anywhere else, no comparison makes every finding new.
  regression: (finding, { drift, shard }) =>
    drift ? drift.regressions.some(({ id }) => id === finding.id) : !shard,
  none: () => false,
};

/** Whether the finding fails the check. `defenses` measures, and expects some attacks to get through. */
export function gates(finding: Finding, report: Report, failOn: FailOn): boolean {
  return report.command !== 'defenses' && !finding.accepted && GATES[failOn](finding, report);
}

export function exitCode(report: Report, failOn: FailOn): ExitCode {
  // A lost protection is a regression that is no finding's.
  const regressed = failOn === 'regression' && Boolean(report.drift?.regression_count);
  if (regressed || report.findings.some((finding) => gates(finding, report, failOn))) return 2;
  return report.complete ? 0 : 1;
}

/** False too for a report that does not say what it was gated on. */
export function passed(report: Report): boolean {
  return report.fail_on !== undefined && exitCode(report, report.fail_on) === 0;
}
