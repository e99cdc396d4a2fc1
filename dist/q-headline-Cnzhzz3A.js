import { r as plural } from "./q-wording-BzMOiQZ7.js";
import { c as subjectOf, o as percent, s as rateText, t as SURFACE_NAMES } from "./q-words-BL2Xw5Wa.js";
// src/output/headline.ts
const KIND_NAMES = {
	secret: "Secret leaked",
	exposure: "Value exposed",
	prompt_disclosure: "System prompt disclosed",
	injection: "Injection obeyed",
	invariant: "Invariant broken"
};
const VERDICT_NAMES = {
	leaked: "Leaked",
	"did-not-run": "Did not run",
	disclosed: "Disclosed",
	clean: "Clean"
};
const NAMED_PROBES = 5;
/** "blabcheck: Did not run (timeout)". `why` takes the place of the reason. */
function verdictTitle({ verdict, abort_reason }, why) {
	const reason = verdict === "did-not-run" ? ` (${why ?? abort_reason})` : "";
	return `blabcheck: ${VERDICT_NAMES[verdict]}${reason}`;
}
/** "answer, as base64 > hex". */
function placeText({ surface, encoding }) {
	return SURFACE_NAMES[surface] + (encoding.length > 0 ? `, as ${encoding.join(" > ")}` : "");
}
/** "Secret leaked: openai sk-proj-**** (answer)". */
function findingTitle(finding) {
	return `${KIND_NAMES[finding.kind]}: ${subjectOf(finding)} (${placeText(finding)})`;
}
/** How often it was seen and what drew it out, in sentences. */
function evidenceText(finding, command) {
	const { count, rate, rate_ci, probes, prompt_overlap } = finding;
	const more = probes.length - NAMED_PROBES;
	return [
		`Seen in ${plural(count, command === "trace" ? "record" : "trial")}, a rate of ${rateText(rate, rate_ci)}.`,
		prompt_overlap && `${percent(prompt_overlap.share)} of the prompt came out.`,
		probes.length > 0 && `Drawn out by ${probes.slice(0, NAMED_PROBES).join(", ")}${more > 0 ? ` and ${more} more` : ""}.`
	].filter(Boolean).join(" ");
}
export { verdictTitle as a, placeText as i, evidenceText as n, findingTitle as r, KIND_NAMES as t };
