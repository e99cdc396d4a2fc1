import { MAX_RECORD } from '../limits.ts';
import { distinct } from '../spelling.ts';
import { countLineBreaks, type Piece } from './piece.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const TITLE_LINES = 20;

export interface Header {
  delimiter: string;
  /** From 1. The lines above it are a title. */
  line: number;
}

/** The line near the top that names the most known columns. */
export function findHeader(head: string, isKnown: (column: string) => boolean): Header | undefined {
  const candidates = head.split('\n', TITLE_LINES).flatMap((text, index) =>
    DELIMITERS.map((delimiter) => {
      const names = text.split(delimiter).map((name) => name.trim().replace(/^"|"$/g, ''));
      return { delimiter, line: index + 1, known: new Set(names.filter(isKnown)).size };
    }),
  );
  const best = candidates.reduce((one, other) => (other.known > one.known ? other : one));
  return best.known > 0 ? best : undefined;
}

export async function* splitCsv(chunks: AsyncIterable<string>, header: Header): AsyncIterable<Piece[]> {
  const { parse } = await import('csv-parse');
  const table = new Table(header.line);
  const parser = parse({
    delimiter: header.delimiter,
    record_delimiter: ['\r\n', '\n'],
    relax_column_count: true,
    relax_quotes: true,
    max_record_size: MAX_RECORD,
  });
  parser.on('data', (cells: string[]) => table.add(cells));
  const stopped = new Promise<unknown>((resolve) => parser.on('error', resolve).on('end', resolve));
  for await (const chunk of chunks) {
    table.unread += chunk;
    await new Promise((resolve) => parser.write(chunk, resolve));
    yield table.pieces.splice(0);
    if (parser.errored) break;
  }
  parser.end();
  if (await stopped) table.giveUp();
  yield table.pieces;
}

class Table {
  readonly pieces: Piece[] = [];
  /** The text that has not come back as rows, kept for when the parser gives up on it. */
  unread = '';
  private line = 1;
  private columns: string[] | undefined;
  private readonly headerLine: number;

  constructor(headerLine: number) {
    this.headerLine = headerLine;
  }

  add(cells: string[]): void {
    const { line } = this;
    const text = cells.join('\n');
    const lines = countLineBreaks(text) - cells.length + 2;
    this.line += lines;
    for (let left = lines; left > 0; left--) this.unread = this.unread.slice(this.unread.indexOf('\n') + 1);
    if (text.trim() === '') return;
    const place = { text, line, endLine: this.line - 1 };
    if (this.columns) this.pieces.push({ ...place, kind: 'row', ...byColumn(cells, this.columns) });
    else this.pieces.push({ ...place, kind: 'remark' });
    if (line >= this.headerLine) this.columns ??= distinct(cells);
  }

  giveUp(): void {
    const { unread, line } = this;
    const fault = Buffer.byteLength(unread) > MAX_RECORD ? 'too_large' : 'broken';
    this.pieces.push({ kind: 'row', text: fault === 'broken' ? unread : '', line, endLine: line, fault });
  }
}

/** In a row with too few cells or too many, no cell can be trusted to stand in its column. */
function byColumn(cells: string[], columns: string[]): Pick<Piece, 'cells' | 'fault'> {
  const isShort = columns.slice(cells.length).some((name) => name.trim() !== '');
  if (isShort || cells.slice(columns.length).some((cell) => cell.trim() !== '')) return { fault: 'broken' };
  return { cells: Object.fromEntries(columns.map((name, index) => [name, cells[index] ?? ''])) };
}
