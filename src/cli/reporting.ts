import { exitCode, type ExitCode } from '../report/verdict.ts';
import { DEFAULTS, type Settings } from '../config/options/table.ts';
import { problemOf, type Problem } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import { renderHandoff } from '../output/handoff.ts';
import { renderJson } from '../output/json.ts';
import { renderTerminal } from '../output/terminal.ts';
import { failedReport } from '../engine/conclude.ts';
import type { Host } from '../engine/host.ts';
import { prepareFolder, writeOutputs } from '../commands/save.ts';
import type { Flag, Invocation } from './command.ts';
import { note, print, reportProblem, screenOf } from './console.ts';
import { openHost } from './host.ts';

export const REPORT_FLAGS: Record<string, Flag> = {
  handoff: { description: 'Print a masked block that asks a coding assistant for the smallest fix.' },
};

/** Runs a command whose result is a report: writes it, prints it, and gives its exit code. */
export async function reportOn(
  command: Report['command'],
  invocation: Invocation,
  scan: (settings: Settings, host: Host) => Promise<Report>,
): Promise<ExitCode> {
  let settings = fallbackSettings(invocation);
  let report: Report;
  try {
    const opened = await openHost(invocation);
    settings = opened.settings;
    if (settings.output_dir) prepareFolder(settings.output_dir);
    report = await scan(settings, opened.host);
  } catch (error) {
    report = failedReport(command, settings, problemOf(error));
  }
  const unsaved = await save(report, settings);
  show(report, invocation);
  const code = exitCode(report, settings.fail_on);
  const problem = report.problem ?? unsaved;
  if (unsaved && (code === 2 || unsaved.cause !== problem?.cause))
    note(`${unsaved.cause} ${unsaved.next_step}`);
  return problem && code !== 2 ? reportProblem(problem) : code;
}

/** Even with a broken config, the results of an earlier run must not stay behind as if they were this one's. */
function fallbackSettings({ given }: Invocation): Settings {
  const [output_dir, baseline] = [given.output_dir, given.baseline].map((value) =>
    value ? String(value) : undefined,
  );
  return { ...DEFAULTS, output_dir, baseline };
}

async function save(report: Report, { output_dir, baseline }: Settings): Promise<Problem | undefined> {
  if (!output_dir) return undefined;
  return writeOutputs(report, output_dir, { baseline }).then(() => undefined, problemOf);
}

function show(report: Report, { flags, format }: Invocation): void {
  if (format === 'text' && !flags.handoff) return print(renderTerminal(report, screenOf()));
  for (const warning of report.warnings) note(`warning: ${warning}`);
  print(flags.handoff ? renderHandoff(report) : renderJson(report));
}
