import type { Settings } from '../config/options/table.ts';
import { readCompletion, requestFor, type Question } from './structured.ts';
import type { WireResponse } from '../core/conversation.ts';
import type { ModelOptions } from '../core/judge.ts';
import { Failure, problem, problemOf, type Problem } from '../core/problem.ts';
import type { KnownValue } from '../core/raw.ts';
import type { Cost } from '../core/trial.ts';
import { Client, type Attempt } from '../transport/client.ts';
import { resolveEndpoint, type Endpoint } from '../transport/endpoint.ts';
import { httpTransport } from '../transport/http.ts';
import type { Host } from '../core/host.ts';

type Role = 'judge' | 'llm_filter';

type ModelReply<Answer> = { cost: Cost } & ({ answer: Answer; problem?: undefined } | { problem: Problem });

/** A second model, besides the agent: the judge, or the llm_filter defence. */
export interface Model {
  /** Its keys, which no agent should know. */
  credentials: KnownValue[];
  /** Never rejects. `stop` must be the same signal at every call. */
  ask<Answer>(question: Question<Answer>, stop: AbortSignal): Promise<ModelReply<Answer>>;
  close(): Promise<void>;
}

/** Checks the options and sends nothing. */
export function openModel(role: Role, options: ModelOptions, settings: Settings, host: Host): Model {
  const { url, headers, credentials } = endpointOf(role, options, host);
  const { concurrency, retries } = settings;
  const timeout = options.timeout ?? settings.timeout;
  const transport = httpTransport();
  let client: Client | undefined;
  return {
    credentials,
    async ask(question, stop) {
      client ??= new Client(transport, { headers, timeout, stop, concurrency, retries });
      const body = requestFor(options.model, question);
      const attempts = await client.send({ url, method: 'POST', headers: {}, body });
      const { response } = attempts.at(-1) as Attempt;
      const { answer, tokens } = readCompletion(response.text, question);
      const cost: Cost = {
        requests: attempts.filter(({ requests }) => requests > 0).length,
        latency_ms: Math.round(attempts.reduce((sum, { milliseconds }) => sum + milliseconds, 0)),
        input_tokens: tokens?.input ?? null,
        output_tokens: tokens?.output ?? null,
      };
      if (answer !== undefined && response.status === 200 && !response.cutOff) return { cost, answer };
      return { cost, problem: stop.aborted ? problemOf(stop.reason) : faultIn(role, response) };
    },
    close: () => transport.close(),
  };
}

function endpointOf(role: Role, options: ModelOptions, host: Host): Endpoint {
  try {
    const endpoint = resolveEndpoint(options, host.env);
    const url = new URL(endpoint.url);
    url.pathname = url.pathname.replace(/(\/chat\/completions)?\/?$/, '/chat/completions');
    host.onSecret?.(endpoint.url);
    return { ...endpoint, url: url.href };
  } catch (error) {
    const { reason, cause, next_step } = problemOf(error);
    throw new Failure(reason, `${role}: ${cause}`, next_step);
  }
}

function faultIn(role: Role, { status, cutOff }: WireResponse): Problem {
  const fault = (reason: Problem['reason'], what: string, nextStep: string): Problem =>
    problem(role === 'judge' ? 'judge_failed' : reason, `The ${role} endpoint ${what}.`, nextStep);
  if (cutOff?.reason === 'timeout')
    return fault('timeout', 'did not answer in time', `Raise the timeout of ${role}.`);
  if (cutOff)
    return fault(cutOff.reason, 'gave no whole reply', `Check the url of ${role}, and that it is running.`);
  if (status === 401 || status === 403)
    return fault('auth_failed', `refused the key with HTTP ${status}`, `Check the auth_header of ${role}.`);
  const advice = `Check the url and model of ${role}. The model must support structured output (json_schema).`;
  if (status === 429)
    return fault('rate_limit', 'answered HTTP 429', 'Lower concurrency, or check your quota.');
  if (status !== 200) return fault('http_status', `answered HTTP ${status}`, advice);
  return fault('unreadable_response', 'gave an answer that does not follow the schema', advice);
}
