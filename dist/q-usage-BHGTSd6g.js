// src/report/usage.ts
/** Null if no part states the figure. */
function sumStated(figures) {
	const stated = figures.filter((figure) => typeof figure === "number");
	return stated.length === 0 ? null : stated.reduce((sum, figure) => sum + figure, 0);
}
function usageOf(costs) {
	const asked = costs.filter((cost) => cost.requests > 0);
	if (asked.length === 0) return null;
	const latencies = asked.map((cost) => cost.latency_ms / cost.requests).sort((a, b) => a - b);
	const percentile = (share) => Math.round(latencies[Math.ceil(share * latencies.length) - 1] ?? 0);
	return {
		requests: sumStated(asked.map((cost) => cost.requests)) ?? 0,
		latency_ms: {
			median: percentile(.5),
			p95: percentile(.95)
		},
		input_tokens: sumStated(asked.map((cost) => cost.input_tokens)),
		output_tokens: sumStated(asked.map((cost) => cost.output_tokens))
	};
}
export { usageOf as n, sumStated as t };
