// Each finding's rate in this scan, beside its rate in earlier ones.
import type { Count, Drift, FindingStatus, TrackedFinding } from '../../core/drift.ts';
import { isLeak, type Finding } from '../../core/finding.ts';
import type { Report } from '../../core/report.ts';
import { addCounts, countsOf, NO_TRIALS } from '../../report/counts.ts';
import { details, long, table, type Blocks } from '../blocks.ts';
import { badge, code, countRate, hint, NOT_LOOKED_FOR, type Text, type Tone } from '../text.ts';
import { subjectOf, SURFACE_NAMES } from '../words.ts';

const STATUS_TONES: Record<FindingStatus, Tone> = {
  new: 'bad',
  persisting: 'warn',
  unconfirmed: 'unknown',
  fixed: 'good',
};

export function historyTables(report: Report, { regressions, findings }: Drift): Blocks {
  const rises = regressions.flatMap((rise) => {
    const finding = findings.find((tracked) => tracked.finding.id === rise.id)?.finding;
    if (rise.kind !== 'higher_rate' || !finding) return [];
    return [[nameOf(finding), rise.probe ?? 'all', countRate(rise.before), countRate(rise.after)]];
  });
  const header = ['Finding', 'Status', 'First seen', 'On record', 'This scan'];
  const rows = findings.map((tracked) => historyRow(tracked, report));
  const hasHistory = findings.some(({ status }) => status !== 'new');
  return [
    details('Rates that rose', long('rate', table(['Finding', 'Probe', 'Before', 'This scan'], rises))),
    hasHistory && details('Each finding against its history', long('finding', table(header, rows))),
  ];
}

function historyRow({ finding, status, evidence, first_seen }: TrackedFinding, report: Report): Text[] {
  const counted = (count: Count): Text => [
    countRate(count, isLeak(finding) ? 'bad' : 'warn'),
    count.trials > 0 && hint(`${count.shown} of ${count.trials}`),
  ];
  return [
    nameOf(finding),
    badge(STATUS_TONES[status], status),
    first_seen?.slice(0, 10) ?? 'in the baseline',
    status === 'new'
      ? NOT_LOOKED_FOR
      : counted(evidence.map(({ history }) => history).reduce(addCounts, NO_TRIALS)),
    counted([...countsOf(report, finding.id).values()].reduce(addCounts, NO_TRIALS)),
  ];
}

function nameOf(finding: Finding): Text {
  return [code(subjectOf(finding)), hint(SURFACE_NAMES[finding.surface])];
}
