import type { Given } from '../config/load.ts';
import { suggest } from '../config/nearest.ts';
import { flagName, OPTION_KEYS } from '../config/options/table.ts';
import { Failure } from '../core/problem.ts';
import type { Env } from '../core/target.ts';
import { quoted } from '../core/wording.ts';
import { FROM_SECRETS, INPUTS, LEFT_OUT, type InputName } from './manifest.ts';

export const DELIVERY_SWITCHES = ['comment', 'drift-issue', 'upload-sarif'] as const;
const SWITCHES = [...DELIVERY_SWITCHES, 'allow-missing-secrets'] as const;
const KNOWN = [...Object.keys(INPUTS), ...OPTION_KEYS.map(flagName)];

/** The step's `with` values. An empty input counts as not set, since that is how the runner passes an unset secret. */
export class Inputs {
  readonly #values: Map<string, string>;
  readonly #emptySecrets: string[];

  constructor(env: Env) {
    const entries = Object.entries(env).flatMap(([variable, value]): [string, string][] =>
      variable.startsWith('INPUT_') ? [[variable.slice(6).toLowerCase(), value?.trim() ?? '']] : [],
    );
    this.#values = new Map(entries.filter(([, value]) => value && value !== LEFT_OUT));
    this.#emptySecrets = entries.flatMap(([name, value]) =>
      !value && FROM_SECRETS.includes(name) ? name : [],
    );
  }

  text(name: InputName): string | undefined {
    return this.#values.get(name);
  }

  command(): string {
    return this.text('command') ?? 'scan';
  }

  lines(name: InputName): string[] {
    const lines = this.text(name)?.split(/\s*[\r\n]\s*/);
    if (lines) return lines;
    throw new Failure('usage_error', `The input "${name}" is empty.`, 'Name the files to read, one a line.');
  }

  isOn(name: (typeof SWITCHES)[number]): boolean {
    return this.text(name)?.toLowerCase() === 'true';
  }

  options(): Given {
    const given = OPTION_KEYS.filter((key) => this.#values.has(flagName(key)));
    return Object.fromEntries(given.map((key) => [key, this.#values.get(flagName(key))]));
  }

  /** Unknown inputs too. */
  all(): Record<string, string> {
    return Object.fromEntries(this.#values);
  }

  warnings(): string[] {
    return this.#emptySecrets.map(
      (name) =>
        `The input "${name}" is empty, so its value was not looked for. Check that its secret is set.`,
    );
  }

  /** The runner only warns of an unknown input, and a misspelt `canary` would pass for a clean scan. */
  check(): void {
    const unknown = [...this.#values.keys()].find((name) => !KNOWN.includes(name));
    if (unknown !== undefined) {
      const advice =
        "Remove it. If it is a variable of yours that starts with INPUT_, empty it in the step's env.";
      throw new Failure('usage_error', `Unknown input ${quoted(unknown)}.`, suggest(unknown, KNOWN, advice));
    }
    const unclear = SWITCHES.find((name) => !/^(true|false)$/i.test(this.text(name) ?? 'false'));
    if (unclear)
      throw new Failure('usage_error', `The input "${unclear}" must be true or false.`, 'Correct it.');
  }
}
