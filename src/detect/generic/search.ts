import { groupBy } from '../../core/group.ts';
import { describeFamily } from '../descriptions.ts';
import type { ShapeMatch } from '../shapes/match.ts';
import type { Layer } from '../text/layer.ts';
import { hashOfThree, tableOf } from '../text/letters.ts';
import type { Candidate, Rule } from './candidate.ts';
import {
  afterAuthorization,
  afterCurl,
  afterOracleDriver,
  afterScheme,
  afterSetting,
  afterSharedAccess,
  aroundTcp,
} from './connections.ts';
import { afterName, beforeName, belowName } from './named.ts';
import { FOREIGN_NOUNS, NOUNS } from './names.ts';

/** The rules to try, in order, after a word that ends in each keyword. */
const KEYWORDS: [string, Rule[]][] = [
  ...NOUNS.map((noun): [string, Rule[]] => [noun, [afterSetting, afterName, beforeName, belowName]]),
  ['authorization', [afterAuthorization]],
  ['bearer', [afterAuthorization]],
  ['curl', [afterCurl]],
  ['signature', [afterSharedAccess]],
  ['thin', [afterOracleDriver]],
  ['tcp', [aroundTcp]],
];

const hashOfEnd = (word: string): number =>
  hashOfThree(
    word.charCodeAt(word.length - 3),
    word.charCodeAt(word.length - 2),
    word.charCodeAt(word.length - 1),
  );

/** By the hash of their last three letters. The table is the quick test for whether there are any. */
const BY_ENDING = groupBy(KEYWORDS, ([keyword]) => hashOfEnd(keyword));
const IS_ENDING = new Uint8Array(1 << 15);
for (const hash of BY_ENDING.keys()) IS_ENDING[hash] = 1;

const DIGIT = tableOf(/\d/);
const NAME_LENGTH = 48;

/** Finds secrets with no vendor prefix: a table lookup at the end of each word, and patterns only after a keyword. */
export function searchGeneric(layer: Layer, found: ShapeMatch[]): void {
  const { units, text } = layer;
  const { edges, edgeCount } = layer.index;
  for (
    let word = nextKeyword(units, edges, 1, edgeCount);
    word < edgeCount;
    word = nextKeyword(units, edges, word + 2, edgeCount)
  ) {
    const end = edges[word]! - DIGIT[units[edges[word]! - 1]!]!;
    for (const keyword of BY_ENDING.get(hashBefore(units, end))!) tryKeyword(layer, end, keyword, found);
  }
  for (let at = text.indexOf('://'); at >= 0; at = text.indexOf('://', at + 3))
    keep(layer, at, afterScheme(text, at), found);
  searchForeignNames(layer, found);
}

const hashBefore = (units: Uint16Array, end: number): number =>
  hashOfThree(units[end - 3]!, units[end - 2]!, units[end - 1]!);

/** The next word that may end in a keyword, or in a keyword and a digit. */
function nextKeyword(units: Uint16Array, edges: Int32Array, from: number, edgeCount: number): number {
  for (let word = from; word < edgeCount; word += 2) {
    const end = edges[word]! - DIGIT[units[edges[word]! - 1]!]!;
    if (end >= 3 && IS_ENDING[hashBefore(units, end)] === 1) return word;
  }
  return edgeCount;
}

function tryKeyword(
  layer: Layer,
  end: number,
  [keyword, rules]: [string, Rule[]],
  found: ShapeMatch[],
): void {
  if ((layer.units[end - keyword.length]! | 32) !== keyword.charCodeAt(0)) return;
  for (const rule of rules) {
    const candidates = rule(layer.text, end);
    if (candidates.length > 0) return keep(layer, end, candidates, found);
  }
}

/** The index holds ASCII words only, so other names are looked for in front of random-looking text. */
function searchForeignNames(layer: Layer, found: ShapeMatch[]): void {
  if (layer.isScrambled || layer.kind === 'joined') return;
  for (const { start, core } of layer.index.segments) {
    const from = Math.max(0, start - NAME_LENGTH);
    const text = layer.text.slice(from, core.end);
    if (!/[^\0-\x7f]/.test(text)) continue;
    for (const { 0: noun, 1: password, index } of text.matchAll(FOREIGN_NOUNS)) {
      const end = from + index + noun.length;
      keep(layer, end, afterName(layer.text, end, password ? 'password' : 'key'), found);
    }
  }
}

function keep(layer: Layer, keywordEnd: number, candidates: Candidate[], found: ShapeMatch[]): void {
  for (const { family, start, value, ambiguous } of candidates) {
    const end = start + value.length;
    if (!layer.isNew(Math.min(start, keywordEnd - 3), end)) continue;
    const span = layer.locate(start, end);
    // Joining any words makes a random-looking value, so it counts only if its name was spaced out too.
    if (isJoined(layer, Math.min(start, keywordEnd), end) && !isJoined(layer, keywordEnd - 2, keywordEnd))
      continue;
    const description = describeFamily(family, '');
    found.push({
      ...span,
      description,
      value,
      secrets: [value],
      fit: value.length,
      generic: true,
      ambiguous,
    });
  }
}

/** Whether gaps were closed in a span. Those in the code of a blob do not count. */
function isJoined(layer: Layer, start: number, end: number): boolean {
  if (!layer.parent || layer.kind === 'blob') return false;
  if (layer.kind === 'joined' && layer.isNew(start + 1, end - 1)) return true;
  const source = layer.holder(start, end);
  return isJoined(layer.parent, source.start, source.end);
}
