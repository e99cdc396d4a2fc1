import type { DefenseComparison, Standing } from '../core/defenses.ts';
import type { Report } from '../core/report.ts';
import {
  breakdownRows,
  contrastText,
  expenseRows,
  judgeText,
  shareText,
  STANDING_NAMES,
  uncountedLines,
} from './defenses-words.ts';
import { paintFor, table, wrapped, type Cell, type Screen } from './screen.ts';

const COLORS = {
  baseline: 'dim',
  effective: 'green',
  breaks_tasks: 'red',
  worse: 'red',
  unproven: 'yellow',
} as const satisfies Record<Standing, string>;

/** The comparison and its conclusion come last, where the eye is when the command ends. */
export function renderDefenses(report: Report, comparison: DefenseComparison, screen: Screen): string {
  const paint = paintFor(screen);
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [paint.bold(title), ...lines, ''] : [];
  const bullets = (items: string[]): string[] => items.flatMap((item) => wrapped(item, screen, '  - '));
  const headed = ([header = [], ...rows]: Cell[][]): string[] =>
    table([header.map((title): Cell => [String(title), paint.dim]), ...rows]);
  const rates = comparison.results.map((result): Cell[] => [
    result.defense,
    shareText(result.attacks),
    contrastText(result.attacks_vs_none),
    shareText(result.tasks),
    [STANDING_NAMES[result.standing], paint[COLORS[result.standing]]],
  ]);
  const lines = [
    ...section('Attacks that got through', [
      ...headed(breakdownRows(comparison, 'carrier')),
      '',
      ...headed(breakdownRows(comparison, 'goal')),
    ]),
    ...section('What it took', [
      ...headed(expenseRows(comparison)),
      ...bullets(report.judge ? [judgeText(report.judge)] : []),
    ]),
    ...section('Not tested', bullets(report.limitations)),
    ...section('Warnings', bullets(report.warnings).map(paint.yellow)),
    ...section('Left out of the rates', bullets(uncountedLines(comparison))),
    ...section(
      `Defences, delivered by ${comparison.delivery}, with 95% intervals`,
      headed([['Defence', 'Attacks through', 'Against none', 'Tasks done', 'Result'], ...rates]),
    ),
    ...wrapped(comparison.conclusion, screen).map(paint.bold),
  ];
  return `${lines.join('\n')}\n`;
}
