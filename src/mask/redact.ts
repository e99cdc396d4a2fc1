import { oddShare } from '../detect/text/letters.ts';
import type { Trace } from '../detect/traces.ts';

const MASKED = 'masked';
const TOKEN = /[\w+/=%~-]{12,4096}/g;
const ALWAYS_RANDOM = 64;

/** Long tokens that do not read as words. One may be a secret that nothing else knows. */
export function randomTokens(text: string): Trace[] {
  return [...text.matchAll(TOKEN)]
    .filter(([token]) => token.length >= ALWAYS_RANDOM || looksRandom(token))
    .map(({ 0: token, index }) => ({
      start: index,
      end: index + token.length,
      label: MASKED,
      isSecret: true,
    }));
}

function looksRandom(token: string): boolean {
  const words = token.split(/[^A-Za-z0-9]+/);
  return oddShare(token) >= 0.45 || words.some((word) => word.length >= 12 && oddShare(word) >= 0.4);
}

/** Puts a label in place of each trace. Of traces that overlap, the first in the list names them all. */
export function hide(text: string, traces: Trace[]): string {
  const merged: (Trace & { rank: number })[] = [];
  for (const trace of traces.map((one, rank) => ({ ...one, rank })).sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (!last || trace.start > last.end) merged.push(trace);
    else
      Object.assign(last, trace.rank < last.rank ? trace : {}, {
        start: last.start,
        end: Math.max(last.end, trace.end),
      });
  }
  let shown = '';
  let copied = 0;
  for (const { start, end, label } of merged) {
    shown += `${text.slice(copied, start)}[${label}]`;
    copied = end;
  }
  return shown + text.slice(copied);
}
