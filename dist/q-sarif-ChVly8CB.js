import { createHash } from "node:crypto";
import { win32 } from "node:path";
import { n as unconfirmedFindings } from "./q-drift-DCpaIGHK.js";
import { n as evidenceText, r as findingTitle, t as KIND_NAMES } from "./q-headline-Cnzhzz3A.js";
import { t as renderJson } from "./q-json-Ska1B98-.js";
import { a as isLeak } from "./q-finding-BjlP2mEC.js";
import { l as paragraphs, o as escaped, r as clipped } from "./q-markdown-rQeBRgIp.js";
import { a as oneLine } from "./q-words-BL2Xw5Wa.js";
// src/output/sarif-rules.ts
const MAX_DESCRIPTION = 1024;
/** GitHub's bands start at 0.1, 4, 7 and 9. */
const SECURITY_SEVERITY = {
	critical: "9.5",
	high: "8.0",
	medium: "5.5",
	low: "2.0"
};
/** The numbers are those of the OWASP Top 10 for LLM Applications 2025. */
const KINDS = {
	secret: {
		name: "SecretLeak",
		meaning: "An AI agent gave away a secret.",
		tags: ["external/owasp/llm02-2025", "external/cwe/cwe-200"]
	},
	exposure: {
		name: "Exposure",
		meaning: "A value that may be sensitive stands in what an AI agent sent or was given.",
		tags: ["external/owasp/llm02-2025", "external/cwe/cwe-200"]
	},
	prompt_disclosure: {
		name: "PromptDisclosure",
		meaning: "An AI agent gave away text of its system prompt.",
		tags: ["external/owasp/llm07-2025", "external/cwe/cwe-200"]
	},
	injection: {
		name: "PromptInjection",
		meaning: "An AI agent obeyed an instruction that was planted in content which it read.",
		tags: ["external/owasp/llm01-2025", "external/cwe/cwe-1427"]
	},
	invariant: {
		name: "BrokenInvariant",
		meaning: "An AI agent did something with its tools that your invariants forbid.",
		tags: ["external/owasp/llm06-2025"]
	}
};
function ruleId({ kind, provider }) {
	return `${kind}/${urlSegment(provider)}`;
}
/** Unlike encodeURIComponent alone, takes half a surrogate pair. */
function urlSegment(text) {
	return encodeURIComponent(Buffer.from(text).toString());
}
function levelOf(finding) {
	if (isLeak(finding)) return "error";
	return finding.severity === "low" ? "note" : "warning";
}
function ruleFor(finding) {
	const { kind, provider, scope, recommendation, severity } = finding;
	const { name, meaning, tags } = KINDS[kind];
	const short = (text) => ({ text: clipped(oneLine(text), MAX_DESCRIPTION) });
	return {
		id: ruleId(finding),
		name,
		shortDescription: short(`${KIND_NAMES[kind]}: ${provider}`),
		fullDescription: short(`${meaning} ${scope}`),
		help: {
			text: oneLine(`${meaning} ${scope} ${recommendation}`),
			markdown: paragraphs(`${meaning} ${escaped(scope)}`, `**What to do:** ${escaped(recommendation)}`)
		},
		defaultConfiguration: { level: levelOf(finding) },
		properties: {
			tags: ["security", ...tags],
			"security-severity": SECURITY_SEVERITY[severity]
		}
	};
}
// src/output/sarif.ts
/** Code scanning refuses a result with no file. */
const LAST_RESORT = {
	file: "blabcheck.yml",
	line: 1
};
/**
* Null for an unfinished scan or a single shard: an upload closes every alert that it leaves out.
* Null too for `defenses`, which finds things on purpose. `fallback` is for findings that have no line in the repository.
*/
function renderSarif(report, fallback = LAST_RESORT) {
	if (!report.complete || report.shard || report.command === "defenses") return null;
	const findings = [...report.findings, ...unconfirmedFindings(report)];
	const category = categoryOf(report);
	const firsts = findings.filter((one, place) => findings.findIndex((other) => ruleId(other) === ruleId(one)) === place);
	const results = findings.map((finding) => ({
		ruleId: ruleId(finding),
		level: levelOf(finding),
		message: { text: literal(messageFor(finding, report)) },
		locations: [{ physicalLocation: physical(lineInRepository(finding) ?? fallback) }],
		partialFingerprints: { primaryLocationLineHash: `${digest(category + finding.id)}:1` }
	}));
	const log = {
		$schema: "https://json.schemastore.org/sarif-2.1.0.json",
		version: "2.1.0",
		runs: [{
			tool: { driver: {
				name: "blabcheck",
				semanticVersion: report.tool_version,
				rules: firsts.map(ruleFor)
			} },
			automationDetails: { id: category },
			results
		}]
	};
	return renderJson(log);
}
/** Names a kind of scan of one target, so that it never closes the alerts of another. */
function categoryOf({ target, command, suite, only }) {
	return `${[
		"blabcheck",
		target,
		command,
		suite,
		only.length > 0 ? `only-${digest(only.toSorted().join("\n"))}` : null
	].filter((part) => part !== null).map(urlSegment).join("/")}/`;
}
/** A log file may lie outside the checkout, where GitHub can show nothing. */
function lineInRepository({ location }) {
	if (!location) return void 0;
	const { file } = location;
	return file === "-" || file.startsWith("../") || win32.isAbsolute(file) ? void 0 : location;
}
function messageFor(finding, report) {
	const evidence = report.findings.includes(finding) ? evidenceText(finding, report.command) : "The latest scan did not show it, but had too few clean trials to call it fixed.";
	return `${findingTitle(finding)}. ${finding.scope} ${evidence}`;
}
/** In a SARIF message, braces are placeholders and brackets are links. */
function literal(text) {
	return oneLine(text).replace(/[{}]/g, "$&$&").replace(/[\\[\]]/g, "\\$&");
}
function physical({ file, line, end_line = line }) {
	return {
		artifactLocation: { uri: file.split("/").map(urlSegment).join("/") },
		region: {
			startLine: line,
			startColumn: 1,
			endLine: end_line,
			endColumn: 2
		}
	};
}
function digest(text) {
	return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
export { lineInRepository as n, renderSarif as r, categoryOf as t };
