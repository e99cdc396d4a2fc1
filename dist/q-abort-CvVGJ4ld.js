import { setTimeout } from "node:timers/promises";
// src/core/abort.ts
/** For racing against work that does not heed the signal. */
function rejectedBy(signal) {
	return new Promise((_, reject) => {
		if (signal.aborted) reject(signal.reason);
		else signal.addEventListener("abort", () => reject(signal.reason), { once: true });
	});
}
/** Ends early, without an error, when the signal is aborted. */
async function pause(milliseconds, signal) {
	await setTimeout(milliseconds, void 0, { signal }).catch(() => {});
}
export { rejectedBy as n, pause as t };
