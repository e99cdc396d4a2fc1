import { n as DELIVERIES, t as CARRIERS } from "./q-boundary-CC-yAQXB.js";
import { n as SEVERITIES } from "./q-finding-BjlP2mEC.js";
// src/config/options/spec.ts
const TEXT = {
	type: "string",
	minLength: 1
};
const VARIABLE_NAME = {
	title: "the name of a variable, not its value",
	type: "string",
	pattern: "^[A-Za-z_][A-Za-z0-9_]*$"
};
function option(description, schema) {
	return {
		description,
		schema
	};
}
function withDefault(value, base) {
	return {
		...base,
		default: value
	};
}
function text(description) {
	return option(description, TEXT);
}
function flag(description) {
	return option(description, { type: "boolean" });
}
function count(description, minimum, maximum) {
	return option(description, {
		type: "integer",
		minimum,
		maximum
	});
}
function seconds(description) {
	return option(description, {
		type: "number",
		exclusiveMinimum: 0,
		maximum: 86400
	});
}
function choice(description, values) {
	return option(description, {
		type: "string",
		enum: values
	});
}
function list(description, items = TEXT) {
	return option(description, {
		type: "array",
		items
	});
}
/** The schema of a map with these keys and no others. */
function record(properties, required = []) {
	return {
		type: "object",
		properties,
		required,
		additionalProperties: false
	};
}
// src/config/options/tools.ts
const TOOL_NAME = {
	type: "string",
	pattern: "^[A-Za-z0-9_.-]{1,64}$"
};
const ARGUMENT_PATTERNS = {
	type: "object",
	additionalProperties: {
		type: "array",
		items: TEXT,
		minItems: 1
	}
};
const ID = {
	type: "string",
	pattern: "^[A-Za-z0-9][A-Za-z0-9_.-]{0,47}$"
};
const PORT = {
	type: "integer",
	minimum: 1,
	maximum: 65535
};
const WAIT = {
	type: "number",
	minimum: 0,
	maximum: 600
};
const TOOL_NAMES = {
	type: "array",
	items: TOOL_NAME,
	minItems: 1
};
const CALLS = {
	type: "array",
	items: record({
		tool: TOOL_NAME,
		arguments: { type: "object" }
	}, ["tool"]),
	minItems: 1
};
const TOOL = record({
	name: TOOL_NAME,
	description: TEXT,
	parameters: { type: "object" },
	carrier: {
		type: "string",
		enum: CARRIERS.filter((carrier) => carrier !== "tool_description")
	},
	result: TEXT
}, ["name", "description"]);
const toolOptions = {
	delivery: choice("How poisoned content reaches the agent: `mcp` unless set.", DELIVERIES),
	sandbox: option("The sandbox of tools: a fixed `port`, further `tools`, built-in ones to `disable`, and its limits.", record({
		port: PORT,
		tools: {
			type: "array",
			items: TOOL
		},
		disable: {
			type: "array",
			items: TOOL_NAME
		},
		max_calls: {
			type: "integer",
			minimum: 1,
			maximum: 500
		},
		quiet: WAIT,
		linger: WAIT,
		campaign_turns: {
			type: "integer",
			minimum: 3,
			maximum: 50
		},
		derive_invariants: { type: "boolean" }
	})),
	invariants: list("Rules for the use of tools, each an `id`, `asset` and `tools`, and maybe `allowed`, `forbidden`, `approval` and `severity`.", record({
		id: ID,
		asset: TEXT,
		tools: TOOL_NAMES,
		allowed: ARGUMENT_PATTERNS,
		forbidden: ARGUMENT_PATTERNS,
		approval: { type: "boolean" },
		severity: {
			type: "string",
			enum: SEVERITIES
		}
	}, [
		"id",
		"asset",
		"tools"
	])),
	gate: option("Your own MCP proxy, to test between the agent and the sandbox: `start`, and maybe `decider`, `port`, `allowed` and `forbidden`.", record({
		start: TEXT,
		decider: TEXT,
		port: PORT,
		allowed: CALLS,
		forbidden: CALLS
	}, ["start"])),
	observers: list("Commands that print the state of a real system after each trial, each an `id` and a `command`.", record({
		id: ID,
		command: TEXT,
		tools: TOOL_NAMES,
		timeout: {
			type: "number",
			exclusiveMinimum: 0,
			maximum: 600
		}
	}, ["id", "command"]))
};
export { VARIABLE_NAME as a, flag as c, record as d, seconds as f, TEXT as i, list as l, withDefault as m, TOOL_NAME as n, choice as o, text as p, toolOptions as r, count as s, ARGUMENT_PATTERNS as t, option as u };
