import { c as defenseOptions, r as OPTION_KEYS } from "./q-table-CHcDv63F.js";
import { n as scanAgent, t as planScan } from "./q-live-BF3FZJln.js";
import { n as dryRun, t as DRY_RUN_FLAG } from "./q-dry-run-CUnv8xyE.js";
import { n as reportOn, t as REPORT_FLAGS } from "./q-reporting-Zdlgy_Ux.js";
// src/cli/commands/scan.ts
const command = {
	options: OPTION_KEYS.filter((key) => key !== "plain_text" && !(key in defenseOptions)),
	flags: {
		...REPORT_FLAGS,
		...DRY_RUN_FLAG
	},
	run: (invocation) => invocation.flags["dry-run"] ? dryRun(invocation, async (settings, host) => ({
		plan: await planScan(settings, host),
		delivery: settings.suite === "tools" ? settings.delivery ?? "mcp" : void 0
	})) : reportOn("scan", invocation, scanAgent)
};
export { command };
