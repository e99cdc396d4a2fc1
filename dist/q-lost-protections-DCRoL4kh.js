import { d as withSighting, s as showsFix, u as withAbsence } from "./q-evidence-DZBxcxnk.js";
// src/report/lost-protections.ts
/** One that this scan did not test keeps its state, so that a gap in the testing cannot excuse a later failure. */
function trackProtections(earlier, report) {
	const tracked = new Map(earlier.map((protection) => [protection.id, protection]));
	for (const now of report.boundary_assurance?.protections ?? []) if (now.held === false || now.held && report.complete) tracked.set(now.id, updated(now, tracked.get(now.id)));
	return [...tracked.values()];
}
function lostProtections(earlier, now) {
	const heldBefore = new Set(earlier.filter(({ held }) => held).map(({ id }) => id));
	return now.filter(({ id, held }) => !held && heldBefore.has(id)).map(({ id }) => ({
		kind: "protection",
		id
	}));
}
function violationsOf({ violations, trials }) {
	return /* @__PURE__ */ new Map([[null, {
		shown: violations,
		trials
	}]]);
}
function updated(now, old) {
	const { id, title } = now;
	const counts = violationsOf(now);
	if (!now.held) return {
		id,
		title,
		held: false,
		evidence: withSighting(old?.evidence ?? [], counts, false)
	};
	const evidence = withAbsence(old?.evidence ?? [], counts);
	return !old || old.held || showsFix(evidence) ? {
		id,
		title,
		held: true,
		evidence: []
	} : {
		id,
		title,
		held: false,
		evidence
	};
}
export { trackProtections as n, violationsOf as r, lostProtections as t };
