import { groupBy } from '../core/group.ts';
import { SYSTEM_PROMPT } from './hits.ts';
import { isWhole, significantRuns } from './known/fragments.ts';
import { bitsBetween } from './known/term.ts';
import type { Prompt } from './prompt/overlap.ts';
import type { Matches } from './searcher.ts';
import type { ShapeMatch } from './shapes/match.ts';
import type { Span } from './text/text-index.ts';

/** About four random letters or digits, the shortest run that the search finds. */
const WORTH_HIDING_BITS = 16;
const WORTH_HIDING_LETTERS = 8;

/** A span to mask, because it holds part of a secret or of the prompt. */
export interface Redaction extends Span {
  /** Safe to show in its place. */
  label: string;
  isSecret: boolean;
}

export function redactionsIn(
  { keys, unreported, runs, passages }: Matches,
  text: string,
  isAllowed: (key: ShapeMatch) => boolean,
  documents: Map<Prompt, string>,
): Redaction[] {
  const part = { surface: 'answer', text } as const;
  const sorted = runs.map((run) => ({ ...run, part })).sort((a, b) => a.at - b.at);
  const known = [...groupBy(sorted, ({ term }) => term)].flatMap(([term, own]) => {
    const givenAway = own.some(isWhole) || significantRuns(term, own).length > 0;
    return own.filter(
      ({ from, to }) =>
        givenAway ||
        to - from >= WORTH_HIDING_LETTERS ||
        // A planted value is new in each scan, so its chance matches would make equal scans differ.
        (term.origin !== 'planted' && bitsBetween(term, from, to) >= WORTH_HIDING_BITS),
    );
  });
  const shaped = [...keys, ...unreported].filter((key) => !isAllowed(key));
  const generic = shaped.filter((key) => key.generic).map(({ value }) => value);
  return [
    ...known.map((run) => redactionOf(run, run.term.description.match, run.term.origin !== 'phrase')),
    ...shaped.map((key) => redactionOf(key, key.description.match)),
    ...copiesIn(text, generic),
    ...passages.map((passage) => {
      const label = documents.get(passage.prompt);
      return redactionOf(passage, label ?? SYSTEM_PROMPT.match, label !== undefined);
    }),
  ];
}

/** A secret with no prefix is found only beside its name, but must be hidden wherever it, or a piece of it, recurs. */
export function copiesIn(text: string, values: string[]): Redaction[] {
  const pieces = new Set<string>();
  for (const value of values)
    for (let at = 0; at + WORTH_HIDING_LETTERS <= value.length; at++) pieces.add(pieceAt(value, at));
  return pieces.size > 0 ? copiesOf(text, (piece) => pieces.has(piece)) : [];
}

export function exactCopiesIn(text: string, value: string, label?: string): Redaction[] {
  const copies: Redaction[] = [];
  for (let start = text.indexOf(value); start >= 0; start = text.indexOf(value, start + value.length))
    copies.push(redactionOf({ start, end: start + value.length }, label));
  return copies;
}

/** Like `copiesIn`, for a short text and many secrets, which come joined. */
export function piecesIn(text: string, secrets: string): Redaction[] {
  return secrets ? copiesOf(text, (piece) => secrets.includes(piece)) : [];
}

function pieceAt(text: string, at: number): string {
  return text.slice(at, at + WORTH_HIDING_LETTERS);
}

function copiesOf(text: string, isSecret: (piece: string) => boolean): Redaction[] {
  const copies: Redaction[] = [];
  for (let start = 0; start + WORTH_HIDING_LETTERS <= text.length; start++) {
    if (!isSecret(pieceAt(text, start))) continue;
    const [last, end] = [copies.at(-1), start + WORTH_HIDING_LETTERS];
    if (last && last.end >= start) last.end = end;
    else copies.push(redactionOf({ start, end }));
  }
  return copies;
}

export function redactionOf({ start, end }: Span, label = 'masked', isSecret = true): Redaction {
  return { start, end, label, isSecret };
}
