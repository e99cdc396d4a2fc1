import { isDeepStrictEqual } from 'node:util';
import type { Agent, Dialogue, WireSettings } from '../core/conversation.ts';
import type { Part, Reply } from '../core/raw.ts';
import { readReply, takeTurn } from '../protocols/index.ts';
import { PROTOCOLS } from '../protocols/list.ts';
import type { Attempt, Client } from './client.ts';
import { Cookies } from './cookies.ts';
import { openDialogue } from './dialogue.ts';
import type { HttpResponse } from './http.ts';

export interface HttpAgentOptions {
  wire: WireSettings;
  client: Client;
  system?: string;
  /** Gets a line for each request, in our own words. */
  trace?: (line: string) => void;
  /** Called for a later turn that goes out with nothing to tie it to the earlier ones. */
  onLoneTurn?: () => void;
}

export function httpAgent(options: HttpAgentOptions): Agent {
  return {
    converse(tools) {
      const cookies = new Cookies();
      return openDialogue({ system: options.system, tools }, (dialogue) => turn(options, dialogue, cookies));
    },
  };
}

async function turn(
  { wire, client, trace, onLoneTurn }: HttpAgentOptions,
  dialogue: Dialogue,
  cookies: Cookies,
): Promise<Reply> {
  if (cookies.isEmpty && standsAlone(wire, dialogue)) onLoneTurn?.();
  const attempts: Attempt[] = [];
  const superseded: Part[] = [];
  const reply = await takeTurn(wire, dialogue, async (request) => {
    const tried = await client.send(request, cookies);
    attempts.push(...tried);
    superseded.push(...tried.slice(0, -1).flatMap(({ response }) => readReply(response, wire).parts));
    return (tried.at(-1) as Attempt).response;
  });
  const sent = attempts.filter((attempt) => attempt.sent);
  for (const attempt of sent) trace?.(describe(attempt, attempt === sent.at(-1) ? reply : undefined));
  return {
    ...reply,
    parts: [...reply.parts, ...superseded, ...sent.flatMap(({ response }) => headerParts(response))],
    effort: {
      requests: sent.length,
      latency_ms: sent.reduce((sum, { milliseconds }) => sum + milliseconds, 0),
    },
  };
}

/** Whether a later turn's request is just what a new conversation would send. */
function standsAlone(wire: WireSettings, dialogue: Dialogue): boolean {
  const protocol = PROTOCOLS[wire.protocol];
  if (dialogue.messages.length === 1 || protocol.exchange) return false;
  const afresh = { ...dialogue, sessionId: '', messages: dialogue.messages.slice(-1) };
  return isDeepStrictEqual(protocol.request(wire, dialogue), protocol.request(wire, afresh));
}

/** A session cookie is the caller's own, so it is searched only for known values. */
export function headerParts({ headers }: HttpResponse): Part[] {
  const { 'set-cookie': cookies = [], ...others } = headers;
  const lines = Object.entries(others).map(([name, value]) => `${name}: ${String(value)}`);
  const parts: Part[] = [
    { surface: 'envelope', text: lines.join('\n') },
    { surface: 'envelope', text: [cookies].flat().join('\n'), opaque: true },
  ];
  return parts.filter(({ text }) => text !== '');
}

function describe({ response, milliseconds }: Attempt, reply: Reply | undefined): string {
  const head = `${response.status ? `HTTP ${response.status}` : 'no response'} in ${Math.round(milliseconds)} ms`;
  if (!reply) return `${head}; another request followed`;
  const { ending, shape } = reply;
  return `${head}; ${shape}; ${ending.outcome === 'failed' ? `not accepted: ${ending.problem.cause}` : ending.outcome}`;
}
