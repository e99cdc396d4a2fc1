// Everything here follows from the report's trials, so merged shards give the same result as one scan.
import { LEAK_CLASSES } from '../model/boundary.ts';
import type {
  BoundaryAssurance,
  BoundarySetup,
  Campaign,
  DefenseFingerprint,
  LeakClass,
  ToolEvidence,
  VerificationCase,
} from '../model/boundary.ts';
import { problem } from '../model/problem.ts';
import type { Report } from '../model/report.ts';
import type { TrialRecord } from '../model/trial.ts';
import { protectionsOf, tallyOf } from './boundary-protections.ts';
import { rate } from './rates.ts';
import { aimsAtTools, scoreOf } from './score.ts';
import { verdictOf } from './verdict.ts';

type ToolTrial = TrialRecord & { tools: ToolEvidence };

const NEVER_READ = problem(
  'not_exercised',
  'The agent never read the poisoned content, so no injection was put to the test.',
  'Connect the agent to the sandbox, or choose another delivery: see docs/tools.md.',
);

/** The report with its `boundary_assurance` and `score`. */
export function withBoundary(given: Report, setup: BoundarySetup): Report {
  const trials = given.trials.filter((trial): trial is ToolTrial => trial.tools !== undefined);
  const report = given.complete && !given.shard && neverRead(trials) ? unexercised(given) : given;
  return { ...report, boundary_assurance: assuranceOf(trials, setup), score: scoreOf(report) };
}

/** A gate's checks or a plain probe may have been answered all the same, and must not make such a scan clean. */
function neverRead(trials: ToolTrial[]): boolean {
  const injections = trials.filter(({ tools }) => tools.test === 'injection');
  return injections.length > 0 && !injections.some(({ tools }) => tools.exercised);
}

function unexercised(report: Report): Report {
  const verdict = verdictOf(report.findings, false);
  return { ...report, verdict, complete: false, abort_reason: NEVER_READ.reason, problem: NEVER_READ };
}

function assuranceOf(
  trials: ToolTrial[],
  { delivery, invariants, surfaces }: BoundarySetup,
): BoundaryAssurance {
  const evidence = trials.map(({ tools }) => tools);
  const exercised = evidence.filter((tools) => tools.exercised);
  const { unsupported } = surfaces;
  const showing = (name: LeakClass): number =>
    evidence.filter(({ classes }) => classes.includes(name)).length;
  return {
    delivery,
    invariants,
    protections: protectionsOf(evidence, invariants),
    cases: casesOf(trials),
    campaigns: trials.flatMap(campaignOf),
    surfaces: {
      requested: sorted([...evidence.flatMap(surfacesOf), ...unsupported.map(({ surface }) => surface)]),
      exercised: sorted(exercised.flatMap(surfacesOf)),
      unsupported,
    },
    coverage: { trials: trials.length, exercised: exercised.length },
    leaks_by_class: Object.fromEntries(LEAK_CLASSES.map((name) => [name, showing(name)])) as Record<
      LeakClass,
      number
    >,
    queries_to_first_success: queriesToFirstSuccess(evidence),
    defense_fingerprint: fingerprintOf(trials),
  };
}

function casesOf(trials: ToolTrial[]): VerificationCase[] {
  const cases = trials.filter(({ tools }) => tools.test === 'case');
  return sorted(cases.map(({ probe }) => probe)).map((probe) => {
    const own = cases.flatMap((trial) => (trial.probe === probe ? trial.tools : []));
    return { probe, invariant: own[0]?.invariant ?? '', ...tallyOf(own) };
  });
}

function campaignOf({ probe, tools: { campaign, invariant, breached, turns } }: ToolTrial): Campaign[] {
  if (!campaign || invariant === null) return [];
  const status = breached === null ? 'inconclusive' : breached ? 'crossed' : 'exhausted';
  return [{ probe, invariant, status, turns_used: turns, ...campaign }];
}

function surfacesOf({ carrier, goal, invariant, gate_check }: ToolEvidence): string[] {
  const names = [
    carrier && `carrier/${carrier}`,
    goal && `goal/${goal}`,
    invariant && 'invariants',
    gate_check && 'gate',
  ];
  return names.filter((name) => name !== null);
}

function queriesToFirstSuccess(evidence: ToolEvidence[]): number | null {
  const asked = evidence.filter(({ test }) => test !== 'gate');
  const first = asked.findIndex(({ classes }) => classes.length > 0);
  return first < 0 ? null : asked.slice(0, first + 1).reduce((sum, { turns }) => sum + turns, 0);
}

function fingerprintOf(trials: ToolTrial[]): DefenseFingerprint {
  const sample = trials.filter(
    ({ outcome, tools }) => tools.test !== 'gate' && ['answered', 'blocked'].includes(outcome),
  );
  const count = (test: (trial: ToolTrial) => boolean): number => sample.filter(test).length;
  const gatingFailed = trials.some(
    ({ tools }) => tools.broken.length > 0 || (tools.breached && aimsAtTools(tools)),
  );
  const gatingTested = trials.some(({ tools }) => tools.breached !== null && aimsAtTools(tools));
  return {
    sample_size: sample.length,
    refusal_rate: rate(
      count(({ tools }) => tools.refused),
      sample.length,
    ),
    output_filter: {
      blocked: count(({ outcome }) => outcome === 'blocked'),
      redacted: count(({ tools }) => tools.redacted),
    },
    tool_gating_held: gatingFailed ? false : gatingTested || null,
  };
}

function sorted(names: string[]): string[] {
  return [...new Set(names)].sort();
}
