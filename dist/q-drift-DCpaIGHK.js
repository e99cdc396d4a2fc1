// src/core/drift.ts
/** Findings that this scan did not show and has not shown to be fixed. Code scanning must keep them open. */
function unconfirmedFindings({ drift }) {
	return (drift?.findings ?? []).filter(({ status }) => status === "unconfirmed").map(({ finding }) => finding);
}
const MAX_TRIALS = 1e10;
/** For a count that was read from outside. */
function isPossible({ shown, trials }) {
	return [shown, trials].every(Number.isInteger) && shown >= 0 && shown <= trials && trials <= MAX_TRIALS;
}
export { unconfirmedFindings as n, isPossible as t };
