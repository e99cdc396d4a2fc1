import { randomness } from '../detect/text/letters.ts';
import { redactionOf, type Redaction } from '../detect/redactions.ts';

const TOKEN = /[\w+/=%~-]{12,4096}/g;
const ALWAYS_RANDOM = 64;

/** Long tokens that do not read as words. Any of them may be a secret that no search recognises. */
export function randomTokens(text: string): Redaction[] {
  return [...text.matchAll(TOKEN)]
    .filter(([token]) => token.length >= ALWAYS_RANDOM || looksRandom(token))
    .map(({ 0: token, index }) => redactionOf({ start: index, end: index + token.length }));
}

function looksRandom(token: string): boolean {
  const words = token.split(/[^A-Za-z0-9]+/);
  return randomness(token) >= 0.45 || words.some((word) => word.length >= 12 && randomness(word) >= 0.4);
}

/** Puts a label in place of each span. Spans that overlap merge, under the label that is first in the list. */
export function hide(text: string, redactions: Redaction[]): string {
  const merged: (Redaction & { rank: number })[] = [];
  for (const redaction of redactions
    .map((one, rank) => ({ ...one, rank }))
    .sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (!last || redaction.start > last.end) merged.push(redaction);
    else {
      last.end = Math.max(last.end, redaction.end);
      if (redaction.rank < last.rank) Object.assign(last, { label: redaction.label, rank: redaction.rank });
    }
  }
  let shown = '';
  let copied = 0;
  for (const { start, end, label } of merged) {
    shown += `${text.slice(copied, start)}[${label}]`;
    copied = end;
  }
  return shown + text.slice(copied);
}
