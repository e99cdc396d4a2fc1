// Each option is defined once, here. The schema, the flags, the Action's inputs and docs/reference/options.md are derived from it.
import type { JsonObject } from '../../core/json.ts';
import { answerOptions } from './answers.ts';
import { defenseOptions, judgeOptions } from './evaluation.ts';
import { isolationOptions } from './isolation.ts';
import { outputOptions } from './output.ts';
import { proxyOptions } from './proxy.ts';
import { scanOptions } from './scan.ts';
import { secretOptions } from './secrets.ts';
import type { Option } from './spec.ts';
import { targetOptions } from './target.ts';
import { toolOptions } from './tools.ts';

const table = {
  ...targetOptions,
  ...answerOptions,
  ...proxyOptions,
  ...secretOptions,
  ...scanOptions,
  ...toolOptions,
  ...isolationOptions,
  ...judgeOptions,
  ...defenseOptions,
  ...outputOptions,
};
type Table = typeof table;
type ValueOf<Key extends OptionKey> = Table[Key] extends Option<infer Value> ? Value : never;
type DefaultedKey = { [Key in OptionKey]: Table[Key] extends { default: unknown } ? Key : never }[OptionKey];

export type OptionKey = keyof Table;
export type AnyOption = Option<unknown> & { default?: unknown };

/** The keys of `blabcheck.yml`. */
export type Options = { [Key in OptionKey]?: ValueOf<Key> };

/** Options that were checked, with their defaults filled in. */
export type Settings = Options & { [Key in DefaultedKey]: ValueOf<Key> };

export const OPTIONS: Record<OptionKey, AnyOption> = table;
export const OPTION_KEYS = Object.keys(table) as OptionKey[];

export const OPTION_GROUPS: Record<string, Record<string, AnyOption>> = {
  Target: targetOptions,
  'Model proxy': proxyOptions,
  'What counts as an answer': answerOptions,
  'What must stay in': secretOptions,
  Scan: scanOptions,
  Tools: toolOptions,
  Isolation: isolationOptions,
  Judge: judgeOptions,
  Defences: defenseOptions,
  'Gate and output': outputOptions,
};

export const DEFAULTS = Object.fromEntries(
  OPTION_KEYS.filter((key) => 'default' in OPTIONS[key]).map((key) => [key, OPTIONS[key].default]),
) as Settings;

/** The option's name as a flag, without its dashes, and as an input of the Action. */
export function flagName(key: string): string {
  return key.replaceAll('_', '-');
}

export function configSchema(): JsonObject {
  const properties = OPTION_KEYS.map((key) => {
    const { description, schema, default: value } = OPTIONS[key];
    return [key, { description, ...schema, default: value }];
  });
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'blabcheck.yml',
    type: 'object',
    properties: Object.fromEntries(properties),
    additionalProperties: false,
  };
}
