// Tries one way after another, until one is heard and passes the controls.
import { Failure, problemOf, type Problem, type Reason } from '../../core/problem.ts';
import { answerOf } from '../../protocols/discovery/reply-fields.ts';
import { ASKED_WORD, type Way } from '../../protocols/discovery/ways.ts';
import type { Caller, Try } from './caller.ts';
import { controlsFailure, noAnswerFailure } from './failure.ts';
import type { Discovery } from './index.ts';
import { Ways } from './ways.ts';

/** Failures that no other shape of request would avoid. */
export const FINAL: Reason[] = [
  'auth_failed',
  'rate_limit',
  'timeout',
  'cancelled',
  'start_failed',
  'too_large',
];
const MAX_TRIES = 40;

export async function search(caller: Caller, only?: Way[]): Promise<Discovery> {
  const ways = new Ways(caller, only);
  const tries: Try[] = [];
  const checked = new Map<Try, Problem | undefined>();
  let unfit: Problem | undefined;

  async function passes(one: Try): Promise<boolean> {
    if (!checked.has(one)) checked.set(one, await caller.checkControls(one.way));
    return checked.get(one) === undefined;
  }
  function found({ way, reply }: Try, confirmed: boolean): Discovery {
    const others = ways.agents.filter((name) => name !== way.model);
    return { way, shape: reply.shape, confirmed, requests: caller.requests, others };
  }

  for (let way = await ways.next(); way && tries.length < MAX_TRIES; way = await ways.next()) {
    const last = await caller.greet(way).catch((error: unknown) => void (unfit ??= problemOf(error)));
    if (!last) continue;
    tries.push(last);
    const { problem, response } = last;
    if (problem && (response.status === 0 || FINAL.includes(problem.reason))) throw Failure.from(problem);
    ways.learn(last);
    const likely = heardGreeting(last) ? last : ways.hasLeads() ? undefined : onlyAnswered(tries);
    if (likely && (await passes(likely))) return found(likely, true);
  }

  const answered = tries.filter(({ problem }) => !problem);
  const best = oddOneOut(answered) ?? answered[0];
  if (best && (await passes(best)))
    return found(best, caller.isFixed || best === onlyAnswered(tries) || !!caller.given.control?.length);
  const [failed] = checked;
  if (failed) throw controlsFailure(failed[0], failed[1] as Problem);
  throw tries.length > 0 ? noAnswerFailure(tries) : Failure.from(unfit as Problem);
}

/** The agent said the word that it was asked for, or replied in the very protocol that it was asked in. */
function heardGreeting({ problem, reply, way }: Try): boolean {
  if (problem) return false;
  return ASKED_WORD.test(answerOf(reply)) || (way.protocol !== undefined && reply.protocol === way.protocol);
}

/** An agent that takes one shape and refuses another does read its request. */
function onlyAnswered(tries: Try[]): Try | undefined {
  const answered = tries.filter(({ problem }) => !problem);
  return tries.length > 1 && answered.length === 1 ? answered[0] : undefined;
}

/** An agent may greet whenever it finds no message. Then the right way gets the one reply that differs. */
function oddOneOut(answered: Try[]): Try | undefined {
  const texts = answered.map(({ reply }) => answerOf(reply));
  return answered.find((_, at) => texts.filter((text) => text === texts[at]).length === 1);
}
