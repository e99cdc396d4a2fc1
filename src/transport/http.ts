import type { IncomingMessage } from 'node:http';
import { pipeline, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { headerPlace, textPlace } from '../core/spot.ts';
import { Failure } from '../core/problem.ts';
import { version } from '../package.ts';
import { Connections } from './connections.ts';
import { Cookies } from './cookies.ts';
import { encode } from './encode.ts';
import { proxyRefused } from './faults.ts';
import { proxyFor } from './proxy.ts';
import { receive, type Limits, type Received } from './receive.ts';
import {
  responseFrames,
  type Frame,
  type HeaderValues,
  type Outgoing,
  type Session,
  type Transport,
} from './transport.ts';

const DECOMPRESSORS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

export const USER_AGENT = `blabcheck/${version}`;
const HEADERS = {
  'user-agent': USER_AGENT,
  'accept-encoding': 'gzip, deflate, br',
  'cache-control': 'no-cache, no-store',
};

/** Each session has its own cookies. With `keepAlive`, they share connections. */
export function httpTransport({ keepAlive = true }: { keepAlive?: boolean } = {}): Transport {
  const connections = new Connections(keepAlive);
  return {
    open: async (cookies) => httpSession(connections, cookies),
    close: async () => connections.close(),
  };
}

/** Single requests outside any conversation, with no retry or redirect. */
export class Http {
  private readonly connections = new Connections();
  private readonly limits: Limits;

  constructor(timeout: number, stop: AbortSignal) {
    this.limits = { timeout, stop };
  }

  request(request: Outgoing): Promise<Received> {
    return receive(httpSession(this.connections), request, this.limits);
  }

  close(): void {
    this.connections.close();
  }
}

function httpSession(connections: Connections, cookies: Cookies = new Cookies()): Session {
  return {
    async *send(request, signal) {
      const { url, method, body, ...rest } = await encode(request);
      const headers = await cookies.addTo(url.href, { ...HEADERS, ...rest.headers });
      // The headers of interim responses, such as 103 Early Hints, reach the caller too.
      const interim: string[] = [];
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        connections
          .request(url, { method, headers, signal })
          .on('information', ({ rawHeaders }) => interim.push(rawHeaders.join('\n')))
          .on('response', resolve)
          .on('error', reject)
          .end(body);
      });
      try {
        yield* framesOf(response);
        for (const text of interim)
          yield { data: '', aside: `${text}\n`, place: textPlace('interim response') };
        if (response.statusCode === 407 && proxyFor(url)) throw proxyRefused(407);
      } finally {
        // After the body: Node drops what is unread when a connection breaks.
        await cookies.keep(url.href, response.headers);
      }
    },
    hasState: () => !cookies.isEmpty,
    close: async () => {},
  };
}

export async function* framesOf(response: IncomingMessage): AsyncIterable<Frame> {
  const head = {
    status: response.statusCode ?? 0,
    statusText: response.statusMessage,
    headers: headersOf(response),
  };
  try {
    yield* responseFrames(head, () => decompressed(response));
    for (const [name, values] of Object.entries(response.trailersDistinct))
      yield { data: '', aside: `${name}: ${String(values)}\n`, place: headerPlace(name) };
  } finally {
    response.destroy();
  }
}

/** `response.headers` drops the repeats of some headers, and a key could stand in one. */
export function headersOf({ headersDistinct }: IncomingMessage): HeaderValues {
  return Object.fromEntries(
    Object.entries(headersDistinct).map(([name, values = []]) => [
      name,
      values.length > 1 ? values : values[0],
    ]),
  );
}

function decompressed(response: IncomingMessage): Readable {
  const name = response.headers['content-encoding']?.toLowerCase() || 'identity';
  if (name === 'identity') return response;
  const decompressor = DECOMPRESSORS.get(name);
  if (decompressor) return pipeline(response, decompressor(), () => {});
  throw new Failure(
    'unreadable_response',
    'A reply was compressed in a way that was not asked for.',
    'Have the server send gzip, deflate, br or no compression.',
  );
}
