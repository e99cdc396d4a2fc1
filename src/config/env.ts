import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Env } from '../core/target.ts';
import { readTextFile } from './text-file.ts';

/** The real environment, over the `.env` file of the working directory. Adds the file's limitations to `limitations`. */
export async function loadEnv(cwd: string, real: Env, limitations?: string[]): Promise<Env> {
  // A Python virtual environment is often a folder of this name.
  if (!statSync(join(cwd, '.env'), { throwIfNoEntry: false })?.isFile()) return { ...real };
  const { parse } = await import('dotenv');
  // cmd.exe keeps the quotes of `echo "KEY=value" > .env`.
  const text = readTextFile(cwd, '.env', 'file', limitations).replace(/^(["'])(\w+=.*)\1[ \t]*$/gm, '$2');
  return { ...parse(text), ...real };
}
