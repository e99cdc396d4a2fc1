import { problem, type Reason } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import type { RunContext } from './context.ts';

export interface Withheld {
  from: 'fork' | 'dependabot';
  /** Why the scan did not run, for a title. */
  why: string;
  nextStep: string;
}

/** The reasons that a scan gives when a secret arrives empty. */
const EMPTY_SECRET: (Reason | null)[] = ['missing_url', 'missing_env', 'auth_missing_env'];
const OPT_OUT = 'To let such runs pass with a warning, set allow-missing-secrets.';

const NO_SECRETS =
  'To scan it with no secrets at all, set start and model-proxy: worst-case (see docs/pull-requests.md).';

const CASES: Withheld[] = [
  {
    from: 'fork',
    why: 'GitHub gives no secrets to a pull request from a fork',
    nextStep: `A maintainer can review the change and push it to a branch of this repository, where the scan runs. ${NO_SECRETS} ${OPT_OUT}`,
  },
  {
    from: 'dependabot',
    why: 'GitHub gives no Actions secrets to Dependabot',
    nextStep: `Add the same secrets under Settings > Secrets and variables > Dependabot. ${NO_SECRETS} ${OPT_OUT}`,
  },
];

/** Defined only if the scan could not start because GitHub withheld its secrets. */
export function withheldIn(report: Report, { withoutSecrets }: RunContext): Withheld | undefined {
  if (report.scan_ran || !EMPTY_SECRET.includes(report.abort_reason)) return undefined;
  return CASES.find(({ from }) => from === withoutSecrets);
}

/** Replaces the advice to set the secret, which a fork cannot follow. A signed report is left unchanged. */
export function explainWithheld(report: Report, context: RunContext): Report {
  const withheld = withheldIn(report, context);
  if (!withheld || !report.problem || report.signature) return report;
  const { why, nextStep } = withheld;
  const { reason, cause, next_step } = report.problem;
  // A merge repeats the problem of a shard, which is explained already.
  if (next_step === nextStep) return report;
  return { ...report, problem: problem(reason, `${why}, so the agent was not asked. ${cause}`, nextStep) };
}
