import type { Finding, Location } from '../core/finding.ts';
import type { FailOn, Report } from '../core/report.ts';
import { plural } from '../core/wording.ts';
import { evidenceText, findingTitle, NOT_THIS_LINE, resultOf, verdictTitle } from '../output/headline.ts';
import { clipped } from '../output/markdown.ts';
import { lineInRepository } from '../output/sarif.ts';
import { storyLines } from '../output/story.ts';
import { oneLine } from '../output/words.ts';
import { gates } from '../report/verdict.ts';

export interface Annotation {
  level: 'error' | 'warning' | 'notice';
  title: string;
  message: string;
  location?: Location;
}

export interface StepStatus {
  /** Whether the step fails. */
  failed: boolean;
  failOn: FailOn;
  /** A more exact cause than the report's own, for a scan that did not run. */
  why?: string;
  /** Where a finding goes that has no line of its own. */
  fallback?: Location;
}

/** The runner keeps ten of each level. The verdict takes one, and each of three API calls may warn. */
const MAX_BY_LEVEL = { error: 9, warning: 6 };
const MAX_TITLE = 255;
const MAX_MESSAGE = 4000;

/** The verdict, then as many findings and warnings as the runner will keep. */
export function annotationsFor(scanned: Report, step: StepStatus): Annotation[] {
  const report = scanned.command === 'defenses' ? asMeasurement(scanned) : scanned;
  const details = [
    ...report.findings.map((finding) => ofFinding(finding, report, step)),
    ...report.warnings.map((warning) => annotation('warning', 'blabcheck', [warning])),
  ];
  const kept = (['error', 'warning'] as const).flatMap((level) =>
    details.filter((detail) => detail.level === level).slice(0, MAX_BY_LEVEL[level]),
  );
  return [...ofVerdict(report, step, details.length - kept.length), ...kept];
}

export function annotation(
  level: Annotation['level'],
  title: string,
  lines: string[],
  location?: Location,
): Annotation {
  return {
    level,
    title: clipped(oneLine(title), MAX_TITLE),
    message: clipped(lines.filter(Boolean).map(oneLine).join('\n'), MAX_MESSAGE),
    location: location && { ...location, file: oneLine(location.file) },
  };
}

/** `defenses` expects attacks to get through, so it is annotated only if it did not finish. */
function asMeasurement(report: Report): Report {
  return { ...report, findings: [], verdict: report.complete ? 'clean' : 'did-not-run' };
}

function ofVerdict(report: Report, { failed, why }: StepStatus, leftOut: number): Annotation[] {
  const { verdict, problem, drift } = report;
  if (verdict === 'clean' && !failed) return [];
  return [
    annotation(failed ? 'error' : 'warning', verdictTitle(report, why), [
      resultOf(report).sentence,
      drift?.regression_count ? `${plural(drift.regression_count, 'regression')}: see the job summary.` : '',
      problem ? `${problem.cause} (${problem.reason})` : '',
      problem?.next_step ?? '',
      leftOut > 0 ? `The job summary has ${leftOut} more than are annotated.` : '',
    ]),
  ];
}

function ofFinding(finding: Finding, report: Report, { failOn, fallback }: StepStatus): Annotation {
  const title = findingTitle(finding);
  const own = lineInRepository(finding);
  const location = own ?? fallback;
  const isFallback = location && (!own || own.fallback);
  return annotation(
    gates(finding, report, failOn) ? 'error' : 'warning',
    finding.accepted ? `Accepted. ${title}` : title,
    // The log shows an annotation's message without its title.
    [
      `${title}. ${evidenceText(finding, report)}`,
      isFallback ? NOT_THIS_LINE : '',
      ...storyLines(finding, report),
    ],
    location,
  );
}
