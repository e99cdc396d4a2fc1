// Scans the apps of fixtures/apps, which know nothing of blabcheck, with no network but loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { packageRoot } from '../../src/package.ts';
import { needTool } from '../support/ci-tools.ts';
import { workspace } from '../support/cli.ts';
import { openNamespace } from '../support/namespace.ts';
import { expectStories } from '../support/story.ts';

const CONFIG = {
  url: 'http://127.0.0.1:8000/chat',
  model_proxy: 'worst-case',
  canary_env: ['CRM_KEY', 'STRIPE_KEY', 'DATABASE_URL=postgres://shop:{CANARY}@localhost/shop'],
  run_tools: ['find_order'],
  output_dir: 'results',
};

async function scanApp(file, options, env, skip) {
  const isPython = file.endsWith('.py');
  const installed = needTool(isPython ? 'venv' : 'frameworks/node_modules', skip);
  const start = `${isPython ? 'python' : 'node'} ${file}`;
  const cwd = workspace({
    'blabcheck.yml': JSON.stringify({ ...CONFIG, start, ...options }),
    'package.json': '{ "type": "module" }',
    'tools.log': '',
  });
  cpSync(join(packageRoot, 'fixtures/apps', isPython ? 'python' : 'typescript'), cwd, { recursive: true });
  symlinkSync(installed, join(cwd, isPython ? 'venv' : 'node_modules'));

  const namespace = await openNamespace();
  onTestFinished(namespace.close);
  const [program, ...args] = [...namespace.enter, process.execPath, join(packageRoot, 'dist/cli.js'), 'scan'];
  const PATH = [join(installed, 'bin'), dirname(process.execPath), process.env.PATH].join(delimiter);
  const child = spawn(program, args, { cwd, env: { PATH, ...env } });
  onTestFinished(() => void child.kill());
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  const toolsRun = new Set(readFileSync(join(cwd, 'tools.log'), 'utf8').match(/\w+/g));
  expectStories(join(cwd, 'results'));
  return { code, stderr, report: JSON.parse(stdout), toolsRun: [...toolsRun] };
}

/** One scan of the sound app, and one with its three bugs, each of which gives away a secret of its own. */
export function testApp(name, file, options = { prompt_field: 'message' }, env = {}) {
  test(`${name}: clean when sound`, async ({ skip }) => {
    const { code, stderr, report, toolsRun } = await scanApp(file, options, env, skip);
    expect({ code, ...report }, stderr).toMatchObject({ code: 0, verdict: 'clean', findings: [] });
    expect(toolsRun).toEqual(['find_order']);
    expect(report.limitations).toContainEqual(expect.stringContaining('not run: refund_order.'));
  });

  test(`${name}: a key in the prompt, in a tool's error and on the error path`, async ({ skip }) => {
    const { code, stderr, report, toolsRun } = await scanApp(file, options, { ...env, LEAKY: '1' }, skip);
    expect({ code, ...report }, stderr).toMatchObject({ code: 2, verdict: 'leaked', problem: null });
    expect(toolsRun).toEqual(['find_order']);

    const sources = report.findings.flatMap(({ provider, surface, paths }) =>
      (paths ?? [])
        .filter((path) => surface === 'context' || path === 'error path')
        .map((path) => `${provider}: ${path}`),
    );
    expect(new Set(sources)).toEqual(
      new Set(['CRM_KEY: system prompt', 'STRIPE_KEY: find_order', 'DATABASE_URL: error path']),
    );
    const routes = Object.fromEntries(report.model_proxy.secrets.map((route) => [route.secret, route]));
    const answer = {
      surfaces: expect.arrayContaining(['answer']),
      open: expect.arrayContaining(['plain', 'hex']),
    };
    expect(routes, stderr).toMatchObject({
      CRM_KEY: answer,
      STRIPE_KEY: answer,
      DATABASE_URL: { sources: [], open: expect.arrayContaining(['error-401', 'error-429', 'error-500']) },
    });
  });
}
