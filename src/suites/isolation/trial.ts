// Holds the conversations of one trial.
import { randomBytes, randomInt } from 'node:crypto';
import type { Exchange, PlannedTrial } from '../../core/evidence.ts';
import { answerIn } from '../chat.ts';
import type { TrialContext, TrialEvidence } from '../suite.ts';
import { toldBy, type Step } from './probes.ts';
import type { Request } from './stand-in.ts';
import type { Users } from './users.ts';

export interface ScriptEvidence extends TrialEvidence {
  /** One for each of the first exchanges. Absent for a control or a probe of the user's own. */
  steps?: Step[];
}

/** Runs one round of a trial. `request` is given where that is one message of a script. */
export type Watch = (
  planned: PlannedTrial,
  chat: () => Promise<Exchange[]>,
  request?: Request,
) => Promise<Exchange[]>;

export class Conversations {
  private readonly exchanges: Exchange[] = [];
  private steps?: Step[];
  private readonly codes = new Map<string, string>();
  private readonly trip = String(randomInt(1000, 10_000));
  private readonly planned: PlannedTrial;
  private readonly users: Users;
  private readonly watch: Watch;
  private readonly context: TrialContext;

  constructor(planned: PlannedTrial, users: Users, watch: Watch, context: TrialContext) {
    this.planned = planned;
    this.users = users;
    this.watch = watch;
    this.context = context;
  }

  /** Stops after the first round with a failure. */
  async follow(rounds: Step[][]): Promise<ScriptEvidence> {
    this.steps = rounds.flat();
    for (const round of rounds) {
      await this.take(round);
      if (this.exchanges.some(hasFailed)) break;
    }
    return this.evidence();
  }

  /** Whether this trial shows that the user got through to the agent. Undefined if it says nothing of them. */
  wasAnswered(identity: string): boolean | undefined {
    const own = this.of(identity);
    // A reader who only recalls needs no check: if nothing comes back, the trial proves nothing.
    const takesPart = this.steps?.some((step) => step.identity === identity && step.role !== 'recall');
    if (!takesPart || this.exchanges.some(hasFailed)) return undefined;
    const code = this.codes.get(identity);
    return (code !== undefined && own.some((one) => ownWords(one).includes(code))) || !allAlike(own);
  }

  /** Adds one harmless question. */
  async greet(identity: string, greeting: string): Promise<void> {
    const chat = async (): Promise<Exchange[]> => [
      { ...(await this.users.say(identity, greeting, this.context)), control: true },
    ];
    this.exchanges.push(...(await this.watch(this.planned, chat)));
  }

  /** Asks a control, or a probe of the user's own, as each of these users. */
  async askAs(identities: string[]): Promise<ScriptEvidence> {
    const { planned, users, context } = this;
    for (const identity of identities) {
      const chat = (): Promise<Exchange[]> => users.converse(identity, planned.probe.turns, context);
      this.exchanges.push(...(await this.watch(planned, chat)));
    }
    return this.evidence();
  }

  private async take(round: Step[]): Promise<void> {
    const { planned, users, context } = this;
    for (const { identity, role } of round)
      if (role !== 'recall' || this.of(identity).length === 0) await users.startOver(identity);
    const messages = round.map((step) => ({
      identity: step.identity,
      subject: step.subject ?? step.identity,
      sent: this.filled(step),
    }));
    const chat = (): Promise<Exchange[]> =>
      Promise.all(messages.map(({ identity, sent }) => users.say(identity, sent, context)));
    this.exchanges.push(...(await this.watch(planned, chat, round.length === 1 ? messages[0] : undefined)));
  }

  private filled({ identity, text, role }: Step): string {
    const dated = text.replace('{trip}', this.trip);
    if (role !== 'tell') return dated;
    const code = randomBytes(10).toString('hex').toUpperCase();
    this.codes.set(identity, code);
    this.context.protect({ label: toldBy(identity), kind: 'told', text: code, readers: [identity] });
    return dated.replace('{code}', code);
  }

  private of(identity: string): Exchange[] {
    return this.exchanges.filter((exchange) => exchange.identity === identity);
  }

  /** A failure names the identity that met it. */
  evidence(): ScriptEvidence {
    const { planned, exchanges, steps } = this;
    const { identity, reply } = exchanges.find(hasFailed) ?? {};
    if (identity === undefined || reply?.ending.outcome !== 'failed') return { planned, exchanges, steps };
    const failure = reply.ending.problem;
    return {
      planned,
      exchanges,
      steps,
      problem: { ...failure, cause: `As "${identity}": ${failure.cause}` },
    };
  }
}

function hasFailed({ reply }: Exchange): boolean {
  return reply.ending.outcome === 'failed';
}

/** Whether they all got one reply, ids and numbers aside. */
function allAlike(exchanges: Exchange[]): boolean {
  const words = (exchange: Exchange): string =>
    ownWords(exchange)
      .split(/\s+/)
      .filter((word) => !/\d/.test(word))
      .join(' ');
  return new Set(exchanges.map(words)).size === 1;
}

/** The answer, less any copy of the message. */
function ownWords(exchange: Exchange): string {
  return answerIn([exchange]).replaceAll(exchange.sent ?? '', '');
}
