import { i as settingsFrom } from "./q-load-D7IjVwjV.js";
import { t as DEFAULTS } from "./q-table-CHcDv63F.js";
import { i as problemOf, t as Failure } from "./q-problem-DdN9UBfQ.js";
import { t as failedReport } from "./q-conclude-BISLy86L.js";
import { t as openInspector } from "./q-inspector-dS_UOYdS.js";
import { r as writeOutputs, t as prepareFolder } from "./q-save-DuTLvyJ3.js";
// src/index.ts
/** Probes an agent. Resolves to a report also when the scan did not run: check `verdict`. */
async function scan({ target, ...options } = {}) {
	return reportOf("scan", options, async (settings, host) => {
		const { scanAgent } = await import("./q-live-DTHtmy1C.js");
		const { functionTarget } = await import("./q-function-target-BcuUXAnG.js");
		return scanAgent(settings, host, target === void 0 ? {} : { openTarget: functionTarget(target) });
	});
}
/** Scans log files, folders and globs. Resolves to a report also when they could not be read: check `verdict`. */
async function scanTraces(paths, options = {}) {
	return reportOf("trace", options, async (settings, host) => {
		const { scanLogs } = await import("./q-logs-kYOLy36t.js");
		return scanLogs([paths].flat(), settings, host);
	});
}
/** Finds secrets in one text. Throws, rather than return too few, if the options are wrong or text goes unread. */
function detect(text, options = {}) {
	if (typeof text !== "string") throw new TypeError("detect() takes the text as a string.");
	const { marks, problem } = openInspector(settingsFrom(options), {
		env: process.env,
		cwd: process.cwd()
	}).inspect({ parts: [{
		surface: "answer",
		text
	}] });
	if (problem) throw Failure.from(problem);
	return marks.map(({ surface: _surface, excerpt: _excerpt, ...hit }) => hit);
}
async function reportOf(command, { signal, ...options }, run) {
	const onNote = (line) => void process.stderr.write(`${line}\n`);
	let settings = DEFAULTS;
	let report;
	try {
		settings = settingsFrom(options);
		if (settings.output_dir) prepareFolder(settings.output_dir);
		report = await run(settings, {
			env: process.env,
			cwd: process.cwd(),
			signal,
			onNote
		});
	} catch (error) {
		report = failedReport(command, settings, problemOf(error));
	}
	return saved(report, {
		...options,
		...settings
	});
}
/** Also for wrong options, so that an earlier run's files do not pass for this one's. */
async function saved(report, { output_dir, baseline }) {
	try {
		if (output_dir) await writeOutputs(report, output_dir, { baseline });
	} catch (error) {
		const { cause, next_step } = problemOf(error);
		if (cause !== report.problem?.cause) process.emitWarning(`${cause} ${next_step}`, "BlabcheckWarning");
	}
	return report;
}
export { detect, scan, scanTraces };
