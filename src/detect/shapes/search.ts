import type { Sighting } from '../sighting.ts';
import { shiftName, type Disguise } from '../text/disguise.ts';
import type { Layer } from '../text/layer.ts';
import { ALPHANUMERIC, isDigit, oddShareIn, shift, shiftUnit, TOKEN, WHITESPACE } from '../text/letters.ts';
import { isDummy } from './dummies.ts';
import { isIntroduced, standsAlone, textsBefore } from './edges.ts';
import type { Match, Shape } from './shape.ts';

const ANCHOR = 3;
const SHORTEST_KEY = 16;
/** A shorter prefix would fit too many ordinary IDs under one shift or another. ROT13 is always tried. */
const FIXED_FOR_SHIFTS = 4;
const LONGEST_SHIFTED = 4096;
/** Past this many prefixes, one token is a blob or an attempt to waste time. */
const TRIES_A_TOKEN = 12;
/** The least share of odd pairs in a secret. Decoding makes more chances for words to fit a shape. */
const ODD_WHEN_PLAIN = 0.15;
const ODD_WHEN_DISGUISED = 0.36;

const JUDGED = 48;
const TOO_LONG_FOR_CHANCE = 64;

const anchorOf = (first: number, second: number, third: number): number =>
  ((first & 31) << 10) | ((second & 31) << 5) | (third & 31);

/** Finds credentials by their shape: a table lookup at the start of each word, and a pattern only after that. */
export class ShapeSearch {
  private readonly bucketAt = new Uint8Array(1 << 15);
  private readonly buckets: Shape[][] = [[]];
  private readonly unanchored: Shape[] = [];

  constructor(shapes: Shape[]) {
    for (const shape of shapes.toSorted((a, b) => b.prefix.length - a.prefix.length)) {
      const word = shape.prefix.slice(shape.lead);
      if (word.length < ANCHOR) this.unanchored.push(shape);
      else {
        const anchor = anchorOf(word.charCodeAt(0), word.charCodeAt(1), word.charCodeAt(2));
        this.bucketAt[anchor] ||= this.buckets.push([]) - 1;
        this.buckets[this.bucketAt[anchor]!]!.push(shape);
      }
    }
  }

  search(layer: Layer, found: Sighting[]): void {
    if (layer.length < SHORTEST_KEY) return;
    this.searchWords(layer, found);
    for (const { start, end } of layer.survey.stretches) this.searchStretch(layer, start, end, found);
    if (layer.slack > 0) this.searchSeams(layer, found);
  }

  private searchWords(layer: Layer, found: Sighting[]): void {
    const { units } = layer;
    const { edges, edgeCount } = layer.survey;
    const { bucketAt } = this;
    const last = layer.length - SHORTEST_KEY;
    let floor = 0;
    let tries = 0;
    let tried = 0;
    for (let word = 0; word < edgeCount && edges[word]! <= last; word += 2) {
      const at = edges[word]!;
      const bucket = bucketAt[anchorOf(units[at]!, units[at + 1]!, units[at + 2]!)]!;
      if (bucket === 0 || at < floor) continue;
      tries = isOneWord(units, tried, at) ? tries + 1 : 0;
      tried = at;
      if (tries < TRIES_A_TOKEN) floor = tryShapes(layer, at, this.buckets[bucket]!, 0, found);
    }
  }

  /** Shifted prefixes and shapes without a prefix are looked for only where the text is odd. */
  private searchStretch(layer: Layer, start: number, end: number, found: Sighting[]): void {
    const { units, survey } = layer;
    const { edges, edgeCount } = survey;
    let tokenEnd = 0;
    let tries = 0;
    for (let word = survey.wordFrom(start); word < edgeCount && edges[word]! < end; word += 2) {
      const at = edges[word]!;
      if (at >= tokenEnd) {
        for (tokenEnd = edges[word + 1]!, tries = 0; tokenEnd < end && TOKEN[units[tokenEnd]!];) tokenEnd++;
      }
      if (tokenEnd - at < SHORTEST_KEY + ANCHOR || tries++ >= TRIES_A_TOKEN) continue;
      if (oddShareIn(units, at, Math.min(tokenEnd, at + JUDGED)) < ODD_WHEN_DISGUISED) continue;
      this.tryUnanchored(layer, at, tokenEnd, found);
      if (!layer.isScrambled && !isDigit(units[at]!)) this.tryShifts(layer, at, found);
    }
  }

  private searchSeams(layer: Layer, found: Sighting[]): void {
    const { units } = layer;
    for (let at = 1; at <= Math.min(layer.slack, layer.length - SHORTEST_KEY); at++) {
      if (!ALPHANUMERIC[units[at - 1]!] || !layer.isSeam(at)) continue;
      const bucket = this.bucketAt[anchorOf(units[at]!, units[at + 1]!, units[at + 2]!)]!;
      tryShapes(layer, at, this.buckets[bucket]!, 0, found);
    }
  }

  private tryUnanchored(layer: Layer, at: number, tokenEnd: number, found: Sighting[]): void {
    let start = at;
    while (start > at - ANCHOR && start > 0 && '-_+/'.includes(layer.text[start - 1]!)) start--;
    for (const shape of this.unanchored) {
      if (shape.fixed === 0 && (layer.isScrambled || !isIntroduced(layer, start))) continue;
      for (let from = at; from >= start; from--) {
        if (tokenEnd - from >= shape.shortest && tryShape(layer, from, shape, 0, found)) return;
      }
    }
  }

  private tryShifts(layer: Layer, at: number, found: Sighting[]): void {
    const { units } = layer;
    for (let by = 1; by < 26; by++) {
      const anchor = anchorOf(
        shiftUnit(units[at]!, by),
        shiftUnit(units[at + 1]!, by),
        shiftUnit(units[at + 2]!, by),
      );
      const bucket = this.bucketAt[anchor]!;
      if (bucket !== 0) tryShapes(layer, at, this.buckets[bucket]!, by, found);
    }
  }
}

/** Whether two places are near each other in one run of base64url characters. */
function isOneWord(units: Uint16Array, from: number, to: number): boolean {
  let at = to - 1;
  while (at > from && (ALPHANUMERIC[units[at]!] || units[at] === 45 || units[at] === 95)) at--;
  return at <= from;
}

/** The end of the first shape that fits at a word, or 0. */
function tryShapes(layer: Layer, word: number, shapes: Shape[], by: number, found: Sighting[]): number {
  for (const shape of shapes) {
    const end = word >= shape.lead ? tryShape(layer, word - shape.lead, shape, by, found) : 0;
    if (end > 0) return end;
  }
  return 0;
}

function tryShape(layer: Layer, start: number, shape: Shape, by: number, found: Sighting[]): number {
  if (start + shape.shortest > layer.length || !hasPrefix(layer.units, start, shape.prefix, by)) return 0;
  const match = by === 0 ? shape.matchAt(layer.text, start) : shiftedMatch(layer, start, shape, by);
  if (!match) return 0;
  const end = start + match.text.length;
  const { near } = shape.family;
  if ((layer.isScrambled || by > 0) && couldBeChance(shape, match, by)) return 0;
  if (!standsAlone(layer, start, end, shape.fixed)) return 0;
  if (near && !textsBefore(layer, start, end).some((text) => near.test(text))) return 0;
  const inner: Disguise[] = [...(by ? [shiftName(by)] : []), ...(match.recased ? ['case' as const] : [])];
  const place = layer.locate(start, end, inner);
  const plain = place.encoding.length === 0;
  if (isDummy(match.text, match.secrets.join(''), plain ? ODD_WHEN_PLAIN : ODD_WHEN_DISGUISED)) return end;
  const fit = match.text.length === shape.usual ? Infinity : match.text.length;
  found.push({ ...place, description: shape.description, value: match.text, secrets: match.secrets, fit });
  return end;
}

/** Scrambling gives each token more chances, so a short prefix needs the usual length as well. */
function couldBeChance({ fixed, usual }: Shape, { text }: Match, by: number): boolean {
  return fixed < FIXED_FOR_SHIFTS + (by > 0 ? 2 : 0) && usual < TOO_LONG_FOR_CHANCE && text.length !== usual;
}

/** In any letter case, and up to the first space, which may be missing. */
function hasPrefix(units: Uint16Array, start: number, prefix: string, by: number): boolean {
  for (let index = 0; index < prefix.length; index++) {
    const expected = prefix.charCodeAt(index);
    if (WHITESPACE[expected]) break;
    if ((shiftUnit(units[start + index]!, by) | 32) !== (expected | 32)) return false;
  }
  return true;
}

function shiftedMatch({ text }: Layer, start: number, shape: Shape, by: number): Match | undefined {
  if (shape.fixed < FIXED_FOR_SHIFTS) return undefined;
  return shape.matchAt(shift(text.slice(start, start + Math.min(3 * shape.usual, LONGEST_SHIFTED)), by), 0);
}
