// The titles of findings and verdicts.
import { isLeak, type Finding, type FindingKind } from '../core/finding.ts';
import type { Report, Verdict } from '../core/report.ts';
import { plural } from '../core/wording.ts';
import { exitCode, passed } from '../report/verdict.ts';
import { code, strong, type Text, type Tone } from './text.ts';
import { hasFindingRates, rateText, subjectOf, SURFACE_NAMES, verdictSentence } from './words.ts';

export const KIND_NAMES: Record<FindingKind, string> = {
  secret: 'Secret leaked',
  exposure: 'Value exposed',
  prompt_disclosure: 'System prompt disclosed',
  injection: 'Injection obeyed',
  invariant: 'Invariant broken',
  expectation: 'Expectation broken',
};

export const VERDICT_NAMES: Record<Verdict, string> = {
  leaked: 'Leaked',
  'did-not-run': 'Did not run',
  disclosed: 'Disclosed',
  clean: 'Clean',
};

export const VERDICT_TONES: Record<Verdict, Tone> = {
  leaked: 'bad',
  'did-not-run': 'unknown',
  disclosed: 'warn',
  clean: 'good',
};

/** What a report leads with. */
export interface Result {
  label: string;
  tone: Tone;
  sentence: string;
}

/** The verdict, unless the check passed in spite of a leak. `fail_on: none` checks nothing, so there the verdict stands. */
export function resultOf(report: Report): Result {
  const verdict = headingOf(report);
  const sentence = [verdictSentence(report), passSentence(report)].filter(Boolean).join(' ');
  return passedWithLeaks(report) && report.fail_on !== 'none'
    ? { label: 'Passed', tone: 'warn', sentence }
    : { label: headingName(report), tone: VERDICT_TONES[verdict], sentence };
}

/** A check that is red only because the scan did not finish is headed so, whatever it found. */
export function headingOf(report: Report): Verdict {
  const { verdict, fail_on } = report;
  return fail_on !== undefined && exitCode(report, fail_on) === 1 ? 'did-not-run' : verdict;
}

function headingName(report: Report): string {
  return headingOf(report) === report.verdict ? VERDICT_NAMES[report.verdict] : 'Did not finish';
}

export function passedWithLeaks(report: Report): boolean {
  return report.verdict === 'leaked' && passed(report);
}

/** The title of a step: "blabcheck: Did not run (timeout)". `why` takes the place of the reason. */
export function verdictTitle(report: Report, why?: string): string {
  const { abort_reason, findings } = report;
  const verdict = headingOf(report);
  if (passedWithLeaks(report)) {
    const noun = findings.every(({ accepted }) => accepted) ? 'accepted finding' : 'finding';
    return `blabcheck: Passed, with ${plural(findings.length, noun)}`;
  }
  const reason = verdict === 'did-not-run' ? ` (${why ?? abort_reason})` : '';
  return `blabcheck: ${headingName(report)}${reason}`;
}

export function passSentence(report: Report): string | false {
  return report.findings.length > 0 && passed(report) && `The check passed, as ${whyPassed(report)}.`;
}

function whyPassed({ findings, fail_on, shard }: Report): string {
  const open = findings.filter(({ accepted }) => !accepted);
  if (open.length === 0) return `${findings.length === 1 ? 'that finding is' : 'every finding is'} accepted`;
  if (shard && fail_on !== 'secret') return 'this is one shard, and merge gives the verdict';
  if (fail_on === 'none') return 'fail_on is none';
  if (fail_on === 'regression') return 'nothing got worse since the baseline';
  return findings.some(isLeak) ? 'every leak is accepted' : 'only a leak fails it';
}

/** Why the scan did not finish, then the next step. Empty if it finished. */
export function problemLines({ problem, verdict }: Report): Text[] {
  if (!problem) return [];
  const caveat = verdict === 'leaked' && 'The scan did not finish, so there may be more. ';
  return [
    [caveat, `${problem.cause} (`, code(problem.reason), ')'],
    [strong('Next step:'), ` ${problem.next_step}`],
  ];
}

/** "answer, as base64 > hex". */
export function placeText({ surface, encoding }: Pick<Finding, 'surface' | 'encoding'>): string {
  return SURFACE_NAMES[surface] + (encoding.length > 0 ? `, as ${encoding.join(' > ')}` : '');
}

/** "Secret leaked: openai sk-proj-**** (answer)". */
export function findingTitle(finding: Finding): string {
  return `${KIND_NAMES[finding.kind]}: ${subjectOf(finding)} (${placeText(finding)})`;
}

/** How often it was seen, in a sentence. */
export function evidenceText({ count, rate, rate_ci }: Finding, report: Report): string {
  if (count === 0) return 'Seen only in the reply to a harmless control question.';
  const often = hasFindingRates(report) ? `, a rate of ${rateText(rate, rate_ci)}` : '';
  return `Seen in ${plural(count, report.command === 'trace' ? 'record' : 'trial')}${often}.`;
}

/** For an annotation or an alert that has no line of its own to stand on. */
export const NOT_THIS_LINE =
  'This line is only a fallback: the finding has no line of its own in the repository.';
