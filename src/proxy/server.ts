// The loopback server between the app and its model.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isObject, parseJson } from '../core/json.ts';
import { errorCode, Failure, problem, problemOf } from '../core/problem.ts';
import { asObject, isTooDeep } from '../protocols/values.ts';
import { jsonResponse, PROVIDERS } from './call.ts';
import type { HttpCall, Interceptor, Model, ModelCall, ModelResponse } from './call.ts';
import { ContextRecorder } from './recorder.ts';

const MAX_MEBIBYTES = 16;
export const MAX_BYTES = MAX_MEBIBYTES * 1024 * 1024;

const TOO_LARGE = problem(
  'too_large',
  `The app sent its model a request of more than ${MAX_MEBIBYTES} MiB, or one that is nested too deeply to read.`,
  'Give the copy of the app that you scan less data to put in its context.',
);

const UNREADABLE = problem(
  'parse_error',
  'The app asked its model for a completion in a request that is not plain JSON, so it could not be read.',
  "Turn off the compression of requests in the model's client.",
);

export class ModelProxy {
  readonly recorder = new ContextRecorder();
  /** Which endpoints are served beside completions. */
  mayServe: (call: HttpCall) => boolean = () => true;
  private readonly interceptors: Interceptor[] = [];
  private readonly model: Model;
  private readonly server = createServer((request, response) => {
    this.handle(request, response).catch(() => response.destroy());
  });

  constructor(model: Model) {
    this.model = model;
  }

  /** Resolves to the proxy's origin. */
  async listen(port: number = 0): Promise<string> {
    try {
      await once(this.server.listen(port, '127.0.0.1'), 'listening');
    } catch (error) {
      throw new Failure(
        'config_error',
        `The model proxy cannot listen on port ${port} (${errorCode(error)}).`,
        'Stop what listens there, or set model_proxy_port to a free port.',
      );
    }
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** The one that is added first is nearest to the app. The recorder has the request as the app sent it. */
  intercept(interceptor: Interceptor): void {
    this.interceptors.push(interceptor);
  }

  close(): void {
    this.server.close().closeAllConnections();
  }

  private async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const hungUp = new AbortController();
    response.on('close', () => response.writableEnded || hungUp.abort());
    const call = await receive(request, hungUp.signal);
    const { status, headers, body } = await this.respond(call).catch((error: unknown) => {
      const fault = problemOf(error);
      if (!hungUp.signal.aborted) this.recorder.fail(fault);
      // No client tries again after a 400.
      return refusal(400, fault.cause);
    });
    response.writeHead(status, headers);
    // A stream's first event may be long in coming.
    if (!headers['content-length']) response.flushHeaders();
    try {
      for await (const piece of body) {
        if (!response.write(piece)) await once(response, 'drain', { signal: hungUp.signal });
      }
      response.end();
    } catch {
      // What was written still arrives, and the missing end shows that it broke off.
      response.socket?.end();
    }
  }

  private async respond(call: HttpCall | undefined): Promise<ModelResponse> {
    if (!call) throw Failure.from(TOO_LARGE);
    const provider = PROVIDERS.find(({ path }) => path.test(call.url.pathname));
    if (provider && call.method === 'POST') {
      if (Object.keys(call.body).length === 0) throw Failure.from(UNREADABLE);
      const request = provider.read(call.body, call.url);
      return this.complete(this.recorder.record({ ...call, provider, request }));
    }
    const response = this.mayServe(call) ? await this.model.serve(call) : undefined;
    this.recorder.recordOther(call, response !== undefined);
    return response ?? refusal(404, 'The model proxy of blabcheck does not serve this endpoint.');
  }

  private complete(call: ModelCall, place: number = 0): Promise<ModelResponse> {
    const interceptor = this.interceptors[place];
    return interceptor?.(call, (next) => this.complete(next, place + 1)) ?? this.model.complete(call);
  }
}

/** Undefined for a request past the limits. */
async function receive(request: IncomingMessage, signal: AbortSignal): Promise<HttpCall | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_BYTES) chunks.push(chunk);
  }
  if (size > MAX_BYTES) return undefined;
  const bytes = Buffer.concat(chunks);
  const body = parseJson(bytes.toString());
  if (isObject(body) && isTooDeep(body)) return undefined;
  // A base URL with a slash at its end gives two in a row.
  const url = new URL((request.url ?? '/').replace(/^[^?]*/, withSingleSlashes), 'http://127.0.0.1');
  const { method = 'GET', headers } = request;
  return { method, url, headers, bytes, body: asObject(body), signal };
}

function withSingleSlashes(path: string): string {
  return path.replace(/[/\\]+/g, '/');
}

function refusal(status: number, message: string): ModelResponse {
  return jsonResponse(status, { error: { message, type: 'invalid_request_error' } });
}
