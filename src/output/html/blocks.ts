// The building blocks that every section uses.
import { plural } from '../../core/wording.ts';
import { html, isPresent, type Content, type Markup } from './markup.ts';

export interface Section {
  id: string;
  title: string;
  /** How to read it. */
  note?: string;
  body: Content;
}

/** Each has a sign of its own, so that none is told by colour alone. */
export type Tone = 'bad' | 'warn' | 'good' | 'unknown' | 'plain';

const SIGNS: Record<Tone, Markup> = {
  bad: html`<path d="M4.5 4.5l7 7m0-7l-7 7" />`,
  warn: html`<path d="M8 3.5v5.5m0 3.3v.2" />`,
  good: html`<path d="M3.5 8.5l3 3l6-7" />`,
  unknown: html`<path d="M5.3 5.7a2.7 2.6 0 1 1 4 2.2c-.9.5-1.3.9-1.3 1.7m0 3v.2" />`,
  plain: html`<path d="M4.5 8h7" />`,
};

export function badge(tone: Tone, label: string): Markup {
  const sign = html`<svg viewBox="0 0 16 16" width="14" height="14" aria-hidden="true">${SIGNS[tone]}</svg>`;
  return html`<span class="badge ${tone}">${sign}${label}</span>`;
}

export const NOT_SEEN = html`<span class="absent">not seen</span>`;

export function code(text: string): Markup {
  return html`<code>${text}</code>`;
}

export function codes(texts: string[]): Content {
  return texts.map((text, place) => [place > 0 && ' ', code(text)]);
}

export function command(text: string): Markup {
  return html`<div class="command">
    ${code(text)}<button type="button" data-copy aria-live="polite" hidden>Copy</button>
  </div>`;
}

export function small(content: Content): Markup {
  return html`<small>${content}</small>`;
}

export function bullets(items: Content[]): Content {
  const shown = items.filter(isPresent);
  return (
    shown.length > 0 &&
    html`<ul>
      ${shown.map((item) => html`<li>${item}</li>`)}
    </ul>`
  );
}

/** A part of a section. Nothing, if it has no content. */
export function part(title: string, content: Content): Content {
  return (
    isPresent(content) &&
    html`<h3>${title}</h3>
      ${content}`
  );
}

export function folded(summary: Content, content: Content): Markup {
  return html`<details class="fold">
    <summary>${summary}</summary>
    ${content}
  </details>`;
}

/** Terms with their values. A term without a value is left out. */
export function facts(entries: Record<string, Content>): Markup {
  const shown = Object.entries(entries).filter(([, value]) => isPresent(value));
  return html`<dl class="facts">
    ${shown.map(
      ([term, value]) =>
        html`<dt>${term}</dt>
          <dd>${value}</dd>`,
    )}
  </dl>`;
}

export interface Tile {
  label: string;
  value: Content;
  detail?: Content;
}

export function tiles(items: (Tile | false | null | undefined)[]): Markup {
  const tile = ({ label, value, detail }: Tile): Markup =>
    html`<div>
      <dt>${label}</dt>
      <dd>${value}${isPresent(detail) && small(detail)}</dd>
    </div>`;
  return html`<dl class="tiles">${items.filter(isPresent).map(tile)}</dl>`;
}

/** The first cell of each row names it. On a phone, each row becomes a card. */
export function table(label: string, header: string[], rows: Content[][]): Content {
  const row = ([first, ...rest]: Content[]): Markup =>
    html`<tr>
      <th scope="row">${first}</th>
      ${rest.map((cell, place) => html`<td data-label="${header[place + 1]}"><div>${cell}</div></td>`)}
    </tr>`;
  const titles = header.map((title) => html`<th scope="col">${title}</th>`);
  return rows.length > 0 && frame(label, 'rows', titles, rows.map(row));
}

/** A table that scrolls sideways, by keyboard too, where it does not fit. */
export function frame(
  label: string,
  kind: 'rows' | 'heat' | 'heat even',
  header: Content,
  rows: Content,
): Markup {
  return html`<div class="frame" role="group" aria-label="${label}" tabindex="0">
    <table class="${kind}">
      <thead>
        <tr>
          ${header}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
}

/** Shows the first items and folds the rest away, where the browser spends no time on their layout. */
export function firstFew<Item>(
  items: Item[],
  most: number,
  noun: string,
  show: (items: Item[]) => Content,
): Content {
  if (items.length <= most + 1) return show(items);
  const rest = items.slice(most);
  return [show(items.slice(0, most)), folded(plural(rest.length, `more ${noun}`), show(rest))];
}

/** "2026-03-01 14:05 UTC". */
export function timeText(iso: string): string {
  return iso.replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)[\d:.]*Z$/, '$1 $2 UTC');
}

/** "web_page" as "web page". */
export function spaced(slug: string): string {
  return slug.replaceAll('_', ' ');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
