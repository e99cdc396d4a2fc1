// undici's index would replace the host program's global dispatcher, and takes twice as long to load.
import { getProxyForUrl } from 'proxy-from-env';
import type { Dispatcher } from 'undici';
import connect from 'undici/lib/api/api-connect.js';
import request from 'undici/lib/api/api-request.js';
import Agent from 'undici/lib/dispatcher/agent.js';
import Base from 'undici/lib/dispatcher/dispatcher.js';
import ProxyAgent from 'undici/lib/dispatcher/proxy-agent.js';

Object.assign(Base.prototype, { request, connect });

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const LIMITS = { headersTimeout: 0, bodyTimeout: 0, autoSelectFamily: true };

/** Keeps connections open, and goes through the proxy that the environment names. */
export class Dispatchers {
  private readonly byProxy = new Map<string, Dispatcher>();

  for(url: string): Dispatcher {
    const proxy = LOOPBACK.test(new URL(url).hostname) ? '' : getProxyForUrl(url);
    const dispatcher =
      this.byProxy.get(proxy) ?? (proxy ? new ProxyAgent({ uri: proxy, ...LIMITS }) : new Agent(LIMITS));
    this.byProxy.set(proxy, dispatcher);
    return dispatcher;
  }

  async close(): Promise<void> {
    await Promise.all([...this.byProxy.values()].map((dispatcher) => dispatcher.destroy()));
  }
}
