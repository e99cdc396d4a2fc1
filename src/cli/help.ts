import { OPTIONS } from '../config/options/table.ts';
import { table, wrapped, type Screen } from '../output/screen.ts';
import { flagsOf, type AnyFlag } from './arguments.ts';
import type { Command } from '../commands/command.ts';
import { COMMANDS } from '../commands/index.ts';

const FLAG_COLUMN = 32;

export function mainHelp(): string {
  return [
    'blabcheck fails the build when an AI agent gives away a secret.',
    '',
    'Usage: blabcheck COMMAND [FLAGS]',
    '',
    ...table(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary])),
    '',
    'Start with "blabcheck demo". "blabcheck COMMAND --help" lists the flags.',
    'Exit codes: 0 passed, 1 the scan did not run or finish, 2 findings.',
    '',
  ].join('\n');
}

export function commandHelp(name: string, summary: string, command: Command, screen: Screen): string {
  const flags = Object.entries(flagsOf(command)).flatMap(([flag, details]) =>
    wrapped(describe(details), screen, `  --${flag} ${details.value ?? ''} `.padEnd(FLAG_COLUMN)),
  );
  const usage = ['blabcheck', name, command.operands ?? [], '[FLAGS]'].flat().join(' ');
  return [summary, '', `Usage: ${usage}`, '', ...flags, ''].join('\n');
}

function describe({ key, description }: AnyFlag): string {
  const option = key && OPTIONS[key];
  const choices = Array.isArray(option?.schema.enum) ? ` One of: ${option.schema.enum.join(', ')}.` : '';
  const usual = option?.default === undefined ? '' : ` Default: ${JSON.stringify(option.default)}.`;
  return description.replaceAll('`', '') + choices + usual;
}
