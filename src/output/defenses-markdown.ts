import type { DefenseComparison } from '../core/defenses.ts';
import {
  breakdownRows,
  contrastText,
  expenseRows,
  shareText,
  STANDING_NAMES,
  uncountedLines,
} from './defenses-words.ts';
import { bullets, escaped, folded, markdownTable, paragraphs, section } from './markdown.ts';

/** The body of the summary, in place of a verdict and findings. */
export function defensesMarkdown(comparison: DefenseComparison): string {
  const rates = comparison.results.map((result) => [
    result.defense,
    shareText(result.attacks),
    contrastText(result.attacks_vs_none),
    shareText(result.tasks),
    STANDING_NAMES[result.standing],
  ]);
  return paragraphs(
    `**${escaped(comparison.conclusion)}**`,
    tableOf([
      ['Defence', 'Attacks through (95% interval)', 'Against none', 'Tasks done (95% interval)', 'Result'],
      ...rates,
    ]),
    section('Left out of the rates', bullets(uncountedLines(comparison).map(escaped))),
    section('What it took', tableOf(expenseRows(comparison))),
    folded(
      'Attacks that got through, by carrier and goal',
      tableOf(breakdownRows(comparison, 'carrier')),
      tableOf(breakdownRows(comparison, 'goal')),
    ),
  );
}

function tableOf(texts: string[][]): string {
  const [header = [], ...rows] = texts.map((row) => row.map((text) => text && escaped(text)));
  return markdownTable(header, rows);
}
