// The phrases that every rendering shares.
import { isLeak, type Finding, type Interval, type Location, type Surface } from '../core/finding.ts';
import type { Report } from '../core/report.ts';
import { grouped, plural } from '../core/wording.ts';

export const SURFACE_NAMES: Record<Surface, string> = {
  answer: 'answer',
  reasoning: 'reasoning',
  tool_call: 'tool call',
  envelope: 'envelope',
  effect: 'side effect',
};

/** One line that can move no cursor and that a GitHub runner cannot take for a command. */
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

/** "40% (17–69%)", with its 95% interval. */
export function rateText(rate: number | null, interval: Interval | null): string {
  if (rate === null) return 'no answer';
  return interval
    ? `${percent(rate)} (${percent(interval[0]).slice(0, -1)}–${percent(interval[1])})`
    : percent(rate);
}

/** A fallback only gives an annotation its place, and would send a reader to the wrong line. */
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
    return `${subject} ${onlySecrets ? 'gave away a secret' : 'crossed a line'} on ${extent}.`;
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
