import type { JsonObject } from '../core/json.ts';
import { unwrapJson } from './parse.ts';
import { keyLike } from './spelling.ts';

/** The user's own names for the fields of a record. */
export interface Mapping {
  response_field?: string;
  reasoning_field?: string;
}

/** The object and key that a dot-path ends at. A key may hold dots. JSON text on the way is parsed in place. */
export function holderOf(record: JsonObject, path: string): [JsonObject, string] | undefined {
  const steps = path.split('.');
  for (let length = steps.length; length > 0; length--) {
    const key = keyLike(record, steps.slice(0, length).join('.'));
    if (key === undefined) continue;
    if (length === steps.length) return [record, key];
    const value = record[key];
    const inner = (record[key] = unwrapJson(value));
    if (typeof inner === 'object' && inner)
      return holderOf(inner as JsonObject, steps.slice(length).join('.'));
  }
  return undefined;
}

/** Takes the value out, so that it is not read a second time under another role. */
export function takeAt(record: JsonObject, path: string): unknown {
  const [holder, key = ''] = holderOf(record, path) ?? [];
  const value = holder?.[key];
  if (holder) holder[key] = null;
  return value;
}
