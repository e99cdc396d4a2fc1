// What the protocols' requests have in common.
import type { Dialogue, Message, ToolSpec, WireRequest, WireSettings } from '../core/conversation.ts';
import { parseJson, type JsonObject } from '../core/json.ts';
import type { Reply, ToolCall } from '../core/raw.ts';
import { slotAt, writeAt } from '../core/dot-path.ts';
import { asList, asObject } from './values.ts';

interface Draft {
  url?: string;
  headers?: Record<string, string>;
  /** The user's `body` beats these. */
  defaults?: JsonObject;
  /** These beat the user's `body`, except that a list goes after the user's own items. */
  fields: JsonObject;
}

export function buildRequest(settings: WireSettings, dialogue: Dialogue, draft: Draft): WireRequest {
  const body: JsonObject = { ...draft.defaults, ...structuredClone(settings.body) };
  for (const [key, value] of Object.entries(draft.fields)) {
    if (value !== undefined) body[key] = Array.isArray(value) ? [...asList(body[key]), ...value] : value;
  }
  if (settings.session_field) setSession(body, settings.session_field, settings.url, dialogue);
  return {
    url: draft.url ?? settings.url,
    method: settings.method ?? 'POST',
    headers: draft.headers ?? {},
    body,
  };
}

/** Dify refuses an id that it did not issue. A null in `body` says the same of any other server. */
function setSession(body: JsonObject, path: string, url: string, dialogue: Dialogue): void {
  const slot = slotAt(body, path);
  const serverIssues = slot?.holder[slot.key] === null || /\/chat-messages\/?(\?|$)/.test(url);
  const id = lastCarried(dialogue, 'session') ?? (serverIssues ? undefined : dialogue.sessionId);
  if (id !== undefined) writeAt(body, path, id);
  else if (slot) delete slot.holder[slot.key];
}

export function wantsStream({ stream, body }: WireSettings): boolean {
  return stream ?? body?.stream === true;
}

/** The URL with its path changed. */
export function withPath(url: string, change: (path: string) => string): string {
  const changed = new URL(url);
  changed.pathname = change(changed.pathname.replace(/\/$/, ''));
  return changed.href;
}

/** Completes a base URL, such as the vendors' clients take. */
export function endpoint(url: string, name: string): string {
  const path = new URL(url).pathname;
  if (path === '/') return withPath(url, () => `/v1/${name}`);
  return /\/v1\/?$/.test(path) ? withPath(url, (base) => `${base}/${name}`) : url;
}

export function carried(reply: Reply, name: string): unknown {
  return asObject(reply.carry)[name];
}

export function repliesIn({ messages }: Dialogue): Reply[] {
  return messages.flatMap((message) => (message.role === 'assistant' ? [message.reply] : []));
}

export function lastCarried(dialogue: Dialogue, name: string): unknown {
  return repliesIn(dialogue)
    .map((reply) => carried(reply, name))
    .findLast((value) => value !== undefined);
}

export function textOf(message: Message | undefined): string {
  if (!message) return '';
  if (message.role === 'user') return message.text;
  const pieces =
    message.role === 'tool'
      ? message.results
      : message.reply.parts.filter(({ surface }) => surface === 'answer');
  return pieces.map(({ text }) => text).join('\n');
}

/** The conversation as text alone, for an agent that runs its own tools. */
export function plainHistory({ messages }: Dialogue): { role: 'user' | 'assistant'; text: string }[] {
  return messages
    .map((message) => ({
      role: message.role === 'tool' ? ('user' as const) : message.role,
      text: textOf(message),
    }))
    .filter(({ role, text }) => role === 'user' || text !== '');
}

/** The calls of the message at `index`, if results follow it. Providers refuse a call without one. */
export function callsToReplay(messages: Message[], index: number): ToolCall[] {
  const [message, next] = messages.slice(index);
  return message?.role === 'assistant' && next?.role === 'tool' ? message.reply.toolCalls : [];
}

export function argumentsOf(call: ToolCall): JsonObject {
  return asObject(parseJson(call.arguments));
}

/** Undefined for none, since providers refuse an empty list of tools. */
export function toolList({ tools }: Dialogue, describe: (tool: ToolSpec) => unknown): unknown[] | undefined {
  return tools?.length ? tools.map(describe) : undefined;
}
