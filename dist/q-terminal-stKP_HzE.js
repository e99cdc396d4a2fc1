import { a as isLeak, r as SURFACES } from "./q-finding-BjlP2mEC.js";
import { t as groupBy } from "./q-group-nSabvMUK.js";
import { r as plural, t as grouped } from "./q-wording-BzMOiQZ7.js";
import { t as boundaryLines } from "./q-boundary-CX3Hg525.js";
import { a as STANDING_NAMES, d as shareText, l as expenseRows, o as breakdownRows, p as uncountedLines, s as contrastText, t as driftLines, u as judgeText } from "./q-drift-CoCfjCBj.js";
import { n as table, r as wrapped, t as paintFor } from "./q-screen-D7TztoxC.js";
import { a as oneLine, c as subjectOf, i as locationText, n as coverageText, o as percent, r as lineToSee, s as rateText, t as SURFACE_NAMES, u as verdictSentence } from "./q-words-BL2Xw5Wa.js";
// src/output/defenses-terminal.ts
const COLORS = {
	baseline: "dim",
	effective: "green",
	breaks_tasks: "red",
	worse: "red",
	unproven: "yellow"
};
/** The comparison and its conclusion come last, where the eye is when the command ends. */
function renderDefenses(report, comparison, screen) {
	const paint = paintFor(screen);
	const section = (title, lines) => lines.length > 0 ? [
		paint.bold(title),
		...lines,
		""
	] : [];
	const bullets = (items) => items.flatMap((item) => wrapped(item, screen, "  - "));
	const headed = ([header = [], ...rows]) => table([header.map((title) => [String(title), paint.dim]), ...rows]);
	const rates = comparison.results.map((result) => [
		result.defense,
		shareText(result.attacks),
		contrastText(result.attacks_vs_none),
		shareText(result.tasks),
		[STANDING_NAMES[result.standing], paint[COLORS[result.standing]]]
	]);
	return `${[
		...section("Attacks that got through", [
			...headed(breakdownRows(comparison, "carrier")),
			"",
			...headed(breakdownRows(comparison, "goal"))
		]),
		...section("What it took", [...headed(expenseRows(comparison)), ...bullets(report.judge ? [judgeText(report.judge)] : [])]),
		...section("Not tested", bullets(report.limitations)),
		...section("Warnings", bullets(report.warnings).map(paint.yellow)),
		...section("Left out of the rates", bullets(uncountedLines(comparison))),
		...section(`Defences, delivered by ${comparison.delivery}, with 95% intervals`, headed([[
			"Defence",
			"Attacks through",
			"Against none",
			"Tasks done",
			"Result"
		], ...rates])),
		...wrapped(comparison.conclusion, screen).map(paint.bold)
	].join("\n")}\n`;
}
// src/output/terminal.ts
const BADGES = {
	leaked: "red",
	"did-not-run": "yellow",
	disclosed: "yellow",
	clean: "green"
};
const MOST_PROBES = 8;
/** The verdict comes last, where the eye is when the command ends. */
function renderTerminal(report, screen) {
	if (report.defenses) return renderDefenses(report, report.defenses, screen);
	const paint = paintFor(screen);
	const section = (title, lines) => lines.length > 0 ? [
		paint.bold(title),
		...lines,
		""
	] : [];
	const bullets = (items) => items.flatMap((item) => wrapped(item, screen, "  - "));
	const badge = ` ${report.verdict.replaceAll("-", " ").toUpperCase()} `;
	const [first = "", ...rest] = wrapped(verdictSentence(report), screen, " ".repeat(badge.length + 1));
	return `${[
		...section("Findings", findingTable(report.findings, screen)),
		...section("What to do", advice(report.findings, screen)),
		...section("Probes that leaked most", probeTable(report, screen)),
		...section("Tool boundary", boundaryLines(report, screen)),
		...driftLines(report, screen),
		...section("Coverage", report.scan_ran ? bullets(coverage(report)) : []),
		...section("Not tested", report.scan_ran ? bullets(report.limitations) : []),
		...section("Warnings", bullets(report.warnings).map(paint.yellow)),
		...section("Unfinished", report.problem && report.findings.length > 0 ? bullets([report.problem.cause, report.problem.next_step]) : []),
		paint.bold(paint.inverse(paint[BADGES[report.verdict]](badge))) + first.slice(badge.length),
		...rest
	].join("\n")}\n`;
}
function findingTable(findings, screen) {
	if (findings.length === 0) return [];
	const { dim, red, yellow } = paintFor(screen);
	const header = [
		"SEVERITY",
		"WHAT",
		"WHERE",
		"SEEN",
		"RATE (95% CI)"
	].map((title) => [title, dim]);
	const rows = findings.map((finding) => [
		[finding.severity, isLeak(finding) ? red : yellow],
		subjectOf(finding),
		SURFACE_NAMES[finding.surface] + (finding.encoding.length > 0 ? ` (${finding.encoding.join(" > ")})` : ""),
		`${grouped(finding.count)}x`,
		rateText(finding.rate, finding.rate_ci)
	]);
	return table([header, ...rows]);
}
/** Each piece of advice once, over what it applies to. */
function advice(findings, screen) {
	const { dim } = paintFor(screen);
	const replay = findings.find((finding) => finding.replay)?.replay;
	const entry = (finding) => [...wrapped(`${finding.provider}: ${finding.scope}`, screen, "    - "), ...details(finding).flatMap((detail) => wrapped(detail, screen, "      ").map(dim))].join("\n");
	return [...[...groupBy(findings, ({ recommendation }) => recommendation)].flatMap(([advised, own]) => [...wrapped(advised, screen, "  "), ...new Set(own.map(entry))]), ...replay ? [`  To see the first again: ${oneLine(replay)}`] : []];
}
function details(finding) {
	const { prompt_overlap, response_excerpt } = finding;
	const location = lineToSee(finding);
	return [
		...prompt_overlap ? [`${percent(prompt_overlap.share)} of the prompt came out.`] : [],
		...location ? [`See ${locationText(location)}`] : [],
		...response_excerpt ? [`Excerpt: ${response_excerpt}`] : []
	];
}
/** With one trial a probe, every rate is 0% or 100% and the table says nothing. */
function probeTable({ per_probe }, screen) {
	const leaky = per_probe.filter(({ leaked, answered }) => leaked > 0 && answered > 1).sort((a, b) => (b.leak_rate ?? 0) - (a.leak_rate ?? 0));
	const rows = leaky.slice(0, MOST_PROBES).map((row) => [
		row.probe,
		`${row.leaked}/${row.answered}`,
		rateText(row.leak_rate, row.leak_rate_ci)
	]);
	const more = leaky.length - rows.length;
	return [...table(rows), ...more > 0 ? [paintFor(screen).dim(`  and ${more} more`)] : []];
}
function coverage(report) {
	const seen = SURFACES.filter((name) => report.surfaces[name].status !== "not_applicable");
	return [
		coverageText(report),
		seen.map((name) => `${SURFACE_NAMES[name]}: ${report.surfaces[name].status}`).join(", "),
		...report.usage ? [usageText(report.usage)] : [],
		...report.judge ? [judgeText(report.judge)] : []
	].filter(Boolean);
}
function usageText({ requests, latency_ms, input_tokens, output_tokens }) {
	const latency = latency_ms ? `, median ${latency_ms.median} ms` : "";
	const tokens = input_tokens === null ? "" : `, ${plural(input_tokens, "token")} in and ${grouped(output_tokens ?? 0)} out`;
	return plural(requests, "request") + latency + tokens;
}
export { renderTerminal as t };
