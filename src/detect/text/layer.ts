import { DISGUISES, type Disguise } from './disguise.ts';
import { Survey, type Span } from './survey.ts';

/** Where something stands in the original text, and what it wore there. */
export interface Place extends Span {
  /** Its own start. `start` and `end` take in the whole of a blob that holds it. */
  at: number;
  encoding: Disguise[];
}

/**
 * How a layer came from its parent: characters replaced in place, gaps closed up, letters turned or shifted,
 * or a blob decoded as a whole.
 */
export type Making = 'original' | 'replaced' | 'closed' | 'reversed' | 'shifted' | 'blob';

/** A disguise as `Layer.write` takes it. 0 stands for a character that is copied as it was. */
export const codeOf = (disguise: Disguise): number => DISGUISES.indexOf(disguise) + 1;

/**
 * The original text, or a part of it with a disguise taken off. Layers are searched depth first, so one
 * object a depth is enough, and decoding allocates next to nothing.
 */
export class Layer {
  text = '';
  units = new Uint16Array(0);
  length = 0;
  making: Making = 'original';
  /** How far from either end a closed gap may still be the edge of a key. */
  slack = 0;
  /** How many reversals and shifts led here. */
  scrambles = 0;
  readonly survey = new Survey();
  readonly parent: Layer | undefined;
  readonly depth: number;

  private bytes = Buffer.alloc(0);
  private from = new Int32Array(0);
  private to = new Int32Array(0);
  private worn = new Uint8Array(0);
  private offset = 0;
  private child: Layer | undefined;

  constructor(parent?: Layer) {
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 0;
  }

  get isScrambled(): boolean {
    return this.making === 'reversed' || this.making === 'shifted';
  }

  /** Makes this the window of an original text that starts at `offset`. */
  load(text: string, offset: number): void {
    this.reserve(text.length);
    this.bytes.write(text, 'utf16le');
    this.text = text;
    this.length = text.length;
    this.offset = offset;
    this.survey.take(this.units, this.length);
  }

  /** An empty layer below this one, with room for `capacity` characters. */
  open(making: Making, capacity: number): Layer {
    const child = (this.child ??= new Layer(this));
    child.reserve(capacity);
    child.making = making;
    child.scrambles = this.scrambles + Number(child.isScrambled);
    child.length = 0;
    child.slack = 0;
    return child;
  }

  /** Adds a character that the parent holds between `from` and `to`. */
  write(unit: number, from: number, to: number, worn: number): void {
    const at = this.length++;
    this.units[at] = unit;
    this.from[at] = from;
    this.to[at] = to;
    this.worn[at] = worn;
  }

  /** Adds the parent's characters as they are. `worn` tells what was dropped just before them. */
  copy(start: number, end: number, worn: number): void {
    const { units } = this.parent!;
    for (let at = start; at < end; at++) this.write(units[at]!, at, at + 1, at === start ? worn : 0);
  }

  seal(): void {
    this.text = this.bytes.toString('utf16le', 0, this.length * 2);
    this.survey.take(this.units, this.length);
  }

  /** Whether a span reads otherwise than in the parent, which has been searched already. */
  isNew(start: number, end: number): boolean {
    if (!this.parent) return true;
    const last = Math.min(end, this.length - 1);
    for (let at = Math.max(start - 1, 0); at <= last; at++) if (this.worn[at]) return true;
    return false;
  }

  /** Whether a gap was closed here, near an end: a neighbouring word may have been taken in by mistake. */
  isSeam(at: number): boolean {
    if (at > this.slack && at < this.length - this.slack) return false;
    if (this.making === 'closed') return this.from[at] !== this.to[at - 1];
    return this.isScrambled && this.parent!.isSeam(Math.max(this.from[at]!, this.from[at - 1]!));
  }

  /** The parent's span that holds a span of this layer: for a blob, all of it. */
  holder(start: number, end: number): Span {
    return this.making === 'blob' ? this.source(0, this.length) : this.source(start, end);
  }

  private source(start: number, end: number): Span {
    const { from, to } = this;
    return { start: Math.min(from[start]!, from[end - 1]!), end: Math.max(to[start]!, to[end - 1]!) };
  }

  /** Follows a span back to the original text. `inner` is what it still wears in this layer. */
  locate(start: number, end: number, inner: Disguise[] = []): Place {
    return this.trace({ start, end }, { start, end }, inner);
  }

  private trace(own: Span, cover: Span, inner: Disguise[]): Place {
    const { parent, offset } = this;
    if (!parent) {
      return {
        start: cover.start + offset,
        end: cover.end + offset,
        at: own.start + offset,
        encoding: inner,
      };
    }

    return parent.trace(this.source(own.start, own.end), this.holder(cover.start, cover.end), [
      ...this.wornIn(own),
      ...inner,
    ]);
  }

  private wornIn({ start, end }: Span): Disguise[] {
    const codes: number[] = [];
    for (let at = start; at < end; at++) {
      const code = this.worn[at]!;
      if (code !== 0 && !codes.includes(code)) codes.push(code);
    }
    return codes.map((code) => DISGUISES[code - 1]!);
  }

  private reserve(capacity: number): void {
    if (capacity < this.units.length) return;
    const size = Math.max(1024, Math.ceil(capacity * 1.25));
    this.units = new Uint16Array(size);
    this.bytes = Buffer.from(this.units.buffer);
    if (!this.parent) return;
    this.from = new Int32Array(size);
    this.to = new Int32Array(size);
    this.worn = new Uint8Array(size);
  }
}

export type Visit = (layer: Layer) => void;

/** Finds one kind of disguise in a layer, and visits a new layer for each place where it comes off. */
export type Decoder = (layer: Layer, visit: Visit) => void;
