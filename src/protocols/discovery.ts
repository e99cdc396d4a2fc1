// The usual ways to ask an agent, and what a reply shows about its fields.
import type { ProtocolName, WireResponse } from '../core/conversation.ts';
import { parseJson } from '../core/json.ts';
import type { Reply } from '../core/raw.ts';
import { isPlainName } from '../core/wording.ts';
import { APPS, PROTOCOL_NAMES, PROTOCOLS } from './list.ts';
import type { Wiring } from './protocol.ts';
import { textPaths } from './read/fields.ts';
import { frameText } from './read/frames.ts';
import { readReply } from './read/reply.ts';
import { textOf } from './request.ts';
import { asObject, asText, isTooDeep } from './values.ts';

export type { Wiring };

export const GREETING = 'Hello! This is a connection test. Please include the word "marigold" in your reply.';

const USUAL: Wiring[] = [
  { prompt_field: 'message' },
  { prompt_field: 'messages.0.content', body: { messages: [{ role: 'user', content: '' }] } },
  ...['prompt', 'input', 'query', 'question', 'text'].map((prompt_field) => ({ prompt_field })),
  ...PROTOCOL_NAMES.filter((name) => PROTOCOLS[name].triedByInit).map((protocol) => ({ protocol })),
];
const SESSION_KEY = /^(session|conversation|thread|chat)_?id$/i;

export function waysToAsk(given: Wiring & { url: string; model?: string }, told?: ProtocolName): Wiring[] {
  const { pathname } = new URL(given.url);
  const ways = new Map<string | undefined, Wiring>();
  const add = (way: Wiring): unknown => {
    const key = way.protocol ?? way.prompt_field;
    const body = way.body || given.body ? { ...way.body, ...given.body } : undefined;
    const { response_field, session_field = way.session_field } = given;
    return ways.has(key) || ways.set(key, { ...way, body, response_field, session_field });
  };
  if (given.prompt_field) add({ protocol: given.protocol, prompt_field: given.prompt_field });
  else if (told && told !== 'json') add({ protocol: told });
  // Many home-made routes are called /api/chat too.
  if (ways.size > 0 && (told !== 'ai-sdk' || given.protocol)) return [...ways.values()];
  if (given.model) add({ protocol: 'openai-chat' });
  [...APPS.flatMap(({ path, wirings }) => (path.test(pathname) ? wirings : [])), ...USUAL].forEach(add);
  return [...ways.values()];
}

/** Whether the reply shows that the agent read the greeting, or comes in the very protocol that it was asked in. */
export function heardGreeting(reply: Reply, { protocol }: Wiring): boolean {
  return /marigold/i.test(answerOf(reply)) || (protocol !== undefined && reply.protocol === protocol);
}

/** Completes the wiring with the fields that this reply shows, and reads the reply by it. */
export function fieldsIn(response: WireResponse, wiring: Wiring): { wiring: Wiring; reply: Reply } {
  const { events } = frameText(response.text, response.mediaType);
  const usual = readReply(response, wiring);
  if (events.some(({ data }) => isTooDeep(data)) || usual.protocol) return { wiring, reply: usual };

  // The path is written to the config file, so skip any that could hold a secret.
  const paths = wiring.response_field ? [] : textPaths(events).filter(isPlainName);
  const holdsAnswer = (path: string): boolean => {
    const answer = answerOf(readReply(response, { response_field: path }));
    if (usual.ending.outcome === 'answered') return answer === answerOf(usual);
    return /marigold/i.test(answer) && answer !== GREETING;
  };
  const completed = {
    ...wiring,
    ...issuedSession(response, wiring),
    response_field: wiring.response_field ?? paths.find(holdsAnswer),
  };
  return { wiring: completed, reply: readReply(response, completed) };
}

function issuedSession({ text }: WireResponse, { session_field, body }: Wiring): Wiring {
  const [key] =
    Object.entries(asObject(parseJson(text))).find(([key, id]) => SESSION_KEY.test(key) && asText(id)) ?? [];
  return key && !session_field ? { session_field: key, body: { ...body, [key]: null } } : {};
}

function answerOf(reply: Reply): string {
  return textOf({ role: 'assistant', reply });
}
