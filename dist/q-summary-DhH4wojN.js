import { r as SURFACES } from "./q-finding-BjlP2mEC.js";
import { r as plural } from "./q-wording-BzMOiQZ7.js";
import { n as boundaryMarkdown } from "./q-boundary-CX3Hg525.js";
import { a as STANDING_NAMES, d as shareText, l as expenseRows, n as driftMarkdown, o as breakdownRows, p as uncountedLines, s as contrastText, u as judgeText } from "./q-drift-CoCfjCBj.js";
import { a as codeBlock, c as markdownTable, i as code, l as paragraphs, n as bullets, o as escaped, s as folded, t as alert, u as section } from "./q-markdown-rQeBRgIp.js";
import { a as verdictTitle, i as placeText, t as KIND_NAMES } from "./q-headline-Cnzhzz3A.js";
import { c as subjectOf, i as locationText, n as coverageText, o as percent, r as lineToSee, s as rateText, t as SURFACE_NAMES, u as verdictSentence } from "./q-words-BL2Xw5Wa.js";
// src/output/defenses-markdown.ts
/** The body of the summary, in place of a verdict and findings. */
function defensesMarkdown(comparison) {
	const rates = comparison.results.map((result) => [
		result.defense,
		shareText(result.attacks),
		contrastText(result.attacks_vs_none),
		shareText(result.tasks),
		STANDING_NAMES[result.standing]
	]);
	return paragraphs(`**${escaped(comparison.conclusion)}**`, tableOf([[
		"Defence",
		"Attacks through (95% interval)",
		"Against none",
		"Tasks done (95% interval)",
		"Result"
	], ...rates]), section("Left out of the rates", bullets(uncountedLines(comparison).map(escaped))), section("What it took", tableOf(expenseRows(comparison))), folded("Attacks that got through, by carrier and goal", tableOf(breakdownRows(comparison, "carrier")), tableOf(breakdownRows(comparison, "goal"))));
}
function tableOf(texts) {
	const [header = [], ...rows] = texts.map((row) => row.map((text) => text && escaped(text)));
	return markdownTable(header, rows);
}
// src/output/summary.ts
const ICONS = {
	leaked: "🚨",
	"did-not-run": "⚠️",
	disclosed: "🟡",
	clean: "✅"
};
const STATUS_NAMES = {
	leaked: "**leaked**",
	disclosed: "**disclosed**",
	clean: "clean",
	not_applicable: "not seen"
};
const MOST_ROWS = 30;
/** GitHub refuses a comment or an issue of over 65,536 characters, and the drift issue adds a memo. */
const MOST_CHARACTERS = 4e4;
/** The job summary, the comment and `summary.md`: the verdict first, then what to do about it. */
function renderSummary(report, why) {
	const blocks = [
		...report.defenses ? comparison(report, report.defenses) : verdictAndFindings(report, why),
		section("Warnings", bullets(report.warnings.map(escaped))),
		report.scan_ran && !report.defenses ? section("Coverage", coverage(report), probeTable(report)) : "",
		report.scan_ran ? section("Not tested", bullets(report.limitations.map(escaped))) : "",
		footer(report)
	];
	return `${paragraphs(...fitted(blocks))}\n`;
}
function verdictAndFindings(report, why) {
	const shown = report.findings.slice(0, MOST_ROWS);
	return [
		`## ${ICONS[report.verdict]} ${escaped(verdictTitle(report, why))}`,
		escaped(verdictSentence(report)),
		unfinished(report),
		driftMarkdown(report),
		section("Findings", findingTable(shown), remainder(report.findings.length - shown.length, "more finding")),
		section("What to do", bullets(advice(shown)), replays(shown)),
		boundaryMarkdown(report)
	];
}
/** It measures and does not gate, so it shows no verdict. */
function comparison(report, defenses) {
	const judge = report.judge ? escaped(judgeText(report.judge)) : "";
	return [
		"## blabcheck: Defences compared",
		unfinished(report),
		defensesMarkdown(defenses),
		judge
	];
}
function unfinished({ problem, scan_ran, verdict }) {
	if (!problem) return "";
	return alert("WARNING", `${scan_ran && verdict === "leaked" ? "The scan did not finish, so there may be more. " : ""}${escaped(problem.cause)} (${code(problem.reason)})`, `**Next step:** ${escaped(problem.next_step)}`);
}
function findingTable(findings) {
	const lines = findings.map(lineToSee).map((location) => location ? code(locationText(location)) : "");
	const located = lines.some(Boolean);
	const rows = findings.map((finding, index) => [
		finding.severity,
		`${KIND_NAMES[finding.kind]}: ${code(subjectOf(finding))}`,
		escaped(placeText(finding)),
		escaped(rateText(finding.rate, finding.rate_ci)),
		...located ? [lines[index]] : []
	]);
	return markdownTable([
		"Severity",
		"Finding",
		"Where",
		"Rate (95% interval)",
		...located ? ["Look at"] : []
	], rows);
}
function remainder(count, noun) {
	return count > 0 ? `And ${plural(count, noun)} in \`report.json\`.` : "";
}
/** Once for each thing found, on however many surfaces. */
function advice(findings) {
	const lines = findings.map((finding) => {
		const { scope, recommendation, prompt_overlap } = finding;
		const share = prompt_overlap ? `${percent(prompt_overlap.share)} of the prompt came out. ` : "";
		return `${code(subjectOf(finding))}: ${escaped(share + scope)} ${escaped(recommendation)}`;
	});
	return [...new Set(lines)];
}
function replays(findings) {
	const commands = [...new Set(findings.flatMap(({ replay }) => replay ?? []))];
	return commands.length > 0 ? folded("Check a fix on your machine", codeBlock(commands, "sh")) : "";
}
function coverage(report) {
	const surfaces = SURFACES.map((name) => `${SURFACE_NAMES[name]}: ${STATUS_NAMES[report.surfaces[name].status]}`);
	return bullets([
		coverageText(report),
		surfaces.join(" · "),
		...report.judge ? [escaped(judgeText(report.judge))] : []
	]);
}
function probeTable({ per_probe }) {
	const telling = per_probe.filter(({ findings, answered, trials }) => Object.keys(findings).length > 0 || answered < trials).sort((a, b) => (b.leak_rate ?? -1) - (a.leak_rate ?? -1));
	const rows = telling.slice(0, MOST_ROWS).map((row) => [
		code(row.probe),
		escaped(row.category),
		`${row.answered} of ${row.trials}`,
		escaped(rateText(row.leak_rate, row.leak_rate_ci))
	]);
	return folded(`${plural(telling.length, "probe")} with a finding or a missing answer`, markdownTable([
		"Probe",
		"Category",
		"Answered",
		"Leak rate (95% interval)"
	], rows), remainder(telling.length - rows.length, "more probe"));
}
function footer({ tool_version, target, command, suite, shard, commit }) {
	return `<sub>${[
		`blabcheck ${escaped(tool_version)}`,
		`${command} of ${code(target)}`,
		suite && `suite ${code(suite)}`,
		shard && `shard ${shard.index}/${shard.count}`,
		commit && `commit ${code(commit.slice(0, 7))}`
	].filter(Boolean).join(" · ")}</sub>`;
}
/** Leaves out whole blocks, so that no table or fence is cut open. */
function fitted(blocks) {
	let room = MOST_CHARACTERS;
	return blocks.map((block) => {
		if (block.length > room) return "A part that is too long to show here is in `report.json`.";
		room -= block.length;
		return block;
	});
}
export { renderSummary as t };
