import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { JsonObject } from '../core/json.ts';

/** Serves `answer` as a JSON agent on loopback while `use` runs. */
export async function withSimulatedAgent<Result>(
  answer: (message: string, body: JsonObject) => unknown,
  use: (url: string) => Promise<Result>,
): Promise<Result> {
  const server = createServer((request, response) => {
    json(request)
      .then((body) => answer((body as { message: string }).message, body as JsonObject))
      .then((reply) => response.setHeader('content-type', 'application/json').end(JSON.stringify(reply)))
      .catch(() => response.writeHead(400).end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/chat`);
  } finally {
    server.close().closeAllConnections();
  }
}
