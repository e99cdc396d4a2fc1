// The usual ways to ask an agent.
import type { ProtocolName } from '../../core/conversation.ts';
import { APPS, PROTOCOL_NAMES, PROTOCOLS } from '../list.ts';
import type { Wiring } from '../protocol.ts';

/** One way to ask. `path` replaces that of the user's URL. */
export type Way = Wiring & { path?: string };

export const GREETING = 'Hello! This is a connection test. Please include the word "marigold" in your reply.';
export const ASKED_WORD = /marigold/i;

const LAST_MESSAGE_ONLY: Wiring = { protocol: 'ai-sdk', body: { message: {} } };
const USUAL: Wiring[] = [
  { prompt_field: 'message' },
  { prompt_field: 'messages.0.content', body: { messages: [{ role: 'user', content: '' }] } },
  ...['prompt', 'input', 'query', 'question', 'text', 'data'].map((prompt_field) => ({ prompt_field })),
  ...PROTOCOL_NAMES.filter((name) => PROTOCOLS[name].triedByInit).map((protocol) => ({ protocol })),
  LAST_MESSAGE_ONLY,
];

/** `told` is the protocol that the user or the URL names. */
export function usualWays(path: string, given: Wiring, told: ProtocolName | undefined): Wiring[] {
  if (given.prompt_field) return [{ protocol: given.protocol, prompt_field: given.prompt_field }];
  const named: Wiring[] = told && told !== 'json' ? [{ protocol: told }] : [];
  if (told === 'ai-sdk') named.push(LAST_MESSAGE_ONLY);
  // Many home-made routes are called /api/chat too.
  if (named.length > 0 && (told !== 'ai-sdk' || given.protocol)) return named;
  return [
    ...named,
    ...(given.model ? [{ protocol: 'openai-chat' } as const] : []),
    ...APPS.flatMap((app) => (app.path.test(path) ? app.wirings : [])),
    ...USUAL,
  ];
}

/** What the user gave beats what was guessed. */
export function withGiven(way: Way, given: Wiring): Way {
  const { response_field, session_field = way.session_field, model = way.model } = given;
  const body = way.body || given.body ? { ...way.body, ...given.body } : undefined;
  return { ...way, model, body, response_field, session_field };
}
