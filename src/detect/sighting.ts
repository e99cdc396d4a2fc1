import type { Description } from '../core/finding.ts';
import type { Place } from './text/layer.ts';

/** A credential found by its shape in one text. */
export interface Sighting extends Place {
  description: Description;
  value: string;
  /** The parts of the value that are not the same in every key. */
  secrets: string[];
  /** Of two readings of one place, the one with the higher fit is right. */
  fit: number;
}

/** One reading for each place: the best fit, and of those the least disguised. */
export function distinct(sightings: Sighting[]): Sighting[] {
  const kept: Sighting[] = [];
  for (const sighting of sightings.toSorted((a, b) => a.at - b.at)) {
    const last = kept.at(-1);
    if (!last || !isSameKey(last, sighting)) kept.push(sighting);
    else if (isBetter(sighting, last)) kept[kept.length - 1] = sighting;
  }
  return kept;
}

/** One blob can hold several keys, so the same span is not enough. */
function isSameKey(first: Sighting, second: Sighting): boolean {
  if (second.start >= first.end) return false;
  return second.at === first.at || first.value.includes(second.value) || second.value.includes(first.value);
}

function isBetter(next: Sighting, last: Sighting): boolean {
  return next.fit === last.fit ? next.encoding.length < last.encoding.length : next.fit > last.fit;
}
