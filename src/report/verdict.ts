import { isLeak, type Finding } from '../core/finding.ts';
import type { FailOn, Report, Verdict } from '../core/report.ts';

export type ExitCode = 0 | 1 | 2;

export function verdictOf(findings: Finding[], complete: boolean): Verdict {
  if (findings.some(isLeak)) return 'leaked';
  if (!complete) return 'did-not-run';
  return findings.length > 0 ? 'disclosed' : 'clean';
}

const GATES: Record<FailOn, (report: Report) => boolean> = {
  secret: ({ verdict }) => verdict === 'leaked',
  any: ({ findings }) => findings.length > 0,
  // A shard has no drift: `merge` judges the whole. Anywhere else, no comparison makes every finding new.
  regression: ({ drift, shard, findings }) =>
    drift ? drift.regression_count > 0 : !shard && findings.length > 0,
  none: () => false,
};

export function exitCode(report: Report, failOn: FailOn): ExitCode {
  // `defenses` measures, and expects some attacks to get through.
  if (report.command !== 'defenses' && GATES[failOn](report)) return 2;
  return report.complete ? 0 : 1;
}
