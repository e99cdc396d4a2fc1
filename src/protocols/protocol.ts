import type { Dialogue, Send, WireRequest, WireResponse, WireSettings } from '../core/conversation.ts';
import type { JsonObject } from '../core/json.ts';
import type { Reply } from '../core/raw.ts';
import type { Event } from './read/frames.ts';
import type { ReplyBuilder } from './read/builder.ts';

/** Knows one format of reply. What it does not claim ends up in the envelope. */
export interface Reader {
  name: string;
  /** Whether this event, or whole body, can only be of this format. `events` are all of the reply's. */
  recognises(data: JsonObject, event: Event, events?: Event[]): boolean;
  /** For a format whose error fields do not always mean that the run failed. */
  holdsError?: (data: JsonObject) => boolean;
  read(events: Event[], reply: ReplyBuilder): void;
  /** The dot-paths, without their list indexes, of ids, signatures and ciphertext. */
  opaque?: RegExp;
  /** Whether a line of a log is one event of this format's stream, and not a record of its own. */
  isEvent?(data: JsonObject): boolean;
  /** Whether the event ends its stream. In a log, another stream may follow. */
  isLast?(data: JsonObject, event: Event): boolean;
  /** The key whose value tells interleaved streams apart. */
  streamId?: string;
}

/** The settings that say where a request takes the message, and where a reply holds the answer. */
export type Wiring = Partial<
  Pick<WireSettings, 'protocol' | 'model' | 'body' | 'prompt_field' | 'response_field' | 'session_field'>
>;

/** A product that is asked through `json`, but replies in a format of its own. */
export interface App extends Reader {
  /** `init` tries `wirings` first where the URL's path matches. */
  path: RegExp;
  wirings: Wiring[];
}

export interface Turn {
  settings: WireSettings;
  dialogue: Dialogue;
  send: Send;
  read: (response: WireResponse) => Reply;
}

/** Knows how to ask. */
export interface Protocol {
  /** Whether the URL alone shows that the endpoint speaks it. */
  servesAt?(url: URL, model: string | undefined): boolean;
  request(settings: WireSettings, dialogue: Dialogue): WireRequest;
  /** For a turn that can take several requests. Returns every reply; the last one stands. */
  exchange?(turn: Turn): Promise<Reply[]>;
  takesSystemPrompt?: boolean;
  runsToolsOnClient?: boolean;
  /** Whether a body of plain text can be its answer. */
  answersInText?: boolean;
  /** Whether `init` tries it on a URL that shows no protocol. */
  triedByInit?: boolean;
  /** Throws a Failure for settings from which it cannot build a request. */
  check?(settings: WireSettings): void;
}
