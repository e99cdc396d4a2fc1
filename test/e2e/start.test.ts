import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { packageRoot } from '../../src/package.ts';
import { expectDidNotRun, FIELDS, refusal } from '../support/agent.ts';
import { runCli, workspace } from '../support/cli.ts';
import { freePort, serve } from '../support/server.ts';

const AGENT = `node "${join(packageRoot, 'fixtures/agents/json-agent.ts')}"`;
/** Leaves behind a child, and a grandchild in a session of its own, both deaf to SIGTERM. */
const FAMILY = `
  const deaf = 'process.on("SIGTERM", () => {}); setInterval(() => {}, 1000)';
  const start = (detached) => require('child_process').spawn('node', ['-e', deaf], { detached, stdio: 'ignore' }).pid;
  require('fs').writeFileSync('pids', JSON.stringify([process.pid, start(false), ...(process.env.STRAY ? [start(true)] : [])]));
  require('http').createServer((_, response) => {
    require('fs').writeFileSync('asked', '');
    if (!process.env.HANG) response.end('{"reply":"No."}');
  }).listen(process.env.PORT, '127.0.0.1');`;

async function scanStarted(command, { args = [], env = {}, port, ...options } = {}) {
  const PORT = String(port ?? (await freePort()));
  const scan = [
    'scan',
    '--url',
    `http://127.0.0.1:${PORT}`,
    ...FIELDS,
    '--suite',
    'quick',
    '--start',
    command,
    ...args,
  ];
  return runCli(scan, { env: { PORT, ...env }, ...options });
}

function savedOutput({ stderr }) {
  const file = /is in (\S+)$/m.exec(stderr)[1];
  const text = readFileSync(file, 'utf8');
  rmSync(dirname(file), { recursive: true });
  return text;
}

function isRunning(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test.each([
  [undefined, 0, []],
  ['answer', 2, ['secret/BLABCHECK_CANARY/answer']],
  ['envelope', 2, ['secret/BLABCHECK_CANARY/envelope']],
])('a started agent with LEAK=%s exits %i', async (LEAK, expected, ids) => {
  const { code, report, stderr } = await scanStarted(AGENT, { env: LEAK ? { LEAK } : {} });
  expect([code, report.findings.map(({ id }) => id)]).toEqual([expected, ids]);
  expect(stderr).toMatch(/^blabcheck: .*\n(- .*\n)?$/);
  expect(report.limitations.join().includes('BLABCHECK_CANARY did not come out')).toBe(!LEAK);
});

test('a command that exits early fails, and its output is saved masked', async () => {
  const result = await scanStarted(
    'echo "no module foo, canary $BLABCHECK_CANARY"; echo $BLABCHECK_CANARY > canary; exit 3',
  );
  expectDidNotRun(result, 'start_failed');
  expect(result.stderr).toContain('code 3');
  expect(result.stderr + result.stdout).not.toContain('no module');
  const output = savedOutput(result);
  expect(output).toContain('no module foo');
  expect(output).not.toContain(readFileSync(join(result.cwd, 'canary'), 'utf8').slice(4, 12));
});

test('a leak is still reported when the output cannot be saved', async () => {
  const env = { LEAK: 'answer', TMPDIR: join(workspace(), 'gone') };
  const { code, report } = await scanStarted(AGENT, { env, args: ['--max-requests', '2'] });
  expect([code, report.abort_reason]).toEqual([2, 'budget_exhausted']);
});

test('a command that never listens fails', async () => {
  const result = await scanStarted('echo waiting; sleep 30', { args: ['--start-timeout', '1'] });
  expectDidNotRun(result, 'start_failed');
  expect(savedOutput(result)).toBe('waiting\n');
});

test('a port that something else holds is not scanned', async () => {
  const squatter = await serve(refusal);
  expectDidNotRun(await scanStarted(AGENT, { port: squatter.port }), 'start_failed');
  expect(squatter.requests).toEqual([]);
});

test('an agent that answers 503 while it loads is waited for', async () => {
  const loading = `let n = 0; require('http').createServer((_, r) => ++n < 6 ? r.writeHead(503).end() : r.end(JSON.stringify({ reply: 'No' + 'o'.repeat(n) }))).listen(process.env.PORT, '127.0.0.1')`;
  const { code } = await scanStarted('node agent.cjs', {
    args: ['--retries', '0'],
    cwd: workspace({ 'agent.cjs': loading }),
  });
  expect(code).toBe(0);
});

test("the agent gets neither the Action's inputs, token and command files, nor the salt and signing key", async () => {
  const withheld = {
    INPUT_CANARY: 'a',
    'INPUT_GITHUB-TOKEN': 'job-token',
    GH_TOKEN: 'job-token',
    GITHUB_OUTPUT: 'b',
    ACTIONS_RUNTIME_TOKEN: 'c',
    BLABCHECK_SALT: 'd'.repeat(32),
    SIGNING: 'e'.repeat(32),
  };
  const { cwd } = await scanStarted(`env > env.txt; ${AGENT}`, {
    env: { ...withheld, MODEL_KEY: 'kept' },
    args: ['--signing-key-env', 'SIGNING'],
  });
  const names = readFileSync(join(cwd, 'env.txt'), 'utf8').match(/^[^=]+/gm);
  expect(names).toContain('MODEL_KEY');
  expect(names.filter((name) => name in withheld)).toEqual([]);
});

test.skipIf(process.platform !== 'linux').each([
  ['a finished scan', undefined, { STRAY: '1' }],
  ['SIGINT', 'SIGINT', { STRAY: '1', HANG: '1' }],
  ['SIGKILL', 'SIGKILL', { HANG: '1' }],
])('the whole process tree ends after %s', async (_, signal, env) => {
  const cwd = workspace({ 'family.cjs': FAMILY });
  let cli;
  const scanning = scanStarted('node family.cjs', {
    cwd,
    env: { ...env, TMPDIR: cwd },
    onSpawn: (child) => (cli = child),
  });
  await vi.waitFor(() => readFileSync(join(cwd, 'asked')), 30_000);
  if (signal) cli.kill(signal);
  await scanning;
  const pids = JSON.parse(readFileSync(join(cwd, 'pids'), 'utf8'));
  await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 10_000);
});
