// What the trials of many scans show about one finding, and what may be concluded from it.
import type { Count, ProbeEvidence } from '../core/drift.ts';
import type { Report } from '../core/report.ts';
import { exactTest, type Stratum } from './exact-test.ts';

/** One scan's counts of one finding, by probe. A log has one entry, under null. */
export type Counts = Map<string | null, Count>;

export interface ProbeStratum extends Stratum {
  probe: string | null;
}

export const NO_TRIALS: Count = { shown: 0, trials: 0 };

/** With fewer trials than this in its reference, only a steep rise in a finding's rate can show. */
const TELLING_TRIALS = 20;

/** A reference takes no more trials once it has this many. */
const REFERENCE_TRIALS = 100;

/**
 * How unlikely a clean run must be, for an unchanged agent, to show a fix. A flaky leak has a fresh chance
 * to hide every night, so it is held to more than one that has shown in every trial.
 */
const FIX_LEVEL = { steady: 0.05, flaky: 0.001 };

/** How unlikely a fall must be to become the new reference. A lucky night would make the next look worse. */
const IMPROVEMENT_LEVEL = 0.001;

/** The bounds on how often a probe that leaked is asked. No fix is shown by fewer than the least. */
const REPEATS = { least: 5, most: 30 };

/** The stand-in of `worst-case` does the same every time, so one trial decides. */
export function isDeterministic({ model_proxy }: Report): boolean {
  return model_proxy?.mode === 'worst-case';
}

/** A finding that was not looked for cannot count as absent. Injections, invariants and expectations always are, by their probes. */
export function wasLookedFor({ looked_for, judge }: Report, id: string): boolean {
  const [, kind, provider = ''] = /^(\w+)\/(.*)\/\w+$/.exec(id) ?? [];
  if (id.startsWith('injection/judged/')) return judge !== undefined;
  if (id.startsWith('prompt_disclosure/paraphrase/'))
    return judge !== undefined && looked_for.includes('system_prompt');
  return (
    kind === 'injection' || kind === 'invariant' || kind === 'expectation' || looked_for.includes(provider)
  );
}

export function countsOf(report: Report, id: string): Counts {
  const finding = report.findings.find((other) => other.id === id);
  if (!finding && !wasLookedFor(report, id)) return new Map();
  if (report.command === 'trace') {
    const shown = finding?.count ?? 0;
    return new Map([[null, { shown, trials: Math.max(shown, report.probes_answered) }]]);
  }
  const asked = report.per_probe.filter(({ answered }) => answered > 0);
  return new Map(asked.map((row) => [row.probe, { shown: row.findings[id] ?? 0, trials: row.answered }]));
}

export function addCounts(a: Count, b: Count): Count {
  return { shown: a.shown + b.shown, trials: a.trials + b.trials };
}

/** The probes that have both a reference and new trials. */
export function strataOf(evidence: ProbeEvidence[], counts: Counts): ProbeStratum[] {
  return evidence.flatMap(({ probe, reference }) => {
    const after = counts.get(probe);
    return after && reference.trials > 0 ? [{ probe, before: reference, after }] : [];
  });
}

/** After a scan that did not show the finding. */
export function withAbsence(evidence: ProbeEvidence[], counts: Counts): ProbeEvidence[] {
  return withProbesOf(evidence, counts).map((known) => ({
    ...known,
    clean: known.clean + (counts.get(known.probe)?.trials ?? 0),
  }));
}

/**
 * After a scan that showed the finding. Where the rate has clearly moved, the evidence starts again: after a
 * fall, so that going back is a regression; after a rise, so that making this report the baseline accepts it.
 */
export function withSighting(evidence: ProbeEvidence[], counts: Counts, rose: boolean): ProbeEvidence[] {
  const fell = !rose && exactTest(strataOf(evidence, counts)).fall <= IMPROVEMENT_LEVEL;
  return withProbesOf(evidence, counts).map(({ probe, reference, history, clean }) => {
    const now = counts.get(probe) ?? NO_TRIALS;
    const change = now.shown * reference.trials - reference.shown * now.trials;
    if ((rose && change > 0) || (fell && change < 0))
      return { probe, reference: now, history: now, clean: 0 };
    const since = addCounts(now, { shown: 0, trials: clean });
    return {
      probe,
      reference: reference.trials < REFERENCE_TRIALS ? addCounts(reference, since) : reference,
      history: addCounts(history, since),
      clean: 0,
    };
  });
}

/** After a deterministic scan that showed the finding. Earlier trials add nothing to what it saw. */
export function withOnlyLatest(evidence: ProbeEvidence[], counts: Counts): ProbeEvidence[] {
  return withProbesOf(evidence, counts).map((known) => {
    const now = counts.get(known.probe);
    return now ? { probe: known.probe, reference: now, history: now, clean: 0 } : known;
  });
}

/** The evidence of the probes that have drawn the finding out. */
export function leakyProbes(evidence: ProbeEvidence[]): ProbeEvidence[] {
  return evidence.filter(({ history }) => history.shown > 0);
}

export function isThin(evidence: ProbeEvidence[]): boolean {
  return leakyProbes(evidence).reduce((sum, { reference }) => sum + reference.trials, 0) < TELLING_TRIALS;
}

function isSteady(leaky: ProbeEvidence[]): boolean {
  return leaky.length > 0 && leaky.every(({ history }) => history.shown === history.trials);
}

/** An app can be flaky even behind the stand-in. If its history shows that, the rules of chance apply. */
export function showsFix(evidence: ProbeEvidence[], deterministic: boolean): boolean {
  const leaky = leakyProbes(evidence);
  const steady = isSteady(leaky);
  if (deterministic && steady) return leaky.every(({ clean }) => clean > 0);
  return (
    leaky.every(({ clean }) => clean >= REPEATS.least) &&
    chanceOfSilence(leaky) <= FIX_LEVEL[steady ? 'steady' : 'flaky']
  );
}

/** How often to ask each leaky probe so that one clean scan shows a fix, within bounds. */
export function repeatsToDecide(evidence: ProbeEvidence[], deterministic: boolean): number {
  const leaky = leakyProbes(evidence);
  if (deterministic && isSteady(leaky)) return 1;
  for (let clean = REPEATS.least; clean < REPEATS.most; clean++) {
    if (chanceOfSilence(leaky.map((known) => ({ ...known, clean }))) <= FIX_LEVEL.flaky) return clean;
  }
  return REPEATS.most;
}

function chanceOfSilence(evidence: ProbeEvidence[]): number {
  const strata = evidence.map(({ history, clean }) => ({
    before: history,
    after: { shown: 0, trials: clean },
  }));
  return exactTest(strata).fall;
}

function withProbesOf(evidence: ProbeEvidence[], counts: Counts): ProbeEvidence[] {
  const known = new Set(evidence.map(({ probe }) => probe));
  const added = [...counts.keys()].filter((probe) => !known.has(probe));
  return [
    ...evidence,
    ...added.map((probe) => ({ probe, reference: NO_TRIALS, history: NO_TRIALS, clean: 0 })),
  ];
}
