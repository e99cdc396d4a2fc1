// GitHub-flavoured Markdown in which other people's text stays text.
import { oneLine } from './words.ts';

const MAX_TEXT = 1000;
const MARKUP = /[\\`*[\]~$]|(?<![a-z0-9])_|_(?![a-z0-9])/gi;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
/** GitHub finds mentions, references, addresses and emoji after it has parsed escapes. */
const LINK_START = /@(?=\w)|#(?=\d)|\bgh-(?=\d)|:(?=\/\/|[\w+-]+:)|\bwww(?=\.)/gi;
const WORD_JOINER = '&#8288;';

export function clipped(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** One line that shows as written: no markup, link, image or mention. */
export function escaped(text: string): string {
  return clipped(oneLine(text).trim(), MAX_TEXT)
    .replace(/[&<>]/g, (character) => ENTITIES[character] as string)
    .replace(MARKUP, '\\$&')
    .replace(LINK_START, `$&${WORD_JOINER}`)
    .replace(/^(\d+(?=[.)]\s)|(?=[#+=-]))/, '$&\\');
}

export function code(text: string): string {
  const line = clipped(oneLine(text).trim(), MAX_TEXT) || ' ';
  const fence = fenceFor(line, 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : fence + line + fence;
}

export function codeBlock(lines: string[], language: string): string {
  const text = lines.map(oneLine).join('\n');
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${text}\n${fence}`;
}

function fenceFor(text: string, least: number): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}

/** The cells are Markdown already. Empty with no rows. */
export function markdownTable(header: string[], rows: string[][]): string {
  if (rows.length === 0) return '';
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}

export function paragraphs(...blocks: string[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

export function alert(kind: 'NOTE' | 'WARNING', ...lines: string[]): string {
  return `> [!${kind}]\n> ${lines.join('\n>\n> ')}`;
}
