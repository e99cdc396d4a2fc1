import type { Budget } from '../text/budget.ts';
import type { Disguise } from '../text/disguise.ts';
import { idOf, type Layer, type Visit } from '../text/layer.ts';
import { HEX_DIGIT, randomnessIn, shiftUnit } from '../text/letters.ts';
import type { Span } from '../text/text-index.ts';
import { SHORTEST_TEXT, visitText, type Bytes } from './bytes.ts';
import { isCompressed, visitInflated } from './gzip.ts';

/** An encoding in which each character carries the same number of bits. */
interface Radix {
  disguiseId: number;
  bits: number;
  /** After this many characters, they line up with bytes again. */
  period: number;
  /** The fewest characters that can hold enough text. */
  shortest: number;
  /** By ASCII code; -1 outside the alphabet. */
  values: Int8Array;
}

function radix(disguise: Disguise, bits: number, period: number, ...alphabets: string[]): Radix {
  const values = new Int8Array(128).fill(-1);
  for (const alphabet of alphabets) {
    for (let value = 0; value < alphabet.length; value++) values[alphabet.charCodeAt(value)] = value;
  }
  return {
    disguiseId: idOf(disguise),
    bits,
    period,
    shortest: Math.ceil((SHORTEST_TEXT * 8) / bits),
    values,
  };
}

const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LOWER = UPPER.toLowerCase();
const BASE64 = radix('base64', 6, 4, `${UPPER}${LOWER}0123456789+/`, `${UPPER}${LOWER}0123456789-_`);
const BASE32 = radix('base32', 5, 8, `${UPPER}234567`, `${LOWER}234567`);
const HEX = radix('hex', 4, 2, '0123456789abcdef', '0123456789ABCDEF');
const LETTERED = [BASE64, BASE32, HEX];
const RADIXES = [...LETTERED, radix('binary', 1, 8, '01')];

const valueOf = ({ values }: Radix, unit: number): number => (unit < 128 ? values[unit]! : -1);

/** The bytes of a run, each decoded only when asked for. */
class Packed implements Bytes {
  readonly count: number;
  private readonly units: Uint16Array;
  private readonly start: number;
  /** Padding included. */
  private readonly end: number;
  private readonly bits: number;
  private readonly values: Int8Array;

  constructor({ units, length }: Layer, start: number, end: number, { bits, values }: Radix) {
    this.count = ((end - start) * bits) >> 3;
    this.units = units;
    this.start = start;
    this.end = end;
    while (this.end < length && this.end < end + 6 && units[this.end] === 61) this.end++;
    this.bits = bits;
    this.values = values;
  }

  at(index: number): number {
    const { units, values, bits } = this;
    let place = this.from(index);
    let missing = index * 8 + 8 - (place - this.start) * bits;
    let packed = 0;
    for (; missing > 0; missing -= bits) packed = (packed << bits) | values[units[place++]!]!;
    return (packed >> -missing) & 0xff;
  }

  from(index: number): number {
    return this.start + (((index * 8) / this.bits) | 0);
  }

  to(index: number): number {
    // UTF-16 ends on a zero byte, so the last character can be the last byte but one.
    return index >= this.count - 2 ? this.end : this.start + Math.ceil((index * 8 + 8) / this.bits);
  }
}

/** Decodes base64, base32, hex and binary. Every alignment is tried, since other text may be attached in front. */
export function decodeBlobs(layer: Layer, visit: Visit, budget: Budget): void {
  const { units } = layer;
  for (const segment of layer.index.segments) {
    for (const token of longRuns(units, segment)) {
      if (randomnessIn(units, token.start, token.end) < 0.25 || !layer.isNew(token.start, token.end))
        continue;
      for (const code of RADIXES) {
        if (token.end - token.start < code.shortest) continue;
        for (const { start, end } of code === BASE64 ? [token] : runsOf(code, units, token)) {
          if (code.bits > HEX.bits && isHex(units, start, end)) continue;
          for (let skip = 0; skip < code.period; skip++) {
            const bytes = new Packed(layer, start + skip, end, code);
            if (skip === 0 && isCompressed(bytes))
              visitInflated(layer, bytes, code.disguiseId, visit, budget);
            visitText(layer, bytes, code.disguiseId, visit);
          }
        }
      }
    }
  }
}

/** Hex also fits the alphabets of base64 and base32, but text encoded in those is never all hex digits. */
function isHex(units: Uint16Array, start: number, end: number): boolean {
  let at = start;
  while (at < end && (HEX_DIGIT[units[at]!] || units[at] === 45)) at++;
  return at === end;
}

function runsOf(code: Radix, units: Uint16Array, within: Span): Span[] {
  const runs: Span[] = [];
  const { shortest } = code;
  for (let start = within.start; start + shortest <= within.end;) {
    let at = start + shortest - 1;
    while (at >= start && valueOf(code, units[at]!) >= 0) at--;
    if (at < start) {
      at = start + shortest;
      while (at < within.end && valueOf(code, units[at]!) >= 0) at++;
      runs.push({ start, end: at });
    }
    start = at + 1;
  }
  return runs;
}

/** The runs in a span that are long enough to be a blob or a key. */
export const longRuns = (units: Uint16Array, within: Span): Span[] => runsOf(BASE64, units, within);

const PROBED_BYTES = 14;

/** Whether the start of a run decodes to ASCII text once its letters are shifted. `end` may be before `start`. */
export function opensAsText(units: Uint16Array, start: number, end: number, by: number): boolean {
  const step = Math.sign(end - start);
  for (const code of LETTERED) {
    let packed = 0;
    let held = 0;
    let read = 0;
    for (let at = start; at !== end; at += step) {
      const value = valueOf(code, shiftUnit(units[at]!, by));
      if (value < 0) break;
      packed = (packed << code.bits) | value;
      held += code.bits;
      if (held < 8) continue;
      held -= 8;
      const byte = (packed >> held) & 0xff;
      if (byte > 126 || (byte < 32 && byte !== 10)) break;
      if (++read === PROBED_BYTES) return true;
    }
  }
  return false;
}
