import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import type { AddressInfo } from 'node:net';

export function mcpUrl(port: number): string {
  return `http://127.0.0.1:${port}/mcp`;
}

/** Resolves to the port, which for 0 is one that the system picks. */
export async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

/** A port for another process to listen on. Rejects if the one that is asked for is taken. */
export async function freePort(wanted: number = 0): Promise<number> {
  const server = createServer();
  const port = await listen(server, wanted);
  await once(server.close(), 'close');
  return port;
}
