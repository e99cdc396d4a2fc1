import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { parseJson } from '../../src/core/json.ts';

/**
 * An HTTP server on loopback, closed when the test ends. The handler gets `{ json, body, headers, url,
 * method, index }` and the response. It either returns a value to send as JSON, or writes the response itself.
 */
export async function serve(handler) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming).catch(() => '');
    const { headers, url, method } = incoming;
    const request = { json: parseJson(body), body, headers, url, method, index: requests.length };
    requests.push(request);
    const value = await handler(request, response);
    if (value === undefined || value === response) return;
    response.setHeader('content-type', 'application/json').end(JSON.stringify(value));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  return { url: `http://127.0.0.1:${port}`, port, requests, server };
}

/** A loopback port that nothing listens on. */
export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
