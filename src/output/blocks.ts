// What a report says, in no format yet. A writer leaves out any block that has nothing in it.
import type { Count } from '../core/drift.ts';
import { plural } from '../core/wording.ts';
import { spansOf, type Nothing, type Text } from './text.ts';

export interface Section {
  /** Its anchor on the page, and the name by which a format moves it or adds a chart to it. */
  id: string;
  title: string;
  blocks: Blocks;
}

export type Blocks = (Block | Nothing)[];

export type Block =
  | { type: 'paragraph'; text: Text }
  | List
  | Table
  | Long
  | HeatMap
  | { type: 'figures'; figures: Figure[] }
  | { type: 'facts'; rows: Fact[] }
  | { type: 'commands'; caption: string; commands: string[] }
  /** Lines to copy as they are. */
  | { type: 'verbatim'; text: string }
  /** The agent's own words, masked. Markdown never holds them, as GitHub displays it. */
  | { type: 'excerpt'; text: string }
  /** A heading with what stands under it. */
  | { type: 'part'; title: string; blocks: Blocks }
  /** A part that the terminal leaves out and Markdown folds. The page folds only `folded`. */
  | { type: 'details' | 'folded'; title: string; blocks: Blocks };

export interface Item {
  text: Text;
  blocks?: Blocks;
}

export interface List {
  type: 'list';
  rows: Item[];
}

/** The first cell of each row names it. */
export interface Table {
  type: 'table';
  header: string[];
  rows: Text[][];
}

/** A list or a table of any length. The page folds the later rows, and the other formats cut them. */
export interface Long {
  type: 'long';
  /** What one row is, for "3 more probes". */
  noun: string;
  block: List | Table;
  /** How many rows the terminal shows. All, unless set. */
  most?: number;
}

/** How many trials went wrong, for each pair of a row and a column. */
export interface HeatMap {
  type: 'heat';
  header: string[];
  rows: { name: string; counts: Count[] }[];
}

/** A line of text under a short label. */
export interface Fact {
  label: string;
  text: Text;
  /** Shown only on the page. An assistant may read the other formats, and obey an injection's words. */
  quote?: string;
}

export interface Figure {
  label: string;
  value: Text;
  /** Shown only on the page. */
  detail?: string | false;
}

export const paragraph = (...text: Text[]): Block => ({ type: 'paragraph', text });
export const part = (title: string, ...blocks: Blocks): Block => ({ type: 'part', title, blocks });
export const details = (title: string, ...blocks: Blocks): Block => ({ type: 'details', title, blocks });
export const folded = (title: string, ...blocks: Blocks): Block => ({ type: 'folded', title, blocks });

export function list(texts: Text[]): List {
  return { type: 'list', rows: texts.filter(Boolean).map((text) => ({ text })) };
}

/** Leaves out a column whose every cell is empty. */
export function table(header: string[], rows: Text[][]): Table {
  const used = header.map((_, column) => rows.some((row) => spansOf(row[column]).length > 0));
  const kept = <Cell>(cells: Cell[]): Cell[] => cells.filter((_, column) => used[column]);
  return { type: 'table', header: kept(header), rows: rows.map(kept) };
}

export function long(noun: string, block: List | Table, most?: number): Long {
  return { type: 'long', noun, block, most };
}

export function sliced<Rows extends List | Table>(block: Rows, start: number, end?: number): Rows {
  return { ...block, rows: block.rows.slice(start, end) };
}

/** The first rows, and how many more there are. */
export function cut({ noun, block }: Long, most: number): Blocks {
  const more = block.rows.length - most;
  const rest = more > 0 && paragraph(`And ${plural(more, `more ${noun}`)} in the JSON report.`);
  return [sliced(block, 0, most), rest];
}

export function heatAsTable({ header, rows }: HeatMap): Table {
  const cell = ({ shown, trials }: Count): string => (trials > 0 ? `${shown}/${trials}` : '-');
  return { type: 'table', header, rows: rows.map(({ name, counts }) => [name, ...counts.map(cell)]) };
}
