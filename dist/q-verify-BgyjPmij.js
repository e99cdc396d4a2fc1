import { a as readReportFile, n as integrityOfFile, t as INTEGRITY_FAULTS } from "./q-stored-report-DB6DyDpu.js";
import { t as signingKey } from "./q-signing-key-C1uTIlVi.js";
import { t as Failure } from "./q-problem-DdN9UBfQ.js";
import { t as renderJson } from "./q-json-Ska1B98-.js";
import { a as oneLine } from "./q-words-BL2Xw5Wa.js";
import { n as print } from "./q-console-0w5Ogf4N.js";
import { t as openHost } from "./q-host-Bim0waTZ.js";
// src/cli/commands/verify.ts
const INTACT = "is signed with this key and unaltered. This proves its integrity, not that the agent is safe";
const DISTRUST = "Do not rely on it: scan again with signing_key_env set";
const command = {
	operands: "REPORT",
	options: ["signing_key_env"],
	flags: {},
	run
};
async function run(invocation) {
	const [path, another] = invocation.operands;
	if (path === void 0 || another !== void 0) throw new Failure("usage_error", "verify takes one report.", "Run \"blabcheck verify REPORT\".");
	const { settings, host } = await openHost(invocation);
	const key = signingKey(settings, host.env);
	const file = readReportFile(host.cwd, path, "report");
	if (key === void 0 && file.document.signature) throw new Failure("usage_error", "There is no key to check the signature with.", "Name the variable that holds it with --signing-key-env.");
	const integrity = key === void 0 ? "unsigned" : integrityOfFile(file, key);
	const message = `${file.subject} ${integrity === "intact" ? INTACT : `${INTEGRITY_FAULTS[integrity]}. ${DISTRUST}`}.`;
	print(invocation.format === "json" ? renderJson({
		integrity,
		message
	}) : `${oneLine(message)}\n`);
	return integrity === "intact" ? 0 : 2;
}
export { command };
