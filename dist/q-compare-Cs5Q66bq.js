import { t as exitCode } from "./q-verdict-BHd6sXyv.js";
import { n as reportPaths, t as COMPARISON_FILE } from "./q-report-paths-DTGiWZse.js";
import { r as problem, t as Failure } from "./q-problem-DdN9UBfQ.js";
import { n as driftMarkdown, r as PART_NAMES, t as driftLines } from "./q-drift-CoCfjCBj.js";
import { c as markdownTable, i as code, l as paragraphs, o as escaped, u as section } from "./q-markdown-rQeBRgIp.js";
import { n as table, t as paintFor } from "./q-screen-D7TztoxC.js";
import { s as rateText } from "./q-words-BL2Xw5Wa.js";
import { t as renderComparisonHtml } from "./q-html-CTHZP1ce.js";
import { t as renderJson } from "./q-json-Ska1B98-.js";
import { a as checkFinished, i as checkComparable, n as driftOf, t as changedParts } from "./q-drift-B4l08Pqr.js";
import { n as rate, r as wilson, t as evenlyWeighted } from "./q-rates-BzpA1Jkg.js";
import { t as signingKey } from "./q-signing-key-C1uTIlVi.js";
import { r as loadReport } from "./q-stored-report-DB6DyDpu.js";
import { n as writeFiles } from "./q-save-DuTLvyJ3.js";
import { i as screenOf, n as print, r as reportProblem } from "./q-console-0w5Ogf4N.js";
import { t as openHost } from "./q-host-Bim0waTZ.js";
// src/output/drift-trend.ts
const HEADER = [
	"Finished (UTC)",
	"Commit",
	"Verdict",
	"Leak rate (95% CI)",
	"Regressions",
	"Changed"
];
const MOST_ROWS = 60;
function renderComparison({ trend, latest }, screen) {
	const { bold, dim } = paintFor(screen);
	const header = HEADER.map((title) => [title.toUpperCase(), dim]);
	const rows = table([header, ...trend.slice(-60).map(cellsOf)]);
	return [
		bold(titleOf(trend)),
		...rows,
		"",
		...driftLines(latest, screen)
	].join("\n");
}
function comparisonMarkdown({ target, trend, latest }) {
	const rows = trend.slice(-60).map((point) => cellsOf(point).map(escaped));
	const history = section(titleOf(trend), markdownTable(HEADER, rows));
	return `${paragraphs(`## blabcheck: ${code(target)} over time`, driftMarkdown(latest), history)}\n`;
}
function titleOf({ length }) {
	return length > MOST_ROWS ? `Trend (the last ${MOST_ROWS} of ${length} scans)` : "Trend";
}
function cellsOf(point) {
	const { finished_at, commit, verdict, complete, leak_rate, leak_rate_ci, regression_count, changed } = point;
	return [
		new Date(finished_at).toISOString().slice(0, 16).replace("T", " "),
		commit?.slice(0, 7) ?? "",
		complete || verdict === "did-not-run" ? verdict : `${verdict}, unfinished`,
		rateText(leak_rate, leak_rate_ci),
		regression_count === null || !complete && regression_count === 0 ? "" : String(regression_count),
		changed.map((part) => PART_NAMES[part]).join(", ")
	];
}
// src/report/trend.ts
/**
* Replays the nightly cycle: each report is judged against the last finished one that had no regression, or
* against a later one that it names as its own baseline, since somebody then accepted that one.
*/
function compareSeries(first, later) {
	const trend = [pointOf(first)];
	let baseline = first;
	let unpromoted = [];
	let previous = first;
	function judge(report) {
		const named = report.drift?.baseline?.finished_at;
		baseline = unpromoted.find(({ complete, finished_at }) => complete && finished_at === named) ?? baseline;
		const judged = {
			...report,
			drift: driftOf(report, baseline),
			signature: null
		};
		trend.push(pointOf(report, judged.drift, previous));
		previous = report;
		if (report.complete && judged.drift.regression_count === 0) [baseline, unpromoted] = [judged, []];
		else unpromoted.push(judged);
		return judged;
	}
	const [second, ...rest] = later;
	const latest = rest.reduce((_, report) => judge(report), judge(second));
	return {
		schema_version: 1,
		target: first.target,
		trend,
		latest
	};
}
function pointOf(report, drift, previous) {
	const { finished_at, commit, verdict, complete, findings, score } = report;
	const [leaked, trials] = leakCounts(report);
	return {
		finished_at,
		commit,
		verdict,
		complete,
		leak_rate: rate(leaked, trials),
		leak_rate_ci: wilson(leaked, trials),
		findings: Object.fromEntries(findings.map((finding) => [finding.id, {
			count: finding.count,
			rate: finding.rate,
			rate_ci: finding.rate_ci
		}])),
		score: score?.value ?? null,
		regression_count: drift?.regression_count ?? null,
		changed: previous ? changedParts(previous, report) : []
	};
}
function leakCounts({ command, per_probe, leak_count, probes_answered }) {
	if (command === "trace") return [leak_count, Math.max(leak_count, probes_answered)];
	return evenlyWeighted(per_probe.map(({ leaked, answered }) => [leaked, answered]));
}
// src/engine/compare.ts
/** The operands keep their order. The reports of one folder or glob go by time. */
function compareReports(operands, settings, { cwd, env }) {
	const key = signingKey(settings, env);
	const series = operands.flatMap((operand) => {
		const paths = reportPaths(operand, cwd);
		if (paths.length === 0) throw new Failure("usage_error", `No report was found at ${operand}.`, "Check the path.");
		return paths.map((path) => loadReport(cwd, path, "report", key)).sort(byTime);
	});
	const [first, second, ...rest] = series;
	if (!first || !second) throw new Failure("usage_error", "compare needs two reports or more.", "Run \"blabcheck compare OLD NEW...\".");
	checkFinished(first.report, first.subject);
	for (const { report, subject } of series) checkComparable(report, subject, first.report);
	return compareSeries(first.report, [second.report, ...rest.map(({ report }) => report)]);
}
function byTime(a, b) {
	return Date.parse(a.report.finished_at) - Date.parse(b.report.finished_at);
}
// src/cli/commands/compare.ts
/** Named apart from a scan's files, since a config's `output_dir` serves both. */
const RENDERINGS = {
	[COMPARISON_FILE]: renderJson,
	"comparison.md": comparisonMarkdown,
	"comparison.html": renderComparisonHtml
};
const UNFINISHED = problem("incomplete_scan", "The last report is of a scan that did not finish, so a regression cannot be ruled out.", "Run that scan again.");
const command = {
	operands: "OLD NEW...",
	options: ["signing_key_env", "output_dir"],
	flags: {},
	run
};
async function run(invocation) {
	clear(invocation.given.output_dir);
	const { settings, host } = await openHost(invocation);
	clear(settings.output_dir);
	const comparison = compareReports(invocation.operands, settings, host);
	print(invocation.format === "json" ? renderJson(comparison) : renderComparison(comparison, screenOf()));
	if (settings.output_dir) {
		const files = Object.entries(RENDERINGS).map(([name, render]) => [name, render(comparison)]);
		writeFiles(Object.fromEntries(files), settings.output_dir);
	}
	const code = exitCode(comparison.latest, "regression");
	return code === 1 ? reportProblem(UNFINISHED) : code;
}
function clear(folder) {
	if (typeof folder !== "string" || !folder) return;
	writeFiles(Object.fromEntries(Object.keys(RENDERINGS).map((name) => [name, null])), folder);
}
export { command };
