import type { NamedReport } from '../report/shards.ts';
import { integrityOf, type Integrity } from '../report/signing.ts';
import { readReportFile, reportIn, type ReportFile } from '../config/report-file.ts';
import { isShort, type Baseline } from '../core/baseline.ts';
import { Failure } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import { shortBaselineIn } from './stored-baseline.ts';

export interface NamedBaseline {
  subject: string;
  baseline: Baseline;
}

export const INTEGRITY_FAULTS: Record<Exclude<Integrity, 'intact'>, string> = {
  unsigned: 'is not signed',
  altered: 'was altered after it was signed, or was signed with another key',
};

export function integrityOfFile(file: ReportFile, key: string): Integrity {
  const integrity = integrityOf(file.document, key);
  return integrity === 'intact' && file.repeatsKeys() ? 'altered' : integrity;
}

export function neverStarted({ problem, total_probes, log_shard }: Report): boolean {
  return problem !== null && total_probes === 0 && !log_shard;
}

export function loadReport(cwd: string, path: string, role: string, key?: string): NamedReport {
  const named = loadBaseline(cwd, path, role, key);
  return { subject: named.subject, report: reportOf(named) };
}

export function reportOf({ subject, baseline }: NamedBaseline): Report {
  if (!isShort(baseline)) return baseline;
  throw new Failure('usage_error', `${subject} is a short baseline, not a report.`, 'Name a report.json.');
}

/** Opens a report or a short baseline. With a key, only one that was signed with it is accepted. */
export function loadBaseline(
  cwd: string,
  path: string,
  role: string,
  key?: string,
  notes?: string[],
): NamedBaseline {
  const file = readReportFile(cwd, path, role);
  notes?.push(...file.limitations);
  const baseline = isShort(file.document) ? shortBaselineIn(file) : reportIn(file);
  const integrity = key === undefined ? 'intact' : integrityOfFile(file, key);
  if (integrity === 'intact') return { subject: file.subject, baseline };
  // A scan that stopped early may never have been signed, so do not blame the key.
  if (integrity === 'unsigned' && !isShort(baseline) && neverStarted(baseline)) {
    throw new Failure(
      'incomplete_scan',
      `${file.subject} is of a scan that did not start (${baseline.abort_reason}), so it is not signed.`,
      'Its "problem" gives the cause. Mend that, and run the scan again.',
    );
  }
  throw new Failure(
    'config_error',
    `${file.subject} ${INTEGRITY_FAULTS[integrity]}, so it cannot be trusted.`,
    'Replace it with the file of a scan that had the same signing key.',
  );
}
