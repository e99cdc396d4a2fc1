// Chooses the files of `npm run test:unit`.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';

/** What a test needs to start a process, a server or a browser. */
const SLOW = ['node:child_process', 'node:http', 'node:https', 'node:net', 'express', 'playwright-core'];

function importsOf(file: string): string[] {
  return [...readFileSync(file, 'utf8').matchAll(/^(?:import|export|\}) .*?from '(.+)';$/gm)].map(
    (match) => match[1],
  );
}

/** Follows the imports through helpers and fixtures, but not into the code under test. */
function isSlow(test: string): boolean {
  const files = new Set([test]);
  for (const file of files) {
    for (const name of importsOf(file)) {
      if (SLOW.includes(name)) return true;
      if (name.startsWith('.') && !name.includes('/src/')) files.add(join(dirname(file), name));
    }
  }
  return false;
}

/** The test files that stay within their own process. */
export function unitTests(pattern: string): string[] {
  return globSync(pattern).filter((file) => !isSlow(file));
}
