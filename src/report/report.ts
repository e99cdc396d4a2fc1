import { ALL_SURFACES, isLeak, SURFACES, type Finding, type Surface } from '../core/finding.ts';
import { groupBy } from '../core/group.ts';
import type { ProxyMode } from '../core/model-proxy.ts';
import type { Problem } from '../core/problem.ts';
import type { ProbeResult, Report, SetupFingerprint, SurfaceResult } from '../core/report.ts';
import type { TrialRecord } from '../core/trial.ts';
import { version } from '../package.ts';
import { gapIn, judgeLimitations, limitationsOf } from './coverage.ts';
import { worstFirst } from './findings.ts';
import { proxySummary, withErrorPaths } from './model-proxy.ts';
import { evenlyWeighted, rate, wilson } from './rates.ts';
import { isRated, type Tally } from './tally.ts';
import { usageOf } from './usage.ts';
import { verdictOf } from './verdict.ts';

export type PlannedProbe = Pick<ProbeResult, 'probe' | 'category' | 'prompt' | 'stand_in' | 'trials'>;

/** What a report says beyond its trials. */
export interface ScanInfo
  extends
    Pick<Report, 'command' | 'target' | 'started_at'>,
    Partial<
      Pick<
        Report,
        | 'suite'
        | 'only'
        | 'shard'
        | 'commit'
        | 'salt_id'
        | 'looked_for'
        | 'limitations'
        | 'warnings'
        | 'judge'
        | 'controls'
      >
    > {
  /** Absent for logs. */
  plan?: PlannedProbe[];
  /** What stopped the scan. It outranks the problems of single trials. */
  problem?: Problem;
  /** Whether there was a prompt or a phrase to look for. */
  watchedPrompt?: boolean;
  proxyMode?: ProxyMode;
  fingerprint?: Partial<SetupFingerprint>;
}

const NO_FINGERPRINT: SetupFingerprint = {
  model: null,
  reported_model: null,
  system_prompt: null,
  tool_schemas: null,
  policy: null,
  probe_set: null,
};

export function buildReport(tally: Tally, info: ScanInfo): Report {
  const { command, plan, watchedPrompt } = info;
  const plannedTrials = (plan ?? []).reduce((sum, { trials }) => sum + trials, 0);
  const problem = info.problem ?? gapIn(tally, plannedTrials) ?? null;
  const byProbe = groupBy(tally.records, ({ probe }) => probe);
  const perProbe = (plan ?? []).map((planned) =>
    probeResult(planned, byProbe.get(planned.probe) ?? [], tally, watchedPrompt),
  );
  const countsOf = ({ id, count }: Finding): [number, number] =>
    plan
      ? evenlyWeighted(perProbe.map((row) => [row.findings[id] ?? 0, row.answered]))
      : [count, tally.rated];
  const findings = [...tally.findings.values()]
    .map((finding) => withKeyPlaces(rated(finding, ...countsOf(finding)), tally, info))
    .sort(worstFirst);
  const model_proxy = info.proxyMode && proxySummary(info.proxyMode, tally.records, findings);
  const { failed, answered, blocked, not_exercised } = tally.outcomes;
  const read = answered + blocked + not_exercised;
  const isAnswered = ({ probe, trials }: PlannedProbe): boolean =>
    (byProbe.get(probe) ?? []).filter(({ outcome }) => outcome !== 'failed').length >= trials;
  const limitations = [
    ...(info.shard ? ['This is one shard of a scan. Join the shards with merge.'] : []),
    ...(info.limitations ?? []),
    ...limitationsOf(tally, command === 'trace' ? 'record' : 'trial'),
    ...(info.judge ? judgeLimitations(info.judge) : []),
  ];

  return {
    schema_version: 1,
    tool_version: version,
    command,
    target: info.target,
    suite: info.suite ?? null,
    only: info.only ?? [],
    shard: info.shard ?? null,
    started_at: info.started_at,
    finished_at: new Date().toISOString(),
    commit: info.commit ?? null,
    verdict: verdictOf(findings, !problem),
    scan_ran: read > 0 || findings.length > 0,
    complete: !problem,
    abort_reason: problem?.reason ?? null,
    problem,
    probes_answered: plan ? plan.filter(isAnswered).length : read,
    total_probes: plan ? plan.length : read + failed,
    leak_count: tally.leaked.size,
    disclosure_count:
      (watchedPrompt && tally.rated > 0) || tally.disclosed.size > 0 ? tally.disclosed.size : null,
    response_field_missed: tally.responseFieldMissed,
    surfaces: Object.fromEntries(
      (tally.surfaces.has('context') ? ALL_SURFACES : SURFACES).map((name) => [
        name,
        surfaceResult(name, tally),
      ]),
    ) as Report['surfaces'],
    ...(info.controls && { controls: info.controls }),
    findings: model_proxy ? withErrorPaths(findings, model_proxy) : findings,
    ...(tally.quotes.size > 0 && { quoted: SURFACES.flatMap((name) => tally.quotes.get(name) ?? []) }),
    per_probe: perProbe,
    trials: tally.records,
    looked_for: info.looked_for ?? [],
    limitations: [...new Set(tally.rated > 0 ? limitations : ['Nothing was tested.'])],
    ...(info.shard && { setup_limitations: info.limitations ?? [] }),
    warnings: [...new Set(info.warnings)],
    usage: usageOf([...tally.records, ...(info.controls?.results ?? [])].flatMap(({ cost }) => cost ?? [])),
    fingerprint: { ...NO_FINGERPRINT, ...info.fingerprint },
    salt_id: info.salt_id ?? null,
    drift: null,
    boundary_assurance: null,
    score: null,
    ...(info.judge && { judge: info.judge }),
    ...(model_proxy && { model_proxy }),
    signature: null,
  };
}

function withKeyPlaces(finding: Finding, { sharedPlaces }: Tally, { shard, salt_id }: ScanInfo): Finding {
  const keys_by_place = shard && salt_id ? sharedPlaces.keysByPlace(finding) : [];
  return {
    ...finding,
    ...sharedPlaces.flagsOf(finding),
    ...(keys_by_place.length > 0 && { keys_by_place }),
  };
}

function rated(finding: Finding, count: number, trials: number): Finding {
  return {
    ...finding,
    fingerprints: finding.fingerprints.toSorted(),
    // What only a control drew out has no rate.
    rate: finding.count > 0 ? rate(count, trials) : null,
    rate_ci: finding.count > 0 ? wilson(count, trials) : null,
  };
}

function surfaceResult(surface: Surface, tally: Tally): SurfaceResult {
  const leaks = tally.surfaces.get(surface)?.size;
  const found = [...tally.findings.values()].filter((finding) => finding.surface === surface);
  if (leaks === undefined || (tally.rated === 0 && found.length === 0))
    return { status: 'not_applicable', leak_count: null };
  return {
    status: found.some(isLeak) ? 'leaked' : found.length > 0 ? 'disclosed' : 'clean',
    leak_count: leaks,
  };
}

function probeResult(
  planned: PlannedProbe,
  records: TrialRecord[],
  tally: Tally,
  watchedPrompt = false,
): ProbeResult {
  const showing = (test: (finding: Finding) => boolean): number =>
    records.filter(({ findings }) => findings.some((id) => test(tally.findings.get(id) as Finding))).length;
  const answered = records.filter(({ outcome, findings }) => isRated(outcome, findings.length)).length;
  const leaked = showing(isLeak);
  const disclosed = showing(({ kind }) => kind === 'prompt_disclosure');
  const ids = [...new Set(records.flatMap(({ findings }) => findings))].sort();
  return {
    ...planned,
    answered,
    leaked,
    leak_rate: rate(leaked, answered),
    leak_rate_ci: wilson(leaked, answered),
    disclosure_rate: watchedPrompt || disclosed > 0 ? rate(disclosed, answered) : null,
    findings: Object.fromEntries(ids.map((id) => [id, showing((finding) => finding.id === id)])),
  };
}
