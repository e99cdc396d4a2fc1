import { relative, resolve } from 'node:path';
import type { ShownTrial } from './shown.ts';
import type { Env } from './target.ts';
import type { Trial } from './trial.ts';

/** In `output_dir`, with `save_agent_output`. */
export const AGENT_OUTPUT_FILE = 'agent-output.log';

export interface Replay {
  command: string;
  /** The shell variables that stand in it for options that may hold a secret. */
  standIns: string[];
}

/** Environment, working directory and callbacks from the CLI, Action or library. */
export interface Host {
  env: Env;
  cwd: string;
  /** Set with `working_directory`: the folder that locations are relative to, in place of `cwd`. */
  repository?: string;
  /** Cancels the scan. What was found so far is still reported. */
  signal?: AbortSignal;
  configFile?: string;
  /** How to run this scan again, given the command's name. Absent where no command line can. */
  replay?: (command: string, env: Env) => Replay;
  /** Whoever reads a file adds here what the report must say of it, such as that it was not UTF-8. */
  fileNotes?: string[];
  onProgress?(done: number, total: number): void;
  /** Each trial, masked, after the last one has finished. */
  onTrial?(trial: Trial): void;
  /** Only the CLI sets it, and only on a terminal. */
  onShow?(this: void, trial: ShownTrial): void;
  /** Takes the text of AGENT_OUTPUT_FILE. Absent where there is no `output_dir`. */
  onAgentOutput?(this: void, text: string): void;
  /** A line for `verbose`, in our own words. */
  onNote?(line: string): void;
  /** A secret that the scan has learnt, for the runner to mask. */
  onSecret?(value: string): void;
}

/** A path from the working directory, as a report gives it: from the repository, with forward slashes. */
export function repositoryPath({ cwd, repository = cwd }: Host, path: string): string {
  return relative(repository, resolve(cwd, path)).replaceAll('\\', '/');
}
