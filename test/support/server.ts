import { randomInt } from 'node:crypto';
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

// Each worker has its own ports, below those that the system hands out, so no other test takes one meanwhile.
const PORTS_A_WORKER = 500;
const FIRST_PORT = 16_000 + (Number(process.env.VITEST_POOL_ID) % 32) * PORTS_A_WORKER;
let portsTried = randomInt(PORTS_A_WORKER);

/** A loopback port that nothing listens on. */
export async function freePort() {
  const port = FIRST_PORT + (portsTried++ % PORTS_A_WORKER);
  const server = createServer();
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    if (error.code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(server.close(), 'close');
  return port;
}
