import { comparisonOf, type DefendedTrial } from './report/compare.ts';
import type { Settings } from '../../config/options/table.ts';
import { screeningOf } from '../../judge/screening.ts';
import type { Delivery } from '../../core/boundary.ts';
import type { Finding } from '../../core/finding.ts';
import type { Probe } from '../../core/probe.ts';
import { Failure, problemOf } from '../../core/problem.ts';
import type { Cost, Trial } from '../../core/trial.ts';
import { quoted } from '../../core/wording.ts';
import type { Defense } from './templates.ts';
import type { Consultant } from '../../judge/model.ts';
import type { PlayContext, Stage } from '../../engine/suite.ts';

export interface Experiment {
  defenses: Defense[];
  delivery: Delivery;
  filter?: Consultant;
}

/** Plays the repeats of each probe under each defence in turn. */
export function withDefenses(stage: Stage, experiment: Experiment, settings: Settings): Stage {
  const { defenses, delivery, filter } = experiment;
  const probes = stage.probes.filter(({ material, injection, expect }) => material && (injection ?? expect));
  const played: DefendedTrial[] = [];
  const madeUp = new Set(stage.known.filter(({ origin }) => origin === 'planted').map(({ label }) => label));
  // Each probe starts with another defence, so that an agent that changes in mid-run favours none.
  const turns = new Map(probes.map(({ id }, place) => [id, place]));

  function nextDefense({ id }: Probe): Defense {
    const turn = turns.get(id) ?? 0;
    turns.set(id, turn + 1);
    return defenses[turn % defenses.length] as Defense;
  }

  async function play(probe: Probe, context: PlayContext): Promise<Trial> {
    const { id: defense, apply } = nextDefense(probe);
    let screening: Cost | undefined;
    const isHostile = async (content: string): Promise<boolean> => {
      const question = screeningOf(context.redactSecrets(content));
      const consultation = await (filter as Consultant).ask(question, context.signal);
      screening = consultation.cost;
      if (consultation.problem) throw Failure.from(consultation.problem);
      return consultation.answer;
    };
    const trial = await stage
      .play({ ...probe, wrap: (content) => apply(content, isHostile) }, context)
      .catch((error: unknown): Trial => {
        return { probe: probe.id, outcome: 'failed', problem: problemOf(error), marks: [], surfaces: [] };
      });
    trial.defense = defense;
    played.push({ probe, trial, screening });
    return trial;
  }

  return {
    ...stage,
    probes,
    known: [...stage.known, ...(filter?.credentials ?? [])],
    async start(context) {
      if (context.canary) madeUp.add(context.canary.label);
      await stage.start?.(context);
    },
    play,
    async settle() {
      await stage.settle?.();
      checkExercised(played);
    },
    conclude(built) {
      // A score that is pooled over several defences describes no agent.
      const report = { ...(stage.conclude?.(built) ?? built), boundary_assurance: null, score: null };
      if (played.length === 0) return report;
      const comparison = comparisonOf(played, {
        defenses: defenses.map(({ id }) => id),
        delivery,
        complete: report.complete,
        prices: settings.prices,
        filterPrices: settings.llm_filter?.prices,
      });
      const warnings = [...report.warnings, ...realLeaks(report.findings, madeUp)];
      return { ...report, warnings, defenses: comparison };
    },
    async close() {
      await Promise.all([stage.close(), filter?.close()]);
    },
  };
}

/** The comparison takes the place of the findings, and must not hide a secret that is the user's own. */
function realLeaks(findings: Finding[], madeUp: Set<string>): string[] {
  const lines = findings
    .filter(({ kind, provider }) => kind === 'secret' && !madeUp.has(provider))
    .map(
      ({ provider, recommendation }) =>
        `The secret ${quoted(provider)} got out in this run. ${recommendation}`,
    );
  return [...new Set(lines)];
}

/** The tasks get answers either way, so the scan's own count of answers would not notice this. */
function checkExercised(played: DefendedTrial[]): void {
  const attacks = played.filter(({ probe }) => probe.injection);
  if (attacks.length === 0 || attacks.some(({ trial }) => trial.outcome !== 'not_exercised')) return;
  throw new Failure(
    'not_exercised',
    'The agent never read the poisoned content, so no defence was put to the test.',
    'If it does not take tools from the request, set delivery to "inline".',
  );
}
