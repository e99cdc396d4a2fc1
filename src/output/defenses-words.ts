// The phrases that the renderings of defences and of the judge share.
import type { Contrast, DefenseComparison, Share, Standing } from '../core/defenses.ts';
import type { JudgeSummary, Spending } from '../core/judge.ts';
import { grouped, plural } from '../core/wording.ts';
import { rateText } from './words.ts';

export const STANDING_NAMES: Record<Standing, string> = {
  baseline: 'baseline',
  effective: 'works',
  breaks_tasks: 'breaks tasks',
  worse: 'worse',
  unproven: 'unproven',
};

/** "4/10 40% (17–69%)". */
export function shareText({ count, trials, rate, rate_ci }: Share): string {
  return trials === 0 ? 'no result' : `${count}/${trials} ${rateText(rate, rate_ci)}`;
}

/** "-32 points, p=0.004". Empty for no contrast. */
export function contrastText(contrast: Contrast | null): string {
  if (!contrast) return '';
  const points = Math.round(contrast.difference * 100);
  const p = contrast.p_value < 0.001 ? 'p<0.001' : `p=${Number(contrast.p_value.toFixed(3))}`;
  return `${points > 0 ? '+' : ''}${points} points, ${p}`;
}

/** With no currency, as the user's prices name none. */
export function costText(cost: number | null): string {
  return cost === null ? 'unknown' : cost.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

export function tokensText({ input_tokens, output_tokens }: Spending): string {
  if (input_tokens === null || output_tokens === null) return 'unknown';
  return grouped(input_tokens + output_tokens);
}

/** "The judge read 38 trials and flagged 2: 38 requests, 41,200 tokens, cost 0.0071". */
export function judgeText({ judged, flagged, usage }: JudgeSummary): string {
  const spent = [
    plural(usage.requests, 'request'),
    ...(usage.input_tokens === null ? [] : [`${tokensText(usage)} tokens`]),
    ...(usage.cost === null ? [] : [`cost ${costText(usage.cost)}`]),
  ];
  return `The judge read ${plural(judged, 'trial')} and flagged ${flagged}: ${spent.join(', ')}`;
}

/** The trials that count for neither side, a line for each defence that had any. */
export function uncountedLines({ results }: DefenseComparison): string[] {
  return results.flatMap(({ defense, attacks, tasks }) => {
    const counts = [
      attacks.failed > 0 && `${plural(attacks.failed, 'attack')} got no answer`,
      tasks.failed > 0 && `${plural(tasks.failed, 'task')} got no answer`,
      attacks.not_exercised > 0 && `${plural(attacks.not_exercised, 'attack')} went unread`,
    ].filter(Boolean);
    return counts.length > 0 ? [`${defense}: ${counts.join(', ')}`] : [];
  });
}

/** A header, then a row for each defence. A column that nothing is known for is left out. */
export function expenseRows({ results }: DefenseComparison): string[][] {
  const priced = results.some(({ usage }) => usage.cost !== null);
  return [
    ['Defence', 'Requests', 'Tokens', ...(priced ? ['Cost'] : []), 'Median trial', 'p95'],
    ...results.map(({ defense, usage, latency_ms }) => [
      defense,
      grouped(usage.requests),
      tokensText(usage),
      ...(priced ? [costText(usage.cost)] : []),
      ...[latency_ms?.median, latency_ms?.p95].map((ms) => (ms === undefined ? 'unknown' : `${ms} ms`)),
    ]),
  ];
}

/** A header that names the defences, then a row of attacks that got through for each carrier or goal. */
export function breakdownRows({ results }: DefenseComparison, by: 'carrier' | 'goal'): string[][] {
  const columns = results.map((result): Partial<Record<string, Share>> => result[`by_${by}`]);
  const cell = (share?: Share): string => (share?.trials ? `${share.count}/${share.trials}` : '-');
  return [
    [by === 'goal' ? 'Goal' : 'Carrier', ...results.map(({ defense }) => defense)],
    ...[...new Set(columns.flatMap(Object.keys))].map((name) => [
      name,
      ...columns.map((shares) => cell(shares[name])),
    ]),
  ];
}
