import type { ExitCode } from '../report/verdict.ts';
import { print, reportProblem } from '../cli/console.ts';
import { annotation, annotationsFor } from '../github/annotations.ts';
import { readContext } from '../github/context.ts';
import { withheldIn } from '../github/withheld.ts';
import { workflowStep } from '../github/workflow-step.ts';
import type { Report } from '../core/report.ts';
import { sarifToUpload } from '../output/sarif.ts';
import { renderSummary } from '../output/summary.ts';
import { renderTerminal } from '../output/terminal.ts';
import { Inputs } from './inputs.ts';
import type { Outputs } from './manifest.ts';
import { addSummary, annotate, setOutputs, setOutputsOnCrash } from './runner.ts';
import { runStep } from './run.ts';
import { sendToGitHub } from './send.ts';

/** Everything that needs no network is reported first, as a cancelled job has only seconds left. */
export async function main(): Promise<ExitCode> {
  setOutputsOnCrash();
  const cwd = process.env.GITHUB_WORKSPACE || process.cwd();
  const inputs = new Inputs(process.env);
  const context = readContext(process.env);
  const fallback = workflowStep(process.env, cwd);
  const { report, settings, code, files, unsaved } = await runStep(inputs, context, cwd, fallback);

  const problem = report.problem ?? unsaved;
  const withheld = withheldIn(report, context);
  const excused = withheld !== undefined && inputs.isOn('allow-missing-secrets');
  const stepCode = excused ? 0 : code;
  setOutputs({
    ...countsIn(report),
    verdict: report.verdict,
    'exit-code': code,
    reason: problem?.reason,
    'secrets-withheld': withheld?.from,
    'report-file': files['report.json'],
    'junit-file': files['junit.xml'],
    'sarif-file': files['report.sarif'],
  });

  const shown = forDisplay(report, inputs);
  const summary = renderSummary(shown, withheld?.why);
  addSummary(summary);
  print(renderTerminal(shown, { color: false, columns: 110 }));
  if (unsaved) annotate(annotation('error', 'blabcheck: no files', [unsaved.cause, unsaved.next_step]));
  const step = { failed: stepCode !== 0, failOn: settings.fail_on, why: withheld?.why, fallback };
  annotationsFor(shown, step).forEach(annotate);
  if (problem && code === 1) reportProblem(problem);

  await sendToGitHub(inputs, { report, context, summary, sarif: sarifToUpload(report, fallback) });
  return stepCode;
}

/** A count that was not measured is left empty, never zero. */
function countsIn({ scan_ran, leak_count, disclosure_count, drift, score }: Report): Partial<Outputs> {
  if (!scan_ran) return {};
  return {
    'leak-count': leak_count,
    'disclosure-count': disclosure_count,
    regressions: drift?.regression_count,
    score: score?.value,
    rating: score?.rating,
  };
}

/** For display on GitHub: drops the excerpts, and adds the warnings about the step's inputs. */
function forDisplay(report: Report, inputs: Inputs): Report {
  return {
    ...report,
    findings: report.findings.map((finding) => ({ ...finding, response_excerpt: null })),
    warnings: [...(report.scan_ran ? inputs.warnings() : []), ...report.warnings],
  };
}
