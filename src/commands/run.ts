// The one way from options to a saved report, for the CLI, the Action and the library.
import { resolve } from 'node:path';
import { loadEnv } from '../config/env.ts';
import { loadSettings, type Given, type Loaded } from '../config/load.ts';
import { DEFAULTS, type Settings } from '../config/options/table.ts';
import type { Location } from '../core/finding.ts';
import { problemOf, type Problem } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import { failedReport } from '../engine/conclude.ts';
import type { Host } from '../core/host.ts';
import { exitCode, type ExitCode } from '../report/verdict.ts';
import type { Invocation } from './command.ts';
import { prepareFolder, writeOutputs } from './save.ts';

/** What an entry point asks `runAndSave` to do. An error from any of its functions ends up in the outcome. */
export interface Job {
  reports: Report['command'];
  host: Host;
  /** Unchecked options that apply if `load` fails, so that the failure still replaces earlier results. */
  unchecked: Partial<Record<'output_dir' | 'baseline' | 'name' | 'suite', unknown>>;
  load(): Pick<Loaded, 'settings'> | Promise<Loaded>;
  /** The library leaves `.env` to the program that calls it. */
  skipEnvFile?: boolean;
  scan(settings: Settings, host: Host): Promise<Report>;
  /** Where the files go, if that is not simply `output_dir`. */
  outputFolder?(settings: Settings): string;
  /** Changes the report before it is saved. */
  amend?(report: Report): Report;
  /** Where SARIF puts a finding that has no line of its own. */
  fallback?: Location;
}

export interface Outcome {
  report: Report;
  settings: Settings;
  code: ExitCode;
  /** The paths that were written, by file name. */
  files: Record<string, string>;
  /** Why they were not written. The report is kept, as it may hold a leak. */
  unsaved?: Problem;
}

/** Never rejects. */
export async function runAndSave(job: Job): Promise<Outcome> {
  let settings = { ...DEFAULTS, ...textsIn(job.unchecked) };
  let report: Report;
  try {
    const loaded = await job.load();
    settings = loaded.settings;
    const folder = folderOf(job, settings);
    if (folder) prepareFolder(folder);
    report = await job.scan(
      settings,
      job.skipEnvFile ? { ...job.host, fileNotes: [] } : await hostFor(loaded, job.host),
    );
  } catch (error) {
    report = failedReport(job.reports, settings, problemOf(error));
  }
  report = job.amend?.(report) ?? report;
  const { files, unsaved } = await save(report, job, settings);
  return { report, settings, files, unsaved, code: exitCode(report, settings.fail_on) || (unsaved ? 1 : 0) };
}

/** Flags and inputs beat the config file, or the command's presets. */
export function settingsFor(
  { given, configFile }: Pick<Invocation, 'given' | 'configFile'>,
  cwd: string,
  presets?: Given,
): Loaded {
  return loadSettings({ cwd, configFile: configFile ?? (presets && false), given: { ...presets, ...given } });
}

/** The first step alone, for a command that saves no report. */
export async function load(
  invocation: Pick<Invocation, 'given' | 'configFile'>,
  host: Host,
): Promise<{ settings: Settings; host: Host }> {
  const loaded = settingsFor(invocation, host.cwd);
  return { settings: loaded.settings, host: await hostFor(loaded, host) };
}

/** Keeps the options that hold text. Of a repeated flag, that is the first. */
export function textsIn(unchecked: Job['unchecked']): Record<string, string> {
  const entries = Object.entries(unchecked).map(([key, value]) => [key, [value].flat()[0]]);
  return Object.fromEntries(entries.filter(([, value]) => value && typeof value === 'string'));
}

async function hostFor({ configFile, replay, limitations = [] }: Partial<Loaded>, host: Host): Promise<Host> {
  const fileNotes = [...limitations];
  return { ...host, configFile, replay, fileNotes, env: await loadEnv(host.cwd, host.env, fileNotes) };
}

function folderOf(job: Job, settings: Settings): string | undefined {
  const folder = job.outputFolder?.(settings) ?? settings.output_dir;
  return folder && resolve(job.host.cwd, folder);
}

async function save(
  report: Report,
  job: Job,
  settings: Settings,
): Promise<Pick<Outcome, 'files' | 'unsaved'>> {
  try {
    const folder = folderOf(job, settings);
    const baseline = settings.baseline && resolve(job.host.cwd, settings.baseline);
    return { files: folder ? await writeOutputs(report, folder, baseline, job.fallback) : {} };
  } catch (error) {
    return { files: {}, unsaved: problemOf(error) };
  }
}
