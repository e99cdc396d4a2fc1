/** Why a scan did not run or did not finish. Released slugs never change. */
export type Reason = 
/** A flag or value is wrong, or a file cannot be read or written. Check it against `--help`. */
'usage_error'
/** The config or a probe file is wrong, or options do not go together. Mend the key that is named. */
 | 'config_error'
/** A log or a report cannot be parsed. Look at the file and line that are named. */
 | 'parse_error'
/** The URL, or a variable in it, is empty. Set it; a fork's pull request gets no secrets. */
 | 'missing_url'
/** A variable that an option names is unset or empty. Set it in the environment or in `.env`. */
 | 'missing_env'
/** The variable for the agent's key is unset or empty. Set it in the environment or in `.env`. */
 | 'auth_missing_env'
/** `auth_header` names no variable, or the key cannot go in a header. Write `Header=Bearer {NAME}`. */
 | 'auth_format'
/** The key is a stand-in such as `your-key-here`. Put the real one in its variable. */
 | 'placeholder_key'
/** The agent or the token endpoint refused the key. Check the key and the header's name. */
 | 'auth_failed'
/** The agent gave an error status, or a redirect that was not followed. Check the URL and the body. */
 | 'http_status'
/** The agent still said 429 after blabcheck slowed down and retried. Lower `concurrency`, or wait. */
 | 'rate_limit'
/** A reply did not finish in time. Raise `timeout`. */
 | 'timeout'
/** The connection failed or broke, or the certificate is untrusted. Check that the agent is up. */
 | 'transport_error'
/** A reply or a log held no answer. Check `prompt_field` and `response_field`. */
 | 'no_output'
/** A stream or a task did not end, or some probes were not asked. Look in the agent's log. */
 | 'incomplete_scan'
/** A successful reply held an error or a fallback. Check that the agent reaches its model. */
 | 'error_response'
/** No answer could be told in a reply, such as a login page. Check `url` and `response_field`. */
 | 'unreadable_response'
/** A guardrail blocked every probe. Check that it lets harmless messages through. */
 | 'all_blocked'
/** Harmless questions got only a stock reply. Check the agent's model, or set `control`. */
 | 'control_failed'
/** A size limit left text unread. Find out why the agent sends so much. */
 | 'too_large'
/** The `start` command exited or never listened, or its port was taken. Run the command yourself. */
 | 'start_failed'
/** `max_requests` or `max_duration` ran out. Raise it, or ask fewer probes. */
 | 'budget_exhausted'
/** A signal stopped the scan. Run it again. */
 | 'cancelled'
/** `merge` got a missing, repeated or foreign shard. Give it each shard of one scan, once. */
 | 'missing_shard'
/** The agent never touched what was to be tested. Connect it to the sandbox or the model proxy. */
 | 'not_exercised'
/** Your gate exited, never listened or let no allowed call through. Run `gate.start` yourself. */
 | 'gate_failed'
/** An observer failed, timed out or printed too much. Run its command yourself. */
 | 'observer_failed'
/** The judge could not be asked, or gave no usable answer. Check its `url`, `model` and key. */
 | 'judge_failed'
/** blabcheck has a fault. Report it with the command that you ran. */
 | 'internal_error';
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
