import { t as Failure } from "./q-problem-DdN9UBfQ.js";
import { i as quoted } from "./q-wording-BzMOiQZ7.js";
import { a as leakyProbes, c as strataOf, d as withSighting, f as correctedLevel, i as isThin, l as wasLookedFor, n as addCounts, o as repeatsToDecide, p as exactTest, r as countsOf, s as showsFix, t as NO_TRIALS, u as withAbsence } from "./q-evidence-DZBxcxnk.js";
import { n as trackProtections, t as lostProtections } from "./q-lost-protections-DCRoL4kh.js";
// src/report/comparable.ts
/** Throws unless the report is of a whole scan by the same command, of the same target. */
function checkComparable(report, subject, { command, target }) {
	if (report.target !== target) throw new Failure("config_error", `${subject} is of another target: ${quoted(report.target)}, not ${quoted(target)}.`, "Keep one baseline for each target, and check \"name\".");
	if (report.command !== command) throw new Failure("config_error", `${subject} is from "${report.command}", not from "${command}".`, "Keep one baseline for each command.");
	if (command === "defenses") throw new Failure("usage_error", `${subject} is from "defenses", which mixes several set-ups.`, "Compare the reports of \"scan\" or \"trace\".");
	if (report.shard) throw new Failure("config_error", `${subject} is one shard of a scan.`, "Use the report that merge writes.");
}
function checkFinished(baseline, subject) {
	if (baseline.complete) return;
	throw new Failure("config_error", `${subject} is from a scan that did not finish, so nothing can be measured against it.`, "Use the report of a finished scan as the baseline.");
}
// src/report/higher-rates.ts
/** The most that an unchanged agent risks, in one scan, of any rate being called higher. */
const ALPHA = .05;
/**
* Tests each known finding on each probe, so that a better average cannot hide one worse probe, and on all
* probes together, so that a rise spread thinly over many is seen too.
*/
function higherRates(known, report) {
	const tests = known.flatMap(({ finding: { id }, evidence }) => testsOf(id, strataOf(evidence, countsOf(report, id))));
	const level = correctedLevel(tests, ALPHA);
	const risen = tests.filter(({ rise }) => rise <= level);
	const named = new Set(risen.filter(({ probe }) => probe !== null).map(({ id }) => id));
	return risen.filter(({ id, probe }) => probe !== null || !named.has(id)).map(regressionOf);
}
function testsOf(id, all) {
	const test = (probe, strata) => ({
		id,
		probe,
		strata,
		...exactTest(strata)
	});
	const telling = all.filter(({ before, after }) => before.shown + after.shown > 0);
	return [...telling.map((one) => test(one.probe, [one])), ...telling.length > 1 ? [test(null, all)] : []];
}
function regressionOf({ id, probe, strata, rise }) {
	return {
		kind: "higher_rate",
		id,
		probe,
		before: strata.map(({ before }) => before).reduce(addCounts, NO_TRIALS),
		after: strata.map(({ after }) => after).reduce(addCounts, NO_TRIALS),
		p_value: Number(rise.toPrecision(2))
	};
}
// src/report/drift.ts
const SETUP_PARTS = [
	"model",
	"reported_model",
	"system_prompt",
	"tool_schemas",
	"policy",
	"probe_set"
];
/** With no baseline, every finding is new. An unfinished scan can show a new finding, but no rate and no fix. */
function driftOf(report, baseline) {
	const earlier = baseline && trackedIn(baseline);
	const open = openFindings(earlier);
	const known = new Map(open.filter((old) => canMatch(old, report)).map((old) => [old.finding.id, old]));
	const rises = report.complete ? higherRates([...known.values()], report) : [];
	const isShown = (id) => report.findings.some((finding) => finding.id === id);
	const findings = [...report.findings.map((finding) => sighted(finding, known.get(finding.id), report, rises)), ...open.filter((old) => !isShown(old.finding.id)).map((old) => missed(old, report, baseline))];
	const protections = trackProtections(earlier?.protections ?? [], report);
	const regressions = [
		...lostProtections(earlier?.protections ?? [], protections),
		...report.findings.flatMap((finding) => novelty(finding, open, report)),
		...rises
	];
	return {
		baseline: baseline ? factsOf(baseline, report) : null,
		regression_count: regressions.length,
		regressions,
		findings,
		thinly_measured: open.filter(({ evidence }) => isThin(evidence)).map(({ finding }) => finding.id),
		protections,
		changed: baseline ? changedParts(baseline, report) : [],
		unseen: baseline ? SETUP_PARTS.filter((part) => !isSeenInBoth(part, baseline, report)) : []
	};
}
/** For each probe that leaked before, how often to ask it. */
function repeatsAfter(baseline) {
	const repeats = /* @__PURE__ */ new Map();
	for (const { evidence } of openFindings(trackedIn(baseline))) {
		const needed = repeatsToDecide(evidence);
		for (const { probe } of leakyProbes(evidence)) repeats.set(probe, Math.max(needed, repeats.get(probe) ?? 0));
	}
	return repeats;
}
function changedParts(earlier, later) {
	return SETUP_PARTS.filter((part) => isSeenInBoth(part, earlier, later) && earlier.fingerprint[part] !== later.fingerprint[part]);
}
function isSeenInBoth(part, ...reports) {
	return reports.every(({ fingerprint }) => fingerprint[part] !== null);
}
function trackedIn(baseline) {
	return baseline.drift ?? driftOf(baseline);
}
function openFindings(drift) {
	return (drift?.findings ?? []).filter(({ status }) => status !== "fixed");
}
/** A label names its value in every run. A key found by shape is known only by its salted fingerprint. */
function canMatch({ finding, salt_id }, report) {
	return !finding.by_shape || salt_id !== null && salt_id === report.salt_id;
}
function novelty({ id, by_shape, fingerprints }, open, report) {
	const old = open.find(({ finding }) => finding.id === id);
	if (!old || old.finding.by_shape !== by_shape) return [{
		kind: "new_finding",
		id
	}];
	if (!canMatch(old, report)) return [{
		kind: "unmatched_value",
		id
	}];
	const added = by_shape ? fingerprints.filter((value) => !old.finding.fingerprints.includes(value)) : [];
	return added.length > 0 ? [{
		kind: "new_value",
		id,
		fingerprints: added
	}] : [];
}
function sighted(finding, old, report, rises) {
	const earlierValues = old && finding.by_shape ? old.finding.fingerprints : [];
	const fingerprints = [.../* @__PURE__ */ new Set([...earlierValues, ...finding.fingerprints])].sort();
	const rose = rises.some(({ id }) => id === finding.id);
	return {
		status: old ? "persisting" : "new",
		finding: {
			...finding,
			fingerprints,
			response_excerpt: null
		},
		salt_id: report.salt_id,
		first_seen: old?.first_seen ?? report.finished_at,
		last_seen: report.finished_at,
		evidence: withSighting(old?.evidence ?? [], countsOf(report, finding.id), rose)
	};
}
function missed(old, report, baseline) {
	if (!report.complete || !wasLookedFor(report, old.finding.id)) return {
		...old,
		status: "unconfirmed"
	};
	const evidence = withAbsence(old.evidence, countsOf(report, old.finding.id));
	const wholeSuite = report.only.length === 0 && report.suite === baseline?.suite;
	const isRetired = (probe) => wholeSuite && probe !== null && !report.per_probe.some((row) => row.probe === probe);
	const fixed = showsFix(evidence.filter(({ probe }) => !isRetired(probe)));
	return {
		...old,
		status: fixed ? "fixed" : "unconfirmed",
		evidence
	};
}
function factsOf({ finished_at, commit, tool_version, drift }, report) {
	const age = (Date.parse(report.started_at) - Date.parse(finished_at)) / 1e3;
	return {
		finished_at,
		commit,
		tool_version,
		age_seconds: Math.round(age),
		accepted_at: drift?.regression_count === 0 ? drift.baseline?.accepted_at ?? null : finished_at
	};
}
export { checkFinished as a, checkComparable as i, driftOf as n, repeatsAfter as r, changedParts as t };
