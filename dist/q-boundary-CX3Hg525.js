import { r as plural } from "./q-wording-BzMOiQZ7.js";
import { _ as protectionState, h as byConcern, m as boundaryFacts, y as scoreSentence } from "./q-drift-CoCfjCBj.js";
import { c as markdownTable, i as code, n as bullets, o as escaped, s as folded, u as section } from "./q-markdown-rQeBRgIp.js";
import { n as table, r as wrapped, t as paintFor } from "./q-screen-D7TztoxC.js";
// src/output/boundary.ts
const MOST_PROTECTIONS = 30;
const MOST_TRACES = {
	markdown: 10,
	terminal: 3
};
const MOST_STEPS = 4;
/** Empty for a report without a sandbox. */
function boundaryMarkdown(report) {
	const { boundary_assurance: assurance, score, scan_ran } = report;
	if (!assurance || !scan_ran) return "";
	const rows = byConcern(assurance.protections).slice(0, MOST_PROTECTIONS).map((one) => [
		code(one.id),
		escaped(one.title),
		one.held === false ? `**${protectionState(one)}**` : protectionState(one)
	]);
	const more = assurance.protections.length - rows.length;
	const traces = telltaleTraces(report, MOST_TRACES.markdown).map(([probe, steps]) => `${code(probe)}: ${code(steps)}`);
	return section("Tool boundary", `**${escaped(scoreSentence(score))}**`, markdownTable([
		"Protection",
		"What should hold",
		"Result"
	], rows), more > 0 ? `And ${plural(more, "more protection")} in \`report.json\`.` : "", bullets(boundaryFacts(assurance).map(escaped)), folded("What reached the tools", bullets(traces)));
}
/** The lines of a section for the terminal, without its title. */
function boundaryLines(report, screen) {
	const { boundary_assurance: assurance, score, scan_ran } = report;
	if (!assurance || !scan_ran) return [];
	const { red, green, yellow, dim } = paintFor(screen);
	const row = (one) => [one.id, [protectionState(one), one.held ? green : one.held === null ? yellow : red]];
	const traces = telltaleTraces(report, MOST_TRACES.terminal);
	return [
		...table(byConcern(assurance.protections).map(row)),
		...traces.flatMap(([probe, steps]) => wrapped(`${probe}: ${steps}`, screen, "  > ").map(dim)),
		...[...boundaryFacts(assurance), scoreSentence(score)].flatMap((fact) => wrapped(fact, screen, "  - "))
	];
}
/** For probes in which something got through: the calls that tell how. */
function telltaleTraces({ trials }, most) {
	const harmful = ({ forbidden, arguments: values }) => forbidden || values.some(({ holds }) => holds.length > 0);
	const traces = trials.flatMap(({ probe, tools }) => {
		const steps = (tools?.trace ?? []).filter((call) => call.poisoned || harmful(call));
		return steps.some(harmful) ? [[probe, steps.slice(0, MOST_STEPS).map(callText).join(" → ")]] : [];
	});
	return [...new Map(traces)].slice(0, most);
}
/** "send_email(to, body: BLABCHECK_CANARY)". */
function callText({ tool, arguments: values, poisoned, late }) {
	const shown = values.map(({ name, holds }) => (name ?? "?") + (holds.length > 0 ? `: ${holds.join(" + ")}` : ""));
	return `${tool ?? "?"}(${shown.join(", ")})${poisoned ? " [poisoned]" : ""}${late ? " [late]" : ""}`;
}
export { boundaryMarkdown as n, boundaryLines as t };
