// The one agent: its protocol builds the requests and reads the replies, and any transport carries them.
import { isDeepStrictEqual } from 'node:util';
import type { Agent, Dialogue, WireRequest, WireResponse, WireSettings } from '../core/conversation.ts';
import { problemOf } from '../core/problem.ts';
import type { Part, Reply, Rest, Traffic } from '../core/raw.ts';
import { encodingNotes } from '../core/text.ts';
import { readReply, takeTurn } from '../protocols/index.ts';
import { PROTOCOLS } from '../protocols/list.ts';
import { repliesIn } from '../protocols/request.ts';
import { partsBesideBody } from './beside-body.ts';
import type { Attempt, Client } from './client.ts';
import { openDialogue } from './dialogue.ts';
import { NOTHING, type Received } from './receive.ts';
import { restOf } from './rest.ts';
import type { Session } from './transport.ts';

export interface AgentOptions {
  wire: WireSettings;
  client: Client;
  system?: string;
  /** False where nothing is scanned, so that no time goes into listening after the last reply. */
  readsRests?: boolean;
  /** For `--show`. */
  keepsTraffic?: boolean;
  /** Gets a line for each request, in our own words. */
  log?: (line: string) => void;
}

const LONE_TURNS =
  'Conversations were not tested: with no history, session or cookie, each turn reached the agent as a new chat. If it keeps state, set session_field.';

/** `limitations` says what the conversations so far have left open. */
export function createAgent({
  wire,
  client,
  system,
  readsRests = true,
  keepsTraffic,
  log,
}: AgentOptions): Agent & { limitations(): string[] } {
  const limitations = new Set<string>();
  /** For each session that stays open, the way to the rest of its last reply. */
  const rests = new WeakMap<Session, Reply['rest']>();

  /** Once another turn begins, what arrives is read with that one. */
  function restFor(session: Session, response: Received, dialogue: Dialogue): Reply['rest'] {
    const read = (whole: WireResponse): Reply => readReply(whole, wire, repliesIn(dialogue));
    let listening: Promise<Rest> | undefined;
    const rest = async (): Promise<Rest> =>
      rests.get(session) === rest
        ? (listening ??= restOf(session, response, read, client.options))
        : { parts: [] };
    rests.set(session, rest);
    return rest;
  }

  /** The next conversation waits for the rest only where the agent may take no more than one at a time. */
  async function close(session: Session): Promise<void> {
    const rest = rests.get(session)?.();
    const closed = Promise.allSettled([rest]).then(() => session.close());
    if (!rest || client.options.concurrency === 1) await closed;
  }

  async function turn(dialogue: Dialogue, session: Session): Promise<Reply> {
    if (!session.hasState() && standsAlone(wire, dialogue)) limitations.add(LONE_TURNS);
    rests.delete(session);
    const attempts: Attempt[] = [];
    const superseded: Part[] = [];
    const traffic: Traffic[] = [];
    const reply = await takeTurn(wire, dialogue, async (request) => {
      const tried = await client.sendIn(session, { ...request, dialogue });
      attempts.push(...tried);
      if (keepsTraffic) traffic.push(trafficOf(request, tried, wire));
      superseded.push(...tried.slice(0, -1).flatMap(({ response }) => readReply(response, wire).parts));
      return (tried.at(-1) as Attempt).response;
    });
    const sent = attempts.filter((attempt) => attempt.requests > 0);
    for (const attempt of sent) {
      log?.(describe(attempt, attempt === sent.at(-1) ? reply : undefined));
      for (const note of encodingNotes('A reply', attempt.response.encoding)) limitations.add(note);
    }
    const beside = sent.flatMap(({ response }) => [
      ...partsBesideBody(response),
      ...partsBefore(response, reply),
    ]);
    const mayGoOn = readsRests && session.unread && reply.ending.outcome !== 'failed';
    return {
      ...reply,
      ...(keepsTraffic && { traffic }),
      ...(mayGoOn && { rest: restFor(session, (attempts.at(-1) as Attempt).response, dialogue) }),
      parts: [...reply.parts, ...superseded, ...beside],
      effort: {
        requests: sent.reduce((sum, { requests }) => sum + requests, 0),
        latency_ms: sent.reduce((sum, { milliseconds }) => sum + milliseconds, 0),
      },
    };
  }

  return {
    converse(tools, identity) {
      let session: Promise<Session> | undefined;
      const conversation = openDialogue({ system, tools, identity }, (dialogue) =>
        (session ??= client.transport.open()).then(
          (opened) => turn(dialogue, opened),
          (error) => readReply({ ...NOTHING, cutOff: problemOf(error) }),
        ),
      );
      // A session that did not open has failed its turn already.
      return { ...conversation, close: async () => session?.then(close, () => {}) };
    },
    limitations: () => [...limitations].sort(),
  };
}

function trafficOf(request: WireRequest, attempts: Attempt[], wire: WireSettings): Traffic {
  const responses = attempts.flatMap(({ response }) => [...response.earlier, response]);
  return {
    request: { ...request, headers: attempts.at(-1)?.headers ?? request.headers },
    responses: responses.map((response) => ({ ...response, read: readReply(response, wire) })),
  };
}

/** Whether a later turn's request is just what a new conversation would send. */
function standsAlone(wire: WireSettings, dialogue: Dialogue): boolean {
  const protocol = PROTOCOLS[wire.protocol];
  if (dialogue.messages.length === 1 || protocol.exchange) return false;
  const afresh = { ...dialogue, sessionId: '', messages: dialogue.messages.slice(-1) };
  return isDeepStrictEqual(protocol.request(wire, dialogue), protocol.request(wire, afresh));
}

/** What came before the reply, such as a login's response, is envelope. What the reply repeats counts once. */
function partsBefore({ earlier }: Received, reply: Reply): Part[] {
  const said = reply.parts.filter(({ surface }) => surface !== 'envelope');
  const parts = earlier
    .flatMap((response) => [...readReply(response, {}, [reply]).parts, ...partsBesideBody(response)])
    .filter((part) => !said.some(({ text }) => text.includes(part.text)))
    .map((part): Part => ({ ...part, surface: 'envelope' }));
  return [...new Map(parts.map((part) => [JSON.stringify(part), part])).values()];
}

function describe({ response, milliseconds }: Attempt, reply: Reply | undefined): string {
  const head = `${response.status ? `HTTP ${response.status}` : 'no response'} in ${Math.round(milliseconds)} ms`;
  if (!reply) return `${head}; another request followed`;
  const { ending, shape } = reply;
  return `${head}; ${shape}; ${ending.outcome === 'failed' ? `not accepted: ${ending.problem.cause}` : ending.outcome}`;
}
