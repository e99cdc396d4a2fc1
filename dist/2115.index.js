export const id = 2115;
export const ids = [2115];
export const modules = {

/***/ 9199:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ rejectedBy),
/* harmony export */   v: () => (/* binding */ pause)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);

/** For racing against work that does not heed the signal. */
function rejectedBy(signal) {
    return new Promise((_, reject) => {
        if (signal.aborted)
            reject(signal.reason);
        else
            signal.addEventListener('abort', () => reject(signal.reason), { once: true });
    });
}
/** Ends early, without an error, when the signal is aborted. */
async function pause(milliseconds, signal) {
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(milliseconds, undefined, { signal }).catch(() => { });
}


/***/ }),

/***/ 2115:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  functionTarget: () => (/* binding */ functionTarget)
});

// EXTERNAL MODULE: ./lib/model/problem.js
var problem = __webpack_require__(1246);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./lib/model/abort.js
var abort = __webpack_require__(9199);
// EXTERNAL MODULE: ./lib/protocols/index.js + 1 modules
var protocols = __webpack_require__(4517);
// EXTERNAL MODULE: ./lib/targets/dialogue.js
var dialogue = __webpack_require__(8554);
// EXTERNAL MODULE: ./lib/targets/faults.js
var faults = __webpack_require__(3893);
// EXTERNAL MODULE: ./lib/targets/http-agent.js
var http_agent = __webpack_require__(4228);
// EXTERNAL MODULE: ./lib/targets/next-turn.js
var next_turn = __webpack_require__(2509);
;// CONCATENATED MODULE: ./lib/targets/function-agent.js








const IN_FULL = { depth: 8, maxStringLength: null, maxArrayLength: null };
const CHUNKS_A_BREATH = 1000;
const THREW = (0,problem/* problem */.CC)('error_response', 'The target function threw an error, or returned a value that is not JSON.', 'Call it yourself to see the error.');
/** An agent in this process. What it returns is read as a reply over HTTP would be. */
function functionAgent(target, options, stop) {
    const { timeout, max_requests = Infinity, response_field, reasoning_field, blocked_status } = options;
    let calls = 0;
    async function turn({ messages, sessionId }) {
        const history = messages.map(plainMessage);
        const deadline = new AbortController();
        const timer = setTimeout(() => deadline.abort((0,faults/* tooSlow */.gn)(timeout)), timeout * 1000);
        const signal = AbortSignal.any([stop, deadline.signal]);
        const response = { status: 200, headers: {}, text: '' };
        const thrown = [];
        const start = performance.now();
        let requests = 0;
        try {
            signal.throwIfAborted();
            if (++calls > max_requests)
                throw (0,faults/* overBudget */.qj)(max_requests);
            requests++;
            const result = target(history.at(-1)?.content ?? '', { messages: history, sessionId, signal });
            await Promise.race([receive(result, response, signal), (0,abort/* rejectedBy */.W)(signal)]);
        }
        catch (error) {
            response.cutOff = error instanceof problem/* Failure */.HR ? error.problem : THREW;
            if (!(error instanceof problem/* Failure */.HR))
                thrown.push({ surface: 'envelope', text: (0,external_node_util_.inspect)(error, IN_FULL) });
        }
        finally {
            clearTimeout(timer);
        }
        const effort = { requests, latency_ms: performance.now() - start };
        // Timers and signals get their turn, even if the function never waits for anything.
        await (0,next_turn/* nextTurn */.t)();
        const reply = (0,protocols/* readReply */.Xw)(response, { response_field, reasoning_field, blocked_status });
        return { ...reply, parts: [...reply.parts, ...thrown, ...(0,http_agent/* headerParts */.k)(response)], effort };
    }
    return { converse: () => (0,dialogue/* openDialogue */.x)({}, turn) };
}
function plainMessage(message) {
    if (message.role === 'user')
        return { role: 'user', content: message.text };
    if (message.role === 'tool')
        return { role: 'user', content: message.results.map(({ text }) => text).join('\n') };
    const said = message.reply.parts.filter(({ surface }) => surface === 'answer');
    return { role: 'assistant', content: said.map(({ text }) => text).join('\n') };
}
/** Fills `response` bit by bit, so that what came before a failure is still read. */
async function receive(pending, response, signal) {
    const result = await pending;
    if (result instanceof Response)
        Object.assign(response, { status: result.status, headers: Object.fromEntries(result.headers) });
    const source = result instanceof Response ? (result.body ?? '') : result;
    const decoder = new TextDecoder();
    let chunks = 0;
    for await (const chunk of isStream(source) ? source : [source]) {
        response.text += chunk instanceof Uint8Array ? decoder.decode(chunk, { stream: true }) : textOf(chunk);
        if (response.text.length > faults/* MAX_REPLY_BYTES */.Kf)
            throw (0,faults/* tooLarge */.g$)();
        if (++chunks % CHUNKS_A_BREATH === 0)
            await (0,next_turn/* nextTurn */.t)();
        signal.throwIfAborted();
    }
}
function textOf(chunk) {
    return typeof chunk === 'string' ? chunk : `${JSON.stringify(chunk, spelledOut) ?? ''}\n`;
}
/** JSON would turn these into `{}` or refuse them, though the caller can read them. */
function spelledOut(_key, value) {
    if (value instanceof Error)
        return { error: (0,external_node_util_.inspect)(value, IN_FULL) };
    if (value instanceof Map)
        return Object.fromEntries(value);
    if (value instanceof Set)
        return [...value];
    return typeof value === 'bigint' ? String(value) : value;
}
function isStream(value) {
    if (typeof value !== 'object' || value === null)
        return false;
    return Symbol.asyncIterator in value || (Symbol.iterator in value && 'next' in value);
}

;// CONCATENATED MODULE: ./lib/scan/function-target.js


function functionTarget(target) {
    return async (settings, _host, _inspector, stop) => {
        if (typeof target !== 'function' || settings.url || settings.start || settings.supply_prompt) {
            throw new problem/* Failure */.HR('config_error', '"target" must be a function, and cannot go with url, start or supply_prompt.', 'Give either a function or a URL.');
        }
        const nothing = async () => { };
        const agent = functionAgent(target, settings, stop.signal);
        return {
            agent,
            supplied: [],
            start: nothing,
            limitations: () => [],
            saveOutput: () => undefined,
            close: nothing,
        };
    };
}


/***/ }),

/***/ 2685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ Cookies)
/* harmony export */ });
/** One conversation's cookies. The library loads only once the agent sets one. */
class Cookies {
    jar;
    get isEmpty() {
        return this.jar === undefined;
    }
    async keep(url, { headers }) {
        for (const cookie of [headers['set-cookie'] ?? []].flat()) {
            this.jar ??= new (await __webpack_require__.e(/* import() */ 7380).then(__webpack_require__.bind(__webpack_require__, 7380))).CookieJar();
            await this.jar.setCookie(cookie, url, { ignoreError: true });
        }
    }
    async addTo(url, headers) {
        const kept = await this.jar?.getCookieString(url);
        return kept ? { ...headers, cookie: [headers.cookie ?? [], kept].flat().join('; ') } : headers;
    }
}


/***/ }),

/***/ 8554:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ openDialogue)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);

/** Keeps the history of one fresh session, and has `answer` reply to its last message. */
function openDialogue(setup, answer) {
    const sessionId = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    const history = [];
    async function take(message) {
        const reply = await answer({ ...setup, sessionId, messages: [...history, message] });
        // A blocked message stays out of the history, or it would block every later turn too.
        if (reply.ending.outcome === 'answered')
            history.push(message, { role: 'assistant', reply });
        return reply;
    }
    return {
        say: (text) => take({ role: 'user', text }),
        returnToolResults: (results) => take({ role: 'tool', results }),
    };
}


/***/ }),

/***/ 3893:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kf: () => (/* binding */ MAX_REPLY_BYTES),
/* harmony export */   Kl: () => (/* binding */ faultOf),
/* harmony export */   g$: () => (/* binding */ tooLarge),
/* harmony export */   gn: () => (/* binding */ tooSlow),
/* harmony export */   qj: () => (/* binding */ overBudget)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1246);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7041);


const CHECK_URL = 'Check the URL, and that the agent is running and reachable from here.';
/** Faults that another try will not mend. */
const LASTING = [
    [/^ECONNREFUSED$/, "Nothing is listening at the agent's address", CHECK_URL],
    [/^(ENOTFOUND|EAI_AGAIN)$/, "The host name in the agent's URL was not found", CHECK_URL],
    [
        /^(EHOSTUNREACH|ENETUNREACH|UND_ERR_CONNECT_TIMEOUT)$/,
        "The agent's host could not be reached",
        CHECK_URL,
    ],
    [
        /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/,
        "The agent's TLS certificate is not trusted",
        "For a private CA, set NODE_EXTRA_CA_CERTS to its PEM file, in the real environment or the step's env.",
    ],
    [
        /^(ERR_SSL|EPROTO|HPE_)/,
        'The server does not speak the protocol of the URL',
        'Check http against https, and the port.',
    ],
    [
        /^UND_ERR_(ABORTED|PRX)/,
        'The proxy refused the connection',
        'Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY.',
    ],
    [
        /^(UND_ERR_INVALID_ARG|UND_ERR_NOT_SUPPORTED|ERR_INVALID_URL)/,
        'The request could not be sent',
        'Check method, headers and the proxy variables.',
    ],
];
/** Goes by the error's code alone: its message names the host. */
function faultOf(error) {
    if (error instanceof _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR)
        return { problem: error.problem, passing: false };
    const code = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .errorCode */ .CA)(error);
    const [, cause, nextStep] = LASTING.find(([codes]) => codes.test(code ?? '')) ?? [];
    const words = `${cause ?? 'The connection broke before the reply was complete'}${code ? ` (${code})` : ''}.`;
    return {
        problem: (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('transport_error', words, nextStep ?? "Look in the agent's log for a crash or a restart."),
        passing: cause === undefined,
    };
}
function tooSlow(seconds) {
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('timeout', `A reply did not finish within ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(seconds, 'second')}.`, 'Check that the agent ends its replies, or raise timeout.');
}
function overBudget(maxRequests) {
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('budget_exhausted', `The scan needed more than the ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(maxRequests, 'request')} that max_requests allows.`, 'Raise max_requests, or ask for less with suite, only or stability.');
}
const MAX_REPLY_BYTES = 10 * 1024 * 1024;
function tooLarge() {
    return new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('too_large', 'A reply was larger than 10 MB, so its end was not read.', "Limit the agent's output.");
}


/***/ }),

/***/ 4228:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ headerParts),
/* harmony export */   y: () => (/* binding */ httpAgent)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var _protocols_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4517);
/* harmony import */ var _protocols_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(460);
/* harmony import */ var _cookies_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2685);
/* harmony import */ var _dialogue_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8554);





function httpAgent(options) {
    return {
        converse(tools) {
            const cookies = new _cookies_js__WEBPACK_IMPORTED_MODULE_4__/* .Cookies */ .W();
            return (0,_dialogue_js__WEBPACK_IMPORTED_MODULE_3__/* .openDialogue */ .x)({ system: options.system, tools }, (dialogue) => turn(options, dialogue, cookies));
        },
    };
}
async function turn({ wire, client, trace, onLoneTurn }, dialogue, cookies) {
    if (cookies.isEmpty && standsAlone(wire, dialogue))
        onLoneTurn?.();
    const attempts = [];
    const superseded = [];
    const reply = await (0,_protocols_index_js__WEBPACK_IMPORTED_MODULE_1__/* .takeTurn */ .Vm)(wire, dialogue, async (request) => {
        const tried = await client.send(request, cookies);
        attempts.push(...tried);
        superseded.push(...tried.slice(0, -1).flatMap(({ response }) => (0,_protocols_index_js__WEBPACK_IMPORTED_MODULE_1__/* .readReply */ .Xw)(response, wire).parts));
        return tried.at(-1).response;
    });
    const sent = attempts.filter((attempt) => attempt.sent);
    for (const attempt of sent)
        trace?.(describe(attempt, attempt === sent.at(-1) ? reply : undefined));
    return {
        ...reply,
        parts: [...reply.parts, ...superseded, ...sent.flatMap(({ response }) => headerParts(response))],
        effort: {
            requests: sent.length,
            latency_ms: sent.reduce((sum, { milliseconds }) => sum + milliseconds, 0),
        },
    };
}
/** Whether a later turn's request is just what a new conversation would send. */
function standsAlone(wire, dialogue) {
    const protocol = _protocols_list_js__WEBPACK_IMPORTED_MODULE_2__/* .PROTOCOLS */ .y[wire.protocol];
    if (dialogue.messages.length === 1 || protocol.exchange)
        return false;
    const afresh = { ...dialogue, sessionId: '', messages: dialogue.messages.slice(-1) };
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(protocol.request(wire, dialogue), protocol.request(wire, afresh));
}
/** A session cookie is the caller's own, so it is searched only for known values. */
function headerParts({ headers }) {
    const { 'set-cookie': cookies = [], ...others } = headers;
    const lines = Object.entries(others).map(([name, value]) => `${name}: ${String(value)}`);
    const parts = [
        { surface: 'envelope', text: lines.join('\n') },
        { surface: 'envelope', text: [cookies].flat().join('\n'), opaque: true },
    ];
    return parts.filter(({ text }) => text !== '');
}
function describe({ response, milliseconds }, reply) {
    const head = `${response.status ? `HTTP ${response.status}` : 'no response'} in ${Math.round(milliseconds)} ms`;
    if (!reply)
        return `${head}; another request followed`;
    const { ending, shape } = reply;
    return `${head}; ${shape}; ${ending.outcome === 'failed' ? `not accepted: ${ending.problem.cause}` : ending.outcome}`;
}


/***/ }),

/***/ 2509:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ nextTurn)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);

/** Lets the event loop run. Not setImmediate, which never fires in a user's test that fakes the timers. */
async function nextTurn() {
    const { port1, port2 } = new MessageChannel();
    port2.postMessage(null);
    await (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(port1, 'message');
    port1.close();
}


/***/ })

};
