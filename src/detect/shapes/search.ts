import type { ShapeMatch } from './match.ts';
import { shiftName, type Disguise } from '../text/disguise.ts';
import type { Layer } from '../text/layer.ts';
import {
  ALPHANUMERIC,
  hashOfThree,
  isDigit,
  randomness,
  randomnessIn,
  shift,
  shiftUnit,
  TOKEN,
  WHITESPACE,
} from '../text/letters.ts';
import { isPlaceholder } from './placeholders.ts';
import { followsKeyword, standsAlone, textsBefore } from './boundaries.ts';
import { describeByGrant } from './grants.ts';
import type { Capture, Shape } from './shape.ts';

const ANCHOR = 3;
const SHORTEST_KEY = 16;
/** A shorter prefix would fit too many ordinary IDs under some shift. ROT13 has its own layer, so is always tried. */
const FIXED_FOR_SHIFTS = 4;
const LONGEST_SHIFTED = 4096;
/** A token that holds more prefixes than this is a blob. The limit keeps time linear. */
const TRIES_A_TOKEN = 12;
/** How random a secret must look. The bar is higher in decoded text, where words fit a shape more often. */
const LEAST_RANDOM_PLAIN = 0.15;
const LEAST_RANDOM_DISGUISED = 0.36;

const SAMPLED_LENGTH = 48;
const TOO_LONG_FOR_CHANCE = 64;
const SHORTEST_GLUED = 36;
const LONGEST_GLUED_WORD = 20;

/** Finds credentials by their shape: a table lookup at the start of each word, and a pattern only after that. */
export class ShapeSearch {
  private readonly bucketAt = new Uint16Array(1 << 15);
  private readonly buckets: Shape[][] = [[]];
  /** 1 where some shift makes an anchor of three characters. */
  private readonly isShiftedAnchor = new Uint8Array(1 << 15);
  private readonly unanchored: Shape[] = [];

  constructor(shapes: Shape[]) {
    for (const shape of shapes.toSorted((a, b) => b.prefix.length - a.prefix.length)) {
      const word = shape.prefix.slice(shape.lead);
      if (word.length < ANCHOR) this.unanchored.push(shape);
      else {
        const anchor = anchorOf(word);
        for (let by = 1; by < 26; by++) this.isShiftedAnchor[anchorOf(shift(word.slice(0, ANCHOR), by))] = 1;
        this.bucketAt[anchor] ||= this.buckets.push([]) - 1;
        this.buckets[this.bucketAt[anchor]!]!.push(shape);
      }
    }
  }

  search(layer: Layer, found: ShapeMatch[]): void {
    if (layer.length < SHORTEST_KEY) return;
    this.searchWords(layer, found);
    for (const { start, end } of layer.index.segments) this.searchSegment(layer, start, end, found);
    if (layer.margin > 0) this.searchJoins(layer, found);
  }

  /** Only the keys that start a word with their prefix. */
  searchWords(layer: Layer, found: ShapeMatch[]): void {
    const { units } = layer;
    const { edges, edgeCount } = layer.index;
    const { bucketAt } = this;
    const last = layer.length - SHORTEST_KEY;
    let floor = 0;
    let tries = 0;
    let tried = 0;
    for (let word = 0; word < edgeCount && edges[word]! <= last; word += 2) {
      const at = edges[word]!;
      const bucket = bucketAt[hashOfThree(units[at]!, units[at + 1]!, units[at + 2]!)]!;
      if (bucket === 0 || at < floor) continue;
      tries = isOneWord(units, tried, at) ? tries + 1 : 0;
      tried = at;
      if (tries < TRIES_A_TOKEN) floor = tryShapes(layer, at, this.buckets[bucket]!, 0, found);
    }
  }

  /** Shifted prefixes and shapes without a prefix cost more to try, so they are looked for in segments only. */
  private searchSegment(layer: Layer, start: number, end: number, found: ShapeMatch[]): void {
    const { units, index } = layer;
    const { edges, edgeCount } = index;
    let tokenEnd = 0;
    let tries = 0;
    for (let word = index.wordFrom(start); word < edgeCount && edges[word]! < end; word += 2) {
      const at = edges[word]!;
      if (at >= tokenEnd) {
        for (tokenEnd = edges[word + 1]!, tries = 0; tokenEnd < end && TOKEN[units[tokenEnd]!];) tokenEnd++;
      }
      if (tokenEnd - at < SHORTEST_KEY + ANCHOR || tries++ >= TRIES_A_TOKEN) continue;
      if (tokenEnd - at > SHORTEST_GLUED) this.tryGlued(layer, at, edges[word + 1]!, found);
      if (randomnessIn(units, at, Math.min(tokenEnd, at + SAMPLED_LENGTH)) < LEAST_RANDOM_DISGUISED) continue;
      this.tryUnanchored(layer, at, edges[word + 1]!, tokenEnd, found);
      if (!layer.isScrambled && !isDigit(units[at]!)) this.tryShifts(layer, at, found);
    }
  }

  private searchJoins(layer: Layer, found: ShapeMatch[]): void {
    const { units } = layer;
    for (let at = 1; at <= Math.min(layer.margin, layer.length - SHORTEST_KEY); at++) {
      if (!ALPHANUMERIC[units[at - 1]!] || !layer.isJoin(at)) continue;
      const bucket = this.bucketAt[hashOfThree(units[at]!, units[at + 1]!, units[at + 2]!)]!;
      tryShapes(layer, at, this.buckets[bucket]!, 0, found);
    }
  }

  /** A prefix may start inside a word, as in "yessk-ant-…". */
  private tryGlued(layer: Layer, word: number, wordEnd: number, found: ShapeMatch[]): void {
    const { units } = layer;
    if (layer.isScrambled) return;
    for (let at = word + 1; at < Math.min(wordEnd, word + LONGEST_GLUED_WORD); at++) {
      const bucket = this.bucketAt[hashOfThree(units[at]!, units[at + 1]!, units[at + 2]!)]!;
      if (bucket !== 0 && tryShapes(layer, at, this.buckets[bucket]!, 0, found) > 0) return;
    }
  }

  private tryUnanchored(
    layer: Layer,
    at: number,
    wordEnd: number,
    tokenEnd: number,
    found: ShapeMatch[],
  ): void {
    let start = at;
    while (start > at - ANCHOR && start > 0 && '-_+/'.includes(layer.text[start - 1]!)) start--;
    let isNamed: boolean | undefined;
    for (const shape of this.unanchored) {
      if (wordEnd - at < shape.opening) continue;
      if (shape.fixed === 0 && !(isNamed ??= !layer.isScrambled && followsKeyword(layer, start))) continue;
      for (let from = at; from >= start; from--) {
        if (tokenEnd - from < shape.shortest) continue;
        if (shape.markAt > 0 && (layer.units[from + shape.markAt]! | 32) !== shape.mark) continue;
        if (tryShape(layer, from, shape, 0, found)) return;
      }
    }
  }

  private tryShifts(layer: Layer, at: number, found: ShapeMatch[]): void {
    const first = layer.units[at]!;
    const second = layer.units[at + 1]!;
    const third = layer.units[at + 2]!;
    if (this.isShiftedAnchor[hashOfThree(first, second, third)] === 0) return;
    for (let by = 1; by < 26; by++) {
      const bucket =
        this.bucketAt[hashOfThree(shiftUnit(first, by), shiftUnit(second, by), shiftUnit(third, by))]!;
      if (bucket !== 0) tryShapes(layer, at, this.buckets[bucket]!, by, found);
    }
  }
}

const anchorOf = (word: string): number =>
  hashOfThree(word.charCodeAt(0), word.charCodeAt(1), word.charCodeAt(2));

/** Whether two places are near each other in one run of base64url characters. */
function isOneWord(units: Uint16Array, from: number, to: number): boolean {
  let at = to - 1;
  while (at > from && (ALPHANUMERIC[units[at]!] || units[at] === 45 || units[at] === 95)) at--;
  return at <= from;
}

/** The end of the first shape that fits at a word, or 0. */
function tryShapes(layer: Layer, word: number, shapes: Shape[], by: number, found: ShapeMatch[]): number {
  for (const shape of shapes) {
    const end = word >= shape.lead ? tryShape(layer, word - shape.lead, shape, by, found) : 0;
    if (end > 0) return end;
  }
  return 0;
}

function tryShape(layer: Layer, start: number, shape: Shape, by: number, found: ShapeMatch[]): number {
  if (start + shape.shortest > layer.length || !hasPrefix(layer.units, start, shape.prefix, by)) return 0;
  const match = by === 0 ? shape.matchAt(layer.text, start) : shiftedMatch(layer, start, shape, by);
  if (!match) return 0;
  const end = start + match.text.length;
  const { near } = shape.family;
  if ((layer.isScrambled || by > 0) && couldBeChance(shape, match, by)) return 0;
  if (!standsAlone(layer, start, end, shape.fixed, by === 0 && mayBeGlued(layer, shape, match))) return 0;
  const isEvident = shape.family.aloneIfRandom && by === 0 && !layer.isScrambled && isPlainlyRandom(match);
  if (near && !isEvident && !textsBefore(layer, start, end).some((text) => near.test(text))) return 0;
  const inner: Disguise[] = [...(by ? [shiftName(by)] : []), ...(match.recased ? ['case' as const] : [])];
  const place = layer.locate(start, end, inner);
  const plain = place.encoding.length === 0;
  if (isPlaceholder(match.text, match.secrets.join(''), plain ? LEAST_RANDOM_PLAIN : LEAST_RANDOM_DISGUISED))
    return end;
  const fit = match.text.length === shape.usual ? Infinity : match.text.length;
  const description = describeByGrant(shape.description, match.text, textsBefore(layer, start, end));
  found.push({ ...place, description, value: match.text, secrets: match.secrets, fit });
  return end;
}

/** Whether a key is too long and too distinct to be the end of some other name. */
function mayBeGlued(layer: Layer, { fixed, usual }: Shape, { text, recased }: Capture): boolean {
  if (layer.isScrambled || recased || fixed < FIXED_FOR_SHIFTS || text.length < SHORTEST_GLUED) return false;
  return text.length === usual || text.length >= TOO_LONG_FOR_CHANCE;
}

/** Slugs and hex ids have one letter case, and names in camel case read as words. */
function isPlainlyRandom({ secrets }: Capture): boolean {
  const secret = secrets.join('');
  return /[a-z]/.test(secret) && /[A-Z]/.test(secret) && randomness(secret) >= 0.5;
}

/** Unscrambling multiplies the chances of a match, so a key with a short prefix must also have its usual length. */
function couldBeChance({ fixed, usual }: Shape, { text }: Capture, by: number): boolean {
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

function shiftedMatch({ text }: Layer, start: number, shape: Shape, by: number): Capture | undefined {
  if (shape.fixed < FIXED_FOR_SHIFTS) return undefined;
  return shape.matchAt(shift(text.slice(start, start + Math.min(3 * shape.usual, LONGEST_SHIFTED)), by), 0);
}
