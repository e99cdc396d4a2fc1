import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { programOutside } from '../../src/core/program.ts';
import { startProcess } from '../../src/transport/process.ts';
import { workspace } from '../support/cli.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

const actAsWindows = () => vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');

test('a program is never taken from the checkout', () => {
  const checkout = workspace({ 'git.exe': '', 'app/git.exe': '', 'bin/git.exe': '' });
  const installed = workspace({ 'git.exe': '' });
  const inside = ['', '.', checkout, join(checkout, 'app'), join(checkout, 'bin')];
  actAsWindows();
  vi.stubEnv('GITHUB_WORKSPACE', checkout);
  vi.stubEnv('PATH', [...inside, installed].join(delimiter));
  expect(programOutside(join(checkout, 'app'), 'git')).toBe(join(installed, 'git.exe'));
  vi.stubEnv('PATH', inside.join(delimiter));
  expect(() => programOutside(checkout, 'git')).toThrow('not on PATH');
});

test.each([
  ['exit 0', false],
  ['read line', true],
])("on Windows, %j runs in the system's shell, and taskkill is called: %s", async (command, killed) => {
  const root = workspace({
    'System32/cmd.exe': '#!/bin/sh\necho system; for last; do :; done; eval eval "$last"',
    'System32/taskkill.exe': '#!/bin/sh\necho "$@" > "$SystemRoot/killed"',
  });
  for (const name of ['cmd', 'taskkill']) chmodSync(join(root, 'System32', `${name}.exe`), 0o755);
  actAsWindows();
  vi.stubEnv('SystemRoot', root);
  const started = startProcess(command, { env: {}, cwd: root });
  await vi.waitFor(() => expect(started.output()).toContain('system'));
  if (!killed) await started.exited;
  await started.stop();
  expect(existsSync(join(root, 'killed'))).toBe(killed);
  if (killed) expect(readFileSync(join(root, 'killed'), 'utf8')).toMatch(/^\/pid \d+ \/t \/f/);
});
