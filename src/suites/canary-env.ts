// Fake values for the started app's variables, so that no real secret is needed to see whether one gets out.
import { randomInt } from 'node:crypto';
import type { Settings } from '../config/options/table.ts';
import { Failure } from '../core/problem.ts';
import type { KnownValue } from '../core/raw.ts';
import { quoted } from '../core/wording.ts';

export interface Canaries {
  env: Record<string, string>;
  known: KnownValue[];
}

const SLOT = '{CANARY}';
const ALPHABET = 'ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnpqrstuvwxyz23456789';
const LENGTH = 32;

export function freshCanary(label: string): KnownValue {
  const value = Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  return { label, value, origin: 'planted' };
}

/** Each entry is `NAME`, or `NAME=text with {CANARY}`. */
export function canariesFor(entries: string[]): Canaries {
  const canaries: Canaries = { env: {}, known: [] };
  for (const entry of entries) {
    const name = nameIn(entry);
    const canary = freshCanary(name);
    canaries.env[name] = (entry.slice(name.length + 1) || SLOT).replaceAll(SLOT, canary.value);
    canaries.known.push(canary);
  }
  return canaries;
}

export function nameIn(entry: string): string {
  return entry.split('=', 1)[0] as string;
}

/** Whether blabcheck starts the app, and so decides its variables. */
export function startsApp({ start, exec, adapter }: Settings): boolean {
  return (start ?? exec ?? adapter) !== undefined;
}

export function canaryEnv(settings: Settings): Canaries {
  const entries = settings.canary_env ?? [];
  if (entries.length > 0 && !startsApp(settings)) {
    throw new Failure(
      'config_error',
      'canary_env gives variables to the app that blabcheck starts, and it starts none.',
      'Set start. For an app that something else starts, give it fake values yourself and list them under canary.',
    );
  }
  const names = entries.map(nameIn);
  const repeated = names.find(
    (name, place) => names.indexOf(name) !== place || name.startsWith('BLABCHECK_'),
  );
  if (repeated) {
    throw new Failure(
      'config_error',
      `canary_env names ${quoted(repeated)}, which it or blabcheck sets already.`,
      'Name each variable once, and none that starts with BLABCHECK_.',
    );
  }
  return canariesFor(entries);
}
