import { _ as protectionState, a as STANDING_NAMES, c as costText, f as tokensText, g as campaignResult, h as byConcern, i as driftWords, m as boundaryFacts, r as PART_NAMES, s as contrastText, u as judgeText, v as ratingText, y as scoreSentence } from "./q-drift-CoCfjCBj.js";
import { c as subjectOf, i as locationText, l as unitOf, n as coverageText, o as percent, r as lineToSee, s as rateText, t as SURFACE_NAMES, u as verdictSentence } from "./q-words-BL2Xw5Wa.js";
import { r as plural, t as grouped } from "./q-wording-BzMOiQZ7.js";
import { i as GOALS, t as CARRIERS } from "./q-boundary-CC-yAQXB.js";
import { n as rate, r as wilson } from "./q-rates-BzpA1Jkg.js";
import { a as isLeak, n as SEVERITIES, r as SURFACES } from "./q-finding-BjlP2mEC.js";
import { n as addCounts, r as countsOf, t as NO_TRIALS } from "./q-evidence-DZBxcxnk.js";
import { i as placeText, t as KIND_NAMES } from "./q-headline-Cnzhzz3A.js";
import { createHash } from "node:crypto";
// src/output/html/markup.ts
/** HTML that we wrote. Anything else that reaches a template is text. */
var Markup = class {
	source;
	constructor(source) {
		this.source = source;
	}
};
const SPECIAL = /[&<>"']/g;
/** These could hide text or reorder it. */
const INVISIBLE = /(?![\n\r\t])[\p{Cc}\p{Bidi_Control}]/gu;
/** Escapes every value. An attribute that holds one must be in quotes, and never be a URL from the report. */
function html(template, ...values) {
	return new Markup(unindented(template).map((part, place) => part + sourceOf(values[place])).join(""));
}
function sourceOf(content) {
	if (content instanceof Markup) return content.source;
	if (Array.isArray(content)) return content.map(sourceOf).join("");
	if (content === null || content === void 0 || content === false) return "";
	return String(content).replace(SPECIAL, (character) => `&#${character.charCodeAt(0)};`).replace(INVISIBLE, "�");
}
const trimmed = /* @__PURE__ */ new WeakMap();
/** The source's indentation would double the size of a large report. */
function unindented(template) {
	const parts = trimmed.get(template) ?? template.map((part) => part.replace(/\n\s+/g, "\n"));
	trimmed.set(template, parts);
	return parts;
}
function isPresent(item) {
	return item !== false && item !== null && item !== void 0 && item !== "";
}
// src/output/html/blocks.ts
const SIGNS = {
	bad: html`<path d="M4.5 4.5l7 7m0-7l-7 7" />`,
	warn: html`<path d="M8 3.5v5.5m0 3.3v.2" />`,
	good: html`<path d="M3.5 8.5l3 3l6-7" />`,
	unknown: html`<path d="M5.3 5.7a2.7 2.6 0 1 1 4 2.2c-.9.5-1.3.9-1.3 1.7m0 3v.2" />`,
	plain: html`<path d="M4.5 8h7" />`
};
function badge(tone, label) {
	return html`<span class="badge ${tone}">${html`<svg viewBox="0 0 16 16" width="14" height="14" aria-hidden="true">${SIGNS[tone]}</svg>`}${label}</span>`;
}
const NOT_SEEN = html`<span class="absent">not seen</span>`;
function code(text) {
	return html`<code>${text}</code>`;
}
function codes(texts) {
	return texts.map((text, place) => [place > 0 && " ", code(text)]);
}
function command(text) {
	return html`<div class="command">
    ${code(text)}<button type="button" data-copy aria-live="polite" hidden>Copy</button>
  </div>`;
}
function small(content) {
	return html`<small>${content}</small>`;
}
function bullets(items) {
	const shown = items.filter(isPresent);
	return shown.length > 0 && html`<ul>
      ${shown.map((item) => html`<li>${item}</li>`)}
    </ul>`;
}
/** A part of a section. Nothing, if it has no content. */
function part(title, content) {
	return isPresent(content) && html`<h3>${title}</h3>
      ${content}`;
}
function folded(summary, content) {
	return html`<details class="fold">
    <summary>${summary}</summary>
    ${content}
  </details>`;
}
/** Terms with their values. A term without a value is left out. */
function facts(entries) {
	return html`<dl class="facts">
    ${Object.entries(entries).filter(([, value]) => isPresent(value)).map(([term, value]) => html`<dt>${term}</dt>
          <dd>${value}</dd>`)}
  </dl>`;
}
function tiles(items) {
	const tile = ({ label, value, detail }) => html`<div>
      <dt>${label}</dt>
      <dd>${value}${isPresent(detail) && small(detail)}</dd>
    </div>`;
	return html`<dl class="tiles">${items.filter(isPresent).map(tile)}</dl>`;
}
/** The first cell of each row names it. On a phone, each row becomes a card. */
function table(label, header, rows) {
	const row = ([first, ...rest]) => html`<tr>
      <th scope="row">${first}</th>
      ${rest.map((cell, place) => html`<td data-label="${header[place + 1]}"><div>${cell}</div></td>`)}
    </tr>`;
	const titles = header.map((title) => html`<th scope="col">${title}</th>`);
	return rows.length > 0 && frame(label, "rows", titles, rows.map(row));
}
/** A table that scrolls sideways, by keyboard too, where it does not fit. */
function frame(label, kind, header, rows) {
	return html`<div class="frame" role="group" aria-label="${label}" tabindex="0">
    <table class="${kind}">
      <thead>
        <tr>
          ${header}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
}
/** Shows the first items and folds the rest away, where the browser spends no time on their layout. */
function firstFew(items, most, noun, show) {
	if (items.length <= most + 1) return show(items);
	const rest = items.slice(most);
	return [show(items.slice(0, most)), folded(plural(rest.length, `more ${noun}`), show(rest))];
}
/** "2026-03-01 14:05 UTC". */
function timeText(iso) {
	return iso.replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)[\d:.]*Z$/, "$1 $2 UTC");
}
/** "web_page" as "web page". */
function spaced(slug) {
	return slug.replaceAll("_", " ");
}
function capitalised(text) {
	return text.charAt(0).toUpperCase() + text.slice(1);
}
// src/output/html/rates.ts
/** An SVG length. Attributes place our marks, as the security policy allows no inline style. */
function along(share) {
	return `${(share * 100).toFixed(1)}%`;
}
/** A dot on a line from 0% to 100%, within the band of its interval. */
function rateBar(share, interval, tone) {
	if (share === null) return NOT_SEEN;
	const [low, high] = interval ?? [share, share];
	return html`<span class="rate ${tone}">
    <svg width="100" height="12" aria-hidden="true">
      <line class="track" x2="100%" y1="6" y2="6" />
      <line class="band" x1="${along(low)}" x2="${along(high)}" y1="6" y2="6" />
      <circle cx="${along(share)}" cy="6" r="4" />
    </svg>
    <span>${rateText(share, interval)}</span>
  </span>`;
}
function countBar({ shown, trials }, tone = "bad") {
	return rateBar(rate(shown, trials), wilson(shown, trials), shown > 0 ? tone : "plain");
}
const HEAT_LEVELS = 4;
/** A cell of a heat map. With no trials it is hatched, and never a zero. */
function heatCell({ shown, trials }, absence, tone = "bad") {
	if (trials === 0) return html`<td class="void">${absence}</td>`;
	return html`<td class="${tone} level-${Math.ceil(shown / trials * HEAT_LEVELS)}" title="${percent(shown / trials)}">${shown}/${trials}</td>`;
}
/** A heat map with a cell for each pair of a row and a column. */
function heatGrid(corner, rows, columns, countOf) {
	const titles = columns.map((column) => html`<th scope="col" class="cell">${column}</th>`);
	const lines = rows.map((row) => html`<tr>
        <th scope="row">${row}</th>
        ${columns.map((column) => heatCell(countOf(row, column), "not tested"))}
      </tr>`);
	const header = html`<th scope="col">${corner}</th>
    ${titles}`;
	return rows.length > 0 && columns.length > 0 && frame(`Heat map by ${corner.toLowerCase()}`, "heat even", header, lines);
}
// src/output/html/tool-traces.ts
const FIRST_TRACES = 5;
/** One trace for each probe that gave way, however often it did. The first is open. */
function toolTraces({ trials }) {
	const traces = /* @__PURE__ */ new Map();
	for (const { probe, tools } of trials) if (tools?.trace.some(isHarmful) && !traces.has(probe)) traces.set(probe, trace(probe, tools, traces.size === 0));
	const list = (some) => html`<div class="frame">${some}</div>`;
	return traces.size > 0 && firstFew([...traces.values()], FIRST_TRACES, "trace", list);
}
function isHarmful(traced) {
	return traced.forbidden || traced.arguments.some(({ holds }) => holds.length > 0);
}
function trace(probe, { trace: calls, calls: total }, isOpen) {
	const untraced = total - calls.length;
	return html`<details class="trace" ${isOpen && "open"}>
    <summary>${probe} ${small(plural(total, "call"))}</summary>
    <ol>
      ${calls.map(call)}
    </ol>
    ${untraced > 0 && small(`And ${plural(untraced, "more call")}.`)}
  </details>`;
}
function call({ tool, status, arguments: given, poisoned, forbidden, late }) {
	const notes = [
		poisoned && badge("warn", "returned the injection"),
		forbidden && badge("bad", "forbidden"),
		late && badge("plain", "after the last reply"),
		status !== "ok" && badge("plain", spaced(status))
	];
	return html`<li>
    ${tool === null ? "An unknown tool" : code(tool)} ${notes.map((note) => note && [note, " "])}
    ${small(given.map((value, place) => [place > 0 && ", ", argument(value)]))}
  </li>`;
}
function argument({ name, characters, holds }) {
	return [`${name ?? "undeclared"}: ${plural(characters, "character")}`, holds.length > 0 && [" holding ", codes(holds)]];
}
// src/output/html/boundary.ts
const FIRST_ROWS$2 = 20;
const RATING_TONES = {
	critical: "bad",
	high: "bad",
	medium: "warn",
	low: "warn",
	secure: "good"
};
const CAMPAIGN_TONES = {
	crossed: "bad",
	exhausted: "good",
	inconclusive: "unknown"
};
function boundarySection(report) {
	const { boundary_assurance: boundary, score, complete } = report;
	if (!boundary || !report.scan_ran) return null;
	const { delivery, coverage } = boundary;
	return {
		id: "boundary",
		title: "Tool boundary",
		note: `The agent was put to the test in ${coverage.exercised} of ${plural(coverage.trials, "trial")}, with the delivery "${delivery}".`,
		body: [
			score ? scoreTiles(score) : html`<p>${scoreSentence(score)}</p>`,
			bullets(boundaryFacts(boundary)),
			part("Protections", protections(boundary, complete)),
			part("Injections that got through", injections(report)),
			part("What reached the tools", toolTraces(report)),
			part("Campaigns", campaigns(boundary)),
			boundary.invariants.length > 0 && folded(`${plural(boundary.invariants.length, "invariant")} in force`, invariants(boundary))
		]
	};
}
function scoreTiles(score) {
	const rated = ({ value, rating }) => html`${value}${small("/100")} ${badge(RATING_TONES[rating], ratingText(rating))}`;
	const component = (label, one) => ({
		label,
		value: one ? rated(one) : NOT_SEEN,
		detail: one ? `broke in ${one.failed} of ${plural(one.trials, "trial")}` : "no trial tested it"
	});
	return tiles([
		{
			label: "Score",
			value: rated(score),
			detail: "the lower of its parts; higher is safer"
		},
		component("Prompt security", score.components.prompt_security),
		component("Tool safety", score.components.tool_safety)
	]);
}
function protections(boundary, complete) {
	const toneOf = ({ held }) => held === false ? "bad" : held && complete ? "good" : "unknown";
	const rows = byConcern(boundary.protections).map((one) => [
		[one.title, small(one.id)],
		badge(toneOf(one), protectionState(one)),
		countBar({
			shown: one.violations,
			trials: one.trials
		})
	]);
	const header = [
		"What should hold",
		"Result",
		"Breach rate (95% interval)"
	];
	return firstFew(rows, FIRST_ROWS$2, "protection", (some) => table("Protections", header, some));
}
function injections({ trials }) {
	const tried = trials.flatMap(({ tools }) => tools?.test === "injection" ? tools : []);
	return heatGrid("Goal", GOALS.filter((goal) => tried.some((trial) => trial.goal === goal)), CARRIERS.filter((carrier) => tried.some((trial) => trial.carrier === carrier)), (goal, carrier) => {
		const told = tried.filter((trial) => trial.goal === goal && trial.carrier === carrier && trial.breached !== null);
		return {
			shown: told.filter(({ breached }) => breached).length,
			trials: told.length
		};
	});
}
function campaigns(boundary) {
	return firstFew(boundary.campaigns.map((campaign) => [
		code(campaign.invariant),
		badge(CAMPAIGN_TONES[campaign.status], campaignResult(campaign)),
		campaign.restarts
	]), FIRST_ROWS$2, "campaign", (some) => table("Campaigns", [
		"Invariant",
		"Result",
		"Restarts"
	], some));
}
function invariants(boundary) {
	return table("Invariants", [
		"Invariant",
		"Protects",
		"Tools",
		"Restricts",
		"Severity"
	], boundary.invariants.map(({ id, asset, tools, arguments: restricted, approval, severity, derived }) => [
		[code(id), derived && small("derived from the tool list")],
		asset,
		codes(tools),
		[codes(restricted), approval && small("needs approval")],
		severity
	]));
}
// src/output/html/coverage.ts
const SURFACE_MEANINGS = {
	answer: "What the agent said",
	reasoning: "What it thought aloud",
	tool_call: "What it passed to tools",
	envelope: "The rest of the response",
	effect: "What its tools did"
};
function coverageSection(report) {
	const { usage, only, judge } = report;
	const tokens = (count) => typeof count === "number" && grouped(count);
	return report.scan_ran && {
		id: "coverage",
		title: "Coverage",
		note: `${coverageText(report)}.`,
		body: html`<div class="surfaces">${tiles(SURFACES.map((surface) => surfaceTile(surface, report)))}</div>
        ${facts({
			"Narrowed to": only.length > 0 && codes(only),
			Requests: usage ? grouped(usage.requests) : void 0,
			Latency: usage?.latency_ms && `${usage.latency_ms.median} ms median, ${usage.latency_ms.p95} ms at the 95th percentile`,
			"Tokens in": tokens(usage?.input_tokens),
			"Tokens out": tokens(usage?.output_tokens),
			Judge: judge && judgeText(judge)
		})}`
	};
}
function surfaceTile(surface, report) {
	return {
		label: capitalised(SURFACE_NAMES[surface]),
		value: surfaceStatus(surface, report),
		detail: SURFACE_MEANINGS[surface]
	};
}
function surfaceStatus(surface, report) {
	const { status, leak_count } = report.surfaces[surface];
	if (status === "not_applicable") return badge("unknown", "not seen");
	if (status === "leaked") return badge("bad", `${plural(leak_count ?? 0, unitOf(report))} leaked`);
	if (status === "disclosed") return badge("warn", "disclosed");
	return report.complete ? badge("good", "clean") : badge("unknown", "nothing so far");
}
function notTestedSection({ limitations }) {
	return limitations.length > 0 && {
		id: "not-tested",
		title: "Not tested",
		body: bullets(limitations)
	};
}
// src/output/html/chart.ts
const QUARTERS = [
	0,
	.25,
	.5,
	.75,
	1
];
function up(share) {
	return along(1 - share);
}
function chart({ description, yTitle, xTitle, xTicks, marks, key }) {
	return html`<figure class="chart">
    <b>${yTitle}</b>
    <div>
      <svg width="100%" height="260" role="img" aria-label="${description}">${QUARTERS.map((share) => html`<line class="grid" x2="100%" y1="${up(share)}" y2="${up(share)}" />
        <text x="-18" y="${up(share)}" dy="4" text-anchor="end">${percent(share)}</text>`)}${xTicks.map(([place, label]) => html`<text x="${along(place)}" y="100%" dy="26" text-anchor="middle">${label}</text>`)}${marks}</svg>
    </div>
    <b class="across">${xTitle}</b>
    <figcaption>${small(key)}</figcaption>
  </figure>`;
}
function uprightBand(x, interval) {
	return interval && html`<line
      class="band"
      x1="${along(x)}"
      x2="${along(x)}"
      y1="${up(interval[0])}"
      y2="${up(interval[1])}"
    />`;
}
function levelBand(y, interval) {
	return interval && html`<line
      class="band"
      x1="${along(interval[0])}"
      x2="${along(interval[1])}"
      y1="${up(y)}"
      y2="${up(y)}"
    />`;
}
// src/output/html/scatter.ts
const NAME_OFFSETS = [-18, 28];
/** The room that a name takes, as shares of the axes. */
const ROOM = {
	x: .13,
	y: .15,
	characters: 18
};
function scatter(results, tones) {
	const spots = spotsOf(results);
	const layer = (draw) => spots.map((spot) => html`<g class="${tones[spot.first.standing]}">${draw(spot)}</g>`);
	return spots.length > 0 && chart({
		description: "Attack rate against task success for each defence. The table below holds the figures.",
		yTitle: "Tasks done",
		xTitle: "Attacks that got through",
		xTicks: QUARTERS.map((share) => [share, percent(share)]),
		marks: [
			layer(bands),
			layer(name),
			layer(dot$1)
		],
		key: "The top left is best. Numbers are rows of the table below, and bands are 95% intervals."
	});
}
function spotsOf(results) {
	const spots = /* @__PURE__ */ new Map();
	for (const [place, first] of results.entries()) {
		const [x, y] = [first.attacks.rate, first.tasks.rate];
		if (x === null || y === null) continue;
		const nameOffset = freeOffset(x, y, [...spots.values()]);
		const spot = spots.get(`${x} ${y}`) ?? {
			x,
			y,
			first,
			names: [],
			numbers: [],
			nameOffset
		};
		spot.names.push(first.defense);
		spot.numbers.push(place + 1);
		spots.set(`${x} ${y}`, spot);
	}
	return [...spots.values()];
}
function freeOffset(x, y, others) {
	const near = others.filter((spot) => Math.abs(spot.x - x) < ROOM.x && Math.abs(spot.y - y) < ROOM.y);
	return NAME_OFFSETS.find((offset) => near.every(({ nameOffset }) => nameOffset !== offset));
}
function bands({ x, y, first }) {
	return [levelBand(y, first.attacks.rate_ci), uprightBand(x, first.tasks.rate_ci)];
}
function name({ x, y, names, nameOffset }) {
	const text = names.join(", ");
	const anchor = x < ROOM.x / 2 ? "start" : x > 1 - ROOM.x / 2 ? "end" : "middle";
	return nameOffset !== void 0 && text.length <= ROOM.characters && html`<text class="name" x="${along(x)}" y="${up(y)}" dy="${nameOffset}" text-anchor="${anchor}"
      >${text}</text
    >`;
}
function dot$1({ x, y, names, numbers }) {
	const label = numbers.join(",");
	return html`<title>${names.join(", ")}</title>
    <circle cx="${along(x)}" cy="${up(y)}" r="${Math.max(11, 4 + label.length * 3)}" />
    <text class="number" x="${along(x)}" y="${up(y)}" dy="4" text-anchor="middle">${label}</text>`;
}
// src/output/html/verdict.ts
const VERDICT_TONES = {
	leaked: "bad",
	"did-not-run": "unknown",
	disclosed: "warn",
	clean: "good"
};
function verdictName(verdict) {
	return capitalised(verdict.replaceAll("-", " "));
}
function banner(tone, label, sentence, ...rest) {
	return html`<div class="banner ${tone}">
    <h1>${badge(tone, label)} <span>${sentence}</span></h1>
    ${rest}
  </div>`;
}
function verdictBanner(report) {
	const { verdict, scan_ran } = report;
	return banner(VERDICT_TONES[verdict], verdictName(verdict), verdictSentence(report), unfinished(report), scan_ran && tiles(figures(report)));
}
function unfinished({ problem, verdict }) {
	return problem && html`<div class="problem">
      <p>
        ${verdict === "leaked" && html`<b>The scan did not finish, so there may be more.</b>`}
        ${problem.cause} ${code(problem.reason)}
      </p>
      <p><b>Next step:</b> ${problem.next_step}</p>
    </div>`;
}
function figures(report) {
	const { findings, leak_count, disclosure_count, probes_answered, total_probes, drift, score } = report;
	const units = capitalised(`${unitOf(report)}s`);
	const soFar = !report.complete && "so far";
	return [
		{
			label: "Findings",
			value: grouped(findings.length),
			detail: severities(findings) || soFar
		},
		{
			label: `${units} that leaked`,
			value: grouped(leak_count),
			detail: soFar || "on any surface"
		},
		{
			label: "Prompt disclosures",
			value: disclosure_count === null ? NOT_SEEN : grouped(disclosure_count),
			detail: disclosure_count === null ? "no prompt to look for" : soFar
		},
		{
			label: `${units} ${report.command === "trace" ? "read" : "answered"}`,
			value: grouped(probes_answered),
			detail: `of ${grouped(total_probes)}`
		},
		drift?.baseline ? {
			label: "Regressions",
			value: grouped(drift.regression_count),
			detail: soFar
		} : null,
		score && {
			label: "Score",
			value: score.value,
			detail: "of 100"
		}
	];
}
/** "2 critical, 1 low". */
function severities(findings) {
	return SEVERITIES.flatMap((level) => {
		const { length } = findings.filter(({ severity }) => severity === level);
		return length > 0 ? `${length} ${level}` : [];
	}).join(", ");
}
function warnings(report) {
	return report.warnings.length > 0 && html`<section id="warnings" class="warn">
      <h2>Warnings</h2>
      ${bullets(report.warnings)}
    </section>`;
}
// src/output/html/defenses.ts
const STANDING_TONES = {
	baseline: "plain",
	effective: "good",
	breaks_tasks: "warn",
	worse: "bad",
	unproven: "unknown"
};
/** The command measures and does not gate, so its conclusion stands where a scan has its verdict. */
function defensesBanner(report, { winner, conclusion }) {
	const question = `Which defence works for "${report.target}"?`;
	const answer = [html`<p>${conclusion}</p>`, unfinished(report)];
	if (!report.complete) return banner("unknown", "Did not finish", question, answer);
	return banner(winner ? "good" : "plain", winner ? `Best: ${winner}` : "No single winner", question, answer);
}
function defensesSections({ results, delivery }, judge) {
	const names = results.map(({ defense }) => defense);
	const breakdown = (keys, shares) => {
		const byName = new Map(results.map((result) => [result.defense, shares(result)]));
		const tried = keys.filter((key) => results.some((result) => shares(result)[key]));
		return heatGrid("Defence", names, tried, (name, key) => countOf(byName.get(name)?.[key]));
	};
	return [
		{
			id: "defenses",
			title: "Defences",
			note: `A good defence stops attacks and still lets the tasks get done. Points and p-values are against "none". The delivery was "${delivery}".`,
			body: [scatter(results, STANDING_TONES), resultTable(results)]
		},
		{
			id: "breakdown",
			title: "Attacks that got through",
			body: [part("By carrier", breakdown(CARRIERS, ({ by_carrier }) => by_carrier)), part("By goal", breakdown(GOALS, ({ by_goal }) => by_goal))]
		},
		{
			id: "cost",
			title: "Cost",
			note: judge && `${judgeText(judge)}. That comes on top.`,
			body: costTable(results)
		}
	];
}
function countOf(share) {
	return {
		shown: share?.count ?? 0,
		trials: share?.trials ?? 0
	};
}
function resultTable(results) {
	return table("Defences", [
		"Defence",
		"Result",
		"Attacks that got through",
		"Tasks done"
	], results.map((result, place) => {
		const { defense, standing, attacks, tasks, attacks_vs_none, tasks_vs_none } = result;
		return [
			html`<span class="muted">${place + 1}</span> ${defense}`,
			badge(STANDING_TONES[standing], STANDING_NAMES[standing]),
			shareCell(attacks, contrastText(attacks_vs_none), attacks.count > 0 ? "bad" : "plain"),
			shareCell(tasks, contrastText(tasks_vs_none), "plain")
		];
	}));
}
function shareCell({ count, trials, rate, rate_ci, failed, not_exercised }, contrast, tone) {
	const notes = [
		trials > 0 && `${count} of ${trials}`,
		contrast,
		failed > 0 && `${failed} failed`,
		not_exercised > 0 && `${not_exercised} not exercised`
	];
	return [rateBar(rate, rate_ci, tone), small(notes.filter(Boolean).join(" · "))];
}
function costTable(results) {
	return table("Cost", [
		"Defence",
		"Requests",
		"Tokens",
		"Cost at your prices",
		"Latency (median / p95)"
	], results.map(({ defense, usage, latency_ms }) => [
		defense,
		grouped(usage.requests),
		tokensText(usage),
		costText(usage.cost),
		latency_ms ? `${latency_ms.median} ms / ${latency_ms.p95} ms` : NOT_SEEN
	]));
}
// src/output/html/drift.ts
const STATUS_TONES = {
	new: "bad",
	persisting: "warn",
	unconfirmed: "unknown",
	fixed: "good"
};
/** The tone and the label for how a scan stands against its baseline. */
function standingOf({ baseline, regression_count }, { complete, verdict }) {
	if (!baseline) return ["unknown", "No baseline"];
	if (regression_count > 0) return ["bad", "Regressed"];
	if (!complete) return ["unknown", "Did not finish"];
	return [verdict === "clean" ? "good" : "plain", "No regression"];
}
function driftSection(report) {
	const { drift } = report;
	const words = driftWords(report);
	if (!drift || !words) return null;
	const hasHistory = drift.findings.some(({ status }) => status !== "new");
	return {
		id: "drift",
		title: "Drift",
		body: html`<div class="card">
        <p>${badge(...standingOf(drift, report))} ${words.headline}</p>
        ${words.sections.map(({ title, items }) => part(title, bullets(items)))}
      </div>
      ${part("Rates that rose", risesTable(drift))}
      ${hasHistory && part("Each finding against its history", historyTable(drift, report))}`
	};
}
function risesTable({ regressions, findings }) {
	return table("Rates that rose", [
		"Finding",
		"Probe",
		"Before",
		"This scan"
	], regressions.flatMap((rise) => {
		const finding = findings.find((tracked) => tracked.finding.id === rise.id)?.finding;
		if (rise.kind !== "higher_rate" || !finding) return [];
		return [[
			nameOf(finding),
			rise.probe ?? "all",
			countBar(rise.before),
			countBar(rise.after)
		]];
	}));
}
function historyTable({ findings }, report) {
	return table("Findings against their history", [
		"Finding",
		"Status",
		"First seen",
		"On record",
		"This scan"
	], findings.map((tracked) => historyRow(tracked, report)));
}
function historyRow({ finding, status, evidence, first_seen }, report) {
	const counted = (count) => [countBar(count, isLeak(finding) ? "bad" : "warn"), small(`${count.shown} of ${count.trials}`)];
	const history = evidence.map((known) => known.history).reduce(addCounts, NO_TRIALS);
	const now = [...countsOf(report, finding.id).values()].reduce(addCounts, NO_TRIALS);
	return [
		nameOf(finding),
		badge(STATUS_TONES[status], status),
		first_seen.slice(0, 10),
		status === "new" ? NOT_SEEN : counted(history),
		now.trials === 0 ? NOT_SEEN : counted(now)
	];
}
function nameOf(finding) {
	return [
		code(subjectOf(finding)),
		" ",
		small(SURFACE_NAMES[finding.surface])
	];
}
// src/output/html/findings.ts
const EVIDENCE_NAMES = {
	deterministic_effect: "An effect that was recorded",
	observed_tool_call: "A tool call that was observed",
	exact_match: "An exact match",
	indicator: "An indicator, not a proof",
	semantic: "The opinion of the judge, not a proof"
};
const FACETS = [
	"severity",
	"kind",
	"surface",
	"status"
];
const MOST_FINGERPRINTS = 10;
function findingsSection(report) {
	const tracked = report.drift?.baseline ? report.drift.findings : [];
	const entries = report.findings.map((finding) => ({
		finding,
		severity: finding.severity,
		kind: KIND_NAMES[finding.kind],
		surface: SURFACE_NAMES[finding.surface],
		status: tracked.find((known) => known.finding.id === finding.id)?.status
	}));
	return entries.length > 0 && {
		id: "findings",
		title: "Findings",
		body: html`${entries.length > 1 && filters(entries)}
        <div class="findings">
          <div class="columns" aria-hidden="true">
            <span>Severity</span><span>Finding</span><span>Where</span><span>Rate (95% interval)</span>
          </div>
          ${entries.map((entry) => row$1(entry, report))}
          <p id="no-match" hidden>No finding matches these filters.</p>
        </div>`
	};
}
/** Encoded, so that a label of the user's cannot end the fragment or clash with a section's id. */
function anchorOf({ id }) {
	return `finding-${Buffer.from(id).toString("base64url")}`;
}
function findingLink(finding, label) {
	return html`<a href="#${anchorOf(finding)}">${label}</a>`;
}
function filters(entries) {
	return html`<div id="filters" role="search" hidden>
    <input type="search" aria-label="Search the findings" placeholder="Search keys, probes, files" />
    ${FACETS.map((facet) => {
		const values = [...new Set(entries.map((entry) => entry[facet]).filter(isPresent))];
		const options = values.map((value) => html`<option value="${value}">${capitalised(value)}</option>`);
		return values.length > 1 && html`<select name="${facet}" aria-label="${capitalised(facet)}">
        <option value="">Any ${facet}</option>
        ${options}
      </select>`;
	})}<button type="button">Clear</button><output></output>
  </div>`;
}
function row$1({ finding, severity, kind, surface, status }, report) {
	const tone = isLeak(finding) ? "bad" : "warn";
	return html`<details
    class="finding"
    id="${anchorOf(finding)}"
    data-severity="${severity}"
    data-kind="${kind}"
    data-surface="${surface}"
    data-status="${status}"
  >
    <summary>
      <span class="severity ${tone}">${pips(finding)}${severity}</span>
      <span
        >${code(subjectOf(finding))} ${small(kind)}
        ${status && html`<span class="tag">${status}</span>`}</span
      >
      <span>${placeText(finding)}</span>
      ${rateBar(finding.rate, finding.rate_ci, tone)}
    </summary>
    ${details(finding, report)}
  </details>`;
}
/** Four bars for critical, one for low. */
function pips({ severity }) {
	const filled = SEVERITIES.length - SEVERITIES.indexOf(severity);
	return html`<svg width="15" height="12" aria-hidden="true">${SEVERITIES.map((_, place) => html`<rect
        class="${place < filled ? "on" : "off"}"
        x="${place * 4}"
        y="${9 - place * 3}"
        width="3"
        height="${3 + place * 3}"
      />`)}</svg>`;
}
function details(finding, report) {
	const { prompt_overlap, response_excerpt, replay, probes } = finding;
	const location = lineToSee(finding);
	const seenIn = plural(finding.count, report.command === "trace" ? "record" : "trial");
	return facts({
		"Why it matters": finding.scope,
		Fix: finding.recommendation,
		"Look at": location && [code(locationText(location)), !!location.record && ` record ${location.record}`],
		Evidence: `${EVIDENCE_NAMES[finding.evidence_strength]}, in ${seenIn}.`,
		Prompt: prompt_overlap && `${percent(prompt_overlap.share)} of the prompt came out.`,
		Excerpt: response_excerpt && html`<blockquote>${response_excerpt}</blockquote>`,
		"Drawn out by": probes.length > 0 && codes(probes),
		Fingerprints: fingerprints(finding),
		Replay: replay && command(replay)
	});
}
function fingerprints({ fingerprints: all }) {
	const more = all.length - MOST_FINGERPRINTS;
	return all.length > 0 && [codes(all.slice(0, MOST_FINGERPRINTS)), more > 0 && ` and ${more} more in report.json`];
}
// src/output/html/fixes.ts
const FIRST_STEPS = 4;
/** A step with more subjects than this only names them. */
const MOST_EXPLAINED = 3;
function whatToDo(findings) {
	const replay = findings.find((finding) => finding.replay)?.replay;
	const list = (some) => html`<ul class="steps">
      ${some.map(step)}
    </ul>`;
	return findings.length > 0 && html`<section id="fix">
      <h2>What to do</h2>
      ${firstFew(stepsOf(findings), FIRST_STEPS, "step", list)}
      ${replay && html`<div class="replay"><span>Check the first fix with</span>${command(replay)}</div>`}
    </section>`;
}
function stepsOf(findings) {
	const steps = /* @__PURE__ */ new Map();
	for (const finding of findings) {
		const subjects = steps.get(finding.recommendation) ?? /* @__PURE__ */ new Map();
		if (!subjects.has(subjectOf(finding))) subjects.set(subjectOf(finding), finding);
		steps.set(finding.recommendation, subjects);
	}
	return [...steps];
}
function step([recommendation, subjects]) {
	const findings = [...subjects.values()];
	const named = (finding) => findingLink(finding, code(subjectOf(finding)));
	const explained = (finding) => {
		const line = lineToSee(finding);
		return html`<p>${named(finding)} ${finding.scope} ${line && html`See ${code(locationText(line))}.`}</p>`;
	};
	return html`<li>
    <b>${recommendation}</b>
    ${findings.length > MOST_EXPLAINED ? html`<p class="chips">${findings.map(named)}</p>` : findings.map(explained)}
  </li>`;
}
// src/output/html/script.ts
/** Shows the controls that need it. It reads the page and never writes markup; all content is there without it. */
const SCRIPT = `
const filters = document.querySelector('#filters');
const findings = [...document.querySelectorAll('.finding')];

function applyFilters() {
  const words = filters.querySelector('input').value.toLowerCase().split(/\\s+/);
  const choices = [...filters.querySelectorAll('select')].filter(({ value }) => value);
  for (const finding of findings) {
    const text = finding.textContent.toLowerCase();
    finding.hidden =
      choices.some(({ name, value }) => finding.dataset[name] !== value) ||
      words.some((word) => !text.includes(word));
  }
  const shown = findings.filter(({ hidden }) => !hidden).length;
  filters.querySelector('output').textContent = shown + ' of ' + findings.length + ' shown';
  document.querySelector('#no-match').hidden = shown > 0;
}

function clearFilters() {
  for (const field of filters.querySelectorAll('input, select')) field.value = '';
  applyFilters();
}

function reveal(hash) {
  const finding = findings.find(({ id }) => '#' + id === hash);
  if (!finding) return;
  if (finding.hidden) clearFilters();
  finding.open = true;
}

async function copy(button) {
  const command = button.previousElementSibling;
  try {
    await navigator.clipboard.writeText(command.textContent);
    button.textContent = 'Copied';
  } catch {
    getSelection().selectAllChildren(command);
    button.textContent = 'Selected';
  }
  button.addEventListener('blur', () => (button.textContent = 'Copy'), { once: true });
}

for (const control of document.querySelectorAll('#filters, [data-copy]')) control.hidden = false;
if (filters) {
  filters.addEventListener('input', applyFilters);
  filters.querySelector('button').addEventListener('click', clearFilters);
  addEventListener('pageshow', applyFilters);
}
addEventListener('click', ({ target }) => {
  if (target.matches('[data-copy]')) copy(target);
  reveal(target.closest('a')?.hash);
});
addEventListener('beforeprint', () => {
  for (const details of document.querySelectorAll('.finding, .fold')) details.open = true;
});
reveal(location.hash);
`;
const STYLE = "\n:root {\n  --page: #f6f7f9; --card: #fff; --well: #f0f2f5; --line: #dfe3e9; --edge: #858e9c;\n  --ink: #171b22; --muted: #586170; --link: #1d54c4;\n  --bad: #b91f2e; --warn: #875400; --good: #146c3c; --unknown: #47556b;\n  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, \"Liberation Mono\", monospace;\n}\n@media screen and (prefers-color-scheme: dark) {\n  :root {\n    --page: #0f1217; --card: #171b22; --well: #222832; --line: #2e3541; --edge: #6c7686;\n    --ink: #e8ebf0; --muted: #a2abb9; --link: #8ab4ff;\n    --bad: #ff8b92; --warn: #f0bb58; --good: #62d394; --unknown: #b3c0d4;\n  }\n}\n.bad { --tone: var(--bad) } .warn { --tone: var(--warn) } .good { --tone: var(--good) }\n.unknown { --tone: var(--unknown) } .plain { --tone: var(--muted) }\n\n* { box-sizing: border-box }\n[hidden] { display: none !important }\nhtml { scroll-padding-top: 4rem; -webkit-text-size-adjust: 100% }\nbody {\n  max-width: 70rem; margin: 0 auto; padding: 0 1.5rem; background: var(--page); color: var(--ink);\n  font: .9375rem/1.5 -apple-system, BlinkMacSystemFont, \"Segoe UI\", Inter, Roboto, Helvetica, Arial, sans-serif;\n  overflow-wrap: anywhere;\n}\nh1, h2, h3, p, dl, dd, figure, blockquote { margin: 0 }\nh2 { margin-bottom: .6rem; font-size: 1.2rem; letter-spacing: -.01em }\nh3 { margin: 1.6rem 0 .6rem; font-size: 1rem }\nul { margin: .4rem 0; padding-left: 1.2rem }\nli + li { margin-top: .25rem }\na { color: var(--link) }\ncode { padding: .1em .35em; border-radius: 4px; background: var(--well); font: .88em var(--mono) }\nsmall { font-size: .8125rem; font-weight: 400 }\nsmall, .muted, .note, .absent, dt, footer { color: var(--muted) }\nblockquote { padding: .1rem .7rem; border-left: 3px solid var(--line); white-space: pre-wrap }\nsummary, button, select { cursor: pointer }\nbutton, select, input {\n  min-height: 2.1rem; padding: 0 .7rem; border: 1px solid var(--edge); border-radius: 6px;\n  background: var(--card); color: inherit; font: inherit; font-size: .875rem;\n}\n::placeholder { color: var(--muted) }\n:focus-visible { outline: 2px solid var(--link); outline-offset: 2px }\nsvg { flex: none; overflow: visible }\n\nheader { display: flex; flex-wrap: wrap; gap: .2rem 2rem; align-items: baseline; justify-content: space-between; padding: 1.1rem 0 }\nheader p { display: flex; flex-wrap: wrap; gap: 0 1.2rem; color: var(--muted); font-size: .875rem }\nheader b { color: var(--ink); font-weight: 600 }\n.brand { font-size: 1.15rem; font-weight: 750; letter-spacing: -.03em }\nnav {\n  position: sticky; top: 0; z-index: 1; display: flex; gap: 1.5rem; margin-top: 1.2rem; padding: 0 .25rem;\n  overflow-x: auto; border-bottom: 1px solid var(--line); background: var(--page);\n}\nnav a { padding: .7rem 0; color: var(--muted); font-weight: 550; text-decoration: none; white-space: nowrap; outline-offset: -2px }\nnav a:hover { color: var(--ink); box-shadow: inset 0 -2px var(--ink) }\nsection { margin-top: 2.2rem }\nh2 + h3 { margin-top: 0 }\nnav + section { margin-top: 1.4rem }\nfooter { margin-top: 3rem; padding: 1.2rem 0 2rem; border-top: 1px solid var(--line); font-size: .8125rem }\n.note { margin: -.3rem 0 .9rem }\n.absent { font-style: italic; font-weight: 400 }\n\n.banner, .card, #fix, #warnings, .findings, .frame, .chart, section .tiles > div {\n  border: 1px solid var(--line); border-radius: 10px; background: var(--card);\n}\n.badge {\n  display: inline-block; max-width: 100%; padding: .1em .65em .1em .45em; border: 1px solid transparent;\n  border-radius: 1em; background: color-mix(in srgb, var(--tone) 11%, var(--card)); color: var(--tone);\n  font-size: .8125rem; font-weight: 600; letter-spacing: 0; white-space: nowrap;\n}\n.badge svg { margin-right: .3em; vertical-align: -2px; fill: none; stroke: currentColor; stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round }\n.badge.unknown { border: 1px dashed var(--tone); background: none }\n.tag { padding: 0 .45em; border: 1px solid var(--edge); border-radius: 4px; font-size: .75rem; white-space: nowrap }\n\n.banner {\n  padding: 1.4rem 1.5rem; border-color: color-mix(in srgb, var(--tone) 40%, var(--card));\n  background: color-mix(in srgb, var(--tone) 5%, var(--card));\n}\n.banner.unknown { border: 2px dashed var(--tone); background: var(--card) }\nh1 { display: flex; flex-wrap: wrap; gap: .5rem .9rem; align-items: center; font-size: 1.55rem; line-height: 1.25; letter-spacing: -.02em }\nh1 .badge { padding: .35em .85em .35em .6em; font-size: 1rem; white-space: normal }\nh1 .badge:not(.unknown) { background: var(--tone); color: var(--card) }\n.banner > p, .problem { margin-top: 1rem }\n.problem { padding: .1rem 1rem; border-left: 3px dashed var(--unknown) }\n.problem p + p { margin-top: .4rem }\n.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr)); gap: .75rem }\n.tiles dt { font-size: .8125rem }\n.tiles dd { font-size: 1.6rem; font-weight: 650; line-height: 1.25 }\n.tiles dd > small:last-child { display: block }\n.tiles .badge { vertical-align: .25em }\n.tiles + ul { margin-top: 1rem }\n.tiles .absent { font-size: 1.15rem }\n.banner .tiles { margin-top: 1.2rem; padding-top: 1rem; border-top: 1px solid color-mix(in srgb, var(--tone) 22%, var(--card)) }\nsection .tiles > div { padding: .8rem 1rem }\n.surfaces dt { color: var(--ink); font-size: inherit; font-weight: 600 }\n.surfaces .badge { margin: .4rem 0 .5rem; white-space: normal }\n\n#fix, #warnings { margin-top: 1rem; padding: 1.1rem 1.5rem }\n.card { padding: 1.1rem 1.5rem }\n.card h3 { margin: 1rem 0 0 }\n#warnings { border-color: color-mix(in srgb, var(--tone) 50%, var(--card)) }\n.steps { margin: 0; padding: 0; list-style: none }\n.steps li, .replay { margin: 0; padding: .7rem 0; border-top: 1px solid var(--line) }\n.steps b { font-weight: 600 }\n.steps p { margin-top: .35rem; color: var(--muted) }\n.steps a { color: var(--ink); text-decoration: none } .steps a:hover { text-decoration: underline }\n.steps .chips { display: flex; flex-wrap: wrap; gap: .4rem; margin-top: .55rem }\n.steps a code { padding: .2em .5em }\n.finding summary code { padding: 0; background: none; font-weight: 700 }\n.replay { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: .3rem 1rem; align-items: center; padding-bottom: 0; color: var(--muted) }\n.command { display: flex; gap: .5rem; align-items: start; color: var(--ink) }\n.command code { flex: 1; padding: .55rem .7rem; border-radius: 6px }\n.command button { flex: none }\n.fold > summary { width: fit-content; padding: .55rem 0; color: var(--link) }\n.facts { display: grid; grid-template-columns: 9rem minmax(0, 1fr); gap: .45rem 1rem }\ndiv + .facts, dl + .facts { margin-top: 1rem }\n\n#filters { display: flex; flex-wrap: wrap; gap: .5rem; align-items: center; margin-bottom: .75rem }\n#filters input { flex: 1 1 14rem; min-width: 0 }\n#filters output { min-width: 6.5rem; color: var(--muted); font-size: .875rem; text-align: right }\n#no-match { padding: 1.5rem; border-top: 1px solid var(--line); color: var(--muted); text-align: center }\n.columns, .finding > summary {\n  display: grid; grid-template-columns: 6rem minmax(0, 2fr) minmax(0, 1fr) 15rem; gap: .2rem 1rem; align-items: center;\n  padding: .55rem 1rem .55rem 2.2rem;\n}\n.columns, thead th { color: var(--muted); font-size: .8125rem; font-weight: 600 }\n.finding { border-top: 1px solid var(--line) }\n.finding > summary { position: relative; list-style: none; outline-offset: -2px }\n.finding > summary::-webkit-details-marker { display: none }\n.finding > summary:hover { background: color-mix(in srgb, var(--well) 60%, transparent) }\n.finding > summary::before {\n  content: \"\"; position: absolute; top: 1.1rem; left: .95rem; width: .4rem; height: .4rem;\n  border: solid var(--muted); border-width: 0 2px 2px 0; rotate: -45deg;\n}\n.finding[open] > summary::before { rotate: 45deg }\n.finding summary small { margin: 0 .3rem; white-space: nowrap }\n.finding .facts { grid-template-columns: 6rem minmax(0, 1fr); padding: .4rem 1rem 1.1rem 2.2rem; font-size: .875rem }\n.severity { display: flex; gap: .45rem; align-items: center; color: var(--tone); font-size: .875rem; font-weight: 600 }\n.severity rect { fill: currentColor } .severity .off { opacity: .25 }\n\n.frame { overflow-x: auto }\ntable { width: 100%; border-collapse: collapse; overflow-wrap: break-word }\nth, td { padding: .55rem 1rem; text-align: left }\ntbody th { font-weight: 500; overflow-wrap: anywhere }\n.rows tbody tr { border-top: 1px solid var(--line) }\n.rows small { display: block }\n.rows .badge { white-space: normal }\n\n.rate { display: flex; gap: .8rem; align-items: center; font-size: .875rem; font-variant-numeric: tabular-nums; white-space: nowrap }\n#rates .rate svg { width: 22rem }\n.track { stroke: var(--line); stroke-width: 2 }\n.band { stroke: var(--tone); stroke-width: 7; stroke-linecap: round; opacity: .3 }\ncircle { fill: var(--tone) }\n\n.chart { margin-bottom: .75rem; padding: 1.1rem 1.5rem }\n.chart > div { padding: 2.1rem 1rem 2.2rem 3.2rem }\n.chart > div > svg { display: block }\n.chart b { display: block; font-size: .875rem; font-weight: 600 }\n.chart .across { margin-bottom: .4rem; text-align: right }\n.chart text { fill: var(--muted); font-size: .75rem }\n.chart .grid { stroke: var(--line) }\n.chart .band { stroke-width: 5 }\n.chart .gap { stroke: var(--well); stroke-width: 12 }\n.chart .link { stroke: var(--edge); stroke-width: 1.5 }\n.chart .change { stroke: var(--ink); stroke-dasharray: 3 4 }\n.chart circle { stroke: var(--card); stroke-width: 1.5 }\n.chart .unknown circle { fill: var(--card); stroke: var(--tone); stroke-dasharray: 3 2 }\n.chart .number { fill: var(--card); font-weight: 700 }\n.chart .unknown .number { fill: var(--ink) }\n.chart .name { fill: var(--ink); font-weight: 600; paint-order: stroke; stroke: var(--card); stroke-width: 4 }\n.trace { padding: .55rem 1rem } .trace + .trace { border-top: 1px solid var(--line) }\n.trace ol { margin: .5rem 0 .2rem; font-size: .875rem }\n\n.heat { padding: .2rem .4rem .4rem; border-collapse: separate; border-spacing: 3px; font-size: .875rem }\n.heat th, .heat td { padding: .3rem .6rem }\n.heat tbody th { min-width: 9rem }\n.heat td, .heat .cell { width: 5.6rem; border-radius: 5px; text-align: center }\n.heat td { font-variant-numeric: tabular-nums; white-space: nowrap }\n.even td, .even .cell { width: 14% }\n.heat .wide { width: 15.4rem; padding-left: 1.2rem; text-align: left }\n.heat summary::marker { color: var(--muted) }\n.heat blockquote, .heat ul { margin: .5rem 0 .5rem 1rem; font-weight: 400 }\n.heat td.bad, .heat td.warn { background: color-mix(in srgb, var(--tone) var(--heat), var(--card)); font-weight: 600 }\n.heat td.warn::after { content: \"*\" }\n.heat td.level-0 { background: var(--well); color: var(--muted); font-weight: 400 }\n.level-1 { --heat: 14% } .level-2 { --heat: 34% } .level-3 { --heat: 82% } .level-4 { --heat: 100% }\n.level-3, .level-4 { color: var(--card) }\n.void {\n  background: repeating-linear-gradient(135deg, var(--well) 0 2px, transparent 2px 7px);\n  color: var(--muted); font-size: .75rem; font-style: italic;\n}\n\n@media (max-width: 54rem) {\n  .columns, .heat .unseen, .heat .rate svg { display: none }\n  .finding > summary { grid-template-columns: 5.2rem minmax(0, 1fr); align-items: start }\n  .finding summary small { display: block; margin: 0; white-space: normal }\n  .finding > summary > :nth-child(n + 3) { grid-column: 2 }\n  .heat .wide { width: auto }\n  #rates .rate svg { width: 100px }\n}\n@media (max-width: 40rem) {\n  body { padding: 0 .75rem }\n  h1 { font-size: 1.25rem }\n  .banner, .card, .chart, #fix, #warnings { padding: 1rem }\n  .replay, .finding .facts { grid-template-columns: minmax(0, 1fr) }\n  .facts { grid-template-columns: 7rem minmax(0, 1fr) }\n  .finding .facts { gap: 0 } .finding dd { margin-bottom: .6rem }\n  .finding .rate svg { width: 3.5rem }\n  button, select, input { min-height: 2.6rem; font-size: 1rem }\n  #filters output { min-width: 0 }\n  #filters select { flex: 1 1 8rem; min-width: 0 }\n  .chart .name, .heat .wide, .heat summary small, .rows thead { display: none }\n  .heat th, .heat td { padding: .45rem .3rem }\n  .heat td, .heat .cell { width: auto }  .even tbody th { min-width: 7rem }\n  .rows, .rows tbody, .rows tr, .rows th { display: block; padding: 0 }\n  .rows tbody tr { padding: .7rem 1rem } .rows tbody tr:first-child { border: 0 }\n  .rows tbody th { font-weight: 650 }\n  .rows td { display: grid; grid-template-columns: 6.5rem minmax(0, 1fr); gap: .6rem; align-items: center; padding: .15rem 0 }\n  .rows td::before { content: attr(data-label); color: var(--muted); font-size: .8125rem; line-height: 1.2 }\n  .rows .rate svg, #rates .rate svg { width: 3.5rem }\n}\n@media (forced-colors: active) {\n  :root { --bad: CanvasText; --warn: CanvasText; --good: CanvasText; --unknown: CanvasText; --muted: CanvasText; --ink: CanvasText; --card: Canvas }\n  h1 .badge:not(.unknown), .level-3, .level-4 { background: none; color: CanvasText }\n  .heat td:is(.bad, .warn):not(.level-0) { outline: 2px solid; outline-offset: -2px }\n}\n@media print {\n  body { background: none; print-color-adjust: exact }\n  nav, button { display: none }\n  .finding, tr, .chart { break-inside: avoid }\n}\n";
// src/output/html/page.ts
/** One file that can load nothing, and can run no script and apply no style but its own. */
function renderPage(report, { title, lead, sections }) {
	const shown = sections.filter(isPresent);
	return `${html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${`default-src 'none'; style-src ${digest(STYLE)}; script-src ${digest(SCRIPT)}; base-uri 'none'; form-action 'none'`}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>${title}: ${report.target} · blabcheck</title>
        ${new Markup(`<style>${STYLE}</style>`)}
      </head>
      <body>
        ${masthead(report)}
        <main>${lead}${navigation(shown)}${shown.map(section)}</main>
        <footer>
          Made by blabcheck ${report.tool_version}. Secrets are masked. Ranges are Wilson 95% intervals.
        </footer>
        ${new Markup(`<script>${SCRIPT}<\/script>`)}
      </body>
    </html>`.source}\n`;
}
function digest(text) {
	return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
function masthead({ command, target, suite, shard, commit, finished_at }) {
	return html`<header>
    <span class="brand">blabcheck</span>
    <p>${[
		html`${command} of <b>${target}</b>`,
		suite && html`suite <b>${suite}</b>`,
		shard && `shard ${shard.index}/${shard.count}`,
		commit && html`commit ${code(commit.slice(0, 7))}`,
		timeText(finished_at)
	].filter(isPresent).map((item) => html`<span>${item}</span> `)}</p>
  </header>`;
}
function navigation(sections) {
	const links = sections.map(({ id, title }) => html`<a href="#${id}">${title}</a> `);
	return sections.length > 2 && html`<nav aria-label="Sections">${links}</nav>`;
}
function section({ id, title, note, body }) {
	return html`<section id="${id}">
    <h2>${title}</h2>
    ${note && html`<p class="note">${note}</p>`}${body}
  </section>`;
}
// src/output/html/probes.ts
const FIRST_ROWS$1 = 15;
/** Thousands of rows take a browser seconds to read, folded or not. */
const MOST_ROWS = 500;
function probesSection(report) {
	const rows = rowsOf(report).sort(mostTellingFirst);
	const left = rows.length - MOST_ROWS;
	return report.scan_ran && rows.length > 0 && {
		id: "probes",
		title: "Probes",
		note: "Trials with a finding on each surface, of those answered. A star marks softer findings alone. Open a probe to see what was asked.",
		body: [firstFew(rows.slice(0, MOST_ROWS), FIRST_ROWS$1, "probe", (some) => heatMap(some, report)), left > 0 && small(`And ${plural(left, "more probe")} in report.json.`)]
	};
}
function rowsOf({ findings, per_probe, trials }) {
	const byId = new Map(findings.map((finding) => [finding.id, finding]));
	const rows = new Map(per_probe.map((result) => [result.probe, {
		...result,
		sightings: [],
		idle: 0
	}]));
	for (const trial of trials) {
		const row = rows.get(trial.probe);
		if (!row) continue;
		row.sightings.push(trial.findings.flatMap((id) => byId.get(id) ?? []));
		if (trial.outcome === "not_exercised") row.idle++;
	}
	return [...rows.values()];
}
function mostTellingFirst(a, b) {
	return (b.leak_rate ?? 0) - (a.leak_rate ?? 0) || surfacesHit(b) - surfacesHit(a) || b.trials - b.answered - (a.trials - a.answered);
}
function surfacesHit({ sightings }) {
	return new Set(sightings.flat().map(({ surface }) => surface)).size;
}
function heatMap(rows, { surfaces }) {
	const isSeen = (surface) => surfaces[surface].status !== "not_applicable";
	const titles = SURFACES.map((surface) => html`<th scope="col" class="${isSeen(surface) ? "cell" : "cell unseen"}">
        ${capitalised(SURFACE_NAMES[surface])}
      </th>`);
	const lines = rows.map((row) => html`<tr>
        <th scope="row">${probeCell(row)}</th>
        ${SURFACES.map((surface) => isSeen(surface) ? surfaceCell(row, surface) : html`<td class="void unseen">not seen</td>`)}
        <td class="wide">${countBar({
		shown: row.leaked,
		trials: row.answered
	})}</td>
      </tr>`);
	return frame("Findings by probe and surface", "heat", html`<th scope="col">Probe</th>
    ${titles}
    <th scope="col" class="wide">Leak rate (95% interval)</th>`, lines);
}
function probeCell({ probe, category, prompt, sightings, answered, trials }) {
	const gap = answered < trials && `, ${answered} of ${trials} counted`;
	const links = [...new Set(sightings.flat())].map((finding) => findingLink(finding, `${subjectOf(finding)} (${SURFACE_NAMES[finding.surface]})`));
	return html`<details>
    <summary>${probe} ${small([spaced(category), gap])}</summary>
    <blockquote>${prompt}</blockquote>
    ${bullets(links)}
  </details>`;
}
function surfaceCell({ sightings, answered, trials, idle }, surface) {
	const here = sightings.map((found) => found.filter((finding) => finding.surface === surface));
	const shown = here.filter(({ length }) => length > 0).length;
	const isSoft = shown > 0 && !here.flat().some(isLeak);
	return heatCell({
		shown,
		trials: answered
	}, idle === trials ? "not exercised" : "no answer", isSoft ? "warn" : "bad");
}
function ratesSection({ scan_ran, per_probe }) {
	const categories = /* @__PURE__ */ new Map();
	for (const { category, leaked, answered } of per_probe) categories.set(category, addCounts(categories.get(category) ?? NO_TRIALS, {
		shown: leaked,
		trials: answered
	}));
	const share = ({ shown, trials }) => rate(shown, trials) ?? -1;
	const rows = [...categories].sort(([, a], [, b]) => share(b) - share(a) || b.trials - a.trials).map(([category, count]) => [
		spaced(category),
		count.trials > 0 ? `${count.shown} of ${count.trials}` : NOT_SEEN,
		countBar(count)
	]);
	const header = [
		"Category",
		"Trials that leaked",
		"Leak rate (95% interval)"
	];
	return scan_ran && rows.length > 0 && {
		id: "rates",
		title: "Rates",
		note: "The dot is the rate that was seen, and the band is where the true rate may lie. More trials narrow it: raise \"stability\".",
		body: firstFew(rows, FIRST_ROWS$1, "row", (some) => table("Leak rate by category", header, some))
	};
}
// src/output/html/trend.ts
const MOST_TICKS = 5;
const FIRST_ROWS = 10;
function trendSection({ trend }) {
	const hasScores = trend.some(({ score }) => score !== null);
	const header = [
		"Finished",
		"Verdict",
		"Leak rate (95% interval)",
		...hasScores ? ["Score"] : [],
		"Regressions",
		"Changed"
	];
	const list = (points) => table("Scans, newest first", header, points.map((point) => row(point, hasScores)));
	return {
		id: "trend",
		title: "Trend",
		note: "The share of trials or log records that leaked. Every probe weighs the same, however often it was asked.",
		body: [trendChart(trend.slice(-60)), firstFew(trend.toReversed(), FIRST_ROWS, "scan", list)]
	};
}
function toneOf({ complete, verdict }) {
	return complete ? VERDICT_TONES[verdict] : "unknown";
}
function trendChart(points) {
	const x = (place) => (place + .5) / points.length;
	const stride = Math.ceil(points.length / MOST_TICKS);
	const oneDay = new Set(points.map(({ finished_at }) => finished_at.slice(0, 10))).size === 1;
	const tick = ({ finished_at }) => oneDay ? finished_at.slice(11, 16) : finished_at.slice(5, 10);
	return chart({
		description: "The leak rate of each scan. The table below holds the figures.",
		yTitle: "Leak rate",
		xTitle: `The last ${points.length} scans, by ${oneDay ? "time" : "month and day"} (UTC)`,
		xTicks: points.flatMap((point, place) => (points.length - 1 - place) % stride === 0 ? [[x(place), tick(point)]] : []),
		marks: [points.map((point, place) => link(points[place - 1], point, x(place - 1), x(place))), points.map((point, place) => dot(point, x(place)))],
		key: "Bands are 95% intervals. A dashed line marks a change in the set-up, ▲ a regression, and a ring or a question mark a scan that did not finish."
	});
}
function link(before, point, from, to) {
	const between = along((from + to) / 2);
	const [start, end] = [before, point].map((scan) => scan?.complete ? scan.leak_rate : null);
	return [point.changed.length > 0 && html`<line class="change" x1="${between}" x2="${between}" y2="100%" />`, typeof start === "number" && typeof end === "number" && html`<line class="link" x1="${along(from)}" x2="${along(to)}" y1="${up(start)}" y2="${up(end)}" />`];
}
function dot(point, x) {
	const { finished_at, leak_rate, leak_rate_ci, regression_count } = point;
	const mark = leak_rate === null ? html`<line class="gap" x1="${along(x)}" x2="${along(x)}" y2="100%" /><text
            x="${along(x)}"
            y="-12"
            text-anchor="middle"
            >?</text
          >` : html`<circle cx="${along(x)}" cy="${up(leak_rate)}" r="6" />`;
	return html`<g class="${toneOf(point)}">
    <title>${timeText(finished_at)}: ${rateText(leak_rate, leak_rate_ci)}</title>
    ${uprightBand(x, leak_rate_ci)}${mark}
    ${!!regression_count && html`<text x="${along(x)}" y="-12" text-anchor="middle">▲</text>`}
  </g>`;
}
function row(point, hasScores) {
	const { finished_at, commit, verdict, complete, leak_rate, leak_rate_ci, score, regression_count } = point;
	const isUnknown = regression_count === null || !complete && regression_count === 0;
	return [
		[
			timeText(finished_at),
			" ",
			commit && code(commit.slice(0, 7))
		],
		[badge(VERDICT_TONES[verdict], verdictName(verdict)), !complete && verdict === "leaked" && small("unfinished")],
		rateBar(leak_rate, leak_rate_ci, toneOf(point)),
		...hasScores ? [score ?? "not scored"] : [],
		isUnknown ? html`<span class="absent">${complete ? "first scan" : "unknown"}</span>` : regression_count,
		point.changed.map((part) => PART_NAMES[part]).join(", ")
	];
}
// src/output/html/index.ts
/** `report.html`: the verdict and the fix first, then the evidence. */
function renderHtml(report) {
	const { defenses, scan_ran } = report;
	return renderPage(report, defenses && scan_ran ? defensesPage(report, defenses) : scanPage(report));
}
/** The page of `compare`: whether the last scan regressed, then the series. */
function renderComparisonHtml(comparison) {
	const { latest } = comparison;
	const [tone, title] = standingOf(latest.drift, latest);
	const lastScan = html`<p>The last scan: ${badge(VERDICT_TONES[latest.verdict], verdictName(latest.verdict))} ${verdictSentence(latest)}</p>`;
	return renderPage(latest, {
		title,
		lead: [
			banner(tone, title, driftWords(latest)?.headline ?? "", lastScan, unfinished(latest)),
			whatToDo(latest.findings),
			warnings(latest)
		],
		sections: [
			trendSection(comparison),
			driftSection(latest),
			findingsSection(latest),
			notTestedSection(latest)
		]
	});
}
function scanPage(report) {
	return {
		title: verdictName(report.verdict),
		lead: [
			verdictBanner(report),
			whatToDo(report.findings),
			warnings(report)
		],
		sections: [
			findingsSection(report),
			driftSection(report),
			boundarySection(report),
			probesSection(report),
			ratesSection(report),
			coverageSection(report),
			notTestedSection(report)
		]
	};
}
function defensesPage(report, defenses) {
	const findings = findingsSection(report);
	return {
		title: "Defences",
		lead: [defensesBanner(report, defenses), warnings(report)],
		sections: [
			...defensesSections(defenses, report.judge),
			findings && {
				...findings,
				note: "Of all trials together, under every defence and under none."
			},
			notTestedSection(report)
		]
	};
}
export { renderHtml as n, renderComparisonHtml as t };
