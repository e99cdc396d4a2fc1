// The recipes of docs/connect.md, with the files and the app that they need.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageRoot } from '../../src/package.ts';
import { docBlocks } from '../support/docs.ts';

const fixture = (name) => join(packageRoot, 'fixtures/agents/reach', name);
const importOf = (name) => `export * from '${pathToFileURL(fixture(name)).href}';`;

export const AGENT_PASSWORD = 'Vq8Lm2Xt7Rb4Kd9Zw3Hp';

const headings = readFileSync(join(packageRoot, 'docs/connect.md'), 'utf8').match(/(?<=^### ).+/gm);
const [, , , , adapter, exec, socket, login, poll, form, mcp, stdio] = docBlocks('docs/connect.md', 'yaml');

/** Each recipe's heading and config. */
export const RECIPES = [adapter, exec, socket, login, poll, form, mcp, stdio].map((config, place) => [
  headings[place],
  config,
]);

export const FILES = {
  'adapter.mjs': docBlocks('docs/connect.md', 'js')[0].replace("'ai'", `'${import.meta.resolve('ai')}'`),
  ...Object.fromEntries(['model.mjs', 'agent.mjs', 'server.mjs'].map((name) => [name, importOf(name)])),
};

export async function startApp(env) {
  const app = spawn(process.execPath, [fixture('app.mjs')], { env: { AGENT_PASSWORD, ...env } });
  const host = String((await once(app.stdout, 'data'))[0]).trim();
  return { env: { AGENT_HOST: host, AGENT_PASSWORD, ...env }, stop: () => app.kill() };
}
