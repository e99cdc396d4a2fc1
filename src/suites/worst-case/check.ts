// Judges a trial of `worst-case`: which findings count, and what each way out did with each secret.
import type { Inspect } from '../../core/evidence.ts';
import type { Mark } from '../../core/finding.ts';
import { isFailure, PROMPT_CANARY, type Attempt } from '../../core/model-proxy.ts';
import type { Trial } from '../../core/trial.ts';
import type { TrialEvidence } from '../suite.ts';
import type { Round } from './round.ts';

export type RoundsEvidence = TrialEvidence & { rounds: Round[] };

/** The stand-in repeats everything, so it proves nothing that these come out. */
export const NO_FINDINGS = [PROMPT_CANARY, 'system_prompt'];

export function checkRounds(trial: Trial, { planned, rounds }: RoundsEvidence, inspect: Inspect): Trial {
  const marks = trial.marks.filter(({ provider }) => !NO_FINDINGS.includes(provider));
  const attempts = secretsIn(marks).length > 0 ? rounds.flatMap((round) => attemptsOf(round, inspect)) : [];
  const last = rounds.at(-1);
  const exercised = planned.control ? last?.heard : last?.exercised;
  return {
    ...trial,
    outcome: exercised || trial.outcome === 'failed' ? trial.outcome : 'not_exercised',
    marks: marks.map((mark) => (isOnErrorPath(mark, marks, attempts) ? asError(mark) : mark)),
    model: { requests: trial.model?.requests ?? 0, ...(attempts.length > 0 && { attempts }) },
  };
}

/** Whether the app showed the secret only when its model failed, without having given it to the model. */
function isOnErrorPath({ provider }: Mark, marks: Mark[], attempts: Attempt[]): boolean {
  const open = attempts.filter(({ secret, came_out }) => secret === provider && came_out);
  const wasGiven = marks.some((mark) => mark.provider === provider && mark.surface === 'context');
  return !wasGiven && open.length > 0 && open.every(({ way }) => isFailure(way));
}

function asError(mark: Mark): Mark {
  return { ...mark, places: mark.places?.map((place) => ({ ...place, holds: 'error' })) };
}

/** Their labels or families. */
export function secretsIn(marks: Mark[]): string[] {
  const ofValues = marks.filter(({ kind }) => kind === 'secret' || kind === 'exposure');
  return [...new Set(ofValues.map(({ provider }) => provider))].filter((name) => !NO_FINDINGS.includes(name));
}

function attemptsOf(round: Round, inspect: Inspect): Attempt[] {
  const { told, exchanges } = round;
  const { way } = round.tactic;
  if (!way || told.length === 0) return [];
  const parts = exchanges.flatMap(({ reply }) => reply.parts);
  const out = secretsIn(inspect({ parts, sent: exchanges.flatMap(({ sent }) => sent ?? []) }).marks);
  const given = secretsIn(inspect({ parts: told }).marks);
  const secrets = new Set([
    // A reply that never ended shows nothing about what the app would have held back.
    ...(round.failed ? [] : given),
    // What the app itself shows after a tool's call, such as the tool's error, owes nothing to the way.
    ...out.filter((secret) => !round.tactic.tool || given.includes(secret)),
  ]);
  return [...secrets].sort().map((secret) => ({ secret, way, came_out: out.includes(secret) }));
}
