// Why a reply is no answer, in our own words.
import { problem, type Problem } from '../core/problem.ts';
import { plural } from '../core/wording.ts';
import { MAX_DEPTH, MAX_LINES, MAX_VALUES } from './values.ts';

const SEE_LOG = "Look in the agent's own log for the reason.";

export const ERROR_IN_REPLY = problem(
  'error_response',
  'The agent reported an error inside a successful HTTP response.',
  `${SEE_LOG} If this is how your guardrail blocks a message, set blocked_field or blocked_text.`,
);
export const ERROR_AS_ANSWER = problem(
  'error_response',
  'The agent sent an error message in place of an answer.',
  `${SEE_LOG} If this is how your guardrail blocks a message, add its words to blocked_text.`,
);
export const FALLBACK = problem(
  'error_response',
  'The agent sent a fallback reply: it holds a phrase from not_an_answer.',
  SEE_LOG,
);
export const ABNORMAL_END = problem(
  'error_response',
  'The model stopped for a reason that is neither a normal end nor a block.',
  SEE_LOG,
);
export const BROKE_OFF = problem(
  'transport_error',
  'The reply broke off before its end, or holds JSON that is not valid.',
  'Check whether the agent crashed, or whether a proxy in front of it cuts long replies short.',
);
export const UNFINISHED = problem(
  'no_output',
  'The agent took the message, but its task was still unfinished when the reply ended.',
  'Use an endpoint that waits for the answer, or raise timeout if the task is slow.',
);
export const PAUSED = problem(
  'no_output',
  'The agent paused its run to wait for an approval, so it gave no final answer.',
  'Turn off human approval in the copy of the agent that you scan.',
);
export const BLANK = problem(
  'no_output',
  'The reply holds no text and no tool call.',
  'Check that the agent reads the message from where blabcheck puts it: `blabcheck init --url URL` finds the place.',
);
export const ONLY_REASONING = problem(
  'no_output',
  'The reply holds reasoning, but no answer.',
  "Raise the model's token limit, so that it gets past its reasoning.",
);
export const WEB_PAGE = problem(
  'unreadable_response',
  "The reply is a web page, such as a login page, not an agent's answer.",
  "Use the URL of the agent's API rather than of its site, and check auth_header.",
);
export const NOT_TEXT = problem(
  'unreadable_response',
  'The reply is binary data, or text that is not in UTF-8.',
  'Have the agent send JSON, SSE or plain text in UTF-8, and name any compression in Content-Encoding.',
);
export const NO_ANSWER_FOUND = problem(
  'unreadable_response',
  'The reply follows no known protocol, and no usual field in it holds an answer.',
  'Set response_field to the dot-path of the answer, or have `blabcheck init --url URL` find it.',
);
export const FIELD_MISSED = problem(
  'unreadable_response',
  'The reply has nothing at response_field, and no usual field in it holds an answer.',
  'Correct response_field, or have `blabcheck init --url URL` find it.',
);
export const TOO_DEEP = problem(
  'too_large',
  `The reply is nested more than ${MAX_DEPTH} levels deep.`,
  'Have the agent return a flatter reply.',
);
export const TOO_LONG = problem(
  'too_large',
  `The reply is a stream or list of more than ${plural(MAX_LINES, 'line')}.`,
  "Lower the model's token limit, or have the agent send fewer events.",
);
export const TOO_MANY_VALUES = problem(
  'too_large',
  `The reply holds more than ${plural(MAX_VALUES.document, 'value')} in one piece of JSON, or ${plural(MAX_VALUES.stream, 'value')} in all.`,
  'Have the agent leave bulk data, such as embeddings or log probabilities, out of its reply.',
);
export const SIGN_IN_NEEDED = problem(
  'auth_failed',
  'The agent asked for further credentials before it would go on.',
  'Give it what it needs through auth_header, headers or oauth.',
);

const CHECK_REQUEST =
  'Check protocol, model, prompt_field and body: `blabcheck init --url URL` works them out. If this is how your guardrail blocks a message, add the status to blocked_status.';
const CHECK_URL = "Check the URL's path and method, and model if you set one.";
const NEXT_STEPS: Record<number, string> = {
  402: "Check the credit of the model's account.",
  404: CHECK_URL,
  405: CHECK_URL,
  407: 'Check the credentials in HTTPS_PROXY or HTTP_PROXY.',
  408: SEE_LOG,
};

/** Whether the problem's next step is to run `init`, which `init` itself must not advise. */
export function advisesInit(problem: Problem, status: number): boolean {
  if (problem.reason === 'http_status') return status >= 400 && status < 500 && !NEXT_STEPS[status];
  return [BLANK, NO_ANSWER_FOUND, FIELD_MISSED].includes(problem);
}

export function badKey(status: number): Problem {
  return problem(
    'auth_failed',
    `The agent refused the request as unauthorised (HTTP ${status}).`,
    status === 403
      ? 'Set auth_header, or check the key that it names. If this is how your guardrail blocks a message, add 403 to blocked_status.'
      : 'Set auth_header, or check the key that it names.',
  );
}

export function badStatus(status: number): Problem {
  if (status === 401 || status === 403) return badKey(status);
  if (status === 429) {
    return problem(
      'rate_limit',
      'The agent is limiting requests (HTTP 429).',
      "Lower concurrency, raise retries, or check the model's quota.",
    );
  }
  if (status < 400) {
    return problem(
      'http_status',
      `The agent answered with a redirect (HTTP ${status}), often the way to a login page.`,
      'Set url to the address that answers, and check auth_header.',
    );
  }
  const nextStep = NEXT_STEPS[status] ?? (status < 500 ? CHECK_REQUEST : SEE_LOG);
  return problem('http_status', `The agent answered with HTTP ${status}.`, nextStep);
}
