import { eventInLine } from '../../protocols/read/frames.ts';
import { isLast } from '../events.ts';
import { MAX_RECORD } from '../limits.ts';
import type { Piece } from './piece.ts';

/** Says of each line whether the piece ends with it. */
type EndsPiece = (line: string, piece: Piece) => boolean;

const MAX_KEY_LINES = 200;

/** One piece a line, but a private key stays whole. */
export function splitText(chunks: AsyncIterable<string>): AsyncIterable<Piece[]> {
  let inKey = false;
  return splitLines(chunks, 'text', (line, piece) => {
    if (line.includes('-----')) inKey = line.lastIndexOf('-----BEGIN') > line.lastIndexOf('-----END');
    inKey &&= piece.endLine - piece.line < MAX_KEY_LINES;
    return !inKey;
  });
}

const DONE = /^data: ?\[DONE\]\s*$/;

/** One piece for each streamed reply. */
export function splitStreams(chunks: AsyncIterable<string>): AsyncIterable<Piece[]> {
  return splitLines(chunks, 'stream', (line) => DONE.test(line) || isLast(eventInLine(line)));
}

async function* splitLines(
  chunks: AsyncIterable<string>,
  kind: Piece['kind'],
  endsPiece: EndsPiece,
): AsyncIterable<Piece[]> {
  let piece: Piece | undefined;
  let number = 0;
  for await (const lines of linesOf(chunks)) {
    const pieces: Piece[] = [];
    for (const line of lines) {
      number++;
      // `[DONE]` may follow the event that ended a stream.
      if (!piece && (line.trim() === '' || DONE.test(line))) continue;
      piece ??= { kind, text: '', line: number, endLine: number };
      piece.endLine = number;
      if (piece.text.length + line.length > MAX_RECORD) piece.fault = 'too_large';
      else piece.text += `${line}\n`;
      if (!piece.fault && !endsPiece(line, piece)) continue;
      pieces.push(piece);
      piece = undefined;
    }
    yield pieces;
  }
  if (piece) yield [piece];
}

/** A line stops growing once it is past the limit. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncIterable<string[]> {
  let unfinished = '';
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    lines[0] = unfinished.length > MAX_RECORD ? unfinished : unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield lines;
  }
  yield [unfinished];
}
