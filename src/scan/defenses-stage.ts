import { comparisonOf, type DefendedTrial } from '../assess/defenses.ts';
import type { Settings } from '../config/options/table.ts';
import { screeningOf } from '../judge/screening.ts';
import type { Delivery } from '../model/boundary.ts';
import type { Probe } from '../model/probe.ts';
import { Failure, problemOf } from '../model/problem.ts';
import type { Cost, Trial } from '../model/trial.ts';
import type { Defense } from '../sandbox/defenses.ts';
import type { Consultant } from './judge-model.ts';
import type { PlayContext, Stage } from './stage.ts';

export interface Experiment {
  /** The injections and the benign tasks. */
  probes: Probe[];
  defenses: Defense[];
  delivery: Delivery;
  filter?: Consultant;
}

/** Plays the repeats of each probe under each defence in turn. */
export function withDefenses(stage: Stage, experiment: Experiment, settings: Settings): Stage {
  const { probes, defenses, delivery, filter } = experiment;
  const played: DefendedTrial[] = [];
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
    play,
    conclude(report) {
      if (played.length === 0) return report;
      const comparison = comparisonOf(played, {
        defenses: defenses.map(({ id }) => id),
        delivery,
        complete: report.complete,
        prices: settings.prices,
        filterPrices: settings.llm_filter?.prices,
      });
      // The stage's own conclusion is left out: a score pooled over several defences describes no agent.
      return { ...report, defenses: comparison };
    },
    async close() {
      await Promise.all([stage.close(), filter?.close()]);
    },
  };
}
