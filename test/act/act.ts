import { execFileSync, spawn } from 'node:child_process';
import { cpSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished, test } from 'vitest';
import { packageRoot } from '../../src/package.ts';
import { workspace } from '../support/cli.ts';

export const TOOLS = process.env.BLABCHECK_ACT_TOOLS;
export const AGENT_URL = 'http://127.0.0.1:18080/chat';

export function testWithTools(name, body) {
  test(name, { timeout: 300_000 }, ({ skip }) => {
    skip(!TOOLS, 'Set BLABCHECK_ACT_TOOLS to a folder that holds act and actionlint, as .ci/run does.');
    return body(skip);
  });
}

/**
 * Runs a workflow once for each of `runs`, in one repository and one fresh loopback-only network namespace.
 * A run has an `event` and a `payload`, and maybe `secrets`, `inputs`, `files` to commit first, and the
 * environment of an `agent` to serve at AGENT_URL. A `script` runs before the commit, with the last run's artifacts in
 * ~/Downloads. `matrix` picks some jobs of a matrix, and `sameRun` keeps the commit and artifacts, as a re-run does.
 */
export async function underAct(workflow, runs) {
  const root = workspace({
    'checkout/.github/workflows/test.yml': workflow,
    '.gitconfig': '[user]\nname = test\nemail = test@example.com\n[init]\ndefaultBranch = main\n',
  });
  for (const part of ['action.yml', 'package.json', 'dist', 'probes']) {
    cpSync(join(packageRoot, part), join(root, 'blabcheck', part), { recursive: true });
  }
  const env = {
    // act runs an action with the node on PATH.
    PATH: [dirname(process.execPath), process.env.PATH, '/usr/sbin'].join(delimiter),
    HOME: root,
    ACT_DISABLE_VERSION_CHECK: '1',
    BLABCHECK_ACT_TOOLS: TOOLS,
  };
  const git = (...args) => execFileSync('git', args, { cwd: join(root, 'checkout'), env, stdio: 'pipe' });
  git('init', '--bare', '../origin.git');
  git('init');
  git('remote', 'add', 'origin', join(root, 'origin.git'));

  const isolation = process.getuid() === 0 ? ['--net'] : ['--net', '--map-root-user'];
  const child = spawn('unshare', [...isolation, process.execPath, join(import.meta.dirname, 'inside.ts')], {
    env,
  });
  onTestFinished(() => void child.kill());
  child.stdin.end(JSON.stringify({ root, runs }));
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr)]);
  if (!stdout) throw new Error(`The runs did not finish:\n${stderr}`);
  return JSON.parse(stdout);
}
