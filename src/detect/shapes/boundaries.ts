import type { Layer } from '../text/layer.ts';
import { ALPHANUMERIC, execAt, randomness } from '../text/letters.ts';

const BLOB_ALPHABETS = [/^[\w-]+$/, /^[A-Za-z0-9+/]+$/];
const NEIGHBOURS = 8;
/** A match with this many fixed characters cannot be a chance part of a blob. */
const UNMISTAKABLE = 7;

/**
 * Whether a span is a token of its own, rather than a cut from a longer token or a blob. With `mayBeGlued`, a
 * word may be attached to either end.
 */
export function standsAlone(
  layer: Layer,
  start: number,
  end: number,
  fixed: number,
  mayBeGlued: boolean,
): boolean {
  const { units, length, text } = layer;
  // A shape with no fixed characters is recognised by its length alone, so a join is no boundary for it.
  let openLeft = start > 0 && !(fixed > 0 && layer.isJoin(start));
  let openRight = end < length && !(fixed > 0 && layer.isJoin(end));
  if (mayBeGlued) {
    openLeft &&= !isWord(WORD_BEFORE.exec(text.slice(Math.max(0, start - 32), start))?.[0], fixed);
    openRight &&= !isWord(execAt(WORD_AFTER, text, end)?.[0], 0);
  }
  if (openLeft && ALPHANUMERIC[units[start - 1]!] && ALPHANUMERIC[units[start]!]) return false;
  if (openRight && ALPHANUMERIC[units[end]!] && !/[@=]|--$/.test(text.slice(end - 2, end))) return false;
  if (fixed >= UNMISTAKABLE) return true;
  const key = text.slice(start, end);
  if (openLeft && continuesBlob(key, text.slice(Math.max(0, start - NEIGHBOURS), start))) return false;
  return !(openRight && continuesBlob(key, text.slice(end, end + NEIGHBOURS)));
}

const WORD_BEFORE = /(?<![\w+/-])[\w-]{1,24}$/;
const WORD_AFTER = /[A-Za-z][a-z]{1,19}(?![\w+/-])/y;

/** In front of an unmistakable prefix, anything short counts as a word. */
function isWord(text: string | undefined, fixed: number): boolean {
  if (text === undefined) return false;
  return fixed >= UNMISTAKABLE || (/^(?:[A-Za-z][a-z]+|[A-Z_]{2,})$/.test(text) && randomness(text) < 0.25);
}

function continuesBlob(key: string, neighbours: string): boolean {
  const alike = BLOB_ALPHABETS.some((alphabet) => alphabet.test(neighbours) && alphabet.test(key));
  return alike && (randomness(neighbours) >= 0.3 || /[a-z][A-Z]/.test(neighbours));
}

const LOOK_BACK = 72;

/** The text before a place, in this layer and in each layer that it came from. */
export function textsBefore(layer: Layer, start: number, end: number): string[] {
  const before = layer.text.slice(Math.max(0, start - LOOK_BACK), start);
  if (!layer.parent) return [before];
  const source = layer.holder(start, end);
  return [before, ...textsBefore(layer.parent, source.start, source.end)];
}

/** A cheap test to run before a family's `near` pattern: whether a word such as "key" comes just before. */
export function followsKeyword(layer: Layer, start: number): boolean {
  return (
    layer.parent !== undefined ||
    /key|token|secret|A[KS]IA/i.test(layer.text.slice(Math.max(0, start - 32), start))
  );
}
