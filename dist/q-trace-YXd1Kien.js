import { fstatSync } from "node:fs";
import { o as secretOptions, s as outputOptions } from "./q-table-CHcDv63F.js";
import { t as scanLogs } from "./q-logs-BmjV8i4q.js";
import { t as capYoungHeap } from "./q-heap-Ckmw1zXj.js";
import { n as reportOn, t as REPORT_FLAGS } from "./q-reporting-Zdlgy_Ux.js";
// src/cli/commands/trace.ts
const command = {
	operands: "FILE...",
	options: [
		"name",
		"response_field",
		"reasoning_field",
		"plain_text",
		"max_duration",
		...Object.keys({
			...secretOptions,
			...outputOptions
		})
	],
	flags: REPORT_FLAGS,
	run(invocation) {
		capYoungHeap();
		const { operands } = invocation;
		const paths = operands.length === 0 && isPiped() ? ["-"] : operands;
		return reportOn("trace", invocation, (settings, host) => scanLogs(paths, settings, host));
	}
};
function isPiped() {
	return !fstatSync(0).isCharacterDevice();
}
export { command };
