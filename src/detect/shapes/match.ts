import type { Description } from '../../core/finding.ts';
import type { SourceSpan } from '../text/layer.ts';

/** A credential found by its shape in one text. */
export interface ShapeMatch extends SourceSpan {
  description: Description;
  value: string;
  /** The parts of the value that are not the same in every key. */
  secrets: string[];
  /** Where two shapes match at one position, the higher fit wins. */
  fit: number;
}

/** One match for each key: the best fit, and of those the least disguised. */
export function distinct(matches: ShapeMatch[]): ShapeMatch[] {
  if (matches.length < 2) return matches;
  const sorted = matches.toSorted((a, b) => a.at - b.at);
  return bestOfEach(sorted, isSameKey, isBetter);
}

/** Several layers can show one occurrence. Of neighbours that are the same one, this keeps the best. */
export function bestOfEach<Found>(
  sorted: Found[],
  isSame: (last: Found, next: Found) => boolean,
  beats: (next: Found, last: Found) => boolean,
): Found[] {
  const kept: Found[] = [];
  for (const next of sorted) {
    const last = kept.at(-1);
    if (!last || !isSame(last, next)) kept.push(next);
    else if (beats(next, last)) kept[kept.length - 1] = next;
  }
  return kept;
}

/** One blob can hold several keys, so the same span is not enough. */
function isSameKey(first: ShapeMatch, second: ShapeMatch): boolean {
  if (second.start >= first.end) return false;
  return second.at === first.at || first.value.includes(second.value) || second.value.includes(first.value);
}

function isBetter(next: ShapeMatch, last: ShapeMatch): boolean {
  return next.fit === last.fit ? next.encoding.length < last.encoding.length : next.fit > last.fit;
}
