import { parseArgs } from 'node:util';
import type { Given } from '../config/load.ts';
import { suggest } from '../config/nearest.ts';
import { flagName, OPTIONS, type OptionKey } from '../config/options/table.ts';
import { Failure } from '../core/problem.ts';
import { quoted } from '../core/wording.ts';
import type { Flag, Invocation, ReportCommand, Syntax } from '../commands/command.ts';

export interface AnyFlag extends Flag {
  key?: OptionKey;
}

export interface Arguments extends Invocation {
  format: 'text' | 'json';
}

type AnySyntax = Syntax & Pick<ReportCommand, 'estimate'>;

const VALUE_NAMES: Record<string, string> = { integer: 'N', number: 'N', object: 'YAML', array: 'VALUE...' };

export function flagsOf({ options, flags, estimate }: AnySyntax): Record<string, AnyFlag> {
  const fromOptions = options.map((key): [string, AnyFlag] => {
    const { description, schema } = OPTIONS[key];
    const value = schema.type === 'boolean' ? undefined : (VALUE_NAMES[String(schema.type)] ?? 'VALUE');
    return [flagName(key), { key, description, value }];
  });
  return {
    ...flags,
    ...(estimate && {
      'dry-run': {
        description: 'Check the set-up and count the requests, without sending or writing anything.',
      },
    }),
    ...Object.fromEntries(fromOptions),
    ...(options.length > 0 && {
      config: {
        description: 'The config file, blabcheck.yml unless set. --no-config reads none.',
        value: 'FILE',
      },
    }),
    format: { description: 'What stdout gets: text on a terminal, else json.', value: 'text|json' },
    help: { description: 'Show this help.' },
  };
}

/** Node's strict mode would quote a mistyped argument, which may be a key, so the checks are made here. */
export function parseArguments(args: string[], command: AnySyntax, name: string): Arguments {
  const known = flagsOf(command);
  const help = `Run "${name} --help".`;
  const types = Object.entries(known).map(([flag, { value }]) => [
    flag,
    { type: value ? 'string' : 'boolean' },
  ]);
  const { tokens, positionals } = parseArgs({
    args,
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });
  const given: Given = {};
  const flags: Invocation['flags'] = {};

  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (token.rawName === '--no-config' && known.config && token.value === undefined) {
      flags.config = false;
      continue;
    }
    const bare = token.name.replace(/^no-/, '');
    const flag = Object.hasOwn(known, bare) ? known[bare] : undefined;
    if (!flag || (flag.value && bare !== token.name)) {
      const names = Object.keys(known).map((other) => `--${other}`);
      throw new Failure(
        'usage_error',
        `Unknown flag ${quoted(token.rawName)}.`,
        suggest(token.rawName, names, help),
      );
    }
    const valued = token.value !== undefined && (token.inlineValue || !token.value.startsWith('--'));
    if (valued !== (flag.value !== undefined)) {
      throw new Failure(
        'usage_error',
        `--${token.name} ${flag.value ? 'needs a value' : 'takes no value'}.`,
        help,
      );
    }
    const value = token.value ?? bare === token.name;
    const earlier = flag.key && given[flag.key];
    if (!flag.key) flags[bare] = value;
    else
      given[flag.key] =
        typeof value === 'boolean' ? value : [...(Array.isArray(earlier) ? earlier : []), value];
  }
  if (positionals.length > 0 && !command.operands) {
    throw new Failure(
      'usage_error',
      `"${name}" takes only flags.`,
      `Put quotes around a value that holds spaces, and repeat a flag for each item of a list. ${help}`,
    );
  }
  const configFile = flags.config as string | false | undefined;
  return { operands: positionals, given, configFile, flags, format: formatOf(flags.format) };
}

function formatOf(flag: unknown = process.stdout.isTTY ? 'text' : 'json'): Arguments['format'] {
  if (flag === 'text' || flag === 'json') return flag;
  throw new Failure('usage_error', '--format must be text or json.', 'Choose one of the two.');
}
