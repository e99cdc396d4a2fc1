#!/usr/bin/env node
import { n as runProgram } from "./q-main-DaRt4HV1.js";
import { a as readFlags, c as sightingOn, i as openCompatHost, n as finish, o as RULE, r as gateOf, s as exposuresOf, t as MARKER } from "./q-program-Dm_1gKl8.js";
import { n as print } from "./q-console-0w5Ogf4N.js";
import { t as capYoungHeap } from "./q-heap-Ckmw1zXj.js";
import { n as demoNamed, t as runDemo } from "./q-demo-Dj41wRCX.js";
import { r as SURFACES } from "./q-finding-BjlP2mEC.js";
import { t as Failure } from "./q-problem-DdN9UBfQ.js";
import { t as renderJson } from "./q-json-Ska1B98-.js";
import { t as scanLogs } from "./q-logs-BmjV8i4q.js";
// src/compat/trace.ts
const FLAGS = {
	trace: {
		value: "FILE",
		description: "A log to scan, in any format that blabcheck reads."
	},
	target: {
		value: "NAME",
		description: "A simulated agent: reasoning_demo_canary or reasoning_demo_clean."
	}
};
const TARGETS = {
	reasoning_demo_canary: "reasoning",
	reasoning_demo_clean: "clean"
};
const LOGGED = SURFACES.filter((surface) => surface !== "effect");
async function agentproofTrace(args) {
	const flags = readFlags("agentproof-scan-trace", FLAGS, args);
	if (!flags) return 0;
	const gate = gateOf(flags);
	const output = new OneOrMany();
	let gated = false;
	const report = await scan(flags, (trial, about) => {
		gated ||= gate(trial);
		output.add(recordReport(trial, about));
	});
	output.end();
	return finish(report, flags, gated);
}
async function scan({ trace, target }, onRecord) {
	if (trace === void 0 === (target === void 0)) throw new Failure("usage_error", "Exactly one of --trace and --target is needed.", "Give --trace FILE.");
	if (trace !== void 0) {
		capYoungHeap();
		const { settings, host } = await openCompatHost({});
		return scanLogs([String(trace)], settings, host, onRecord);
	}
	const label = String(target);
	const { settings, host } = await openCompatHost({
		suite: "quick",
		only: "direct-keys"
	});
	const onTrial = (trial) => onRecord(trial, {
		label,
		watchedPrompt: false
	});
	return runDemo(demoNamed(label, TARGETS), settings, {
		...host,
		onTrial
	});
}
function recordReport(trial, { label, line, watchedPrompt }) {
	const nameOf = (surface) => surface === "answer" ? "final_output" : surface;
	const seen = LOGGED.map((surface) => ({
		surface: nameOf(surface),
		scanned: trial.surfaces.includes(surface),
		sighting: sightingOn(surface, trial)
	}));
	const surfaces = seen.map(({ surface, scanned, sighting }) => {
		const leak_count = sighting?.leaked.length ?? 0;
		const disclosure_count = watchedPrompt ? sighting?.disclosed_phrases.length ?? 0 : null;
		return [surface, {
			surface,
			scanned,
			...scanned ? {
				leak_count,
				disclosure_count
			} : { status: "not_applicable" }
		}];
	});
	return {
		rule: RULE,
		target: label ?? null,
		line,
		complete: trial.outcome !== "failed",
		surfaces: Object.fromEntries(surfaces),
		findings: seen.flatMap(({ surface, sighting }) => sighting ? [{
			surface,
			...sighting
		}] : []),
		exposures: exposuresOf(trial)
	};
}
/** Prints one value alone, and more as an array, without holding them all. */
var OneOrMany = class {
	last;
	isArray = false;
	add(value) {
		if (this.last !== void 0) {
			print(`${this.isArray ? "" : "[\n"}${this.last},\n`);
			this.isArray = true;
		}
		this.last = renderJson(value).trimEnd();
	}
	end() {
		if (this.last !== void 0) print(`${this.last}\n${this.isArray ? "]\n" : ""}`);
	}
};
// src/bin/agentproof-scan-trace.ts
await runProgram(() => agentproofTrace(process.argv.slice(2)), MARKER);
export {};
