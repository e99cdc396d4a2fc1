import { PUBLISHABLE } from '../generic/values.ts';
import type { Budget } from '../text/budget.ts';
import type { Disguise } from '../text/disguise.ts';
import { GramIndex } from '../text/grams.ts';
import type { Layer, SourceSpan } from '../text/layer.ts';
import { ALPHANUMERIC, execAt } from '../text/letters.ts';
import { formsOf, type Form } from './forms.ts';
import { initialsOf, disguiseOfInitials, type Initials } from './initials.ts';
import type { Term } from './term.ts';
import { isRegrouped, isSymbols, spellingsOf, type Spelling } from './weak.ts';

const GRAM = 4;
const DISGUISED_STRIDE = 5;
/** Disguised forms and initials give many more chances of a match, so a run in them must be this long. */
const SHORTEST_DISGUISED = 8;
const IN_INITIALS = new Set<Disguise | undefined>([undefined, 'reversed', 'rot13']);
/** Letters further apart than this are separate pieces. */
const WIDEST_GAP = 48;
const TOKEN_BEFORE = /(?<=([\w.-]{0,24}))/y;

/** Letters `from` to `to` of a term, found in a row. */
export interface Run extends SourceSpan {
  term: Term;
  from: number;
  to: number;
  /** Whether it starts and ends at the edges of words. */
  bounded: boolean;
  /** Whether it has white space in it, as a phrase in a sentence would. */
  spaced?: boolean;
  /** How much it differs from the value as written. Of two runs at one position, the lower is reported. */
  distance: number;
}

/** `length` letters of a form, from `offset`, that stand at `at` among the letters searched. */
type FormMatch = { form: Form; offset: number; at: number; length: number };

/** Finds runs of the letters of known values and phrases, whatever stands between the letters. */
export class KnownSearch {
  private readonly index = new GramIndex<Form>(GRAM, 1);
  /** The forms that count in a stream of initials, where only long runs do. */
  private readonly initialsIndex = new GramIndex<Form>(GRAM, SHORTEST_DISGUISED - GRAM + 1);
  private readonly spellings: Spelling[] = [];
  private size = 0;

  add(term: Term): void {
    this.spellings.push(...spellingsOf(term, term.letters.length < GRAM));
    this.size++;
    for (const form of formsOf(term)) {
      this.index.add(form, form.disguise ? DISGUISED_STRIDE : 1);
      if (IN_INITIALS.has(form.disguise)) this.initialsIndex.add(form, 1);
    }
  }

  search(layer: Layer, budget: Budget, found: Run[]): void {
    for (const spelling of this.spellings) findSpelling(layer, spelling, found);
    // The forms already cover each shift and plain reversal. A reversed layer is searched only for both at once.
    if (this.size === 0 || layer.kind === 'shifted') return;
    const reversed = layer.kind === 'reversed';
    const { letters, letterCount, edgeCount } = layer.index;
    this.index.search(letters, letterCount, budget, (form, offset, at, length) => {
      if (reversed && (form.disguise ?? 'reversed') === 'reversed') return;
      if (!counts(form, length, form.disguise !== undefined)) return;
      const run = runInText(layer, { form, offset, at, length });
      if (run) found.push(run);
    });
    if (edgeCount < 2 * SHORTEST_DISGUISED || reversed) return;
    for (const stream of initialsOf(layer)) {
      this.initialsIndex.search(stream.letters, stream.count, budget, (form, offset, at, length) => {
        if (counts(form, length, true))
          found.push(runInInitials(layer, stream, { form, offset, at, length }));
      });
    }
  }
}

function counts({ term, letters, aligned }: Form, length: number, disguised: boolean): boolean {
  if (disguised && length < Math.min(SHORTEST_DISGUISED, aligned ? Infinity : letters.length)) return false;
  return length === letters.length || (aligned && !term.weak && term.origin !== 'phrase');
}

/** Which letters of the term a match stands for. */
function rangeOf({ form: { term, aligned, disguise }, offset, length }: FormMatch): Pick<Run, 'from' | 'to'> {
  const total = term.letters.length;
  if (!aligned) return { from: 0, to: total };
  const from = disguise === 'reversed' ? total - offset - length : offset;
  return { from, to: from + length };
}

function runInText(layer: Layer, match: FormMatch): Run | undefined {
  const { form, at, length } = match;
  const { term, disguise } = form;
  const { positions } = layer.index;
  const whole = length === form.letters.length;
  const start = positions[at]!;
  const end = positions[at + length - 1]! + 1;
  if (!layer.isNew(start, end) || (!whole && end - start > length * WIDEST_GAP)) return undefined;
  const bounded = isEdge(layer, start) && isEdge(layer, end);
  const text = layer.text.slice(start, end);
  if (form.exactly && text.replace(/[\W_]/g, '') !== form.exactly) return undefined;
  if (term.weak && form.aligned && !(bounded && isRegrouped(term, gapsIn(layer, match), text)))
    return undefined;
  if (!whole && length * 2 < term.letters.length && isInPublishableKey(layer.text, start)) return undefined;
  const range = rangeOf(match);
  const written = term.value.slice(term.positions[range.from], term.positions[range.to - 1]! + 1);
  const inner = disguise ? [disguise] : differenceOf(text, written);
  const place = layer.locate(start, end, inner);
  return { ...place, ...range, term, bounded, spaced: /\s/.test(text), distance: distanceOf(place, inner) };
}

/** Prefers a layer that decodes to the exact value, since it names the disguises more precisely. */
function distanceOf({ encoding }: SourceSpan, inner: Disguise[]): number {
  return encoding.length + (inner.includes('separators') ? 2.5 : inner.length / 2);
}

/** A publishable key often shares an account's id with its secret twin. */
function isInPublishableKey(text: string, at: number): boolean {
  const token = execAt(TOKEN_BEFORE, text, at)?.[1] ?? '';
  return PUBLISHABLE.test(token + text.slice(at, at + 8));
}

function isEdge({ units, length }: Layer, at: number): boolean {
  return at === 0 || at === length || !ALPHANUMERIC[units[at - 1]!] || !ALPHANUMERIC[units[at]!];
}

/** The text between each two letters of a match, in the order of the term's letters. */
function gapsIn({ text, index: { positions } }: Layer, { form, at, length }: FormMatch): string[] {
  const gaps = Array.from({ length: length - 1 }, (_, index) =>
    text.slice(positions[at + index]! + 1, positions[at + index + 1]),
  );
  return form.disguise === 'reversed' ? gaps.reverse() : gaps;
}

function differenceOf(text: string, written: string): Disguise[] {
  if (text === written) return [];
  return text.toLowerCase() === written.toLowerCase() ? ['case'] : ['separators'];
}

function runInInitials(layer: Layer, stream: Initials, match: FormMatch): Run {
  const { form, at, length } = match;
  const { edges } = layer.index;
  const start = edges[stream.words[at]!]!;
  const end = edges[stream.words[at + length - 1]! + 1]!;
  const style = disguiseOfInitials(layer.text.slice(start, end), length, stream);
  const span = layer.locate(start, end, form.disguise ? [style, form.disguise] : [style]);
  return { ...span, ...rangeOf(match), term: form.term, bounded: false, distance: span.encoding.length + 3 };
}

function findSpelling(layer: Layer, { term, pattern, disguise }: Spelling, found: Run[]): void {
  // Decoded noise is full of short words and numbers.
  if (layer.parent && (layer.isScrambled || !(disguise || isSymbols(term)))) return;
  for (const { 0: text, index: start } of layer.text.matchAll(pattern)) {
    const end = start + text.length;
    if (!isEdge(layer, start) || !isEdge(layer, end) || !layer.isNew(start, end)) continue;
    const span = layer.locate(start, end, disguise ? [disguise] : differenceOf(text, term.value));
    const distance = span.encoding.length + (disguise ? 4 : 0);
    found.push({ ...span, term, from: 0, to: term.letters.length, bounded: true, distance });
  }
}
