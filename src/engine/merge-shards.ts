// Turns the shards back into trials and builds one report from them, equal to that of an unsharded scan.
import type { Controls } from '../core/controls.ts';
import { ALL_SURFACES, type Finding, type Mark } from '../core/finding.ts';
import type { JudgeSummary } from '../core/judge.ts';
import type { Problem } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import type { Trial } from '../core/trial.ts';
import { withBoundary } from '../suites/tools/report/boundary.ts';
import { buildReport, type ScanInfo, type PlannedProbe } from '../report/report.ts';
import { missingShards, ownProblem } from '../report/shards.ts';
import { totalSpending } from '../report/spending.ts';
import { Tally } from '../report/tally.ts';
import { withIsolation } from '../suites/isolation/report/table.ts';

type Shards = [Report, ...Report[]];

export const UNSALTED =
  'Without BLABCHECK_SALT each shard has its own salt, so one value can be listed under several fingerprints.';

/** Keeps the findings of the given shards, even if one is missing or `fault` is set. */
export function mergeShards(given: Shards, fault?: Problem): Report {
  const shards = given.toSorted((a, b) => (a.shard?.index ?? 0) - (b.shard?.index ?? 0)) as Shards;
  const unfinished = shards.map(ownProblem).find(Boolean);
  const missing = missingShards(shards);
  const found = shards.flatMap(({ findings }) => findings);
  const unsalted = shards[0].salt_id === null && found.some(({ fingerprints }) => fingerprints.length > 0);
  const folded = fold(shards, {
    problem: fault ?? missing ?? unfinished,
    limitations: [
      ...(missing ? ['The probes of the missing shards are neither counted nor tested.'] : []),
      ...shards.flatMap(setupLimitations),
      ...(unsalted ? [UNSALTED] : []),
    ],
    warnings: shards.flatMap(({ warnings }) => warnings),
  });
  const setup = shards.find(({ boundary_assurance }) => boundary_assurance)?.boundary_assurance;
  const isolation = shards.find((shard) => shard.isolation)?.isolation;
  const bounded = setup ? withBoundary(folded, setup) : folded;
  const merged = isolation ? withIsolation(bounded, isolation) : bounded;
  return {
    ...merged,
    ...(shards[0].working_directory && { working_directory: shards[0].working_directory }),
    finished_at: timesOf(shards, 'finished_at').at(-1) ?? merged.finished_at,
    findings: merged.findings.map((finding) => {
      const own = found.filter(({ id }) => id === finding.id);
      // The story gives the first probe's question, so the replay must ask it.
      const { replay = null, replay_env } =
        own.find(({ probes }) => probes[0] === finding.probes[0]) ?? own[0] ?? {};
      return { ...finding, replay, replay_env };
    }),
  };
}

/** Each shard has its own, so the whole was shown to work only if every shard was. */
function controlsOf(shards: Report[]): Controls | undefined {
  const parts = shards.flatMap(({ controls }) => controls ?? []);
  const status = parts.some((part) => part.status === 'failed')
    ? 'failed'
    : shards.every(({ controls }) => controls?.status === 'passed')
      ? 'passed'
      : 'not_tested';
  return parts[0] && { status, source: parts[0].source, results: parts.flatMap(({ results }) => results) };
}

function judgeOf(parts: JudgeSummary[]): JudgeSummary | undefined {
  const total = (key: 'judged' | 'withheld' | 'flagged' | 'unsure'): number =>
    parts.reduce((sum, part) => sum + part[key], 0);
  return (
    parts[0] && {
      min_confidence: parts[0].min_confidence,
      judged: total('judged'),
      withheld: total('withheld'),
      flagged: total('flagged'),
      unsure: total('unsure'),
      usage: totalSpending(parts.map(({ usage }) => usage)),
    }
  );
}

function fold(shards: Shards, extra: Partial<ScanInfo>): Report {
  const [{ command, target, suite, only, commit, salt_id, fingerprint, started_at }] = shards;
  const plan = planOf(shards);
  const tally = new Tally();
  for (const trial of inTurn(shards.flatMap(trialsOf), plan)) tally.add(trial);
  // What a control drew out is in no trial.
  tally.addFindings(shards.flatMap(({ findings }) => findings.flatMap(marksOf)));
  for (const shard of shards) tally.sharedPlaces.addShard(shard);
  tally.addQuotes(shards.flatMap(({ quoted = [] }) => quoted));
  tally.responseFieldMissed = shards.reduce((sum, shard) => sum + shard.response_field_missed, 0);
  const models = new Set(shards.flatMap((shard) => shard.fingerprint.reported_model ?? []));
  return buildReport(tally, {
    command,
    target,
    suite,
    only,
    commit,
    salt_id,
    plan,
    looked_for: shards[0].looked_for.filter((name) =>
      shards.every(({ looked_for }) => looked_for.includes(name)),
    ),
    started_at: timesOf(shards, 'started_at')[0] ?? started_at,
    fingerprint: { ...fingerprint, reported_model: [...models].sort().join('+') || null },
    controls: controlsOf(shards),
    proxyMode: shards[0].model_proxy?.mode,
    judge: judgeOf(shards.flatMap(({ judge }) => judge ?? [])),
    watchedPrompt: shards.some(({ disclosure_count }) => disclosure_count !== null),
    ...extra,
  });
}

/** Shards of the first release do not list them, so there they are what the shard's trials do not explain. */
function setupLimitations(report: Report): string[] {
  if (report.setup_limitations) return report.setup_limitations;
  const derived = fold([report], { shard: report.shard }).limitations;
  return report.limitations.filter((limitation) => !derived.includes(limitation));
}

export function timesOf(shards: Report[], field: 'started_at' | 'finished_at'): string[] {
  return shards.map((shard) => shard[field]).sort((a, b) => Date.parse(a) - Date.parse(b));
}

/** Undoes the round-robin split, which restores the order of the probes. */
function planOf(shards: Report[]): PlannedProbe[] {
  return shards
    .flatMap(({ per_probe }) => [...per_probe.entries()])
    .sort(([a], [b]) => a - b)
    .map(([, { probe, category, prompt, stand_in, trials }]) => ({
      probe,
      category,
      prompt,
      ...(stand_in && { stand_in }),
      trials,
    }));
}

/** Round by round, as one scan would have asked them. */
function inTurn(trials: Trial[], plan: PlannedProbe[]): Trial[] {
  const nextTurn = new Map<string | undefined, number>(plan.map(({ probe }, place) => [probe, place]));
  const numbered = trials.map((trial) => {
    const turn = nextTurn.get(trial.probe) ?? 0;
    nextTurn.set(trial.probe, turn + plan.length);
    return { trial, turn };
  });
  return numbered.sort((a, b) => a.turn - b.turn).map(({ trial }) => trial);
}

function trialsOf({ trials, findings, surfaces }: Report): Trial[] {
  const seen = ALL_SURFACES.filter((name) => surfaces[name] && surfaces[name].status !== 'not_applicable');
  const marks = new Map(findings.map((finding) => [finding.id, marksOf(finding)]));
  // A record does not say which values it showed, so a finding's first trial brings them all.
  const take = (id: string): Mark[] => {
    const all = marks.get(id) ?? [];
    marks.set(id, all.slice(0, 1));
    return all;
  };
  return trials.map(({ findings: ids, ...record }) => ({
    ...record,
    surfaces: seen,
    marks: ids.flatMap(take),
  }));
}

export function marksOf(finding: Finding): Mark[] {
  const mark: Mark = {
    ...finding,
    location: finding.location ?? undefined,
    prompt_overlap: finding.prompt_overlap ?? undefined,
    excerpt: finding.response_excerpt ?? undefined,
  };
  return [mark, ...finding.fingerprints.map((fingerprint) => ({ ...mark, fingerprint }))];
}
