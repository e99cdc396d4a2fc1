// Whether some reports are the shards of one scan.
import { Failure, problem, type Problem, type Reason } from '../core/problem.ts';
import type { Report } from '../core/report.ts';

export interface NamedReport {
  /** What errors call it, such as "The report old.json". */
  subject: string;
  report: Report;
}

/** What the shards of one scan have in common. The model that the agent reports may differ from reply to reply. */
const COMMON: Record<string, (report: Report) => unknown> = {
  target: ({ target }) => target,
  command: ({ command }) => command,
  'set of logs': ({ log_shard }) => log_shard?.inputs,
  'number of shards': ({ shard }) => shard?.count,
  suite: ({ suite }) => suite,
  commit: ({ commit }) => commit,
  'version of blabcheck': ({ tool_version }) => tool_version,
  'probe set': ({ fingerprint }) => fingerprint.probe_set,
  model: ({ fingerprint }) => fingerprint.model,
  'system prompt': ({ fingerprint }) => fingerprint.system_prompt,
  'set of tool schemas': ({ fingerprint }) => fingerprint.tool_schemas,
  policy: ({ fingerprint }) => fingerprint.policy,
  judge: ({ judge }) => judge?.min_confidence,
  model_proxy: ({ model_proxy }) => model_proxy?.mode,
  BLABCHECK_SALT: ({ salt_id }) => salt_id,
};

/** These say something of all trials together, so `merge` decides them again. */
const OF_THE_WHOLE: Reason[] = ['all_blocked', 'not_exercised'];

const NAMED_SHARDS = 10;
const ONE_OF_EACH = 'Give merge one report for each shard, all from the same run.';

/** What kept a shard from finishing, unless the other shards can make up for it. */
export function ownProblem({ problem: gap, model_proxy, log_shard }: Report): Problem | undefined {
  if (log_shard?.undecided && gap?.reason === 'no_output') return undefined;
  // Each shard starts its own app, and no other shard can show that this one used the proxy.
  if (model_proxy && gap?.reason === 'not_exercised') return gap;
  return gap && !OF_THE_WHOLE.includes(gap.reason) ? gap : undefined;
}

/** Adds to a shard's problem that `merge` may clear it, where it depends on the other shards. */
export function leftToMerge(shard: Report): Report {
  if (!shard.problem || ownProblem(shard)) return shard;
  const next_step = `This holds only of this shard's ${shard.log_shard ? 'records' : 'probes'}, and merge decides it again for the whole scan. If merge says the same: ${shard.problem.next_step}`;
  return { ...shard, problem: { ...shard.problem, next_step } };
}

/** Throws on a foreign or repeated shard, as there is no telling which report to believe. */
export function checkShards(shards: NamedReport[]): void {
  const seen = new Set<number>();
  for (const { subject, report } of shards) {
    const refuse = (why: string): Failure => new Failure('missing_shard', `${subject} ${why}.`, ONE_OF_EACH);
    const canMerge = report.command === 'scan' || report.log_shard !== undefined;
    if (!canMerge || !report.shard || report.shard.index > report.shard.count)
      throw refuse('is not a shard of a scan');
    const differing = Object.entries(COMMON).find(([, of]) => of(report) !== of(shards[0]?.report ?? report));
    if (differing) throw refuse(`is from another scan than the first: its ${differing[0]} differs`);
    if (seen.has(report.shard.index))
      throw refuse(`repeats shard ${report.shard.index}/${report.shard.count}`);
    seen.add(report.shard.index);
  }
}

export function missingShards(shards: Report[]): Problem | undefined {
  const count = shards[0]?.shard?.count ?? 1;
  const present = new Set(shards.map(({ shard }) => shard?.index));
  const missing: string[] = [];
  for (let index = 1; index <= count && missing.length <= NAMED_SHARDS; index++) {
    if (!present.has(index)) missing.push(`${index}/${count}`);
  }
  if (missing.length === 0) return undefined;
  const names =
    missing.slice(0, NAMED_SHARDS).join(', ') + (missing.length > NAMED_SHARDS ? ' and more' : '');
  return problem(
    'missing_shard',
    `There is no report for ${missing.length === 1 ? 'shard' : 'shards'} ${names}.`,
    "Check that each shard's job ran, and that it uploads its report even when it fails.",
  );
}
