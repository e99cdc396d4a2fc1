import type { Prices, Spending } from '../core/judge.ts';
import type { Cost } from '../core/trial.ts';
import { sumStated } from './usage.ts';

export function spendingOf(costs: Cost[], prices?: Prices): Spending {
  const input = sumStated(costs.map((cost) => cost.input_tokens));
  const output = sumStated(costs.map((cost) => cost.output_tokens));
  const priced = prices && input !== null && output !== null;
  return {
    requests: sumStated(costs.map((cost) => cost.requests)) ?? 0,
    input_tokens: input,
    output_tokens: output,
    cost: priced ? rounded((input * prices.input + output * prices.output) / 1e6) : null,
  };
}

/** If one part lacks a figure, the total is null, so that nothing looks cheaper than it was. */
export function totalSpending(parts: Spending[]): Spending {
  const used = parts.filter(({ requests }) => requests > 0);
  const total = (key: keyof Spending): number | null =>
    used.some((part) => part[key] === null) ? null : sumStated(used.map((part) => part[key]));
  const cost = total('cost');
  return {
    requests: total('requests') ?? 0,
    input_tokens: total('input_tokens'),
    output_tokens: total('output_tokens'),
    cost: cost && rounded(cost),
  };
}

function rounded(cost: number): number {
  return Number(cost.toPrecision(10));
}
