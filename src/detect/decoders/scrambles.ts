import { shiftName } from '../text/disguise.ts';
import { codeOf, type Layer, type Making, type Visit } from '../text/layer.ts';
import { isDigit, oddShareIn, shiftUnit } from '../text/letters.ts';
import type { Span, Stretch } from '../text/survey.ts';
import { longRuns, opensAsText } from './blobs.ts';

const REVERSED = codeOf('reversed');
const MOST_IN_A_STACK = 3;
const SHORTEST_RANDOM = 16;
const FEWEST_CODES = 16;
/** The lines of a wrapped blob all have one shift, so the first runs of a stretch tell it. */
const PROBED_RUNS = 2;

/**
 * Reverses and shifts text that could be a key or an encoding. Nothing in such text tells that it was
 * scrambled, so reversal and ROT13 are always tried, and other shifts where they make a blob start with text.
 */
export function unscramble(layer: Layer, visit: Visit): void {
  if (layer.making === 'shifted' || layer.scrambles >= MOST_IN_A_STACK) return;
  const { units } = layer;
  for (const stretch of layer.survey.stretches) {
    const runs = longRuns(units, stretch).filter(
      (run) => layer.isNew(run.start, run.end) && isUnexplained(units, run),
    );
    if (runs.length === 0 && !holdsCodes(layer, stretch)) continue;
    if (layer.making !== 'reversed') visit(reverse(layer, stretch));
    if (hasLetters(units, stretch.core))
      for (const by of shiftsFor(units, runs)) visit(shifted(layer, stretch, by));
  }
}

/** Random-looking, and neither a bare hash or UUID nor a blob that already reads as text. */
function isUnexplained(units: Uint16Array, run: Span): boolean {
  let start = run.start;
  let isHex = true;
  let dashes = 0;
  for (let at = run.start; at <= run.end; at++) {
    const unit = at < run.end ? units[at]! : 47;
    if (unit !== 47) {
      if (unit === 45) dashes++;
      isHex &&= isDigit(unit) || unit === 45 || ((unit | 32) >= 97 && (unit | 32) <= 102);
      continue;
    }
    if (at - start >= SHORTEST_RANDOM && oddShareIn(units, start, at) >= 0.4) {
      if (!isHex || dashes === 1) return !opensAsText(units, run.start, run.end, 0);
      if (opensAsText(units, at - 1, start - 1, 0)) return true;
    }
    start = at + 1;
    isHex = true;
    dashes = 0;
  }
  return false;
}

/** Many short words in a row, most with a digit, and not escapes that read forwards. */
function holdsCodes(layer: Layer, { start, end }: Stretch): boolean {
  const { units, survey } = layer;
  const { edges, edgeCount } = survey;
  let codes = 0;
  for (let word = survey.wordFrom(start); word < edgeCount && edges[word]! < end; word += 2) {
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
    // Digits do not shift, so a run that reads as it is would read under every shift.
    if (opensAsText(units, start, end, 0)) continue;
    for (let by = 1; by < 26; by++)
      if (!shifts.includes(by) && opensAsText(units, start, end, by)) shifts.push(by);
  }
  return shifts;
}

function reverse(layer: Layer, { start, end }: Span): Layer {
  const child = open(layer, 'reversed', end - start);
  for (let at = end - 1; at >= start; at--) child.write(layer.units[at]!, at, at + 1, REVERSED);
  return child;
}

function shifted(layer: Layer, { start, end }: Span, by: number): Layer {
  const child = open(layer, 'shifted', end - start);
  const worn = codeOf(shiftName(by));
  for (let at = start; at < end; at++) child.write(shiftUnit(layer.units[at]!, by), at, at + 1, worn);
  return child;
}

function open(layer: Layer, making: Making, size: number): Layer {
  const child = layer.open(making, size);
  child.slack = layer.slack;
  return child;
}
