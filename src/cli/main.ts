import type { ExitCode } from '../report/verdict.ts';
import { suggest } from '../config/nearest.ts';
import { Failure } from '../core/problem.ts';
import { quoted } from '../core/wording.ts';
import { version } from '../package.ts';
import { parseArguments } from './arguments.ts';
import { COMMANDS } from '../commands/index.ts';
import { print, screenOf } from './console.ts';
import { commandHelp, mainHelp } from './help.ts';
import { runCommand } from './run.ts';

export async function main([name, ...args]: string[]): Promise<ExitCode> {
  if (name === '--version' || name === '-v') return say(`${version}\n`);
  if (name === '--help' || name === '-h' || name === 'help') return say(mainHelp());
  if (name === undefined) {
    print(mainHelp());
    throw new Failure('usage_error', 'No command was given.', 'Try "blabcheck demo".');
  }
  const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!entry) {
    const advice = suggest(name, Object.keys(COMMANDS), 'Run "blabcheck --help".');
    throw new Failure('usage_error', `Unknown command ${quoted(name)}.`, advice);
  }
  const { command } = await entry.load();
  const invocation = parseArguments(args[0] === '-h' ? ['--help'] : args, command, `blabcheck ${name}`);
  return invocation.flags.help
    ? say(commandHelp(name, entry.summary, command, screenOf()))
    : runCommand(entry, command, invocation);
}

function say(text: string): 0 {
  print(text);
  return 0;
}
