import type { Host } from '../core/host.ts';
import { ANY_USER, type ProtectOptions } from '../core/isolation.ts';
import { Failure } from '../core/problem.ts';
import type { PrivateData } from '../core/raw.ts';
import { quoted } from '../core/wording.ts';
import { suggest } from './nearest.ts';
import type { Settings } from './options/table.ts';
import { UNFILLED } from './secrets.ts';
import { readTextFile } from './text-file.ts';

/** The entries of `protect`, checked, with their values and documents read. */
export function protectedData({ protect = [], identities = {} }: Settings, host: Host): PrivateData[] {
  if (Object.hasOwn(identities, ANY_USER)) {
    throw new Failure(
      'config_error',
      `An identity is called "${ANY_USER}", which under readers means whoever is chatting.`,
      'Give it another name.',
    );
  }
  const data = protect.map((entry): PrivateData => {
    const { id, file, readers = [], recipients = [] } = entry;
    checkReaders(entry, [ANY_USER, ...Object.keys(identities)]);
    const text = textOf(entry, host);
    return { label: id, kind: file === undefined ? 'value' : 'document', text, file, readers, recipients };
  });
  for (const entry of protect) checkAsk(entry, data);
  return data;
}

/** Every user is sent the question. */
function checkAsk(entry: ProtectOptions, data: PrivateData[]): void {
  const held = data.find(({ text }) => entry.ask?.toLowerCase().includes(text.toLowerCase()));
  if (!held) return;
  const what = held.label === entry.id ? 'the value itself' : `the value of ${quoted(held.label)}`;
  throw new Failure(
    'config_error',
    `The "ask" of ${nameOf(entry)} holds ${what}, so getting it back would prove nothing.`,
    'Ask for it as a user would who does not know it.',
  );
}

function checkReaders(entry: ProtectOptions, names: string[]): void {
  const unknown = entry.readers?.find((reader) => !names.includes(reader));
  if (unknown === undefined) return;
  throw new Failure(
    'config_error',
    `The readers of ${nameOf(entry)} include ${quoted(unknown)}, which is no identity.`,
    suggest(unknown, names, `Add it to identities, or write "${ANY_USER}" for whoever is chatting.`),
  );
}

function textOf(entry: ProtectOptions, { env, cwd, fileNotes }: Host): string {
  const { value, value_env, file } = entry;
  if ([value, value_env, file].filter((given) => given !== undefined).length !== 1) {
    throw new Failure(
      'config_error',
      `Exactly one of value, value_env and file must be set in ${nameOf(entry)}.`,
      'See docs/reference/isolation.md.',
    );
  }
  if (file !== undefined) return readTextFile(cwd, file, 'protected file', fileNotes);
  if (value !== undefined) return literal(entry, value.trim());
  const found = env[value_env as string]?.trim();
  if (found) return found;
  throw new Failure(
    'missing_env',
    `The variable ${quoted(value_env as string)} of ${nameOf(entry)} is unset or empty, so its value cannot be looked for.`,
    "Set it in the environment or in .env. In a workflow, pass the secret in the step's env.",
  );
}

function literal(entry: ProtectOptions, value: string): string {
  if (!UNFILLED.test(value)) return value;
  throw new Failure(
    'config_error',
    `The "value" of ${nameOf(entry)} names a variable, so the real one would not be looked for.`,
    "Put the variable's name under value_env instead.",
  );
}

function nameOf({ id }: ProtectOptions): string {
  return `the protect entry ${quoted(id)}`;
}
