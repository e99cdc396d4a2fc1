// The axes of a chart. Positions are percentages, so it fits any width while its text keeps its size.
import type { Interval } from '../../core/finding.ts';
import { percent } from '../words.ts';
import { html, type Content, type Markup } from './markup.ts';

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

type Point = [x: number, y: number];

export const QUARTERS = [0, 0.25, 0.5, 0.75, 1];

/** An SVG length. Marks are placed by attributes, as the security policy allows no inline style. */
export function along(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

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
    <figcaption><small>${key}</small></figcaption>
  </figure>`;
}

/** A line between two points, each given as shares of the axes. */
export function segment(kind: string, [x1, y1]: Point, [x2, y2]: Point): Markup {
  return html`<line class="${kind}" x1="${along(x1)}" x2="${along(x2)}" y1="${up(y1)}" y2="${up(y2)}" />`;
}

export function verticalBand(x: number, interval: Interval | null): Content {
  return interval && segment('band', [x, interval[0]], [x, interval[1]]);
}
