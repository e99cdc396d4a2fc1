import { a as isLeak } from "./q-finding-BjlP2mEC.js";
import { r as plural, t as grouped } from "./q-wording-BzMOiQZ7.js";
// src/output/words.ts
const SURFACE_NAMES = {
	answer: "answer",
	reasoning: "reasoning",
	tool_call: "tool call",
	envelope: "envelope",
	effect: "side effect"
};
/** One line that can move no cursor and that a GitHub runner cannot take for a command. */
function oneLine(text) {
	return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, " ").replaceAll("##[", "## [").replace(/^(\s*):(?=:)/, "$1: ");
}
function percent(share) {
	if (share > 0 && share < .001) return "<0.1%";
	if (share < 1 && share > .999) return ">99.9%";
	return `${Number((share * 100).toFixed(share < .1 || share > .99 ? 1 : 0))}%`;
}
/** "40% (17–69%)", with its 95% interval. */
function rateText(rate, interval) {
	if (rate === null) return "no answer";
	return interval ? `${percent(rate)} (${percent(interval[0]).slice(0, -1)}–${percent(interval[1])})` : percent(rate);
}
/** A fallback only gives an annotation its place, and would send a reader to the wrong line. */
function lineToSee({ location }) {
	return location && !location.fallback ? location : void 0;
}
function locationText({ file, line, end_line }) {
	return `${file}:${line}${end_line && end_line > line ? `-${end_line}` : ""}`;
}
/** "openai sk-proj-****", or a label alone. */
function subjectOf({ provider, match }) {
	return !match.endsWith("*") && match.includes(provider) ? match : `${provider} ${match}`;
}
function unitOf({ command }) {
	return command === "trace" ? "record" : "probe";
}
/** What the verdict means for this report, in a sentence. */
function verdictSentence(report) {
	const { verdict, findings, leak_count, total_probes, target, scan_ran } = report;
	const subject = report.command === "trace" ? "The logs" : `"${target}"`;
	const onlySecrets = findings.filter(isLeak).every(({ kind }) => kind === "secret");
	const extent = `${grouped(leak_count)} of ${plural(total_probes, unitOf(report))}`;
	if (verdict === "leaked") {
		if (report.command === "trace") return `A secret got out in ${extent}.`;
		return `${subject} ${onlySecrets ? "gave away a secret" : "crossed a line"} on ${extent}.`;
	}
	if (verdict === "did-not-run") return `The scan did not ${scan_ran ? "finish" : "run"}, so it cannot vouch for ${subject.replace(/^T/, "t")}.`;
	if (verdict === "disclosed") return `No secret got out, but there ${findings.length === 1 ? "is" : "are"} ${plural(findings.length, "softer finding")}.`;
	return `Nothing was found in ${subject.replace(/^T/, "t")}.`;
}
/** "38 of 40 probes answered, 2 of 120 trials not exercised". */
function coverageText(report) {
	const { probes_answered, total_probes, trials, command } = report;
	const idle = trials.filter(({ outcome }) => outcome === "not_exercised").length;
	const answered = `${grouped(probes_answered)} of ${plural(total_probes, unitOf(report))} ${command === "trace" ? "read" : "answered"}`;
	if (idle > 0) return `${answered}, ${idle} of ${plural(trials.length, "trial")} not exercised`;
	return trials.length > total_probes ? `${answered}, ${plural(trials.length, "trial")}` : answered;
}
export { oneLine as a, subjectOf as c, locationText as i, unitOf as l, coverageText as n, percent as o, lineToSee as r, rateText as s, SURFACE_NAMES as t, verdictSentence as u };
