import { getProxyForUrl } from 'proxy-from-env';
import { Agent, ProxyAgent, type Dispatcher } from 'undici';
import type { WireResponse } from '../model/conversation.ts';
import { rejectedBy } from '../model/abort.ts';
import { readBody } from './body.ts';
import { faultOf, tooSlow } from './faults.ts';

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

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** One request at a time, with no retry, redirect or cache. */
export class Http {
  private readonly dispatchers = new Map<string, Dispatcher>();
  private readonly timeout: number;
  private readonly stop: AbortSignal;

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
      const response = await Promise.race([this.dispatcherFor(url).request(options), rejectedBy(signal)]);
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
      deadline.abort();
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.dispatchers.values()].map((dispatcher) => dispatcher.destroy()));
  }

  private dispatcherFor(url: string): Dispatcher {
    const proxy = LOOPBACK.test(new URL(url).hostname) ? '' : getProxyForUrl(url);
    const limits = { headersTimeout: 0, bodyTimeout: 0, autoSelectFamily: true };
    const dispatcher =
      this.dispatchers.get(proxy) ?? (proxy ? new ProxyAgent({ uri: proxy, ...limits }) : new Agent(limits));
    this.dispatchers.set(proxy, dispatcher);
    return dispatcher;
  }
}
