import type { Budget } from '../text/budget.ts';
import type { Disguise } from '../text/disguise.ts';
import { GramIndex } from '../text/grams.ts';
import type { Layer, Place } from '../text/layer.ts';
import { ALPHANUMERIC } from '../text/letters.ts';
import { formsOf, type Form } from './forms.ts';
import { initialsOf, styleOf, type Initials } from './initials.ts';
import type { Sought } from './value.ts';

const GRAM = 4;
const DISGUISED_STRIDE = 5;
/** A run in a form or in initials has had many chances, and needs to be this long. */
const SHORTEST_DISGUISED = 8;
const IN_INITIALS = new Set<Disguise | undefined>([undefined, 'reversed', 'rot13']);
/** Letters further apart than this are separate pieces. */
const WIDEST_GAP = 48;

/** Letters `from` to `to` of a sought value, seen in a row. */
export interface Run extends Place {
  sought: Sought;
  from: number;
  to: number;
  /** Whether it starts and ends at the edges of words. */
  bounded: boolean;
  /** How far it is from the value as written. Of two readings, the lower one is reported. */
  distance: number;
}

/** Finds runs of the letters of known values and phrases, whatever stands between the letters. */
export class KnownSearch {
  private readonly index = new GramIndex<Form>(GRAM, 1);
  /** The forms that count in a stream of initials, where only long runs do. */
  private readonly initialsIndex = new GramIndex<Form>(GRAM, SHORTEST_DISGUISED - GRAM + 1);
  /** Those with too few letters for the index. */
  private readonly tiny: Sought[] = [];
  private size = 0;

  add(sought: Sought): void {
    if (sought.letters.length < GRAM) return void this.tiny.push(sought);
    this.size++;
    for (const form of formsOf(sought)) {
      this.index.add(form, form.disguise ? DISGUISED_STRIDE : 1);
      if (IN_INITIALS.has(form.disguise)) this.initialsIndex.add(form, 1);
    }
  }

  search(layer: Layer, budget: Budget, found: Run[]): void {
    if (!layer.parent) for (const sought of this.tiny) findTiny(layer, sought, found);
    // The forms cover every shift, and plain reversal. A reversed layer adds the two together.
    if (this.size === 0 || layer.making === 'shifted') return;
    const reversed = layer.making === 'reversed';
    const { letters, letterCount, edgeCount } = layer.survey;
    this.index.search(letters, letterCount, budget, (form, offset, at, length) => {
      if (reversed && (form.disguise ?? 'reversed') === 'reversed') return;
      const run =
        counts(form, length, form.disguise !== undefined) && runInText(layer, form, offset, at, length);
      if (run) found.push(run);
    });
    if (edgeCount < 2 * SHORTEST_DISGUISED || reversed) return;
    for (const stream of initialsOf(layer)) {
      this.initialsIndex.search(stream.letters, stream.count, budget, (form, offset, at, length) => {
        if (counts(form, length, true)) found.push(runInInitials(layer, stream, form, offset, at, length));
      });
    }
  }
}

function counts({ sought, letters, aligned }: Form, length: number, disguised: boolean): boolean {
  if (disguised && length < Math.min(SHORTEST_DISGUISED, aligned ? Infinity : letters.length)) return false;
  return length === letters.length || (aligned && !sought.weak && sought.origin !== 'phrase');
}

function rangeOf(
  { sought, aligned, disguise }: Form,
  offset: number,
  length: number,
): Pick<Run, 'from' | 'to'> {
  const total = sought.letters.length;
  if (!aligned) return { from: 0, to: total };
  const from = disguise === 'reversed' ? total - offset - length : offset;
  return { from, to: from + length };
}

function runInText(layer: Layer, form: Form, offset: number, at: number, length: number): Run | undefined {
  const { sought, disguise } = form;
  const { places } = layer.survey;
  const whole = length === form.letters.length;
  const start = places[at]!;
  const end = places[at + length - 1]! + 1;
  if (!layer.isNew(start, end) || (!whole && end - start > length * WIDEST_GAP)) return undefined;
  const bounded = isEdge(layer, start) && isEdge(layer, end);
  const text = layer.text.slice(start, end);
  if (form.exactly && text.replace(/[\W_]/g, '') !== form.exactly) return undefined;
  if (sought.weak && form.aligned && !(bounded && keepsItsWords(places, at, form))) return undefined;
  const range = rangeOf(form, offset, length);
  const written = sought.value.slice(sought.places[range.from], sought.places[range.to - 1]! + 1);
  const manner = disguise ? [disguise] : mannerOf(text, written);
  const place = layer.locate(start, end, manner);
  return { ...place, ...range, sought, bounded, distance: distanceOf(place, manner) };
}

/** A layer that reads exactly as the value names its disguises better than a guess from the letters. */
function distanceOf({ encoding }: Place, manner: Disguise[]): number {
  return encoding.length + (manner.includes('separators') ? 2.5 : manner.length / 2);
}

function isEdge({ units, length }: Layer, at: number): boolean {
  return at === 0 || at === length || !ALPHANUMERIC[units[at - 1]!] || !ALPHANUMERIC[units[at]!];
}

/** "Sunshine" is not in "the sun, shine on", but it is in "s u n s h i n e". */
function keepsItsWords(places: Int32Array, at: number, { sought, disguise }: Form): boolean {
  const last = sought.letters.length - 1;
  let joined = 0;
  let parted = 0;
  for (let index = 0; index < last; index++) {
    const own = disguise === 'reversed' ? last - 1 - index : index;
    const gap = places[at + index + 1]! - places[at + index]! - 1;
    const ownGap = sought.places[own + 1]! - sought.places[own]! - 1;
    if (gap > ownGap + 8) return false;
    if (ownGap > 0) continue;
    if (gap > 0) parted++;
    else joined++;
  }
  return parted === 0 || (joined === 0 && last >= 5);
}

function mannerOf(text: string, written: string): Disguise[] {
  if (text === written) return [];
  return text.toLowerCase() === written.toLowerCase() ? ['case'] : ['separators'];
}

function runInInitials(
  layer: Layer,
  stream: Initials,
  form: Form,
  offset: number,
  at: number,
  length: number,
): Run {
  const { edges } = layer.survey;
  const start = edges[stream.words[at]!]!;
  const end = edges[stream.words[at + length - 1]! + 1]!;
  const manner = [
    styleOf(layer.text.slice(start, end), length, stream),
    ...(form.disguise ? [form.disguise] : []),
  ];
  const place = layer.locate(start, end, manner);
  return {
    ...place,
    ...rangeOf(form, offset, length),
    sought: form.sought,
    bounded: false,
    distance: place.encoding.length + 3,
  };
}

function findTiny(layer: Layer, sought: Sought, found: Run[]): void {
  const pattern = new RegExp(sought.value.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'gi');
  for (const { 0: text, index: start } of layer.text.matchAll(pattern)) {
    if (!isEdge(layer, start) || !isEdge(layer, start + text.length)) continue;
    const place = layer.locate(start, start + text.length, mannerOf(text, sought.value));
    found.push({ ...place, sought, from: 0, to: sought.letters.length, bounded: true, distance: 0 });
  }
}
