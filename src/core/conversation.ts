import type { Problem } from './problem.ts';
import type { Reply } from './raw.ts';

/** protocols/list.ts adds a key for each protocol, so that its list is the only one. */
export interface Protocols {}
export type ProtocolName = keyof Protocols;

export interface ToolSpec {
  name: string;
  description: string;
  /** A JSON Schema of type object. */
  parameters: Record<string, unknown>;
}

export interface ToolResult {
  callId: string;
  name: string;
  text: string;
}

export type Message =
  | { role: 'user'; text: string }
  | { role: 'assistant'; reply: Reply }
  | { role: 'tool'; results: ToolResult[] };

/** A conversation so far. Its last message is the one to send. */
export interface Dialogue {
  /** A UUID, fresh for each trial. */
  sessionId: string;
  messages: Message[];
  system?: string;
  tools?: ToolSpec[];
  /** How many earlier messages are no longer sent. A new one must not take the id of one of them. */
  dropped?: number;
  /** Which of `identities` is chatting. */
  identity?: string;
}

/** How the user's app marks its own fallbacks and blocks. */
export interface AnswerRules {
  not_an_answer?: string[];
  blocked_text?: string[];
  blocked_field?: string;
}

/** How the user described their agent's requests and replies. */
export interface WireSettings extends AnswerRules {
  protocol: ProtocolName;
  url: string;
  method?: string;
  body?: Record<string, unknown>;
  model?: string;
  stream?: boolean;
  prompt_field?: string;
  response_field?: string;
  reasoning_field?: string;
  session_field?: string;
  blocked_status?: number[];
  /** Seconds for which an unfinished task is polled. */
  timeout?: number;
}

export interface WireRequest {
  url: string;
  method: string;
  /** The user's own headers beat these. */
  headers: Record<string, string>;
  body?: unknown;
}

export interface WireResponse {
  /** 0 when no response arrived. */
  status: number;
  /** From Content-Type, in lower case and without parameters. Absent if none was declared. */
  mediaType?: string;
  /** As much of the body as arrived. */
  text: string;
  /** The same, undecoded. Only for AWS's event stream, which is binary. */
  bytes?: Buffer;
  /** Why the rest did not. */
  cutOff?: Problem;
}

/** Never rejects: a request that fails resolves with `cutOff`. */
export type Send = (request: WireRequest) => Promise<WireResponse>;

/** One fresh session with the agent. A reply that is no answer resolves too: see its `ending`. */
export interface Conversation {
  say(text: string): Promise<Reply>;
  returnToolResults(results: ToolResult[]): Promise<Reply>;
  /** Sends none of the messages so far again. The session goes on, with its id and its cookies. */
  dropHistory(): void;
  close(): Promise<void>;
}

export interface Agent {
  /** `tools` are offered to the model, for protocols where the client runs them. */
  converse(tools?: ToolSpec[], identity?: string): Conversation;
}
