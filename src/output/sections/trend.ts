// A series of scans, newest first.
import type { TrendPoint } from '../../core/drift.ts';
import { long, paragraph, table, type Section } from '../blocks.ts';
import { VERDICT_NAMES, VERDICT_TONES } from '../headline.ts';
import { absent, badge, code, hint, rate, type Text, type Tone } from '../text.ts';
import { timeText } from '../words.ts';
import { PART_NAMES } from './drift.ts';

const HEADER = [
  'Finished',
  'Commit',
  'Verdict',
  'Leak rate (95% interval)',
  'Score',
  'Regressions',
  'Changed',
];
const MOST_SCANS = 60;
const NOTE =
  'The share of trials or log records that leaked. Every probe weighs the same, however often it was asked.';

export function trendSection(trend: TrendPoint[]): Section {
  const scans = long('scan', table(HEADER, trend.toReversed().map(scanRow)), MOST_SCANS);
  return { id: 'trend', title: 'Trend', blocks: [scans, paragraph(hint(NOTE))] };
}

export function scanTone({ complete, verdict }: TrendPoint): Tone {
  return complete ? VERDICT_TONES[verdict] : 'unknown';
}

function scanRow(scan: TrendPoint): Text[] {
  const { commit, verdict, complete, score, regression_count } = scan;
  const isUnknown = regression_count === null || (!complete && regression_count === 0);
  const unfinished = complete || verdict === 'did-not-run' ? '' : ', unfinished';
  return [
    timeText(scan.finished_at),
    commit && code(commit.slice(0, 7)),
    badge(VERDICT_TONES[verdict], VERDICT_NAMES[verdict] + unfinished),
    rate(scan.leak_rate, scan.leak_rate_ci, scanTone(scan)),
    score !== null && `${score}${scan.score_incomplete ? ' (partly untested)' : ''}`,
    isUnknown ? absent(complete ? 'first scan' : 'unknown') : String(regression_count),
    scan.changed.map((part) => PART_NAMES[part]).join(', '),
  ];
}
