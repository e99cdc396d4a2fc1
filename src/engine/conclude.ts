import { buildReport, type ScanInfo } from '../report/report.ts';
import { Tally } from '../report/tally.ts';
import type { Settings } from '../config/options/table.ts';
import { parseShard } from '../config/selection.ts';
import type { Problem } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import type { Env } from '../core/target.ts';
import { isPlainName } from '../core/wording.ts';

/** What every report says of a scan that starts now. */
export function scanInfoOf(command: Report['command'], settings: Settings, env: Env = {}): ScanInfo {
  const commit = env.GITHUB_SHA ?? env.CI_COMMIT_SHA ?? '';
  return {
    command,
    target: settings.name,
    started_at: new Date().toISOString(),
    commit: /^[0-9a-f]{40,64}$/.test(commit) ? commit : null,
    ...(command !== 'trace' && {
      suite: settings.suite,
      shard: parseShard(settings.shard),
      // These have not been checked against the probes yet, so one could be a pasted secret.
      only: settings.only?.map((name) => (isPlainName(name) ? name : 'unknown')),
    }),
  };
}

/** The report of a scan that never started. */
export function failedReport(command: Report['command'], settings: Settings, problem: Problem): Report {
  return buildReport(new Tally(), { ...scanInfoOf(command, settings), problem });
}
