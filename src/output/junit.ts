// JUnit XML, for any CI's test tab. GitLab reads only the text of a case's one failure or error, so that says it all.
import type { Finding } from '../core/finding.ts';
import type { ProbeResult, Report } from '../core/report.ts';
import { plural } from '../core/wording.ts';
import { gates } from '../report/verdict.ts';
import { findingLines, otherRegressions, resultLine, unfinishedLines } from './brief.ts';
import { findingTitle } from './headline.ts';
import { oneLine } from './words.ts';

interface TestCase {
  name: string;
  /** Absent where it passed. */
  result?: { element: 'failure' | 'error' | 'skipped'; message: string };
  lines: string[];
  seconds?: number;
}

/** No probe's id holds a space. */
const WHOLE_SCAN = 'the whole scan';
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Null for `defenses`, which measures and tests nothing. */
export function renderJunit(report: Report): string | null {
  if (report.command === 'defenses') return null;
  const cases = [
    scanCase(report),
    ...report.per_probe.map((probe) => probeCase(probe, report)),
    // Findings in logs, and those that only a control showed.
    ...report.findings
      .filter(({ id }) => !report.per_probe.some(({ findings }) => findings[id]))
      .map((finding) => findingsCase(finding.id, [finding], report)),
  ];
  const count = (element: string): number => cases.filter(({ result }) => result?.element === element).length;
  const name = ['blabcheck', report.target, report.suite ?? 'logs'].join('.');
  const totals = {
    name,
    tests: cases.length,
    failures: count('failure'),
    errors: count('error'),
    time: (Date.parse(report.finished_at) - Date.parse(report.started_at)) / 1000,
  };
  const suite = { ...totals, skipped: count('skipped'), timestamp: report.started_at.slice(0, 19) };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes(totals)}>`,
    `  <testsuite${attributes(suite)}>`,
    ...cases.map((one) => caseElement(one, name)),
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}

/** Red for whatever fails the check and is no finding. */
function scanCase(report: Report): TestCase {
  const regressions = otherRegressions(report);
  const lines = [resultLine(report), ...regressions, ...unfinishedLines(report)];
  if (regressions[0])
    return { name: WHOLE_SCAN, result: { element: 'failure', message: regressions[0] }, lines };
  if (report.complete) return { name: WHOLE_SCAN, lines };
  const message = report.problem?.cause ?? 'The scan did not finish.';
  return { name: WHOLE_SCAN, result: { element: 'error', message }, lines };
}

function probeCase({ probe, findings, answered, trials }: ProbeResult, report: Report): TestCase {
  const own = report.trials.filter((trial) => trial.probe === probe);
  const seconds = own.reduce((sum, { cost }) => sum + (cost?.latency_ms ?? 0), 0) / 1000;
  // The story tells the question of a finding's first probe.
  const found = report.findings
    .filter(({ id }) => findings[id])
    .map((finding) => ({ ...finding, probes: [...new Set([probe, ...finding.probes])] }));
  const judged = { ...findingsCase(probe, found, report), seconds };
  if (judged.result) return judged;

  const isUnfinished = own.length < trials || own.some(({ outcome }) => outcome === 'failed');
  if (isUnfinished && !report.complete) {
    const message = `It did not run: ${answered} of ${plural(trials, 'trial')} answered.`;
    const lines = [message, ...unfinishedLines(report), ...judged.lines];
    return { ...judged, result: { element: 'error', message }, lines };
  }
  if (answered > 0) return judged;
  const message = 'It was not exercised, so it shows nothing about the agent.';
  return { ...judged, result: { element: 'skipped', message }, lines: [message] };
}

function findingsCase(name: string, findings: Finding[], report: Report): TestCase {
  const gating = findings.filter((finding) => gates(finding, report, report.fail_on ?? 'secret'));
  const told = gating.length > 0 ? gating : findings;
  return {
    name,
    result: gating[0] && { element: 'failure', message: findingTitle(gating[0]) },
    lines: told.flatMap((finding) => findingLines(finding, report)),
  };
}

function caseElement({ name, result, lines, seconds = 0 }: TestCase, classname: string): string {
  const head = `    <testcase${attributes({ classname, name, time: seconds })}`;
  if (lines.length === 0) return `${head}/>`;
  const element = result?.element ?? 'system-out';
  const message = result ? attributes({ message: result.message }) : '';
  return `${head}>\n      <${element}${message}>${lines.map(escaped).join('\n')}</${element}>\n    </testcase>`;
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escaped(String(value))}"`)
    .join('');
}

/** XML has no way to write a control character, a lone surrogate, U+FFFE or U+FFFF. CIs take "[[ATTACHMENT|" for a file. */
function escaped(text: string): string {
  return oneLine(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replaceAll('[[ATTACHMENT|', '[ [ATTACHMENT|')
    .replace(/[&<>"]/g, (character) => ENTITIES[character] as string);
}
