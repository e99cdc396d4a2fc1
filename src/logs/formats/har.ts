import { isUtf8 } from 'node:buffer';
import { brotliDecompressSync, unzipSync } from 'node:zlib';
import { isObject, parseJson } from '../../core/json.ts';
import { errorCode } from '../../core/problem.ts';
import { isEvent } from '../events.ts';
import { MAX_RECORD } from '../limits.ts';
import { unwrapJson } from '../parse.ts';
import type { Reading } from '../reading.ts';
import { isEventText, readStream } from '../replies.ts';
import { viewOf } from '../spelling.ts';
import { overrides, readField, readFields } from '../walk.ts';
import { fields } from './fields.ts';
import type { Format } from './format.ts';
import { reply } from './reply.ts';

const RESPONSE = overrides({ content: readBody });

const ENTRY = overrides({ response: readResponse, websocketmessages: 'unknown' });

/** An entry of an HTTP archive. Its headers, cookies and URL are input. */
export const har: Format = {
  name: 'har',
  lists: ['log.entries'],
  matches: (view) =>
    view.has('request') &&
    (view.has('starteddatetime') || viewOf(view.get('response')).has('headers')) &&
    isObject(viewOf(view.get('response')).get('content')),
  read: (record, reading) => readFields(record, 'context', reading, ENTRY),
};

function readResponse(response: unknown, reading: Reading): void {
  if (!isObject(response)) return readField(response, 'unknown', reading);
  const { hasOutput } = reading;
  readFields(response, 'context', reading, RESPONSE);
  if (reading.hasOutput && Number(viewOf(response).get('status')) >= 400) {
    reading.hasOutput = hasOutput;
    reading.hasFailedReply = true;
  }
}

function readBody(content: unknown, reading: Reading): void {
  if (!isObject(content)) return readField(content, 'unknown', reading);
  const view = viewOf(content);
  const text = (stored: unknown): void => {
    if (typeof stored !== 'string') return readField(stored, 'unknown', reading);
    if (view.get('encoding') !== 'base64') return readText(stored, reading);
    const bytes = unpack(decodeBase64(stored), reading);
    if (isUtf8(bytes)) return readText(bytes.toString(), reading);
    if (!/^(image|font|audio|video)\/|wasm/.test(String(view.get('mimetype')))) {
      reading.add('unknown', bytes.toString());
    }
  };
  readFields(content, 'context', reading, overrides({ text }));
}

/** Polly.JS keeps a body as a JSON list of base64 pieces. */
function decodeBase64(text: string): Buffer {
  const pieces = [unwrapJson(text)].flat().map(String);
  const isBase64 = pieces.every((piece) => /^[A-Za-z0-9+/=\r\n]*$/.test(piece));
  return isBase64 ? Buffer.concat(pieces.map((piece) => Buffer.from(piece, 'base64'))) : Buffer.from(text);
}

/** Brotli has no signature, so it is tried on whatever is not text. */
function unpack(bytes: Buffer, reading: Reading): Buffer {
  if (isUtf8(bytes)) return bytes;
  const isZlib = (bytes[0] === 0x1f && bytes[1] === 0x8b) || bytes[0] === 0x78;
  try {
    return (isZlib ? unzipSync : brotliDecompressSync)(bytes, { maxOutputLength: MAX_RECORD });
  } catch (error) {
    if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') reading.fault = 'too_large';
    else if (isZlib || bytes.toString('hex', 0, 4) === '28b52ffd') reading.fault = 'broken';
    return bytes;
  }
}

function readText(text: string, reading: Reading): void {
  const value = parseJson(text);
  const isLines = value === undefined && isEvent(parseJson(text.split('\n', 1)[0] ?? ''));
  if (isLines || isEventText(text)) return readStream(text, reading);
  const view = viewOf(value);
  if (isObject(value) && !reply.matches(view, value)) fields.read(value, reading, view);
  else readField(value ?? text, 'unknown', reading);
}
