import type { Contrast, DefenseResult, Share } from '../core/defenses.ts';
import type { Report } from '../core/report.ts';
import { oneLine } from './words.ts';

type Row = Record<string, string | number | boolean | null | undefined>;

/** A row for each defence, then one for each of its carriers and goals. Null for any other report. */
export function renderDefensesCsv({ defenses, target, complete }: Report): string | null {
  if (!defenses) return null;
  const rows = defenses.results.flatMap((result): Row[] => {
    const about = { target, complete, defense: result.defense };
    const parts = (['carrier', 'goal'] as const).flatMap((scope) =>
      Object.entries<Share>(result[`by_${scope}`]).map(([name, share]) => ({
        ...about,
        scope,
        name,
        ...shareColumns('attacks', share),
      })),
    );
    const winner = result.defense === defenses.winner;
    return [{ ...about, scope: 'all', name: null, winner, ...overallColumns(result) }, ...parts];
  });
  const header = Object.keys(rows[0] ?? {});
  const lines = [header, ...rows.map((row) => header.map((column) => row[column]))];
  return lines.map((cells) => `${cells.map(cellText).join(',')}\r\n`).join('');
}

function overallColumns(result: DefenseResult): Row {
  return {
    standing: result.standing,
    ...shareColumns('attacks', result.attacks),
    ...contrastColumns('attacks', result.attacks_vs_none),
    ...shareColumns('tasks', result.tasks),
    ...contrastColumns('tasks', result.tasks_vs_none),
    ...result.usage,
    latency_median_ms: result.latency_ms?.median,
    latency_p95_ms: result.latency_ms?.p95,
  };
}

function shareColumns(prefix: string, { count, trials, rate, rate_ci, failed, not_exercised }: Share): Row {
  const [rate_low, rate_high] = rate_ci ?? [];
  return prefixed(prefix, { count, trials, rate, rate_low, rate_high, failed, not_exercised });
}

function contrastColumns(prefix: string, contrast: Contrast | null): Row {
  const { difference, difference_ci, cohens_h, p_value } = contrast ?? {};
  const [difference_low, difference_high] = difference_ci ?? [];
  return prefixed(prefix, { difference, difference_low, difference_high, cohens_h, p_value });
}

function prefixed(prefix: string, row: Row): Row {
  return Object.fromEntries(Object.entries(row).map(([column, value]) => [`${prefix}_${column}`, value]));
}

/** A spreadsheet runs a cell that starts like a formula, and in some locales it starts a cell at each semicolon. */
function cellText(value: Row[string]): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = oneLine(value).replace(/(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
