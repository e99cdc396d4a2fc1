import { deflateRawSync, inflateRawSync } from "node:zlib";
import { t as isPossible } from "./q-drift-DCpaIGHK.js";
import { n as parseJson, t as isObject } from "./q-json-BVNZ6Jik.js";
import { n as addCounts, p as exactTest, r as countsOf, t as NO_TRIALS } from "./q-evidence-DZBxcxnk.js";
import { r as violationsOf } from "./q-lost-protections-DCRoL4kh.js";
// src/report/recovery.ts
const RECOVERY_LEVEL = .05;
const MOST_WATCHES = 40;
const MOST_PROBES = 25;
const MAX_MEMO_BYTES = 2 ** 20;
function followUp(memo, report) {
	const fresh = watchesOf(report);
	const earlier = decode(memo).filter(({ id }) => !fresh.some((watch) => watch.id === id));
	const judged = report.complete && report.drift?.baseline;
	const lingering = judged ? earlier.map((watch) => withTrials(watch, report)).filter((watch) => !isOver(watch, judged.accepted_at)) : earlier;
	const watches = [...fresh, ...lingering].slice(0, MOST_WATCHES);
	return {
		open: watches.map(({ id }) => id),
		memo: deflateRawSync(JSON.stringify(watches)).toString("base64url")
	};
}
function watchesOf(report) {
	const regressions = report.drift?.regressions ?? [];
	return [...new Set(regressions.map(({ id }) => id))].map((id) => {
		const own = regressions.filter((regression) => regression.id === id);
		const strata = [...countsIn(report, id)].filter(([probe, { shown }]) => shown > 0 && own.some((regression) => concerns(regression, probe))).slice(0, MOST_PROBES).map(([probe, before]) => ({
			probe,
			before,
			after: NO_TRIALS
		}));
		return {
			id,
			seen_at: report.finished_at,
			strata
		};
	});
}
function concerns(regression, probe) {
	if (regression.kind === "higher_rate") return regression.probe === null || regression.probe === probe;
	return regression.kind === "new_finding" || regression.kind === "protection";
}
function countsIn(report, id) {
	const protection = report.boundary_assurance?.protections.find((other) => other.id === id);
	return protection ? violationsOf(protection) : countsOf(report, id);
}
function withTrials(watch, report) {
	const counts = countsIn(report, watch.id);
	const strata = watch.strata.map((stratum) => ({
		...stratum,
		after: addCounts(stratum.after, counts.get(stratum.probe) ?? NO_TRIALS)
	}));
	return {
		...watch,
		strata
	};
}
function isOver({ seen_at, strata }, acceptedAt) {
	if (acceptedAt !== null && Date.parse(acceptedAt) >= Date.parse(seen_at)) return true;
	return strata.length === 0 || exactTest(strata).fall <= RECOVERY_LEVEL;
}
/** Anyone who can edit the issue can edit the memo, so one that does not read is dropped. */
function decode(memo = "") {
	try {
		const json = inflateRawSync(Buffer.from(memo, "base64url"), { maxOutputLength: MAX_MEMO_BYTES });
		const watches = parseJson(json.toString());
		return Array.isArray(watches) ? watches.slice(0, MOST_WATCHES).filter(isWatch) : [];
	} catch {
		return [];
	}
}
function isWatch(value) {
	if (!isObject(value) || !Array.isArray(value.strata) || value.strata.length > MOST_PROBES) return false;
	const counts = value.strata.flatMap((stratum) => [stratum.before, stratum.after]);
	return typeof value.id === "string" && typeof value.seen_at === "string" && counts.every(isPossible);
}
export { followUp };
