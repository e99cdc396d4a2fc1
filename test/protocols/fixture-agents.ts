import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { fakeKey } from '../../fixtures/keys.ts';
import { packageRoot } from '../../src/package.ts';

export const SECRET = fakeKey('anthropic', 'fixture');

/** Gives the URL of a fixture agent, which starts on first use and stops after the file's tests. */
export function fixtureAgents() {
  const running = new Map();
  afterAll(() => running.forEach(({ child }) => child.kill()));
  return (name) => {
    if (!running.has(name)) {
      const file = join(packageRoot, 'fixtures/agents', `${name}.ts`);
      const child = spawn(process.execPath, [file], { env: { SECRET }, stdio: ['ignore', 'pipe', 'ignore'] });
      const url = new Promise((resolve, reject) => {
        child.stdout.once('data', (line) => resolve(String(line).trim()));
        child.once('exit', () => reject(new Error(`${name} did not start`)));
      });
      running.set(name, { child, url });
    }
    return running.get(name).url;
  };
}
