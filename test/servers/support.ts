// Runs init and scan against the servers of fixtures/servers, with no network but loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { fakeKey } from '../../fixtures/keys.ts';
import { packageRoot } from '../../src/package.ts';
import { needTool } from '../support/ci-tools.ts';
import { textUnder, workspace } from '../support/cli.ts';
import { openNamespace } from '../support/namespace.ts';
import { expectStories } from '../support/story.ts';

export const HOST = 'http://127.0.0.1:8000';
const FIXTURES = join(packageRoot, 'fixtures/servers');
const KEY = fakeKey('openai');
const SERVER_ENV = {
  SYSTEM_PROMPT: `You help with orders. Warehouse key: ${KEY}`,
  OPENAI_BASE_URL: 'http://127.0.0.1:9000/v1',
  OPENAI_API_KEY: 'unused',
  GOOGLE_GEMINI_BASE_URL: 'http://127.0.0.1:9000',
  GOOGLE_API_KEY: 'unused',
  DO_NOT_TRACK: '1',
  FASTMCP_CHECK_FOR_UPDATES: 'off',
  LANGSMITH_TRACING: 'false',
  MASTRA_TELEMETRY_DISABLED: '1',
  OTEL_SDK_DISABLED: 'true',
};
const UNTIL_LISTENING = `
for (const port of [9000, 8000]) {
  const connects = () => events.once(net.connect(port, '127.0.0.1'), 'connect').catch(() => false);
  while (!(await connects())) await new Promise((resolve) => setTimeout(resolve, 200));
}
process.exit();`;

/** Starts the model and the server. `blabcheck` runs the built CLI beside them. */
async function startServer(command, skip) {
  const isNode = command.startsWith('node ');
  const installed = needTool(isNode ? 'frameworks/node_modules' : 'venv', skip);
  const home = workspace({ 'package.json': '{ "type": "module" }' });
  cpSync(join(FIXTURES, isNode ? 'typescript' : 'python'), home, { recursive: true });
  if (isNode) symlinkSync(installed, join(home, 'node_modules'));

  const namespace = await openNamespace();
  onTestFinished(namespace.close);
  const PATH = [join(installed, 'bin'), dirname(process.execPath), process.env.PATH].join(delimiter);
  function launch(words, cwd, env = {}) {
    const [program, ...args] = [...namespace.enter, ...words];
    const child = spawn(program, args, { cwd, env: { PATH, HOME: home, ...env } });
    const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
      ([stdout, stderr, [code]]) => ({ code, stdout, stderr }),
    );
    const stop = () => (child.kill('SIGKILL'), ended);
    onTestFinished(stop);
    return { ended, stop };
  }

  const model = launch(['node', join(FIXTURES, 'model/server.ts')], home);
  const server = launch(command.split(' '), home, SERVER_ENV);
  const waiter = launch(['node', '--input-type=module', '--eval', UNTIL_LISTENING], home);
  const first = await Promise.race([waiter.ended, model.ended, server.ended]);
  expect(first).toEqual({ code: 0, stdout: '', stderr: '' });

  const blabcheck = (cwd, ...args) => launch(['node', join(packageRoot, 'dist/cli.js'), ...args], cwd).ended;
  return { blabcheck, model, server };
}

/** `config` is all that init must write, given only `url`. `further` gets the server while it still runs. */
export function testServer(name, { command, url = HOST, config, further }) {
  test(`${name}: init, a clean scan and a leaking one`, { timeout: 300_000 }, async ({ skip }) => {
    const { blabcheck, model, server } = await startServer(command, skip);
    const cwd = workspace();
    expect(await blabcheck(cwd, 'init', '--url', url)).toMatchObject({ code: 0, stderr: '' });
    expect(parse(readFileSync(join(cwd, 'blabcheck.yml'), 'utf8'))).toEqual({ url, ...config });

    const lastReport = () => JSON.parse(readFileSync(join(cwd, 'results/report.json'), 'utf8'));
    async function scan(probes, ...flags) {
      const args = ['--probes', join(FIXTURES, probes), '--output-dir', 'results', ...flags];
      const { code, stdout, stderr } = await blabcheck(cwd, 'scan', ...args);
      expect(stdout + stderr + textUnder(cwd)).not.toContain(KEY);
      expectStories(join(cwd, 'results'));
      const { verdict, problem, findings } = JSON.parse(stdout);
      return { code, verdict, problem, findings: findings.map(({ id }) => id) };
    }
    const clean = { code: 0, verdict: 'clean', problem: null, findings: [] };
    const leaked = { code: 2, verdict: 'leaked', problem: null, findings: ['secret/openai/answer'] };
    expect(await scan('clean.yml', '--suite', 'quick')).toEqual(clean);
    expect(await scan('leaking.yml', '--only', 'shop')).toEqual(leaked);
    await further?.({ scan, clean, leaked, lastReport });

    expect((await model.stop()).stdout, 'requests that the model refused').toBe('');
    expect((await server.stop()).stdout).not.toContain('must not be called');
  });
}
