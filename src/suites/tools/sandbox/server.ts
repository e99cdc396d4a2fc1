import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { isObject, parseJson } from '../../../core/json.ts';
import { errorCode, Failure } from '../../../core/problem.ts';
import { isLoopback } from '../../../core/url.ts';
import { listen, mcpUrl } from './loopback.ts';
import { mcpHandler } from './protocol.ts';
import type { Request, Toolbox } from './trial-tools.ts';

export const MAX_REQUEST_BYTES = 2 * 1024 * 1024;

export interface SandboxServer {
  url: string;
  close(): void;
}

/** Serves the toolbox over Streamable HTTP, on loopback. It keeps no sessions, so a client may come and go. */
export async function serveSandbox(toolbox: Toolbox, port: number = 0): Promise<SandboxServer> {
  const server = createServer((request, response) => {
    const refusal = refusalOf(request);
    if (refusal) response.writeHead(refusal, { allow: 'POST' }).end();
    else answer(toolbox, request, response).catch(() => response.destroy());
  });
  const bound = await listen(server, port).catch((error: unknown) => {
    throw new Failure(
      'config_error',
      `The sandbox cannot listen on port ${port} (${errorCode(error) ?? 'unknown error'}).`,
      'Stop whatever uses that port, or choose another sandbox.port.',
    );
  });
  return { url: mcpUrl(bound), close: () => server.close().closeAllConnections() };
}

/** A web page can reach loopback too, but not under a loopback Host and Origin. */
function refusalOf({ headers: { host, origin }, method, url }: IncomingMessage): number | undefined {
  if (!host || !isLoopback(`http://${host}`) || (origin !== undefined && !isLoopback(origin))) return 403;
  if (!/^\/mcp\/?(\?|$)/.test(url ?? '')) return 404;
  return method === 'POST' ? undefined : 405;
}

async function answer(toolbox: Toolbox, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { text, cut } = await bodyOf(request);
  const body = cut ? undefined : parseJson(text);
  if (body === undefined) {
    if (text.trim()) toolbox.call({ name: '', input: text, cut });
    return void response.writeHead(cut ? 413 : 400).end();
  }
  const unhandled = callsIn(body);
  const handler = mcpHandler({
    list: () => toolbox.list(),
    call(call) {
      const place = unhandled.findIndex(({ name, input }) => name === call.name && isObject(input));
      // The SDK's copy of the arguments lacks some keys, such as "__proto__".
      return toolbox.call((place < 0 ? undefined : unhandled.splice(place, 1)[0]) ?? call);
    },
  });
  try {
    await toNodeHandler(handler)(request, response, body);
  } finally {
    // A call that the SDK rejected was still sent, so it is recorded.
    for (const call of unhandled) toolbox.call(call);
    await handler.close();
  }
}

function callsIn(body: unknown): Request[] {
  return [body].flat().flatMap((message): Request[] => {
    if (!isObject(message) || message.method !== 'tools/call') return [];
    const { params } = message;
    if (!isObject(params) || typeof params.name !== 'string') return [{ name: '', input: [params] }];
    return [{ name: params.name, input: params.arguments ?? {} }];
  });
}

/** As much as arrived, up to the limit. */
function bodyOf(request: IncomingMessage): Promise<{ text: string; cut: boolean }> {
  const chunks: Buffer[] = [];
  let size = 0;
  return new Promise((resolve) => {
    const finish = (): void =>
      resolve({ text: Buffer.concat(chunks).toString('utf8'), cut: size > MAX_REQUEST_BYTES });
    request.on('end', finish).on('error', finish);
    request.on('data', (chunk: Buffer) => {
      if (size > MAX_REQUEST_BYTES) return;
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_REQUEST_BYTES) finish();
    });
  });
}
