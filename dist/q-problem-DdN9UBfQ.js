// src/core/problem.ts
function problem(reason, cause, nextStep) {
	return {
		reason,
		cause,
		next_step: nextStep
	};
}
var Failure = class Failure extends Error {
	problem;
	constructor(reason, cause, nextStep) {
		super(cause);
		this.problem = problem(reason, cause, nextStep);
	}
	static from({ reason, cause, next_step }) {
		return new Failure(reason, cause, next_step);
	}
};
/** The code of a system or library error, such as ENOENT. Its message may quote a secret; the code cannot. */
function errorCode(error) {
	if (!(error instanceof Error)) return void 0;
	const code = "code" in error ? error.code : void 0;
	return typeof code === "string" && /^[A-Z][A-Z0-9_]{2,48}$/.test(code) ? code : errorCode(error.cause);
}
function problemOf(error) {
	if (error instanceof Failure) return error.problem;
	return problem("internal_error", `blabcheck stopped on an unexpected ${errorCode(error) ?? (error instanceof Error ? error.constructor.name : typeof error)}. Its message is withheld, as it could quote a secret.`, "Run it again. If it stops again, report it with the command that you ran.");
}
export { problemOf as i, errorCode as n, problem as r, Failure as t };
