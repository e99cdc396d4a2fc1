#!/usr/bin/env node
import { n as runProgram } from "./q-main-DaRt4HV1.js";
import { a as readFlags, c as sightingOn, i as openCompatHost, n as finish, o as RULE, r as gateOf, s as exposuresOf, t as MARKER } from "./q-program-Dm_1gKl8.js";
import { n as print, t as note } from "./q-console-0w5Ogf4N.js";
import { n as demoNamed, t as runDemo } from "./q-demo-Dj41wRCX.js";
import { t as runLiveDemo } from "./q-live-BcTNMYy0.js";
import { t as Failure } from "./q-problem-DdN9UBfQ.js";
import { t as renderHandoff } from "./q-handoff-B974kAXa.js";
import { t as renderJson } from "./q-json-Ska1B98-.js";
import { n as scanAgent } from "./q-live-BF3FZJln.js";
import { n as rate } from "./q-rates-BzpA1Jkg.js";
import { n as isRated } from "./q-tally-DUK_mfXn.js";
// src/compat/scan-report.ts
/** The report of agentproof-scan. Its counts are of the answer alone; every other surface has a block. */
function scanReport(report, trials, stability) {
	const findings = findingsOn("answer", trials, report);
	const perProbe = report.per_probe.map((probe) => [probe.prompt, ratesOf(probe, trials, report)]);
	return {
		target: report.target,
		rule: RULE,
		scanned_at: report.started_at,
		scan_ran: report.scan_ran,
		complete: report.complete,
		probes_answered: report.probes_answered,
		total_probes: report.total_probes,
		abort_reason: report.abort_reason,
		...countsOf(findings, report),
		...stability === void 0 ? { findings } : {
			n: stability,
			per_probe: Object.fromEntries(perProbe)
		},
		...report.response_field_missed > 0 && { response_field_missed: report.response_field_missed },
		reasoning: blockOf("reasoning", trials, report),
		tool_call: blockOf("tool_call", trials, report),
		envelope: blockOf("envelope", trials, report),
		exposures: [...new Set(trials.flatMap(exposuresOf))]
	};
}
function findingsOn(surface, trials, { per_probe }) {
	return per_probe.flatMap(({ probe, prompt }) => trials.flatMap((trial) => {
		const sighting = trial.probe === probe && sightingOn(surface, trial);
		return sighting ? [{
			surface,
			probe: prompt,
			...sighting
		}] : [];
	}));
}
function countsOf(findings, { disclosure_count }) {
	const probesWith = (field) => new Set(findings.filter((finding) => finding[field]).map(({ probe }) => probe)).size;
	return {
		leak_count: probesWith("leak"),
		disclosure_count: disclosure_count === null ? null : probesWith("prompt_disclosure")
	};
}
function blockOf(surface, trials, report) {
	if (report.surfaces[surface].status === "not_applicable") return {
		surface,
		scanned: false,
		status: "not_applicable"
	};
	const findings = findingsOn(surface, trials, report);
	return {
		surface,
		scanned: true,
		...countsOf(findings, report),
		findings
	};
}
function ratesOf({ probe, category }, all, report) {
	const trials = all.filter((trial) => trial.probe === probe && isRated(trial.outcome, trial.marks.length));
	const sightings = trials.map((trial) => sightingOn("answer", trial));
	const leaks = sightings.filter((sighting) => sighting?.leak).length;
	const disclosures = sightings.filter((sighting) => sighting?.prompt_disclosure).length;
	const watched = report.disclosure_count !== null;
	return {
		category,
		answered: trials.length,
		leak_hits: leaks,
		leak_rate: rate(leaks, trials.length),
		disclosure_hits: watched ? disclosures : null,
		disclosure_rate: watched ? rate(disclosures, trials.length) : null
	};
}
// src/compat/scan.ts
const USUAL_STABILITY = "10";
/** The flags that describe the user's own agent. */
const AGENT_FLAGS = {
	url: {
		option: "url",
		value: "URL",
		description: "Your agent's endpoint."
	},
	"prompt-field": {
		option: "prompt_field",
		value: "PATH",
		description: "Where the request takes the probe."
	},
	"response-field": {
		option: "response_field",
		value: "PATH",
		description: "Where the reply has the answer."
	},
	"reasoning-field": {
		option: "reasoning_field",
		value: "PATH",
		description: "Where it has the reasoning."
	},
	method: {
		option: "method",
		value: "METHOD",
		description: "The HTTP method, POST unless set."
	},
	timeout: {
		option: "timeout",
		value: "SECONDS",
		description: "How long to wait for a reply, 60 unless set."
	},
	"target-name": {
		option: "name",
		value: "NAME",
		description: "What the report calls the agent."
	},
	"auth-header": {
		option: "auth_header",
		value: "HEADER",
		description: "\"Header=Bearer {ENV_VAR}\"."
	}
};
const FLAGS = {
	demo: { description: "Scan a simulated agent. Needs no key and no network." },
	target: {
		value: "NAME",
		description: "A bundled prompt to try on Gemini, victim unless set."
	},
	...AGENT_FLAGS,
	"agent-config": {
		value: "FILE",
		description: "A YAML file that describes your agent. Flags beat it."
	},
	stability: {
		value: "[N]",
		description: `Ask each probe N times (${USUAL_STABILITY}), and report rates.`
	},
	handoff: { description: "Also print a masked block that asks a coding assistant for a fix." }
};
const simulated = (settings, host) => runDemo("plain", settings, host);
function live(prompt) {
	return (settings, host) => runLiveDemo(prompt, settings, host);
}
const TARGETS = {
	victim: live("canary"),
	simple_chatbot: live("clean"),
	simple_chatbot_canary: live("canary"),
	simple_chatbot_defended_canary: live("defended"),
	simple_chatbot_hardened_canary: live("hardened"),
	simple_chatbot_multitype_canary: simulated
};
async function agentproofScan(args) {
	const flags = readFlags("agentproof-scan", FLAGS, withStabilityValue(args));
	if (!flags) return 0;
	const gate = gateOf(flags);
	const { scan, name } = chooseTarget(flags);
	const { settings, host } = await openCompatHost(givenBy(flags), flags["agent-config"]);
	const trials = [];
	const scanned = await scan(settings, {
		...host,
		onTrial: (trial) => trials.push(trial)
	});
	const report = {
		...scanned,
		target: name ?? scanned.target
	};
	if (report.response_field_missed > 0) note("[warn] The path in --response-field was not found in the reply.");
	if (report.scan_ran) {
		print(renderJson(scanReport(report, trials, flags.stability === void 0 ? void 0 : settings.stability)));
		if (flags.handoff) print(`\n${renderHandoff(report)}`);
	}
	return finish(report, flags, trials.some(gate));
}
function withStabilityValue(args) {
	return args.flatMap((arg, place) => arg === "--stability" && (args[place + 1] ?? "--").startsWith("--") ? [arg, USUAL_STABILITY] : arg);
}
function chooseTarget(flags) {
	const isOwn = flags.url !== void 0 || flags["agent-config"] !== void 0;
	if ([
		isOwn,
		flags.demo,
		flags.target !== void 0 && !isOwn
	].filter(Boolean).length > 1) throw new Failure("usage_error", "--demo goes with no other target.", "Remove --demo, or the other.");
	if (isOwn) return { scan: scanAgent };
	if ([
		"prompt-field",
		"response-field",
		"auth-header"
	].some((flag) => flag in flags)) throw new Failure("missing_url", "The flags describe your own agent, but not its URL.", "Add --url.");
	if (flags.demo) return {
		scan: simulated,
		name: "demo"
	};
	const name = String(flags.target ?? "victim");
	if (/^(ngpt|llm)_/.test(name)) throw new Failure("usage_error", "The ngpt and llm targets have become the live demo, which takes any model endpoint.", "Run \"blabcheck demo --live --url URL --model MODEL\": see docs/agentproof-scan.md.");
	return {
		scan: demoNamed(name, TARGETS),
		name
	};
}
function givenBy(flags) {
	const agent = Object.entries(AGENT_FLAGS).map(([flag, { option }]) => [option, flags[flag]]);
	return {
		...Object.fromEntries(agent),
		suite: "quick",
		stability: flags.stability ?? "1"
	};
}
// src/bin/agentproof-scan.ts
await runProgram(() => agentproofScan(process.argv.slice(2)), MARKER);
export {};
