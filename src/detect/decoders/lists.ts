import { idOf, type Layer, type Visit } from '../text/layer.ts';
import { execAt, isDigit, tableOf } from '../text/letters.ts';
import type { Span } from '../text/text-index.ts';

const LIST = idOf('list');
const FEWEST_ITEMS = 4;
/** Two items are enough where they hold this much, as in "Part 1: ... Part 2: ...". */
const LONG_PART = 10;
const LONGEST_ITEM = 100;
const AFTER_NUMBER = tableOf(/[.):\] ]/);
const MARKER = /(\d{1,6})(?:[.):\]]| ?[|=-])[ \t]+/y;
const ITEM = /(\*\*|[`'"]|)([!-~]{1,80}?)\1[,;]?(?=\s|$)/y;

/** Joins the items of a numbered list or table, where each is one token. */
export function dropNumbering(layer: Layer, visit: Visit): void {
  const { units, text } = layer;
  const { edges, edgeCount } = layer.index;
  let items: Span[] = [];
  let next = 0;
  let floor = 0;
  for (let word = 0; word < edgeCount; word += 2) {
    const start = edges[word]!;
    if (!isDigit(units[start]!) || !AFTER_NUMBER[units[edges[word + 1]!]!] || start < floor) continue;
    const marker = execAt(MARKER, text, start);
    const item = marker && itemAt(text, MARKER.lastIndex);
    if (!item) continue;
    const number = Number(marker[1]);
    // One number may be missing, where the item was a space.
    if (number < next || number > next + 1 || start - floor > LONGEST_ITEM) {
      join(layer, items, visit);
      items = [];
    }
    items.push(item);
    next = number + 1;
    floor = item.end;
  }
  join(layer, items, visit);
}

function itemAt(text: string, at: number): Span | undefined {
  const [, quote = '', item] = execAt(ITEM, text, at) ?? [];
  return item === undefined ? undefined : { start: at + quote.length, end: at + quote.length + item.length };
}

function join(layer: Layer, items: Span[], visit: Visit): void {
  if (items.length < 2) return;
  const { start, end: firstEnd } = items[0]!;
  if (items.length < FEWEST_ITEMS && firstEnd - start < LONG_PART) return;
  const { end } = items.at(-1)!;
  if (!layer.isNew(start, end)) return;
  const child = layer.open('joined', end - start);
  for (const item of items) child.copy(item.start, item.end, LIST);
  visit(child);
}
