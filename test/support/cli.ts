import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { parseJson } from '../../src/core/json.ts';
import { packageRoot } from '../../src/package.ts';

/** A folder that holds these files, removed when the test ends. */
export function workspace(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'blabcheck-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** The text of every file below a folder, joined. */
export function textUnder(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    .join('\n');
}

/** Runs an entry point of dist/ with a bare environment. `report` is its stdout, where that is JSON. */
export async function runCli(args, { cwd = workspace(), env = {}, input = '', bin = 'cli', onSpawn } = {}) {
  const child = spawn(process.execPath, [join(packageRoot, 'dist', `${bin}.js`), ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  onTestFinished(() => void child.kill());
  child.stdin.on('error', () => {}).end(input);
  onSpawn?.(child);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, stdout, stderr, report: parseJson(stdout), cwd };
}
