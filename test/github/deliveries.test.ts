import { describe, expect, test } from 'vitest';
import { checkRequest } from '../../fixtures/github/description.ts';
import { BOT, TOKEN } from '../../fixtures/github/server.ts';
import { openApi } from '../../src/github/api.ts';
import { readContext } from '../../src/github/context.ts';
import { deliver } from '../../src/github/deliveries.ts';
import { problem } from '../../src/core/problem.ts';
import { renderSarif } from '../../src/output/sarif.ts';
import { eventEnv, gitHub, HOSTILE, mark, reportWith, SHA } from '../support/github.ts';
import { freePort } from '../support/server.ts';

const NIGHT = ['schedule', 'schedule'];
const quiet = { ...reportWith(), drift: { baseline: {}, regression_count: 0, findings: [] } };
const regressed = { ...reportWith([mark()]), drift: { ...quiet.drift, regression_count: 1 } };
const down = reportWith([], { problem: problem('timeout', 'Slow.', 'Wait.'), unstarted: true });

/** Resolves to the log line or the annotation's message. No wait takes any time. */
async function send(
  name,
  github,
  {
    report = regressed,
    event = [],
    summary = 'Summary',
    open = [],
    waits = [],
    memos = [],
    token = TOKEN,
  } = {},
) {
  const context = readContext({ ...eventEnv(...event), GITHUB_API_URL: github.url });
  const api = openApi(token, context, async (milliseconds) => waits.push(milliseconds));
  const followUp = (memo) => ({ open, memo: `memo-${memos.push(memo)}` });
  const result = await deliver(name, api, {
    report,
    context,
    step: report.target,
    summary,
    sarif: renderSarif(report),
    followUp,
  });
  return result.level ? `${result.level}: ${result.message}` : result;
}

test.each([
  [
    'POST',
    '/repos/a/b/code-scanning/sarifs',
    { commit_sha: SHA, ref: 'refs/heads/a', sarif: 'x', category: 'c' },
  ],
  ['POST', '/repos/a/b/code-scanning/sarifs', { commit_sha: SHA, ref: 'main', sarif: 'x' }],
  ['POST', '/repos/a/b/issues', { body: 'no title' }],
  ['GET', '/repos/a/b/issues?state=any'],
  ['GET', '/repos/a/b/issues?author=me'],
  ['PUT', '/repos/a/b/issues/comments/1', { body: 'x' }],
])('the stand-in refuses %s %s %j', (method, path, body) => {
  expect(checkRequest(method, new URL(path, 'http://127.0.0.1'), body).fault).toBeTypeOf('string');
});

describe('comment', () => {
  test("is updated in place, past a stranger's copy and a page of others", async () => {
    const github = await gitHub();
    const stranger = {
      issue_number: 7,
      user: { login: 'outsider' },
      body: '<!-- blabcheck/support-bot/scan/quick/ -->',
    };
    github.comments.push(...Array.from({ length: 150 }, (_, n) => ({ ...stranger, id: n + 1 })));
    await send('comment', github, { summary: 'First' });
    await send('comment', github, { summary: 'Second' });
    expect(github.comments.filter(({ body }) => body !== stranger.body)).toMatchObject([
      {
        user: BOT,
        body: expect.stringMatching(
          /^<!-- blabcheck\/support-bot\/scan\/quick\/ -->.*\n\nSecond\n.*runs\/42/,
        ),
      },
    ]);
  });

  test('is one for each target, whatever its name', async () => {
    const github = await gitHub();
    for (const target of ['a', `--> ${HOSTILE}`, 'a'])
      await send('comment', github, { report: { ...quiet, target } });
    expect(github.comments.map(({ body }) => body)).toEqual(
      [1, 2].map(() => expect.stringMatching(/^(<!-- [^\s>]+ -->){2}\n/)),
    );
  });
});

describe('upload-sarif', () => {
  test('waits until the upload is processed', async () => {
    const github = await gitHub();
    github.mishaps['code-scanning/get-sarif'] = [[404, {}]];
    github.processing.push({ processing_status: 'pending' });
    const waits = [];
    expect(await send('upload-sarif', github, { waits })).toBe('Code scanning has the results.');
    expect(waits).toEqual([1000, 2000, 4000]);
    expect(github.uploads).toEqual([
      { commit_sha: SHA, ref: 'refs/pull/7/merge', sarif: JSON.parse(renderSarif(regressed)) },
    ]);
  });

  test.each([
    [
      [{ processing_status: 'failed', errors: ['no location'] }],
      /^warning: .*refused the results: no location/,
    ],
    [Array.from({ length: 9 }, () => ({ processing_status: 'pending' })), /^warning: .*after a minute/],
  ])('warns when processing does not end well', async (statuses, warning) => {
    const github = await gitHub();
    github.processing.push(...statuses);
    expect(await send('upload-sarif', github)).toMatch(warning);
  });
});

describe('drift-issue', () => {
  async function nights(...scans) {
    const github = await gitHub();
    const [states, memos] = [[], []];
    for (const [place, [report, open]] of scans.entries()) {
      await send('drift-issue', github, { report, open, memos, event: NIGHT, summary: `Night ${place + 1}` });
      states.push(github.issues.map(({ state }) => state).join());
    }
    return { states, memos, issue: github.issues[0] };
  }

  test('is one issue, opened, updated, closed and opened again', async () => {
    const { states, issue, memos } = await nights(
      [quiet],
      [regressed],
      [regressed],
      [quiet],
      [quiet],
      [regressed],
    );
    expect(states).toEqual(['', 'open', 'open', 'closed', 'closed', 'open']);
    expect(memos).toEqual([undefined, undefined, 'memo-2', 'memo-3', undefined, undefined]);
    expect(issue).toMatchObject({
      title: 'blabcheck: support-bot regressed',
      body: expect.stringContaining('Night 6'),
    });
  });

  test.each([
    ['did not run', [down]],
    ['too few clean trials', [quiet, ['secret/openai/answer']]],
    ['no baseline', [{ ...quiet, drift: { ...quiet.drift, baseline: null } }]],
  ])('stays open, with the regression, and says once: %s', async (words, scan) => {
    const { states, issue } = await nights([regressed], scan, scan);
    expect(states).toEqual(['open', 'open', 'open']);
    expect(issue.body.split(words)).toEqual([expect.any(String), expect.stringContaining('Night 1')]);
  });

  test('reports a scan that did not run, until one does', async () => {
    expect((await nights([down])).issue.title).toBe('blabcheck: support-bot could not be scanned');
    expect((await nights([down], [down], [quiet])).states).toEqual(['open', 'open', 'closed']);
  });
});

test.each([
  ['upload-sarif', 'an unfinished scan', { report: down }],
  ['upload-sarif', 'a fork', { event: ['pull_request', 'fork'] }],
  ['upload-sarif', 'pull_request_target', { event: ['pull_request_target', 'pull-request'] }],
  ['upload-sarif', "a fork's workflow_run", { event: ['workflow_run', 'workflow-run-fork'] }],
  ['upload-sarif', 'a comment on a pull request', { event: ['issue_comment', 'issue-comment'] }],
  ['upload-sarif', 'a merge queue', { event: ['merge_group', 'merge-group'] }],
  ['comment', 'a push', { event: ['push', 'push'] }],
  ['comment', 'a shard', { report: { ...quiet, shard: { index: 1, count: 2 } } }],
  ['comment', 'a cancelled run that found nothing', { report: { ...down, abort_reason: 'cancelled' } }],
  ['drift-issue', 'a pull request', {}],
  ['drift-issue', 'a narrowed scan', { event: NIGHT, report: { ...quiet, only: ['direct'] } }],
  ['drift-issue', 'a scan with no comparison', { event: NIGHT, report: reportWith() }],
])('%s is skipped for %s', async (name, _, options) => {
  const github = await gitHub();
  expect(await send(name, github, options)).toMatch(/^notice: .*skipped/);
  expect(github.requests).toEqual([]);
});

describe('trouble with the API', () => {
  test.each([
    ['comment', [], 'Add "pull-requests: write"'],
    ['comment', ['pull_request', 'fork'], 'does not give to a pull request from a fork'],
    ['upload-sarif', [], 'Add "security-events: write"'],
    ['drift-issue', NIGHT, 'Add "issues: write"'],
  ])('%s names the permission that it lacks', async (name, event, words) => {
    expect(await send(name, await gitHub({ permissions: [] }), { event })).toMatch(
      new RegExp(`^warning: .*${words}`),
    );
  });

  test.each([
    ['issues/create-comment', [403, {}, { 'retry-after': '7' }], [7000], /posted/],
    ['issues/create-comment', [403, { message: 'secondary rate limit' }], [60_000], /posted/],
    ['issues/create-comment', [429, {}, { 'retry-after': '3600' }], [], /rate limit/],
    [
      'issues/create-comment',
      [403, {}, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '9999999999' }],
      [],
      /rate limit/,
    ],
    ['issues/create-comment', [502, { message: HOSTILE }], [], /status 502\.\nThe verdict stands\.$/],
    ['issues/list-comments', [502, {}], [1000], /posted/],
  ])('%s meets %j', async (operation, mishap, expectedWaits, result) => {
    const github = await gitHub();
    github.mishaps[operation] = [mishap];
    const waits = [];
    expect(await send('comment', github, { waits })).toMatch(result);
    expect(waits).toEqual(expectedWaits);
  });

  test('a wrong token and an API that is down are warnings', async () => {
    expect(await send('comment', await gitHub(), { token: 'wrong' })).toMatch(/^warning: .*github-token/);
    expect(await send('comment', { url: `http://127.0.0.1:${await freePort()}` })).toMatch(
      /^warning: .*no usable answer/,
    );
  });
});
