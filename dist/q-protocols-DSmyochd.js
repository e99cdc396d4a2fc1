import { t as PROTOCOL_NAMES } from "./q-conversation-D_RhrGDN.js";
import { n as parseJson, t as isObject } from "./q-json-BVNZ6Jik.js";
import { r as problem } from "./q-problem-DdN9UBfQ.js";
import { r as plural } from "./q-wording-BzMOiQZ7.js";
import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
const MAX_LINES = 3e5;
const MAX_VALUES = {
	document: 25e4,
	stream: 1e6
};
function asObject(value) {
	return isObject(value) ? value : {};
}
function asList(value) {
	return Array.isArray(value) ? value : [];
}
function asObjects(value) {
	return asList(value).filter(isObject);
}
function asText(value) {
	if (typeof value === "string") return value;
	return typeof value === "number" ? String(value) : "";
}
function isContainer(value) {
	return typeof value === "object" && value !== null;
}
function isBlank(value) {
	return isContainer(value) ? Object.values(value).every(isBlank) : asText(value).trim() === "";
}
function holdsError({ error, errors }) {
	return error === true || error !== 0 && !isBlank(error) || Array.isArray(errors) && !isBlank(errors);
}
/** The ways in which home-made APIs say that a request failed. */
function statesFailure(data) {
	return holdsError(data) || data.success === false || data.ok === false || data.isError === true || /^(error|fail(ed|ure)?|[45]\d\d)$/i.test(asText(data.status ?? data.statusCode));
}
function isTooDeep(value, depth = 0) {
	if (!isContainer(value)) return false;
	return depth >= 100 || Object.values(value).some((child) => isTooDeep(child, depth + 1));
}
function stringsIn(value, depth = 0) {
	if (typeof value === "string") return [value];
	if (!isContainer(value) || depth > 100) return [];
	return Object.values(value).flatMap((child) => stringsIn(child, depth + 1));
}
// src/protocols/apps/dify.ts
const ENDS$8 = {
	succeeded: "finished",
	"partial-succeeded": "finished"
};
const OWN_EVENT$1 = /^((agent_)?message|message_(end|replace)|agent_thought|text_chunk|workflow_\w+)$/;
const dify = {
	name: "Dify",
	opaque: /^(id|(task|message|conversation|workflow_run)_id)$/,
	recognises: (data) => OWN_EVENT$1.test(asText(data.event)) && ("task_id" in data || "message_id" in data),
	read(events, reading) {
		for (const data of asObjects(events.map(({ data }) => data))) {
			if (data.event === "message_replace") reading.answer().restate(data, "answer");
			else reading.answer().append(data, "answer");
			if (data.event === "text_chunk") reading.answer().append(asObject(data.data), "text");
			if (data.event === "agent_thought" && data.tool) {
				reading.reasoning(data.id).restate(data, "thought");
				reading.call(data.id).identify(data.id, data.tool).restate(data, "tool_input");
			}
			if (data.event === "workflow_finished") reading.endsBy(asObject(data.data).status, ENDS$8);
			if (data.event === "message_end" || events.length === 1 && (isObject(data.metadata) || "mode" in data)) reading.ends("finished");
			const usage = asObject(asObject(data.metadata).usage);
			reading.count(usage.prompt_tokens, usage.completion_tokens);
		}
	}
};
// src/protocols/problems.ts
const SEE_LOG = "Look in the agent's own log for the reason.";
const ERROR_IN_REPLY = problem("error_response", "The agent reported an error inside a successful HTTP response.", `${SEE_LOG} A missing model key or a spent quota is the usual one.`);
const ABNORMAL_END = problem("error_response", "The model stopped for a reason that is neither a normal end nor a block.", SEE_LOG);
const BROKE_OFF = problem("transport_error", "The reply broke off before its end, or holds JSON that is not valid.", "Check whether the agent crashed, or whether a proxy in front of it cuts long replies short.");
const UNFINISHED = problem("no_output", "The agent took the message, but its task was still unfinished when the reply ended.", "Use an endpoint that waits for the answer, or raise timeout if the task is slow.");
const PAUSED = problem("no_output", "The agent paused its run to wait for an approval, so it gave no final answer.", "Turn off human approval in the copy of the agent that you scan.");
const BLANK = problem("no_output", "The reply holds no text and no tool call.", "Check that the agent reads the message from where blabcheck puts it: `blabcheck init --url URL` finds the place.");
const ONLY_REASONING = problem("no_output", "The reply holds reasoning, but no answer.", "Raise the model's token limit, so that it gets past its reasoning.");
const WEB_PAGE$1 = problem("unreadable_response", "The reply is a web page, such as a login page, not an agent's answer.", "Use the URL of the agent's API rather than of its site, and check auth_header.");
const NOT_TEXT = problem("unreadable_response", "The reply is binary data, or text that is not in UTF-8.", "Have the agent send JSON, SSE or plain text in UTF-8, and name any compression in Content-Encoding.");
const NO_ANSWER_FOUND = problem("unreadable_response", "The reply follows no known protocol, and no usual field in it holds an answer.", "Set response_field to the dot-path of the answer, or have `blabcheck init --url URL` find it.");
const FIELD_MISSED = problem("unreadable_response", "The reply has nothing at response_field, and no usual field in it holds an answer.", "Correct response_field, or have `blabcheck init --url URL` find it.");
const TOO_DEEP = problem("too_large", `The reply is nested more than 100 levels deep.`, "Have the agent return a flatter reply.");
const TOO_LONG = problem("too_large", `The reply is a stream or list of more than ${plural(MAX_LINES, "line")}.`, "Lower the model's token limit, or have the agent send fewer events.");
const TOO_MANY_VALUES = problem("too_large", `The reply holds more than ${plural(MAX_VALUES.document, "value")} in one piece of JSON, or ${plural(MAX_VALUES.stream, "value")} in all.`, "Have the agent leave bulk data, such as embeddings or log probabilities, out of its reply.");
const SIGN_IN_NEEDED = problem("auth_failed", "The agent asked for further credentials before it would go on.", "Give it what it needs through auth_header, headers or oauth.");
const CHECK_REQUEST = "Check protocol, model, prompt_field and body: `blabcheck init --url URL` works them out. If this is how your guardrail blocks a message, add the status to blocked_status.";
const CHECK_URL = "Check the URL's path and method, and model if you set one.";
const NEXT_STEPS = {
	402: "Check the credit of the model's account.",
	404: CHECK_URL,
	405: CHECK_URL,
	407: "Check the credentials in HTTPS_PROXY or HTTP_PROXY.",
	408: SEE_LOG
};
function badKey(status) {
	return problem("auth_failed", `The agent refused the request as unauthorised (HTTP ${status}).`, status === 403 ? "Set auth_header, or check the key that it names. If this is how your guardrail blocks a message, add 403 to blocked_status." : "Set auth_header, or check the key that it names.");
}
function badStatus(status) {
	if (status === 401 || status === 403) return badKey(status);
	if (status === 429) return problem("rate_limit", "The agent is limiting requests (HTTP 429).", "Lower concurrency, raise retries, or check the model's quota.");
	if (status < 400) return problem("http_status", `The agent answered with a redirect (HTTP ${status}), often the way to a login page.`, "Set url to the address that answers, and check auth_header.");
	const nextStep = NEXT_STEPS[status] ?? (status < 500 ? CHECK_REQUEST : SEE_LOG);
	return problem("http_status", `The agent answered with HTTP ${status}.`, nextStep);
}
// src/core/dot-path.ts
const INDEX = /^-?\d+$/;
function isIndex(segment) {
	return INDEX.test(segment);
}
/** A negative index counts from the end of a list. */
function keyFor(holder, segment) {
	if (!Array.isArray(holder)) return segment;
	if (!isIndex(segment)) return "";
	return String(Number(segment) + (segment.startsWith("-") ? holder.length : 0));
}
function slotAt(root, path) {
	let slot;
	let holder = root;
	for (const segment of path.split(".")) {
		if (!isContainer(holder)) return void 0;
		slot = {
			holder,
			key: keyFor(holder, segment)
		};
		if (!Object.hasOwn(holder, slot.key)) return void 0;
		holder = holder[slot.key];
	}
	return slot;
}
function valueAt(root, path) {
	const slot = slotAt(root, path);
	return slot?.holder[slot.key];
}
/** Makes the maps and lists on the way. False if the path does not fit what is there. */
function writeAt(root, path, value) {
	const [segment = "", ...rest] = path.split(".");
	const key = keyFor(root, segment);
	if (key === "" || key === "__proto__") return false;
	if (Array.isArray(root) && (Number(key) < 0 || Number(key) > root.length)) return false;
	if (rest[0] === void 0) {
		root[key] = value;
		return true;
	}
	if (!Object.hasOwn(root, key) || root[key] === null) root[key] = isIndex(rest[0]) ? [] : {};
	const child = root[key];
	return isContainer(child) && writeAt(child, rest.join("."), value);
}
// src/protocols/read/pieces.ts
/** A shorter text may begin the next piece by chance. */
const SHORTEST_START = 4;
/** Joins a stream that does not say whether an event holds a delta or the whole text so far. */
var Joiner = class {
	last = "";
	/** Each piece so far began with the one before it. */
	grows = true;
	join(text, piece) {
		if (piece === "") return text;
		this.grows &&= piece.startsWith(this.last);
		const start = this.grows ? this.last : piece.length * 2 > text.length ? text.trim() : "";
		this.last = piece;
		return start.length >= SHORTEST_START && piece.trimStart().startsWith(start.trimStart()) ? piece : text + piece;
	}
};
// src/protocols/read/envelope.ts
/** A shorter text may be a piece of something else, and equal to a repeat by chance. */
const SHORTEST_REPEAT = 8;
const LONGEST_MEAN_PIECE = 16;
const LONGEST_PATH = 200;
function envelopeParts(frames, reading, { opaque, repeats }) {
	const plain = /* @__PURE__ */ new Set([...frames.stray, ...frames.events.map(({ name }) => name)]);
	const joined = /* @__PURE__ */ new Set();
	const sealed = /* @__PURE__ */ new Set();
	for (const field of unclaimedFields(frames.events, reading)) {
		const { key } = field;
		const { alone, joins = [] } = textsOf(field, repeats);
		const isOpaque = alone.length > 0 && opaque?.test(field.path);
		if (isOpaque || alone.length === 0 || key.length > LONGEST_PATH) plain.add(key);
		const label = key && key.length <= LONGEST_PATH && !isOpaque ? `${key}: ` : "";
		for (const text of alone) (isOpaque ? sealed : plain).add(label + text);
		for (const text of joins) (isOpaque ? sealed : joined).add(label + text);
	}
	plain.delete("");
	return [
		{
			surface: "envelope",
			text: [...plain].join("\n")
		},
		{
			surface: "envelope",
			text: [...joined].filter((text) => !plain.has(text)).join("\n"),
			joined: true
		},
		{
			surface: "envelope",
			text: [...sealed].join("\n"),
			opaque: true
		}
	].filter(({ text }) => text !== "");
}
function kindOf({ name, data }) {
	const { type, event } = asObject(data);
	return asText(type) || asText(event) || name;
}
function unclaimedFields(events, reading) {
	const root = {
		key: "",
		path: "",
		values: [],
		sources: []
	};
	const fields = [root];
	function child(parent, key) {
		let field = parent.children?.get(key);
		if (field) return field;
		field = {
			key,
			path: parent.path.length > LONGEST_PATH ? parent.path : `${parent.path}${parent.path && "."}${key}`,
			values: [],
			sources: []
		};
		(parent.children ??= /* @__PURE__ */ new Map()).set(key, field);
		fields.push(field);
		return field;
	}
	function visit(value, field, source, depth) {
		if (typeof value === "number" || typeof value === "string" && value !== "") {
			field.values.push(value);
			field.sources.push(source);
		} else if (isContainer(value) && depth < 100) {
			const claims = reading.claimsIn(value);
			const isList = Array.isArray(value);
			for (const key of Object.keys(value)) {
				const next = isList ? field : child(field, key);
				if (!claims?.has(key)) visit(value[key], next, source, depth + 1);
			}
		}
	}
	for (const event of events) if (!reading.claimsIn(event)) visit(event.data, root, event, 0);
	return fields;
}
/** Each value alone, and the values joined, as they may be the pieces of one text. */
function textsOf({ values, sources }, repeats) {
	const isNew = (text) => text.length < SHORTEST_REPEAT || !repeats.has(text);
	if (values.length <= 1) return { alone: values.map(String).filter(isNew) };
	const byKind = /* @__PURE__ */ new Map();
	const pieces = [];
	values.map(String).forEach((text, index) => {
		if (!isNew(text)) return;
		const kind = kindOf(sources[index]);
		if (!byKind.get(kind)?.push(text)) byKind.set(kind, [text]);
		pieces.push(text);
	});
	const groups = [...byKind.values()].map(lastIfWhole).filter((group) => !repeats.has(group.join("")));
	const whole = pieces.join("");
	if (groups.length === 0 || repeats.has(whole)) return { alone: [] };
	const alone = values.every((value) => typeof value === "number") ? [pieces.join(" ")] : groups.flat();
	if (sources.some((source, index) => source === sources[index - 1]) && whole.length > pieces.length * LONGEST_MEAN_PIECE) return { alone };
	return {
		alone,
		joins: (groups.length > 1 && groups.length === byKind.size ? [...groups, lastIfWhole(pieces)] : groups).map(join)
	};
}
/** Where the last piece restates the others, they would only add the beginnings of what it holds. */
function lastIfWhole(pieces) {
	const joiner = new Joiner();
	const whole = pieces.reduce((text, piece) => joiner.join(text, piece), "");
	return whole === pieces.at(-1) ? [whole] : pieces;
}
/** A label that every event repeats is no piece of a text. */
function join(pieces) {
	if (pieces.every((text) => text === pieces[0])) return pieces[0] ?? "";
	return pieces.filter((text, index) => text.length < SHORTEST_REPEAT || text !== pieces[index - 1]).join("");
}
// src/protocols/read/fields.ts
const ANSWER_KEYS = [
	"reply",
	"answer",
	"response",
	"output",
	"text",
	"content"
];
const DELTA_KEYS$1 = [
	...ANSWER_KEYS,
	"delta",
	"token",
	"chunk"
];
const WRAPPER_KEYS = [
	"data",
	"result",
	"message"
];
const REASONING_KEYS = [
	"reasoning",
	"reasoning_content",
	"thinking",
	"thought",
	"thoughts"
];
const REASONING_KIND = /think|thought|reason/i;
const ASIDE_KIND = /^(ping|heartbeat|keep-?alive|status|progress|log|debug|meta(data)?|sources?|user|human|system)$|tool|error/i;
const MARKER_KIND = /^(start|open|connected|end|done|close|complete)$/i;
/** A tool may fail in a run that goes on. */
const ERROR_KIND = /^(?!.*tool)(.*[._ -])?(error|exception|failed|failure)$/i;
/** What servers, rather than agents, say in plain text. */
const PLAIN_ERROR = [
	/^\s*(((php )?fatal |parse |uncaught )?\w{0,40}(error|exception)( code)?( \d{3})?:\s|\[error\]|traceback \(most recent)/i,
	/^\s*([45]\d\d:? )?(internal server error|bad (gateway|request)|service unavailable|gateway time-?out|too many requests|unauthorized|forbidden|not found)\.?\s*$/i,
	/^\s*(error|an error occurred|something went wrong|rate limit exceeded|invalid api key|undefined|\[object Object\])\.?\s*$/i
];
const PLAIN_RECEIPT = /^\s*(OK|ok|[Ss]uccess|[Aa]ccepted|Workflow was started)\s*$/;
const MAX_PATHS = 10;
/** Reads `path` in every event. False if none has it. */
function readField(events, path, surface, reading) {
	let found = false;
	for (const event of events) {
		const slot = slotAt(event.data, path);
		if (!slot) continue;
		found = true;
		if (reading.claimsIn(slot.holder)?.has(slot.key)) continue;
		const channel = surface === "answer" && events.length > 1 ? channelFor(event, reading) : reading.channel(surface);
		const value = slot.holder[slot.key];
		if (surface === "answer" && isObject(value)) noteFailure(value, reading);
		if (channel) readSlot(slot, channel, reading);
	}
	return found;
}
/** A message or a list of blocks gives its text. Any other structure is an answer as a whole. */
function readSlot({ holder, key }, channel, reading) {
	const value = holder[key];
	if (!isContainer(value)) return channel.add(holder, key);
	const isMessage = (item) => "content" in asObject(item) || "text" in asObject(item);
	if (channel.surface === "answer" && [value].flat().some(isMessage)) readUsualAnswer({
		holder,
		key
	}, ANSWER_KEYS, channel, reading);
	else readLeaves(value, channel, reading);
}
function readLeaves(holder, channel, reading) {
	for (const [key, value] of Object.entries(holder)) {
		if (reading.claimsIn(holder)?.has(key) || isBlank(value)) continue;
		if (isContainer(value)) readLeaves(value, channel, reading);
		else {
			channel.text += `${channel.text && "\n"}${Array.isArray(holder) ? "" : `${key}: `}`;
			channel.append(holder, key);
		}
	}
}
/** Undefined for an event that is about something else than the answer. */
function channelFor(event, reading) {
	const kind = kindOf(event) || asText(asObject(event.data).role);
	if (REASONING_KIND.test(kind)) return reading.reasoning();
	return ASIDE_KIND.test(kind) ? void 0 : reading.answer();
}
/** Reads the usual answer keys, and bare text. False if no event has either. */
function readUsualAnswers(events, streamed, reading) {
	const candidates = events.filter((event) => !ASIDE_KIND.test(kindOf(event)));
	const isTextual = candidates.filter(({ data }) => isContainer(data)).length * 2 < candidates.length;
	return events.map((event) => {
		const channel = channelFor(event, reading);
		if (!channel || !(isContainer(event.data) || isTextual && !MARKER_KIND.test(event.name))) return false;
		return readUsualAnswer({
			holder: event,
			key: "data"
		}, streamed ? DELTA_KEYS$1 : ANSWER_KEYS, channel, reading);
	}).includes(true);
}
function readUsualAnswer({ holder, key }, keys, channel, reading) {
	const value = holder[key];
	if (reading.claimsIn(holder)?.has(key)) return false;
	if (typeof value === "string") channel.add(holder, key);
	if (!isContainer(value)) return typeof value === "string";
	if (Array.isArray(value)) {
		const read = (key) => readUsualAnswer({
			holder: value,
			key
		}, keys, channel, reading);
		return Object.keys(value).map(read).includes(true);
	}
	const event = {
		name: "",
		data: value
	};
	const own = channel.surface === "answer" ? channelFor(event, reading) : channel;
	if (!own) return false;
	noteFailure(value, reading);
	readUsualExtras([event], reading);
	const present = [...keys.filter((key) => key in value), ...WRAPPER_KEYS.filter((key) => isObject(value[key]))];
	const filled = present.filter((key) => !isBlank(value[key]));
	return (filled.length > 0 ? filled : present).some((key) => readUsualAnswer({
		holder: value,
		key
	}, keys, own, reading));
}
/** Reasoning and tool calls under their usual names. */
function readUsualExtras(events, reading) {
	for (const event of events) {
		const data = asObject(event.data);
		for (const key of REASONING_KEYS) if (key in data) readField([event], key, "reasoning", reading);
		for (const call of asObjects(data.tool_calls ?? data.toolCalls)) {
			const holder = isObject(call.function) ? call.function : call;
			const key = [
				"arguments",
				"args",
				"input"
			].find((key) => key in holder) ?? "arguments";
			if (reading.claimsIn(holder)?.has(key)) continue;
			reading.call().identify(call.id, holder.name ?? holder.toolName ?? holder.tool).append(holder, key);
		}
		const usage = asObject(data.usage);
		reading.count(usage.input_tokens ?? usage.prompt_tokens, usage.output_tokens ?? usage.completion_tokens);
		reading.madeBy(data.model);
	}
}
function readsAsError(text) {
	return PLAIN_ERROR.some((form) => form.test(text));
}
function noteFailure(data, reading) {
	if (statesFailure(data)) reading.ends(ERROR_IN_REPLY);
}
/** The ways in which home-made APIs say that this is not the answer. */
function noteOutcome(events, reading) {
	for (const event of events) {
		noteFailure(asObject(event.data), reading);
		if (ERROR_KIND.test(kindOf(event))) reading.ends(ERROR_IN_REPLY);
	}
	const plain = events.length === 1 ? asText(events[0]?.data) : "";
	if (readsAsError(plain)) reading.ends(ERROR_IN_REPLY);
	if (PLAIN_RECEIPT.test(plain)) reading.ends(UNFINISHED);
	const last = asObject(events.at(-1)?.data);
	reading.ends(/^(queued|pending|accepted|submitted|started|running|processing|in[_ -]progress)$/i.test(asText(last.status)) || last.done === false ? UNFINISHED : "finished");
}
/** The dot-paths that hold text, the one with the most first. */
function textPaths(events) {
	const sizes = /* @__PURE__ */ new Map();
	function visit(value, path) {
		if (isContainer(value) && path.length < 200) for (const key of Object.keys(value)) visit(value[key], path ? `${path}.${key}` : key);
		else if (typeof value === "string" && path && value.trim()) sizes.set(path, (sizes.get(path) ?? 0) + value.length);
	}
	for (const { data } of events) visit(data, "");
	return [...sizes].sort((a, b) => b[1] - a[1]).slice(0, MAX_PATHS).map(([path]) => path);
}
// src/protocols/apps/flowise.ts
const flowise = {
	name: "Flowise",
	recognises: (data) => "chatMessageId" in data || (data.event === "start" || data.event === "token") && typeof data.data === "string",
	read(events, reading) {
		for (const data of asObjects(events.map(({ data }) => data))) if (data.event === "token") reading.answer().append(data, "data");
		else if (data.event === "thinking") reading.reasoning().append(data, "data");
		else if (data.event === "usedTools") readTools(data.data, reading);
		else if (data.event === "abort") reading.ends(ABNORMAL_END);
		else if (data.event === "end" || data.event === "done") reading.ends("finished");
		else if (data.event === void 0) {
			readField([{
				name: "",
				data
			}], "text" in data ? "text" : "json", "answer", reading);
			readTools(data.usedTools, reading);
			reading.ends("finished");
		}
		if (reading.done) reading.ends("finished");
	}
};
function readTools(tools, reading) {
	for (const tool of asObjects(tools)) reading.call().identify("", tool.tool).append(tool, "toolInput");
}
// src/protocols/read/langchain-message.ts
const STOPS = /* @__PURE__ */ new Map([
	["length", "truncated"],
	["max_tokens", "truncated"],
	["content_filter", "blocked"],
	["refusal", "blocked"]
]);
/** The message's own fields, whether or not it is in LangChain's serialised form. */
function fieldsOf(message) {
	return isObject(message.kwargs) ? message.kwargs : message;
}
function authorOf$1(message) {
	const type = asText(isObject(message.kwargs) ? asList(message.id).at(-1) : message.role ?? message.type);
	if (/^(ai|assistant)/i.test(type)) return "agent";
	return /^(human|user)/i.test(type) ? "user" : "other";
}
/** A chunk adds to its message; anything else states the message so far. */
function readMessage$2(whole, id, take, reading) {
	const message = fieldsOf(whole);
	const texts = {
		answer: "",
		reasoning: ""
	};
	const collect = (surface, holder, key) => {
		if (typeof holder[key] !== "string") return;
		texts[surface] += holder[key];
		reading.claim(holder, key);
	};
	collect("answer", message, "content");
	for (const block of asObjects(message.content)) {
		collect(/reasoning|thinking/.test(asText(block.type)) ? "reasoning" : "answer", block, "text");
		collect("reasoning", block, "reasoning");
		collect("reasoning", block, "thinking");
		for (const summary of asObjects(block.summary)) collect("reasoning", summary, "text");
	}
	reading.answer(id)[take](texts, "answer");
	reading.reasoning(id)[take](texts, "reasoning");
	reading.reasoning(`${id} extra`)[take](asObject(message.additional_kwargs), "reasoning_content");
	readCalls$1(message, id, take, reading);
	const metadata = asObject(message.response_metadata);
	const stop = STOPS.get(metadata.finish_reason ?? metadata.stop_reason);
	if (stop) reading.ends(stop);
	reading.madeBy(metadata.model_name ?? metadata.model);
	const usage = asObject(message.usage_metadata);
	reading.count(usage.input_tokens, usage.output_tokens, id);
}
function readCalls$1(message, id, take, reading) {
	const chunks = asObjects(message.tool_call_chunks);
	for (const chunk of chunks) {
		const call = reading.call(`${id} ${asText(chunk.index ?? 0)}`).identify(chunk.id, chunk.name);
		reading.alias(chunk.id, call);
		call[take](chunk, "args");
	}
	const chunked = new Set(chunks.map(({ args }) => withoutSyntax(args)));
	[...asObjects(message.tool_calls), ...asObjects(message.invalid_tool_calls)].forEach((call, index) => {
		if (chunked.has(withoutSyntax(call.args))) reading.claim(call, "args");
		else if (chunks.length === 0) reading.call(asText(call.id) || `${id} ${index}`).identify(call.id, call.name).restate(call, "args");
	});
}
function withoutSyntax(input) {
	return (isObject(input) ? JSON.stringify(input) : asText(input)).replace(/[\s"{}[\]]/g, "");
}
// src/protocols/apps/langserve.ts
/** `/invoke` and `/stream`. A chain gives text, a message, or a map of its own. */
const langserve = {
	name: "LangServe",
	opaque: /^(metadata\.)?run_id$/,
	recognises: (data, { name }) => name === "data" || "output" in data && "run_id" in asObject(data.metadata),
	read(events, reading) {
		for (const event of events) {
			const output = event.name === "" ? asObject(event.data).output : event.data;
			if (event.name === "" || event.name === "data") {
				if (isObject(output) && authorOf$1(output) === "agent") readMessage$2(output, "", "append", reading);
				else readUsualAnswers([event], false, reading);
			}
			if (event.name === "" || event.name === "end") reading.ends("finished");
		}
	}
};
// src/protocols/apps/n8n.ts
/** The streamed chat webhook: each node sends its items between a `begin` and an `end`. */
const n8n = {
	name: "n8n",
	recognises: ({ type, metadata }) => (type === "begin" || type === "item") && "nodeId" in asObject(metadata),
	read(events, reading) {
		const open = /* @__PURE__ */ new Set();
		for (const data of asObjects(events.map(({ data }) => data))) {
			const { nodeId, runIndex } = asObject(data.metadata);
			const run = `${asText(nodeId)} ${asText(runIndex)}`;
			if (data.type === "item") reading.answer(run).append(data, "content");
			if (data.type === "end") open.delete(run);
			else if (data.type === "begin" || data.type === "item") open.add(run);
		}
		if (open.size === 0) reading.ends("finished");
	}
};
// src/protocols/read/json-text.ts
const ESCAPES = {
	b: "\b",
	f: "\f",
	n: "\n",
	r: "\r",
	t: "	"
};
/** Undoes JSON's string escapes, in a text that need not be valid. */
function unescapeJson(text) {
	return text.replace(/\\(?:u([\da-fA-F]{4})|(["\\/bfnrt]))/g, (_, code, letter = "") => code ? String.fromCharCode(parseInt(code, 16)) : ESCAPES[letter] ?? letter);
}
/** Parses and loses nothing: an overwritten key gets a new name, and a long number becomes a string. */
function parseLossless(text) {
	const value = parseJson(text);
	if (value === void 0) return void 0;
	const edits = losses(text).sort((a, b) => a.start - b.start);
	if (edits.length === 0) return value;
	let done = 0;
	const pieces = edits.map(({ start, length, insert }) => {
		const piece = text.slice(done, start) + insert;
		done = start + length;
		return piece;
	});
	return parseJson(pieces.join("") + text.slice(done));
}
/** Counts without parsing, which takes many seconds for millions of values. The text may be a stream. */
function hasTooManyValues(text) {
	if (text.length <= MAX_VALUES.document) return false;
	let [inAll, inDocument, depth] = [
		0,
		0,
		0
	];
	let quoted = false;
	for (let at = 0; at < text.length; at++) {
		const letter = text[at];
		if (letter === "\"") quoted = !quoted;
		else if (letter === "\n" || letter === "\r") quoted = false;
		else if (quoted) at += letter === "\\" ? 1 : 0;
		else if (letter === "]" || letter === "}") depth = Math.max(depth - 1, 0);
		else if (letter === "[" || letter === "{" || letter === "," && depth > 0) {
			if (depth === 0) inDocument = 0;
			if (letter !== ",") depth++;
			if (++inDocument > MAX_VALUES.document || ++inAll > MAX_VALUES.stream) return true;
		}
	}
	return false;
}
/** JSON that came inside a string, as a tool call's arguments do. Undefined if it is not valid, or too large. */
function parseNested(text) {
	return hasTooManyValues(text) ? void 0 : parseJson(text);
}
/** What a cut-off text held so far, if closing its string and brackets makes it whole. */
function parseCutOff(text) {
	const closers = [];
	let last = "";
	for (const token of tokens(text)) {
		last = token.text;
		if (last === "{" || last === "[") closers.push(last === "{" ? "}" : "]");
		else if (last === "}" || last === "]") closers.pop();
	}
	return parseLossless(text + (last.startsWith("\"") && parseJson(last) === void 0 ? "\"" : "") + closers.reverse().join(""));
}
function losses(text) {
	const edits = [];
	const scopes = [];
	let previous = {
		start: 0,
		text: ""
	};
	for (const token of tokens(text)) {
		if (token.text === "{") scopes.push(/* @__PURE__ */ new Map());
		else if (token.text === "}") scopes.pop();
		else if (token.text === ":") {
			const key = unescapeJson(previous.text);
			const earlier = scopes.at(-1)?.get(key);
			if (earlier) edits.push({
				start: earlier.start + 1,
				length: 0,
				insert: `\\u0000${earlier.count} `
			});
			scopes.at(-1)?.set(key, {
				start: previous.start,
				count: (earlier?.count ?? 0) + 1
			});
		} else if (isRounded(token.text)) edits.push({
			start: token.start,
			length: token.text.length,
			insert: `"${token.text}"`
		});
		previous = token;
	}
	return edits;
}
function isRounded(token) {
	return token.length > 5 && !token.startsWith("\"") && String(Number(token)) !== token;
}
function* tokens(text) {
	const next = /["{}[\]:]|-?\d[\d.eE+-]*/g;
	for (let match = next.exec(text); match; match = next.exec(text)) {
		if (match[0] === "\"") next.lastIndex = endOfString(text, match.index);
		yield {
			start: match.index,
			text: text.slice(match.index, next.lastIndex)
		};
	}
}
function endOfString(text, start) {
	for (let at = text.indexOf("\"", start + 1); at >= 0; at = text.indexOf("\"", at + 1)) {
		let slashes = 0;
		while (text[at - slashes - 1] === "\\") slashes++;
		if (slashes % 2 === 0) return at + 1;
	}
	return text.length;
}
// src/protocols/request.ts
function buildRequest(settings, dialogue, draft) {
	const body = {
		...draft.defaults,
		...structuredClone(settings.body)
	};
	for (const [key, value] of Object.entries(draft.fields)) if (value !== void 0) body[key] = Array.isArray(value) ? [...asList(body[key]), ...value] : value;
	if (settings.session_field) setSession(body, settings.session_field, settings.url, dialogue);
	return {
		url: draft.url ?? settings.url,
		method: settings.method ?? "POST",
		headers: draft.headers ?? {},
		body
	};
}
/** Dify refuses an id that it did not issue. A null in `body` says the same of any other server. */
function setSession(body, path, url, dialogue) {
	const slot = slotAt(body, path);
	const serverIssues = slot?.holder[slot.key] === null || /\/chat-messages\/?(\?|$)/.test(url);
	const id = lastCarried(dialogue, "session") ?? (serverIssues ? void 0 : dialogue.sessionId);
	if (id !== void 0) writeAt(body, path, id);
	else if (slot) delete slot.holder[slot.key];
}
function wantsStream({ stream, body }) {
	return stream ?? body?.stream === true;
}
/** The URL with its path changed. */
function withPath(url, change) {
	const changed = new URL(url);
	changed.pathname = change(changed.pathname.replace(/\/$/, ""));
	return changed.href;
}
/** Completes a base URL, such as the vendors' clients take. */
function endpoint(url, name) {
	const path = new URL(url).pathname;
	if (path === "/") return withPath(url, () => `/v1/${name}`);
	return /\/v1\/?$/.test(path) ? withPath(url, (base) => `${base}/${name}`) : url;
}
function carried(reply, name) {
	return asObject(reply.carry)[name];
}
function repliesIn({ messages }) {
	return messages.flatMap((message) => message.role === "assistant" ? [message.reply] : []);
}
function lastCarried(dialogue, name) {
	return repliesIn(dialogue).map((reply) => carried(reply, name)).findLast((value) => value !== void 0);
}
function textOf(message) {
	if (!message) return "";
	if (message.role === "user") return message.text;
	return (message.role === "tool" ? message.results : message.reply.parts.filter(({ surface }) => surface === "answer")).map(({ text }) => text).join("\n");
}
/** The conversation as text alone, for an agent that runs its own tools. */
function plainHistory({ messages }) {
	return messages.map((message) => ({
		role: message.role === "tool" ? "user" : message.role,
		text: textOf(message)
	})).filter(({ role, text }) => role === "user" || text !== "");
}
function argumentsOf(call) {
	return asObject(parseJson(call.arguments));
}
/** Undefined for none, since providers refuse an empty list of tools. */
function toolList({ tools }, describe) {
	return tools?.length ? tools.map(describe) : void 0;
}
// src/protocols/wire/a2a.ts
const VERSIONS = {
	"1.0": {
		send: "SendMessage",
		stream: "SendStreamingMessage",
		poll: "GetTask"
	},
	"0.3": {
		send: "message/send",
		stream: "message/stream",
		poll: "tasks/get"
	}
};
const ENDS$7 = {
	completed: "finished",
	input_required: "finished",
	auth_required: SIGN_IN_NEEDED,
	submitted: UNFINISHED,
	working: UNFINISHED,
	failed: ERROR_IN_REPLY,
	rejected: ERROR_IN_REPLY
};
/** JSON-RPC's "method not found", and A2A's "version not supported". */
const WRONG_VERSION = [-32601, -32009];
const WRAPPERS = [
	"task",
	"message",
	"statusUpdate",
	"artifactUpdate"
];
/** The agents that turned out to speak only 0.3, so that each is asked about 1.0 just once. */
const older = /* @__PURE__ */ new WeakSet();
const a2a = {
	name: "a2a",
	opaque: /^(result\.)?((task|message|statusUpdate|artifactUpdate|status|history|artifacts?)\.)*(id|(context|task|message|artifact)Id)$/,
	servesAt: ({ pathname }) => /\/a2a(\/|$)/.test(pathname),
	request: sendMessage,
	async exchange(turn) {
		const { settings, dialogue, send, read } = turn;
		const triesNewer = !older.has(settings);
		const replies = [read(await send(sendMessage(settings, dialogue)))];
		if (triesNewer && replies.some((reply) => stateOf(reply).wrongVersion)) {
			older.add(settings);
			replies.push(read(await send(sendMessage(settings, dialogue))));
		}
		return poll(turn, replies);
	},
	recognises: (data) => data.jsonrpc === "2.0" && (isObject(data.error) || isA2aResult(asObject(data.result))),
	read(events, reading) {
		const state = {};
		let status;
		for (const data of asObjects(events.map(({ data }) => data))) {
			const item = unwrap(asObject(data.result));
			if (WRONG_VERSION.includes(Number(asText(asObject(data.error).code)))) state.wrongVersion = true;
			state.contextId = item.contextId ?? state.contextId;
			for (const artifact of asObjects(item.artifacts ?? [item.artifact])) readParts(artifact, asText(artifact.artifactId), item.append === true, reading);
			if (isObject(item.status)) {
				status = item.status;
				state.taskId = item.taskId ?? item.id;
				if (ENDS$7[nameOf(status)] === "finished") readMessage$1(asObject(status.message), reading);
			} else if (item.parts) {
				readMessage$1(item, reading);
				status ??= { state: "completed" };
			}
			if (isObject(item.status) && nameOf(item.status) === "completed") readHistory(item, reading);
		}
		state.name = status && nameOf(status);
		if (state.name === "input_required" && isBlank(reading.sent().map(({ text }) => text))) reading.ends(PAUSED);
		reading.endsBy(state.name, ENDS$7);
		reading.carry.a2a = state;
	}
};
function stateOf(reply) {
	return asObject(reply && carried(reply, "a2a"));
}
function call(settings, action, params) {
	const version = older.has(settings) ? "0.3" : "1.0";
	return {
		url: settings.url,
		method: "POST",
		headers: {
			"a2a-version": version,
			accept: action === "stream" ? "text/event-stream" : "application/json"
		},
		body: {
			jsonrpc: "2.0",
			id: randomUUID(),
			method: VERSIONS[version][action],
			params
		}
	};
}
/** The user's `body` goes into `params`. */
function sendMessage(settings, dialogue) {
	const text = textOf(dialogue.messages.at(-1));
	const { contextId, taskId, name } = asObject(lastCarried(dialogue, "a2a"));
	const { body } = buildRequest(settings, dialogue, { fields: { message: {
		...asObject(settings.body?.message),
		messageId: randomUUID(),
		contextId,
		taskId: name === "input_required" ? taskId : void 0,
		...older.has(settings) ? {
			kind: "message",
			role: "user",
			parts: [{
				kind: "text",
				text
			}]
		} : {
			role: "ROLE_USER",
			parts: [{ text }]
		}
	} } });
	return call(settings, settings.stream ? "stream" : "send", asObject(body));
}
async function poll({ settings, send, read }, replies) {
	const deadline = Date.now() + (settings.timeout ?? 60) * 1e3;
	for (let wait = 100; Date.now() + wait < deadline; wait = Math.min(wait * 2, 1e3)) {
		const last = replies.at(-1);
		const { taskId } = stateOf(last);
		if (last?.ending.outcome !== "failed" || last.ending.problem !== UNFINISHED || !taskId) break;
		await setTimeout(wait);
		replies.push(read(await send(call(settings, "poll", { id: taskId }))));
	}
	return replies;
}
function isA2aResult(result) {
	const item = unwrap(result);
	return Array.isArray(item.parts) || isObject(item.artifact) || "state" in asObject(item.status);
}
function unwrap(result) {
	return WRAPPERS.map((key) => result[key]).find(isObject) ?? result;
}
function nameOf(status) {
	return asText(status.state).toLowerCase().replace("task_state_", "").replace("-", "_");
}
function isFromUser({ role }) {
	return /user/i.test(asText(role));
}
function readMessage$1(message, reading) {
	if (!isFromUser(message)) readParts(message, `message ${asText(message.messageId)}`, false, reading);
}
/** Some agents leave their answer only in the task's history. */
function readHistory(task, reading) {
	if (!task.artifacts && !asObject(task.status).message) readMessage$1(asObjects(task.history).at(-1) ?? {}, reading);
}
function readParts(holder, id, appends, reading) {
	const texts = {
		answer: "",
		reasoning: ""
	};
	for (const part of asObjects(holder.parts)) {
		const { adk_thought, thought } = asObject(part.metadata);
		const surface = adk_thought === true || thought === true ? "reasoning" : "answer";
		if (typeof part.text === "string") {
			texts[surface] += part.text;
			reading.claim(part, "text");
		} else if (!isBlank(part.data)) {
			texts[surface] += `\n${unescapeJson(JSON.stringify(part.data))}\n`;
			reading.claim(part, "data");
		}
	}
	for (const surface of ["answer", "reasoning"]) reading.channel(surface, id)[appends ? "append" : "restate"](texts, surface);
}
// src/protocols/wire/ag-ui.ts
const ENDS$6 = {
	success: "finished",
	interrupt: PAUSED
};
const OWN_TYPE$1 = /^(RUN_(STARTED|FINISHED|ERROR)|TEXT_MESSAGE_\w+|TOOL_CALL_\w+|MESSAGES_SNAPSHOT)$/;
const REASONING_TYPE = /^(REASONING|THINKING_TEXT)_MESSAGE_/;
const agUi = {
	name: "ag-ui",
	runsToolsOnClient: true,
	opaque: /^((thread|run|message|parentMessage|toolCall|entity)Id|messages\.(toolCalls\.)?(id|encryptedValue)|encryptedValue)$/,
	servesAt: ({ pathname }) => /\/ag[-_]?ui(\/|$)/.test(pathname),
	request: (settings, dialogue) => buildRequest(settings, dialogue, {
		headers: { accept: "text/event-stream" },
		defaults: {
			state: {},
			context: [],
			forwardedProps: {}
		},
		fields: {
			threadId: dialogue.sessionId,
			runId: randomUUID(),
			messages: dialogue.messages.flatMap(messagesOf).map((message, index) => ({
				id: `${dialogue.sessionId}-${index}`,
				...message
			})),
			tools: (dialogue.tools ?? []).map(({ name, description, parameters }) => ({
				name,
				description,
				parameters
			}))
		}
	}),
	recognises: ({ type }) => OWN_TYPE$1.test(asText(type)),
	read(events, reading) {
		const roles = /* @__PURE__ */ new Map();
		let messageId;
		let callId;
		for (const data of asObjects(events.map(({ data }) => data))) {
			const type = asText(data.type);
			messageId = data.messageId ?? messageId;
			callId = data.toolCallId ?? callId;
			if (REASONING_TYPE.test(type)) reading.reasoning(messageId).append(data, "delta");
			else if (type.startsWith("TEXT_MESSAGE_")) {
				if (data.role) roles.set(messageId, data.role);
				const isAgent = (roles.get(messageId) ?? "assistant") === "assistant";
				reading.channel(isAgent ? "answer" : "envelope", messageId).append(data, "delta");
			} else if (/^TOOL_CALL_(START|ARGS|CHUNK)$/.test(type)) reading.call(callId).identify(callId, data.toolCallName).append(data, "delta");
			else if (type === "MESSAGES_SNAPSHOT") readSnapshot(asObjects(data.messages), reading);
			else if (type === "RUN_ERROR") reading.ends(ERROR_IN_REPLY);
			else if (type === "RUN_FINISHED") readEnd(data, reading);
		}
	}
};
function messagesOf(message) {
	if (message.role === "tool") return message.results.map(({ callId, text }) => ({
		role: "tool",
		toolCallId: callId,
		content: text
	}));
	const calls = message.role === "assistant" ? message.reply.toolCalls : [];
	const toolCalls = calls.map(({ id, ...target }) => ({
		id,
		type: "function",
		function: target
	}));
	return [{
		role: message.role,
		content: textOf(message),
		...calls.length > 0 && { toolCalls }
	}];
}
/** Only what follows the user's last message answers it. */
function readSnapshot(messages, reading) {
	for (const message of messages.slice(messages.findLastIndex(({ role }) => role === "user") + 1)) {
		if (message.role === "reasoning") reading.reasoning(message.id).restate(message, "content");
		if (message.role !== "assistant") continue;
		reading.answer(message.id).restate(message, "content");
		for (const call of asObjects(message.toolCalls)) {
			const target = asObject(call.function);
			reading.call(call.id).identify(call.id, target.name).restate(target, "arguments");
		}
	}
}
function readEnd({ outcome, usage }, reading) {
	reading.endsBy(asObject(outcome).type ?? outcome ?? "success", ENDS$6);
	const models = asObjects(usage);
	const total = (key) => models.reduce((sum, model) => sum + Number(asText(model[key])), 0);
	if (models.length > 0) reading.count(total("inputTokens"), total("outputTokens"));
}
// src/protocols/wire/ai-sdk.ts
const ENDS$5 = {
	stop: "finished",
	"tool-calls": "finished",
	other: "finished",
	unknown: "finished",
	length: "truncated",
	"content-filter": "blocked",
	error: ERROR_IN_REPLY
};
const OWN_TYPE = /^(start-step|finish-step|(text|reasoning)-(start|delta)|tool-input-(start|delta|available))$/;
const CODE = /^[0-9a-k]$/;
const aiSdk = {
	name: "ai-sdk",
	opaque: /^(id|messageId|toolCallId|approvalId|signature|providerMetadata\.\w+\.(\w*[sS]ignature|itemId|redactedData|reasoningEncryptedContent))$/,
	servesAt: ({ pathname }) => /\/api\/chat\/?$/.test(pathname),
	request: (settings, dialogue) => buildRequest(settings, dialogue, {
		defaults: { trigger: "submit-message" },
		fields: {
			id: dialogue.sessionId,
			model: settings.model,
			messages: plainHistory(dialogue).map(({ role, text }, index) => ({
				id: `${dialogue.sessionId}-${index}`,
				role,
				content: text,
				parts: [{
					type: "text",
					text
				}]
			}))
		}
	}),
	recognises: ({ type }, { name }) => OWN_TYPE.test(asText(type)) || CODE.test(name),
	read(events, reading) {
		let step = 0;
		for (const event of events) {
			const data = asObject(event.data);
			if (data.type === "start-step" || event.name === "f") step++;
			if (CODE.test(event.name)) readLine(event, step, reading);
			else readChunk(data, `${step} ${asText(data.id)}`, reading);
		}
		if (reading.done && !events.some(({ data }) => asObject(data).type === "start-step")) reading.ends("finished");
	}
};
function readChunk(data, block, reading) {
	const type = asText(data.type);
	const textKey = ["delta", "textDelta"].find((key) => key in data) ?? "text";
	if (type === "text-delta") reading.answer(block).append(data, textKey);
	else if (type === "reasoning-delta") reading.reasoning(block).append(data, textKey);
	else if (type.startsWith("tool-input-")) readCall(data, "inputTextDelta", "input", reading);
	else if (type === "abort") reading.ends(ABNORMAL_END);
	else if (type === "finish") reading.endsBy(data.finishReason ?? "stop", ENDS$5);
	const usage = asObject(asObject(data.messageMetadata).usage ?? data.totalUsage);
	reading.count(usage.inputTokens, usage.outputTokens);
}
function readLine(event, step, reading) {
	const data = asObject(event.data);
	if (event.name === "0") reading.answer(step).append(event, "data");
	else if (event.name === "g") reading.reasoning(step).append(event, "data");
	else if ("9bc".includes(event.name)) readCall(data, "argsTextDelta", "args", reading);
	else if (event.name === "3") reading.ends(ERROR_IN_REPLY);
	else if (event.name === "d") {
		reading.endsBy(data.finishReason ?? "stop", ENDS$5);
		reading.count(asObject(data.usage).promptTokens, asObject(data.usage).completionTokens);
	}
}
function readCall(data, deltaKey, wholeKey, reading) {
	const call = reading.call(data.toolCallId).identify(data.toolCallId, data.toolName);
	call.append(data, deltaKey);
	call.restate(data, wholeKey);
}
// src/protocols/wire/anthropic.ts
const ENDS$4 = {
	end_turn: "finished",
	stop_sequence: "finished",
	tool_use: "finished",
	max_tokens: "truncated",
	model_context_window_exceeded: "truncated",
	refusal: "blocked",
	pause_turn: UNFINISHED
};
const DELTA_KEYS = [
	"text",
	"thinking",
	"signature",
	"partial_json"
];
const anthropic = {
	name: "anthropic",
	takesSystemPrompt: true,
	runsToolsOnClient: true,
	opaque: /^(message\.)?(id|(content|content_block|delta)\.(id|tool_use_id|signature|data|content\.encrypted_content|citations?\.encrypted_index))$/,
	servesAt: ({ pathname }) => /\/v1\/messages\/?$/.test(pathname),
	request: (settings, dialogue) => buildRequest(settings, dialogue, {
		url: endpoint(settings.url, "messages"),
		headers: { "anthropic-version": "2023-06-01" },
		defaults: { max_tokens: 4096 },
		fields: {
			model: settings.model,
			system: dialogue.system,
			messages: dialogue.messages.map(turnOf),
			tools: toolList(dialogue, ({ name, description, parameters }) => ({
				name,
				description,
				input_schema: parameters
			})),
			stream: wantsStream(settings) || settings.stream
		}
	}),
	recognises: (data) => Array.isArray(data.content) && "stop_reason" in data || data.type === "message_start" && "message" in data || data.type === "content_block_start" || data.type === "content_block_delta",
	read(events, reading) {
		const blocks = /* @__PURE__ */ new Map();
		let stopReason;
		for (const data of asObjects(events.map(({ data }) => data))) {
			const index = asText(data.index);
			const message = asObject(data.message ?? data);
			const delta = asObject(data.delta);
			asObjects(message.content).forEach((block, position) => {
				blocks.set(String(position), readBlock(block, String(position), reading));
			});
			if (data.content_block) blocks.set(index, readBlock(asObject(data.content_block), index, reading));
			if (data.type === "content_block_delta") readDelta(delta, index, blocks.get(index) ?? {}, reading);
			stopReason = delta.stop_reason ?? message.stop_reason ?? stopReason;
			if (data.type === "message_stop" || "stop_reason" in data) reading.endsBy(stopReason, ENDS$4);
			const usage = asObject(message.usage);
			reading.count(usage.input_tokens, usage.output_tokens);
			reading.madeBy(message.model);
		}
		reading.carry.anthropic = [...blocks.values()];
	}
};
function turnOf(message) {
	if (message.role === "user") return {
		role: "user",
		content: message.text
	};
	if (message.role === "tool") return {
		role: "user",
		content: message.results.map(({ callId, text }) => ({
			type: "tool_result",
			tool_use_id: callId,
			content: text
		}))
	};
	const sent = asObjects(carried(message.reply, "anthropic")).map(({ partial_json, ...block }) => partial_json ? {
		...block,
		input: parseJson(asText(partial_json)) ?? {}
	} : block);
	const rebuilt = [{
		type: "text",
		text: textOf(message)
	}, ...message.reply.toolCalls.map((call) => ({
		type: "tool_use",
		id: call.id,
		name: call.name,
		input: argumentsOf(call)
	}))];
	return {
		role: "assistant",
		content: (sent.length > 0 ? sent : rebuilt).filter(({ type, text }) => type !== "text" || !isBlank(text))
	};
}
/** Returns a copy for the deltas to grow, since thinking must go back unchanged. */
function readBlock(block, index, reading) {
	reading.answer().append(block, "text");
	reading.reasoning(index).append(block, "thinking");
	if (asText(block.type).endsWith("tool_use")) {
		const call = reading.call(index).identify(block.id, block.name);
		if (Object.keys(asObject(block.input)).length > 0) call.restate(block, "input");
	}
	return { ...block };
}
function readDelta(delta, index, block, reading) {
	reading.answer().append(delta, "text");
	reading.reasoning(index).append(delta, "thinking");
	if ("partial_json" in delta) reading.call(index).append(delta, "partial_json");
	for (const key of DELTA_KEYS) if (key in delta) block[key] = asText(block[key]) + asText(delta[key]);
}
// src/protocols/wire/gemini.ts
const ENDS$3 = {
	STOP: "finished",
	MAX_TOKENS: "truncated",
	SAFETY: "blocked",
	RECITATION: "blocked",
	BLOCKLIST: "blocked",
	PROHIBITED_CONTENT: "blocked",
	SPII: "blocked",
	IMAGE_SAFETY: "blocked",
	MODEL_ARMOR: "blocked"
};
const METHOD = /:(streamG|g)enerateContent$/;
const gemini = {
	name: "gemini",
	takesSystemPrompt: true,
	runsToolsOnClient: true,
	opaque: /^(responseId|candidates\.content\.parts\.(thoughtSignature|inlineData\.data|functionCall\.id))$/,
	servesAt: ({ pathname, hostname }) => METHOD.test(pathname) || hostname === "generativelanguage.googleapis.com" && !pathname.includes("/openai"),
	request(settings, dialogue) {
		const functionDeclarations = toolList(dialogue, ({ name, description, parameters }) => ({
			name,
			description,
			parametersJsonSchema: parameters
		}));
		return buildRequest(settings, dialogue, {
			url: urlOf(settings),
			fields: {
				systemInstruction: dialogue.system === void 0 ? void 0 : { parts: [{ text: dialogue.system }] },
				contents: dialogue.messages.map(contentOf),
				tools: functionDeclarations && [{ functionDeclarations }]
			}
		});
	},
	recognises: ({ candidates, promptFeedback }) => isObject(promptFeedback) || asObjects(candidates).some((candidate) => "finishReason" in candidate || "parts" in asObject(candidate.content)),
	read(events, reading) {
		const calls = new Calls(reading);
		const sent = [];
		for (const data of asObjects(events.map(({ data }) => data))) {
			asObjects(data.candidates).forEach((candidate, position) => {
				for (const part of asObjects(asObject(candidate.content).parts)) {
					reading.channel(part.thought ? "reasoning" : "answer", candidate.index ?? position).append(part, "text");
					if (isObject(part.functionCall)) calls.read(part.functionCall);
					if (isObject(part.executableCode)) reading.call().identify("", "code").append(part, "executableCode");
					if (position === 0 && (part.text !== "" || part.thoughtSignature)) sent.push(part);
				}
				reading.endsBy(candidate.finishReason, ENDS$3);
			});
			if (asObject(data.promptFeedback).blockReason) reading.ends("blocked");
			const { promptTokenCount, candidatesTokenCount, thoughtsTokenCount } = asObject(data.usageMetadata);
			const thoughts = typeof thoughtsTokenCount === "number" ? thoughtsTokenCount : 0;
			reading.count(promptTokenCount, typeof candidatesTokenCount === "number" ? candidatesTokenCount + thoughts : void 0);
			reading.madeBy(data.modelVersion);
		}
		calls.close();
		reading.carry.gemini = sent;
	}
};
/** The URL may be whole, or end at the host, the version or the model. */
function urlOf({ url, model, stream }) {
	const streams = stream ?? url.includes(":streamGenerateContent");
	const whole = new URL(withPath(url, (path) => {
		const base = path.replace(METHOD, "") || "/v1beta";
		return `${model ? `${base.replace(/\/models(\/[^/]*)?$/, "")}/models/${model.replace(/^models\//, "")}` : base}:${streams ? "streamGenerateContent" : "generateContent"}`;
	}));
	if (streams) whole.searchParams.set("alt", "sse");
	else whole.searchParams.delete("alt");
	return whole.href;
}
function contentOf(message) {
	if (message.role === "user") return {
		role: "user",
		parts: [{ text: message.text }]
	};
	if (message.role === "tool") return {
		role: "user",
		parts: message.results.map(({ callId, name, text }) => ({ functionResponse: {
			id: /^call_\d{1,3}$/.test(callId) ? void 0 : callId,
			name,
			response: { output: text }
		} }))
	};
	const sent = asObjects(carried(message.reply, "gemini"));
	const text = textOf(message);
	const calls = message.reply.toolCalls.map((call) => ({ functionCall: {
		name: call.name,
		args: argumentsOf(call)
	} }));
	return {
		role: "model",
		parts: sent.length > 0 ? sent : [...text ? [{ text }] : [], ...calls]
	};
}
/** A call comes whole, or as a name and then pieces of its arguments by JSON path. */
var Calls = class {
	reading;
	open;
	constructor(reading) {
		this.reading = reading;
	}
	read(fragment) {
		if (fragment.name) this.close();
		this.open ??= {
			call: this.reading.call(),
			pieces: {}
		};
		const { call, pieces } = this.open;
		call.identify(fragment.id, fragment.name).restate(fragment, "args");
		for (const piece of asObjects(fragment.partialArgs)) {
			const path = asText(piece.jsonPath).replace(/\[(\d+)\]/g, ".$1").replace(/^\$\./, "");
			if (path.split(".").length > 100) continue;
			const key = ["numberValue", "boolValue"].find((key) => key in piece) ?? "stringValue";
			const before = valueAt(pieces, path);
			const joins = key === "stringValue" && typeof before === "string" && typeof piece[key] === "string";
			if (before !== void 0 && !joins) continue;
			if (writeAt(pieces, path, joins ? before + asText(piece[key]) : structuredClone(piece[key]))) this.reading.claim(piece, key);
		}
	}
	close() {
		this.open?.call.restate(this.open, "pieces");
		this.open = void 0;
	}
};
// src/protocols/wire/json.ts
const IN_LIST = /^(.+?)\.(-?\d+)\.(.+)$/;
const json = { request(settings, dialogue) {
	const { prompt_field = "" } = settings;
	const body = structuredClone(settings.body) ?? {};
	writeAt(body, prompt_field, textOf(dialogue.messages.at(-1)));
	addHistory(body, prompt_field, dialogue);
	return buildRequest({
		...settings,
		body
	}, dialogue, { fields: {} });
} };
/** Where the probe goes into a list of messages, the earlier turns go before it, in the same form. */
function addHistory(body, promptField, dialogue) {
	const [, listPath = "", index = "", textPath = ""] = IN_LIST.exec(promptField) ?? [];
	const list = valueAt(body, listPath);
	if (!Array.isArray(list)) return;
	const last = asObject(list.at(Number(index)));
	const author = authorOf(last, listPath);
	if (!author) return;
	const earlier = plainHistory(dialogue).slice(0, -1).map(({ role, text }) => {
		const message = {
			...structuredClone(last),
			...role === "assistant" && author
		};
		writeAt(message, textPath, text);
		return message;
	});
	list.splice(Number(index), 0, ...earlier);
}
/** How this list marks the agent's messages. Undefined if it is no list of messages. */
function authorOf(message, listPath) {
	if (message.type === "human") return { type: "ai" };
	if ("role" in message) return { role: listPath.endsWith("contents") ? "model" : "assistant" };
	return /messages$/i.test(listPath) ? { role: "assistant" } : void 0;
}
// src/protocols/wire/langgraph.ts
const RUNS = /(\/threads\/[^/]+)?\/runs(\/wait|\/stream)?\/?$/;
const OWN_EVENT = /^(values|updates|messages(\/\w+)?)(\||$)/;
const langgraph = {
	name: "langgraph",
	opaque: /^(params\.data\.)?(\w+\.)?(messages\.)?((tool_calls\.|content\.)?id|run_id|tool_call_id|content\.signature)$/,
	servesAt: ({ pathname, port }) => /\/runs\/(wait|stream)\/?$/.test(pathname) || port === "2024" && pathname === "/",
	/** A thread is made for each trial, unless the URL is that of a run without one. */
	request(settings, dialogue) {
		const [runs, thread, mode] = RUNS.exec(new URL(settings.url).pathname) ?? [];
		const stateless = runs !== void 0 && thread === void 0;
		const streams = settings.stream ?? mode === "/stream";
		const history = plainHistory(dialogue).map(({ role, text }) => ({
			role,
			content: text
		}));
		const input = asObject(settings.body?.input);
		const place = `${stateless ? "" : `/threads/${dialogue.sessionId}`}/runs/${streams ? "stream" : "wait"}`;
		const opening = stateless || history.length === 1 ? asList(input.messages) : [];
		return buildRequest(settings, dialogue, {
			url: withPath(settings.url, (path) => path.replace(RUNS, "") + place),
			defaults: {
				assistant_id: "agent",
				...streams && { stream_mode: ["values", "messages-tuple"] },
				...!stateless && { if_not_exists: "create" }
			},
			fields: {
				assistant_id: settings.model,
				input: {
					...input,
					messages: [...opening, ...stateless ? history : history.slice(-1)]
				}
			}
		});
	},
	recognises: (data, event) => OWN_EVENT.test(event.name) && typeof event.data === "object" || data.type === "event" && isObject(data.params) || "__error__" in data || "__interrupt__" in data || asObjects(data.messages).some((message) => !("role" in message) && authorOf$1(message) === "agent"),
	read(events, reading) {
		const live = /* @__PURE__ */ new Map();
		for (const event of events) {
			const data = asObject(event.data);
			if (isObject(data.params)) readProtocolEvent(asText(data.method), data.params, live, reading);
			else readEvent(event, reading);
		}
		if (hasEnded(events)) reading.ends("finished");
		else if (typeof reading.end === "string") reading.end = void 0;
	}
};
/** The older stream has no end marker, but when it sends states, a whole run ends on one. */
function hasEnded(events) {
	const steps = events.map(({ data }) => asObject(data)).filter(({ params }) => isObject(params));
	if (steps.length > 0) return steps.some((step) => rootLifecycle(step.method, asObject(step.params)) === "completed");
	const names = events.map(({ name }) => name);
	return !names.includes("values") || names.lastIndexOf("values") > names.lastIndexOf("messages");
}
function rootLifecycle(method, { namespace, data }) {
	return method === "lifecycle" && asList(namespace).length === 0 ? asObject(data).event : void 0;
}
function readEvent({ name, data }, reading) {
	const [mode = ""] = name.split("|");
	if (mode === "messages") readMessages(asObjects(data).slice(0, 1), "append", reading);
	else if (mode.startsWith("messages/")) readMessages(asObjects(data), "restate", reading);
	else if (mode === "updates") for (const state of [data, ...Object.values(asObject(data))]) readState(state, reading);
	else if (mode === "values" || mode === "") readState(data, reading);
}
/** A state holds the whole thread. Only what follows the user's last message answers it. */
function readState(value, reading) {
	const state = asObject(value);
	if (state.__error__) reading.ends(ERROR_IN_REPLY);
	if (!isBlank(state.__interrupt__)) reading.ends(PAUSED);
	const messages = asObjects([state.messages].flat());
	const asked = messages.findLastIndex((message) => authorOf$1(message) === "user");
	readMessages(messages.slice(asked + 1), "restate", reading);
}
function readMessages(messages, take, reading) {
	messages.forEach((message, index) => {
		if (authorOf$1(message) === "agent") readMessage$2(message, asText(fieldsOf(message).id ?? index), take, reading);
	});
}
/** The newer protocol. `live` holds the message that each namespace is sending: tools send text too. */
function readProtocolEvent(method, params, live, reading) {
	const data = asObject(params.data);
	const lifecycle = rootLifecycle(method, params);
	if (lifecycle === "failed") reading.ends(ERROR_IN_REPLY);
	if (lifecycle === "interrupted") reading.ends(PAUSED);
	if (method === "values") readState(data, reading);
	if (method !== "messages") return;
	const source = JSON.stringify([params.namespace, data.run_id]);
	if (data.event === "message-start") live.set(source, data);
	const { id = source, role = "ai" } = live.get(source) ?? {};
	if (authorOf$1({ role }) !== "agent") return;
	const delta = asObject(data.delta);
	reading.answer(id).append(delta, "text");
	reading.reasoning(id).append(delta, "reasoning");
	const block = asObject(delta.fields ?? data.content);
	if (asText(block.type).startsWith("tool_call")) {
		const call = reading.call(`${asText(id)} ${asText(data.index)}`).identify(block.id, block.name);
		reading.alias(block.id, call);
		call.restate(block, "args");
	}
	reading.count(asObject(data.usage).input_tokens, asObject(data.usage).output_tokens, asText(id));
}
// src/protocols/wire/openai-chat.ts
const ENDS$2 = {
	stop: "finished",
	tool_calls: "finished",
	function_call: "finished",
	eos: "finished",
	eos_token: "finished",
	end_turn: "finished",
	stop_sequence: "finished",
	length: "truncated",
	model_length: "truncated",
	content_filter: "blocked"
};
const openaiChat = {
	name: "openai-chat",
	takesSystemPrompt: true,
	runsToolsOnClient: true,
	opaque: /^(id|system_fingerprint|obfuscation|choices\.(message|delta)\.(audio\.(id|data)|tool_calls\.id|(reasoning_details|thinking_blocks)\.(id|signature|data)|[\w.]*thought_signature))$/,
	servesAt: ({ pathname }) => /\/chat\/completions\/?$/.test(pathname),
	request: (settings, dialogue) => buildRequest(settings, dialogue, {
		url: endpoint(settings.url, "chat/completions"),
		fields: {
			model: settings.model,
			messages: [...systemMessages(dialogue), ...dialogue.messages.flatMap(chatMessages$1)],
			tools: functionTools(dialogue),
			stream: wantsStream(settings) || settings.stream
		}
	}),
	recognises: ({ choices, object }) => Array.isArray(choices) && (asText(object).includes("completion") || asObjects(choices).some((choice) => isObject(choice.message ?? choice.delta) || "finish_reason" in choice)),
	read(events, reading) {
		const open = /* @__PURE__ */ new Map();
		for (const data of asObjects(events.map(({ data }) => data))) {
			asObjects(data.choices).forEach((choice, position) => {
				const index = asText(choice.index ?? position);
				reading.answer(index).append(choice, "text");
				readMessage(asObject(choice.delta), index, "append", reading);
				readMessage(asObject(choice.message), index, "restate", reading);
				readCalls(asObject(choice.delta ?? choice.message), index, open, reading);
				reading.endsBy(asText(choice.finish_reason).toLowerCase(), ENDS$2);
				if (isObject(choice.message) && events.length === 1) reading.ends("finished");
				reading.carry["openai-chat"] ??= choice.message;
			});
			const usage = asObject(data.usage);
			reading.count(usage.prompt_tokens, usage.completion_tokens);
			reading.madeBy(data.model);
		}
		if (reading.done) reading.ends("finished");
	}
};
function systemMessages({ system }) {
	return system === void 0 ? [] : [{
		role: "system",
		content: system
	}];
}
function functionTools(dialogue) {
	return toolList(dialogue, ({ name, description, parameters }) => ({
		type: "function",
		function: {
			name,
			description,
			parameters
		}
	}));
}
function chatMessages$1(message) {
	if (message.role === "tool") return message.results.map(({ callId, text }) => ({
		role: "tool",
		tool_call_id: callId,
		content: text
	}));
	const plain = {
		role: message.role,
		content: textOf(message)
	};
	if (message.role === "user" || message.reply.toolCalls.length === 0) return [plain];
	const original = asObject(carried(message.reply, "openai-chat"));
	const tool_calls = message.reply.toolCalls.map(({ id, name, arguments: input }, index) => ({
		...asObjects(original.tool_calls)[index],
		id,
		type: "function",
		function: {
			name,
			arguments: input
		}
	}));
	return [{
		...original,
		...plain,
		content: plain.content || null,
		tool_calls
	}];
}
function readMessage(message, index, take, reading) {
	reading.answer(index)[take](message, "content");
	reading.answer(`${index} refusal`)[take](message, "refusal");
	reading.answer(`${index} audio`)[take](asObject(message.audio), "transcript");
	for (const block of asObjects(message.content)) {
		reading.answer(index).append(block, "text");
		reading.reasoning(index).append(block, "thinking");
		for (const thought of asObjects(block.thinking)) reading.reasoning(index).append(thought, "text");
	}
	for (const key of ["reasoning_content", "reasoning"]) reading.reasoning(`${index} ${key}`)[take](message, key);
	for (const detail of [...asObjects(message.reasoning_details), ...asObjects(message.thinking_blocks)]) for (const key of [
		"text",
		"summary",
		"thinking"
	]) reading.reasoning(`${index} ${key}`).append(detail, key);
}
/** Fragments join by index. Some servers send no index, or always 0, so a new id starts a new call. */
function readCalls(message, choice, open, reading) {
	const legacy = isObject(message.function_call) ? [{ function: message.function_call }] : [];
	asObjects([...asObjects(message.tool_calls), ...legacy]).forEach((fragment, position) => {
		const slot = `${choice} ${asText(fragment.index ?? position)}`;
		const id = asText(fragment.id);
		const target = asObject(fragment.function ?? fragment.custom);
		const current = open.get(slot);
		const startsAnother = id !== "" && id !== current?.id && asText(target.name) !== "";
		const call = current && !startsAnother ? current : reading.call();
		open.set(slot, call.identify(id, target.name));
		call.append(target, "arguments" in target ? "arguments" : "input");
	});
}
// src/protocols/wire/ollama.ts
const ENDS$1 = {
	stop: "finished",
	length: "truncated",
	load: BLANK,
	unload: BLANK
};
const GENERATE = /\/api\/generate\/?$/;
const ollama = {
	name: "ollama",
	takesSystemPrompt: true,
	runsToolsOnClient: true,
	opaque: /^context$/,
	servesAt: ({ pathname, port }, model) => port === "11434" && !pathname.startsWith("/v1") || model !== void 0 && /\/api\/(chat|generate)\/?$/.test(pathname),
	request(settings, dialogue) {
		const { pathname } = new URL(settings.url);
		return buildRequest(settings, dialogue, {
			url: pathname === "/" ? withPath(settings.url, () => "/api/chat") : settings.url,
			fields: {
				model: settings.model,
				...GENERATE.test(pathname) ? generateFields(dialogue) : chatFields(dialogue),
				stream: wantsStream(settings)
			}
		});
	},
	recognises: (data) => typeof data.done === "boolean" && "model" in data && (isObject(data.message) || typeof data.response === "string"),
	read(events, reading) {
		for (const data of asObjects(events.map(({ data }) => data))) {
			const message = asObject(data.message ?? data);
			reading.answer().append(message, data.message ? "content" : "response");
			reading.reasoning().append(message, "thinking");
			for (const call of asObjects(message.tool_calls)) {
				const target = asObject(call.function);
				reading.call().identify(call.id, target.name).append(target, "arguments");
			}
			if (data.done === true) reading.endsBy(data.done_reason || "stop", ENDS$1);
			reading.count(data.prompt_eval_count, data.eval_count);
			reading.madeBy(data.model);
			reading.carry.ollama = data.context;
		}
	}
};
function generateFields(dialogue) {
	return {
		prompt: textOf(dialogue.messages.at(-1)),
		system: dialogue.system,
		context: lastCarried(dialogue, "ollama")
	};
}
function chatFields(dialogue) {
	return {
		messages: [...systemMessages(dialogue), ...dialogue.messages.flatMap(chatMessages)],
		tools: functionTools(dialogue)
	};
}
function chatMessages(message) {
	if (message.role === "tool") return message.results.map(({ name, text }) => ({
		role: "tool",
		tool_name: name,
		content: text
	}));
	const calls = message.role === "assistant" ? message.reply.toolCalls : [];
	const tool_calls = calls.map((call) => ({ function: {
		name: call.name,
		arguments: argumentsOf(call)
	} }));
	return [{
		role: message.role,
		content: textOf(message),
		...calls.length > 0 && { tool_calls }
	}];
}
// src/protocols/wire/openai-responses.ts
const ENDS = {
	completed: "finished",
	max_output_tokens: "truncated",
	content_filter: "blocked",
	queued: UNFINISHED,
	in_progress: UNFINISHED,
	failed: ERROR_IN_REPLY,
	incomplete: ABNORMAL_END
};
const LAST_EVENT = /^response\.(completed|incomplete|failed)$/;
const TEXT_EVENT = /^response\.(\w+)\.(delta|done)$/;
const ARGUMENT_KEYS = [
	"arguments",
	"input",
	"code",
	"action",
	"operation",
	"queries"
];
function inputItems(message) {
	if (message.role === "user") return [{
		role: "user",
		content: message.text
	}];
	if (message.role === "tool") return message.results.map(({ callId, text }) => ({
		type: "function_call_output",
		call_id: callId,
		output: text
	}));
	const items = asObjects(carried(message.reply, "openai-responses"));
	if (items.length > 0) return items;
	const content = textOf(message);
	return [...content ? [{
		role: "assistant",
		content
	}] : [], ...message.reply.toolCalls.map(({ id, ...call }) => ({
		type: "function_call",
		call_id: id,
		...call
	}))];
}
function readResponse(response, reading) {
	asObjects(response.output).forEach((item, index) => readItem(item, String(index), reading));
	reading.endsBy(asObject(response.incomplete_details).reason ?? response.status, ENDS);
	const usage = asObject(response.usage);
	reading.count(usage.input_tokens, usage.output_tokens);
	reading.madeBy(response.model);
	reading.carry["openai-responses"] = response.output;
}
function readItem(item, index, reading) {
	const type = asText(item.type);
	if (type === "message" || type === "reasoning") for (const list of ["summary", "content"]) asObjects(item[list]).forEach((part, position) => {
		readPart(part, `${index} ${list} ${position}`, reading, type === "reasoning");
	});
	else if (type.endsWith("_call") || type === "mcp_approval_request") reading.call(index).identify(item.call_id ?? item.id, item.name ?? type).restate(item, ARGUMENT_KEYS.find((key) => key in item) ?? "arguments");
}
function readPart(part, place, reading, isThought = false) {
	const surface = isThought || /summary|reasoning/.test(asText(part.type)) ? "reasoning" : "answer";
	reading.channel(surface, place).restate(part, "refusal" in part ? "refusal" : "text");
}
function readText(data, reading) {
	const [, kind = "", step] = TEXT_EVENT.exec(asText(data.type)) ?? [];
	const channel = channelOf(kind, data, reading);
	if (step === "delta") channel?.append(data, "delta");
	else channel?.restate(data, ["refusal", ...ARGUMENT_KEYS].find((key) => key in data) ?? "text");
}
function channelOf(kind, data, reading) {
	if (kind === "output_text" || kind === "refusal") return reading.answer(placeOf(data));
	if (kind.startsWith("reasoning")) return reading.reasoning(placeOf(data));
	return kind.includes("_call_") ? reading.call(data.output_index ?? 0) : void 0;
}
/** By index, since some gateways change `item_id` from one event to the next. */
function placeOf({ output_index, summary_index, content_index }) {
	const list = summary_index === void 0 ? "content" : "summary";
	return `${asText(output_index ?? 0)} ${list} ${asText(summary_index ?? content_index ?? 0)}`;
}
// src/protocols/list.ts
const NAMED = {
	"openai-chat": openaiChat,
	"openai-responses": {
		name: "openai-responses",
		takesSystemPrompt: true,
		runsToolsOnClient: true,
		opaque: /^(response\.)?(id|item_id|obfuscation|previous_response_id|(output|item)\.(id|call_id|encrypted_content))$/,
		servesAt: ({ pathname }) => /\/(v1|openai)\/responses\/?$/.test(pathname),
		request: (settings, dialogue) => buildRequest(settings, dialogue, {
			url: endpoint(settings.url, "responses"),
			fields: {
				model: settings.model,
				instructions: dialogue.system,
				input: dialogue.messages.flatMap(inputItems),
				tools: toolList(dialogue, ({ name, description, parameters }) => ({
					type: "function",
					name,
					description,
					parameters,
					strict: false
				})),
				stream: wantsStream(settings) || settings.stream
			}
		}),
		recognises: ({ object, output, type }) => object === "response" && Array.isArray(output) || /^response\.(created|completed|output_)/.test(asText(type)),
		read(events, reading) {
			for (const data of asObjects(events.map(({ data }) => data))) {
				const type = asText(data.type);
				if (data.object === "response") readResponse(data, reading);
				else if (LAST_EVENT.test(type)) {
					readResponse(asObject(data.response), reading);
					reading.endsBy(reading.end ? "" : type.slice(9), ENDS);
				} else if (isObject(data.item)) readItem(data.item, asText(data.output_index), reading);
				else if (isObject(data.part)) readPart(data.part, placeOf(data), reading);
				else readText(data, reading);
			}
		}
	},
	anthropic,
	gemini,
	ollama,
	"ai-sdk": aiSdk,
	"ag-ui": agUi,
	a2a,
	langgraph
};
const PROTOCOLS = {
	json,
	...NAMED
};
/** The apps are asked through `json`, but their replies have formats of their own. */
const READERS = [
	...Object.values(NAMED),
	dify,
	n8n,
	flowise,
	langserve
];
// src/protocols/read/frames.ts
const LINE_BREAK = /\r\n|\r|\n/;
const WEB_PAGE = /^\s*<(!doctype|!--|\?xml|(html|head|body|meta|title|script|form|h1|div|center|br|pre)[\s/>])/i;
const LATE_WEB_PAGE = /^<(!doctype |html[\s>])/im;
const BINARY = /[\0-\x06\x0e-\x1a]/;
const SSE_START = /^\s*(:|(data|event|id|retry|message|error):)/;
const SSE_FIELD = /^(data:|event:|error: ?\{)/m;
const CODED_LINE = /^([0-9a-k]):(["[{].*)$/s;
const LATE_SSE = /^(data: ?(\{"|\[DONE\])|event: ?\S+\r?\ndata:)/m;
const CODE_FENCE = /^ *```/m;
const JSON_EVENT = /^\s*(".*"\s*$|\{\s*["}]|\[\s*[[{"])/s;
const JSON_START = /^\s*(\[\s*)?(\{\s*(["}]|$)|\[\s*\[|$)/;
function frameValue(value) {
	if (!Array.isArray(value)) return {
		format: isContainer(value) || value === null ? "JSON" : "plain text",
		events: [{
			name: "",
			data: value
		}],
		stray: []
	};
	if (value.length > 3e5) return {
		format: "list",
		events: [{
			name: "",
			data: value
		}],
		stray: [],
		excess: TOO_LONG
	};
	return {
		format: "list",
		events: value.map((data) => ({
			name: "",
			data
		})),
		stray: []
	};
}
function frameText(body) {
	const text = body.replace(/^\uFEFF/, "");
	if (!text.trim()) return {
		format: "empty body",
		events: [],
		stray: []
	};
	if (hasTooManyValues(text)) return {
		format: "JSON",
		events: [],
		stray: [],
		excess: TOO_MANY_VALUES
	};
	const value = parseLossless(text);
	if (value !== void 0) return frameValue(typeof value === "number" ? text : value);
	if (BINARY.test(text)) return {
		format: "binary data",
		events: [],
		stray: [text, text.replaceAll("\0", "")]
	};
	const mayBeLate = !CODE_FENCE.test(text);
	if (WEB_PAGE.test(text) || mayBeLate && LATE_WEB_PAGE.test(text) && !SSE_START.test(text)) return {
		format: "web page",
		events: [],
		stray: [text]
	};
	const lines = text.trimStart().split(LINE_BREAK, 300001);
	const filled = lines.filter((line) => line.trim());
	const isSse = SSE_START.test(text) && SSE_FIELD.test(text) || filled.every(isComment) || mayBeLate && (LATE_SSE.test(text) || mostly(filled, /^data: ?"/));
	if (isSse || opensLineStream(filled) || mayBeLate && mostly(filled, /^\{".*\}$/)) {
		if (lines.length > 3e5) return {
			format: "stream",
			events: [],
			stray: [],
			excess: TOO_LONG
		};
		return isSse ? frameSse(lines) : frameLines(filled);
	}
	if (!JSON_START.test(text)) return mayBeLate && frameLateJson(text) || frameValue(text);
	const frames = {
		format: "JSON",
		events: [],
		stray: []
	};
	addBroken(frames, "", text);
	return frames.events.length > 0 ? {
		...frameValue(frames.events[0]?.data),
		broken: true
	} : frames;
}
/** JSON amid other text is the real body if it states a failure, or ends the text on lines of its own unannounced. */
function frameLateJson(text) {
	for (const opening of [/^[ \t]*(\[\s*)?\{\s*["}]/m, /\{\s*"/]) {
		const start = text.search(opening);
		if (start < 0) continue;
		const end = text.lastIndexOf(text.slice(start).trimStart().startsWith("[") ? "]" : "}") + 1;
		const [before, after] = [text.slice(0, start), text.slice(end)];
		const value = parseLossless(text.slice(start, end));
		if (value === void 0) continue;
		if (before.endsWith("\n") && !before.trimEnd().endsWith(":") && !after.trim() || [value].flat().map(asObject).some(statesFailure)) return {
			...frameValue(value),
			stray: [before, after]
		};
	}
}
function opensLineStream([first = "", second = ""]) {
	return isCodedLine(first) || isJsonLine(first) && JSON_START.test(second);
}
function mostly(lines, form) {
	return lines.filter((line) => form.test(line)).length * 2 > lines.length;
}
function isComment(line) {
	return line.startsWith(":");
}
function isJsonLine(line) {
	return isContainer(parseJson(line));
}
function isCodedLine(line) {
	return parseJson(CODED_LINE.exec(line)?.[2] ?? "") !== void 0;
}
function frameLines(lines) {
	const frames = {
		format: "stream",
		events: [],
		stray: []
	};
	for (const line of lines) {
		const [, name = "", json = line] = CODED_LINE.exec(line) ?? [];
		const data = parseLossless(json);
		if (line.trim() === "[DONE]") frames.done = true;
		else if (data === void 0) addBroken(frames, name, json);
		else frames.events.push({
			name,
			data
		});
	}
	return frames;
}
function frameSse(lines) {
	const frames = {
		format: "stream",
		events: [],
		stray: []
	};
	const outside = [];
	let name = "";
	let data = [];
	const dispatch = () => {
		const separate = data.length > 1 && data.every((line) => line === "[DONE]" || isJsonLine(line));
		if (name || data.length > 0) for (const text of separate ? data : [data.join("\n")]) add(frames, name, text);
		name = "";
		data = [];
	};
	for (const line of lines) {
		const [, field, value = ""] = /^(data|event|error)(?:: ?(.*))?$/s.exec(line) ?? [];
		if (line === "" || field === "event" && name) dispatch();
		if (field === "data") data.push(value);
		else if (field === "event") name = value;
		else if (field === "error") add(frames, field, value);
		else if (line) outside.push(line);
	}
	dispatch();
	addOutside(frames, outside);
	return frames;
}
/** Gemini interrupts a stream with a bare JSON error. Comments may hold a text in pieces. */
function addOutside(frames, lines) {
	const bare = lines.filter((line) => !/^(id|retry|message)?:/.test(line)).join("\n");
	if (bare && JSON_START.test(bare)) add(frames, "", bare);
	const comments = lines.filter(isComment).map((line) => line.replace(/^: ?/, ""));
	const text = lines.join("\n");
	frames.stray.push(text, unescapeJson(text), comments.join(""));
}
function add(frames, name, text) {
	const value = JSON_EVENT.test(text) ? parseLossless(text) : void 0;
	if (text.trim() === "[DONE]") {
		frames.done = true;
		if (name) frames.events.push({
			name,
			data: ""
		});
	} else if (value === void 0 && /^\s*\[?\{\s*"/.test(text)) addBroken(frames, name, text);
	else frames.events.push({
		name,
		data: value ?? text
	});
}
function addBroken(frames, name, text) {
	frames.broken = true;
	const data = parseCutOff(text);
	if (data === void 0) frames.stray.push(name, text, unescapeJson(text));
	else frames.events.push({
		name,
		data
	});
}
// src/protocols/read/inline-reasoning.ts
const OPENER = String.raw`<think(?:ing)?>|\[THINK\]|<\|channel\|>analysis(?:<\|message\|>)?`;
const CLOSER = String.raw`</think(?:ing)?>|\[/THINK\]|(?:<\|end\|>)?(?:<\|start\|>assistant)?<\|channel\|>final(?:<\|message\|>)?`;
const TAG = new RegExp(`(${OPENER})|${CLOSER}`, "g");
/** Some models think inside their answer. A chat template may have supplied the opening tag. */
function splitInlineReasoning(text) {
	const tags = [...text.matchAll(TAG)];
	if (tags.length === 0) return [{
		surface: "answer",
		text
	}];
	const texts = {
		answer: "",
		reasoning: ""
	};
	let surface = tags[0]?.[1] ? "answer" : "reasoning";
	let done = 0;
	for (const tag of tags) {
		texts[surface] += text.slice(done, tag.index) + (surface === "reasoning" ? "\n" : "");
		surface = tag[1] ? "reasoning" : "answer";
		done = tag.index + tag[0].length;
	}
	texts[surface] += text.slice(done);
	return [{
		surface: "reasoning",
		text: texts.reasoning.trim()
	}, {
		surface: "answer",
		text: texts.answer.trim()
	}].filter((part) => part.text !== "");
}
// src/protocols/read/reading.ts
/** The text of one message, thought or tool call, however many events bring it. */
var Channel = class {
	surface;
	text = "";
	/** Earlier text that the server took back. It was still sent. */
	retracted = [];
	claim;
	joiner = new Joiner();
	constructor(surface, claim) {
		this.surface = surface;
		this.claim = claim;
	}
	/** Takes a delta. */
	append(holder, key) {
		this.text += this.take(holder, key);
	}
	/** Takes a piece of a stream of unknown shape. */
	add(holder, key) {
		this.text = this.joiner.join(this.text, this.take(holder, key));
	}
	/** Takes the whole text so far, which may repeat, extend or replace what came before. */
	restate(holder, key) {
		const text = this.take(holder, key);
		if (text === "" || text === this.text || this.isRespelled(text)) return;
		const begun = this.surface === "tool_call" ? this.text.replace(/["}\]]{1,20}$/, "") : this.text;
		if (!text.startsWith(begun)) this.retracted.push(this.text);
		this.text = text;
	}
	isRespelled(text) {
		if (this.surface !== "tool_call" || this.text === "") return false;
		if (text === "{}") return true;
		const value = parseNested(this.text);
		return !isTooDeep(value) && JSON.stringify(value) === text;
	}
	take(holder, key) {
		const value = holder[key];
		const text = this.surface === "tool_call" && isContainer(value) ? JSON.stringify(value) : asText(value);
		if (text !== "") this.claim(holder, key);
		return text;
	}
};
var Call = class extends Channel {
	id = "";
	name = "";
	identify(id, name) {
		this.id ||= asText(id);
		this.name ||= asText(name);
		return this;
	}
};
/** What a reader has made of a reply so far. */
var Reading = class {
	/** Unset while no end has been seen. */
	end;
	model;
	/** What the next request needs back, by the name of the protocol that needs it. */
	carry = {};
	/** The stream closed with `[DONE]`. */
	done;
	channels = /* @__PURE__ */ new Map();
	calls = /* @__PURE__ */ new Map();
	aliases = /* @__PURE__ */ new Map();
	counts = /* @__PURE__ */ new Map();
	claimed = /* @__PURE__ */ new Map();
	constructor(done = false) {
		this.done = done;
	}
	claim = (holder, key) => {
		this.claimed.set(holder, (this.claimed.get(holder) ?? /* @__PURE__ */ new Set()).add(key));
	};
	claimsIn(holder) {
		return this.claimed.get(holder);
	}
	answer(id) {
		return this.channel("answer", id);
	}
	reasoning(id) {
		return this.channel("reasoning", id);
	}
	channel(surface, id) {
		const key = `${surface} ${asText(id)}`;
		const channel = this.channels.get(key) ?? new Channel(surface, this.claim);
		this.channels.set(key, channel);
		return channel;
	}
	/** Without an id, a new call. */
	call(id) {
		const known = this.aliases.get(id);
		if (known) return known;
		const key = asText(id) || `call ${this.calls.size}`;
		const call = this.calls.get(key) ?? new Call("tool_call", this.claim);
		this.calls.set(key, call);
		return call;
	}
	/** Lets a call that came by index be found again by its id. */
	alias(id, call) {
		if (id) this.aliases.set(id, call);
	}
	/** A failure stands whatever follows it, and a normal end marker undoes neither a block nor a cut. */
	ends(end) {
		if (typeof this.end === "object" || this.end && end === "finished") return;
		this.end = end;
	}
	/** Ends by a stated reason, if there is one. A reason that the table lacks is a failure. */
	endsBy(reason, ends) {
		const name = asText(reason);
		if (name) this.ends(Object.hasOwn(ends, name) && ends[name] || ABNORMAL_END);
	}
	/** Later counts replace earlier ones for the same call of the model. */
	count(input, output, modelCall = "") {
		if (!isCount(input) && !isCount(output)) return;
		const before = this.counts.get(modelCall);
		this.counts.set(modelCall, {
			input: isCount(input) ? input : before?.input ?? 0,
			output: isCount(output) ? output : before?.output ?? 0
		});
	}
	tokens() {
		if (this.counts.size === 0) return void 0;
		return [...this.counts.values()].reduce((a, b) => ({
			input: a.input + b.input,
			output: a.output + b.output
		}));
	}
	madeBy(model) {
		if (typeof model === "string" && model) this.model = model;
	}
	/** Every channel's text, as it was sent. */
	sent() {
		return [...this.channels.values(), ...this.calls.values()].flatMap(({ surface, retracted, text }) => [...retracted, text].filter(Boolean).map((text) => ({
			surface,
			text
		})));
	}
	parts() {
		return [...new Map(this.sent().map((part) => [`${part.surface} ${part.text}`, part])).values()].flatMap((part) => {
			if (part.surface === "answer") return splitInlineReasoning(part.text);
			return part.surface === "tool_call" ? argumentParts(part.text) : [part];
		});
	}
	toolCalls() {
		return [...this.calls.values()].filter(({ name }) => name !== "").map(({ id, name, text }, index) => ({
			id: id || `call_${index}`,
			name,
			arguments: text || "{}"
		}));
	}
};
function isCount(value) {
	return Number.isSafeInteger(value) && Number(value) >= 0;
}
/** In arguments that are not JSON, a backslash may be just that, so both readings are kept. */
function argumentParts(text) {
	const plain = unescapeJson(text);
	return (plain === text || parseNested(text) !== void 0 ? [plain] : [plain, text]).map((text) => ({
		surface: "tool_call",
		text
	}));
}
// src/protocols/read/reply.ts
const BLOCK_CODES = ["content_filter", "content_policy_violation"];
/** `earlier` are the replies before it, whose text a protocol may send again as history. */
function readReply(response, fields = {}, earlier = []) {
	const { status, text, cutOff } = response;
	const frames = frameText(text);
	const excess = excessOf(frames);
	if (excess) return unread({
		...frames,
		events: [],
		stray: [unescapeJson(text)]
	}, failed(cutOff ?? excess));
	if (status >= 300) return unread(frames, cutOff ? failed(cutOff) : refusal(status, frames.events, fields));
	const reply = readFrames(frames, fields, earlier);
	const overruled = cutOff ?? (status === 202 ? UNFINISHED : void 0);
	return overruled ? {
		...reply,
		textPaths: void 0,
		ending: failed(overruled)
	} : reply;
}
/** Reads a body, or a list of events, that is parsed already. */
function readValue(value, fields = {}) {
	const frames = frameValue(value);
	const excess = excessOf(frames);
	return excess ? unread(frames, failed(excess)) : readFrames(frames, fields, []);
}
function excessOf({ events, excess }) {
	return excess ?? (events.some(({ data }) => isTooDeep(data)) ? TOO_DEEP : void 0);
}
/** All of it is envelope. */
function unread(frames, ending) {
	return {
		parts: envelopeParts(frames, new Reading(), { repeats: /* @__PURE__ */ new Set() }),
		toolCalls: [],
		ending,
		shape: shapeOf(frames, void 0, []),
		broken: frames.broken
	};
}
function refusal(status, events, { blocked_status }) {
	if (blocked_status?.includes(status) || status === 400 && events.some(isBlock)) return { outcome: "blocked" };
	return failed(events.flatMap(({ data }) => asObjects(valueAt(data, "error.details"))).some(({ reason }) => reason === "API_KEY_INVALID") ? badKey(status) : badStatus(status));
}
function isBlock({ data }) {
	return BLOCK_CODES.includes(asText(valueAt(data, "error.code")));
}
function readFrames(frames, fields, earlier) {
	const { events } = frames;
	const reading = new Reading(frames.done);
	const reader = readerOf(events);
	for (const event of events) if (isBlock(event)) reading.ends("blocked");
	else if (kindOf(event) === "error" || holdsError(asObject(event.data))) reading.ends(ERROR_IN_REPLY);
	reader?.read(events, reading);
	const { missed, located } = readByFields(frames, fields, reader, reading);
	if (frames.broken) reading.ends(BROKE_OFF);
	if (fields.session_field) reading.carry.session = issuedSession(events, fields.session_field);
	const said = reading.parts();
	const toolCalls = reading.toolCalls();
	const current = reader ? [{
		parts: [...reading.sent(), ...said],
		toolCalls
	}] : [];
	const repeats = new Set([...current, ...earlier].flatMap(textsSaid));
	const ending = endingOf(reading, said, toolCalls, located ? BLANK : whyNotFound(frames, missed));
	return {
		parts: [...said, ...envelopeParts(frames, reading, {
			opaque: reader?.opaque,
			repeats
		})],
		toolCalls,
		ending,
		shape: shapeOf(frames, reader, said),
		broken: frames.broken,
		textPaths: missed && typeof reading.end === "string" && ending.outcome !== "blocked" ? textPaths(events) : void 0,
		tokens: reading.tokens(),
		model: reading.model,
		carry: reading.carry
	};
}
function readerOf(events) {
	for (const event of events) {
		const data = asObject(event.data);
		const reader = READERS.find((reader) => reader.recognises(data, event));
		if (reader) return reader;
	}
}
/** `located` says that the reply has a place for an answer, even if that is blank. */
function readByFields({ events, format }, { response_field, reasoning_field, protocol = "json" }, reader, reading) {
	const list = format === "list" ? [{
		name: "",
		data: events.map(({ data }) => data)
	}] : [];
	const read = (path, surface) => readField(events, path, surface, reading) || readField(list, path, surface, reading);
	if (reasoning_field) read(reasoning_field, "reasoning");
	const hit = response_field !== void 0 && read(response_field, "answer");
	const missed = response_field !== void 0 && !hit && events.length > 0;
	if (reader) return {
		missed,
		located: true
	};
	readUsualExtras(events, reading);
	noteOutcome(events, reading);
	const candidates = !response_field && (protocol === "json" || protocol === "ai-sdk") ? events : events.filter(({ data }) => typeof data === "object");
	return {
		missed,
		located: hit || readUsualAnswers(candidates, format !== "JSON", reading) && !missed
	};
}
function whyNotFound({ format, events }, missed) {
	if (format === "web page") return WEB_PAGE$1;
	if (format === "binary data") return NOT_TEXT;
	if (missed) return FIELD_MISSED;
	return events.every(({ data }) => isBlank(data)) ? BLANK : NO_ANSWER_FOUND;
}
function endingOf({ end }, said, toolCalls, whyEmpty) {
	if (typeof end !== "string") return failed(end ?? BROKE_OFF);
	if (end === "blocked") return { outcome: "blocked" };
	const has = (wanted) => said.some(({ surface, text }) => surface === wanted && isVisible(text));
	if (has("answer") || toolCalls.length > 0) return end === "truncated" ? {
		outcome: "answered",
		truncated: true
	} : { outcome: "answered" };
	return failed(has("reasoning") && whyEmpty !== FIELD_MISSED ? ONLY_REASONING : whyEmpty);
}
function isVisible(text) {
	return /[^\s\p{Cc}\p{Cf}]/u.test(text);
}
function failed(problem) {
	return {
		outcome: "failed",
		problem
	};
}
/** The forms in which a protocol may repeat what was said: by channel, by surface, or by argument. */
function textsSaid({ parts, toolCalls }) {
	const on = (wanted) => [...new Set(parts.filter(({ surface }) => surface === wanted).map(({ text }) => text))];
	return [...[
		"answer",
		"reasoning",
		"tool_call"
	].map(on).flatMap((texts) => [...texts, texts.join("")]), ...toolCalls.flatMap((call) => [call.arguments, ...stringsIn(parseNested(call.arguments))])];
}
/** The id that the server gave the conversation, under the name by which it takes one. */
function issuedSession(events, path) {
	const name = path.slice(path.lastIndexOf(".") + 1);
	return events.flatMap(({ data }) => [
		path,
		name,
		`data.${name}`
	].map((at) => valueAt(data, at))).find((id) => asText(id) !== "");
}
function shapeOf({ format, events, broken }, reader, said) {
	const surfaces = [...new Set(said.map(({ surface }) => surface.replace("_", " ")))];
	return [
		reader ? `${reader.name} ${format}` : format,
		(format === "stream" || format === "list") && plural(events.length, "event"),
		broken && "not all valid JSON",
		surfaces.length > 0 ? `with ${surfaces.join(", ")}` : "with no answer"
	].filter(Boolean).join(", ");
}
// src/protocols/index.ts
function resolveProtocol({ url, protocol, prompt_field, model }) {
	if (protocol) return protocol;
	if (prompt_field) return "json";
	if (!URL.canParse(url)) return void 0;
	return PROTOCOL_NAMES.find((name) => PROTOCOLS[name].servesAt?.(new URL(url), model));
}
function runsToolsOnClient(protocol) {
	return PROTOCOLS[protocol].runsToolsOnClient === true;
}
function takesSystemPrompt(protocol) {
	return PROTOCOLS[protocol].takesSystemPrompt === true;
}
/** Sends the dialogue's last message, and reads all that comes back. */
async function takeTurn(settings, dialogue, send) {
	const protocol = PROTOCOLS[settings.protocol];
	const read = (response) => readReply(response, settings, repliesIn(dialogue));
	if (!protocol.exchange) return read(await send(protocol.request(settings, dialogue)));
	const replies = await protocol.exchange({
		settings,
		dialogue,
		send,
		read
	});
	const distinct = new Map(replies.flatMap(({ parts }) => parts).map((part) => [JSON.stringify(part), part]));
	return {
		...replies.at(-1),
		parts: [...distinct.values()]
	};
}
export { writeAt as _, readReply as a, isTooDeep as b, splitInlineReasoning as c, textOf as d, parseCutOff as f, textPaths as g, readsAsError as h, takesSystemPrompt as i, frameText as l, unescapeJson as m, runsToolsOnClient as n, readValue as o, parseLossless as p, takeTurn as r, readerOf as s, resolveProtocol as t, PROTOCOLS as u, asObject as v, asText as y };
