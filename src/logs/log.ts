import { Failure } from '../core/problem.ts';
import { decode, type Text } from './decode.ts';
import type { Mapping } from './mapped.ts';
import { RecordReader, type Entry } from './records.ts';
import { isEventText } from './replies.ts';
import { spelling } from './spelling.ts';
import { findHeader, splitCsv } from './split/csv.ts';
import { JsonSplitter } from './split/json.ts';
import { splitStreams, splitText } from './split/lines.ts';
import type { Piece } from './split/piece.ts';
import { FIELDS } from './vocabulary.ts';
import { layoutFor } from './wrapper.ts';

export interface LogOptions extends Mapping {
  plain_text?: boolean;
  onEncoding?: (encoding: string) => void;
}

const JSON_START = /^\s*(\{\s*("|\}|$)|\[\s*([{["\]]|$))|^\s*$/;
const OTHER_COLUMNS =
  /^(role|content|text|messages|conversation|(attributes\.)?(genai\.|llm\.|(in|out)put\.).+)$/;

/** The records of one file, a batch for each chunk. Throws a Failure if the file as a whole cannot be read on. */
export async function* readLog(
  bytes: AsyncIterable<Buffer>,
  name: string,
  options: LogOptions = {},
): AsyncIterable<Iterable<Entry>> {
  const reader = new RecordReader(name, options);
  try {
    for await (const pieces of split(await decode(bytes, name, options.onEncoding), name, options))
      yield reader.read(pieces);
  } finally {
    yield reader.end();
  }
}

function split({ head, chunks }: Text, name: string, options: LogOptions): AsyncIterable<Piece[]> {
  if (options.plain_text) return splitText(chunks);
  if (JSON_START.test(head)) return splitJson(chunks, options);
  if (isEventText(head)) return splitStreams(chunks);
  if (/^(\{"|[{[]\r?$)/m.test(head) && !findHeader(head.split('\n', 1).join(), isColumn(options))) {
    return splitJson(chunks, options);
  }
  const header = findHeader(head, isColumn(options));
  if (header) return splitCsv(chunks, header);
  throw new Failure(
    'parse_error',
    `${name} is not JSON, an event stream, or CSV with a column that blabcheck knows.`,
    "For CSV, name the answer's column with response_field. To scan any text line by line, set plain_text.",
  );
}

function isColumn({ response_field, reasoning_field }: Mapping): (column: string) => boolean {
  const paths = [response_field, reasoning_field].flatMap((path) => (path ? [spelling(path)] : []));
  return (column) => {
    const name = spelling(column);
    return (
      FIELDS.has(name) || OTHER_COLUMNS.test(name) || paths.some((path) => `${path}.`.startsWith(`${name}.`))
    );
  };
}

async function* splitJson(chunks: AsyncIterable<string>, mapping: Mapping): AsyncIterable<Piece[]> {
  const splitter = new JsonSplitter(layoutFor(mapping));
  for await (const chunk of chunks) yield splitter.push(chunk);
  yield splitter.end();
}
