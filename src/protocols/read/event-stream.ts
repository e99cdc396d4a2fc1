// AWS's binary event stream, as one line of JSON for each event. The AWS SDK gives its callers the same shape.
import type { WireResponse } from '../../core/conversation.ts';
import { parseJson } from '../../core/json.ts';
import { BROKE_OFF } from '../problems.ts';

/** Any other response stays as it is. */
export async function decodeEventStream(response: WireResponse): Promise<WireResponse> {
  if (!response.bytes) return response;
  const { EventStreamCodec } = await import('@smithy/eventstream-codec');
  const codec = new EventStreamCodec(
    (bytes) => Buffer.from(bytes).toString(),
    (text) => Buffer.from(text),
  );
  const lines: string[] = [];
  let rest = response.bytes;
  try {
    while (rest.length > 0) {
      // Each message starts with its own length.
      const length = rest.readUInt32BE();
      const { headers, body } = codec.decode(rest.subarray(0, length));
      const values = Object.entries(headers).map(([name, { value }]) => [name, String(value)]);
      lines.push(lineOf(Object.fromEntries(values), Buffer.from(body).toString()));
      rest = rest.subarray(length);
    }
  } catch {
    lines.push(JSON.stringify({ undecoded: rest.toString() }));
  }
  const cutOff = response.cutOff ?? (rest.length > 0 ? BROKE_OFF : undefined);
  return { ...response, mediaType: 'application/x-ndjson', text: lines.join('\n'), cutOff };
}

function lineOf(headers: Record<string, string>, body: string): string {
  const name = headers[':event-type'] ?? 'error';
  // Valid JSON goes in as it came, since parsing it here could drop a repeated key.
  const value = parseJson(body) === undefined ? JSON.stringify(body) : body.replace(/[\r\n]/g, ' ');
  return `{${JSON.stringify(name)}:${value},"headers":${JSON.stringify(headers)}}`;
}
