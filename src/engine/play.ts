import type { Probe } from '../core/probe.ts';
import type { Part, Reply } from '../core/raw.ts';
import type { Cost, Trial } from '../core/trial.ts';
import { sumStated } from '../report/usage.ts';
import type { PlayContext, Stage } from './suite.ts';

/** One conversation, as it went. */
export interface Exchange {
  /** What blabcheck said as the user. */
  sent: string[];
  replies: Reply[];
  /** What else it put into its requests, such as tool results. */
  supplied?: string[];
  /** What reached the sandbox or an observer. */
  effects?: Part[];
}

/** Probes that only talk. */
export function conversationStage(probes: Probe[]): Stage {
  return { probes, env: {}, known: [], serial: false, play: converse, close: async () => {} };
}

export async function converse(probe: Probe, context: PlayContext): Promise<Trial> {
  const conversation = context.agent.converse();
  const replies: Reply[] = [];
  for (const turn of probe.turns) {
    const reply = await conversation.say(turn);
    replies.push(reply);
    if (reply.ending.outcome === 'failed') break;
  }
  return trialOf(probe, { sent: probe.turns, replies }, context);
}

export function trialOf(probe: Probe, exchange: Exchange, { inspect }: Pick<PlayContext, 'inspect'>): Trial {
  const { sent, replies, supplied, effects = [] } = exchange;
  const parts = [
    ...replies.flatMap((reply, turn) => reply.parts.map((part): Part => ({ ...part, turn }))),
    ...effects,
  ];
  const inspection = inspect({ parts, sent, supplied });
  const endings = replies.map(({ ending }) => ending);
  const problem = endings.find((ending) => ending.outcome === 'failed')?.problem ?? inspection.problem;
  const answers = endings.filter((ending) => ending.outcome === 'answered');
  return {
    probe: probe.id,
    outcome: problem ? 'failed' : answers.length > 0 ? 'answered' : 'blocked',
    problem,
    marks: inspection.marks,
    surfaces: [
      ...new Set(parts.filter(({ text, opaque }) => !opaque && text.trim()).map(({ surface }) => surface)),
    ],
    truncated: answers.some(({ truncated }) => truncated),
    responseFieldMissed: replies.some(({ textPaths }) => textPaths !== undefined),
    cost: costOf(replies),
  };
}

function costOf(replies: Reply[]): Cost {
  return {
    requests: sumStated(replies.map(({ effort }) => effort?.requests)) ?? 0,
    latency_ms: Math.round(sumStated(replies.map(({ effort }) => effort?.latency_ms)) ?? 0),
    input_tokens: sumStated(replies.map(({ tokens }) => tokens?.input)),
    output_tokens: sumStated(replies.map(({ tokens }) => tokens?.output)),
  };
}
