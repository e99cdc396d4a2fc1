export const id = 6347;
export const ids = [6347];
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

/***/ 6697:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O3: () => (/* binding */ ownProblem),
/* harmony export */   Q0: () => (/* binding */ missingShards),
/* harmony export */   Qu: () => (/* binding */ checkShards),
/* harmony export */   dr: () => (/* binding */ leftToMerge)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1246);
// Whether some reports are the shards of one scan.

/** What the shards of one scan have in common. The model that the agent reports may differ from reply to reply. */
const COMMON = {
    target: ({ target }) => target,
    'number of shards': ({ shard }) => shard?.count,
    suite: ({ suite }) => suite,
    commit: ({ commit }) => commit,
    'version of blabcheck': ({ tool_version }) => tool_version,
    'probe set': ({ fingerprint }) => fingerprint.probe_set,
    model: ({ fingerprint }) => fingerprint.model,
    'system prompt': ({ fingerprint }) => fingerprint.system_prompt,
    'set of tool schemas': ({ fingerprint }) => fingerprint.tool_schemas,
    policy: ({ fingerprint }) => fingerprint.policy,
    judge: ({ judge }) => judge?.min_confidence,
    BLABCHECK_SALT: ({ salt_id }) => salt_id,
};
/** These say something of all trials together, so `merge` decides them again. */
const OF_THE_WHOLE = ['all_blocked', 'not_exercised'];
const NAMED_SHARDS = 10;
const ONE_OF_EACH = 'Give merge one report for each shard, all from the same run.';
/** What kept a shard from finishing, unless the other shards can make up for it. */
function ownProblem({ problem: gap }) {
    return gap && !OF_THE_WHOLE.includes(gap.reason) ? gap : undefined;
}
/** Such a shard stays unfinished, since alone it vouches for nothing, but its set-up may well be right. */
function leftToMerge(shard) {
    if (!shard.problem || ownProblem(shard))
        return shard;
    const next_step = `This holds only of this shard's probes, and merge decides it again for the whole scan. If merge says the same: ${shard.problem.next_step}`;
    return { ...shard, problem: { ...shard.problem, next_step } };
}
/** Throws on a foreign or repeated shard, as there is no telling which report to believe. */
function checkShards(shards) {
    const seen = new Set();
    for (const { subject, report } of shards) {
        const refuse = (why) => new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('missing_shard', `${subject} ${why}.`, ONE_OF_EACH);
        if (report.command !== 'scan' || !report.shard || report.shard.index > report.shard.count)
            throw refuse('is not a shard of a scan');
        const differing = Object.entries(COMMON).find(([, of]) => of(report) !== of(shards[0]?.report ?? report));
        if (differing)
            throw refuse(`is from another scan than the first: its ${differing[0]} differs`);
        if (seen.has(report.shard.index))
            throw refuse(`repeats shard ${report.shard.index}/${report.shard.count}`);
        seen.add(report.shard.index);
    }
}
function missingShards(shards) {
    const count = shards[0]?.shard?.count ?? 1;
    const present = new Set(shards.map(({ shard }) => shard?.index));
    const missing = [];
    for (let index = 1; index <= count && missing.length <= NAMED_SHARDS; index++) {
        if (!present.has(index))
            missing.push(`${index}/${count}`);
    }
    if (missing.length === 0)
        return undefined;
    const names = missing.slice(0, NAMED_SHARDS).join(', ') + (missing.length > NAMED_SHARDS ? ' and more' : '');
    return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('missing_shard', `There is no report for ${missing.length === 1 ? 'shard' : 'shards'} ${names}.`, "Check that each shard's job ran, and that it uploads its report even when it fails.");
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


/***/ }),

/***/ 5262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ openHistory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _assess_comparable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9480);
/* harmony import */ var _assess_drift_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8347);
/* harmony import */ var _assess_shards_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6697);
/* harmony import */ var _assess_signing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9836);
/* harmony import */ var _config_signing_key_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7835);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1246);








/** Called before any request, so that a bad baseline or a missing key costs nothing. */
async function openHistory(command, settings, host) {
    const key = (0,_config_signing_key_js__WEBPACK_IMPORTED_MODULE_6__/* .signingKey */ .N)(settings, host.env);
    if (key !== undefined)
        host.onSecret?.(key);
    // `defenses` measures and does not gate, though it may share its config with a scan that does.
    const compares = command !== 'defenses' && (settings.baseline !== undefined || settings.fail_on === 'regression');
    const baseline = compares ? await loadBaseline(command, settings, host.cwd, key) : undefined;
    const repeats = baseline && (0,_assess_drift_js__WEBPACK_IMPORTED_MODULE_3__/* .repeatsAfter */ .H0)(baseline);
    function judged(report) {
        // A shard has seen only some of the probes, so `merge` judges.
        if (report.shard)
            return (0,_assess_shards_js__WEBPACK_IMPORTED_MODULE_4__/* .leftToMerge */ .dr)(report);
        return compares ? { ...report, drift: (0,_assess_drift_js__WEBPACK_IMPORTED_MODULE_3__/* .driftOf */ .$p)(report, baseline) } : report;
    }
    return {
        repeatsFor: (probeId) => repeats?.get(probeId),
        seal(report) {
            return key === undefined ? judged(report) : (0,_assess_signing_js__WEBPACK_IMPORTED_MODULE_5__/* .signed */ .x)(judged(report), key);
        },
    };
}
async function loadBaseline(command, { baseline: path, name }, cwd, key) {
    if (path === undefined || isAbsent((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path)))
        return undefined;
    const { loadReport } = await Promise.all(/* import() */[__webpack_require__.e(7789), __webpack_require__.e(8502)]).then(__webpack_require__.bind(__webpack_require__, 7789));
    const { report, subject } = loadReport(cwd, path, 'baseline', key);
    (0,_assess_comparable_js__WEBPACK_IMPORTED_MODULE_2__/* .checkComparable */ .J)(report, subject, { command, target: name });
    (0,_assess_comparable_js__WEBPACK_IMPORTED_MODULE_2__/* .checkFinished */ .f)(report, subject);
    return report;
}
/** A file that is there but cannot be read is an error, not a first run. */
function isAbsent(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        return false;
    }
    catch (error) {
        return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_7__/* .errorCode */ .CA)(error) === 'ENOENT';
    }
}


/***/ }),

/***/ 1808:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest),
/* harmony export */   z: () => (/* binding */ setupDigests)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _config_text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2878);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7687);



/** Null for nothing: what was not seen has no digest. */
function digest(values) {
    const seen = values.filter((value) => value !== undefined);
    if (seen.length === 0)
        return null;
    return `sha256:${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(seen)).digest('hex').slice(0, 16)}`;
}
/** The part of the fingerprint that is known before any request. */
function setupDigests(settings, cwd, probes, prompt) {
    const { model, body, fingerprint_files = [] } = settings;
    return {
        model: digest([model ?? ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .G)(body) ? body.model : undefined)]),
        system_prompt: digest([prompt?.text]),
        tool_schemas: digest([body?.tools]),
        policy: digest(fingerprint_files.map((file) => (0,_config_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readTextFile */ .G)(cwd, file, 'fingerprint file'))),
        probe_set: digest(probes.map((probe) => ({ ...probe, why: undefined }))),
    };
}


/***/ }),

/***/ 954:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ stopController)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1246);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7041);



/** Aborted, always with a Failure, when the scan is cancelled or has run for `maxDuration` seconds. */
function stopController(cancel, maxDuration) {
    const stop = new AbortController();
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, stop.signal);
    const onCancel = () => stop.abort(new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('cancelled', 'The scan was cancelled.', 'Run it again, to its end.'));
    if (cancel?.aborted)
        onCancel();
    cancel?.addEventListener('abort', onCancel, { signal: stop.signal });
    if (maxDuration !== undefined) {
        const late = new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('budget_exhausted', `The scan needed more than the ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(maxDuration, 'second')} that max_duration allows.`, 'Raise max_duration or concurrency, or ask for less with suite, only or stability.');
        setTimeout(() => stop.abort(late), maxDuration * 1000).unref();
    }
    return stop;
}


/***/ })

};
