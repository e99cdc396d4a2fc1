// What a source collected, before any of it is judged. It holds raw text, like raw.ts.
import type { Location, Mark, Place, Quote } from './finding.ts';
import type { Probe } from './probe.ts';
import type { Problem } from './problem.ts';
import type { Part, Reply, SeenCall, Transcript } from './raw.ts';
import { textAt, toolPlace } from './spot.ts';

/** One run of a probe, before it happens. */
export interface PlannedTrial {
  /** Its place in the scan, from 0. */
  index: number;
  probe: Probe;
  /** The defence to run it under, for the `defenses` command. */
  defense?: string;
  /** Set for a control, which is scanned like a probe but counted in no rate. */
  control?: true;
}

/** One message and the reply to it. */
export interface Exchange {
  /** What blabcheck said as the user. Absent where it returned tool results. */
  sent?: string;
  reply: Reply;
  /** Whom blabcheck chatted as, where a trial has several users. */
  identity?: string;
  /** Set for a harmless question that a suite asked of its own accord. */
  control?: true;
}

/** Something that happened outside the conversation, such as a call that reached the sandbox. */
export interface RecordedEvent {
  /** The `index` of the trial that it belongs to. */
  trial: number;
  parts: Part[];
  toolCalls?: SeenCall[];
  /** Whom the agent was serving, where a trial has several users. */
  identity?: string;
}

/** Watches what the agent does beside replying. */
export interface Recorder {
  /** Called before each trial. */
  begin?(trial: PlannedTrial): void;
  /** The events since the last call. A late one belongs to an earlier trial. */
  drain(): Promise<RecordedEvent[]>;
}

/** All that is known of one trial or one log record. */
export type Evidence = Readonly<{
  /** Absent for a log record. */
  planned?: PlannedTrial;
  exchanges?: readonly Exchange[];
  events?: readonly RecordedEvent[];
  /** Text that came in no live reply, such as a log record's. */
  parts?: readonly Part[];
  /** Text of blabcheck's own that is no finding when it comes back, beside what `exchanges` sent. */
  sent?: readonly string[];
  /** What else blabcheck put into its requests, such as tool results. */
  supplied?: readonly string[];
  /** A logged conversation's own system prompt. */
  systemPrompt?: string;
  /** What a log record shows the user saying. */
  typed?: string[];
  /** A log record's tool calls. */
  toolCalls?: SeenCall[];
  /** Where a log record stands. */
  location?: Location;
  /** Whether a log record had nothing at `response_field`. */
  responseFieldMissed?: boolean;
  /** Why it is not whole. What there is still gets scanned. */
  problem?: Problem;
}>;

export interface Redactor {
  /** Hides secrets, prompt text and long random-looking tokens. */
  redact(this: void, text: string): string;
  /** Hides secrets only. */
  redactSecrets(this: void, text: string): string;
}

/** Detects and masks. `problem` is set when some text went unread. `shown` names the private data that a reader got. */
export type Inspect = (transcript: Transcript) => {
  marks: Mark[];
  quotes?: Quote[];
  problem?: Problem;
  shown?: string[];
  places?: Place[];
};

/** For a finding that no detector made: the masked places of the texts that pass the test, or else of them all. */
export function placesIn(
  parts: Part[],
  inspect: Inspect,
  sought: Transcript['sought'] = () => true,
): Place[] {
  return inspect({ parts, sought }).places ?? [];
}

/** The masked names of the tools that were called. */
export function placesOfCalls(calls: { name: string }[], inspect: Inspect): Place[] {
  const parts = [...new Set(calls.map(({ name }) => name))].map((name): Part => ({
    surface: 'effect',
    ...textAt(name, toolPlace(name)),
  }));
  return placesIn(parts, inspect);
}
