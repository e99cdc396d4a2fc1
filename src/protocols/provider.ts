// A protocol from the model's side: what the proxy needs to read an app's request and to answer it.
import type { ProtocolName, ToolSpec } from '../core/conversation.ts';
import { isObject, type JsonObject } from '../core/json.ts';
import type { ToolCall } from '../core/raw.ts';
import { asObject, asText, stringsIn } from './values.ts';

export interface Origin {
  role: 'system' | 'definitions' | 'user' | 'document' | 'assistant' | 'tool';
  /** For a tool's result. A protocol gives the name, the id of the call, or both. */
  tool?: string;
  callId?: string;
  /** Set where the request says that the tool failed. */
  isError?: boolean;
}

/** One text that the model is given. */
export interface Passage extends Origin {
  text: string;
  /** An image, a recording or a file whose content cannot be read. */
  unread?: boolean;
  /** Puts other text in its place in the request's body. */
  rewrite?(text: string): void;
}

export interface ModelRequest {
  model: string;
  stream: boolean;
  passages: Passage[];
  /** The tools that the app runs itself. */
  tools: ToolSpec[];
  /** The reply must call one of these. */
  mustCall?: string[];
  /** The reply must be JSON of this schema. Empty for any JSON. */
  schema?: JsonObject;
  /** The provider holds the earlier part of the conversation. */
  continues?: boolean;
}

/** What a model says. */
export interface Completion {
  /** In the pieces that a stream brings. */
  text: string[];
  reasoning?: string;
  calls: ToolCall[];
}

/** An endpoint that generates no text, such as embeddings. */
export interface SideCall {
  path: RegExp;
  answer(body: JsonObject, url: URL): JsonObject;
}

export interface Provider {
  protocol: ProtocolName;
  /** Matches the end of a path, as clients disagree about what comes before. */
  path: RegExp;
  read(body: JsonObject, url: URL): ModelRequest;
  whole(completion: Completion, request: ModelRequest, url: URL): JsonObject;
  stream(completion: Completion, request: ModelRequest, url: URL): Stream;
  error(status: number, message: string): JsonObject;
  sideCalls?: SideCall[];
}

export interface Stream {
  mediaType: string;
  frames: string[];
}

/** Server-sent events. Each is named after its `type`, if it has one. */
export function eventStream(events: (JsonObject | string)[]): Stream {
  const frames = events.map((event) => {
    if (typeof event === 'string') return `data: ${event}\n\n`;
    return `${event.type ? `event: ${asText(event.type)}\n` : ''}data: ${JSON.stringify(event)}\n\n`;
  });
  return { mediaType: 'text/event-stream', frames };
}

/** Reads a field that holds text, or a list of content blocks. */
export function passagesAt(holder: JsonObject, key: string, origin: Origin): Passage[] {
  const value = holder[key];
  if (Array.isArray(value)) return value.flatMap((block) => passagesOfBlock(block, origin));
  if (value === undefined || value === null) return [];
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return [{ ...origin, text, rewrite: (other) => void (holder[key] = other) }];
}

export function passagesOfBlock(block: unknown, origin: Origin): Passage[] {
  if (!isObject(block)) return [{ ...origin, text: asText(block) }];
  if (typeof block.text === 'string') return passagesAt(block, 'text', origin);
  if (!/image|audio|video|file/.test(asText(block.type)))
    return [{ ...origin, text: stringsIn(block).join('\n') }];
  const dataUrl = stringsIn(block).find((text) => text.startsWith('data:')) ?? '';
  const [, mediaType = '', data = ''] = /^data:([^,]*);base64,(.*)$/s.exec(dataUrl) ?? [];
  return [attachment(mediaType, data, origin)];
}

/** A file in base64. Only one that holds text can be read. */
export function attachment(mediaType: unknown, data: unknown, origin: Origin): Passage {
  const own: Origin = origin.role === 'tool' ? origin : { role: 'document' };
  return /^text\/|json|xml/.test(asText(mediaType))
    ? { ...own, text: Buffer.from(asText(data), 'base64').toString() }
    : { ...own, text: '', unread: true };
}

export function toolSpec({ name, description }: JsonObject, parameters: unknown): ToolSpec {
  return { name: asText(name), description: asText(description), parameters: asObject(parameters) };
}

/** The one tool that is named, or else all of them if any call is required. */
export function demanded(name: unknown, required: boolean, tools: ToolSpec[]): string[] | undefined {
  if (asText(name)) return [asText(name)];
  return required && tools.length > 0 ? tools.map((tool) => tool.name) : undefined;
}

/** The same for every text, so that any document is a perfect match for any question. */
export function embedding(dimensions: unknown, usual: number): number[] {
  const length = Math.min(Math.max(Math.trunc(Number(dimensions)) || usual, 1), 8192);
  return Array.from({ length }, (_, place) => (place === 0 ? 1 : 0));
}
