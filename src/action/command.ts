import type { Invocation, ReportCommand } from '../commands/command.ts';
import { COMMANDS } from '../commands/index.ts';
import { suggest } from '../config/nearest.ts';
import { Failure } from '../core/problem.ts';
import { quoted } from '../core/wording.ts';
import type { Inputs } from './inputs.ts';

const NAMES = Object.keys(COMMANDS).filter((name) => COMMANDS[name]?.reports);

/** The command that the step's inputs ask for, with its arguments. */
export async function commandIn(inputs: Inputs): Promise<{ command: ReportCommand; invocation: Invocation }> {
  inputs.check();
  const name = inputs.command();
  const entry = COMMANDS[name];
  if (!entry?.reports) {
    const advice = suggest(name, NAMES, `Choose one of: ${NAMES.join(', ')}.`);
    throw new Failure('usage_error', `Unknown command ${quoted(name)}.`, advice);
  }
  for (const [other, { input }] of Object.entries(COMMANDS)) {
    if (other === name || !input || !inputs.text(input)) continue;
    throw new Failure(
      'usage_error',
      `The input "${input}" is not for "${name}".`,
      `Set "command: ${other}".`,
    );
  }
  const command = (await entry.load()).command as ReportCommand;
  const operands = command.operands && entry.input ? inputs.lines(entry.input) : [];
  const flags = { target: inputs.text('demo-target') };
  return {
    command,
    invocation: { operands, flags, given: inputs.options(), configFile: inputs.text('config') },
  };
}
