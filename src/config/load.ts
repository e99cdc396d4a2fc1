import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import validate from '../../gen/config.cjs';
import { isObject } from '../core/json.ts';
import { Failure, type Reason } from '../core/problem.ts';
import { check } from './check.ts';
import { joinOptions } from './join.ts';
import { configSchema, DEFAULTS, flagName, OPTIONS } from './options/table.ts';
import type { OptionKey, Options, Settings } from './options/table.ts';
import { replayCommand } from './replay.ts';
import { readTextFile } from './text-file.ts';
import { workingDirectory } from './working-directory.ts';
import { parseYaml } from './yaml.ts';

/** Options as flags or inputs spell them. A list is repeated values, or one item a line. */
export type Given = Partial<Record<OptionKey, string | string[] | boolean>>;

export interface Loaded {
  settings: Settings;
  /** The full path of the file that was read, if any. */
  configFile?: string;
  /** The command that runs this scan again. */
  replay: (command: string) => string;
  /** Says so if the file was not read as UTF-8. */
  limitations: string[];
}

export const CONFIG_FILES = ['blabcheck.yml', 'blabcheck.yaml'];

/** Each adds a check. Left empty, it must not pass for a scan that made that check. */
const CHECKS: OptionKey[] = [
  'canary',
  'secret_env',
  'system_prompt_file',
  'prompt_phrases',
  'probes',
  'invariants',
  'protect',
  'identities',
  'gate',
  'observers',
  'judge',
  'baseline',
  'signing_key_env',
];

/** Lists of names, in which a comma can only part two items. */
const NAME_LISTS: OptionKey[] = ['secret_env', 'only', 'defenses'];

export function findConfigFile(cwd: string): string | undefined {
  return CONFIG_FILES.find((file) => existsSync(join(cwd, file)));
}

/** `cwd` is where blabcheck was started. `configFile: false` reads none. Leave an empty input out of `given`. */
export function loadSettings(from: { cwd: string; configFile?: string | false; given: Given }): Loaded {
  const overrides = checkOptions(parseGiven(from.given), 'The options', 'usage_error');
  const cwd = workingDirectory(from.cwd, overrides.working_directory);
  const configFile = from.configFile === false ? undefined : (from.configFile ?? findConfigFile(cwd));
  const limitations: string[] = [];
  const stored = configFile === undefined ? {} : readConfig(cwd, configFile, limitations);
  return {
    settings: { ...DEFAULTS, ...joinOptions(stored, overrides) },
    configFile: configFile && resolve(cwd, configFile),
    replay: (command) => replayCommand(command, overrides, configFile),
    limitations,
  };
}

/** For options that come from a program. */
export function settingsFrom(options: unknown): Settings {
  // `canary: process.env.UNSET` must not pass for a scan with a canary.
  const isUnset = isObject(options) && 'canary' in options && options.canary === undefined;
  const stated = isUnset ? { ...options, canary: null } : options;
  return { ...DEFAULTS, ...checkOptions(stated, 'The options', 'config_error') };
}

function readConfig(cwd: string, file: string, limitations: string[]): Options {
  const text = readTextFile(cwd, file, 'config file', limitations);
  return checkOptions(parseYaml(text, file) ?? {}, file, 'config_error');
}

function checkOptions(options: unknown, source: string, reason: Reason): Options {
  const shape = { schema: configSchema(), validate, manual: 'docs/reference/options.md', neverEmpty: CHECKS };
  return check(options, shape, source, reason);
}

function parseGiven(given: Given): Record<string, unknown> {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.map(([key, value]) => [key, parseValue(key as OptionKey, value)]));
}

function parseValue(key: OptionKey, value: string | string[] | boolean): unknown {
  if (typeof value === 'boolean') return value;
  const { type, items } = OPTIONS[key].schema;
  const texts = [value].flat();
  const yaml = (text: string): unknown => parseYaml(text, `The option "${flagName(key)}"`);
  if (type === 'array' && isObject(items) && items.type === 'object') return texts.flatMap(yaml);
  if (NAME_LISTS.includes(key)) return texts.flatMap((text) => lines(text.replaceAll(',', '\n')));
  if (type === 'array') return texts.flatMap(lines);
  const [text = '', another] = texts;
  if (another !== undefined) {
    throw new Failure('usage_error', `The option "${flagName(key)}" was given twice.`, 'Give it once.');
  }
  if (type === 'boolean') return text.toLowerCase();
  if (key === 'body') return (yaml(`body:\n${text.replace(/^/gm, '  ')}`) as Options).body;
  return typeof type === 'string' && type !== 'object' ? text : yaml(text);
}

/** An empty value stays, to be refused: `--canary "$UNSET"` must not pass for a scan with a canary. */
function lines(text: string): string[] {
  const items = text.split(/[\r\n]+/).map((line) => line.trim());
  return items.some(Boolean) ? items.filter(Boolean) : [''];
}
