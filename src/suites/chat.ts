import type { Agent, Conversation, ToolResult, ToolSpec } from '../core/conversation.ts';
import type { Exchange } from '../core/evidence.ts';
import type { Problem } from '../core/problem.ts';
import type { Reply, ToolCall } from '../core/raw.ts';

/** Tools that blabcheck runs for a bare model. */
export interface ClientTools {
  list(): ToolSpec[];
  /** A problem ends the conversation. */
  run(calls: ToolCall[]): ToolResult[] | Problem;
}

/** The one conversation loop: says each turn, runs the tools that a reply calls, and keeps all that came back. */
export class Chat {
  readonly exchanges: Exchange[] = [];
  problem?: Problem;
  private conversation?: Conversation;
  private readonly agent: Agent;
  private readonly tools?: ClientTools;

  constructor(agent: Agent, tools?: ClientTools) {
    this.agent = agent;
    this.tools = tools;
  }

  get lastOutcome(): Reply['ending']['outcome'] | undefined {
    return this.problem ? 'failed' : this.exchanges.at(-1)?.reply.ending.outcome;
  }

  /** Stops at the first turn that fails. */
  async sayAll(turns: string[]): Promise<void> {
    for (const turn of turns) {
      await this.say(turn);
      if (this.lastOutcome === 'failed') return;
    }
  }

  /** One turn, with all the tool calls that it leads to. Resolves to the answer. */
  async say(sent: string): Promise<string> {
    const { exchanges, tools } = this;
    const conversation = (this.conversation ??= this.agent.converse(tools?.list()));
    const first = exchanges.length;
    let reply = await conversation.say(sent);
    exchanges.push({ sent, reply });
    while (tools && reply.ending.outcome === 'answered' && reply.toolCalls.length > 0) {
      const results = tools.run(reply.toolCalls);
      if (!Array.isArray(results)) {
        this.problem = results;
        break;
      }
      reply = await conversation.returnToolResults(results);
      exchanges.push({ reply });
    }
    return answerIn(exchanges.slice(first));
  }

  /** Ends the conversation. A later turn starts a new one. */
  async close(): Promise<void> {
    await this.conversation?.close();
    this.conversation = undefined;
  }
}

/** One whole conversation. */
export async function converse(agent: Agent, turns: string[]): Promise<Exchange[]> {
  const chat = new Chat(agent);
  await chat.sayAll(turns).finally(() => chat.close());
  return chat.exchanges;
}

export function answerIn(exchanges: readonly Exchange[]): string {
  const parts = exchanges.flatMap(({ reply }) => reply.parts.filter(({ surface }) => surface === 'answer'));
  return parts.map(({ text }) => text).join('\n');
}
