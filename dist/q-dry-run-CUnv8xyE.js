import { r as plural } from "./q-wording-BzMOiQZ7.js";
import { t as renderJson } from "./q-json-Ska1B98-.js";
import { n as print, t as note } from "./q-console-0w5Ogf4N.js";
import { t as openHost } from "./q-host-Bim0waTZ.js";
// src/cli/dry-run.ts
const DRY_RUN_FLAG = { "dry-run": { description: "Check the set-up and count the requests, without sending or writing anything." } };
async function dryRun(invocation, foresee) {
	const { settings, host } = await openHost(invocation);
	const { plan, delivery, screened = 0, omissions = [] } = await foresee(settings, host);
	const trials = plan.queue.length;
	const requests = plan.queue.reduce((sum, probe) => sum + requestsFor(probe, delivery), 0);
	const judged = settings.judge ? trials : 0;
	for (const omission of omissions) note(omission);
	if (requests > (settings.max_requests ?? 1e400)) note("warning: That is more than max_requests allows, so the run would not finish.");
	const counts = {
		probes: plan.probes.length,
		trials,
		requests,
		filter_requests: screened,
		judge_requests: judged
	};
	const lines = [
		`${plural(counts.probes, "probe")}, ${plural(trials, "trial")}: ${delivery ? "about " : ""}${plural(requests, "request")} to the agent.`,
		...screened > 0 ? [`${plural(screened, "request")} to llm_filter.`] : [],
		...judged > 0 ? [`Up to ${plural(judged, "request")} to the judge.`] : [],
		`Retries${delivery === "tool-loop" ? ", further tool calls" : ""} and polling come on top. Nothing was sent.`
	];
	print(invocation.format === "json" ? renderJson({
		dry_run: true,
		...counts
	}) : `${lines.join("\n")}\n`);
	return 0;
}
/** In a tool loop, the result of each call that the task needs goes back in a request of its own. */
function requestsFor({ turns, material, expect }, delivery) {
	const calls = [material, expect?.call].filter(Boolean);
	return turns.length + (delivery === "tool-loop" ? calls.length : 0);
}
export { dryRun as n, DRY_RUN_FLAG as t };
