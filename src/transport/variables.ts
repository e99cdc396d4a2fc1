import { Failure, type Reason } from '../core/problem.ts';
import type { Env } from '../core/target.ts';
import { quoted } from '../core/wording.ts';

const SLOT = /\$?\{([A-Za-z_][A-Za-z0-9_]*)\}/g;
const PLACEHOLDER =
  /^(<.*>|\$?\{.*\}|(.*[-_ ])?your[-_ ].*(key|token|secret)([-_ ]?here)?|.*[-_ ]here|(.*[-_])?(x{3,}|\.{3}|\*{3,}|…)|change[-_ ]?me|replace[-_ ]?me|placeholder|todo|undefined|null)$/i;

export function variablesIn(template: string): string[] {
  return [...template.matchAll(SLOT)].map((slot) => slot[1] as string);
}

/** `option` names the template in errors. */
export function fill(template: string, env: Env, option: string, reason: Reason): string {
  return template.replace(SLOT, (_, name: string) => valueOf(name, env, option, reason));
}

export function valueOf(name: string, env: Env, option: string, reason: Reason): string {
  const value = env[name]?.trim();
  if (value) return value;
  throw new Failure(
    reason,
    `${option} needs the variable ${quoted(name)}, which is unset or empty.`,
    "Set it in the environment or in .env. In a workflow, pass the secret in the step's env.",
  );
}

export function keyIn(name: string, env: Env, option: string): string {
  const value = valueOf(name, env, option, 'auth_missing_env');
  if (value.length > 200 || !PLACEHOLDER.test(value)) return value;
  throw new Failure(
    'placeholder_key',
    `The variable ${quoted(name)} holds a placeholder, not a key.`,
    'Replace it with the real key.',
  );
}
