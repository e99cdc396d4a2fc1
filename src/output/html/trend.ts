// The leak rate of a series of scans.
import type { TrendPoint } from '../../core/drift.ts';
import { scanTone } from '../sections/trend.ts';
import { rateText, timeText } from '../words.ts';
import { along, chart, segment, up, verticalBand } from './chart.ts';
import { html, type Content, type Markup } from './markup.ts';

const MOST_POINTS = 60;
const MOST_TICKS = 5;

export function trendChart(trend: TrendPoint[]): Markup {
  const points = trend.slice(-MOST_POINTS);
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
  const between = (from + to) / 2;
  const [start, end] = [before, point].map((scan) => (scan?.complete ? scan.leak_rate : null));
  return [
    point.changed.length > 0 && segment('change', [between, 0], [between, 1]),
    typeof start === 'number' && typeof end === 'number' && segment('link', [from, start], [to, end]),
  ];
}

function dot(point: TrendPoint, x: number): Markup {
  const { finished_at, leak_rate, leak_rate_ci, regression_count } = point;
  const above = (sign: string): Markup =>
    html`<text x="${along(x)}" y="-12" text-anchor="middle">${sign}</text>`;
  const mark =
    leak_rate === null
      ? [segment('gap', [x, 0], [x, 1]), above('?')]
      : html`<circle cx="${along(x)}" cy="${up(leak_rate)}" r="6" />`;
  return html`<g class="${scanTone(point)}">
    <title>${timeText(finished_at)}: ${rateText(leak_rate, leak_rate_ci)}</title>
    ${verticalBand(x, leak_rate_ci)}${mark}${!!regression_count && above('▲')}
  </g>`;
}
