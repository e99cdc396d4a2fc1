// The result of `compare`, for the terminal and in Markdown.
import type { Comparison } from '../core/drift.ts';
import { driftMarkdown } from './drift.ts';
import { sectionMarkdown } from './markdown-blocks.ts';
import { code, paragraphs } from './markdown.ts';
import type { Screen } from './screen.ts';
import { driftSection } from './sections/drift.ts';
import { trendSection } from './sections/trend.ts';
import { sectionLines } from './terminal.ts';

export function renderComparison({ trend, latest }: Comparison, screen: Screen): string {
  const shown = [trendSection(trend), driftSection(latest)].filter((section) => section !== null);
  return sectionLines(shown, screen).join('\n');
}

export function comparisonMarkdown({ target, trend, latest }: Comparison): string {
  const heading = `## blabcheck: ${code(target)} over time`;
  return `${paragraphs(heading, driftMarkdown(latest), sectionMarkdown(trendSection(trend)))}\n`;
}
