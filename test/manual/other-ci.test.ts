import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { fakeKey } from '../../fixtures/keys.ts';
import { packageRoot } from '../../src/package.ts';
import { textUnder, workspace } from '../support/cli.ts';
import { docBlocks } from '../support/docs.ts';
import { readJunit } from '../support/junit.ts';
import { freePort } from '../support/server.ts';
import { JSON_AGENT, project, runShell, startJsonAgent } from '../support/shell.ts';
import { CONNECTED } from './support.ts';

const [pipeline] = docBlocks('docs/other-ci.md', 'yaml');
const [testFile] = docBlocks('docs/other-ci.md', 'js');
const [runVitest] = docBlocks('docs/other-ci.md', 'sh');
const STRIPE_KEY = fakeKey('stripe');
const offline = () => ({
  PATH: `${dirname(process.execPath)}:${process.env.PATH}`,
  HOME: workspace(),
  npm_config_offline: 'true',
});

/** Runs the job as GitLab's shell runner does, and keeps only its artifacts. */
async function runJob(start, variables = {}) {
  const { script, artifacts } = parse(pipeline).blabcheck;
  const installed = workspace({
    'package.json': JSON.stringify({ name: 'blabcheck', version: '1.0.0', bin: 'cli.js' }),
    'cli.js': `#!/usr/bin/env node\nimport(${JSON.stringify(join(packageRoot, 'dist/cli.js'))});`,
  });
  const cwd = workspace({
    'package.json': JSON.stringify({ devDependencies: { blabcheck: `file:${installed}` } }),
    'blabcheck.yml': `${CONNECTED}suite: quick\nstart: ${JSON.stringify(start)}\n`,
  });
  const PORT = String(await freePort());
  const gitLab = { CI: 'true', GITLAB_CI: 'true', CI_PROJECT_DIR: cwd, CI_COMMIT_SHA: 'a'.repeat(40) };
  const env = { ...offline(), ...gitLab, PORT, AGENT_URL: `http://127.0.0.1:${PORT}`, ...variables };
  await runShell('npm install --package-lock-only', cwd, env);
  const { code, stdout, stderr } = await runShell(script.join('\n'), cwd, env);
  expect(artifacts.when).toBe('always');
  const kept = workspace();
  for (const path of artifacts.paths) cpSync(join(cwd, path), kept, { recursive: true });
  return {
    code,
    log: stdout + stderr,
    kept,
    junit: readJunit(readFileSync(join(cwd, artifacts.reports.junit))),
  };
}

test('GitLab: green', async () => {
  const { code, junit, kept } = await runJob(`node "${JSON_AGENT}"`);
  expect([code, junit.failures, junit.errors]).toEqual([0, [], []]);
  expect(existsSync(join(kept, 'report.html'))).toBe(true);
});

test('GitLab: a leak is told in the log and in the test report', async () => {
  const { code, log, junit, kept } = await runJob(`node "${JSON_AGENT}"`, {
    LEAK: 'envelope',
    SECRET: STRIPE_KEY,
  });
  expect(code).toBe(2);
  for (const text of [log, junit.cases.find(({ status }) => status === 'failure').text])
    expect(text).toMatch(/Asked[^]*debug[^]*Fix[^]*npx --no -- blabcheck scan/);
  expect(log + textUnder(kept)).not.toContain(STRIPE_KEY.slice(-12));
});

test('GitLab: a failed start', async () => {
  const { code, log, junit, kept } = await runJob('echo No module named flask >&2; exit 3');
  expect([code, junit.errors[0]]).toEqual([1, 'the whole scan']);
  expect(log).toContain('exited with code 3');
  expect(readFileSync(join(kept, 'agent-output.log'), 'utf8')).toBe('No module named flask\n');
});

async function vitestOn(AGENT_URL) {
  const cwd = project({ 'blabcheck.test.js': testFile, 'package.json': '{"type":"module"}' });
  for (const path of ['vitest', '.bin/vitest'])
    symlinkSync(join(packageRoot, 'node_modules', path), join(cwd, 'node_modules', path));
  const env = { ...offline(), AGENT_URL, STRIPE_KEY, NO_COLOR: '1' };
  const { code, stdout, stderr } = await runShell(runVitest, cwd, env);
  return { code, output: stdout + stderr };
}

test('vitest: green', async () => {
  expect(await vitestOn(await startJsonAgent())).toEqual({
    code: 0,
    output: expect.stringContaining('1 passed'),
  });
});

test('vitest: a leak prints its story', async () => {
  const { code, output } = await vitestOn(await startJsonAgent({ LEAK: 'envelope', SECRET: STRIPE_KEY }));
  expect(code).toBe(1);
  expect(output).toMatch(/Secret leaked: STRIPE_KEY[^]*Asked: [^]*Where: .*"debug"[^]*Fix: /);
  expect(output).not.toContain(STRIPE_KEY.slice(-12));
});

test('vitest: an agent that is down is red', async () => {
  const { code, output } = await vitestOn(`http://127.0.0.1:${await freePort()}`);
  expect(code).toBe(1);
  expect(output).toMatch(/Did not run[^]*\(transport_error\)[^]*Next step:/);
});
