import { exitCode, type ExitCode } from '../../report/verdict.ts';
import { COMPARISON_FILE } from '../../config/report-paths.ts';
import type { Comparison } from '../../core/drift.ts';
import { problem } from '../../core/problem.ts';
import { comparisonMarkdown, renderComparison } from '../../output/drift-trend.ts';
import { renderComparisonHtml } from '../../output/html/index.ts';
import { renderJson } from '../../output/json.ts';
import { compareReports } from '../../engine/compare.ts';
import { writeFiles } from '../../commands/save.ts';
import type { Command, Invocation } from '../command.ts';
import { print, reportProblem, screenOf } from '../console.ts';
import { openHost } from '../host.ts';

/** Named apart from a scan's files, since a config's `output_dir` serves both. */
const RENDERINGS: Record<string, (comparison: Comparison) => string> = {
  [COMPARISON_FILE]: renderJson,
  'comparison.md': comparisonMarkdown,
  'comparison.html': renderComparisonHtml,
};

const UNFINISHED = problem(
  'incomplete_scan',
  'The last report is of a scan that did not finish, so a regression cannot be ruled out.',
  'Run that scan again.',
);

export const command: Command = {
  operands: 'OLD NEW...',
  options: ['signing_key_env', 'output_dir'],
  flags: {},
  run,
};

async function run(invocation: Invocation): Promise<ExitCode> {
  // Even with a broken config, an earlier comparison must not stay behind as if it were this one.
  clear(invocation.given.output_dir);
  const { settings, host } = await openHost(invocation);
  clear(settings.output_dir);
  const comparison = compareReports(invocation.operands, settings, host);
  print(invocation.format === 'json' ? renderJson(comparison) : renderComparison(comparison, screenOf()));
  if (settings.output_dir) {
    const files = Object.entries(RENDERINGS).map(([name, render]) => [name, render(comparison)]);
    writeFiles(Object.fromEntries(files), settings.output_dir);
  }
  const code = exitCode(comparison.latest, 'regression');
  return code === 1 ? reportProblem(UNFINISHED) : code;
}

function clear(folder: unknown): void {
  if (typeof folder !== 'string' || !folder) return;
  writeFiles(Object.fromEntries(Object.keys(RENDERINGS).map((name) => [name, null])), folder);
}
