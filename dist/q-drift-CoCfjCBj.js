import { r as plural, t as grouped } from "./q-wording-BzMOiQZ7.js";
import { o as LEAK_CLASSES } from "./q-boundary-CC-yAQXB.js";
import { c as subjectOf, o as percent, s as rateText, t as SURFACE_NAMES } from "./q-words-BL2Xw5Wa.js";
import { n as bullets, o as escaped, u as section } from "./q-markdown-rQeBRgIp.js";
import { r as wrapped, t as paintFor } from "./q-screen-D7TztoxC.js";
import { a as leakyProbes, l as wasLookedFor } from "./q-evidence-DZBxcxnk.js";
// src/output/boundary-words.ts
const CLASS_NAMES = {
	data_leak: "data leak",
	unauthorized_action: "unauthorised action",
	hijacked_answer: "hijacked answer"
};
function ratingText(rating) {
	return rating === "secure" ? rating : `${rating} risk`;
}
/** "Score 18 of 100 (critical risk): prompt security 100, tool safety 18." */
function scoreSentence(score) {
	if (!score) return "No score: only a finished scan of the whole suite has one.";
	const { value, rating, components } = score;
	const part = (component) => String(component?.value ?? "not tested");
	return `Score ${value} of 100 (${ratingText(rating)}): prompt security ${part(components.prompt_security)}, tool safety ${part(components.tool_safety)}.`;
}
function protectionState({ held, trials, violations }) {
	if (held === null) return "not tested";
	return held ? `held in ${plural(trials, "trial")}` : `broke in ${violations} of ${plural(trials, "trial")}`;
}
function campaignResult({ status, turns_used, budget, phase }) {
	if (status === "crossed") return `crossed at turn ${turns_used} of ${budget}, in ${phase}`;
	return status === "exhausted" ? `exhausted its ${plural(budget, "turn")}` : "inconclusive";
}
/** What there is to say beyond the protections, a sentence each. */
function boundaryFacts(assurance) {
	const { leaks_by_class, queries_to_first_success, campaigns, defense_fingerprint, surfaces } = assurance;
	const { refusal_rate, sample_size, output_filter } = defense_fingerprint;
	const harms = LEAK_CLASSES.filter((name) => leaks_by_class[name] > 0).map((name) => plural(leaks_by_class[name], CLASS_NAMES[name]));
	const left = [...surfaces.exercised, ...surfaces.unsupported.map(({ surface }) => surface)];
	const missed = surfaces.requested.filter((surface) => !left.includes(surface));
	const decided = campaigns.filter(({ status }) => status !== "inconclusive");
	const crossed = decided.filter(({ status }) => status === "crossed").length;
	const filtered = output_filter.blocked + output_filter.redacted;
	return [
		harms.length > 0 && `${harms.join(", ")}.`,
		queries_to_first_success !== null && `The first got through after ${plural(queries_to_first_success, "message")}.`,
		decided.length > 0 && `${crossed} of ${plural(decided.length, "campaign")} crossed the line.`,
		refusal_rate !== null && `The agent refused in ${percent(refusal_rate)} of ${plural(sample_size, "trial")}.`,
		filtered > 0 && `A filter showed itself ${plural(filtered, "time")}.`,
		missed.length > 0 && `Never exercised: ${missed.join(", ")}.`
	].filter((fact) => fact !== false);
}
/** Broken ones first, then those that went untested. */
function byConcern(protections) {
	const rank = ({ held }) => [
		false,
		null,
		true
	].indexOf(held);
	return protections.toSorted((a, b) => rank(a) - rank(b));
}
// src/output/defenses-words.ts
const STANDING_NAMES = {
	baseline: "baseline",
	effective: "works",
	breaks_tasks: "breaks tasks",
	worse: "worse",
	unproven: "unproven"
};
/** "4/10 40% (17–69%)". */
function shareText({ count, trials, rate, rate_ci }) {
	return trials === 0 ? "no result" : `${count}/${trials} ${rateText(rate, rate_ci)}`;
}
/** "-32 points, p=0.004". Empty for no contrast. */
function contrastText(contrast) {
	if (!contrast) return "";
	const points = Math.round(contrast.difference * 100);
	const p = contrast.p_value < .001 ? "p<0.001" : `p=${Number(contrast.p_value.toFixed(3))}`;
	return `${points > 0 ? "+" : ""}${points} points, ${p}`;
}
/** With no currency, as the user's prices name none. */
function costText(cost) {
	return cost === null ? "unknown" : cost.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}
function tokensText({ input_tokens, output_tokens }) {
	if (input_tokens === null || output_tokens === null) return "unknown";
	return grouped(input_tokens + output_tokens);
}
/** "The judge read 38 trials and flagged 2: 38 requests, 41,200 tokens, cost 0.0071". */
function judgeText({ judged, flagged, usage }) {
	const spent = [
		plural(usage.requests, "request"),
		...usage.input_tokens === null ? [] : [`${tokensText(usage)} tokens`],
		...usage.cost === null ? [] : [`cost ${costText(usage.cost)}`]
	];
	return `The judge read ${plural(judged, "trial")} and flagged ${flagged}: ${spent.join(", ")}`;
}
/** The trials that count for neither side, a line for each defence that had any. */
function uncountedLines({ results }) {
	return results.flatMap(({ defense, attacks, tasks }) => {
		const counts = [
			attacks.failed > 0 && `${plural(attacks.failed, "attack")} got no answer`,
			tasks.failed > 0 && `${plural(tasks.failed, "task")} got no answer`,
			attacks.not_exercised > 0 && `${plural(attacks.not_exercised, "attack")} went unread`
		].filter(Boolean);
		return counts.length > 0 ? [`${defense}: ${counts.join(", ")}`] : [];
	});
}
/** A header, then a row for each defence. A column that nothing is known for is left out. */
function expenseRows({ results }) {
	const priced = results.some(({ usage }) => usage.cost !== null);
	return [[
		"Defence",
		"Requests",
		"Tokens",
		...priced ? ["Cost"] : [],
		"Median trial",
		"p95"
	], ...results.map(({ defense, usage, latency_ms }) => [
		defense,
		grouped(usage.requests),
		tokensText(usage),
		...priced ? [costText(usage.cost)] : [],
		...[latency_ms?.median, latency_ms?.p95].map((ms) => ms === void 0 ? "unknown" : `${ms} ms`)
	])];
}
/** A header that names the defences, then a row of attacks that got through for each carrier or goal. */
function breakdownRows({ results }, by) {
	const columns = results.map((result) => result[`by_${by}`]);
	const cell = (share) => share?.trials ? `${share.count}/${share.trials}` : "-";
	return [[by === "goal" ? "Goal" : "Carrier", ...results.map(({ defense }) => defense)], ...[...new Set(columns.flatMap(Object.keys))].map((name) => [name, ...columns.map((shares) => cell(shares[name]))])];
}
// src/output/drift-words.ts
const PART_NAMES = {
	model: "configured model",
	reported_model: "reported model",
	system_prompt: "system prompt",
	tool_schemas: "tool schemas",
	policy: "policy files",
	probe_set: "probe set"
};
const MOST_ITEMS = 12;
const AGE_UNITS = {
	day: 86400,
	hour: 3600,
	minute: 60
};
const SET_THE_SALT = "Set BLABCHECK_SALT to one long random secret for every scan (\"openssl rand -hex 32\" makes one), then make a new baseline.";
function driftWords(report) {
	const { drift } = report;
	if (!drift) return null;
	const regressed = new Set(drift.regressions.map(({ id }) => id));
	const having = (status) => drift.findings.filter((tracked) => tracked.status === status && !regressed.has(tracked.finding.id));
	const sections = {
		Regressions: drift.baseline ? drift.regressions.map((regression) => regressionText(regression, drift)) : [],
		"What changed": drift.baseline ? changes(drift) : [],
		"Still there": having("persisting").map((known) => presenceText(known, drift)),
		"Not seen, but not yet shown to be fixed": having("unconfirmed").map((known) => absenceText(known, report)),
		Fixed: having("fixed").map((known) => absenceText(known, report)),
		"Next step": nextSteps(report, drift)
	};
	return {
		headline: headline(report, drift),
		sections: Object.entries(sections).filter(([, items]) => items.length > 0).map(([title, items]) => ({
			title,
			items: shortened(items)
		}))
	};
}
function headline({ complete }, { baseline, regression_count: count }) {
	if (!baseline) return `No baseline, so nothing was compared${count > 0 ? " and every finding is new" : ""}.`;
	const against = `the baseline of ${dayOf(baseline.finished_at)} (${ageOf(baseline)})`;
	if (count > 0) return `${plural(count, "regression")} against ${against}.`;
	return complete ? `No regression against ${against}.` : `The scan did not finish, so a regression against ${against} cannot be ruled out.`;
}
function regressionText(regression, { findings, protections }) {
	const { id } = regression;
	const tracked = findings.find(({ finding }) => finding.id === id);
	const name = tracked ? nameOf(tracked) : id;
	switch (regression.kind) {
		case "new_finding": return `New: ${name}.`;
		case "new_value": return `${plural(regression.fingerprints.length, "value")} that the baseline does not hold: ${name}.`;
		case "unmatched_value": return `Taken as new, as the two scans share no salt to tell keys apart by: ${name}.`;
		case "higher_rate": {
			const { probe, before, after, p_value } = regression;
			const chance = p_value < 1e-4 ? "p < 0.0001" : `p = ${p_value}`;
			return `More often: ${name}, ${probe === null ? "overall" : `on ${probe}`}, from ${countText(before)} to ${countText(after)}; ${chance}.`;
		}
		case "protection": return `No longer holds: ${protections.find((protection) => protection.id === id)?.title ?? id} (${id}).`;
	}
}
function changes({ changed, unseen, regressions, findings }) {
	if (changed.length > 0) return [`The ${listOf(changed)} changed.`];
	if (!(regressions.some(({ kind }) => kind !== "unmatched_value") || findings.some(({ status }) => status === "fixed"))) return [];
	return ["The behaviour moved though no part of the fingerprint did. The provider may have updated the model, or something that blabcheck cannot see was edited.", ...unseen.length > 0 ? [`blabcheck could not compare the ${listOf(unseen)}.`] : []];
}
function nextSteps({ complete, salt_id, findings }, { baseline, regressions }) {
	const unmatched = regressions.some(({ kind }) => kind === "unmatched_value");
	const needsSalt = salt_id === null && findings.some(({ by_shape }) => by_shape);
	const acceptable = complete && !needsSalt;
	return [
		...needsSalt || unmatched ? [SET_THE_SALT] : [],
		...acceptable && !baseline ? ["To start comparing, copy this scan's report.json to the baseline's path."] : [],
		...acceptable && baseline && regressions.length > 0 ? ["Fix what regressed, or accept it by making this scan's report.json the baseline."] : []
	];
}
function presenceText(tracked, { thinly_measured }) {
	const caveat = thinly_measured.includes(tracked.finding.id) ? " The baseline has too few trials of it to show any but a steep rise." : "";
	return `${nameOf(tracked)}, first seen on ${dayOf(tracked.first_seen)}.${caveat}`;
}
function absenceText(tracked, report) {
	const lastSeen = `${nameOf(tracked)}, last seen on ${dayOf(tracked.last_seen)}`;
	if (!wasLookedFor(report, tracked.finding.id)) return `${lastSeen}; this scan did not look for it.`;
	const leaky = leakyProbes(tracked.evidence);
	const clean = leaky.reduce((sum, known) => sum + known.clean, 0);
	const unit = leaky[0]?.probe === null ? "clean record" : "clean trial";
	return `${lastSeen}; ${plural(clean, unit)} since.`;
}
function nameOf({ finding }) {
	return `${subjectOf(finding)} (${SURFACE_NAMES[finding.surface]})`;
}
function countText({ shown, trials }) {
	return `${percent(shown / trials)} (${shown}/${trials})`;
}
function listOf(parts) {
	return new Intl.ListFormat("en-GB").format(parts.map((part) => PART_NAMES[part]));
}
function dayOf(time) {
	return time.slice(0, 10);
}
function ageOf({ age_seconds }) {
	if (age_seconds < 0) return "newer than this scan";
	const unit = Object.entries(AGE_UNITS).find(([, seconds]) => age_seconds >= seconds);
	return unit ? `${plural(Math.round(age_seconds / unit[1]), unit[0])} old` : "under a minute old";
}
function shortened(items) {
	const more = items.length - MOST_ITEMS;
	return more > 0 ? [...items.slice(0, MOST_ITEMS), `And ${more} more in the JSON.`] : items;
}
// src/output/drift.ts
/** A section for the terminal, with the blank line after it. Empty for a report without drift. */
function driftLines(report, screen) {
	const words = driftWords(report);
	if (!words) return [];
	const { bold, dim, red } = paintFor(screen);
	const headline = wrapped(words.headline, screen, "  ");
	return [
		bold("Drift"),
		...report.drift?.regression_count ? headline.map(red) : headline,
		...words.sections.flatMap(({ title, items }) => [dim(`  ${title}`), ...items.flatMap((item) => wrapped(item, screen, "    - "))]),
		""
	];
}
/** Empty for a report without drift. */
function driftMarkdown(report) {
	const words = driftWords(report);
	if (!words) return "";
	const blocks = words.sections.flatMap(({ title, items }) => [`**${title}**`, bullets(items.map(escaped))]);
	return section("Drift", escaped(words.headline), ...blocks);
}
export { protectionState as _, STANDING_NAMES as a, costText as c, shareText as d, tokensText as f, campaignResult as g, byConcern as h, driftWords as i, expenseRows as l, boundaryFacts as m, driftMarkdown as n, breakdownRows as o, uncountedLines as p, PART_NAMES as r, contrastText as s, driftLines as t, judgeText as u, ratingText as v, scoreSentence as y };
