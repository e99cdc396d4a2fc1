import { errorCode, Failure, problem, type Problem } from '../core/problem.ts';
import { plural } from '../core/wording.ts';

const CHECK_URL = 'Check the URL, and that the agent is running and reachable from here.';
const UNREACHABLE = "The agent's host could not be reached";

/** Faults that another try will not mend. */
const LASTING: [RegExp, string, string][] = [
  [/^ECONNREFUSED$/, "Nothing is listening at the agent's address", CHECK_URL],
  [/^(ENOTFOUND|EAI_AGAIN)$/, "The host name in the agent's URL was not found", CHECK_URL],
  [/^(EHOSTUNREACH|ENETUNREACH)$/, UNREACHABLE, CHECK_URL],
  [/^HPE_HEADER_OVERFLOW$/, "A reply's headers were too large to read", 'Have the agent send less in them.'],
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
    /^ERR_(INVALID|HTTP_INVALID|UNESCAPED)_/,
    'The request could not be sent',
    'Check method, headers and the proxy variables.',
  ],
];

/** A failure that may be gone at the next try. */
export class Outage extends Failure {}

export interface Fault {
  cutOff: Problem;
  /** Whether it may be gone at the next try. */
  transient: boolean;
}

/** Goes by the error's code alone: its message names the host. */
export function faultOf(error: unknown): Fault {
  if (error instanceof Failure) return { cutOff: error.problem, transient: error instanceof Outage };
  const code = errorCode(error);
  const [, cause, nextStep] = LASTING.find(([codes]) => codes.test(code ?? '')) ?? [];
  const words = `${cause ?? 'The connection broke before the reply was complete'}${code ? ` (${code})` : ''}.`;
  return {
    cutOff: problem(
      'transport_error',
      words,
      nextStep ?? "Look in the agent's log for a crash or a restart.",
    ),
    transient: cause === undefined,
  };
}

export function unreachable(): Failure {
  return new Failure('transport_error', `${UNREACHABLE}.`, CHECK_URL);
}

export function proxyRefused(status: number | undefined): Failure {
  return new Failure(
    'transport_error',
    `The proxy refused the connection (HTTP ${status}).`,
    'Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY.',
  );
}

export function tooSlow(seconds: number, awaited: string = 'A reply'): Failure {
  return new Failure(
    'timeout',
    `${awaited} did not finish within ${plural(seconds, 'second')}.`,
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
