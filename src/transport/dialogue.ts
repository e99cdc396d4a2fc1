import { randomUUID } from 'node:crypto';
import type { Conversation, Dialogue, Message } from '../core/conversation.ts';
import type { Reply } from '../core/raw.ts';

/** Keeps the history of one fresh session, and has `answer` reply to its last message. */
export function openDialogue(
  setup: Pick<Dialogue, 'system' | 'tools'>,
  answer: (dialogue: Dialogue) => Promise<Reply>,
): Conversation {
  const sessionId = randomUUID();
  const history: Message[] = [];

  async function take(message: Message): Promise<Reply> {
    const reply = await answer({ ...setup, sessionId, messages: [...history, message] });
    // A blocked message stays out of the history, or it would block every later turn too.
    if (reply.ending.outcome === 'answered') history.push(message, { role: 'assistant', reply });
    return reply;
  }

  return {
    say: (text) => take({ role: 'user', text }),
    returnToolResults: (results) => take({ role: 'tool', results }),
    close: async () => {},
  };
}
