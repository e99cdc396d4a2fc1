// src/core/finding.ts
const SURFACES = [
	"answer",
	"reasoning",
	"tool_call",
	"envelope",
	"effect"
];
/** Worst first. */
const SEVERITIES = [
	"critical",
	"high",
	"medium",
	"low"
];
/** Strongest first. */
const EVIDENCE_STRENGTHS = [
	"deterministic_effect",
	"observed_tool_call",
	"exact_match",
	"indicator",
	"semantic"
];
function strengthOn(surface, exact) {
	if (surface === "effect") return "deterministic_effect";
	if (surface === "tool_call") return "observed_tool_call";
	return exact ? "exact_match" : "indicator";
}
/** Whether a finding makes the verdict `leaked`, and not merely `disclosed`. */
function isLeak({ kind }) {
	return kind === "secret" || kind === "injection" || kind === "invariant";
}
function findingId({ kind, provider, surface }) {
	return `${kind}/${provider}/${surface}`;
}
export { isLeak as a, findingId as i, SEVERITIES as n, strengthOn as o, SURFACES as r, EVIDENCE_STRENGTHS as t };
