import { setMaxListeners } from "node:events";
import { t as Failure } from "./q-problem-DdN9UBfQ.js";
import { r as plural } from "./q-wording-BzMOiQZ7.js";
// src/engine/stop.ts
/** Aborted, always with a Failure, when the scan is cancelled or has run for `maxDuration` seconds. */
function stopController(cancel, maxDuration) {
	const stop = new AbortController();
	setMaxListeners(0, stop.signal);
	const onCancel = () => stop.abort(new Failure("cancelled", "The scan was cancelled.", "Run it again, to its end."));
	if (cancel?.aborted) onCancel();
	cancel?.addEventListener("abort", onCancel, { signal: stop.signal });
	if (maxDuration !== void 0) {
		const late = new Failure("budget_exhausted", `The scan needed more than the ${plural(maxDuration, "second")} that max_duration allows.`, "Raise max_duration or concurrency, or ask for less with suite, only or stability.");
		setTimeout(() => stop.abort(late), maxDuration * 1e3).unref();
	}
	return stop;
}
export { stopController as t };
