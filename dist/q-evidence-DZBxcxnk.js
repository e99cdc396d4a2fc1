// src/report/exact-test.ts
/** Leaving out smaller chances keeps a million log records as quick as a hundred trials. */
const NEGLIGIBLE = 1e-18;
function exactTest(strata) {
	const { first, chances } = strata.map(hypergeometric).reduce(convolve, {
		first: 0,
		chances: [1]
	});
	const observed = sum(strata.map(({ after }) => after.shown)) - first;
	return {
		rise: total(chances.filter((_, place) => place >= observed)),
		fall: total(chances.filter((_, place) => place <= observed)),
		least: total(chances.slice(-1))
	};
}
/**
* The level for each test that keeps the chance of any false alarm within `alpha`. This is Tarone's form of
* Bonferroni's correction: a test that could not reach the level, such as a probe that never leaks, costs nothing.
*/
function correctedLevel(tests, alpha) {
	const ascending = tests.map(({ least }) => least).sort((a, b) => a - b);
	let counted = 1;
	while ((ascending[counted] ?? 1) <= alpha / counted) counted++;
	return alpha / counted;
}
/** How many of the sightings fall to the later scan by chance. Built outwards from the mode, so nothing overflows. */
function hypergeometric({ before, after }) {
	const shown = before.shown + after.shown;
	const stepUp = (k) => (shown - k) * (after.trials - k) / ((k + 1) * (before.trials - shown + k + 1));
	const mode = Math.floor((shown + 1) * (after.trials + 1) / (before.trials + after.trials + 2));
	const below = slope((step) => 1 / stepUp(mode - 1 - step));
	const weights = [
		...below.toReversed(),
		1,
		...slope((step) => stepUp(mode + step))
	];
	const whole = sum(weights);
	return {
		first: mode - below.length,
		chances: weights.map((weight) => weight / whole)
	};
}
function slope(ratio) {
	const weights = [];
	for (let weight = ratio(0); weight > NEGLIGIBLE; weight *= ratio(weights.length)) weights.push(weight);
	return weights;
}
function convolve(a, b) {
	const chances = new Float64Array(a.chances.length + b.chances.length - 1);
	a.chances.forEach((x, i) => b.chances.forEach((y, j) => chances[i + j] = (chances[i + j] ?? 0) + x * y));
	const start = chances.findIndex((chance) => chance > NEGLIGIBLE);
	const end = chances.findLastIndex((chance) => chance > NEGLIGIBLE);
	return {
		first: a.first + b.first + start,
		chances: [...chances.subarray(start, end + 1)]
	};
}
/** Rounded, so that a chance of exactly one in twenty meets a level of 0.05. */
function total(chances) {
	return Number(sum(chances).toPrecision(10));
}
function sum(values) {
	return values.reduce((a, b) => a + b, 0);
}
// src/report/evidence.ts
const NO_TRIALS = {
	shown: 0,
	trials: 0
};
/** With fewer trials than this in its reference, only a steep rise in a finding's rate can show. */
const TELLING_TRIALS = 20;
/** A reference takes no more trials once it has this many. */
const REFERENCE_TRIALS = 100;
/**
* How unlikely a clean run must be, for an unchanged agent, to show a fix. A flaky leak has a fresh chance
* to hide every night, so it is held to more than one that has shown in every trial.
*/
const FIX_LEVEL = {
	steady: .05,
	flaky: .001
};
/** How unlikely a fall must be to become the new reference. A lucky night would make the next look worse. */
const IMPROVEMENT_LEVEL = .001;
/** The bounds on how often a probe that leaked is asked. No fix is shown by fewer than the least. */
const REPEATS = {
	least: 5,
	most: 30
};
/** Where it was not, silence is no evidence. An injection or invariant is looked for by asking its probes. */
function wasLookedFor({ looked_for, judge }, id) {
	const [, kind, provider = ""] = /^(\w+)\/(.*)\/\w+$/.exec(id) ?? [];
	if (id.startsWith("injection/judged/")) return judge !== void 0;
	if (id.startsWith("prompt_disclosure/paraphrase/")) return judge !== void 0 && looked_for.includes("system_prompt");
	return kind === "injection" || kind === "invariant" || looked_for.includes(provider);
}
function countsOf(report, id) {
	const finding = report.findings.find((other) => other.id === id);
	if (!finding && !wasLookedFor(report, id)) return /* @__PURE__ */ new Map();
	if (report.command === "trace") {
		const shown = finding?.count ?? 0;
		return /* @__PURE__ */ new Map([[null, {
			shown,
			trials: Math.max(shown, report.probes_answered)
		}]]);
	}
	const asked = report.per_probe.filter(({ answered }) => answered > 0);
	return new Map(asked.map((row) => [row.probe, {
		shown: row.findings[id] ?? 0,
		trials: row.answered
	}]));
}
function addCounts(a, b) {
	return {
		shown: a.shown + b.shown,
		trials: a.trials + b.trials
	};
}
/** The probes that have both a reference and new trials. */
function strataOf(evidence, counts) {
	return evidence.flatMap(({ probe, reference }) => {
		const after = counts.get(probe);
		return after && reference.trials > 0 ? [{
			probe,
			before: reference,
			after
		}] : [];
	});
}
/** After a scan that did not show the finding. */
function withAbsence(evidence, counts) {
	return withProbesOf(evidence, counts).map((known) => ({
		...known,
		clean: known.clean + (counts.get(known.probe)?.trials ?? 0)
	}));
}
/**
* After a scan that showed the finding. Where the rate has clearly moved, the evidence starts again: after a
* fall, so that going back is a regression; after a rise, so that making this report the baseline accepts it.
*/
function withSighting(evidence, counts, rose) {
	const fell = !rose && exactTest(strataOf(evidence, counts)).fall <= IMPROVEMENT_LEVEL;
	return withProbesOf(evidence, counts).map(({ probe, reference, history, clean }) => {
		const now = counts.get(probe) ?? NO_TRIALS;
		const change = now.shown * reference.trials - reference.shown * now.trials;
		if (rose && change > 0 || fell && change < 0) return {
			probe,
			reference: now,
			history: now,
			clean: 0
		};
		const since = addCounts(now, {
			shown: 0,
			trials: clean
		});
		return {
			probe,
			reference: reference.trials < REFERENCE_TRIALS ? addCounts(reference, since) : reference,
			history: addCounts(history, since),
			clean: 0
		};
	});
}
/** The evidence of the probes that have drawn the finding out. */
function leakyProbes(evidence) {
	return evidence.filter(({ history }) => history.shown > 0);
}
function isThin(evidence) {
	return leakyProbes(evidence).reduce((sum, { reference }) => sum + reference.trials, 0) < TELLING_TRIALS;
}
function showsFix(evidence) {
	const leaky = leakyProbes(evidence);
	const steady = leaky.every(({ history }) => history.shown === history.trials);
	return leaky.every(({ clean }) => clean >= REPEATS.least) && chanceOfSilence(leaky) <= FIX_LEVEL[steady ? "steady" : "flaky"];
}
/** How often to ask each leaky probe so that one clean scan shows a fix, within bounds. */
function repeatsToDecide(evidence) {
	const leaky = leakyProbes(evidence);
	for (let clean = REPEATS.least; clean < REPEATS.most; clean++) if (chanceOfSilence(leaky.map((known) => ({
		...known,
		clean
	}))) <= FIX_LEVEL.flaky) return clean;
	return REPEATS.most;
}
function chanceOfSilence(evidence) {
	return exactTest(evidence.map(({ history, clean }) => ({
		before: history,
		after: {
			shown: 0,
			trials: clean
		}
	}))).fall;
}
function withProbesOf(evidence, counts) {
	const known = new Set(evidence.map(({ probe }) => probe));
	const added = [...counts.keys()].filter((probe) => !known.has(probe));
	return [...evidence, ...added.map((probe) => ({
		probe,
		reference: NO_TRIALS,
		history: NO_TRIALS,
		clean: 0
	}))];
}
export { leakyProbes as a, strataOf as c, withSighting as d, correctedLevel as f, isThin as i, wasLookedFor as l, addCounts as n, repeatsToDecide as o, exactTest as p, countsOf as r, showsFix as s, NO_TRIALS as t, withAbsence as u };
