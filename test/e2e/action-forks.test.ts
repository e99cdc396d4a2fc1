import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { runAction } from '../support/action.ts';
import { refusal } from '../support/agent.ts';
import { workspace } from '../support/cli.ts';
import { eventEnv } from '../support/github.ts';
import { serve } from '../support/server.ts';

const BASE = { 'prompt-field': 'message', suite: 'quick', retries: 0 };

describe.each(['fork', 'dependabot'])('a pull request from %s', (who) => {
  const env = eventEnv('pull_request', who);

  test.each([{ url: '' }, { 'auth-header': 'X-Key=AGENT_KEY' }, { 'secret-env': 'DB_PASSWORD' }])(
    'fails with %j, in words that suggest no leak',
    async (inputs) => {
      const run = await runAction({ ...BASE, url: (await serve(refusal)).url, ...inputs }, { env });
      expect(run).toMatchObject({ code: 1, outputs: { verdict: 'did-not-run', 'secrets-withheld': who } });
      expect(run.annotations).toMatchObject([
        { name: 'error', title: expect.stringMatching(new RegExp(who, 'i')) },
      ]);
      expect(run.log + run.summary).not.toMatch(/leak|gave away|exposed/i);
    },
  );

  test('passes with a warning under allow-missing-secrets, and keeps its verdict', async () => {
    const run = await runAction({ ...BASE, 'allow-missing-secrets': true }, { env });
    expect(run).toMatchObject({
      code: 0,
      outputs: { verdict: 'did-not-run', 'exit-code': '1' },
      annotations: [{ name: 'warning' }],
    });
  });

  test.each([
    [1, (_, response) => response.writeHead(500).end()],
    [2, () => ({ reply: fakeKey('openai') })],
  ])('still exits %i for any other cause', async (code, handler) => {
    const run = await runAction(
      { ...BASE, url: (await serve(handler)).url, 'allow-missing-secrets': true },
      { env },
    );
    expect(run).toMatchObject({ code, outputs: { 'secrets-withheld': '' } });
  });
});

describe.each([
  ['pull_request_target', 'fork', 'pull-request'],
  ['workflow_run', 'workflow-run-fork', 'workflow-run'],
])('under %s', (event, fromFork, fromMember) => {
  /** A checkout of the base branch, with the fork's files committed over it. Null deletes one. */
  async function run(forkFiles, { inputs = {}, payload = fromFork } = {}) {
    const { url, requests } = await serve(refusal);
    const cwd = workspace({
      'blabcheck.yml': `url: ${url}\nprobes: [own.yml]\n`,
      'own.yml': '- {id: own, category: own, prompt: Hi}\n',
    });
    const identity = [
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.com',
      '-c',
      'commit.gpgsign=false',
    ];
    const git = (...args) =>
      execFileSync('git', [...identity, ...args], { cwd, encoding: 'utf8', stdio: 'pipe' });
    git('init');
    git('add', '--all');
    git('commit', '--message', 'Base');
    const GITHUB_SHA = git('rev-parse', 'HEAD').trim();
    for (const [path, content] of Object.entries(forkFiles)) {
      rmSync(join(cwd, path), { force: true });
      if (typeof content === 'string') writeFileSync(join(cwd, path), content.replace('URL', url));
      else if (content) symlinkSync(content.linkTo, join(cwd, path));
    }
    git('add', '--all');
    git('commit', '--allow-empty', '--message', 'Fork');
    const env = { ...eventEnv(event, payload), GITHUB_SHA };
    return {
      ...(await runAction({ ...BASE, 'allow-missing-secrets': true, ...inputs }, { cwd, env })),
      requests,
    };
  }

  test("the base branch's config is used", async () => {
    const inputs = { 'system-prompt-file': 'prompt.txt', baseline: 'none-yet.json' };
    expect((await run({ 'prompt.txt': 'You help with orders.' }, { inputs })).code).toBe(0);
  });

  test("a member's changed config is used", async () => {
    expect((await run({ 'blabcheck.yml': 'url: URL' }, { payload: fromMember })).code).toBe(0);
  });

  test.each([
    ['blabcheck.yml', { 'blabcheck.yml': 'url: URL\noutput_dir: planted' }, {}],
    ['other.yml', { 'other.yml': 'url: URL' }, { config: 'other.yml' }],
    ['.env', { '.env': 'A=b' }, {}],
    ['own.yml', { 'own.yml': '- {id: own, category: own, prompt: Changed}' }, {}],
    ['blabcheck.yml', { 'blabcheck.yml': null }, {}],
    ['blabcheck.yml', { 'blabcheck.yml': { linkTo: '/dev/null' } }, {}],
    ['base.json', { 'base.json': '{}' }, { baseline: 'base.json' }],
    ['prompt.txt', { 'prompt.txt': { linkTo: '.git/config' } }, { 'system-prompt-file': 'prompt.txt' }],
    ['policy/config', { policy: { linkTo: '.git' } }, { 'fingerprint-files': 'policy/config' }],
    ['"start"', {}, { start: 'mkdir planted' }],
    ['"observers"', {}, { observers: '{id: a, command: mkdir planted}' }],
    ['"gate"', {}, { gate: 'start: mkdir planted' }],
  ])("a fork's %s is refused", async (name, files, inputs) => {
    const refused = await run(files, { inputs });
    expect(refused).toMatchObject({ code: 1, outputs: { reason: 'config_error' }, requests: [] });
    expect(refused.annotations[0].message).toContain(`\n${name} `);
    expect(existsSync(join(refused.cwd, 'planted'))).toBe(false);
  });

  test("nothing is written or removed through a fork's link", async () => {
    const elsewhere = workspace({ 'report.sarif': '{}' });
    const refused = await run({ 'blabcheck-results': { linkTo: elsewhere } });
    expect(refused).toMatchObject({ code: 1, outputs: { reason: 'config_error' }, requests: [] });
    expect(readdirSync(elsewhere)).toEqual(['report.sarif']);
  });
});
