import type { ExitCode } from '../report/verdict.ts';
import { suggest } from '../config/nearest.ts';
import { Failure } from '../core/problem.ts';
import { quoted } from '../core/wording.ts';
import { version } from '../package.ts';
import { parseArguments } from './arguments.ts';
import { COMMANDS } from '../commands/index.ts';
import { removeEarlier, reportFiles } from '../commands/save.ts';
import { print, screenOf } from './console.ts';
import { commandHelp, mainHelp } from './help.ts';
import { previewArguments } from './preview.ts';
import { runCommand } from './run.ts';

const WRITES_NOTHING = ['--dry-run', '--help', '-h'];

export async function main([name, ...args]: string[]): Promise<ExitCode> {
  if (name === '--version' || name === '-v') return say(`${version}\n`);
  if (name === '--help' || name === '-h' || name === 'help') return say(mainHelp());
  if (name === undefined) {
    print(mainHelp());
    throw new Failure('usage_error', 'No command was given.', 'Try "blabcheck demo".');
  }
  const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  const command = (await entry?.load())?.command;
  const preview = previewArguments(args, !(command && 'presets' in command));
  const [folder] = preview.options.output_dir ?? [];
  if (folder && !args.some((arg) => WRITES_NOTHING.includes(arg)))
    removeEarlier(
      command && 'run' in command ? (command.writes ?? []) : await reportFiles(),
      folder,
      preview,
    );
  if (!entry || !command) {
    const advice = suggest(name, Object.keys(COMMANDS), 'Run "blabcheck --help".');
    throw new Failure('usage_error', `Unknown command ${quoted(name)}.`, advice);
  }
  const invocation = parseArguments(args[0] === '-h' ? ['--help'] : args, command, `blabcheck ${name}`);
  return invocation.flags.help
    ? say(commandHelp(name, entry.summary, command, screenOf()))
    : runCommand(entry, command, invocation, preview);
}

function say(text: string): 0 {
  print(text);
  return 0;
}
