// The manual shows what a terminal shows, so its commands run on one.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';
import { needTool } from './ci-tools.ts';
import { workspace } from './cli.ts';
import { openNamespace } from './namespace.ts';

/** Runs a block of the manual on a pseudo-terminal. `screen` is what it leaves there. */
export async function onTerminal(script, cwd, env = {}, { enter = [], path = [] } = {}) {
  const folders = [join(cwd, 'node_modules/.bin'), ...path, dirname(process.execPath), process.env.PATH];
  const [program, ...args] = [...enter, 'script', '-qec', `set -e\n${script}`, '/dev/null'];
  const child = spawn(program, args, {
    cwd,
    env: {
      PATH: folders.join(delimiter),
      SHELL: '/bin/sh',
      HOME: workspace(),
      npm_config_offline: 'true',
      npm_config_audit: 'false',
      npm_config_progress: 'false',
      npm_config_update_notifier: 'false',
      ...env,
    },
  });
  onTestFinished(() => void child.kill());
  const [output, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  // A progress bar is drawn over, so a line keeps only what follows its last carriage return.
  const lines = output.split('\r\n').map((line) => line.split('\r').at(-1));
  return { code, screen: stripVTControlCharacters(lines.join('\n')) };
}

/** The same, with Python's frameworks and no network but a loopback of its own, where port 8000 is free. */
export async function offlineTerminal(skip) {
  const path = [join(needTool('venv', skip), 'bin')];
  const { enter, close } = await openNamespace();
  onTestFinished(close);
  return (script, cwd, env) => onTerminal(script, cwd, env, { enter, path });
}
