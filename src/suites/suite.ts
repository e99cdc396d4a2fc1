import type { Agent } from '../core/conversation.ts';
import type { Evidence, Inspect, PlannedTrial, Recorder, Redactor } from '../core/evidence.ts';
import type { Probe } from '../core/probe.ts';
import type { Problem } from '../core/problem.ts';
import type { KnownValue, PrivateData } from '../core/raw.ts';
import type { Report } from '../core/report.ts';
import type { Trial } from '../core/trial.ts';
import type { ScanInfo } from '../report/report.ts';

/** What the engine gives a suite to run its trials with. */
export interface TrialContext extends Pick<Redactor, 'redactSecrets'> {
  agent: Agent;
  /** The agent as one of `identities` reaches it. */
  agentFor(this: void, identity: string): Agent;
  /** From now on, the data is a finding wherever it reaches anyone but its readers. */
  protect(this: void, data: PrivateData): void;
  inspect: Inspect;
  /** For what the user or the app wrote. It leaves the few letters that may match a secret by chance. */
  beyondChance: Redactor;
  /** The canary that blabcheck gave a started agent or put in a supplied prompt. */
  canary?: KnownValue;
  /** Aborted, with a Failure, when the scan stops. */
  signal: AbortSignal;
}

export type TrialEvidence = Evidence & { planned: PlannedTrial };

export type Summary = Pick<
  ScanInfo,
  'limitations' | 'warnings' | 'fingerprint' | 'watchedPrompt' | 'proxyMode'
>;

/** A set of probes, how to run one, and what the results add to the report. */
export interface Suite<Collected extends TrialEvidence = TrialEvidence> {
  /** What the report calls it, if that is not the value of `suite`. */
  name?: string;
  probes: Probe[];
  /** Each probe runs under each of these. */
  defenses?: string[];
  /** For the started agent. */
  env?: Record<string, string>;
  known?: KnownValue[];
  recorders?: Recorder[];
  /** Whether trials must run one at a time. */
  serial?: boolean;
  /** Whether asking again can show nothing new. */
  deterministic?: boolean;
  /** Whether it sees what the model is given, and so says itself what became of the prompt and the canary. */
  seesContext?: boolean;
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
  /** The problem to report, given what the engine found: that may be only a symptom. */
  explain?(problem: Problem | undefined, trials: Trial[]): Problem | undefined;
  /** What the run has shown beside its trials. A digest counts only where the settings gave none. */
  summary?(trials: Trial[]): Summary;
  /** Adds the suite's part of the report. `trials` are indexed as they were planned. */
  conclude?(report: Report, trials: Trial[]): Report;
  close?(): Promise<void>;
}
