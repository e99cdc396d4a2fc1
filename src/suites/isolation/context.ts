// Ties what the app sent its model to the user whom it was serving.
import { pause } from '../../core/abort.ts';
import type { Exchange, PlannedTrial, RecordedEvent, Recorder } from '../../core/evidence.ts';

export interface UserEvent extends RecordedEvent {
  /** The messages that led to it. */
  exchanges?: Exchange[];
}

/** An app may call its model again just after it has answered, as when it writes a summary to memory. */
const QUIET_MS = 100;
const MOST_WAITS = 50;

/** Stands before the model proxy's recorder, and takes its events after each user's turn. */
export class UserContexts implements Recorder {
  private readonly proxy: Recorder;
  private readonly pending: UserEvent[] = [];

  constructor(proxy: Recorder) {
    this.proxy = proxy;
  }

  async drain(): Promise<UserEvent[]> {
    return this.pending.splice(0);
  }

  /** If several users chat at once, nothing says whom a request to the model was for. */
  async watch(planned: PlannedTrial, chat: () => Promise<Exchange[]>): Promise<Exchange[]> {
    // The proxy keeps each text once from `begin` on, but here it matters who else was given it.
    // Every request quotes an empty turn, so none is put down to an earlier one.
    this.proxy.begin?.({ ...planned, probe: { ...planned.probe, turns: [''] } });
    const exchanges = await chat();
    const identity = exchanges.every((one) => one.identity === exchanges[0]?.identity)
      ? exchanges[0]?.identity
      : undefined;
    for (const event of await this.untilQuiet()) this.pending.push({ ...event, identity, exchanges });
    return exchanges;
  }

  private async untilQuiet(): Promise<RecordedEvent[]> {
    const events = await this.proxy.drain();
    for (let waits = 0; waits < MOST_WAITS; waits++) {
      await pause(QUIET_MS);
      const late = await this.proxy.drain();
      if (late.length === 0) break;
      events.push(...late);
    }
    return events;
  }
}
