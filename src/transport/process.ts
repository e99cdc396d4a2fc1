import {
  execFile,
  spawn,
  type ChildProcess,
  type ChildProcessWithoutNullStreams,
  type SpawnOptions,
} from 'node:child_process';
import { constants } from 'node:os';
import { promisify } from 'node:util';
import { errorCode } from '../core/problem.ts';
import { windowsProgram } from '../core/program.ts';
import type { Env } from '../core/target.ts';
import { within } from '../core/timer.ts';

export const KEPT_CHARACTERS = 1024 * 1024;
const GRACE_MS = 2000;
const OURS = /^(INPUT_|STATE_|ACTIONS_|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$|BLABCHECK_SALT$)/i;

/** For a sentence about a process: "exited with code 1". */
export function howItEnded(ending: number | string): string {
  if (typeof ending !== 'number') return `was ended by ${ending}`;
  // A shell adds 128 to the number of the signal that ended its command.
  const [signal] = Object.entries(constants.signals).find(([, number]) => number + 128 === ending) ?? [];
  return `exited with code ${ending}${signal ? ` (${signal})` : ''}`;
}

export interface Spawned {
  child: ChildProcessWithoutNullStreams;
  /** Its exit code, or the signal or error that ended it. Never rejects. */
  exited: Promise<number | string>;
  /** Ends it and everything that it started. */
  stop(this: void): Promise<void>;
}

export interface StartedProcess extends Omit<Spawned, 'child'> {
  /** The last megabyte of what it printed, raw. */
  output(stream?: 'stdout'): string;
  /** Whether more was printed than `output` holds. */
  overflowed(): boolean;
}

/** The environment without the Action's inputs, token and command files, the salt and the signing key. */
export function childEnv(env: Env, settings: { signing_key_env?: string }): Env {
  const token = env['INPUT_GITHUB-TOKEN'];
  const isOurs = (name: string): boolean =>
    OURS.test(name) || name === settings.signing_key_env || (!!token && env[name] === token);
  return Object.fromEntries(Object.entries(env).filter(([name]) => !isOurs(name)));
}

/** Runs a shell command in a process group of its own. Its output never reaches ours. */
export function startProcess(command: string, options: { env: Env; cwd: string }): StartedProcess {
  // Its input stays open, as some dev servers quit when it closes.
  return recorded(spawnShell(command, options));
}

export function spawnShell(command: string, options: { env: Env; cwd: string }): Spawned {
  return spawnTree(command, [], { ...options, shell: isWindows() ? windowsProgram('cmd') : '/bin/sh' });
}

/** Starts a program so that it can be ended with all that it starts. Its first three streams must be pipes. */
export function spawnTree(program: string, args: string[], options: SpawnOptions): Spawned {
  const posix = !isWindows();
  const child = spawn(program, args, { ...options, detached: posix, windowsHide: true }) as Spawned['child'];
  const watchdog = posix && child.pid !== undefined ? startWatchdog(child.pid) : undefined;
  // A program may exit without reading its input.
  child.stdin.on('error', () => {});
  const closed = new Promise((resolve) => child.once('close', resolve));
  const exited = new Promise<number | string>((resolve) => {
    child.on('error', (error) => resolve(errorCode(error) ?? 'an error'));
    // Its last output may still be in the pipes, which a process that it left behind can hold open.
    child.once(
      'exit',
      (code, signal) => void within(200, closed).then(() => resolve(code ?? signal ?? 'a signal')),
    );
  });
  let stopping: Promise<void> | undefined;
  const stop = async (): Promise<void> => {
    if (child.pid !== undefined) await (posix ? killTree(child.pid, closed) : killWindowsTree(child));
    watchdog?.kill();
    for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
  };
  return { child, exited, stop: () => (stopping ??= stop()) };
}

/** Keeps the end of what the process prints. */
export function recorded({ child, exited, stop }: Spawned): StartedProcess {
  const printed = { stdout: '', all: '' };
  let overflowed = false;
  const keep = (name: keyof typeof printed, text: string): void => {
    printed[name] += text;
    if (printed[name].length <= KEPT_CHARACTERS) return;
    overflowed = true;
    printed[name] = printed[name].slice(-KEPT_CHARACTERS / 2).replace(/^.*\n?/, '');
  };
  child.stdout.setEncoding('utf8').on('data', (text: string) => keep('stdout', text));
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text: string) => keep('all', text));
  return { exited, stop, output: (stream) => printed[stream ?? 'all'], overflowed: () => overflowed };
}

function isWindows(): boolean {
  return process.platform === 'win32';
}

/** If blabcheck is killed outright, the pipe to this shell closes and it kills the group. */
function startWatchdog(group: number): ChildProcess {
  const script = 'read -r _; kill -s KILL -- "-$0"';
  const stdio: ['pipe', 'ignore', 'ignore'] = ['pipe', 'ignore', 'ignore'];
  return spawn('/bin/sh', ['-c', script, String(group)], { detached: true, stdio, env: {} }).on(
    'error',
    () => {},
  );
}

async function killTree(root: number, closed: Promise<unknown>): Promise<void> {
  if (!kill(-root, 0)) return;
  const targets = [-root, ...(await descendantsOf(root))];
  for (const signal of ['SIGTERM', 'SIGKILL']) {
    for (const target of targets) kill(target, signal);
    await within(GRACE_MS, closed);
  }
}

/** False if it has gone already. */
function kill(target: number, signal: string | number): boolean {
  try {
    return process.kill(target, signal);
  } catch {
    return false;
  }
}

/** Finds those that left the process group too. Without `ps`, the group is all that is known. */
async function descendantsOf(root: number): Promise<number[]> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,pgid=']).catch(() => ({
    stdout: '',
  }));
  const rows = stdout
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number) as [number, number, number]);
  const tree = new Set(rows.filter(([, , group]) => group === root).map(([pid]) => pid));
  for (const member of tree) for (const [pid, parent] of rows) if (parent === member) tree.add(pid);
  return [...tree];
}

/** Windows soon gives the id of a process that has exited to another one. */
async function killWindowsTree({ pid, exitCode, signalCode }: ChildProcess): Promise<void> {
  if (exitCode !== null || signalCode !== null) return;
  await promisify(execFile)(windowsProgram('taskkill'), ['/pid', String(pid), '/t', '/f']).catch(() => {});
}
