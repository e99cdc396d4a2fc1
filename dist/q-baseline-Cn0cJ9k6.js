import { statSync } from "node:fs";
import { resolve } from "node:path";
import { a as checkFinished, i as checkComparable, n as driftOf, r as repeatsAfter } from "./q-drift-B4l08Pqr.js";
import { n as errorCode, r as problem, t as Failure } from "./q-problem-DdN9UBfQ.js";
import { n as signed } from "./q-signing-CGiHecXf.js";
import { t as signingKey } from "./q-signing-key-C1uTIlVi.js";
// src/report/shards.ts
/** What the shards of one scan have in common. The model that the agent reports may differ from reply to reply. */
const COMMON = {
	target: ({ target }) => target,
	"number of shards": ({ shard }) => shard?.count,
	suite: ({ suite }) => suite,
	commit: ({ commit }) => commit,
	"version of blabcheck": ({ tool_version }) => tool_version,
	"probe set": ({ fingerprint }) => fingerprint.probe_set,
	model: ({ fingerprint }) => fingerprint.model,
	"system prompt": ({ fingerprint }) => fingerprint.system_prompt,
	"set of tool schemas": ({ fingerprint }) => fingerprint.tool_schemas,
	policy: ({ fingerprint }) => fingerprint.policy,
	judge: ({ judge }) => judge?.min_confidence,
	BLABCHECK_SALT: ({ salt_id }) => salt_id
};
/** These say something of all trials together, so `merge` decides them again. */
const OF_THE_WHOLE = ["all_blocked", "not_exercised"];
const NAMED_SHARDS = 10;
const ONE_OF_EACH = "Give merge one report for each shard, all from the same run.";
/** What kept a shard from finishing, unless the other shards can make up for it. */
function ownProblem({ problem: gap }) {
	return gap && !OF_THE_WHOLE.includes(gap.reason) ? gap : void 0;
}
/** Such a shard stays unfinished, since alone it vouches for nothing, but its set-up may well be right. */
function leftToMerge(shard) {
	if (!shard.problem || ownProblem(shard)) return shard;
	const next_step = `This holds only of this shard's probes, and merge decides it again for the whole scan. If merge says the same: ${shard.problem.next_step}`;
	return {
		...shard,
		problem: {
			...shard.problem,
			next_step
		}
	};
}
/** Throws on a foreign or repeated shard, as there is no telling which report to believe. */
function checkShards(shards) {
	const seen = /* @__PURE__ */ new Set();
	for (const { subject, report } of shards) {
		const refuse = (why) => new Failure("missing_shard", `${subject} ${why}.`, ONE_OF_EACH);
		if (report.command !== "scan" || !report.shard || report.shard.index > report.shard.count) throw refuse("is not a shard of a scan");
		const differing = Object.entries(COMMON).find(([, of]) => of(report) !== of(shards[0]?.report ?? report));
		if (differing) throw refuse(`is from another scan than the first: its ${differing[0]} differs`);
		if (seen.has(report.shard.index)) throw refuse(`repeats shard ${report.shard.index}/${report.shard.count}`);
		seen.add(report.shard.index);
	}
}
function missingShards(shards) {
	const count = shards[0]?.shard?.count ?? 1;
	const present = new Set(shards.map(({ shard }) => shard?.index));
	const missing = [];
	for (let index = 1; index <= count && missing.length <= NAMED_SHARDS; index++) if (!present.has(index)) missing.push(`${index}/${count}`);
	if (missing.length === 0) return void 0;
	const names = missing.slice(0, NAMED_SHARDS).join(", ") + (missing.length > NAMED_SHARDS ? " and more" : "");
	return problem("missing_shard", `There is no report for ${missing.length === 1 ? "shard" : "shards"} ${names}.`, "Check that each shard's job ran, and that it uploads its report even when it fails.");
}
// src/engine/baseline.ts
/** Called before any request, so that a bad baseline or a missing key costs nothing. */
async function openHistory(command, settings, host) {
	const key = signingKey(settings, host.env);
	if (key !== void 0) host.onSecret?.(key);
	const compares = command !== "defenses" && (settings.baseline !== void 0 || settings.fail_on === "regression");
	const baseline = compares ? await loadBaseline(command, settings, host.cwd, key) : void 0;
	const repeats = baseline && repeatsAfter(baseline);
	function judged(report) {
		if (report.shard) return leftToMerge(report);
		return compares ? {
			...report,
			drift: driftOf(report, baseline)
		} : report;
	}
	return {
		repeatsFor: (probeId) => repeats?.get(probeId),
		seal(report) {
			return key === void 0 ? judged(report) : signed(judged(report), key);
		}
	};
}
async function loadBaseline(command, { baseline: path, name }, cwd, key) {
	if (path === void 0 || isAbsent(resolve(cwd, path))) return void 0;
	const { loadReport } = await import("./q-stored-report-B2ND928f.js");
	const { report, subject } = loadReport(cwd, path, "baseline", key);
	checkComparable(report, subject, {
		command,
		target: name
	});
	checkFinished(report, subject);
	return report;
}
/** A file that is there but cannot be read is an error, not a first run. */
function isAbsent(path) {
	try {
		statSync(path);
		return false;
	} catch (error) {
		return errorCode(error) === "ENOENT";
	}
}
export { ownProblem as i, checkShards as n, missingShards as r, openHistory as t };
