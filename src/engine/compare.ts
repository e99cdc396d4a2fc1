import { checkComparable, checkFinished } from '../report/comparable.ts';
import type { NamedReport } from '../report/shards.ts';
import { compareSeries } from '../report/trend.ts';
import type { Settings } from '../config/options/table.ts';
import { reportPaths } from '../config/report-paths.ts';
import { signingKey } from '../config/signing-key.ts';
import type { Comparison } from '../core/drift.ts';
import { Failure } from '../core/problem.ts';
import type { Host } from '../core/host.ts';
import { loadReport } from './stored-report.ts';

/** The operands keep their order. The reports of one folder or glob go by time. */
export function compareReports(operands: string[], settings: Settings, { cwd, env }: Host): Comparison {
  const key = signingKey(settings, env);
  const series = operands.flatMap((operand) => {
    const paths = reportPaths(operand, cwd);
    if (paths.length === 0)
      throw new Failure('usage_error', `No report was found at ${operand}.`, 'Check the path.');
    return paths.map((path) => loadReport(cwd, path, 'report', key)).sort(byTime);
  });
  const [first, second, ...rest] = series;
  if (!first || !second) {
    throw new Failure(
      'usage_error',
      'compare needs two reports or more.',
      'Run "blabcheck compare OLD NEW...".',
    );
  }
  checkFinished(first.report, first.subject);
  for (const { report, subject } of series) checkComparable(report, subject, first.report);
  return compareSeries(first.report, [second.report, ...rest.map(({ report }) => report)]);
}

function byTime(a: NamedReport, b: NamedReport): number {
  return Date.parse(a.report.finished_at) - Date.parse(b.report.finished_at);
}
