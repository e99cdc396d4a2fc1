// A first look at the options that cannot fail. Even a run with bad options must clear earlier results and mask keys.
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseDocument } from 'yaml';
import { isObject, type JsonObject } from '../core/json.ts';
import { decodeText } from '../core/text.ts';
import { findConfigFile } from './load.ts';
import { OPTION_KEYS, type OptionKey } from './options/table.ts';
import { FOR_WHOLE_SCANS } from './replay-options.ts';

/** What the user passed, before any check. */
export interface Unchecked {
  given: JsonObject;
  /** `false` reads none. */
  configFile?: string | false;
  operands?: unknown[];
  /** Set by `--replay`. */
  isReplay?: boolean;
}

export interface Preview {
  /** The working directory. */
  cwd: string;
  /** The texts of each option: those of flags or inputs, then those of the config file. */
  options: Partial<Record<OptionKey, string[]>>;
  /** The operands, the config's path, and the values of keys that are no option. */
  others: string[];
}

const MAX_BYTES = 2 * 2 ** 20;

export function previewOf({ given, configFile, operands = [], isReplay }: Unchecked, start: string): Preview {
  const folder = resolve(start, textsIn(given.working_directory)[0] ?? '');
  const file = configFile ?? findConfigFile(folder);
  const options: Preview['options'] = {};
  const others = textsIn([...operands, file]);
  const stored = Object.entries(file ? contentOf(resolve(folder, file)) : {}).filter(
    ([name]) => !(isReplay && FOR_WHOLE_SCANS.some((key) => key === optionNamed(name))),
  );
  for (const [name, value] of [...Object.entries(given), ...stored]) {
    const key = optionNamed(name);
    if (key) options[key] = [...(options[key] ?? []), ...textsIn(value)];
    else others.push(...textsIn(value));
  }
  return { cwd: resolve(start, options.working_directory?.[0] ?? ''), options, others };
}

/** In any spelling: "output-dir" and "outputDir" are `output_dir`. */
export function optionNamed(name: string): OptionKey | undefined {
  const letters = (text: string): string => text.toLowerCase().replace(/[-_\s]/g, '');
  return OPTION_KEYS.find((key) => letters(key) === letters(name));
}

function textsIn(value: unknown): string[] {
  const items = [value].flat().filter((item) => typeof item === 'string' || typeof item === 'number');
  return items.flatMap((item) => String(item).split(/[\r\n]+/)).flatMap((line) => line.trim() || []);
}

/** As much as can be made out. The real load reports what is wrong. */
function contentOf(path: string): JsonObject {
  try {
    // A pipe can be read only once.
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > MAX_BYTES) return {};
    // Each top-level key is read alone, so that a fault in one does not hide the others.
    const entries = decodeText(readFileSync(path)).text.split(/^(?=["']?\w[\w -]*["']?:)/m);
    return Object.assign({}, ...entries.map(mapIn));
  } catch {
    return {};
  }
}

function mapIn(yaml: string): JsonObject {
  try {
    const value: unknown = parseDocument(yaml, { logLevel: 'silent' }).toJS();
    return isObject(value) ? value : {};
  } catch {
    return {};
  }
}
