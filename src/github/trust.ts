// Under pull_request_target and workflow_run, a fork's file could send our secrets anywhere.
import { execFileSync } from 'node:child_process';
import { lstatSync, readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import type { Settings } from '../config/options/table.ts';
import { Failure } from '../core/problem.ts';
import { programOutside } from '../core/program.ts';
import type { RunContext } from './context.ts';

/** Options that run code from the workspace. */
const COMMANDS = ['start', 'adapter', 'exec', 'gate', 'observers'];
const USE_THE_BASE =
  'Check out the base branch, as actions/checkout does by default, or scan the fork under pull_request.';

function isAtRisk({ privileged, fromFork }: RunContext): boolean {
  return privileged && fromFork;
}

/** A fork may change what is tested, such as the prompt, but not how it is tested or judged. */
export function refuseForkSettings(settings: Settings, cwd: string, context: RunContext): void {
  const { probes = [], baseline = [], system_prompt_file = [], fingerprint_files = [] } = settings;
  refuseForkCommands(settings, context);
  refuseForkFiles([probes, baseline].flat(), cwd, context);
  refuseForkLinks([system_prompt_file, fingerprint_files].flat(), cwd, context);
}

/** Refuses any of these files that the fork added, changed or deleted. */
export function refuseForkFiles(files: string[], cwd: string, context: RunContext): void {
  if (!isAtRisk(context)) return;
  refuseForkLinks(files, cwd, context);
  for (const file of files) {
    const path = resolve(cwd, file);
    const trusted = context.trustedCommits.flatMap((commit) => committed(commit, path, cwd) ?? []);
    const present = statSync(path, { throwIfNoEntry: false })?.isFile();
    if (present ? trusted.includes(comparable(readFileSync(path))) : trusted.length === 0) continue;
    throw new Failure(
      'config_error',
      `${file} is not as the base branch has it, and under ${context.event} a fork could use that to take your secrets or to pass the check.`,
      USE_THE_BASE,
    );
  }
}

/** A link in the checkout can lead to any file of the runner, such as the one that holds the token. */
export function refuseForkLinks(paths: string[], cwd: string, context: RunContext): void {
  if (!isAtRisk(context)) return;
  const linked = paths.find((path) => passesLink(resolve(cwd, path), resolve(cwd)));
  if (linked === undefined) return;
  throw new Failure(
    'config_error',
    `${linked} is reached through a symbolic link, which under ${context.event} a fork could point at any file of the runner.`,
    USE_THE_BASE,
  );
}

function passesLink(path: string, checkout: string): boolean {
  if (!path.startsWith(checkout + sep)) return false;
  if (passesLink(dirname(path), checkout)) return true;
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === true;
}

/** Which files a command will run cannot be known, so none is run for a fork. */
function refuseForkCommands(settings: Settings, context: RunContext): void {
  const command = COMMANDS.find((key) => key in settings);
  if (!isAtRisk(context) || !command) return;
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
    return comparable(execFileSync(programOutside(cwd, 'git'), args, { cwd, env, stdio: 'pipe' }));
  } catch {
    return undefined;
  }
}

/** A checkout on Windows may change the line endings. */
function comparable(bytes: Buffer): string {
  return bytes.toString('latin1').replaceAll('\r\n', '\n');
}
