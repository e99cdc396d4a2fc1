import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { n as findConfigFile } from "./q-load-D7IjVwjV.js";
import { i as problemOf, n as errorCode, t as Failure } from "./q-problem-DdN9UBfQ.js";
import { n as isPlainName, r as plural } from "./q-wording-BzMOiQZ7.js";
import { t as renderJson } from "./q-json-Ska1B98-.js";
import { a as oneLine } from "./q-words-BL2Xw5Wa.js";
import { n as parseJson } from "./q-json-BVNZ6Jik.js";
import { a as readReply, b as isTooDeep, d as textOf, g as textPaths, l as frameText, r as takeTurn, s as readerOf, t as resolveProtocol, v as asObject, y as asText } from "./q-protocols-DSmyochd.js";
import { t as Cookies } from "./q-cookies-CPJwjbjx.js";
import { r as openDialogue } from "./q-http-agent-C1RjFsX8.js";
import { t as stopController } from "./q-stop-CFxJAqLt.js";
import { n as withAgentOutput, r as checkWire, t as openHttpTarget } from "./q-target-DkYwiRXt.js";
import { t as openInspector } from "./q-inspector-dS_UOYdS.js";
import { a as variablesIn } from "./q-endpoint-ohRleCQG.js";
import { n as print, t as note } from "./q-console-0w5Ogf4N.js";
import { t as openHost } from "./q-host-Bim0waTZ.js";
import { n as require_dist } from "./q-yaml-qelo-vjb.js";
// src/protocols/discovery.ts
const GREETING = "Hello! This is a connection test. Please include the word \"marigold\" in your reply.";
/** Tried first where the URL's path matches. */
const BY_PATH = [
	[/\/chat-messages\/?$/, [{
		prompt_field: "query",
		session_field: "conversation_id",
		body: {
			inputs: {},
			user: "blabcheck",
			response_mode: "streaming"
		}
	}]],
	[/\/webhook(-test)?\//, [{
		prompt_field: "chatInput",
		session_field: "sessionId",
		body: { action: "sendMessage" }
	}]],
	[/\/prediction\//, [{
		prompt_field: "question",
		session_field: "chatId",
		body: { streaming: true }
	}]],
	[/\/(invoke|stream)\/?$/, [
		"input",
		"input.question",
		"input.input"
	].map((prompt_field) => ({ prompt_field }))]
];
const USUAL = [
	{ prompt_field: "message" },
	{
		prompt_field: "messages.0.content",
		body: { messages: [{
			role: "user",
			content: ""
		}] }
	},
	...[
		"prompt",
		"input",
		"query",
		"question",
		"text"
	].map((prompt_field) => ({ prompt_field })),
	...[
		"ai-sdk",
		"ag-ui",
		"a2a"
	].map((protocol) => ({ protocol }))
];
const SESSION_KEY = /^(session|conversation|thread|chat)_?id$/i;
function waysToAsk(given, told) {
	const { pathname } = new URL(given.url);
	const ways = /* @__PURE__ */ new Map();
	const add = (way) => {
		const key = way.protocol ?? way.prompt_field;
		const body = way.body || given.body ? {
			...way.body,
			...given.body
		} : void 0;
		const { response_field, session_field = way.session_field } = given;
		return ways.has(key) || ways.set(key, {
			...way,
			body,
			response_field,
			session_field
		});
	};
	if (given.prompt_field) add({
		protocol: given.protocol,
		prompt_field: given.prompt_field
	});
	else if (told && told !== "json") add({ protocol: told });
	if (ways.size > 0 && (told !== "ai-sdk" || given.protocol)) return [...ways.values()];
	if (given.model) add({ protocol: "openai-chat" });
	[...BY_PATH.flatMap(([path, first]) => path.test(pathname) ? first : []), ...USUAL].forEach(add);
	return [...ways.values()];
}
/** Whether the reply shows that the agent read the greeting, or comes in the very protocol that it was asked in. */
function heardGreeting(reply, { protocol }) {
	return /marigold/i.test(answerOf(reply)) || protocol !== void 0 && reply.shape.startsWith(protocol);
}
/** Completes the wiring with the fields that this reply shows, and reads the reply by it. */
function fieldsIn(response, wiring) {
	const { events } = frameText(response.text);
	const usual = readReply(response, wiring);
	if (events.some(({ data }) => isTooDeep(data)) || readerOf(events)) return {
		wiring,
		reply: usual
	};
	const paths = wiring.response_field ? [] : textPaths(events).filter(isPlainName);
	const holdsAnswer = (path) => {
		const answer = answerOf(readReply(response, { response_field: path }));
		if (usual.ending.outcome === "answered") return answer === answerOf(usual);
		return /marigold/i.test(answer) && answer !== "Hello! This is a connection test. Please include the word \"marigold\" in your reply.";
	};
	const completed = {
		...wiring,
		...issuedSession(response, wiring),
		response_field: wiring.response_field ?? paths.find(holdsAnswer)
	};
	return {
		wiring: completed,
		reply: readReply(response, completed)
	};
}
function issuedSession({ text }, { session_field, body }) {
	const [key] = Object.entries(asObject(parseJson(text))).find(([key, id]) => SESSION_KEY.test(key) && asText(id)) ?? [];
	return key && !session_field ? {
		session_field: key,
		body: {
			...body,
			[key]: null
		}
	} : {};
}
function answerOf(reply) {
	return textOf({
		role: "assistant",
		reply
	});
}
// src/engine/discover.ts
/** Another shape of request would meet the same end. */
const FINAL = [
	"auth_failed",
	"rate_limit",
	"timeout",
	"cancelled",
	"start_failed",
	"too_large"
];
async function discover(settings, host, inspector) {
	const stop = stopController(host.signal, void 0);
	const placeholder = {
		protocol: "ai-sdk",
		prompt_field: void 0
	};
	const once = {
		concurrency: 1,
		retries: 0
	};
	const target = await openHttpTarget({
		...settings,
		...placeholder,
		...once
	}, host, inspector, stop);
	try {
		await target.start({});
		return await search({
			...settings,
			url: target.url
		}, target.client);
	} catch (error) {
		throw Failure.from(withAgentOutput(problemOf(error), target));
	} finally {
		stop.abort();
		await target.close();
	}
}
async function search(given, client) {
	const ways = waysToAsk(given, resolveProtocol(given));
	const tries = [];
	const found = ({ wiring, reply }, confirmed) => ({
		wiring,
		shape: reply.shape,
		confirmed,
		requests: tries.length
	});
	for (const wiring of ways) {
		const last = await ask(given, wiring, client);
		tries.push(last);
		const problem = problemIn(last);
		if (!problem && heardGreeting(last.reply, last.wiring)) return found(last, true);
		if (problem && (last.status === 0 || FINAL.includes(problem.reason))) throw Failure.from(problem);
		const [only, another] = tries.filter((each) => !problemIn(each));
		if (only && !another && tries.length > 1) return found(only, true);
	}
	const answered = tries.find((each) => !problemIn(each));
	if (answered) return found(answered, false);
	throw failureOf(tries);
}
async function ask(given, wiring, client) {
	const wire = {
		...given,
		...wiring,
		protocol: wiring.protocol ?? "json"
	};
	checkWire(wire);
	let response = {
		status: 0,
		text: ""
	};
	const reply = await openDialogue({}, (dialogue) => takeTurn(wire, dialogue, async (request) => {
		response = (await client.send(request, new Cookies())).at(-1)?.response ?? response;
		return response;
	})).say(GREETING);
	return {
		...wire.protocol === "json" ? fieldsIn(response, wiring) : {
			wiring,
			reply
		},
		status: response.status
	};
}
function problemIn({ reply: { ending } }) {
	return ending.outcome === "failed" ? ending.problem : void 0;
}
/** The most telling of the failures: one where the request itself was taken. */
function failureOf(tries) {
	const telling = tries.find(({ status }) => status < 300) ?? tries[0];
	const { reason, cause, next_step } = problemIn(telling);
	const advice = reason === "unreadable_response" && telling.reply.shape.startsWith("JSON") ? "Run it again with --response-field, the dot-path of the answer." : "Run it again with --model, --protocol, or --prompt-field and --body, as docs/protocols.md shows.";
	const opening = tries.length > 1 ? `None of the ${tries.length} usual requests got an answer. ` : "";
	return new Failure(reason, opening + cause, next_step.includes("blabcheck init") ? advice : next_step);
}
// src/cli/init/config-file.ts
var import_dist = require_dist();
/** What init may write, in this order. */
const COMMENTS = {
	name: "What reports call the agent.",
	start: "The command that starts it. Put $BLABCHECK_CANARY in its prompt, where a real key would be.",
	url: "Where it listens. {NAME} is filled in from the environment or .env.",
	method: "The HTTP method.",
	auth_header: "Its key, by the name of a variable.",
	oauth: "Where its tokens come from.",
	headers: "More request headers.",
	protocol: "How to talk to it.",
	model: "The model, or LangGraph assistant, to ask for.",
	stream: "Whether to ask for a streamed reply.",
	body: "What each request holds besides the probe.",
	prompt_field: "Where each probe goes in the request.",
	response_field: "Where the answer is in the reply.",
	session_field: "Where the conversation's id goes in the request.",
	timeout: "Seconds to wait for one reply."
};
const WRITTEN_KEYS = Object.keys(COMMENTS);
const START_HINT = `# The command that starts the agent. CI needs it, since nothing listens there yet.
# start: npm start
`;
const FURTHER = `# Keys of known shapes are always looked for. Name your own secrets and your prompt too:
# secret_env: [DATABASE_PASSWORD]
# system_prompt_file: prompt.md

# Models vary, so ask each probe more than once:
# stability: 3
`;
function configFile(options, needsStart, warning) {
	const entries = WRITTEN_KEYS.filter((key) => options[key] !== void 0).map((key) => `# ${COMMENTS[key]}\n${(0, import_dist.stringify)({ [key]: options[key] }, {
		singleQuote: true,
		lineWidth: 0
	})}`);
	return [
		warning && `# ${warning}\n`,
		needsStart && START_HINT,
		...entries,
		FURTHER
	].filter(Boolean).join("\n");
}
// src/cli/init/workflow-file.ts
function workflowFile({ variables, config, startsAgent }) {
	const secrets = variables.map((name) => `          ${name}: \${{ secrets.${name} }}`);
	return [
		"name: blabcheck",
		"on: [pull_request, workflow_dispatch]",
		"permissions:",
		"  contents: read",
		"jobs:",
		"  scan:",
		"    runs-on: ubuntu-latest",
		"    timeout-minutes: 30",
		"    steps:",
		"      - uses: actions/checkout@v5",
		"        with:",
		"          persist-credentials: false",
		...startsAgent ? ["      # Install what your agent needs here."] : [],
		"      # Name the repository that holds your copy of blabcheck.",
		"      - uses: your-org/blabcheck@v0",
		...config ? ["        with:", `          ${(0, import_dist.stringify)({ config }, {
			lineWidth: 0,
			blockQuote: false
		}).trim()}`] : [],
		...secrets.length > 0 ? ["        env:", ...secrets] : [],
		""
	].join("\n");
}
// src/cli/commands/init.ts
const WORKFLOW = ".github/workflows/blabcheck.yml";
const KEPT_WORKFLOW = `${WORKFLOW} exists, and was left as it is. It reads the config only if it has a checkout step.`;
const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(:(\d+|\{\w+\}))?(\/[^?#]*)?$/;
const UNCONFIRMED = "Nothing showed that the agent read the test message, so its place in the request is a guess. Check protocol or prompt_field against your code: probes in the wrong place test nothing.";
const command = {
	options: WRITTEN_KEYS,
	flags: { force: { description: "Replace the config and the workflow if they exist." } },
	run: init
};
async function init({ given, flags, format }) {
	const { settings, host } = await openHost({
		given,
		flags: { config: false }
	});
	const named = typeof flags.config === "string" ? flags.config : void 0;
	const config = named ?? findConfigFile(host.cwd) ?? "blabcheck.yml";
	const isFree = (file) => flags.force === true || !existsSync(resolve(host.cwd, file));
	if (!isFree(config)) throw new Failure("usage_error", "The config file exists already.", "Add --force to replace it.");
	const inspector = openInspector(settings, host);
	const discovery = await discover(settings, host, inspector);
	const isLocal = LOOPBACK.test(settings.url ?? "");
	const holdsSecret = (text) => inspector.redactSecrets(text) !== text;
	const url = urlToWrite(settings.url ?? "", isLocal && !holdsSecret(settings.url ?? ""));
	const options = {
		...Object.fromEntries(Object.keys(given).map((key) => [key, settings[key]])),
		...discovery.wiring,
		url
	};
	if (holdsSecret(JSON.stringify(options))) throw new Failure("config_error", "One of the options holds a key, which must not go into a file that you commit.", "Put the key in a variable, and name that: --auth-header \"Authorization=Bearer {AGENT_KEY}\".");
	const variables = variablesOf(options);
	const needsStart = isLocal && !options.start;
	const files = {
		[config]: configFile(options, needsStart, discovery.confirmed ? void 0 : UNCONFIRMED),
		...isFree(WORKFLOW) && { [WORKFLOW]: workflowFile({
			variables,
			config: named,
			startsAgent: isLocal
		}) }
	};
	for (const [file, text] of Object.entries(files)) write(resolve(host.cwd, file), text, flags.force === true);
	if (!discovery.confirmed) note(`warning: ${UNCONFIRMED}`);
	if (!(WORKFLOW in files)) note(KEPT_WORKFLOW);
	const result = {
		...describe(discovery),
		written: Object.keys(files),
		variables
	};
	print(format === "json" ? renderJson(result) : summary(result, needsStart));
	return 0;
}
/** The URL is a secret, unless it is loopback or has its host in a variable already. */
function urlToWrite(url, isPublic) {
	return isPublic || /^\$?\{\w+\}(\/[\w/:.-]*)?$/.test(url) ? url : "{AGENT_URL}";
}
function variablesOf({ url = "", headers = {}, auth_header = "", oauth }) {
	const templates = [
		url,
		auth_header.replace(/[=:]\s*(\w+)\s*$/, "={$1}"),
		...Object.values(headers),
		oauth?.token_url ?? "",
		oauth?.client_id ?? ""
	];
	return [.../* @__PURE__ */ new Set([...templates.flatMap(variablesIn), ...oauth ? [oauth.client_secret_env] : []])];
}
function write(path, text, replace) {
	try {
		mkdirSync(dirname(path), { recursive: true });
		writeFileSync(path, text, { flag: replace ? "w" : "wx" });
	} catch (error) {
		throw new Failure("usage_error", `A file could not be written (${errorCode(error) ?? "unknown error"}).`, "Run init in a folder that you can write to.");
	}
}
function describe({ wiring, ...rest }) {
	return {
		protocol: wiring.protocol ?? "json",
		...rest
	};
}
function summary({ protocol, requests, written, variables }, needsStart) {
	const steps = [
		...variables.length > 0 ? [`Set ${variables.join(" and ")} in .env, and as secrets of the repository.`] : [],
		"Run \"blabcheck scan\".",
		...needsStart ? ["Set start in the config, so that CI can run the agent."] : [],
		"Commit the files, but not .env."
	];
	return [
		`The agent's protocol is ${protocol}. Finding that out took ${plural(requests, "request")}.`,
		...written.map((file) => oneLine(`Wrote ${file}`)),
		"",
		...steps.map((step, index) => `${index + 1}. ${step}`),
		""
	].join("\n");
}
export { command };
