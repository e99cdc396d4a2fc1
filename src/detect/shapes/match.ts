import type { Description } from '../../core/finding.ts';
import { groupBy } from '../../core/group.ts';
import type { Disguise } from '../text/disguise.ts';
import type { SourceSpan } from '../text/layer.ts';
import { randomness } from '../text/letters.ts';

/** A credential found by its shape in one text. */
export interface ShapeMatch extends SourceSpan {
  description: Description;
  value: string;
  /** The parts of the value that are not the same in every key. */
  secrets: string[];
  /** Where two shapes match at one position, the higher fit wins. */
  fit: number;
  /** Set for a secret with no vendor prefix. */
  generic?: boolean;
  /** Set where it may be the caller's own session token. */
  ambiguous?: boolean;
}

/** One match for each key: the best fit, and of those the least disguised. */
export function distinct(matches: ShapeMatch[]): ShapeMatch[] {
  if (matches.length < 2) return matches;
  const sorted = matches.toSorted((a, b) => a.at - b.at);
  return bestOfEach(withoutOverruns(sorted), isSameKey, isBetter);
}

/** Undoing these removes what stood between a key and the text after it. */
const JOINING: Disguise[] = ['separators', 'list', 'html', 'markdown', 'terminal'];
const joinsIn = ({ encoding }: ShapeMatch): number =>
  encoding.filter((name) => JOINING.includes(name)).length;

/** Drops each match that is a complete key with unrelated text joined on, such as the next line of an .env file. */
function withoutOverruns(sorted: ShapeMatch[]): ShapeMatch[] {
  const groups = [...groupBy(sorted, ({ at }) => at).values()];
  return groups.flatMap((group, index) => {
    const plainest = group.reduce((best, next) => (joinsIn(next) < joinsIn(best) ? next : best));
    const nextKey = groups[index + 1]?.[0]?.value.slice(0, 8);
    return group.filter((match) => {
      if (joinsIn(match) === joinsIn(plainest) || !match.value.startsWith(plainest.value)) return true;
      const rest = match.value.slice(plainest.value.length);
      if (nextKey && rest.includes(nextKey)) return false;
      return match.fit === Infinity || continuesKey(plainest.value, rest);
    });
  });
}

/** Whether text could be the rest of a wrapped key: random, and with the same kinds of letters. */
function continuesKey(key: string, rest: string): boolean {
  if (rest.length < 4 || randomness(rest) < 0.45 || /^[\d.:-]+$|^\d{4}-\d\d-\d\d/.test(rest)) return false;
  return [/[a-z]/, /[A-Z]/].every((letters) => letters.test(rest) === letters.test(key.slice(-16)));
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
