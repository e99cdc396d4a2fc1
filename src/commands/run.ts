// The one way from options to a saved report, for the CLI, the Action and the library.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { loadEnv } from '../config/env.ts';
import { loadSettings, type Loaded } from '../config/load.ts';
import { DEFAULTS, type Settings } from '../config/options/table.ts';
import type { Preview } from '../config/preview.ts';
import { replayOf } from '../config/replay.ts';
import { signingKey } from '../config/signing-key.ts';
import { repositoryFor, workingDirectory } from '../config/working-directory.ts';
import type { Location } from '../core/finding.ts';
import { problemOf, type Problem } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import { failedReport } from '../engine/conclude.ts';
import { repositoryPath, type Host } from '../core/host.ts';
import { signed } from '../report/signing.ts';
import { exitCode, type ExitCode } from '../report/verdict.ts';
import type { Invocation, ReportCommand } from './command.ts';
import { maskFor } from './mask.ts';
import { prepareFolder, removeEarlier, reportFiles, writeOutputs } from './save.ts';

/** What an entry point asks `runAndSave` to do. An error from any of its functions ends up in the outcome. */
export interface Job {
  reports: Report['command'];
  /** Its `cwd` is where blabcheck was started. */
  host: Host;
  /** Stands in for the settings if `load` fails, so that the failure still replaces earlier results. */
  preview: Preview;
  load(): Loaded | Promise<Loaded>;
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

/** These still apply when the options are bad. They say where the failure is saved, and which comment it replaces. */
const PREVIEWED = ['working_directory', 'output_dir', 'baseline', 'name', 'suite'] as const;

/** Never rejects. */
export async function runAndSave(job: Job): Promise<Outcome> {
  const previewed = PREVIEWED.flatMap(
    (key) => job.preview.options[key]?.slice(0, 1).map((text) => [key, text]) ?? [],
  );
  let settings: Settings = { ...DEFAULTS, ...Object.fromEntries(previewed) };
  let host = placed(job.host, settings);
  let report: Report;
  let agentOutput: string | undefined;
  try {
    const earlier = folderOf(job, settings);
    if (earlier) removeEarlier(await reportFiles(), earlier, job.preview);
    const loaded = await job.load();
    settings = loaded.settings;
    host = await hostFor(loaded, job.host, job.skipEnvFile);
    const folder = folderOf(job, settings);
    if (folder) prepareFolder(folder);
    const keep = (text: string): void => void (agentOutput = text);
    report = await job.scan(settings, { ...host, onAgentOutput: folder ? keep : undefined });
  } catch (error) {
    report = failedReport(job.reports, settings, problemOf(error));
  }
  report = published(job.amend?.(report) ?? report, job.preview, settings, host);
  const { files, unsaved } = await save(report, job, settings, host, agentOutput);
  return { report, settings, files, unsaved, code: exitCode(report, settings.fail_on) || (unsaved ? 1 : 0) };
}

/** The report as it may be shown and saved: masked, and marked with its working directory. */
function published(report: Report, preview: Preview, settings: Settings, host: Host): Report {
  const folder = repositoryPath(host, '.');
  const shown = maskFor(
    preview,
    host.env,
  )({ ...report, ...(folder && { working_directory: report.working_directory ?? folder }) });
  const key = report.signature && signingKey(settings, host.env);
  return key ? signed(shown, key) : shown;
}

/** Flags and inputs beat the config file, or the command's presets. */
export function settingsFor(
  { given, configFile, flags }: Pick<Invocation, 'given' | 'configFile'> & Partial<Invocation>,
  cwd: string,
  { presets, options }: Partial<ReportCommand> = {},
): Loaded {
  const isReplay = flags?.replay === true;
  const loaded = loadSettings({
    cwd,
    configFile: configFile ?? (presets && false),
    given,
    presets,
    isReplay,
  });
  return { ...loaded, origin: { ...loaded.origin, accepted: options } };
}

/** The first step alone, for a command that saves no report. */
export async function load(
  invocation: Pick<Invocation, 'given' | 'configFile'>,
  host: Host,
): Promise<{ settings: Settings; host: Host }> {
  const loaded = settingsFor(invocation, host.cwd);
  return { settings: loaded.settings, host: await hostFor(loaded, host) };
}

async function hostFor(
  { settings, configFile, origin, limitations = [] }: Partial<Loaded> & Pick<Loaded, 'settings'>,
  started: Host,
  skipEnvFile = false,
): Promise<Host> {
  const cwd = workingDirectory(started.cwd, settings.working_directory);
  const fileNotes = [...limitations];
  const env = skipEnvFile ? started.env : await loadEnv(cwd, started.env, fileNotes);
  const replay: Host['replay'] = origin && ((command, variables) => replayOf(command, origin, variables));
  return { ...placed(started, settings), configFile, replay, fileNotes, env };
}

/** Moves the host to the working directory. */
function placed(started: Host, { working_directory }: Pick<Settings, 'working_directory'>): Host {
  if (working_directory === undefined) return started;
  const cwd = resolve(started.cwd, working_directory);
  return { ...started, cwd, repository: repositoryFor(started.cwd, cwd) };
}

function folderOf(job: Job, settings: Settings): string | undefined {
  const folder = job.outputFolder?.(settings) ?? settings.output_dir;
  return folder && resolve(placed(job.host, settings).cwd, folder);
}

async function save(
  report: Report,
  job: Job,
  settings: Settings,
  { env }: Host,
  agentOutput?: string,
): Promise<Pick<Outcome, 'files' | 'unsaved'>> {
  try {
    const folder = folderOf(job, settings);
    const { cwd } = placed(job.host, settings);
    // A mistyped working directory must not be created.
    if (!existsSync(cwd) && folder?.startsWith(cwd)) return { files: {} };
    const baseline = settings.baseline && resolve(cwd, settings.baseline);
    const key = report.signature ? signingKey(settings, env) : undefined;
    return {
      files: folder
        ? await writeOutputs(report, folder, { baseline, fallback: job.fallback, key, agentOutput })
        : {},
    };
  } catch (error) {
    return { files: {}, unsaved: problemOf(error) };
  }
}
