// What the requests of `setup` and `poll` have in common: where they may go, and with which credentials.
import { Failure } from '../core/problem.ts';
import type { Env } from '../core/target.ts';
import { parseUrl } from './endpoint.ts';
import type { TransportContext } from './list.ts';
import { relay, type Received } from './receive.ts';
import { MAX_REDIRECTS, redirectTarget } from './retry.ts';
import { holdsSlot, startsWithSlot } from './slots.ts';
import type { Frame, Outgoing, Session } from './transport.ts';
import { fill } from './variables.ts';

/** Begins an empty response, so that a fault in the next request is not laid on the last one. */
export const NEXT_RESPONSE: Frame = { data: '', status: 0 };

/** Fills a step's URL. A path is on the agent's host. A link that is yet to be captured stays as it is. */
export function stepUrl(template: string, option: string, env: Env, agentUrl: string): string {
  const url = fill(template, env, option, 'missing_env');
  if (startsWithSlot(url)) return url;
  return parseUrl(url.startsWith('/') ? originOf(agentUrl) + url : url, option).href;
}

/** A WebSocket shares the origin of the HTTP server that it is on. */
function originOf(url: string): string {
  return new URL(url.replace(/^ws/, 'http')).origin;
}

export class Origins {
  private readonly agent: string;
  private readonly named: string[];

  /** `urls` are the steps' own. */
  constructor({ url }: TransportContext, urls: string[]) {
    this.agent = originOf(url);
    this.named = [url, ...urls].filter((each) => !startsWithSlot(each)).map(originOf);
  }

  /** Refuses a URL whose origin the config does not name. Only the agent's own origin gets the agent's headers. */
  address(step: Outgoing, agentHeaders: Record<string, string>, source: string): Outgoing {
    const url = URL.canParse(step.url, this.agent) ? new URL(step.url, this.agent) : undefined;
    if (!url || !this.named.includes(url.origin)) {
      throw new Failure(
        'config_error',
        `${source} leads to an origin that the config does not name, so nothing was sent there.`,
        'Write the origin into its url, and capture only an id.',
      );
    }
    const shared = Object.entries(url.origin === this.agent ? agentHeaders : {}).filter(
      ([name]) => name !== 'content-type' && name !== 'accept',
    );
    return { ...step, url: url.href, headers: { ...Object.fromEntries(shared), ...step.headers } };
  }
}

/** Without those that wait for a value that is not captured yet. */
export function readyHeaders({ headers }: Outgoing): Record<string, string> {
  return Object.fromEntries(Object.entries(headers).filter(([, value]) => !holdsSlot(value)));
}

/** Sends a step's request, and follows redirects within its origin. */
export async function* sendStep(
  session: Session,
  request: Outgoing,
  signal: AbortSignal,
): AsyncGenerator<Frame, Received> {
  for (let redirects = 0; ; redirects++) {
    const response = yield* relay(session.send(request, signal));
    const redirect = redirectTarget(request, response);
    if (!redirect || redirects === MAX_REDIRECTS) return response;
    request.spend?.();
    request = { ...request, ...redirect };
  }
}
