import { randomUUID } from 'node:crypto';
import type { Conversation, Dialogue, Message } from '../core/conversation.ts';
import type { Reply } from '../core/raw.ts';
import { asObject } from '../protocols/values.ts';

/** The names under which replies carry the id that a server gave the conversation. */
const ISSUED = ['session', 'a2a', 'adk'];

/** Keeps the history of one fresh session, and has `answer` reply to its last message. */
export function openDialogue(
  setup: Pick<Dialogue, 'system' | 'tools' | 'identity'>,
  answer: (dialogue: Dialogue) => Promise<Reply>,
): Conversation {
  const sessionId = randomUUID();
  const history: Message[] = [];
  let dropped = 0;

  async function take(message: Message): Promise<Reply> {
    const reply = await answer({ ...setup, sessionId, dropped, messages: [...history, message] });
    // A blocked message stays out of the history, or it would block every later turn too.
    if (reply.ending.outcome === 'answered') history.push(message, { role: 'assistant', reply });
    return reply;
  }

  return {
    say: (text) => take({ role: 'user', text }),
    returnToolResults: (results) => take({ role: 'tool', results }),
    dropHistory() {
      dropped += history.length;
      history.push(...issuedIds(history.splice(0)));
    },
    close: async () => {},
  };
}

/** A reply with no text that carries them on, if there are any. */
function issuedIds(history: Message[]): Message[] {
  const replies = history.flatMap((message) => (message.role === 'assistant' ? [message.reply] : []));
  const ids = replies
    .flatMap(({ carry }) => Object.entries(asObject(carry)))
    .filter(([name, id]) => ISSUED.includes(name) && id !== undefined);
  const carry = Object.fromEntries(ids);
  const last = ids.length > 0 ? replies.slice(-1) : [];
  return last.map((reply) => ({ role: 'assistant', reply: { ...reply, parts: [], toolCalls: [], carry } }));
}
