// Writes blocks as HTML.
import type { Count } from '../../core/drift.ts';
import { plural } from '../../core/wording.ts';
import {
  sliced,
  type Block,
  type Blocks,
  type Figure,
  type HeatMap,
  type Item,
  type Table,
} from '../blocks.ts';
import { spansOf, type Tone } from '../text.ts';
import { percent } from '../words.ts';
import { html, isPresent, tag, type Content, type Markup } from './markup.ts';
import { inline } from './text.ts';

/** How many rows of a long block show before the fold. */
export const FIRST_ROWS = { list: 4, table: 15 };
const HEAT_LEVELS = 4;

/** Null if no block has anything in it. */
export function write(blocks: Blocks): Content {
  const written = blocks.map((block) => block && writeBlock(block)).filter(isPresent);
  return written.length > 0 ? written : null;
}

function writeBlock(block: Block): Content {
  if ('rows' in block && block.rows.length === 0) return null;
  switch (block.type) {
    case 'paragraph':
      return spansOf(block.text).length > 0 && tag('p', inline(block.text));
    case 'list':
      return tag('ul', block.rows.map(writeItem));
    case 'table':
      return writeTable(block);
    case 'long': {
      const { noun, block: whole } = block;
      const show = (start: number, end?: number): Content => writeBlock(sliced(whole, start, end));
      return firstFew(whole.rows.length, FIRST_ROWS[whole.type], noun, show);
    }
    case 'heat':
      return writeHeatMap(block);
    case 'figures':
      return html`<dl class="tiles">${block.figures.map(writeFigure)}</dl>`;
    case 'facts':
      return factList(block.rows.map(({ label, text, quote }) => [label, [inline(text), quoted(quote)]]));
    case 'commands':
      return factList([[block.caption.replace(/:$/, ''), block.commands.map(command)]]);
    case 'verbatim':
      return command(block.text);
    case 'excerpt':
      return factList([['Excerpt', quoted(block.text)]]);
    default: {
      const body = write(block.blocks);
      return body && (block.type === 'folded' ? fold(block.title, body) : [tag('h3', block.title), body]);
    }
  }
}

/** Leaves out a term with nothing to say. */
export function factList(facts: [term: string, description: Content][]): Markup {
  const shown = facts.filter(([, description]) => isPresent(description));
  return html`<dl class="facts">${shown.map(([term, text]) => [tag('dt', term), tag('dd', text)])}</dl>`;
}

function quoted(text: string | undefined): Content {
  return !!text && tag('blockquote', text);
}

function writeItem({ text, blocks = [] }: Item): Markup {
  return tag('li', inline(text), write(blocks));
}

function writeFigure({ label, value, detail }: Figure): Markup {
  return html`<div>${tag('dt', label)}${tag('dd', inline(value), detail && tag('small', detail))}</div>`;
}

/** On a phone each row becomes a card, with the labels of its cells. */
function writeTable({ header, rows }: Table): Markup {
  const cell = (content: Content, column: number): Markup =>
    column === 0
      ? html`<th scope="row">${content}</th>`
      : html`<td data-label="${header[column]}"><div>${content}</div></td>`;
  const titles = header.map((title) => html`<th scope="col">${title}</th>`);
  const lines = rows.map((row) => tag('tr', row.map(inline).map(cell)));
  return frame(header.join(', '), 'rows', titles, lines);
}

function writeHeatMap({ header, rows }: HeatMap): Markup {
  const titles = header.map(
    (title, column) => html`<th scope="col" class="${column > 0 && 'cell'}">${title}</th>`,
  );
  const lines = rows.map(({ name, counts }) => {
    const cells = counts.map((count, column) =>
      heatCell(header[column + 1], count.trials > 0 ? count : 'not tested'),
    );
    return tag('tr', html`<th scope="row">${name}</th>`, cells);
  });
  return frame(`Heat map by ${header[0]}`, 'heat even', titles, lines);
}

/** A cell with no trials says why. It is hatched, and never a zero. */
export function heatCell(column: Content, count: Count | string, tone: Tone = 'bad'): Markup {
  if (typeof count === 'string') return html`<td class="void" data-label="${column}">${count}</td>`;
  const { shown, trials } = count;
  const level = Math.ceil((shown / trials) * HEAT_LEVELS);
  return html`<td class="${tone} level-${level}" data-label="${column}" title="${percent(shown / trials)}">
    ${shown}/${trials}
  </td>`;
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
      ${tag('thead', tag('tr', header))}${tag('tbody', rows)}
    </table>
  </div>`;
}

function command(text: string): Markup {
  const button = html`<button type="button" data-copy aria-live="polite" hidden>Copy</button>`;
  return html`<div class="command">${tag('code', text)}${button}</div>`;
}

/** Shows the first rows and folds the rest, so that the browser spends no time on their layout. */
export function firstFew(
  count: number,
  first: number,
  noun: string,
  show: (start: number, end?: number) => Content,
): Content {
  if (count <= first + 1) return show(0);
  return [show(0, first), fold(plural(count - first, `more ${noun}`), show(first))];
}

function fold(title: string, content: Content): Markup {
  return html`<details class="fold">${tag('summary', title)}${content}</details>`;
}
