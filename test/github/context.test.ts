import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readContext } from '../../src/github/context.ts';
import { workflowStep } from '../../src/github/workflow-step.ts';
import { workspace } from '../support/cli.ts';
import { eventEnv } from '../support/github.ts';

test.each([
  // event, payload, from a fork, without secrets, on the default branch
  ['pull_request', 'pull-request', false, undefined, false],
  ['pull_request', 'fork', true, 'fork', false],
  ['pull_request', 'deleted-fork', true, 'fork', false],
  ['pull_request_review', 'fork', true, 'fork', false],
  ['pull_request', 'dependabot', false, 'dependabot', false],
  ['pull_request_target', 'fork', true, undefined, false],
  ['pull_request_target', 'pull-request', false, undefined, false],
  ['pull_request_target', 'dependabot', false, 'dependabot', false],
  ['workflow_run', 'workflow-run', false, undefined, true],
  ['workflow_run', 'workflow-run-fork', true, undefined, false],
  ['merge_group', 'merge-group', false, undefined, false],
  ['push', 'push', false, undefined, true],
  ['schedule', 'schedule', false, undefined, true],
])('%s with the payload %s', (event, payload, fromFork, withoutSecrets, onDefaultBranch) => {
  expect(readContext(eventEnv(event, payload))).toMatchObject({ fromFork, withoutSecrets, onDefaultBranch });
});

test.each([
  ['push', 'dependabot'],
  ['schedule', undefined],
  ['workflow_dispatch', undefined],
  ['merge_group', undefined],
])('%s with Dependabot as the actor is without secrets: %s', (event, withoutSecrets) => {
  const env = { ...eventEnv(event, 'push'), GITHUB_ACTOR: 'dependabot[bot]' };
  expect(readContext(env).withoutSecrets).toBe(withoutSecrets);
});

test.each(['', '{}', 'null', '{"pull_'])('the payload %j grants neither an excuse nor trust', (payload) => {
  const GITHUB_EVENT_PATH = join(workspace({ 'event.json': payload }), 'event.json');
  expect(readContext({ ...eventEnv(), GITHUB_EVENT_PATH }).withoutSecrets).toBeUndefined();
  expect(readContext({ ...eventEnv('pull_request_target'), GITHUB_EVENT_PATH }).fromFork).toBe(true);
});

const FILE = '.github/workflows/scan.yml';
const WORKFLOW = `jobs:
  other:
    steps:
      - uses: your-org/blabcheck@v0
  scan:
    steps:
      - uses: actions/checkout@v5
      - uses: Your-Org/blabcheck@v0
      - id: named
        uses: your-org/blabcheck@v0
      - uses: your-org/blabcheck@v0
`;
const STEP_ENV = {
  GITHUB_WORKFLOW_REF: `acme/shop/${FILE}@refs/heads/a@b`,
  GITHUB_JOB: 'scan',
  GITHUB_ACTION_REPOSITORY: 'your-org/blabcheck',
};

test.each([
  ['__your-org_blabcheck', 8],
  ['named', 9],
  ['__your-org_blabcheck_2', 11],
])('the step %s is on line %i', (GITHUB_ACTION, line) => {
  for (const text of [WORKFLOW, `\ufeff${WORKFLOW.replaceAll('\n', '\r\n')}`]) {
    expect(workflowStep({ ...STEP_ENV, GITHUB_ACTION }, workspace({ [FILE]: text }))).toEqual({
      file: FILE,
      line,
    });
  }
});

test.each([{}, { [FILE]: 'jobs: [' }, { [FILE]: 'text' }])(
  'with the checkout %j, the step is line 1',
  (files) => {
    expect(workflowStep(STEP_ENV, workspace(files))).toEqual({ file: FILE, line: 1 });
  },
);
