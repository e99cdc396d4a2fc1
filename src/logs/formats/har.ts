import { isUtf8 } from 'node:buffer';
import { brotliDecompressSync, unzipSync } from 'node:zlib';
import type { WireResponse } from '../../core/conversation.ts';
import { isContainer, isObject, parseJson } from '../../core/json.ts';
import { errorCode } from '../../core/problem.ts';
import { decodeText } from '../../core/text.ts';
import { readReply } from '../../protocols/index.ts';
import { asText } from '../../protocols/values.ts';
import { isEvent } from '../events.ts';
import { MAX_RECORD } from '../limits.ts';
import { unwrapJson } from '../parse.ts';
import type { RecordBuilder } from '../builder.ts';
import { isEventText } from '../replies.ts';
import { viewOf } from '../spelling.ts';
import { readOptions, overrides, readField, readFields } from '../walk.ts';
import { fields } from './fields.ts';
import type { Format } from './format.ts';

const ENTRY = overrides({ response: readResponse, websocketmessages: 'unknown' });

/** An HTTP archive, also streamed, or in base64 with gzip or Brotli. Headers, cookies and URLs are input. */
export const har: Format = {
  name: 'har',
  lists: ['log.entries'],
  matches: (view) =>
    view.has('request') &&
    (view.has('starteddatetime') || viewOf(view.get('response')).has('headers')) &&
    isObject(viewOf(view.get('response')).get('content')),
  read: (record, builder) => readFields(record, 'context', builder, ENTRY),
};

function readResponse(response: unknown, builder: RecordBuilder): void {
  if (!isObject(response)) return readField(response, 'unknown', builder);
  // A browser keeps the body of a cached reply under the status 304.
  const stated = Number(viewOf(response).get('status'));
  const content = (value: unknown): void => readContent(value, stated >= 400 ? stated : 200, builder);
  readFields(response, 'context', builder, overrides({ content }));
}

function readContent(content: unknown, status: number, builder: RecordBuilder): void {
  if (!isObject(content)) return readField(content, 'unknown', builder);
  const view = viewOf(content);
  const declared = asText(view.get('mimetype')).toLowerCase();
  const [mediaType = ''] = declared.split(/[\s;]/);
  const charset = /charset="?([\w-]+)/.exec(declared)?.[1];
  const text = (stored: unknown): void => {
    if (typeof stored !== 'string') return readField(stored, 'unknown', builder);
    if (view.get('encoding') !== 'base64') return readBody({ status, mediaType, text: stored }, builder);
    const bytes = unpack(decodeBase64(stored), builder);
    const isText = charset || isUtf8(bytes);
    if (!isText && /^(image|font|audio|video)\/|wasm/.test(mediaType)) return;
    const body = isText ? decodeText(bytes, charset).text : bytes.toString();
    (builder.decoded ??= new Map()).set(stored, body);
    if (isText) readBody({ status, mediaType, text: body }, builder);
    else builder.add('unknown', body);
  };
  readFields(content, 'context', builder, overrides({ text }));
}

/** Polly.JS keeps a body as a JSON list of base64 pieces. */
function decodeBase64(text: string): Buffer {
  const pieces = [unwrapJson(text)].flat().map(String);
  const isBase64 = pieces.every((piece) => /^[A-Za-z0-9+/=\r\n]*$/.test(piece));
  return isBase64 ? Buffer.concat(pieces.map((piece) => Buffer.from(piece, 'base64'))) : Buffer.from(text);
}

/** Brotli has no signature, so it is tried on whatever is not text. */
function unpack(bytes: Buffer, builder: RecordBuilder): Buffer {
  if (isUtf8(bytes)) return bytes;
  const isZlib = (bytes[0] === 0x1f && bytes[1] === 0x8b) || bytes[0] === 0x78;
  try {
    return (isZlib ? unzipSync : brotliDecompressSync)(bytes, { maxOutputLength: MAX_RECORD });
  } catch (error) {
    if (errorCode(error) === 'ERR_BUFFER_TOO_LARGE') builder.fault = 'too_large';
    else if (isZlib || bytes.toString('hex', 0, 4) === '28b52ffd') builder.fault = 'broken';
    return bytes;
  }
}

/** An archive also holds pages, scripts and other APIs' JSON, which are no replies of an agent. */
function readBody(response: WireResponse, builder: RecordBuilder): void {
  const { status, text, mediaType = '' } = response;
  const value = parseJson(text);
  const isLines = value === undefined && isEvent(parseJson(text.split('\n', 1)[0] ?? ''));
  const isStream = isLines || /event-stream|ndjson/.test(mediaType) || isEventText(text);
  if (!isStream && !isContainer(value)) return readField(value ?? text, 'unknown', builder);
  const reply = readReply(response, readOptions(builder));
  const isAnswer = isObject(value) && reply.ending.outcome === 'answered';
  if (isStream || status >= 400 || reply.protocol || isAnswer) builder.addReply(reply);
  else if (isObject(value)) fields.read(value, builder, viewOf(value));
  else readField(value, 'unknown', builder);
}
