import { idOf, type Layer, type Visit } from '../text/layer.ts';
import { tokenEnd, tokenStart } from '../text/text-index.ts';
import { plainForm } from '../text/unicode.ts';
import { leads } from './bytes.ts';
import { ESCAPES, type Replacement } from './escapes.ts';
import { mojibakeAt } from './mojibake.ts';

/** How much text around a replaced character is read again with it. */
const CONTEXT = 72;
const PARSERS = Array.from({ length: 128 }, (_, unit) => ESCAPES[String.fromCharCode(unit)]);
/** 0 for a code unit that never starts a replacement. Entries above ASCII are cleared as they are met. */
const MAY_START = new Uint8Array(0x10000).fill(1, 128);
MAY_START.set(PARSERS.map((parse) => (parse ? 1 : 0)));

/** Decodes escapes, entities, markup and Unicode disguises. They can be mixed, so one layer undoes them all. */
export function replaceCharacters(layer: Layer, visit: Visit): void {
  const { units, length } = layer;
  let child: Layer | undefined;
  let copied = 0;
  let dropped = 0;
  let end = 0;

  const finish = (): void => {
    child?.copy(copied, end, dropped);
    if (child) visit(child);
  };

  for (let at = nextStart(units, 0, length); at < length; at = nextStart(units, at + 1, length)) {
    const found = replacementAt(layer, at);
    if (!found || !layer.isNew(at, at + found.length)) continue;
    if (!child || at > end + CONTEXT) {
      finish();
      copied = tokenStart(units, at - CONTEXT, end);
      child = layer.open('replaced', length - copied);
      dropped = 0;
    }
    child.copy(copied, at, dropped);
    copied = at + found.length;
    const code = idOf(found.disguise);
    for (let index = 0; index < found.text.length; index++)
      child.write(found.text.charCodeAt(index), at, copied, code);
    dropped = found.text === '' ? code : 0;
    if (copied + CONTEXT > end) end = tokenEnd(units, copied + CONTEXT, length);
    at = copied - 1;
  }
  finish();
}

function nextStart(units: Uint16Array, from: number, length: number): number {
  const mayStart = MAY_START;
  let at = from;
  // Four at a time, since nearly every entry is 0.
  while (
    at + 4 <= length &&
    (mayStart[units[at]!]! |
      mayStart[units[at + 1]!]! |
      mayStart[units[at + 2]!]! |
      mayStart[units[at + 3]!]!) ===
      0
  )
    at += 4;
  while (at < length && mayStart[units[at]!] === 0) at++;
  return at;
}

function replacementAt({ text, units }: Layer, at: number): Replacement | undefined {
  const unit = units[at]!;
  if (unit < 128) return PARSERS[unit]!(text, at);
  const repaired = leads(unit) ? mojibakeAt(text, at) : undefined;
  if (repaired) return repaired;
  const point = text.codePointAt(at)!;
  const plain = plainForm(point);
  if (plain) return { text: plain.text, disguise: plain.disguise, length: point > 0xffff ? 2 : 1 };
  if (!leads(unit) && (unit < 0xd800 || unit > 0xdbff)) MAY_START[unit] = 0;
  return undefined;
}
