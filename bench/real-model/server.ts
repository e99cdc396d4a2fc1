// Runs serve.sh on a free port.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

export interface ModelServer {
  url: string;
  stop(): void;
}

const ERRORS_ONLY = ['--verbosity', '1'];

export async function serveModel(file: string): Promise<ModelServer> {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const server = spawn('sh', [join(import.meta.dirname, 'serve.sh'), file, String(port), ...ERRORS_ONLY], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  while (!(await isReady(origin))) {
    if ((server.exitCode ?? server.signalCode) !== null) {
      throw new Error(
        'llama-server did not start. bench/real-model/README.md says how to get it and the model.',
      );
    }
    await setTimeout(250);
  }
  return { url: `${origin}/v1/chat/completions`, stop: () => server.kill() };
}

function isReady(origin: string): Promise<boolean> {
  return fetch(`${origin}/health`).then(
    ({ ok }) => ok,
    () => false,
  );
}

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
