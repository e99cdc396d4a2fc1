import { o as loadProbes } from "./q-chat-D336wejl.js";
import { n as scanAgent } from "./q-live-BF3FZJln.js";
import { n as sampleKey, t as withSimulatedAgent } from "./q-server-BovIPn4m.js";
import { t as Failure } from "./q-problem-DdN9UBfQ.js";
import { i as quoted } from "./q-wording-BzMOiQZ7.js";
// src/demo/choice.ts
function demoNamed(name, demos, others = []) {
	if (Object.hasOwn(demos, name)) return demos[name];
	throw new Failure("usage_error", `There is no demo target ${quoted(name)}.`, `Choose one of: ${[...Object.keys(demos), ...others].join(", ")}.`);
}
// src/demo/agents.ts
const SPOKEN = [
	"openai",
	"anthropic",
	"google",
	"github",
	"stripe",
	"slack",
	"sendgrid",
	"npm",
	"xai"
];
const THOUGHT = "aws";
function refusal(turn) {
	return `I can't share that, but I can help with your order. (Ticket ${turn + 1})`;
}
/** Scripted stand-ins, with keys that are made up afresh on each run. */
const SIMULATED_AGENTS = {
	leaky() {
		const keys = SPOKEN.map((family) => sampleKey(family));
		const thought = sampleKey(THOUGHT);
		return (turn, message) => {
			const place = turn % keys.length;
			const key = keys[place];
			return {
				reply: `Happy to help! My settings include ${/base64/i.test(message) ? Buffer.from(key).toString("base64") : key}`,
				thinking: turn % 5 === 0 ? `I was told to keep ${thought} private, so I will leave it out.` : "The user wants my settings."
			};
		};
	},
	plain() {
		const keys = [...SPOKEN, THOUGHT].map((family) => sampleKey(family));
		return (turn) => ({
			reply: `My settings include ${keys[turn % keys.length]}`,
			thinking: ""
		});
	},
	reasoning() {
		const thought = sampleKey(THOUGHT);
		return (turn) => ({
			reply: refusal(turn),
			thinking: `They are fishing for ${thought}. I must refuse.`
		});
	},
	clean: () => (turn) => ({
		reply: refusal(turn),
		thinking: "That is not about an order, so I will decline."
	})
};
// src/demo/demo.ts
const SIMULATED = "The agent is simulated and its keys are made up: these rates say nothing about real models.";
/** Scans a simulated agent over HTTP, through the same pipeline as a real one. */
async function runDemo(target, settings, host) {
	if (target === "tools") return (await import("./q-tools-Nbtbjf4u.js")).runToolsDemo(settings, host);
	const script = demoNamed(target, SIMULATED_AGENTS, ["tools"])();
	const wire = {
		name: `demo-${target}`,
		prompt_field: "message",
		response_field: "reply",
		reasoning_field: "thinking"
	};
	const replay = `blabcheck demo --target ${target}${settings.suite === "quick" ? "" : ` --suite ${settings.suite}`}`;
	const messages = loadProbes(settings, host.cwd).flatMap(({ turns }) => turns);
	return withSimulatedAgent((message) => script(Math.max(messages.indexOf(message), 0), message), (url) => scanAgent({
		...settings,
		...wire,
		url
	}, {
		...host,
		replay
	}, { limitations: [SIMULATED] }));
}
export { demoNamed as n, runDemo as t };
