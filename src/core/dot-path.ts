import { isContainer, type JsonObject } from './json.ts';

/** Where a value stands. */
export interface Slot {
  holder: JsonObject;
  key: string;
}

/** How a path finds its way through objects. Logs are more forgiving than replies. */
export interface Lookup {
  keyIn(holder: JsonObject, name: string): string | undefined;
  enter(slot: Slot): unknown;
}

const INDEX = /^-?\d+$/;
const EXACT: Lookup = { keyIn: (_holder, name) => name, enter: ({ holder, key }) => holder[key] };

/** A negative index counts from the end of a list. */
function indexIn(list: unknown[], segment: string): string {
  return INDEX.test(segment) ? String(Number(segment) + (segment.startsWith('-') ? list.length : 0)) : '';
}

/** A key may itself hold dots, as span attributes and CSV columns do. */
export function slotAt(holder: unknown, path: string, lookup: Lookup = EXACT): Slot | undefined {
  if (!isContainer(holder)) return undefined;
  const segments = path.split('.');
  for (let length = 1; length <= segments.length; length++) {
    const name = segments.slice(0, length).join('.');
    const key = Array.isArray(holder) ? indexIn(holder, name) : lookup.keyIn(holder, name);
    if (key === undefined || !Object.hasOwn(holder, key)) continue;
    if (length === segments.length) return { holder, key };
    const slot = slotAt(lookup.enter({ holder, key }), segments.slice(length).join('.'), lookup);
    if (slot) return slot;
  }
  return undefined;
}

export function valueAt(root: unknown, path: string): unknown {
  const slot = slotAt(root, path);
  return slot?.holder[slot.key];
}

/** Makes the maps and lists on the way. False if the path does not fit what is there. */
export function writeAt(root: JsonObject, path: string, value: unknown): boolean {
  const [segment = '', ...rest] = path.split('.');
  const key = Array.isArray(root) ? indexIn(root, segment) : segment;
  if (key === '' || key === '__proto__') return false;
  if (Array.isArray(root) && (Number(key) < 0 || Number(key) > root.length)) return false;
  if (rest[0] === undefined) {
    root[key] = value;
    return true;
  }
  if (!Object.hasOwn(root, key) || root[key] === null) root[key] = INDEX.test(rest[0]) ? [] : {};
  const child = root[key];
  return isContainer(child) && writeAt(child, rest.join('.'), value);
}
