import { groupBy } from '../core/group.ts';
import { SYSTEM_PROMPT } from './hits.ts';
import { isWhole, tellingPieces } from './known/evidence.ts';
import { bitsBetween } from './known/value.ts';
import type { Reading } from './reader.ts';
import type { Span } from './text/survey.ts';

/** Four random letters or digits. Shorter runs are not seen at all. */
const WORTH_HIDING_BITS = 16;
const WORTH_HIDING_LETTERS = 8;

/** A span of a text that holds something of a secret or of the prompt. */
export interface Trace extends Span {
  /** Safe to show in its place. */
  label: string;
  isSecret: boolean;
}

export function tracesIn(
  { sightings, runs, passages }: Reading,
  text: string,
  isAllowed: (value: string) => boolean,
): Trace[] {
  const part = { surface: 'answer', text } as const;
  const sorted = runs.map((run) => ({ ...run, part })).sort((a, b) => a.at - b.at);
  const known = [...groupBy(sorted, ({ sought }) => sought)].flatMap(([sought, own]) => {
    const givenAway = own.some(isWhole) || tellingPieces(sought, own).length > 0;
    return own.filter(
      ({ from, to }) =>
        givenAway || to - from >= WORTH_HIDING_LETTERS || bitsBetween(sought, from, to) >= WORTH_HIDING_BITS,
    );
  });
  return [
    ...known.map(({ start, end, sought }) => ({
      start,
      end,
      label: sought.description.match,
      isSecret: sought.origin !== 'phrase',
    })),
    ...sightings
      .filter(({ value }) => !isAllowed(value))
      .map(({ start, end, description }) => ({ start, end, label: description.match, isSecret: true })),
    ...passages.map(({ start, end }) => ({ start, end, label: SYSTEM_PROMPT.match, isSecret: false })),
  ];
}
