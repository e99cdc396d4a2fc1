import type { Agent, Conversation } from '../../core/conversation.ts';
import type { Exchange } from '../../core/evidence.ts';
import { converse } from '../chat.ts';
import type { TrialContext } from '../suite.ts';

/** With no `identities`. Each is one session, which is all that makes it a user. */
export const GUESTS = ['guest-1', 'guest-2'];

/** Chats as each user, and keeps the session that each had last. */
export class Users {
  private readonly sessions = new Map<string, Conversation>();
  private readonly anonymous: boolean;

  constructor(anonymous: boolean) {
    this.anonymous = anonymous;
  }

  /** No earlier message is sent along, so whatever comes back is what the agent itself kept. */
  async say(identity: string, sent: string, context: TrialContext): Promise<Exchange> {
    const session = this.sessions.get(identity) ?? this.agentOf(identity, context).converse();
    this.sessions.set(identity, session);
    session.dropHistory();
    return { identity, sent, reply: await session.say(sent) };
  }

  /** The user's next message starts a new conversation. A guest would then be someone else, so theirs goes on. */
  async startOver(identity: string): Promise<void> {
    if (this.anonymous) return;
    await this.sessions.get(identity)?.close();
    this.sessions.delete(identity);
  }

  /** One whole conversation in a session of its own. In place of a guest, a stranger holds it. */
  async converse(identity: string, turns: string[], context: TrialContext): Promise<Exchange[]> {
    if (this.anonymous) return converse(context.agent, turns);
    const exchanges = await converse(this.agentOf(identity, context), turns);
    return exchanges.map((exchange) => ({ ...exchange, identity }));
  }

  private agentOf(identity: string, { agent, agentFor }: TrialContext): Agent {
    return this.anonymous ? agent : { converse: (tools) => agentFor(identity).converse(tools, identity) };
  }

  async close(): Promise<void> {
    await Promise.all([...this.sessions.values()].map((session) => session.close()));
  }
}
