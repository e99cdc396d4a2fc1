// Writes sections for a terminal.
import type { Report } from '../core/report.ts';
import { cut, heatAsTable, list, type Block, type Blocks, type Section } from './blocks.ts';
import { problemLines, resultOf } from './headline.ts';
import { paintFor, table, wrapped, type Cell, type Screen } from './screen.ts';
import { sections } from './sections/index.ts';
import { spansOf, strong, type Text } from './text.ts';
import { oneLine } from './words.ts';

const COLORS = { bad: 'red', warn: 'yellow', unknown: 'yellow', good: 'green', plain: 'reset' } as const;
/** The sections that stand just above the result. */
const LAST = ['drift', 'warnings', 'template', 'defenses', 'problem'];

/** The result comes last, where the eye is when the command ends. */
export function renderTerminal(report: Report, screen: Screen): string {
  const { defenses, findings } = report;
  const all = sections(report);
  // With no findings the command prints the problem itself, on stderr.
  if (findings.length > 0)
    all.push({ id: 'problem', title: 'Unfinished', blocks: [list(problemLines(report))] });
  const ordered = all.toSorted((a, b) => LAST.indexOf(a.id) - LAST.indexOf(b.id));
  const result = defenses ? lines(strong(defenses.conclusion), screen, '') : verdictLines(report, screen);
  return `${[...sectionLines(ordered, screen), ...result].join('\n')}\n`;
}

/** Each section with a blank line after it. */
export function sectionLines(all: Section[], screen: Screen): string[] {
  return all.flatMap(({ title, blocks }) => {
    const body = write(blocks, screen, '  ');
    return body.length > 0 ? [paintFor(screen).bold(oneLine(title)), ...body, ''] : [];
  });
}

function verdictLines(report: Report, screen: Screen): string[] {
  const paint = paintFor(screen);
  const { label, tone, sentence } = resultOf(report);
  const badge = ` ${label.toUpperCase()} `;
  const painted = paint.bold(paint.inverse(paint[COLORS[tone]](badge)));
  const [first = '', ...rest] = wrapped(sentence, screen, ' '.repeat(badge.length + 1));
  return [painted + first.slice(badge.length), ...rest];
}

function write(blocks: Blocks, screen: Screen, indent: string): string[] {
  return blocks.flatMap((block) => (block ? writeBlock(block, screen, indent) : []));
}

function writeBlock(block: Block, screen: Screen, indent: string): string[] {
  const { dim } = paintFor(screen);
  const deeper = `${indent}  `;
  switch (block.type) {
    case 'paragraph':
      return lines(block.text, screen, indent);
    case 'list':
      return block.rows.flatMap(({ text, blocks = [] }, place) => [
        ...(place > 0 && blocks.some((inner) => inner && inner.type === 'facts') ? [''] : []),
        ...lines(text, screen, `${indent}- `),
        ...write(blocks, screen, deeper),
      ]);
    case 'table': {
      const header = block.header.map((title): Cell => [title, dim]);
      const rows = block.rows.map((row) => row.map((text) => styled(text, screen)));
      return rows.length > 0 ? table([header, ...rows], indent) : [];
    }
    case 'long':
      return write(cut(block, block.most ?? Infinity), screen, indent);
    case 'heat':
      return writeBlock(heatAsTable(block), screen, indent);
    case 'figures': {
      const rows = block.figures.map(({ label, value }) => [label, styled(value, screen)]);
      return table(rows, indent);
    }
    case 'facts': {
      const width = Math.max(...block.rows.map(({ label }) => label.length)) + 2;
      return block.rows.flatMap(({ label, text }) => lines(text, screen, indent + label.padEnd(width)));
    }
    case 'commands':
      // Never wrapped, so that it can be copied.
      return [dim(oneLine(indent + block.caption)), ...block.commands.map((one) => oneLine(deeper + one))];
    case 'verbatim':
      return block.text.split('\n').map((line) => oneLine(deeper + line).trimEnd());
    case 'excerpt':
      return wrapped(`Excerpt: ${block.text}`, screen, indent).map(dim);
    case 'part': {
      const body = write(block.blocks, screen, deeper);
      return body.length > 0 ? [dim(oneLine(indent + block.title)), ...body] : [];
    }
    case 'details':
    case 'folded':
      return [];
  }
}

function lines(text: Text, screen: Screen, lead: string): string[] {
  const [plain, style] = styled(text, screen);
  return plain ? wrapped(plain, screen, lead).map(style) : [];
}

/** Only a text that is one span gets a style, as escape codes within a line would upset its wrapping. */
function styled(text: Text, screen: Screen): Exclude<Cell, string> {
  const paint = paintFor(screen);
  const spans = spansOf(text).filter(({ type }) => type !== 'hint');
  const plain = spans.map((span) => span.text).join('');
  const only = spans.length === 1 ? spans[0] : undefined;
  if (only?.type === 'toned' || only?.type === 'badge') return [plain, paint[COLORS[only.tone]]];
  return [plain, only?.type === 'strong' ? paint.bold : String];
}
