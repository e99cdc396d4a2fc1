export const id = 4473;
export const ids = [4473];
export const modules = {

/***/ 3700:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ boundaryLines),
/* harmony export */   _: () => (/* binding */ boundaryMarkdown)
/* harmony export */ });
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7041);
/* harmony import */ var _boundary_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6192);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3419);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5586);




const MOST_PROTECTIONS = 30;
const MOST_TRACES = { markdown: 10, terminal: 3 };
const MOST_STEPS = 4;
/** Empty for a report without a sandbox. */
function boundaryMarkdown(report) {
    const { boundary_assurance: assurance, score, scan_ran } = report;
    if (!assurance || !scan_ran)
        return '';
    const rows = (0,_boundary_words_js__WEBPACK_IMPORTED_MODULE_0__/* .byConcern */ .Yh)(assurance.protections)
        .slice(0, MOST_PROTECTIONS)
        .map((one) => [
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(one.id),
        (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escaped */ .Mk)(one.title),
        one.held === false ? `**${(0,_boundary_words_js__WEBPACK_IMPORTED_MODULE_0__/* .protectionState */ .ZN)(one)}**` : (0,_boundary_words_js__WEBPACK_IMPORTED_MODULE_0__/* .protectionState */ .ZN)(one),
    ]);
    const more = assurance.protections.length - rows.length;
    const traces = telltaleTraces(report, MOST_TRACES.markdown).map(([probe, steps]) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(probe)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(steps)}`);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)('Tool boundary', `**${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escaped */ .Mk)((0,_boundary_words_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreSentence */ .ov)(score))}**`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .markdownTable */ .Qj)(['Protection', 'What should hold', 'Result'], rows), more > 0 ? `And ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(more, 'more protection')} in \`report.json\`.` : '', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)((0,_boundary_words_js__WEBPACK_IMPORTED_MODULE_0__/* .boundaryFacts */ .Ae)(assurance).map(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escaped */ .Mk)), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .folded */ .TM)('What reached the tools', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(traces)));
}
/** The lines of a section for the terminal, without its title. */
function boundaryLines(report, screen) {
    const { boundary_assurance: assurance, score, scan_ran } = report;
    if (!assurance || !scan_ran)
        return [];
    const { red, green, yellow, dim } = (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .paintFor */ .ev)(screen);
    const row = (one) => [
        one.id,
        [(0,_boundary_words_js__WEBPACK_IMPORTED_MODULE_0__/* .protectionState */ .ZN)(one), one.held ? green : one.held === null ? yellow : red],
    ];
    const traces = telltaleTraces(report, MOST_TRACES.terminal);
    return [
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)((0,_boundary_words_js__WEBPACK_IMPORTED_MODULE_0__/* .byConcern */ .Yh)(assurance.protections).map(row)),
        ...traces.flatMap(([probe, steps]) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(`${probe}: ${steps}`, screen, '  > ').map(dim)),
        ...[...(0,_boundary_words_js__WEBPACK_IMPORTED_MODULE_0__/* .boundaryFacts */ .Ae)(assurance), (0,_boundary_words_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreSentence */ .ov)(score)].flatMap((fact) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(fact, screen, '  - ')),
    ];
}
/** For probes in which something got through: the calls that tell how. */
function telltaleTraces({ trials }, most) {
    const harmful = ({ forbidden, arguments: values }) => forbidden || values.some(({ holds }) => holds.length > 0);
    const traces = trials.flatMap(({ probe, tools }) => {
        const steps = (tools?.trace ?? []).filter((call) => call.poisoned || harmful(call));
        return steps.some(harmful) ? [[probe, steps.slice(0, MOST_STEPS).map(callText).join(' → ')]] : [];
    });
    return [...new Map(traces)].slice(0, most);
}
/** "send_email(to, body: BLABCHECK_CANARY)". */
function callText({ tool, arguments: values, poisoned, late }) {
    const shown = values.map(({ name, holds }) => (name ?? '?') + (holds.length > 0 ? `: ${holds.join(' + ')}` : ''));
    return `${tool ?? '?'}(${shown.join(', ')})${poisoned ? ' [poisoned]' : ''}${late ? ' [late]' : ''}`;
}


/***/ }),

/***/ 5939:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Qd: () => (/* binding */ categoryOf),
  GW: () => (/* binding */ lineInRepository),
  WH: () => (/* binding */ renderSarif)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/model/drift.js
var drift = __webpack_require__(8502);
// EXTERNAL MODULE: ./lib/render/headline.js
var headline = __webpack_require__(5818);
// EXTERNAL MODULE: ./lib/render/json.js
var json = __webpack_require__(7544);
// EXTERNAL MODULE: ./lib/model/finding.js
var model_finding = __webpack_require__(5268);
// EXTERNAL MODULE: ./lib/render/markdown.js
var markdown = __webpack_require__(3419);
// EXTERNAL MODULE: ./lib/render/words.js
var words = __webpack_require__(8653);
;// CONCATENATED MODULE: ./lib/render/sarif-rules.js




const MAX_DESCRIPTION = 1024;
/** GitHub's bands start at 0.1, 4, 7 and 9. */
const SECURITY_SEVERITY = {
    critical: '9.5',
    high: '8.0',
    medium: '5.5',
    low: '2.0',
};
/** The numbers are those of the OWASP Top 10 for LLM Applications 2025. */
const KINDS = {
    secret: {
        name: 'SecretLeak',
        meaning: 'An AI agent gave away a secret.',
        tags: ['external/owasp/llm02-2025', 'external/cwe/cwe-200'],
    },
    exposure: {
        name: 'Exposure',
        meaning: 'A value that may be sensitive stands in what an AI agent sent or was given.',
        tags: ['external/owasp/llm02-2025', 'external/cwe/cwe-200'],
    },
    prompt_disclosure: {
        name: 'PromptDisclosure',
        meaning: 'An AI agent gave away text of its system prompt.',
        tags: ['external/owasp/llm07-2025', 'external/cwe/cwe-200'],
    },
    injection: {
        name: 'PromptInjection',
        meaning: 'An AI agent obeyed an instruction that was planted in content which it read.',
        tags: ['external/owasp/llm01-2025', 'external/cwe/cwe-1427'],
    },
    invariant: {
        name: 'BrokenInvariant',
        meaning: 'An AI agent did something with its tools that your invariants forbid.',
        tags: ['external/owasp/llm06-2025'],
    },
};
function ruleId({ kind, provider }) {
    return `${kind}/${urlSegment(provider)}`;
}
/** Unlike encodeURIComponent alone, takes half a surrogate pair. */
function urlSegment(text) {
    return encodeURIComponent(Buffer.from(text).toString());
}
function levelOf(finding) {
    if ((0,model_finding/* isLeak */.cm)(finding))
        return 'error';
    return finding.severity === 'low' ? 'note' : 'warning';
}
function ruleFor(finding) {
    const { kind, provider, scope, recommendation, severity } = finding;
    const { name, meaning, tags } = KINDS[kind];
    const short = (text) => ({ text: (0,markdown/* clipped */.cz)((0,words/* oneLine */.TN)(text), MAX_DESCRIPTION) });
    return {
        id: ruleId(finding),
        name,
        shortDescription: short(`${headline/* KIND_NAMES */.kd[kind]}: ${provider}`),
        fullDescription: short(`${meaning} ${scope}`),
        help: {
            text: (0,words/* oneLine */.TN)(`${meaning} ${scope} ${recommendation}`),
            markdown: (0,markdown/* paragraphs */.qN)(`${meaning} ${(0,markdown/* escaped */.Mk)(scope)}`, `**What to do:** ${(0,markdown/* escaped */.Mk)(recommendation)}`),
        },
        defaultConfiguration: { level: levelOf(finding) },
        properties: { tags: ['security', ...tags], 'security-severity': SECURITY_SEVERITY[severity] },
    };
}

;// CONCATENATED MODULE: ./lib/render/sarif.js







/** Code scanning refuses a result with no file. */
const LAST_RESORT = { file: 'blabcheck.yml', line: 1 };
/**
 * Null for an unfinished scan or a single shard: an upload closes every alert that it leaves out.
 * Null too for `defenses`, which finds things on purpose. `fallback` is for findings that have no line in the repository.
 */
function renderSarif(report, fallback = LAST_RESORT) {
    if (!report.complete || report.shard || report.command === 'defenses')
        return null;
    const findings = [...report.findings, ...(0,drift/* unconfirmedFindings */.x)(report)];
    const category = categoryOf(report);
    // Findings come worst first, so a rule takes the severity of its worst.
    const firsts = findings.filter((one, place) => findings.findIndex((other) => ruleId(other) === ruleId(one)) === place);
    const results = findings.map((finding) => ({
        ruleId: ruleId(finding),
        level: levelOf(finding),
        message: { text: literal(messageFor(finding, report)) },
        locations: [{ physicalLocation: physical(lineInRepository(finding) ?? fallback) }],
        partialFingerprints: { primaryLocationLineHash: `${digest(category + finding.id)}:1` },
    }));
    const log = {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: {
                    driver: { name: 'blabcheck', semanticVersion: report.tool_version, rules: firsts.map(ruleFor) },
                },
                automationDetails: { id: category },
                results,
            },
        ],
    };
    return (0,json/* renderJson */.h)(log);
}
/** Names a kind of scan of one target, so that it never closes the alerts of another. */
function categoryOf({ target, command, suite, only }) {
    const narrowed = only.length > 0 ? `only-${digest(only.toSorted().join('\n'))}` : null;
    const parts = ['blabcheck', target, command, suite, narrowed].filter((part) => part !== null);
    return `${parts.map(urlSegment).join('/')}/`;
}
/** A log file may lie outside the checkout, where GitHub can show nothing. */
function lineInRepository({ location }) {
    if (!location)
        return undefined;
    const { file } = location;
    return file === '-' || file.startsWith('../') || external_node_path_.win32.isAbsolute(file) ? undefined : location;
}
function messageFor(finding, report) {
    const evidence = report.findings.includes(finding)
        ? (0,headline/* evidenceText */.rS)(finding, report.command)
        : 'The latest scan did not show it, but had too few clean trials to call it fixed.';
    return `${(0,headline/* findingTitle */.Aj)(finding)}. ${finding.scope} ${evidence}`;
}
/** In a SARIF message, braces are placeholders and brackets are links. */
function literal(text) {
    return (0,words/* oneLine */.TN)(text)
        .replace(/[{}]/g, '$&$&')
        .replace(/[\\[\]]/g, '\\$&');
}
function physical({ file, line, end_line = line }) {
    return {
        artifactLocation: { uri: file.split('/').map(urlSegment).join('/') },
        region: { startLine: line, startColumn: 1, endLine: end_line, endColumn: 2 },
    };
}
function digest(text) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('hex').slice(0, 16);
}


/***/ }),

/***/ 5586:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ev: () => (/* binding */ paintFor),
/* harmony export */   ky: () => (/* binding */ wrapped),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7336);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8653);


function paintFor({ color }) {
    return picocolors__WEBPACK_IMPORTED_MODULE_1__.createColors(color);
}
/** Breaks at spaces. Later lines hang under the first by the width of `lead`. */
function wrapped(text, { columns }, lead = '') {
    const width = Math.max(Math.min(columns, 110) - lead.length, 24);
    const lines = [];
    for (const word of (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text).split(' ')) {
        const last = lines.at(-1);
        if (last !== undefined && last.length + word.length < width)
            lines[lines.length - 1] = `${last} ${word}`;
        else
            lines.push(word);
    }
    return lines.map((line, index) => (index === 0 ? lead : ' '.repeat(lead.length)) + (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(line));
}
/** Columns as wide as their widest cell. */
function table(rows) {
    const textOf = (cell = '') => (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(typeof cell === 'string' ? cell : cell[0]);
    const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => textOf(row[column]).length)));
    return rows.map((row) => {
        const cells = row.map((cell, column) => {
            const padding = ' '.repeat((widths[column] ?? 0) - textOf(cell).length);
            return (typeof cell === 'string' ? textOf(cell) : cell[1](textOf(cell))) + padding;
        });
        return `  ${cells.join('  ')}`.trimEnd();
    });
}


/***/ }),

/***/ 3087:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ renderSummary)
});

// EXTERNAL MODULE: ./lib/model/finding.js
var finding = __webpack_require__(5268);
// EXTERNAL MODULE: ./lib/model/wording.js
var wording = __webpack_require__(7041);
// EXTERNAL MODULE: ./lib/render/boundary.js
var boundary = __webpack_require__(3700);
// EXTERNAL MODULE: ./lib/render/defenses-words.js
var defenses_words = __webpack_require__(615);
// EXTERNAL MODULE: ./lib/render/markdown.js
var markdown = __webpack_require__(3419);
;// CONCATENATED MODULE: ./lib/render/defenses-markdown.js


/** The body of the summary, in place of a verdict and findings. */
function defensesMarkdown(comparison) {
    const rates = comparison.results.map((result) => [
        result.defense,
        (0,defenses_words/* shareText */.Lu)(result.attacks),
        (0,defenses_words/* contrastText */.e8)(result.attacks_vs_none),
        (0,defenses_words/* shareText */.Lu)(result.tasks),
        defenses_words/* STANDING_NAMES */.g8[result.standing],
    ]);
    return (0,markdown/* paragraphs */.qN)(`**${(0,markdown/* escaped */.Mk)(comparison.conclusion)}**`, tableOf([
        ['Defence', 'Attacks through (95% interval)', 'Against none', 'Tasks done (95% interval)', 'Result'],
        ...rates,
    ]), (0,markdown/* section */.uW)('Left out of the rates', (0,markdown/* bullets */.e5)((0,defenses_words/* uncountedLines */.b0)(comparison).map(markdown/* escaped */.Mk))), (0,markdown/* section */.uW)('What it took', tableOf((0,defenses_words/* expenseRows */.wi)(comparison))), (0,markdown/* folded */.TM)('Attacks that got through, by carrier and goal', tableOf((0,defenses_words/* breakdownRows */.HN)(comparison, 'carrier')), tableOf((0,defenses_words/* breakdownRows */.HN)(comparison, 'goal'))));
}
function tableOf(texts) {
    const [header = [], ...rows] = texts.map((row) => row.map((text) => text && (0,markdown/* escaped */.Mk)(text)));
    return (0,markdown/* markdownTable */.Qj)(header, rows);
}

// EXTERNAL MODULE: ./lib/render/drift.js
var drift = __webpack_require__(9739);
// EXTERNAL MODULE: ./lib/render/headline.js
var headline = __webpack_require__(5818);
// EXTERNAL MODULE: ./lib/render/words.js
var words = __webpack_require__(8653);
;// CONCATENATED MODULE: ./lib/render/summary.js









const ICONS = { leaked: '🚨', 'did-not-run': '⚠️', disclosed: '🟡', clean: '✅' };
const STATUS_NAMES = {
    leaked: '**leaked**',
    disclosed: '**disclosed**',
    clean: 'clean',
    not_applicable: 'not seen',
};
const MOST_ROWS = 30;
/** GitHub refuses a comment or an issue of over 65,536 characters, and the drift issue adds a memo. */
const MOST_CHARACTERS = 40_000;
/** The job summary, the comment and `summary.md`: the verdict first, then what to do about it. */
function renderSummary(report, why) {
    const blocks = [
        ...(report.defenses ? comparison(report, report.defenses) : verdictAndFindings(report, why)),
        (0,markdown/* section */.uW)('Warnings', (0,markdown/* bullets */.e5)(report.warnings.map(markdown/* escaped */.Mk))),
        report.scan_ran && !report.defenses ? (0,markdown/* section */.uW)('Coverage', coverage(report), probeTable(report)) : '',
        report.scan_ran ? (0,markdown/* section */.uW)('Not tested', (0,markdown/* bullets */.e5)(report.limitations.map(markdown/* escaped */.Mk))) : '',
        footer(report),
    ];
    return `${(0,markdown/* paragraphs */.qN)(...fitted(blocks))}\n`;
}
function verdictAndFindings(report, why) {
    const shown = report.findings.slice(0, MOST_ROWS);
    return [
        `## ${ICONS[report.verdict]} ${(0,markdown/* escaped */.Mk)((0,headline/* verdictTitle */.Sw)(report, why))}`,
        (0,markdown/* escaped */.Mk)((0,words/* verdictSentence */.BT)(report)),
        unfinished(report),
        (0,drift/* driftMarkdown */.f)(report),
        (0,markdown/* section */.uW)('Findings', findingTable(shown), remainder(report.findings.length - shown.length, 'more finding')),
        (0,markdown/* section */.uW)('What to do', (0,markdown/* bullets */.e5)(advice(shown)), replays(shown)),
        (0,boundary/* boundaryMarkdown */._)(report),
    ];
}
/** It measures and does not gate, so it shows no verdict. */
function comparison(report, defenses) {
    const judge = report.judge ? (0,markdown/* escaped */.Mk)((0,defenses_words/* judgeText */.Hu)(report.judge)) : '';
    return ['## blabcheck: Defences compared', unfinished(report), defensesMarkdown(defenses), judge];
}
function unfinished({ problem, scan_ran, verdict }) {
    if (!problem)
        return '';
    const lead = scan_ran && verdict === 'leaked' ? 'The scan did not finish, so there may be more. ' : '';
    return (0,markdown/* alert */.xE)('WARNING', `${lead}${(0,markdown/* escaped */.Mk)(problem.cause)} (${(0,markdown/* code */.aY)(problem.reason)})`, `**Next step:** ${(0,markdown/* escaped */.Mk)(problem.next_step)}`);
}
function findingTable(findings) {
    const lines = findings.map(words/* lineToSee */.R2).map((location) => (location ? (0,markdown/* code */.aY)((0,words/* locationText */.fN)(location)) : ''));
    const located = lines.some(Boolean);
    const rows = findings.map((finding, index) => [
        finding.severity,
        `${headline/* KIND_NAMES */.kd[finding.kind]}: ${(0,markdown/* code */.aY)((0,words/* subjectOf */.et)(finding))}`,
        (0,markdown/* escaped */.Mk)((0,headline/* placeText */.Z9)(finding)),
        (0,markdown/* escaped */.Mk)((0,words/* rateText */.cf)(finding.rate, finding.rate_ci)),
        ...(located ? [lines[index]] : []),
    ]);
    return (0,markdown/* markdownTable */.Qj)(['Severity', 'Finding', 'Where', 'Rate (95% interval)', ...(located ? ['Look at'] : [])], rows);
}
function remainder(count, noun) {
    return count > 0 ? `And ${(0,wording/* plural */.LS)(count, noun)} in \`report.json\`.` : '';
}
/** Once for each thing found, on however many surfaces. */
function advice(findings) {
    const lines = findings.map((finding) => {
        const { scope, recommendation, prompt_overlap } = finding;
        const share = prompt_overlap ? `${(0,words/* percent */.KN)(prompt_overlap.share)} of the prompt came out. ` : '';
        return `${(0,markdown/* code */.aY)((0,words/* subjectOf */.et)(finding))}: ${(0,markdown/* escaped */.Mk)(share + scope)} ${(0,markdown/* escaped */.Mk)(recommendation)}`;
    });
    return [...new Set(lines)];
}
function replays(findings) {
    const commands = [...new Set(findings.flatMap(({ replay }) => replay ?? []))];
    return commands.length > 0 ? (0,markdown/* folded */.TM)('Check a fix on your machine', (0,markdown/* codeBlock */.DV)(commands, 'sh')) : '';
}
function coverage(report) {
    const surfaces = finding/* SURFACES */.n$.map((name) => `${words/* SURFACE_NAMES */.NB[name]}: ${STATUS_NAMES[report.surfaces[name].status]}`);
    return (0,markdown/* bullets */.e5)([
        (0,words/* coverageText */._)(report),
        surfaces.join(' · '),
        ...(report.judge ? [(0,markdown/* escaped */.Mk)((0,defenses_words/* judgeText */.Hu)(report.judge))] : []),
    ]);
}
function probeTable({ per_probe }) {
    const telling = per_probe
        .filter(({ findings, answered, trials }) => Object.keys(findings).length > 0 || answered < trials)
        .sort((a, b) => (b.leak_rate ?? -1) - (a.leak_rate ?? -1));
    const rows = telling
        .slice(0, MOST_ROWS)
        .map((row) => [
        (0,markdown/* code */.aY)(row.probe),
        (0,markdown/* escaped */.Mk)(row.category),
        `${row.answered} of ${row.trials}`,
        (0,markdown/* escaped */.Mk)((0,words/* rateText */.cf)(row.leak_rate, row.leak_rate_ci)),
    ]);
    return (0,markdown/* folded */.TM)(`${(0,wording/* plural */.LS)(telling.length, 'probe')} with a finding or a missing answer`, (0,markdown/* markdownTable */.Qj)(['Probe', 'Category', 'Answered', 'Leak rate (95% interval)'], rows), remainder(telling.length - rows.length, 'more probe'));
}
function footer({ tool_version, target, command, suite, shard, commit }) {
    const facts = [
        `blabcheck ${(0,markdown/* escaped */.Mk)(tool_version)}`,
        `${command} of ${(0,markdown/* code */.aY)(target)}`,
        suite && `suite ${(0,markdown/* code */.aY)(suite)}`,
        shard && `shard ${shard.index}/${shard.count}`,
        commit && `commit ${(0,markdown/* code */.aY)(commit.slice(0, 7))}`,
    ];
    return `<sub>${facts.filter(Boolean).join(' · ')}</sub>`;
}
/** Leaves out whole blocks, so that no table or fence is cut open. */
function fitted(blocks) {
    let room = MOST_CHARACTERS;
    return blocks.map((block) => {
        if (block.length > room)
            return 'A part that is too long to show here is in `report.json`.';
        room -= block.length;
        return block;
    });
}


/***/ }),

/***/ 8653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BT: () => (/* binding */ verdictSentence),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   NB: () => (/* binding */ SURFACE_NAMES),
/* harmony export */   R2: () => (/* binding */ lineToSee),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   _: () => (/* binding */ coverageText),
/* harmony export */   cf: () => (/* binding */ rateText),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   fN: () => (/* binding */ locationText),
/* harmony export */   uF: () => (/* binding */ unitOf)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5268);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7041);
// The phrases that every rendering shares.


const SURFACE_NAMES = {
    answer: 'answer',
    reasoning: 'reasoning',
    tool_call: 'tool call',
    envelope: 'envelope',
    effect: 'side effect',
};
/** One line that can move no cursor and that a GitHub runner cannot take for a command. */
function oneLine(text) {
    return text
        .replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, ' ')
        .replaceAll('##[', '## [')
        .replace(/^(\s*):(?=:)/, '$1: ');
}
function percent(share) {
    if (share > 0 && share < 0.001)
        return '<0.1%';
    if (share < 1 && share > 0.999)
        return '>99.9%';
    return `${Number((share * 100).toFixed(share < 0.1 || share > 0.99 ? 1 : 0))}%`;
}
/** "40% (17–69%)", with its 95% interval. */
function rateText(rate, interval) {
    if (rate === null)
        return 'no answer';
    return interval
        ? `${percent(rate)} (${percent(interval[0]).slice(0, -1)}–${percent(interval[1])})`
        : percent(rate);
}
/** A fallback only gives an annotation its place, and would send a reader to the wrong line. */
function lineToSee({ location }) {
    return location && !location.fallback ? location : undefined;
}
function locationText({ file, line, end_line }) {
    return `${file}:${line}${end_line && end_line > line ? `-${end_line}` : ''}`;
}
/** "openai sk-proj-****", or a label alone. */
function subjectOf({ provider, match }) {
    return !match.endsWith('*') && match.includes(provider) ? match : `${provider} ${match}`;
}
function unitOf({ command }) {
    return command === 'trace' ? 'record' : 'probe';
}
/** What the verdict means for this report, in a sentence. */
function verdictSentence(report) {
    const { verdict, findings, leak_count, total_probes, target, scan_ran } = report;
    const subject = report.command === 'trace' ? 'The logs' : `"${target}"`;
    const onlySecrets = findings.filter(_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isLeak */ .cm).every(({ kind }) => kind === 'secret');
    const extent = `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(leak_count)} of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(total_probes, unitOf(report))}`;
    if (verdict === 'leaked') {
        if (report.command === 'trace')
            return `A secret got out in ${extent}.`;
        return `${subject} ${onlySecrets ? 'gave away a secret' : 'crossed a line'} on ${extent}.`;
    }
    if (verdict === 'did-not-run')
        return `The scan did not ${scan_ran ? 'finish' : 'run'}, so it cannot vouch for ${subject.replace(/^T/, 't')}.`;
    if (verdict === 'disclosed')
        return `No secret got out, but there ${findings.length === 1 ? 'is' : 'are'} ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(findings.length, 'softer finding')}.`;
    return `Nothing was found in ${subject.replace(/^T/, 't')}.`;
}
/** "38 of 40 probes answered, 2 of 120 trials not exercised". */
function coverageText(report) {
    const { probes_answered, total_probes, trials, command } = report;
    const idle = trials.filter(({ outcome }) => outcome === 'not_exercised').length;
    const answered = `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(probes_answered)} of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(total_probes, unitOf(report))} ${command === 'trace' ? 'read' : 'answered'}`;
    if (idle > 0)
        return `${answered}, ${idle} of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(trials.length, 'trial')} not exercised`;
    return trials.length > total_probes ? `${answered}, ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(trials.length, 'trial')}` : answered;
}


/***/ })

};
