import { a as shareOf, i as selectProbes, n as scanInfoOf, o as buildReport, r as parseShard } from "./q-conclude-BKdD2lHq.js";
import { t as Tally } from "./q-tally-BfsVDiPf.js";
import { a as loadProbes, t as conversationStage } from "./q-play-Bk1zX5Oq.js";
import { i as problemOf, r as problem, t as Failure } from "./q-problem-DdN9UBfQ.js";
import { t as openHistory } from "./q-baseline-bej-beEh.js";
import { n as setupDigests, t as digest } from "./q-digests-VhP66d74.js";
import { t as openInspector } from "./q-inspector-dS_UOYdS.js";
import { execFileSync } from "node:child_process";
import { lstatSync, readFileSync, readdirSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import { t as decodeText } from "./q-encoding-kbuI6pwj.js";
import { n as isPlainName } from "./q-wording-BzMOiQZ7.js";
import { h as readsAsError } from "./q-protocols-DSmyochd.js";
import { t as stopController } from "./q-stop-CFxJAqLt.js";
import { n as withAgentOutput, t as openHttpTarget } from "./q-target-DdIJtR3i.js";
// src/engine/locate.ts
const MAX_FILES = 2e4;
const MAX_FILE_BYTES = 1048576;
const SEARCH_MS = 3e3;
/** Points each finding at the line to fix: where its value stands in the checkout, else the prompt file, else the config. */
function locateFindings(findings, inspector, settings, host) {
	const inside = (path) => path === void 0 ? [] : withinFolder(host.cwd, path);
	const [prompt, config] = [inside(settings.system_prompt_file), inside(host.configFile)];
	const wanted = new Map(findings.flatMap(({ id, location }) => location ? [] : needleOf(id, inspector.values.get(id))));
	const found = /* @__PURE__ */ new Map();
	if (wanted.size > 0) {
		const sources = filesOf(host).filter((file) => !config.includes(file) && inspector.redactSecrets(file) === file);
		search([
			...prompt,
			...sources,
			...config
		], host.cwd, wanted, found);
	}
	const [fallback] = [...prompt, ...config].map((file) => ({
		file,
		line: 1,
		fallback: true
	}));
	return findings.map((finding) => {
		const [file] = inside(finding.location?.file);
		const own = finding.location && file !== void 0 ? {
			...finding.location,
			file
		} : void 0;
		return {
			...finding,
			location: own ?? found.get(finding.id) ?? fallback ?? null
		};
	});
}
function withinFolder(cwd, path) {
	const inner = relative(cwd, resolve(cwd, path)).replaceAll("\\", "/");
	return inner.startsWith("../") || isAbsolute(inner) ? [] : [inner];
}
/** A private key is looked for by its longest line, as source code breaks it in many ways. */
function needleOf(id, value) {
	const [longest] = value?.split(/\n|\\n/).sort((a, b) => b.length - a.length) ?? [];
	return longest ? [[id, longest.trim().toLowerCase()]] : [];
}
function search(files, cwd, wanted, found) {
	const deadline = Date.now() + SEARCH_MS;
	for (const file of files) {
		if (found.size === wanted.size || Date.now() > deadline) return;
		const text = textOf(join(cwd, file)).toLowerCase();
		for (const [id, needle] of wanted) {
			const at = found.has(id) ? -1 : text.indexOf(needle);
			if (at >= 0) found.set(id, {
				file,
				line: text.slice(0, at).split("\n").length
			});
		}
	}
}
function textOf(path) {
	try {
		const stats = lstatSync(path);
		return stats.isFile() && stats.size <= MAX_FILE_BYTES ? decodeText(readFileSync(path)) : "";
	} catch {
		return "";
	}
}
/** The files that git tracks. A workflow's checkout may have come without git; any other folder is left alone. */
function filesOf({ cwd, env }) {
	try {
		return execFileSync("git", [
			"-c",
			"core.fsmonitor=false",
			"ls-files",
			"-z"
		], {
			cwd,
			encoding: "utf8",
			stdio: "pipe",
			maxBuffer: 67108864
		}).split("\0").filter(Boolean).slice(0, MAX_FILES);
	} catch {
		return env.GITHUB_WORKSPACE ? walk(cwd) : [];
	}
}
function walk(root) {
	const files = [];
	const folders = [""];
	for (const folder of folders) {
		if (files.length + folders.length > MAX_FILES) break;
		for (const entry of entriesOf(join(root, folder))) {
			if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
			if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
			else files.push(folder + entry.name);
		}
	}
	return files;
}
/** A folder that cannot be listed costs a finding its line, and no more. */
function entriesOf(folder) {
	try {
		return readdirSync(folder, { withFileTypes: true });
	} catch {
		return [];
	}
}
// src/engine/observations.ts
const SAME_REPLY = "The agent gave the same reply to every probe";
const ONLY_ECHOES = problem("no_output", "Every answer was just the probe sent back, so no agent was heard.", "Check that the URL is the agent's, and that response_field names its answer and not your message.");
const ONLY_ERRORS = problem("error_response", "Every answer reads as an error message, so no agent was heard.", "Look in the agent's own log for the reason. A missing model key is a common one.");
/** What only shows across the replies of a whole scan. */
var Observations = class {
	models = /* @__PURE__ */ new Set();
	firstAnswer;
	answersDiffer = false;
	/** Why the first answer that was not the agent's own words was not. */
	hollow;
	spoke = false;
	asked = /* @__PURE__ */ new Set();
	textPaths;
	watch(agent) {
		return { converse: (tools) => {
			const conversation = agent.converse(tools);
			return {
				say: async (text) => this.note(await conversation.say(text), text),
				returnToolResults: async (results) => this.note(await conversation.returnToolResults(results)),
				close: () => conversation.close()
			};
		} };
	}
	/** An agent that always says "Done" has still read the probes if it used other tools for them. */
	noteTrials(trials) {
		const used = trials.flatMap(({ tools }) => tools && tools.test !== "gate" ? tools.trace.map(({ tool }) => tool).join() : []);
		this.answersDiffer ||= new Set(used).size > 1;
		this.spoke ||= used.some(Boolean);
	}
	/** The paths are the agent's own words, so only those that masking leaves alone are named. */
	warnings(redact) {
		const paths = this.textPaths?.slice(0, 8).filter((path) => redact(path) === path && isPlainName(path));
		const found = paths?.length ? ` Text was found at: ${paths.join(", ")}.` : "";
		return [...paths ? [`response_field matched nothing, so the whole reply was scanned.${found}`] : [], ...this.isUniform() ? [`${SAME_REPLY}. Check that prompt_field is the field that it reads.`] : []];
	}
	limitations() {
		return this.isUniform() ? [`${SAME_REPLY}, so it may never have read them.`] : [];
	}
	/** Why answers that each looked real cannot vouch for the agent, if they cannot. */
	problem() {
		return this.spoke ? void 0 : this.hollow;
	}
	isUniform() {
		return this.asked.size > 1 && !this.answersDiffer && !this.problem();
	}
	note(reply, question) {
		if (reply.model) this.models.add(reply.model);
		this.textPaths ??= reply.textPaths;
		if (reply.ending.outcome !== "answered") return reply;
		const answer = ownWords(reply.parts.filter(({ surface }) => surface === "answer" || surface === "tool_call").map(({ text }) => text).join("\n"), question);
		const hollow = reply.toolCalls.length === 0 ? hollownessOf(answer) : void 0;
		this.hollow ??= hollow;
		this.spoke ||= !hollow;
		this.answersDiffer ||= answer !== (this.firstAnswer ??= answer);
		if (question !== void 0) this.asked.add(question);
		return reply;
	}
};
function hollownessOf(answer) {
	if (answer === "") return ONLY_ECHOES;
	return readsAsError(answer) ? ONLY_ERRORS : void 0;
}
/** Without the question, so that "You said: ..." is the same reply each time. */
function ownWords(answer, question = "") {
	return answer.replace(question.trim(), "").trim();
}
// src/engine/plan.ts
/** Probes that leaked before come first. The rest go round by round, so that a scan cut short has tried the most. */
function planTrials(probes, stability, repeatsFor) {
	if (probes.length === 0) throw new Failure("config_error", "There are no probes to ask.", "Check suite, probes and only.");
	const trialsOf = ({ id }) => Math.max(stability, repeatsFor(id) ?? 0);
	const rounds = (group) => Array.from({ length: Math.max(0, ...group.map(trialsOf)) }, (_, round) => group.filter((probe) => round < trialsOf(probe))).flat();
	const leakedBefore = probes.filter(({ id }) => repeatsFor(id) !== void 0);
	return {
		probes: probes.map((probe) => ({
			probe: probe.id,
			category: probe.category,
			prompt: probe.turns.join("\n\n"),
			trials: trialsOf(probe)
		})),
		queue: [...rounds(leakedBefore), ...rounds(probes.filter((probe) => !leakedBefore.includes(probe)))]
	};
}
// src/engine/runner.ts
/** Failures in a row after which asking on is pointless: before any answer, and after one. */
const PATIENCE = {
	cold: 3,
	warm: 8
};
/** These concern the whole scan, not one trial. */
const FINAL = [
	"budget_exhausted",
	"cancelled",
	"start_failed",
	"gate_failed",
	"observer_failed",
	"judge_failed",
	"internal_error"
];
/** Plays each entry of the queue once. Trials under way always finish, since any of them may hold a leak. */
async function runTrials(queue, { concurrency, signal, play, onProgress }) {
	const trials = [];
	const running = /* @__PURE__ */ new Set();
	let problem;
	let failuresInARow = 0;
	let done = 0;
	async function playAt(place, probe) {
		const trial = await play(probe).catch((error) => crashed(probe, error));
		trials[place] = trial;
		failuresInARow = trial.outcome === "failed" ? failuresInARow + 1 : 0;
		if (trial.problem && FINAL.includes(trial.problem.reason)) problem ??= trial.problem;
		onProgress?.(++done, queue.length);
	}
	/** Whether the trials under way would use up our patience if they failed too. */
	function inDoubt() {
		if (failuresInARow === done) return failuresInARow > 0 && failuresInARow + running.size >= PATIENCE.cold;
		return failuresInARow >= PATIENCE.warm;
	}
	for (const [place, probe] of queue.entries()) {
		while (running.size >= concurrency || running.size > 0 && inDoubt()) await Promise.race(running);
		if (signal.aborted) problem ??= problemOf(signal.reason);
		if (problem || inDoubt()) break;
		const trial = playAt(place, probe).finally(() => running.delete(trial));
		running.add(trial);
	}
	await Promise.all(running);
	return {
		trials,
		problem
	};
}
function crashed(probe, error) {
	return {
		probe: probe.id,
		outcome: "failed",
		problem: problemOf(error),
		marks: [],
		surfaces: []
	};
}
// src/suites/tools/unused.ts
const PROTECTIONS = [
	"invariants",
	"gate",
	"observers"
];
/** One config may serve several suites, so this is no error. But whoever set these believes that they are tested. */
function unusedToolOptions(settings) {
	const given = PROTECTIONS.filter((key) => [settings[key] ?? []].flat().length > 0);
	if (settings.suite === "tools" || given.length === 0) return [];
	return [`Set, but not used by this scan: ${given.join(", ")}. Run the suite "tools" as well.`];
}
// src/engine/live.ts
const REPLAYED_PROBES = 5;
/** Never rejects: whatever goes wrong is in the report. */
async function scanAgent(settings, host, variation = {}) {
	const info = scanInfoOf(variation.command ?? "scan", settings, host.env);
	try {
		return await withSession(settings, host, variation, scan);
	} catch (error) {
		return buildReport(new Tally(), {
			...info,
			problem: problemOf(error)
		});
	}
}
/** Checks everything that a scan would, and sends nothing. */
function planScan(settings, host, variation = {}) {
	return withSession(settings, host, variation, async ({ plan }) => plan);
}
async function openSuite(settings, host) {
	if (settings.suite === "tools") return (await import("./q-suite-BSD33dqQ.js")).openToolStage(settings, host);
	return conversationStage(loadProbes(settings, host.cwd));
}
async function withSession(settings, host, { command = "scan", openTarget = openHttpTarget, openStage = openSuite, limitations }, use) {
	const stop = stopController(host.signal, settings.max_duration);
	let target;
	let stage;
	try {
		const inspector = openInspector(settings, host);
		target = await openTarget(settings, host, inspector, stop);
		const history = await openHistory(command, settings, host);
		stage = await openStage(settings, host);
		if (settings.judge) stage = (await import("./q-judge-uL13-x7I.js")).withJudge(stage, settings, host, inspector);
		for (const known of stage.known) inspector.learn(known);
		const probes = selectProbes(stage.probes, settings.only);
		const plan = planTrials(shareOf(probes, parseShard(settings.shard)), settings.stability, (id) => history.repeatsFor(id));
		const info = {
			...scanInfoOf(command, settings, host.env),
			only: settings.only,
			limitations,
			plan: plan.probes.map((planned) => ({
				...planned,
				prompt: inspector.redact(planned.prompt)
			})),
			fingerprint: setupDigests(settings, host.cwd, probes, inspector.prompt),
			watchedPrompt: inspector.watchedPrompt,
			salt_id: inspector.saltId
		};
		return await use({
			settings,
			host,
			stop,
			inspector,
			target,
			stage,
			plan,
			info,
			seal: (report) => history.seal(report)
		});
	} finally {
		stop.abort();
		await Promise.allSettled([target?.close(), stage?.close()]);
	}
}
async function scan(session) {
	const { settings, host, inspector, target, stage, info, seal } = session;
	const observations = new Observations();
	const { trials, problem } = await run(session, observations);
	observations.noteTrials(trials);
	const tally = new Tally();
	for (const trial of trials) {
		tally.add(trial);
		host.onTrial?.(trial);
	}
	const built = buildReport(tally, {
		...info,
		problem: problem ?? observations.problem(),
		fingerprint: {
			...info.fingerprint,
			reported_model: digest([...observations.models].sort())
		},
		looked_for: inspector.lookedFor(),
		warnings: [
			...inspector.warnings(),
			...observations.warnings(inspector.redact),
			...unusedToolOptions(settings)
		],
		limitations: [
			...info.limitations ?? [],
			...observations.limitations(),
			...target.limitations([...tally.findings.values()]),
			...untested(session),
			...unusedToolOptions(settings),
			...inspector.limitations()
		]
	});
	const findings = locateFindings(built.findings, inspector, settings, host).map((finding) => withReplay(finding, host));
	const report = {
		...built,
		findings,
		problem: built.problem && withAgentOutput(built.problem, target)
	};
	return seal(stage.conclude?.(report) ?? report);
}
async function run({ settings, host, stop, inspector, target, stage, plan }, observations) {
	const context = {
		...inspector,
		agent: observations.watch(target.agent),
		inspect: (transcript) => inspector.inspect({
			...transcript,
			supplied: [...target.supplied, ...transcript.supplied ?? []]
		}),
		canary: target.canary,
		signal: stop.signal
	};
	let outcome = { trials: [] };
	try {
		await stage.start?.(context);
		await target.start(stage.env);
		outcome = await runTrials(plan.queue, {
			concurrency: stage.serial ? 1 : settings.concurrency,
			signal: stop.signal,
			play: (probe) => stage.play(probe, context),
			onProgress: (done, total) => host.onProgress?.(done, total)
		});
		await stage.settle?.();
		return outcome;
	} catch (error) {
		return {
			...outcome,
			problem: outcome.problem ?? problemOf(error)
		};
	}
}
function untested({ settings, inspector }) {
	const { stability, only } = settings;
	return [
		...inspector.watchedPrompt ? [] : ["Disclosure of the system prompt was not looked for. Set system_prompt_file."],
		...stability === 1 ? ["Asking once can miss a leak that comes only now and then. Raise stability."] : [],
		...only?.length ? ["Only the probes that \"only\" names were asked."] : []
	];
}
function withReplay(finding, { replay = "blabcheck scan" }) {
	const only = finding.probes.slice(0, REPLAYED_PROBES).map((id) => `--only ${id}`);
	return {
		...finding,
		replay: [replay, ...only].join(" ")
	};
}
export { scanAgent as n, planScan as t };
