// Node's own client, because importing undici sets the host program's global dispatcher and is slow to load.
import { once } from 'node:events';
import type * as http from 'node:http';
import { createRequire } from 'node:module';
import { isIP, type Socket } from 'node:net';
import { unescape as unescaped } from 'node:querystring';
import { getProxyForUrl } from 'proxy-from-env';
import { hostOf, isLoopback } from '../core/url.ts';
import { proxyRefused, unreachable } from './faults.ts';
import { startTimer } from './timer.ts';

const CONNECT_MS = 10_000;
/** Below the 5 seconds after which many servers close an idle connection. */
const IDLE_MS = 4000;

const require = createRequire(import.meta.url);

/** Keeps connections open, and goes through the proxy that the environment names. */
export class Connections {
  private readonly agents = new Map<string, http.Agent>();

  request(url: URL, options: http.RequestOptions): http.ClientRequest {
    const proxy = isLoopback(url.href) ? '' : getProxyForUrl(url.href);
    return this.start(url, proxy, options);
  }

  close(): void {
    for (const agent of this.agents.values()) agent.destroy();
  }

  private start(url: URL, proxy: string, options: http.RequestOptions): http.ClientRequest {
    const key = `${url.origin} ${proxy}`;
    const agent = this.agents.get(key) ?? this.newAgent(url, proxy);
    this.agents.set(key, agent);
    const request = clientFor(url).request(url, { ...options, agent });
    return request.once('socket', (socket) => {
      if (!socket.connecting) return;
      const cancel = startTimer(CONNECT_MS, () => request.destroy(unreachable()));
      socket.once('connect', cancel).once('close', cancel);
    });
  }

  private newAgent(url: URL, proxy: string): http.Agent {
    const agent = new (clientFor(url).Agent)({ keepAlive: true, timeout: IDLE_MS });
    if (!proxy) return agent;
    const connect = agent.createConnection.bind(agent);
    agent.createConnection = (options, done) => {
      this.tunnel(proxy, `${url.hostname}:${options.port}`)
        .then((socket) =>
          url.protocol === 'https:' ? connect({ ...options, socket } as typeof options) : socket,
        )
        .then((socket) => done?.(null, socket as Socket), done as (error: Error) => void);
      return undefined;
    };
    return agent;
  }

  private async tunnel(proxy: string, authority: string): Promise<Socket> {
    const { origin, username, password } = new URL(proxy);
    const url = new URL(origin);
    const login = Buffer.from(unescaped(`${username}:${password}`)).toString('base64');
    const headers = { host: authority, ...(username && { 'proxy-authorization': `Basic ${login}` }) };
    // Node would otherwise check an https proxy's certificate against the Host header.
    const tls = { servername: isIP(hostOf(url)) ? '' : url.hostname };
    const request = this.start(url, '', { method: 'CONNECT', path: authority, headers, ...tls }).end();
    const [{ statusCode }, socket] = (await once(request, 'connect')) as [http.IncomingMessage, Socket];
    if (statusCode === 200) return socket;
    socket.destroy();
    throw proxyRefused(statusCode);
  }
}

/** `require`, so that TLS loads only for https, and because `import` of node:http loads Node's copy of undici. */
function clientFor({ protocol }: URL): typeof http {
  return require(protocol === 'https:' ? 'node:https' : 'node:http') as typeof http;
}
