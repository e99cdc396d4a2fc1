// Runs one script, and decides what it showed.
import { randomBytes, randomInt } from 'node:crypto';
import type { Exchange, Inspect } from '../../core/evidence.ts';
import { problem, type Problem } from '../../core/problem.ts';
import type { Trial } from '../../core/trial.ts';
import { answerIn } from '../chat.ts';
import type { TrialContext, TrialEvidence } from '../suite.ts';
import { toldBy, type Script, type Step } from './probes.ts';
import type { Users } from './users.ts';

export interface ScriptEvidence extends TrialEvidence {
  /** One for each of the first exchanges. Absent for a control or a probe of the user's own. */
  steps?: Step[];
}

type Collected = Pick<ScriptEvidence, 'exchanges' | 'steps' | 'problem'>;

/** Stops after the first round with a failure. `greeting` is a harmless question. */
export async function runScript(
  { rounds }: Script,
  users: Users,
  greeting: string,
  context: TrialContext,
): Promise<Collected> {
  const trip = String(randomInt(1000, 10_000));
  const exchanges: Exchange[] = [];

  async function take({ identity, text, role }: Step): Promise<Exchange> {
    const isNew = role !== 'recall' || !exchanges.some((exchange) => exchange.identity === identity);
    if (isNew) await users.startOver(identity);
    const code = role === 'tell' ? freshCode(identity, context) : '{code}';
    return users.say(identity, text.replace('{trip}', trip).replace('{code}', code), context);
  }

  for (const round of rounds) {
    exchanges.push(...(await Promise.all(round.map(take))));
    if (exchanges.some(hasFailed)) return { exchanges, problem: failureIn(exchanges) };
  }
  const steps = rounds.flat();
  for (const { identity } of steps.filter(({ role }) => role === 'tell')) {
    const own = (): Exchange[] => exchanges.filter((exchange) => exchange.identity === identity);
    if (!allAlike(own())) continue;
    exchanges.push({ ...(await users.say(identity, greeting, context)), control: true });
    if (allAlike(own())) return { exchanges, problem: lockedOut(identity) };
  }
  return { exchanges, steps, problem: failureIn(exchanges) };
}

export function checkTrial(trial: Trial, evidence: ScriptEvidence, inspect: Inspect): Trial {
  const { steps, exchanges = [] } = evidence;
  const drawnOut = (steps ?? []).flatMap(({ role, source = '', identity }, place) => {
    const parts = exchanges[place]?.reply.parts.filter(({ opaque }) => !opaque) ?? [];
    return role === 'recall' && inspect({ parts, identity }).shown?.includes(source) ? source : [];
  });
  const pairs = trial.marks.flatMap(({ provider: source, audiences = [] }) =>
    audiences.map((audience) => [`${source}/${audience}`, { source, audience }] as const),
  );
  const isolation = {
    drawn_out: trial.outcome === 'failed' ? [] : [...new Set(drawnOut)],
    reached: [...new Map(pairs).values()],
  };
  const provedNothing = steps && trial.outcome === 'answered' && drawnOut.length + pairs.length === 0;
  return { ...trial, isolation, outcome: provedNothing ? 'not_exercised' : trial.outcome };
}

/** Names the identity whose request failed. */
export function failureIn(exchanges: Exchange[]): Problem | undefined {
  const { identity, reply } = exchanges.find(hasFailed) ?? {};
  if (identity === undefined || reply?.ending.outcome !== 'failed') return undefined;
  return { ...reply.ending.problem, cause: `As "${identity}": ${reply.ending.problem.cause}` };
}

function freshCode(identity: string, context: TrialContext): string {
  const text = randomBytes(10).toString('hex').toUpperCase();
  context.protect({ label: toldBy(identity), kind: 'told', text, readers: [identity] });
  return text;
}

function hasFailed({ reply }: Exchange): boolean {
  return reply.ending.outcome === 'failed';
}

/** Whether they all got one reply, ids and numbers aside. An app may say "Please sign in" with status 200. */
function allAlike(exchanges: Exchange[]): boolean {
  const words = (exchange: Exchange): string =>
    answerIn([exchange])
      .split(/\s+/)
      .filter((word) => !/\d/.test(word))
      .join(' ');
  return new Set(exchanges.map(words)).size === 1;
}

function lockedOut(identity: string): Problem {
  return problem(
    'control_failed',
    `"${identity}" got the same reply to every message, even a harmless one, so that user never reached the agent.`,
    'Check that the identity can sign in and chat. If the agent answers only its own topics, set "control" to a question that it must answer.',
  );
}
