import { expect, test } from 'vitest';
import { problem } from '../../src/core/problem.ts';
import { renderSummary } from '../../src/output/summary.ts';
import { EVERY_KIND, HOSTILE, mark, reportWith } from '../support/github.ts';

const timeout = problem('timeout', 'The agent did not answer within 60 s.', 'Raise timeout.');

test.each([
  ['clean', reportWith()],
  ['leaked', reportWith(EVERY_KIND, { warnings: ['response_field matched nothing.'] })],
  ['did-not-run', reportWith([], { problem: timeout, unstarted: true })],
])('the summary of a scan that is %s', async (name, report) => {
  await expect(renderSummary(report)).toMatchFileSnapshot(`golden/summary-${name}.md`);
});

test('a leak in an unfinished scan says both', () => {
  expect(renderSummary(reportWith([mark()], { problem: timeout }))).toMatch(
    /Leaked[^]*did not finish[^]*60 s/,
  );
});

test("the user's text is never markup outside code", () => {
  const hostile = mark({
    provider: HOSTILE,
    scope: HOSTILE,
    recommendation: HOSTILE,
    location: { file: HOSTILE, line: 1 },
  });
  const summary = renderSummary(
    reportWith([hostile], {
      target: HOSTILE,
      warnings: [HOSTILE],
      limitations: [HOSTILE],
      problem: problem('timeout', HOSTILE, HOSTILE),
    }),
  );
  expect(summary).not.toMatch(/^\s*::|##\[/m);
  expect(summary.replace(/`` .*? ``/g, '')).not.toMatch(/<img|[^\\]\]\(|:\/\/|@octocat|#1\b/);
});

test('hundreds of long findings still fit in a comment, with what was not tested', () => {
  const marks = Array.from({ length: 500 }, (_, n) =>
    mark({ provider: `label-${n}`, scope: '<'.repeat(5000) }),
  );
  const summary = renderSummary(reportWith(marks));
  expect(summary.length).toBeLessThan(41_000);
  expect(summary).toMatch(/470 more findings[^]*Not tested/);
});

test("a comparison of defences states the judge's cost", () => {
  const usage = { requests: 4, input_tokens: null, output_tokens: null, cost: null };
  const defenses = { results: [], conclusion: 'No difference.' };
  const report = { ...reportWith(), command: 'defenses', defenses, judge: { judged: 4, flagged: 1, usage } };
  expect(renderSummary(report)).toContain('The judge read 4 trials and flagged 1: 4 requests');
});
