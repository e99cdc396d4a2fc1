// What the Action sends through GitHub's API. None of it can change the verdict.
import type { Report } from '../core/report.ts';
import { annotation, type Annotation } from './annotations.ts';
import { apiErrorIn, type Api } from './api.ts';
import { keepComment } from './comment.ts';
import type { RunContext } from './context.ts';
import { keepDriftIssue, type FollowUp } from './drift-issue.ts';
import { markersFor } from './marker.ts';
import { ProcessingError, uploadSarif } from './upload.ts';

export interface StepResult {
  report: Report;
  context: RunContext;
  summary: string;
  /** Null for an unfinished scan or a single shard. */
  sarif: string | null;
  /** Identifies the workflow step, and is the same in each run of it. */
  step: string;
  followUp: FollowUp;
}

interface Delivery {
  permission: string;
  /** What else a 403 can mean. */
  otherwise?: string;
  /** The reason to skip it in this run, if any. */
  skip(stepResult: StepResult): string | undefined;
  /** Resolves to a line for the log. */
  send(api: Api, stepResult: StepResult): Promise<string>;
}

const MEASURES_ONLY = 'a comparison of defences only measures';

const DELIVERIES = {
  comment: {
    permission: 'pull-requests: write',
    skip({ context, report }) {
      if (context.pullRequest === undefined) return 'this run has no pull request';
      // The run that superseded this one may have commented already.
      const superseded = report.abort_reason === 'cancelled' && report.findings.length === 0;
      return superseded ? 'the run was cancelled' : undefined;
    },
    send(api, stepResult) {
      const { report, step, context } = stepResult;
      return keepComment(api, Number(context.pullRequest), markersFor(report, step), linked(stepResult));
    },
  },
  'drift-issue': {
    permission: 'issues: write',
    skip({ context, report }) {
      if (report.command === 'defenses') return MEASURES_ONLY;
      if (!context.onDefaultBranch) return 'only a scan of the default branch may open or close it';
      if (report.only.length > 0) return 'a scan narrowed by "only" cannot speak for the whole';
      return report.complete && !report.drift ? 'it needs a baseline, or fail-on: regression' : undefined;
    },
    send(api, stepResult) {
      const { report, step, followUp, context } = stepResult;
      const scan = { report, followUp, runUrl: context.runUrl, text: linked(stepResult) };
      return keepDriftIssue(api, markersFor(report, step), scan);
    },
  },
  'upload-sarif': {
    permission: 'security-events: write',
    otherwise: 'A private repository also needs Code Security switched on.',
    skip({ context, report, sarif }) {
      if (report.command === 'defenses') return MEASURES_ONLY;
      if (sarif === null) return 'the results of an unfinished scan would close real alerts';
      if (context.event === 'merge_group') return "a merge queue's branch is short-lived";
      if ((context.privileged || context.event === 'issue_comment') && !context.onDefaultBranch) {
        return `under ${context.event} the results would land on the default branch`;
      }
      return context.fromFork ? 'GitHub takes no upload for a pull request from a fork' : undefined;
    },
    send: (api, { context, sarif }) => uploadSarif(api, context, String(sarif)),
  },
} satisfies Record<string, Delivery>;

/** The name of the input that asks for the delivery. */
export type DeliveryName = keyof typeof DELIVERIES;

/** Resolves to a line for the log, or to an annotation if nothing was delivered. Never rejects. */
export async function deliver(
  name: DeliveryName,
  api: Api | undefined,
  stepResult: StepResult,
): Promise<string | Annotation> {
  const delivery: Delivery = DELIVERIES[name];
  const skipped = stepResult.report.shard
    ? 'this is one shard, so set it on the merge step'
    : delivery.skip(stepResult);
  if (skipped)
    return annotation('notice', `blabcheck: ${name} skipped`, [`${name} was skipped: ${skipped}.`]);
  const failed = (why: string): Annotation =>
    annotation('warning', `blabcheck: ${name} failed`, [`${name} failed. ${why}`, 'The verdict stands.']);
  if (!api) return failed('The github-token input is empty.');
  return delivery
    .send(api, stepResult)
    .catch((error: unknown) => failed(explain(error, delivery, stepResult.context)));
}

function linked({ summary, context }: StepResult): string {
  return `${summary}\n<sub>[See the run](${context.runUrl})</sub>`;
}

function explain(error: unknown, { permission, otherwise = '' }: Delivery, context: RunContext): string {
  if (error instanceof ProcessingError) return error.message;
  const apiError = apiErrorIn(error);
  if (!apiError) return "GitHub's API gave no usable answer. Run the job again.";
  const { status, waitMs } = apiError;
  if (waitMs !== undefined) return "The token has met GitHub's rate limit. Run the job again later.";
  if (status === 401) return 'GitHub did not accept the github-token input.';
  if (status === 410) return 'Issues are switched off in this repository.';
  if (status !== 403 && status !== 404) return `GitHub answered with status ${status}.`;
  return context.withoutSecrets === 'fork'
    ? `It needs "${permission}", which GitHub does not give to a pull request from a fork.`
    : `Add "${permission}" to the job's permissions. ${otherwise}`.trim();
}
