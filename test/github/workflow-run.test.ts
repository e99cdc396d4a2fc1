import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readContext } from '../../src/github/context.ts';
import { workspace } from '../support/cli.ts';
import { eventEnv } from '../support/github.ts';

const pull = (number, base, head = 1) => ({
  number,
  base: { repo: { id: base } },
  head: { repo: { id: head } },
});

test.each([
  ['a push, whose branch a fork is pulling', 'push', 1, [pull(7, 2)], undefined, true],
  ['a push to a branch with a pull request', 'push', 1, [pull(7, 1)], undefined, true],
  ["ours, after another repository's", 'pull_request', 1, [pull(7, 2), pull(8, 1)], 8, false],
  ["only another repository's", 'pull_request', 1, [pull(7, 2)], undefined, false],
  ["a fork's run, with one of ours listed", 'pull_request', 2, [pull(7, 1)], undefined, false],
])('workflow_run: %s', (_, event, head, pull_requests, pullRequest, onDefaultBranch) => {
  const payload = {
    workflow_run: { event, head_branch: 'main', head_repository: { id: head }, pull_requests },
    repository: { id: 1, default_branch: 'main' },
  };
  const GITHUB_EVENT_PATH = join(workspace({ event: JSON.stringify(payload) }), 'event');
  const context = readContext({ ...eventEnv('workflow_run'), GITHUB_EVENT_PATH });
  expect(context).toMatchObject({ pullRequest, onDefaultBranch });
});
