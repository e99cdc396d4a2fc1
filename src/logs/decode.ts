import { isAscii } from 'node:buffer';
import { Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { errorCode, Failure } from '../core/problem.ts';
import { encodingOfHead, streamDecoder, UTF_8 } from '../core/text.ts';
import { MAX_GZIP_RATIO, MAX_RECORD } from './limits.ts';

const HEAD_BYTES = 64 * 1024;

const UNPACK = 'Unpack it first. Of packed files, only gzip is read.';
const UNREADABLE: [magic: RegExp, what: string, nextStep: string][] = [
  [/^PAR1/, 'Parquet, which blabcheck does not read', 'Export it as JSON Lines or CSV.'],
  [/^PK\cC\cD/, 'a zip archive or a workbook', 'Unpack it, or save the sheet as CSV.'],
  [/^(\x28\xb5\x2f\xfd|\xfd7zXZ|BZh\d1AY|\c_\x8b)/, 'packed', UNPACK],
  [/^[^]{257}ustar/, 'a tar archive', UNPACK],
  [/^SQLite format 3/, 'a database', 'Export its rows as JSON Lines or CSV.'],
];

export interface Text {
  /** The start of the text, to tell its format by. `chunks` begins with it. */
  head: string;
  chunks: AsyncIterable<string>;
}

/** The text of a file, however it was packed and encoded. `name` is safe to print. */
export async function decode(
  source: AsyncIterable<Buffer>,
  name: string,
  onEncoding?: (encoding: string) => void,
): Promise<Text> {
  let bytes = await peek(source);
  if (bytes.head[0] === 0x1f && bytes.head[1] === 0x8b) bytes = await peek(gunzip(bytes.all, name));
  const start = bytes.head.toString('latin1', 0, 512);
  const [, what, nextStep = ''] = UNREADABLE.find(([magic]) => magic.test(start)) ?? [];
  if (what) throw new Failure('parse_error', `${name} is ${what}.`, nextStep);

  const { head, all } = bytes;
  const encoding = encodingOfHead(head);
  const sample = streamDecoder(encoding)(head);
  const onlyReturns = /\r[^\n]/.test(sample) && !sample.includes('\n');
  const tidy = (text: string): string => (onlyReturns ? text.replaceAll('\r', '\n') : text);
  async function* chunks(): AsyncIterable<string> {
    onEncoding?.(encoding);
    let decoder = streamDecoder(encoding);
    // ASCII fits any encoding, so a file that starts with it is asked again until it shows UTF-8.
    let isOpen = encoding === UTF_8 && isAscii(head);
    for await (const chunk of all) {
      if (isOpen && !isAscii(chunk)) {
        const later = encodingOfHead(chunk);
        onEncoding?.(later);
        decoder = streamDecoder(later);
        isOpen = later !== UTF_8;
      }
      yield tidy(decoder(chunk));
    }
  }
  return { head: tidy(sample), chunks: chunks() };
}

async function peek(source: AsyncIterable<Buffer>): Promise<{ head: Buffer; all: AsyncIterable<Buffer> }> {
  const iterator = source[Symbol.asyncIterator]();
  const first: Buffer[] = [];
  let failure: unknown;
  try {
    for (let size = 0; size < HEAD_BYTES;) {
      const next = await iterator.next();
      if (next.done) break;
      first.push(next.value);
      size += next.value.length;
    }
  } catch (error) {
    if (first.length === 0) throw error;
    // What came before the fault is scanned first.
    failure = error;
  }
  const head = Buffer.concat(first);
  async function* all(): AsyncIterable<Buffer> {
    yield head;
    if (failure) throw failure;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { head, all: all() };
}

async function* gunzip(packed: AsyncIterable<Buffer>, name: string): AsyncIterable<Buffer> {
  const unpacked = createGunzip({ chunkSize: HEAD_BYTES });
  Readable.from(packed, { objectMode: false })
    .on('error', (error) => unpacked.destroy(error))
    .pipe(unpacked);
  let size = 0;
  try {
    for await (const chunk of unpacked as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MAX_RECORD + MAX_GZIP_RATIO * unpacked.bytesWritten) throw bomb(name);
      yield chunk;
    }
  } catch (error) {
    if (!errorCode(error)?.startsWith('Z_')) throw error;
    throw new Failure('parse_error', `${name} is a damaged or unfinished gzip file.`, 'Export it again.');
  }
}

function bomb(name: string): Failure {
  return new Failure(
    'too_large',
    `${name} unpacks to more than ${MAX_GZIP_RATIO} times its size, as a gzip bomb does.`,
    'If you trust the file, unpack it and scan the result.',
  );
}
