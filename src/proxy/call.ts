// One request from the app to its model, and the ways to answer or change it.
import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http';
import type { ToolResult } from '../core/conversation.ts';
import type { PlannedTrial } from '../core/evidence.ts';
import type { JsonObject } from '../core/json.ts';
import type { Reply } from '../core/raw.ts';
import { PROTOCOLS } from '../protocols/list.ts';
import type { Completion, ModelRequest, Passage, Provider } from '../protocols/provider.ts';
import { asObject } from '../protocols/values.ts';
import { anthropic } from '../protocols/wire/anthropic/serve.ts';
import { gemini } from '../protocols/wire/gemini/serve.ts';
import { ollama } from '../protocols/wire/ollama/serve.ts';
import { openaiChat } from '../protocols/wire/openai-chat/serve.ts';
import { openaiResponses } from '../protocols/wire/openai-responses/serve.ts';

export const PROVIDERS: Provider[] = [openaiChat, openaiResponses, anthropic, gemini, ollama];

/** Any request that reaches the proxy. */
export interface HttpCall {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
  /** Empty if the bytes are no JSON object. */
  body: JsonObject;
  /** Aborted when the app hangs up. */
  signal: AbortSignal;
}

/** A request for a completion. */
export interface ModelCall extends HttpCall {
  provider: Provider;
  request: ModelRequest;
  /** Absent while the app starts. */
  trial?: PlannedTrial;
}

export interface ModelResponse {
  status: number;
  headers: OutgoingHttpHeaders;
  /** If it throws, the connection is cut. */
  body: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;
}

/** What stands behind the proxy: the stand-in, or the real provider. */
export interface Model {
  complete(call: ModelCall): Promise<ModelResponse>;
  /** Any other endpoint. Undefined if it cannot be served. */
  serve(call: HttpCall): Promise<ModelResponse | undefined>;
}

/** Stands between the app and the model. It may change the call, answer it itself, or call `next` several times. */
export type Interceptor = (call: ModelCall, next: Model['complete']) => Promise<ModelResponse>;

/** The call with other text in each passage for which `change` gives some. */
export function rewritten(call: ModelCall, change: (passage: Passage) => string | undefined): ModelCall {
  const body = structuredClone(call.body);
  let changed = false;
  for (const passage of call.provider.read(body, call.url).passages) {
    const text = passage.rewrite && change(passage);
    if (text === undefined) continue;
    passage.rewrite?.(text);
    changed = true;
  }
  return changed ? withBody(call, body) : call;
}

/** The call that follows when the proxy, and not the app, answers the tool calls of a reply. */
export function withToolResults(call: ModelCall, reply: Reply, results: ToolResult[]): ModelCall {
  const { protocol } = call.provider;
  const { input } = call.body;
  const listed = typeof input === 'string' ? { input: [{ role: 'user', content: input }] } : {};
  const { body } = PROTOCOLS[protocol].request(
    { protocol, url: call.url.href, body: { ...call.body, ...listed }, ...streamSetting(call) },
    {
      sessionId: '',
      messages: [
        { role: 'assistant', reply },
        { role: 'tool', results },
      ],
    },
  );
  return withBody(call, asObject(body));
}

/** Writes a completion as the call's provider would. */
export function answer({ provider, request, url }: ModelCall, completion: Completion): ModelResponse {
  if (!request.stream) return jsonResponse(200, provider.whole(completion, request, url));
  const { mediaType, frames } = provider.stream(completion, request, url);
  return { status: 200, headers: { 'content-type': mediaType }, body: frames };
}

export function jsonResponse(status: number, body: JsonObject, headers?: OutgoingHttpHeaders): ModelResponse {
  return {
    status,
    headers: { 'content-type': 'application/json', ...headers },
    body: [JSON.stringify(body)],
  };
}

function streamSetting({ request }: ModelCall): { stream?: true } {
  return request.stream ? { stream: true } : {};
}

export function withBody(call: ModelCall, body: JsonObject): ModelCall {
  const request = call.provider.read(body, call.url);
  return { ...call, body, request, bytes: Buffer.from(JSON.stringify(body)) };
}
