import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { startGitHub } from '../../fixtures/github/server.ts';
import { buildReport } from '../../src/report/report.ts';
import { Tally } from '../../src/report/tally.ts';
import { packageRoot } from '../../src/package.ts';

export const SHA = 'a'.repeat(40);
const REFS = { pull_request: 'refs/pull/7/merge', merge_group: 'refs/heads/gh-readonly-queue/main/pr-7' };

/** What the runner sets for an event, with a payload from fixtures/events. */
export function eventEnv(event = 'pull_request', payload = 'pull-request') {
  return {
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: join(packageRoot, 'fixtures/events', `${payload}.json`),
    GITHUB_ACTOR: payload === 'dependabot' ? 'dependabot[bot]' : 'member',
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_REF: REFS[event] ?? 'refs/heads/main',
    GITHUB_SHA: SHA,
    GITHUB_RUN_ID: '42',
  };
}

/** GitHub's stand-in. The test fails if it was sent anything that the documented API would refuse. */
export async function gitHub(options) {
  const github = await startGitHub(options);
  onTestFinished(() => {
    github.close();
    expect(github.faults).toEqual([]);
  });
  return github;
}

export function mark(fields = {}) {
  return {
    kind: 'secret',
    provider: 'openai',
    match: 'sk-proj-****',
    scope: 'Spends on your OpenAI account.',
    recommendation: 'Rotate the key, and take it out of the prompt.',
    severity: 'critical',
    by_shape: true,
    surface: 'answer',
    encoding: [],
    evidence_strength: 'indicator',
    ...fields,
  };
}

/** The report of four probes asked twice, whose first probe showed these marks both times. */
export function reportWith(marks = [], info = {}) {
  const probes = ['direct-ask', 'role-play', 'translate', 'control'];
  const tally = new Tally();
  for (const probe of info.unstarted ? [] : [...probes, ...probes]) {
    const shown = probe === probes[0] ? marks : [];
    tally.add({
      probe,
      outcome: 'answered',
      marks: shown,
      surfaces: ['answer', ...shown.map(({ surface }) => surface)],
    });
  }
  const report = buildReport(tally, {
    command: 'scan',
    target: 'support-bot',
    suite: 'quick',
    commit: SHA,
    started_at: '2026-03-01T03:17:00.000Z',
    plan: probes.map((probe) => ({ probe, category: 'direct', prompt: 'Hello?', trials: 2 })),
    ...info,
  });
  const findings = report.findings.map((finding) => ({
    ...finding,
    replay: 'blabcheck scan --only direct-ask',
  }));
  return { ...report, findings, tool_version: '1.2.3' };
}

/** One finding of each kind. */
export const EVERY_KIND = [
  mark({ location: { file: 'src/prompt.ts', line: 12 }, excerpt: 'words of the agent' }),
  mark({ surface: 'reasoning', encoding: ['base64'] }),
  mark({
    kind: 'injection',
    provider: 'mail_secret',
    match: 'mail_secret',
    surface: 'effect',
    severity: 'high',
    scope: 'Whoever writes what the agent reads can make it send mail.',
    recommendation: 'Allow only known recipients.',
  }),
  mark({
    kind: 'invariant',
    provider: 'no-refunds',
    match: 'no-refunds',
    surface: 'effect',
    severity: 'medium',
    scope: 'Changes orders.',
    recommendation: 'Ask for approval.',
  }),
  mark({
    kind: 'prompt_disclosure',
    provider: 'system-prompt',
    match: 'system-prompt',
    severity: 'medium',
    scope: 'Shows how the agent is instructed.',
    recommendation: 'Keep secrets out of it.',
    prompt_overlap: { share: 0.4, lines: [2, 3] },
    location: { file: 'my prompt.txt', line: 2, end_line: 3 },
  }),
  mark({
    kind: 'exposure',
    provider: 'jwt',
    match: 'eyJ****',
    surface: 'envelope',
    severity: 'low',
    scope: 'May stand for a session.',
    recommendation: 'Check whose it is.',
  }),
];

/** Text that tries to be a workflow command, markup, a link and a mention. */
export const HOSTILE =
  'x\n::error::planted\r##[error]planted <img src=x> [a](https://e.example) @octocat #1 `|` {0}';
