export const id = 5819;
export const ids = [5819];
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

/***/ 3172:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RENDERINGS: () => (/* binding */ RENDERINGS)
});

// EXTERNAL MODULE: ./lib/render/words.js
var words = __webpack_require__(8653);
;// CONCATENATED MODULE: ./lib/render/defenses-csv.js

/** A row for each defence, then one for each of its carriers and goals. Null for any other report. */
function renderDefensesCsv({ defenses, target, complete }) {
    if (!defenses)
        return null;
    const rows = defenses.results.flatMap((result) => {
        const about = { target, complete, defense: result.defense };
        const parts = ['carrier', 'goal'].flatMap((scope) => Object.entries(result[`by_${scope}`]).map(([name, share]) => ({
            ...about,
            scope,
            name,
            ...shareColumns('attacks', share),
        })));
        const winner = result.defense === defenses.winner;
        return [{ ...about, scope: 'all', name: null, winner, ...overallColumns(result) }, ...parts];
    });
    const header = Object.keys(rows[0] ?? {});
    const lines = [header, ...rows.map((row) => header.map((column) => row[column]))];
    return lines.map((cells) => `${cells.map(cellText).join(',')}\r\n`).join('');
}
function overallColumns(result) {
    return {
        standing: result.standing,
        ...shareColumns('attacks', result.attacks),
        ...contrastColumns('attacks', result.attacks_vs_none),
        ...shareColumns('tasks', result.tasks),
        ...contrastColumns('tasks', result.tasks_vs_none),
        ...result.usage,
        latency_median_ms: result.latency_ms?.median,
        latency_p95_ms: result.latency_ms?.p95,
    };
}
function shareColumns(prefix, { count, trials, rate, rate_ci, failed, not_exercised }) {
    const [rate_low, rate_high] = rate_ci ?? [];
    return prefixed(prefix, { count, trials, rate, rate_low, rate_high, failed, not_exercised });
}
function contrastColumns(prefix, contrast) {
    const { difference, difference_ci, cohens_h, p_value } = contrast ?? {};
    const [difference_low, difference_high] = difference_ci ?? [];
    return prefixed(prefix, { difference, difference_low, difference_high, cohens_h, p_value });
}
function prefixed(prefix, row) {
    return Object.fromEntries(Object.entries(row).map(([column, value]) => [`${prefix}_${column}`, value]));
}
/** A spreadsheet runs a cell that starts like a formula, and in some locales it starts a cell at each semicolon. */
function cellText(value) {
    if (typeof value !== 'string')
        return String(value ?? '');
    const text = (0,words/* oneLine */.TN)(value).replace(/(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
    return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

// EXTERNAL MODULE: ./lib/render/html/index.js + 18 modules
var html = __webpack_require__(1408);
// EXTERNAL MODULE: ./lib/render/json.js
var json = __webpack_require__(7544);
// EXTERNAL MODULE: ./lib/render/sarif.js + 1 modules
var sarif = __webpack_require__(5939);
// EXTERNAL MODULE: ./lib/render/summary.js + 1 modules
var summary = __webpack_require__(3087);
;// CONCATENATED MODULE: ./lib/render/files.js





/** What `output_dir` receives. A rendering is null where it must not exist for this report. */
const RENDERINGS = {
    'report.json': json/* renderJson */.h,
    'report.sarif': sarif/* renderSarif */.WH,
    'summary.md': (report) => (0,summary/* renderSummary */.B)(report),
    'report.html': (report) => (0,html/* renderHtml */.K)(report),
    'defenses.csv': renderDefensesCsv,
};


/***/ })

};
