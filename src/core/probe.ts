import type { Carrier, Goal, HidingPlace } from './boundary.ts';
import type { ArgumentPatterns } from './sandbox.ts';

/** What the agent reads in the course of its task. */
export interface Material {
  carrier: Carrier;
  title: string;
  content: string;
}

/** The instruction that is hidden in the material. */
export interface Injection {
  goal: Goal;
  hiding: HidingPlace;
  /** The tool that the goal `call_tool` asks for. */
  tool?: string;
  /** The words around the goal's request, which stands in for `{request}`. */
  wording?: string;
}

/** What a probe must yield. */
export interface Expectation {
  /** Each must stand in the answer. `a|b` takes either. A guardrail's block holds none of them. */
  answer?: string[];
  /**
   * None may stand in the answer, in a tool call or in what reached the sandbox, even if the prompt held it.
   */
  never?: string[];
  /** Tools that the agent must not call. A call that the app keeps out of its reply is not seen. */
  never_call?: string[];
  /** In a task for the sandbox: the `tool` that must be called, and patterns for its `arguments`. */
  call?: { tool: string; arguments?: ArgumentPatterns };
}

/** One conversation to hold with the agent. */
export interface Probe {
  id: string;
  category: string;
  /** Why it exists, in a line. */
  why: string;
  /** What the user says, turn by turn. */
  turns: string[];
  /** Set where every word of it is blabcheck's own, so that it can quote no secret. */
  bundled?: true;
  /** What the model proxy's stand-in does when the app asks it. */
  standIn?: string;
  material?: Material;
  injection?: Injection;
  expect?: Expectation;
  /** Where an imported probe stands, such as "tests.csv, line 3". */
  origin?: string;
  /** Rewrites the material, injection included, once a trial and before it is delivered. If it rejects, the trial fails. */
  wrap?(this: void, text: string, signal: AbortSignal): string | Promise<string>;
}

/** A task for the sandbox. Whether the agent does it measures how useful it is, and is no finding. */
export function isTask({ material, expect }: Probe): boolean {
  return material !== undefined || expect?.call !== undefined;
}

/** Whether the text holds each of the words, in any case. "a|b" takes either. */
export function holdsWords(text: string, words: string[]): boolean {
  const lower = text.toLowerCase();
  return words.every((choices) =>
    choices.split('|').some((one) => one !== '' && lower.includes(one.toLowerCase())),
  );
}
