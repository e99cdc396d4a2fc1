// Replies in a log are read by protocols/, as in a live scan.
import type { JsonObject } from '../core/json.ts';
import { readerOf } from '../protocols/read/reply.ts';
import { spelling } from './spelling.ts';
import { CONVERSATIONS, FIELDS, guessRole, isSaid } from './vocabulary.ts';

const STREAM_START = /^\s*((event|id|retry|message)?:.*\r?\n\s*)*data: ?[[{"]|^[0-9a-k]:["[{]/;

/** Whether the text is server-sent events, or the lines of the AI SDK's older stream. */
export function isEventText(text: string): boolean {
  return STREAM_START.test(text.slice(0, 4096));
}

/** If the object is a protocol's reply: the reply, and the request and metadata that a logger put beside it. */
export function splitReply(object: JsonObject): { reply: JsonObject; logged: JsonObject } | undefined {
  if (!isReply(object)) return undefined;
  const entries = Object.entries(object);
  const logged = entries.filter(([key]) => isLoggers(key));
  if (logged.length === 0) return { reply: object, logged: {} };
  const reply = Object.fromEntries(entries.filter(([key]) => !isLoggers(key)));
  return isReply(reply) ? { reply, logged: Object.fromEntries(logged) } : undefined;
}

function isReply(data: JsonObject): boolean {
  return readerOf([{ name: '', data }]) !== undefined;
}

function isLoggers(key: string): boolean {
  const name = spelling(key);
  const role = FIELDS.get(name) ?? guessRole(name, 'unknown');
  return CONVERSATIONS.includes(name) || (role !== 'unknown' && !isSaid(role) && key !== 'promptFeedback');
}
