import { setTimeout } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import { isObject } from '../core/json.ts';
import type { RunContext } from './context.ts';

export interface Api {
  octokit: ReturnType<typeof getOctokit>;
  repo: { owner: string; repo: string };
  wait(this: void, milliseconds: number): Promise<unknown>;
}

/** What GitHub answered to a request that failed. */
export interface ApiError {
  status: number;
  /** Set when it was throttled: how long GitHub asks us to wait. */
  waitMs?: number;
}

const TIMEOUT_MS = 20_000;
const TRIES = 3;
const LONGEST_WAIT_MS = 60_000;

export function openApi(token: string, context: RunContext, wait: Api['wait'] = setTimeout): Api {
  const [owner = '', repo = ''] = context.repository.split('/');
  const octokit = getOctokit(token, { baseUrl: context.apiUrl });
  octokit.hook.wrap('request', async (send, options) => {
    for (let tries = 1; ; tries++) {
      try {
        // Octokit's inner hooks hold this same object, so it is changed in place.
        options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
        return await send(options);
      } catch (error) {
        const delay = delayBeforeRetry(apiErrorIn(error), options.method, tries);
        if (tries === TRIES || delay > LONGEST_WAIT_MS) throw error;
        await wait(delay);
      }
    }
  });
  return { octokit, repo: { owner, repo }, wait };
}

/** A POST that got a 5xx may still have taken effect, so it is not repeated. */
function delayBeforeRetry(apiError: ApiError | undefined, method: string, tries: number): number {
  if (apiError?.waitMs !== undefined) return apiError.waitMs;
  return method !== 'POST' && (!apiError || apiError.status >= 500) ? 1000 * tries : Infinity;
}

/** Undefined if there was no response. */
export function apiErrorIn(error: unknown): ApiError | undefined {
  const response = isObject(error) ? error.response : undefined;
  if (!isObject(response) || typeof response.status !== 'number') return undefined;
  const { status, headers, data } = response;
  if ((status !== 403 && status !== 429) || !isObject(headers)) return { status };
  if (Number(headers['retry-after']) >= 0) return { status, waitMs: Number(headers['retry-after']) * 1000 };
  if (headers['x-ratelimit-remaining'] === '0') {
    return { status, waitMs: Math.max(Number(headers['x-ratelimit-reset']) * 1000 - Date.now(), 0) || 1000 };
  }
  const throttled = status === 429 || (isObject(data) && /rate limit/i.test(String(data.message)));
  return throttled ? { status, waitMs: LONGEST_WAIT_MS } : { status };
}

/** The token's login. It takes GraphQL, as the REST API does not give it for an app's token, such as GITHUB_TOKEN. */
export async function ownLogin({ octokit }: Api): Promise<string> {
  const { viewer } = await octokit.graphql<{ viewer: { login: string } }>('query { viewer { login } }');
  return viewer.login;
}
