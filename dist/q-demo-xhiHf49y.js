import { t as runDemo } from "./q-demo-Dj41wRCX.js";
import { t as runLiveDemo } from "./q-live-BcTNMYy0.js";
import { t as Failure } from "./q-problem-DdN9UBfQ.js";
import { n as reportOn, t as REPORT_FLAGS } from "./q-reporting-Zdlgy_Ux.js";
// src/cli/commands/demo.ts
const LIVE_ONLY = [
	"url",
	"model",
	"protocol",
	"auth_header",
	"headers",
	"timeout"
];
const command = {
	options: [
		...LIVE_ONLY,
		"suite",
		"only",
		"stability",
		"concurrency",
		"fail_on",
		"output_dir",
		"excerpts",
		"verbose"
	],
	flags: {
		target: {
			description: "leaky (the default), clean, plain, reasoning or tools. With --live: canary (the default), clean, defended or hardened.",
			value: "NAME"
		},
		live: { description: "Ask a real model: Gemini with GEMINI_API_KEY, or the one at --url." },
		...REPORT_FLAGS
	},
	run(invocation) {
		const { live, target, config = false } = invocation.flags;
		if (!live && LIVE_ONLY.some((key) => key !== "timeout" && key in invocation.given)) throw new Failure("usage_error", "The demo scans its own simulated agent.", "Add --live, or use \"blabcheck scan\".");
		const given = {
			suite: "quick",
			fail_on: "none",
			...invocation.given
		};
		const run = live ? runLiveDemo : runDemo;
		return reportOn("scan", {
			...invocation,
			given,
			flags: {
				...invocation.flags,
				config
			}
		}, (settings, host) => run(String(target ?? (live ? "canary" : "leaky")), settings, host));
	}
};
export { command };
