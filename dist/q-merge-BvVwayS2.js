import { t as mergeReports } from "./q-merge-CbPDCCR9.js";
import { n as reportOn, t as REPORT_FLAGS } from "./q-reporting-Zdlgy_Ux.js";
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
