import { idOf, type Layer, type Visit } from '../text/layer.ts';
import { ALPHANUMERIC, execAt, isDigit, randomnessIn, tableOf, WHITESPACE } from '../text/letters.ts';
import type { Span } from '../text/text-index.ts';

const SEPARATORS = idOf('separators');
const SHORTEST = 19;
const LONGEST_GAP = 24;
const CHUNK = tableOf(/[\w+/=.:~@-]/);
/** What stands between the parts of a wrapped, quoted or concatenated string. */
const GLUE = tableOf(/[\s"'`,|>\\*+/.-]/);

/** Joins the random-looking chunks in a span that only spaces, line breaks or quotes keep apart. */
export function joinChunks(layer: Layer, { start, end }: Span, visit: Visit): void {
  const { units } = layer;
  let row: Span[] = [];
  for (let at = start; at < end; at++) {
    const from = at;
    while (at < end && CHUNK[units[at]!]) at++;
    if (at === from || isOperator(units, from, at)) continue;
    const last = row.at(-1);
    const word = isWord(units, from, at);
    if (last && (word || !isGlue(units, last.end, from) || startsAfresh(layer.text, from))) {
      join(layer, row, visit);
      row = [];
    }
    // A word may start a row, because a key's prefix can look like one.
    row.push({ start: from, end: at });
  }
  join(layer, row, visit);
}

/** The + of a concatenation, the colon after a quoted name, or the dash of a list. */
function isOperator(units: Uint16Array, start: number, end: number): boolean {
  return end === start + 1 && !ALPHANUMERIC[units[start]!] && WHITESPACE[units[end]!] === 1;
}

/** Lower-case letters that read as a word, perhaps with a capital before and a stop after. */
function isWord(units: Uint16Array, start: number, end: number): boolean {
  const last = units[end - 1] === 46 || units[end - 1] === 58 ? end - 1 : end;
  if (last - start < 2 || isDigit(units[start]!) || !ALPHANUMERIC[units[start]!]) return false;
  for (let at = start + 1; at < last; at++) if (units[at]! < 97 || units[at]! > 122) return false;
  return randomnessIn(units, start, last) < 0.2;
}

const FRESH_START = /(?<=\n[ \t]{0,8})[A-Z][A-Z\d]*(?:(?:_[A-Z\d]+)+[=:]|=(?![=\s]|$))|https?:\/\//y;

/** A line such as `DB_HOST=db1`, or a web address, is never the rest of the key before it. */
const startsAfresh = (text: string, at: number): boolean => execAt(FRESH_START, text, at) !== null;

function isGlue(units: Uint16Array, start: number, end: number): boolean {
  let parts = false;
  for (let at = start; at < end; at++) {
    const unit = units[at]!;
    if (unit < 128 && !GLUE[unit]) return false;
    // A gap of only commas and backslashes is code or an escape, so it does not join chunks.
    parts ||= unit !== 44 && unit !== 92;
  }
  return parts && end - start <= LONGEST_GAP;
}

function join(layer: Layer, row: Span[], visit: Visit): void {
  if (row.length < 2) return;
  const [start, end] = [row[0]!.start, row.at(-1)!.end];
  if (end - start < SHORTEST || !layer.isNew(start, end)) return;
  const child = layer.open('joined', end - start);
  for (const chunk of row) child.copy(chunk.start, chunk.end, chunk.start === start ? 0 : SEPARATORS);
  child.margin = 2 * LONGEST_GAP;
  if (child.length >= SHORTEST && randomnessIn(child.units, 0, child.length) >= 0.4) visit(child);
}
