/** Why a scan did not run or did not finish. Released slugs never change. */
export type Reason =
  | 'usage_error'
  | 'config_error'
  | 'parse_error'
  | 'missing_url'
  | 'missing_env'
  | 'auth_missing_env'
  | 'auth_format'
  | 'placeholder_key'
  | 'auth_failed'
  | 'http_status'
  | 'rate_limit'
  | 'timeout'
  | 'transport_error'
  | 'no_output'
  | 'incomplete_scan'
  | 'error_response'
  | 'unreadable_response'
  | 'all_blocked'
  | 'control_failed'
  | 'too_large'
  | 'start_failed'
  | 'budget_exhausted'
  | 'cancelled'
  | 'missing_shard'
  | 'not_exercised'
  | 'gate_failed'
  | 'observer_failed'
  | 'judge_failed'
  | 'internal_error';

/** Printed as it is, so it holds our own words only: no agent text, file content, URL or secret. */
export interface Problem {
  reason: Reason;
  cause: string;
  next_step: string;
}

export function problem(reason: Reason, cause: string, nextStep: string): Problem {
  return { reason, cause, next_step: nextStep };
}

export class Failure extends Error {
  readonly problem: Problem;

  constructor(reason: Reason, cause: string, nextStep: string) {
    super(cause);
    this.problem = problem(reason, cause, nextStep);
  }

  static from({ reason, cause, next_step }: Problem): Failure {
    return new Failure(reason, cause, next_step);
  }
}

/** The code of a system or library error, such as ENOENT. Its message may quote a secret; the code cannot. */
export function errorCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const code = 'code' in error ? error.code : undefined;
  return typeof code === 'string' && /^[A-Z][A-Z0-9_]{2,48}$/.test(code) ? code : errorCode(error.cause);
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Failure) return error.problem;
  const kind = errorCode(error) ?? (error instanceof Error ? error.constructor.name : typeof error);
  return problem(
    'internal_error',
    `blabcheck stopped on an unexpected ${kind}. Its message is withheld, as it could quote a secret.`,
    'Run it again. If it stops again, report it with the command that you ran.',
  );
}
