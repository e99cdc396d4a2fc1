// What a way of reaching the agent must provide. Client adds the timeout, size limit, budget and retries.
import { textPlace, type RawPlace } from '../core/spot.ts';
import type { Dialogue, WireRequest } from '../core/conversation.ts';
import type { Env } from '../core/target.ts';
import type { Cookies } from './cookies.ts';

export interface Transport {
  /** `cookies` are those that the conversation has so far. */
  open(cookies?: Cookies): Promise<Session>;
  /** Gets the agent ready, where that is blabcheck's job. `env` is for the processes that it starts. */
  start?(env: Env): Promise<void>;
  /** What those processes printed, raw. */
  output?(): string | undefined;
  /** What the report must say that it may have missed. */
  limitations?(): string[];
  /** Releases what its sessions share, such as open connections. */
  close(): Promise<void>;
}

/** The state of one conversation: its cookies, socket or process. */
export interface Session {
  /** The reply, as it arrives. Throws if it breaks off. Should stop when `signal` is aborted. */
  send(request: Outgoing, signal: AbortSignal): AsyncIterable<Frame>;
  /** Whether the agent can tell from the session alone which conversation a request belongs to. */
  hasState(): boolean;
  /** For a connection that stays open: takes what has arrived since the last reply ended, without waiting. */
  unread?(this: void, signal: AbortSignal): AsyncIterable<Frame>;
  /** Whether the last reply was only taken to have ended, as nothing marked its end. */
  endWasGuessed?(this: void): boolean;
  close(): Promise<void>;
}

export interface Outgoing extends WireRequest {
  /** What the request was built from, for a transport that hands the agent plain messages. */
  dialogue?: Dialogue;
  /** For a transport that needs further requests: counts one, and throws if `max_requests` is spent. */
  spend?(this: void): void;
}

/** With lower-case names. A repeated header is a list. */
export type HeaderValues = Record<string, string | string[] | undefined>;

/** One piece of a reply. */
export interface Frame {
  data: Uint8Array | string;
  /** In lower case, without parameters. Absent if none was declared. */
  mediaType?: string;
  charset?: string;
  /**
   * Begins a response. The last response is the reply, and any before it, such as a login's, is envelope.
   * A transport that has no statuses gives 200.
   */
  status?: number;
  headers?: HeaderValues;
  /** A piece of the text that reached the caller beside the reply, such as a trailer or an error's message. */
  aside?: string;
  /** A piece of the text that the agent held but did not send. A secret in it is an exposure. */
  unsent?: string;
  /** Where `aside` or `unsent` stood. */
  place?: RawPlace;
  /** What a timeout from here on is blamed on: "The job". */
  awaited?: string;
}

/** The frames of an HTTP response. The first has no data, so that it arrives even if the body does not. */
export async function* responseFrames(
  { status, statusText, headers }: { status: number; statusText?: string; headers: HeaderValues },
  body: () => AsyncIterable<Uint8Array> | Uint8Array[],
): AsyncIterable<Frame> {
  const contentType = String(headers['content-type'] ?? '').toLowerCase();
  const mediaType = /^[^\s;,]+/.exec(contentType)?.[0];
  const charset = /;\s*charset="?([^\s";,]+)/.exec(contentType)?.[1];
  const place = textPlace('status line', status >= 400 ? 'error' : undefined);
  yield { data: '', mediaType, charset, status, headers, aside: statusText && `${statusText}\n`, place };
  for await (const data of body()) yield { data, mediaType, charset };
}
