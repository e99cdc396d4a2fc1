import { idOf, type Layer, type Visit } from '../text/layer.ts';
import { ALPHANUMERIC, randomnessIn, WHITESPACE } from '../text/letters.ts';
import type { Span } from '../text/text-index.ts';
import { joinChunks } from './chunks.ts';

const SEPARATORS = idOf('separators');
const SHORTEST = 16;
const LONGEST_GROUP = 130;
const LONGEST_GAP = 24;

/** Groups of one size with one separator between them. */
interface Spacing {
  /** Where one of the separators starts. */
  at: number;
  group: number;
  gap: number;
}

/** Removes the separators from text that is evenly spaced out, or that is in random-looking chunks. */
export function closeGaps(layer: Layer, visit: Visit): void {
  // Joining and unscrambling commute, so only one order is tried: joining first.
  if (layer.isScrambled) return;
  const closed = closeEvenGaps(layer, visit);
  let next = 0;
  for (const segment of layer.index.segments) {
    const { start, end } = segment.core;
    while (next < closed.length && closed[next]!.end < end - SHORTEST) next++;
    const done = next < closed.length && closed[next]!.start <= start;
    if (!done && layer.kind !== 'joined' && end - start >= SHORTEST / 2) joinChunks(layer, segment, visit);
  }
}

function closeEvenGaps(layer: Layer, visit: Visit): Span[] {
  const { edges, edgeCount } = layer.index;
  const closed: Span[] = [];
  let floor = 0;
  for (let end = 1; end + 6 < edgeCount; end += 2) {
    const period = edges[end + 2]! - edges[end]!;
    const even =
      ((edges[end + 4]! - edges[end + 2]!) ^ period) | ((edges[end + 6]! - edges[end + 4]!) ^ period);
    const singles = (edges[end]! - edges[end - 1]!) | (edges[end + 2]! - edges[end + 1]!);
    if ((even !== 0 && singles !== 1) || edges[end]! < floor) continue;
    const spacing = even === 0 ? spacingAt(layer, end, period) : spacingOfSingles(layer, edges[end]!, period);
    if (!spacing) continue;
    const span = extent(layer, spacing);
    floor = span.end;
    if (closeUp(layer, spacing, span, visit)) closed.push(span);
  }
  return closed;
}

/** A key's own punctuation can stand next to a separator, so the shortest of three gaps is the separator. */
function spacingAt({ index: { edges }, units }: Layer, end: number, period: number): Spacing | undefined {
  const at = edges[end]!;
  const gap = Math.min(
    edges[end + 1]! - at,
    edges[end + 3]! - edges[end + 2]!,
    edges[end + 5]! - edges[end + 4]!,
  );
  const spacing = { at, gap, group: period - gap };
  const repeats = separates(units, spacing, at + period) && separates(units, spacing, at + 2 * period);
  const isEscape = gap === 1 && spacing.group > 1 && (units[at] === 92 || units[at] === 37);
  return repeats && !isEscape && gap <= LONGEST_GAP && spacing.group <= LONGEST_GROUP ? spacing : undefined;
}

/** For one character to a group. In "% 7 3 % 6 b" the words are unevenly spaced, since % is not a word. */
function spacingOfSingles({ units, length }: Layer, at: number, period: number): Spacing | undefined {
  if (period > LONGEST_GAP || at + 6 * period > length || units[at + 5 * period] !== units[at])
    return undefined;
  const spacing = { at, gap: period - 1, group: 1 };
  return [1, 2, 3, 4].every((count) => separates(units, spacing, at + count * period)) ? spacing : undefined;
}

function separates(units: Uint16Array, { at, gap }: Spacing, place: number): boolean {
  for (let index = 0; index < gap; index++) if (units[place + index] !== units[at + index]) return false;
  return true;
}

/** From the first separator to the end of the last. */
function extent({ units, length }: Layer, spacing: Spacing): Span {
  const period = spacing.group + spacing.gap;
  let start = spacing.at;
  let last = spacing.at;
  while (start >= period && separates(units, spacing, start - period)) start -= period;
  while (last + period + spacing.gap <= length && separates(units, spacing, last + period)) last += period;
  return { start, end: last + spacing.gap };
}

function closeUp(layer: Layer, { group, gap }: Spacing, { start, end }: Span, visit: Visit): boolean {
  const first = start - outerGroup(layer, start - 1, -1, group);
  const last = end + outerGroup(layer, end, 1, group);
  const size = last - first - ((end - start + group) / (group + gap)) * gap;
  if (size < SHORTEST || !layer.isNew(first, last)) return false;
  if (group > 2 && randomnessIn(layer.units, first, last) < 0.3) return false;
  const child = layer.open('joined', size);
  child.copy(first, start, 0);
  for (let at = start + gap; at < last; at += group + gap)
    child.copy(at, Math.min(at + group, last), SEPARATORS);
  child.margin = 3 * group;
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
