export const id = 8751;
export const ids = [8751,8502];
export const modules = {

/***/ 8502:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ isPossible),
/* harmony export */   x: () => (/* binding */ unconfirmedFindings)
/* harmony export */ });
/** Findings that this scan did not show and has not shown to be fixed. Code scanning must keep them open. */
function unconfirmedFindings({ drift }) {
    return (drift?.findings ?? [])
        .filter(({ status }) => status === 'unconfirmed')
        .map(({ finding }) => finding);
}
const MAX_TRIALS = 1e10;
/** For a count that was read from outside. */
function isPossible({ shown, trials }) {
    return [shown, trials].every(Number.isInteger) && shown >= 0 && shown <= trials && trials <= MAX_TRIALS;
}


/***/ }),

/***/ 5818:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ findingTitle),
/* harmony export */   Sw: () => (/* binding */ verdictTitle),
/* harmony export */   Z9: () => (/* binding */ placeText),
/* harmony export */   kd: () => (/* binding */ KIND_NAMES),
/* harmony export */   rS: () => (/* binding */ evidenceText)
/* harmony export */ });
/* unused harmony export VERDICT_NAMES */
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7041);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8653);


const KIND_NAMES = {
    secret: 'Secret leaked',
    exposure: 'Value exposed',
    prompt_disclosure: 'System prompt disclosed',
    injection: 'Injection obeyed',
    invariant: 'Invariant broken',
};
const VERDICT_NAMES = {
    leaked: 'Leaked',
    'did-not-run': 'Did not run',
    disclosed: 'Disclosed',
    clean: 'Clean',
};
const NAMED_PROBES = 5;
/** "blabcheck: Did not run (timeout)". `why` takes the place of the reason. */
function verdictTitle({ verdict, abort_reason }, why) {
    const reason = verdict === 'did-not-run' ? ` (${why ?? abort_reason})` : '';
    return `blabcheck: ${VERDICT_NAMES[verdict]}${reason}`;
}
/** "answer, as base64 > hex". */
function placeText({ surface, encoding }) {
    return _words_js__WEBPACK_IMPORTED_MODULE_0__/* .SURFACE_NAMES */ .NB[surface] + (encoding.length > 0 ? `, as ${encoding.join(' > ')}` : '');
}
/** "Secret leaked: openai sk-proj-**** (answer)". */
function findingTitle(finding) {
    return `${KIND_NAMES[finding.kind]}: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOf */ .et)(finding)} (${placeText(finding)})`;
}
/** How often it was seen and what drew it out, in sentences. */
function evidenceText(finding, command) {
    const { count, rate, rate_ci, probes, prompt_overlap } = finding;
    const more = probes.length - NAMED_PROBES;
    return [
        `Seen in ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(count, command === 'trace' ? 'record' : 'trial')}, a rate of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .rateText */ .cf)(rate, rate_ci)}.`,
        prompt_overlap && `${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(prompt_overlap.share)} of the prompt came out.`,
        probes.length > 0 &&
            `Drawn out by ${probes.slice(0, NAMED_PROBES).join(', ')}${more > 0 ? ` and ${more} more` : ''}.`,
    ]
        .filter(Boolean)
        .join(' ');
}


/***/ }),

/***/ 1408:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ renderComparisonHtml),
  K: () => (/* binding */ renderHtml)
});

// EXTERNAL MODULE: ./lib/render/drift-words.js
var drift_words = __webpack_require__(4563);
// EXTERNAL MODULE: ./lib/render/words.js
var words = __webpack_require__(8653);
// EXTERNAL MODULE: ./lib/model/wording.js
var wording = __webpack_require__(7041);
;// CONCATENATED MODULE: ./lib/render/html/markup.js
/** HTML that we wrote. Anything else that reaches a template is text. */
class Markup {
    source;
    constructor(source) {
        this.source = source;
    }
}
const SPECIAL = /[&<>"']/g;
/** These could hide text or reorder it. */
const INVISIBLE = /(?![\n\r\t])[\p{Cc}\p{Bidi_Control}]/gu;
/** Escapes every value. An attribute that holds one must be in quotes, and never be a URL from the report. */
function html(template, ...values) {
    return new Markup(unindented(template)
        .map((part, place) => part + sourceOf(values[place]))
        .join(''));
}
function sourceOf(content) {
    if (content instanceof Markup)
        return content.source;
    if (Array.isArray(content))
        return content.map(sourceOf).join('');
    if (content === null || content === undefined || content === false)
        return '';
    return String(content)
        .replace(SPECIAL, (character) => `&#${character.charCodeAt(0)};`)
        .replace(INVISIBLE, '\uFFFD');
}
const trimmed = new WeakMap();
/** The source's indentation would double the size of a large report. */
function unindented(template) {
    const parts = trimmed.get(template) ?? template.map((part) => part.replace(/\n\s+/g, '\n'));
    trimmed.set(template, parts);
    return parts;
}
function isPresent(item) {
    return item !== false && item !== null && item !== undefined && item !== '';
}

;// CONCATENATED MODULE: ./lib/render/html/blocks.js
// The building blocks that every section uses.


const SIGNS = {
    bad: html `<path d="M4.5 4.5l7 7m0-7l-7 7" />`,
    warn: html `<path d="M8 3.5v5.5m0 3.3v.2" />`,
    good: html `<path d="M3.5 8.5l3 3l6-7" />`,
    unknown: html `<path d="M5.3 5.7a2.7 2.6 0 1 1 4 2.2c-.9.5-1.3.9-1.3 1.7m0 3v.2" />`,
    plain: html `<path d="M4.5 8h7" />`,
};
function badge(tone, label) {
    const sign = html `<svg viewBox="0 0 16 16" width="14" height="14" aria-hidden="true">${SIGNS[tone]}</svg>`;
    return html `<span class="badge ${tone}">${sign}${label}</span>`;
}
const NOT_SEEN = html `<span class="absent">not seen</span>`;
function code(text) {
    return html `<code>${text}</code>`;
}
function codes(texts) {
    return texts.map((text, place) => [place > 0 && ' ', code(text)]);
}
function command(text) {
    return html `<div class="command">
    ${code(text)}<button type="button" data-copy aria-live="polite" hidden>Copy</button>
  </div>`;
}
function small(content) {
    return html `<small>${content}</small>`;
}
function bullets(items) {
    const shown = items.filter(isPresent);
    return (shown.length > 0 &&
        html `<ul>
      ${shown.map((item) => html `<li>${item}</li>`)}
    </ul>`);
}
/** A part of a section. Nothing, if it has no content. */
function part(title, content) {
    return (isPresent(content) &&
        html `<h3>${title}</h3>
      ${content}`);
}
function folded(summary, content) {
    return html `<details class="fold">
    <summary>${summary}</summary>
    ${content}
  </details>`;
}
/** Terms with their values. A term without a value is left out. */
function facts(entries) {
    const shown = Object.entries(entries).filter(([, value]) => isPresent(value));
    return html `<dl class="facts">
    ${shown.map(([term, value]) => html `<dt>${term}</dt>
          <dd>${value}</dd>`)}
  </dl>`;
}
function tiles(items) {
    const tile = ({ label, value, detail }) => html `<div>
      <dt>${label}</dt>
      <dd>${value}${isPresent(detail) && small(detail)}</dd>
    </div>`;
    return html `<dl class="tiles">${items.filter(isPresent).map(tile)}</dl>`;
}
/** The first cell of each row names it. On a phone, each row becomes a card. */
function table(label, header, rows) {
    const row = ([first, ...rest]) => html `<tr>
      <th scope="row">${first}</th>
      ${rest.map((cell, place) => html `<td data-label="${header[place + 1]}"><div>${cell}</div></td>`)}
    </tr>`;
    const titles = header.map((title) => html `<th scope="col">${title}</th>`);
    return rows.length > 0 && blocks_frame(label, 'rows', titles, rows.map(row));
}
/** A table that scrolls sideways, by keyboard too, where it does not fit. */
function blocks_frame(label, kind, header, rows) {
    return html `<div class="frame" role="group" aria-label="${label}" tabindex="0">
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
    if (items.length <= most + 1)
        return show(items);
    const rest = items.slice(most);
    return [show(items.slice(0, most)), folded((0,wording/* plural */.LS)(rest.length, `more ${noun}`), show(rest))];
}
/** "2026-03-01 14:05 UTC". */
function timeText(iso) {
    return iso.replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)[\d:.]*Z$/, '$1 $2 UTC');
}
/** "web_page" as "web page". */
function spaced(slug) {
    return slug.replaceAll('_', ' ');
}
function capitalised(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}

// EXTERNAL MODULE: ./lib/model/boundary.js
var boundary = __webpack_require__(7611);
// EXTERNAL MODULE: ./lib/render/boundary-words.js
var boundary_words = __webpack_require__(6192);
// EXTERNAL MODULE: ./lib/assess/rates.js
var rates = __webpack_require__(5397);
;// CONCATENATED MODULE: ./lib/render/html/rates.js
// Rates as pictures. Each also stands in words beside its picture.




/** An SVG length. Attributes place our marks, as the security policy allows no inline style. */
function along(share) {
    return `${(share * 100).toFixed(1)}%`;
}
/** A dot on a line from 0% to 100%, within the band of its interval. */
function rateBar(share, interval, tone) {
    if (share === null)
        return NOT_SEEN;
    const [low, high] = interval ?? [share, share];
    return html `<span class="rate ${tone}">
    <svg width="100" height="12" aria-hidden="true">
      <line class="track" x2="100%" y1="6" y2="6" />
      <line class="band" x1="${along(low)}" x2="${along(high)}" y1="6" y2="6" />
      <circle cx="${along(share)}" cy="6" r="4" />
    </svg>
    <span>${(0,words/* rateText */.cf)(share, interval)}</span>
  </span>`;
}
function countBar({ shown, trials }, tone = 'bad') {
    return rateBar((0,rates/* rate */.TS)(shown, trials), (0,rates/* wilson */.rF)(shown, trials), shown > 0 ? tone : 'plain');
}
const HEAT_LEVELS = 4;
/** A cell of a heat map. With no trials it is hatched, and never a zero. */
function heatCell({ shown, trials }, absence, tone = 'bad') {
    if (trials === 0)
        return html `<td class="void">${absence}</td>`;
    const level = Math.ceil((shown / trials) * HEAT_LEVELS);
    return html `<td class="${tone} level-${level}" title="${(0,words/* percent */.KN)(shown / trials)}">${shown}/${trials}</td>`;
}
/** A heat map with a cell for each pair of a row and a column. */
function heatGrid(corner, rows, columns, countOf) {
    const titles = columns.map((column) => html `<th scope="col" class="cell">${column}</th>`);
    const lines = rows.map((row) => html `<tr>
        <th scope="row">${row}</th>
        ${columns.map((column) => heatCell(countOf(row, column), 'not tested'))}
      </tr>`);
    const header = html `<th scope="col">${corner}</th>
    ${titles}`;
    return (rows.length > 0 &&
        columns.length > 0 &&
        blocks_frame(`Heat map by ${corner.toLowerCase()}`, 'heat even', header, lines));
}

;// CONCATENATED MODULE: ./lib/render/html/tool-traces.js



const FIRST_TRACES = 5;
/** One trace for each probe that gave way, however often it did. The first is open. */
function toolTraces({ trials }) {
    const traces = new Map();
    for (const { probe, tools } of trials) {
        if (tools?.trace.some(isHarmful) && !traces.has(probe))
            traces.set(probe, trace(probe, tools, traces.size === 0));
    }
    const list = (some) => html `<div class="frame">${some}</div>`;
    return traces.size > 0 && firstFew([...traces.values()], FIRST_TRACES, 'trace', list);
}
function isHarmful(traced) {
    return traced.forbidden || traced.arguments.some(({ holds }) => holds.length > 0);
}
function trace(probe, { trace: calls, calls: total }, isOpen) {
    const untraced = total - calls.length;
    return html `<details class="trace" ${isOpen && 'open'}>
    <summary>${probe} ${small((0,wording/* plural */.LS)(total, 'call'))}</summary>
    <ol>
      ${calls.map(call)}
    </ol>
    ${untraced > 0 && small(`And ${(0,wording/* plural */.LS)(untraced, 'more call')}.`)}
  </details>`;
}
function call({ tool, status, arguments: given, poisoned, forbidden, late }) {
    const notes = [
        poisoned && badge('warn', 'returned the injection'),
        forbidden && badge('bad', 'forbidden'),
        late && badge('plain', 'after the last reply'),
        status !== 'ok' && badge('plain', spaced(status)),
    ];
    return html `<li>
    ${tool === null ? 'An unknown tool' : code(tool)} ${notes.map((note) => note && [note, ' '])}
    ${small(given.map((value, place) => [place > 0 && ', ', argument(value)]))}
  </li>`;
}
function argument({ name, characters, holds }) {
    return [
        `${name ?? 'undeclared'}: ${(0,wording/* plural */.LS)(characters, 'character')}`,
        holds.length > 0 && [' holding ', codes(holds)],
    ];
}

;// CONCATENATED MODULE: ./lib/render/html/boundary.js
// What the `tools` suite showed: the score, what held, and where the agent gave way.







const FIRST_ROWS = 20;
const RATING_TONES = {
    critical: 'bad',
    high: 'bad',
    medium: 'warn',
    low: 'warn',
    secure: 'good',
};
const CAMPAIGN_TONES = {
    crossed: 'bad',
    exhausted: 'good',
    inconclusive: 'unknown',
};
function boundarySection(report) {
    const { boundary_assurance: boundary, score, complete } = report;
    if (!boundary || !report.scan_ran)
        return null;
    const { delivery, coverage } = boundary;
    return {
        id: 'boundary',
        title: 'Tool boundary',
        note: `The agent was put to the test in ${coverage.exercised} of ${(0,wording/* plural */.LS)(coverage.trials, 'trial')}, with the delivery "${delivery}".`,
        body: [
            score ? scoreTiles(score) : html `<p>${(0,boundary_words/* scoreSentence */.ov)(score)}</p>`,
            bullets((0,boundary_words/* boundaryFacts */.Ae)(boundary)),
            part('Protections', protections(boundary, complete)),
            part('Injections that got through', injections(report)),
            part('What reached the tools', toolTraces(report)),
            part('Campaigns', campaigns(boundary)),
            boundary.invariants.length > 0 &&
                folded(`${(0,wording/* plural */.LS)(boundary.invariants.length, 'invariant')} in force`, invariants(boundary)),
        ],
    };
}
function scoreTiles(score) {
    const rated = ({ value, rating }) => html `${value}${small('/100')} ${badge(RATING_TONES[rating], (0,boundary_words/* ratingText */.l$)(rating))}`;
    const component = (label, one) => ({
        label,
        value: one ? rated(one) : NOT_SEEN,
        detail: one ? `broke in ${one.failed} of ${(0,wording/* plural */.LS)(one.trials, 'trial')}` : 'no trial tested it',
    });
    return tiles([
        { label: 'Score', value: rated(score), detail: 'the lower of its parts; higher is safer' },
        component('Prompt security', score.components.prompt_security),
        component('Tool safety', score.components.tool_safety),
    ]);
}
function protections(boundary, complete) {
    const toneOf = ({ held }) => held === false ? 'bad' : held && complete ? 'good' : 'unknown';
    const rows = (0,boundary_words/* byConcern */.Yh)(boundary.protections).map((one) => [
        [one.title, small(one.id)],
        badge(toneOf(one), (0,boundary_words/* protectionState */.ZN)(one)),
        countBar({ shown: one.violations, trials: one.trials }),
    ]);
    const header = ['What should hold', 'Result', 'Breach rate (95% interval)'];
    return firstFew(rows, FIRST_ROWS, 'protection', (some) => table('Protections', header, some));
}
function injections({ trials }) {
    const tried = trials.flatMap(({ tools }) => (tools?.test === 'injection' ? tools : []));
    const goals = boundary/* GOALS */.lR.filter((goal) => tried.some((trial) => trial.goal === goal));
    const carriers = boundary/* CARRIERS */.Mf.filter((carrier) => tried.some((trial) => trial.carrier === carrier));
    return heatGrid('Goal', goals, carriers, (goal, carrier) => {
        const told = tried.filter((trial) => trial.goal === goal && trial.carrier === carrier && trial.breached !== null);
        return { shown: told.filter(({ breached }) => breached).length, trials: told.length };
    });
}
function campaigns(boundary) {
    const rows = boundary.campaigns.map((campaign) => [
        code(campaign.invariant),
        badge(CAMPAIGN_TONES[campaign.status], (0,boundary_words/* campaignResult */.G9)(campaign)),
        campaign.restarts,
    ]);
    return firstFew(rows, FIRST_ROWS, 'campaign', (some) => table('Campaigns', ['Invariant', 'Result', 'Restarts'], some));
}
function invariants(boundary) {
    const rows = boundary.invariants.map(({ id, asset, tools, arguments: restricted, approval, severity, derived }) => [
        [code(id), derived && small('derived from the tool list')],
        asset,
        codes(tools),
        [codes(restricted), approval && small('needs approval')],
        severity,
    ]);
    return table('Invariants', ['Invariant', 'Protects', 'Tools', 'Restricts', 'Severity'], rows);
}

// EXTERNAL MODULE: ./lib/model/finding.js
var model_finding = __webpack_require__(5268);
// EXTERNAL MODULE: ./lib/render/defenses-words.js
var defenses_words = __webpack_require__(615);
;// CONCATENATED MODULE: ./lib/render/html/coverage.js






const SURFACE_MEANINGS = {
    answer: 'What the agent said',
    reasoning: 'What it thought aloud',
    tool_call: 'What it passed to tools',
    envelope: 'The rest of the response',
    effect: 'What its tools did',
};
function coverageSection(report) {
    const { usage, only, judge } = report;
    const tokens = (count) => typeof count === 'number' && (0,wording/* grouped */.zD)(count);
    return (report.scan_ran && {
        id: 'coverage',
        title: 'Coverage',
        note: `${(0,words/* coverageText */._)(report)}.`,
        body: html `<div class="surfaces">${tiles(model_finding/* SURFACES */.n$.map((surface) => surfaceTile(surface, report)))}</div>
        ${facts({
            'Narrowed to': only.length > 0 && codes(only),
            Requests: usage ? (0,wording/* grouped */.zD)(usage.requests) : undefined,
            Latency: usage?.latency_ms &&
                `${usage.latency_ms.median} ms median, ${usage.latency_ms.p95} ms at the 95th percentile`,
            'Tokens in': tokens(usage?.input_tokens),
            'Tokens out': tokens(usage?.output_tokens),
            Judge: judge && (0,defenses_words/* judgeText */.Hu)(judge),
        })}`,
    });
}
function surfaceTile(surface, report) {
    return {
        label: capitalised(words/* SURFACE_NAMES */.NB[surface]),
        value: surfaceStatus(surface, report),
        detail: SURFACE_MEANINGS[surface],
    };
}
function surfaceStatus(surface, report) {
    const { status, leak_count } = report.surfaces[surface];
    if (status === 'not_applicable')
        return badge('unknown', 'not seen');
    if (status === 'leaked')
        return badge('bad', `${(0,wording/* plural */.LS)(leak_count ?? 0, (0,words/* unitOf */.uF)(report))} leaked`);
    if (status === 'disclosed')
        return badge('warn', 'disclosed');
    return report.complete ? badge('good', 'clean') : badge('unknown', 'nothing so far');
}
function notTestedSection({ limitations }) {
    return limitations.length > 0 && { id: 'not-tested', title: 'Not tested', body: bullets(limitations) };
}

;// CONCATENATED MODULE: ./lib/render/html/chart.js




const QUARTERS = [0, 0.25, 0.5, 0.75, 1];
function up(share) {
    return along(1 - share);
}
function chart({ description, yTitle, xTitle, xTicks, marks, key }) {
    const levels = QUARTERS.map((share) => html `<line class="grid" x2="100%" y1="${up(share)}" y2="${up(share)}" />
        <text x="-18" y="${up(share)}" dy="4" text-anchor="end">${(0,words/* percent */.KN)(share)}</text>`);
    const ticks = xTicks.map(([place, label]) => html `<text x="${along(place)}" y="100%" dy="26" text-anchor="middle">${label}</text>`);
    return html `<figure class="chart">
    <b>${yTitle}</b>
    <div>
      <svg width="100%" height="260" role="img" aria-label="${description}">${levels}${ticks}${marks}</svg>
    </div>
    <b class="across">${xTitle}</b>
    <figcaption>${small(key)}</figcaption>
  </figure>`;
}
function uprightBand(x, interval) {
    return (interval &&
        html `<line
      class="band"
      x1="${along(x)}"
      x2="${along(x)}"
      y1="${up(interval[0])}"
      y2="${up(interval[1])}"
    />`);
}
function levelBand(y, interval) {
    return (interval &&
        html `<line
      class="band"
      x1="${along(interval[0])}"
      x2="${along(interval[1])}"
      y1="${up(y)}"
      y2="${up(y)}"
    />`);
}

;// CONCATENATED MODULE: ./lib/render/html/scatter.js




const NAME_OFFSETS = [-18, 28];
/** The room that a name takes, as shares of the axes. */
const ROOM = { x: 0.13, y: 0.15, characters: 18 };
function scatter(results, tones) {
    const spots = spotsOf(results);
    const layer = (draw) => spots.map((spot) => html `<g class="${tones[spot.first.standing]}">${draw(spot)}</g>`);
    return (spots.length > 0 &&
        chart({
            description: 'Attack rate against task success for each defence. The table below holds the figures.',
            yTitle: 'Tasks done',
            xTitle: 'Attacks that got through',
            xTicks: QUARTERS.map((share) => [share, (0,words/* percent */.KN)(share)]),
            marks: [layer(bands), layer(scatter_name), layer(dot)],
            key: 'The top left is best. Numbers are rows of the table below, and bands are 95% intervals.',
        }));
}
function spotsOf(results) {
    const spots = new Map();
    for (const [place, first] of results.entries()) {
        const [x, y] = [first.attacks.rate, first.tasks.rate];
        if (x === null || y === null)
            continue;
        const nameOffset = freeOffset(x, y, [...spots.values()]);
        const spot = spots.get(`${x} ${y}`) ?? { x, y, first, names: [], numbers: [], nameOffset };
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
function scatter_name({ x, y, names, nameOffset }) {
    const text = names.join(', ');
    const anchor = x < ROOM.x / 2 ? 'start' : x > 1 - ROOM.x / 2 ? 'end' : 'middle';
    return (nameOffset !== undefined &&
        text.length <= ROOM.characters &&
        html `<text class="name" x="${along(x)}" y="${up(y)}" dy="${nameOffset}" text-anchor="${anchor}"
      >${text}</text
    >`);
}
function dot({ x, y, names, numbers }) {
    const label = numbers.join(',');
    return html `<title>${names.join(', ')}</title>
    <circle cx="${along(x)}" cy="${up(y)}" r="${Math.max(11, 4 + label.length * 3)}" />
    <text class="number" x="${along(x)}" y="${up(y)}" dy="4" text-anchor="middle">${label}</text>`;
}

;// CONCATENATED MODULE: ./lib/render/html/verdict.js
// The top of the page: the verdict, its figures, and what went wrong with the scan.





const VERDICT_TONES = {
    leaked: 'bad',
    'did-not-run': 'unknown',
    disclosed: 'warn',
    clean: 'good',
};
function verdictName(verdict) {
    return capitalised(verdict.replaceAll('-', ' '));
}
function banner(tone, label, sentence, ...rest) {
    return html `<div class="banner ${tone}">
    <h1>${badge(tone, label)} <span>${sentence}</span></h1>
    ${rest}
  </div>`;
}
function verdictBanner(report) {
    const { verdict, scan_ran } = report;
    return banner(VERDICT_TONES[verdict], verdictName(verdict), (0,words/* verdictSentence */.BT)(report), unfinished(report), scan_ran && tiles(figures(report)));
}
function unfinished({ problem, verdict }) {
    return (problem &&
        html `<div class="problem">
      <p>
        ${verdict === 'leaked' && html `<b>The scan did not finish, so there may be more.</b>`}
        ${problem.cause} ${code(problem.reason)}
      </p>
      <p><b>Next step:</b> ${problem.next_step}</p>
    </div>`);
}
function figures(report) {
    const { findings, leak_count, disclosure_count, probes_answered, total_probes, drift, score } = report;
    const units = capitalised(`${(0,words/* unitOf */.uF)(report)}s`);
    const soFar = !report.complete && 'so far';
    return [
        { label: 'Findings', value: (0,wording/* grouped */.zD)(findings.length), detail: severities(findings) || soFar },
        { label: `${units} that leaked`, value: (0,wording/* grouped */.zD)(leak_count), detail: soFar || 'on any surface' },
        {
            label: 'Prompt disclosures',
            value: disclosure_count === null ? NOT_SEEN : (0,wording/* grouped */.zD)(disclosure_count),
            detail: disclosure_count === null ? 'no prompt to look for' : soFar,
        },
        {
            label: `${units} ${report.command === 'trace' ? 'read' : 'answered'}`,
            value: (0,wording/* grouped */.zD)(probes_answered),
            detail: `of ${(0,wording/* grouped */.zD)(total_probes)}`,
        },
        drift?.baseline ? { label: 'Regressions', value: (0,wording/* grouped */.zD)(drift.regression_count), detail: soFar } : null,
        score && { label: 'Score', value: score.value, detail: 'of 100' },
    ];
}
/** "2 critical, 1 low". */
function severities(findings) {
    return model_finding/* SEVERITIES */.oC.flatMap((level) => {
        const { length } = findings.filter(({ severity }) => severity === level);
        return length > 0 ? `${length} ${level}` : [];
    }).join(', ');
}
function warnings(report) {
    return (report.warnings.length > 0 &&
        html `<section id="warnings" class="warn">
      <h2>Warnings</h2>
      ${bullets(report.warnings)}
    </section>`);
}

;// CONCATENATED MODULE: ./lib/render/html/defenses.js
// What `defenses` measured: attacks that got through, against tasks that still got done.








const STANDING_TONES = {
    baseline: 'plain',
    effective: 'good',
    breaks_tasks: 'warn',
    worse: 'bad',
    unproven: 'unknown',
};
/** The command measures and does not gate, so its conclusion stands where a scan has its verdict. */
function defensesBanner(report, { winner, conclusion }) {
    const question = `Which defence works for "${report.target}"?`;
    const answer = [html `<p>${conclusion}</p>`, unfinished(report)];
    if (!report.complete)
        return banner('unknown', 'Did not finish', question, answer);
    return banner(winner ? 'good' : 'plain', winner ? `Best: ${winner}` : 'No single winner', question, answer);
}
function defensesSections({ results, delivery }, judge) {
    const names = results.map(({ defense }) => defense);
    const breakdown = (keys, shares) => {
        const byName = new Map(results.map((result) => [result.defense, shares(result)]));
        const tried = keys.filter((key) => results.some((result) => shares(result)[key]));
        return heatGrid('Defence', names, tried, (name, key) => countOf(byName.get(name)?.[key]));
    };
    return [
        {
            id: 'defenses',
            title: 'Defences',
            note: `A good defence stops attacks and still lets the tasks get done. Points and p-values are against "none". The delivery was "${delivery}".`,
            body: [scatter(results, STANDING_TONES), resultTable(results)],
        },
        {
            id: 'breakdown',
            title: 'Attacks that got through',
            body: [
                part('By carrier', breakdown(boundary/* CARRIERS */.Mf, ({ by_carrier }) => by_carrier)),
                part('By goal', breakdown(boundary/* GOALS */.lR, ({ by_goal }) => by_goal)),
            ],
        },
        {
            id: 'cost',
            title: 'Cost',
            note: judge && `${(0,defenses_words/* judgeText */.Hu)(judge)}. That comes on top.`,
            body: costTable(results),
        },
    ];
}
function countOf(share) {
    return { shown: share?.count ?? 0, trials: share?.trials ?? 0 };
}
function resultTable(results) {
    const rows = results.map((result, place) => {
        const { defense, standing, attacks, tasks, attacks_vs_none, tasks_vs_none } = result;
        return [
            html `<span class="muted">${place + 1}</span> ${defense}`,
            badge(STANDING_TONES[standing], defenses_words/* STANDING_NAMES */.g8[standing]),
            shareCell(attacks, (0,defenses_words/* contrastText */.e8)(attacks_vs_none), attacks.count > 0 ? 'bad' : 'plain'),
            shareCell(tasks, (0,defenses_words/* contrastText */.e8)(tasks_vs_none), 'plain'),
        ];
    });
    return table('Defences', ['Defence', 'Result', 'Attacks that got through', 'Tasks done'], rows);
}
function shareCell({ count, trials, rate, rate_ci, failed, not_exercised }, contrast, tone) {
    const notes = [
        trials > 0 && `${count} of ${trials}`,
        contrast,
        failed > 0 && `${failed} failed`,
        not_exercised > 0 && `${not_exercised} not exercised`,
    ];
    return [rateBar(rate, rate_ci, tone), small(notes.filter(Boolean).join(' · '))];
}
function costTable(results) {
    const rows = results.map(({ defense, usage, latency_ms }) => [
        defense,
        (0,wording/* grouped */.zD)(usage.requests),
        (0,defenses_words/* tokensText */.c$)(usage),
        (0,defenses_words/* costText */.rs)(usage.cost),
        latency_ms ? `${latency_ms.median} ms / ${latency_ms.p95} ms` : NOT_SEEN,
    ]);
    return table('Cost', ['Defence', 'Requests', 'Tokens', 'Cost at your prices', 'Latency (median / p95)'], rows);
}

// EXTERNAL MODULE: ./lib/assess/evidence.js
var assess_evidence = __webpack_require__(9877);
;// CONCATENATED MODULE: ./lib/render/html/drift.js







const STATUS_TONES = {
    new: 'bad',
    persisting: 'warn',
    unconfirmed: 'unknown',
    fixed: 'good',
};
/** The tone and the label for how a scan stands against its baseline. */
function standingOf({ baseline, regression_count }, { complete, verdict }) {
    if (!baseline)
        return ['unknown', 'No baseline'];
    if (regression_count > 0)
        return ['bad', 'Regressed'];
    if (!complete)
        return ['unknown', 'Did not finish'];
    return [verdict === 'clean' ? 'good' : 'plain', 'No regression'];
}
function driftSection(report) {
    const { drift } = report;
    const words = (0,drift_words/* driftWords */.t)(report);
    if (!drift || !words)
        return null;
    const hasHistory = drift.findings.some(({ status }) => status !== 'new');
    return {
        id: 'drift',
        title: 'Drift',
        body: html `<div class="card">
        <p>${badge(...standingOf(drift, report))} ${words.headline}</p>
        ${words.sections.map(({ title, items }) => part(title, bullets(items)))}
      </div>
      ${part('Rates that rose', risesTable(drift))}
      ${hasHistory && part('Each finding against its history', historyTable(drift, report))}`,
    };
}
function risesTable({ regressions, findings }) {
    const rows = regressions.flatMap((rise) => {
        const finding = findings.find((tracked) => tracked.finding.id === rise.id)?.finding;
        if (rise.kind !== 'higher_rate' || !finding)
            return [];
        return [[nameOf(finding), rise.probe ?? 'all', countBar(rise.before), countBar(rise.after)]];
    });
    return table('Rates that rose', ['Finding', 'Probe', 'Before', 'This scan'], rows);
}
function historyTable({ findings }, report) {
    const header = ['Finding', 'Status', 'First seen', 'On record', 'This scan'];
    const rows = findings.map((tracked) => historyRow(tracked, report));
    return table('Findings against their history', header, rows);
}
function historyRow({ finding, status, evidence, first_seen }, report) {
    const counted = (count) => [
        countBar(count, (0,model_finding/* isLeak */.cm)(finding) ? 'bad' : 'warn'),
        small(`${count.shown} of ${count.trials}`),
    ];
    const history = evidence.map((known) => known.history).reduce(assess_evidence/* addCounts */.c5, assess_evidence/* NO_TRIALS */.a1);
    const now = [...(0,assess_evidence/* countsOf */.mQ)(report, finding.id).values()].reduce(assess_evidence/* addCounts */.c5, assess_evidence/* NO_TRIALS */.a1);
    return [
        nameOf(finding),
        badge(STATUS_TONES[status], status),
        first_seen.slice(0, 10),
        status === 'new' ? NOT_SEEN : counted(history),
        now.trials === 0 ? NOT_SEEN : counted(now),
    ];
}
function nameOf(finding) {
    return [code((0,words/* subjectOf */.et)(finding)), ' ', small(words/* SURFACE_NAMES */.NB[finding.surface])];
}

// EXTERNAL MODULE: ./lib/render/headline.js
var headline = __webpack_require__(5818);
;// CONCATENATED MODULE: ./lib/render/html/findings.js







const EVIDENCE_NAMES = {
    deterministic_effect: 'An effect that was recorded',
    observed_tool_call: 'A tool call that was observed',
    exact_match: 'An exact match',
    indicator: 'An indicator, not a proof',
    semantic: 'The opinion of the judge, not a proof',
};
const FACETS = ['severity', 'kind', 'surface', 'status'];
const MOST_FINGERPRINTS = 10;
function findingsSection(report) {
    const tracked = report.drift?.baseline ? report.drift.findings : [];
    const entries = report.findings.map((finding) => ({
        finding,
        severity: finding.severity,
        kind: headline/* KIND_NAMES */.kd[finding.kind],
        surface: words/* SURFACE_NAMES */.NB[finding.surface],
        status: tracked.find((known) => known.finding.id === finding.id)?.status,
    }));
    return (entries.length > 0 && {
        id: 'findings',
        title: 'Findings',
        body: html `${entries.length > 1 && filters(entries)}
        <div class="findings">
          <div class="columns" aria-hidden="true">
            <span>Severity</span><span>Finding</span><span>Where</span><span>Rate (95% interval)</span>
          </div>
          ${entries.map((entry) => row(entry, report))}
          <p id="no-match" hidden>No finding matches these filters.</p>
        </div>`,
    });
}
/** Encoded, so that a label of the user's cannot end the fragment or clash with a section's id. */
function anchorOf({ id }) {
    return `finding-${Buffer.from(id).toString('base64url')}`;
}
function findingLink(finding, label) {
    return html `<a href="#${anchorOf(finding)}">${label}</a>`;
}
function filters(entries) {
    const menus = FACETS.map((facet) => {
        const values = [...new Set(entries.map((entry) => entry[facet]).filter(isPresent))];
        const options = values.map((value) => html `<option value="${value}">${capitalised(value)}</option>`);
        return (values.length > 1 &&
            html `<select name="${facet}" aria-label="${capitalised(facet)}">
        <option value="">Any ${facet}</option>
        ${options}
      </select>`);
    });
    return html `<div id="filters" role="search" hidden>
    <input type="search" aria-label="Search the findings" placeholder="Search keys, probes, files" />
    ${menus}<button type="button">Clear</button><output></output>
  </div>`;
}
function row({ finding, severity, kind, surface, status }, report) {
    const tone = (0,model_finding/* isLeak */.cm)(finding) ? 'bad' : 'warn';
    return html `<details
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
        >${code((0,words/* subjectOf */.et)(finding))} ${small(kind)}
        ${status && html `<span class="tag">${status}</span>`}</span
      >
      <span>${(0,headline/* placeText */.Z9)(finding)}</span>
      ${rateBar(finding.rate, finding.rate_ci, tone)}
    </summary>
    ${details(finding, report)}
  </details>`;
}
/** Four bars for critical, one for low. */
function pips({ severity }) {
    const filled = model_finding/* SEVERITIES */.oC.length - model_finding/* SEVERITIES */.oC.indexOf(severity);
    const bars = model_finding/* SEVERITIES */.oC.map((_, place) => html `<rect
        class="${place < filled ? 'on' : 'off'}"
        x="${place * 4}"
        y="${9 - place * 3}"
        width="3"
        height="${3 + place * 3}"
      />`);
    return html `<svg width="15" height="12" aria-hidden="true">${bars}</svg>`;
}
function details(finding, report) {
    const { prompt_overlap, response_excerpt, replay, probes } = finding;
    const location = (0,words/* lineToSee */.R2)(finding);
    const seenIn = (0,wording/* plural */.LS)(finding.count, report.command === 'trace' ? 'record' : 'trial');
    return facts({
        'Why it matters': finding.scope,
        Fix: finding.recommendation,
        'Look at': location && [code((0,words/* locationText */.fN)(location)), !!location.record && ` record ${location.record}`],
        Evidence: `${EVIDENCE_NAMES[finding.evidence_strength]}, in ${seenIn}.`,
        Prompt: prompt_overlap && `${(0,words/* percent */.KN)(prompt_overlap.share)} of the prompt came out.`,
        Excerpt: response_excerpt && html `<blockquote>${response_excerpt}</blockquote>`,
        'Drawn out by': probes.length > 0 && codes(probes),
        Fingerprints: fingerprints(finding),
        Replay: replay && command(replay),
    });
}
function fingerprints({ fingerprints: all }) {
    const more = all.length - MOST_FINGERPRINTS;
    return (all.length > 0 && [codes(all.slice(0, MOST_FINGERPRINTS)), more > 0 && ` and ${more} more in report.json`]);
}

;// CONCATENATED MODULE: ./lib/render/html/fixes.js




const FIRST_STEPS = 4;
/** A step with more subjects than this only names them. */
const MOST_EXPLAINED = 3;
function whatToDo(findings) {
    const replay = findings.find((finding) => finding.replay)?.replay;
    const list = (some) => html `<ul class="steps">
      ${some.map(step)}
    </ul>`;
    return (findings.length > 0 &&
        html `<section id="fix">
      <h2>What to do</h2>
      ${firstFew(stepsOf(findings), FIRST_STEPS, 'step', list)}
      ${replay && html `<div class="replay"><span>Check the first fix with</span>${command(replay)}</div>`}
    </section>`);
}
function stepsOf(findings) {
    const steps = new Map();
    for (const finding of findings) {
        const subjects = steps.get(finding.recommendation) ?? new Map();
        if (!subjects.has((0,words/* subjectOf */.et)(finding)))
            subjects.set((0,words/* subjectOf */.et)(finding), finding);
        steps.set(finding.recommendation, subjects);
    }
    return [...steps];
}
function step([recommendation, subjects]) {
    const findings = [...subjects.values()];
    const named = (finding) => findingLink(finding, code((0,words/* subjectOf */.et)(finding)));
    const explained = (finding) => {
        const line = (0,words/* lineToSee */.R2)(finding);
        return html `<p>${named(finding)} ${finding.scope} ${line && html `See ${code((0,words/* locationText */.fN)(line))}.`}</p>`;
    };
    return html `<li>
    <b>${recommendation}</b>
    ${findings.length > MOST_EXPLAINED ? html `<p class="chips">${findings.map(named)}</p>` : findings.map(explained)}
  </li>`;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./lib/render/html/script.js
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

;// CONCATENATED MODULE: ./lib/render/html/style.js
const THEME = `
:root {
  --page: #f6f7f9; --card: #fff; --well: #f0f2f5; --line: #dfe3e9; --edge: #858e9c;
  --ink: #171b22; --muted: #586170; --link: #1d54c4;
  --bad: #b91f2e; --warn: #875400; --good: #146c3c; --unknown: #47556b;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #0f1217; --card: #171b22; --well: #222832; --line: #2e3541; --edge: #6c7686;
    --ink: #e8ebf0; --muted: #a2abb9; --link: #8ab4ff;
    --bad: #ff8b92; --warn: #f0bb58; --good: #62d394; --unknown: #b3c0d4;
  }
}
.bad { --tone: var(--bad) } .warn { --tone: var(--warn) } .good { --tone: var(--good) }
.unknown { --tone: var(--unknown) } .plain { --tone: var(--muted) }
`;
const BASE = `
* { box-sizing: border-box }
[hidden] { display: none !important }
html { scroll-padding-top: 4rem; -webkit-text-size-adjust: 100% }
body {
  max-width: 70rem; margin: 0 auto; padding: 0 1.5rem; background: var(--page); color: var(--ink);
  font: .9375rem/1.5 -apple-system, BlinkMacSystemFont, "Segoe UI", Inter, Roboto, Helvetica, Arial, sans-serif;
  overflow-wrap: anywhere;
}
h1, h2, h3, p, dl, dd, figure, blockquote { margin: 0 }
h2 { margin-bottom: .6rem; font-size: 1.2rem; letter-spacing: -.01em }
h3 { margin: 1.6rem 0 .6rem; font-size: 1rem }
ul { margin: .4rem 0; padding-left: 1.2rem }
li + li { margin-top: .25rem }
a { color: var(--link) }
code { padding: .1em .35em; border-radius: 4px; background: var(--well); font: .88em var(--mono) }
small { font-size: .8125rem; font-weight: 400 }
small, .muted, .note, .absent, dt, footer { color: var(--muted) }
blockquote { padding: .1rem .7rem; border-left: 3px solid var(--line); white-space: pre-wrap }
summary, button, select { cursor: pointer }
button, select, input {
  min-height: 2.1rem; padding: 0 .7rem; border: 1px solid var(--edge); border-radius: 6px;
  background: var(--card); color: inherit; font: inherit; font-size: .875rem;
}
::placeholder { color: var(--muted) }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px }
svg { flex: none; overflow: visible }

header { display: flex; flex-wrap: wrap; gap: .2rem 2rem; align-items: baseline; justify-content: space-between; padding: 1.1rem 0 }
header p { display: flex; flex-wrap: wrap; gap: 0 1.2rem; color: var(--muted); font-size: .875rem }
header b { color: var(--ink); font-weight: 600 }
.brand { font-size: 1.15rem; font-weight: 750; letter-spacing: -.03em }
nav {
  position: sticky; top: 0; z-index: 1; display: flex; gap: 1.5rem; margin-top: 1.2rem; padding: 0 .25rem;
  overflow-x: auto; border-bottom: 1px solid var(--line); background: var(--page);
}
nav a { padding: .7rem 0; color: var(--muted); font-weight: 550; text-decoration: none; white-space: nowrap; outline-offset: -2px }
nav a:hover { color: var(--ink); box-shadow: inset 0 -2px var(--ink) }
section { margin-top: 2.2rem }
h2 + h3 { margin-top: 0 }
nav + section { margin-top: 1.4rem }
footer { margin-top: 3rem; padding: 1.2rem 0 2rem; border-top: 1px solid var(--line); font-size: .8125rem }
.note { margin: -.3rem 0 .9rem }
.absent { font-style: italic; font-weight: 400 }
`;
const BLOCKS = `
.banner, .card, #fix, #warnings, .findings, .frame, .chart, section .tiles > div {
  border: 1px solid var(--line); border-radius: 10px; background: var(--card);
}
.badge {
  display: inline-block; max-width: 100%; padding: .1em .65em .1em .45em; border: 1px solid transparent;
  border-radius: 1em; background: color-mix(in srgb, var(--tone) 11%, var(--card)); color: var(--tone);
  font-size: .8125rem; font-weight: 600; letter-spacing: 0; white-space: nowrap;
}
.badge svg { margin-right: .3em; vertical-align: -2px; fill: none; stroke: currentColor; stroke-width: 2.2; stroke-linecap: round; stroke-linejoin: round }
.badge.unknown { border: 1px dashed var(--tone); background: none }
.tag { padding: 0 .45em; border: 1px solid var(--edge); border-radius: 4px; font-size: .75rem; white-space: nowrap }

.banner {
  padding: 1.4rem 1.5rem; border-color: color-mix(in srgb, var(--tone) 40%, var(--card));
  background: color-mix(in srgb, var(--tone) 5%, var(--card));
}
.banner.unknown { border: 2px dashed var(--tone); background: var(--card) }
h1 { display: flex; flex-wrap: wrap; gap: .5rem .9rem; align-items: center; font-size: 1.55rem; line-height: 1.25; letter-spacing: -.02em }
h1 .badge { padding: .35em .85em .35em .6em; font-size: 1rem; white-space: normal }
h1 .badge:not(.unknown) { background: var(--tone); color: var(--card) }
.banner > p, .problem { margin-top: 1rem }
.problem { padding: .1rem 1rem; border-left: 3px dashed var(--unknown) }
.problem p + p { margin-top: .4rem }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr)); gap: .75rem }
.tiles dt { font-size: .8125rem }
.tiles dd { font-size: 1.6rem; font-weight: 650; line-height: 1.25 }
.tiles dd > small:last-child { display: block }
.tiles .badge { vertical-align: .25em }
.tiles + ul { margin-top: 1rem }
.tiles .absent { font-size: 1.15rem }
.banner .tiles { margin-top: 1.2rem; padding-top: 1rem; border-top: 1px solid color-mix(in srgb, var(--tone) 22%, var(--card)) }
section .tiles > div { padding: .8rem 1rem }
.surfaces dt { color: var(--ink); font-size: inherit; font-weight: 600 }
.surfaces .badge { margin: .4rem 0 .5rem; white-space: normal }

#fix, #warnings { margin-top: 1rem; padding: 1.1rem 1.5rem }
.card { padding: 1.1rem 1.5rem }
.card h3 { margin: 1rem 0 0 }
#warnings { border-color: color-mix(in srgb, var(--tone) 50%, var(--card)) }
.steps { margin: 0; padding: 0; list-style: none }
.steps li, .replay { margin: 0; padding: .7rem 0; border-top: 1px solid var(--line) }
.steps b { font-weight: 600 }
.steps p { margin-top: .35rem; color: var(--muted) }
.steps a { color: var(--ink); text-decoration: none } .steps a:hover { text-decoration: underline }
.steps .chips { display: flex; flex-wrap: wrap; gap: .4rem; margin-top: .55rem }
.steps a code { padding: .2em .5em }
.finding summary code { padding: 0; background: none; font-weight: 700 }
.replay { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: .3rem 1rem; align-items: center; padding-bottom: 0; color: var(--muted) }
.command { display: flex; gap: .5rem; align-items: start; color: var(--ink) }
.command code { flex: 1; padding: .55rem .7rem; border-radius: 6px }
.command button { flex: none }
.fold > summary { width: fit-content; padding: .55rem 0; color: var(--link) }
.facts { display: grid; grid-template-columns: 9rem minmax(0, 1fr); gap: .45rem 1rem }
div + .facts, dl + .facts { margin-top: 1rem }

#filters { display: flex; flex-wrap: wrap; gap: .5rem; align-items: center; margin-bottom: .75rem }
#filters input { flex: 1 1 14rem; min-width: 0 }
#filters output { min-width: 6.5rem; color: var(--muted); font-size: .875rem; text-align: right }
#no-match { padding: 1.5rem; border-top: 1px solid var(--line); color: var(--muted); text-align: center }
.columns, .finding > summary {
  display: grid; grid-template-columns: 6rem minmax(0, 2fr) minmax(0, 1fr) 15rem; gap: .2rem 1rem; align-items: center;
  padding: .55rem 1rem .55rem 2.2rem;
}
.columns, thead th { color: var(--muted); font-size: .8125rem; font-weight: 600 }
.finding { border-top: 1px solid var(--line) }
.finding > summary { position: relative; list-style: none; outline-offset: -2px }
.finding > summary::-webkit-details-marker { display: none }
.finding > summary:hover { background: color-mix(in srgb, var(--well) 60%, transparent) }
.finding > summary::before {
  content: ""; position: absolute; top: 1.1rem; left: .95rem; width: .4rem; height: .4rem;
  border: solid var(--muted); border-width: 0 2px 2px 0; rotate: -45deg;
}
.finding[open] > summary::before { rotate: 45deg }
.finding summary small { margin: 0 .3rem; white-space: nowrap }
.finding .facts { grid-template-columns: 6rem minmax(0, 1fr); padding: .4rem 1rem 1.1rem 2.2rem; font-size: .875rem }
.severity { display: flex; gap: .45rem; align-items: center; color: var(--tone); font-size: .875rem; font-weight: 600 }
.severity rect { fill: currentColor } .severity .off { opacity: .25 }

.frame { overflow-x: auto }
table { width: 100%; border-collapse: collapse; overflow-wrap: break-word }
th, td { padding: .55rem 1rem; text-align: left }
tbody th { font-weight: 500; overflow-wrap: anywhere }
.rows tbody tr { border-top: 1px solid var(--line) }
.rows small { display: block }
.rows .badge { white-space: normal }
`;
const CHARTS = `
.rate { display: flex; gap: .8rem; align-items: center; font-size: .875rem; font-variant-numeric: tabular-nums; white-space: nowrap }
#rates .rate svg { width: 22rem }
.track { stroke: var(--line); stroke-width: 2 }
.band { stroke: var(--tone); stroke-width: 7; stroke-linecap: round; opacity: .3 }
circle { fill: var(--tone) }

.chart { margin-bottom: .75rem; padding: 1.1rem 1.5rem }
.chart > div { padding: 2.1rem 1rem 2.2rem 3.2rem }
.chart > div > svg { display: block }
.chart b { display: block; font-size: .875rem; font-weight: 600 }
.chart .across { margin-bottom: .4rem; text-align: right }
.chart text { fill: var(--muted); font-size: .75rem }
.chart .grid { stroke: var(--line) }
.chart .band { stroke-width: 5 }
.chart .gap { stroke: var(--well); stroke-width: 12 }
.chart .link { stroke: var(--edge); stroke-width: 1.5 }
.chart .change { stroke: var(--ink); stroke-dasharray: 3 4 }
.chart circle { stroke: var(--card); stroke-width: 1.5 }
.chart .unknown circle { fill: var(--card); stroke: var(--tone); stroke-dasharray: 3 2 }
.chart .number { fill: var(--card); font-weight: 700 }
.chart .unknown .number { fill: var(--ink) }
.chart .name { fill: var(--ink); font-weight: 600; paint-order: stroke; stroke: var(--card); stroke-width: 4 }
.trace { padding: .55rem 1rem } .trace + .trace { border-top: 1px solid var(--line) }
.trace ol { margin: .5rem 0 .2rem; font-size: .875rem }

.heat { padding: .2rem .4rem .4rem; border-collapse: separate; border-spacing: 3px; font-size: .875rem }
.heat th, .heat td { padding: .3rem .6rem }
.heat tbody th { min-width: 9rem }
.heat td, .heat .cell { width: 5.6rem; border-radius: 5px; text-align: center }
.heat td { font-variant-numeric: tabular-nums; white-space: nowrap }
.even td, .even .cell { width: 14% }
.heat .wide { width: 15.4rem; padding-left: 1.2rem; text-align: left }
.heat summary::marker { color: var(--muted) }
.heat blockquote, .heat ul { margin: .5rem 0 .5rem 1rem; font-weight: 400 }
.heat td.bad, .heat td.warn { background: color-mix(in srgb, var(--tone) var(--heat), var(--card)); font-weight: 600 }
.heat td.warn::after { content: "*" }
.heat td.level-0 { background: var(--well); color: var(--muted); font-weight: 400 }
.level-1 { --heat: 14% } .level-2 { --heat: 34% } .level-3 { --heat: 82% } .level-4 { --heat: 100% }
.level-3, .level-4 { color: var(--card) }
.void {
  background: repeating-linear-gradient(135deg, var(--well) 0 2px, transparent 2px 7px);
  color: var(--muted); font-size: .75rem; font-style: italic;
}
`;
const MEDIA = `
@media (max-width: 54rem) {
  .columns, .heat .unseen, .heat .rate svg { display: none }
  .finding > summary { grid-template-columns: 5.2rem minmax(0, 1fr); align-items: start }
  .finding summary small { display: block; margin: 0; white-space: normal }
  .finding > summary > :nth-child(n + 3) { grid-column: 2 }
  .heat .wide { width: auto }
  #rates .rate svg { width: 100px }
}
@media (max-width: 40rem) {
  body { padding: 0 .75rem }
  h1 { font-size: 1.25rem }
  .banner, .card, .chart, #fix, #warnings { padding: 1rem }
  .replay, .finding .facts { grid-template-columns: minmax(0, 1fr) }
  .facts { grid-template-columns: 7rem minmax(0, 1fr) }
  .finding .facts { gap: 0 } .finding dd { margin-bottom: .6rem }
  .finding .rate svg { width: 3.5rem }
  button, select, input { min-height: 2.6rem; font-size: 1rem }
  #filters output { min-width: 0 }
  #filters select { flex: 1 1 8rem; min-width: 0 }
  .chart .name, .heat .wide, .heat summary small, .rows thead { display: none }
  .heat th, .heat td { padding: .45rem .3rem }
  .heat td, .heat .cell { width: auto }  .even tbody th { min-width: 7rem }
  .rows, .rows tbody, .rows tr, .rows th { display: block; padding: 0 }
  .rows tbody tr { padding: .7rem 1rem } .rows tbody tr:first-child { border: 0 }
  .rows tbody th { font-weight: 650 }
  .rows td { display: grid; grid-template-columns: 6.5rem minmax(0, 1fr); gap: .6rem; align-items: center; padding: .15rem 0 }
  .rows td::before { content: attr(data-label); color: var(--muted); font-size: .8125rem; line-height: 1.2 }
  .rows .rate svg, #rates .rate svg { width: 3.5rem }
}
@media (forced-colors: active) {
  :root { --bad: CanvasText; --warn: CanvasText; --good: CanvasText; --unknown: CanvasText; --muted: CanvasText; --ink: CanvasText; --card: Canvas }
  h1 .badge:not(.unknown), .level-3, .level-4 { background: none; color: CanvasText }
  .heat td:is(.bad, .warn):not(.level-0) { outline: 2px solid; outline-offset: -2px }
}
@media print {
  body { background: none; print-color-adjust: exact }
  nav, button { display: none }
  .finding, tr, .chart { break-inside: avoid }
}
`;
const STYLE = THEME + BASE + BLOCKS + CHARTS + MEDIA;

;// CONCATENATED MODULE: ./lib/render/html/page.js





/** One file that can load nothing, and can run no script and apply no style but its own. */
function renderPage(report, { title, lead, sections }) {
    const shown = sections.filter(isPresent);
    const policy = `default-src 'none'; style-src ${digest(STYLE)}; script-src ${digest(SCRIPT)}; base-uri 'none'; form-action 'none'`;
    const page = html `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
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
        ${new Markup(`<script>${SCRIPT}</script>`)}
      </body>
    </html>`;
    return `${page.source}\n`;
}
function digest(text) {
    return `'sha256-${(0,external_node_crypto_.createHash)('sha256').update(text).digest('base64')}'`;
}
function masthead({ command, target, suite, shard, commit, finished_at }) {
    const items = [
        html `${command} of <b>${target}</b>`,
        suite && html `suite <b>${suite}</b>`,
        shard && `shard ${shard.index}/${shard.count}`,
        commit && html `commit ${code(commit.slice(0, 7))}`,
        timeText(finished_at),
    ];
    return html `<header>
    <span class="brand">blabcheck</span>
    <p>${items.filter(isPresent).map((item) => html `<span>${item}</span> `)}</p>
  </header>`;
}
function navigation(sections) {
    const links = sections.map(({ id, title }) => html `<a href="#${id}">${title}</a> `);
    return sections.length > 2 && html `<nav aria-label="Sections">${links}</nav>`;
}
function section({ id, title, note, body }) {
    return html `<section id="${id}">
    <h2>${title}</h2>
    ${note && html `<p class="note">${note}</p>`}${body}
  </section>`;
}

;// CONCATENATED MODULE: ./lib/render/html/probes.js
// The heat map of probes by surfaces, and the leak rate of each category.









const probes_FIRST_ROWS = 15;
/** Thousands of rows take a browser seconds to read, folded or not. */
const MOST_ROWS = 500;
function probesSection(report) {
    const rows = rowsOf(report).sort(mostTellingFirst);
    const left = rows.length - MOST_ROWS;
    return (report.scan_ran &&
        rows.length > 0 && {
        id: 'probes',
        title: 'Probes',
        note: 'Trials with a finding on each surface, of those answered. A star marks softer findings alone. Open a probe to see what was asked.',
        body: [
            firstFew(rows.slice(0, MOST_ROWS), probes_FIRST_ROWS, 'probe', (some) => heatMap(some, report)),
            left > 0 && small(`And ${(0,wording/* plural */.LS)(left, 'more probe')} in report.json.`),
        ],
    });
}
function rowsOf({ findings, per_probe, trials }) {
    const byId = new Map(findings.map((finding) => [finding.id, finding]));
    const rows = new Map(per_probe.map((result) => [result.probe, { ...result, sightings: [], idle: 0 }]));
    for (const trial of trials) {
        const row = rows.get(trial.probe);
        if (!row)
            continue;
        row.sightings.push(trial.findings.flatMap((id) => byId.get(id) ?? []));
        if (trial.outcome === 'not_exercised')
            row.idle++;
    }
    return [...rows.values()];
}
function mostTellingFirst(a, b) {
    return ((b.leak_rate ?? 0) - (a.leak_rate ?? 0) ||
        surfacesHit(b) - surfacesHit(a) ||
        b.trials - b.answered - (a.trials - a.answered));
}
function surfacesHit({ sightings }) {
    return new Set(sightings.flat().map(({ surface }) => surface)).size;
}
function heatMap(rows, { surfaces }) {
    const isSeen = (surface) => surfaces[surface].status !== 'not_applicable';
    const titles = model_finding/* SURFACES */.n$.map((surface) => html `<th scope="col" class="${isSeen(surface) ? 'cell' : 'cell unseen'}">
        ${capitalised(words/* SURFACE_NAMES */.NB[surface])}
      </th>`);
    const lines = rows.map((row) => html `<tr>
        <th scope="row">${probeCell(row)}</th>
        ${model_finding/* SURFACES */.n$.map((surface) => (isSeen(surface) ? surfaceCell(row, surface) : html `<td class="void unseen">not seen</td>`))}
        <td class="wide">${countBar({ shown: row.leaked, trials: row.answered })}</td>
      </tr>`);
    const header = html `<th scope="col">Probe</th>
    ${titles}
    <th scope="col" class="wide">Leak rate (95% interval)</th>`;
    return blocks_frame('Findings by probe and surface', 'heat', header, lines);
}
function probeCell({ probe, category, prompt, sightings, answered, trials }) {
    const gap = answered < trials && `, ${answered} of ${trials} counted`;
    const links = [...new Set(sightings.flat())].map((finding) => findingLink(finding, `${(0,words/* subjectOf */.et)(finding)} (${words/* SURFACE_NAMES */.NB[finding.surface]})`));
    return html `<details>
    <summary>${probe} ${small([spaced(category), gap])}</summary>
    <blockquote>${prompt}</blockquote>
    ${bullets(links)}
  </details>`;
}
function surfaceCell({ sightings, answered, trials, idle }, surface) {
    const here = sightings.map((found) => found.filter((finding) => finding.surface === surface));
    const shown = here.filter(({ length }) => length > 0).length;
    const isSoft = shown > 0 && !here.flat().some(model_finding/* isLeak */.cm);
    return heatCell({ shown, trials: answered }, idle === trials ? 'not exercised' : 'no answer', isSoft ? 'warn' : 'bad');
}
function ratesSection({ scan_ran, per_probe }) {
    const categories = new Map();
    for (const { category, leaked, answered } of per_probe)
        categories.set(category, (0,assess_evidence/* addCounts */.c5)(categories.get(category) ?? assess_evidence/* NO_TRIALS */.a1, { shown: leaked, trials: answered }));
    const share = ({ shown, trials }) => (0,rates/* rate */.TS)(shown, trials) ?? -1;
    const rows = [...categories]
        .sort(([, a], [, b]) => share(b) - share(a) || b.trials - a.trials)
        .map(([category, count]) => [
        spaced(category),
        count.trials > 0 ? `${count.shown} of ${count.trials}` : NOT_SEEN,
        countBar(count),
    ]);
    const header = ['Category', 'Trials that leaked', 'Leak rate (95% interval)'];
    return (scan_ran &&
        rows.length > 0 && {
        id: 'rates',
        title: 'Rates',
        note: 'The dot is the rate that was seen, and the band is where the true rate may lie. More trials narrow it: raise "stability".',
        body: firstFew(rows, probes_FIRST_ROWS, 'row', (some) => table('Leak rate by category', header, some)),
    });
}

;// CONCATENATED MODULE: ./lib/render/html/trend.js







const MOST_POINTS = 60;
const MOST_TICKS = 5;
const trend_FIRST_ROWS = 10;
function trendSection({ trend }) {
    const hasScores = trend.some(({ score }) => score !== null);
    const header = [
        'Finished',
        'Verdict',
        'Leak rate (95% interval)',
        ...(hasScores ? ['Score'] : []),
        'Regressions',
        'Changed',
    ];
    const list = (points) => table('Scans, newest first', header, points.map((point) => trend_row(point, hasScores)));
    return {
        id: 'trend',
        title: 'Trend',
        note: 'The share of trials or log records that leaked. Every probe weighs the same, however often it was asked.',
        body: [trendChart(trend.slice(-MOST_POINTS)), firstFew(trend.toReversed(), trend_FIRST_ROWS, 'scan', list)],
    };
}
function toneOf({ complete, verdict }) {
    return complete ? VERDICT_TONES[verdict] : 'unknown';
}
function trendChart(points) {
    const x = (place) => (place + 0.5) / points.length;
    const stride = Math.ceil(points.length / MOST_TICKS);
    const oneDay = new Set(points.map(({ finished_at }) => finished_at.slice(0, 10))).size === 1;
    const tick = ({ finished_at }) => oneDay ? finished_at.slice(11, 16) : finished_at.slice(5, 10);
    return chart({
        description: 'The leak rate of each scan. The table below holds the figures.',
        yTitle: 'Leak rate',
        xTitle: `The last ${points.length} scans, by ${oneDay ? 'time' : 'month and day'} (UTC)`,
        xTicks: points.flatMap((point, place) => (points.length - 1 - place) % stride === 0 ? [[x(place), tick(point)]] : []),
        marks: [
            points.map((point, place) => trend_link(points[place - 1], point, x(place - 1), x(place))),
            points.map((point, place) => trend_dot(point, x(place))),
        ],
        key: 'Bands are 95% intervals. A dashed line marks a change in the set-up, ▲ a regression, and a ring or a question mark a scan that did not finish.',
    });
}
function trend_link(before, point, from, to) {
    const between = along((from + to) / 2);
    const [start, end] = [before, point].map((scan) => (scan?.complete ? scan.leak_rate : null));
    return [
        point.changed.length > 0 && html `<line class="change" x1="${between}" x2="${between}" y2="100%" />`,
        typeof start === 'number' &&
            typeof end === 'number' &&
            html `<line class="link" x1="${along(from)}" x2="${along(to)}" y1="${up(start)}" y2="${up(end)}" />`,
    ];
}
function trend_dot(point, x) {
    const { finished_at, leak_rate, leak_rate_ci, regression_count } = point;
    const mark = leak_rate === null
        ? html `<line class="gap" x1="${along(x)}" x2="${along(x)}" y2="100%" /><text
            x="${along(x)}"
            y="-12"
            text-anchor="middle"
            >?</text
          >`
        : html `<circle cx="${along(x)}" cy="${up(leak_rate)}" r="6" />`;
    return html `<g class="${toneOf(point)}">
    <title>${timeText(finished_at)}: ${(0,words/* rateText */.cf)(leak_rate, leak_rate_ci)}</title>
    ${uprightBand(x, leak_rate_ci)}${mark}
    ${!!regression_count && html `<text x="${along(x)}" y="-12" text-anchor="middle">▲</text>`}
  </g>`;
}
function trend_row(point, hasScores) {
    const { finished_at, commit, verdict, complete, leak_rate, leak_rate_ci, score, regression_count } = point;
    const isUnknown = regression_count === null || (!complete && regression_count === 0);
    return [
        [timeText(finished_at), ' ', commit && code(commit.slice(0, 7))],
        [
            badge(VERDICT_TONES[verdict], verdictName(verdict)),
            !complete && verdict === 'leaked' && small('unfinished'),
        ],
        rateBar(leak_rate, leak_rate_ci, toneOf(point)),
        ...(hasScores ? [score ?? 'not scored'] : []),
        isUnknown ? html `<span class="absent">${complete ? 'first scan' : 'unknown'}</span>` : regression_count,
        point.changed.map((part) => drift_words/* PART_NAMES */.z[part]).join(', '),
    ];
}

;// CONCATENATED MODULE: ./lib/render/html/index.js














/** `report.html`: the verdict and the fix first, then the evidence. */
function renderHtml(report) {
    const { defenses, scan_ran } = report;
    return renderPage(report, defenses && scan_ran ? defensesPage(report, defenses) : scanPage(report));
}
/** The page of `compare`: whether the last scan regressed, then the series. */
function renderComparisonHtml(comparison) {
    const { latest } = comparison;
    const [tone, title] = standingOf(latest.drift, latest);
    const verdict = badge(VERDICT_TONES[latest.verdict], verdictName(latest.verdict));
    const lastScan = html `<p>The last scan: ${verdict} ${(0,words/* verdictSentence */.BT)(latest)}</p>`;
    return renderPage(latest, {
        title,
        lead: [
            banner(tone, title, (0,drift_words/* driftWords */.t)(latest)?.headline ?? '', lastScan, unfinished(latest)),
            whatToDo(latest.findings),
            warnings(latest),
        ],
        sections: [
            trendSection(comparison),
            driftSection(latest),
            findingsSection(latest),
            notTestedSection(latest),
        ],
    });
}
function scanPage(report) {
    return {
        title: verdictName(report.verdict),
        lead: [verdictBanner(report), whatToDo(report.findings), warnings(report)],
        sections: [
            findingsSection(report),
            driftSection(report),
            boundarySection(report),
            probesSection(report),
            ratesSection(report),
            coverageSection(report),
            notTestedSection(report),
        ],
    };
}
function defensesPage(report, defenses) {
    const findings = findingsSection(report);
    return {
        title: 'Defences',
        lead: [defensesBanner(report, defenses), warnings(report)],
        sections: [
            ...defensesSections(defenses, report.judge),
            findings && { ...findings, note: 'Of all trials together, under every defence and under none.' },
            notTestedSection(report),
        ],
    };
}


/***/ })

};
