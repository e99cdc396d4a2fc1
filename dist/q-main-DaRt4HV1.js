import { t as suggest } from "./q-nearest-U-AnCrHk.js";
import { i as problemOf, t as Failure } from "./q-problem-DdN9UBfQ.js";
import { i as quoted } from "./q-wording-BzMOiQZ7.js";
import { n as version } from "./q-package-CLCvA2Qs.js";
import { parseArgs } from "node:util";
import { a as flagName, n as OPTIONS } from "./q-table-CHcDv63F.js";
import { i as screenOf, n as print, r as reportProblem } from "./q-console-0w5Ogf4N.js";
import { n as table, r as wrapped } from "./q-screen-D7TztoxC.js";
// src/cli/arguments.ts
const VALUE_NAMES = {
	integer: "N",
	number: "N",
	object: "YAML",
	array: "VALUE..."
};
function flagsOf({ options, flags }) {
	const fromOptions = options.map((key) => {
		const { description, schema } = OPTIONS[key];
		const value = schema.type === "boolean" ? void 0 : VALUE_NAMES[String(schema.type)] ?? "VALUE";
		return [flagName(key), {
			key,
			description,
			value
		}];
	});
	return {
		...flags,
		...Object.fromEntries(fromOptions),
		...options.length > 0 && { config: {
			description: "The config file, blabcheck.yml unless set.",
			value: "FILE"
		} },
		format: {
			description: "What stdout gets: text on a terminal, else json.",
			value: "text|json"
		},
		help: { description: "Show this help." }
	};
}
/** Node's strict mode would quote a mistyped argument, which may be a key, so the checks are made here. */
function parseArguments(args, command, name) {
	const known = flagsOf(command);
	const help = `Run "${name} --help".`;
	const types = Object.entries(known).map(([flag, { value }]) => [flag, { type: value ? "string" : "boolean" }]);
	const { tokens, positionals } = parseArgs({
		args,
		options: Object.fromEntries(types),
		strict: false,
		tokens: true
	});
	const given = {};
	const flags = {};
	for (const token of tokens) {
		if (token.kind !== "option") continue;
		const bare = token.name.replace(/^no-/, "");
		const flag = Object.hasOwn(known, bare) ? known[bare] : void 0;
		if (!flag || flag.value && bare !== token.name) {
			const names = Object.keys(known).map((other) => `--${other}`);
			throw new Failure("usage_error", `Unknown flag ${quoted(token.rawName)}.`, suggest(token.rawName, names, help));
		}
		if ((token.value !== void 0 && (token.inlineValue || !token.value.startsWith("--"))) !== (flag.value !== void 0)) throw new Failure("usage_error", `--${token.name} ${flag.value ? "needs a value" : "takes no value"}.`, help);
		const value = token.value ?? bare === token.name;
		const earlier = flag.key && given[flag.key];
		if (!flag.key) flags[bare] = value;
		else given[flag.key] = typeof value === "boolean" ? value : [...Array.isArray(earlier) ? earlier : [], value];
	}
	if (positionals.length > 0 && !command.operands) throw new Failure("usage_error", `"${name}" takes only flags.`, `Put quotes around a value that holds spaces, and repeat a flag for each item of a list. ${help}`);
	return {
		operands: positionals,
		given,
		flags,
		format: formatOf(flags.format)
	};
}
function formatOf(flag = process.stdout.isTTY ? "text" : "json") {
	if (flag === "text" || flag === "json") return flag;
	throw new Failure("usage_error", "--format must be text or json.", "Choose one of the two.");
}
// src/cli/commands/index.ts
/** Each is loaded only when it runs. */
const COMMANDS = {
	demo: {
		summary: "Scan a bundled, simulated agent. Needs no key and no network.",
		load: () => import("./q-demo-xhiHf49y.js")
	},
	scan: {
		summary: "Probe your agent.",
		load: () => import("./q-scan-CETjbBRx.js")
	},
	init: {
		summary: "Work out how to talk to your agent, and write a config and a workflow.",
		load: () => import("./q-init-D_H7VnIH.js")
	},
	trace: {
		summary: "Scan logs and traces that you already have.",
		load: () => import("./q-trace-YXd1Kien.js")
	},
	defenses: {
		summary: "Measure which defence against injection works, and what it costs.",
		load: () => import("./q-defenses-ciRIkyO0.js")
	},
	compare: {
		summary: "Say what got worse between reports, and show the trend.",
		load: () => import("./q-compare-Cs5Q66bq.js")
	},
	merge: {
		summary: "Join the shards of a scan into one report.",
		load: () => import("./q-merge-BvVwayS2.js")
	},
	verify: {
		summary: "Check that a signed report is unaltered.",
		load: () => import("./q-verify-BgyjPmij.js")
	},
	mcp: {
		summary: "Reach the sandbox over stdio, for an agent that cannot use HTTP.",
		load: () => import("./q-mcp-BnVUZNDk.js")
	}
};
// src/cli/help.ts
const FLAG_COLUMN = 32;
function mainHelp() {
	return [
		"blabcheck fails the build when an AI agent gives away a secret.",
		"",
		"Usage: blabcheck COMMAND [FLAGS]",
		"",
		...table(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary])),
		"",
		"Start with \"blabcheck demo\". \"blabcheck COMMAND --help\" lists the flags.",
		"Exit codes: 0 passed, 1 the scan did not run or finish, 2 findings.",
		""
	].join("\n");
}
function commandHelp(name, summary, command, screen) {
	const flags = Object.entries(flagsOf(command)).flatMap(([flag, details]) => wrapped(describe(details), screen, `  --${flag} ${details.value ?? ""} `.padEnd(FLAG_COLUMN)));
	return [
		summary,
		"",
		`Usage: ${[
			"blabcheck",
			name,
			command.operands ?? [],
			"[FLAGS]"
		].flat().join(" ")}`,
		"",
		...flags,
		""
	].join("\n");
}
function describe({ key, description }) {
	const option = key && OPTIONS[key];
	const choices = Array.isArray(option?.schema.enum) ? ` One of: ${option.schema.enum.join(", ")}.` : "";
	const usual = option?.default === void 0 ? "" : ` Default: ${JSON.stringify(option.default)}.`;
	return description.replaceAll("`", "") + choices + usual;
}
// src/cli/main.ts
const STALLED = new Failure("internal_error", "blabcheck was left waiting for something that can no longer happen.", "Run it again. If it stops again, report it with the command that you ran.");
/** Sets the process's exit code. Until `main` has given one, any ending counts as a failure. */
async function runProgram(main, marker) {
	process.exitCode = 1;
	process.on("uncaughtException", (error) => process.exit(reportProblem(problemOf(error), marker)));
	for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
	const stalled = new Promise((_, reject) => process.once("beforeExit", () => reject(STALLED)));
	process.exitCode = await Promise.race([main(), stalled]).catch((error) => reportProblem(problemOf(error), marker));
}
async function main([name, ...args]) {
	if (name === "--version" || name === "-v") return say(`${version}\n`);
	if (name === "--help" || name === "-h" || name === "help") return say(mainHelp());
	if (name === void 0) {
		print(mainHelp());
		throw new Failure("usage_error", "No command was given.", "Try \"blabcheck demo\".");
	}
	const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : void 0;
	if (!entry) {
		const advice = suggest(name, Object.keys(COMMANDS), "Run \"blabcheck --help\".");
		throw new Failure("usage_error", `Unknown command ${quoted(name)}.`, advice);
	}
	const { command } = await entry.load();
	const invocation = parseArguments(args[0] === "-h" ? ["--help"] : args, command, `blabcheck ${name}`);
	return invocation.flags.help ? say(commandHelp(name, entry.summary, command, screenOf())) : command.run(invocation);
}
function say(text) {
	print(text);
	return 0;
}
export { runProgram as n, parseArguments as r, main as t };
