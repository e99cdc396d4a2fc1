// Node's own client, because importing undici sets the host program's global dispatcher and is slow to load.
import type * as http from 'node:http';
import { createRequire } from 'node:module';
import { isIP } from 'node:net';
import { libraries } from '../core/libraries.ts';
import { hostOf } from '../core/url.ts';
import { proxyRefused, unreachable } from './faults.ts';
import { proxyFor, type Proxy } from './proxy.ts';
import { startTimer } from '../core/timer.ts';

const CONNECT_MS = 10_000;
/** Below the 5 seconds after which many servers close an idle connection. */
const IDLE_MS = 4000;

const require = createRequire(import.meta.url);

type RequestOptions = Omit<http.RequestOptions, 'headers'> & { headers: http.OutgoingHttpHeaders };

/** Keeps connections open, and goes through the proxy that the environment names. */
export class Connections {
  private readonly agents = new Map<string, http.Agent>();
  /** Ends a connection to a proxy that never answers, which no agent knows of yet. */
  private readonly closed = new AbortController();
  private readonly options: http.AgentOptions;

  /** Without `keepAlive`, no connection is used twice, even if a response invites that, as many streams do. */
  constructor(keepAlive: boolean = true) {
    this.options = { keepAlive, timeout: IDLE_MS };
  }

  request(url: URL, options: RequestOptions): http.ClientRequest {
    const proxy = proxyFor(url);
    const request =
      proxy && url.protocol === 'http:'
        ? clientFor(proxy.url).request(proxy.url, {
            ...forwarded(url, proxy, options),
            agent: this.agentFor(proxy.url),
          })
        : clientFor(url).request(url, { ...options, agent: this.tunnelTo(url) ?? this.agentFor(url) });
    request.once('proxyConnect', ({ statusCode }: { statusCode: number }) => {
      if (statusCode !== 200) request.destroy(proxyRefused(statusCode));
    });
    return request.once('socket', (socket) => {
      if (!socket.connecting) return;
      const cancel = startTimer(CONNECT_MS, () => request.destroy(unreachable()));
      socket.once('connect', cancel).once('close', cancel);
    });
  }

  /** An agent that reaches the URL through CONNECT. Undefined where no proxy applies. */
  tunnelTo(url: URL): http.Agent | undefined {
    const proxy = proxyFor(url);
    if (!proxy) return undefined;
    const { HttpsProxyAgent } = libraries.proxyAgent();
    const options = { ...this.options, headers: proxy.headers, signal: this.closed.signal };
    return this.kept(`tunnel ${proxy.url.origin}`, () => new HttpsProxyAgent(proxy.url, options));
  }

  close(): void {
    for (const agent of this.agents.values()) agent.destroy();
    this.closed.abort();
  }

  private agentFor(url: URL): http.Agent {
    return this.kept(url.origin, () => new (clientFor(url).Agent)(this.options));
  }

  private kept(key: string, create: () => http.Agent): http.Agent {
    const agent = this.agents.get(key) ?? create();
    this.agents.set(key, agent);
    return agent;
  }
}

/** Plain HTTP needs no tunnel: the proxy is asked for the whole URL. */
function forwarded(url: URL, proxy: Proxy, options: RequestOptions): RequestOptions & { servername: string } {
  return {
    ...options,
    path: url.origin + url.pathname + url.search,
    headers: { host: url.host, ...options.headers, ...proxy.headers },
    // Node would otherwise check an https proxy's certificate against the Host header.
    servername: isIP(hostOf(proxy.url)) ? '' : proxy.url.hostname,
  };
}

/** `require`, so that TLS loads only for https, and because `import` of node:http loads Node's copy of undici. */
function clientFor({ protocol }: URL): typeof http {
  return require(protocol === 'https:' ? 'node:https' : 'node:http') as typeof http;
}
