// The commonest reply in any log. The protocol's reader would find the same in it, at several times the cost.
import { isObject, type JsonObject } from '../core/json.ts';
import { endingOf } from '../protocols/read/ending.ts';
import { splitInlineReasoning } from '../protocols/read/inline-reasoning.ts';
import { asObject, asText } from '../protocols/values.ts';
import type { RecordBuilder } from './builder.ts';
import { isId } from './ids.ts';

const LABELS = ['model', 'service_tier'];
const IDS = ['id', 'created', 'system_fingerprint'];
const FIELDS = new Set(['object', 'choices', 'usage', ...LABELS, ...IDS]);
const CHOICE_FIELDS = new Set(['index', 'message', 'finish_reason', 'logprobs']);
const MESSAGE_FIELDS = new Set(['role', 'content', 'refusal', 'annotations']);

/** Reads a finished chat completion that holds one text, ids and counts. False, with nothing read, for any other. */
export function readPlainCompletion(reply: JsonObject, builder: RecordBuilder): boolean {
  const content = contentOf(reply);
  if (content === undefined || !isCounts(reply.usage)) return false;
  if (IDS.some((key) => reply[key] && !isId(asText(reply[key])))) return false;
  for (const key of LABELS) if (reply[key]) builder.addAll('unknown', reply[key], key);
  for (const key of IDS) if (reply[key]) builder.addPlain(`${key}: ${asText(reply[key])}`);
  builder.addPlain(JSON.stringify(reply.usage) ?? '');
  const parts = splitInlineReasoning(content);
  const ending = endingOf({ parts, end: 'finished', values: [reply] }, builder.rules);
  builder.addReply({ parts, ending });
  return true;
}

export function isPlainCompletion(reply: JsonObject): boolean {
  return contentOf(reply) !== undefined;
}

function contentOf(reply: JsonObject): string | undefined {
  const { object, choices } = reply;
  if (object !== 'chat.completion' || !Array.isArray(choices) || choices.length !== 1) return undefined;
  const choice = asObject(choices[0]);
  const message = asObject(choice.message);
  const { role, content, refusal, annotations = [] } = message;
  const isPlain =
    hasOnly(reply, FIELDS) &&
    hasOnly(choice, CHOICE_FIELDS) &&
    hasOnly(message, MESSAGE_FIELDS) &&
    choice.finish_reason === 'stop' &&
    role === 'assistant' &&
    !(choice.index || choice.logprobs || refusal) &&
    Array.isArray(annotations) &&
    annotations.length === 0;
  return isPlain && typeof content === 'string' ? content : undefined;
}

function hasOnly(object: JsonObject, fields: Set<string>): boolean {
  for (const key in object) if (!fields.has(key)) return false;
  return true;
}

function isCounts(value: unknown): boolean {
  if (!isObject(value)) return typeof value === 'number' || value === undefined || value === null;
  return Object.keys(value).every(
    (key) => /^[a-z_]{1,30}tokens(_details)?$/.test(key) && isCounts(value[key]),
  );
}
