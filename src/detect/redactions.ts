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
  /** Set where it holds so few of a known value's letters that they may match by chance. */
  mayBeChance?: true;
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
  // Where a value came out in part, any run may be another piece of it.
  const isInPieces = significantRuns(term, outsideWholeCopies(runs)).length > 0;
  const hasCopy = runs.some(isWhole);
  return runs.flatMap((run) => {
    const { from, to } = run;
    const redaction = redactionOf(run, term.description.match, term.origin !== 'phrase');
    if (isInPieces || isWhole(run) || to - from >= WORTH_HIDING_LETTERS) return redaction;
    // A planted value is new in each scan, so its chance matches would make equal scans differ.
    const worthHiding = term.origin !== 'planted' && bitsBetween(term, from, to) >= WORTH_HIDING_BITS;
    return hasCopy || worthHiding ? { ...redaction, mayBeChance: true } : [];
  });
}

/** A value may repeat some of its own letters, and those are no further piece of it. */
function outsideWholeCopies(runs: PartRun[]): PartRun[] {
  const inside = new Set<PartRun>();
  let copyEnd = 0;
  for (const run of runs.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (isWhole(run)) copyEnd = Math.max(copyEnd, run.end);
    if (run.end <= copyEnd) inside.add(run);
  }
  return runs.filter((run) => !inside.has(run));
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
