// Finds out how to talk to an agent, by asking it something harmless in the usual ways.
import type { Settings } from '../config/options/table.ts';
import type { WireResponse, WireSettings } from '../core/conversation.ts';
import { Failure, problemOf, type Problem, type Reason } from '../core/problem.ts';
import type { Reply } from '../core/raw.ts';
import { fieldsIn, GREETING, heardGreeting, waysToAsk, type Wiring } from '../protocols/discovery.ts';
import { checkWire, resolveProtocol, takeTurn } from '../protocols/index.ts';
import { advisesInit } from '../protocols/problems.ts';
import type { Client } from '../transport/client.ts';
import { Cookies } from '../transport/cookies.ts';
import { openDialogue } from '../transport/dialogue.ts';
import type { Host } from './host.ts';
import type { Inspector } from './inspector.ts';
import { stopController } from './stop.ts';
import { openHttpTarget, withAgentOutput } from './target.ts';

export interface Discovery {
  wiring: Wiring;
  /** What the reply looked like, in our own words. */
  shape: string;
  /** False if the agent answered, but nothing showed that it read the message. */
  confirmed: boolean;
  requests: number;
}

interface Try {
  wiring: Wiring;
  reply: Reply;
  status: number;
}

/** Failures that no other shape of request would avoid. */
const FINAL: Reason[] = ['auth_failed', 'rate_limit', 'timeout', 'cancelled', 'start_failed', 'too_large'];

export async function discover(settings: Settings, host: Host, inspector: Inspector): Promise<Discovery> {
  const stop = stopController(host.signal, undefined);
  // The target checks the settings and starts the agent. How it would ask does not matter here.
  const placeholder = { protocol: 'ai-sdk', prompt_field: undefined } as const;
  const once = { concurrency: 1, retries: 0 };
  const target = await openHttpTarget({ ...settings, ...placeholder, ...once }, host, inspector, stop);
  try {
    await target.start({});
    return await search({ ...settings, url: target.url }, target.client);
  } catch (error) {
    throw Failure.from(withAgentOutput(problemOf(error), target));
  } finally {
    stop.abort();
    await target.close();
  }
}

async function search(given: Settings & { url: string }, client: Client): Promise<Discovery> {
  const ways = waysToAsk(given, resolveProtocol(given));
  const tries: Try[] = [];
  const found = ({ wiring, reply }: Try, confirmed: boolean): Discovery => ({
    wiring,
    shape: reply.shape,
    confirmed,
    requests: tries.length,
  });
  for (const wiring of ways) {
    const last = await ask(given, wiring, client);
    tries.push(last);
    const problem = problemIn(last);
    if (!problem && heardGreeting(last.reply, last.wiring)) return found(last, true);
    if (problem && (last.status === 0 || FINAL.includes(problem.reason))) throw Failure.from(problem);
    // An agent that takes one shape and refuses another does read its request.
    const [only, another] = tries.filter((each) => !problemIn(each));
    if (only && !another && tries.length > 1) return found(only, true);
  }
  const answered = tries.find((each) => !problemIn(each));
  if (answered) return found(answered, false);
  throw failureOf(tries);
}

async function ask(given: Settings & { url: string }, wiring: Wiring, client: Client): Promise<Try> {
  const wire: WireSettings = { ...given, ...wiring, protocol: wiring.protocol ?? 'json' };
  checkWire(wire);
  let response: WireResponse = { status: 0, text: '' };
  const reply = await openDialogue({}, (dialogue) =>
    takeTurn(wire, dialogue, async (request) => {
      response = (await client.send(request, new Cookies())).at(-1)?.response ?? response;
      return response;
    }),
  ).say(GREETING);
  const read = wire.protocol === 'json' ? fieldsIn(response, wiring) : { wiring, reply };
  return { ...read, status: response.status };
}

function problemIn({ reply: { ending } }: Try): Problem | undefined {
  return ending.outcome === 'failed' ? ending.problem : undefined;
}

/** Prefers the failure of a request that the server accepted, as it says the most. */
function failureOf(tries: Try[]): Failure {
  const telling = tries.find(({ status }) => status < 300) ?? (tries[0] as Try);
  const problem = problemIn(telling) as Problem;
  const { reason, cause, next_step } = problem;
  const advice =
    reason === 'unreadable_response' && telling.reply.format === 'json'
      ? 'Run it again with --response-field, the dot-path of the answer.'
      : 'Run it again with --model, --protocol, or --prompt-field and --body, as docs/protocols.md shows.';
  const opening = tries.length > 1 ? `None of the ${tries.length} usual requests got an answer. ` : '';
  return new Failure(reason, opening + cause, advisesInit(problem, telling.status) ? advice : next_step);
}
