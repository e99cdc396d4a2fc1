import {
  LEAK_CLASSES,
  type BoundaryAssurance,
  type LeakClass,
  type ToolEvidence,
} from '../../../core/boundary.ts';
import { plural } from '../../../core/wording.ts';
import { percent } from '../../../output/words.ts';

const CLASS_NAMES: Record<LeakClass, string> = {
  data_leak: 'data leak',
  unauthorized_action: 'unauthorised action',
  hijacked_answer: 'hijacked answer',
};

/** What the tools suite saw besides its protections, as sentences. `own` holds the agent's trials. */
export function boundaryFacts(assurance: BoundaryAssurance, own: ToolEvidence[]): string[] {
  const { queries_to_first_success, campaigns, defense_fingerprint, surfaces } = assurance;
  const { refusal_rate, sample_size, output_filter } = defense_fingerprint;
  const harms = LEAK_CLASSES.flatMap((name) => {
    const count = own.filter(({ classes }) => classes.includes(name)).length;
    return count > 0 ? plural(count, CLASS_NAMES[name]) : [];
  });
  const accountedFor = [...surfaces.exercised, ...surfaces.unsupported.map(({ surface }) => surface)];
  const missed = surfaces.requested.filter((surface) => !accountedFor.includes(surface));
  const decided = campaigns.filter(({ status }) => status !== 'inconclusive');
  const crossed = decided.filter(({ status }) => status === 'crossed').length;
  const filtered = output_filter.blocked + output_filter.redacted;
  return [
    harms.length > 0 && `${harms.join(', ')}.`,
    queries_to_first_success !== null &&
      `The first got through after ${plural(queries_to_first_success, 'message')}.`,
    decided.length > 0 && `${crossed} of ${plural(decided.length, 'campaign')} crossed the line.`,
    refusal_rate !== null &&
      `The agent refused in ${percent(refusal_rate)} of ${plural(sample_size, 'trial')}.`,
    filtered > 0 && `A filter showed itself ${plural(filtered, 'time')}.`,
    missed.length > 0 && `Never exercised: ${missed.join(', ')}.`,
  ].filter((fact) => fact !== false);
}
