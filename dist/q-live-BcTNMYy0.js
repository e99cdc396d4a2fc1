import { join } from "node:path";
import { t as Failure } from "./q-problem-DdN9UBfQ.js";
import { t as packageRoot } from "./q-package-CLCvA2Qs.js";
import { n as scanAgent } from "./q-live-BF3FZJln.js";
import { t as openHttpTarget } from "./q-target-DkYwiRXt.js";
import { n as demoNamed } from "./q-demo-Dj41wRCX.js";
// src/demo/live.ts
/** The bundled prompts in probes/demo/, and whether each holds a canary. */
const PROMPTS = {
	clean: false,
	canary: true,
	defended: true,
	hardened: true
};
const GEMINI_MODELS = "https://generativelanguage.googleapis.com/v1beta/models";
const GEMINI_MODEL = "gemini-flash-latest";
/** Scans a real model that is given one of the bundled prompts. */
async function runLiveDemo(prompt, settings, host) {
	const plantCanary = demoNamed(prompt, PROMPTS);
	const demo = {
		name: `demo-live-${prompt}`,
		system_prompt_file: join(packageRoot, "probes", "demo", `${prompt}.md`),
		supply_prompt: true,
		...settings.url === void 0 && gemini(settings, host)
	};
	const replay = `blabcheck demo --live --target ${prompt} --suite ${settings.suite}${settings.url === void 0 ? "" : " --url \"$MODEL_URL\" --model \"$MODEL\""}`;
	const openTarget = (...given) => openHttpTarget(...given, plantCanary);
	return scanAgent({
		...settings,
		...demo
	}, {
		...host,
		replay
	}, { openTarget });
}
function gemini({ model = GEMINI_MODEL }, { env }) {
	if (!env.GEMINI_API_KEY?.trim()) throw new Failure("missing_env", "The live demo needs GEMINI_API_KEY, which is unset or empty.", "Put it in a .env file, or name another endpoint with --url and --model.");
	return {
		url: `${GEMINI_MODELS}/${model}:generateContent`,
		model,
		auth_header: "x-goog-api-key=GEMINI_API_KEY"
	};
}
export { runLiveDemo as t };
