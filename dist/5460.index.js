export const id = 5460;
export const ids = [5460,8502];
export const modules = {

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

/***/ 6388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   command: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _config_report_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7561);
/* harmony import */ var _config_signing_key_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7835);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1246);
/* harmony import */ var _render_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7544);
/* harmony import */ var _render_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8653);
/* harmony import */ var _scan_stored_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7789);
/* harmony import */ var _console_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1515);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9906);








const INTACT = 'is signed with this key and unaltered. This proves its integrity, not that the agent is safe';
const DISTRUST = 'Do not rely on it: scan again with signing_key_env set';
const command = { operands: 'REPORT', options: ['signing_key_env'], flags: {}, run };
async function run(invocation) {
    const [path, another] = invocation.operands;
    if (path === undefined || another !== undefined)
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('usage_error', 'verify takes one report.', 'Run "blabcheck verify REPORT".');
    const { settings, host } = await (0,_host_js__WEBPACK_IMPORTED_MODULE_6__/* .openHost */ .Z)(invocation);
    const key = (0,_config_signing_key_js__WEBPACK_IMPORTED_MODULE_1__/* .signingKey */ .N)(settings, host.env);
    const file = (0,_config_report_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readReportFile */ .$)(host.cwd, path, 'report');
    if (key === undefined && file.document.signature) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('usage_error', 'There is no key to check the signature with.', 'Name the variable that holds it with --signing-key-env.');
    }
    const integrity = key === undefined ? 'unsigned' : (0,_scan_stored_report_js__WEBPACK_IMPORTED_MODULE_4__/* .integrityOfFile */ .$k)(file, key);
    const message = `${file.subject} ${integrity === 'intact' ? INTACT : `${_scan_stored_report_js__WEBPACK_IMPORTED_MODULE_4__/* .INTEGRITY_FAULTS */ .oh[integrity]}. ${DISTRUST}`}.`;
    (0,_console_js__WEBPACK_IMPORTED_MODULE_5__/* .print */ .yy)(invocation.format === 'json' ? (0,_render_json_js__WEBPACK_IMPORTED_MODULE_7__/* .renderJson */ .h)({ integrity, message }) : `${(0,_render_words_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(message)}\n`);
    return integrity === 'intact' ? 0 : 2;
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

/***/ 8502:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ isPossible),
/* harmony export */   x: () => (/* binding */ unconfirmedFindings)
/* harmony export */ });
/** Findings that this scan did not show and has not shown to be fixed. Code scanning must keep them open. */
function unconfirmedFindings({ drift }) {
    return (drift?.findings ?? [])
        .filter(({ status }) => status === 'unconfirmed')
        .map(({ finding }) => finding);
}
const MAX_TRIALS = 1e10;
/** For a count that was read from outside. */
function isPossible({ shown, trials }) {
    return [shown, trials].every(Number.isInteger) && shown >= 0 && shown <= trials && trials <= MAX_TRIALS;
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


/***/ })

};
