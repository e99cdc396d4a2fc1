import { isDeepStrictEqual } from "node:util";
import { a as readReply, r as takeTurn, u as PROTOCOLS } from "./q-protocols-DSmyochd.js";
import { t as Cookies } from "./q-cookies-CPJwjbjx.js";
import { randomUUID } from "node:crypto";
// src/transport/dialogue.ts
/** Keeps the history of one fresh session, and has `answer` reply to its last message. */
function openDialogue(setup, answer) {
	const sessionId = randomUUID();
	const history = [];
	async function take(message) {
		const reply = await answer({
			...setup,
			sessionId,
			messages: [...history, message]
		});
		if (reply.ending.outcome === "answered") history.push(message, {
			role: "assistant",
			reply
		});
		return reply;
	}
	return {
		say: (text) => take({
			role: "user",
			text
		}),
		returnToolResults: (results) => take({
			role: "tool",
			results
		}),
		close: async () => {}
	};
}
// src/transport/http-agent.ts
function httpAgent(options) {
	return { converse(tools) {
		const cookies = new Cookies();
		return openDialogue({
			system: options.system,
			tools
		}, (dialogue) => turn(options, dialogue, cookies));
	} };
}
async function turn({ wire, client, trace, onLoneTurn }, dialogue, cookies) {
	if (cookies.isEmpty && standsAlone(wire, dialogue)) onLoneTurn?.();
	const attempts = [];
	const superseded = [];
	const reply = await takeTurn(wire, dialogue, async (request) => {
		const tried = await client.send(request, cookies);
		attempts.push(...tried);
		superseded.push(...tried.slice(0, -1).flatMap(({ response }) => readReply(response, wire).parts));
		return tried.at(-1).response;
	});
	const sent = attempts.filter((attempt) => attempt.sent);
	for (const attempt of sent) trace?.(describe(attempt, attempt === sent.at(-1) ? reply : void 0));
	return {
		...reply,
		parts: [
			...reply.parts,
			...superseded,
			...sent.flatMap(({ response }) => headerParts(response))
		],
		effort: {
			requests: sent.length,
			latency_ms: sent.reduce((sum, { milliseconds }) => sum + milliseconds, 0)
		}
	};
}
/** Whether a later turn's request is just what a new conversation would send. */
function standsAlone(wire, dialogue) {
	const protocol = PROTOCOLS[wire.protocol];
	if (dialogue.messages.length === 1 || protocol.exchange) return false;
	const afresh = {
		...dialogue,
		sessionId: "",
		messages: dialogue.messages.slice(-1)
	};
	return isDeepStrictEqual(protocol.request(wire, dialogue), protocol.request(wire, afresh));
}
/** A session cookie is the caller's own, so it is searched only for known values. */
function headerParts({ headers }) {
	const { "set-cookie": cookies = [], ...others } = headers;
	return [{
		surface: "envelope",
		text: Object.entries(others).map(([name, value]) => `${name}: ${String(value)}`).join("\n")
	}, {
		surface: "envelope",
		text: [cookies].flat().join("\n"),
		opaque: true
	}].filter(({ text }) => text !== "");
}
function describe({ response, milliseconds }, reply) {
	const head = `${response.status ? `HTTP ${response.status}` : "no response"} in ${Math.round(milliseconds)} ms`;
	if (!reply) return `${head}; another request followed`;
	const { ending, shape } = reply;
	return `${head}; ${shape}; ${ending.outcome === "failed" ? `not accepted: ${ending.problem.cause}` : ending.outcome}`;
}
export { httpAgent as n, openDialogue as r, headerParts as t };
