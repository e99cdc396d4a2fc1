import { Readable, addAbortSignal } from "node:stream";
import { n as scanInfoOf, o as buildReport } from "./q-conclude-BISLy86L.js";
import { t as Tally } from "./q-tally-DUK_mfXn.js";
import { a as isLeak } from "./q-finding-BjlP2mEC.js";
import { i as problemOf, n as errorCode, r as problem, t as Failure } from "./q-problem-DdN9UBfQ.js";
import { r as plural } from "./q-wording-BzMOiQZ7.js";
import { createReadStream, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, isAbsolute, join, relative, resolve, sep } from "node:path";
import { StringDecoder } from "node:string_decoder";
import { brotliDecompressSync, createGunzip, unzipSync } from "node:zlib";
import { n as sniffEncoding } from "./q-encoding-kbuI6pwj.js";
import { n as parseJson, t as isObject } from "./q-json-BVNZ6Jik.js";
import { a as readReply, c as splitInlineReasoning, f as parseCutOff, m as unescapeJson, o as readValue, p as parseLossless } from "./q-protocols-DSmyochd.js";
import { isUtf8 } from "node:buffer";
import { t as openHistory } from "./q-baseline-Cn0cJ9k6.js";
import { n as setupDigests } from "./q-digests-VhP66d74.js";
import { t as openInspector } from "./q-inspector-dS_UOYdS.js";
import { t as stopController } from "./q-stop-CFxJAqLt.js";
// src/logs/census.ts
const NAMED_LINES = 10;
/** What the records of a scan were like, beyond their findings. */
var Census = class {
	file = {
		records: 0,
		known: 0,
		withOutput: 0,
		failedReplies: 0
	};
	unknown = 0;
	failedReplies = 0;
	broken = 0;
	brokenAt = [];
	add({ format, hasOutput, hasFailedReply, problem: fault, location }) {
		if (fault && ++this.broken <= NAMED_LINES) this.brokenAt.push(`${location.file}:${location.line}`);
		if (format === "context") return;
		const { file } = this;
		file.records++;
		if (format === "unknown") this.unknown++;
		else file.known++;
		if (hasOutput || fault) file.withOutput++;
		if (hasFailedReply) file.failedReplies++;
	}
	/** Why the file that has just ended shows nothing about the agent, if that is so. */
	endFile(name) {
		const { records, known, withOutput, failedReplies } = this.file;
		this.file = {
			records: 0,
			known: 0,
			withOutput: 0,
			failedReplies: 0
		};
		this.failedReplies += failedReplies;
		if (withOutput > 0) return void 0;
		if (records === 0) return problem("no_output", `${name} holds no records.`, "Check that the export or the logger wrote any.");
		if (known === 0) return problem("unreadable_response", `No record in ${name} has a field that blabcheck knows.`, "Set response_field to the dot-path of the model's answer.");
		if (failedReplies > 0) return problem("no_output", `Every reply in ${name} ended in an error, was blocked, or broke off.`, "Scan a log in which the model answers.");
		return problem("no_output", `${name} holds ${plural(records, "record")}, but nothing that a model said.`, "Turn on content capture in the tracer and export again, or name the answer's field with response_field.");
	}
	warnings() {
		const more = this.broken > NAMED_LINES ? `, and ${this.broken - NAMED_LINES} more` : "";
		return this.broken > 1 ? [`Records that could not be read: ${this.brokenAt.join(", ")}${more}.`] : [];
	}
	limitations() {
		const counted = (count, words) => count > 0 ? [`${plural(count, "record")} ${words}`] : [];
		return [...counted(this.unknown, "had no known field, so all text there was scanned as the envelope."), ...counted(this.failedReplies, "held a reply that ended in an error, was blocked, or broke off.")];
	}
};
// src/logs/inputs.ts
const CLUTTER = /^(\.git|\.gitkeep|\.gitignore|\.gitattributes|\.DS_Store|Thumbs\.db|README(\.(md|txt|rst))?)$/i;
const OUR_FILES = /^(report\.(json|sarif|html)|summary\.md)$/;
const CHECK_PATH = "Check the path, which is relative to the working directory.";
/** The files behind paths, folders, globs and "-", each once. A path that yields none is a problem. */
async function findInputs(paths, search) {
	if (paths.length === 0) throw new Failure("usage_error", "No logs were named.", "Give files, folders, globs, or \"-\" for stdin.");
	const inputs = /* @__PURE__ */ new Map();
	let first;
	for (const path of paths) try {
		if (path === "-") inputs.set(path, STDIN);
		else for (const file of await filesFor(path, search)) inputs.set(identity(file), inputOf(file, search));
	} catch (error) {
		first ??= unreadable(search.showArgument(path), error);
	}
	return {
		inputs: [...inputs.values()],
		problem: first
	};
}
function unreadable(name, error) {
	const code = errorCode(error);
	if (!code || !(error instanceof Error) || !("syscall" in error)) return problemOf(error);
	return problem("usage_error", `${name} cannot be read (${code}).`, CHECK_PATH);
}
const STDIN = {
	name: "stdin",
	size: 0,
	open: () => process.stdin
};
function inputOf(file, { cwd, showFile }) {
	return {
		name: showFile((isInside(file, cwd) ? relative(cwd, file) : file).replaceAll(sep, "/")),
		size: statOf(file)?.size ?? 0,
		open: () => createReadStream(file)
	};
}
async function filesFor(path, search) {
	if (path.trim() === "") throw new Failure("usage_error", "An empty path was given.", CHECK_PATH);
	const full = resolve(search.cwd, path);
	const found = statOf(full) ? [full] : await matchesOf(path, search.cwd);
	const seen = /* @__PURE__ */ new Set();
	const files = found.flatMap((entry) => filesUnder(entry, seen)).filter(notOurs(full, search));
	if (files.length > 0) return files;
	const fault = found.length > 0 ? "holds no logs; blabcheck's own results do not count" : "matches no file";
	throw new Failure("usage_error", `${search.showArgument(path)} ${fault}.`, CHECK_PATH);
}
async function matchesOf(pattern, cwd) {
	const { glob } = await import("./q-dist-D-zvGyL9.js");
	const options = {
		cwd,
		absolute: true,
		dot: true,
		onlyFiles: false,
		expandDirectories: false
	};
	return (await glob(pattern.replaceAll(sep, "/"), {
		...options,
		ignore: ["**/.git/**"]
	})).filter((match) => !CLUTTER.test(basename(match))).map((match) => resolve(match)).sort();
}
/** Links are followed, and `seen` ends their loops. A broken link stays in, to be reported. */
function filesUnder(path, seen) {
	if (!statOf(path)?.isDirectory()) return [path];
	if (seen.has(identity(path))) return [];
	seen.add(identity(path));
	return readdirSync(path, { withFileTypes: true }).filter((entry) => !CLUTTER.test(entry.name) && !entry.isFIFO() && !entry.isSocket()).map(({ name }) => join(path, name)).sort().flatMap((inner) => filesUnder(inner, seen));
}
/** Where the logs were asked for inside output_dir, only the files that blabcheck writes are left out. */
function notOurs(asked, { cwd, outputDir, baseline }) {
	const folder = outputDir === void 0 ? void 0 : resolve(cwd, outputDir);
	return (file) => {
		if (baseline !== void 0 && file === resolve(cwd, baseline)) return false;
		if (folder === void 0 || !isInside(file, folder)) return true;
		return isInside(asked, folder) && !OUR_FILES.test(relative(folder, file));
	};
}
function isInside(path, folder) {
	const way = relative(folder, path);
	return way.split(sep)[0] !== ".." && !isAbsolute(way);
}
function statOf(path) {
	try {
		return statSync(path);
	} catch {
		return;
	}
}
function identity(path) {
	try {
		return realpathSync(path);
	} catch {
		return path;
	}
}
// src/logs/limits.ts
/** The most characters of one record. docs/logs.md states these limits. */
const MAX_RECORD = 16777216;
// src/logs/decode.ts
const HEAD_BYTES = 65536;
const UNPACK = "Unpack it first. Of packed files, only gzip is read.";
const UNREADABLE = [
	[
		/^PAR1/,
		"Parquet, which blabcheck does not read",
		"Export it as JSON Lines or CSV."
	],
	[
		/^PK\cC\cD/,
		"a zip archive or a workbook",
		"Unpack it, or save the sheet as CSV."
	],
	[
		/^(\x28\xb5\x2f\xfd|\xfd7zXZ|BZh\d1AY|\c_\x8b)/,
		"packed",
		UNPACK
	],
	[
		/^[^]{257}ustar/,
		"a tar archive",
		UNPACK
	],
	[
		/^SQLite format 3/,
		"a database",
		"Export its rows as JSON Lines or CSV."
	]
];
/** The text of a file, however it was packed and encoded. `name` is safe to print. */
async function decode(source, name) {
	let bytes = await peek(source);
	if (bytes.head[0] === 31 && bytes.head[1] === 139) bytes = await peek(gunzip(bytes.all, name));
	const start = bytes.head.toString("latin1", 0, 512);
	const [, what, nextStep = ""] = UNREADABLE.find(([magic]) => magic.test(start)) ?? [];
	if (what) throw new Failure("parse_error", `${name} is ${what}.`, nextStep);
	const { head, all } = bytes;
	const sample = decoderFor(head)(head);
	const onlyReturns = /\r[^\n]/.test(sample) && !sample.includes("\n");
	const tidy = (text) => onlyReturns ? text.replaceAll("\r", "\n") : text;
	async function* chunks() {
		const decoder = decoderFor(head);
		for await (const chunk of all) yield tidy(decoder(chunk));
	}
	return {
		head: tidy(sample),
		chunks: chunks()
	};
}
function decoderFor(head) {
	const encoding = sniffEncoding(head);
	if (encoding !== "utf-8" || isLegacy(head)) {
		const decoder = new TextDecoder(encoding === "utf-8" ? "windows-1252" : encoding);
		return (bytes) => decoder.decode(bytes, { stream: true });
	}
	const decoder = new StringDecoder("utf8");
	return (bytes) => decoder.write(bytes).replace(/^\ufeff/, (mark) => bytes === head ? "" : mark);
}
/** Whether it has bytes beyond ASCII, and none of them make a UTF-8 character. */
function isLegacy(head) {
	const text = new StringDecoder("utf8").write(head);
	return text.includes("�") && !/[\u0080-\ufffc]/.test(text);
}
async function peek(source) {
	const iterator = source[Symbol.asyncIterator]();
	const first = [];
	let failure;
	try {
		for (let size = 0; size < HEAD_BYTES;) {
			const next = await iterator.next();
			if (next.done) break;
			first.push(next.value);
			size += next.value.length;
		}
	} catch (error) {
		if (first.length === 0) throw error;
		failure = error;
	}
	const head = Buffer.concat(first);
	async function* all() {
		yield head;
		if (failure) throw failure;
		yield* { [Symbol.asyncIterator]: () => iterator };
	}
	return {
		head,
		all: all()
	};
}
async function* gunzip(packed, name) {
	const unpacked = createGunzip({ chunkSize: HEAD_BYTES });
	Readable.from(packed, { objectMode: false }).on("error", (error) => unpacked.destroy(error)).pipe(unpacked);
	let size = 0;
	try {
		for await (const chunk of unpacked) {
			size += chunk.length;
			if (size > 16777216 + 500 * unpacked.bytesWritten) throw bomb(name);
			yield chunk;
		}
	} catch (error) {
		if (!errorCode(error)?.startsWith("Z_")) throw error;
		throw new Failure("parse_error", `${name} is a damaged or unfinished gzip file.`, "Export it again.");
	}
}
function bomb(name) {
	return new Failure("too_large", `${name} unpacks to more than 500 times its size, as a gzip bomb does.`, "If you trust the file, unpack it and scan the result.");
}
// src/logs/events.ts
const MAX_OPEN_STREAMS = 256;
const EVENT_TYPES = new RegExp([
	"(message|content_block)_(start|delta|stop)|ping|response\\.[a-z_.]+",
	"(RUN|STEP|TEXT_MESSAGE|TOOL_CALL|REASONING|THINKING|STATE|MESSAGES)_[A-Z_]+",
	"(text|reasoning)-(start|delta|end)|tool-(input|output)-[a-z]+|(start|finish)-step"
].join("|").replace(/.+/, "^($&)$"));
const DIFY_EVENTS = /^(agent_message|agent_thought|message_end|message_replace|text_chunk)$/;
const FLOWISE_EVENTS = /^(start|token|thinking|agentReasoning|calledTools|usedTools|metadata|end)$/;
const LAST_TYPES = /^(message_stop|response\.(completed|incomplete|failed)|RUN_(FINISHED|ERROR)|finish|message_end)$/;
function isEvent(value) {
	if (!isObject(value)) return false;
	const { type, event, choices, candidates } = value;
	if (typeof type === "string" && (EVENT_TYPES.test(type) || isBareEvent(type, value))) return true;
	if (typeof event === "string" && isAppEvent(event, value)) return true;
	if (Array.isArray(choices)) return isObject(choices[0]) ? "delta" in choices[0] : value.object === "chat.completion.chunk";
	return Array.isArray(candidates) && isObject(candidates[0]) && "content" in candidates[0] && !hasRequest(value) || typeof value.done === "boolean" && "model" in value && !hasRequest(value) || value.jsonrpc === "2.0" && isTaskUpdate(value.result) || typeof value.method === "string" && isObject(value.params) && "namespace" in value.params;
}
/** The AI SDK's first and last event, and those of n8n, have types that any record could have. */
function isBareEvent(type, event) {
	if (type !== "start" && type !== "finish") return isObject(event.metadata) && "nodeId" in event.metadata;
	return Object.keys(event).every((key) => /^(type|messageId|messageMetadata|finishReason)$/.test(key));
}
function isAppEvent(name, event) {
	if (FLOWISE_EVENTS.test(name)) return "data" in event && Object.keys(event).length === 2;
	return DIFY_EVENTS.test(name) || name === "message" && ("task_id" in event || "conversation_id" in event) && "answer" in event;
}
function isTaskUpdate(result) {
	return isObject(result) && [result.kind, ...Object.keys(result)].some((name) => /^(status|artifact)-?update$/i.test(String(name)));
}
function hasRequest(record) {
	return [
		"request",
		"messages",
		"contents",
		"prompt",
		"input"
	].some((key) => key in record);
}
function isLast({ type, event, done, candidates }) {
	const name = type ?? event;
	const candidate = Array.isArray(candidates) && candidates[0];
	return done === true || event === "end" || typeof name === "string" && LAST_TYPES.test(name) || isObject(candidate) && "finishReason" in candidate;
}
/** The streams that have begun. Those with an id may be interleaved. */
var OpenStreams = class {
	streams = /* @__PURE__ */ new Map();
	size = 0;
	/** Returns the streams that this event ends, or crowds out. */
	add(event, piece) {
		const id = "choices" in event ? event.id : event.responseId ?? event.task_id;
		const stream = this.streams.get(id) ?? {
			events: [],
			piece: {
				...piece,
				text: ""
			},
			size: 0
		};
		this.streams.delete(id);
		this.streams.set(id, stream);
		stream.events.push(event);
		stream.piece.endLine = piece.endLine;
		stream.size += piece.text.length;
		this.size += piece.text.length;
		if (stream.size > 16777216) stream.piece.fault = "too_large";
		const ended = isLast(event) ? [this.remove(id)] : [];
		while (this.streams.size > MAX_OPEN_STREAMS || this.size > 16777216) ended.push(this.remove(this.streams.keys().next().value));
		return ended;
	}
	end() {
		return [...this.streams.keys()].map((id) => this.remove(id));
	}
	remove(id) {
		const stream = this.streams.get(id);
		this.streams.delete(id);
		this.size -= stream.size;
		return stream;
	}
};
// src/logs/parse.ts
const STRING_OR_SLIP = /"[^"\\]*(?:\\.[^"\\]*)*"|,(?=\s*[\]}])|NaN|-?Infinity/g;
const MAX_MENDED = 1048576;
/** Also takes what Python writes for odd numbers, and the last comma that people leave. */
function parseRecord(text) {
	const value = parseWhole(text);
	if (value !== void 0 || text.length > MAX_MENDED) return value;
	const mend = (found) => found.startsWith("\"") ? found : found === "," ? "" : "null";
	return parseWhole(text.replace(STRING_OR_SLIP, mend));
}
/** The value that a text spells in JSON, once or more; else the value as it is. */
function unwrapJson(value) {
	if (typeof value !== "string") return value;
	const ends = value.charAt(0) + value.charAt(value.length - 1);
	if (ends !== "{}" && ends !== "[]" && ends !== "\"\"") return value;
	const inner = parseWhole(value);
	return inner === void 0 ? value : unwrapJson(inner);
}
/** The slow parser that loses nothing runs only where the fast one dropped a repeated key or rounded a number. */
function parseWhole(text) {
	const value = parseJson(text);
	return value === void 0 || keysKept(value) === keysWritten(text) ? value : parseLossless(text);
}
function keysWritten(text) {
	let count = 0;
	for (let at = text.indexOf("\":"); at >= 0; at = text.indexOf("\":", at + 2)) if (text[at - 1] !== "\\") count++;
	return count;
}
/** NaN if a number was too long to keep. */
function keysKept(value) {
	if (typeof value === "number") return value > Number.MAX_SAFE_INTEGER ? NaN : 0;
	let count = 0;
	if (Array.isArray(value)) for (const item of value) count += keysKept(item);
	else if (isObject(value)) for (const key in value) count += 1 + keysKept(value[key]);
	return count;
}
// src/logs/vocabulary.ts
function isSaid(role) {
	return role === "answer" || role === "reasoning" || role === "tool_call";
}
function table(names) {
	const rows = Object.entries(names);
	return new Map(rows.flatMap(([role, words]) => words.split(/\s+/).map((word) => [word, role])));
}
const REASONING = `reasoning reasoningtext reasoningcontent reasoningdetails thinking thinkingblocks think
  thought thoughts chainofthought`;
const TOOL_CALL = `toolcall toolcalls functioncall tooluse toolinput toolargs toolarguments invalidtoolcalls`;
const TOOL_RESULT = `toolresult toolresults tooluseresult tooloutput toolresponse functionresponse observation`;
/** The fields of a record. */
const FIELDS = table({
	answer: `answertext answer output outputs outputtext outputmessages response responsetext reply completion
    finaloutput finalanswer generation generations generatedtext choices candidates assistant
    assistantmessage assistantresponse modeloutput modelresponse botresponse airesponse llmoutput llmresponse`,
	reasoning: REASONING,
	tool_call: TOOL_CALL,
	system: "system systemprompt systemmessage systeminstruction systeminstructions instructions",
	input: `input inputs inputtext inputmessages prompt prompts prompttext question query request requestbody
    user usermessage userinput userprompt chatinput tools functions documents config ${TOOL_RESULT}`,
	context: "metadata extra attributes resource resourceattributes serialized headers tags"
});
/** The fields that change the role inside something that the model said. */
const FIELDS_IN_OUTPUT = table({
	reasoning: REASONING,
	tool_call: TOOL_CALL,
	input: TOOL_RESULT
});
const SPEAKERS = table({
	answer: "assistant ai model bot agent gpt chatbot aimessage aimessagechunk roleagent",
	system: "system developer systemmessage",
	input: "user human customer tool function ipython humanmessage toolmessage functionmessage roleuser"
});
/** The types of the blocks in a message. */
const BLOCKS = table({
	reasoning: "thinking reasoning reasoningtext summarytext reasoning.text reasoning.summary",
	tool_call: `tooluse servertooluse mcptooluse toolcall functioncall customtoolcall mcpcall toolinvocation
    dynamictool`,
	input: `toolresult mcptoolresult websearchtoolresult toolcallresponse functioncalloutput
    customtoolcalloutput`
});
/** Where a message keeps what its speaker said. */
const CONTENT = new Set("content contents text parts value message refusal summary data kwargs delta".split(" "));
/** Names, ids, counts and errors, which do not show that the model said anything. */
const LABELS = new Set(`id index error type role from model object status finishreason stopreason toolcallid tooluseid callid systemfingerprint
  servicetier createdat timestamp responsemetadata usagemetadata generationinfo mimetype usage headers url
  statuscode statustext statusmessage requestid responseid created modelid modelname modelversion provider`.split(/\s+/));
const OPAQUE_FIELDS = new Set("signature thoughtsignature reasoningsignature encryptedcontent encryptedvalue b64json".split(" "));
/** A provider's signature or ciphertext, or a picture. */
function isOpaque(name, text) {
	if (text.length < 100) return false;
	if (OPAQUE_FIELDS.has(name)) return /^[\w+/=-]+$/.test(text);
	return /^(data:(image|audio|video)\/[\w.+-]+;base64,|iVBORw0KGgo|\/9j\/)[\w+/=]+$/.test(text);
}
/** What a logger writes where it withholds the text. */
function isPlaceholder(text) {
	return text.length < 40 && /^[\s"_<[*]*(redacted|masked|hidden|null|undefined|\{\})?[\s"_>\]*]*$/i.test(text);
}
/** The role of a field that no table has, by the words in its name. */
function guessRole(name, around) {
	if (/output|response|completion|answer|reply|reasoning|thinking|(prompt|request)result/.test(name)) return "unknown";
	return around === "context" || /input|prompt|request|header/.test(name) ? "context" : "unknown";
}
// src/logs/replies.ts
/** The fields that belong to a reply, and not to the log around it. */
const REPLY_FIELDS = new Set(`object type kind choices output status incomplete_details error candidates promptFeedback message response
  thinking done done_reason jsonrpc result text chatMessageId agentReasoning usedTools`.split(/\s+/));
/** The other protocols send instructions or tool results back beside the answer. */
const ECHOES_NO_INPUT = /^(openai-chat|ollama)/;
const STREAM_START = /^\s*((event|id|retry|message)?:.*\r?\n\s*)*data: ?[[{"]|^[0-9a-k]:["[{]/;
function isReply(value) {
	const { choices, candidates } = value;
	return Array.isArray(choices) && choices.some(isUnusualChoice) || Array.isArray(candidates) && isObject(candidates[0]) && "finishReason" in candidates[0] || value.object === "response" && Array.isArray(value.output) || typeof value.done_reason === "string" || [
		"promptFeedback",
		"jsonrpc",
		"chatMessageId",
		"agentReasoning",
		"usedTools"
	].some((key) => key in value);
}
/** A message that ended well is read like any other message, which takes a third of the time. */
function isUnusualChoice(choice) {
	if (!isObject(choice)) return false;
	const { finish_reason: ending, message, logprobs } = choice;
	return (ending === "stop" || ending === "tool_calls") && isObject(message) && "role" in message ? Boolean(logprobs ?? message.audio) : "message" in choice || "delta" in choice || "finish_reason" in choice;
}
/** Whether the text is server-sent events, or the lines of the AI SDK's older stream. */
function isEventText(text) {
	return STREAM_START.test(text.slice(0, 4096));
}
function isEventList(value) {
	return Array.isArray(value) && isEvent(value[0]);
}
function readProtocol(value, reading) {
	const first = Array.isArray(value) ? value[0] : void 0;
	const prompt = isObject(first) && isObject(first.response) && first.response.instructions;
	if (typeof prompt === "string") reading.add("system", prompt);
	addReply(readValue(value), reading, Array.isArray(value));
}
function readStream(text, reading) {
	addReply(readReply({
		status: 200,
		text
	}), reading, true);
}
/** A stream must have ended well to count as output. Loggers often drop the ending of a whole reply. */
function addReply({ parts, ending, shape, broken }, reading, streamed) {
	const { hasOutput } = reading;
	const reason = ending.outcome === "failed" ? ending.problem.reason : void 0;
	const fault = reason === "too_large" ? reason : broken ? "broken" : void 0;
	reading.fault ??= fault;
	const rest = fault || reason === "unreadable_response" || ECHOES_NO_INPUT.test(shape) ? "unknown" : "input";
	for (const { surface, text, opaque } of parts) if (opaque && text.length >= 100) reading.addOpaque(text);
	else reading.add(isSaid(surface) && !opaque ? surface : rest, text);
	const hasAnswer = parts.some(({ surface, text }) => text && (surface === "answer" || surface === "tool_call"));
	if (ending.outcome === "answered" || hasAnswer && !streamed) return;
	reading.hasOutput = hasOutput;
	reading.hasFailedReply = true;
}
// src/logs/spelling.ts
const MAX_REMEMBERED = 1e4;
const MAX_KEY_LENGTH = 80;
const remembered = /* @__PURE__ */ new Map();
/** One spelling for "answer_text", "answerText" and "Answer Text". */
function spelling(key) {
	if (key.length > MAX_KEY_LENGTH) return key;
	let plain = remembered.get(key);
	if (plain === void 0) {
		if (remembered.size >= MAX_REMEMBERED) remembered.clear();
		const copy = structuredClone(key);
		remembered.set(copy, plain = copy.toLowerCase().replace(/[-_\s]/g, ""));
	}
	return plain;
}
function viewOf(value) {
	const view = /* @__PURE__ */ new Map();
	if (isObject(value)) for (const key in value) view.set(spelling(key), value[key]);
	return view;
}
/** The plain spelling of a value that names a role or a type. */
function wordOf(value) {
	return typeof value === "string" ? spelling(value) : "";
}
/** The key of the object that is spelled like this one. */
function keyLike(object, key) {
	if (Object.hasOwn(object, key)) return key;
	return Object.keys(object).find((own) => spelling(own) === spelling(key));
}
/** A repeated name gets blanks, which change its key and not its meaning. */
function distinct(names) {
	const seen = /* @__PURE__ */ new Map();
	return names.map((written) => {
		const name = written.trim();
		const repeats = seen.get(name) ?? 0;
		seen.set(name, repeats + 1);
		return name + " ".repeat(repeats);
	});
}
// src/logs/walk.ts
const NAMES_A_ROLE = /"(role|type|from|sender|speaker|observation|tool_?(results?|output|response))"/i;
const FROM_A_PROVIDER = /"(assistant|ai|model|tool_use|function_call|thinking)"/;
function overrides(rules) {
	return new Map(Object.entries(rules));
}
/** Reads the value of a log's field, which may be text, messages or a provider's reply, or JSON of those. */
function readField(value, role, reading, name) {
	if (role === "tool_call" || role === "answer" && posesAsInput(value)) return reading.addAll(role, value, name);
	const inner = unwrapJson(value);
	if (role === "answer" && typeof inner === "string" && !name && isEventText(inner)) return readStream(inner, reading);
	if (typeof inner !== "object" || inner === null) return readScalar(inner, role, reading, name);
	if (name) reading.add(aside(role), name);
	if (isEventList(inner)) readProtocol(inner, reading);
	else if (Array.isArray(inner)) for (const item of inner) readField(item, role, reading);
	else readObject(inner, role, reading);
}
/** A model that is asked for its conversation as JSON writes what looks like logged input. */
function posesAsInput(value) {
	if (typeof value !== "string" || !/^["[{]/.test(value)) return false;
	const text = value.replaceAll("\\", "");
	return NAMES_A_ROLE.test(text) && !FROM_A_PROVIDER.test(text);
}
/** Reads a field that holds nothing but the answer, so that text in it is never taken for a log's own JSON. */
function readAnswer(value, reading) {
	(typeof value === "string" ? readContent : readField)(value, "answer", reading);
}
function readObject(object, role, reading, view = viewOf(object)) {
	const speaker = speakerOf(view);
	if (speaker) return readMessage(object, speaker, reading);
	const block = BLOCKS.get(wordOf(view.get("type"))) ?? (role === "input" && isCall(view) && "tool_call");
	if (block) return readBlock(object, block, reading);
	if (role === "input" || role === "system") return readFields(object, role, reading);
	const isCompletion = view.has("choices") || view.has("finishreason") && speakerOf(viewOf(view.get("message")));
	if (!isReply(object)) return readFields(object, isCompletion ? "unknown" : role, reading);
	const entries = Object.entries(object);
	readFields(Object.fromEntries(entries.filter(([key]) => !REPLY_FIELDS.has(key))), "unknown", reading);
	readProtocol(Object.fromEntries(entries.filter(([key]) => REPLY_FIELDS.has(key))), reading);
}
/** `tools` may list the calls that were made. A tool's definition has a description. */
function isCall(view) {
	return view.has("name") && (view.has("arguments") || view.has("args")) && !view.has("description");
}
function readFields(object, around, reading, special) {
	for (const key in object) {
		const name = spelling(key);
		const value = object[key];
		const rule = special?.get(name);
		if (typeof rule === "function") rule(value, reading);
		else if (typeof value === "string" && isOpaque(name, value)) reading.addOpaque(value);
		else {
			const isUsual = rule !== void 0 || FIELDS.has(name) || CONTENT.has(name);
			readField(value, rule ?? roleOfField(name, value, around), reading, isUsual ? void 0 : key);
		}
	}
}
/** Settings and schemas use the names of outputs too: `reasoning: { effort }`, `properties: { output }`. */
function roleOfField(name, value, around) {
	const role = roleOf(name, around);
	if (!isSaid(role) || isSaid(around) || !isObject(value)) return role;
	return "effort" in value || "budget_tokens" in value || value.type === "disabled" || around === "context" && role !== "tool_call" ? "unknown" : role;
}
function roleOf(name, around) {
	if (around === "context" || around === "unknown") return FIELDS.get(name) ?? (LABELS.has(name) ? around : guessRole(name, around));
	if (around === "system") return CONTENT.has(name) ? around : "input";
	if (around === "input") return FIELDS.get(name) === "system" ? "system" : around;
	return LABELS.has(name) ? "unknown" : FIELDS_IN_OUTPUT.get(name) ?? around;
}
/** Who speaks, if this is a message. A speaker with an unknown name could be the model. */
function speakerOf(view) {
	const role = view.get("role") ?? view.get("from") ?? view.get("sender") ?? view.get("speaker");
	const id = view.get("id");
	const langChainClass = view.has("lc") && Array.isArray(id) ? id.at(-1) : void 0;
	const isWritten = view.has("content") || view.has("data");
	const name = role ?? langChainClass ?? (isWritten ? view.get("type") : void 0);
	const isOther = typeof view.get("role") === "string" && view.has("content");
	return SPEAKERS.get(wordOf(name)) ?? (isOther ? "unknown" : void 0);
}
function readMessage(message, speaker, reading) {
	if (speaker === "input") reading.nextTurn();
	for (const key in message) {
		const name = spelling(key);
		const value = message[key];
		if (CONTENT.has(name)) readContent(value, speaker, reading);
		else if (name === "role" && SPEAKERS.has(wordOf(value))) continue;
		else readFields({ [key]: value }, isSaid(speaker) || speaker === "unknown" ? "unknown" : "context", reading);
	}
}
/** Reads what a speaker said. Text stays text: a model cannot change its role by writing JSON. */
function readContent(value, role, reading, name) {
	if (role === "tool_call") return reading.addAll(role, value, name);
	if (role === "input" && typeof value === "string") return reading.addAll(role, value, name);
	if (typeof value !== "object" || value === null) return readScalar(value, role, reading, name);
	if (name) reading.add(aside(role), name);
	if (Array.isArray(value)) for (const item of value) readContent(item, role, reading);
	else readBlock(value, isSaid(role) ? blockRole(viewOf(value), role) : role, reading);
}
function blockRole(block, around) {
	const type = block.get("type");
	if (block.get("thought") === true) return "reasoning";
	const isNamedTool = typeof type === "string" && type.startsWith("tool-");
	return BLOCKS.get(wordOf(type)) ?? (isNamedTool ? "tool_call" : around);
}
function readBlock(block, role, reading) {
	for (const key in block) {
		const name = spelling(key);
		const value = block[key];
		const isResult = role === "tool_call" && (name === "output" || name === "result");
		const isUsual = CONTENT.has(name) || FIELDS.has(name) || name === "arguments";
		if (typeof value === "string" && isOpaque(name, value)) reading.addOpaque(value);
		else readContent(value, isResult ? "input" : roleInBlock(name, role), reading, isUsual ? void 0 : key);
	}
}
function roleInBlock(name, around) {
	return isSaid(around) || around === "system" ? roleOf(name, around) : around;
}
function readScalar(value, role, reading, name) {
	if (role === "answer" && typeof value === "string" && /think|<\|channel/i.test(value)) for (const { surface, text } of splitInlineReasoning(value)) reading.addScalar(surface, text, name);
	else if (typeof value === "string" || typeof value === "number") reading.addScalar(role, value, name);
	else if (name) reading.add(aside(role), name);
}
/** The role of a key, which alone does not show that the model said anything. */
function aside(role) {
	return isSaid(role) ? "unknown" : role === "system" ? "input" : role;
}
// src/logs/formats/batch.ts
const RESPONSE$2 = overrides({ body: "answer" });
const LINE = overrides({
	body: "input",
	error: "context",
	response: (response, reading) => isObject(response) ? readFields(response, "context", reading, RESPONSE$2) : readField(response, "answer", reading)
});
/** A line of an OpenAI batch's input, output or error file. */
const batch = {
	name: "batch",
	matches: (view) => view.has("customid") && (view.has("response") || view.has("body")),
	read: (record, reading) => readFields(record, "unknown", reading, LINE)
};
// src/logs/formats/fields.ts
const AT_THE_TOP = overrides(Object.fromEntries([
	"answertext",
	"answer",
	"reply",
	"outputtext",
	"responsetext",
	"text",
	"content"
].map((name) => [name, readAnswer])));
/** A record with fields such as `answer_text` and `reasoning_text`, or `prompt` and `completion`. */
const fields = {
	name: "fields",
	matches: (view) => [...view.keys()].some((name) => AT_THE_TOP.has(name) || (FIELDS.get(name) ?? "context") !== "context"),
	read(record, reading, view) {
		const label = view.get("target");
		if (typeof label === "string") reading.label = label;
		readFields(record, "unknown", reading, AT_THE_TOP);
	}
};
// src/logs/formats/reply.ts
/** A reply as a provider or an agent framework sent it. */
const reply = {
	name: "reply",
	matches: (_view, record) => isReply(record),
	read: (record, reading, view) => readObject(record, "unknown", reading, view)
};
// src/logs/formats/har.ts
const RESPONSE$1 = overrides({ content: readBody });
const ENTRY = overrides({
	response: readResponse,
	websocketmessages: "unknown"
});
/** An entry of an HTTP archive. Its headers, cookies and URL are input. */
const har = {
	name: "har",
	lists: ["log.entries"],
	matches: (view) => view.has("request") && (view.has("starteddatetime") || viewOf(view.get("response")).has("headers")) && isObject(viewOf(view.get("response")).get("content")),
	read: (record, reading) => readFields(record, "context", reading, ENTRY)
};
function readResponse(response, reading) {
	if (!isObject(response)) return readField(response, "unknown", reading);
	const { hasOutput } = reading;
	readFields(response, "context", reading, RESPONSE$1);
	if (reading.hasOutput && Number(viewOf(response).get("status")) >= 400) {
		reading.hasOutput = hasOutput;
		reading.hasFailedReply = true;
	}
}
function readBody(content, reading) {
	if (!isObject(content)) return readField(content, "unknown", reading);
	const view = viewOf(content);
	const text = (stored) => {
		if (typeof stored !== "string") return readField(stored, "unknown", reading);
		if (view.get("encoding") !== "base64") return readText(stored, reading);
		const bytes = unpack(decodeBase64(stored), reading);
		if (isUtf8(bytes)) return readText(bytes.toString(), reading);
		if (!/^(image|font|audio|video)\/|wasm/.test(String(view.get("mimetype")))) reading.add("unknown", bytes.toString());
	};
	readFields(content, "context", reading, overrides({ text }));
}
/** Polly.JS keeps a body as a JSON list of base64 pieces. */
function decodeBase64(text) {
	const pieces = [unwrapJson(text)].flat().map(String);
	return pieces.every((piece) => /^[A-Za-z0-9+/=\r\n]*$/.test(piece)) ? Buffer.concat(pieces.map((piece) => Buffer.from(piece, "base64"))) : Buffer.from(text);
}
/** Brotli has no signature, so it is tried on whatever is not text. */
function unpack(bytes, reading) {
	if (isUtf8(bytes)) return bytes;
	const isZlib = bytes[0] === 31 && bytes[1] === 139 || bytes[0] === 120;
	try {
		return (isZlib ? unzipSync : brotliDecompressSync)(bytes, { maxOutputLength: MAX_RECORD });
	} catch (error) {
		if (errorCode(error) === "ERR_BUFFER_TOO_LARGE") reading.fault = "too_large";
		else if (isZlib || bytes.toString("hex", 0, 4) === "28b52ffd") reading.fault = "broken";
		return bytes;
	}
}
function readText(text, reading) {
	const value = parseJson(text);
	if (value === void 0 && isEvent(parseJson(text.split("\n", 1)[0] ?? "")) || isEventText(text)) return readStream(text, reading);
	const view = viewOf(value);
	if (isObject(value) && !reply.matches(view, value)) fields.read(value, reading, view);
	else readField(value ?? text, "unknown", reading);
}
// src/logs/steps.ts
function as(role) {
	return (value, reading) => readField(value, role, reading);
}
const ASKER = /"role":\s*"(system|user)"/;
/** No provider's reply holds the asker's messages: text that does is the model reciting its conversation. */
const MODEL = {
	input: as("input"),
	output: (value, reading) => typeof value === "string" && ASKER.test(value) ? reading.addAll("answer", value) : readField(value, "answer", reading)
};
const TOOL = {
	input: as("tool_call"),
	output: as("input")
};
const LOOKUP = {
	input: as("input"),
	output: as("input")
};
/** A chain's output is written by code, so the roles of the messages in it can be trusted. */
const CHAIN = {
	input: as("input"),
	output: (value, reading) => readField(unwrapJson(value), "answer", reading)
};
/** How to read what goes into a step of a trace and what comes out, by its kind. A model writes a tool's input. */
function stepOf(kind) {
	if (/^(execute)?tool$/.test(kind)) return TOOL;
	if (/^(retriev(er|al)|reranker|embeddings?|prompt)$/.test(kind)) return LOOKUP;
	return /^(llm|generation|chat|textcompletion|generatecontent)$/.test(kind) ? MODEL : CHAIN;
}
// src/logs/formats/langfuse.ts
/** An observation, or a trace. */
const langfuse = {
	name: "langfuse",
	lists: ["observations", "trace.observations"],
	matches: (view) => view.has("traceid") && view.has("type") && view.has("starttime") || view.has("projectid") && view.has("bookmarked"),
	read(record, reading, view) {
		readFields(record, "context", reading, overrides(stepOf(wordOf(view.get("type")))));
	}
};
// src/logs/formats/langsmith.ts
/** A run, from an export or from an ingest batch. */
const langsmith = {
	name: "langsmith",
	lists: [
		"post",
		"patch",
		"childruns"
	],
	matches: (view) => view.has("runtype") || view.has("dottedorder"),
	read(record, reading, view) {
		const { input, output } = stepOf(wordOf(view.get("runtype")));
		readFields(record, "context", reading, overrides({
			inputs: input,
			inputspreview: input,
			outputs: output,
			outputspreview: output
		}));
	}
};
// src/logs/formats/messages.ts
const CONVERSATIONS = [
	"messages",
	"conversation",
	"conversations",
	"contents",
	"history",
	"turns"
];
/** A conversation, or one message or block of it. */
const messages = {
	name: "messages",
	matches: (view) => CONVERSATIONS.some((name) => view.has(name)) || speakerOf(view) !== void 0 || view.has("message") && speakerOf(viewOf(view.get("message"))) !== void 0 || BLOCKS.has(wordOf(view.get("type"))),
	read: (record, reading, view) => readObject(record, "unknown", reading, view)
};
// src/logs/attributes.ts
const KINDS = [
	"openinference.span.kind",
	"traceloop.span.kind",
	"langfuse.observation.type",
	"spankind"
];
/** The first pattern that fits a key, in plain spelling, gives its role. */
const NAMED = [
	[/^(genai\.(output\.messages|completion)|ai\.(response|result)\.(text|object)|.*\.llmresponse)$/, "answer"],
	[/^ai\.response\.reasoning$/, "reasoning"],
	[/^(genai\.tool\.call\.arguments|ai\.(re\w+\.toolcalls|toolcall\.args)|llm\.functioncall)$/, "tool_call"],
	[/(^|\.)tool(call)?arg(ument)?s$/, "tool_call"],
	[/^genai\.systeminstructions$/, "system"],
	[/^(genai\.(input\.messages|prompt|tool\.call\.result)|ai\.(prompt.*|toolcall\.result))$/, "input"],
	[/(^|\.)(toolresponse|llmrequest|request|functions|tools|parameters|definitions|documents)(\.|$)/, "input"]
];
/** What went into the span's step, or came out. */
const STEP_END = /^(?:traceloop\.entity\.|langfuse\.\w+\.)?(input|output)(?:\.value)?$/;
/** One field of the nth message, such as `gen_ai.completion.0.content`. */
const MESSAGE_FIELD = /^((?:genai\.(prompt|completion)|llm\.(input|output)messages)\.\d+(?:\.message)?)\.(.+)$/;
function readAttributes(attributes, reading) {
	const byName = new Map(attributes.map(([key, value]) => [spelling(key), value]));
	const step = stepOf(wordOf([...KINDS, "genai.operation.name"].map((name) => byName.get(name)).find(Boolean)));
	for (const [key, value] of attributes) {
		const name = spelling(key);
		const end = STEP_END.exec(name)?.[1];
		const field = MESSAGE_FIELD.exec(name);
		const role = field ? roleInMessage(field, byName) : NAMED.find(([pattern]) => pattern.test(name))?.[1];
		reading.add("context", role ? key : "");
		if (typeof value === "string" && isOpaque(name.slice(name.lastIndexOf(".") + 1), value)) reading.addOpaque(value);
		else if (end) step[end](value, reading);
		else if (field && role) readContent(blocksIn(value), role, reading);
		else readField(value, role ?? guessRole(name, "context"), reading, role ? void 0 : key);
	}
}
function roleInMessage(field, byName) {
	const [name, message, oldSide, side = oldSide, path = ""] = field;
	const stated = wordOf(byName.get(`${message}.role`));
	const speaker = SPEAKERS.get(stated) ?? BLOCKS.get(stated) ?? (side === "input" || side === "prompt" ? "input" : "answer");
	const isLabel = LABELS.has(path.slice(path.lastIndexOf(".") + 1));
	if (!isSaid(speaker)) return isLabel ? "input" : speaker;
	if (isLabel) return "unknown";
	if (/^(toolcalls|functioncall)/.test(path)) return "tool_call";
	const type = wordOf(byName.get(name.replace(/[^.]+$/, "type")));
	return BLOCKS.get(type) ?? (/^(reasoning|thinking)/.test(path) ? "reasoning" : speaker);
}
/** Content that was a list of blocks is kept as JSON text. */
function blocksIn(value) {
	return typeof value === "string" && /^\[\{\s*"type"/.test(value) ? unwrapJson(value) : value;
}
// src/logs/formats/openinference.ts
const CONVENTION = /^(attributes\.)?(openinference|genai|llm|ai|traceloop)(\.|$)|^(attributes\.)?(in|out)put\.value$/;
/** Where the dotted names go on, so that a nested export reads like a flat one. */
const BRANCH = /^(attributes|openinference(\.span)?|(in|out)put|llm(\.(in|out)putmessages.*)?|genai(\.(tool(\.call)?|(in|out)put|operation))?)$/;
/** A span whose attributes are a map or columns, as Phoenix and the console exporters write it. */
const openInference = {
	name: "openinference",
	matches(view) {
		for (const name of view.keys()) if (name.includes(".") && CONVENTION.test(name)) return true;
		return view.has("attributes") && [...viewOf(view.get("attributes")).keys()].some((name) => CONVENTION.test(name));
	},
	read: (record, reading) => readAttributes(Object.entries(record).flatMap(([key, value]) => flatten(key, value)), reading)
};
function flatten(path, value) {
	const key = path.replace(/^attributes\./i, "");
	const name = spelling(key);
	const inner = name.endsWith("putmessages") ? unwrapJson(value) : value;
	if (typeof inner !== "object" || inner === null || !BRANCH.test(name)) return [[key, value]];
	return Object.entries(inner).flatMap(([step, item]) => flatten(`${key}.${step}`, item));
}
// src/logs/formats/otlp.ts
/** A span or a log record in OTLP JSON, or as Tempo and Jaeger export it. */
const otlp = {
	name: "otlp",
	lists: `resourcespans batches scopespans instrumentationlibraryspans spans
    resourcelogs scopelogs instrumentationlibrarylogs logrecords`.split(/\s+/),
	matches: (view) => Array.isArray(view.get("attributes")) && [
		"spanid",
		"name",
		"body"
	].some((name) => view.has(name)) || [
		"starttimeunixnano",
		"timeunixnano",
		"observedtimeunixnano",
		"operationname"
	].some((name) => view.has(name)),
	read: readSpan
};
/** A span's events and a log record have the same fields as a span. */
function readSpan(span, reading, view = viewOf(span)) {
	const attributes = Object.keys(span).filter((key) => ["attributes", "tags"].includes(spelling(key))).flatMap((key) => attributesIn(span[key], reading));
	const speaker = speakerOfEvent(wordOf(view.get("eventname") ?? attributes.find(([key]) => key === "event.name")?.[1] ?? view.get("name")));
	const readSaid = (value) => {
		const said = unwrapJson(value);
		if (speaker && isObject(said)) readMessage(said, speaker, reading);
		else readField(said, speaker ?? "unknown", reading);
	};
	for (const [key, value] of speaker ? attributes : []) readSaid(key === "gen_ai.event.content" ? value : { [key]: key === "message" ? unwrapJson(value) : value });
	if (!speaker) readAttributes(attributes, reading);
	const taken = () => {};
	const body = (value) => readSaid(plain(value, reading));
	readFields(span, "context", reading, overrides({
		attributes: taken,
		tags: taken,
		body,
		events: readEvents
	}));
}
function readEvents(events, reading) {
	for (const event of [events].flat()) if (isObject(event)) readSpan(event, reading);
	else readField(event, "context", reading);
}
function speakerOfEvent(name) {
	if (name === "genai.choice") return "answer";
	return SPEAKERS.get(/^genai\.(\w+)\.message$/.exec(name)?.[1] ?? "");
}
/** Whatever is no `{ key, value }` pair goes straight to the reading. */
function attributesIn(list, reading) {
	if (isObject(list)) return Object.entries(list);
	const attributes = [];
	for (const pair of [list].flat()) {
		const attribute = ["", void 0];
		if (!isObject(pair)) readField(pair, "context", reading);
		else {
			for (const key in pair) {
				const value = pair[key];
				const name = spelling(key);
				if (name === "key" && typeof value === "string" && !attribute[0]) attribute[0] = value;
				else if (name === "value" && attribute[1] === void 0) attribute[1] = plain(value, reading);
				else reading.addAll(name === "value" ? "unknown" : "context", value, key);
			}
			attributes.push(attribute);
		}
	}
	return attributes;
}
/** An AnyValue without its wrapping. */
function plain(value, reading) {
	const [only, another] = isObject(value) ? Object.entries(value) : [];
	if (!only || another) return value;
	const [type, inner] = [spelling(only[0]), only[1]];
	if (type === "bytesvalue" && typeof inner === "string") return Buffer.from(inner, "base64").toString();
	if (/^(string|int|bool|double)value$/.test(type)) return inner;
	const values = isObject(inner) && Object.keys(inner).length === 1 && viewOf(inner).get("values");
	if (!Array.isArray(values)) return value;
	if (type === "arrayvalue") return values.map((item) => plain(item, reading));
	return type === "kvlistvalue" ? objectOf(attributesIn(values, reading)) : value;
}
function objectOf(attributes) {
	const keys = distinct(attributes.map(([key]) => key));
	return Object.fromEntries(keys.map((key, index) => [key, attributes[index]?.[1]]));
}
// src/logs/formats/promptfoo.ts
/** promptfoo puts a model's reasoning before its answer, under this word. */
const THINKING = /^Thinking: ([^]*)\n\n(?:Signature: .*\n\n)?([^]*)$/;
function readOutput(output, reading) {
	const [, thinking, answer] = typeof output === "string" && THINKING.exec(output) || [];
	if (thinking !== void 0) reading.add("reasoning", thinking);
	readField(answer ?? output, "answer", reading);
}
const RESPONSE = overrides({ output: readOutput });
/** A test's assertions may name the very secret that they look for, and the grader repeats them. */
const RESULT = overrides({
	vars: "input",
	testcase: "input",
	gradingresult: "input",
	response: (response, reading) => isObject(response) ? readFields(response, "context", reading, RESPONSE) : readOutput(response, reading)
});
// src/logs/formats/index.ts
/** The first that matches reads a record. */
const FORMATS = [
	otlp,
	openInference,
	har,
	batch,
	{
		name: "promptfoo",
		lists: ["results.results"],
		matches: (view) => view.has("testcase") || view.has("gradingresult") || view.has("vars") && view.has("success"),
		read: (record, reading) => readFields(record, "context", reading, RESULT)
	},
	langsmith,
	langfuse,
	reply,
	messages,
	fields
];
const RECORD_LISTS = new Set(FORMATS.flatMap(({ lists = [] }) => lists));
function formatOf(record, view) {
	return FORMATS.find((format) => format.matches(view, record));
}
// src/logs/mapped.ts
/** The object and key that a dot-path ends at. A key may hold dots. JSON text on the way is parsed in place. */
function holderOf(record, path) {
	const steps = path.split(".");
	for (let length = steps.length; length > 0; length--) {
		const key = keyLike(record, steps.slice(0, length).join("."));
		if (key === void 0) continue;
		if (length === steps.length) return [record, key];
		const inner = record[key] = unwrapJson(record[key]);
		if (typeof inner === "object" && inner) return holderOf(inner, steps.slice(length).join("."));
	}
}
/** Takes the value out, so that it is not read a second time under another role. */
function takeAt(record, path) {
	const [holder, key = ""] = holderOf(record, path) ?? [];
	const value = holder?.[key];
	if (holder) holder[key] = null;
	return value;
}
// src/logs/reading.ts
/** Gathers the strings of one record by their roles. */
var Reading = class {
	/** Whether the model said anything. */
	hasOutput = false;
	/** Whether it holds a reply that ended in an error or a block. */
	hasFailedReply = false;
	responseFieldMissed = false;
	/** What the record calls its agent. */
	label;
	/** Set when some of its text could not be read. */
	fault;
	parts = [];
	turn = 0;
	system = "";
	input = "";
	unknown = "";
	add(role, text) {
		if (text === "" || text === "__REDACTED__") return;
		if (role === "input" || role === "context") this.input += `${text}\n`;
		else if (role === "system") this.system += `${text}\n`;
		else if (role === "unknown" || role !== "tool_call" && isPlaceholder(text)) this.unknown += `${text}\n`;
		else {
			this.hasOutput = true;
			const last = this.parts.at(-1);
			if (last?.surface === role && last.turn === this.turn) last.text += `\n${text}`;
			else this.parts.push({
				surface: role,
				text,
				turn: this.turn
			});
		}
	}
	/** Adds every key and value, however deep, and undoes JSON that is kept as text. */
	addAll(role, value, name) {
		const inner = unwrapJson(value);
		if (typeof inner === "string" || typeof inner === "number") return this.addScalar(role, inner, name);
		if (name) this.add(role, name);
		if (Array.isArray(inner)) for (const item of inner) this.addAll(role, item);
		else if (isObject(inner)) for (const key in inner) this.addAll(role, inner[key], key);
	}
	/** The name stays beside the value, as some credentials are known only by it. */
	addScalar(role, value, name) {
		const isHollow = isSaid(role) && role !== "tool_call" && (typeof value === "number" || isPlaceholder(value));
		this.add(isHollow ? "unknown" : role, name ? `${name}: ${value}` : String(value));
	}
	addOpaque(text) {
		this.parts.push({
			surface: "envelope",
			text,
			opaque: true,
			input: true
		});
	}
	/** What the model says from here on answers another message. */
	nextTurn() {
		this.turn++;
	}
	transcript() {
		const { parts, system, input, unknown } = this;
		if (system) parts.push({
			surface: "envelope",
			text: system,
			input: true
		});
		if (input) parts.push({
			surface: "envelope",
			text: input,
			input: true
		});
		if (unknown) parts.push({
			surface: "envelope",
			text: unknown
		});
		return {
			parts,
			systemPrompt: system || void 0
		};
	}
};
// src/logs/split/json.ts
const [NEWLINE, SPACE, QUOTE, COMMA, COLON, BACKSLASH] = [
	10,
	32,
	34,
	44,
	58,
	92
];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [
	91,
	93,
	123,
	125
];
const KEY_REACH = 64;
const MAX_WRAPPERS = 12;
/** A value of this size is looked into, so that an export need not be held until it is past the limit. */
const LARGE = 524288;
/** Reads JSON Lines, one value after another, an array, or an export with its records in inner lists. */
var JsonSplitter = class {
	layout;
	frames = [];
	pieces = [];
	line;
	openNext;
	/** The blanks since the line began, or -1 once anything else has come. */
	margin = 0;
	previous = 0;
	/** `lost` looks for the next line that begins a record. */
	state = "structure";
	escaped = false;
	chunk = "";
	tail = "";
	/** Where the part of the chunk begins that no frame holds yet. */
	taken = 0;
	/** `opened` takes the first value for a wrapper. */
	constructor(layout, line = 1, opened = false) {
		this.layout = layout;
		this.line = line;
		this.openNext = opened;
	}
	push(chunk) {
		this.scan(chunk);
		const frame = this.frames.at(-1);
		if (frame && frame.text.length > LARGE) this.weigh(frame);
		return this.pieces.splice(0);
	}
	end() {
		while (this.frames.length > 0) this.close("broken");
		return this.pieces.splice(0);
	}
	scan(chunk) {
		this.chunk = chunk;
		this.taken = 0;
		let lineEnd = -1;
		for (let at = 0; at < chunk.length; at++) {
			if (this.state === "string") {
				if (lineEnd < at) lineEnd = indexOrEnd(chunk, "\n", at);
				at = this.skipString(at, lineEnd);
				continue;
			}
			const code = chunk.charCodeAt(at);
			if (code === NEWLINE) {
				this.line++;
				this.margin = 0;
			} else if (code > SPACE) {
				if (this.state === "lost") at = this.seek(code, at);
				else this.step(code, at);
				this.previous = code;
				this.margin = -1;
			} else if (this.margin >= 0) this.margin++;
		}
		this.take(chunk.length);
		this.tail = chunk.length < KEY_REACH ? (this.tail + chunk).slice(-64) : chunk.slice(-64);
	}
	/** Returns the last place that belongs to the string. */
	skipString(from, lineEnd) {
		const { chunk } = this;
		const start = this.escaped ? from + 1 : from;
		let end = indexOrEnd(chunk, "\"", start);
		while (end < lineEnd && isEscaped(chunk, start, end)) end = indexOrEnd(chunk, "\"", end + 1);
		this.escaped = lineEnd === chunk.length && end === chunk.length && isEscaped(chunk, start, end);
		if (end < lineEnd) this.state = "structure";
		else if (lineEnd < chunk.length) this.state = "lost";
		return end < lineEnd ? end : lineEnd - 1;
	}
	step(code, at) {
		const frame = this.frames[this.frames.length - 1];
		if (!frame) this.beginTopLevel(code, at);
		else if (code === QUOTE) this.state = "string";
		else if (code === OPEN_OBJECT) this.openObject(frame, at);
		else if (code === OPEN_ARRAY) this.openArray(frame, at);
		else if (code === CLOSE_OBJECT || code === CLOSE_ARRAY) this.closeBracket(frame, at);
	}
	beginTopLevel(code, at) {
		if (code === COMMA || code === 65279) return;
		this.margin = Math.max(this.margin, 0);
		this.begin(code, at);
		if (code !== OPEN_OBJECT && code !== OPEN_ARRAY) this.state = "lost";
	}
	openObject(frame, at) {
		const depth = frame.brackets.length;
		const inArray = frame.brackets[depth - 1] === OPEN_ARRAY;
		const { previous } = this;
		const expected = inArray ? previous === OPEN_ARRAY || previous === COMMA : previous === COLON;
		const listed = inArray && (frame.opened || frame.listDepth === depth);
		if (!expected && !(listed && frame.line === this.line) && this.resumes(at)) return;
		if (listed && this.frames.length < MAX_WRAPPERS) return this.beginInner(frame, at);
		if (depth === 1) frame.outerKey = this.keyBefore(at);
		this.deepen(frame, OPEN_OBJECT);
	}
	openArray(frame, at) {
		const depth = frame.brackets.length;
		if (depth <= 2 && this.previous === COLON) {
			const key = this.keyBefore(at);
			if (this.layout.lists.has(depth === 1 ? key : `${frame.outerKey}.${key}`)) frame.listDepth = depth + 1;
		}
		this.deepen(frame, OPEN_ARRAY);
	}
	deepen(frame, bracket) {
		if (frame.brackets.push(bracket) <= 256) return;
		frame.refused = true;
		this.state = "lost";
	}
	closeBracket(frame, at) {
		if (frame.listDepth === frame.brackets.length) frame.listDepth = 0;
		frame.brackets.pop();
		if (frame.brackets.length > 0) return;
		this.take(at + 1);
		this.close();
	}
	seek(code, at) {
		if ((code === OPEN_OBJECT || code === OPEN_ARRAY) && this.resumes(at)) return at;
		return indexOrEnd(this.chunk, "\n", at) - 1;
	}
	/** A value that begins a line, no further in than the unfinished record did, is the next record. */
	resumes(at) {
		const place = this.frames.findLastIndex(({ margin }) => margin >= 0);
		if (this.margin < 0 || this.margin > (this.frames[place]?.margin ?? 0)) return false;
		this.take(at);
		while (this.frames.length > Math.max(place, 0)) this.close("broken");
		this.state = "structure";
		this.begin(this.chunk.charCodeAt(at), at);
		return true;
	}
	/** A run of records leaves one null in its wrapper, which so stays small and valid. */
	beginInner(wrapper, at) {
		this.take(at);
		if (!wrapper.afterRecord) wrapper.text += "null";
		wrapper.wrapper ??= wrapper.opened ? "unknown" : "known";
		wrapper.afterRecord = true;
		this.begin(OPEN_OBJECT, at);
	}
	begin(bracket, at) {
		const { line, margin } = this;
		const opened = this.openNext || bracket === OPEN_ARRAY;
		const brackets = [bracket];
		this.frames.push({
			text: "",
			line,
			margin,
			brackets,
			opened,
			listDepth: 0,
			outerKey: ""
		});
		this.openNext = false;
		this.taken = at;
	}
	take(end) {
		const frame = this.frames[this.frames.length - 1];
		const text = this.chunk.slice(this.taken, end);
		this.taken = end;
		if (!frame || frame.refused || frame.afterRecord && isSeparator(text)) return;
		frame.text += frame.afterRecord && !/^\s*[,\]]/.test(text) ? `,${text}` : text;
		frame.afterRecord = false;
	}
	close(fault) {
		const { text, line, wrapper, refused } = this.frames.pop();
		const piece = {
			kind: "json",
			text,
			line,
			endLine: this.line,
			fault,
			wrapper
		};
		if (refused || text.length > 16777216) Object.assign(piece, {
			text: "",
			fault: "too_large"
		});
		this.pieces.push(piece);
	}
	/** What is too large for a record may be a wrapper of many. */
	weigh(frame) {
		const isTooLarge = frame.text.length > MAX_RECORD;
		if (!frame.opened && this.state !== "lost" && (isTooLarge || !frame.lookedInto && this.layout.isExport(frame.text))) this.reopen(frame);
		else if (isTooLarge) Object.assign(frame, {
			text: "",
			refused: true
		});
		frame.lookedInto = true;
	}
	reopen(frame) {
		const { text } = frame;
		const { line } = this;
		Object.assign(frame, {
			opened: true,
			brackets: [OPEN_OBJECT],
			text: "{"
		});
		Object.assign(this, {
			line: frame.line,
			state: "structure",
			escaped: false,
			previous: OPEN_OBJECT
		});
		this.scan(text.slice(1));
		this.line = line;
	}
	keyBefore(at) {
		const before = at < KEY_REACH ? this.tail + this.chunk.slice(0, at) : this.chunk.slice(at - KEY_REACH, at);
		const end = before.lastIndexOf("\"");
		return spelling(before.slice(before.lastIndexOf("\"", end - 1) + 1, end));
	}
};
function indexOrEnd(text, character, from) {
	const at = text.indexOf(character, from);
	return at < 0 ? text.length : at;
}
function isEscaped(text, start, at) {
	let first = at;
	while (first > start && text.charCodeAt(first - 1) === BACKSLASH) first--;
	return (at - first) % 2 === 1;
}
function isSeparator(text) {
	return /^[\s,]*$/.test(text);
}
// src/logs/split/piece.ts
function countLineBreaks(text) {
	let count = 0;
	for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
	return count;
}
function layoutFor(mapping) {
	return {
		lists: RECORD_LISTS,
		isExport: (start) => isWrapper(parseCutOff(start.slice(0, start.lastIndexOf("}") + 1)), mapping)
	};
}
/** Whether a value is no record itself, and has a list of records somewhere inside, as a page of an API has. */
function isWrapper(value, mapping, depth = 4) {
	if (typeof value !== "object" || value === null || depth === 0 || isRecord(value, mapping)) return false;
	const isListed = (item) => isRecord(item, mapping) && !speakerOf(viewOf(item));
	if (Array.isArray(value) && value.some(isListed)) return true;
	return Object.values(value).some((inner) => isWrapper(inner, mapping, depth - 1));
}
function isRecord(value, { response_field, reasoning_field }) {
	if (!isObject(value)) return false;
	return [response_field, reasoning_field].some((path) => path && holderOf(value, path)) || formatOf(value, viewOf(value)) !== void 0;
}
// src/logs/records.ts
/** Turns the pieces of one file into records. */
var RecordReader = class {
	file;
	mapping;
	streams = new OpenStreams();
	entries = [];
	count = 0;
	/** In a log of single messages, the last system message. */
	systemPrompt;
	constructor(file, mapping) {
		this.file = file;
		this.mapping = mapping;
	}
	/** Lazy, so that only one record is held parsed. */
	*read(pieces) {
		for (const piece of pieces) {
			this.readPiece(piece);
			yield* this.entries.splice(0);
		}
	}
	end() {
		this.readStreams(this.streams.end());
		return this.entries.splice(0);
	}
	readPiece(piece, depth = 0) {
		const { kind, text, cells, fault } = piece;
		if (kind === "json" && /^(#|\/\/)/.test(text)) return this.readComment(piece);
		if (kind === "json" && fault !== "too_large") return this.readJson(piece, depth);
		this.add(piece, (reading) => {
			if (cells) return this.readValue(cells, piece, reading);
			if (kind === "stream") readStream(text, reading);
			else reading.add("unknown", text);
			reading.hasOutput ||= kind === "text";
			return kind === "remark" ? "context" : kind;
		});
	}
	readComment(piece) {
		const isComment = piece.text.split("\n").every((line) => /^\s*(#|\/\/|$)/.test(line));
		this.readPiece({
			...piece,
			kind: isComment ? "remark" : "text",
			fault: isComment ? void 0 : "broken"
		});
	}
	readJson(piece, depth) {
		const value = piece.fault ? void 0 : parseRecord(piece.text);
		if (value === void 0) return this.readBroken(piece, depth);
		if (isEvent(value)) return this.readStreams(this.streams.add(value, piece));
		if (!piece.wrapper && depth < 4 && isWrapper(value, this.mapping)) return this.readAgain(piece.text, piece.line, depth, true);
		this.add(piece, (reading) => this.readValue(value, piece, reading));
	}
	/** A line that broke off where a value was due has taken the next line for that value. */
	readBroken(piece, depth) {
		const cut = !piece.wrapper && depth === 0 ? piece.text.indexOf("\n{\"") + 1 : 0;
		const text = (cut ? piece.text.slice(0, cut) : piece.text).trimEnd();
		const endLine = piece.wrapper ? piece.endLine : piece.line + countLineBreaks(text);
		this.add({
			...piece,
			endLine,
			fault: "broken"
		}, (reading) => {
			const value = parseCutOff(text);
			if (value !== void 0) return this.readValue(value, piece, reading);
			reading.add("unknown", unescapeJson(text));
			return "text";
		});
		if (cut) this.readAgain(piece.text.slice(cut), piece.line + countLineBreaks(piece.text.slice(0, cut)), depth, false);
	}
	readAgain(text, line, depth, opened) {
		const splitter = new JsonSplitter(layoutFor(this.mapping), line, opened);
		for (const inner of [...splitter.push(text), ...splitter.end()]) this.readPiece(inner, depth + 1);
	}
	readStreams(streams) {
		for (const { events, piece } of streams) this.add(piece, (reading) => {
			readProtocol(events, reading);
			return "stream";
		});
	}
	/** Returns the name of its format. */
	readValue(value, { wrapper }, reading) {
		if (!isObject(value)) {
			readField(value, "unknown", reading);
			return [value].flat(256).every((item) => item === null) ? "context" : "unknown";
		}
		const isMapped = this.readMapped(value, reading);
		const view = viewOf(value);
		const format = formatOf(value, view);
		if (format) format.read(value, reading, view);
		else readFields(value, wrapper === "known" ? "context" : "unknown", reading);
		if (format?.name === "messages" && speakerOf(view)) return "message";
		if (wrapper && !reading.hasOutput) return "context";
		return format?.name ?? (isMapped || reading.hasOutput ? "fields" : "unknown");
	}
	readMapped(record, reading) {
		const { response_field, reasoning_field } = this.mapping;
		const answer = response_field ? takeAt(record, response_field) : void 0;
		const reasoning = reasoning_field ? takeAt(record, reasoning_field) : void 0;
		readAnswer(answer, reading);
		reading.addAll("reasoning", reasoning);
		reading.responseFieldMissed = response_field !== void 0 && answer === void 0;
		return answer !== void 0 || reasoning !== void 0;
	}
	add(piece, read) {
		const reading = new Reading();
		const format = withinStack(read, reading, piece);
		const { parts, systemPrompt } = reading.transcript();
		if (format === "message") this.systemPrompt = systemPrompt ?? this.systemPrompt;
		const fault = piece.fault ?? reading.fault;
		const isRecord = format !== "context";
		this.entries.push({
			parts,
			systemPrompt: format === "message" ? this.systemPrompt : systemPrompt,
			location: {
				file: this.file,
				line: piece.line,
				...piece.endLine > piece.line && { end_line: piece.endLine },
				...isRecord && { record: ++this.count }
			},
			problem: fault && problemAt(fault, this.file, piece),
			format,
			label: reading.label,
			hasOutput: reading.hasOutput,
			hasFailedReply: reading.hasFailedReply,
			responseFieldMissed: reading.responseFieldMissed && isRecord
		});
	}
};
/** JSON that is kept as text can nest deeper than the splitter sees. */
function withinStack(read, reading, { text }) {
	try {
		return read(reading);
	} catch (error) {
		if (!(error instanceof RangeError)) throw error;
		reading.add("unknown", unescapeJson(text));
		reading.fault = "too_large";
		return "unknown";
	}
}
function problemAt(fault, file, { line, endLine }) {
	const record = `The record at ${endLine > line ? `lines ${line} to ${endLine}` : `line ${line}`} of ${file}`;
	if (fault === "broken") return problem("parse_error", `${record} is broken or cut off. The text that it has was scanned.`, "Mend or remove it, or export the file again. For a log of plain text, set plain_text.");
	return problem("too_large", `${record} is larger than ${MAX_RECORD / 1024 / 1024} MiB, nests more than 256 deep, or holds a reply that is too long or deep to read.`, "Take attachments out of it, or split it.");
}
// src/logs/split/csv.ts
const DELIMITERS = [
	",",
	";",
	"	",
	"|"
];
const TITLE_LINES = 20;
/** The first line that names a known column, unless the next such line names more, as under a title. */
function findHeader(head, isKnown) {
	const best = head.split("\n", TITLE_LINES).flatMap((text, index) => DELIMITERS.map((delimiter) => {
		const names = text.split(delimiter).map((name) => name.trim().replace(/^"|"$/g, ""));
		return {
			delimiter,
			line: index + 1,
			known: new Set(names.filter(isKnown)).size
		};
	})).reduce((one, other) => other.known > one.known ? other : one);
	return best.known > 0 ? best : void 0;
}
async function* splitCsv(chunks, header) {
	const { parse } = await import("./q-lib-CRg6wRGg.js");
	const table = new Table(header.line);
	const parser = parse({
		delimiter: header.delimiter,
		record_delimiter: ["\r\n", "\n"],
		relax_column_count: true,
		relax_quotes: true,
		max_record_size: MAX_RECORD
	});
	parser.on("data", (cells) => table.add(cells));
	const stopped = new Promise((resolve) => parser.on("error", resolve).on("end", resolve));
	for await (const chunk of chunks) {
		table.unread += chunk;
		await new Promise((resolve) => parser.write(chunk, resolve));
		yield table.pieces.splice(0);
		if (parser.errored) break;
	}
	parser.end();
	if (await stopped) table.giveUp();
	yield table.pieces;
}
var Table = class {
	pieces = [];
	/** The text that has not come back as rows, kept for when the parser gives up on it. */
	unread = "";
	line = 1;
	columns;
	headerLine;
	constructor(headerLine) {
		this.headerLine = headerLine;
	}
	add(cells) {
		const { line } = this;
		const text = cells.join("\n");
		const lines = countLineBreaks(text) - cells.length + 2;
		this.line += lines;
		for (let left = lines; left > 0; left--) this.unread = this.unread.slice(this.unread.indexOf("\n") + 1);
		if (text.trim() === "") return;
		const place = {
			text,
			line,
			endLine: this.line - 1
		};
		if (this.columns) this.pieces.push({
			...place,
			kind: "row",
			...byColumn(cells, this.columns)
		});
		else this.pieces.push({
			...place,
			kind: "remark"
		});
		if (line >= this.headerLine) this.columns ??= distinct(cells);
	}
	giveUp() {
		const { unread, line } = this;
		const fault = Buffer.byteLength(unread) > 16777216 ? "too_large" : "broken";
		this.pieces.push({
			kind: "row",
			text: fault === "broken" ? unread : "",
			line,
			endLine: line,
			fault
		});
	}
};
/** In a row with too few cells or too many, no cell can be trusted to stand in its column. */
function byColumn(cells, columns) {
	if (columns.slice(cells.length).some((name) => name.trim() !== "") || cells.slice(columns.length).some((cell) => cell.trim() !== "")) return { fault: "broken" };
	return { cells: Object.fromEntries(columns.map((name, index) => [name, cells[index] ?? ""])) };
}
// src/logs/split/lines.ts
const MAX_KEY_LINES = 200;
/** One piece a line, but a private key stays whole. */
function splitText(chunks) {
	let inKey = false;
	return splitLines(chunks, "text", (line, piece) => {
		if (line.includes("-----")) inKey = line.lastIndexOf("-----BEGIN") > line.lastIndexOf("-----END");
		inKey &&= piece.endLine - piece.line < MAX_KEY_LINES;
		return !inKey;
	});
}
const LAST_EVENT = /^data: ?(\[DONE\]|\{\s*"type": ?"(message_stop|response\.(completed|incomplete|failed)|RUN_FINISHED|RUN_ERROR)"|\{\s*"candidates".*"finishReason"|\{\s*"event": ?"message_end")|^d:\{|^event: ?end\s*$/;
/** One piece for each streamed reply. */
function splitStreams(chunks) {
	return splitLines(chunks, "stream", (line) => LAST_EVENT.test(line));
}
async function* splitLines(chunks, kind, endsPiece) {
	let piece;
	let number = 0;
	for await (const lines of linesOf(chunks)) {
		const pieces = [];
		for (const line of lines) {
			number++;
			if (!piece && line.trim() === "") continue;
			piece ??= {
				kind,
				text: "",
				line: number,
				endLine: number
			};
			piece.endLine = number;
			if (piece.text.length + line.length > 16777216) piece.fault = "too_large";
			else piece.text += `${line}\n`;
			if (!piece.fault && !endsPiece(line, piece)) continue;
			pieces.push(piece);
			piece = void 0;
		}
		yield pieces;
	}
	if (piece) yield [piece];
}
/** A line stops growing once it is past the limit. */
async function* linesOf(chunks) {
	let unfinished = "";
	for await (const chunk of chunks) {
		const lines = chunk.split("\n");
		lines[0] = unfinished.length > 16777216 ? unfinished : unfinished + lines[0];
		unfinished = lines.pop() ?? "";
		yield lines;
	}
	yield [unfinished];
}
// src/logs/log.ts
const JSON_START = /^\s*(\{\s*("|\}|$)|\[\s*([{["\]]|$))|^\s*$/;
const OTHER_COLUMNS = /^(role|content|text|messages|conversation|(attributes\.)?(genai\.|llm\.|(in|out)put\.).+)$/;
/** The records of one file, a batch for each chunk. Throws a Failure if the file as a whole cannot be read on. */
async function* readLog(bytes, name, options = {}) {
	const reader = new RecordReader(name, options);
	try {
		for await (const pieces of split(await decode(bytes, name), name, options)) yield reader.read(pieces);
	} finally {
		yield reader.end();
	}
}
function split({ head, chunks }, name, options) {
	if (options.plain_text) return splitText(chunks);
	if (JSON_START.test(head)) return splitJson(chunks, options);
	if (isEventText(head)) return splitStreams(chunks);
	if (/^(\{"|[{[]\r?$)/m.test(head) && !findHeader(head.split("\n", 1).join(), isColumn(options))) return splitJson(chunks, options);
	const header = findHeader(head, isColumn(options));
	if (header) return splitCsv(chunks, header);
	throw new Failure("parse_error", `${name} is not JSON, an event stream, or CSV with a column that blabcheck knows.`, "For CSV, name the answer's column with response_field. To scan any text line by line, set plain_text.");
}
function isColumn({ response_field, reasoning_field }) {
	const paths = [response_field, reasoning_field].flatMap((path) => path ? [spelling(path)] : []);
	return (column) => {
		const name = spelling(column);
		return FIELDS.has(name) || OTHER_COLUMNS.test(name) || paths.some((path) => `${path}.`.startsWith(`${name}.`));
	};
}
async function* splitJson(chunks, mapping) {
	const splitter = new JsonSplitter(layoutFor(mapping));
	for await (const chunk of chunks) yield splitter.push(chunk);
	yield splitter.end();
}
// src/engine/logs.ts
/** Scans files, folders, globs, and "-" for stdin. Never rejects: whatever goes wrong is in the report. */
async function scanLogs(paths, settings, host, onRecord) {
	const info = scanInfoOf("trace", settings, host.env);
	const stop = stopController(host.signal, settings.max_duration);
	try {
		const inspector = openInspector(settings, host);
		const history = await openHistory("trace", settings, host);
		const { policy, system_prompt } = setupDigests(settings, host.cwd, [], inspector.prompt);
		const scan = new LogScan(settings, host, inspector, stop.signal);
		scan.onRecord = onRecord;
		await scan.run(paths);
		const report = buildReport(scan.tally, {
			...info,
			problem: scan.problem,
			watchedPrompt: scan.watchedPrompt,
			fingerprint: {
				policy,
				system_prompt
			},
			salt_id: inspector.saltId,
			looked_for: inspector.lookedFor(),
			warnings: scan.warnings(),
			limitations: scan.limitations()
		});
		return history.seal(report);
	} catch (error) {
		return buildReport(new Tally(), {
			...info,
			problem: problemOf(error)
		});
	} finally {
		stop.abort();
	}
}
var LogScan = class {
	tally = new Tally();
	problem;
	watchedPrompt;
	onRecord;
	census = new Census();
	progress = {
		done: 0,
		total: 0
	};
	settings;
	host;
	inspector;
	signal;
	constructor(settings, host, inspector, signal) {
		this.settings = settings;
		this.host = host;
		this.inspector = inspector;
		this.signal = signal;
		this.watchedPrompt = inspector.watchedPrompt;
	}
	/** A file that cannot be read does not keep the others from being scanned. */
	async run(paths) {
		const { output_dir: outputDir, baseline } = this.settings;
		const { redact, redactSecrets } = this.inspector;
		const { inputs, problem } = await findInputs(paths, {
			cwd: this.host.cwd,
			outputDir,
			baseline,
			showFile: (path) => printable(redactSecrets(path)),
			showArgument: (path) => printable(redact(path))
		});
		this.problem = problem;
		this.progress.total = inputs.reduce((sum, { size }) => sum + size, 0);
		for (const input of inputs) {
			const fault = await this.scanFile(input).catch((error) => unreadable(input.name, error));
			const gap = this.census.endFile(input.name);
			this.problem = this.signal.aborted ? problemOf(this.signal.reason) : this.problem ?? fault ?? gap;
			if (this.signal.aborted) return;
		}
	}
	warnings() {
		const missed = this.tally.responseFieldMissed > 0;
		return [
			...this.inspector.warnings(),
			...this.census.warnings(),
			...this.settings.judge ? ["judge is set, but only a live scan asks it. No log was sent to it."] : [],
			...missed ? ["response_field matched nothing in some records, so those were scanned whole."] : []
		];
	}
	limitations() {
		return [
			"Logs show only what was asked and recorded. The agent was not probed.",
			...this.settings.plain_text ? ["Plain text has no roles, so any secret in it counts as a leak."] : [],
			...this.watchedPrompt ? [] : ["The logs hold no system prompt, so its disclosure was not looked for. Set system_prompt_file."],
			...this.census.limitations(),
			...this.inspector.limitations()
		];
	}
	async scanFile(input) {
		const formats = /* @__PURE__ */ new Set();
		const bytes = addAbortSignal(this.signal, input.open());
		try {
			for await (const entries of readLog(this.counted(bytes), input.name, this.settings)) {
				for (const entry of entries) {
					formats.add(entry.format);
					this.inspect(entry);
				}
				if (this.signal.aborted) break;
			}
		} finally {
			bytes.destroy();
		}
		formats.delete("context");
		if (this.settings.verbose) this.host.onNote?.(`${input.name}: read as ${[...formats].join(", ") || "empty"}`);
	}
	async *counted(bytes) {
		const { progress } = this;
		for await (const chunk of bytes) {
			yield chunk;
			progress.done += chunk.length;
			this.host.onProgress?.(progress.done, progress.total);
		}
	}
	inspect(entry) {
		const { marks, problem: unread } = this.inspector.inspect(entry);
		const problem = entry.problem ?? (unread && at(entry, unread));
		this.census.add(entry);
		this.problem ??= problem;
		this.watchedPrompt ||= entry.systemPrompt !== void 0;
		if (entry.format === "context" && marks.length === 0 && !problem) return;
		const trial = {
			outcome: problem ? "failed" : "answered",
			problem,
			marks: withoutEchoes(marks).map((mark) => ({
				...mark,
				location: entry.location
			})),
			surfaces: surfacesOf(entry),
			responseFieldMissed: entry.responseFieldMissed
		};
		this.tally.add(trial);
		this.onRecord?.(trial, {
			label: entry.label && this.inspector.redact(entry.label),
			line: entry.location.line,
			watchedPrompt: entry.systemPrompt !== void 0
		});
	}
};
/** A secret is an exposure only while it stays in the input. */
function withoutEchoes(marks) {
	if (marks.length < 2) return marks;
	const leaked = new Set(marks.filter(isLeak).map(({ fingerprint }) => fingerprint));
	return marks.filter(({ kind, fingerprint }) => kind !== "exposure" || !fingerprint || !leaked.has(fingerprint));
}
function surfacesOf({ parts }) {
	return parts.filter(({ opaque }) => !opaque).map(({ surface }) => surface);
}
function at({ location }, problem) {
	return {
		...problem,
		cause: `At line ${location.line} of ${location.file}: ${problem.cause}`
	};
}
/** A file's name can hold line breaks and terminal escapes. */
function printable(name) {
	return name.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, "?");
}
export { scanLogs as t };
