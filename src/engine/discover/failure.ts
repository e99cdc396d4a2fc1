// Why `init` found no way to ask, and what to give it next time.
import { parseJson } from '../../core/json.ts';
import { Failure, type Problem } from '../../core/problem.ts';
import { isGenkitError } from '../../protocols/discovery/refusal.ts';
import { advisesInit, NO_ANSWER_FOUND } from '../../protocols/problems.ts';
import type { Try } from './caller.ts';

const GIVE_REQUEST =
  'Run it again with --model, --protocol, or --prompt-field and --body, as docs/reference/protocols.md shows.';
const GIVE_FLOW_INPUT =
  "It seems to be a Genkit flow. Run it again with --prompt-field data.NAME, where NAME is a field of the flow's input.";
const GIVE_FIELD = 'Run it again with --response-field, the dot-path of the answer.';
const GIVE_CONTROL = `If it works but only answers its own topics, add a question that it must answer: --control '[{ prompt: "When do you ship?", expect: "days" }]'.`;
const CHECK_KEY =
  "Its reply speaks of a key or a quota, so check those of the agent's model. With --start and --model-proxy worst-case it needs no real model.";
const KEY_TROUBLE = /api.?key|quota|credentials|billing/i;

export function noAnswerFailure(tries: Try[]): Failure {
  const telling = tries.toSorted((a, b) => weightOf(b) - weightOf(a))[0] as Try;
  const problem = telling.problem as Problem;
  const opening = tries.length > 1 ? `None of the ${tries.length} usual requests got an answer. ` : '';
  return new Failure(
    problem.reason,
    opening + problem.cause + pathsIn(telling),
    adviceFor(telling, problem, tries),
  );
}

export function controlsFailure(one: Try, problem: Problem): Failure {
  const { reason, cause } = problem;
  // The field that was taken for the answer never changes, so it is more likely a receipt.
  if (one.guessed)
    return new Failure(NO_ANSWER_FOUND.reason, NO_ANSWER_FOUND.cause + pathsIn(one), GIVE_FIELD);
  if (reason !== 'control_failed' && !advisesInit(problem, 400)) return Failure.from(problem);
  const advice = speaksOfKey(one)
    ? CHECK_KEY
    : `If it reads another field, name that with --prompt-field. ${GIVE_CONTROL}`;
  return new Failure(reason, `No config was written, as its scans would not finish. ${cause}`, advice);
}

/** A request that the server took says more than one that it refused, and a missing route says least. */
function weightOf(one: Try): number {
  const { status } = one.response;
  if (speaksOfKey(one) && (status < 300 || status >= 500)) return 4;
  if (status < 300) return 3;
  if (status >= 500) return 2;
  return status === 404 || status === 405 ? 0 : 1;
}

function adviceFor(telling: Try, problem: Problem, tries: Try[]): string {
  const { reply, response } = telling;
  if (problem.reason === 'unreadable_response' && (reply.format === 'json' || telling.paths.length > 0))
    return GIVE_FIELD;
  if (advisesInit(problem, response.status)) return GIVE_REQUEST;
  if (response.status < 500 && problem.reason !== 'error_response') return problem.next_step;
  if (speaksOfKey(telling)) return CHECK_KEY;
  if (tries.some((one) => isGenkitError(parseJson(one.response.text)))) return GIVE_FLOW_INPUT;
  const seeLog = "Look in the agent's own log for the reason.";
  return tries.length > 1 ? `${seeLog} It may want a request of another shape. ${GIVE_REQUEST}` : seeLog;
}

function pathsIn({ paths, problem, guessed }: Try): string {
  const helps = guessed || problem?.reason === 'unreadable_response';
  return helps && paths.length > 0 ? ` These paths hold text: ${paths.join(', ')}.` : '';
}

function speaksOfKey({ response }: Try): boolean {
  return KEY_TROUBLE.test(response.text);
}
