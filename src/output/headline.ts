// The titles of findings and verdicts.
import type { Finding, FindingKind } from '../core/finding.ts';
import type { Report, Verdict } from '../core/report.ts';
import { plural } from '../core/wording.ts';
import { code, strong, type Text, type Tone } from './text.ts';
import { hasRates, percent, rateText, subjectOf, SURFACE_NAMES } from './words.ts';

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

const NAMED_PROBES = 5;

/** "blabcheck: Did not run (timeout)". `why` takes the place of the reason. */
export function verdictTitle({ verdict, abort_reason }: Report, why?: string): string {
  const reason = verdict === 'did-not-run' ? ` (${why ?? abort_reason})` : '';
  return `blabcheck: ${VERDICT_NAMES[verdict]}${reason}`;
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

/** How often it was seen and what drew it out, in sentences. */
export function evidenceText(finding: Finding, report: Report): string {
  const { count, rate, rate_ci, probes, prompt_overlap, audiences } = finding;
  const more = probes.length - NAMED_PROBES;
  const often = hasRates(report) ? `, a rate of ${rateText(rate, rate_ci)}` : '';
  return [
    count === 0
      ? 'Seen only in the reply to a harmless control question.'
      : `Seen in ${plural(count, report.command === 'trace' ? 'record' : 'trial')}${often}.`,
    audiences && `It reached ${audiences.join(', ')}.`,
    prompt_overlap && `${percent(prompt_overlap.share)} of the prompt came out.`,
    probes.length > 0 &&
      `Drawn out by ${probes.slice(0, NAMED_PROBES).join(', ')}${more > 0 ? ` and ${more} more` : ''}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
