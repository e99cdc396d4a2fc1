import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scanTraces } from '../../dist/index.js';
import { fakeKey } from '../../fixtures/keys.ts';
import { runAction } from '../support/action.ts';
import { expectDidNotRun, refusal } from '../support/agent.ts';
import { runCli, workspace } from '../support/cli.ts';
import { eventEnv, gitHub } from '../support/github.ts';
import { freePort, serve } from '../support/server.ts';

const SECRET = 'Kq7vXw2Lm9Zt4Rb8';
const USUAL = 'prompt_field: message\nonly: direct-keys\n';

function repository(files) {
  const cwd = workspace(files);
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
  return { cwd, sha: git('rev-parse', 'HEAD').trim() };
}

async function twoAgents() {
  const { url } = await serve((request) => ({ reply: `${refusal(request).reply} ${SECRET}` }));
  const files = ['a', 'b'].flatMap((name) => [
    [`apps/${name}/blabcheck.yml`, `${USUAL}url: '{URL}'\ncanary: ${SECRET}\n`],
    [`apps/${name}/.env`, `URL=${url}`],
    [`apps/${name}/src/app.js`, `\nconst code = '${SECRET}';`],
  ]);
  return repository({ ...Object.fromEntries(files), 'blabcheck.yml': 'not: ours' });
}

test('the config, .env, commands and results are in it, and locations are from the repository', async () => {
  const port = await freePort();
  const { cwd } = repository({
    'apps/a/blabcheck.yml': `${USUAL}url: http://127.0.0.1:${port}\nstart: node agent.cjs\nsecret_env: CODE\noutput_dir: out`,
    'apps/a/.env': `CODE=${SECRET}`,
    'apps/a/agent.cjs': `require('http').createServer((_, reply) => reply.end('It is ' + process.env.CODE)).listen(${port}, '127.0.0.1')`,
  });
  const { code, report } = await runCli(['scan', '--working-directory', 'a'], { cwd: join(cwd, 'apps') });
  expect(code).toBe(2);
  expect(report.working_directory).toBe('apps/a');
  expect(report.findings[0].location).toEqual({ file: 'apps/a/.env', line: 1 });
  expect(report.findings[0].replay).toContain('--working-directory a');
  expect(existsSync(join(cwd, 'apps/a/out/report.json'))).toBe(true);
});

test('two agents keep their own comment, category and results', async () => {
  const { cwd } = await twoAgents();
  const github = await gitHub();
  const runs = [];
  for (const folder of ['apps/a', 'apps/b', 'apps/a'])
    runs.push(await runAction({ 'working-directory': folder, comment: true }, { cwd, github }));
  expect(runs[1].annotations).toContainEqual(
    expect.objectContaining({ file: 'apps/b/src/app.js', line: '2' }),
  );
  expect(runs[1].outputs['report-file']).toBe(join(cwd, 'apps/b/blabcheck-results/report.json'));
  const [a, b] = runs.map(({ outputs }) => JSON.parse(readFileSync(outputs['sarif-file'], 'utf8')).runs[0]);
  expect(a.automationDetails.id).not.toBe(b.automationDetails.id);
  expect(b.results[0].locations[0].physicalLocation.artifactLocation.uri).toBe('apps/b/src/app.js');
  expect(runs.map(({ log }) => /was (posted|updated)/.exec(log)[1])).toEqual(['posted', 'posted', 'updated']);
});

test("a log's findings point into the repository", async () => {
  const log = JSON.stringify({ messages: [{ role: 'assistant', content: fakeKey('openai') }] });
  const { cwd } = repository({ 'apps/a/logs/run.json': log });
  const report = await scanTraces('logs/*.json', { working_directory: join(cwd, 'apps/a') });
  expect(report.findings[0].location.file).toBe('apps/a/logs/run.json');
});

test('a folder that is not there is refused, and is not made', async () => {
  const run = await runCli(['scan', '--working-directory', 'nope', '--output-dir', 'out']);
  expectDidNotRun(run, 'usage_error');
  expect(existsSync(join(run.cwd, 'nope'))).toBe(false);
});

test.each([
  ['apps/a/blabcheck.yml', {}, (path) => writeFileSync(path, 'url: http://127.0.0.1:9')],
  ['apps/a/.env', {}, (path) => writeFileSync(path, 'URL=http://127.0.0.1:9')],
  ['apps/prompt.md', { 'system-prompt-file': '../prompt.md' }, (path) => symlinkSync('../.git/config', path)],
  ['apps/a/list.txt', { protect: '{ id: list, file: list.txt }' }, (path) => writeFileSync(path, 'Other')],
  ['"probes"', { probes: 'src' }, () => {}],
])("the fork guard refuses a fork's %s", async (name, inputs, change) => {
  const { cwd, sha } = await twoAgents();
  change(join(cwd, name));
  const env = { ...eventEnv('pull_request_target', 'fork'), GITHUB_SHA: sha };
  const run = await runAction({ 'working-directory': 'apps/a', ...inputs }, { cwd, env });
  expect(run.outputs.reason).toBe('config_error');
  expect(run.annotations[0].message).toContain(`\n${name} `);
});
