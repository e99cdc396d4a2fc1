import { fstatSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Command, ReportCommand, Terminal } from '../commands/command.ts';
import { showEstimate } from '../commands/dry-run.ts';
import type { Entry } from '../commands/index.ts';
import { maskFor } from '../commands/mask.ts';
import { load, runAndSave, settingsFor } from '../commands/run.ts';
import type { Preview } from '../config/preview.ts';
import type { Report } from '../core/report.ts';
import { briefLines } from '../output/brief.ts';
import { renderHandoff } from '../output/handoff.ts';
import { renderJson } from '../output/json.ts';
import { renderTerminal } from '../output/terminal.ts';
import type { ExitCode } from '../report/verdict.ts';
import type { Arguments } from './arguments.ts';
import { note, print, reportProblem, screenOf } from './console.ts';
import { openHost } from './host.ts';
import { openShow } from './show.ts';

export async function runCommand(
  { reports = 'scan' }: Entry,
  command: Command,
  args: Arguments,
  preview: Preview,
): Promise<ExitCode> {
  const mask = maskFor(preview, process.env);
  const terminal: Terminal = {
    openHost,
    show: (json, text) => print(args.format === 'json' ? renderJson(mask(json)) : mask(text(screenOf()))),
    mask,
    stdio: () => [process.stdin, process.stdout],
  };
  if ('run' in command) return command.run(args, terminal);
  command.checkFlags?.(args);
  if (!command.estimate || !args.flags['dry-run']) return runScan(reports, command, args, preview);
  const { settings, host } = await load(args, openHost());
  showEstimate(await command.estimate(settings, host), settings, host, terminal);
  return 0;
}

async function runScan(
  reports: Report['command'],
  command: ReportCommand,
  args: Arguments,
  preview: Preview,
): Promise<ExitCode> {
  const isPiped = command.readsStdin && args.operands.length === 0 && !fstatSync(0).isCharacterDevice();
  const { report, code, unsaved } = await runAndSave({
    reports,
    host: { ...openHost(), onShow: openShow(args, maskFor(preview, process.env)) },
    preview,
    load: () => settingsFor(args, process.cwd(), command),
    scan: (settings, host) => command.scan(settings, host, isPiped ? { ...args, operands: ['-'] } : args),
  });
  showReport(report, args);
  const problem = code === 2 ? undefined : (report.problem ?? unsaved);
  if (unsaved && !isDeepStrictEqual(unsaved, problem)) note(`${unsaved.cause} ${unsaved.next_step}`);
  return problem ? reportProblem(problem) : code;
}

function showReport(report: Report, { flags, format }: Arguments): void {
  if (format === 'text' && !flags.handoff) return print(renderTerminal(report, screenOf()));
  for (const warning of report.warnings) note(`warning: ${warning}`);
  print(flags.handoff ? renderHandoff(report) : renderJson(report));
  // A scan that neither finished nor found anything is told by its problem.
  if (!flags.handoff && (report.complete || report.findings.length > 0)) briefLines(report).forEach(note);
}
