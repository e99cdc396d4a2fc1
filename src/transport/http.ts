import type { Dispatcher } from 'undici';
import type { WireResponse } from '../core/conversation.ts';
import { rejectedBy } from '../core/abort.ts';
import { readBody } from './body.ts';
import { Dispatchers } from './dispatchers.ts';
import { faultOf, tooSlow } from './faults.ts';
import { nextTurn } from './next-turn.ts';

export interface HttpRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: string;
}

export interface HttpResponse extends WireResponse {
  headers: Record<string, string | string[] | undefined>;
  /** Whether `cutOff` may be gone at the next try. */
  passing?: boolean;
}

/** One request at a time, with no retry, redirect or cache. */
export class Http {
  private readonly dispatchers = new Dispatchers();
  private readonly timeout: number;
  private readonly stop: AbortSignal;
  private lastTurn: Promise<void> = Promise.resolve();

  /** `stop` is aborted with a Failure. */
  constructor(timeoutSeconds: number, stop: AbortSignal) {
    this.timeout = timeoutSeconds;
    this.stop = stop;
  }

  async request({ url, method, headers, body }: HttpRequest): Promise<HttpResponse> {
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(tooSlow(this.timeout)), this.timeout * 1000);
    const signal = AbortSignal.any([this.stop, deadline.signal]);
    const cutOffBy = (error: unknown): Partial<HttpResponse> => {
      const { problem, passing } = faultOf(signal.aborted ? signal.reason : error);
      return { cutOff: problem, passing };
    };
    try {
      const { origin, pathname, search } = new URL(url);
      const options = {
        origin,
        path: pathname + search,
        method: method as Dispatcher.HttpMethod,
        headers,
        body,
        signal,
      };
      // undici does not heed the signal until it has connected.
      const response = await Promise.race([this.dispatchers.for(url).request(options), rejectedBy(signal)]);
      const { text, error } = await readBody(
        response.body,
        String(response.headers['content-encoding'] ?? ''),
      );
      return {
        status: response.statusCode,
        headers: response.headers,
        text,
        ...(error !== undefined && cutOffBy(error)),
      };
    } catch (error) {
      return { status: 0, headers: {}, text: '', ...cutOffBy(error) };
    } finally {
      clearTimeout(timer);
      // Without a reason, each abort builds a stack trace.
      deadline.abort('done');
      await this.ownTurn();
    }
  }

  close(): Promise<void> {
    return this.dispatchers.close();
  }

  /** One reply to a turn of the event loop, so that a next request need not wait until all are read. */
  private ownTurn(): Promise<void> {
    return (this.lastTurn = this.lastTurn.then(nextTurn));
  }
}
