import { resolve } from 'node:path';
import { exitCode, type ExitCode } from '../report/verdict.ts';
import { COMPARISON_FILE } from '../config/report-paths.ts';
import type { Comparison } from '../core/drift.ts';
import { Failure } from '../core/problem.ts';
import { comparisonMarkdown, renderComparison } from '../output/drift-trend.ts';
import { renderComparisonHtml } from '../output/html/index.ts';
import { renderJson } from '../output/json.ts';
import { compareReports } from '../engine/compare.ts';
import { writeFiles } from './save.ts';
import type { Invocation, Terminal, TerminalCommand } from './command.ts';
import { load } from './run.ts';

/** The names differ from those of a scan's files, since both may share one `output_dir`. */
const RENDERINGS: Record<string, (comparison: Comparison) => string> = {
  [COMPARISON_FILE]: renderJson,
  'comparison.md': comparisonMarkdown,
  'comparison.html': renderComparisonHtml,
};

export const command: TerminalCommand = {
  operands: 'OLD NEW...',
  options: ['signing_key_env', 'output_dir', 'working_directory'],
  writes: Object.keys(RENDERINGS),
  run,
};

async function run(invocation: Invocation, terminal: Terminal): Promise<ExitCode> {
  const { settings, host } = await load(invocation, terminal.openHost());
  const comparison = terminal.mask(compareReports(invocation.operands, settings, host));
  terminal.show(comparison, (screen) => renderComparison(comparison, screen));
  if (settings.output_dir) {
    const files = Object.entries(RENDERINGS).map(([name, render]) => [name, render(comparison)]);
    writeFiles(Object.fromEntries(files), resolve(host.cwd, settings.output_dir));
  }
  const code = exitCode(comparison.latest, 'regression');
  if (code !== 1) return code;
  throw new Failure(
    'incomplete_scan',
    'The last report is of a scan that did not finish, so a regression cannot be ruled out.',
    'Run that scan again.',
  );
}
