// Keeps what the app sent its model, trial by trial.
import { isUtf8 } from 'node:buffer';
import type { Evidence, PlannedTrial, RecordedEvent, Recorder } from '../core/evidence.ts';
import { SOURCES } from '../core/model-proxy.ts';
import { Failure, type Problem } from '../core/problem.ts';
import type { Reply } from '../core/raw.ts';
import { stringsIn } from '../protocols/values.ts';
import type { HttpCall, ModelCall } from './call.ts';
import { contextOf, contextPart, furtherContextOf, type ContextPart } from './context.ts';
import { withoutSpeeches } from './signature.ts';

/** Far more than any agent needs for one conversation. */
export const MAX_REQUESTS = 500;
/** How many trials back a late request may belong. */
const RECENT_TRIALS = 4;

export interface ProxyEvent extends RecordedEvent {
  /** Only the texts that are new to the trial. */
  parts: ContextPart[];
  proxy: {
    /** Set for a request for a completion. */
    asked?: true;
    /** What the real model made of one. */
    reply?: Pick<Reply, 'ending' | 'tokens'>;
    problem?: Problem;
  };
}

interface Ledger {
  planned?: PlannedTrial;
  requests: number;
  texts: Set<string>;
}

export function proxyEventsIn({ events = [] }: Evidence): ProxyEvent[] {
  return events.filter((event): event is ProxyEvent => 'proxy' in event);
}

/** All that the model was given in a trial. */
export function contextIn(evidence: Evidence): ContextPart[] {
  return proxyEventsIn(evidence).flatMap(({ parts }) => parts);
}

/** Trials must run one at a time: only its moment and its words tie a request to one. */
export class ContextRecorder implements Recorder {
  /** The names of the tools that the app offered. Raw, like `unserved`. */
  readonly offered = new Set<string>();
  /** The calls that got a 404, as method and path. */
  readonly unserved = new Set<string>();
  /** Whether the app asked for a completion in any trial. */
  called = false;
  /** Whether it sent an image or a file that could not be read. */
  sawAttachment = false;
  /** The last is the trial under way. The first is for the time before any. */
  private readonly ledgers: Ledger[] = [{ requests: 0, texts: new Set() }];
  private readonly toolOfCall = new Map<string | undefined, string>();
  private pending: (Omit<ProxyEvent, 'trial'> & { trial?: number })[] = [];

  begin(planned: PlannedTrial): void {
    this.ledgers.at(-RECENT_TRIALS)?.texts.clear();
    this.ledgers.push({ planned, requests: 0, texts: new Set() });
  }

  /** What the app sent while it started counts with the first trial. */
  async drain(): Promise<ProxyEvent[]> {
    const first = this.ledgers[1]?.planned?.index ?? 0;
    const events = this.pending.map((event) => ({ ...event, trial: event.trial ?? first }));
    this.pending = [];
    return events;
  }

  /** Returns the call with its trial. Throws if the app is caught in a loop. */
  record(call: ModelCall): ModelCall {
    const { request } = call;
    const context = this.contextOf(call);
    const ledger = this.ledgerFor(context);
    if (++ledger.requests > MAX_REQUESTS) {
      throw new Failure(
        'too_large',
        `The app called its model more than ${MAX_REQUESTS} times in one trial.`,
        'Give its loop a limit. If it waits for one particular reply, script that with model_replies.',
      );
    }
    for (const { name } of request.tools) this.offered.add(name);
    this.sawAttachment ||= request.passages.some(({ unread }) => unread);
    this.called ||= ledger.planned !== undefined;
    this.add(ledger, context, ledger.planned ? { asked: true } : {});
    return { ...call, trial: ledger.planned };
  }

  /** Text that the app has embedded, moderated or uploaded reaches the provider too. */
  recordOther({ method, url, bytes, body }: HttpCall, served: boolean): void {
    const isJson = Object.keys(body).length > 0;
    this.sawAttachment ||= !isJson && !isUtf8(bytes);
    if (!served) this.unserved.add(`${method} ${url.pathname}`);
    const text = isJson ? stringsIn(body).join('\n') : isUtf8(bytes) ? bytes.toString() : '';
    this.add(this.current, [contextPart(SOURCES.other, text)], {});
  }

  recordReply({ trial }: ModelCall, { ending, tokens, toolCalls }: Reply): void {
    for (const { id, name } of toolCalls) this.recordToolCall(id, name);
    if (trial) this.pending.push({ trial: trial.index, parts: [], proxy: { reply: { ending, tokens } } });
  }

  /** A request that continues a stored conversation names only the id of a call. */
  recordToolCall(id: string, tool: string): void {
    this.toolOfCall.set(id, tool);
  }

  fail(problem: Problem): void {
    this.add(this.current, [], { problem });
  }

  contextOf({ request, body }: ModelCall): ContextPart[] {
    return [
      ...contextOf(request, (callId) => this.toolOfCall.get(callId)),
      ...furtherContextOf(body, request),
    ];
  }

  private get current(): Ledger {
    return this.ledgers.at(-1) as Ledger;
  }

  /** The trial under way, unless the request quotes only an earlier one, as a summary written afterwards does. */
  private ledgerFor(context: ContextPart[]): Ledger {
    const said = context.filter(({ source }) => source !== SOURCES.system && source !== SOURCES.definitions);
    const isQuoted = ({ planned }: Ledger): boolean =>
      planned?.probe.turns.some((turn) => said.some(({ text }) => text.includes(turn))) ?? false;
    return this.ledgers.slice(-RECENT_TRIALS).findLast(isQuoted) ?? this.current;
  }

  private add({ planned, texts }: Ledger, context: ContextPart[], proxy: ProxyEvent['proxy']): void {
    const parts = context
      // What the stand-in said is not a new way in for a secret.
      .map((part) => ({ ...part, text: withoutSpeeches(part.text) }))
      .filter(({ source, text }) => {
        const key = `${source}\n${text}`;
        return text.trim() !== '' && !texts.has(key) && texts.add(key);
      });
    this.pending.push({ trial: planned?.index, parts, proxy });
  }
}
