import type { ExitCode } from '../report/verdict.ts';
import { suggest } from '../config/nearest.ts';
import { Failure, problemOf } from '../core/problem.ts';
import { quoted } from '../core/wording.ts';
import { version } from '../package.ts';
import { parseArguments } from './arguments.ts';
import { COMMANDS } from './commands/index.ts';
import { print, reportProblem, screenOf } from './console.ts';
import { commandHelp, mainHelp } from './help.ts';

const STALLED = new Failure(
  'internal_error',
  'blabcheck was left waiting for something that can no longer happen.',
  'Run it again. If it stops again, report it with the command that you ran.',
);

/** Sets the process's exit code. Until `main` has given one, any ending counts as a failure. */
export async function runProgram(main: () => Promise<ExitCode>, marker?: string): Promise<void> {
  process.exitCode = 1;
  process.on('uncaughtException', (error) => process.exit(reportProblem(problemOf(error), marker)));
  // A reader that has gone, such as `head`, must not change the verdict.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  const stalled = new Promise<never>((_, reject) => process.once('beforeExit', () => reject(STALLED)));
  process.exitCode = await Promise.race([main(), stalled]).catch((error: unknown) =>
    reportProblem(problemOf(error), marker),
  );
}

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
    : command.run(invocation);
}

function say(text: string): 0 {
  print(text);
  return 0;
}
