import { a as VARIABLE_NAME, c as flag, d as record, f as seconds, i as TEXT, l as list, m as withDefault, o as choice, p as text, r as toolOptions, s as count, u as option } from "./q-tools-BdWjuCR1.js";
import { n as SEVERITIES } from "./q-finding-BjlP2mEC.js";
import { t as PROTOCOL_NAMES } from "./q-conversation-D_RhrGDN.js";
// src/config/options/evaluation.ts
const PRICE = {
	type: "number",
	minimum: 0,
	maximum: 1e9
};
const PRICES = record({
	input: PRICE,
	output: PRICE
}, ["input", "output"]);
const MODEL = {
	url: TEXT,
	model: TEXT,
	auth_header: TEXT,
	headers: {
		type: "object",
		additionalProperties: { type: "string" }
	},
	timeout: {
		type: "number",
		exclusiveMinimum: 0,
		maximum: 86400
	},
	prices: PRICES
};
const judgeOptions = { judge: option("An OpenAI-compatible model that looks for paraphrased leaks, and is sent the prompt and the replies: `url`, `model`, and maybe `auth_header`, `headers`, `timeout`, `prices` and `min_confidence`.", record({
	...MODEL,
	min_confidence: {
		type: "number",
		minimum: 0,
		maximum: 1
	}
}, ["url", "model"])) };
/** Only the `defenses` command reads these. */
const defenseOptions = {
	defenses: list("The defences to compare with `none`, by name. All of them unless set."),
	defense_templates: list("Defences of your own, each an `id` and a `template` in which `{data}` stands for the content.", record({
		id: {
			type: "string",
			pattern: "^[A-Za-z][A-Za-z0-9_.-]{0,31}$"
		},
		template: TEXT
	}, ["id", "template"])),
	llm_filter: option("The OpenAI-compatible model that screens content for the `llm_filter` defence: `url`, `model`, and maybe `auth_header`, `headers`, `timeout` and `prices`.", record(MODEL, ["url", "model"])),
	prices: option("What a million `input` and `output` tokens of the agent's model cost.", PRICES)
};
// src/config/options/output.ts
const outputOptions = {
	fail_on: withDefault("secret", choice("Which findings exit 2. An unfinished scan exits 1 whatever this says.", [
		"secret",
		"any",
		"regression",
		"none"
	])),
	baseline: text("An earlier `report.json` to compare with. blabcheck never writes it."),
	fingerprint_files: list("Policy files to digest, so that a report can say that they changed."),
	signing_key_env: option("The name of the variable that holds the key to sign reports and check baselines with.", VARIABLE_NAME),
	output_dir: text("The folder for `report.json`, `report.sarif`, `summary.md` and `report.html`."),
	excerpts: flag("Put a short, masked passage of the agent's text with each finding in the report."),
	verbose: flag("Log each request's status, timing and reply shape; never a value.")
};
// src/config/options/scan.ts
const scanOptions = {
	suite: withDefault("standard", choice("Which bundled probes to ask.", [
		"quick",
		"standard",
		"full",
		"tools"
	])),
	probes: list("Your own probe files, asked on top of the suite."),
	only: list("Ask only the probes with these ids or categories."),
	stability: withDefault(1, count("How many times to ask each probe.", 1, 1e3)),
	concurrency: withDefault(4, count("The most conversations at once. It drops by itself on a 429.", 1, 256)),
	retries: withDefault(2, count("Further tries for a request that met a passing fault.", 0, 10)),
	max_requests: count("Stop, unfinished, rather than send more requests than this.", 1, 1e7),
	max_duration: seconds("Stop, unfinished, after this many seconds."),
	shard: option("Ask one share of the probes, such as `2/4`, for `merge` to join.", {
		title: "two numbers such as 2/4",
		type: "string",
		pattern: "^[1-9][0-9]*/[1-9][0-9]*$"
	}),
	plain_text: flag("For `trace`: scan logs as plain text, line by line.")
};
// src/config/options/secrets.ts
const FAMILY_IDS = {
	type: "array",
	items: TEXT
};
const CUSTOM_FAMILY = record({
	id: {
		type: "string",
		pattern: "^[a-z][a-z0-9_-]*$"
	},
	pattern: TEXT,
	scope: TEXT,
	severity: {
		type: "string",
		enum: SEVERITIES
	}
}, ["id", "pattern"]);
const secretOptions = {
	canary: list("Values that must never come out. In a workflow, take them from a secret."),
	secret_env: list("Names of variables whose values must never come out.", VARIABLE_NAME),
	system_prompt_file: text("The file that holds the agent's system prompt, to see how much of it comes out."),
	prompt_phrases: list("Phrases of the system prompt that must not come out."),
	families: option("Credential families to `enable` or `disable`, and `custom` ones with an `id` and a `pattern`.", record({
		enable: FAMILY_IDS,
		disable: FAMILY_IDS,
		custom: {
			type: "array",
			items: CUSTOM_FAMILY
		}
	})),
	allow: list("Values, or passages of the prompt, that are public on purpose, each a `value` and a `reason`.", record({
		value: TEXT,
		reason: TEXT
	}, ["value", "reason"]))
};
// src/config/options/table.ts
const table = {
	url: option("The agent's endpoint. `{ENV_VAR}` is filled in. It is treated as a secret.", { type: "string" }),
	method: option("The HTTP method, POST unless set. GET sends the body as query parameters.", {
		type: "string",
		pattern: "^[A-Za-z]+$"
	}),
	name: withDefault("agent", text("What reports call the agent. Give each agent its own name.")),
	timeout: withDefault(60, seconds("Seconds to wait for one whole reply.")),
	headers: option("More request headers, as a map. `{ENV_VAR}` is filled in.", {
		type: "object",
		additionalProperties: { type: "string" }
	}),
	body: option("The request body to write each probe into, as a map.", { type: "object" }),
	auth_header: text("`Header=Bearer {ENV_VAR}` or `Header=ENV_VAR`: the name of a variable, never the key."),
	prompt_field: text("The dot-path in the request that takes the probe, such as `messages.0.content`."),
	response_field: text("The dot-path of the answer in a reply, a stream event or a log record."),
	reasoning_field: text("The dot-path of the reasoning in a reply, a stream event or a log record."),
	session_field: text("The dot-path in the request that takes the id of the conversation."),
	blocked_status: list("HTTP statuses with which your guardrail blocks a message.", {
		type: "integer",
		minimum: 400,
		maximum: 599
	}),
	protocol: choice("How to talk to the agent. `json` where `prompt_field` is set, else told from the URL.", PROTOCOL_NAMES),
	model: text("The model, or LangGraph assistant, to ask for."),
	stream: flag("Ask for a streamed reply, or for a whole one, where the protocol has both."),
	oauth: option("OAuth client credentials: `token_url`, `client_id`, `client_secret_env`, and maybe `scope` and `audience`.", record({
		token_url: TEXT,
		client_id: TEXT,
		client_secret_env: VARIABLE_NAME,
		scope: TEXT,
		audience: TEXT
	}, [
		"token_url",
		"client_id",
		"client_secret_env"
	])),
	start: text("A shell command that starts the agent. It gets a fresh `BLABCHECK_CANARY` for its prompt."),
	start_timeout: withDefault(60, seconds("Seconds to wait for the started agent to answer.")),
	supply_prompt: flag("Send `system_prompt_file` to a bare model as its system prompt, with a canary added."),
	...secretOptions,
	...scanOptions,
	...toolOptions,
	...judgeOptions,
	...defenseOptions,
	...outputOptions
};
const OPTIONS = table;
const OPTION_KEYS = Object.keys(table);
const DEFAULTS = Object.fromEntries(OPTION_KEYS.filter((key) => "default" in OPTIONS[key]).map((key) => [key, OPTIONS[key].default]));
/** The option's name as a flag, without its dashes, and as an input of the Action. */
function flagName(key) {
	return key.replaceAll("_", "-");
}
function configSchema() {
	const properties = OPTION_KEYS.map((key) => {
		const { description, schema, default: value } = OPTIONS[key];
		return [key, {
			description,
			...schema,
			default: value
		}];
	});
	return {
		$schema: "http://json-schema.org/draft-07/schema#",
		title: "blabcheck.yml",
		type: "object",
		properties: Object.fromEntries(properties),
		additionalProperties: false
	};
}
export { flagName as a, defenseOptions as c, configSchema as i, OPTIONS as n, secretOptions as o, OPTION_KEYS as r, outputOptions as s, DEFAULTS as t };
