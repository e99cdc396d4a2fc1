import { existsSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Failure } from '../core/problem.ts';
import type { Settings } from './options/table.ts';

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

/** The folder that locations are relative to. The start's checkout comes first, as the folder may be a submodule of it. */
export function repositoryFor(start: string, folder: string): string {
  const holdsFolder = (root?: string): boolean => root !== undefined && isInside(folder, root);
  return [checkoutOf(start), checkoutOf(folder), start].find(holdsFolder) ?? folder;
}

function checkoutOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : checkoutOf(dirname(folder));
}

export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

export function within(folder: string | undefined, path: string): string {
  return !folder || isAbsolute(path) ? path : join(folder, path);
}

/** The settings with each file's path as it reads from outside the folder. */
export function pathsWithin(folder: string | undefined, settings: Settings): Settings {
  const moved = (path: string): string => within(folder, path);
  const { probes, baseline, system_prompt_file, fingerprint_files, output_dir } = settings;
  return {
    ...settings,
    probes: probes?.map(moved),
    baseline: baseline && moved(baseline),
    system_prompt_file: system_prompt_file && moved(system_prompt_file),
    fingerprint_files: fingerprint_files?.map(moved),
    output_dir: output_dir && moved(output_dir),
  };
}
