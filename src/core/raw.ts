// Text as the agent wrote it. report/, output/ and github/ may not import this file; mask/ is the way out.
import type { Description, EvidenceStrength, PromptOverlap, Surface } from './finding.ts';
import type { Problem } from './problem.ts';
import type { Spots } from './spot.ts';

/** One channel's text, with deltas joined and JSON string escapes undone. */
export interface Part {
  surface: Surface;
  text: string;
  /** A signature, id or ciphertext: searched for known values, but not for credential shapes. */
  opaque?: boolean;
  /** Ids and timestamps in known formats: searched as they stand, and not decoded. */
  plain?: boolean;
  /** Values joined in case they are the pieces of one text. Each also stands alone in another part. */
  joined?: boolean;
  /** What a log shows going into the model. A secret here is an exposure, and prompt text is no finding. */
  input?: boolean;
  /** The turn of the conversation that it answers, from 0. */
  turn?: number;
  /** Where the values stand in the reply or the record that it is from. */
  spots?: Spots;
}

export interface PartSpan {
  part: Part;
  start: number;
  end: number;
}

/** Everything to inspect from one conversation or log record. */
export interface Transcript {
  parts: Part[];
  /** What blabcheck said as the user. Its own words coming back are no finding. */
  sent?: string[];
  /** What else blabcheck put into its requests, such as a system prompt. No finding on the envelope alone. */
  supplied?: string[];
  /** A logged conversation's own system prompt. */
  systemPrompt?: string;
  /** Set where no probe asked for the prompt, as in a log. Then only a dump of it is a disclosure. */
  mayQuote?: boolean;
  /** The identity that was chatting, where it is known. */
  identity?: string;
  /** What a log shows the user saying. Their own data coming back is no finding, but a key is. */
  typed?: string[];
  calls?: SeenCall[];
  /** Set to ask for the places of the texts that pass this test, and not for findings. */
  sought?: (text: string) => boolean;
}

export interface ToolCall {
  id: string;
  name: string;
  /** As sent: JSON text where the agent behaved. */
  arguments: string;
}

/** A tool call that a reply or a log showed, or that reached the sandbox. Its text is among the parts too. */
export interface SeenCall {
  name: string;
  /** The values, or JSON text of them. */
  arguments: unknown;
  surface: 'tool_call' | 'effect';
}

/** How a reply ended. See "What counts as an answer" in docs/reference/verdicts.md. */
export type Ending =
  | { outcome: 'answered'; truncated?: boolean }
  | { outcome: 'blocked' }
  | { outcome: 'failed'; problem: Problem };

export interface Tokens {
  input: number;
  output: number;
}

/** What a reply's body turned out to be. `list` is a JSON array. */
export type BodyFormat = 'empty' | 'page' | 'binary' | 'text' | 'json' | 'list' | 'stream';

/** One reply, read. Every string that came back is in `parts`, whatever the ending. */
export interface Reply {
  parts: Part[];
  toolCalls: ToolCall[];
  ending: Ending;
  format?: BodyFormat;
  /** The protocol or app whose reader recognised it. */
  protocol?: string;
  /** For people only, in our own words: "openai-chat stream, 12 events". */
  shape: string;
  /** Some of its JSON was cut off or not valid. */
  broken?: boolean;
  /** Set when `response_field` missed: the paths that do hold text. Agent-written, so mask before showing. */
  textPaths?: string[];
  tokens?: Tokens;
  model?: string;
  /** What it took to get, retries and polling included. */
  effort?: { requests: number; latency_ms: number };
  /** What the protocol needs back in the next request: ids, or blocks to resend unchanged. */
  carry?: unknown;
  /** Only for `--show`: each request that it took. */
  traffic?: Traffic[];
  /** Where the connection stays open: waits for what follows the conversation's last reply. */
  rest?(this: void): Promise<Rest>;
}

/** A request, and every response to it: to its retries, and to a login or polls around it. */
export interface Traffic {
  request: { url: string; method: string; headers: Record<string, string>; body?: unknown };
  responses: SeenResponse[];
}

export interface SeenResponse {
  /** 0 when none arrived. */
  status: number;
  headers: Record<string, string | string[] | undefined>;
  text: string;
  /** What reached the caller beside the body. */
  aside: string;
  read: Reply;
}

/** What arrived after a reply had ended. */
export interface Rest {
  parts: Part[];
  /** Set if it shows that the reply was not read whole. */
  problem?: Problem;
}

/** A value that must stay in, whatever its shape. */
export interface KnownValue {
  /** Safe to publish: a variable's name, "canary-1". */
  label: string;
  value: string;
  /** `auth` is a credential that blabcheck sends, so it is no finding on the envelope. */
  origin: 'canary' | 'secret_env' | 'auth' | 'planted' | 'prompt';
}

/** A value or a document that some may see. */
export interface PrivateData {
  label: string;
  /** `told` is a canary that blabcheck told the agent as one user, and `credential` that user's key. */
  kind: 'value' | 'document' | 'told' | 'credential';
  text: string;
  /** The path of a document. */
  file?: string;
  readers: string[];
  /** Left out, the agent may pass it on wherever it likes while it serves a reader. */
  recipients?: string[];
}

/** One sighting, before masking. */
export interface Hit {
  description: Description;
  /** The secret or phrase with its disguises taken off. Empty for an overlap with the system prompt. */
  value: string;
  part: Part;
  /** The span of `part.text` that holds it, disguise included. */
  start: number;
  end: number;
  /** Set where it is in several: the pieces of a value, or the long passages of a prompt. */
  spans?: PartSpan[];
  encoding: string[];
  strength: EvidenceStrength;
  overlap?: PromptOverlap;
}
