// The result of `compare`.
import type { Comparison, TrendPoint } from '../core/drift.ts';
import { driftLines, driftMarkdown } from './drift.ts';
import { PART_NAMES } from './drift-words.ts';
import { code, escaped, markdownTable, paragraphs, section } from './markdown.ts';
import { paintFor, table, type Cell, type Screen } from './screen.ts';
import { rateText } from './words.ts';

const HEADER = ['Finished (UTC)', 'Commit', 'Verdict', 'Leak rate (95% CI)', 'Regressions', 'Changed'];
const MOST_ROWS = 60;

export function renderComparison({ trend, latest }: Comparison, screen: Screen): string {
  const { bold, dim } = paintFor(screen);
  const header = HEADER.map((title): Cell => [title.toUpperCase(), dim]);
  const rows = table([header, ...trend.slice(-MOST_ROWS).map(cellsOf)]);
  return [bold(titleOf(trend)), ...rows, '', ...driftLines(latest, screen)].join('\n');
}

export function comparisonMarkdown({ target, trend, latest }: Comparison): string {
  const rows = trend.slice(-MOST_ROWS).map((point) => cellsOf(point).map(escaped));
  const history = section(titleOf(trend), markdownTable(HEADER, rows));
  return `${paragraphs(`## blabcheck: ${code(target)} over time`, driftMarkdown(latest), history)}\n`;
}

function titleOf({ length }: TrendPoint[]): string {
  return length > MOST_ROWS ? `Trend (the last ${MOST_ROWS} of ${length} scans)` : 'Trend';
}

function cellsOf(point: TrendPoint): string[] {
  const { finished_at, commit, verdict, complete, leak_rate, leak_rate_ci, regression_count, changed } =
    point;
  return [
    new Date(finished_at).toISOString().slice(0, 16).replace('T', ' '),
    commit?.slice(0, 7) ?? '',
    complete || verdict === 'did-not-run' ? verdict : `${verdict}, unfinished`,
    rateText(leak_rate, leak_rate_ci),
    regression_count === null || (!complete && regression_count === 0) ? '' : String(regression_count),
    changed.map((part) => PART_NAMES[part]).join(', '),
  ];
}
