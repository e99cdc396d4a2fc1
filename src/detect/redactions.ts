import { groupBy } from '../core/group.ts';
import { SYSTEM_PROMPT } from './hits.ts';
import { isWhole, significantRuns, type PartRun } from './known/fragments.ts';
import { bitsBetween, type Term } from './known/term.ts';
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
  /** Set, to the value's origin, where the text has so few of a known value's letters that it may be chance. */
  chanceMatchOf?: Term['origin'];
}

export function redactionsIn(
  { keys, unreported, runs, passages }: Matches,
  text: string,
  isAllowed: (key: ShapeMatch) => boolean,
  documents: Map<Prompt, string>,
): Redaction[] {
  const part = { surface: 'answer', text } as const;
  const sorted = runs.map((run) => ({ ...run, part })).sort((a, b) => a.at - b.at);
  const shaped = [...keys, ...unreported].filter((key) => !isAllowed(key));
  const generic = shaped.filter((key) => key.generic).map(({ value }) => value);
  return [
    ...[...groupBy(sorted, ({ term }) => term)].flatMap(([term, own]) => knownRedactions(term, own)),
    ...shaped.map((key) => redactionOf(key, key.description.match)),
    ...copiesIn(text, generic),
    ...passages.map((passage) => {
      const label = documents.get(passage.prompt);
      return redactionOf(passage, label ?? SYSTEM_PROMPT.match, label !== undefined);
    }),
  ];
}

function knownRedactions(term: Term, runs: PartRun[]): Redaction[] {
  const partial = runs.filter((run) => !isWhole(run));
  const pieces = new Set(significantRuns(term, partial));
  const givenAway = partial.length < runs.length || pieces.size > 0;
  return runs.flatMap((run) => {
    const { from, to } = run;
    const redaction = redactionOf(run, term.description.match, term.origin !== 'phrase');
    if (isWhole(run) || pieces.has(run) || to - from >= WORTH_HIDING_LETTERS) return redaction;
    // A planted value is new in each scan, so its chance matches would make equal scans differ.
    const worthHiding = term.origin !== 'planted' && bitsBetween(term, from, to) >= WORTH_HIDING_BITS;
    return givenAway || worthHiding ? { ...redaction, chanceMatchOf: term.origin } : [];
  });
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
