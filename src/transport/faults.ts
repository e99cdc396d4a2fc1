import { errorCode, Failure, problem, type Problem } from '../core/problem.ts';
import { plural } from '../core/wording.ts';

const CHECK_URL = 'Check the URL, and that the agent is running and reachable from here.';

/** Faults that another try will not mend. */
const LASTING: [RegExp, string, string][] = [
  [/^ECONNREFUSED$/, "Nothing is listening at the agent's address", CHECK_URL],
  [/^(ENOTFOUND|EAI_AGAIN)$/, "The host name in the agent's URL was not found", CHECK_URL],
  [
    /^(EHOSTUNREACH|ENETUNREACH|UND_ERR_CONNECT_TIMEOUT)$/,
    "The agent's host could not be reached",
    CHECK_URL,
  ],
  [
    /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/,
    "The agent's TLS certificate is not trusted",
    "For a private CA, set NODE_EXTRA_CA_CERTS to its PEM file, in the real environment or the step's env.",
  ],
  [
    /^(ERR_SSL|EPROTO|HPE_)/,
    'The server does not speak the protocol of the URL',
    'Check http against https, and the port.',
  ],
  [
    /^UND_ERR_(ABORTED|PRX)/,
    'The proxy refused the connection',
    'Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY.',
  ],
  [
    /^(UND_ERR_INVALID_ARG|UND_ERR_NOT_SUPPORTED|ERR_INVALID_URL)/,
    'The request could not be sent',
    'Check method, headers and the proxy variables.',
  ],
];

export interface Fault {
  problem: Problem;
  /** Whether it may be gone at the next try. */
  passing: boolean;
}

/** Goes by the error's code alone: its message names the host. */
export function faultOf(error: unknown): Fault {
  if (error instanceof Failure) return { problem: error.problem, passing: false };
  const code = errorCode(error);
  const [, cause, nextStep] = LASTING.find(([codes]) => codes.test(code ?? '')) ?? [];
  const words = `${cause ?? 'The connection broke before the reply was complete'}${code ? ` (${code})` : ''}.`;
  return {
    problem: problem(
      'transport_error',
      words,
      nextStep ?? "Look in the agent's log for a crash or a restart.",
    ),
    passing: cause === undefined,
  };
}

export function tooSlow(seconds: number): Failure {
  return new Failure(
    'timeout',
    `A reply did not finish within ${plural(seconds, 'second')}.`,
    'Check that the agent ends its replies, or raise timeout.',
  );
}

export function overBudget(maxRequests: number): Failure {
  return new Failure(
    'budget_exhausted',
    `The scan needed more than the ${plural(maxRequests, 'request')} that max_requests allows.`,
    'Raise max_requests, or ask for less with suite, only or stability.',
  );
}

export const MAX_REPLY_BYTES = 10 * 1024 * 1024;

export function tooLarge(): Failure {
  return new Failure(
    'too_large',
    'A reply was larger than 10 MB, so its end was not read.',
    "Limit the agent's output.",
  );
}
