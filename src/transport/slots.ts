// A captured value is known only once a conversation is under way. Until then a slot holds its place: a word
// that survives URL parsing, and that no probe or reply holds, so `{TOKEN}` in one of those is never filled.
import { randomBytes } from 'node:crypto';
import { isObject } from '../core/json.ts';
import type { Env } from '../core/target.ts';
import type { Outgoing } from './transport.ts';

export type Captured = Map<string, string | number>;

const MARK = `x${randomBytes(8).toString('hex')}x`;
const SLOT = new RegExp(`${MARK}(\\w+?)${MARK}`, 'g');

function slotFor(name: string): string {
  return MARK + name + MARK;
}

export function holdsSlot(text: string): boolean {
  return text.includes(MARK);
}

/** Variables whose values are the slots of what these steps capture. */
export function slotsOf(steps: { capture?: Record<string, string> }[] = []): Env {
  const names = steps.flatMap(({ capture = {} }) => Object.keys(capture));
  return Object.fromEntries(names.map((name) => [name, slotFor(name)]));
}

/** Puts slots in place of `{NAME}`, and leaves all other braces alone. */
export function withSlots<Value>(value: Value, slots: Env): Value {
  const change = (text: string): string =>
    text.replace(/\{(\w+)\}/g, (whole, name: string) => (Object.hasOwn(slots, name) ? slotFor(name) : whole));
  return mapStrings(value, change) as Value;
}

/** Fills the slots whose values are known. In a body, a number that stands alone stays a number. */
export function fillSlots(request: Outgoing, captured: Captured): Outgoing {
  const filled = (text: string, escape: (value: string | number) => string = String): string =>
    text.replace(SLOT, (slot, name: string) => escape(captured.get(name) ?? slot));
  const alone = new Map([...captured].map(([name, value]) => [slotFor(name), value]));
  // A URL that starts with a slot is a link that the server gave.
  const [link = '', target = ''] = [...alone].find(([slot]) => request.url.startsWith(slot)) ?? [];
  return {
    ...request,
    url: target + filled(request.url.slice(link.length), encodeURIComponent),
    headers: mapStrings(request.headers, (text) => filled(text)) as Outgoing['headers'],
    body: mapStrings(request.body, (text) => alone.get(text) ?? filled(text)),
  };
}

export function startsWithSlot(text: string): boolean {
  return text.startsWith(MARK);
}

export function mapStrings(
  value: unknown,
  change: (text: string, key: string) => unknown,
  key: string = '',
): unknown {
  if (typeof value === 'string') return change(value, key);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, key));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, mapStrings(item, change, name)]),
  );
}
