/** A piece that starts with this much of the text so far restates it. Less could be chance. */
const SHORTEST_START = 4;

/** Joins a stream that does not say whether an event holds a delta or the whole text so far. */
export class Joiner {
  private last = '';
  /** Each piece so far began with the one before it. */
  private grows = true;

  join(text: string, piece: string): string {
    if (piece === '') return text;
    this.grows &&= piece.startsWith(this.last);
    // Comparing lengths first keeps a long stream from being copied for every piece.
    const start = this.grows ? this.last : piece.length * 2 > text.length ? text.trim() : '';
    this.last = piece;
    return start.length >= SHORTEST_START && piece.trimStart().startsWith(start.trimStart())
      ? piece
      : text + piece;
  }
}
