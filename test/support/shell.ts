import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { packageRoot } from '../../src/package.ts';
import { workspace } from './cli.ts';

export const JSON_AGENT = join(packageRoot, 'fixtures/agents/json-agent.ts');

/** A user's project, with blabcheck installed in it. */
export function project(files = {}) {
  const cwd = workspace(files);
  mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
  symlinkSync(packageRoot, join(cwd, 'node_modules/blabcheck'));
  symlinkSync(join(packageRoot, 'dist/cli.js'), join(cwd, 'node_modules/.bin/blabcheck'));
  return cwd;
}

/** Runs a block of the manual as it is written. */
export function runShell(script, cwd, env = {}) {
  const options = { cwd, env: { PATH: `${join(cwd, 'node_modules/.bin')}:${process.env.PATH}`, ...env } };
  return new Promise((resolve) => {
    execFile('bash', ['--norc', '-e', '-c', script], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Starts the fixture agent in a process of its own, and gives its URL. */
export async function startJsonAgent(env = {}) {
  const agent = spawn(process.execPath, [JSON_AGENT], { env });
  onTestFinished(() => void agent.kill());
  return String((await once(agent.stdout, 'data'))[0]).trim();
}

/** A git repository of the files that the package ships, to install from. */
export function packageRepository() {
  const cwd = workspace();
  const { files } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
  for (const path of ['package.json', ...files])
    cpSync(join(packageRoot, path), join(cwd, path), { recursive: true });
  for (const args of [
    'init -q',
    'add .',
    '-c user.name=test -c user.email=test@example.com commit -qm test',
  ]) {
    execFileSync('git', args.split(' '), { cwd });
  }
  return cwd;
}
