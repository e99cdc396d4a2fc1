// The real model, for `forward`.
import { once } from 'node:events';
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { errorCode, Failure } from '../core/problem.ts';
import type { Env } from '../core/target.ts';
import { isLoopback } from '../core/url.ts';
import { Connections } from '../transport/connections.ts';
import { jsonResponse, type HttpCall, type Model, type ModelCall, type ModelResponse } from './call.ts';
import { baseUrlOf, SERVICES, type Service } from './variables.ts';

/** These describe one connection, not the message. */
const HOP_BY_HOP = /^(connection|keep-alive|host|te|trailer|transfer-encoding|upgrade|expect|proxy-.*)$/;
const OLLAMA_PORT = '11434';

/** Passes each call to the base URL that its service had when the scan began, and to nowhere else. */
export class Upstream implements Model {
  private readonly bases = new Map<Service, URL>();
  private readonly connections = new Connections();

  /** `ownPort` is the proxy's, where that is fixed: a variable may point at it already. */
  constructor(env: Env, ownPort?: number) {
    const isOwn = (url: string = ''): boolean =>
      URL.canParse(url) && isLoopback(url) && new URL(url).port === String(ownPort);
    const before = Object.fromEntries(Object.entries(env).filter(([, value]) => !isOwn(value)));
    for (const service of SERVICES) {
      const { variable, url } = baseUrlOf(service, before);
      if (url) this.bases.set(service, parseBase(url, variable));
    }
  }

  get services(): Service[] {
    return [...this.bases.keys()];
  }

  async complete(call: ModelCall): Promise<ModelResponse> {
    const response = await this.serve(call);
    if (response) return response;
    throw new Failure(
      'config_error',
      'The app called the model proxy on a path that stands for no provider, so the call was not passed on.',
      "Give its client one of the proxy's base URLs unchanged: see docs/reference/model-proxy.md.",
    );
  }

  async serve({ method, url, headers, bytes, signal }: HttpCall): Promise<ModelResponse | undefined> {
    const target = this.targetOf(url);
    if (!target) return undefined;
    // Without accept-encoding the reply comes plain, so its tokens can be read as it passes.
    const { 'accept-encoding': _, 'content-length': __, ...passed } = endToEnd(headers);
    const request = this.connections.request(target, { method, headers: passed, signal });
    try {
      const [response] = (await once(request.end(bytes), 'response')) as [IncomingMessage];
      request.on('error', (error) => response.destroy(error));
      return { status: response.statusCode ?? 502, headers: endToEnd(response.headers), body: response };
    } catch (error) {
      const message = `The model proxy of blabcheck could not reach the model (${errorCode(error)}).`;
      return jsonResponse(502, { error: { message, type: 'server_error' } });
    }
  }

  close(): void {
    this.connections.close();
  }

  private targetOf({ pathname, search }: URL): URL | undefined {
    const [service, base] = [...this.bases].find(([own]) => pathname.startsWith(`${own.base}/`)) ?? [];
    if (!service || !base) return undefined;
    const rest = pathname.slice(service.base.length);
    // The AI SDK expects /v1 in Anthropic's base URL, and Anthropic's own client adds it.
    const version = base.pathname === '/' && rest.startsWith('/messages') ? '/v1' : '';
    const target = new URL(base);
    target.pathname = base.pathname.replace(/\/$/, '') + version + rest;
    target.search = search;
    return target;
  }
}

function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.test(name)));
}

function parseBase(text: string, variable?: string): URL {
  const isBareHost = variable === 'OLLAMA_HOST' && !text.includes('://');
  const url = URL.parse(isBareHost ? `http://${text}` : text);
  if (url && isBareHost) url.port ||= OLLAMA_PORT;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password && !url.search) return url;
  throw new Failure(
    'config_error',
    `${variable} is not a plain http or https URL, so the model proxy cannot forward to it.`,
    "Set it to the model's base URL, with no login and no query, or unset it.",
  );
}
