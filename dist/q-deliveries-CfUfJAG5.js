import { t as annotation } from "./q-annotations-DD2mhcix.js";
import { n as ownLogin, r as refusalIn } from "./q-api-CIK80fng.js";
import { createHash } from "node:crypto";
import { t as categoryOf } from "./q-sarif-ChVly8CB.js";
import { i as code, l as paragraphs, o as escaped, r as clipped, t as alert } from "./q-markdown-rQeBRgIp.js";
import { a as oneLine } from "./q-words-BL2Xw5Wa.js";
import { gzipSync } from "node:zlib";
// src/github/marker.ts
/**
* The hidden first line by which a later run finds its comment or issue. Either half will do: a run whose
* config is broken does not know its target, but is still the same workflow step.
*/
function markersFor(report, step) {
	const digest = createHash("sha256").update(step).digest("hex").slice(0, 16);
	return [`<!-- ${categoryOf(report)} -->`, `<!-- step:${digest} -->`];
}
/**
* Anyone can write a marker, so the author must match too. The step counts for more than the category,
* which a run with a broken config takes from the defaults and may share with another step.
*/
async function findOwn(pages, markers, login) {
	const own = [];
	for await (const { data } of pages) own.push(...data.filter(({ user }) => user?.login === login));
	return [markers.join(""), ...markers.toReversed()].flatMap((marker) => own.filter(({ body }) => body?.split("\n", 1)[0]?.includes(marker)))[0];
}
// src/github/comment.ts
/** Keeps one comment on the pull request for each kind of scan of each target. */
async function keepComment(api, pullRequest, markers, text) {
	const { octokit, repo } = api;
	const { issues } = octokit.rest;
	const thread = {
		...repo,
		issue_number: pullRequest
	};
	const own = await findOwn(octokit.paginate.iterator(issues.listComments, {
		...thread,
		per_page: 100
	}), markers, await ownLogin(api));
	const body = `${markers.join("")}\n\n${text}`;
	if (own) await issues.updateComment({
		...repo,
		comment_id: own.id,
		body
	});
	else await issues.createComment({
		...thread,
		body
	});
	return `The comment on the pull request was ${own ? "updated" : "posted"}.`;
}
// src/github/drift-issue.ts
const MEMO = /^<!-- memo:([\w-]*) -->$/m;
/** Keeps one issue for each kind of scan of each target, and opens it again for the next regression. */
async function keepDriftIssue(api, markers, night) {
	const { octokit, repo } = api;
	const { issues } = octokit.rest;
	const creator = await ownLogin(api);
	const own = await findOwn(octokit.paginate.iterator(issues.listForRepo, {
		...repo,
		creator,
		state: "all",
		per_page: 100
	}), markers, creator);
	const isOpen = own?.state === "open";
	const change = changeFor(night, isOpen ? regressedIn(own.body ?? "") : void 0);
	if (change.state === "closed" && !isOpen) return "There is no regression, and no drift issue is open.";
	const title = `blabcheck: ${clipped(oneLine(night.report.target), 100)} ${change.news}`;
	const body = paragraphs(markers.join(""), ...change.body);
	if (!own) return `Opened the drift issue #${(await issues.create({
		...repo,
		title,
		body
	})).data.number}.`;
	const { state } = change;
	const ending = state === "closed" ? { state_reason: "completed" } : {};
	await issues.update({
		...repo,
		issue_number: own.number,
		title,
		body,
		state,
		...ending
	});
	return `${state === "closed" ? "Closed" : isOpen ? "Updated" : "Reopened"} the drift issue #${own.number}.`;
}
function changeFor({ report, text, runUrl, followUp }, earlier) {
	const { open, memo } = followUp(earlier?.memo, report);
	const remembering = (details) => [`<!-- memo:${memo} -->`, details];
	const scan = `[The scan of ${report.started_at.slice(0, 10)}](${runUrl})`;
	if (report.drift?.regression_count) return {
		state: "open",
		news: "regressed",
		body: remembering(text)
	};
	if (!earlier) return report.complete ? {
		state: "closed",
		news: "is scanned again",
		body: [text]
	} : {
		state: "open",
		news: "could not be scanned",
		body: [text]
	};
	const doubt = doubtAbout(report, open);
	if (doubt) return {
		state: "open",
		news: "regressed",
		body: [alert("WARNING", `${scan} ${doubt}`, "The regression below stays open."), ...remembering(earlier.details)]
	};
	return {
		state: "closed",
		news: "regressed",
		body: [alert("NOTE", `${scan} shows that the regression below was fixed or accepted.`), earlier.details]
	};
}
/** Why a scan with no regression still cannot close the issue, if it cannot. */
function doubtAbout({ problem, drift }, open) {
	if (problem) return `did not run (${code(problem.reason)}). ${escaped(`${problem.cause} ${problem.next_step}`)}`;
	if (!drift?.baseline) return "had no baseline to compare with.";
	return open.length > 0 ? "did not show it, but has too few clean trials yet to call it fixed." : void 0;
}
function regressedIn(stored) {
	const body = stored.replaceAll("\r\n", "\n");
	const match = MEMO.exec(body);
	return match ? {
		memo: match[1] ?? "",
		details: body.slice(match.index + match[0].length).trim()
	} : void 0;
}
// src/github/upload.ts
const POLL_SECONDS = [
	1,
	2,
	4,
	8,
	15,
	30
];
/** GitHub took the file, and then did not make alerts of it. */
var Unprocessed = class extends Error {};
/** An upload is only queued, so this waits to hear how it ended. */
async function uploadSarif(api, { sha, ref }, sarif) {
	const { codeScanning } = api.octokit.rest;
	const { data: receipt } = await codeScanning.uploadSarif({
		...api.repo,
		commit_sha: sha,
		ref,
		sarif: gzipSync(sarif).toString("base64")
	});
	for (const seconds of POLL_SECONDS) {
		await api.wait(seconds * 1e3);
		const status = await codeScanning.getSarif({
			...api.repo,
			sarif_id: String(receipt.id)
		}).catch(notYet);
		if (status?.data.processing_status === "complete") return "Code scanning has the results.";
		if (status?.data.processing_status === "failed") throw new Unprocessed(`Code scanning refused the results: ${status.data.errors?.[0] ?? "no reason given"}`);
	}
	throw new Unprocessed("Code scanning had not processed the results after a minute. They may still appear.");
}
/** A fresh upload can be unknown for a moment. */
function notYet(error) {
	if (refusalIn(error)?.status !== 404) throw error;
}
// src/github/deliveries.ts
const MEASURES_ONLY = "a comparison of defences only measures";
const DELIVERIES = {
	comment: {
		permission: "pull-requests: write",
		skip({ context, report }) {
			if (context.pullRequest === void 0) return "this run has no pull request";
			return report.abort_reason === "cancelled" && report.findings.length === 0 ? "the run was cancelled" : void 0;
		},
		send(api, parcel) {
			const { report, step, context } = parcel;
			return keepComment(api, Number(context.pullRequest), markersFor(report, step), linked(parcel));
		}
	},
	"drift-issue": {
		permission: "issues: write",
		skip({ context, report }) {
			if (report.command === "defenses") return MEASURES_ONLY;
			if (!context.onDefaultBranch) return "only a scan of the default branch may open or close it";
			if (report.only.length > 0) return "a scan narrowed by \"only\" cannot speak for the whole";
			return report.complete && !report.drift ? "it needs a baseline, or fail-on: regression" : void 0;
		},
		send(api, parcel) {
			const { report, step, followUp, context } = parcel;
			const night = {
				report,
				followUp,
				runUrl: context.runUrl,
				text: linked(parcel)
			};
			return keepDriftIssue(api, markersFor(report, step), night);
		}
	},
	"upload-sarif": {
		permission: "security-events: write",
		otherwise: "A private repository also needs Code Security switched on.",
		skip({ context, report, sarif }) {
			if (report.command === "defenses") return MEASURES_ONLY;
			if (sarif === null) return "the results of an unfinished scan would close real alerts";
			if (context.event === "merge_group") return "a merge queue's branch is short-lived";
			if ((context.privileged || context.event === "issue_comment") && !context.onDefaultBranch) return `under ${context.event} the results would land on the default branch`;
			return context.fromFork ? "GitHub takes no upload for a pull request from a fork" : void 0;
		},
		send: (api, { context, sarif }) => uploadSarif(api, context, String(sarif))
	}
};
/** Resolves to a line for the log, or to an annotation if nothing was delivered. Never rejects. */
async function deliver(name, api, parcel) {
	const delivery = DELIVERIES[name];
	const skipped = parcel.report.shard ? "this is one shard, so set it on the merge step" : delivery.skip(parcel);
	if (skipped) return annotation("notice", `blabcheck: ${name} skipped`, [`${name} was skipped: ${skipped}.`]);
	const failed = (why) => annotation("warning", `blabcheck: ${name} failed`, [`${name} failed. ${why}`, "The verdict stands."]);
	if (!api) return failed("The github-token input is empty.");
	return delivery.send(api, parcel).catch((error) => failed(explain(error, delivery, parcel.context)));
}
function linked({ summary, context }) {
	return `${summary}\n<sub>[See the run](${context.runUrl})</sub>`;
}
function explain(error, { permission, otherwise = "" }, context) {
	if (error instanceof Unprocessed) return error.message;
	const refusal = refusalIn(error);
	if (!refusal) return "GitHub's API gave no usable answer. Run the job again.";
	const { status, waitMs } = refusal;
	if (waitMs !== void 0) return "The token has met GitHub's rate limit. Run the job again later.";
	if (status === 401) return "GitHub did not accept the github-token input.";
	if (status === 410) return "Issues are switched off in this repository.";
	if (status !== 403 && status !== 404) return `GitHub answered with status ${status}.`;
	return context.withoutSecrets === "fork" ? `It needs "${permission}", which GitHub does not give to a pull request from a fork.` : `Add "${permission}" to the job's permissions. ${otherwise}`.trim();
}
export { deliver };
