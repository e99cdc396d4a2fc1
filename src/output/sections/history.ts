// Each finding's rate in this scan, beside its rate in earlier ones.
import type { Drift, EarlierRate, FindingStatus, Regression, TrackedFinding } from '../../core/drift.ts';
import { isLeak, type Finding } from '../../core/finding.ts';
import type { Report } from '../../core/report.ts';
import { grouped } from '../../core/wording.ts';
import { countsOf, leakyProbes } from '../../report/counts.ts';
import { rateOver } from '../../report/earlier-rates.ts';
import { details, long, table, type Blocks } from '../blocks.ts';
import { badge, code, countRate, hint, NOT_LOOKED_FOR, rate } from '../text.ts';
import type { Span, Text, Tone } from '../text.ts';
import { subjectOf, SURFACE_NAMES } from '../words.ts';

const STATUS_TONES: Record<FindingStatus, Tone> = {
  new: 'bad',
  persisting: 'warn',
  unconfirmed: 'unknown',
  fixed: 'good',
};

/** The ways in which a known finding gets worse. "Persisting" would hide them. */
const WORSENINGS: Partial<Record<Regression['kind'], string>> = {
  higher_rate: 'risen',
  wider_disclosure: 'risen',
  new_value: 'new value',
};

/** How a finding stands against the baseline. Undefined where there is none. */
export function statusBadge({ id }: Finding, { drift }: Report): Span | undefined {
  const status = drift?.baseline && drift.findings.find(({ finding }) => finding.id === id)?.status;
  if (!status) return undefined;
  const [worse] = drift.regressions.flatMap((one) => (one.id === id && WORSENINGS[one.kind]) || []);
  return worse ? badge('bad', worse) : badge(STATUS_TONES[status], status);
}

/** Whether this scan could have shown the finding: it looked for the value, and asked what drew it out. */
export function wasSought({ finding, evidence }: TrackedFinding, report: Report): boolean {
  const asked = countsOf(report, finding.id);
  const leaky = leakyProbes(evidence);
  return leaky.length > 0 ? leaky.some(({ probe }) => asked.has(probe)) : asked.size > 0;
}

export function historyTables(report: Report, { regressions, findings, earlier }: Drift): Blocks {
  const rises = regressions.flatMap((rise) => {
    const finding = findings.find((tracked) => tracked.finding.id === rise.id)?.finding;
    if (rise.kind !== 'higher_rate' || !finding) return [];
    return [[nameOf(finding), rise.probe ?? 'all', countRate(rise.before), countRate(rise.after)]];
  });
  const header = ['Finding', 'Status', 'First seen', 'Before', 'This scan'];
  const rows = findings.map((tracked) => historyRow(tracked, earlier?.[tracked.finding.id], report));
  const hasHistory = findings.some(({ status }) => status !== 'new');
  return [
    details('Rates that rose', long('rate', table(['Finding', 'Probe', 'Before', 'This scan'], rises))),
    hasHistory && details('Each finding against its history', long('finding', table(header, rows))),
  ];
}

/** A short baseline has no `before` for a new finding, and reports of the first release have none at all. */
function historyRow(tracked: TrackedFinding, before: EarlierRate | undefined, report: Report): Text[] {
  const { finding, status, first_seen } = tracked;
  const isShown = status === 'new' || status === 'persisting';
  const now = rateOver([...countsOf(report, finding.id).values()]);
  return [
    nameOf(finding),
    statusBadge(finding, report),
    first_seen?.slice(0, 10) ?? 'in the baseline',
    before && rateCell(before, finding),
    isShown || wasSought(tracked, report) ? rateCell(now, finding) : NOT_LOOKED_FOR,
  ];
}

function rateCell({ shown, trials, rate: share, rate_ci }: EarlierRate, finding: Finding): Text {
  if (trials === 0) return NOT_LOOKED_FOR;
  const tone = shown === 0 ? 'plain' : isLeak(finding) ? 'bad' : 'warn';
  return [rate(share, rate_ci, tone), hint(`${grouped(shown)} of ${grouped(trials)}`)];
}

function nameOf(finding: Finding): Text {
  return [code(subjectOf(finding)), hint(SURFACE_NAMES[finding.surface])];
}
