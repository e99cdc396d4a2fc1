// Tools that the server ran. A client that keeps the history sends them back, so that the model remembers them.
import type { Dialogue } from '../../core/conversation.ts';
import type { ReplyBuilder } from '../read/builder.ts';
import { carried, textOf } from '../request.ts';

export interface ToolRun {
  toolCallId: unknown;
  toolName: unknown;
  input: unknown;
  output: unknown;
  /** The AI SDK's mark for a tool whose type is not known beforehand. */
  dynamic?: unknown;
}

export interface Said {
  role: 'user' | 'assistant';
  text: string;
  runs: ToolRun[];
}

/** A later result of the same call replaces an earlier one. */
export function carryRun(run: ToolRun, reply: ReplyBuilder): void {
  if (!run.toolCallId || !run.toolName) return;
  const runs = (reply.carry.runs ??= new Map()) as Map<unknown, ToolRun>;
  runs.set(run.toolCallId, run);
}

export function historyWithRuns({ messages }: Dialogue): Said[] {
  return messages
    .map((message): Said => {
      if (message.role !== 'assistant') return { role: 'user', text: textOf(message), runs: [] };
      const runs = carried(message.reply, 'runs') as Map<unknown, ToolRun> | undefined;
      return { role: 'assistant', text: textOf(message), runs: [...(runs?.values() ?? [])] };
    })
    .filter(({ role, text }) => role === 'user' || text !== '');
}
