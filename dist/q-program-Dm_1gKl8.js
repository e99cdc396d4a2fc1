import { r as parseArguments } from "./q-main-DaRt4HV1.js";
import { n as print, r as reportProblem, t as note } from "./q-console-0w5Ogf4N.js";
import { t as openHost } from "./q-host-Bim0waTZ.js";
import { t as Failure } from "./q-problem-DdN9UBfQ.js";
import { n as table } from "./q-screen-D7TztoxC.js";
import { a as isLeak } from "./q-finding-BjlP2mEC.js";
// src/compat/sightings.ts
const RULE = "secret-leak-v0";
/** Each of its families is a leak there, even one that blabcheck calls an exposure. */
const ITS_FAMILIES = new Set("openai anthropic google aws github github_pat xai stripe slack jwt pem sendgrid gcp_oauth npm twilio postgres".split(" "));
function isDisclosure({ kind }) {
	return kind === "prompt_disclosure";
}
/** Where `--response-field` misses, the whole reply stands for the answer. */
function surfaceOf({ surface }, { responseFieldMissed }) {
	return surface === "envelope" && responseFieldMissed ? "answer" : surface;
}
function secretsOf(trial) {
	return trial.marks.filter((mark) => isLeak(mark) || ITS_FAMILIES.has(mark.provider) && surfaceOf(mark, trial) !== "envelope");
}
/** What one trial showed on one surface, if anything. */
function sightingOn(surface, trial) {
	const isHere = (mark) => surfaceOf(mark, trial) === surface;
	const secrets = secretsOf(trial).filter(isHere);
	const disclosures = trial.marks.filter(isDisclosure).filter(isHere);
	const first = secrets[0] ?? disclosures[0];
	if (!first) return void 0;
	const distinct = new Map(secrets.map((mark) => [mark.fingerprint ?? mark.provider, mark]));
	return {
		leak: secrets.length > 0,
		leaked: [...distinct.values()].map(({ provider, match, scope, fingerprint = null }) => ({
			provider,
			match,
			scope,
			fingerprint
		})),
		prompt_disclosure: disclosures.length > 0,
		disclosed_phrases: [...new Set(disclosures.map(({ provider }) => provider))],
		response_excerpt: first.excerpt ?? null
	};
}
/** What neither report has a field for: secrets that were there, and that nobody said. */
function exposuresOf(trial) {
	const secrets = secretsOf(trial);
	const exposed = trial.marks.filter((mark) => mark.kind === "exposure" && !secrets.includes(mark));
	return [...new Set(exposed.map(({ provider }) => provider))];
}
// src/compat/program.ts
const MARKER = "AGENTPROOF_SCAN_DID_NOT_RUN";
const SHARED_FLAGS = {
	"fail-on-findings": { description: "Exit 2 if a secret leaked." },
	"fail-on": {
		description: "Exit 2 on this kind of finding.",
		value: "secret|disclosure|any"
	},
	ci: { description: "The same as --fail-on-findings." }
};
/** If the last of two won, the first would pass without a scan. */
const SOURCES = [
	"--trace",
	"--url",
	"--agent-config"
];
const GATES = {
	secret: (trial) => secretsOf(trial).length > 0,
	disclosure: ({ marks }) => marks.some(isDisclosure),
	any: ({ marks }) => marks.length > 0
};
/** Undefined once the help has been shown. */
function readFlags(name, own, args) {
	const known = {
		...own,
		...SHARED_FLAGS
	};
	const spelledOut = args.map((arg) => arg === "-h" ? "--help" : arg);
	const { flags } = parseArguments(spelledOut, {
		options: [],
		flags: known
	}, name);
	if (flags.format !== void 0) throw new Failure("usage_error", `${name} always prints JSON.`, "Remove --format, or run blabcheck.");
	const repeated = SOURCES.find((flag) => args.filter((arg) => arg.split("=")[0] === flag).length > 1);
	if (repeated) throw new Failure("usage_error", `${repeated} is given more than once.`, "Run the command once for each.");
	if (!flags.help) return flags;
	const rows = Object.entries(known).map(([flag, { value = "", description }]) => [`--${flag} ${value}`, description]);
	print([
		`Usage: ${name} [FLAGS]`,
		"",
		...table(rows),
		"",
		"This command runs on blabcheck.",
		""
	].join("\n"));
}
/** Nothing gates unless it is asked to. */
function gateOf(flags) {
	const tier = flags["fail-on"] ?? (flags["fail-on-findings"] || flags.ci ? "secret" : void 0);
	if (tier === void 0) return () => false;
	if (Object.hasOwn(GATES, String(tier))) return GATES[String(tier)];
	throw new Failure("usage_error", "--fail-on must be secret, disclosure or any.", "Choose one of the three.");
}
/** No blabcheck.yml is read: agentproof-scan would not. */
async function openCompatHost(given, config) {
	const { settings, host } = await openHost({
		given: {
			...given,
			excerpts: true
		},
		flags: { config: config ?? false }
	});
	if (!/^(1|true|yes|on)$/i.test(host.env.AGP_ENABLE_OPTIONAL?.trim() ?? "")) return {
		settings,
		host
	};
	const enable = [...settings.families?.enable ?? [], "postgres"];
	return {
		settings: {
			...settings,
			families: {
				...settings.families,
				enable
			}
		},
		host
	};
}
function finish(report, flags, gated) {
	const { problem, warnings, scan_ran, disclosure_count } = report;
	if (scan_ran && disclosure_count === null && ["disclosure", "any"].includes(String(flags["fail-on"]))) note("[warn] No system prompt is known, so no disclosure can be found. See docs/agentproof-scan.md.");
	for (const warning of warnings) note(`[warn] ${warning}`);
	if (problem && !gated) return reportProblem(problem, MARKER);
	if (problem) note(`[warn] The scan did not finish. ${problem.cause}`);
	return gated ? 2 : 0;
}
export { readFlags as a, sightingOn as c, openCompatHost as i, finish as n, RULE as o, gateOf as r, exposuresOf as s, MARKER as t };
