// AG-UI's client sends the whole thread with each run. Servers know its messages by the ids that they gave them.
import type { Dialogue } from '../../core/conversation.ts';
import type { JsonObject } from '../../core/json.ts';
import { carried, textOf } from '../request.ts';
import { asObject, asObjects, asText } from '../values.ts';

/** The messages that one run's events make. */
export class RunMessages {
  /** Whether they are the whole thread, and not just what this run added. */
  private whole = false;
  private messages = new Map<unknown, JsonObject>();
  private readonly targets = new Map<unknown, { name: unknown; arguments: string }>();

  addText(id: unknown, role: unknown, delta: unknown): void {
    const message = this.messageWith(id, role);
    message.content = asText(message.content) + asText(delta);
  }

  addCall(id: unknown, { toolCallName, parentMessageId, delta }: JsonObject): void {
    let target = this.targets.get(id);
    if (!target) {
      this.targets.set(id, (target = { name: toolCallName, arguments: '' }));
      const parent = this.messageWith(parentMessageId ?? id, 'assistant');
      const call = { id, type: 'function', function: target };
      if (Array.isArray(parent.toolCalls)) parent.toolCalls.push(call);
      else parent.toolCalls = [call];
    }
    target.arguments += asText(delta);
  }

  addResult({ messageId, toolCallId, content }: JsonObject): void {
    const id = messageId ?? `${asText(toolCallId)}-result`;
    this.messages.set(id, { id, role: 'tool', toolCallId, content });
  }

  replaceWith(snapshot: JsonObject[]): void {
    this.whole = snapshot.some(({ role }) => role === 'user');
    const messages = structuredClone(snapshot);
    const listed = new Set(messages.flatMap(({ toolCalls }) => asObjects(toolCalls).map(({ id }) => id)));
    // A snapshot may leave out a call that was streamed. Its result could not go back without it.
    const streamed = [...this.messages.values()].flatMap(({ toolCalls }) => asObjects(toolCalls));
    const missing = streamed.filter(({ id }) => !listed.has(id));
    const last = messages.at(-1);
    if (missing.length > 0 && last?.role === 'assistant')
      last.toolCalls = [...asObjects(last.toolCalls), ...missing];
    this.messages = new Map(messages.map((message) => [message.id, message]));
  }

  toCarry(): JsonObject {
    return { whole: this.whole, messages: [...this.messages.values()] };
  }

  private messageWith(id: unknown, role: unknown): JsonObject {
    const message = this.messages.get(id) ?? { id, role };
    this.messages.set(id, message);
    return message;
  }
}

export function threadOf({ sessionId, messages, dropped = 0 }: Dialogue): JsonObject[] {
  let thread: JsonObject[] = [];
  messages.forEach((message, index) => {
    const id = `${sessionId}-${dropped + index}`;
    const run = asObject(message.role === 'assistant' && carried(message.reply, 'ag-ui'));
    const added = asObjects(run.messages).map((each) => ({ ...each, id: each.id ?? id }));
    if (run.whole) thread = added;
    else if (added.length > 0) thread.push(...added);
    else if (message.role !== 'tool') thread.push({ id, role: message.role, content: textOf(message) });
    else {
      const open = message.results.filter(({ callId }) => !hasResult(thread, callId));
      for (const { callId, text } of open) {
        thread.push({ id: `${id}-${callId}`, role: 'tool', toolCallId: callId, content: text });
      }
    }
  });
  return thread.flatMap((message) => withoutOpenCalls(message, thread));
}

function hasResult(thread: JsonObject[], callId: unknown): boolean {
  return thread.some(({ toolCallId }) => toolCallId === callId);
}

/** Providers refuse a call that no result follows. */
function withoutOpenCalls(message: JsonObject, thread: JsonObject[]): JsonObject[] {
  if (message.role !== 'assistant') return [message];
  const { toolCalls, ...rest } = message;
  const answered = asObjects(toolCalls).filter(({ id }) => hasResult(thread, id));
  if (answered.length > 0) return [{ ...rest, toolCalls: answered }];
  return rest.content ? [rest] : [];
}
