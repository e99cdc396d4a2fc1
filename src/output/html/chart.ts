// The frame of a chart. Places are percentages, so it fits any width while its text keeps its size.
import type { Interval } from '../../core/finding.ts';
import { percent } from '../words.ts';
import { small } from './blocks.ts';
import { html, type Content, type Markup } from './markup.ts';
import { along } from './rates.ts';

export interface Chart {
  /** For a screen reader. A table beside the chart holds its figures. */
  description: string;
  yTitle: string;
  xTitle: string;
  /** Each label with its place, from 0 to 1. */
  xTicks: [number, string][];
  marks: Content;
  key: string;
}

export const QUARTERS = [0, 0.25, 0.5, 0.75, 1];

export function up(share: number): string {
  return along(1 - share);
}

export function chart({ description, yTitle, xTitle, xTicks, marks, key }: Chart): Markup {
  const levels = QUARTERS.map(
    (share) =>
      html`<line class="grid" x2="100%" y1="${up(share)}" y2="${up(share)}" />
        <text x="-18" y="${up(share)}" dy="4" text-anchor="end">${percent(share)}</text>`,
  );
  const ticks = xTicks.map(
    ([place, label]) => html`<text x="${along(place)}" y="100%" dy="26" text-anchor="middle">${label}</text>`,
  );
  return html`<figure class="chart">
    <b>${yTitle}</b>
    <div>
      <svg width="100%" height="260" role="img" aria-label="${description}">${levels}${ticks}${marks}</svg>
    </div>
    <b class="across">${xTitle}</b>
    <figcaption>${small(key)}</figcaption>
  </figure>`;
}

export function uprightBand(x: number, interval: Interval | null): Content {
  return (
    interval &&
    html`<line
      class="band"
      x1="${along(x)}"
      x2="${along(x)}"
      y1="${up(interval[0])}"
      y2="${up(interval[1])}"
    />`
  );
}

export function levelBand(y: number, interval: Interval | null): Content {
  return (
    interval &&
    html`<line
      class="band"
      x1="${along(interval[0])}"
      x2="${along(interval[1])}"
      y1="${up(y)}"
      y2="${up(y)}"
    />`
  );
}
