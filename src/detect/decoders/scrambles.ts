import { shiftName } from '../text/disguise.ts';
import { codeOf, type Layer, type Making, type Visit } from '../text/layer.ts';
import { shiftUnit } from '../text/letters.ts';
import type { Span } from '../text/survey.ts';
import { longRuns, opensAsText } from './blobs.ts';

const REVERSED = codeOf('reversed');
/** Odd text without a long run is worth a look from this length: it may be a list of codes or escapes. */
const SHORTEST_CORE = 32;
/** The lines of a wrapped blob all have one shift, so the first runs of a stretch tell it. */
const PROBED_RUNS = 2;

/**
 * Reverses and shifts text that does not read as language. Nothing in such text tells that it was scrambled,
 * so reversal and ROT13 are always tried, and other shifts where they make a blob start with text.
 */
export function unscramble(layer: Layer, visit: Visit): void {
  if (layer.making === 'shifted') return;
  for (const stretch of layer.survey.stretches) {
    const runs = longRuns(layer.units, stretch);
    if (runs.length === 0 && stretch.core.end - stretch.core.start < SHORTEST_CORE) continue;
    if (!layer.isNew(stretch.start, stretch.end)) continue;
    if (layer.making !== 'reversed') visit(reverse(layer, stretch));
    for (const by of shiftsFor(layer, runs)) visit(shifted(layer, stretch, by));
  }
}

function shiftsFor({ units }: Layer, runs: Span[]): number[] {
  const shifts = [13];
  for (const run of runs.slice(0, PROBED_RUNS)) {
    if (opensAsText(units, run, 0)) continue;
    for (let by = 1; by < 26; by++) if (!shifts.includes(by) && opensAsText(units, run, by)) shifts.push(by);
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
