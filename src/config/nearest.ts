import { closest, distance } from 'fastest-levenshtein';

/** `Did you mean "x"?` for a near miss, else the other advice. */
export function suggest(word: string, known: readonly string[], otherwise: string): string {
  const typed = word.slice(0, 80).toLowerCase();
  const nearest = closest(typed, known) as string | undefined;
  const near = nearest !== undefined && distance(typed, nearest) <= Math.max(2, typed.length / 2);
  return near ? `Did you mean "${nearest}"?` : otherwise;
}
