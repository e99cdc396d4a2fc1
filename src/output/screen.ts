import picocolors from 'picocolors';
import { oneLine } from './words.ts';

export interface Screen {
  color: boolean;
  columns: number;
}

export type Paint = ReturnType<typeof picocolors.createColors>;

/** Text, or text with the style to show it in. */
export type Cell = string | [string, (text: string) => string];

export function paintFor({ color }: Screen): Paint {
  return picocolors.createColors(color);
}

/** Breaks at spaces. Later lines hang under the first by the width of `lead`. */
export function wrapped(text: string, { columns }: Screen, lead: string = ''): string[] {
  const width = Math.max(Math.min(columns, 110) - lead.length, 24);
  const lines: string[] = [];
  for (const word of oneLine(text).split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.map((line, index) => (index === 0 ? lead : ' '.repeat(lead.length)) + oneLine(line));
}

/** Columns as wide as their widest cell. */
export function table(rows: Cell[][], indent: string = '  '): string[] {
  const textOf = (cell: Cell | undefined = ''): string => oneLine(typeof cell === 'string' ? cell : cell[0]);
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.max(...rows.map((row) => textOf(row[column]).length)),
  );
  return rows.map((row) => {
    const cells = row.map((cell, column) => {
      const padding = ' '.repeat((widths[column] ?? 0) - textOf(cell).length);
      return (typeof cell === 'string' ? textOf(cell) : cell[1](textOf(cell))) + padding;
    });
    return (indent + cells.join('  ')).trimEnd();
  });
}
