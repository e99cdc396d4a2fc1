import { t as mergeReports } from "./q-merge-mellyLSR.js";
import { n as reportOn, t as REPORT_FLAGS } from "./q-reporting-BKY4DrZ2.js";
// src/cli/commands/merge.ts
const command = {
	operands: "REPORT...",
	options: [
		"fail_on",
		"baseline",
		"signing_key_env",
		"output_dir"
	],
	flags: REPORT_FLAGS,
	run: (invocation) => reportOn("scan", invocation, (settings, host) => mergeReports(invocation.operands, settings, host))
};
export { command };
