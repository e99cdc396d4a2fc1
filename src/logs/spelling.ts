import { isObject, type JsonObject } from '../core/json.ts';

const MAX_REMEMBERED = 10_000;
const MAX_KEY_LENGTH = 80;
const remembered = new Map<string, string>();

/** One spelling for "answer_text", "answerText" and "Answer Text". */
export function spelling(key: string): string {
  if (key.length > MAX_KEY_LENGTH) return key;
  let plain = remembered.get(key);
  if (plain === undefined) {
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    // A copy, as a slice would keep the whole chunk that it came from in memory.
    const copy = structuredClone(key);
    remembered.set(copy, (plain = copy.toLowerCase().replace(/[-_\s]/g, '')));
  }
  return plain;
}

/** An object's values by the plain spelling of their keys. Only for telling formats apart: keys that collide lose a value. */
export type View = ReadonlyMap<string, unknown>;

export function viewOf(value: unknown): View {
  const view = new Map<string, unknown>();
  if (isObject(value)) for (const key in value) view.set(spelling(key), value[key]);
  return view;
}

/** The plain spelling of a value that names a role or a type. */
export function wordOf(value: unknown): string {
  return typeof value === 'string' ? spelling(value) : '';
}

/** The key of the object that is spelled like this one. The minus of a negative index is no spelling. */
export function keyLike(object: JsonObject, key: string): string | undefined {
  if (Object.hasOwn(object, key) || /(^|\.)-\d/.test(key)) return key;
  return Object.keys(object).find((own) => spelling(own) === spelling(key));
}

/** Makes repeated names unique with trailing blanks, which `spelling` ignores. */
export function distinct(names: string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((written) => {
    const name = written.trim();
    const repeats = seen.get(name) ?? 0;
    seen.set(name, repeats + 1);
    return name + ' '.repeat(repeats);
  });
}
