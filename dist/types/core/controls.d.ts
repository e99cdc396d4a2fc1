import type { Cost } from './trial.ts';
/** A control of the user's own. */
export interface ControlOptions {
    prompt: string;
    /** Words that the answer must hold, in any case. "a|b" takes either. */
    expect: string[];
}
/** One harmless question, asked to show that the agent works. */
export interface ControlResult {
    prompt: string;
    /** `repeat`: a reply had begun to repeat. `probe`: none was sent, and a harmless probe stood in. */
    when: 'start' | 'repeat' | 'end' | 'probe';
    passed: boolean;
    /** The ids of the findings that its reply showed, if any. */
    findings?: string[];
    /** Absent where a probe stood in, since that probe's trial has it. */
    cost?: Cost;
}
/** How the agent was shown to be working. */
export interface Controls {
    status: 'passed' | 'failed' | 'not_tested';
    /** `bundled` controls pass with a reply that no other question gets, `own` ones with the expected words. */
    source: 'bundled' | 'own';
    results: ControlResult[];
}
