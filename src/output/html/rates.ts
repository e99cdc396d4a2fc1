// Rates as pictures. Each also stands in words beside its picture.
import { rate, wilson } from '../../report/rates.ts';
import type { Count } from '../../core/drift.ts';
import type { Interval } from '../../core/finding.ts';
import { percent, rateText } from '../words.ts';
import { frame, NOT_SEEN, type Tone } from './blocks.ts';
import { html, type Content, type Markup } from './markup.ts';

/** An SVG length. Attributes place our marks, as the security policy allows no inline style. */
export function along(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

/** A dot on a line from 0% to 100%, within the band of its interval. */
export function rateBar(share: number | null, interval: Interval | null, tone: Tone): Markup {
  if (share === null) return NOT_SEEN;
  const [low, high] = interval ?? [share, share];
  return html`<span class="rate ${tone}">
    <svg width="100" height="12" aria-hidden="true">
      <line class="track" x2="100%" y1="6" y2="6" />
      <line class="band" x1="${along(low)}" x2="${along(high)}" y1="6" y2="6" />
      <circle cx="${along(share)}" cy="6" r="4" />
    </svg>
    <span>${rateText(share, interval)}</span>
  </span>`;
}

export function countBar({ shown, trials }: Count, tone: Tone = 'bad'): Markup {
  return rateBar(rate(shown, trials), wilson(shown, trials), shown > 0 ? tone : 'plain');
}

const HEAT_LEVELS = 4;

/** A cell of a heat map. With no trials it is hatched, and never a zero. */
export function heatCell({ shown, trials }: Count, absence: string, tone: Tone = 'bad'): Markup {
  if (trials === 0) return html`<td class="void">${absence}</td>`;
  const level = Math.ceil((shown / trials) * HEAT_LEVELS);
  return html`<td class="${tone} level-${level}" title="${percent(shown / trials)}">${shown}/${trials}</td>`;
}

/** A heat map with a cell for each pair of a row and a column. */
export function heatGrid<Row extends string, Column extends string>(
  corner: string,
  rows: Row[],
  columns: Column[],
  countOf: (row: Row, column: Column) => Count,
): Content {
  const titles = columns.map((column) => html`<th scope="col" class="cell">${column}</th>`);
  const lines = rows.map(
    (row) =>
      html`<tr>
        <th scope="row">${row}</th>
        ${columns.map((column) => heatCell(countOf(row, column), 'not tested'))}
      </tr>`,
  );
  const header = html`<th scope="col">${corner}</th>
    ${titles}`;
  return (
    rows.length > 0 &&
    columns.length > 0 &&
    frame(`Heat map by ${corner.toLowerCase()}`, 'heat even', header, lines)
  );
}
