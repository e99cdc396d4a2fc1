import { createReadStream, readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { isInside } from '../config/working-directory.ts';
import { errorCode, Failure, problem, problemOf, type Problem } from '../core/problem.ts';

const CLUTTER =
  /^(\.git|\.gitkeep|\.gitignore|\.gitattributes|\.DS_Store|Thumbs\.db|README(\.(md|txt|rst))?)$/i;
const OUR_FILES = /^(report\.(json|sarif|html)|summary\.md|junit\.xml|agent-output\.log|new-baseline\.json)$/;
/** Fewer, larger reads cost less than the default 64 KiB. */
const READ_BYTES = 512 * 1024;
const CHECK_PATH = 'Check the path, which is relative to the working directory.';

export interface Input {
  /** Safe to print. */
  name: string;
  /** 0 where it is not known. */
  size: number;
  /** Whether it can be read only once. */
  isStream: boolean;
  open(): Readable;
}

export interface Search {
  cwd: string;
  outputDir?: string;
  baseline?: string;
  /** These make a path safe to print. An argument that names no file could be a pasted key. */
  showFile(this: void, path: string): string;
  showArgument(this: void, path: string): string;
}

/** The files behind paths, folders, globs and "-", each once. A path that yields none is a problem. */
export async function findInputs(
  paths: string[],
  search: Search,
): Promise<{ inputs: Input[]; problem?: Problem }> {
  if (paths.length === 0) {
    throw new Failure('usage_error', 'No logs were named.', 'Give files, folders, globs, or "-" for stdin.');
  }
  const inputs = new Map<string, Input>();
  let first: Problem | undefined;
  for (const path of paths) {
    try {
      if (path === '-') inputs.set(path, STDIN);
      else for (const file of await filesFor(path, search)) inputs.set(identity(file), inputOf(file, search));
    } catch (error) {
      first ??= unreadable(search.showArgument(path), error);
    }
  }
  return { inputs: [...inputs.values()], problem: first };
}

export function unreadable(name: string, error: unknown): Problem {
  const code = errorCode(error);
  if (!code || !(error instanceof Error) || !('syscall' in error)) return problemOf(error);
  return problem('usage_error', `${name} cannot be read (${code}).`, CHECK_PATH);
}

const STDIN: Input = {
  name: 'stdin',
  size: 0,
  isStream: true,
  open: () => process.stdin,
};

function inputOf(file: string, { cwd, showFile }: Search): Input {
  const stats = statOf(file);
  return {
    name: showFile((isInside(file, cwd) ? relative(cwd, file) : file).replaceAll(sep, '/')),
    size: stats?.size ?? 0,
    isStream: stats !== undefined && !stats.isFile(),
    open: () => createReadStream(file, { highWaterMark: READ_BYTES }),
  };
}

async function filesFor(path: string, search: Search): Promise<string[]> {
  if (path.trim() === '') throw new Failure('usage_error', 'An empty path was given.', CHECK_PATH);
  const full = resolve(search.cwd, path);
  const stats = statOf(full);
  const found = stats ? [full] : await matchesOf(path, search.cwd);
  const seen = new Set<string>();
  const files = found.flatMap((entry) => filesUnder(entry, seen)).filter(notOurs(full, search));
  if (files.length > 0) return files;
  const fault = found.length > 0 ? "holds no logs; blabcheck's own results do not count" : 'matches no file';
  throw new Failure('usage_error', `${search.showArgument(path)} ${fault}.`, CHECK_PATH);
}

async function matchesOf(pattern: string, cwd: string): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  const options = { cwd, absolute: true, dot: true, onlyFiles: false, expandDirectories: false };
  const matches = await glob(pattern.replaceAll(sep, '/'), { ...options, ignore: ['**/.git/**'] });
  return matches
    .filter((match) => !CLUTTER.test(basename(match)))
    .map((match) => resolve(match))
    .sort();
}

/** Links are followed, and `seen` ends their loops. A broken link stays in, to be reported. */
function filesUnder(path: string, seen: Set<string>): string[] {
  if (!statOf(path)?.isDirectory()) return [path];
  if (seen.has(identity(path))) return [];
  seen.add(identity(path));
  return readdirSync(path, { withFileTypes: true })
    .filter((entry) => !CLUTTER.test(entry.name) && !entry.isFIFO() && !entry.isSocket())
    .map(({ name }) => join(path, name))
    .sort()
    .flatMap((inner) => filesUnder(inner, seen));
}

/** Skips the baseline and output_dir. If the path itself is in output_dir, skips only blabcheck's own files. */
function notOurs(asked: string, { cwd, outputDir, baseline }: Search): (file: string) => boolean {
  const folder = outputDir === undefined ? undefined : resolve(cwd, outputDir);
  return (file) => {
    if (baseline !== undefined && file === resolve(cwd, baseline)) return false;
    if (folder === undefined || !isInside(file, folder)) return true;
    return isInside(asked, folder) && !OUR_FILES.test(relative(folder, file));
  };
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

function identity(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}
