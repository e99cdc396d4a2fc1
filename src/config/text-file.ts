import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { decodeText, sniffEncoding } from '../core/encoding.ts';
import { errorCode, Failure } from '../core/problem.ts';

const MAX_BYTES = 2 * 1024 * 1024;

/** A file's content or a URL, given in place of its path. Errors do not repeat it. */
const NO_PATH = /[\r\n]|:\/\/|( [^ /\\]+){4}/;

const FAULTS: Record<string, string> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'does not exist',
  EISDIR: 'is a folder',
  EACCES: 'may not be read by this user',
};

/** Reads a file that the user wrote, however their editor saved it. `role` names it in errors. */
export function readTextFile(cwd: string, path: string, role: string): string {
  const bytes = readBytes(resolve(cwd, path), NO_PATH.test(path) ? `The ${role}` : `The ${role} ${path}`);
  const legacy = sniffEncoding(bytes) === 'utf-8' && !isUtf8(bytes);
  const text = legacy ? new TextDecoder('windows-1252').decode(bytes) : decodeText(bytes);
  return text.replace(/\r\n?/g, '\n');
}

function readBytes(path: string, subject: string): Buffer {
  try {
    if (statSync(path).size <= MAX_BYTES) return readFileSync(path);
  } catch (error) {
    const code = errorCode(error) ?? 'unknown error';
    throw new Failure(
      'usage_error',
      `${subject} ${FAULTS[code] ?? `cannot be read (${code})`}.`,
      'Check the path, which is relative to the working directory. In a workflow, check out the repository first.',
    );
  }
  throw new Failure('too_large', `${subject} is larger than 2 MB.`, 'Check that it is the right file.');
}
