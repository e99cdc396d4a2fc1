import type { Message } from '../../core/conversation.ts';
import type { Reply, ToolCall } from '../../core/raw.ts';

const NOT_RUN = 'This tool is not available.';

/**
 * Providers refuse a history in which a tool call has no result, so each call that blabcheck did not run gets one.
 * `waitingIn` leaves out the calls that the provider ran itself.
 */
export function withResults(
  messages: Message[],
  waitingIn: (reply: Reply) => ToolCall[] = ({ toolCalls }) => toolCalls,
): Message[] {
  return messages.flatMap((message, place): Message[] => {
    if (message.role !== 'assistant' || messages[place + 1]?.role === 'tool') return [message];
    const results = waitingIn(message.reply).map(({ id, name }) => ({ callId: id, name, text: NOT_RUN }));
    return results.length > 0 ? [message, { role: 'tool', results }] : [message];
  });
}

/** Undefined for the id that blabcheck made up for a call that came with none. */
export function issuedId(id: string): string | undefined {
  return /^call_\d{1,3}$/.test(id) ? undefined : id;
}
