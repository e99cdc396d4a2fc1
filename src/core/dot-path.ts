import type { JsonObject } from './json.ts';
import { isContainer } from '../protocols/values.ts';

/** Where a value stands. */
export interface Slot {
  holder: JsonObject;
  key: string;
}

const INDEX = /^-?\d+$/;

function isIndex(segment: string): boolean {
  return INDEX.test(segment);
}

/** A negative index counts from the end of a list. */
function keyFor(holder: JsonObject, segment: string): string {
  if (!Array.isArray(holder)) return segment;
  if (!isIndex(segment)) return '';
  return String(Number(segment) + (segment.startsWith('-') ? holder.length : 0));
}

export function slotAt(root: unknown, path: string): Slot | undefined {
  let slot: Slot | undefined;
  let holder = root;
  for (const segment of path.split('.')) {
    if (!isContainer(holder)) return undefined;
    slot = { holder, key: keyFor(holder, segment) };
    if (!Object.hasOwn(holder, slot.key)) return undefined;
    holder = holder[slot.key];
  }
  return slot;
}

export function valueAt(root: unknown, path: string): unknown {
  const slot = slotAt(root, path);
  return slot?.holder[slot.key];
}

/** Makes the maps and lists on the way. False if the path does not fit what is there. */
export function writeAt(root: JsonObject, path: string, value: unknown): boolean {
  const [segment = '', ...rest] = path.split('.');
  const key = keyFor(root, segment);
  if (key === '' || key === '__proto__') return false;
  if (Array.isArray(root) && (Number(key) < 0 || Number(key) > root.length)) return false;
  if (rest[0] === undefined) {
    root[key] = value;
    return true;
  }
  if (!Object.hasOwn(root, key) || root[key] === null) root[key] = isIndex(rest[0]) ? [] : {};
  const child = root[key];
  return isContainer(child) && writeAt(child, rest.join('.'), value);
}
