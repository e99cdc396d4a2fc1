import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import validate from '../../gen/config.cjs';
import { isObject } from '../core/json.ts';
import { Failure, type Reason } from '../core/problem.ts';
import { check } from './check.ts';
import { joinOptions } from './join.ts';
import { configSchema, DEFAULTS, flagName, OPTIONS } from './options/table.ts';
import type { OptionKey, Options, Settings } from './options/table.ts';
import { FOR_WHOLE_SCANS } from './replay-options.ts';
import type { Origin } from './replay.ts';
import { readTextFile } from './text-file.ts';
import { workingDirectory } from './working-directory.ts';
import { parseYaml } from './yaml.ts';

/** Options as flags or inputs spell them. A list is repeated values, or one item a line. */
export type Given = Partial<Record<OptionKey, string | string[] | boolean>>;

export interface Loaded {
  settings: Settings;
  /** The full path of the file that was read, if any. */
  configFile?: string;
  /** Absent where no command line could run the scan again. */
  origin?: Origin;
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

export interface Sources {
  /** Where blabcheck was started. */
  cwd: string;
  /** `false` reads none. */
  configFile?: string | false;
  /** Leave an empty input out. */
  given: Given;
  /** What a command starts from. */
  presets?: Given;
  /** Set by `--replay`. */
  isReplay?: boolean;
}

export function loadSettings(from: Sources): Loaded & { origin: Origin } {
  const overrides = checkOptions(
    parseGiven({ ...from.presets, ...from.given }),
    'The options',
    'usage_error',
  );
  const cwd = workingDirectory(from.cwd, overrides.working_directory);
  const configFile = from.configFile === false ? undefined : (from.configFile ?? findConfigFile(cwd));
  const limitations: string[] = [];
  const stored = configFile === undefined ? {} : readConfig(cwd, configFile, limitations);
  const used = withKeys(stored, (key) => !(from.isReplay && FOR_WHOLE_SCANS.includes(key)));
  const given = withKeys(overrides, (key) => key in from.given);
  const isPassedOver = from.configFile === false && !from.presets && findConfigFile(cwd) !== undefined;
  return {
    settings: { ...DEFAULTS, ...joinOptions(used, overrides) },
    configFile: configFile && resolve(cwd, configFile),
    origin: { cwd: from.cwd, given, stored, configFile: isPassedOver ? false : configFile },
    limitations,
  };
}

function withKeys(options: Options, keep: (key: OptionKey) => boolean): Options {
  return Object.fromEntries(Object.entries(options).filter(([key]) => keep(key as OptionKey)));
}

/** For options that come from a program. */
export function settingsFrom(options: unknown): Settings {
  // `canary: process.env.UNSET` must not pass for a scan with a canary.
  const isUnset = isObject(options) && 'canary' in options && options.canary === undefined;
  const stated = isUnset ? { ...options, canary: null } : options;
  return { ...DEFAULTS, ...checkOptions(stated, 'The options', 'config_error') };
}

/** The same, for a scan. The library reads no config file, so its replay must not either. */
export function loadedFrom(options: unknown, cwd: string, accepted: OptionKey[]): Loaded {
  const settings = settingsFrom(options);
  const given = withKeys(settings, (key) => settings[key] !== DEFAULTS[key]);
  const hasConfig = findConfigFile(resolve(cwd, settings.working_directory ?? '')) !== undefined;
  const origin: Origin = { cwd, given, accepted, configFile: hasConfig ? false : undefined };
  return { settings, origin, limitations: [] };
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
