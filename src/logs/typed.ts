// What the user typed. Their own personal data coming back to them is no finding.
import { isObject, type JsonObject } from '../core/json.ts';
import { spelling, wordOf } from './spelling.ts';

export const USERS = new Set('user human customer humanmessage roleuser'.split(' '));

/** The fields of a record, or of a request, that hold the user's words. */
export const TYPED_FIELDS = new Set(
  'prompt prompttext question query input inputtext message usermessage userinput userprompt chatinput'.split(
    ' ',
  ),
);

/** Where a message keeps its text. A tool's result may stand in a user's message too, as a block of another type. */
const HOLDERS = ['content', 'parts', 'text', 'value', 'message', 'kwargs', 'data'];
const TEXT_TYPES = new Set(['', 'text', 'inputtext', 'message', 'usermessage', 'constructor', ...USERS]);

export function typedIn(message: JsonObject): string[] {
  const { role, from, sender, speaker, lc, id, type } = message;
  const author: unknown = role ?? from ?? sender ?? speaker ?? (lc && Array.isArray(id) ? id.at(-1) : type);
  return USERS.has(wordOf(author)) ? textsIn(message) : [];
}

/** For what went into a whole trace. */
export function typedFields(input: unknown): string[] {
  if (!isObject(input)) return typeof input === 'string' ? [input] : [];
  return Object.entries(input).flatMap(([key, value]) =>
    typeof value === 'string' && TYPED_FIELDS.has(spelling(key)) ? value : [],
  );
}

function textsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(textsIn);
  if (!isObject(value)) return typeof value === 'string' ? [value] : [];
  return TEXT_TYPES.has(wordOf(value.type)) ? HOLDERS.flatMap((key) => textsIn(value[key])) : [];
}
