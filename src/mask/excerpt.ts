import type { Redaction } from '../detect/redactions.ts';
import type { Hit } from '../core/raw.ts';
import { hide } from './redact.ts';

const CONTEXT = 80;

/** The masked words around a hit. `redactions` cover the whole text, so a secret that is cut in two stays hidden. */
export function excerptOf({ part: { text }, start, end, description }: Hit, redactions: Redaction[]): string {
  const from = Math.max(0, start - CONTEXT);
  const to = Math.min(text.length, end + CONTEXT);
  const own = { start, end, label: description.match, isSecret: true };
  const inside = [own, ...redactions]
    .filter((redaction) => redaction.end > from && redaction.start < to)
    .map((redaction) => ({
      ...redaction,
      start: Math.max(redaction.start - from, 0),
      end: redaction.end - from,
    }));
  const passage = hide(text.slice(from, to), inside)
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cs}]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return `${from > 0 ? '…' : ''}${passage}${to < text.length ? '…' : ''}`;
}
