import type { Report } from '../core/report.ts';
import { driftWords } from './drift-words.ts';
import { bullets, escaped, section } from './markdown.ts';
import { paintFor, wrapped, type Screen } from './screen.ts';

/** A section for the terminal, with the blank line after it. Empty for a report without drift. */
export function driftLines(report: Report, screen: Screen): string[] {
  const words = driftWords(report);
  if (!words) return [];
  const { bold, dim, red } = paintFor(screen);
  const headline = wrapped(words.headline, screen, '  ');
  return [
    bold('Drift'),
    ...(report.drift?.regression_count ? headline.map(red) : headline),
    ...words.sections.flatMap(({ title, items }) => [
      dim(`  ${title}`),
      ...items.flatMap((item) => wrapped(item, screen, '    - ')),
    ]),
    '',
  ];
}

/** Empty for a report without drift. */
export function driftMarkdown(report: Report): string {
  const words = driftWords(report);
  if (!words) return '';
  const blocks = words.sections.flatMap(({ title, items }) => [`**${title}**`, bullets(items.map(escaped))]);
  return section('Drift', escaped(words.headline), ...blocks);
}
