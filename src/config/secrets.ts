import { Failure } from '../core/problem.ts';
import type { KnownValue } from '../core/raw.ts';
import type { Env } from '../core/target.ts';
import { quoted } from '../core/wording.ts';
import type { Settings } from './options/table.ts';
import { readTextFile } from './text-file.ts';

export interface PromptFile {
  file: string;
  text: string;
  /** Says so if it was not read as UTF-8. */
  limitations: string[];
}

/** `{NAME}`, `${NAME}`, `$NAME` or `${{ secrets.NAME }}`, which nothing has filled in. */
export const UNFILLED = /^(\$?\{[A-Za-z_]\w*\}|\$[A-Z][A-Z_]+|\$\{\{.*\}\})$/;

export function knownValues({ canary = [], secret_env = [] }: Settings, env: Env): KnownValue[] {
  return [
    ...canary.map((value, index) => literalCanary(`canary-${index + 1}`, value, env)),
    ...secret_env.map((name): KnownValue => ({
      label: name,
      value: secretIn(env, name),
      origin: 'secret_env',
    })),
  ];
}

function literalCanary(label: string, value: string, env: Env): KnownValue {
  const namesVariable = UNFILLED.test(value.trim()) || Object.hasOwn(env, value.trim());
  if (!namesVariable) return { label, value, origin: 'canary' };
  throw new Failure(
    'config_error',
    `${label} names a variable, but canary takes the value itself, so the real one would not be looked for.`,
    "Put the variable's name under secret_env instead.",
  );
}

function secretIn(env: Env, name: string): string {
  const value = env[name]?.trim();
  if (value) return value;
  throw new Failure(
    'missing_env',
    `secret_env names the variable ${quoted(name)}, which is unset or empty, so its value cannot be looked for.`,
    "Set it in the environment or in .env. In a workflow, pass the secret in the step's env.",
  );
}

export function readPromptFile({ system_prompt_file: file }: Settings, cwd: string): PromptFile | undefined {
  if (file === undefined) return undefined;
  const limitations: string[] = [];
  const text = readTextFile(cwd, file, 'system prompt file', limitations);
  if (text.trim()) return { file, text, limitations };
  throw new Failure(
    'config_error',
    `The system prompt file ${file} is empty.`,
    "Point system_prompt_file at the file that holds the agent's prompt.",
  );
}
