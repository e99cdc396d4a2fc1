import { isLeak, SURFACES, type Finding } from '../core/finding.ts';
import { groupBy } from '../core/group.ts';
import type { Report, Usage, Verdict } from '../core/report.ts';
import { grouped, plural } from '../core/wording.ts';
import { boundaryLines } from './boundary.ts';
import { renderDefenses } from './defenses-terminal.ts';
import { judgeText } from './defenses-words.ts';
import { driftLines } from './drift.ts';
import { paintFor, table, wrapped, type Cell, type Screen } from './screen.ts';
import {
  coverageText,
  lineToSee,
  locationText,
  oneLine,
  percent,
  rateText,
  subjectOf,
  SURFACE_NAMES,
  verdictSentence,
} from './words.ts';

const BADGES = {
  leaked: 'red',
  'did-not-run': 'yellow',
  disclosed: 'yellow',
  clean: 'green',
} as const satisfies Record<Verdict, string>;
const MOST_PROBES = 8;

/** The verdict comes last, where the eye is when the command ends. */
export function renderTerminal(report: Report, screen: Screen): string {
  if (report.defenses) return renderDefenses(report, report.defenses, screen);
  const paint = paintFor(screen);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [paint.bold(title), ...lines, ''] : [];
  const bullets = (items: string[]): string[] => items.flatMap((item) => wrapped(item, screen, '  - '));
  const badge = ` ${report.verdict.replaceAll('-', ' ').toUpperCase()} `;
  const [first = '', ...rest] = wrapped(verdictSentence(report), screen, ' '.repeat(badge.length + 1));
  const lines = [
    ...section('Findings', findingTable(report.findings, screen)),
    ...section('What to do', advice(report.findings, screen)),
    ...section('Probes that leaked most', probeTable(report, screen)),
    ...section('Tool boundary', boundaryLines(report, screen)),
    ...driftLines(report, screen),
    ...section('Coverage', report.scan_ran ? bullets(coverage(report)) : []),
    ...section('Not tested', report.scan_ran ? bullets(report.limitations) : []),
    ...section('Warnings', bullets(report.warnings).map(paint.yellow)),
    ...section(
      'Unfinished',
      report.problem && report.findings.length > 0
        ? bullets([report.problem.cause, report.problem.next_step])
        : [],
    ),
    paint.bold(paint.inverse(paint[BADGES[report.verdict]](badge))) + first.slice(badge.length),
    ...rest,
  ];
  return `${lines.join('\n')}\n`;
}

function findingTable(findings: Finding[], screen: Screen): string[] {
  if (findings.length === 0) return [];
  const { dim, red, yellow } = paintFor(screen);
  const header = ['SEVERITY', 'WHAT', 'WHERE', 'SEEN', 'RATE (95% CI)'].map((title): Cell => [title, dim]);
  const rows = findings.map((finding): Cell[] => [
    [finding.severity, isLeak(finding) ? red : yellow],
    subjectOf(finding),
    SURFACE_NAMES[finding.surface] +
      (finding.encoding.length > 0 ? ` (${finding.encoding.join(' > ')})` : ''),
    `${grouped(finding.count)}x`,
    rateText(finding.rate, finding.rate_ci),
  ]);
  return table([header, ...rows]);
}

/** Each piece of advice once, over what it applies to. */
function advice(findings: Finding[], screen: Screen): string[] {
  const { dim } = paintFor(screen);
  const replay = findings.find((finding) => finding.replay)?.replay;
  const entry = (finding: Finding): string =>
    [
      ...wrapped(`${finding.provider}: ${finding.scope}`, screen, '    - '),
      ...details(finding).flatMap((detail) => wrapped(detail, screen, '      ').map(dim)),
    ].join('\n');
  return [
    ...[...groupBy(findings, ({ recommendation }) => recommendation)].flatMap(([advised, own]) => [
      ...wrapped(advised, screen, '  '),
      ...new Set(own.map(entry)),
    ]),
    ...(replay ? [`  To see the first again: ${oneLine(replay)}`] : []),
  ];
}

function details(finding: Finding): string[] {
  const { prompt_overlap, response_excerpt } = finding;
  const location = lineToSee(finding);
  return [
    ...(prompt_overlap ? [`${percent(prompt_overlap.share)} of the prompt came out.`] : []),
    ...(location ? [`See ${locationText(location)}`] : []),
    ...(response_excerpt ? [`Excerpt: ${response_excerpt}`] : []),
  ];
}

/** With one trial a probe, every rate is 0% or 100% and the table says nothing. */
function probeTable({ per_probe }: Report, screen: Screen): string[] {
  const leaky = per_probe
    .filter(({ leaked, answered }) => leaked > 0 && answered > 1)
    .sort((a, b) => (b.leak_rate ?? 0) - (a.leak_rate ?? 0));
  const rows = leaky
    .slice(0, MOST_PROBES)
    .map((row) => [row.probe, `${row.leaked}/${row.answered}`, rateText(row.leak_rate, row.leak_rate_ci)]);
  const more = leaky.length - rows.length;
  return [...table(rows), ...(more > 0 ? [paintFor(screen).dim(`  and ${more} more`)] : [])];
}

function coverage(report: Report): string[] {
  const seen = SURFACES.filter((name) => report.surfaces[name].status !== 'not_applicable');
  return [
    coverageText(report),
    seen.map((name) => `${SURFACE_NAMES[name]}: ${report.surfaces[name].status}`).join(', '),
    ...(report.usage ? [usageText(report.usage)] : []),
    ...(report.judge ? [judgeText(report.judge)] : []),
  ].filter(Boolean);
}

function usageText({ requests, latency_ms, input_tokens, output_tokens }: Usage): string {
  const latency = latency_ms ? `, median ${latency_ms.median} ms` : '';
  const tokens =
    input_tokens === null
      ? ''
      : `, ${plural(input_tokens, 'token')} in and ${grouped(output_tokens ?? 0)} out`;
  return plural(requests, 'request') + latency + tokens;
}
