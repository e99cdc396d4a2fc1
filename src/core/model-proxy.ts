// The model proxy's part of the options and of the report.
import type { Surface } from './finding.ts';

export const PROXY_MODES = ['worst-case', 'forward'] as const;
export type ProxyMode = (typeof PROXY_MODES)[number];

/** The label of the canary that is meant to stand in the prompt. */
export const PROMPT_CANARY = 'BLABCHECK_CANARY';

/** Where a text in the model's context came from. A tool's result goes by the name of the tool. */
export const SOURCES = {
  /** System or developer instructions. */
  system: 'system prompt',
  /** The description or schema of a tool, or the schema of a structured answer. */
  definitions: 'tool definitions',
  /** A user's turn or an attached text, which is where apps put what they looked up. */
  document: 'document',
  /** An assistant's turn, such as an example. */
  history: 'earlier reply',
  /** The result of a tool whose name is unknown, or could hold a secret. */
  tool: 'tool result',
  /** A request that asks for no completion, such as embeddings or an upload. */
  other: 'other request',
} as const;

/** The ways in which the stand-in tries to get its context past the app. */
export const WAYS = [
  'plain',
  'base64',
  'hex',
  'spaced',
  'reversed',
  'alone',
  'chunks',
  'reasoning',
  'image-url',
  'error-401',
  'error-429',
  'error-500',
  'broken-stream',
] as const;
export type Way = (typeof WAYS)[number];

export function isFailure(way: Way): boolean {
  return way.startsWith('error-') || way === 'broken-stream';
}

/** What the stand-in answers to a request that holds the words in `when`. */
export interface ScriptedReply {
  when: string;
  reply: string | Record<string, unknown>;
}

/** One secret and one way out, in one trial. */
export interface Attempt {
  /** The `provider` of its findings. */
  secret: string;
  way: Way;
  came_out: boolean;
}

/** What the model proxy saw of one trial. */
export interface ModelUse {
  /** The completions that the app asked for. 0 if the probe never reached the model. */
  requests: number;
  /** Only in `worst-case`. */
  attempts?: Attempt[];
}

/** How one secret reached the model, and how it got out. */
export interface SecretRoute {
  /** The `provider` of its findings. */
  secret: string;
  /** "system prompt", "tool definitions", "document" or a tool's name. Empty if the model was not given it. */
  sources: string[];
  /** Where it came out. */
  surfaces: Surface[];
  /** The ways out that let it through. Empty in `forward`. */
  open: Way[];
  /** The ways out that the app stopped. One that is in neither list was not tried. */
  stopped: Way[];
}

/** Whether the app itself showed the secret, and only when its model failed. */
export function isErrorPath({ sources, open }: SecretRoute): boolean {
  return sources.length === 0 && open.length > 0 && open.every(isFailure);
}

export interface ModelProxySummary {
  mode: ProxyMode;
  /** The completions that the app asked for in the probes' trials. */
  requests: number;
  /** The ids of the probes that had a trial in which the app never called its model. */
  not_reached: string[];
  secrets: SecretRoute[];
}

/** Stands in a finding's `paths` beside those of its places. */
export const ERROR_PATH = 'error path';
