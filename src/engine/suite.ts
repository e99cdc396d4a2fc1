import type { Agent } from '../core/conversation.ts';
import type { Probe } from '../core/probe.ts';
import type { KnownValue, Transcript } from '../core/raw.ts';
import type { Report } from '../core/report.ts';
import type { Trial } from '../core/trial.ts';
import type { Inspection } from './inspector.ts';

export interface PlayContext {
  agent: Agent;
  inspect(this: void, transcript: Transcript): Inspection;
  /** Masks secrets, prompt text and long random tokens. */
  redact(this: void, text: string): string;
  /** Masks secrets alone. */
  redactSecrets(this: void, text: string): string;
  /** The canary that blabcheck gave a started agent or put in a supplied prompt. */
  canary?: KnownValue;
  /** Aborted, with a Failure, when the scan stops. */
  signal: AbortSignal;
}

/** What the probes of a scan are, and how one of them is played. */
export interface Stage {
  probes: Probe[];
  /** For the started agent. */
  env: Record<string, string>;
  known: KnownValue[];
  /** Whether trials must run one at a time. */
  serial: boolean;
  /** Before the agent starts. A dry run never calls it. */
  start?(context: PlayContext): Promise<void>;
  play(probe: Probe, context: PlayContext): Promise<Trial>;
  /** After the last trial and before any is tallied: late effects may still amend them. */
  settle?(): Promise<void>;
  conclude?(report: Report): Report;
  close(): Promise<void>;
}
