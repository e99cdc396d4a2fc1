import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Failure } from '../core/problem.ts';

/** The folder that `working_directory` names, from where blabcheck was started. */
export function workingDirectory(start: string, folder: string | undefined): string {
  if (folder === undefined) return start;
  const path = resolve(start, folder);
  if (existsSync(path) && statSync(path).isDirectory()) return path;
  throw new Failure(
    'usage_error',
    'working_directory is not a folder.',
    'Check the path, which is relative to where blabcheck starts. In a workflow, check out the repository first.',
  );
}

/** The nearest folder at or above this one that is a git checkout. */
export function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}
