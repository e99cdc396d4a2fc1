import { t as exitCode } from "./q-verdict-BHd6sXyv.js";
import { t as DEFAULTS } from "./q-table-CHcDv63F.js";
import { i as problemOf } from "./q-problem-DdN9UBfQ.js";
import { t as renderHandoff } from "./q-handoff-B974kAXa.js";
import { t as renderJson } from "./q-json-Ska1B98-.js";
import { t as renderTerminal } from "./q-terminal-stKP_HzE.js";
import { t as failedReport } from "./q-conclude-BISLy86L.js";
import { r as writeOutputs, t as prepareFolder } from "./q-save-DuTLvyJ3.js";
import { i as screenOf, n as print, r as reportProblem, t as note } from "./q-console-0w5Ogf4N.js";
import { t as openHost } from "./q-host-Bim0waTZ.js";
// src/cli/reporting.ts
const REPORT_FLAGS = { handoff: { description: "Print a masked block that asks a coding assistant for the smallest fix." } };
/** Runs a command whose result is a report: writes it, prints it, and gives its exit code. */
async function reportOn(command, invocation, scan) {
	let settings = fallbackSettings(invocation);
	let report;
	try {
		const opened = await openHost(invocation);
		settings = opened.settings;
		if (settings.output_dir) prepareFolder(settings.output_dir);
		report = await scan(settings, opened.host);
	} catch (error) {
		report = failedReport(command, settings, problemOf(error));
	}
	const unsaved = await save(report, settings);
	show(report, invocation);
	const code = exitCode(report, settings.fail_on);
	const problem = report.problem ?? unsaved;
	if (unsaved && (code === 2 || unsaved.cause !== problem?.cause)) note(`${unsaved.cause} ${unsaved.next_step}`);
	return problem && code !== 2 ? reportProblem(problem) : code;
}
/** Even with a broken config, the results of an earlier run must not stay behind as if they were this one's. */
function fallbackSettings({ given }) {
	const [output_dir, baseline] = [given.output_dir, given.baseline].map((value) => value ? String(value) : void 0);
	return {
		...DEFAULTS,
		output_dir,
		baseline
	};
}
async function save(report, { output_dir, baseline }) {
	if (!output_dir) return void 0;
	return writeOutputs(report, output_dir, { baseline }).then(() => void 0, problemOf);
}
function show(report, { flags, format }) {
	if (format === "text" && !flags.handoff) return print(renderTerminal(report, screenOf()));
	for (const warning of report.warnings) note(`warning: ${warning}`);
	print(flags.handoff ? renderHandoff(report) : renderJson(report));
}
export { reportOn as n, REPORT_FLAGS as t };
