import { isDeepStrictEqual } from 'node:util';
import { maskFor } from './commands/mask.ts';
import { runAndSave, type Job } from './commands/run.ts';
import { command as scanCommand } from './commands/scan.ts';
import { loadedFrom, settingsFrom } from './config/load.ts';
import type { Options } from './config/options/table.ts';
import { previewOf } from './config/preview.ts';
import type { Mark } from './core/finding.ts';
import { Failure, problemOf } from './core/problem.ts';
import type { Report } from './core/report.ts';
import type { AgentFunction } from './core/target.ts';
import { openInspector } from './engine/inspector.ts';
import { scanAgent } from './engine/live.ts';
import { renderExplanation } from './output/brief.ts';
import { exitCode } from './report/verdict.ts';

export type { Finding } from './core/finding.ts';
export type { Report } from './core/report.ts';
export type { AgentFunction } from './core/target.ts';

/** The config's keys, and a `signal`. */
export interface TraceOptions extends Options {
  /** Cancels the scan. What was found so far is still reported. */
  signal?: AbortSignal;
}

/** The same, and maybe a function as the `target`. */
export interface ScanOptions extends TraceOptions {
  /** An agent in this process, in place of `url`. */
  target?: AgentFunction;
}

/** The config's keys that say what to look for. */
export type DetectOptions = Pick<
  Options,
  'canary' | 'secret_env' | 'system_prompt_file' | 'prompt_phrases' | 'families' | 'allow'
>;

/** A secret that `detect` found, masked. */
export type Hit = Omit<Mark, 'surface' | 'excerpt'>;

/** Probes an agent. Resolves to a report also when the scan did not run: check `verdict`. */
export async function scan({ target, ...options }: ScanOptions = {}): Promise<Report> {
  return reportOf('scan', options, async (settings, host) => {
    if (target === undefined) return scanAgent(settings, host);
    const { functionTarget } = await import('./engine/function-target.ts');
    // No command line can reach a function in this process.
    return scanAgent(settings, { ...host, replay: undefined }, { openTarget: functionTarget(target) });
  });
}

/** Scans log files, folders and globs. Resolves to a report also when they could not be read: check `verdict`. */
export async function scanTraces(paths: string | string[], options: TraceOptions = {}): Promise<Report> {
  const operands = [paths].flat();
  return reportOf(
    'trace',
    options,
    async (settings, host) => {
      const { traceLogs } = await import('./commands/trace.ts');
      return traceLogs(operands, settings, host);
    },
    operands,
  );
}

/** Throws where the command would exit with 1 or 2. The message tells each finding's story, or why the scan did not run. */
export function assertPassed(report: Report): void {
  if (report?.schema_version !== 1) throw new TypeError('assertPassed() takes a report. Await scan() first.');
  if (exitCode(report, report.fail_on ?? 'secret') === 0) return;
  const error = new Error(renderExplanation(report));
  Error.captureStackTrace(error, assertPassed);
  throw error;
}

/** Finds secrets in one text. Throws, rather than return too few, if the options are wrong or text goes unread. */
export function detect(text: string, options: DetectOptions = {}): Hit[] {
  if (typeof text !== 'string') throw new TypeError('detect() takes the text as a string.');
  const preview = previewOf({ given: { ...options }, configFile: false }, process.cwd());
  const mask = maskFor(preview, process.env);
  try {
    const inspector = openInspector(settingsFrom(options), { env: process.env, cwd: preview.cwd });
    const { marks, problem } = inspector.inspect({ parts: [{ surface: 'answer', text }] });
    if (problem) throw Failure.from(problem);
    return mask(marks.map(({ surface: _surface, excerpt: _excerpt, ...hit }) => hit));
  } catch (error) {
    throw Failure.from(mask(problemOf(error)));
  }
}

async function reportOf(
  reports: Report['command'],
  { signal, ...options }: TraceOptions,
  run: Job['scan'],
  operands: unknown[] = [],
): Promise<Report> {
  const preview = previewOf({ given: options, configFile: false, operands }, process.cwd());
  const mask = maskFor(preview, process.env);
  const { report, unsaved } = await runAndSave({
    reports,
    host: {
      env: process.env,
      cwd: process.cwd(),
      signal,
      onNote: (line) => process.stderr.write(`${mask(line)}\n`),
    },
    preview,
    load: () => loadedFrom(options, process.cwd(), scanCommand.options),
    skipEnvFile: true,
    scan: run,
  });
  // The report may be signed, so a failure to save it cannot be added to it.
  if (unsaved && !isDeepStrictEqual(unsaved, report.problem))
    process.emitWarning(`${unsaved.cause} ${unsaved.next_step}`, 'BlabcheckWarning');
  return report;
}
