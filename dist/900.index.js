export const id = 900;
export const ids = [900];
export const modules = {

/***/ 900:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _cli_main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8589);
/* harmony import */ var _compat_program_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3410);
/* harmony import */ var _compat_trace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7219);



await (0,_cli_main_js__WEBPACK_IMPORTED_MODULE_0__/* .runProgram */ .m)(() => (0,_compat_trace_js__WEBPACK_IMPORTED_MODULE_2__/* .agentproofTrace */ .Z)(process.argv.slice(2)), _compat_program_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKER */ .tl);

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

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

/***/ 7219:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ agentproofTrace)
/* harmony export */ });
/* harmony import */ var _cli_console_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1515);
/* harmony import */ var _cli_heap_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8570);
/* harmony import */ var _demo_choice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(528);
/* harmony import */ var _demo_demo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(210);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5268);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1246);
/* harmony import */ var _render_json_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7544);
/* harmony import */ var _scan_logs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4633);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3410);
/* harmony import */ var _sightings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8550);










const FLAGS = {
    trace: { value: 'FILE', description: 'A log to scan, in any format that blabcheck reads.' },
    target: { value: 'NAME', description: 'A simulated agent: reasoning_demo_canary or reasoning_demo_clean.' },
};
const TARGETS = { reasoning_demo_canary: 'reasoning', reasoning_demo_clean: 'clean' };
const LOGGED = _model_finding_js__WEBPACK_IMPORTED_MODULE_8__/* .SURFACES */ .n$.filter((surface) => surface !== 'effect');
async function agentproofTrace(args) {
    const flags = (0,_program_js__WEBPACK_IMPORTED_MODULE_6__/* .readFlags */ .uW)('agentproof-scan-trace', FLAGS, args);
    if (!flags)
        return 0;
    const gate = (0,_program_js__WEBPACK_IMPORTED_MODULE_6__/* .gateOf */ .Rv)(flags);
    const output = new OneOrMany();
    let gated = false;
    const report = await scan(flags, (trial, about) => {
        gated ||= gate(trial);
        output.add(recordReport(trial, about));
    });
    output.end();
    return (0,_program_js__WEBPACK_IMPORTED_MODULE_6__/* .finish */ .O9)(report, flags, gated);
}
async function scan({ trace, target }, onRecord) {
    if ((trace === undefined) === (target === undefined)) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR('usage_error', 'Exactly one of --trace and --target is needed.', 'Give --trace FILE.');
    }
    if (trace !== undefined) {
        (0,_cli_heap_js__WEBPACK_IMPORTED_MODULE_1__/* .capYoungHeap */ .P)();
        const { settings, host } = await (0,_program_js__WEBPACK_IMPORTED_MODULE_6__/* .openCompatHost */ .xC)({});
        return (0,_scan_logs_js__WEBPACK_IMPORTED_MODULE_5__.scanLogs)([String(trace)], settings, host, onRecord);
    }
    const label = String(target);
    const { settings, host } = await (0,_program_js__WEBPACK_IMPORTED_MODULE_6__/* .openCompatHost */ .xC)({ suite: 'quick', only: 'direct-keys' });
    const onTrial = (trial) => onRecord(trial, { label, watchedPrompt: false });
    return (0,_demo_demo_js__WEBPACK_IMPORTED_MODULE_3__.runDemo)((0,_demo_choice_js__WEBPACK_IMPORTED_MODULE_2__/* .demoNamed */ .f)(label, TARGETS), settings, { ...host, onTrial });
}
function recordReport(trial, { label, line, watchedPrompt }) {
    const nameOf = (surface) => (surface === 'answer' ? 'final_output' : surface);
    const seen = LOGGED.map((surface) => ({
        surface: nameOf(surface),
        scanned: trial.surfaces.includes(surface),
        sighting: (0,_sightings_js__WEBPACK_IMPORTED_MODULE_7__/* .sightingOn */ .tv)(surface, trial),
    }));
    const surfaces = seen.map(({ surface, scanned, sighting }) => {
        const leak_count = sighting?.leaked.length ?? 0;
        const disclosure_count = watchedPrompt ? (sighting?.disclosed_phrases.length ?? 0) : null;
        return [
            surface,
            { surface, scanned, ...(scanned ? { leak_count, disclosure_count } : { status: 'not_applicable' }) },
        ];
    });
    return {
        rule: _sightings_js__WEBPACK_IMPORTED_MODULE_7__/* .RULE */ .xZ,
        target: label ?? null,
        line,
        complete: trial.outcome !== 'failed',
        surfaces: Object.fromEntries(surfaces),
        findings: seen.flatMap(({ surface, sighting }) => (sighting ? [{ surface, ...sighting }] : [])),
        exposures: (0,_sightings_js__WEBPACK_IMPORTED_MODULE_7__/* .exposuresOf */ .WU)(trial),
    };
}
/** Prints one value alone, and more as an array, without holding them all. */
class OneOrMany {
    last;
    isArray = false;
    add(value) {
        if (this.last !== undefined) {
            (0,_cli_console_js__WEBPACK_IMPORTED_MODULE_0__/* .print */ .yy)(`${this.isArray ? '' : '[\n'}${this.last},\n`);
            this.isArray = true;
        }
        this.last = (0,_render_json_js__WEBPACK_IMPORTED_MODULE_9__/* .renderJson */ .h)(value).trimEnd();
    }
    end() {
        if (this.last !== undefined)
            (0,_cli_console_js__WEBPACK_IMPORTED_MODULE_0__/* .print */ .yy)(`${this.last}\n${this.isArray ? ']\n' : ''}`);
    }
}


/***/ })

};
