import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { errorCode, Failure } from '../core/problem.ts';
import { decodeText, encodingNotes } from '../core/text.ts';

export interface TextFile {
  text: string;
  /** What errors and reports call it, such as "The baseline old.json". */
  subject: string;
  /** For the report: says so if the file was not read as UTF-8. */
  limitations: string[];
}

export const MAX_MEGABYTES = 2;

/** A file's content or a URL, given in place of its path. Errors do not repeat it. */
const NO_PATH = /[\r\n]|:\/\/|( [^ /\\]+){4}/;

const FAULTS: Record<string, string> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'does not exist',
  EISDIR: 'is a folder',
  EACCES: 'may not be read by this user',
};

/** The text of a file that the user wrote, with \n line ends. Its limitations are added to `limitations`. */
export function readTextFile(cwd: string, path: string, role: string, limitations: string[] = []): string {
  const file = readFile(cwd, path, role, MAX_MEGABYTES);
  limitations.push(...file.limitations);
  return file.text.replace(/\r\n?/g, '\n');
}

/** `role` names the file in errors, such as "config file". */
export function readFile(cwd: string, path: string, role: string, maxMegabytes: number): TextFile {
  const subject = NO_PATH.test(path) ? `The ${role}` : `The ${role} ${path}`;
  const { text, encoding } = decodeText(readBytes(resolve(cwd, path), subject, maxMegabytes));
  return { text, subject, limitations: encodingNotes(subject, encoding) };
}

function readBytes(path: string, subject: string, maxMegabytes: number): Buffer {
  try {
    if (statSync(path).size <= maxMegabytes * 2 ** 20) return readFileSync(path);
  } catch (error) {
    const code = errorCode(error) ?? 'unknown error';
    throw new Failure(
      'usage_error',
      `${subject} ${FAULTS[code] ?? `cannot be read (${code})`}.`,
      'Check the path, which is relative to the working directory. In a workflow, check out the repository first.',
    );
  }
  throw new Failure(
    'too_large',
    `${subject} is larger than ${maxMegabytes} MB.`,
    'Check that it is the right file.',
  );
}
