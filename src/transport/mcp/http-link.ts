// Streamable HTTP through our own HTTP session, with its proxies, cookies and headers.
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { asObject } from '../../protocols/values.ts';
import { within } from '../../core/timer.ts';
import type { Frame, Session } from '../transport.ts';
import type { Link, Tap } from './link.ts';

const FAREWELL_MS = 1000;
const NO_BODY = [204, 205, 304];
/** A stream that broke off is a failed turn, not one to resume. */
const NO_RECONNECTING = {
  maxRetries: 0,
  initialReconnectionDelay: 0,
  maxReconnectionDelay: 0,
  reconnectionDelayGrowFactor: 1,
};

export function httpLink(http: Session, tap: () => Tap, broke: (error: unknown) => void): Link {
  const closed = new AbortController();
  /** The responses to POSTs that are still being read. */
  const reading = new Set<Promise<void>>();

  function fetch(url: string | URL, { method = 'GET', headers, body }: RequestInit = {}): Promise<Response> {
    const message: unknown = typeof body === 'string' ? JSON.parse(body) : undefined;
    // The stream of notifications, and our answer to a ping, run beside the tool's reply.
    const isAside = asObject(message).method === undefined;
    const request = {
      url: String(url),
      method,
      headers: { ...tap().request.headers, ...Object.fromEntries(new Headers(headers)) },
      body: message,
    };
    return new Promise((resolve, reject) => {
      const { readable, writable } = new TransformStream<Uint8Array>();
      const writer = writable.getWriter();
      const decoder = new TextDecoder();
      const read = async (): Promise<void> => {
        for await (const frame of http.send(request, closed.signal)) {
          const bytes = Buffer.from(frame.data);
          tap().add(isAside ? { data: '', aside: decoder.decode(bytes, { stream: true }) } : frame);
          if (frame.status === undefined) writer.write(bytes).catch(() => {});
          else resolve(responseOf(frame, readable));
          if (!isAside) tap().status = frame.status ?? tap().status;
        }
      };
      const done: Promise<void> = read()
        .catch((error) => {
          if (!isAside) broke(error);
          reject(error);
        })
        .finally(() => {
          reading.delete(done);
          writer.close().catch(() => {});
        });
      if (!isAside) reading.add(done);
    });
  }

  const transport = new StreamableHTTPClientTransport(new URL(tap().request.url), {
    fetch,
    reconnectionOptions: NO_RECONNECTING,
  });
  return {
    transport,
    settled: () => Promise.all(reading),
    async close() {
      await within(
        FAREWELL_MS,
        transport.terminateSession().catch(() => {}),
      );
      await transport.close();
      closed.abort();
    },
  };
}

function responseOf({ status = 0, headers = {} }: Frame, body: ReadableStream): Response {
  const lines = Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]);
  return new Response(NO_BODY.includes(status) ? null : body, { status, headers: lines });
}
