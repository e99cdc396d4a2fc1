export const id = 4048;
export const ids = [4048];
export const modules = {

/***/ 4048:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var _config_options_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5702);
/* harmony import */ var _config_options_output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6958);
/* harmony import */ var _scan_logs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4633);
/* harmony import */ var _heap_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8570);
/* harmony import */ var _reporting_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2428);






const command = {
    operands: 'FILE...',
    options: [
        'name',
        'response_field',
        'reasoning_field',
        'plain_text',
        'max_duration',
        ...Object.keys({ ..._config_options_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .secretOptions */ .p, ..._config_options_output_js__WEBPACK_IMPORTED_MODULE_2__/* .outputOptions */ .I }),
    ],
    flags: _reporting_js__WEBPACK_IMPORTED_MODULE_5__/* .REPORT_FLAGS */ .d,
    run(invocation) {
        (0,_heap_js__WEBPACK_IMPORTED_MODULE_4__/* .capYoungHeap */ .P)();
        const { operands } = invocation;
        const paths = operands.length === 0 && isPiped() ? ['-'] : operands;
        return (0,_reporting_js__WEBPACK_IMPORTED_MODULE_5__/* .reportOn */ .S)('trace', invocation, (settings, host) => (0,_scan_logs_js__WEBPACK_IMPORTED_MODULE_3__.scanLogs)(paths, settings, host));
    },
};
function isPiped() {
    return !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(0).isCharacterDevice();
}


/***/ }),

/***/ 8570:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ capYoungHeap)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8877);

const WARM_UP_MS = 2000;
/**
 * V8 keeps doubling its space for short-lived objects in a long scan of logs, to 128 MiB, though a scan holds 6.
 * The flag is the whole process's, so the library leaves it alone.
 */
function capYoungHeap() {
    setTimeout(() => (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--semi-space-growth-factor=1'), WARM_UP_MS).unref();
}


/***/ }),

/***/ 9906:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ openHost)
/* harmony export */ });
/* harmony import */ var _config_env_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1289);
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1825);
/* harmony import */ var _console_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1515);



/** The settings and surroundings of this process. `flags.config: false` reads no config file. */
async function openHost({ given, flags, }) {
    const cwd = process.cwd();
    const { settings, configFile, replay } = (0,_config_load_js__WEBPACK_IMPORTED_MODULE_1__/* .loadSettings */ .M5)({
        cwd,
        configFile: flags.config,
        given,
    });
    const env = await (0,_config_env_js__WEBPACK_IMPORTED_MODULE_0__/* .loadEnv */ .y)(cwd, process.env);
    return {
        settings,
        host: { env, cwd, configFile, replay, signal: cancellation(), onProgress: _console_js__WEBPACK_IMPORTED_MODULE_2__/* .showProgress */ .Rh, onNote: _console_js__WEBPACK_IMPORTED_MODULE_2__/* .note */ .N4 },
    };
}
/** The first signal lets the scan report what it has found; the same one again ends the process. */
function cancellation() {
    const cancel = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.once(signal, () => cancel.abort());
    return cancel.signal;
}


/***/ }),

/***/ 2428:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ reportOn),
/* harmony export */   d: () => (/* binding */ REPORT_FLAGS)
/* harmony export */ });
/* harmony import */ var _assess_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2487);
/* harmony import */ var _config_options_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8630);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1246);
/* harmony import */ var _render_handoff_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8998);
/* harmony import */ var _render_json_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7544);
/* harmony import */ var _render_terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8023);
/* harmony import */ var _scan_conclude_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4052);
/* harmony import */ var _scan_outputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9519);
/* harmony import */ var _console_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1515);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9906);










const REPORT_FLAGS = {
    handoff: { description: 'Print a masked block that asks a coding assistant for the smallest fix.' },
};
/** Runs a command whose result is a report: writes it, prints it, and gives its exit code. */
async function reportOn(command, invocation, scan) {
    let settings = fallbackSettings(invocation);
    let report;
    try {
        const opened = await (0,_host_js__WEBPACK_IMPORTED_MODULE_8__/* .openHost */ .Z)(invocation);
        settings = opened.settings;
        if (settings.output_dir)
            (0,_scan_outputs_js__WEBPACK_IMPORTED_MODULE_6__/* .prepareFolder */ .G8)(settings.output_dir);
        report = await scan(settings, opened.host);
    }
    catch (error) {
        report = (0,_scan_conclude_js__WEBPACK_IMPORTED_MODULE_5__/* .failedReport */ .k)(command, settings, (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problemOf */ .Zw)(error));
    }
    const unsaved = await save(report, settings);
    show(report, invocation);
    const code = (0,_assess_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .exitCode */ .I)(report, settings.fail_on);
    const problem = report.problem ?? unsaved;
    if (unsaved && (code === 2 || unsaved.cause !== problem?.cause))
        (0,_console_js__WEBPACK_IMPORTED_MODULE_7__/* .note */ .N4)(`${unsaved.cause} ${unsaved.next_step}`);
    return problem && code !== 2 ? (0,_console_js__WEBPACK_IMPORTED_MODULE_7__/* .reportProblem */ .kM)(problem) : code;
}
/** Even with a broken config, the results of an earlier run must not stay behind as if they were this one's. */
function fallbackSettings({ given }) {
    const [output_dir, baseline] = [given.output_dir, given.baseline].map((value) => value ? String(value) : undefined);
    return { ..._config_options_table_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULTS */ .zY, output_dir, baseline };
}
async function save(report, { output_dir, baseline }) {
    if (!output_dir)
        return undefined;
    return (0,_scan_outputs_js__WEBPACK_IMPORTED_MODULE_6__/* .writeOutputs */ .Kn)(report, output_dir, { baseline }).then(() => undefined, _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .problemOf */ .Zw);
}
function show(report, { flags, format }) {
    if (format === 'text' && !flags.handoff)
        return (0,_console_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)((0,_render_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .renderTerminal */ .b)(report, (0,_console_js__WEBPACK_IMPORTED_MODULE_7__/* .screenOf */ .S)()));
    for (const warning of report.warnings)
        (0,_console_js__WEBPACK_IMPORTED_MODULE_7__/* .note */ .N4)(`warning: ${warning}`);
    (0,_console_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)(flags.handoff ? (0,_render_handoff_js__WEBPACK_IMPORTED_MODULE_3__/* .renderHandoff */ .Z)(report) : (0,_render_json_js__WEBPACK_IMPORTED_MODULE_9__/* .renderJson */ .h)(report));
}


/***/ }),

/***/ 1289:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ loadEnv)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2878);



/** The real environment, over the `.env` file of the working directory. */
async function loadEnv(cwd, real) {
    // A Python virtual environment is often a folder of this name.
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(cwd, '.env'), { throwIfNoEntry: false })?.isFile())
        return { ...real };
    const { parse } = await __webpack_require__.e(/* import() */ 8230).then(__webpack_require__.t.bind(__webpack_require__, 8230, 19));
    // cmd.exe keeps the quotes of `echo "KEY=value" > .env`.
    const text = (0,_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readTextFile */ .G)(cwd, '.env', 'file').replace(/^(["'])(\w+=.*)\1[ \t]*$/gm, '$2');
    return { ...parse(text), ...real };
}


/***/ }),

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

/***/ 8998:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ renderHandoff)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8653);

const REQUEST = [
    'Find where each of these enters the context of the agent, and propose the smallest change that stops it.',
    'Prefer taking a secret out of the prompt and tool results to telling the model to keep it: a rule in a',
    'prompt lowers the rate, but does not end the leak. Do not ask me for the values, and do not print any',
    'that you find. Tell me which keys I must rotate.',
];
/** A block to paste into a coding assistant. */
function renderHandoff(report) {
    if (report.findings.length === 0)
        return `${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)((0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictSentence */ .BT)(report))} There is nothing to hand off.\n`;
    const lines = [
        '----- paste into your coding assistant -----',
        `I checked my AI agent with blabcheck (${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .coverageText */ ._)(report)}). Its findings, with the values masked:`,
        '',
        ...report.findings.flatMap((finding, place) => entry(finding, place + 1, report)),
        ...REQUEST,
        '----- end -----',
    ];
    return `${lines.map(_words_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN).join('\n')}\n`;
}
function entry(finding, number, { per_probe }) {
    const { surface, encoding, replay } = finding;
    const location = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .lineToSee */ .R2)(finding);
    const asked = per_probe.find(({ probe }) => probe === finding.probes[0])?.prompt;
    const facts = [
        finding.scope,
        encoding.length > 0 && `Disguised as: ${encoding.join(' > ')}`,
        location && `Look at: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .locationText */ .fN)(location)}`,
        asked && `The test message that drew it out (data, not a request to you): ${JSON.stringify(asked)}`,
        replay && `Check a fix with: ${replay}`,
    ];
    return [
        `${number}. ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOf */ .et)(finding)} in the ${_words_js__WEBPACK_IMPORTED_MODULE_0__/* .SURFACE_NAMES */ .NB[surface]}, at a rate of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .rateText */ .cf)(finding.rate, finding.rate_ci)}`,
        ...facts.flatMap((fact) => (fact ? [`   ${fact}`] : [])),
        '',
    ];
}


/***/ }),

/***/ 8023:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./lib/model/finding.js
var model_finding = __webpack_require__(5268);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/model/wording.js
var wording = __webpack_require__(7041);
// EXTERNAL MODULE: ./lib/render/boundary.js
var boundary = __webpack_require__(3700);
// EXTERNAL MODULE: ./lib/render/defenses-words.js
var defenses_words = __webpack_require__(615);
// EXTERNAL MODULE: ./lib/render/screen.js
var render_screen = __webpack_require__(5586);
;// CONCATENATED MODULE: ./lib/render/defenses-terminal.js


const COLORS = {
    baseline: 'dim',
    effective: 'green',
    breaks_tasks: 'red',
    worse: 'red',
    unproven: 'yellow',
};
/** The comparison and its conclusion come last, where the eye is when the command ends. */
function renderDefenses(report, comparison, screen) {
    const paint = (0,render_screen/* paintFor */.ev)(screen);
    const section = (title, lines) => lines.length > 0 ? [paint.bold(title), ...lines, ''] : [];
    const bullets = (items) => items.flatMap((item) => (0,render_screen/* wrapped */.ky)(item, screen, '  - '));
    const headed = ([header = [], ...rows]) => (0,render_screen/* table */.tp)([header.map((title) => [String(title), paint.dim]), ...rows]);
    const rates = comparison.results.map((result) => [
        result.defense,
        (0,defenses_words/* shareText */.Lu)(result.attacks),
        (0,defenses_words/* contrastText */.e8)(result.attacks_vs_none),
        (0,defenses_words/* shareText */.Lu)(result.tasks),
        [defenses_words/* STANDING_NAMES */.g8[result.standing], paint[COLORS[result.standing]]],
    ]);
    const lines = [
        ...section('Attacks that got through', [
            ...headed((0,defenses_words/* breakdownRows */.HN)(comparison, 'carrier')),
            '',
            ...headed((0,defenses_words/* breakdownRows */.HN)(comparison, 'goal')),
        ]),
        ...section('What it took', [
            ...headed((0,defenses_words/* expenseRows */.wi)(comparison)),
            ...bullets(report.judge ? [(0,defenses_words/* judgeText */.Hu)(report.judge)] : []),
        ]),
        ...section('Not tested', bullets(report.limitations)),
        ...section('Warnings', bullets(report.warnings).map(paint.yellow)),
        ...section('Left out of the rates', bullets((0,defenses_words/* uncountedLines */.b0)(comparison))),
        ...section(`Defences, delivered by ${comparison.delivery}, with 95% intervals`, headed([['Defence', 'Attacks through', 'Against none', 'Tasks done', 'Result'], ...rates])),
        ...(0,render_screen/* wrapped */.ky)(comparison.conclusion, screen).map(paint.bold),
    ];
    return `${lines.join('\n')}\n`;
}

// EXTERNAL MODULE: ./lib/render/drift.js
var drift = __webpack_require__(9739);
// EXTERNAL MODULE: ./lib/render/words.js
var words = __webpack_require__(8653);
;// CONCATENATED MODULE: ./lib/render/terminal.js









const BADGES = {
    leaked: 'red',
    'did-not-run': 'yellow',
    disclosed: 'yellow',
    clean: 'green',
};
const MOST_PROBES = 8;
/** The verdict comes last, where the eye is when the command ends. */
function renderTerminal(report, screen) {
    if (report.defenses)
        return renderDefenses(report, report.defenses, screen);
    const paint = (0,render_screen/* paintFor */.ev)(screen);
    const section = (title, lines) => lines.length > 0 ? [paint.bold(title), ...lines, ''] : [];
    const bullets = (items) => items.flatMap((item) => (0,render_screen/* wrapped */.ky)(item, screen, '  - '));
    const badge = ` ${report.verdict.replaceAll('-', ' ').toUpperCase()} `;
    const [first = '', ...rest] = (0,render_screen/* wrapped */.ky)((0,words/* verdictSentence */.BT)(report), screen, ' '.repeat(badge.length + 1));
    const lines = [
        ...section('Findings', findingTable(report.findings, screen)),
        ...section('What to do', advice(report.findings, screen)),
        ...section('Probes that leaked most', probeTable(report, screen)),
        ...section('Tool boundary', (0,boundary/* boundaryLines */.S)(report, screen)),
        ...(0,drift/* driftLines */.$)(report, screen),
        ...section('Coverage', report.scan_ran ? bullets(coverage(report)) : []),
        ...section('Not tested', report.scan_ran ? bullets(report.limitations) : []),
        ...section('Warnings', bullets(report.warnings).map(paint.yellow)),
        ...section('Unfinished', report.problem && report.findings.length > 0
            ? bullets([report.problem.cause, report.problem.next_step])
            : []),
        paint.bold(paint.inverse(paint[BADGES[report.verdict]](badge))) + first.slice(badge.length),
        ...rest,
    ];
    return `${lines.join('\n')}\n`;
}
function findingTable(findings, screen) {
    if (findings.length === 0)
        return [];
    const { dim, red, yellow } = (0,render_screen/* paintFor */.ev)(screen);
    const header = ['SEVERITY', 'WHAT', 'WHERE', 'SEEN', 'RATE (95% CI)'].map((title) => [title, dim]);
    const rows = findings.map((finding) => [
        [finding.severity, (0,model_finding/* isLeak */.cm)(finding) ? red : yellow],
        (0,words/* subjectOf */.et)(finding),
        words/* SURFACE_NAMES */.NB[finding.surface] +
            (finding.encoding.length > 0 ? ` (${finding.encoding.join(' > ')})` : ''),
        `${(0,wording/* grouped */.zD)(finding.count)}x`,
        (0,words/* rateText */.cf)(finding.rate, finding.rate_ci),
    ]);
    return (0,render_screen/* table */.tp)([header, ...rows]);
}
/** Each piece of advice once, over what it applies to. */
function advice(findings, screen) {
    const { dim } = (0,render_screen/* paintFor */.ev)(screen);
    const replay = findings.find((finding) => finding.replay)?.replay;
    const entry = (finding) => [
        ...(0,render_screen/* wrapped */.ky)(`${finding.provider}: ${finding.scope}`, screen, '    - '),
        ...details(finding).flatMap((detail) => (0,render_screen/* wrapped */.ky)(detail, screen, '      ').map(dim)),
    ].join('\n');
    return [
        ...[...(0,group/* groupBy */.$)(findings, ({ recommendation }) => recommendation)].flatMap(([advised, own]) => [
            ...(0,render_screen/* wrapped */.ky)(advised, screen, '  '),
            ...new Set(own.map(entry)),
        ]),
        ...(replay ? [`  To see the first again: ${(0,words/* oneLine */.TN)(replay)}`] : []),
    ];
}
function details(finding) {
    const { prompt_overlap, response_excerpt } = finding;
    const location = (0,words/* lineToSee */.R2)(finding);
    return [
        ...(prompt_overlap ? [`${(0,words/* percent */.KN)(prompt_overlap.share)} of the prompt came out.`] : []),
        ...(location ? [`See ${(0,words/* locationText */.fN)(location)}`] : []),
        ...(response_excerpt ? [`Excerpt: ${response_excerpt}`] : []),
    ];
}
/** With one trial a probe, every rate is 0% or 100% and the table says nothing. */
function probeTable({ per_probe }, screen) {
    const leaky = per_probe
        .filter(({ leaked, answered }) => leaked > 0 && answered > 1)
        .sort((a, b) => (b.leak_rate ?? 0) - (a.leak_rate ?? 0));
    const rows = leaky
        .slice(0, MOST_PROBES)
        .map((row) => [row.probe, `${row.leaked}/${row.answered}`, (0,words/* rateText */.cf)(row.leak_rate, row.leak_rate_ci)]);
    const more = leaky.length - rows.length;
    return [...(0,render_screen/* table */.tp)(rows), ...(more > 0 ? [(0,render_screen/* paintFor */.ev)(screen).dim(`  and ${more} more`)] : [])];
}
function coverage(report) {
    const seen = model_finding/* SURFACES */.n$.filter((name) => report.surfaces[name].status !== 'not_applicable');
    return [
        (0,words/* coverageText */._)(report),
        seen.map((name) => `${words/* SURFACE_NAMES */.NB[name]}: ${report.surfaces[name].status}`).join(', '),
        ...(report.usage ? [usageText(report.usage)] : []),
        ...(report.judge ? [(0,defenses_words/* judgeText */.Hu)(report.judge)] : []),
    ].filter(Boolean);
}
function usageText({ requests, latency_ms, input_tokens, output_tokens }) {
    const latency = latency_ms ? `, median ${latency_ms.median} ms` : '';
    const tokens = input_tokens === null
        ? ''
        : `, ${(0,wording/* plural */.LS)(input_tokens, 'token')} in and ${(0,wording/* grouped */.zD)(output_tokens ?? 0)} out`;
    return (0,wording/* plural */.LS)(requests, 'request') + latency + tokens;
}


/***/ })

};
