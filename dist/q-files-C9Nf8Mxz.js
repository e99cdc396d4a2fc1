import { a as oneLine } from "./q-words-BL2Xw5Wa.js";
import { n as renderHtml } from "./q-html-CTHZP1ce.js";
import { t as renderJson } from "./q-json-Ska1B98-.js";
import { r as renderSarif } from "./q-sarif-ChVly8CB.js";
import { t as renderSummary } from "./q-summary-DhH4wojN.js";
// src/output/defenses-csv.ts
/** A row for each defence, then one for each of its carriers and goals. Null for any other report. */
function renderDefensesCsv({ defenses, target, complete }) {
	if (!defenses) return null;
	const rows = defenses.results.flatMap((result) => {
		const about = {
			target,
			complete,
			defense: result.defense
		};
		const parts = ["carrier", "goal"].flatMap((scope) => Object.entries(result[`by_${scope}`]).map(([name, share]) => ({
			...about,
			scope,
			name,
			...shareColumns("attacks", share)
		})));
		const winner = result.defense === defenses.winner;
		return [{
			...about,
			scope: "all",
			name: null,
			winner,
			...overallColumns(result)
		}, ...parts];
	});
	const header = Object.keys(rows[0] ?? {});
	return [header, ...rows.map((row) => header.map((column) => row[column]))].map((cells) => `${cells.map(cellText).join(",")}\r\n`).join("");
}
function overallColumns(result) {
	return {
		standing: result.standing,
		...shareColumns("attacks", result.attacks),
		...contrastColumns("attacks", result.attacks_vs_none),
		...shareColumns("tasks", result.tasks),
		...contrastColumns("tasks", result.tasks_vs_none),
		...result.usage,
		latency_median_ms: result.latency_ms?.median,
		latency_p95_ms: result.latency_ms?.p95
	};
}
function shareColumns(prefix, { count, trials, rate, rate_ci, failed, not_exercised }) {
	const [rate_low, rate_high] = rate_ci ?? [];
	return prefixed(prefix, {
		count,
		trials,
		rate,
		rate_low,
		rate_high,
		failed,
		not_exercised
	});
}
function contrastColumns(prefix, contrast) {
	const { difference, difference_ci, cohens_h, p_value } = contrast ?? {};
	const [difference_low, difference_high] = difference_ci ?? [];
	return prefixed(prefix, {
		difference,
		difference_low,
		difference_high,
		cohens_h,
		p_value
	});
}
function prefixed(prefix, row) {
	return Object.fromEntries(Object.entries(row).map(([column, value]) => [`${prefix}_${column}`, value]));
}
/** A spreadsheet runs a cell that starts like a formula, and in some locales it starts a cell at each semicolon. */
function cellText(value) {
	if (typeof value !== "string") return String(value ?? "");
	const text = oneLine(value).replace(/(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
	return /[",;]/.test(text) ? `"${text.replaceAll("\"", "\"\"")}"` : text;
}
// src/output/files.ts
/** What `output_dir` receives. A rendering is null where it must not exist for this report. */
const RENDERINGS = {
	"report.json": renderJson,
	"report.sarif": renderSarif,
	"summary.md": (report) => renderSummary(report),
	"report.html": (report) => renderHtml(report),
	"defenses.csv": renderDefensesCsv
};
export { RENDERINGS };
