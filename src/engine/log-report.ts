// The report on logs, from one scan or from its shards.
import { ALL_SURFACES } from '../core/finding.ts';
import type { LogShard } from '../core/log-shard.ts';
import type { Problem } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import { LogStats } from '../logs/stats.ts';
import { buildReport, type ScanInfo } from '../report/report.ts';
import { missingShards, ownProblem } from '../report/shards.ts';
import { Tally } from '../report/tally.ts';
import { marksOf, timesOf, UNSALTED } from './merge-shards.ts';

const NO_PROMPT =
  'The logs hold no system prompt, so its disclosure was not looked for. Set system_prompt_file.';
const FIELD_MISSED = 'response_field matched nothing in some records, so those were scanned whole.';

/** Adds to `info` what follows from the records. */
export function logReport(tally: Tally, stats: LogStats, info: ScanInfo): Report {
  const { problem = stats.problem(), limitations = [], warnings = [] } = info;
  return buildReport(tally, {
    ...info,
    problem,
    limitations: [...limitations, ...(info.watchedPrompt ? [] : [NO_PROMPT]), ...stats.limitations()],
    warnings: [...warnings, ...stats.warnings(), ...(tally.responseFieldMissed > 0 ? [FIELD_MISSED] : [])],
  });
}

/** Each shard holds one stretch of the logs, so folding them in order gives the report of one scan. */
export function mergeLogShards(given: [Report, ...Report[]], fault?: Problem): Report {
  const shards = given.toSorted((a, b) => (a.shard?.index ?? 0) - (b.shard?.index ?? 0));
  const parts = shards.flatMap(({ log_shard }) => log_shard ?? []);
  const [{ command, target, commit, salt_id, fingerprint, started_at, working_directory }] = given;
  const tally = new Tally();
  const stats = new LogStats();
  for (const shard of shards) if (shard.log_shard) addShard(tally, shard, shard.log_shard);
  for (const { counts } of parts) stats.addCounts(counts);
  const missing = missingShards(shards);
  const hasValues = shards.filter(({ findings }) =>
    findings.some(({ fingerprints }) => fingerprints.length > 0),
  );
  const merged = logReport(tally, stats, {
    command,
    target,
    commit,
    salt_id,
    fingerprint,
    started_at: timesOf(shards, 'started_at')[0] ?? started_at,
    problem: fault ?? missing ?? shards.map(ownProblem).find(Boolean),
    watchedPrompt: parts.some(({ watched_prompt }) => watched_prompt),
    looked_for: [...new Set(shards.flatMap(({ looked_for }) => looked_for))].sort(),
    limitations: [
      ...(missing ? ['The records of the missing shards are neither counted nor scanned.'] : []),
      ...parts.flatMap(({ limitations }) => limitations),
      ...(salt_id === null && hasValues.length > 1 ? [UNSALTED] : []),
    ],
    warnings: parts.flatMap(({ warnings }) => warnings),
  });
  return {
    ...merged,
    ...(working_directory && { working_directory }),
    finished_at: timesOf(shards, 'finished_at').at(-1) ?? merged.finished_at,
  };
}

function addShard(tally: Tally, shard: Report, { rated }: LogShard): void {
  tally.outcomes.answered += shard.probes_answered;
  tally.outcomes.failed += shard.total_probes - shard.probes_answered;
  tally.rated += rated;
  tally.sharedPlaces.addShard(shard);
  tally.addQuotes(shard.quoted ?? []);
  tally.responseFieldMissed += shard.response_field_missed;
  tally.leaked.addRecords(shard.leak_count);
  tally.disclosed.addRecords(shard.disclosure_count ?? 0);
  for (const name of ALL_SURFACES) {
    const leaks = shard.surfaces[name]?.leak_count;
    if (typeof leaks === 'number') tally.see(name).addRecords(leaks);
  }
  for (const finding of shard.findings) {
    for (const merged of tally.addFindings(marksOf(finding))) merged.count += finding.count;
  }
}
