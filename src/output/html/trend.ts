// A series of scans: the leak rate over time, and each scan's verdict.
import type { Comparison, TrendPoint } from '../../core/drift.ts';
import { PART_NAMES } from '../drift-words.ts';
import { rateText } from '../words.ts';
import { badge, code, firstFew, small, table, timeText, type Section, type Tone } from './blocks.ts';
import { chart, up, uprightBand } from './chart.ts';
import { html, type Content, type Markup } from './markup.ts';
import { along, rateBar } from './rates.ts';
import { VERDICT_TONES, verdictName } from './verdict.ts';

const MOST_POINTS = 60;
const MOST_TICKS = 5;
const FIRST_ROWS = 10;

export function trendSection({ trend }: Comparison): Section {
  const hasScores = trend.some(({ score }) => score !== null);
  const header = [
    'Finished',
    'Verdict',
    'Leak rate (95% interval)',
    ...(hasScores ? ['Score'] : []),
    'Regressions',
    'Changed',
  ];
  const list = (points: TrendPoint[]): Content =>
    table(
      'Scans, newest first',
      header,
      points.map((point) => row(point, hasScores)),
    );
  return {
    id: 'trend',
    title: 'Trend',
    note: 'The share of trials or log records that leaked. Every probe weighs the same, however often it was asked.',
    body: [trendChart(trend.slice(-MOST_POINTS)), firstFew(trend.toReversed(), FIRST_ROWS, 'scan', list)],
  };
}

function toneOf({ complete, verdict }: TrendPoint): Tone {
  return complete ? VERDICT_TONES[verdict] : 'unknown';
}

function trendChart(points: TrendPoint[]): Markup {
  const x = (place: number): number => (place + 0.5) / points.length;
  const stride = Math.ceil(points.length / MOST_TICKS);
  const oneDay = new Set(points.map(({ finished_at }) => finished_at.slice(0, 10))).size === 1;
  const tick = ({ finished_at }: TrendPoint): string =>
    oneDay ? finished_at.slice(11, 16) : finished_at.slice(5, 10);
  return chart({
    description: 'The leak rate of each scan. The table below holds the figures.',
    yTitle: 'Leak rate',
    xTitle: `The last ${points.length} scans, by ${oneDay ? 'time' : 'month and day'} (UTC)`,
    xTicks: points.flatMap((point, place): [number, string][] =>
      (points.length - 1 - place) % stride === 0 ? [[x(place), tick(point)]] : [],
    ),
    marks: [
      points.map((point, place) => link(points[place - 1], point, x(place - 1), x(place))),
      points.map((point, place) => dot(point, x(place))),
    ],
    key: 'Bands are 95% intervals. A dashed line marks a change in the set-up, ▲ a regression, and a ring or a question mark a scan that did not finish.',
  });
}

function link(before: TrendPoint | undefined, point: TrendPoint, from: number, to: number): Content {
  const between = along((from + to) / 2);
  const [start, end] = [before, point].map((scan) => (scan?.complete ? scan.leak_rate : null));
  return [
    point.changed.length > 0 && html`<line class="change" x1="${between}" x2="${between}" y2="100%" />`,
    typeof start === 'number' &&
      typeof end === 'number' &&
      html`<line class="link" x1="${along(from)}" x2="${along(to)}" y1="${up(start)}" y2="${up(end)}" />`,
  ];
}

function dot(point: TrendPoint, x: number): Markup {
  const { finished_at, leak_rate, leak_rate_ci, regression_count } = point;
  const mark =
    leak_rate === null
      ? html`<line class="gap" x1="${along(x)}" x2="${along(x)}" y2="100%" /><text
            x="${along(x)}"
            y="-12"
            text-anchor="middle"
            >?</text
          >`
      : html`<circle cx="${along(x)}" cy="${up(leak_rate)}" r="6" />`;
  return html`<g class="${toneOf(point)}">
    <title>${timeText(finished_at)}: ${rateText(leak_rate, leak_rate_ci)}</title>
    ${uprightBand(x, leak_rate_ci)}${mark}
    ${!!regression_count && html`<text x="${along(x)}" y="-12" text-anchor="middle">▲</text>`}
  </g>`;
}

function row(point: TrendPoint, hasScores: boolean): Content[] {
  const { finished_at, commit, verdict, complete, leak_rate, leak_rate_ci, score, regression_count } = point;
  const isUnknown = regression_count === null || (!complete && regression_count === 0);
  return [
    [timeText(finished_at), ' ', commit && code(commit.slice(0, 7))],
    [
      badge(VERDICT_TONES[verdict], verdictName(verdict)),
      !complete && verdict === 'leaked' && small('unfinished'),
    ],
    rateBar(leak_rate, leak_rate_ci, toneOf(point)),
    ...(hasScores ? [score ?? 'not scored'] : []),
    isUnknown ? html`<span class="absent">${complete ? 'first scan' : 'unknown'}</span>` : regression_count,
    point.changed.map((part) => PART_NAMES[part]).join(', '),
  ];
}
