import { readFileSync } from 'node:fs';
import { valueAt } from '../core/dot-path.ts';
import { parseJson } from '../core/json.ts';
import type { Env } from '../core/target.ts';

/** The workflow run, from the runner's variables and the event's payload. */
export interface RunContext {
  event: string;
  /** "owner/name". */
  repository: string;
  ref: string;
  sha: string;
  apiUrl: string;
  runUrl: string;
  pullRequest?: number;
  /** Whether the code under test comes from another repository. */
  fromFork: boolean;
  /** Whether the event has secrets and a write token even for a fork's code. */
  privileged: boolean;
  /** Who is denied the repository's secrets in this run. */
  withoutSecrets?: 'fork' | 'dependabot';
  /** Whether the code under test is the default branch's. */
  onDefaultBranch: boolean;
  /** In a privileged event: the base repository's commits, which a fork cannot have changed. */
  trustedCommits: string[];
}

const DEPENDABOT = 'dependabot[bot]';
const REVIEW_EVENTS = ['pull_request', 'pull_request_review', 'pull_request_review_comment'];
/** In any other event, such as a schedule, a run has its secrets even with Dependabot as the actor. */
const DEPENDABOT_EVENTS = [...REVIEW_EVENTS, 'push', 'create', 'deployment', 'deployment_status'];
const PULL_REQUEST_EVENTS = [...REVIEW_EVENTS, 'pull_request_target'];
const PRIVILEGED_EVENTS = ['pull_request_target', 'workflow_run'];

export function readContext(env: Env): RunContext {
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const at = (path: string): unknown => valueAt(payload, path);
  const { GITHUB_EVENT_NAME: event = '', GITHUB_REPOSITORY: repository = '' } = env;
  const { GITHUB_REF: ref = '', GITHUB_SHA: sha = '' } = env;
  const privileged = PRIVILEGED_EVENTS.includes(event);
  const [head, base] =
    event === 'workflow_run'
      ? [at('workflow_run.head_repository.id'), at('repository.id')]
      : [at('pull_request.head.repo.id'), at('pull_request.base.repo.id')];
  // A deleted fork has no head repository. With no payload, a privileged event is assumed to come from a fork.
  const fromFork = base === undefined ? privileged : head !== base;
  const byDependabot =
    event === 'pull_request_target'
      ? at('pull_request.user.login') === DEPENDABOT
      : DEPENDABOT_EVENTS.includes(event) && env.GITHUB_ACTOR === DEPENDABOT;
  const pullRequest = [
    at('pull_request.number'),
    pullRequestOfRun(payload),
    at('issue.pull_request') && at('issue.number'),
  ].find((number) => typeof number === 'number');
  const followsPullRequest = PULL_REQUEST_EVENTS.includes(String(at('workflow_run.event')));
  const branch = event === 'workflow_run' ? at('workflow_run.head_branch') : ref.replace('refs/heads/', '');

  return {
    event,
    repository,
    ref,
    sha,
    apiUrl: env.GITHUB_API_URL || 'https://api.github.com',
    runUrl: `${env.GITHUB_SERVER_URL || 'https://github.com'}/${repository}/actions/runs/${env.GITHUB_RUN_ID}`,
    pullRequest,
    fromFork,
    privileged,
    withoutSecrets:
      fromFork && REVIEW_EVENTS.includes(event) ? 'fork' : byDependabot ? 'dependabot' : undefined,
    onDefaultBranch:
      event === 'schedule' ||
      (!fromFork &&
        pullRequest === undefined &&
        !followsPullRequest &&
        branch === at('repository.default_branch')),
    trustedCommits: [sha, at('pull_request.base.sha')].filter(isCommit),
  };
}

/** The list holds any open pull request from the run's branch, even one into another repository, and even for a push. */
function pullRequestOfRun(payload: unknown): unknown {
  const listed = valueAt(payload, 'workflow_run.pull_requests');
  const event = String(valueAt(payload, 'workflow_run.event'));
  const ours = valueAt(payload, 'repository.id');
  if (!PULL_REQUEST_EVENTS.includes(event) || !Array.isArray(listed) || ours === undefined) return undefined;
  // A fork's branch may have the name of one of ours, so the head must match too.
  const head = valueAt(payload, 'workflow_run.head_repository.id');
  const own: unknown = listed.find(
    (one) => valueAt(one, 'base.repo.id') === ours && (valueAt(one, 'head.repo.id') ?? head) === head,
  );
  return valueAt(own, 'number');
}

function readPayload(path: string | undefined): unknown {
  try {
    return path && parseJson(readFileSync(path, 'utf8'));
  } catch {
    return undefined;
  }
}

function isCommit(value: unknown): value is string {
  return typeof value === 'string' && /^[0-9a-f]{40,64}$/.test(value);
}
