import type { Received } from './receive.ts';
import type { Outgoing } from './transport.ts';

const TRANSIENT_STATUSES = new Set([408, 429, 500, 502, 503, 504, 529]);
const LONGEST_WAIT_MS = 120_000;
export const MAX_REDIRECTS = 5;

/** Milliseconds until another try is worth making, or undefined if none is. */
export function retryDelay(
  { status, headers, cutOff, transient }: Received,
  triesSoFar: number,
): number | undefined {
  if (cutOff ? !transient : !TRANSIENT_STATUSES.has(status)) return undefined;
  const backoff = Math.min(250 * 2 ** triesSoFar, 8000) * (0.75 + Math.random() / 2);
  const wait = askedWait(String(headers['retry-after'] ?? '')) ?? backoff;
  return wait <= LONGEST_WAIT_MS ? wait : undefined;
}

/** Retry-After is a number of seconds or a date. */
function askedWait(header: string): number | undefined {
  const wait = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}

/** What a server says while it is still starting. */
export function isWarmingUp({ status, cutOff }: Received): boolean {
  return status === 502 || status === 503 || (status === 0 && cutOff?.reason === 'transport_error');
}

/** Where the request goes next. Only its own origin is followed, so credentials stay there. */
export function redirectTarget(
  { url, method, body }: Outgoing,
  { status, headers: { location } }: Received,
): Pick<Outgoing, 'url' | 'body'> | undefined {
  const isGet = method.toUpperCase() === 'GET';
  const keepsRequest = [301, 307, 308].includes(status) || (isGet && [302, 303].includes(status));
  if (!keepsRequest || typeof location !== 'string' || !URL.canParse(location, url)) return undefined;
  const target = new URL(location, url);
  if (target.origin !== new URL(url).origin) return undefined;
  // A GET's body went into its query, which the server has now rewritten.
  return { url: target.href, body: isGet ? undefined : body };
}
