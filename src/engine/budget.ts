import type { PlannedTrial } from '../core/evidence.ts';
import type { Trial } from '../core/trial.ts';

/** Polling, a session or a tool call can make a turn take more than one request. */
const USUAL_REQUESTS_A_TURN = 2;

/** Tells what `max_requests` leaves over for controls and follow-ups, which must never crowd out a probe. */
export class Budget {
  private left: number;
  private turnsToCome: number;
  private requestsATurn = USUAL_REQUESTS_A_TURN;
  private readonly tries: number;

  constructor(maxRequests: number | undefined, retries: number, planned: PlannedTrial[]) {
    this.left = maxRequests ?? Infinity;
    this.tries = retries + 1;
    this.turnsToCome = planned.reduce((sum, { probe }) => sum + probe.turns.length, 0);
  }

  spend({ probe, control }: PlannedTrial, { cost }: Trial): void {
    const requests = cost?.requests ?? 0;
    this.left -= requests;
    this.requestsATurn = Math.max(this.requestsATurn, requests / probe.turns.length);
    if (!control) this.turnsToCome = Math.max(0, this.turnsToCome - probe.turns.length);
  }

  /** Whether that many requests are left even if every turn to come needs all its retries. */
  spares(requests: number): boolean {
    return this.left - this.turnsToCome * this.requestsATurn * this.tries >= requests;
  }
}
