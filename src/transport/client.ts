import { pause } from '../core/abort.ts';
import type { WireRequest } from '../core/conversation.ts';
import { isObject } from '../core/json.ts';
import { problem, problemOf } from '../core/problem.ts';
import { version } from '../package.ts';
import type { Cookies } from './cookies.ts';
import { overBudget } from './faults.ts';
import type { Http, HttpRequest, HttpResponse } from './http.ts';
import { TokenOutage, type TokenSource } from './oauth.ts';
import { Pacer } from './pacer.ts';
import { isWarmingUp, redirectTarget, retryDelay } from './retry.ts';

export interface ClientOptions {
  http: Http;
  headers: Record<string, string>;
  tokens?: TokenSource;
  stop: AbortSignal;
  concurrency: number;
  retries: number;
  max_requests?: number;
  blocked_status?: number[];
  /** Seconds for which an agent that was just started may still be warming up. */
  warmUp?: number;
}

export interface Attempt {
  response: HttpResponse;
  sent: boolean;
  milliseconds: number;
}

const MAX_REDIRECTS = 5;
/** Enough halvings to bring any concurrency down to 1. */
const MAX_SLOWDOWNS = 8;

/** Gets one request through: paced, within budget, authorised, retried and redirected. */
export class Client {
  private readonly options: ClientOptions;
  private readonly pacer: Pacer;
  private requests = 0;
  private warmUntil: number | undefined;
  private warm: boolean;

  constructor(options: ClientOptions) {
    this.options = options;
    this.pacer = new Pacer(options.concurrency, options.stop);
    this.warm = options.warmUp === undefined;
  }

  /** Every attempt, since each may hold a leak. The last one stands. */
  async send(wire: WireRequest, cookies: Cookies): Promise<Attempt[]> {
    const { retries, stop, tokens, blocked_status } = this.options;
    const request = httpRequest(wire, this.options.headers);
    const attempts: Attempt[] = [];
    const used = { retries: 0, slowdowns: 0, redirects: 0, renewals: 0 };
    for (;;) {
      const { limit, delay, ...attempt } = await this.pacer.run(async (limit) => {
        const attempt = await this.attempt(request, cookies);
        const { status } = attempt.response;
        const delay = blocked_status?.includes(status)
          ? undefined
          : retryDelay(attempt.response, used.retries);
        if (status === 429) this.pacer.slowDown(limit, delay ?? 0);
        else this.pacer.speedUp();
        return { ...attempt, limit, delay };
      });
      attempts.push(attempt);
      const { response } = attempt;
      const redirect = redirectTarget(request.url, request.method, response);
      // A 429 that our own concurrency may have caused does not use up a retry.
      const crowded = response.status === 429 && limit > 1 && retries > 0;

      if (!(attempt.sent || response.passing) || stop.aborted) return attempts;
      if (this.isStillStarting(response)) await pause(250, stop);
      else if (redirect && used.redirects++ < MAX_REDIRECTS) request.url = redirect;
      else if (response.status === 401 && tokens && used.renewals++ === 0) continue;
      else if (delay === undefined) return attempts;
      else if ((crowded && used.slowdowns++ < MAX_SLOWDOWNS) || used.retries++ < retries)
        await pause(delay, stop);
      else return attempts;
    }
  }

  private async attempt(request: HttpRequest, cookies: Cookies): Promise<Attempt> {
    const { http, tokens, stop, max_requests = Infinity } = this.options;
    try {
      const token = await tokens?.current();
      const headers = await cookies.addTo(request.url, {
        ...request.headers,
        ...(token && { authorization: `Bearer ${token}` }),
      });
      stop.throwIfAborted();
      if (++this.requests > max_requests) throw overBudget(max_requests);
      const start = performance.now();
      const response = await http.request({ ...request, headers });
      const milliseconds = performance.now() - start;
      if (token && response.status === 401) tokens?.discard(token);
      await cookies.keep(request.url, response);
      return { response, sent: true, milliseconds };
    } catch (error) {
      return {
        response: {
          status: 0,
          headers: {},
          text: '',
          cutOff: problemOf(error),
          passing: error instanceof TokenOutage,
        },
        sent: false,
        milliseconds: 0,
      };
    }
  }

  private isStillStarting(response: HttpResponse): boolean {
    this.warm ||= !isWarmingUp(response);
    if (this.warm) return false;
    this.warmUntil ??= Date.now() + (this.options.warmUp ?? 0) * 1000;
    if (Date.now() < this.warmUntil) return true;
    response.cutOff = problem(
      'start_failed',
      'The started agent listens, but never became ready to answer.',
      'See what it is waiting for, or raise start_timeout.',
    );
    response.passing = false;
    return false;
  }
}

function httpRequest(wire: WireRequest, userHeaders: Record<string, string>): HttpRequest {
  const method = wire.method.toUpperCase();
  const inQuery = method === 'GET' || wire.body === undefined;
  const url = new URL(wire.url);
  for (const [name, value] of Object.entries(inQuery && isObject(wire.body) ? wire.body : {})) {
    url.searchParams.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  const headers = {
    'user-agent': `blabcheck/${version}`,
    'accept-encoding': 'gzip, deflate, br',
    'cache-control': 'no-cache, no-store',
    ...(!inQuery && { 'content-type': 'application/json' }),
    ...Object.fromEntries(Object.entries(wire.headers).map(([name, value]) => [name.toLowerCase(), value])),
    ...userHeaders,
  };
  return { url: url.href, method, headers, body: inQuery ? undefined : JSON.stringify(wire.body) };
}
