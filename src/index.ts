import { settingsFrom } from './config/load.ts';
import { DEFAULTS, type Options, type Settings } from './config/options/table.ts';
import type { Mark } from './core/finding.ts';
import { Failure, problemOf } from './core/problem.ts';
import type { Report } from './core/report.ts';
import type { AgentFunction } from './core/target.ts';
import { failedReport } from './engine/conclude.ts';
import type { Host } from './engine/host.ts';
import { openInspector } from './engine/inspector.ts';
import { prepareFolder, writeOutputs } from './commands/save.ts';

export type { Finding } from './core/finding.ts';
export type { Report } from './core/report.ts';
export type { AgentFunction } from './core/target.ts';

export interface TraceOptions extends Options {
  /** Cancels the scan. What was found so far is still reported. */
  signal?: AbortSignal;
}

export interface ScanOptions extends TraceOptions {
  /** An agent in this process, in place of `url`. */
  target?: AgentFunction;
}

export type DetectOptions = Pick<
  Options,
  'canary' | 'secret_env' | 'system_prompt_file' | 'prompt_phrases' | 'families' | 'allow'
>;

/** A masked sighting. */
export type Hit = Omit<Mark, 'surface' | 'excerpt'>;

/** Probes an agent. Resolves to a report also when the scan did not run: check `verdict`. */
export async function scan({ target, ...options }: ScanOptions = {}): Promise<Report> {
  return reportOf('scan', options, async (settings, host) => {
    const { scanAgent } = await import('./engine/live.ts');
    const { functionTarget } = await import('./engine/function-target.ts');
    return scanAgent(settings, host, target === undefined ? {} : { openTarget: functionTarget(target) });
  });
}

/** Scans log files, folders and globs. Resolves to a report also when they could not be read: check `verdict`. */
export async function scanTraces(paths: string | string[], options: TraceOptions = {}): Promise<Report> {
  return reportOf('trace', options, async (settings, host) => {
    const { scanLogs } = await import('./engine/logs.ts');
    return scanLogs([paths].flat(), settings, host);
  });
}

/** Finds secrets in one text. Throws, rather than return too few, if the options are wrong or text goes unread. */
export function detect(text: string, options: DetectOptions = {}): Hit[] {
  if (typeof text !== 'string') throw new TypeError('detect() takes the text as a string.');
  const inspector = openInspector(settingsFrom(options), { env: process.env, cwd: process.cwd() });
  const { marks, problem } = inspector.inspect({ parts: [{ surface: 'answer', text }] });
  if (problem) throw Failure.from(problem);
  return marks.map(({ surface: _surface, excerpt: _excerpt, ...hit }) => hit);
}

async function reportOf(
  command: Report['command'],
  { signal, ...options }: TraceOptions,
  run: (settings: Settings, host: Host) => Promise<Report>,
): Promise<Report> {
  const onNote = (line: string): void => void process.stderr.write(`${line}\n`);
  let settings = DEFAULTS;
  let report: Report;
  try {
    settings = settingsFrom(options);
    if (settings.output_dir) prepareFolder(settings.output_dir);
    report = await run(settings, { env: process.env, cwd: process.cwd(), signal, onNote });
  } catch (error) {
    report = failedReport(command, settings, problemOf(error));
  }
  return saved(report, { ...options, ...settings });
}

/** Also for wrong options, so that an earlier run's files do not pass for this one's. */
async function saved(report: Report, { output_dir, baseline }: Options): Promise<Report> {
  try {
    if (output_dir) await writeOutputs(report, output_dir, { baseline });
  } catch (error) {
    // The report may hold a leak, so it is not lost over its files. It may be signed, so it is not changed.
    const { cause, next_step } = problemOf(error);
    if (cause !== report.problem?.cause) process.emitWarning(`${cause} ${next_step}`, 'BlabcheckWarning');
  }
  return report;
}
