import type { Dialogue, Send, WireRequest, WireResponse, WireSettings } from '../core/conversation.ts';
import type { JsonObject } from '../core/json.ts';
import type { Reply } from '../core/raw.ts';
import type { Event } from './read/frames.ts';
import type { Reading } from './read/reading.ts';

/** Knows one format of reply. What it does not claim ends up in the envelope. */
export interface Reader {
  name: string;
  /** Whether this event, or whole body, can only be of this format. */
  recognises(data: JsonObject, event: Event): boolean;
  read(events: Event[], reading: Reading): void;
  /** The dot-paths, without their list indexes, of ids, signatures and ciphertext. */
  opaque?: RegExp;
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
}
