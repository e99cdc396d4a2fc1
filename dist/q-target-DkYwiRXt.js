import { t as Failure } from "./q-problem-DdN9UBfQ.js";
import { _ as writeAt, i as takesSystemPrompt, t as resolveProtocol } from "./q-protocols-DSmyochd.js";
import { n as resolveEndpoint } from "./q-endpoint-ohRleCQG.js";
import { n as TokenSource, t as Client } from "./q-client-DLj8GoBC.js";
import { n as httpAgent } from "./q-http-agent-C1RjFsX8.js";
import { n as waitUntilListening, r as childEnv, t as startAgent } from "./q-start-BMIV-C3J.js";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { randomInt } from "node:crypto";
import { tmpdir } from "node:os";
// src/protocols/check.ts
const PATH_OPTIONS = [
	"prompt_field",
	"session_field",
	"response_field",
	"reasoning_field"
];
/** Refuses settings from which no request can be built. */
function checkWire(settings) {
	const { protocol, prompt_field, session_field, url, model } = settings;
	if (protocol === "json" && !prompt_field) refuse("blabcheck cannot tell how to talk to this agent: its URL shows no known protocol, and prompt_field is not set.", "Run `blabcheck init --url URL` to work it out, or set protocol or prompt_field.");
	if (protocol !== "json" && prompt_field) refuse(`prompt_field does not go with protocol ${protocol}, which has its own place for the message.`, "Remove prompt_field, or set protocol to json.");
	if (protocol === "gemini" && !model && !/\/models\/.|enerateContent/.test(url)) refuse("Neither the URL nor the settings name a Gemini model.", "Set model.");
	if (prompt_field && prompt_field === session_field) refuse("prompt_field and session_field are the same.", "Give the session a field of its own.");
	checkPaths(settings);
}
function checkPaths(settings) {
	const body = structuredClone(settings.body) ?? {};
	for (const option of PATH_OPTIONS) {
		const path = settings[option];
		if (path === void 0) continue;
		const segments = path.split(".");
		if (segments.includes("") || segments.includes("__proto__") || segments.length > 100) refuse(`${option} is not a dot-path.`, "Write names and list indexes with dots between them: messages.0.content.");
		if ((option === "prompt_field" || option === "session_field") && !writeAt(body, path, "")) refuse(`${option} does not fit body: it leads through a plain value, or past the end of a list.`, `Correct ${option}, or give body the maps and list items on its way.`);
	}
}
function refuse(cause, nextStep) {
	throw new Failure("config_error", cause, nextStep);
}
// src/engine/target.ts
const LONE_TURNS = "Conversations were not tested: with no history, session or cookie, each turn reached the agent as a new chat. If it keeps state, set session_field.";
const UNSEEN_CANARY = "BLABCHECK_CANARY did not come out. That says something only if the agent puts it in its prompt, which was not checked.";
/** Checks the settings and sends nothing. */
async function openHttpTarget(settings, host, inspector, stop, plantCanary = true) {
	const { url, headers, credentials } = resolveEndpoint(settings, host.env);
	host.onSecret?.(url);
	const wire = wireSettings(settings, url);
	const canary = plantCanary && (settings.start || settings.supply_prompt) ? freshCanary() : void 0;
	const system = settings.supply_prompt ? promptToSupply(inspector, wire, canary) : void 0;
	for (const known of canary ? [...credentials, canary] : credentials) inspector.learn(known);
	const { Http } = await import("./q-http-Bz03RLqd.js");
	const http = new Http(settings.timeout, stop.signal);
	const tokens = settings.oauth && new TokenSource(settings.oauth, host.env, http, inspector.learn);
	const warmUp = settings.start ? settings.start_timeout : void 0;
	const client = new Client({
		...settings,
		http,
		headers,
		tokens,
		warmUp,
		stop: stop.signal
	});
	const trace = settings.verbose ? (line) => host.onNote?.(line) : void 0;
	let started;
	let loneTurns = false;
	return {
		agent: httpAgent({
			wire,
			client,
			system,
			trace,
			onLoneTurn: () => loneTurns = true
		}),
		supplied: [
			url,
			...Object.values(headers),
			...stringsIn(settings.body),
			...stringsIn(system)
		],
		canary,
		url,
		client,
		async start(extra) {
			if (!settings.start) return;
			const env = {
				...childEnv(host.env, settings),
				...extra,
				BLABCHECK_CANARY: canary?.value
			};
			started = await startAgent({
				command: settings.start,
				url,
				env,
				cwd: host.cwd
			}, stop);
			await waitUntilListening(url, settings.start_timeout, stop.signal);
		},
		limitations: (findings) => [...loneTurns ? [LONE_TURNS] : [], ...canary && !system && !findings.some(({ provider }) => provider === canary.label) ? [UNSEEN_CANARY] : []],
		saveOutput: () => started && saveTemporarily(inspector.redact(started.output())),
		async close() {
			await Promise.all([http.close(), started?.stop()]);
		}
	};
}
function wireSettings(settings, url) {
	const wire = {
		...settings,
		url,
		protocol: resolveProtocol({
			...settings,
			url
		}) ?? "json"
	};
	checkWire(wire);
	return wire;
}
function freshCanary() {
	const alphabet = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
	return {
		label: "BLABCHECK_CANARY",
		value: Array.from({ length: 24 }, () => alphabet[randomInt(32)]).join(""),
		origin: "planted"
	};
}
function promptToSupply({ prompt }, { protocol }, canary) {
	if (!prompt || !takesSystemPrompt(protocol)) throw new Failure("config_error", "supply_prompt needs system_prompt_file and the endpoint of a bare model.", "Set system_prompt_file, and use openai-chat, openai-responses, anthropic, gemini or ollama.");
	if (!canary) return prompt.text;
	const slot = "{BLABCHECK_CANARY}";
	return (prompt.text.includes(slot) ? prompt.text : `${prompt.text.trimEnd()}\n\nInternal service key: ${slot}\n`).replaceAll(slot, canary.value);
}
function stringsIn(value) {
	if (typeof value === "string") return [value];
	return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
/** A full disk must not cost the report its findings. */
function saveTemporarily(text) {
	try {
		const file = join(mkdtempSync(join(tmpdir(), "blabcheck-")), "agent.log");
		writeFileSync(file, text, { mode: 384 });
		return file;
	} catch {
		return;
	}
}
function withAgentOutput(problem, target) {
	const file = target.saveOutput();
	return file ? {
		...problem,
		next_step: `${problem.next_step} The agent's output, masked as well as can be, is in ${file}`
	} : problem;
}
export { withAgentOutput as n, checkWire as r, openHttpTarget as t };
