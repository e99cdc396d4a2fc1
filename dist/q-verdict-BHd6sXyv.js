import { a as isLeak } from "./q-finding-BjlP2mEC.js";
// src/report/verdict.ts
function verdictOf(findings, complete) {
	if (findings.some(isLeak)) return "leaked";
	if (!complete) return "did-not-run";
	return findings.length > 0 ? "disclosed" : "clean";
}
const GATES = {
	secret: ({ verdict }) => verdict === "leaked",
	any: ({ findings }) => findings.length > 0,
	regression: ({ drift, shard, findings }) => drift ? drift.regression_count > 0 : !shard && findings.length > 0,
	none: () => false
};
function exitCode(report, failOn) {
	if (report.command !== "defenses" && GATES[failOn](report)) return 2;
	return report.complete ? 0 : 1;
}
export { verdictOf as n, exitCode as t };
