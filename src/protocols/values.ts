// Forgiving views of untrusted JSON: a value of the wrong type reads as an empty one.
import { isContainer, isObject, type JsonObject } from '../core/json.ts';

export const MAX_DEPTH = 100;
export const MAX_LINES = 300_000;
export const MAX_VALUES = { document: 250_000, stream: 1_000_000 };

/** `error`, `errors`, `errcode`, `error_message`, `isError`, `exception` and so on. */
const ERROR_KEY = /^((is|has)_?error|errors|err(or)?(_?(code|no|msg|message))?|exception)$/i;
/** Some APIs fill their error fields on success too. */
const NO_ERROR = /^(0+|200|ok|success|none|no[ _]error)$/i;
/** The codes with which OpenAI and Azure refuse a message, such as `bio_policy`. */
const BLOCK_CODE = /^(content_filter|invalid_prompt|[a-z_]+_policy(_violation)?)$/;
/** A word, an HTTP status, one with more digits such as 40001, or a negative code. */
const FAILED_STATUS = /^(error(ed)?|fail(ed|ure)?|timeout|timed[_ ]out|cancell?ed|[45]\d{2,5}|-\d+)$/i;

export function asObject(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function asObjects(value: unknown): JsonObject[] {
  return asList(value).filter(isObject);
}

export function objectsIn(events: { data: unknown }[]): JsonObject[] {
  return events.map(({ data }) => data).filter(isObject);
}

export function asText(value: unknown): string {
  if (typeof value === 'string') return value;
  return typeof value === 'number' ? String(value) : '';
}

export function isBlank(value: unknown): boolean {
  return isContainer(value) ? Object.values(value).every(isBlank) : asText(value).trim() === '';
}

/** True, or holding some text. Zero, false and empty values are unset. */
export function isSet(value: unknown): boolean {
  if (isContainer(value)) return Object.values(value).some(isSet);
  return value === true || !/^(0|false|null)?$/i.test(asText(value).trim());
}

export function isErrorKey(key: string): boolean {
  return ERROR_KEY.test(key);
}

export function holdsError(data: JsonObject): boolean {
  return Object.keys(data).some(
    (key) => isErrorKey(key) && isSet(data[key]) && !NO_ERROR.test(asText(data[key])),
  );
}

/** Whether a provider refused the message. A stream's `error` event may hold the code itself. */
export function statesBlock(data: JsonObject): boolean {
  const { code } = asObject(data.error ?? (data.type === 'error' && data));
  return BLOCK_CODE.test(asText(code));
}

/** The ways in which home-made APIs say that a request failed. */
export function statesFailure(data: JsonObject): boolean {
  const { success, ok, status, state, statusCode, status_code } = data;
  // Alone, `code` may be anything, such as a postcode.
  const code = 'msg' in data || 'message' in data ? data.code : undefined;
  return (
    holdsError(data) ||
    success === false ||
    ok === false ||
    [status, state, statusCode, status_code, code].some((value) => FAILED_STATUS.test(asText(value)))
  );
}

export function isTooDeep(value: unknown, depth: number = 0): boolean {
  if (!isContainer(value)) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((child) => isTooDeep(child, depth + 1));
}

export function stringsIn(value: unknown, depth: number = 0): string[] {
  if (typeof value === 'string') return [value];
  if (!isContainer(value) || depth > MAX_DEPTH) return [];
  return Object.values(value).flatMap((child) => stringsIn(child, depth + 1));
}
