import type { ExitCode } from '../report/verdict.ts';
import type { Given } from '../config/load.ts';
import type { OptionKey } from '../config/options/table.ts';

/** A flag that is no config key. */
export interface Flag {
  description: string;
  /** What to call its value in the help. A flag without one is a switch. */
  value?: string;
}

export interface Command {
  /** What follows the command's name in the help, such as "FILE...". A command without it takes none. */
  operands?: string;
  /** The config keys that it takes as flags. With any, it takes `--config` too. */
  options: OptionKey[];
  flags: Record<string, Flag>;
  /** A thrown Failure exits 1 with its cause. */
  run(invocation: Invocation): Promise<ExitCode>;
}

export interface Invocation {
  operands: string[];
  given: Given;
  /** The command's own flags, `config` among them. */
  flags: Record<string, string | boolean | undefined>;
  format: 'text' | 'json';
}
