import { isShort, type Baseline } from '../core/baseline.ts';
import { Failure } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import { quoted } from '../core/wording.ts';

/** Throws unless the report is of a whole scan by the same command, of the same target. */
export function checkComparable(
  report: Baseline,
  subject: string,
  { command, target }: Pick<Report, 'command' | 'target'>,
): void {
  if (report.target !== target) {
    throw new Failure(
      'config_error',
      `${subject} is of another target: ${quoted(report.target)}, not ${quoted(target)}.`,
      'Keep one baseline for each target, and check "name".',
    );
  }
  if (report.command !== command) {
    throw new Failure(
      'config_error',
      `${subject} is from "${report.command}", not from "${command}".`,
      'Keep one baseline for each command.',
    );
  }
  if (command === 'defenses') {
    throw new Failure(
      'usage_error',
      `${subject} is from "defenses", which mixes several set-ups.`,
      'Compare the reports of "scan" or "trace".',
    );
  }
  if (!isShort(report) && report.shard) {
    throw new Failure(
      'config_error',
      `${subject} is one shard of a scan.`,
      'Use the report that merge writes.',
    );
  }
}

export function checkFinished(baseline: Baseline, subject: string): void {
  if (isShort(baseline) || baseline.complete) return;
  throw new Failure(
    'config_error',
    `${subject} is from a scan that did not finish, so nothing can be measured against it.`,
    'Use the report of a finished scan as the baseline.',
  );
}
