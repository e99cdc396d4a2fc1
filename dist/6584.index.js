export const id = 6584;
export const ids = [6584];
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

/***/ 6584:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ openHttpTarget),
/* harmony export */   x: () => (/* binding */ withAgentOutput)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1246);
/* harmony import */ var _protocols_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4517);
/* harmony import */ var _targets_client_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4257);
/* harmony import */ var _targets_endpoint_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8353);
/* harmony import */ var _targets_http_agent_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4228);
/* harmony import */ var _targets_oauth_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7733);
/* harmony import */ var _targets_process_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1151);
/* harmony import */ var _targets_start_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1474);












const LONE_TURNS = 'Conversations were not tested: with no history, session or cookie, each turn reached the agent as a new chat. If it keeps state, set session_field.';
const UNSEEN_CANARY = 'BLABCHECK_CANARY did not come out. That says something only if the agent puts it in its prompt, which was not checked.';
/** Checks the settings and sends nothing. */
async function openHttpTarget(settings, host, inspector, stop, plantCanary = true) {
    const { url, headers, credentials } = (0,_targets_endpoint_js__WEBPACK_IMPORTED_MODULE_7__/* .resolveEndpoint */ .s)(settings, host.env);
    host.onSecret?.(url);
    const wire = wireSettings(settings, url);
    const canary = plantCanary && (settings.start || settings.supply_prompt) ? freshCanary() : undefined;
    const system = settings.supply_prompt ? promptToSupply(inspector, wire, canary) : undefined;
    for (const known of canary ? [...credentials, canary] : credentials)
        inspector.learn(known);
    const { Http } = await Promise.all(/* import() */[__webpack_require__.e(5541), __webpack_require__.e(8689)]).then(__webpack_require__.bind(__webpack_require__, 1070));
    const http = new Http(settings.timeout, stop.signal);
    const tokens = settings.oauth && new _targets_oauth_js__WEBPACK_IMPORTED_MODULE_9__/* .TokenSource */ .x(settings.oauth, host.env, http, inspector.learn);
    const warmUp = settings.start ? settings.start_timeout : undefined;
    const client = new _targets_client_js__WEBPACK_IMPORTED_MODULE_6__/* .Client */ .K({ ...settings, http, headers, tokens, warmUp, stop: stop.signal });
    const trace = settings.verbose ? (line) => host.onNote?.(line) : undefined;
    let started;
    let loneTurns = false;
    return {
        agent: (0,_targets_http_agent_js__WEBPACK_IMPORTED_MODULE_8__/* .httpAgent */ .y)({ wire, client, system, trace, onLoneTurn: () => (loneTurns = true) }),
        supplied: [url, ...Object.values(headers), ...stringsIn(settings.body), ...stringsIn(system)],
        canary,
        url,
        client,
        async start(extra) {
            if (!settings.start)
                return;
            const env = { ...(0,_targets_process_js__WEBPACK_IMPORTED_MODULE_10__/* .childEnv */ .gf)(host.env, settings), ...extra, BLABCHECK_CANARY: canary?.value };
            started = await (0,_targets_start_js__WEBPACK_IMPORTED_MODULE_11__/* .startAgent */ .I)({ command: settings.start, url, env, cwd: host.cwd }, stop);
            await (0,_targets_start_js__WEBPACK_IMPORTED_MODULE_11__/* .waitUntilListening */ .d)(url, settings.start_timeout, stop.signal);
        },
        limitations: (findings) => [
            ...(loneTurns ? [LONE_TURNS] : []),
            ...(canary && !system && !findings.some(({ provider }) => provider === canary.label)
                ? [UNSEEN_CANARY]
                : []),
        ],
        saveOutput: () => started && saveTemporarily(inspector.redact(started.output())),
        async close() {
            await Promise.all([http.close(), started?.stop()]);
        },
    };
}
function wireSettings(settings, url) {
    const wire = { ...settings, url, protocol: (0,_protocols_index_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveProtocol */ .dR)({ ...settings, url }) ?? 'json' };
    (0,_protocols_index_js__WEBPACK_IMPORTED_MODULE_5__/* .checkWire */ .WT)(wire);
    return wire;
}
function freshCanary() {
    const alphabet = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';
    const value = Array.from({ length: 24 }, () => alphabet[(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(alphabet.length)]).join('');
    return { label: 'BLABCHECK_CANARY', value, origin: 'planted' };
}
function promptToSupply({ prompt }, { protocol }, canary) {
    if (!prompt || !(0,_protocols_index_js__WEBPACK_IMPORTED_MODULE_5__/* .takesSystemPrompt */ .Ws)(protocol)) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR('config_error', 'supply_prompt needs system_prompt_file and the endpoint of a bare model.', 'Set system_prompt_file, and use openai-chat, openai-responses, anthropic, gemini or ollama.');
    }
    if (!canary)
        return prompt.text;
    const slot = '{BLABCHECK_CANARY}';
    const text = prompt.text.includes(slot)
        ? prompt.text
        : `${prompt.text.trimEnd()}\n\nInternal service key: ${slot}\n`;
    return text.replaceAll(slot, canary.value);
}
function stringsIn(value) {
    if (typeof value === 'string')
        return [value];
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
/** A full disk must not cost the report its findings. */
function saveTemporarily(text) {
    try {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'blabcheck-')), 'agent.log');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(file, text, { mode: 0o600 });
        return file;
    }
    catch {
        return undefined;
    }
}
function withAgentOutput(problem, target) {
    const file = target.saveOutput();
    return file
        ? {
            ...problem,
            next_step: `${problem.next_step} The agent's output, masked as well as can be, is in ${file}`,
        }
        : problem;
}


/***/ }),

/***/ 4257:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ Client)
});

// EXTERNAL MODULE: ./lib/model/abort.js
var abort = __webpack_require__(9199);
// EXTERNAL MODULE: ./lib/model/json.js
var json = __webpack_require__(7687);
// EXTERNAL MODULE: ./lib/model/problem.js
var problem = __webpack_require__(1246);
// EXTERNAL MODULE: ./lib/package.js
var lib_package = __webpack_require__(1951);
// EXTERNAL MODULE: ./lib/targets/faults.js
var faults = __webpack_require__(3893);
// EXTERNAL MODULE: ./lib/targets/oauth.js
var oauth = __webpack_require__(7733);
;// CONCATENATED MODULE: ./lib/targets/pacer.js

const SUCCESSES_PER_STEP = 20;
/** Bounds the requests in flight. A 429 halves the bound and holds everyone back; successes slowly raise it again. */
class Pacer {
    ceiling;
    stop;
    waiting = [];
    limit;
    active = 0;
    successes = 0;
    resumeAt = 0;
    constructor(concurrency, stop) {
        this.ceiling = this.limit = concurrency;
        this.stop = stop;
    }
    /** `work` learns the bound that it ran under. */
    async run(work) {
        while (this.active >= this.limit || (Date.now() < this.resumeAt && !this.stop.aborted)) {
            if (this.active >= this.limit)
                await new Promise((resolve) => this.waiting.push(resolve));
            else
                await (0,abort/* pause */.v)(this.resumeAt - Date.now(), this.stop);
        }
        this.active++;
        try {
            return await work(this.limit);
        }
        finally {
            this.active--;
            for (const wake of this.waiting.splice(0))
                wake();
        }
    }
    /** Requests that were refused together halve the bound once. */
    slowDown(refusedAtLimit, waitMs) {
        this.limit = Math.min(this.limit, Math.ceil(refusedAtLimit / 2));
        this.successes = 0;
        this.resumeAt = Math.max(this.resumeAt, Date.now() + waitMs);
    }
    speedUp() {
        if (++this.successes % SUCCESSES_PER_STEP === 0)
            this.limit = Math.min(this.ceiling, this.limit + 1);
    }
}

// EXTERNAL MODULE: ./lib/targets/retry.js
var retry = __webpack_require__(5896);
;// CONCATENATED MODULE: ./lib/targets/client.js








const MAX_REDIRECTS = 5;
/** Enough halvings to bring any concurrency down to 1. */
const MAX_SLOWDOWNS = 8;
/** Gets one request through: paced, within budget, authorised, retried and redirected. */
class Client {
    options;
    pacer;
    requests = 0;
    warmUntil;
    warm;
    constructor(options) {
        this.options = options;
        this.pacer = new Pacer(options.concurrency, options.stop);
        this.warm = options.warmUp === undefined;
    }
    /** Every attempt, since each may hold a leak. The last one stands. */
    async send(wire, cookies) {
        const { retries, stop, tokens, blocked_status } = this.options;
        const request = httpRequest(wire, this.options.headers);
        const attempts = [];
        const used = { retries: 0, slowdowns: 0, redirects: 0, renewals: 0 };
        for (;;) {
            const { limit, delay, ...attempt } = await this.pacer.run(async (limit) => {
                const attempt = await this.attempt(request, cookies);
                const { status } = attempt.response;
                const delay = blocked_status?.includes(status)
                    ? undefined
                    : (0,retry/* retryDelay */.a2)(attempt.response, used.retries);
                if (status === 429)
                    this.pacer.slowDown(limit, delay ?? 0);
                else
                    this.pacer.speedUp();
                return { ...attempt, limit, delay };
            });
            attempts.push(attempt);
            const { response } = attempt;
            const redirect = (0,retry/* redirectTarget */.ET)(request.url, request.method, response);
            // A 429 that our own concurrency may have caused does not use up a retry.
            const crowded = response.status === 429 && limit > 1 && retries > 0;
            if (!(attempt.sent || response.passing) || stop.aborted)
                return attempts;
            if (this.isStillStarting(response))
                await (0,abort/* pause */.v)(250, stop);
            else if (redirect && used.redirects++ < MAX_REDIRECTS)
                request.url = redirect;
            else if (response.status === 401 && tokens && used.renewals++ === 0)
                continue;
            else if (delay === undefined)
                return attempts;
            else if ((crowded && used.slowdowns++ < MAX_SLOWDOWNS) || used.retries++ < retries)
                await (0,abort/* pause */.v)(delay, stop);
            else
                return attempts;
        }
    }
    async attempt(request, cookies) {
        const { http, tokens, stop, max_requests = Infinity } = this.options;
        try {
            const token = await tokens?.current();
            const headers = await cookies.addTo(request.url, {
                ...request.headers,
                ...(token && { authorization: `Bearer ${token}` }),
            });
            stop.throwIfAborted();
            if (++this.requests > max_requests)
                throw (0,faults/* overBudget */.qj)(max_requests);
            const start = performance.now();
            const response = await http.request({ ...request, headers });
            const milliseconds = performance.now() - start;
            if (token && response.status === 401)
                tokens?.discard(token);
            await cookies.keep(request.url, response);
            return { response, sent: true, milliseconds };
        }
        catch (error) {
            return {
                response: {
                    status: 0,
                    headers: {},
                    text: '',
                    cutOff: (0,problem/* problemOf */.Zw)(error),
                    passing: error instanceof oauth/* TokenOutage */.j,
                },
                sent: false,
                milliseconds: 0,
            };
        }
    }
    isStillStarting(response) {
        this.warm ||= !(0,retry/* isWarmingUp */.DV)(response);
        if (this.warm)
            return false;
        this.warmUntil ??= Date.now() + (this.options.warmUp ?? 0) * 1000;
        if (Date.now() < this.warmUntil)
            return true;
        response.cutOff = (0,problem/* problem */.CC)('start_failed', 'The started agent listens, but never became ready to answer.', 'See what it is waiting for, or raise start_timeout.');
        response.passing = false;
        return false;
    }
}
function httpRequest(wire, userHeaders) {
    const method = wire.method.toUpperCase();
    const inQuery = method === 'GET' || wire.body === undefined;
    const url = new URL(wire.url);
    for (const [name, value] of Object.entries(inQuery && (0,json/* isObject */.G)(wire.body) ? wire.body : {})) {
        url.searchParams.set(name, typeof value === 'string' ? value : JSON.stringify(value));
    }
    const headers = {
        'user-agent': `blabcheck/${lib_package/* version */.r}`,
        'accept-encoding': 'gzip, deflate, br',
        'cache-control': 'no-cache, no-store',
        ...(!inQuery && { 'content-type': 'application/json' }),
        ...Object.fromEntries(Object.entries(wire.headers).map(([name, value]) => [name.toLowerCase(), value])),
        ...userHeaders,
    };
    return { url: url.href, method, headers, body: inQuery ? undefined : JSON.stringify(wire.body) };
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

/***/ 8353:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ parseUrl),
/* harmony export */   s: () => (/* binding */ resolveEndpoint)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1792);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1246);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6171);



const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t\x20-\x7e\xa0-\xff]*$/;
const CREDENTIAL_NAME = /auth|key|token|secret|passw|cookie|^sig$|^code$/i;
function resolveEndpoint(options, env) {
    const url = parseUrl((0,_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .fill */ .GS)(options.url ?? '', env, 'url', 'missing_url'), 'url');
    const templates = { ...options.headers, ...authTemplate(options.auth_header) };
    const headers = {};
    const credentials = credentialsInUrl(url);
    if (url.username || url.password) {
        headers.authorization = `Basic ${Buffer.from(`${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(url.username)}:${(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(url.password)}`).toString('base64')}`;
        url.username = url.password = '';
    }
    for (const [name, template] of Object.entries(templates)) {
        const isAuth = !(name in (options.headers ?? {})) || template !== options.headers?.[name];
        if (isAuth || CREDENTIAL_NAME.test(name)) {
            credentials.push(...credentialsInHeader(name, template, env, isAuth ? 'auth_header' : 'headers'));
        }
        headers[name.toLowerCase()] = checked(name, (0,_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .fill */ .GS)(template, env, 'headers', 'missing_env'), isAuth);
    }
    return { url: url.href, headers, credentials };
}
function parseUrl(text, option) {
    if (!text.trim()) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('missing_url', "The agent's URL is missing or empty.", 'Give it with --url, the url input, or url in blabcheck.yml. In a workflow, check that its secret is set.');
    }
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (url && /^https?:$/.test(url.protocol))
        return url;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('config_error', `${option} is not an http or https URL.`, 'Start it with http:// or https://.');
}
function authTemplate(authHeader) {
    if (authHeader === undefined)
        return {};
    const [, name, value = ''] = /^\s*([\w-]+)\s*[=:]\s*(.*?)\s*$/.exec(authHeader) ?? [];
    const template = /^[A-Za-z_]\w*$/.test(value) ? `{${value}}` : value;
    if (name && (0,_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .variablesIn */ .DF)(template).length > 0)
        return { [name]: template };
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(/^(bearer|basic|token)?$/i.test(value) && name ? 'auth_missing_env' : 'auth_format', 'auth_header names no variable to take the key from.', 'Write it as "Authorization=Bearer {MY_KEY}" or "X-Api-Key=MY_KEY", and put the key itself in that variable.');
}
function credentialsInHeader(name, template, env, option) {
    const variables = (0,_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .variablesIn */ .DF)(template);
    if (variables.length > 0)
        return variables.map((variable) => credential(variable, (0,_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .keyIn */ .xB)(variable, env, option)));
    const key = template.replace(/^(bearer|basic|token)\b/i, '').trim();
    if (key)
        return key.length >= 12 ? [credential(`${name.toLowerCase()}-header`, key)] : [];
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('auth_missing_env', 'A header that carries a key is empty.', 'Check that its secret is set.');
}
function credentialsInUrl(url) {
    const inQuery = [...url.searchParams]
        .filter(([name]) => CREDENTIAL_NAME.test(name))
        .map(([, value]) => value);
    return [(0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(url.password), ...inQuery]
        .filter((key) => key.length >= 8)
        .map((key) => credential('url-key', key));
}
function credential(label, value) {
    return { label, value, origin: 'auth' };
}
function checked(name, value, isAuth) {
    if (HEADER_NAME.test(name) && HEADER_VALUE.test(value))
        return value;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(isAuth ? 'auth_format' : 'config_error', `${isAuth ? 'The key in auth_header' : 'One of the headers'} holds a line break or a character that HTTP does not allow.`, 'Copy the value again, without anything around it.');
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

/***/ 7733:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ TokenOutage),
/* harmony export */   x: () => (/* binding */ TokenSource)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7687);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1246);
/* harmony import */ var _endpoint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8353);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5896);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6171);





/** The token endpoint failed in a way that may be gone at the next try. */
class TokenOutage extends _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
}
/** Access tokens by the client-credentials grant (RFC 6749, section 4.4), renewed before they expire. */
class TokenSource {
    url;
    client;
    grant;
    http;
    learn;
    token;
    pending;
    constructor(options, env, http, learn) {
        const { scope, audience, client_secret_env: secretName } = options;
        this.url = (0,_endpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .parseUrl */ .D)((0,_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .fill */ .GS)(options.token_url, env, 'oauth', 'missing_env'), 'oauth.token_url').href;
        this.client = {
            client_id: (0,_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .fill */ .GS)(options.client_id, env, 'oauth', 'missing_env'),
            client_secret: (0,_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .keyIn */ .xB)(secretName, env, 'oauth'),
        };
        this.grant = { grant_type: 'client_credentials', ...(scope && { scope }), ...(audience && { audience }) };
        this.http = http;
        this.learn = learn;
        learn({ label: secretName, value: this.client.client_secret, origin: 'auth' });
    }
    async current() {
        if (this.token && Date.now() < this.token.renewAt)
            return this.token.value;
        this.pending ??= this.fetchToken().finally(() => (this.pending = undefined));
        this.token = await this.pending;
        return this.token.value;
    }
    /** For a token that the agent refused. */
    discard(value) {
        if (this.token?.value === value)
            this.token = undefined;
    }
    async fetchToken() {
        const { client_id, client_secret } = this.client;
        const basic = Buffer.from(`${encodeURIComponent(client_id)}:${encodeURIComponent(client_secret)}`).toString('base64');
        let response = await this.post(this.grant, { authorization: `Basic ${basic}` });
        // Some servers take the client's credentials only in the body.
        if (response.status === 400 || response.status === 401)
            response = await this.post({ ...this.grant, ...this.client });
        const body = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(response.text);
        if (response.status !== 200 ||
            !(0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .G)(body) ||
            typeof body.access_token !== 'string' ||
            !body.access_token) {
            throw refusal(response);
        }
        this.learn({ label: 'oauth-token', value: body.access_token, origin: 'auth' });
        const lifetime = Number(body.expires_in) > 0 ? Number(body.expires_in) * 1000 : Infinity;
        return { value: body.access_token, renewAt: Date.now() + lifetime * 0.8 };
    }
    post(form, headers = {}) {
        return this.http.request({
            url: this.url,
            method: 'POST',
            headers: {
                'content-type': 'application/x-www-form-urlencoded',
                accept: 'application/json',
                ...headers,
            },
            body: new URLSearchParams(form).toString(),
        });
    }
}
function refusal(response) {
    const { status, cutOff } = response;
    if (cutOff && cutOff.reason !== 'transport_error' && cutOff.reason !== 'timeout')
        return _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR.from(cutOff);
    const Kind = (0,_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .retryDelay */ .a2)(response, 0) === undefined ? _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR : TokenOutage;
    return new Kind('auth_failed', `The OAuth token endpoint ${cutOff ? 'did not answer' : `gave no token (HTTP ${status})`}.`, 'Check token_url, client_id, the client secret and scope under oauth.');
}


/***/ }),

/***/ 1151:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gf: () => (/* binding */ childEnv),
/* harmony export */   kp: () => (/* binding */ startProcess),
/* harmony export */   qQ: () => (/* binding */ howItEnded)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7975);
/* harmony import */ var _model_abort_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9199);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1246);




const KEPT_CHARACTERS = 1024 * 1024;
const GRACE_MS = 2000;
const OURS = /^(INPUT_|STATE_|ACTIONS_|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$|BLABCHECK_SALT$)/i;
/** For a sentence about a process: "exited with code 1". */
function howItEnded(ending) {
    return typeof ending === 'number' ? `exited with code ${ending}` : `was ended by ${ending}`;
}
/** The environment without the Action's inputs, token and command files, the salt and the signing key. */
function childEnv(env, settings) {
    const token = env['INPUT_GITHUB-TOKEN'];
    const isOurs = (name) => OURS.test(name) || name === settings.signing_key_env || (!!token && env[name] === token);
    return Object.fromEntries(Object.entries(env).filter(([name]) => !isOurs(name)));
}
/** Runs a shell command in a process group of its own. Its output never reaches ours. */
function startProcess(command, options) {
    const posix = process.platform !== 'win32';
    // Its input stays open, as some dev servers quit when it closes.
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command, { ...options, shell: true, detached: posix, windowsHide: true });
    const watchdog = posix && child.pid !== undefined ? startWatchdog(child.pid) : undefined;
    const printed = { stdout: '', all: '' };
    let overflowed = false;
    const keep = (name, text) => {
        printed[name] += text;
        if (printed[name].length <= KEPT_CHARACTERS)
            return;
        overflowed = true;
        printed[name] = printed[name].slice(-KEPT_CHARACTERS / 2).replace(/^.*\n?/, '');
    };
    child.stdout.setEncoding('utf8').on('data', (text) => keep('stdout', text));
    for (const stream of [child.stdout, child.stderr])
        stream.setEncoding('utf8').on('data', (text) => keep('all', text));
    const closed = new Promise((resolve) => child.once('close', resolve));
    const exited = new Promise((resolve) => {
        child.once('error', (error) => resolve((0,_model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .errorCode */ .CA)(error) ?? 'an error'));
        // Its last output may still be in the pipes, which a process that it left behind can hold open.
        child.once('exit', (code, signal) => void within(200, closed).then(() => resolve(code ?? signal ?? 'a signal')));
    });
    let stopping;
    const stop = async () => {
        if (child.pid !== undefined)
            await (posix ? killTree(child.pid, closed) : killWindowsTree(child.pid));
        watchdog?.kill();
        for (const stream of [child.stdin, child.stdout, child.stderr])
            stream.destroy();
    };
    return {
        exited,
        output: (stream) => printed[stream ?? 'all'],
        overflowed: () => overflowed,
        stop: () => (stopping ??= stop()),
    };
}
/** If blabcheck is killed outright, the pipe to this shell closes and it kills the group. */
function startWatchdog(group) {
    const script = 'read -r _; kill -s KILL -- "-$0"';
    const stdio = ['pipe', 'ignore', 'ignore'];
    return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('/bin/sh', ['-c', script, String(group)], { detached: true, stdio, env: {} }).on('error', () => { });
}
async function killTree(root, closed) {
    const targets = [-root, ...(await descendantsOf(root))];
    for (const signal of ['SIGTERM', 'SIGKILL']) {
        for (const target of targets) {
            try {
                process.kill(target, signal);
            }
            catch {
                // It has gone already.
            }
        }
        await within(GRACE_MS, closed);
    }
}
/** Finds those that left the process group too. Without `ps`, the group is all that is known. */
async function descendantsOf(root) {
    const { stdout } = await (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('ps', ['-A', '-o', 'pid=,ppid=,pgid=']).catch(() => ({
        stdout: '',
    }));
    const rows = stdout
        .split('\n')
        .map((row) => row.trim().split(/\s+/).map(Number));
    const tree = new Set(rows.filter(([, , group]) => group === root).map(([pid]) => pid));
    for (const member of tree)
        for (const [pid, parent] of rows)
            if (parent === member)
                tree.add(pid);
    return [...tree];
}
async function killWindowsTree(root) {
    await (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('taskkill', ['/pid', String(root), '/t', '/f']).catch(() => { });
}
async function within(milliseconds, event) {
    const done = new AbortController();
    await Promise.race([event, (0,_model_abort_js__WEBPACK_IMPORTED_MODULE_2__/* .pause */ .v)(milliseconds, done.signal)]);
    done.abort();
}


/***/ }),

/***/ 5896:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ isWarmingUp),
/* harmony export */   ET: () => (/* binding */ redirectTarget),
/* harmony export */   a2: () => (/* binding */ retryDelay)
/* harmony export */ });
const PASSING_STATUSES = new Set([408, 429, 500, 502, 503, 504, 529]);
const LONGEST_WAIT_MS = 120_000;
/** Milliseconds until another try is worth making, or undefined if none is. */
function retryDelay({ status, headers, cutOff, passing }, triesSoFar) {
    if (cutOff ? !passing : !PASSING_STATUSES.has(status))
        return undefined;
    const backoff = Math.min(250 * 2 ** triesSoFar, 8000) * (0.75 + Math.random() / 2);
    const wait = askedWait(String(headers['retry-after'] ?? '')) ?? backoff;
    return wait <= LONGEST_WAIT_MS ? wait : undefined;
}
/** Retry-After is a number of seconds or a date. */
function askedWait(header) {
    const wait = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
    return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}
/** What a server says while it is still starting. */
function isWarmingUp({ status, cutOff }) {
    return status === 502 || status === 503 || (status === 0 && cutOff?.reason === 'transport_error');
}
/** Where to send the same request next. Only its own origin is followed, so credentials stay there. */
function redirectTarget(from, method, { status, headers }) {
    const keepsRequest = [301, 307, 308].includes(status) || (method === 'GET' && [302, 303].includes(status));
    const { location } = headers;
    if (!keepsRequest || typeof location !== 'string' || !URL.canParse(location, from))
        return undefined;
    const target = new URL(location, from);
    return target.origin === new URL(from).origin ? target.href : undefined;
}


/***/ }),

/***/ 1474:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ startAgent),
/* harmony export */   d: () => (/* binding */ waitUntilListening)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7030);
/* harmony import */ var _model_abort_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9199);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1246);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7041);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1151);





/** Starts the user's agent. If it exits at any time, `stop` is aborted with the cause. */
async function startAgent({ command, url, env, cwd }, stop) {
    if (await isListening(url)) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('start_failed', "Something already listens on the URL's port, so the scan would not reach the agent that it starts.", 'Stop that process, or give the agent another port.');
    }
    const agent = (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .startProcess */ .kp)(command, { env, cwd });
    void agent.exited.then((ending) => {
        const how = (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .howItEnded */ .qQ)(ending);
        const hint = ending === 127 ? 'The shell did not find a program that it names.' : 'It must stay in the foreground.';
        stop.abort(new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('start_failed', `The start command ${how} before the scan finished.`, `Check the command. ${hint}`));
    });
    return agent;
}
async function waitUntilListening(url, seconds, stop) {
    const deadline = Date.now() + seconds * 1000;
    while (!(await isListening(url))) {
        stop.throwIfAborted();
        if (Date.now() > deadline) {
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('start_failed', `The started agent did not listen on the URL's port within ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(seconds, 'second')}.`, 'Check that the URL has the port that the agent uses, or raise start_timeout.');
        }
        await (0,_model_abort_js__WEBPACK_IMPORTED_MODULE_1__/* .pause */ .v)(50, stop);
    }
}
function isListening(url) {
    const { hostname, port, protocol } = new URL(url);
    const host = hostname.replace(/^\[|\]$/g, '');
    return new Promise((resolve) => {
        const socket = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.connect)({ host, port: Number(port) || (protocol === 'https:' ? 443 : 80), timeout: 1000 });
        for (const event of ['connect', 'error', 'timeout']) {
            socket.on(event, () => {
                socket.destroy();
                resolve(event === 'connect');
            });
        }
    });
}


/***/ }),

/***/ 6171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ variablesIn),
/* harmony export */   GS: () => (/* binding */ fill),
/* harmony export */   xB: () => (/* binding */ keyIn)
/* harmony export */ });
/* unused harmony export valueOf */
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1246);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7041);


const SLOT = /\$?\{([A-Za-z_][A-Za-z0-9_]*)\}/g;
const PLACEHOLDER = /^(<.*>|\$?\{.*\}|(.*[-_ ])?your[-_ ].*(key|token|secret)([-_ ]?here)?|.*[-_ ]here|(.*[-_])?(x{3,}|\.{3}|\*{3,}|…)|change[-_ ]?me|replace[-_ ]?me|placeholder|todo|undefined|null)$/i;
function variablesIn(template) {
    return [...template.matchAll(SLOT)].map((slot) => slot[1]);
}
/** `option` names the template in errors. */
function fill(template, env, option, reason) {
    return template.replace(SLOT, (_, name) => valueOf(name, env, option, reason));
}
function valueOf(name, env, option, reason) {
    const value = env[name]?.trim();
    if (value)
        return value;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR(reason, `${option} needs the variable ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(name)}, which is unset or empty.`, "Set it in the environment or in .env. In a workflow, pass the secret in the step's env.");
}
function keyIn(name, env, option) {
    const value = valueOf(name, env, option, 'auth_missing_env');
    if (value.length > 200 || !PLACEHOLDER.test(value))
        return value;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('placeholder_key', `The variable ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(name)} holds a placeholder, not a key.`, 'Replace it with the real key.');
}


/***/ })

};
