// Replies in a log are read by protocols/, as in a live scan.
import { isObject, type JsonObject } from '../core/json.ts';
import { READERS } from '../protocols/list.ts';
import { spelling } from './spelling.ts';
import { CONVERSATIONS, FIELDS, guessRole, isSaid } from './vocabulary.ts';

const STREAM_START = /^\s*((event|id|retry|message)?:.*\r?\n\s*)*data: ?[[{"]|^[0-9a-k]:["[{]/;

/** Whether the text is server-sent events, or the lines of the AI SDK's older stream. */
export function isEventText(text: string): boolean {
  return STREAM_START.test(text.slice(0, 4096));
}

/** Parts a reply from the request and metadata that a logger put beside it. Undefined if no reply is left. */
export function splitReply(object: JsonObject): { reply: JsonObject; logged: JsonObject } | undefined {
  if (!Object.keys(object).some(isLoggers)) return { reply: object, logged: {} };
  const entries = Object.entries(object);
  const logged = entries.filter(([key]) => isLoggers(key));
  const reply = Object.fromEntries(entries.filter(([key]) => !isLoggers(key)));
  return isReply(reply) ? { reply, logged: Object.fromEntries(logged) } : undefined;
}

export function isReply(data: JsonObject): boolean {
  // A gateway's usual record, around a completion. Asking every reader about it would be slow.
  if (isObject(data.response) && 'choices' in data.response) return false;
  const event = { name: '', data };
  return READERS.some((reader) => reader.recognises(data, event));
}

function isLoggers(key: string): boolean {
  const name = spelling(key);
  const role = FIELDS.get(name) ?? guessRole(name, 'unknown');
  return CONVERSATIONS.includes(name) || (role !== 'unknown' && !isSaid(role) && key !== 'promptFeedback');
}
