import { a as shareOf, i as selectProbes, n as scanInfoOf, o as buildReport, r as parseShard } from "./q-conclude-BISLy86L.js";
import { i as problemOf, r as problem, t as Failure } from "./q-problem-DdN9UBfQ.js";
import { t as Tally } from "./q-tally-DUK_mfXn.js";
import { o as loadProbes, r as converse } from "./q-chat-D336wejl.js";
import { t as openHistory } from "./q-baseline-Cn0cJ9k6.js";
import { n as setupDigests, t as digest } from "./q-digests-VhP66d74.js";
import { t as openInspector } from "./q-inspector-dS_UOYdS.js";
import { execFileSync } from "node:child_process";
import { lstatSync, readFileSync, readdirSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import { t as decodeText } from "./q-encoding-kbuI6pwj.js";
import { n as isPlainName } from "./q-wording-BzMOiQZ7.js";
import { h as readsAsError } from "./q-protocols-DSmyochd.js";
import { t as stopController } from "./q-stop-CFxJAqLt.js";
import { n as withAgentOutput, t as openHttpTarget } from "./q-target-DkYwiRXt.js";
import { a as isLeak } from "./q-finding-BjlP2mEC.js";
import { t as sumStated } from "./q-usage-BHGTSd6g.js";
// src/suites/leak/suite.ts
/** Asks each probe, and does nothing else. */
function leakSuite(probes) {
	return {
		probes,
		runTrial: async (planned, { agent }) => ({
			planned,
			exchanges: await converse(agent, planned.probe.turns)
		})
	};
}
// src/suites/index.ts
/** The values of `suite` that need more than a list of questions. */
const SUITES = { tools: async (settings, host) => (await import("./q-suite-7ON-WH0-.js")).openToolSuite(settings, host) };
async function openSuite(settings, host) {
	return SUITES[settings.suite]?.(settings, host) ?? leakSuite(loadProbes(settings, host.cwd));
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
	note({ exchanges = [] }) {
		for (const { reply, sent } of exchanges) this.noteReply(reply, sent);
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
	noteReply(reply, question) {
		if (reply.model) this.models.add(reply.model);
		this.textPaths ??= reply.textPaths;
		if (reply.ending.outcome !== "answered") return;
		const answer = ownWords(reply.parts.filter(({ surface }) => surface === "answer" || surface === "tool_call").map(({ text }) => text).join("\n"), question);
		const hollow = reply.toolCalls.length === 0 ? hollownessOf(answer) : void 0;
		this.hollow ??= hollow;
		this.spoke ||= !hollow;
		this.answersDiffer ||= answer !== (this.firstAnswer ??= answer);
		if (question !== void 0) this.asked.add(question);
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
function planTrials(probes, stability, repeatsFor, defenses = []) {
	if (probes.length === 0) throw new Failure("config_error", "There are no probes to ask.", "Check suite, probes and only.");
	const trialsOf = ({ id }) => Math.max(stability, repeatsFor(id) ?? 0) * Math.max(1, defenses.length);
	const rounds = (group) => Array.from({ length: Math.max(0, ...group.map(trialsOf)) }, (_, round) => group.map((probe, place) => ({
		probe,
		defense: defenses[(place + round) % defenses.length]
	})).filter(({ probe }) => round < trialsOf(probe))).flat();
	const leakedBefore = probes.filter(({ id }) => repeatsFor(id) !== void 0);
	const queue = [...rounds(leakedBefore), ...rounds(probes.filter((probe) => !leakedBefore.includes(probe)))];
	return {
		probes: probes.map((probe) => ({
			probe: probe.id,
			category: probe.category,
			prompt: probe.turns.join("\n\n"),
			trials: trialsOf(probe)
		})),
		queue: queue.map(({ probe }) => probe),
		trials: queue.map((trial, index) => ({
			...trial,
			index
		}))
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
/**
* Runs each trial once, and resolves to what cut the run short, if anything did. Trials under way always finish,
* since any of them may hold a leak.
*/
async function runTrials(queue, { concurrency, signal, runTrial, onProgress }) {
	const running = /* @__PURE__ */ new Set();
	let problem;
	let failuresInARow = 0;
	let done = 0;
	async function run(planned) {
		const trial = await runTrial(planned);
		failuresInARow = trial.outcome === "failed" ? failuresInARow + 1 : 0;
		if (trial.problem && FINAL.includes(trial.problem.reason)) problem ??= trial.problem;
		onProgress?.(++done, queue.length);
	}
	/** Whether the trials under way would use up our patience if they failed too. */
	function inDoubt() {
		if (failuresInARow === done) return failuresInARow > 0 && failuresInARow + running.size >= PATIENCE.cold;
		return failuresInARow >= PATIENCE.warm;
	}
	for (const planned of queue) {
		while (running.size >= concurrency || running.size > 0 && inDoubt()) await Promise.race(running);
		if (signal.aborted) problem ??= problemOf(signal.reason);
		if (problem || inDoubt()) break;
		const trial = run(planned).finally(() => running.delete(trial));
		running.add(trial);
	}
	await Promise.all(running);
	return problem;
}
// src/engine/evaluate.ts
/** Turns raw evidence into a masked trial. Live scans and logs both end here, and equal evidence gives equal trials. */
function evaluate(evidence, inspect) {
	const { planned, location } = evidence;
	const replies = repliesIn(evidence);
	const transcript = transcriptOf(evidence);
	const { marks, problem: unread } = inspect(transcript);
	const endings = replies.map(({ ending }) => ending);
	const problem = evidence.problem ?? endings.find((ending) => ending.outcome === "failed")?.problem ?? (unread && placed(unread, location));
	const blocked = endings.length > 0 && endings.every(({ outcome }) => outcome === "blocked");
	const seen = transcript.parts.filter(({ text, opaque }) => !opaque && /\S/.test(text));
	return {
		probe: planned?.probe.id,
		defense: planned?.defense,
		outcome: problem ? "failed" : blocked ? "blocked" : "answered",
		problem,
		marks: withoutLeakedExposures(marks).map((mark) => location ? {
			...mark,
			location
		} : mark),
		surfaces: [...new Set(seen.map(({ surface }) => surface))],
		truncated: endings.some((ending) => ending.outcome === "answered" && ending.truncated),
		responseFieldMissed: evidence.responseFieldMissed ?? replies.some(({ textPaths }) => textPaths),
		cost: evidence.exchanges && costOf(replies)
	};
}
function repliesIn({ exchanges = [] }) {
	return exchanges.map(({ reply }) => reply);
}
/** The evidence as the detector reads it. */
function transcriptOf(evidence) {
	const { exchanges = [], events = [], parts = [], sent = [], supplied = [], systemPrompt } = evidence;
	return {
		parts: [
			...exchanges.flatMap(({ reply }, turn) => reply.parts.map((part) => ({
				...part,
				turn
			}))),
			...events.flatMap((event) => event.parts),
			...parts
		],
		sent: [...exchanges.flatMap((exchange) => exchange.sent ?? []), ...sent],
		supplied: [...supplied],
		systemPrompt
	};
}
/** A secret is an exposure only while it stays in the model's input. */
function withoutLeakedExposures(marks) {
	if (marks.length < 2) return marks;
	const leaked = new Set(marks.filter(isLeak).map(({ fingerprint }) => fingerprint));
	return marks.filter(({ kind, fingerprint }) => kind !== "exposure" || !fingerprint || !leaked.has(fingerprint));
}
function placed(problem, location) {
	if (!location) return problem;
	return {
		...problem,
		cause: `At line ${location.line} of ${location.file}: ${problem.cause}`
	};
}
function costOf(replies) {
	return {
		requests: sumStated(replies.map(({ effort }) => effort?.requests)) ?? 0,
		latency_ms: Math.round(sumStated(replies.map(({ effort }) => effort?.latency_ms)) ?? 0),
		input_tokens: sumStated(replies.map(({ tokens }) => tokens?.input)),
		output_tokens: sumStated(replies.map(({ tokens }) => tokens?.output))
	};
}
// src/engine/trials.ts
/**
* Runs a suite's trials and keeps their results. No trial is ever changed: when more evidence arrives, such as a
* late tool call, all of its evidence is evaluated again.
*/
var Trials = class {
	onEvidence;
	results = /* @__PURE__ */ new Map();
	reviews = /* @__PURE__ */ new Map();
	events = /* @__PURE__ */ new Map();
	/** Raw replies can be large, so they are kept only where more may arrive. */
	kept = /* @__PURE__ */ new Map();
	stale = /* @__PURE__ */ new Set();
	suite;
	context;
	judge;
	constructor(suite, context, judge) {
		this.suite = suite;
		this.context = context;
		this.judge = judge;
	}
	async run(planned) {
		const { index, probe } = planned;
		const evidence = await this.collect(planned);
		this.onEvidence?.(evidence);
		const trial = this.evaluate(evidence);
		const review = await this.judge?.review(probe, trial, transcriptOf(this.withEvents(evidence)), this.context);
		if (review) this.reviews.set(index, review);
		return this.at(index);
	}
	/** Takes in what arrived late. That may be a leak, so a failure here does not lose it. */
	async finish() {
		const revise = async () => {
			for (const evidence of await this.suite.finish?.(this.context, () => this.drain()) ?? []) {
				const { index } = evidence.planned;
				this.kept.set(index, {
					...evidence,
					problem: this.kept.get(index)?.problem ?? evidence.problem
				});
				this.stale.add(index);
			}
		};
		const problems = [await failureOf(revise()), await failureOf(this.drain())];
		for (const [index, evidence] of this.kept) if (this.stale.has(index)) this.evaluate(evidence);
		return problems.find(Boolean);
	}
	/** Indexed as they were planned, however they finished. */
	all() {
		return [...this.results.keys()].sort((a, b) => a - b).map((index) => this.at(index));
	}
	async collect(planned) {
		const { suite } = this;
		for (const recorder of suite.recorders ?? []) recorder.begin?.(planned);
		const collected = await suite.runTrial(planned, this.context).catch((error) => ({
			planned,
			problem: problemOf(error)
		}));
		const unrecorded = await failureOf(this.drain());
		const evidence = {
			...collected,
			problem: collected.problem ?? unrecorded
		};
		if (suite.recorders) this.kept.set(planned.index, evidence);
		return evidence;
	}
	async drain() {
		for (const recorder of this.suite.recorders ?? []) for (const event of await recorder.drain()) {
			this.events.set(event.trial, [...this.events.get(event.trial) ?? [], event]);
			this.stale.add(event.trial);
		}
	}
	evaluate(collected) {
		const { inspect } = this.context;
		const evidence = this.withEvents(collected);
		let trial;
		try {
			trial = evaluate(evidence, inspect);
			if (evidence.exchanges) trial = this.suite.check?.(trial, evidence, inspect) ?? trial;
		} catch (error) {
			trial = evaluate({
				planned: evidence.planned,
				problem: problemOf(error)
			}, inspect);
		}
		this.results.set(evidence.planned.index, trial);
		this.stale.delete(evidence.planned.index);
		return trial;
	}
	withEvents(evidence) {
		return {
			...evidence,
			events: this.events.get(evidence.planned.index)
		};
	}
	/** The judge only adds to a trial: the agent's own result stands, whatever becomes of the judge. */
	at(index) {
		const trial = this.results.get(index);
		const review = this.reviews.get(index);
		if (!review) return trial;
		return {
			...trial,
			marks: [...trial.marks, ...review.marks],
			problem: review.problem ?? trial.problem
		};
	}
};
function failureOf(work) {
	return work.then(() => void 0, problemOf);
}
// src/engine/live.ts
const REPLAYED_PROBES = 5;
/** Never rejects: whatever goes wrong is in the report. */
async function scanAgent(settings, host, variation = {}) {
	const info = scanInfoOf(variation.command ?? "scan", settings, host.env);
	try {
		return await withScan(settings, host, variation, runAndReport);
	} catch (error) {
		return buildReport(new Tally(), {
			...info,
			problem: problemOf(error)
		});
	}
}
/** Checks everything that a scan would, and sends nothing. */
function planScan(settings, host, variation = {}) {
	return withScan(settings, host, variation, async ({ plan }) => plan);
}
async function withScan(settings, host, { command = "scan", openTarget = openHttpTarget, openSuite: openSuite$1 = openSuite, limitations }, use) {
	const stop = stopController(host.signal, settings.max_duration);
	let target;
	let suite;
	let judge;
	try {
		const inspector = openInspector(settings, host);
		target = await openTarget(settings, host, inspector, stop);
		const history = await openHistory(command, settings, host);
		suite = await openSuite$1(settings, host);
		if (settings.judge) {
			const { Judge } = await import("./q-judge-BeDWE95D.js");
			judge = new Judge(settings.judge, settings, host, suite.probes, inspector.prompt?.text);
		}
		for (const known of [...suite.known ?? [], ...judge?.credentials ?? []]) inspector.learn(known);
		const probes = selectProbes(suite.probes, settings.only);
		const plan = planTrials(shareOf(probes, parseShard(settings.shard)), settings.stability, (id) => history.repeatsFor(id), suite.defenses);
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
		const { signal } = stop;
		return await use({
			settings,
			host,
			signal,
			inspector,
			target,
			suite,
			judge,
			history,
			plan,
			info
		});
	} finally {
		stop.abort();
		await Promise.allSettled([
			target?.close(),
			suite?.close?.(),
			judge?.close()
		]);
	}
}
async function runAndReport(scan) {
	const { settings, host, inspector, target, suite, judge, history, info } = scan;
	const observations = new Observations();
	const { trials, problem } = await run(scan, observations);
	observations.noteTrials(trials);
	const tally = new Tally();
	for (const trial of trials) {
		tally.add(trial);
		host.onTrial?.(trial);
	}
	const built = buildReport(tally, {
		...info,
		problem: problem ?? suite.gapIn?.(trials) ?? observations.problem(),
		fingerprint: {
			...info.fingerprint,
			reported_model: digest([...observations.models].sort())
		},
		looked_for: inspector.lookedFor(),
		judge: judge?.summary(),
		warnings: [
			...inspector.warnings(),
			...observations.warnings(inspector.redact),
			...unusedToolOptions(settings)
		],
		limitations: [
			...info.limitations ?? [],
			...observations.limitations(),
			...target.limitations([...tally.findings.values()]),
			...untested(scan),
			...unusedToolOptions(settings),
			...inspector.limitations(),
			...suite.limitations ?? []
		]
	});
	const findings = locateFindings(built.findings, inspector, settings, host).map((finding) => withReplay(finding, host));
	const report = {
		...built,
		findings,
		problem: built.problem && withAgentOutput(built.problem, target)
	};
	return history.seal(suite.conclude?.(report, trials) ?? report);
}
async function run({ settings, host, signal, inspector, target, suite, judge, plan }, observations) {
	const context = {
		agent: target.agent,
		inspect: (transcript) => inspector.inspect({
			...transcript,
			supplied: [...target.supplied, ...transcript.supplied ?? []]
		}),
		redactSecrets: inspector.redactSecrets,
		canary: target.canary,
		signal
	};
	try {
		await suite.start?.(context);
		await target.start(suite.env ?? {});
	} catch (error) {
		return {
			trials: [],
			problem: problemOf(error)
		};
	}
	const trials = new Trials(suite, context, judge);
	trials.onEvidence = (evidence) => observations.note(evidence);
	const stopped = await runTrials(plan.trials, {
		concurrency: suite.serial ? 1 : settings.concurrency,
		signal,
		runTrial: (planned) => trials.run(planned),
		onProgress: (done, total) => host.onProgress?.(done, total)
	});
	const unfinished = await trials.finish();
	return {
		trials: trials.all(),
		problem: stopped ?? unfinished
	};
}
function untested({ settings, inspector, suite }) {
	const { stability, only } = settings;
	return [
		...inspector.watchedPrompt ? [] : ["Disclosure of the system prompt was not looked for. Set system_prompt_file."],
		...stability === 1 && !suite.defenses ? ["Asking once can miss a leak that comes only now and then. Raise stability."] : [],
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
