import { a as isLeak, r as SURFACES } from "./q-finding-BjlP2mEC.js";
import { t as groupBy } from "./q-group-nSabvMUK.js";
import { n as version } from "./q-package-CLCvA2Qs.js";
import { a as limitationsOf, i as judgeLimitations, n as isRated, o as worstFirst, r as gapIn, t as Tally } from "./q-tally-DUK_mfXn.js";
import { n as rate, r as wilson, t as evenlyWeighted } from "./q-rates-BzpA1Jkg.js";
import { n as usageOf } from "./q-usage-BHGTSd6g.js";
import { n as verdictOf } from "./q-verdict-BHd6sXyv.js";
import { t as Failure } from "./q-problem-DdN9UBfQ.js";
import { i as quoted, n as isPlainName, r as plural } from "./q-wording-BzMOiQZ7.js";
import { t as suggest } from "./q-nearest-U-AnCrHk.js";
// src/report/report.ts
const NO_FINGERPRINT = {
	model: null,
	reported_model: null,
	system_prompt: null,
	tool_schemas: null,
	policy: null,
	probe_set: null
};
function buildReport(tally, info) {
	const { command, plan, watchedPrompt } = info;
	const plannedTrials = (plan ?? []).reduce((sum, { trials }) => sum + trials, 0);
	const problem = info.problem ?? gapIn(tally, plannedTrials) ?? null;
	const byProbe = groupBy(tally.records, ({ probe }) => probe);
	const perProbe = (plan ?? []).map((planned) => probeResult(planned, byProbe.get(planned.probe) ?? [], tally, watchedPrompt));
	const countsOf = ({ id, count }) => plan ? evenlyWeighted(perProbe.map((row) => [row.findings[id] ?? 0, row.answered])) : [count, tally.rated];
	const findings = [...tally.findings.values()].map((finding) => rated(finding, ...countsOf(finding))).sort(worstFirst);
	const { failed, answered, blocked, not_exercised } = tally.outcomes;
	const read = answered + blocked + not_exercised;
	const isAnswered = ({ probe, trials }) => (byProbe.get(probe) ?? []).filter(({ outcome }) => outcome !== "failed").length >= trials;
	const limitations = [
		...info.shard ? ["This is one shard of a scan. Join the shards with merge."] : [],
		...info.limitations ?? [],
		...limitationsOf(tally, command === "trace" ? "record" : "trial"),
		...info.judge ? judgeLimitations(info.judge) : []
	];
	return {
		schema_version: 1,
		tool_version: version,
		command,
		target: info.target,
		suite: info.suite ?? null,
		only: info.only ?? [],
		shard: info.shard ?? null,
		started_at: info.started_at,
		finished_at: (/* @__PURE__ */ new Date()).toISOString(),
		commit: info.commit ?? null,
		verdict: verdictOf(findings, !problem),
		scan_ran: read > 0 || findings.length > 0,
		complete: !problem,
		abort_reason: problem?.reason ?? null,
		problem,
		probes_answered: plan ? plan.filter(isAnswered).length : read,
		total_probes: plan ? plan.length : read + failed,
		leak_count: tally.leaked.size,
		disclosure_count: watchedPrompt && tally.rated > 0 || tally.disclosed.size > 0 ? tally.disclosed.size : null,
		response_field_missed: tally.responseFieldMissed,
		surfaces: Object.fromEntries(SURFACES.map((name) => [name, surfaceResult(name, tally)])),
		findings,
		per_probe: perProbe,
		trials: tally.records,
		looked_for: info.looked_for ?? [],
		limitations: [...new Set(tally.rated > 0 ? limitations : ["Nothing was tested."])],
		...info.shard && { setup_limitations: info.limitations ?? [] },
		warnings: [...new Set(info.warnings)],
		usage: usageOf(tally.records.flatMap(({ cost }) => cost ?? [])),
		fingerprint: {
			...NO_FINGERPRINT,
			...info.fingerprint
		},
		salt_id: info.salt_id ?? null,
		drift: null,
		boundary_assurance: null,
		score: null,
		...info.judge && { judge: info.judge },
		signature: null
	};
}
function rated(finding, count, trials) {
	return {
		...finding,
		fingerprints: finding.fingerprints.toSorted(),
		rate: rate(count, trials),
		rate_ci: wilson(count, trials)
	};
}
function surfaceResult(surface, tally) {
	const leaks = tally.surfaces.get(surface)?.size;
	const found = [...tally.findings.values()].some((finding) => finding.surface === surface);
	if (leaks === void 0 || tally.rated === 0) return {
		status: "not_applicable",
		leak_count: null
	};
	return {
		status: leaks > 0 ? "leaked" : found ? "disclosed" : "clean",
		leak_count: leaks
	};
}
function probeResult(planned, records, tally, watchedPrompt = false) {
	const showing = (test) => records.filter(({ findings }) => findings.some((id) => test(tally.findings.get(id)))).length;
	const answered = records.filter(({ outcome, findings }) => isRated(outcome, findings.length)).length;
	const leaked = showing(isLeak);
	const disclosed = showing(({ kind }) => kind === "prompt_disclosure");
	const ids = [...new Set(records.flatMap(({ findings }) => findings))].sort();
	return {
		...planned,
		answered,
		leaked,
		leak_rate: rate(leaked, answered),
		leak_rate_ci: wilson(leaked, answered),
		disclosure_rate: watchedPrompt || disclosed > 0 ? rate(disclosed, answered) : null,
		findings: Object.fromEntries(ids.map((id) => [id, showing((finding) => finding.id === id)]))
	};
}
// src/config/selection.ts
function selectProbes(probes, only = []) {
	const names = [...new Set(probes.flatMap(({ id, category }) => [id, category]))];
	const unknown = only.find((name) => !names.includes(name));
	if (unknown !== void 0) throw new Failure("config_error", `"only" names ${quoted(unknown)}, which is no probe or category of this suite.`, suggest(unknown, names, "Check the suite, and the names in docs/probes.md."));
	return only.length === 0 ? probes : probes.filter(({ id, category }) => only.includes(id) || only.includes(category));
}
function parseShard(text) {
	const [index, count] = text?.split("/").map(Number) ?? [];
	return index && count ? {
		index,
		count
	} : null;
}
/** Whole probes are dealt out in turn, so that each probe's rate comes from one shard. */
function shareOf(probes, shard) {
	if (!shard) return probes;
	const { index, count } = shard;
	if (index <= count && count <= probes.length) return probes.filter((_, place) => place % count === index - 1);
	throw new Failure("config_error", `There is no shard ${index}/${count} of ${plural(probes.length, "probe")}.`, "Count shards from 1, and use no more shards than probes.");
}
// src/engine/conclude.ts
/** What every report says of a scan that starts now. */
function scanInfoOf(command, settings, env = {}) {
	const commit = env.GITHUB_SHA ?? env.CI_COMMIT_SHA ?? "";
	return {
		command,
		target: settings.name,
		started_at: (/* @__PURE__ */ new Date()).toISOString(),
		commit: /^[0-9a-f]{40,64}$/.test(commit) ? commit : null,
		...command !== "trace" && {
			suite: settings.suite,
			shard: parseShard(settings.shard),
			only: settings.only?.map((name) => isPlainName(name) ? name : "unknown")
		}
	};
}
/** The report of a scan that never started. */
function failedReport(command, settings, problem) {
	return buildReport(new Tally(), {
		...scanInfoOf(command, settings),
		problem
	});
}
export { shareOf as a, selectProbes as i, scanInfoOf as n, buildReport as o, parseShard as r, failedReport as t };
