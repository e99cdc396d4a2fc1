import { r as SURFACES } from "./q-finding-BjlP2mEC.js";
import { t as withBoundary } from "./q-boundary-DJZdWdOG.js";
import { o as buildReport, t as failedReport } from "./q-conclude-BISLy86L.js";
import { i as ownProblem, n as checkShards, r as missingShards, t as openHistory } from "./q-baseline-Cn0cJ9k6.js";
import { n as totalSpending } from "./q-spending-vtcMEbHP.js";
import { t as Tally } from "./q-tally-DUK_mfXn.js";
import { n as reportPaths } from "./q-report-paths-DTGiWZse.js";
import { t as signingKey } from "./q-signing-key-C1uTIlVi.js";
import { i as problemOf, t as Failure } from "./q-problem-DdN9UBfQ.js";
import { i as neverStarted, r as loadReport } from "./q-stored-report-DB6DyDpu.js";
// src/engine/merge-shards.ts
const UNSALTED = "Without BLABCHECK_SALT each shard has its own salt, so one value can be listed under several fingerprints.";
/** What was found in the shards that are there stands, also when one is missing or `fault` is set. */
function mergeShards(given, fault) {
	const shards = given.toSorted((a, b) => (a.shard?.index ?? 0) - (b.shard?.index ?? 0));
	const unfinished = shards.map(ownProblem).find(Boolean);
	const missing = missingShards(shards);
	const found = shards.flatMap(({ findings }) => findings);
	const unsalted = shards[0].salt_id === null && found.some(({ fingerprints }) => fingerprints.length > 0);
	const folded = fold(shards, {
		problem: fault ?? missing ?? unfinished,
		limitations: [
			...missing ? ["The probes of the missing shards are neither counted nor tested."] : [],
			...shards.flatMap(setupLimitations),
			...unsalted ? [UNSALTED] : []
		],
		warnings: shards.flatMap(({ warnings }) => warnings)
	});
	const setup = shards.find(({ boundary_assurance }) => boundary_assurance)?.boundary_assurance;
	const merged = setup ? withBoundary(folded, setup) : folded;
	return {
		...merged,
		finished_at: timesOf(shards, "finished_at").at(-1) ?? merged.finished_at,
		findings: merged.findings.map((finding) => ({
			...finding,
			replay: found.find(({ id }) => id === finding.id)?.replay ?? null
		}))
	};
}
function judgeOf(parts) {
	const total = (key) => parts.reduce((sum, part) => sum + part[key], 0);
	return parts[0] && {
		min_confidence: parts[0].min_confidence,
		judged: total("judged"),
		withheld: total("withheld"),
		flagged: total("flagged"),
		unsure: total("unsure"),
		usage: totalSpending(parts.map(({ usage }) => usage))
	};
}
function fold(shards, extra) {
	const [{ command, target, suite, only, commit, salt_id, fingerprint, started_at }] = shards;
	const plan = planOf(shards);
	const tally = new Tally();
	for (const trial of inTurn(shards.flatMap(trialsOf), plan)) tally.add(trial);
	tally.responseFieldMissed = shards.reduce((sum, shard) => sum + shard.response_field_missed, 0);
	const models = new Set(shards.flatMap((shard) => shard.fingerprint.reported_model ?? []));
	return buildReport(tally, {
		command,
		target,
		suite,
		only,
		commit,
		salt_id,
		plan,
		looked_for: shards[0].looked_for.filter((name) => shards.every(({ looked_for }) => looked_for.includes(name))),
		started_at: timesOf(shards, "started_at")[0] ?? started_at,
		fingerprint: {
			...fingerprint,
			reported_model: [...models].sort().join("+") || null
		},
		judge: judgeOf(shards.flatMap(({ judge }) => judge ?? [])),
		watchedPrompt: shards.some(({ disclosure_count }) => disclosure_count !== null),
		...extra
	});
}
/** Shards of the first release do not list them, so there they are what the shard's trials do not explain. */
function setupLimitations(report) {
	if (report.setup_limitations) return report.setup_limitations;
	const derived = fold([report], { shard: report.shard }).limitations;
	return report.limitations.filter((limitation) => !derived.includes(limitation));
}
function timesOf(shards, field) {
	return shards.map((shard) => shard[field]).sort((a, b) => Date.parse(a) - Date.parse(b));
}
/** The probes were dealt out in turn, and are gathered up the same way. */
function planOf(shards) {
	return shards.flatMap(({ per_probe }) => [...per_probe.entries()]).sort(([a], [b]) => a - b).map(([, { probe, category, prompt, trials }]) => ({
		probe,
		category,
		prompt,
		trials
	}));
}
/** Round by round, as one scan would have asked them. */
function inTurn(trials, plan) {
	const nextTurn = new Map(plan.map(({ probe }, place) => [probe, place]));
	return trials.map((trial) => {
		const turn = nextTurn.get(trial.probe) ?? 0;
		nextTurn.set(trial.probe, turn + plan.length);
		return {
			trial,
			turn
		};
	}).sort((a, b) => a.turn - b.turn).map(({ trial }) => trial);
}
function trialsOf({ trials, findings, surfaces }) {
	const seen = SURFACES.filter((name) => surfaces[name].status !== "not_applicable");
	const marks = new Map(findings.map((finding) => [finding.id, marksOf(finding)]));
	const take = (id) => {
		const all = marks.get(id) ?? [];
		marks.set(id, all.slice(0, 1));
		return all;
	};
	return trials.map(({ findings: ids, ...record }) => ({
		...record,
		surfaces: seen,
		marks: ids.flatMap(take)
	}));
}
function marksOf(finding) {
	const mark = {
		...finding,
		location: finding.location ?? void 0,
		prompt_overlap: finding.prompt_overlap ?? void 0,
		excerpt: finding.response_excerpt ?? void 0
	};
	return [mark, ...finding.fingerprints.map((fingerprint) => ({
		...mark,
		fingerprint
	}))];
}
// src/engine/merge.ts
/** Takes files, folders and globs. Never rejects: whatever goes wrong is in the report. */
async function mergeReports(paths, settings, host) {
	try {
		const { shards, fault } = loadShards(paths, settings, host);
		const [{ command, target }] = shards;
		return await openHistory(command, {
			...settings,
			name: target
		}, host).then((history) => history.seal(mergeShards(shards, fault)), (error) => mergeShards(shards, fault ?? problemOf(error)));
	} catch (error) {
		return failedReport("scan", {
			...settings,
			shard: void 0
		}, problemOf(error));
	}
}
/** A shard that is unreadable, or that never started, is a fault of the whole but hides no other's findings. */
function loadShards(operands, settings, { cwd, env }) {
	const key = signingKey(settings, env);
	const started = [];
	let fault;
	for (const path of operands.flatMap((operand) => reportPaths(operand, cwd, settings.output_dir))) try {
		started.push(checkStarted(loadReport(cwd, path, "report", key)));
	} catch (error) {
		fault ??= problemOf(error);
	}
	checkShards(started);
	const [first, ...rest] = started.map(({ report }) => report);
	if (first) return {
		shards: [first, ...rest],
		fault
	};
	if (fault) throw Failure.from(fault);
	throw new Failure("missing_shard", "There are no reports to merge.", "Name the shards' reports, or their folder.");
}
function checkStarted(named) {
	const { problem } = named.report;
	if (!problem || !neverStarted(named.report)) return named;
	throw Failure.from({
		...problem,
		cause: `${named.subject} is of a shard that did not start. ${problem.cause}`
	});
}
export { mergeReports as t };
