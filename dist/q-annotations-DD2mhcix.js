import { a as isLeak } from "./q-finding-BjlP2mEC.js";
import { r as plural } from "./q-wording-BzMOiQZ7.js";
import { a as verdictTitle, n as evidenceText, r as findingTitle } from "./q-headline-Cnzhzz3A.js";
import { r as clipped } from "./q-markdown-rQeBRgIp.js";
import { n as lineInRepository } from "./q-sarif-ChVly8CB.js";
import { a as oneLine, u as verdictSentence } from "./q-words-BL2Xw5Wa.js";
// src/github/annotations.ts
/** The runner keeps ten of each level. The verdict takes one, and each of three API calls may warn. */
const ROOM = {
	error: 9,
	warning: 6
};
const MAX_TITLE = 255;
const MAX_MESSAGE = 4e3;
/** The verdict, then as many findings and warnings as the runner will keep. */
function annotationsFor(scanned, standing) {
	const report = scanned.command === "defenses" ? asMeasurement(scanned) : scanned;
	const details = [...report.findings.map((finding) => ofFinding(finding, report, standing)), ...report.warnings.map((warning) => annotation("warning", "blabcheck", [warning]))];
	const kept = ["error", "warning"].flatMap((level) => details.filter((detail) => detail.level === level).slice(0, ROOM[level]));
	return [...ofVerdict(report, standing, details.length - kept.length), ...kept];
}
function annotation(level, title, lines, location) {
	return {
		level,
		title: clipped(oneLine(title), MAX_TITLE),
		message: clipped(lines.filter(Boolean).map(oneLine).join("\n"), MAX_MESSAGE),
		location: location && {
			...location,
			file: oneLine(location.file)
		}
	};
}
/** `defenses` expects attacks to get through, so all that can be wrong with it is not to finish. */
function asMeasurement(report) {
	return {
		...report,
		findings: [],
		verdict: report.complete ? "clean" : "did-not-run"
	};
}
function ofVerdict(report, { failed, why }, leftOut) {
	const { verdict, problem, drift } = report;
	if (verdict === "clean" && !failed) return [];
	return [annotation(failed ? "error" : "warning", verdictTitle(report, why), [
		verdictSentence(report),
		drift?.regression_count ? `${plural(drift.regression_count, "regression")}: see the job summary.` : "",
		problem ? `${problem.cause} (${problem.reason})` : "",
		problem?.next_step ?? "",
		leftOut > 0 ? `The job summary has ${leftOut} more than are annotated.` : ""
	])];
}
function ofFinding(finding, report, { failOn, fallback }) {
	const title = findingTitle(finding);
	return annotation(failsGate(finding, report, failOn) ? "error" : "warning", title, [
		`${title}. ${finding.scope}`,
		evidenceText(finding, report.command),
		finding.recommendation
	], lineInRepository(finding) ?? fallback);
}
function failsGate(finding, { drift, shard }, failOn) {
	if (failOn === "regression") return drift ? drift.regressions.some(({ id }) => id === finding.id) : !shard;
	return failOn === "any" || failOn === "secret" && isLeak(finding);
}
export { annotationsFor as n, annotation as t };
