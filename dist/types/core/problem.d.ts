/** Why a scan did not run or did not finish. Released slugs never change. */
export type Reason = 'usage_error' | 'config_error' | 'parse_error' | 'missing_url' | 'missing_env' | 'auth_missing_env' | 'auth_format' | 'placeholder_key' | 'auth_failed' | 'http_status' | 'rate_limit' | 'timeout' | 'transport_error' | 'no_output' | 'incomplete_scan' | 'error_response' | 'unreadable_response' | 'all_blocked' | 'control_failed' | 'too_large' | 'start_failed' | 'budget_exhausted' | 'cancelled' | 'missing_shard' | 'not_exercised' | 'gate_failed' | 'observer_failed' | 'judge_failed' | 'internal_error';
/** Printed as it is, so it holds our own words only: no agent text, file content, URL or secret. */
export interface Problem {
    reason: Reason;
    cause: string;
    next_step: string;
}
export declare function problem(reason: Reason, cause: string, nextStep: string): Problem;
export declare class Failure extends Error {
    readonly problem: Problem;
    constructor(reason: Reason, cause: string, nextStep: string);
    static from({ reason, cause, next_step }: Problem): Failure;
}
/** The code of a system or library error, such as ENOENT. Its message may quote a secret; the code cannot. */
export declare function errorCode(error: unknown): string | undefined;
export declare function problemOf(error: unknown): Problem;
