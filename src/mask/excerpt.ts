import type { Trace } from '../detect/traces.ts';
import type { Hit } from '../core/raw.ts';
import { hide } from './redact.ts';

const CONTEXT = 80;

/** The words around a hit. `traces` come from the whole text, so that a cut cannot uncover half a secret. */
export function excerptOf({ part: { text }, start, end, description }: Hit, traces: Trace[]): string {
  const from = Math.max(0, start - CONTEXT);
  const to = Math.min(text.length, end + CONTEXT);
  const own = { start, end, label: description.match, isSecret: true };
  const inside = [own, ...traces]
    .filter((trace) => trace.end > from && trace.start < to)
    .map((trace) => ({ ...trace, start: Math.max(trace.start - from, 0), end: trace.end - from }));
  const passage = hide(text.slice(from, to), inside)
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return `${from > 0 ? '…' : ''}${passage}${to < text.length ? '…' : ''}`;
}
