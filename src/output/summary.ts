import type { DefenseComparison } from '../core/defenses.ts';
import { SURFACES, type Finding } from '../core/finding.ts';
import type { Report, SurfaceResult, Verdict } from '../core/report.ts';
import { plural } from '../core/wording.ts';
import { boundaryMarkdown } from './boundary.ts';
import { defensesMarkdown } from './defenses-markdown.ts';
import { judgeText } from './defenses-words.ts';
import { driftMarkdown } from './drift.ts';
import { KIND_NAMES, placeText, verdictTitle } from './headline.ts';
import {
  alert,
  bullets,
  code,
  codeBlock,
  escaped,
  folded,
  markdownTable,
  paragraphs,
  section,
} from './markdown.ts';
import {
  coverageText,
  lineToSee,
  locationText,
  percent,
  rateText,
  subjectOf,
  SURFACE_NAMES,
  verdictSentence,
} from './words.ts';

const ICONS: Record<Verdict, string> = { leaked: '🚨', 'did-not-run': '⚠️', disclosed: '🟡', clean: '✅' };
const STATUS_NAMES: Record<SurfaceResult['status'], string> = {
  leaked: '**leaked**',
  disclosed: '**disclosed**',
  clean: 'clean',
  not_applicable: 'not seen',
};
const MOST_ROWS = 30;
/** GitHub refuses a comment or an issue of over 65,536 characters, and the drift issue adds a memo. */
const MOST_CHARACTERS = 40_000;

/** The job summary, the comment and `summary.md`: the verdict first, then what to do about it. */
export function renderSummary(report: Report, why?: string): string {
  const blocks = [
    ...(report.defenses ? comparison(report, report.defenses) : verdictAndFindings(report, why)),
    section('Warnings', bullets(report.warnings.map(escaped))),
    report.scan_ran && !report.defenses ? section('Coverage', coverage(report), probeTable(report)) : '',
    report.scan_ran ? section('Not tested', bullets(report.limitations.map(escaped))) : '',
    footer(report),
  ];
  return `${paragraphs(...fitted(blocks))}\n`;
}

function verdictAndFindings(report: Report, why?: string): string[] {
  const shown = report.findings.slice(0, MOST_ROWS);
  return [
    `## ${ICONS[report.verdict]} ${escaped(verdictTitle(report, why))}`,
    escaped(verdictSentence(report)),
    unfinished(report),
    driftMarkdown(report),
    section(
      'Findings',
      findingTable(shown),
      remainder(report.findings.length - shown.length, 'more finding'),
    ),
    section('What to do', bullets(advice(shown)), replays(shown)),
    boundaryMarkdown(report),
  ];
}

/** It measures and does not gate, so it shows no verdict. */
function comparison(report: Report, defenses: DefenseComparison): string[] {
  const judge = report.judge ? escaped(judgeText(report.judge)) : '';
  return ['## blabcheck: Defences compared', unfinished(report), defensesMarkdown(defenses), judge];
}

function unfinished({ problem, scan_ran, verdict }: Report): string {
  if (!problem) return '';
  const lead = scan_ran && verdict === 'leaked' ? 'The scan did not finish, so there may be more. ' : '';
  return alert(
    'WARNING',
    `${lead}${escaped(problem.cause)} (${code(problem.reason)})`,
    `**Next step:** ${escaped(problem.next_step)}`,
  );
}

function findingTable(findings: Finding[]): string {
  const lines = findings.map(lineToSee).map((location) => (location ? code(locationText(location)) : ''));
  const located = lines.some(Boolean);
  const rows = findings.map((finding, index) => [
    finding.severity,
    `${KIND_NAMES[finding.kind]}: ${code(subjectOf(finding))}`,
    escaped(placeText(finding)),
    escaped(rateText(finding.rate, finding.rate_ci)),
    ...(located ? [lines[index]!] : []),
  ]);
  return markdownTable(
    ['Severity', 'Finding', 'Where', 'Rate (95% interval)', ...(located ? ['Look at'] : [])],
    rows,
  );
}

function remainder(count: number, noun: string): string {
  return count > 0 ? `And ${plural(count, noun)} in \`report.json\`.` : '';
}

/** Once for each thing found, on however many surfaces. */
function advice(findings: Finding[]): string[] {
  const lines = findings.map((finding) => {
    const { scope, recommendation, prompt_overlap } = finding;
    const share = prompt_overlap ? `${percent(prompt_overlap.share)} of the prompt came out. ` : '';
    return `${code(subjectOf(finding))}: ${escaped(share + scope)} ${escaped(recommendation)}`;
  });
  return [...new Set(lines)];
}

function replays(findings: Finding[]): string {
  const commands = [...new Set(findings.flatMap(({ replay }) => replay ?? []))];
  return commands.length > 0 ? folded('Check a fix on your machine', codeBlock(commands, 'sh')) : '';
}

function coverage(report: Report): string {
  const surfaces = SURFACES.map(
    (name) => `${SURFACE_NAMES[name]}: ${STATUS_NAMES[report.surfaces[name].status]}`,
  );
  return bullets([
    coverageText(report),
    surfaces.join(' · '),
    ...(report.judge ? [escaped(judgeText(report.judge))] : []),
  ]);
}

function probeTable({ per_probe }: Report): string {
  const telling = per_probe
    .filter(({ findings, answered, trials }) => Object.keys(findings).length > 0 || answered < trials)
    .sort((a, b) => (b.leak_rate ?? -1) - (a.leak_rate ?? -1));
  const rows = telling
    .slice(0, MOST_ROWS)
    .map((row) => [
      code(row.probe),
      escaped(row.category),
      `${row.answered} of ${row.trials}`,
      escaped(rateText(row.leak_rate, row.leak_rate_ci)),
    ]);
  return folded(
    `${plural(telling.length, 'probe')} with a finding or a missing answer`,
    markdownTable(['Probe', 'Category', 'Answered', 'Leak rate (95% interval)'], rows),
    remainder(telling.length - rows.length, 'more probe'),
  );
}

function footer({ tool_version, target, command, suite, shard, commit }: Report): string {
  const facts = [
    `blabcheck ${escaped(tool_version)}`,
    `${command} of ${code(target)}`,
    suite && `suite ${code(suite)}`,
    shard && `shard ${shard.index}/${shard.count}`,
    commit && `commit ${code(commit.slice(0, 7))}`,
  ];
  return `<sub>${facts.filter(Boolean).join(' · ')}</sub>`;
}

/** Leaves out whole blocks, so that no table or fence is cut open. */
function fitted(blocks: string[]): string[] {
  let room = MOST_CHARACTERS;
  return blocks.map((block) => {
    if (block.length > room) return 'A part that is too long to show here is in `report.json`.';
    room -= block.length;
    return block;
  });
}
