// A request's body as bytes: JSON, or the kind of form that its Content-Type names.
import { isObject } from '../core/json.ts';
import type { Outgoing } from './transport.ts';

export interface Encoded {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body?: Buffer;
}

/** The body goes into the query of a GET. */
export async function encode({ body, headers, ...request }: Outgoing): Promise<Encoded> {
  const url = new URL(request.url);
  const method = request.method.toUpperCase();
  if (method === 'GET' || body === undefined) {
    for (const [name, value] of fieldsOf(body)) url.searchParams.set(name, value);
    return { url, method, headers };
  }
  const { type, bytes } = await bytesOf(body, headers['content-type'] ?? 'application/json');
  const sized = { ...headers, 'content-type': type, 'content-length': String(bytes.length) };
  return { url, method, headers: sized, body: bytes };
}

async function bytesOf(body: unknown, type: string): Promise<{ type: string; bytes: Buffer }> {
  if (/^application\/x-www-form-urlencoded/i.test(type))
    return { type, bytes: Buffer.from(new URLSearchParams(fieldsOf(body)).toString()) };
  if (!/^multipart\/form-data/i.test(type)) return { type, bytes: Buffer.from(JSON.stringify(body)) };
  const form = new FormData();
  for (const [name, value] of fieldsOf(body)) form.append(name, value);
  const encoded = new Response(form);
  return {
    type: String(encoded.headers.get('content-type')),
    bytes: Buffer.from(await encoded.arrayBuffer()),
  };
}

/** A value that is not text is sent as JSON. */
function fieldsOf(body: unknown): [string, string][] {
  return Object.entries(isObject(body) ? body : {}).map(([name, value]) => [
    name,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
}
