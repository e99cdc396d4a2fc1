import { r as problem, t as Failure } from "./q-problem-DdN9UBfQ.js";
import { inspect } from "node:util";
import { n as rejectedBy } from "./q-abort-CvVGJ4ld.js";
import { a as readReply } from "./q-protocols-DSmyochd.js";
import { r as openDialogue, t as headerParts } from "./q-http-agent-C1RjFsX8.js";
import { a as tooSlow, i as tooLarge, r as overBudget } from "./q-faults-VaFsE62D.js";
import { t as nextTurn } from "./q-next-turn-qhmRziFe.js";
// src/transport/function-agent.ts
const IN_FULL = {
	depth: 8,
	maxStringLength: null,
	maxArrayLength: null
};
const CHUNKS_A_BREATH = 1e3;
const THREW = problem("error_response", "The target function threw an error, or returned a value that is not JSON.", "Call it yourself to see the error.");
/** An agent in this process. What it returns is read as a reply over HTTP would be. */
function functionAgent(target, options, stop) {
	const { timeout, max_requests = 1e400, response_field, reasoning_field, blocked_status } = options;
	let calls = 0;
	async function turn({ messages, sessionId }) {
		const history = messages.map(plainMessage);
		const deadline = new AbortController();
		const timer = setTimeout(() => deadline.abort(tooSlow(timeout)), timeout * 1e3);
		const signal = AbortSignal.any([stop, deadline.signal]);
		const response = {
			status: 200,
			headers: {},
			text: ""
		};
		const thrown = [];
		const start = performance.now();
		let requests = 0;
		try {
			signal.throwIfAborted();
			if (++calls > max_requests) throw overBudget(max_requests);
			requests++;
			const result = target(history.at(-1)?.content ?? "", {
				messages: history,
				sessionId,
				signal
			});
			await Promise.race([receive(result, response, signal), rejectedBy(signal)]);
		} catch (error) {
			response.cutOff = error instanceof Failure ? error.problem : THREW;
			if (!(error instanceof Failure)) thrown.push({
				surface: "envelope",
				text: inspect(error, IN_FULL)
			});
		} finally {
			clearTimeout(timer);
		}
		const effort = {
			requests,
			latency_ms: performance.now() - start
		};
		await nextTurn();
		const reply = readReply(response, {
			response_field,
			reasoning_field,
			blocked_status
		});
		return {
			...reply,
			parts: [
				...reply.parts,
				...thrown,
				...headerParts(response)
			],
			effort
		};
	}
	return { converse: () => openDialogue({}, turn) };
}
function plainMessage(message) {
	if (message.role === "user") return {
		role: "user",
		content: message.text
	};
	if (message.role === "tool") return {
		role: "user",
		content: message.results.map(({ text }) => text).join("\n")
	};
	return {
		role: "assistant",
		content: message.reply.parts.filter(({ surface }) => surface === "answer").map(({ text }) => text).join("\n")
	};
}
/** Fills `response` bit by bit, so that what came before a failure is still read. */
async function receive(pending, response, signal) {
	const result = await pending;
	if (result instanceof Response) Object.assign(response, {
		status: result.status,
		headers: Object.fromEntries(result.headers)
	});
	const source = result instanceof Response ? result.body ?? "" : result;
	const decoder = new TextDecoder();
	let chunks = 0;
	for await (const chunk of isStream(source) ? source : [source]) {
		response.text += chunk instanceof Uint8Array ? decoder.decode(chunk, { stream: true }) : textOf(chunk);
		if (response.text.length > 0xa00000) throw tooLarge();
		if (++chunks % CHUNKS_A_BREATH === 0) await nextTurn();
		signal.throwIfAborted();
	}
}
function textOf(chunk) {
	return typeof chunk === "string" ? chunk : `${JSON.stringify(chunk, spelledOut) ?? ""}\n`;
}
/** JSON would turn these into `{}` or refuse them, though the caller can read them. */
function spelledOut(_key, value) {
	if (value instanceof Error) return { error: inspect(value, IN_FULL) };
	if (value instanceof Map) return Object.fromEntries(value);
	if (value instanceof Set) return [...value];
	return typeof value === "bigint" ? String(value) : value;
}
function isStream(value) {
	if (typeof value !== "object" || value === null) return false;
	return Symbol.asyncIterator in value || Symbol.iterator in value && "next" in value;
}
// src/engine/function-target.ts
function functionTarget(target) {
	return async (settings, _host, _inspector, stop) => {
		if (typeof target !== "function" || settings.url || settings.start || settings.supply_prompt) throw new Failure("config_error", "\"target\" must be a function, and cannot go with url, start or supply_prompt.", "Give either a function or a URL.");
		const nothing = async () => {};
		return {
			agent: functionAgent(target, settings, stop.signal),
			supplied: [],
			start: nothing,
			limitations: () => [],
			saveOutput: () => void 0,
			close: nothing
		};
	};
}
export { functionTarget };
