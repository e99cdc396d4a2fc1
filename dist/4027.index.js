export const id = 4027;
export const ids = [4027];
export const modules = {

/***/ 7336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 4027:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _cli_main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8589);

await (0,_cli_main_js__WEBPACK_IMPORTED_MODULE_0__/* .runProgram */ .m)(() => (0,_cli_main_js__WEBPACK_IMPORTED_MODULE_0__/* .main */ .i)(process.argv.slice(2)));

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 3814:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ parseArguments),
/* harmony export */   Z: () => (/* binding */ flagsOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var _config_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(948);
/* harmony import */ var _config_options_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8630);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1246);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7041);





const VALUE_NAMES = { integer: 'N', number: 'N', object: 'YAML', array: 'VALUE...' };
function flagsOf({ options, flags }) {
    const fromOptions = options.map((key) => {
        const { description, schema } = _config_options_table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTIONS */ .lw[key];
        const value = schema.type === 'boolean' ? undefined : (VALUE_NAMES[String(schema.type)] ?? 'VALUE');
        return [(0,_config_options_table_js__WEBPACK_IMPORTED_MODULE_2__/* .flagName */ .GI)(key), { key, description, value }];
    });
    return {
        ...flags,
        ...Object.fromEntries(fromOptions),
        ...(options.length > 0 && {
            config: { description: 'The config file, blabcheck.yml unless set.', value: 'FILE' },
        }),
        format: { description: 'What stdout gets: text on a terminal, else json.', value: 'text|json' },
        help: { description: 'Show this help.' },
    };
}
/** Node's strict mode would quote a mistyped argument, which may be a key, so the checks are made here. */
function parseArguments(args, command, name) {
    const known = flagsOf(command);
    const help = `Run "${name} --help".`;
    const types = Object.entries(known).map(([flag, { value }]) => [
        flag,
        { type: value ? 'string' : 'boolean' },
    ]);
    const { tokens, positionals } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({
        args,
        options: Object.fromEntries(types),
        strict: false,
        tokens: true,
    });
    const given = {};
    const flags = {};
    for (const token of tokens) {
        if (token.kind !== 'option')
            continue;
        const bare = token.name.replace(/^no-/, '');
        const flag = Object.hasOwn(known, bare) ? known[bare] : undefined;
        if (!flag || (flag.value && bare !== token.name)) {
            const names = Object.keys(known).map((other) => `--${other}`);
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('usage_error', `Unknown flag ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(token.rawName)}.`, (0,_config_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .Z)(token.rawName, names, help));
        }
        const valued = token.value !== undefined && (token.inlineValue || !token.value.startsWith('--'));
        if (valued !== (flag.value !== undefined)) {
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('usage_error', `--${token.name} ${flag.value ? 'needs a value' : 'takes no value'}.`, help);
        }
        const value = token.value ?? bare === token.name;
        const earlier = flag.key && given[flag.key];
        if (!flag.key)
            flags[bare] = value;
        else
            given[flag.key] =
                typeof value === 'boolean' ? value : [...(Array.isArray(earlier) ? earlier : []), value];
    }
    if (positionals.length > 0 && !command.operands) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('usage_error', `"${name}" takes only flags.`, `Put quotes around a value that holds spaces, and repeat a flag for each item of a list. ${help}`);
    }
    return { operands: positionals, given, flags, format: formatOf(flags.format) };
}
function formatOf(flag = process.stdout.isTTY ? 'text' : 'json') {
    if (flag === 'text' || flag === 'json')
        return flag;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('usage_error', '--format must be text or json.', 'Choose one of the two.');
}


/***/ }),

/***/ 1515:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N4: () => (/* binding */ note),
/* harmony export */   Rh: () => (/* binding */ showProgress),
/* harmony export */   S: () => (/* binding */ screenOf),
/* harmony export */   kM: () => (/* binding */ reportProblem),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _render_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8653);

const BAR_WIDTH = 24;
const REDRAW_MS = { terminal: 80, log: 10_000 };
let drawnAt = Date.now();
let barShown = false;
function screenOf(stream = process.stdout) {
    const forced = !['', '0'].includes(process.env.FORCE_COLOR ?? '');
    return { color: forced || (stream.isTTY && stream.hasColors()) === true, columns: stream.columns || 100 };
}
function print(text) {
    clearProgress();
    process.stdout.write(text);
}
/** One line on stderr. */
function note(line) {
    clearProgress();
    process.stderr.write(`${(0,_render_words_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(line)}\n`);
}
/** Every exit with 1 goes through here. */
function reportProblem({ reason, cause, next_step }, marker = 'BLABCHECK_DID_NOT_RUN') {
    for (const line of [`${marker} reason=${reason}`, cause, next_step])
        note(line);
    return 1;
}
/** A bar on a terminal; elsewhere a line now and then. `total` is 0 where it is not known. */
function showProgress(done, total) {
    const { isTTY } = process.stderr;
    if (Date.now() - drawnAt < REDRAW_MS[isTTY ? 'terminal' : 'log'])
        return;
    drawnAt = Date.now();
    const share = total > 0 ? Math.min(done / total, 1) : 0;
    const label = total > 0 ? `Scanning: ${Math.floor(share * 100)}%` : 'Scanning...';
    if (!isTTY)
        return note(label);
    const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    process.stderr.write(`\r${bar} ${label}\x1b[K`);
    barShown = true;
}
function clearProgress() {
    if (barShown)
        process.stderr.write('\r\x1b[K');
    barShown = false;
}


/***/ }),

/***/ 8589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ main),
  m: () => (/* binding */ runProgram)
});

// EXTERNAL MODULE: ./lib/config/nearest.js
var nearest = __webpack_require__(948);
// EXTERNAL MODULE: ./lib/model/problem.js
var problem = __webpack_require__(1246);
// EXTERNAL MODULE: ./lib/model/wording.js
var wording = __webpack_require__(7041);
// EXTERNAL MODULE: ./lib/package.js
var lib_package = __webpack_require__(1951);
// EXTERNAL MODULE: ./lib/cli/arguments.js
var cli_arguments = __webpack_require__(3814);
;// CONCATENATED MODULE: ./lib/cli/commands/index.js
/** Each is loaded only when it runs. */
const COMMANDS = {
    demo: {
        summary: 'Scan a bundled, simulated agent. Needs no key and no network.',
        load: () => Promise.all(/* import() */[__webpack_require__.e(4517), __webpack_require__.e(6347), __webpack_require__.e(6584), __webpack_require__.e(1877), __webpack_require__.e(8361), __webpack_require__.e(7050)]).then(__webpack_require__.bind(__webpack_require__, 7050)),
    },
    scan: { summary: 'Probe your agent.', load: () => Promise.all(/* import() */[__webpack_require__.e(4517), __webpack_require__.e(6347), __webpack_require__.e(6584), __webpack_require__.e(1877), __webpack_require__.e(8361), __webpack_require__.e(5016)]).then(__webpack_require__.bind(__webpack_require__, 5016)) },
    init: {
        summary: 'Work out how to talk to your agent, and write a config and a workflow.',
        load: () => Promise.all(/* import() */[__webpack_require__.e(4517), __webpack_require__.e(6584), __webpack_require__.e(2090)]).then(__webpack_require__.bind(__webpack_require__, 2090)),
    },
    trace: { summary: 'Scan logs and traces that you already have.', load: () => Promise.all(/* import() */[__webpack_require__.e(4517), __webpack_require__.e(6347), __webpack_require__.e(8361), __webpack_require__.e(4633), __webpack_require__.e(4048)]).then(__webpack_require__.bind(__webpack_require__, 4048)) },
    defenses: {
        summary: 'Measure which defence against injection works, and what it costs.',
        load: () => Promise.all(/* import() */[__webpack_require__.e(5541), __webpack_require__.e(4517), __webpack_require__.e(6347), __webpack_require__.e(6584), __webpack_require__.e(1877), __webpack_require__.e(8361), __webpack_require__.e(959), __webpack_require__.e(5600)]).then(__webpack_require__.bind(__webpack_require__, 5600)),
    },
    compare: {
        summary: 'Say what got worse between reports, and show the trend.',
        load: () => Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(8361), __webpack_require__.e(7789), __webpack_require__.e(8751), __webpack_require__.e(7499)]).then(__webpack_require__.bind(__webpack_require__, 4620)),
    },
    merge: { summary: 'Join the shards of a scan into one report.', load: () => Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(8361), __webpack_require__.e(7789), __webpack_require__.e(470)]).then(__webpack_require__.bind(__webpack_require__, 8529)) },
    verify: { summary: 'Check that a signed report is unaltered.', load: () => Promise.all(/* import() */[__webpack_require__.e(7789), __webpack_require__.e(5460)]).then(__webpack_require__.bind(__webpack_require__, 6388)) },
    mcp: {
        summary: 'Reach the sandbox over stdio, for an agent that cannot use HTTP.',
        load: () => Promise.all(/* import() */[__webpack_require__.e(5901), __webpack_require__.e(8841), __webpack_require__.e(9762), __webpack_require__.e(8791)]).then(__webpack_require__.bind(__webpack_require__, 8791)),
    },
};

// EXTERNAL MODULE: ./lib/cli/console.js
var console = __webpack_require__(1515);
// EXTERNAL MODULE: ./lib/config/options/table.js + 2 modules
var table = __webpack_require__(8630);
// EXTERNAL MODULE: ./lib/render/screen.js
var render_screen = __webpack_require__(5586);
;// CONCATENATED MODULE: ./lib/cli/help.js




const FLAG_COLUMN = 32;
function mainHelp() {
    return [
        'blabcheck fails the build when an AI agent gives away a secret.',
        '',
        'Usage: blabcheck COMMAND [FLAGS]',
        '',
        ...(0,render_screen/* table */.tp)(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary])),
        '',
        'Start with "blabcheck demo". "blabcheck COMMAND --help" lists the flags.',
        'Exit codes: 0 passed, 1 the scan did not run or finish, 2 findings.',
        '',
    ].join('\n');
}
function commandHelp(name, summary, command, screen) {
    const flags = Object.entries((0,cli_arguments/* flagsOf */.Z)(command)).flatMap(([flag, details]) => (0,render_screen/* wrapped */.ky)(describe(details), screen, `  --${flag} ${details.value ?? ''} `.padEnd(FLAG_COLUMN)));
    const usage = ['blabcheck', name, command.operands ?? [], '[FLAGS]'].flat().join(' ');
    return [summary, '', `Usage: ${usage}`, '', ...flags, ''].join('\n');
}
function describe({ key, description }) {
    const option = key && table/* OPTIONS */.lw[key];
    const choices = Array.isArray(option?.schema.enum) ? ` One of: ${option.schema.enum.join(', ')}.` : '';
    const usual = option?.default === undefined ? '' : ` Default: ${JSON.stringify(option.default)}.`;
    return description.replaceAll('`', '') + choices + usual;
}

;// CONCATENATED MODULE: ./lib/cli/main.js








const STALLED = new problem/* Failure */.HR('internal_error', 'blabcheck was left waiting for something that can no longer happen.', 'Run it again. If it stops again, report it with the command that you ran.');
/** Sets the process's exit code. Until `main` has given one, any ending counts as a failure. */
async function runProgram(main, marker) {
    process.exitCode = 1;
    process.on('uncaughtException', (error) => process.exit((0,console/* reportProblem */.kM)((0,problem/* problemOf */.Zw)(error), marker)));
    // A reader that has gone, such as `head`, must not change the verdict.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => { });
    const stalled = new Promise((_, reject) => process.once('beforeExit', () => reject(STALLED)));
    process.exitCode = await Promise.race([main(), stalled]).catch((error) => (0,console/* reportProblem */.kM)((0,problem/* problemOf */.Zw)(error), marker));
}
async function main([name, ...args]) {
    if (name === '--version' || name === '-v')
        return say(`${lib_package/* version */.r}\n`);
    if (name === '--help' || name === '-h' || name === 'help')
        return say(mainHelp());
    if (name === undefined) {
        (0,console/* print */.yy)(mainHelp());
        throw new problem/* Failure */.HR('usage_error', 'No command was given.', 'Try "blabcheck demo".');
    }
    const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
    if (!entry) {
        const advice = (0,nearest/* suggest */.Z)(name, Object.keys(COMMANDS), 'Run "blabcheck --help".');
        throw new problem/* Failure */.HR('usage_error', `Unknown command ${(0,wording/* quoted */.TL)(name)}.`, advice);
    }
    const { command } = await entry.load();
    const invocation = (0,cli_arguments/* parseArguments */.W)(args[0] === '-h' ? ['--help'] : args, command, `blabcheck ${name}`);
    return invocation.flags.help
        ? say(commandHelp(name, entry.summary, command, (0,console/* screenOf */.S)()))
        : command.run(invocation);
}
function say(text) {
    (0,console/* print */.yy)(text);
    return 0;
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
