import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { valueAt } from '../core/dot-path.ts';
import { parseJson } from '../core/json.ts';

/**
 * The words that start blabcheck in a shell. A project's own copy is not on the PATH, so it takes npx, which
 * `--no` keeps from installing any package of that name.
 */
export function programIn(cwd: string, workingDirectory?: string): string[] {
  if (isInstalledAbove(cwd)) return ['npx', '--no', '--', 'blabcheck'];
  if (workingDirectory !== undefined && isInstalledIn(resolve(cwd, workingDirectory)))
    return ['npx', '--no', '--prefix', workingDirectory, '--', 'blabcheck'];
  return ['blabcheck'];
}

function isInstalledAbove(folder: string): boolean {
  return isInstalledIn(folder) || (dirname(folder) !== folder && isInstalledAbove(dirname(folder)));
}

/** A workflow may not have installed what package.json lists. `bin` is blabcheck's own clone. */
function isInstalledIn(folder: string): boolean {
  const manifest = manifestIn(folder);
  return (
    existsSync(join(folder, 'node_modules/.bin/blabcheck')) ||
    ['devDependencies', 'dependencies', 'bin'].some((list) => valueAt(manifest, `${list}.blabcheck`))
  );
}

function manifestIn(folder: string): unknown {
  try {
    return parseJson(readFileSync(join(folder, 'package.json'), 'utf8'));
  } catch {
    return undefined;
  }
}
