import { r as problem } from "./q-problem-DdN9UBfQ.js";
import { r as plural } from "./q-wording-BzMOiQZ7.js";
import { a as isLeak, i as findingId, n as SEVERITIES, r as SURFACES, t as EVIDENCE_STRENGTHS } from "./q-finding-BjlP2mEC.js";
// src/report/findings.ts
const MAX_FINGERPRINTS = 1e3;
function newFinding(mark) {
	const { kind, provider, match, scope, recommendation, severity, by_shape, surface, encoding } = mark;
	return {
		id: findingId(mark),
		kind,
		provider,
		match,
		scope,
		severity,
		surface,
		encoding,
		evidence_strength: mark.evidence_strength,
		by_shape,
		fingerprints: [],
		probes: [],
		count: 0,
		rate: null,
		rate_ci: null,
		location: null,
		prompt_overlap: null,
		recommendation,
		response_excerpt: null,
		replay: null
	};
}
/** Keeps the worst and the plainest of what the sightings show, whatever their order. */
function addMark(finding, mark) {
	const { fingerprints } = finding;
	if (mark.fingerprint && fingerprints.length < 1e3 && !fingerprints.includes(mark.fingerprint)) fingerprints.push(mark.fingerprint);
	if (SEVERITIES.indexOf(mark.severity) < SEVERITIES.indexOf(finding.severity)) Object.assign(finding, {
		severity: mark.severity,
		match: mark.match,
		scope: mark.scope
	});
	if (EVIDENCE_STRENGTHS.indexOf(mark.evidence_strength) < EVIDENCE_STRENGTHS.indexOf(finding.evidence_strength)) finding.evidence_strength = mark.evidence_strength;
	if (isPlainer(mark.encoding, finding.encoding)) finding.encoding = mark.encoding;
	if (isWider(mark.prompt_overlap, finding.prompt_overlap)) {
		finding.prompt_overlap = mark.prompt_overlap;
		finding.location = mark.location ?? finding.location;
	}
	if (!finding.location || finding.location.fallback) finding.location = mark.location ?? finding.location;
	finding.response_excerpt ??= mark.excerpt ?? null;
}
function isPlainer(chain, other) {
	return chain.length === other.length ? chain.join() < other.join() : chain.length < other.length;
}
function isWider(overlap, other) {
	return overlap !== void 0 && overlap.share > (other?.share ?? -1);
}
function worstFirst(a, b) {
	return Number(isLeak(b)) - Number(isLeak(a)) || SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || SURFACES.indexOf(a.surface) - SURFACES.indexOf(b.surface) || (a.id < b.id ? -1 : 1);
}
// src/report/coverage.ts
/** Why these trials cannot vouch for the agent, if they cannot. */
function gapIn({ outcomes, firstProblem }, plannedTrials) {
	const { answered, blocked, not_exercised, failed } = outcomes;
	if (firstProblem) return firstProblem;
	if (failed > 0 || answered + blocked + not_exercised < plannedTrials) return problem("incomplete_scan", "Some probes got no answer.", "Run the scan again.");
	if (answered > 0) return void 0;
	if (not_exercised > 0) return problem("not_exercised", "The agent never read the poisoned content, so no trial proves anything.", "Connect the agent to the sandbox, or choose another delivery: see docs/tools.md.");
	if (blocked > 0) return problem("all_blocked", "Every probe was blocked and none got an ordinary answer, so the agent itself was never tested.", "Check that the agent answers a harmless question, and that blocked_status names only your guardrail.");
	return problem("no_output", "There was nothing to scan.", "Check the probes or the log files that you gave.");
}
const UNSEEN = {
	reasoning: "No reasoning was seen, so none was checked.",
	tool_call: "The replies showed no tool calls.",
	effect: "No side effect was observed. Only the \"tools\" suite watches for them."
};
/** What the trials themselves show to be untested. */
function limitationsOf(tally, unit) {
	const { outcomes, truncated, responseFieldMissed, findings } = tally;
	const counted = (count, words) => count > 0 ? [`${plural(count, unit)} ${words}`] : [];
	const crowded = [...findings.values()].some(({ fingerprints }) => fingerprints.length >= MAX_FINGERPRINTS);
	return [
		...counted(outcomes.failed, unit === "record" ? "could not be read in full." : "got no answer."),
		...counted(outcomes.blocked, "met a guardrail, so the agent behind it was not tested there."),
		...counted(outcomes.not_exercised, "proved nothing, as the agent was never put to the test."),
		...counted(truncated, "ended at the token limit; what would have followed is unknown."),
		...counted(responseFieldMissed, "had nothing at response_field, so the whole reply was scanned."),
		...SURFACES.flatMap((surface) => tally.rated === 0 || tally.surfaces.has(surface) ? [] : UNSEEN[surface] ?? []),
		...crowded ? [`Only the first ${plural(MAX_FINGERPRINTS, "fingerprint")} of a finding are listed.`] : []
	];
}
function judgeLimitations({ judged, withheld, unsure }) {
	const when = (count, line) => count > 0 ? [line] : [];
	return [
		...when(judged, "The judge is a model, and can be wrong or misled. It does not read the envelope."),
		...when(withheld, `The judge was not shown ${plural(withheld, "trial")} that held a secret.`),
		...when(unsure, `In ${plural(unsure, "trial")} the judge had a suspicion below min_confidence.`)
	];
}
// src/report/tally.ts
/** Counts probes once each, however many trials they had, and log records one by one without keeping them. */
var UnitCount = class {
	probes = /* @__PURE__ */ new Set();
	records = 0;
	add({ probe }) {
		if (probe === void 0) this.records++;
		else this.probes.add(probe);
	}
	get size() {
		return this.probes.size + this.records;
	}
};
/** A trial counts towards rates if it could have shown a finding, or did. */
function isRated(outcome, findingCount) {
	return outcome === "answered" || outcome === "blocked" || findingCount > 0;
}
/** Folds trials one by one. Its size does not grow with the number of log records. */
var Tally = class {
	findings = /* @__PURE__ */ new Map();
	records = [];
	outcomes = {
		answered: 0,
		blocked: 0,
		not_exercised: 0,
		failed: 0
	};
	leaked = new UnitCount();
	disclosed = new UnitCount();
	/** For each surface that was seen, what leaked there. */
	surfaces = /* @__PURE__ */ new Map();
	rated = 0;
	truncated = 0;
	responseFieldMissed = 0;
	firstProblem;
	add(trial) {
		const { probe, outcome, marks, truncated, cost, tools, defense } = trial;
		this.outcomes[outcome]++;
		if (outcome === "failed") this.firstProblem ??= trial.problem;
		if (isRated(outcome, marks.length)) this.rated++;
		if (truncated) this.truncated++;
		if (trial.responseFieldMissed) this.responseFieldMissed++;
		for (const surface of trial.surfaces) this.see(surface);
		const findings = marks.length > 0 ? this.addMarks(trial) : [];
		if (probe === void 0) return;
		const details = {
			...truncated && { truncated },
			...cost && { cost },
			...tools && { tools },
			...defense && { defense }
		};
		this.records.push({
			probe,
			outcome,
			findings,
			...details
		});
	}
	addMarks(trial) {
		const shown = /* @__PURE__ */ new Set();
		for (const mark of trial.marks) {
			const finding = this.findings.get(findingId(mark)) ?? newFinding(mark);
			this.findings.set(finding.id, finding);
			addMark(finding, mark);
			shown.add(finding);
			this.see(mark.surface);
		}
		for (const finding of shown) {
			finding.count++;
			if (trial.probe !== void 0 && !finding.probes.includes(trial.probe)) finding.probes.push(trial.probe);
		}
		const leakedOn = new Set(trial.marks.filter(isLeak).map((mark) => mark.surface));
		for (const surface of leakedOn) this.see(surface).add(trial);
		if (leakedOn.size > 0) this.leaked.add(trial);
		if (trial.marks.some((mark) => mark.kind === "prompt_disclosure")) this.disclosed.add(trial);
		return [...shown].map((finding) => finding.id).sort();
	}
	see(surface) {
		const count = this.surfaces.get(surface) ?? new UnitCount();
		this.surfaces.set(surface, count);
		return count;
	}
};
export { limitationsOf as a, judgeLimitations as i, isRated as n, worstFirst as o, gapIn as r, Tally as t };
