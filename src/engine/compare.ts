import { basename, dirname, join } from 'node:path';
import { checkComparable, checkFinished } from '../report/comparable.ts';
import { compareSeries } from '../report/trend.ts';
import type { Settings } from '../config/options/table.ts';
import { reportPaths } from '../config/report-paths.ts';
import { signingKey } from '../config/signing-key.ts';
import { isShort, NEW_BASELINE_FILE } from '../core/baseline.ts';
import type { Comparison } from '../core/drift.ts';
import { Failure } from '../core/problem.ts';
import type { Host } from '../core/host.ts';
import { loadBaseline, reportOf, type NamedBaseline } from './stored-report.ts';

/** Only the first may be a short baseline. */
export function compareReports(operands: string[], settings: Settings, { cwd, env }: Host): Comparison {
  const series = loadSeries(operands, cwd, signingKey(settings, env));
  const [first, second, ...rest] = series;
  if (!first || !second) {
    throw new Failure(
      'usage_error',
      'compare needs two reports or more.',
      'Run "blabcheck compare OLD NEW...".',
    );
  }
  checkFinished(first.baseline, first.subject);
  for (const { baseline, subject } of series) checkComparable(baseline, subject, first.baseline);
  return compareSeries(first.baseline, [reportOf(second), ...rest.map(reportOf)]);
}

/** The operands keep their order. The reports of one folder or glob go by time. */
export function loadSeries(operands: string[], cwd: string, key?: string): NamedBaseline[] {
  // The shell expands "results/*.json" to a report and the baseline that was made of it.
  const given = new Set(operands.map((operand) => join(operand)));
  const isBesideItsReport = (path: string): boolean =>
    basename(path) === NEW_BASELINE_FILE && given.has(join(dirname(path), 'report.json'));
  return operands
    .filter((operand) => !isBesideItsReport(operand))
    .flatMap((operand) => {
      const paths = reportPaths(operand, cwd);
      if (paths.length === 0)
        throw new Failure('usage_error', `No report was found at ${operand}.`, 'Check the path.');
      return paths
        .map((path) => loadBaseline(cwd, path, 'report', key))
        .sort((a, b) => timeOf(a) - timeOf(b));
    });
}

function timeOf({ baseline }: NamedBaseline): number {
  return isShort(baseline) ? 0 : Date.parse(baseline.finished_at);
}
