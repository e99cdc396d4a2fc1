// Writes sections as Markdown.
import { cut, heatAsTable, type Block, type Blocks, type Item, type Section } from './blocks.ts';
import { code, codeBlock, escaped, markdownTable, paragraphs } from './markdown.ts';
import { spansOf, strong, type Span, type Text } from './text.ts';
import { oneLine } from './words.ts';

const MOST_ROWS = 30;

/** `most` shortens the section's own long blocks, where it must fit into less room. */
export function sectionMarkdown({ title, blocks }: Section, most?: number): string {
  const body = write(
    blocks.flatMap((block) => (most && block && block.type === 'long' ? cut(block, most) : block)),
  );
  return body && `### ${escaped(title)}\n\n${body}`;
}

export function textMarkdown(text: Text): string {
  return oneLine(spansOf(text).map(writeSpan).join('')).trim();
}

function write(blocks: Blocks): string {
  return paragraphs(...blocks.map((block) => (block ? writeBlock(block) : '')));
}

function writeBlock(block: Block): string {
  switch (block.type) {
    case 'paragraph':
      return textMarkdown(block.text);
    case 'list':
      return block.rows.map(writeItem).join('\n');
    case 'table':
      return markdownTable(
        block.header.map(escaped),
        block.rows.map((row) => row.map(textMarkdown)),
      );
    case 'long':
      return write(cut(block, Math.max(MOST_ROWS, block.most ?? 0)));
    case 'heat':
      return writeBlock(heatAsTable(block));
    case 'figures':
      return block.figures.map(({ label, value }) => textMarkdown([`${label}: `, value])).join(' · ');
    case 'facts':
      return block.rows
        .map(({ label, text }) => `- ${textMarkdown([strong(`${label}:`), ' ', text])}`)
        .join('\n');
    case 'commands':
      return paragraphs(escaped(block.caption), codeBlock(block.commands, 'sh'));
    case 'verbatim':
      return codeBlock(block.text.split('\n'), 'text');
    case 'excerpt':
      return '';
    default: {
      const [title, body] = [escaped(block.title), write(block.blocks)];
      if (block.type === 'part') return body && `**${title}**\n\n${body}`;
      return body && `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
    }
  }
}

function writeItem({ text, blocks = [] }: Item): string {
  return `- ${textMarkdown(text)}\n${write(blocks).replace(/^(?=.)/gm, '  ')}`.trimEnd();
}

function writeSpan(span: Span): string {
  if (span.type === 'code' || span.type === 'finding') return code(span.text);
  if (span.type === 'hint') return ` <sub>${escaped(span.text)}</sub>`;
  if (span.type === 'strong' || (span.type === 'badge' && span.tone === 'bad'))
    return `**${escaped(span.text)}**`;
  // The spaces at either end part it from the spans beside it, so only what lies between them is escaped.
  return oneLine(span.text).replace(/\S(?:.*\S)?/, escaped);
}
