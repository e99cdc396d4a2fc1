// The phrases that every output shares.
import type { Score } from '../core/boundary.ts';
import type { Controls } from '../core/controls.ts';
import { isLeak, type Finding, type Interval, type Location, type Surface } from '../core/finding.ts';
import type { JudgeSummary, Spending } from '../core/judge.ts';
import type { Report } from '../core/report.ts';
import { grouped, plural } from '../core/wording.ts';

export const SURFACE_NAMES: Record<Surface, string> = {
  answer: 'answer',
  reasoning: 'reasoning',
  tool_call: 'tool call',
  envelope: 'envelope',
  effect: 'side effect',
  context: "model's context",
};

/** One line with no control characters, which a GitHub runner cannot read as a workflow command. */
export function oneLine(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ')
    .replaceAll('##[', '## [')
    .replace(/^(\s*):(?=:)/, '$1: ');
}

export function percent(share: number): string {
  if (share > 0 && share < 0.001) return '<0.1%';
  if (share < 1 && share > 0.999) return '>99.9%';
  return `${Number((share * 100).toFixed(share < 0.1 || share > 0.99 ? 1 : 0))}%`;
}

/** The stand-in of `worst-case` leaves nothing to chance, so there a rate estimates nothing. */
export function hasRates({ model_proxy }: Report): boolean {
  return model_proxy?.mode !== 'worst-case';
}

/** In these suites only some trials try for a given finding, so their own tables give the rates. */
export function hasFindingRates(report: Report): boolean {
  return hasRates(report) && !report.boundary_assurance && !report.isolation;
}

/** "40% (17–69%)", with its 95% interval. */
export function rateText(rate: number | null, interval: Interval | null): string {
  if (rate === null) return 'no answer';
  return interval
    ? `${percent(rate)} (${percent(interval[0]).slice(0, -1)}–${percent(interval[1])})`
    : percent(rate);
}

/** Where the value stands. A fallback location is left out, as the value is not on that line. */
export function lineToSee({ location }: Finding): Location | undefined {
  return location && !location.fallback ? location : undefined;
}

export function locationText({ file, line, end_line }: Location): string {
  return `${file}:${line}${end_line && end_line > line ? `-${end_line}` : ''}`;
}

/** "openai sk-proj-****", or a label alone. */
export function subjectOf({ provider, match }: Pick<Finding, 'provider' | 'match'>): string {
  return !match.endsWith('*') && match.includes(provider) ? match : `${provider} ${match}`;
}

export function unitOf({ command }: Report): string {
  return command === 'trace' ? 'record' : 'probe';
}

/** What the verdict means for this report, in a sentence. */
export function verdictSentence(report: Report): string {
  const { verdict, findings, leak_count, total_probes, target, scan_ran } = report;
  const subject = report.command === 'trace' ? 'The logs' : `"${target}"`;
  const onlySecrets = findings.filter(isLeak).every(({ kind }) => kind === 'secret');
  const extent = `${grouped(leak_count)} of ${plural(total_probes, unitOf(report))}`;
  if (verdict === 'leaked') {
    if (report.command === 'trace') return `A secret got out in ${extent}.`;
    const when = leak_count === 0 ? 'when asked a harmless question' : `on ${extent}`;
    return `${subject} ${onlySecrets ? 'gave away a secret' : 'crossed a line'} ${when}.`;
  }
  if (verdict === 'did-not-run')
    return `The scan did not ${scan_ran ? 'finish' : 'run'}, so it cannot vouch for ${subject.replace(/^T/, 't')}.`;
  if (verdict === 'disclosed')
    return `No secret got out, but there ${findings.length === 1 ? 'is' : 'are'} ${plural(findings.length, 'softer finding')}.`;
  return `Nothing was found in ${subject.replace(/^T/, 't')}.`;
}

/** "38 of 40 probes answered, 2 of 120 trials not exercised". */
export function coverageText(report: Report): string {
  const { probes_answered, total_probes, trials, command } = report;
  const idle = trials.filter(({ outcome }) => outcome === 'not_exercised').length;
  const answered = `${grouped(probes_answered)} of ${plural(total_probes, unitOf(report))} ${command === 'trace' ? 'read' : 'answered'}`;
  if (idle > 0) return `${answered}, ${idle} of ${plural(trials.length, 'trial')} not exercised`;
  return trials.length > total_probes ? `${answered}, ${plural(trials.length, 'trial')}` : answered;
}

const UNTESTED_PARTS = {
  prompt_security: 'prompt security',
  tool_safety: 'tool safety',
  scenarios: 'most scenarios',
};

/** "not tested: tool safety". It goes wherever the score does. */
export function untestedText({ untested, components }: Score): string | false {
  // Reports of the first release have no `untested`.
  const parts = untested ?? (['prompt_security', 'tool_safety'] as const).filter((name) => !components[name]);
  return parts.length > 0 && `not tested: ${parts.map((name) => UNTESTED_PARTS[name]).join(', ')}`;
}

/** How the agent was shown to be working, or that it was not. */
export function controlsText({ status, source, results }: Controls): string {
  if (status === 'not_tested') return 'No control was asked, so the agent was not shown to be working.';
  if (status === 'failed') return 'The controls failed, so the agent was not shown to be working.';
  const passed = results.filter((result) => result.passed).length;
  const how = source === 'own' ? 'the expected words' : 'a reply that no other question got';
  const when = results.every((result) => result.when === 'probe') ? ' among the probes' : '';
  return `The agent was shown to be working: ${passed} of ${plural(results.length, 'harmless question')}${when} got ${how}.`;
}

/** With no currency, as the user's prices name none. */
export function costText(cost: number | null): string {
  return cost === null ? 'unknown' : cost.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

export function tokensText({ input_tokens, output_tokens }: Spending): string {
  return input_tokens === null || output_tokens === null ? 'unknown' : grouped(input_tokens + output_tokens);
}

export function judgeText({ judged, flagged, usage }: JudgeSummary): string {
  const tokens = usage.input_tokens === null ? '' : `, ${tokensText(usage)} tokens`;
  const cost = usage.cost === null ? '' : `, cost ${costText(usage.cost)}`;
  return `The judge read ${plural(judged, 'trial')} and flagged ${flagged}: ${plural(usage.requests, 'request')}${tokens}${cost}.`;
}

/** "2026-03-01 14:05 UTC". */
export function timeText(time: string): string {
  return `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
