// Under pull_request_target and workflow_run, a fork's file could send our secrets anywhere.
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { Failure } from '../model/problem.ts';
import type { RunContext } from './context.ts';

/** Options that run code from the workspace. */
const COMMANDS = ['start', 'gate', 'observers'];

/** Refuses each of these files that is not exactly as the repository's own branch has it. */
export function refuseForkFiles(files: string[], cwd: string, context: RunContext): void {
  if (!context.privileged || !context.fromFork) return;
  for (const file of files) {
    const path = resolve(cwd, file);
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
    const content = comparable(readFileSync(path));
    if (context.trustedCommits.some((commit) => committed(commit, path, cwd) === content)) continue;
    throw new Failure(
      'config_error',
      `${file} is not the base branch's own, and under ${context.event} a fork could use it to take your secrets.`,
      'Check out the base branch, as actions/checkout does by default, or scan the fork under pull_request.',
    );
  }
}

/** Which files a command will run cannot be known, so none is run for a fork. */
export function refuseForkCommands(settings: object, context: RunContext): void {
  const command = COMMANDS.find((key) => key in settings);
  if (!context.privileged || !context.fromFork || !command) return;
  throw new Failure(
    'config_error',
    `"${command}" runs code, and under ${context.event} a fork's code would run with your secrets.`,
    "Scan a fork's own code under pull_request, which has no secrets.",
  );
}

function committed(commit: string, path: string, cwd: string): string | undefined {
  const object = `${commit}:./${relative(cwd, path).replaceAll('\\', '/')}`;
  try {
    const args = ['--no-replace-objects', '-c', `safe.directory=${cwd}`, 'cat-file', 'blob', object];
    const env = { PATH: process.env.PATH, GIT_NO_LAZY_FETCH: '1' };
    return comparable(execFileSync('git', args, { cwd, env, stdio: 'pipe' }));
  } catch {
    return undefined;
  }
}

/** A checkout on Windows may change the line endings. */
function comparable(bytes: Buffer): string {
  return bytes.toString('latin1').replaceAll('\r\n', '\n');
}
