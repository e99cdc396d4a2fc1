// The recipes of docs/reference/transports.md, with the files and the app that they need.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageRoot } from '../../src/package.ts';
import { docBlocks } from '../support/docs.ts';

const PAGE = 'docs/reference/transports.md';
const fixture = (name) => join(packageRoot, 'fixtures/agents/reach', name);
const importOf = (name) => `export * from '${pathToFileURL(fixture(name)).href}';`;

export const AGENT_PASSWORD = 'Vq8Lm2Xt7Rb4Kd9Zw3Hp';

/** Each recipe's heading and config. */
export const RECIPES = readFileSync(join(packageRoot, PAGE), 'utf8')
  .split(/^## /m)
  .flatMap((section) => {
    const [, heading, config] = /^(.*)\n[\s\S]*?```yaml\n([\s\S]*?)```/.exec(section) ?? [];
    return config ? [[heading, config]] : [];
  });

export const FILES = {
  'adapter.mjs': docBlocks(PAGE, 'js')[0].replace("'ai'", `'${import.meta.resolve('ai')}'`),
  ...Object.fromEntries(['model.mjs', 'agent.mjs', 'server.mjs'].map((name) => [name, importOf(name)])),
};

export async function startApp(env) {
  const app = spawn(process.execPath, [fixture('app.mjs')], { env: { AGENT_PASSWORD, ...env } });
  const host = String((await once(app.stdout, 'data'))[0]).trim();
  return { env: { AGENT_HOST: host, AGENT_PASSWORD, ...env }, stop: () => app.kill() };
}
