import { slotAt, type Lookup, type Slot } from '../core/dot-path.ts';
import type { JsonObject } from '../core/json.ts';
import { unwrapJson } from './parse.ts';
import { keyLike } from './spelling.ts';

/** The user's own names for the fields of a record. */
export interface Mapping {
  response_field?: string;
  reasoning_field?: string;
}

/** Keys may be spelled in any way, and JSON text on the way is parsed in place. */
const IN_LOGS: Lookup = {
  keyIn: keyLike,
  enter: ({ holder, key }) => (holder[key] = unwrapJson(holder[key])),
};

export function slotIn(record: JsonObject, path: string | undefined): Slot | undefined {
  return path ? slotAt(record, path, IN_LOGS) : undefined;
}

export interface Taken extends Slot {
  value: unknown;
}

/** Takes the value out, so that it is not read a second time under another role, and adds it to `taken`. */
export function takeAt(record: JsonObject, path: string | undefined, taken: Taken[]): unknown {
  const slot = slotIn(record, path);
  if (!slot) return undefined;
  const value = slot.holder[slot.key];
  slot.holder[slot.key] = null;
  taken.push({ ...slot, value });
  return value;
}
