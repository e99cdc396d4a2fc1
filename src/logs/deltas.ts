// A message that was logged a piece a line, as Gemini CLI's `stream-json` does. A key can span the pieces.
import { isObject, type JsonObject } from '../core/json.ts';
import { MAX_RECORD } from './limits.ts';
import type { Piece } from './split/piece.ts';

export function isDelta(value: unknown): value is JsonObject {
  return (
    isObject(value) && value.delta === true && value.role === 'assistant' && typeof value.content === 'string'
  );
}

export class Deltas {
  private deltas: JsonObject[] = [];
  private piece: Piece | undefined;
  private size = 0;

  get isFull(): boolean {
    return this.size > MAX_RECORD;
  }

  add(delta: JsonObject, piece: Piece): void {
    this.deltas.push(delta);
    this.size += piece.text.length;
    this.piece ??= { ...piece, text: '' };
    this.piece.endLine = piece.endLine;
    if (this.isFull) this.piece.fault = 'too_large';
  }

  /** The message so far, with the pieces' other fields beside it. */
  take(): { message: JsonObject; piece: Piece } | undefined {
    const { deltas, piece } = this;
    if (!piece) return undefined;
    Object.assign(this, { deltas: [], piece: undefined, size: 0 });
    const content = deltas.map((delta) => delta.content).join('');
    const others = deltas.map((delta) => ({ ...delta, role: undefined, content: undefined }));
    return { message: { role: 'assistant', content, others }, piece };
  }
}
