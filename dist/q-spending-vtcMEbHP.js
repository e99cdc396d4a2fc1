import { t as sumStated } from "./q-usage-BHGTSd6g.js";
// src/report/spending.ts
function spendingOf(costs, prices) {
	const input = sumStated(costs.map((cost) => cost.input_tokens));
	const output = sumStated(costs.map((cost) => cost.output_tokens));
	const priced = prices && input !== null && output !== null;
	return {
		requests: sumStated(costs.map((cost) => cost.requests)) ?? 0,
		input_tokens: input,
		output_tokens: output,
		cost: priced ? rounded((input * prices.input + output * prices.output) / 1e6) : null
	};
}
/** A figure that one part lacks is unknown for the whole, so that nothing looks cheaper than it was. */
function totalSpending(parts) {
	const used = parts.filter(({ requests }) => requests > 0);
	const total = (key) => used.some((part) => part[key] === null) ? null : sumStated(used.map((part) => part[key]));
	const cost = total("cost");
	return {
		requests: total("requests") ?? 0,
		input_tokens: total("input_tokens"),
		output_tokens: total("output_tokens"),
		cost: cost && rounded(cost)
	};
}
function rounded(cost) {
	return Number(cost.toPrecision(10));
}
export { totalSpending as n, spendingOf as t };
