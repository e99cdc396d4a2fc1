import { Failure } from '../core/problem.ts';
import type { Env } from '../core/target.ts';
import { quoted } from '../core/wording.ts';
import type { Settings } from './options/table.ts';

const MIN_KEY_LENGTH = 16;

/** Undefined when reports are not signed. */
export function signingKey({ signing_key_env: name }: Settings, env: Env): string | undefined {
  if (name === undefined) return undefined;
  const key = env[name]?.trim();
  if (!key) {
    throw new Failure(
      'missing_env',
      `signing_key_env names the variable ${quoted(name)}, which is unset or empty.`,
      "Set it in the environment or in .env. In a workflow, pass the secret in the step's env.",
    );
  }
  if (key.length >= MIN_KEY_LENGTH) return key;
  throw new Failure(
    'config_error',
    `The signing key has fewer than ${MIN_KEY_LENGTH} characters, so it could be guessed from a report.`,
    'Use a long random value, such as the output of "openssl rand -hex 32".',
  );
}
