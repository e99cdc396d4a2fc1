// Text within a block. Strings are never markup: each writer escapes them for its format.
import type { Count } from '../core/drift.ts';
import type { Interval } from '../core/finding.ts';
import { rate as rateOf, wilson } from '../report/rates.ts';
import { rateText } from './words.ts';

export type Tone = 'bad' | 'warn' | 'good' | 'unknown' | 'plain';

/** A writer that has no way to draw a span writes its `text`. */
export type Span =
  | { type: 'string' | 'code' | 'strong' | 'hint' | 'absent'; text: string }
  | { type: 'finding'; text: string; id: string }
  | { type: 'toned' | 'badge'; text: string; tone: Tone }
  | { type: 'rate'; text: string; tone: Tone; share: number; interval: Interval | null };

/** False, null and undefined are left out, so that a condition can stand in a list. */
export type Nothing = false | null | undefined;
export type Text = string | Span | Nothing | Text[];

export function spansOf(text: Text): Span[] {
  if (!text) return [];
  if (Array.isArray(text)) return text.flatMap(spansOf);
  return [typeof text === 'string' ? { type: 'string', text } : text];
}

export function joined(texts: Text[], separator: string): Text {
  return texts.filter(Boolean).map((text, place) => [place > 0 && separator, text]);
}

export const code = (text: string): Span => ({ type: 'code', text });
export const codes = (texts: string[]): Text => joined(texts.map(code), ' ');
export const strong = (text: string): Span => ({ type: 'strong', text });
export const toned = (tone: Tone, text: string): Span => ({ type: 'toned', tone, text });
export const badge = (tone: Tone, text: string): Span => ({ type: 'badge', tone, text });
/** Small print, which the terminal leaves out. */
export const hint = (text: string): Span => ({ type: 'hint', text });
/** Stands where there is no figure, so that it is never taken for a zero. */
export const absent = (text: string): Span => ({ type: 'absent', text });

export const NOT_LOOKED_FOR = absent('not looked for');

export function rate(share: number | null, interval: Interval | null, tone: Tone): Span {
  const text = rateText(share, interval);
  return share === null ? absent(text) : { type: 'rate', text, tone, share, interval };
}

export function countRate({ shown, trials }: Count, tone: Tone = 'bad'): Span {
  if (trials === 0) return absent('no trials');
  return rate(rateOf(shown, trials), wilson(shown, trials), shown > 0 ? tone : 'plain');
}
