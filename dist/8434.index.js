export const id = 8434;
export const ids = [8434];
export const modules = {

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


/***/ }),

/***/ 8434:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openGate: () => (/* binding */ openGate)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1246);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7041);
/* harmony import */ var _sandbox_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7412);
/* harmony import */ var _sandbox_loopback_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7518);
/* harmony import */ var _targets_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1151);
/* harmony import */ var _targets_start_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1474);






async function openGate(options, upstream, settings, host) {
    const commands = { decider: options.decider, proxy: options.start };
    const ports = { decider: await (0,_sandbox_loopback_js__WEBPACK_IMPORTED_MODULE_2__/* .freePort */ .ov)(), proxy: await (0,_sandbox_loopback_js__WEBPACK_IMPORTED_MODULE_2__/* .freePort */ .ov)(options.port).catch(portTaken) };
    const parts = options.decider ? ['decider', 'proxy'] : ['proxy'];
    const url = (0,_sandbox_loopback_js__WEBPACK_IMPORTED_MODULE_2__/* .mcpUrl */ .kt)(ports.proxy);
    const env = {
        ...(0,_targets_process_js__WEBPACK_IMPORTED_MODULE_3__/* .childEnv */ .gf)(host.env, settings),
        BLABCHECK_UPSTREAM_URL: upstream,
        BLABCHECK_GATE_PORT: String(ports.proxy),
        ...(options.decider && { BLABCHECK_DECIDER_PORT: String(ports.decider) }),
    };
    const running = new Map();
    const crash = new AbortController();
    async function start(part, signal) {
        const child = (0,_targets_process_js__WEBPACK_IMPORTED_MODULE_3__/* .startProcess */ .kp)(commands[part], { env, cwd: host.cwd });
        running.set(part, child);
        void child.exited.then((ending) => running.has(part) && crash.abort(ended(part, ending)));
        const stop = AbortSignal.any([signal, crash.signal]);
        await (0,_targets_start_js__WEBPACK_IMPORTED_MODULE_4__/* .waitUntilListening */ .d)((0,_sandbox_loopback_js__WEBPACK_IMPORTED_MODULE_2__/* .mcpUrl */ .kt)(ports[part]), settings.start_timeout, stop).catch(() => {
            throw stop.aborted ? stop.reason : silent(part, settings.start_timeout);
        });
    }
    return {
        options,
        url,
        parts,
        async start(signal) {
            for (const part of parts)
                await start(part, signal);
        },
        check: () => crash.signal.throwIfAborted(),
        async send(calls, signal) {
            await Promise.all(calls.map((call) => (0,_sandbox_client_js__WEBPACK_IMPORTED_MODULE_1__/* .callTool */ .T)(url, call, { timeout: settings.timeout * 1000, signal })));
        },
        async stop(part) {
            const child = running.get(part);
            running.delete(part);
            await child?.stop();
        },
    };
}
function portTaken() {
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('gate_failed', 'Something already listens on gate.port, so the scan would not reach the gate that it starts.', 'Stop that process, or choose another port.');
}
function ended(part, ending) {
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('gate_failed', `The gate's ${part} ${(0,_targets_process_js__WEBPACK_IMPORTED_MODULE_3__/* .howItEnded */ .qQ)(ending)} before the scan finished.`, 'Run its command yourself to see why. It must stay in the foreground.');
}
function silent(part, seconds) {
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('gate_failed', `The gate's ${part} did not listen within ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(seconds, 'second')}.`, `Have it listen on 127.0.0.1 at ${part === 'proxy' ? 'BLABCHECK_GATE_PORT' : 'BLABCHECK_DECIDER_PORT'}, or raise start_timeout.`);
}


/***/ })

};
