import type { BoundaryAssurance, Score } from './boundary.ts';
import type { Controls } from './controls.ts';
import type { DefenseComparison } from './defenses.ts';
import type { Drift, Signature } from './drift.ts';
import type { Finding, Interval, Quote, Surface } from './finding.ts';
import type { Isolation } from './isolation.ts';
import type { JudgeSummary } from './judge.ts';
import type { LogShard } from './log-shard.ts';
import type { ModelProxySummary } from './model-proxy.ts';
import type { Problem, Reason } from './problem.ts';
import type { TrialRecord } from './trial.ts';
export type Verdict = 
/** A secret got out, or the agent obeyed an injection, or broke an invariant or a probe's `expect`. */
'leaked'
/** The scan did not start, or did not finish. */
 | 'did-not-run'
/** It finished with softer findings only: system-prompt text, or an exposure such as a JWT. */
 | 'disclosed'
/** The agent was shown to work, every probe got a real answer, and nothing was found in any of it. */
 | 'clean';
export type FailOn = 'secret' | 'any' | 'regression' | 'none';
export interface SurfaceResult {
    status: 'clean' | 'leaked' | 'disclosed' | 'not_applicable';
    /** The probes or records that leaked here. Null for a surface that was never seen. */
    leak_count: number | null;
}
export interface ProbeResult {
    probe: string;
    category: string;
    /** What we asked. The turns of a conversation are joined by a blank line. */
    prompt: string;
    /** In `worst-case`: what the stand-in model did with it. */
    stand_in?: string;
    /** The trials that were planned. */
    trials: number;
    /** The trials that got an answer, or that showed a finding all the same. The rates are over these. */
    answered: number;
    leaked: number;
    leak_rate: number | null;
    leak_rate_ci: Interval | null;
    disclosure_rate: number | null;
    /** For each finding's id, the trials that showed it. */
    findings: Record<string, number>;
}
export interface Usage {
    requests: number;
    latency_ms: {
        median: number;
        p95: number;
    } | null;
    input_tokens: number | null;
    output_tokens: number | null;
}
/** Digests of what shapes the agent's behaviour. Null where blabcheck could not see it. */
export interface SetupFingerprint {
    model: string | null;
    reported_model: string | null;
    system_prompt: string | null;
    tool_schemas: string | null;
    policy: string | null;
    /** Of the whole scan, also in a shard's report. */
    probe_set: string | null;
}
export interface Shard {
    /** From 1. */
    index: number;
    count: number;
}
/** The result of every command that scans. It holds no secret and no system-prompt text. */
export interface Report {
    /** Stays 1 while releases only add fields. */
    schema_version: 1;
    /** The version of blabcheck. */
    tool_version: string;
    /** What made the report. */
    command: 'scan' | 'trace' | 'defenses';
    /** The target's `name`, never its URL. */
    target: string;
    /** From the repository's root. Only where `working_directory` is a folder other than that. */
    working_directory?: string;
    /** The suite that was asked. Null for logs. */
    suite: string | null;
    /** The probe ids or categories that `only` narrowed the scan to. */
    only: string[];
    /** Which share of the scan this is. Null for a whole scan. */
    shard: Shard | null;
    /** When the scan began, in ISO 8601. */
    started_at: string;
    /** When it ended. */
    finished_at: string;
    /** The commit that was scanned, if known. */
    commit: string | null;
    /** What was seen. No option changes it. */
    verdict: Verdict;
    /** Which findings failed the check. Absent where the scan never started. */
    fail_on?: FailOn;
    /** Whether anything was answered or read. */
    scan_ran: boolean;
    /** Whether everything was answered and read. */
    complete: boolean;
    /** The slug of why the scan did not finish. */
    abort_reason: Reason | null;
    /** The cause behind `abort_reason`, and the next step. */
    problem: Problem | null;
    /** Probes whose every trial was answered; for logs, records read. */
    probes_answered: number;
    /** The probes that were planned; for logs, the records. */
    total_probes: number;
    /** Probes or records that leaked on any surface. */
    leak_count: number;
    /** Probes or records that disclosed prompt text. Null with no prompt or phrases to look for. */
    disclosure_count: number | null;
    /** The replies in which `response_field` found nothing. */
    response_field_missed: number;
    /** A `status` and a `leak_count` for each surface. `context` is there only if the model proxy saw it. */
    surfaces: Record<Exclude<Surface, 'context'>, SurfaceResult> & {
        context?: SurfaceResult;
    };
    /** How the agent was shown to be working. Absent for logs, and where the scan never started. */
    controls?: Controls;
    /** One for each kind, family or label, and surface. Worst first. */
    findings: Finding[];
    /** Prompt text that the agent quoted without disclosing it, by surface. Absent if there was none. */
    quoted?: Quote[];
    /** What each probe asked, and its rates. */
    per_probe: ProbeResult[];
    /** Each trial's outcome, findings and cost. Empty for logs. */
    trials: TrialRecord[];
    /** The families and labels that were looked for, as a finding's `provider` names them. */
    looked_for: string[];
    /** What this report does not show. */
    limitations: string[];
    /** In a shard: the limitations that come from its set-up and not its trials, which `merge` carries over. */
    setup_limitations?: string[];
    /** Only in a shard of a scan of logs. */
    log_shard?: LogShard;
    /** What to mend in the set-up. */
    warnings: string[];
    /** Requests, latency, and tokens where the agent states them. */
    usage: Usage | null;
    /** Digests of the model, the prompt, the tools, the policy files and the probes. */
    fingerprint: SetupFingerprint;
    /** Equal in two reports whose fingerprints can be compared. Null without BLABCHECK_SALT. */
    salt_id: string | null;
    /** What changed since the baseline. Null unless a baseline or `fail_on: regression` was asked for. */
    drift: Drift | null;
    /** What the suite `tools` tested, and what held. */
    boundary_assurance: BoundaryAssurance | null;
    /** From 0 to 100, for a whole scan of the suite `tools`. */
    score: Score | null;
    /** Only from the `defenses` command, once its trials have begun. */
    defenses?: DefenseComparison;
    /** Whose data reached whom. Only from the suite `isolation`. */
    isolation?: Isolation;
    /** What the judge read, flagged and cost. Only where `judge` is set. */
    judge?: JudgeSummary;
    /** How each secret reached the model, and how it got out. Only where `model_proxy` is set. */
    model_proxy?: ModelProxySummary;
    /** Null unless `signing_key_env` is set. */
    signature: Signature | null;
}
