import type { Readable, Writable } from 'node:stream';
import type { Given } from '../config/load.ts';
import type { OptionKey, Settings } from '../config/options/table.ts';
import type { Report } from '../core/report.ts';
import type { Host } from '../core/host.ts';
import type { Screen } from '../output/screen.ts';
import type { ExitCode } from '../report/verdict.ts';
import type { Estimate } from './dry-run.ts';
import type { Mask } from './mask.ts';

export type Command = ReportCommand | TerminalCommand;

/** A flag that is not a config key. */
export interface Flag {
  description: string;
  /** What to call its value in the help. A flag without one is a switch. */
  value?: string;
}

export interface Syntax {
  /** What follows the command's name in the help, such as "FILE...". A command without it takes none. */
  operands?: string;
  /** The config keys that it takes as flags. With any, it takes `--config` too. */
  options: OptionKey[];
  flags?: Record<string, Flag>;
}

/** A command's arguments, from the command line or from the Action's inputs. */
export interface Invocation {
  operands: string[];
  given: Given;
  /** The config file that the user named. `false` reads none. */
  configFile?: string | false;
  flags: Record<string, string | boolean | undefined>;
}

/** Produces a report, which `runAndSave` writes and the entry point shows. */
export interface ReportCommand extends Syntax {
  /** Options that it starts from. A command with presets reads a config file only if one is named. */
  presets?: Given;
  /** Whether a pipe stands in for missing operands on the command line. */
  readsStdin?: boolean;
  /** Throws if flags on the command line do not go together. */
  checkFlags?(invocation: Invocation): void;
  /** Gives the command a `--dry-run` flag. */
  estimate?: (settings: Settings, host: Host) => Promise<Estimate>;
  scan(settings: Settings, host: Host, invocation: Invocation): Promise<Report>;
}

/** Produces no report, and so runs only in the CLI. A thrown Failure exits 1 with its cause. */
export interface TerminalCommand extends Syntax {
  /** The files that it writes to `output_dir`. Earlier ones are removed before it runs. */
  writes?: string[];
  run(invocation: Invocation, terminal: Terminal): Promise<ExitCode>;
}

export interface Terminal {
  /** From this call on, a signal cancels the work instead of ending the process. */
  openHost(): Host;
  /** Prints the result in the format that the user asked for. */
  show(json: object, text: (screen: Screen) => string): void;
  /** For what the command writes to files. What it shows is masked anyway. */
  mask: Mask;
  stdio(): [Readable, Writable];
}

export const HANDOFF_FLAG: Record<string, Flag> = {
  handoff: { description: 'Print a masked block that asks a coding assistant for the smallest fix.' },
};

/** For the commands that ask probes. */
export const PROBE_FLAGS: Record<string, Flag> = {
  show: {
    description:
      "Print each probe's request and reply, masked as well as can be. Only on a terminal, and never in CI.",
  },
  replay: {
    description:
      "Ignore the config's output_dir, baseline, signing_key_env and shard, to ask a few probes again.",
  },
};
