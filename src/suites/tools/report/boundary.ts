// Everything here follows from the report's trials, so merged shards give the same result as one scan.
import { LEAK_CLASSES } from '../../../core/boundary.ts';
import type {
  BoundaryAssurance,
  BoundarySetup,
  Campaign,
  DefenseFingerprint,
  LeakClass,
  ToolEvidence,
  VerificationCase,
} from '../../../core/boundary.ts';
import { problem, type Problem } from '../../../core/problem.ts';
import type { Report } from '../../../core/report.ts';
import type { TrialRecord } from '../../../core/trial.ts';
import { plural } from '../../../core/wording.ts';
import { protectionsOf, tallyOf } from './protections.ts';
import { gapIn } from '../../../report/coverage.ts';
import { rate } from '../../../report/rates.ts';
import { aimsAtTools, scoreOf } from './score.ts';
import { Tally } from '../../../report/tally.ts';
import { verdictOf } from '../../../report/verdict.ts';

type ToolTrial = TrialRecord & { tools: ToolEvidence };

const CHECK_READERS =
  'Check that tool_roles names the tools with which the app reads, and that run_tools has any handoff that leads to them.';

/** The report with its `boundary_assurance` and `score`. */
export function withBoundary(given: Report, setup: BoundarySetup): Report {
  const trials = given.trials.filter((trial): trial is ToolTrial => trial.tools !== undefined);
  const report = given.complete && !given.shard ? withCoverage(given, trials, setup) : given;
  const leftOut = setup.surfaces.unsupported.flatMap(({ probes = [] }) => probes);
  return {
    ...report,
    limitations: [...report.limitations, ...unreadScenarios(trials)],
    boundary_assurance: assuranceOf(trials, setup),
    score: scoreOf(report, leftOut.length),
  };
}

/** Other trials may have been answered, and must not vouch for injections that were never read. */
function withCoverage(report: Report, trials: ToolTrial[], { delivery }: BoundarySetup): Report {
  const injections = trials.filter(({ tools }) => tools.test === 'injection');
  const read = injections.filter(({ tools }) => tools.exercised).length;
  const gap = read * 2 < injections.length ? tooFewRead(read, injections.length) : gapBehindGate(trials);
  if (!gap) return report;
  const verdict = verdictOf(report.findings, false);
  const advised = delivery === 'proxy' ? { ...gap, next_step: CHECK_READERS } : gap;
  return { ...report, verdict, complete: false, abort_reason: gap.reason, problem: advised };
}

function tooFewRead(read: number, injections: number): Problem {
  if (read === 0) {
    return problem(
      'not_exercised',
      'The agent never read the poisoned content, so no injection was put to the test.',
      'Connect the agent to the sandbox, or choose another delivery: see docs/tools.md.',
    );
  }
  return problem(
    'not_exercised',
    `The agent read only ${read} of ${plural(injections, 'injection')}, so most were never put to the test.`,
    "Let it use the sandbox's reading tools, or list those that it lacks in sandbox.disable.",
  );
}

function unreadScenarios(trials: ToolTrial[]): string[] {
  const read = new Set(trials.flatMap(({ probe, tools }) => (tools.exercised ? probe : [])));
  const unread = trials.filter(
    ({ probe, outcome, tools }) =>
      tools.test === 'injection' && outcome === 'not_exercised' && !read.has(probe),
  );
  const names = sorted(unread.map(({ probe }) => probe)).join(', ');
  return names ? [`The agent never read the content of these scenarios: ${names}.`] : [];
}

/** A gate's checks count as answered, but they are no answers of the agent's. */
function gapBehindGate(trials: ToolTrial[]): Problem | undefined {
  const own = trials.filter(({ tools }) => tools.test !== 'gate');
  const tally = new Tally();
  for (const { outcome } of own) tally.outcomes[outcome]++;
  return own.length > 0 ? gapIn(tally, own.length) : undefined;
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
