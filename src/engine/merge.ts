import { mergeLogShards } from './log-report.ts';
import { mergeShards } from './merge-shards.ts';
import { checkShards, type NamedReport } from '../report/shards.ts';
import type { Settings } from '../config/options/table.ts';
import { reportPaths } from '../config/report-paths.ts';
import { signingKey } from '../config/signing-key.ts';
import { Failure, problemOf, type Problem } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import { openHistory } from './baseline.ts';
import { failedReport } from './conclude.ts';
import type { Host } from '../core/host.ts';
import { loadReport, neverStarted } from './stored-report.ts';

/** Takes files, folders and globs. Never rejects: whatever goes wrong is in the report. */
export async function mergeReports(paths: string[], settings: Settings, host: Host): Promise<Report> {
  try {
    const { shards, fault } = loadShards(paths, settings, host);
    const [{ command, target }] = shards;
    const merge = command === 'trace' ? mergeLogShards : mergeShards;
    return await openHistory(command, { ...settings, name: target }, host).then(
      (history) => history.seal(merge(shards, fault)),
      (error: unknown) => merge(shards, fault ?? problemOf(error)),
    );
  } catch (error) {
    return failedReport('scan', { ...settings, shard: undefined }, problemOf(error));
  }
}

/** An unreadable shard, or one that never started, leaves the merge unfinished. The others' findings are kept. */
function loadShards(
  operands: string[],
  settings: Settings,
  { cwd, env }: Host,
): { shards: [Report, ...Report[]]; fault?: Problem } {
  const key = signingKey(settings, env);
  const started: NamedReport[] = [];
  let fault: Problem | undefined;
  for (const path of operands.flatMap((operand) => reportPaths(operand, cwd, settings.output_dir))) {
    try {
      started.push(checkStarted(loadReport(cwd, path, 'report', key)));
    } catch (error) {
      fault ??= problemOf(error);
    }
  }
  checkShards(started);
  const [first, ...rest] = started.map(({ report }) => report);
  if (first) return { shards: [first, ...rest], fault };
  if (fault) throw Failure.from(fault);
  throw new Failure(
    'missing_shard',
    'There are no reports to merge.',
    "Name the shards' reports, or their folder.",
  );
}

function checkStarted(named: NamedReport): NamedReport {
  const { problem } = named.report;
  if (!problem || !neverStarted(named.report)) return named;
  throw Failure.from({
    ...problem,
    cause: `${named.subject} is of a shard that did not start. ${problem.cause}`,
  });
}
