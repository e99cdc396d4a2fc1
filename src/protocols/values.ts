// Forgiving views of untrusted JSON: a value of the wrong type reads as an empty one.
import { isContainer, isObject, type JsonObject } from '../core/json.ts';

export const MAX_DEPTH = 100;
export const MAX_LINES = 300_000;
export const MAX_VALUES = { document: 250_000, stream: 1_000_000 };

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

export function holdsError({ error, errors }: JsonObject): boolean {
  return error === true || (error !== 0 && !isBlank(error)) || (Array.isArray(errors) && !isBlank(errors));
}

/** The ways in which home-made APIs say that a request failed. */
export function statesFailure(data: JsonObject): boolean {
  return (
    holdsError(data) ||
    data.success === false ||
    data.ok === false ||
    data.isError === true ||
    /^(error|fail(ed|ure)?|[45]\d\d)$/i.test(asText(data.status ?? data.statusCode))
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
