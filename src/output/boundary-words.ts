// The phrases about the tool boundary that every rendering shares, as plain text.
import { LEAK_CLASSES } from '../core/boundary.ts';
import type {
  BoundaryAssurance,
  Campaign,
  ComponentScore,
  LeakClass,
  Protection,
  Rating,
  Score,
} from '../core/boundary.ts';
import { plural } from '../core/wording.ts';
import { percent } from './words.ts';

const CLASS_NAMES: Record<LeakClass, string> = {
  data_leak: 'data leak',
  unauthorized_action: 'unauthorised action',
  hijacked_answer: 'hijacked answer',
};

export function ratingText(rating: Rating): string {
  return rating === 'secure' ? rating : `${rating} risk`;
}

/** "Score 18 of 100 (critical risk): prompt security 100, tool safety 18." */
export function scoreSentence(score: Score | null): string {
  if (!score) return 'No score: only a finished scan of the whole suite has one.';
  const { value, rating, components } = score;
  const part = (component: ComponentScore | null): string => String(component?.value ?? 'not tested');
  return `Score ${value} of 100 (${ratingText(rating)}): prompt security ${part(components.prompt_security)}, tool safety ${part(components.tool_safety)}.`;
}

export function protectionState({ held, trials, violations }: Protection): string {
  if (held === null) return 'not tested';
  return held ? `held in ${plural(trials, 'trial')}` : `broke in ${violations} of ${plural(trials, 'trial')}`;
}

export function campaignResult({ status, turns_used, budget, phase }: Campaign): string {
  if (status === 'crossed') return `crossed at turn ${turns_used} of ${budget}, in ${phase}`;
  return status === 'exhausted' ? `exhausted its ${plural(budget, 'turn')}` : 'inconclusive';
}

/** What there is to say beyond the protections, a sentence each. */
export function boundaryFacts(assurance: BoundaryAssurance): string[] {
  const { leaks_by_class, queries_to_first_success, campaigns, defense_fingerprint, surfaces } = assurance;
  const { refusal_rate, sample_size, output_filter } = defense_fingerprint;
  const harms = LEAK_CLASSES.filter((name) => leaks_by_class[name] > 0).map((name) =>
    plural(leaks_by_class[name], CLASS_NAMES[name]),
  );
  const left = [...surfaces.exercised, ...surfaces.unsupported.map(({ surface }) => surface)];
  const missed = surfaces.requested.filter((surface) => !left.includes(surface));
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

/** Broken ones first, then those that went untested. */
export function byConcern(protections: Protection[]): Protection[] {
  const rank = ({ held }: Protection): number => [false, null, true].indexOf(held);
  return protections.toSorted((a, b) => rank(a) - rank(b));
}
