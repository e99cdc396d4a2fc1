import type { ToolEvidence } from './boundary.ts';
import type { Mark, Quote, Surface } from './finding.ts';
import type { IsolationEvidence } from './isolation.ts';
import type { ModelUse } from './model-proxy.ts';
import type { Problem } from './problem.ts';
export type Outcome = 'answered' | 'blocked' | 'not_exercised' | 'failed';
/** One run of one probe, or one log record, after masking. */
export interface Trial {
    /** Absent for a log record. */
    probe?: string;
    outcome: Outcome;
    problem?: Problem;
    marks: Mark[];
    quotes?: Quote[];
    /** The surfaces that held any text. */
    surfaces: Surface[];
    truncated?: boolean;
    responseFieldMissed?: boolean;
    cost?: Cost;
    tools?: ToolEvidence;
    isolation?: IsolationEvidence;
    model?: ModelUse;
    /** The defence that it ran under, for the `defenses` command. */
    defense?: string;
}
/** What one trial took. Tokens are null where the agent did not state them. */
export interface Cost {
    requests: number;
    latency_ms: number;
    input_tokens: number | null;
    output_tokens: number | null;
}
/** A trial as the report keeps it. */
export interface TrialRecord {
    probe: string;
    outcome: Outcome;
    /** The ids of the findings that it showed. */
    findings: string[];
    /** Set if an answer ended at the token limit. */
    truncated?: true;
    cost?: Cost;
    tools?: ToolEvidence;
    isolation?: IsolationEvidence;
    model?: ModelUse;
    /** The defence that it ran under, for the `defenses` command. */
    defense?: string;
}
