// What was found, and what to do about it.
import { isLeak, type Finding } from '../../core/finding.ts';
import { groupBy } from '../../core/group.ts';
import type { Report } from '../../core/report.ts';
import { grouped } from '../../core/wording.ts';
import { details, folded, long, type Block, type Item, type Section } from '../blocks.ts';
import { KIND_NAMES, placeText } from '../headline.ts';
import { absent, code, hint, rate, strong, toned, type Text } from '../text.ts';
import { lineToSee, locationText, percent, subjectOf } from '../words.ts';
import { rateTable } from './rate-table.ts';

const MOST_COMMANDS = 30;

export function findingsSection(report: Report): Section {
  const { findings, defenses } = report;
  const header = ['Severity', 'Finding', 'Where', 'Seen', 'Rate (95% interval)'];
  const rows = long('finding', rateTable(report, header, findings.map(findingRow)));
  // `defenses` draws findings out on purpose, so there they are only a detail.
  const block = defenses ? details('Of all trials, under every defence and under none', rows) : rows;
  return { id: 'findings', title: 'Findings', blocks: [block] };
}

function findingRow(finding: Finding): Text[] {
  const tone = isLeak(finding) ? 'bad' : 'warn';
  const location = lineToSee(finding);
  return [
    toned(tone, finding.severity),
    [`${KIND_NAMES[finding.kind]}: `, code(subjectOf(finding))],
    [placeText(finding), location && hint(locationText(location))],
    finding.count > 0 ? `${grouped(finding.count)}x` : 'in a control',
    finding.count > 0 ? rate(finding.rate, finding.rate_ci, tone) : absent('no rate'),
  ];
}

/** Each recommendation once, over the things that it applies to. */
export function adviceSection({ findings }: Report): Section {
  const steps = [...groupBy(findings, ({ recommendation }) => recommendation)].map(([advice, own]): Item => {
    const rows = [...groupBy(own, subjectOf).values()].map(subjectItem);
    return { text: strong(advice), blocks: [long('finding', { type: 'list', rows })] };
  });
  const [first, ...others] = unique(findings.map(({ replay }) => replay)).slice(0, MOST_COMMANDS);
  const blocks: Section['blocks'] = [
    long('step', { type: 'list', rows: steps }),
    !!first && { type: 'commands', caption: 'To see the first again:', commands: [first] },
    others.length > 0 &&
      folded('To see the others again', { type: 'commands', caption: '', commands: others }),
  ];
  return { id: 'fix', title: 'What to do', blocks };
}

/** One thing that was found, on however many surfaces. */
function subjectItem(findings: Finding[]): Item {
  const worst = findings[0]!;
  const overlap = Math.max(...findings.map(({ prompt_overlap }) => prompt_overlap?.share ?? 0));
  const locations = unique(findings.map(lineToSee).map((location) => location && locationText(location)));
  const excerpts = unique(findings.map(({ response_excerpt }) => response_excerpt));
  return {
    text: [
      { type: 'finding', id: worst.id, text: subjectOf(worst) },
      `: ${unique(findings.map(({ scope }) => scope)).join(' ')}`,
      overlap > 0 && ` ${percent(overlap)} of the prompt came out.`,
      locations.map((location) => [' See ', code(location), '.']),
    ],
    blocks: excerpts.map((text): Block => ({ type: 'excerpt', text })),
  };
}

function unique(texts: (string | null | undefined)[]): string[] {
  return [...new Set(texts.flatMap((text) => text || []))];
}
