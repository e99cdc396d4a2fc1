import type { Budget } from './budget.ts';
import { DISGUISES, type Disguise } from './disguise.ts';
import { TextIndex, type Span } from './text-index.ts';

/** Where a match stands in the original text, and how it is encoded there. */
export interface SourceSpan extends Span {
  /** Where the match itself starts. If it is inside a blob, `start` and `end` cover the whole blob. */
  at: number;
  encoding: Disguise[];
}

/**
 * How a layer came from its parent: characters replaced in place, gaps closed up, letters turned or shifted,
 * or a blob decoded as a whole.
 */
export type LayerKind = 'original' | 'replaced' | 'joined' | 'reversed' | 'shifted' | 'blob';

/** A disguise's number, for `Layer.write`. 0 marks a character that was copied unchanged. */
export const idOf = (disguise: Disguise): number => DISGUISES.indexOf(disguise) + 1;

/**
 * The original text, or a decoded part of it, with a map back to its parent. Layers are searched depth first,
 * so one object is reused for each depth and decoding hardly allocates.
 */
export class Layer {
  text = '';
  units = new Uint16Array(0);
  length = 0;
  kind: LayerKind = 'original';
  /** In a joined layer: within this distance of either end, a join may be the start or end of a key. */
  margin = 0;
  /** How many reversals and shifts led here. */
  scrambles = 0;
  readonly index = new TextIndex();
  readonly parent: Layer | undefined;
  readonly depth: number;

  private bytes = Buffer.alloc(0);
  private from = new Int32Array(0);
  private to = new Int32Array(0);
  private disguiseIds = new Uint8Array(0);
  private offset = 0;
  private child: Layer | undefined;

  constructor(parent?: Layer) {
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 0;
  }

  get isScrambled(): boolean {
    return this.kind === 'reversed' || this.kind === 'shifted';
  }

  /** Makes this the window of an original text that starts at `offset`. */
  load(text: string, offset: number): void {
    this.reserve(text.length);
    this.bytes.write(text, 'utf16le');
    this.text = text;
    this.length = text.length;
    this.offset = offset;
    this.index.build(this.units, this.length);
  }

  /** An empty layer below this one, with room for `capacity` characters. */
  open(kind: LayerKind, capacity: number): Layer {
    const child = (this.child ??= new Layer(this));
    child.reserve(capacity);
    child.kind = kind;
    child.scrambles = this.scrambles + Number(child.isScrambled);
    child.length = 0;
    child.margin = child.isScrambled ? this.margin : 0;
    return child;
  }

  /** Adds a character that the parent holds between `from` and `to`. */
  write(unit: number, from: number, to: number, disguiseId: number): void {
    const at = this.length++;
    this.units[at] = unit;
    this.from[at] = from;
    this.to[at] = to;
    this.disguiseIds[at] = disguiseId;
  }

  /** Adds the parent's characters unchanged. `disguiseId` names what was removed just before them. */
  copy(start: number, end: number, disguiseId: number): void {
    const { units } = this.parent!;
    for (let at = start; at < end; at++) this.write(units[at]!, at, at + 1, at === start ? disguiseId : 0);
  }

  seal(): void {
    this.text = this.bytes.toString('utf16le', 0, this.length * 2);
    this.index.build(this.units, this.length);
  }

  /** Whether decoding changed this span. If not, it was already searched in the parent. */
  isNew(start: number, end: number): boolean {
    if (!this.parent) return true;
    const last = Math.min(end, this.length - 1);
    for (let at = Math.max(start - 1, 0); at <= last; at++) if (this.disguiseIds[at]) return true;
    return false;
  }

  /** Whether a gap was closed here, within the margin. The text beyond it may be an unrelated word. */
  isJoin(at: number): boolean {
    if (at > this.margin && at < this.length - this.margin) return false;
    if (this.kind === 'joined') return this.from[at] !== this.to[at - 1];
    return this.isScrambled && this.parent!.isJoin(Math.max(this.from[at]!, this.from[at - 1]!));
  }

  /** The parent's span that holds a span of this layer: for a blob, all of it. */
  holder(start: number, end: number): Span {
    return this.kind === 'blob' ? this.source(0, this.length) : this.source(start, end);
  }

  private source(start: number, end: number): Span {
    const { from, to } = this;
    return { start: Math.min(from[start]!, from[end - 1]!), end: Math.max(to[start]!, to[end - 1]!) };
  }

  /** Maps a span back to the original text. `inner` lists the disguises that it still has in this layer. */
  locate(start: number, end: number, inner: Disguise[] = []): SourceSpan {
    return this.toOriginal({ start, end }, { start, end }, inner);
  }

  private toOriginal(own: Span, cover: Span, inner: Disguise[]): SourceSpan {
    const { parent, offset } = this;
    if (!parent)
      return {
        start: cover.start + offset,
        end: cover.end + offset,
        at: own.start + offset,
        encoding: inner,
      };
    const encoding = [...this.disguisesIn(own), ...inner];
    return parent.toOriginal(this.source(own.start, own.end), this.holder(cover.start, cover.end), encoding);
  }

  private disguisesIn({ start, end }: Span): Disguise[] {
    const ids = [...new Set(this.disguiseIds.subarray(start, end))];
    return ids.filter((id) => id !== 0).map((id) => DISGUISES[id - 1]!);
  }

  private reserve(capacity: number): void {
    if (capacity < this.units.length) return;
    const size = Math.max(1024, Math.ceil(capacity * 1.25));
    this.units = new Uint16Array(size);
    this.bytes = Buffer.from(this.units.buffer);
    if (!this.parent) return;
    this.from = new Int32Array(size);
    this.to = new Int32Array(size);
    this.disguiseIds = new Uint8Array(size);
  }
}

export type Visit = (layer: Layer) => void;

/** Finds one kind of disguise in a layer, and calls `visit` with a decoded layer for each occurrence. */
export type Decoder = (layer: Layer, visit: Visit, budget: Budget) => void;
