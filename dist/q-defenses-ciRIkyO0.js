import { r as OPTION_KEYS } from "./q-table-CHcDv63F.js";
import { n as planDefenses, t as compareDefenses } from "./q-run-DJc5P90g.js";
import { n as dryRun, t as DRY_RUN_FLAG } from "./q-dry-run-CUnv8xyE.js";
import { n as reportOn } from "./q-reporting-Zdlgy_Ux.js";
// src/cli/commands/defenses.ts
const FOR_OTHER_COMMANDS = [
	"suite",
	"shard",
	"plain_text",
	"fail_on",
	"baseline"
];
const command = {
	options: OPTION_KEYS.filter((key) => !FOR_OTHER_COMMANDS.includes(key)),
	flags: DRY_RUN_FLAG,
	run: (invocation) => invocation.flags["dry-run"] ? dryRun(invocation, planDefenses) : reportOn("defenses", invocation, compareDefenses)
};
export { command };
