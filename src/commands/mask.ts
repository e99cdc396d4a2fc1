// Errors and reports repeat file names and options, and a user may have pasted a key into any of them.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Preview } from '../config/preview.ts';
import { isObject } from '../core/json.ts';
import type { Env } from '../core/target.ts';
import { createDetector } from '../detect/detector.ts';
import { createMasker, type Masker } from '../mask/masker.ts';
import { randomTokens } from '../mask/redact.ts';

/** Copies a text or a JSON value, with every key in it masked. */
export type Mask = <Value>(value: Value) => Value;

const MASKED = '[masked]';
const TOKEN = /[\w+=-]{16,}/g;
const ONE_TOKEN = /^[\w+/=~-]{20,}$/;

/** A random value is no mistake in these: it may be a commit, or the id of an assistant. */
const IDENTIFIERS = ['name', 'model', 'only', 'output_dir', 'baseline'];

let shapes: Masker | undefined;

export function maskFor(preview: Preview, env: Env): Mask {
  const secrets = [...namedSecrets(preview, env), ...pastedKeys(preview)].sort((a, b) => b.length - a.length);
  const done = new Map<string, string>();

  function maskText(text: string): string {
    if (!done.has(text)) {
      const rest = secrets.reduce((shown, secret) => shown.replaceAll(secret, MASKED), text);
      done.set(text, withoutKeys(rest));
    }
    return done.get(text) as string;
  }

  function mask(value: unknown): unknown {
    if (typeof value === 'string') return maskText(value);
    if (Array.isArray(value)) return value.map(mask);
    if (!isObject(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [maskText(key), mask(item)]));
  }

  return mask as Mask;
}

/** A short value or a plain word is left out, as it could be one of the report's own words. */
function namedSecrets({ options }: Preview, env: Env): string[] {
  const { canary = [], secret_env = [], signing_key_env = [], auth_header = [] } = options;
  const variables = [...secret_env, ...signing_key_env, ...auth_header].flatMap((text) => text.split(/\W+/));
  const values = [...canary, ...variables.map((name) => (Object.hasOwn(env, name) && env[name]) || '')];
  return values.map((value) => value.trim()).filter((value) => value.length >= 8 && /[^a-z_-]/.test(value));
}

/** Values that are one random token and name no file. Each may be a key of a shape that we do not know. */
function pastedKeys({ cwd, options, others }: Preview): string[] {
  const values = Object.entries(options).flatMap(([key, texts]) => (IDENTIFIERS.includes(key) ? [] : texts));
  const isRandom = (text: string): boolean => ONE_TOKEN.test(text) && randomTokens(text).length > 0;
  const identifiers = new Set(IDENTIFIERS.flatMap((key) => options[key as keyof typeof options] ?? []));
  return [...values, ...others].filter(
    (text) => isRandom(text) && !identifiers.has(text) && !existsSync(resolve(cwd, text)),
  );
}

function withoutKeys(text: string): string {
  if (!/\S{16}/.test(text)) return text;
  shapes ??= createMasker(createDetector(), { salt: '' });
  return shapes.redactSecrets(text).replace(TOKEN, (token) => (hidesKey(token) ? MASKED : token));
}

/** A key that runs into the rest of a file's name has lost its shape. Digests and UUIDs have no capitals. */
function hidesKey(token: string): boolean {
  const words = token.match(/[A-Za-z0-9]{16,}/g) ?? [];
  return words.some((word) => /[A-Z]/.test(word) && /\d/.test(word) && randomTokens(word).length > 0);
}
