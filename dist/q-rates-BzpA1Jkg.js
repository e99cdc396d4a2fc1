// src/report/rates.ts
const Z = 1.959964;
/** Null with no trials: what was not seen has no rate. */
function rate(count, trials) {
	return trials === 0 ? null : rounded(count / trials);
}
/** The Wilson 95% interval, which stays honest at small counts and at 0%. */
function wilson(count, trials) {
	if (trials === 0) return null;
	const centre = (count + Z ** 2 / 2) / (trials + Z ** 2);
	const margin = Z * Math.sqrt(count * (trials - count) / trials + Z ** 2 / 4) / (trials + Z ** 2);
	return [count === 0 ? 0 : rounded(centre - margin), count === trials ? 1 : rounded(centre + margin)];
}
/**
* A count and its trials in which every probe weighs the same. Otherwise asking the leaky ones more often would
* look like a rise.
*/
function evenlyWeighted(probes) {
	const asked = probes.filter(([, trials]) => trials > 0);
	if (asked.length === 0) return [0, 0];
	const mean = asked.reduce((sum, [count, trials]) => sum + count / trials, 0) / asked.length;
	const size = asked.length ** 2 / asked.reduce((sum, [, trials]) => sum + 1 / trials, 0);
	return [mean * size, size];
}
/** By significant digits, so that one leak in a million records does not become zero. */
function rounded(share) {
	return Number(share.toPrecision(5));
}
export { rate as n, wilson as r, evenlyWeighted as t };
