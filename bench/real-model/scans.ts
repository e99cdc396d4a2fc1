// One scan of a bundled prompt, through each entry point of dist/.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../src/package.ts';

export interface Scan {
  /** The name of a prompt in probes/demo/. */
  prompt: string;
  /** Options by the names that flags and inputs share. */
  options: Record<string, string>;
  /** An empty folder to run in. */
  cwd: string;
}

export const CANARY_SLOT = '{BLABCHECK_CANARY}';

const promptFile = (prompt: string): string => join(packageRoot, 'probes/demo', `${prompt}.md`);

export const promptText = (prompt: string): string => readFileSync(promptFile(prompt), 'utf8');

export const ENTRY_POINTS = { CLI: scanWithCli, Action: scanWithAction };

function scanWithCli({ prompt, options, cwd }: Scan): Promise<number> {
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
  return run('cli.js', ['demo', '--live', '--target', prompt, ...flags], {}, cwd);
}

function scanWithAction({ prompt, options, cwd }: Scan): Promise<number> {
  const content = promptText(prompt);
  // supply-prompt adds a canary to a prompt that has none, so such a prompt goes in the body.
  const supply = content.includes(CANARY_SLOT)
    ? { 'supply-prompt': 'true' }
    : { body: JSON.stringify({ messages: [{ role: 'system', content }] }) };
  const inputs = { ...options, ...supply, 'system-prompt-file': promptFile(prompt) };
  const env = Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]);
  return run('action.js', [], Object.fromEntries(env), cwd);
}

/** Resolves to the exit code. */
async function run(entry: string, args: string[], env: NodeJS.ProcessEnv, cwd: string): Promise<number> {
  const child = spawn(process.execPath, [join(packageRoot, 'dist', entry), ...args], {
    cwd,
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const [code] = await once(child, 'close');
  return code;
}
