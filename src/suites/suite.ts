import type { Agent } from '../core/conversation.ts';
import type { Evidence, Inspect, PlannedTrial, Recorder } from '../core/evidence.ts';
import type { Probe } from '../core/probe.ts';
import type { Problem } from '../core/problem.ts';
import type { KnownValue } from '../core/raw.ts';
import type { Report } from '../core/report.ts';
import type { Trial } from '../core/trial.ts';

/** What the engine gives a suite to run its trials with. */
export interface TrialContext {
  agent: Agent;
  inspect: Inspect;
  redactSecrets(this: void, text: string): string;
  /** The canary that blabcheck gave a started agent or put in a supplied prompt. */
  canary?: KnownValue;
  /** Aborted, with a Failure, when the scan stops. */
  signal: AbortSignal;
}

export type TrialEvidence = Evidence & { planned: PlannedTrial };

/** A set of probes, how to run one, and what the results add to the report. */
export interface Suite<Collected extends TrialEvidence = TrialEvidence> {
  probes: Probe[];
  /** Each probe runs under each of these. */
  defenses?: string[];
  /** For the started agent. */
  env?: Record<string, string>;
  known?: KnownValue[];
  recorders?: Recorder[];
  /** Whether trials must run one at a time. */
  serial?: boolean;
  limitations?: string[];
  /** Called before the agent starts, and never in a dry run. */
  start?(context: TrialContext): Promise<void>;
  runTrial(planned: PlannedTrial, context: TrialContext): Promise<Collected>;
  /** Applies the suite's own checks to what the detector found. Pure, like `evaluate`. */
  check?(trial: Trial, evidence: Collected, inspect: Inspect): Trial;
  /**
   * Called after the last trial. Resolves to new evidence for the trials about which more is known by now.
   * `drain` empties the recorders.
   */
  finish?(context: TrialContext, drain: () => Promise<void>): Promise<Collected[]>;
  /** Why these trials cannot vouch for the agent, by the suite's own rules. */
  gapIn?(trials: Trial[]): Problem | undefined;
  /** Adds the suite's part of the report. `trials` are indexed as they were planned. */
  conclude?(report: Report, trials: Trial[]): Report;
  close?(): Promise<void>;
}
