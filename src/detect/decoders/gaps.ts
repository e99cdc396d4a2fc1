import { codeOf, type Layer, type Visit } from '../text/layer.ts';
import { ALPHANUMERIC, oddShare, tableOf, TOKEN, WHITESPACE } from '../text/letters.ts';
import type { Span, Stretch } from '../text/survey.ts';

const SEPARATORS = codeOf('separators');
const SHORTEST = 16;
const LONGEST_GROUP = 130;
const LONGEST_GAP = 24;
/** What stands between the parts of a wrapped, quoted or concatenated string. */
const GLUE = tableOf(/[\s"'`,|>\\*]/);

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
    if (!done && layer.making !== 'closed' && end - start >= SHORTEST) joinChunks(layer, stretch, visit);
  }
}

function closeRhythms(layer: Layer, visit: Visit): Span[] {
  const { edges, edgeCount } = layer.survey;
  const closed: Span[] = [];
  let floor = 0;
  for (let end = 7; end < edgeCount; end += 2) {
    const period = edges[end]! - edges[end - 2]!;
    if (((edges[end - 2]! - edges[end - 4]!) ^ period) | ((edges[end - 4]! - edges[end - 6]!) ^ period))
      continue;
    const rhythm = edges[end - 6]! >= floor ? rhythmAt(layer, end - 6, period) : undefined;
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
  return repeats && gap <= LONGEST_GAP && rhythm.group <= LONGEST_GROUP ? rhythm : undefined;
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
  if (group > 2 && oddShare(layer.text.slice(first, last)) < 0.3) return false;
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

function joinChunks(layer: Layer, { start, end }: Stretch, visit: Visit): void {
  if (!layer.isNew(start, end)) return;
  const child = layer.open('closed', end - start);
  let copied = start;
  let previous: Span | undefined;
  for (const chunk of chunksIn(layer, start, end)) {
    if (previous && belongTogether(layer, previous, chunk)) {
      child.copy(copied, previous.end, copied === start ? 0 : SEPARATORS);
      copied = chunk.start;
    }
    previous = chunk;
  }
  if (copied === start) return;
  child.copy(copied, end, SEPARATORS);
  child.slack = 2 * LONGEST_GAP;
  visit(child);
}

function chunksIn({ units }: Layer, from: number, to: number): Span[] {
  const chunks: Span[] = [];
  for (let at = from; at < to; at++) {
    const start = at;
    while (at < to && TOKEN[units[at]!]) at++;
    const isOperator = at === start + 1 && !ALPHANUMERIC[units[start]!] && units[at] === 32;
    if (at > start && !isOperator) chunks.push({ start, end: at });
  }
  return chunks;
}

function belongTogether({ units, text }: Layer, left: Span, right: Span): boolean {
  if (right.start - left.end > LONGEST_GAP) return false;
  for (let at = left.end; at < right.start; at++) {
    if (!GLUE[units[at]!] && !TOKEN[units[at]!] && units[at]! < 128) return false;
  }
  return !isWord(text, left) && !isWord(text, right);
}

function isWord(text: string, { start, end }: Span): boolean {
  if (end - start > 20) return false;
  const chunk = text.slice(start, end);
  return /^[A-Za-z][a-z]+[.:]?$/.test(chunk) && oddShare(chunk) < 0.25;
}
