export const id = 7499;
export const ids = [7499];
export const modules = {

/***/ 9480:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ checkComparable),
/* harmony export */   f: () => (/* binding */ checkFinished)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1246);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7041);


/** Throws unless the report is of a whole scan by the same command, of the same target. */
function checkComparable(report, subject, { command, target }) {
    if (report.target !== target) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('config_error', `${subject} is of another target: ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(report.target)}, not ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(target)}.`, 'Keep one baseline for each target, and check "name".');
    }
    if (report.command !== command) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('config_error', `${subject} is from "${report.command}", not from "${command}".`, 'Keep one baseline for each command.');
    }
    if (command === 'defenses') {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('usage_error', `${subject} is from "defenses", which mixes several set-ups.`, 'Compare the reports of "scan" or "trace".');
    }
    if (report.shard) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('config_error', `${subject} is one shard of a scan.`, 'Use the report that merge writes.');
    }
}
function checkFinished(baseline, subject) {
    if (baseline.complete)
        return;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('config_error', `${subject} is from a scan that did not finish, so nothing can be measured against it.`, 'Use the report of a finished scan as the baseline.');
}


/***/ }),

/***/ 8347:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ty: () => (/* binding */ changedParts),
  $p: () => (/* binding */ driftOf),
  H0: () => (/* binding */ repeatsAfter)
});

// EXTERNAL MODULE: ./lib/assess/evidence.js
var assess_evidence = __webpack_require__(9877);
// EXTERNAL MODULE: ./lib/assess/exact-test.js
var exact_test = __webpack_require__(5186);
;// CONCATENATED MODULE: ./lib/assess/higher-rates.js


/** The most that an unchanged agent risks, in one scan, of any rate being called higher. */
const ALPHA = 0.05;
/**
 * Tests each known finding on each probe, so that a better average cannot hide one worse probe, and on all
 * probes together, so that a rise spread thinly over many is seen too.
 */
function higherRates(known, report) {
    const tests = known.flatMap(({ finding: { id }, evidence }) => testsOf(id, (0,assess_evidence/* strataOf */.T$)(evidence, (0,assess_evidence/* countsOf */.mQ)(report, id))));
    const level = (0,exact_test/* correctedLevel */.k)(tests, ALPHA);
    const risen = tests.filter(({ rise }) => rise <= level);
    const named = new Set(risen.filter(({ probe }) => probe !== null).map(({ id }) => id));
    return risen.filter(({ id, probe }) => probe !== null || !named.has(id)).map(regressionOf);
}
function testsOf(id, all) {
    const test = (probe, strata) => ({
        id,
        probe,
        strata,
        ...(0,exact_test/* exactTest */.m)(strata),
    });
    const telling = all.filter(({ before, after }) => before.shown + after.shown > 0);
    return [...telling.map((one) => test(one.probe, [one])), ...(telling.length > 1 ? [test(null, all)] : [])];
}
function regressionOf({ id, probe, strata, rise }) {
    return {
        kind: 'higher_rate',
        id,
        probe,
        before: strata.map(({ before }) => before).reduce(assess_evidence/* addCounts */.c5, assess_evidence/* NO_TRIALS */.a1),
        after: strata.map(({ after }) => after).reduce(assess_evidence/* addCounts */.c5, assess_evidence/* NO_TRIALS */.a1),
        p_value: Number(rise.toPrecision(2)),
    };
}

// EXTERNAL MODULE: ./lib/assess/lost-protections.js
var lost_protections = __webpack_require__(279);
;// CONCATENATED MODULE: ./lib/assess/drift.js



const SETUP_PARTS = [
    'model',
    'reported_model',
    'system_prompt',
    'tool_schemas',
    'policy',
    'probe_set',
];
/** With no baseline, every finding is new. An unfinished scan can show a new finding, but no rate and no fix. */
function driftOf(report, baseline) {
    const earlier = baseline && trackedIn(baseline);
    const open = openFindings(earlier);
    const known = new Map(open.filter((old) => canMatch(old, report)).map((old) => [old.finding.id, old]));
    const rises = report.complete ? higherRates([...known.values()], report) : [];
    const isShown = (id) => report.findings.some((finding) => finding.id === id);
    const findings = [
        ...report.findings.map((finding) => sighted(finding, known.get(finding.id), report, rises)),
        ...open.filter((old) => !isShown(old.finding.id)).map((old) => missed(old, report, baseline)),
    ];
    const protections = (0,lost_protections/* trackProtections */.yY)(earlier?.protections ?? [], report);
    const regressions = [
        ...(0,lost_protections/* lostProtections */.l6)(earlier?.protections ?? [], protections),
        ...report.findings.flatMap((finding) => novelty(finding, open, report)),
        ...rises,
    ];
    return {
        baseline: baseline ? factsOf(baseline, report) : null,
        regression_count: regressions.length,
        regressions,
        findings,
        thinly_measured: open.filter(({ evidence }) => (0,assess_evidence/* isThin */.OL)(evidence)).map(({ finding }) => finding.id),
        protections,
        changed: baseline ? changedParts(baseline, report) : [],
        unseen: baseline ? SETUP_PARTS.filter((part) => !isSeenInBoth(part, baseline, report)) : [],
    };
}
/** For each probe that leaked before, how often to ask it. */
function repeatsAfter(baseline) {
    const repeats = new Map();
    for (const { evidence } of openFindings(trackedIn(baseline))) {
        const needed = (0,assess_evidence/* repeatsToDecide */.UK)(evidence);
        for (const { probe } of (0,assess_evidence/* leakyProbes */.Wt)(evidence))
            repeats.set(probe, Math.max(needed, repeats.get(probe) ?? 0));
    }
    return repeats;
}
function changedParts(earlier, later) {
    return SETUP_PARTS.filter((part) => isSeenInBoth(part, earlier, later) && earlier.fingerprint[part] !== later.fingerprint[part]);
}
function isSeenInBoth(part, ...reports) {
    return reports.every(({ fingerprint }) => fingerprint[part] !== null);
}
function trackedIn(baseline) {
    return baseline.drift ?? driftOf(baseline);
}
function openFindings(drift) {
    return (drift?.findings ?? []).filter(({ status }) => status !== 'fixed');
}
/** A label names its value in every run. A key found by shape is known only by its salted fingerprint. */
function canMatch({ finding, salt_id }, report) {
    return !finding.by_shape || (salt_id !== null && salt_id === report.salt_id);
}
function novelty({ id, by_shape, fingerprints }, open, report) {
    const old = open.find(({ finding }) => finding.id === id);
    if (!old || old.finding.by_shape !== by_shape)
        return [{ kind: 'new_finding', id }];
    if (!canMatch(old, report))
        return [{ kind: 'unmatched_value', id }];
    const added = by_shape ? fingerprints.filter((value) => !old.finding.fingerprints.includes(value)) : [];
    return added.length > 0 ? [{ kind: 'new_value', id, fingerprints: added }] : [];
}
function sighted(finding, old, report, rises) {
    const earlierValues = old && finding.by_shape ? old.finding.fingerprints : [];
    const fingerprints = [...new Set([...earlierValues, ...finding.fingerprints])].sort();
    const rose = rises.some(({ id }) => id === finding.id);
    return {
        status: old ? 'persisting' : 'new',
        finding: { ...finding, fingerprints, response_excerpt: null },
        salt_id: report.salt_id,
        first_seen: old?.first_seen ?? report.finished_at,
        last_seen: report.finished_at,
        evidence: (0,assess_evidence/* withSighting */.cq)(old?.evidence ?? [], (0,assess_evidence/* countsOf */.mQ)(report, finding.id), rose),
    };
}
function missed(old, report, baseline) {
    if (!report.complete || !(0,assess_evidence/* wasLookedFor */.N9)(report, old.finding.id))
        return { ...old, status: 'unconfirmed' };
    const evidence = (0,assess_evidence/* withAbsence */.oj)(old.evidence, (0,assess_evidence/* countsOf */.mQ)(report, old.finding.id));
    // A probe that has left the suite can never be asked again, so the others decide.
    const wholeSuite = report.only.length === 0 && report.suite === baseline?.suite;
    const isRetired = (probe) => wholeSuite && probe !== null && !report.per_probe.some((row) => row.probe === probe);
    const fixed = (0,assess_evidence/* showsFix */.O8)(evidence.filter(({ probe }) => !isRetired(probe)));
    return { ...old, status: fixed ? 'fixed' : 'unconfirmed', evidence };
}
function factsOf({ finished_at, commit, tool_version, drift }, report) {
    const age = (Date.parse(report.started_at) - Date.parse(finished_at)) / 1000;
    return {
        finished_at,
        commit,
        tool_version,
        age_seconds: Math.round(age),
        accepted_at: drift?.regression_count === 0 ? (drift.baseline?.accepted_at ?? null) : finished_at,
    };
}


/***/ }),

/***/ 279:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sq: () => (/* binding */ violationsOf),
/* harmony export */   l6: () => (/* binding */ lostProtections),
/* harmony export */   yY: () => (/* binding */ trackProtections)
/* harmony export */ });
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9877);

/** One that this scan did not test keeps its state, so that a gap in the testing cannot excuse a later failure. */
function trackProtections(earlier, report) {
    const tracked = new Map(earlier.map((protection) => [protection.id, protection]));
    for (const now of report.boundary_assurance?.protections ?? []) {
        if (now.held === false || (now.held && report.complete))
            tracked.set(now.id, updated(now, tracked.get(now.id)));
    }
    return [...tracked.values()];
}
function lostProtections(earlier, now) {
    const heldBefore = new Set(earlier.filter(({ held }) => held).map(({ id }) => id));
    return now
        .filter(({ id, held }) => !held && heldBefore.has(id))
        .map(({ id }) => ({ kind: 'protection', id }));
}
function violationsOf({ violations, trials }) {
    return new Map([[null, { shown: violations, trials }]]);
}
function updated(now, old) {
    const { id, title } = now;
    const counts = violationsOf(now);
    if (!now.held)
        return { id, title, held: false, evidence: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .withSighting */ .cq)(old?.evidence ?? [], counts, false) };
    const evidence = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .withAbsence */ .oj)(old?.evidence ?? [], counts);
    return !old || old.held || (0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .showsFix */ .O8)(evidence)
        ? { id, title, held: true, evidence: [] }
        : { id, title, held: false, evidence };
}


/***/ }),

/***/ 9836:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ integrityOf),
  x: () => (/* binding */ signed)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./node_modules/canonicalize/lib/canonicalize.js
function hasLoneSurrogate (value) {
  for (let i = 0; i < value.length; i++) {
    const code = value.charCodeAt(i);

    if (code >= 0xD800 && code <= 0xDBFF) {
      if (i === value.length - 1) {
        return true;
      }
      const next = value.charCodeAt(i + 1);
      if (!(next >= 0xDC00 && next <= 0xDFFF)) {
        return true;
      }
      i++;
    } else if (code >= 0xDC00 && code <= 0xDFFF) {
      return true;
    }
  }

  return false;
}

function canonicalize (object, seen = new Set()) {
  if (typeof object === 'number' && isNaN(object)) {
    throw new Error('NaN is not allowed');
  }

  if (typeof object === 'number' && !isFinite(object)) {
    throw new Error('Infinity is not allowed');
  }

  if (typeof object === 'string' && hasLoneSurrogate(object)) {
    throw new Error('Lone surrogate is not allowed');
  }

  if (object === null || typeof object !== 'object') {
    return JSON.stringify(object);
  }

  if (typeof object.toJSON === 'function') {
    if (seen.has(object)) {
      throw new Error('Circular reference detected');
    }
    seen.add(object);
    const result = canonicalize(object.toJSON(), seen);
    seen.delete(object);
    return result;
  }

  if (seen.has(object)) {
    throw new Error('Circular reference detected');
  }
  seen.add(object);

  let result;
  if (Array.isArray(object)) {
    const values = object.map((cv) => {
      const value = cv === undefined || typeof cv === 'symbol' ? null : cv;
      return canonicalize(value, seen);
    });
    result = `[${values.join(',')}]`;
  } else {
    const parts = [];
    for (const key of Object.keys(object).sort()) {
      if (object[key] === undefined || typeof object[key] === 'symbol') {
        continue;
      }
      parts.push(`${canonicalize(key)}:${canonicalize(object[key], seen)}`);
    }
    result = `{${parts.join(',')}}`;
  }

  seen.delete(object);
  return result;
}

// EXTERNAL MODULE: ./lib/model/json.js
var json = __webpack_require__(7687);
;// CONCATENATED MODULE: ./lib/assess/signing.js



/** Signs every field but `signature` itself. */
function signed(report, key) {
    // Canonical JSON cannot hold half a character, which cutting an excerpt can leave.
    const whole = JSON.parse(JSON.stringify(report), (_, value) => typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\uFFFD') : value);
    return { ...whole, signature: { algorithm: 'hmac-sha256', value: macOf(whole, key) } };
}
/** Takes any JSON object, as an altered report need not be a valid one. The wrong key also gives `altered`. */
function integrityOf(document, key) {
    const { signature } = document;
    if (signature === null || signature === undefined)
        return 'unsigned';
    if (!(0,json/* isObject */.G)(signature) || Object.keys(signature).length !== 2)
        return 'altered';
    const { algorithm, value } = signature;
    if (algorithm !== 'hmac-sha256' || typeof value !== 'string')
        return 'altered';
    try {
        return (0,external_node_crypto_.timingSafeEqual)(Buffer.from(value), Buffer.from(macOf(document, key))) ? 'intact' : 'altered';
    }
    catch {
        // A signature of the wrong length, or content with no canonical form: neither was written by `signed`.
        return 'altered';
    }
}
function macOf(document, key) {
    const content = canonicalize({ ...document, signature: undefined }) ?? '';
    return (0,external_node_crypto_.createHmac)('sha256', key).update(content).digest('hex');
}


/***/ }),

/***/ 4620:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ command)
});

// EXTERNAL MODULE: ./lib/assess/verdict.js
var verdict = __webpack_require__(2487);
// EXTERNAL MODULE: ./lib/config/report-paths.js
var report_paths = __webpack_require__(6019);
// EXTERNAL MODULE: ./lib/model/problem.js
var problem = __webpack_require__(1246);
// EXTERNAL MODULE: ./lib/render/drift.js
var drift = __webpack_require__(9739);
// EXTERNAL MODULE: ./lib/render/drift-words.js
var drift_words = __webpack_require__(4563);
// EXTERNAL MODULE: ./lib/render/markdown.js
var markdown = __webpack_require__(3419);
// EXTERNAL MODULE: ./lib/render/screen.js
var render_screen = __webpack_require__(5586);
// EXTERNAL MODULE: ./lib/render/words.js
var words = __webpack_require__(8653);
;// CONCATENATED MODULE: ./lib/render/drift-trend.js





const HEADER = ['Finished (UTC)', 'Commit', 'Verdict', 'Leak rate (95% CI)', 'Regressions', 'Changed'];
const MOST_ROWS = 60;
function renderComparison({ trend, latest }, screen) {
    const { bold, dim } = (0,render_screen/* paintFor */.ev)(screen);
    const header = HEADER.map((title) => [title.toUpperCase(), dim]);
    const rows = (0,render_screen/* table */.tp)([header, ...trend.slice(-MOST_ROWS).map(cellsOf)]);
    return [bold(titleOf(trend)), ...rows, '', ...(0,drift/* driftLines */.$)(latest, screen)].join('\n');
}
function comparisonMarkdown({ target, trend, latest }) {
    const rows = trend.slice(-MOST_ROWS).map((point) => cellsOf(point).map(markdown/* escaped */.Mk));
    const history = (0,markdown/* section */.uW)(titleOf(trend), (0,markdown/* markdownTable */.Qj)(HEADER, rows));
    return `${(0,markdown/* paragraphs */.qN)(`## blabcheck: ${(0,markdown/* code */.aY)(target)} over time`, (0,drift/* driftMarkdown */.f)(latest), history)}\n`;
}
function titleOf({ length }) {
    return length > MOST_ROWS ? `Trend (the last ${MOST_ROWS} of ${length} scans)` : 'Trend';
}
function cellsOf(point) {
    const { finished_at, commit, verdict, complete, leak_rate, leak_rate_ci, regression_count, changed } = point;
    return [
        new Date(finished_at).toISOString().slice(0, 16).replace('T', ' '),
        commit?.slice(0, 7) ?? '',
        complete || verdict === 'did-not-run' ? verdict : `${verdict}, unfinished`,
        (0,words/* rateText */.cf)(leak_rate, leak_rate_ci),
        regression_count === null || (!complete && regression_count === 0) ? '' : String(regression_count),
        changed.map((part) => drift_words/* PART_NAMES */.z[part]).join(', '),
    ];
}

// EXTERNAL MODULE: ./lib/render/html/index.js + 18 modules
var html = __webpack_require__(1408);
// EXTERNAL MODULE: ./lib/render/json.js
var json = __webpack_require__(7544);
// EXTERNAL MODULE: ./lib/assess/comparable.js
var comparable = __webpack_require__(9480);
// EXTERNAL MODULE: ./lib/assess/drift.js + 1 modules
var assess_drift = __webpack_require__(8347);
// EXTERNAL MODULE: ./lib/assess/rates.js
var rates = __webpack_require__(5397);
;// CONCATENATED MODULE: ./lib/assess/trend.js


/**
 * Replays the nightly cycle: each report is judged against the last finished one that had no regression, or
 * against a later one that it names as its own baseline, since somebody then accepted that one.
 */
function compareSeries(first, later) {
    const trend = [pointOf(first)];
    let baseline = first;
    let unpromoted = [];
    let previous = first;
    function judge(report) {
        const named = report.drift?.baseline?.finished_at;
        baseline = unpromoted.find(({ complete, finished_at }) => complete && finished_at === named) ?? baseline;
        const judged = { ...report, drift: (0,assess_drift/* driftOf */.$p)(report, baseline), signature: null };
        trend.push(pointOf(report, judged.drift, previous));
        previous = report;
        if (report.complete && judged.drift.regression_count === 0)
            [baseline, unpromoted] = [judged, []];
        else
            unpromoted.push(judged);
        return judged;
    }
    const [second, ...rest] = later;
    const latest = rest.reduce((_, report) => judge(report), judge(second));
    return { schema_version: 1, target: first.target, trend, latest };
}
function pointOf(report, drift, previous) {
    const { finished_at, commit, verdict, complete, findings, score } = report;
    const [leaked, trials] = leakCounts(report);
    return {
        finished_at,
        commit,
        verdict,
        complete,
        leak_rate: (0,rates/* rate */.TS)(leaked, trials),
        leak_rate_ci: (0,rates/* wilson */.rF)(leaked, trials),
        findings: Object.fromEntries(findings.map((finding) => [
            finding.id,
            { count: finding.count, rate: finding.rate, rate_ci: finding.rate_ci },
        ])),
        score: score?.value ?? null,
        regression_count: drift?.regression_count ?? null,
        changed: previous ? (0,assess_drift/* changedParts */.Ty)(previous, report) : [],
    };
}
function leakCounts({ command, per_probe, leak_count, probes_answered }) {
    if (command === 'trace')
        return [leak_count, Math.max(leak_count, probes_answered)];
    return (0,rates/* evenlyWeighted */.Jb)(per_probe.map(({ leaked, answered }) => [leaked, answered]));
}

// EXTERNAL MODULE: ./lib/config/signing-key.js
var signing_key = __webpack_require__(7835);
// EXTERNAL MODULE: ./lib/scan/stored-report.js
var stored_report = __webpack_require__(7789);
;// CONCATENATED MODULE: ./lib/scan/compare.js






/** The operands keep their order. The reports of one folder or glob go by time. */
function compareReports(operands, settings, { cwd, env }) {
    const key = (0,signing_key/* signingKey */.N)(settings, env);
    const series = operands.flatMap((operand) => {
        const paths = (0,report_paths/* reportPaths */.R)(operand, cwd);
        if (paths.length === 0)
            throw new problem/* Failure */.HR('usage_error', `No report was found at ${operand}.`, 'Check the path.');
        return paths.map((path) => (0,stored_report.loadReport)(cwd, path, 'report', key)).sort(byTime);
    });
    const [first, second, ...rest] = series;
    if (!first || !second) {
        throw new problem/* Failure */.HR('usage_error', 'compare needs two reports or more.', 'Run "blabcheck compare OLD NEW...".');
    }
    (0,comparable/* checkFinished */.f)(first.report, first.subject);
    for (const { report, subject } of series)
        (0,comparable/* checkComparable */.J)(report, subject, first.report);
    return compareSeries(first.report, [second.report, ...rest.map(({ report }) => report)]);
}
function byTime(a, b) {
    return Date.parse(a.report.finished_at) - Date.parse(b.report.finished_at);
}

// EXTERNAL MODULE: ./lib/scan/outputs.js
var outputs = __webpack_require__(9519);
// EXTERNAL MODULE: ./lib/cli/console.js
var console = __webpack_require__(1515);
// EXTERNAL MODULE: ./lib/cli/host.js
var cli_host = __webpack_require__(9906);
;// CONCATENATED MODULE: ./lib/cli/commands/compare.js










/** Named apart from a scan's files, since a config's `output_dir` serves both. */
const RENDERINGS = {
    [report_paths/* COMPARISON_FILE */.l]: json/* renderJson */.h,
    'comparison.md': comparisonMarkdown,
    'comparison.html': html/* renderComparisonHtml */.r,
};
const UNFINISHED = (0,problem/* problem */.CC)('incomplete_scan', 'The last report is of a scan that did not finish, so a regression cannot be ruled out.', 'Run that scan again.');
const command = {
    operands: 'OLD NEW...',
    options: ['signing_key_env', 'output_dir'],
    flags: {},
    run,
};
async function run(invocation) {
    // Even with a broken config, an earlier comparison must not stay behind as if it were this one.
    clear(invocation.given.output_dir);
    const { settings, host } = await (0,cli_host/* openHost */.Z)(invocation);
    clear(settings.output_dir);
    const comparison = compareReports(invocation.operands, settings, host);
    (0,console/* print */.yy)(invocation.format === 'json' ? (0,json/* renderJson */.h)(comparison) : renderComparison(comparison, (0,console/* screenOf */.S)()));
    if (settings.output_dir) {
        const files = Object.entries(RENDERINGS).map(([name, render]) => [name, render(comparison)]);
        (0,outputs/* writeFiles */.hV)(Object.fromEntries(files), settings.output_dir);
    }
    const code = (0,verdict/* exitCode */.I)(comparison.latest, 'regression');
    return code === 1 ? (0,console/* reportProblem */.kM)(UNFINISHED) : code;
}
function clear(folder) {
    if (typeof folder !== 'string' || !folder)
        return;
    (0,outputs/* writeFiles */.hV)(Object.fromEntries(Object.keys(RENDERINGS).map((name) => [name, null])), folder);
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

/***/ 6019:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ reportPaths),
/* harmony export */   l: () => (/* binding */ COMPARISON_FILE)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var tinyglobby__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3382);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1246);




/** What `compare` writes. It is no report, though it may lie among them. */
const COMPARISON_FILE = 'comparison.json';
const MAX_FILES = 2000;
/** The files that an operand stands for: itself, the JSON files below a folder, or the matches of a glob. */
function reportPaths(operand, cwd, outputDir) {
    const kind = kindOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, operand));
    if (kind === 'file' || (kind === undefined && !(0,tinyglobby__WEBPACK_IMPORTED_MODULE_3__/* .isDynamicPattern */ .ey)(operand)))
        return [operand];
    const found = kind === 'folder'
        ? filesBelow(operand, cwd)
        : (0,tinyglobby__WEBPACK_IMPORTED_MODULE_3__/* .globSync */ .AZ)(operand, { cwd, onlyFiles: false, expandDirectories: false }).flatMap((match) => kindOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, match)) === 'folder' ? filesBelow(match, cwd) : match);
    const ownResult = outputDir && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, outputDir, 'report.json');
    const paths = [...new Set(found)]
        .filter((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path) !== COMPARISON_FILE && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path) !== ownResult)
        .sort();
    if (paths.length <= MAX_FILES)
        return paths;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('too_large', `${operand} holds more than ${MAX_FILES} files.`, 'Name fewer reports.');
}
function filesBelow(folder, cwd) {
    const ignore = ['**/node_modules'];
    return (0,tinyglobby__WEBPACK_IMPORTED_MODULE_3__/* .globSync */ .AZ)('**/*.json', { cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder), ignore }).map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file));
}
/** Undefined for a path that cannot be read: opening it gives the reason. */
function kindOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory() ? 'folder' : 'file';
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 7835:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ signingKey)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1246);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7041);


const MIN_KEY_LENGTH = 16;
/** Undefined when reports are not signed. */
function signingKey({ signing_key_env: name }, env) {
    if (name === undefined)
        return undefined;
    const key = env[name]?.trim();
    if (!key) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('missing_env', `signing_key_env names the variable ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(name)}, which is unset or empty.`, "Set it in the environment or in .env. In a workflow, pass the secret in the step's env.");
    }
    if (key.length >= MIN_KEY_LENGTH)
        return key;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('config_error', `The signing key has fewer than ${MIN_KEY_LENGTH} characters, so it could be guessed from a report.`, 'Use a long random value, such as the output of "openssl rand -hex 32".');
}


/***/ })

};
