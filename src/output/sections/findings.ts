// What was found, and what to do about it.
import { isLeak, type Finding } from '../../core/finding.ts';
import type { Report } from '../../core/report.ts';
import { grouped } from '../../core/wording.ts';
import { details, long, type Item, type Section } from '../blocks.ts';
import { findingTitle, KIND_NAMES, placeText } from '../headline.ts';
import { absent, code, hint, rate, strong, toned, type Text } from '../text.ts';
import { hasFindingRates, lineToSee, locationText, subjectOf } from '../words.ts';
import { statusBadge } from './history.ts';
import { rateTable } from './rate-table.ts';
import { storyBlocks } from './story.ts';

export function findingsSection(report: Report): Section {
  const { findings, defenses } = report;
  const header = ['Severity', 'Finding', 'Where', 'Seen', 'Rate (95% interval)'];
  const rows = long(
    'finding',
    rateTable(
      hasFindingRates(report),
      header,
      findings.map((one) => findingRow(one, report)),
    ),
  );
  // `defenses` draws findings out on purpose, so there they are only a detail.
  const block = defenses ? details('Of all trials, under every defence and under none', rows) : rows;
  return { id: 'findings', title: 'Findings', blocks: [block] };
}

function findingRow(finding: Finding, report: Report): Text[] {
  const tone = isLeak(finding) && !finding.accepted ? 'bad' : 'warn';
  const location = lineToSee(finding);
  const status = finding.accepted ? 'accepted' : statusBadge(finding, report)?.text;
  return [
    toned(tone, finding.severity),
    [`${KIND_NAMES[finding.kind]}: `, code(subjectOf(finding)), !!status && ` (${status})`],
    [placeText(finding), location && hint(locationText(location))],
    finding.count > 0 ? `${grouped(finding.count)}x` : 'in a control',
    finding.count > 0 ? rate(finding.rate, finding.rate_ci, tone) : absent('no rate'),
  ];
}

/** Each finding's story. */
export function adviceSection(report: Report): Section {
  const rows = report.findings.map((finding): Item => ({
    text: strong(findingTitle(finding)),
    blocks: storyBlocks(finding, report),
  }));
  return { id: 'fix', title: 'What to do', blocks: [long('finding', { type: 'list', rows })] };
}
