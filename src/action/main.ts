import { exitCode, type ExitCode } from '../report/verdict.ts';
import { print, reportProblem } from '../cli/console.ts';
import { annotation, annotationsFor } from '../github/annotations.ts';
import { readContext, type RunContext } from '../github/context.ts';
import { explainWithheld, withheldIn } from '../github/withheld.ts';
import { workflowStep } from '../github/workflow-step.ts';
import type { Location } from '../core/finding.ts';
import { problemOf, type Problem } from '../core/problem.ts';
import type { Report } from '../core/report.ts';
import { renderSarif } from '../output/sarif.ts';
import { renderSummary } from '../output/summary.ts';
import { renderTerminal } from '../output/terminal.ts';
import { writeOutputs } from '../commands/save.ts';
import { Inputs } from './inputs.ts';
import type { Outputs } from './manifest.ts';
import { addSummary, annotate, setOutputs, setOutputsOnCrash } from './runner.ts';
import { outputFolder, runCommand, type Scanned } from './scan.ts';
import { sendToGitHub } from './send.ts';

interface Saved {
  files: Record<string, string>;
  unsaved?: Problem;
}

/** Everything that needs no network is reported first, as a cancelled job has only seconds left. */
export async function main(): Promise<ExitCode> {
  setOutputsOnCrash();
  const cwd = process.env.GITHUB_WORKSPACE || process.cwd();
  const inputs = new Inputs(process.env);
  const context = readContext(process.env);
  const { settings, report: raw } = await runCommand(inputs, context, cwd);
  const withheld = withheldIn(raw, context);
  const report = withheld ? explainWithheld(raw, withheld) : raw;
  const fallback = workflowStep(process.env, cwd);
  const { files, unsaved } = await save({ report, settings }, cwd, context, fallback);

  const problem = report.problem ?? unsaved;
  const code = exitCode(report, settings.fail_on) || (unsaved ? 1 : 0);
  const excused = withheld !== undefined && inputs.isOn('allow-missing-secrets');
  const stepCode = excused ? 0 : code;
  setOutputs({
    ...countsIn(report),
    verdict: report.verdict,
    'exit-code': code,
    reason: problem?.reason,
    'secrets-withheld': withheld?.from,
    'report-file': files['report.json'],
    'sarif-file': files['report.sarif'],
  });

  const shown = forDisplay(report, inputs);
  const summary = renderSummary(shown, withheld?.why);
  addSummary(summary);
  print(renderTerminal(shown, { color: false, columns: 110 }));
  if (unsaved) annotate(annotation('error', 'blabcheck: no files', [unsaved.cause, unsaved.next_step]));
  const standing = { failed: stepCode !== 0, failOn: settings.fail_on, why: withheld?.why, fallback };
  annotationsFor(shown, standing).forEach(annotate);
  if (problem && code === 1) reportProblem(problem);

  await sendToGitHub(inputs, { report, context, summary, sarif: renderSarif(report, fallback) });
  return stepCode;
}

async function save(
  { report, settings }: Scanned,
  cwd: string,
  context: RunContext,
  fallback?: Location,
): Promise<Saved> {
  try {
    const folder = outputFolder(settings, cwd, context);
    return { files: await writeOutputs(report, folder, { fallback, baseline: settings.baseline }) };
  } catch (error) {
    return { files: {}, unsaved: problemOf(error) };
  }
}

/** What was not tested is empty, never zero. */
function countsIn({ scan_ran, leak_count, disclosure_count, drift, score }: Report): Partial<Outputs> {
  if (!scan_ran) return {};
  return {
    'leak-count': leak_count,
    'disclosure-count': disclosure_count,
    regressions: drift?.regression_count,
    score: score?.value,
  };
}

/** What GitHub displays has no excerpts, and has the warnings about the step's own inputs. */
function forDisplay(report: Report, inputs: Inputs): Report {
  return {
    ...report,
    findings: report.findings.map((finding) => ({ ...finding, response_excerpt: null })),
    warnings: [...(report.scan_ran ? inputs.warnings() : []), ...report.warnings],
  };
}
