import { codeOf, type Layer, type Visit } from '../text/layer.ts';
import { ALPHANUMERIC, oddShareIn, WHITESPACE } from '../text/letters.ts';
import type { Span } from '../text/survey.ts';
import { joinChunks } from './chunks.ts';

const SEPARATORS = codeOf('separators');
const SHORTEST = 16;
const LONGEST_GROUP = 130;
const LONGEST_GAP = 24;

/** Groups of one size with one separator between them. */
interface Rhythm {
  /** Where one of the separators starts. */
  at: number;
  group: number;
  gap: number;
}

/** Closes up text that was spaced out: by its rhythm where it has one, else where it is plainly no prose. */
export function closeGaps(layer: Layer, visit: Visit): void {
  // Closing up and unscrambling give the same in either order, and the other order is tried.
  if (layer.isScrambled) return;
  const closed = closeRhythms(layer, visit);
  let next = 0;
  for (const stretch of layer.survey.stretches) {
    const { start, end } = stretch.core;
    while (next < closed.length && closed[next]!.end < end - SHORTEST) next++;
    const done = next < closed.length && closed[next]!.start <= start;
    if (!done && layer.making !== 'closed' && end - start >= SHORTEST / 2) joinChunks(layer, stretch, visit);
  }
}

function closeRhythms(layer: Layer, visit: Visit): Span[] {
  const { edges, edgeCount } = layer.survey;
  const closed: Span[] = [];
  let floor = 0;
  for (let end = 1; end + 6 < edgeCount; end += 2) {
    const period = edges[end + 2]! - edges[end]!;
    const even =
      ((edges[end + 4]! - edges[end + 2]!) ^ period) | ((edges[end + 6]! - edges[end + 4]!) ^ period);
    const singles = (edges[end]! - edges[end - 1]!) | (edges[end + 2]! - edges[end + 1]!);
    if ((even !== 0 && singles !== 1) || edges[end]! < floor) continue;
    const rhythm = even === 0 ? rhythmAt(layer, end, period) : rhythmOfSingles(layer, edges[end]!, period);
    if (!rhythm) continue;
    const span = extent(layer, rhythm);
    floor = span.end;
    if (closeUp(layer, rhythm, span, visit)) closed.push(span);
  }
  return closed;
}

/** A key's own punctuation can stand next to a separator, so the shortest of three gaps is the separator. */
function rhythmAt({ survey: { edges }, units }: Layer, end: number, period: number): Rhythm | undefined {
  const at = edges[end]!;
  const gap = Math.min(
    edges[end + 1]! - at,
    edges[end + 3]! - edges[end + 2]!,
    edges[end + 5]! - edges[end + 4]!,
  );
  const rhythm = { at, gap, group: period - gap };
  const repeats = separates(units, rhythm, at + period) && separates(units, rhythm, at + 2 * period);
  const isEscape = gap === 1 && rhythm.group > 1 && (units[at] === 92 || units[at] === 37);
  return repeats && !isEscape && gap <= LONGEST_GAP && rhythm.group <= LONGEST_GROUP ? rhythm : undefined;
}

/** Spaced-out escapes such as "% 7 3 % 6 b" have too few letters in a row to show an even beat. */
function rhythmOfSingles({ units, length }: Layer, at: number, period: number): Rhythm | undefined {
  if (period > LONGEST_GAP || at + 6 * period > length || units[at + 5 * period] !== units[at])
    return undefined;
  const rhythm = { at, gap: period - 1, group: 1 };
  return [1, 2, 3, 4].every((beat) => separates(units, rhythm, at + beat * period)) ? rhythm : undefined;
}

function separates(units: Uint16Array, { at, gap }: Rhythm, place: number): boolean {
  for (let index = 0; index < gap; index++) if (units[place + index] !== units[at + index]) return false;
  return true;
}

/** From the first separator to the end of the last. */
function extent({ units, length }: Layer, rhythm: Rhythm): Span {
  const period = rhythm.group + rhythm.gap;
  let start = rhythm.at;
  let last = rhythm.at;
  while (start >= period && separates(units, rhythm, start - period)) start -= period;
  while (last + period + rhythm.gap <= length && separates(units, rhythm, last + period)) last += period;
  return { start, end: last + rhythm.gap };
}

function closeUp(layer: Layer, { group, gap }: Rhythm, { start, end }: Span, visit: Visit): boolean {
  const first = start - outerGroup(layer, start - 1, -1, group);
  const last = end + outerGroup(layer, end, 1, group);
  const size = last - first - ((end - start + group) / (group + gap)) * gap;
  if (size < SHORTEST || !layer.isNew(first, last)) return false;
  if (group > 2 && oddShareIn(layer.units, first, last) < 0.3) return false;
  const child = layer.open('closed', size);
  child.copy(first, start, 0);
  for (let at = start + gap; at < last; at += group + gap)
    child.copy(at, Math.min(at + group, last), SEPARATORS);
  child.slack = 3 * group;
  visit(child);
  return true;
}

/** The size of the group outside the last separator. 0 if it is longer than the others, and so a word. */
function outerGroup({ units, length }: Layer, from: number, step: number, group: number): number {
  const unitAt = (index: number): number => {
    const at = from + index * step;
    return at >= 0 && at < length ? units[at]! : 32;
  };
  let size = 0;
  while (size < group && !WHITESPACE[unitAt(size)]) size++;
  return size > 0 && ALPHANUMERIC[unitAt(size - 1)] && ALPHANUMERIC[unitAt(size)] ? 0 : size;
}
