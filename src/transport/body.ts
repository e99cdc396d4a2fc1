import { pipeline, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { decodeText } from '../core/encoding.ts';
import { Failure } from '../core/problem.ts';
import { MAX_REPLY_BYTES, tooLarge } from './faults.ts';

const DECOMPRESSORS: Record<string, () => Transform> = {
  gzip: createUnzip,
  'x-gzip': createUnzip,
  deflate: createUnzip,
  br: createBrotliDecompress,
};

/** As much text as arrived, and the error that stopped the rest. */
export async function readBody(
  body: Readable,
  contentEncoding: string,
): Promise<{ text: string; error?: unknown }> {
  const chunks: Buffer[] = [];
  const text = (): string => decodeText(Buffer.concat(chunks).subarray(0, MAX_REPLY_BYTES));
  let size = 0;
  try {
    for await (const chunk of decompressed(body, contentEncoding)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) throw tooLarge();
    }
    return { text: text() };
  } catch (error) {
    body.on('error', () => {}).destroy();
    return { text: text(), error };
  }
}

function decompressed(body: Readable, contentEncoding: string): Readable {
  const name = contentEncoding.trim().toLowerCase();
  if (name === '' || name === 'identity') return body;
  if (Object.hasOwn(DECOMPRESSORS, name))
    return pipeline(body, (DECOMPRESSORS[name] as () => Transform)(), () => {});
  throw new Failure(
    'unreadable_response',
    'A reply was compressed in a way that was not asked for.',
    'Have the server send gzip, deflate, br or no compression.',
  );
}
