export const id = 7671;
export const ids = [7671];
export const modules = {

/***/ 7671:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ ownLogin),
/* harmony export */   c: () => (/* binding */ refusalIn),
/* harmony export */   openApi: () => (/* binding */ openApi)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2785);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7687);



const TIMEOUT_MS = 20_000;
const TRIES = 3;
const LONGEST_WAIT_MS = 60_000;
function openApi(token, context, wait = node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout) {
    const [owner = '', repo = ''] = context.repository.split('/');
    const octokit = (0,_actions_github__WEBPACK_IMPORTED_MODULE_1__/* .getOctokit */ .Q)(token, { baseUrl: context.apiUrl });
    octokit.hook.wrap('request', async (send, options) => {
        for (let tries = 1;; tries++) {
            try {
                // The hooks below this one are bound to this very object.
                options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
                return await send(options);
            }
            catch (error) {
                const delay = delayBeforeRetry(refusalIn(error), options.method, tries);
                if (tries === TRIES || delay > LONGEST_WAIT_MS)
                    throw error;
                await wait(delay);
            }
        }
    });
    return { octokit, repo: { owner, repo }, wait };
}
/** A POST that met a server's fault may have been carried out all the same, so it is not repeated. */
function delayBeforeRetry(refusal, method, tries) {
    if (refusal?.waitMs !== undefined)
        return refusal.waitMs;
    return method !== 'POST' && (!refusal || refusal.status >= 500) ? 1000 * tries : Infinity;
}
/** Undefined where no answer came. */
function refusalIn(error) {
    const response = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .G)(error) ? error.response : undefined;
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .G)(response) || typeof response.status !== 'number')
        return undefined;
    const { status, headers, data } = response;
    if ((status !== 403 && status !== 429) || !(0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .G)(headers))
        return { status };
    if (Number(headers['retry-after']) >= 0)
        return { status, waitMs: Number(headers['retry-after']) * 1000 };
    if (headers['x-ratelimit-remaining'] === '0') {
        return { status, waitMs: Math.max(Number(headers['x-ratelimit-reset']) * 1000 - Date.now(), 0) || 1000 };
    }
    const throttled = status === 429 || ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .G)(data) && /rate limit/i.test(String(data.message)));
    return throttled ? { status, waitMs: LONGEST_WAIT_MS } : { status };
}
/** Whom the token acts as. REST will not say for an app's token, such as GITHUB_TOKEN. */
async function ownLogin({ octokit }) {
    const { viewer } = await octokit.graphql('query { viewer { login } }');
    return viewer.login;
}


/***/ })

};
