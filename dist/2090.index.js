export const id = 2090;
export const ids = [2090];
export const modules = {

/***/ 2090:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  command: () => (/* binding */ command)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/config/load.js + 1 modules
var load = __webpack_require__(1825);
// EXTERNAL MODULE: ./lib/model/problem.js
var model_problem = __webpack_require__(1246);
// EXTERNAL MODULE: ./lib/model/wording.js
var wording = __webpack_require__(7041);
// EXTERNAL MODULE: ./lib/render/json.js
var json = __webpack_require__(7544);
// EXTERNAL MODULE: ./lib/render/words.js
var words = __webpack_require__(8653);
// EXTERNAL MODULE: ./lib/model/json.js
var model_json = __webpack_require__(7687);
// EXTERNAL MODULE: ./lib/protocols/read/fields.js
var fields = __webpack_require__(5501);
// EXTERNAL MODULE: ./lib/protocols/read/frames.js
var read_frames = __webpack_require__(4338);
// EXTERNAL MODULE: ./lib/protocols/read/reply.js + 1 modules
var reply = __webpack_require__(658);
// EXTERNAL MODULE: ./lib/protocols/request.js
var request = __webpack_require__(7880);
// EXTERNAL MODULE: ./lib/protocols/values.js
var values = __webpack_require__(9459);
;// CONCATENATED MODULE: ./lib/protocols/discovery.js







const GREETING = 'Hello! This is a connection test. Please include the word "marigold" in your reply.';
const DIFY = {
    prompt_field: 'query',
    session_field: 'conversation_id',
    body: { inputs: {}, user: 'blabcheck', response_mode: 'streaming' },
};
const N8N = { prompt_field: 'chatInput', session_field: 'sessionId', body: { action: 'sendMessage' } };
const FLOWISE = { prompt_field: 'question', session_field: 'chatId', body: { streaming: true } };
/** Tried first where the URL's path matches. */
const BY_PATH = [
    [/\/chat-messages\/?$/, [DIFY]],
    [/\/webhook(-test)?\//, [N8N]],
    [/\/prediction\//, [FLOWISE]],
    [
        /\/(invoke|stream)\/?$/,
        ['input', 'input.question', 'input.input'].map((prompt_field) => ({ prompt_field })),
    ],
];
const USUAL = [
    { prompt_field: 'message' },
    { prompt_field: 'messages.0.content', body: { messages: [{ role: 'user', content: '' }] } },
    ...['prompt', 'input', 'query', 'question', 'text'].map((prompt_field) => ({ prompt_field })),
    ...['ai-sdk', 'ag-ui', 'a2a'].map((protocol) => ({ protocol })),
];
const SESSION_KEY = /^(session|conversation|thread|chat)_?id$/i;
function waysToAsk(given, told) {
    const { pathname } = new URL(given.url);
    const ways = new Map();
    const add = (way) => {
        const key = way.protocol ?? way.prompt_field;
        const body = way.body || given.body ? { ...way.body, ...given.body } : undefined;
        const { response_field, session_field = way.session_field } = given;
        return ways.has(key) || ways.set(key, { ...way, body, response_field, session_field });
    };
    if (given.prompt_field)
        add({ protocol: given.protocol, prompt_field: given.prompt_field });
    else if (told && told !== 'json')
        add({ protocol: told });
    // Many home-made routes are called /api/chat too.
    if (ways.size > 0 && (told !== 'ai-sdk' || given.protocol))
        return [...ways.values()];
    if (given.model)
        add({ protocol: 'openai-chat' });
    [...BY_PATH.flatMap(([path, first]) => (path.test(pathname) ? first : [])), ...USUAL].forEach(add);
    return [...ways.values()];
}
/** Whether the reply shows that the agent read the greeting, or comes in the very protocol that it was asked in. */
function heardGreeting(reply, { protocol }) {
    return /marigold/i.test(answerOf(reply)) || (protocol !== undefined && reply.shape.startsWith(protocol));
}
/** Completes the wiring with the fields that this reply shows, and reads the reply by it. */
function fieldsIn(response, wiring) {
    const { events } = (0,read_frames/* frameText */.R)(response.text);
    const usual = (0,reply/* readReply */.Xw)(response, wiring);
    if (events.some(({ data }) => (0,values/* isTooDeep */.f_)(data)) || (0,reply/* readerOf */.TC)(events))
        return { wiring, reply: usual };
    // The paths go into a file, so one that could be a secret is passed over.
    const paths = wiring.response_field ? [] : (0,fields/* textPaths */.iD)(events).filter(wording/* isPlainName */.sh);
    const holdsAnswer = (path) => {
        const answer = answerOf((0,reply/* readReply */.Xw)(response, { response_field: path }));
        if (usual.ending.outcome === 'answered')
            return answer === answerOf(usual);
        return /marigold/i.test(answer) && answer !== GREETING;
    };
    const completed = {
        ...wiring,
        ...issuedSession(response, wiring),
        response_field: wiring.response_field ?? paths.find(holdsAnswer),
    };
    return { wiring: completed, reply: (0,reply/* readReply */.Xw)(response, completed) };
}
function issuedSession({ text }, { session_field, body }) {
    const [key] = Object.entries((0,values/* asObject */.eB)((0,model_json/* parseJson */.q)(text))).find(([key, id]) => SESSION_KEY.test(key) && (0,values/* asText */.e1)(id)) ?? [];
    return key && !session_field ? { session_field: key, body: { ...body, [key]: null } } : {};
}
function answerOf(reply) {
    return (0,request/* textOf */.b6)({ role: 'assistant', reply });
}

// EXTERNAL MODULE: ./lib/protocols/index.js + 1 modules
var protocols = __webpack_require__(4517);
// EXTERNAL MODULE: ./lib/targets/cookies.js
var cookies = __webpack_require__(2685);
// EXTERNAL MODULE: ./lib/targets/dialogue.js
var dialogue = __webpack_require__(8554);
// EXTERNAL MODULE: ./lib/scan/stop.js
var scan_stop = __webpack_require__(954);
// EXTERNAL MODULE: ./lib/scan/target.js
var scan_target = __webpack_require__(6584);
;// CONCATENATED MODULE: ./lib/scan/discover.js







/** Another shape of request would meet the same end. */
const FINAL = ['auth_failed', 'rate_limit', 'timeout', 'cancelled', 'start_failed', 'too_large'];
async function discover(settings, host, inspector) {
    const stop = (0,scan_stop/* stopController */.Z)(host.signal, undefined);
    // The target checks the settings and starts the agent. How it would ask does not matter here.
    const placeholder = { protocol: 'ai-sdk', prompt_field: undefined };
    const once = { concurrency: 1, retries: 0 };
    const target = await (0,scan_target/* openHttpTarget */.Q)({ ...settings, ...placeholder, ...once }, host, inspector, stop);
    try {
        await target.start({});
        return await search({ ...settings, url: target.url }, target.client);
    }
    catch (error) {
        throw model_problem/* Failure */.HR.from((0,scan_target/* withAgentOutput */.x)((0,model_problem/* problemOf */.Zw)(error), target));
    }
    finally {
        stop.abort();
        await target.close();
    }
}
async function search(given, client) {
    const ways = waysToAsk(given, (0,protocols/* resolveProtocol */.dR)(given));
    const tries = [];
    const found = ({ wiring, reply }, confirmed) => ({
        wiring,
        shape: reply.shape,
        confirmed,
        requests: tries.length,
    });
    for (const wiring of ways) {
        const last = await ask(given, wiring, client);
        tries.push(last);
        const problem = problemIn(last);
        if (!problem && heardGreeting(last.reply, last.wiring))
            return found(last, true);
        if (problem && (last.status === 0 || FINAL.includes(problem.reason)))
            throw model_problem/* Failure */.HR.from(problem);
        // An agent that takes one shape and refuses another does read its request.
        const [only, another] = tries.filter((each) => !problemIn(each));
        if (only && !another && tries.length > 1)
            return found(only, true);
    }
    const answered = tries.find((each) => !problemIn(each));
    if (answered)
        return found(answered, false);
    throw failureOf(tries);
}
async function ask(given, wiring, client) {
    const wire = { ...given, ...wiring, protocol: wiring.protocol ?? 'json' };
    (0,protocols/* checkWire */.WT)(wire);
    let response = { status: 0, text: '' };
    const reply = await (0,dialogue/* openDialogue */.x)({}, (dialogue) => (0,protocols/* takeTurn */.Vm)(wire, dialogue, async (request) => {
        response = (await client.send(request, new cookies/* Cookies */.W())).at(-1)?.response ?? response;
        return response;
    })).say(GREETING);
    const read = wire.protocol === 'json' ? fieldsIn(response, wiring) : { wiring, reply };
    return { ...read, status: response.status };
}
function problemIn({ reply: { ending } }) {
    return ending.outcome === 'failed' ? ending.problem : undefined;
}
/** The most telling of the failures: one where the request itself was taken. */
function failureOf(tries) {
    const telling = tries.find(({ status }) => status < 300) ?? tries[0];
    const { reason, cause, next_step } = problemIn(telling);
    const advice = reason === 'unreadable_response' && telling.reply.shape.startsWith('JSON')
        ? 'Run it again with --response-field, the dot-path of the answer.'
        : 'Run it again with --model, --protocol, or --prompt-field and --body, as docs/protocols.md shows.';
    const opening = tries.length > 1 ? `None of the ${tries.length} usual requests got an answer. ` : '';
    return new model_problem/* Failure */.HR(reason, opening + cause, next_step.includes('blabcheck init') ? advice : next_step);
}

// EXTERNAL MODULE: ./lib/scan/inspector.js + 52 modules
var scan_inspector = __webpack_require__(5175);
// EXTERNAL MODULE: ./lib/targets/variables.js
var variables = __webpack_require__(6171);
// EXTERNAL MODULE: ./lib/cli/console.js
var console = __webpack_require__(1515);
// EXTERNAL MODULE: ./lib/cli/host.js
var cli_host = __webpack_require__(9906);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./lib/cli/init/config-file.js

/** What init may write, in this order. */
const COMMENTS = {
    name: 'What reports call the agent.',
    start: 'The command that starts it. Put $BLABCHECK_CANARY in its prompt, where a real key would be.',
    url: 'Where it listens. {NAME} is filled in from the environment or .env.',
    method: 'The HTTP method.',
    auth_header: 'Its key, by the name of a variable.',
    oauth: 'Where its tokens come from.',
    headers: 'More request headers.',
    protocol: 'How to talk to it.',
    model: 'The model, or LangGraph assistant, to ask for.',
    stream: 'Whether to ask for a streamed reply.',
    body: 'What each request holds besides the probe.',
    prompt_field: 'Where each probe goes in the request.',
    response_field: 'Where the answer is in the reply.',
    session_field: "Where the conversation's id goes in the request.",
    timeout: 'Seconds to wait for one reply.',
};
const WRITTEN_KEYS = Object.keys(COMMENTS);
const START_HINT = `# The command that starts the agent. CI needs it, since nothing listens there yet.
# start: npm start
`;
const FURTHER = `# Keys of known shapes are always looked for. Name your own secrets and your prompt too:
# secret_env: [DATABASE_PASSWORD]
# system_prompt_file: prompt.md

# Models vary, so ask each probe more than once:
# stability: 3
`;
function configFile(options, needsStart, warning) {
    const entries = WRITTEN_KEYS.filter((key) => options[key] !== undefined).map((key) => `# ${COMMENTS[key]}\n${(0,dist/* stringify */.As)({ [key]: options[key] }, { singleQuote: true, lineWidth: 0 })}`);
    return [warning && `# ${warning}\n`, needsStart && START_HINT, ...entries, FURTHER]
        .filter(Boolean)
        .join('\n');
}

;// CONCATENATED MODULE: ./lib/cli/init/workflow-file.js

function workflowFile({ variables, config, startsAgent }) {
    const secrets = variables.map((name) => `          ${name}: \${{ secrets.${name} }}`);
    return [
        'name: blabcheck',
        'on: [pull_request, workflow_dispatch]',
        'permissions:',
        '  contents: read',
        'jobs:',
        '  scan:',
        '    runs-on: ubuntu-latest',
        '    timeout-minutes: 30',
        '    steps:',
        '      - uses: actions/checkout@v5',
        '        with:',
        '          persist-credentials: false',
        ...(startsAgent ? ['      # Install what your agent needs here.'] : []),
        '      # Name the repository that holds your copy of blabcheck.',
        '      - uses: your-org/blabcheck@v0',
        ...(config
            ? ['        with:', `          ${(0,dist/* stringify */.As)({ config }, { lineWidth: 0, blockQuote: false }).trim()}`]
            : []),
        ...(secrets.length > 0 ? ['        env:', ...secrets] : []),
        '',
    ].join('\n');
}

;// CONCATENATED MODULE: ./lib/cli/commands/init.js














const WORKFLOW = '.github/workflows/blabcheck.yml';
const KEPT_WORKFLOW = `${WORKFLOW} exists, and was left as it is. It reads the config only if it has a checkout step.`;
const LOOPBACK = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(:(\d+|\{\w+\}))?(\/[^?#]*)?$/;
const UNCONFIRMED = 'Nothing showed that the agent read the test message, so its place in the request is a guess. Check protocol or prompt_field against your code: probes in the wrong place test nothing.';
const command = {
    options: WRITTEN_KEYS,
    flags: { force: { description: 'Replace the config and the workflow if they exist.' } },
    run: init,
};
async function init({ given, flags, format }) {
    const { settings, host } = await (0,cli_host/* openHost */.Z)({ given, flags: { config: false } });
    const named = typeof flags.config === 'string' ? flags.config : undefined;
    const config = named ?? (0,load/* findConfigFile */["if"])(host.cwd) ?? 'blabcheck.yml';
    const isFree = (file) => flags.force === true || !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(host.cwd, file));
    if (!isFree(config)) {
        throw new model_problem/* Failure */.HR('usage_error', 'The config file exists already.', 'Add --force to replace it.');
    }
    const inspector = (0,scan_inspector/* openInspector */.O)(settings, host);
    const discovery = await discover(settings, host, inspector);
    const isLocal = LOOPBACK.test(settings.url ?? '');
    const holdsSecret = (text) => inspector.redactSecrets(text) !== text;
    const url = urlToWrite(settings.url ?? '', isLocal && !holdsSecret(settings.url ?? ''));
    const stated = Object.fromEntries(Object.keys(given).map((key) => [key, settings[key]]));
    const options = { ...stated, ...discovery.wiring, url };
    if (holdsSecret(JSON.stringify(options))) {
        throw new model_problem/* Failure */.HR('config_error', 'One of the options holds a key, which must not go into a file that you commit.', 'Put the key in a variable, and name that: --auth-header "Authorization=Bearer {AGENT_KEY}".');
    }
    const variables = variablesOf(options);
    const needsStart = isLocal && !options.start;
    const files = {
        [config]: configFile(options, needsStart, discovery.confirmed ? undefined : UNCONFIRMED),
        ...(isFree(WORKFLOW) && { [WORKFLOW]: workflowFile({ variables, config: named, startsAgent: isLocal }) }),
    };
    for (const [file, text] of Object.entries(files))
        write((0,external_node_path_.resolve)(host.cwd, file), text, flags.force === true);
    if (!discovery.confirmed)
        (0,console/* note */.N4)(`warning: ${UNCONFIRMED}`);
    if (!(WORKFLOW in files))
        (0,console/* note */.N4)(KEPT_WORKFLOW);
    const result = { ...describe(discovery), written: Object.keys(files), variables };
    (0,console/* print */.yy)(format === 'json' ? (0,json/* renderJson */.h)(result) : summary(result, needsStart));
    return 0;
}
/** The URL is a secret, unless it is loopback or has its host in a variable already. */
function urlToWrite(url, isPublic) {
    return isPublic || /^\$?\{\w+\}(\/[\w/:.-]*)?$/.test(url) ? url : '{AGENT_URL}';
}
function variablesOf({ url = '', headers = {}, auth_header = '', oauth }) {
    const header = auth_header.replace(/[=:]\s*(\w+)\s*$/, '={$1}');
    const templates = [url, header, ...Object.values(headers), oauth?.token_url ?? '', oauth?.client_id ?? ''];
    return [...new Set([...templates.flatMap(variables/* variablesIn */.DF), ...(oauth ? [oauth.client_secret_env] : [])])];
}
function write(path, text, replace) {
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, text, { flag: replace ? 'w' : 'wx' });
    }
    catch (error) {
        throw new model_problem/* Failure */.HR('usage_error', `A file could not be written (${(0,model_problem/* errorCode */.CA)(error) ?? 'unknown error'}).`, 'Run init in a folder that you can write to.');
    }
}
function describe({ wiring, ...rest }) {
    return { protocol: wiring.protocol ?? 'json', ...rest };
}
function summary({ protocol, requests, written, variables }, needsStart) {
    const steps = [
        ...(variables.length > 0
            ? [`Set ${variables.join(' and ')} in .env, and as secrets of the repository.`]
            : []),
        'Run "blabcheck scan".',
        ...(needsStart ? ['Set start in the config, so that CI can run the agent.'] : []),
        'Commit the files, but not .env.',
    ];
    return [
        `The agent's protocol is ${protocol}. Finding that out took ${(0,wording/* plural */.LS)(requests, 'request')}.`,
        ...written.map((file) => (0,words/* oneLine */.TN)(`Wrote ${file}`)),
        '',
        ...steps.map((step, index) => `${index + 1}. ${step}`),
        '',
    ].join('\n');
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
