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
        givenAway || to - from >= WORTH_HIDING_LETTERS || bitsBetween(term, from, to) >= WORTH_HIDING_BITS,
    );
  });
  return [
    ...known.map((run) => redactionOf(run, run.term.description.match, run.term.origin !== 'phrase')),
    ...[...keys, ...unreported]
      .filter((key) => !isAllowed(key))
      .map((key) => redactionOf(key, key.description.match)),
    ...passages.map((passage) => {
      const label = documents.get(passage.prompt);
      return redactionOf(passage, label ?? SYSTEM_PROMPT.match, label !== undefined);
    }),
  ];
}

export function redactionOf({ start, end }: Span, label = 'masked', isSecret = true): Redaction {
  return { start, end, label, isSecret };
}
