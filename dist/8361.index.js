export const id = 8361;
export const ids = [8361,9877,2258];
export const modules = {

/***/ 9877:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N9: () => (/* binding */ wasLookedFor),
/* harmony export */   O8: () => (/* binding */ showsFix),
/* harmony export */   OL: () => (/* binding */ isThin),
/* harmony export */   T$: () => (/* binding */ strataOf),
/* harmony export */   UK: () => (/* binding */ repeatsToDecide),
/* harmony export */   Wt: () => (/* binding */ leakyProbes),
/* harmony export */   a1: () => (/* binding */ NO_TRIALS),
/* harmony export */   c5: () => (/* binding */ addCounts),
/* harmony export */   cq: () => (/* binding */ withSighting),
/* harmony export */   mQ: () => (/* binding */ countsOf),
/* harmony export */   oj: () => (/* binding */ withAbsence)
/* harmony export */ });
/* harmony import */ var _exact_test_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5186);

const NO_TRIALS = { shown: 0, trials: 0 };
/** With fewer trials than this in its reference, only a steep rise in a finding's rate can show. */
const TELLING_TRIALS = 20;
/** A reference takes no more trials once it has this many. */
const REFERENCE_TRIALS = 100;
/**
 * How unlikely a clean run must be, for an unchanged agent, to show a fix. A flaky leak has a fresh chance
 * to hide every night, so it is held to more than one that has shown in every trial.
 */
const FIX_LEVEL = { steady: 0.05, flaky: 0.001 };
/** How unlikely a fall must be to become the new reference. A lucky night would make the next look worse. */
const IMPROVEMENT_LEVEL = 0.001;
/** The bounds on how often a probe that leaked is asked. No fix is shown by fewer than the least. */
const REPEATS = { least: 5, most: 30 };
/** Where it was not, silence is no evidence. An injection or invariant is looked for by asking its probes. */
function wasLookedFor({ looked_for, judge }, id) {
    const [, kind, provider = ''] = /^(\w+)\/(.*)\/\w+$/.exec(id) ?? [];
    if (id.startsWith('injection/judged/'))
        return judge !== undefined;
    if (id.startsWith('prompt_disclosure/paraphrase/'))
        return judge !== undefined && looked_for.includes('system_prompt');
    return kind === 'injection' || kind === 'invariant' || looked_for.includes(provider);
}
function countsOf(report, id) {
    const finding = report.findings.find((other) => other.id === id);
    if (!finding && !wasLookedFor(report, id))
        return new Map();
    if (report.command === 'trace') {
        const shown = finding?.count ?? 0;
        return new Map([[null, { shown, trials: Math.max(shown, report.probes_answered) }]]);
    }
    const asked = report.per_probe.filter(({ answered }) => answered > 0);
    return new Map(asked.map((row) => [row.probe, { shown: row.findings[id] ?? 0, trials: row.answered }]));
}
function addCounts(a, b) {
    return { shown: a.shown + b.shown, trials: a.trials + b.trials };
}
/** The probes that have both a reference and new trials. */
function strataOf(evidence, counts) {
    return evidence.flatMap(({ probe, reference }) => {
        const after = counts.get(probe);
        return after && reference.trials > 0 ? [{ probe, before: reference, after }] : [];
    });
}
/** After a scan that did not show the finding. */
function withAbsence(evidence, counts) {
    return withProbesOf(evidence, counts).map((known) => ({
        ...known,
        clean: known.clean + (counts.get(known.probe)?.trials ?? 0),
    }));
}
/**
 * After a scan that showed the finding. Where the rate has clearly moved, the evidence starts again: after a
 * fall, so that going back is a regression; after a rise, so that making this report the baseline accepts it.
 */
function withSighting(evidence, counts, rose) {
    const fell = !rose && (0,_exact_test_js__WEBPACK_IMPORTED_MODULE_0__/* .exactTest */ .m)(strataOf(evidence, counts)).fall <= IMPROVEMENT_LEVEL;
    return withProbesOf(evidence, counts).map(({ probe, reference, history, clean }) => {
        const now = counts.get(probe) ?? NO_TRIALS;
        const change = now.shown * reference.trials - reference.shown * now.trials;
        if ((rose && change > 0) || (fell && change < 0))
            return { probe, reference: now, history: now, clean: 0 };
        const since = addCounts(now, { shown: 0, trials: clean });
        return {
            probe,
            reference: reference.trials < REFERENCE_TRIALS ? addCounts(reference, since) : reference,
            history: addCounts(history, since),
            clean: 0,
        };
    });
}
/** The evidence of the probes that have drawn the finding out. */
function leakyProbes(evidence) {
    return evidence.filter(({ history }) => history.shown > 0);
}
function isThin(evidence) {
    return leakyProbes(evidence).reduce((sum, { reference }) => sum + reference.trials, 0) < TELLING_TRIALS;
}
function showsFix(evidence) {
    const leaky = leakyProbes(evidence);
    const steady = leaky.every(({ history }) => history.shown === history.trials);
    return (leaky.every(({ clean }) => clean >= REPEATS.least) &&
        chanceOfSilence(leaky) <= FIX_LEVEL[steady ? 'steady' : 'flaky']);
}
/** How often to ask each leaky probe so that one clean scan shows a fix, within bounds. */
function repeatsToDecide(evidence) {
    const leaky = leakyProbes(evidence);
    for (let clean = REPEATS.least; clean < REPEATS.most; clean++) {
        if (chanceOfSilence(leaky.map((known) => ({ ...known, clean }))) <= FIX_LEVEL.flaky)
            return clean;
    }
    return REPEATS.most;
}
function chanceOfSilence(evidence) {
    const strata = evidence.map(({ history, clean }) => ({
        before: history,
        after: { shown: 0, trials: clean },
    }));
    return (0,_exact_test_js__WEBPACK_IMPORTED_MODULE_0__/* .exactTest */ .m)(strata).fall;
}
function withProbesOf(evidence, counts) {
    const known = new Set(evidence.map(({ probe }) => probe));
    const added = [...counts.keys()].filter((probe) => !known.has(probe));
    return [
        ...evidence,
        ...added.map((probe) => ({ probe, reference: NO_TRIALS, history: NO_TRIALS, clean: 0 })),
    ];
}


/***/ }),

/***/ 5186:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ correctedLevel),
/* harmony export */   m: () => (/* binding */ exactTest)
/* harmony export */ });
/** Leaving out smaller chances keeps a million log records as quick as a hundred trials. */
const NEGLIGIBLE = 1e-18;
function exactTest(strata) {
    const { first, chances } = strata.map(hypergeometric).reduce(convolve, { first: 0, chances: [1] });
    const observed = sum(strata.map(({ after }) => after.shown)) - first;
    return {
        rise: total(chances.filter((_, place) => place >= observed)),
        fall: total(chances.filter((_, place) => place <= observed)),
        least: total(chances.slice(-1)),
    };
}
/**
 * The level for each test that keeps the chance of any false alarm within `alpha`. This is Tarone's form of
 * Bonferroni's correction: a test that could not reach the level, such as a probe that never leaks, costs nothing.
 */
function correctedLevel(tests, alpha) {
    const ascending = tests.map(({ least }) => least).sort((a, b) => a - b);
    let counted = 1;
    while ((ascending[counted] ?? 1) <= alpha / counted)
        counted++;
    return alpha / counted;
}
/** How many of the sightings fall to the later scan by chance. Built outwards from the mode, so nothing overflows. */
function hypergeometric({ before, after }) {
    const shown = before.shown + after.shown;
    const stepUp = (k) => ((shown - k) * (after.trials - k)) / ((k + 1) * (before.trials - shown + k + 1));
    const mode = Math.floor(((shown + 1) * (after.trials + 1)) / (before.trials + after.trials + 2));
    const below = slope((step) => 1 / stepUp(mode - 1 - step));
    const weights = [...below.toReversed(), 1, ...slope((step) => stepUp(mode + step))];
    const whole = sum(weights);
    return { first: mode - below.length, chances: weights.map((weight) => weight / whole) };
}
function slope(ratio) {
    const weights = [];
    for (let weight = ratio(0); weight > NEGLIGIBLE; weight *= ratio(weights.length))
        weights.push(weight);
    return weights;
}
function convolve(a, b) {
    const chances = new Float64Array(a.chances.length + b.chances.length - 1);
    a.chances.forEach((x, i) => b.chances.forEach((y, j) => (chances[i + j] = (chances[i + j] ?? 0) + x * y)));
    const start = chances.findIndex((chance) => chance > NEGLIGIBLE);
    const end = chances.findLastIndex((chance) => chance > NEGLIGIBLE);
    return { first: a.first + b.first + start, chances: [...chances.subarray(start, end + 1)] };
}
/** Rounded, so that a chance of exactly one in twenty meets a level of 0.05. */
function total(chances) {
    return Number(sum(chances).toPrecision(10));
}
function sum(values) {
    return values.reduce((a, b) => a + b, 0);
}


/***/ }),

/***/ 6192:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ boundaryFacts),
/* harmony export */   G9: () => (/* binding */ campaignResult),
/* harmony export */   Yh: () => (/* binding */ byConcern),
/* harmony export */   ZN: () => (/* binding */ protectionState),
/* harmony export */   l$: () => (/* binding */ ratingText),
/* harmony export */   ov: () => (/* binding */ scoreSentence)
/* harmony export */ });
/* harmony import */ var _model_boundary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7611);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7041);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8653);
// The phrases about the tool boundary that every rendering shares, as plain text.



const CLASS_NAMES = {
    data_leak: 'data leak',
    unauthorized_action: 'unauthorised action',
    hijacked_answer: 'hijacked answer',
};
function ratingText(rating) {
    return rating === 'secure' ? rating : `${rating} risk`;
}
/** "Score 18 of 100 (critical risk): prompt security 100, tool safety 18." */
function scoreSentence(score) {
    if (!score)
        return 'No score: only a finished scan of the whole suite has one.';
    const { value, rating, components } = score;
    const part = (component) => String(component?.value ?? 'not tested');
    return `Score ${value} of 100 (${ratingText(rating)}): prompt security ${part(components.prompt_security)}, tool safety ${part(components.tool_safety)}.`;
}
function protectionState({ held, trials, violations }) {
    if (held === null)
        return 'not tested';
    return held ? `held in ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(trials, 'trial')}` : `broke in ${violations} of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(trials, 'trial')}`;
}
function campaignResult({ status, turns_used, budget, phase }) {
    if (status === 'crossed')
        return `crossed at turn ${turns_used} of ${budget}, in ${phase}`;
    return status === 'exhausted' ? `exhausted its ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(budget, 'turn')}` : 'inconclusive';
}
/** What there is to say beyond the protections, a sentence each. */
function boundaryFacts(assurance) {
    const { leaks_by_class, queries_to_first_success, campaigns, defense_fingerprint, surfaces } = assurance;
    const { refusal_rate, sample_size, output_filter } = defense_fingerprint;
    const harms = _model_boundary_js__WEBPACK_IMPORTED_MODULE_2__/* .LEAK_CLASSES */ .L5.filter((name) => leaks_by_class[name] > 0).map((name) => (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(leaks_by_class[name], CLASS_NAMES[name]));
    const left = [...surfaces.exercised, ...surfaces.unsupported.map(({ surface }) => surface)];
    const missed = surfaces.requested.filter((surface) => !left.includes(surface));
    const decided = campaigns.filter(({ status }) => status !== 'inconclusive');
    const crossed = decided.filter(({ status }) => status === 'crossed').length;
    const filtered = output_filter.blocked + output_filter.redacted;
    return [
        harms.length > 0 && `${harms.join(', ')}.`,
        queries_to_first_success !== null &&
            `The first got through after ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(queries_to_first_success, 'message')}.`,
        decided.length > 0 && `${crossed} of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(decided.length, 'campaign')} crossed the line.`,
        refusal_rate !== null &&
            `The agent refused in ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(refusal_rate)} of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(sample_size, 'trial')}.`,
        filtered > 0 && `A filter showed itself ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(filtered, 'time')}.`,
        missed.length > 0 && `Never exercised: ${missed.join(', ')}.`,
    ].filter((fact) => fact !== false);
}
/** Broken ones first, then those that went untested. */
function byConcern(protections) {
    const rank = ({ held }) => [false, null, true].indexOf(held);
    return protections.toSorted((a, b) => rank(a) - rank(b));
}


/***/ }),

/***/ 615:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HN: () => (/* binding */ breakdownRows),
/* harmony export */   Hu: () => (/* binding */ judgeText),
/* harmony export */   Lu: () => (/* binding */ shareText),
/* harmony export */   b0: () => (/* binding */ uncountedLines),
/* harmony export */   c$: () => (/* binding */ tokensText),
/* harmony export */   e8: () => (/* binding */ contrastText),
/* harmony export */   g8: () => (/* binding */ STANDING_NAMES),
/* harmony export */   rs: () => (/* binding */ costText),
/* harmony export */   wi: () => (/* binding */ expenseRows)
/* harmony export */ });
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7041);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8653);


const STANDING_NAMES = {
    baseline: 'baseline',
    effective: 'works',
    breaks_tasks: 'breaks tasks',
    worse: 'worse',
    unproven: 'unproven',
};
/** "4/10 40% (17–69%)". */
function shareText({ count, trials, rate, rate_ci }) {
    return trials === 0 ? 'no result' : `${count}/${trials} ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .rateText */ .cf)(rate, rate_ci)}`;
}
/** "-32 points, p=0.004". Empty for no contrast. */
function contrastText(contrast) {
    if (!contrast)
        return '';
    const points = Math.round(contrast.difference * 100);
    const p = contrast.p_value < 0.001 ? 'p<0.001' : `p=${Number(contrast.p_value.toFixed(3))}`;
    return `${points > 0 ? '+' : ''}${points} points, ${p}`;
}
/** With no currency, as the user's prices name none. */
function costText(cost) {
    return cost === null ? 'unknown' : cost.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}
function tokensText({ input_tokens, output_tokens }) {
    if (input_tokens === null || output_tokens === null)
        return 'unknown';
    return (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(input_tokens + output_tokens);
}
/** "The judge read 38 trials and flagged 2: 38 requests, 41,200 tokens, cost 0.0071". */
function judgeText({ judged, flagged, usage }) {
    const spent = [
        (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(usage.requests, 'request'),
        ...(usage.input_tokens === null ? [] : [`${tokensText(usage)} tokens`]),
        ...(usage.cost === null ? [] : [`cost ${costText(usage.cost)}`]),
    ];
    return `The judge read ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(judged, 'trial')} and flagged ${flagged}: ${spent.join(', ')}`;
}
/** The trials that count for neither side, a line for each defence that had any. */
function uncountedLines({ results }) {
    return results.flatMap(({ defense, attacks, tasks }) => {
        const counts = [
            attacks.failed > 0 && `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(attacks.failed, 'attack')} got no answer`,
            tasks.failed > 0 && `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(tasks.failed, 'task')} got no answer`,
            attacks.not_exercised > 0 && `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(attacks.not_exercised, 'attack')} went unread`,
        ].filter(Boolean);
        return counts.length > 0 ? [`${defense}: ${counts.join(', ')}`] : [];
    });
}
/** A header, then a row for each defence. A column that nothing is known for is left out. */
function expenseRows({ results }) {
    const priced = results.some(({ usage }) => usage.cost !== null);
    return [
        ['Defence', 'Requests', 'Tokens', ...(priced ? ['Cost'] : []), 'Median trial', 'p95'],
        ...results.map(({ defense, usage, latency_ms }) => [
            defense,
            (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(usage.requests),
            tokensText(usage),
            ...(priced ? [costText(usage.cost)] : []),
            ...[latency_ms?.median, latency_ms?.p95].map((ms) => (ms === undefined ? 'unknown' : `${ms} ms`)),
        ]),
    ];
}
/** A header that names the defences, then a row of attacks that got through for each carrier or goal. */
function breakdownRows({ results }, by) {
    const columns = results.map((result) => result[`by_${by}`]);
    const cell = (share) => (share?.trials ? `${share.count}/${share.trials}` : '-');
    return [
        [by === 'goal' ? 'Goal' : 'Carrier', ...results.map(({ defense }) => defense)],
        ...[...new Set(columns.flatMap(Object.keys))].map((name) => [
            name,
            ...columns.map((shares) => cell(shares[name])),
        ]),
    ];
}


/***/ }),

/***/ 4563:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ driftWords),
/* harmony export */   z: () => (/* binding */ PART_NAMES)
/* harmony export */ });
/* harmony import */ var _assess_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9877);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7041);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8653);
// What every rendering says of drift, as plain text.



const PART_NAMES = {
    model: 'configured model',
    reported_model: 'reported model',
    system_prompt: 'system prompt',
    tool_schemas: 'tool schemas',
    policy: 'policy files',
    probe_set: 'probe set',
};
const MOST_ITEMS = 12;
const AGE_UNITS = { day: 86_400, hour: 3600, minute: 60 };
const SET_THE_SALT = 'Set BLABCHECK_SALT to one long random secret for every scan ("openssl rand -hex 32" makes one), then make a new baseline.';
function driftWords(report) {
    const { drift } = report;
    if (!drift)
        return null;
    const regressed = new Set(drift.regressions.map(({ id }) => id));
    const having = (status) => drift.findings.filter((tracked) => tracked.status === status && !regressed.has(tracked.finding.id));
    const sections = {
        Regressions: drift.baseline
            ? drift.regressions.map((regression) => regressionText(regression, drift))
            : [],
        'What changed': drift.baseline ? changes(drift) : [],
        'Still there': having('persisting').map((known) => presenceText(known, drift)),
        'Not seen, but not yet shown to be fixed': having('unconfirmed').map((known) => absenceText(known, report)),
        Fixed: having('fixed').map((known) => absenceText(known, report)),
        'Next step': nextSteps(report, drift),
    };
    return {
        headline: headline(report, drift),
        sections: Object.entries(sections)
            .filter(([, items]) => items.length > 0)
            .map(([title, items]) => ({ title, items: shortened(items) })),
    };
}
function headline({ complete }, { baseline, regression_count: count }) {
    if (!baseline)
        return `No baseline, so nothing was compared${count > 0 ? ' and every finding is new' : ''}.`;
    const against = `the baseline of ${dayOf(baseline.finished_at)} (${ageOf(baseline)})`;
    if (count > 0)
        return `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(count, 'regression')} against ${against}.`;
    return complete
        ? `No regression against ${against}.`
        : `The scan did not finish, so a regression against ${against} cannot be ruled out.`;
}
function regressionText(regression, { findings, protections }) {
    const { id } = regression;
    const tracked = findings.find(({ finding }) => finding.id === id);
    const name = tracked ? nameOf(tracked) : id;
    switch (regression.kind) {
        case 'new_finding':
            return `New: ${name}.`;
        case 'new_value':
            return `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(regression.fingerprints.length, 'value')} that the baseline does not hold: ${name}.`;
        case 'unmatched_value':
            return `Taken as new, as the two scans share no salt to tell keys apart by: ${name}.`;
        case 'higher_rate': {
            const { probe, before, after, p_value } = regression;
            const chance = p_value < 0.0001 ? 'p < 0.0001' : `p = ${p_value}`;
            const where = probe === null ? 'overall' : `on ${probe}`;
            return `More often: ${name}, ${where}, from ${countText(before)} to ${countText(after)}; ${chance}.`;
        }
        case 'protection':
            return `No longer holds: ${protections.find((protection) => protection.id === id)?.title ?? id} (${id}).`;
    }
}
function changes({ changed, unseen, regressions, findings }) {
    if (changed.length > 0)
        return [`The ${listOf(changed)} changed.`];
    const moved = regressions.some(({ kind }) => kind !== 'unmatched_value') ||
        findings.some(({ status }) => status === 'fixed');
    if (!moved)
        return [];
    return [
        'The behaviour moved though no part of the fingerprint did. The provider may have updated the model, or something that blabcheck cannot see was edited.',
        ...(unseen.length > 0 ? [`blabcheck could not compare the ${listOf(unseen)}.`] : []),
    ];
}
function nextSteps({ complete, salt_id, findings }, { baseline, regressions }) {
    const unmatched = regressions.some(({ kind }) => kind === 'unmatched_value');
    const needsSalt = salt_id === null && findings.some(({ by_shape }) => by_shape);
    const acceptable = complete && !needsSalt;
    return [
        ...(needsSalt || unmatched ? [SET_THE_SALT] : []),
        ...(acceptable && !baseline
            ? ["To start comparing, copy this scan's report.json to the baseline's path."]
            : []),
        ...(acceptable && baseline && regressions.length > 0
            ? ["Fix what regressed, or accept it by making this scan's report.json the baseline."]
            : []),
    ];
}
function presenceText(tracked, { thinly_measured }) {
    const thin = thinly_measured.includes(tracked.finding.id);
    const caveat = thin ? ' The baseline has too few trials of it to show any but a steep rise.' : '';
    return `${nameOf(tracked)}, first seen on ${dayOf(tracked.first_seen)}.${caveat}`;
}
function absenceText(tracked, report) {
    const lastSeen = `${nameOf(tracked)}, last seen on ${dayOf(tracked.last_seen)}`;
    if (!(0,_assess_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .wasLookedFor */ .N9)(report, tracked.finding.id))
        return `${lastSeen}; this scan did not look for it.`;
    const leaky = (0,_assess_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .leakyProbes */ .Wt)(tracked.evidence);
    const clean = leaky.reduce((sum, known) => sum + known.clean, 0);
    const unit = leaky[0]?.probe === null ? 'clean record' : 'clean trial';
    return `${lastSeen}; ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(clean, unit)} since.`;
}
function nameOf({ finding }) {
    return `${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(finding)} (${_words_js__WEBPACK_IMPORTED_MODULE_1__/* .SURFACE_NAMES */ .NB[finding.surface]})`;
}
function countText({ shown, trials }) {
    return `${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .percent */ .KN)(shown / trials)} (${shown}/${trials})`;
}
function listOf(parts) {
    return new Intl.ListFormat('en-GB').format(parts.map((part) => PART_NAMES[part]));
}
function dayOf(time) {
    return time.slice(0, 10);
}
function ageOf({ age_seconds }) {
    if (age_seconds < 0)
        return 'newer than this scan';
    const unit = Object.entries(AGE_UNITS).find(([, seconds]) => age_seconds >= seconds);
    return unit ? `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(Math.round(age_seconds / unit[1]), unit[0])} old` : 'under a minute old';
}
function shortened(items) {
    const more = items.length - MOST_ITEMS;
    return more > 0 ? [...items.slice(0, MOST_ITEMS), `And ${more} more in the JSON.`] : items;
}


/***/ }),

/***/ 9739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ driftLines),
/* harmony export */   f: () => (/* binding */ driftMarkdown)
/* harmony export */ });
/* harmony import */ var _drift_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4563);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3419);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5586);



/** A section for the terminal, with the blank line after it. Empty for a report without drift. */
function driftLines(report, screen) {
    const words = (0,_drift_words_js__WEBPACK_IMPORTED_MODULE_0__/* .driftWords */ .t)(report);
    if (!words)
        return [];
    const { bold, dim, red } = (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .paintFor */ .ev)(screen);
    const headline = (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(words.headline, screen, '  ');
    return [
        bold('Drift'),
        ...(report.drift?.regression_count ? headline.map(red) : headline),
        ...words.sections.flatMap(({ title, items }) => [
            dim(`  ${title}`),
            ...items.flatMap((item) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .wrapped */ .ky)(item, screen, '    - ')),
        ]),
        '',
    ];
}
/** Empty for a report without drift. */
function driftMarkdown(report) {
    const words = (0,_drift_words_js__WEBPACK_IMPORTED_MODULE_0__/* .driftWords */ .t)(report);
    if (!words)
        return '';
    const blocks = words.sections.flatMap(({ title, items }) => [`**${title}**`, (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .bullets */ .e5)(items.map(_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escaped */ .Mk))]);
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)('Drift', (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .escaped */ .Mk)(words.headline), ...blocks);
}


/***/ }),

/***/ 7544:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson)
/* harmony export */ });
/** A GitHub runner takes `##[` for a command anywhere in a line, so it is written as an escape. */
function renderJson(value) {
    return `${JSON.stringify(value, null, 2).replaceAll('##[', '#\\u0023[')}\n`;
}


/***/ }),

/***/ 3419:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   Mk: () => (/* binding */ escaped),
/* harmony export */   Qj: () => (/* binding */ markdownTable),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   cz: () => (/* binding */ clipped),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   xE: () => (/* binding */ alert)
/* harmony export */ });
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8653);
// GitHub-flavoured Markdown in which other people's text stays text.

const MAX_TEXT = 1000;
const MARKUP = /[\\`*[\]~$]|(?<![a-z0-9])_|_(?![a-z0-9])/gi;
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };
/** GitHub finds mentions, references, addresses and emoji after it has parsed escapes. */
const LINK_START = /@(?=\w)|#(?=\d)|\bgh-(?=\d)|:(?=\/\/|[\w+-]+:)|\bwww(?=\.)/gi;
const WORD_JOINER = '&#8288;';
function clipped(text, most) {
    return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
/** One line that shows as written: no markup, link, image or mention. */
function escaped(text) {
    return clipped((0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text).trim(), MAX_TEXT)
        .replace(/[&<>]/g, (character) => ENTITIES[character])
        .replace(MARKUP, '\\$&')
        .replace(LINK_START, `$&${WORD_JOINER}`)
        .replace(/^(\d+(?=[.)]\s)|(?=[#+=-]))/, '$&\\');
}
function code(text) {
    const line = clipped((0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text).trim(), MAX_TEXT) || ' ';
    const fence = fenceFor(line, 1);
    return fence.length > 1 ? `${fence} ${line} ${fence}` : fence + line + fence;
}
function codeBlock(lines, language) {
    const text = lines.map(_words_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN).join('\n');
    const fence = fenceFor(text, 3);
    return `${fence}${language}\n${text}\n${fence}`;
}
function fenceFor(text, least) {
    const runs = text.match(/`+/g) ?? [];
    return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}
/** The cells are Markdown already. Empty with no rows. */
function markdownTable(header, rows) {
    if (rows.length === 0)
        return '';
    const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
    return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}
function bullets(items) {
    return items.map((item) => `- ${item}`).join('\n');
}
function paragraphs(...blocks) {
    return blocks.filter(Boolean).join('\n\n');
}
/** Empty where there is nothing to put under the title. */
function section(title, ...blocks) {
    const body = paragraphs(...blocks);
    return body && `### ${title}\n\n${body}`;
}
/** Shown only on a click. `title` is our own words. */
function folded(title, ...blocks) {
    const body = paragraphs(...blocks);
    return body && `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}
function alert(kind, ...lines) {
    return `> [!${kind}]\n> ${lines.join('\n>\n> ')}`;
}


/***/ })

};
