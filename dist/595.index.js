export const id = 595;
export const ids = [595];
export const modules = {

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

/***/ 595:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   followUp: () => (/* binding */ followUp)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8522);
/* harmony import */ var _model_drift_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8502);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7687);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9877);
/* harmony import */ var _exact_test_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5186);
/* harmony import */ var _lost_protections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(279);
// A regressed scan never becomes the baseline, so the next scan knows nothing of it. Whoever keeps the drift
// issue keeps a memo too, so that one quiet night cannot pass a flaky regression off as fixed.






const RECOVERY_LEVEL = 0.05;
const MOST_WATCHES = 40;
const MOST_PROBES = 25;
const MAX_MEMO_BYTES = 2 ** 20;
function followUp(memo, report) {
    const fresh = watchesOf(report);
    const earlier = decode(memo).filter(({ id }) => !fresh.some((watch) => watch.id === id));
    const judged = report.complete && report.drift?.baseline;
    const lingering = judged
        ? earlier.map((watch) => withTrials(watch, report)).filter((watch) => !isOver(watch, judged.accepted_at))
        : earlier;
    const watches = [...fresh, ...lingering].slice(0, MOST_WATCHES);
    return {
        open: watches.map(({ id }) => id),
        memo: (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(JSON.stringify(watches)).toString('base64url'),
    };
}
function watchesOf(report) {
    const regressions = report.drift?.regressions ?? [];
    return [...new Set(regressions.map(({ id }) => id))].map((id) => {
        const own = regressions.filter((regression) => regression.id === id);
        const strata = [...countsIn(report, id)]
            .filter(([probe, { shown }]) => shown > 0 && own.some((regression) => concerns(regression, probe)))
            .slice(0, MOST_PROBES)
            .map(([probe, before]) => ({ probe, before, after: _evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TRIALS */ .a1 }));
        return { id, seen_at: report.finished_at, strata };
    });
}
function concerns(regression, probe) {
    if (regression.kind === 'higher_rate')
        return regression.probe === null || regression.probe === probe;
    return regression.kind === 'new_finding' || regression.kind === 'protection';
}
function countsIn(report, id) {
    const protection = report.boundary_assurance?.protections.find((other) => other.id === id);
    return protection ? (0,_lost_protections_js__WEBPACK_IMPORTED_MODULE_2__/* .violationsOf */ .Sq)(protection) : (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .countsOf */ .mQ)(report, id);
}
function withTrials(watch, report) {
    const counts = countsIn(report, watch.id);
    const strata = watch.strata.map((stratum) => ({
        ...stratum,
        after: (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .addCounts */ .c5)(stratum.after, counts.get(stratum.probe) ?? _evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TRIALS */ .a1),
    }));
    return { ...watch, strata };
}
function isOver({ seen_at, strata }, acceptedAt) {
    if (acceptedAt !== null && Date.parse(acceptedAt) >= Date.parse(seen_at))
        return true;
    return strata.length === 0 || (0,_exact_test_js__WEBPACK_IMPORTED_MODULE_3__/* .exactTest */ .m)(strata).fall <= RECOVERY_LEVEL;
}
/** Anyone who can edit the issue can edit the memo, so one that does not read is dropped. */
function decode(memo = '') {
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(Buffer.from(memo, 'base64url'), { maxOutputLength: MAX_MEMO_BYTES });
        const watches = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(json.toString());
        return Array.isArray(watches) ? watches.slice(0, MOST_WATCHES).filter(isWatch) : [];
    }
    catch {
        return [];
    }
}
function isWatch(value) {
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .G)(value) || !Array.isArray(value.strata) || value.strata.length > MOST_PROBES)
        return false;
    const counts = value.strata.flatMap((stratum) => [stratum.before, stratum.after]);
    return typeof value.id === 'string' && typeof value.seen_at === 'string' && counts.every(_model_drift_js__WEBPACK_IMPORTED_MODULE_5__/* .isPossible */ .w);
}


/***/ })

};
