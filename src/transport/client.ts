import { pause } from '../core/abort.ts';
import { problem, problemOf } from '../core/problem.ts';
import { Outage, overBudget } from './faults.ts';
import { nextTurn } from './next-turn.ts';
import type { TokenSource } from './oauth.ts';
import { Pacer } from './pacer.ts';
import { NOTHING, receive, type Limits, type Received } from './receive.ts';
import { isWarmingUp, MAX_REDIRECTS, redirectTarget, retryDelay } from './retry.ts';
import type { Outgoing, Session, Transport } from './transport.ts';

export interface ClientOptions extends Limits {
  /** With lower-case names. They beat a request's own. */
  headers?: Record<string, string>;
  tokens?: TokenSource;
  concurrency: number;
  /** Left out, nothing is tried again or waited for. */
  retries?: number;
  max_requests?: number;
  blocked_status?: number[];
  /** Seconds for which an agent that was just started may still be warming up. */
  warmUp?: number;
}

export interface Attempt {
  response: Received;
  /** As they were sent. Absent if nothing was. */
  headers?: Record<string, string>;
  /** 0 if nothing was sent. A login or polling makes it more than 1. */
  requests: number;
  milliseconds: number;
}

/** Enough halvings to bring any concurrency down to 1. */
const MAX_SLOWDOWNS = 8;

/** Gets one request through any transport: paced, within budget, authorised, retried and redirected. */
export class Client {
  readonly transport: Transport;
  readonly options: ClientOptions;
  private pacer: Pacer;
  private spent = { requests: 0 };
  private warmUntil: number | undefined;
  private warm: boolean;
  private lastTurn: Promise<void> = Promise.resolve();

  constructor(transport: Transport, options: ClientOptions) {
    this.transport = transport;
    this.options = options;
    this.pacer = new Pacer(options.concurrency, options.stop);
    this.warm = options.warmUp === undefined;
  }

  /** Makes `concurrency` and `max_requests` hold for both clients together. */
  shareLimitsOf(other: Client): void {
    this.pacer = other.pacer;
    this.spent = other.spent;
  }

  /** Sends one request in a session of its own. */
  async send(request: Outgoing): Promise<Attempt[]> {
    const session = await this.transport.open();
    return this.sendIn(session, request).finally(() => session.close());
  }

  /** Returns every attempt, since each may hold a leak. The last one is the reply. */
  async sendIn(session: Session, outgoing: Outgoing): Promise<Attempt[]> {
    const { retries = 0, stop, tokens } = this.options;
    const own = Object.entries(outgoing.headers).map(([name, value]) => [name.toLowerCase(), value]);
    const request = { ...outgoing, headers: { ...Object.fromEntries(own), ...this.options.headers } };
    const attempts: Attempt[] = [];
    const used = { retries: 0, slowdowns: 0, redirects: 0, renewals: 0 };
    for (;;) {
      const { limit, delay, ...attempt } = await this.pacer.run(async (limit) => {
        const attempt = await this.attempt(session, request);
        const delay = this.delayAfter(attempt.response, used.retries);
        if (attempt.response.status === 429) this.pacer.slowDown(limit, delay ?? 0);
        else this.pacer.speedUp();
        return { ...attempt, limit, delay };
      });
      attempts.push(attempt);
      const { response } = attempt;
      const redirect = !response.cutOff && redirectTarget(request, response);
      // A 429 that our own concurrency may have caused does not use up a retry.
      const crowded = response.status === 429 && limit > 1 && retries > 0;

      if (!(attempt.requests > 0 || response.transient) || stop.aborted) return attempts;
      if (this.isStillStarting(response)) await pause(250, stop);
      else if (redirect && used.redirects++ < MAX_REDIRECTS) Object.assign(request, redirect);
      else if (response.status === 401 && tokens && used.renewals++ === 0) continue;
      else if (delay === undefined) return attempts;
      else if ((crowded && used.slowdowns++ < MAX_SLOWDOWNS) || used.retries++ < retries)
        await pause(delay, stop);
      else return attempts;
    }
  }

  private async attempt(session: Session, request: Outgoing): Promise<Attempt> {
    const { tokens, stop, max_requests = Infinity } = this.options;
    let requests = 0;
    const spend = (): void => {
      if (++this.spent.requests > max_requests) throw overBudget(max_requests);
      requests++;
    };
    try {
      const token = await tokens?.current();
      const headers = { ...request.headers, ...(token && { authorization: `Bearer ${token}` }) };
      stop.throwIfAborted();
      spend();
      const start = performance.now();
      const response = await receive(session, { ...request, headers, spend }, this.options);
      const milliseconds = performance.now() - start;
      if (token && response.status === 401) tokens?.discard(token);
      // One reply for each turn of the event loop, so that timers fire and requests go out between them.
      await (this.lastTurn = this.lastTurn.then(nextTurn));
      return { response, headers, requests, milliseconds };
    } catch (error) {
      const response = { ...NOTHING, cutOff: problemOf(error), transient: error instanceof Outage };
      return { response, requests: 0, milliseconds: 0 };
    }
  }

  private delayAfter(response: Received, triesSoFar: number): number | undefined {
    const { retries, blocked_status } = this.options;
    if (retries === undefined || blocked_status?.includes(response.status)) return undefined;
    return retryDelay(response, triesSoFar);
  }

  private isStillStarting(response: Received): boolean {
    this.warm ||= !isWarmingUp(response);
    if (this.warm) return false;
    this.warmUntil ??= Date.now() + (this.options.warmUp ?? 0) * 1000;
    if (Date.now() < this.warmUntil) return true;
    response.cutOff = problem(
      'start_failed',
      'The started agent listens, but never became ready to answer.',
      'See what it is waiting for, or raise start_timeout.',
    );
    response.transient = false;
    return false;
  }
}
