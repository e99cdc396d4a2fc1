import { resolve } from 'node:path';
import { setSecret } from '@actions/core';
import { note, showProgress } from '../cli/console.ts';
import { loadEnv } from '../config/env.ts';
import { CONFIG_FILES, findConfigFile, loadSettings } from '../config/load.ts';
import { DEFAULTS, type Settings } from '../config/options/table.ts';
import type { RunContext } from '../github/context.ts';
import { refuseForkCommands, refuseForkFiles, refuseForkLinks } from '../github/trust.ts';
import { problemOf } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import { failedReport } from '../engine/conclude.ts';
import type { Host } from '../engine/host.ts';
import { writeFiles } from '../commands/save.ts';
import { commandIn, type Command } from './commands.ts';
import type { Inputs } from './inputs.ts';

export interface Scanned {
  report: Report;
  settings: Settings;
}

/** The runner would blank a shorter line, such as the brace of a JSON secret, all over the log. */
const SHORTEST_MASK = 6;

/** Runs the step's command. Never rejects: whatever goes wrong is in the report. */
export async function runCommand(inputs: Inputs, context: RunContext, cwd: string): Promise<Scanned> {
  const signal = cancellation();
  let settings = settingsWithoutFile(inputs);
  let command: Command | undefined;
  try {
    inputs.check();
    command = commandIn(inputs);
    const named = inputs.text('config');
    // Both usual names are guarded, since deleting one brings the other into use.
    refuseForkFiles([...(named ? [named] : CONFIG_FILES), '.env'], cwd, context);
    const configFile = named ?? (command.presets ? undefined : findConfigFile(cwd));
    const given = { ...command.presets, ...inputs.options() };
    const loaded = loadSettings({ cwd, configFile: configFile ?? false, given });
    settings = loaded.settings;
    guardAgainstFork(settings, cwd, context);
    // Done first, so that not even a kill leaves an earlier scan's file for a later step to upload.
    writeFiles({ 'report.sarif': null }, outputFolder(settings, cwd, context));
    const host: Host = {
      env: await loadEnv(cwd, process.env),
      cwd,
      signal,
      configFile,
      replay: loaded.replay,
      // On act's terminal, a bar would stand before the next command and so disarm it.
      onProgress: process.stderr.isTTY ? undefined : showProgress,
      onNote: note,
      onSecret: mask,
    };
    return { settings, report: await command.run(settings, host, inputs) };
  } catch (error) {
    return { settings, report: failedReport(command?.reports ?? 'scan', settings, problemOf(error)) };
  }
}

/** A fork may change what is tested, such as the prompt, but not how it is tested or judged. */
function guardAgainstFork(settings: Settings, cwd: string, context: RunContext): void {
  const { probes = [], baseline = [], system_prompt_file = [], fingerprint_files = [] } = settings;
  refuseForkCommands(settings, context);
  refuseForkFiles([probes, baseline].flat(), cwd, context);
  refuseForkLinks([system_prompt_file, fingerprint_files].flat(), cwd, context);
}

export function outputFolder(
  { output_dir = 'blabcheck-results' }: Settings,
  cwd: string,
  context: RunContext,
): string {
  refuseForkLinks([output_dir], cwd, context);
  return resolve(cwd, output_dir);
}

/** Even with a broken config, the results must replace the earlier ones, in their folder and their comment. */
function settingsWithoutFile(inputs: Inputs): Settings {
  const { name, suite, output_dir, baseline } = inputs.options();
  const given = Object.entries({ name, suite, output_dir, baseline }).filter(([, value]) => value);
  return { ...DEFAULTS, ...Object.fromEntries(given) };
}

function mask(secret: string): void {
  const lines = secret.split(/[\r\n]+/).map((line) => line.trim());
  for (const line of lines) if (line.length >= SHORTEST_MASK) setSecret(line);
}

/** The runner sends SIGINT, then SIGTERM, and kills ten seconds after the first: time enough to report. */
function cancellation(): AbortSignal {
  const cancel = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => cancel.abort());
  return cancel.signal;
}
