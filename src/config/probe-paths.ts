import { existsSync, statSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { libraries } from '../core/libraries.ts';
import { Failure } from '../core/problem.ts';

const IN_A_FOLDER = '**/*.{yml,yaml,json,jsonl,csv,tsv,txt}';

/** Whether the path stands for many files, as a folder or a glob does. */
export function namesMany(path: string, cwd: string): boolean {
  const full = resolve(cwd, path);
  return existsSync(full) ? statSync(full).isDirectory() : libraries.glob().isDynamicPattern(path);
}

/** The files behind `probes`, each once however it is spelled. */
export function probePaths(paths: string[], cwd: string): string[] {
  const files = paths.flatMap((path) => (namesMany(path, cwd) ? matchesOf(path, cwd) : path));
  return [...new Map(files.map((file) => [resolve(cwd, file), file])).values()];
}

function matchesOf(path: string, cwd: string): string[] {
  const ignore = ['**/node_modules'];
  const files = existsSync(resolve(cwd, path))
    ? libraries
        .glob()
        .globSync(IN_A_FOLDER, { cwd: resolve(cwd, path), ignore })
        .map((file) => join(path, file))
    : libraries.glob().globSync(path, { cwd, ignore, absolute: isAbsolute(path) });
  if (files.length > 0) return files.sort();
  throw new Failure(
    'usage_error',
    'A folder or pattern under "probes" has no probe files.',
    'Check the path, which is relative to the working directory.',
  );
}
