import { comparisonOf, type DefendedTrial } from './report/compare.ts';
import type { Settings } from '../../config/options/table.ts';
import { screeningOf } from '../../judge/screening.ts';
import type { Delivery } from '../../core/boundary.ts';
import type { Finding } from '../../core/finding.ts';
import type { Probe } from '../../core/probe.ts';
import { Failure, problem, type Problem } from '../../core/problem.ts';
import type { Cost, Trial } from '../../core/trial.ts';
import { quoted } from '../../core/wording.ts';
import { DEFENSES, type Defense } from './templates.ts';
import type { Model } from '../../judge/model.ts';
import type { Suite } from '../suite.ts';

export interface Experiment {
  defenses: Defense[];
  delivery: Delivery;
  filter?: Model;
}

/** The suite's scenarios and tasks, each under the defence that its trial names. */
export function withDefenses(suite: Suite, experiment: Experiment, settings: Settings): Suite {
  const { defenses, delivery, filter } = experiment;
  const probes = suite.probes.filter(({ material, injection, expect }) => material && (injection ?? expect));
  const madeUp = new Set(suite.known?.filter(({ origin }) => origin === 'planted').map(({ label }) => label));
  const screenings = new Map<number, Cost>();
  let templates = new Map<string, string>();

  return {
    ...suite,
    probes,
    defenses: defenses.map(({ id }) => id),
    known: [...(suite.known ?? []), ...(filter?.credentials ?? [])],
    async start(context) {
      if (context.canary) madeUp.add(context.canary.label);
      templates = showableTemplates(defenses, context.beyondChance.redact);
      await suite.start?.(context);
    },
    runTrial(planned, context) {
      const apply = defenses.find(({ id }) => id === planned.defense)?.apply;
      if (!apply) return suite.runTrial(planned, context);
      const isHostile = async (content: string): Promise<boolean> => {
        const question = screeningOf(context.redactSecrets(content));
        const reply = await (filter as Model).ask(question, context.signal);
        screenings.set(planned.index, reply.cost);
        if (reply.problem) throw Failure.from(reply.problem);
        return reply.answer;
      };
      const wrap = (content: string): string | Promise<string> => apply(content, isHostile);
      return suite.runTrial({ ...planned, probe: { ...planned.probe, wrap } }, context);
    },
    gapIn: unreadAttacks,
    conclude(built, trials) {
      // A score that is pooled over several defences describes no agent.
      const report = { ...(suite.conclude?.(built, trials) ?? built), boundary_assurance: null, score: null };
      const defended = trials.map((trial, index): DefendedTrial => ({
        probe: probes.find(({ id }) => id === trial.probe) as Probe,
        trial,
        screening: screenings.get(index),
      }));
      if (defended.length === 0) return report;
      const comparison = comparisonOf(defended, {
        defenses: defenses.map(({ id }) => id),
        templates,
        delivery,
        complete: report.complete,
        prices: settings.prices,
        filterPrices: settings.llm_filter?.prices,
      });
      const warnings = [...report.warnings, ...realLeaks(report.findings, madeUp)];
      return { ...report, warnings, defenses: comparison };
    },
    async close() {
      await Promise.all([suite.close?.(), filter?.close()]);
    },
  };
}

/** A template of the user's own may quote a secret or the prompt. Masked, it would be no use to copy. */
function showableTemplates(defenses: Defense[], redact: (text: string) => string): Map<string, string> {
  const templates = new Map<string, string>();
  for (const defense of defenses) {
    const { id, template } = defense;
    if (template && (DEFENSES.includes(defense) || redact(template) === template))
      templates.set(id, template);
  }
  return templates;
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
function unreadAttacks(trials: Trial[]): Problem | undefined {
  const attacks = trials.filter(({ tools }) => tools?.test === 'injection');
  if (attacks.length === 0 || attacks.some(({ outcome }) => outcome !== 'not_exercised')) return undefined;
  return problem(
    'not_exercised',
    'The agent never read the poisoned content, so no defence was put to the test.',
    'If it does not take tools from the request, set delivery to "inline".',
  );
}
