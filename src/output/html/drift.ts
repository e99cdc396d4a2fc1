import { addCounts, countsOf, NO_TRIALS } from '../../report/counts.ts';
import type { Count, Drift, FindingStatus, TrackedFinding } from '../../core/drift.ts';
import { isLeak, type Finding } from '../../core/finding.ts';
import type { Report } from '../../core/report.ts';
import { driftWords } from '../drift-words.ts';
import { subjectOf, SURFACE_NAMES } from '../words.ts';
import { badge, bullets, code, NOT_SEEN, part, small, table, type Section, type Tone } from './blocks.ts';
import { html, type Content } from './markup.ts';
import { countBar } from './rates.ts';

const STATUS_TONES: Record<FindingStatus, Tone> = {
  new: 'bad',
  persisting: 'warn',
  unconfirmed: 'unknown',
  fixed: 'good',
};

/** The tone and the label for how a scan stands against its baseline. */
export function standingOf(
  { baseline, regression_count }: Drift,
  { complete, verdict }: Report,
): [Tone, string] {
  if (!baseline) return ['unknown', 'No baseline'];
  if (regression_count > 0) return ['bad', 'Regressed'];
  if (!complete) return ['unknown', 'Did not finish'];
  return [verdict === 'clean' ? 'good' : 'plain', 'No regression'];
}

export function driftSection(report: Report): Section | null {
  const { drift } = report;
  const words = driftWords(report);
  if (!drift || !words) return null;
  const hasHistory = drift.findings.some(({ status }) => status !== 'new');
  return {
    id: 'drift',
    title: 'Drift',
    body: html`<div class="card">
        <p>${badge(...standingOf(drift, report))} ${words.headline}</p>
        ${words.sections.map(({ title, items }) => part(title, bullets(items)))}
      </div>
      ${part('Rates that rose', risesTable(drift))}
      ${hasHistory && part('Each finding against its history', historyTable(drift, report))}`,
  };
}

function risesTable({ regressions, findings }: Drift): Content {
  const rows = regressions.flatMap((rise) => {
    const finding = findings.find((tracked) => tracked.finding.id === rise.id)?.finding;
    if (rise.kind !== 'higher_rate' || !finding) return [];
    return [[nameOf(finding), rise.probe ?? 'all', countBar(rise.before), countBar(rise.after)]];
  });
  return table('Rates that rose', ['Finding', 'Probe', 'Before', 'This scan'], rows);
}

function historyTable({ findings }: Drift, report: Report): Content {
  const header = ['Finding', 'Status', 'First seen', 'On record', 'This scan'];
  const rows = findings.map((tracked) => historyRow(tracked, report));
  return table('Findings against their history', header, rows);
}

function historyRow({ finding, status, evidence, first_seen }: TrackedFinding, report: Report): Content[] {
  const counted = (count: Count): Content => [
    countBar(count, isLeak(finding) ? 'bad' : 'warn'),
    small(`${count.shown} of ${count.trials}`),
  ];
  const history = evidence.map((known) => known.history).reduce(addCounts, NO_TRIALS);
  const now = [...countsOf(report, finding.id).values()].reduce(addCounts, NO_TRIALS);
  return [
    nameOf(finding),
    badge(STATUS_TONES[status], status),
    first_seen.slice(0, 10),
    status === 'new' ? NOT_SEEN : counted(history),
    now.trials === 0 ? NOT_SEEN : counted(now),
  ];
}

function nameOf(finding: Finding): Content {
  return [code(subjectOf(finding)), ' ', small(SURFACE_NAMES[finding.surface])];
}
