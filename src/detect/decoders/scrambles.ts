import { shiftName } from '../text/disguise.ts';
import { idOf, type Layer, type Visit } from '../text/layer.ts';
import { HEX_DIGIT, isDigit, randomnessIn, shiftUnit } from '../text/letters.ts';
import type { Span, Segment } from '../text/text-index.ts';
import { longRuns, opensAsText } from './blobs.ts';

const REVERSED = idOf('reversed');
const MOST_IN_A_STACK = 3;
const SHORTEST_RANDOM = 16;
const FEWEST_CODES = 16;
/** All lines of a wrapped blob have the same shift, so testing the first two is enough. */
const PROBED_RUNS = 2;

/**
 * Undoes reversal and Caesar shifts in segments. Scrambled random text looks like any other, so reversal and
 * ROT13 are always tried. Another shift is tried only if it makes a blob decode to text.
 */
export function unscramble(layer: Layer, visit: Visit): void {
  if (layer.kind === 'shifted' || layer.scrambles >= MOST_IN_A_STACK) return;
  const { units } = layer;
  for (const segment of layer.index.segments) {
    const runs = longRuns(units, segment).filter(
      (run) => layer.isNew(run.start, run.end) && mayBeScrambled(units, run),
    );
    if (runs.length === 0 && !holdsCodes(layer, segment)) continue;
    if (layer.kind !== 'reversed') visit(reverse(layer, segment));
    if (hasLetters(units, segment.core))
      for (const by of shiftsFor(units, runs)) visit(shifted(layer, segment, by));
  }
}

/** Random-looking, and neither a bare hash or UUID nor a blob that already reads as text. */
function mayBeScrambled(units: Uint16Array, run: Span): boolean {
  let start = run.start;
  let isHex = true;
  let dashes = 0;
  for (let at = run.start; at <= run.end; at++) {
    const unit = at < run.end ? units[at]! : 47;
    if (unit !== 47) {
      if (unit === 45) dashes++;
      isHex &&= HEX_DIGIT[unit] === 1 || unit === 45;
      continue;
    }
    if (at - start >= SHORTEST_RANDOM && randomnessIn(units, start, at) >= 0.4) {
      if (!isHex || dashes === 1) return !opensAsText(units, run.start, run.end, 0);
      if (opensAsText(units, at - 1, start - 1, 0)) return true;
    }
    start = at + 1;
    isHex = true;
    dashes = 0;
  }
  return false;
}

/** Whether a segment looks like a list of character codes: many short words with digits, and no \u or \x escapes. */
function holdsCodes(layer: Layer, { start, end }: Segment): boolean {
  const { units, index } = layer;
  const { edges, edgeCount } = index;
  let codes = 0;
  for (let word = index.wordFrom(start); word < edgeCount && edges[word]! < end; word += 2) {
    const from = edges[word]!;
    const to = edges[word + 1]!;
    const isEscape = units[from - 1] === 92 && (units[from] === 117 || units[from] === 120);
    const hasDigit = isDigit(units[from]!) || isDigit(units[to - 1]!) || isDigit(units[from + 1]!);
    if (isEscape || to - from > 8) codes = 0;
    else if (hasDigit && to - from > 1) codes++;
    else if (to - from > 2) codes = Math.max(0, codes - 4);
    if (codes === FEWEST_CODES) return layer.isNew(from, to);
  }
  return false;
}

function hasLetters(units: Uint16Array, { start, end }: Span): boolean {
  for (let at = start; at < end; at++) if (shiftUnit(units[at]!, 1) !== units[at]) return true;
  return false;
}

function shiftsFor(units: Uint16Array, runs: Span[]): number[] {
  const shifts = [13];
  for (const { start, end } of runs.slice(0, PROBED_RUNS)) {
    // A run that decodes as it stands may be mostly digits, and would then decode under every shift.
    if (opensAsText(units, start, end, 0)) continue;
    for (let by = 1; by < 26; by++)
      if (!shifts.includes(by) && opensAsText(units, start, end, by)) shifts.push(by);
  }
  return shifts;
}

function reverse(layer: Layer, { start, end }: Span): Layer {
  const child = layer.open('reversed', end - start);
  for (let at = end - 1; at >= start; at--) child.write(layer.units[at]!, at, at + 1, REVERSED);
  return child;
}

function shifted(layer: Layer, { start, end }: Span, by: number): Layer {
  const child = layer.open('shifted', end - start);
  const disguiseId = idOf(shiftName(by));
  for (let at = start; at < end; at++) child.write(shiftUnit(layer.units[at]!, by), at, at + 1, disguiseId);
  return child;
}
