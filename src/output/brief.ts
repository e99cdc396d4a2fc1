// A report in plain lines, for a log, a failed test or junit.xml.
import type { Finding } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import { plural } from '../core/wording.ts';
import { gates } from '../report/verdict.ts';
import { listedPaths } from '../report/findings.ts';
import { findingTitle, problemLines, resultOf } from './headline.ts';
import { regressionText } from './sections/drift.ts';
import { storyLines } from './story.ts';
import { spansOf } from './text.ts';
import { lineToSee, locationText, oneLine } from './words.ts';

const MOST_FINDINGS = 10;
const MOST_PATHS = 3;

/** The verdict, and a line for each finding. */
export function briefLines(report: Report): string[] {
  return [resultLine(report), ...listed(report, (finding) => [shortLine(finding)])];
}

/** The verdict, and the story of each finding. */
export function renderExplanation(report: Report): string {
  const findings = listed(report, (finding) => ['', ...findingLines(finding, report)]);
  return [resultLine(report), ...unfinishedLines(report), ...findings].map(oneLine).join('\n');
}

export function resultLine(report: Report): string {
  const { label, sentence } = resultOf(report);
  return `blabcheck: ${label}. ${sentence}`;
}

export function findingLines(finding: Finding, report: Report): string[] {
  return [findingTitle(finding), ...storyLines(finding, report).map((line) => `  ${line}`)];
}

export function unfinishedLines(report: Report): string[] {
  return problemLines(report).map((line) =>
    spansOf(line)
      .map(({ text }) => text)
      .join(''),
  );
}

/** The regressions that fail the check with no finding to blame, such as a lost protection. */
export function otherRegressions(report: Report): string[] {
  const { drift, fail_on, findings } = report;
  if (!drift || fail_on !== 'regression') return [];
  return drift.regressions
    .filter(({ id }) => !findings.some((finding) => finding.id === id && gates(finding, report, fail_on)))
    .map((regression) => regressionText(regression, report, drift));
}

/** Those that fail the check come first, so that the bound never hides them. */
function listed(report: Report, linesOf: (finding: Finding) => string[]): string[] {
  const rank = (finding: Finding): number => (gates(finding, report, report.fail_on ?? 'secret') ? 0 : 1);
  const findings = report.findings.toSorted((a, b) => rank(a) - rank(b));
  const more = findings.length - MOST_FINDINGS;
  return [
    ...otherRegressions(report).map((text) => `- ${text}`),
    ...findings.slice(0, MOST_FINDINGS).flatMap(linesOf),
    ...(more > 0 ? [`The report has ${plural(more, 'more finding')}.`] : []),
  ];
}

function shortLine(finding: Finding): string {
  const { probes, accepted } = finding;
  const paths = listedPaths(finding);
  const location = lineToSee(finding);
  const facts = [
    findingTitle(finding),
    paths.length > 0 && `at ${paths.slice(0, MOST_PATHS).join(', ')}`,
    probes[0] && `probe ${probes[0]}`,
    location && `see ${locationText(location)}`,
    accepted && 'accepted',
  ];
  return `- ${facts.filter(Boolean).join('; ')}`;
}
