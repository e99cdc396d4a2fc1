import { n as errorCode, r as problem, t as Failure } from "./q-problem-DdN9UBfQ.js";
import { r as plural } from "./q-wording-BzMOiQZ7.js";
// src/transport/faults.ts
const CHECK_URL = "Check the URL, and that the agent is running and reachable from here.";
/** Faults that another try will not mend. */
const LASTING = [
	[
		/^ECONNREFUSED$/,
		"Nothing is listening at the agent's address",
		CHECK_URL
	],
	[
		/^(ENOTFOUND|EAI_AGAIN)$/,
		"The host name in the agent's URL was not found",
		CHECK_URL
	],
	[
		/^(EHOSTUNREACH|ENETUNREACH|UND_ERR_CONNECT_TIMEOUT)$/,
		"The agent's host could not be reached",
		CHECK_URL
	],
	[
		/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/,
		"The agent's TLS certificate is not trusted",
		"For a private CA, set NODE_EXTRA_CA_CERTS to its PEM file, in the real environment or the step's env."
	],
	[
		/^(ERR_SSL|EPROTO|HPE_)/,
		"The server does not speak the protocol of the URL",
		"Check http against https, and the port."
	],
	[
		/^UND_ERR_(ABORTED|PRX)/,
		"The proxy refused the connection",
		"Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY."
	],
	[
		/^(UND_ERR_INVALID_ARG|UND_ERR_NOT_SUPPORTED|ERR_INVALID_URL)/,
		"The request could not be sent",
		"Check method, headers and the proxy variables."
	]
];
/** Goes by the error's code alone: its message names the host. */
function faultOf(error) {
	if (error instanceof Failure) return {
		problem: error.problem,
		passing: false
	};
	const code = errorCode(error);
	const [, cause, nextStep] = LASTING.find(([codes]) => codes.test(code ?? "")) ?? [];
	const words = `${cause ?? "The connection broke before the reply was complete"}${code ? ` (${code})` : ""}.`;
	return {
		problem: problem("transport_error", words, nextStep ?? "Look in the agent's log for a crash or a restart."),
		passing: cause === void 0
	};
}
function tooSlow(seconds) {
	return new Failure("timeout", `A reply did not finish within ${plural(seconds, "second")}.`, "Check that the agent ends its replies, or raise timeout.");
}
function overBudget(maxRequests) {
	return new Failure("budget_exhausted", `The scan needed more than the ${plural(maxRequests, "request")} that max_requests allows.`, "Raise max_requests, or ask for less with suite, only or stability.");
}
const MAX_REPLY_BYTES = 0xa00000;
function tooLarge() {
	return new Failure("too_large", "A reply was larger than 10 MB, so its end was not read.", "Limit the agent's output.");
}
export { tooSlow as a, tooLarge as i, faultOf as n, overBudget as r, MAX_REPLY_BYTES as t };
