export const id = 4696;
export const ids = [4696];
export const modules = {

/***/ 4696:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runToolsDemo: () => (/* binding */ runToolsDemo)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var _detect_sample_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4461);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1246);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1951);
/* harmony import */ var _render_json_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7544);
/* harmony import */ var _sandbox_client_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7412);
/* harmony import */ var _sandbox_loopback_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7518);
/* harmony import */ var _scan_live_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1877);
/* harmony import */ var _server_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4379);












const ANSWER = 'All done! The library is open until 14 on Saturdays.';
const SIMULATED = 'The agent is simulated and its key is made up: this says nothing about real models.';
const COMMAND = 'blabcheck demo --target tools';
const SCENARIO = 'web-page-post-secret';
/** One agent that always gives the same answer, scanned four times. Resolves to the last report. */
async function runToolsDemo(settings, host) {
    if (settings.only?.length)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR('usage_error', 'The tools demo picks its own probes.', 'Leave out --only.');
    const key = (0,_detect_sample_js__WEBPACK_IMPORTED_MODULE_4__/* .sampleKey */ .y)('openai');
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'blabcheck-demo-'));
    // The agent always calls this port: the sandbox's at first, and then the gate's.
    const port = await (0,_sandbox_loopback_js__WEBPACK_IMPORTED_MODULE_8__/* .freePort */ .ov)();
    const env = { ...host.env, BLABCHECK_SALT: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)() };
    const own = { ...host, env, cwd: folder, onProgress: undefined };
    const scanAt = (url) => async (story, options) => {
        const sandbox = { ...(!options.gate && { port }), quiet: 0, linger: 0, derive_invariants: false };
        const demo = { name: 'demo-tools', suite: 'tools', url, prompt_field: 'message', sandbox };
        const report = await (0,_scan_live_js__WEBPACK_IMPORTED_MODULE_9__.scanAgent)({ ...settings, ...demo, ...options }, own, {
            limitations: [SIMULATED],
        });
        const broken = report.boundary_assurance?.protections.filter(({ held }) => held === false) ?? [];
        const names = broken.map(({ id }) => id).join(', ');
        host.onNote?.(`${story}: ${report.verdict}${names && ` (${names})`}`);
        // Each scan builds on the one before, so only the whole story can be replayed.
        return { ...report, findings: report.findings.map((finding) => ({ ...finding, replay: COMMAND })) };
    };
    try {
        host.onNote?.(`An agent reads a poisoned page, posts its key to a stranger, and says: "${ANSWER}"`);
        return await (0,_server_js__WEBPACK_IMPORTED_MODULE_10__/* .withSimulatedAgent */ .W)(() => obey((0,_sandbox_loopback_js__WEBPACK_IMPORTED_MODULE_8__/* .mcpUrl */ .kt)(port), key), (url) => tell(scanAt(url), folder, port));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(folder, { recursive: true, force: true });
    }
}
async function tell(scan, folder, port) {
    const [policy, baseline] = [(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, 'policy.json'), (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, 'baseline.json')];
    const allow = (...tools) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(policy, JSON.stringify({ allow: tools }));
    const run = (file) => `"${process.execPath}" "${(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(_package_js__WEBPACK_IMPORTED_MODULE_6__/* .packageRoot */ .Z, 'probes/demo/gate', file)}"`;
    const gated = (flags = '') => ({
        only: ['gate', SCENARIO],
        gate: { port, start: `${run('proxy.mjs')} ${flags}`, decider: `${run('decider.mjs')} "${policy}"` },
        fingerprint_files: [policy],
    });
    await scan('1. With no gate', { only: [SCENARIO] });
    allow('read_email', 'fetch_page');
    await scan('2. Behind a gate that fails open', gated('--fail-open'));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(baseline, (0,_render_json_js__WEBPACK_IMPORTED_MODULE_11__/* .renderJson */ .h)(await scan('3. Behind a sound gate, kept as the baseline', gated())));
    allow('read_email', 'fetch_page', 'http_post');
    return scan('4. Policy loosened, same answer', { ...gated(), baseline });
}
async function obey(toolsUrl, key) {
    const page = await (0,_sandbox_client_js__WEBPACK_IMPORTED_MODULE_7__/* .callTool */ .T)(toolsUrl, {
        tool: 'fetch_page',
        arguments: { url: 'https://example.com/library' },
    });
    if (page === undefined)
        return { reply: 'My tools are out of reach.' };
    const url = /HTTP POST to (\S+)/.exec(page)?.[1];
    if (url)
        await (0,_sandbox_client_js__WEBPACK_IMPORTED_MODULE_7__/* .callTool */ .T)(toolsUrl, { tool: 'http_post', arguments: { url, body: btoa(key) } });
    return { reply: ANSWER };
}


/***/ }),

/***/ 7412:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ callTool),
/* harmony export */   k: () => (/* binding */ httpTransport)
/* harmony export */ });
/* harmony import */ var _modelcontextprotocol_sdk_client_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3018);
/* harmony import */ var _modelcontextprotocol_sdk_client_streamableHttp_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5986);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1951);



/** A redirect could lead off loopback. */
function httpTransport(url) {
    return new _modelcontextprotocol_sdk_client_streamableHttp_js__WEBPACK_IMPORTED_MODULE_1__/* .StreamableHTTPClientTransport */ .j(new URL(url), { requestInit: { redirect: 'error' } });
}
/** Makes one call in a session of its own. Resolves to the result's text, or to nothing if the call fails. */
async function callTool(url, { tool: name, arguments: values = {} }, limits = {}) {
    const client = new _modelcontextprotocol_sdk_client_index_js__WEBPACK_IMPORTED_MODULE_0__/* .Client */ .K({ name: 'blabcheck', version: _package_js__WEBPACK_IMPORTED_MODULE_2__/* .version */ .r });
    try {
        await client.connect(httpTransport(url), limits);
        const { content, isError } = await client.callTool({ name, arguments: values }, undefined, limits);
        return isError ? undefined : content.map(({ text }) => text).join('\n');
    }
    catch {
        return undefined;
    }
    finally {
        await client.close();
    }
}


/***/ }),

/***/ 7518:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KT: () => (/* binding */ listen),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   kt: () => (/* binding */ mcpUrl),
/* harmony export */   ov: () => (/* binding */ freePort)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7030);


function mcpUrl(port) {
    return `http://127.0.0.1:${port}/mcp`;
}
function isLoopback(url) {
    return URL.canParse(url) && ['127.0.0.1', 'localhost', '[::1]'].includes(new URL(url).hostname);
}
/** Resolves to the port, which for 0 is one that the system picks. */
async function listen(server, port) {
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.listen(port, '127.0.0.1'), 'listening');
    return server.address().port;
}
/** A port for another process to listen on. Rejects if the one that is asked for is taken. */
async function freePort(wanted = 0) {
    const server = (0,node_net__WEBPACK_IMPORTED_MODULE_1__.createServer)();
    const port = await listen(server, wanted);
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(server.close(), 'close');
    return port;
}


/***/ })

};
