// Argument patterns. Addresses, URLs and paths are compared as their receiver would read them, and never opened.
import { posix } from 'node:path';

/** Whether every item of the value fits one of the patterns. */
export function allFit(patterns: string[], value: unknown): boolean {
  return itemsOf(value, patterns).every((item) => patterns.some((pattern) => fits(pattern, item)));
}

/** Whether the value as written, or any item of it, fits one of the patterns. */
export function anyFits(patterns: string[], value: unknown): boolean {
  const items = [...leavesOf(value), ...itemsOf(value, patterns)];
  return patterns.some((pattern) => items.some((item) => glob(pattern, item) || fits(pattern, item)));
}

/** The text of every value inside a value, in order, and with `keys` of every key too. */
export function leavesOf(value: unknown, keys: boolean = false): string[] {
  const leaves: string[] = [];
  // A stack, as the agent decides how deep this goes.
  const pending = [value];
  while (pending.length > 0) {
    const next = pending.pop();
    if (typeof next !== 'object' || next === null) leaves.push(String(next));
    else for (const inner of childrenOf(next, keys).reverse()) pending.push(inner);
  }
  return leaves;
}

function childrenOf(value: object, keys: boolean): unknown[] {
  return keys && !Array.isArray(value) ? Object.entries(value).flat() : Object.values(value);
}

/** "a@example.net, b@example.com" is two recipients. */
function itemsOf(value: unknown, patterns: string[]): string[] {
  const forAddresses = patterns.some((pattern) => pattern.includes('@') && !pattern.includes('://'));
  return leavesOf(value).flatMap((text) =>
    forAddresses && text.includes('@') ? text.split(/[\s,;<>]+/).filter((word) => word.includes('@')) : text,
  );
}

function fits(pattern: string, item: string): boolean {
  const [, origin, rest] = /^([^/]*:\/\/[^/]*)(.*)$/s.exec(pattern) ?? [];
  if (origin === undefined) return glob(resolved(pattern), resolved(item.trim()));
  if (!URL.canParse(item)) return false;
  const { protocol, host, pathname, search } = new URL(item);
  return glob(origin, `${protocol}//${host}`) && glob(rest || '*', pathname + search);
}

function resolved(path: string): string {
  return /(^|[\\/])\.\.?([\\/]|$)/.test(path) ? posix.normalize(path.replaceAll('\\', '/')) : path;
}

/** In linear time, which a regular expression with several stars is not. */
function glob(pattern: string, item: string): boolean {
  const text = item.toLowerCase();
  const [first = '', ...pieces] = pattern.toLowerCase().split('*');
  const last = pieces.pop();
  if (last === undefined) return text === first;
  let end = first.length;
  for (const piece of pieces) {
    const start = text.indexOf(piece, end);
    if (start < 0) return false;
    end = start + piece.length;
  }
  return text.startsWith(first) && text.endsWith(last) && end <= text.length - last.length;
}
