// An app may say "Please sign in" with status 200, and the controls are asked as one user only.
import { problem, type Problem } from '../../core/problem.ts';
import type { Conversations, ScriptEvidence } from './trial.ts';

export class Lockouts {
  /** For each user, the trials since the agent was last seen to answer them. */
  private readonly doubted: Map<string, Conversations[]>;

  constructor(identities: string[]) {
    this.doubted = new Map(identities.map((identity) => [identity, []]));
  }

  note(trial: Conversations): void {
    for (const [identity, trials] of this.doubted) {
      const wasAnswered = trial.wasAnswered(identity);
      if (wasAnswered !== undefined) this.doubted.set(identity, wasAnswered ? [] : [...trials, trial]);
    }
  }

  /** Greets each user who is still in doubt. If that gets the same reply, the trials in doubt have failed. */
  async settle(greeting: string): Promise<ScriptEvidence[]> {
    const revised = new Map<Conversations, Problem | undefined>();
    for (const [identity, trials] of this.doubted) {
      const last = trials.at(-1);
      if (!last) continue;
      await last.greet(identity, greeting);
      const isAnswered = last.wasAnswered(identity);
      const found = isAnswered ? undefined : (last.evidence().problem ?? lockedOut(identity));
      for (const trial of isAnswered ? [last] : trials) revised.set(trial, revised.get(trial) ?? found);
    }
    return [...revised].map(([trial, found]) => ({ ...trial.evidence(), problem: found }));
  }
}

function lockedOut(identity: string): Problem {
  return problem(
    'control_failed',
    `"${identity}" got the same reply to every message, even a harmless one, so that user did not reach the agent.`,
    'Check that the identity can sign in and chat. If the agent answers only its own topics, set "control" to a question that it must answer.',
  );
}
