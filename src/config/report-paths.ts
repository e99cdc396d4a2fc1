import { statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { NEW_BASELINE_FILE } from '../core/baseline.ts';
import { libraries } from '../core/libraries.ts';
import { Failure } from '../core/problem.ts';

/** What `compare` writes. It is no report, though it may lie among them. */
export const COMPARISON_FILE = 'comparison.json';
const NO_REPORTS = [COMPARISON_FILE, NEW_BASELINE_FILE];

export const MAX_FILES = 2000;

/** The files that an operand stands for: itself, the JSON files below a folder, or the matches of a glob. */
export function reportPaths(operand: string, cwd: string, outputDir?: string): string[] {
  const kind = kindOf(resolve(cwd, operand));
  if (kind === 'file' || (kind === undefined && !libraries.glob().isDynamicPattern(operand)))
    return [operand];
  const found =
    kind === 'folder'
      ? filesBelow(operand, cwd)
      : libraries
          .glob()
          .globSync(operand, { cwd, onlyFiles: false, expandDirectories: false })
          .flatMap((match) => (kindOf(resolve(cwd, match)) === 'folder' ? filesBelow(match, cwd) : match));
  const ownResult = outputDir && resolve(cwd, outputDir, 'report.json');
  const paths = [...new Set(found)]
    .filter((path) => !NO_REPORTS.includes(basename(path)) && resolve(cwd, path) !== ownResult)
    .sort();
  if (paths.length <= MAX_FILES) return paths;
  throw new Failure('too_large', `${operand} holds more than ${MAX_FILES} files.`, 'Name fewer reports.');
}

function filesBelow(folder: string, cwd: string): string[] {
  const ignore = ['**/node_modules'];
  return libraries
    .glob()
    .globSync('**/*.json', { cwd: resolve(cwd, folder), ignore })
    .map((file) => join(folder, file));
}

/** Undefined for a path that cannot be read: opening it gives the reason. */
function kindOf(path: string): 'file' | 'folder' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}
