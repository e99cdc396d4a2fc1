import type { AnswerRules } from '../core/conversation.ts';
import { Failure } from '../core/problem.ts';
import { decode, type Text } from './decode.ts';
import type { Entry } from './entry.ts';
import type { Mapping } from './mapped.ts';
import { RecordReader } from './records.ts';
import { WHOLE, type Stretch } from './share.ts';
import { isEventText } from './replies.ts';
import { spelling } from './spelling.ts';
import { findHeader, splitCsv } from './split/csv.ts';
import { JsonSplitter } from './split/json.ts';
import { splitStreams, splitText } from './split/lines.ts';
import type { Piece } from './split/piece.ts';
import { FIELDS } from './vocabulary.ts';
import { layoutFor } from './wrapper.ts';

export interface LogOptions extends Mapping, AnswerRules {
  plain_text?: boolean;
  /** The characters to read, if not all. */
  stretch?: Stretch;
  onEncoding?: (encoding: string) => void;
}

const JSON_START = /^\s*(\{\s*("|\}|$)|\[\s*([{["\]]|$))|^\s*$/;
const LFS_POINTER = /^version https:\/\/(git-lfs|hawser)\.github\.com\/spec\/v1\s/;
/** Control characters, but for those that a terminal uses. */
const NOT_TEXT = /[\0-\x06\x0e-\x1a]+/g;
/** One in 13 random bytes is such a character. A stray one in a log does not make it binary. */
const MOST_NOT_TEXT = 0.01;
const OTHER_COLUMNS =
  /^(role|content|text|messages|conversation|(attributes\.)?(genai\.|llm\.|(in|out)put\.).+)$/;

/** The records of one file, a batch for each chunk. Throws a Failure if the file as a whole cannot be read on. */
export async function* readLog(
  bytes: AsyncIterable<Buffer>,
  name: string,
  options: LogOptions = {},
): AsyncIterable<Iterable<Entry>> {
  const reader = new RecordReader(name, options, options.stretch ?? WHOLE);
  try {
    for await (const pieces of split(await decode(bytes, name, options.onEncoding), name, options)) {
      yield reader.read(pieces);
      if (reader.isPastStretch) break;
    }
  } finally {
    yield reader.end();
  }
}

function split({ head, chunks }: Text, name: string, options: LogOptions): AsyncIterable<Piece[]> {
  if (LFS_POINTER.test(head)) {
    throw new Failure(
      'parse_error',
      `${name} is a Git LFS pointer, not the log itself.`,
      'Run "git lfs pull", or set "lfs: true" on actions/checkout.',
    );
  }
  if (options.plain_text) return splitText(withoutBinary(chunks, name));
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

/** Binary data may hold packed or encrypted text, which a scan would pass unread. What came before it is scanned. */
async function* withoutBinary(chunks: AsyncIterable<string>, name: string): AsyncIterable<string> {
  for await (const chunk of chunks) {
    const odd = chunk.length - chunk.replace(NOT_TEXT, '').length;
    const isBinary = odd > Math.max(2, chunk.length * MOST_NOT_TEXT);
    yield isBinary ? `${chunk}\n` : chunk;
    if (isBinary)
      throw new Failure('parse_error', `${name} holds binary data.`, 'Unpack it, or export the log as text.');
  }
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
