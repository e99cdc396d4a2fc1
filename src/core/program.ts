import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join, relative, sep } from 'node:path';

/**
 * The full path of a program on PATH, outside the checkout. Given a bare name, Windows looks in the working
 * directory first, and would run a fork's `git.exe` with our token.
 */
export function programOutside(cwd: string, name: string): string {
  const { PATH = '', GITHUB_WORKSPACE } = process.env;
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const found = PATH.split(delimiter)
    .filter(
      (folder) => isAbsolute(folder) && !isInside(cwd, folder) && !isInside(GITHUB_WORKSPACE || cwd, folder),
    )
    .map((folder) => join(folder, file))
    .find((path) => existsSync(path));
  if (found === undefined) throw new Error(`${name} is not on PATH.`);
  return found;
}

/** The full path of a program that comes with Windows. */
export function windowsProgram(name: string): string {
  return join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', `${name}.exe`);
}

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
