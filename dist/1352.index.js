export const id = 1352;
export const ids = [1352,8502];
export const modules = {

/***/ 2300:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./lib/assess/verdict.js
var verdict = __webpack_require__(2487);
// EXTERNAL MODULE: ./lib/cli/console.js
var console = __webpack_require__(1515);
// EXTERNAL MODULE: ./lib/github/annotations.js
var annotations = __webpack_require__(3941);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./lib/model/json.js
var json = __webpack_require__(7687);
;// CONCATENATED MODULE: ./lib/github/context.js


const DEPENDABOT = 'dependabot[bot]';
const REVIEW_EVENTS = ['pull_request', 'pull_request_review', 'pull_request_review_comment'];
/** In any other event, such as a schedule, a run has its secrets even with Dependabot as the actor. */
const DEPENDABOT_EVENTS = [...REVIEW_EVENTS, 'push', 'create', 'deployment', 'deployment_status'];
const PRIVILEGED_EVENTS = ['pull_request_target', 'workflow_run'];
function readContext(env) {
    const payload = readPayload(env.GITHUB_EVENT_PATH);
    const at = (path) => path.split('.').reduce(child, payload);
    const { GITHUB_EVENT_NAME: event = '', GITHUB_REPOSITORY: repository = '' } = env;
    const { GITHUB_REF: ref = '', GITHUB_SHA: sha = '' } = env;
    const privileged = PRIVILEGED_EVENTS.includes(event);
    const [head, base] = event === 'workflow_run'
        ? [at('workflow_run.head_repository.id'), at('repository.id')]
        : [at('pull_request.head.repo.id'), at('pull_request.base.repo.id')];
    // A deleted fork has no head repository. An empty payload is taken the way that grants less.
    const fromFork = base === undefined ? privileged : head !== base;
    const byDependabot = event === 'pull_request_target'
        ? at('pull_request.user.login') === DEPENDABOT
        : DEPENDABOT_EVENTS.includes(event) && env.GITHUB_ACTOR === DEPENDABOT;
    const pullRequest = [
        at('pull_request.number'),
        at('workflow_run.pull_requests.0.number'),
        at('issue.pull_request') && at('issue.number'),
    ].find((number) => typeof number === 'number');
    const branch = event === 'workflow_run' ? at('workflow_run.head_branch') : ref.replace('refs/heads/', '');
    return {
        event,
        repository,
        ref,
        sha,
        apiUrl: env.GITHUB_API_URL || 'https://api.github.com',
        runUrl: `${env.GITHUB_SERVER_URL || 'https://github.com'}/${repository}/actions/runs/${env.GITHUB_RUN_ID}`,
        pullRequest,
        fromFork,
        privileged,
        withoutSecrets: fromFork && REVIEW_EVENTS.includes(event) ? 'fork' : byDependabot ? 'dependabot' : undefined,
        onDefaultBranch: event === 'schedule' ||
            (!fromFork && pullRequest === undefined && branch === at('repository.default_branch')),
        trustedCommits: [sha, at('pull_request.base.sha')].filter(isCommit),
    };
}
function readPayload(path) {
    try {
        return path && (0,json/* parseJson */.q)((0,external_node_fs_.readFileSync)(path, 'utf8'));
    }
    catch {
        return undefined;
    }
}
function child(value, key) {
    if (Array.isArray(value))
        return value[Number(key)];
    return (0,json/* isObject */.G)(value) ? value[key] : undefined;
}
function isCommit(value) {
    return typeof value === 'string' && /^[0-9a-f]{40,64}$/.test(value);
}

// EXTERNAL MODULE: ./lib/model/problem.js
var problem = __webpack_require__(1246);
;// CONCATENATED MODULE: ./lib/github/withheld.js

/** What an empty secret turns into. */
const EMPTY_SECRET = ['missing_url', 'missing_env', 'auth_missing_env'];
const OPT_OUT = 'To let such runs pass with a warning, set allow-missing-secrets.';
const CASES = [
    {
        from: 'fork',
        why: 'GitHub gives no secrets to a pull request from a fork',
        nextStep: `A maintainer can review the change and push it to a branch of this repository, where the scan runs. ${OPT_OUT}`,
    },
    {
        from: 'dependabot',
        why: 'GitHub gives no Actions secrets to Dependabot',
        nextStep: `Add the same secrets under Settings > Secrets and variables > Dependabot. ${OPT_OUT}`,
    },
];
/** Set only where the scan stopped, before it saw anything, for want of a secret that GitHub kept back. */
function withheldIn(report, { withoutSecrets }) {
    if (report.scan_ran || !EMPTY_SECRET.includes(report.abort_reason))
        return undefined;
    return CASES.find(({ from }) => from === withoutSecrets);
}
/** "Set the secret" is no help to someone who cannot. A signed report stays as it was signed. */
function explainWithheld(report, { why, nextStep }) {
    if (!report.problem || report.signature)
        return report;
    const { reason, cause } = report.problem;
    return { ...report, problem: (0,problem/* problem */.CC)(reason, `${why}, so the agent was not asked. ${cause}`, nextStep) };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./lib/model/encoding.js
var encoding = __webpack_require__(5708);
;// CONCATENATED MODULE: ./lib/github/workflow-step.js




/** The step that runs this Action. With no checkout to read it from, the first line of its workflow. */
function workflowStep(env, cwd) {
    const file = /\.github\/workflows\/[^/]+?\.ya?ml(?=@)/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0];
    return file === undefined ? undefined : { file, line: lineOfStep(textOf((0,external_node_path_.join)(cwd, file)), env) };
}
function lineOfStep(workflow, env) {
    const lineCounter = new dist/* LineCounter */.HN();
    const document = (0,dist/* parseDocument */.Tp)(workflow, { lineCounter, logLevel: 'silent' });
    const list = document.getIn(['jobs', env.GITHUB_JOB, 'steps']);
    const steps = (0,dist/* isSeq */.oP)(list) ? list.items.filter((item) => (0,dist/* isMap */.jh)(item)) : [];
    // The runner names the action's repository, unless the action is a local one.
    const source = env.GITHUB_ACTION_REPOSITORY ? `${env.GITHUB_ACTION_REPOSITORY.toLowerCase()}@` : './';
    const ours = steps.filter((step) => String(step.get('uses')).toLowerCase().startsWith(source));
    // A step without an id is named after its action, with "_2" for the second.
    const place = Number(/^__.*_(\d+)$/.exec(env.GITHUB_ACTION ?? '')?.[1] ?? 1);
    const step = steps.find((one) => one.has('id') && one.get('id') === env.GITHUB_ACTION) ??
        ours.filter((one) => !one.has('id'))[place - 1] ??
        ours[0];
    return step?.range ? lineCounter.linePos(step.range[0]).line : 1;
}
function textOf(path) {
    try {
        return (0,encoding/* decodeText */.g)((0,external_node_fs_.readFileSync)(path));
    }
    catch {
        return '';
    }
}

// EXTERNAL MODULE: ./lib/render/sarif.js + 1 modules
var sarif = __webpack_require__(5939);
// EXTERNAL MODULE: ./lib/render/summary.js + 1 modules
var render_summary = __webpack_require__(3087);
// EXTERNAL MODULE: ./lib/render/terminal.js + 1 modules
var terminal = __webpack_require__(8023);
// EXTERNAL MODULE: ./lib/scan/outputs.js
var outputs = __webpack_require__(9519);
// EXTERNAL MODULE: ./lib/config/nearest.js
var nearest = __webpack_require__(948);
// EXTERNAL MODULE: ./lib/config/options/table.js + 2 modules
var table = __webpack_require__(8630);
// EXTERNAL MODULE: ./lib/model/wording.js
var wording = __webpack_require__(7041);
;// CONCATENATED MODULE: ./lib/action/manifest.js
// The Action's own inputs and its outputs. With the option table, they make action.yml.
const INPUTS = {
    command: 'What to do: `scan` (the default), `trace`, `merge`, `defenses` or `demo`.',
    config: 'The config file, `blabcheck.yml` unless set. Inputs beat it.',
    trace: 'For `trace`: the log files, folders or patterns, one a line.',
    reports: "For `merge`: the shards' `report.json` files, or folders that hold them, one a line.",
    'demo-target': 'For `demo`: which simulated agent to scan, `leaky` unless set.',
    'github-token': 'The token for `upload-sarif`, `comment` and `drift-issue`.',
    'upload-sarif': 'Upload the findings to code scanning. Needs `security-events: write`.',
    comment: 'Keep one comment on the pull request up to date. Needs `pull-requests: write`.',
    'drift-issue': 'Keep one issue open while the agent has a regression. Needs `issues: write`.',
    'allow-missing-secrets': 'Pass, with a warning, when a fork or Dependabot got no secrets. The verdict stays `did-not-run`.',
};
/** The runner passes an input that was left out as an empty one. A default tells it from an unset secret. */
const FROM_SECRETS = ['canary', 'prompt-phrases'];
const LEFT_OUT = '(not set)';
const OUTPUTS = {
    verdict: '`leaked`, `did-not-run`, `disclosed` or `clean`.',
    'exit-code': '2 if a finding meets `fail-on`, else 1 if the scan did not finish, else 0.',
    reason: 'The slug of why the scan did not finish. Empty if it did.',
    'secrets-withheld': '`fork` or `dependabot` if the scan did not run because GitHub gave it no secrets.',
    'leak-count': 'The probes or records that leaked. Empty if nothing was tested.',
    'disclosure-count': 'The probes or records that disclosed prompt text. Empty if that was not tested.',
    regressions: 'How many things got worse since the baseline. With no baseline yet, every finding counts. Empty without `baseline` or `fail-on: regression`.',
    score: 'The score of the `tools` suite. Empty for any other scan, and for a part of the suite.',
    'report-file': 'The path of `report.json`.',
    'sarif-file': 'The path of `report.sarif`. Empty for an unfinished scan or a single shard.',
};

;// CONCATENATED MODULE: ./lib/action/inputs.js





const DELIVERY_SWITCHES = ['comment', 'drift-issue', 'upload-sarif'];
const SWITCHES = [...DELIVERY_SWITCHES, 'allow-missing-secrets'];
const KNOWN = [...Object.keys(INPUTS), ...table/* OPTION_KEYS */.XJ.map(table/* flagName */.GI)];
/** The step's `with`. An empty input is left out, since an unset secret arrives as one. */
class Inputs {
    #values;
    #emptySecrets;
    constructor(env) {
        const entries = Object.entries(env).flatMap(([variable, value]) => variable.startsWith('INPUT_') ? [[variable.slice(6).toLowerCase(), value?.trim() ?? '']] : []);
        this.#values = new Map(entries.filter(([, value]) => value && value !== LEFT_OUT));
        this.#emptySecrets = entries.flatMap(([name, value]) => !value && FROM_SECRETS.includes(name) ? name : []);
    }
    text(name) {
        return this.#values.get(name);
    }
    lines(name) {
        return (this.text(name) ?? '').split(/\s*[\r\n]\s*/).filter(Boolean);
    }
    isOn(name) {
        return this.text(name)?.toLowerCase() === 'true';
    }
    options() {
        const given = table/* OPTION_KEYS */.XJ.filter((key) => this.#values.has((0,table/* flagName */.GI)(key)));
        return Object.fromEntries(given.map((key) => [key, this.#values.get((0,table/* flagName */.GI)(key))]));
    }
    warnings() {
        return this.#emptySecrets.map((name) => `The input "${name}" is empty, so its value was not looked for. Check that its secret is set.`);
    }
    /** The runner only warns of an unknown input, and a misspelt `canary` would pass for a clean scan. */
    check() {
        const unknown = [...this.#values.keys()].find((name) => !KNOWN.includes(name));
        if (unknown !== undefined) {
            const advice = "Remove it. If it is a variable of yours that starts with INPUT_, empty it in the step's env.";
            throw new problem/* Failure */.HR('usage_error', `Unknown input ${(0,wording/* quoted */.TL)(unknown)}.`, (0,nearest/* suggest */.Z)(unknown, KNOWN, advice));
        }
        const unclear = SWITCHES.find((name) => !/^(true|false)$/i.test(this.text(name) ?? 'false'));
        if (unclear)
            throw new problem/* Failure */.HR('usage_error', `The input "${unclear}" must be true or false.`, 'Correct it.');
    }
}

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
;// CONCATENATED MODULE: ./lib/action/runner.js
// What the Action says to the runner.





let outputsSet = false;
function setOutputs(outputs) {
    outputsSet = true;
    for (const name of Object.keys(OUTPUTS))
        core.setOutput(name, outputs[name] ?? '');
}
/** A crash must not leave a later step with no verdict to read. */
function setOutputsOnCrash() {
    process.on('exit', () => {
        if (!outputsSet)
            setOutputs({ verdict: 'did-not-run', 'exit-code': 1, reason: 'internal_error' });
    });
}
function annotate({ level, title, message, location }) {
    core[level](message, {
        title,
        file: location?.file,
        startLine: location?.line,
        endLine: location?.end_line,
    });
}
function addSummary(markdown) {
    const file = process.env.GITHUB_STEP_SUMMARY;
    try {
        if (file)
            (0,external_node_fs_.appendFileSync)(file, markdown);
    }
    catch (error) {
        annotate((0,annotations/* annotation */.w)('notice', 'blabcheck', [`The job summary could not be written (${(0,problem/* errorCode */.CA)(error)}).`]));
    }
}

// EXTERNAL MODULE: ./lib/config/env.js
var env = __webpack_require__(1289);
// EXTERNAL MODULE: ./lib/config/load.js + 1 modules
var load = __webpack_require__(1825);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./lib/github/trust.js
// Under pull_request_target and workflow_run, a fork's file could send our secrets anywhere.




/** Options that run code from the workspace. */
const COMMANDS = ['start', 'gate', 'observers'];
const USE_THE_BASE = 'Check out the base branch, as actions/checkout does by default, or scan the fork under pull_request.';
function isAtRisk({ privileged, fromFork }) {
    return privileged && fromFork;
}
/** Refuses each of these files that the repository's own branch does not have exactly so: added, changed or deleted. */
function refuseForkFiles(files, cwd, context) {
    if (!isAtRisk(context))
        return;
    refuseForkLinks(files, cwd, context);
    for (const file of files) {
        const path = (0,external_node_path_.resolve)(cwd, file);
        const trusted = context.trustedCommits.flatMap((commit) => committed(commit, path, cwd) ?? []);
        const present = (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isFile();
        if (present ? trusted.includes(comparable((0,external_node_fs_.readFileSync)(path))) : trusted.length === 0)
            continue;
        throw new problem/* Failure */.HR('config_error', `${file} is not as the base branch has it, and under ${context.event} a fork could use that to take your secrets or to pass the check.`, USE_THE_BASE);
    }
}
/** A link in the checkout can lead to any file of the runner, such as the one that holds the token. */
function refuseForkLinks(paths, cwd, context) {
    if (!isAtRisk(context))
        return;
    const linked = paths.find((path) => passesLink((0,external_node_path_.resolve)(cwd, path), (0,external_node_path_.resolve)(cwd)));
    if (linked === undefined)
        return;
    throw new problem/* Failure */.HR('config_error', `${linked} is reached through a symbolic link, which under ${context.event} a fork could point at any file of the runner.`, USE_THE_BASE);
}
function passesLink(path, checkout) {
    if (!path.startsWith(checkout + external_node_path_.sep))
        return false;
    if (passesLink((0,external_node_path_.dirname)(path), checkout))
        return true;
    return (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink() === true;
}
/** Which files a command will run cannot be known, so none is run for a fork. */
function refuseForkCommands(settings, context) {
    const command = COMMANDS.find((key) => key in settings);
    if (!isAtRisk(context) || !command)
        return;
    throw new problem/* Failure */.HR('config_error', `"${command}" runs code, and under ${context.event} a fork's code would run with your secrets.`, "Scan a fork's own code under pull_request, which has no secrets.");
}
function committed(commit, path, cwd) {
    const object = `${commit}:./${(0,external_node_path_.relative)(cwd, path).replaceAll('\\', '/')}`;
    try {
        const args = ['--no-replace-objects', '-c', `safe.directory=${cwd}`, 'cat-file', 'blob', object];
        const env = { PATH: process.env.PATH, GIT_NO_LAZY_FETCH: '1' };
        return comparable((0,external_node_child_process_.execFileSync)('git', args, { cwd, env, stdio: 'pipe' }));
    }
    catch {
        return undefined;
    }
}
/** A checkout on Windows may change the line endings. */
function comparable(bytes) {
    return bytes.toString('latin1').replaceAll('\r\n', '\n');
}

// EXTERNAL MODULE: ./lib/scan/conclude.js
var conclude = __webpack_require__(4052);
// EXTERNAL MODULE: ./lib/cli/heap.js
var heap = __webpack_require__(8570);
;// CONCATENATED MODULE: ./lib/action/commands.js




const commands_COMMANDS = {
    scan: {
        reports: 'scan',
        run: async (settings, host) => (await Promise.all(/* import() */[__webpack_require__.e(4517), __webpack_require__.e(6347), __webpack_require__.e(6584), __webpack_require__.e(1877)]).then(__webpack_require__.bind(__webpack_require__, 1877))).scanAgent(settings, host),
    },
    trace: {
        reports: 'trace',
        input: 'trace',
        async run(settings, host, inputs) {
            (0,heap/* capYoungHeap */.P)();
            return (await Promise.all(/* import() */[__webpack_require__.e(4517), __webpack_require__.e(6347), __webpack_require__.e(4633)]).then(__webpack_require__.bind(__webpack_require__, 4633))).scanLogs(paths(inputs, 'trace'), settings, host);
        },
    },
    merge: {
        reports: 'scan',
        input: 'reports',
        run: async (settings, host, inputs) => (await Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(7789), __webpack_require__.e(3750)]).then(__webpack_require__.bind(__webpack_require__, 3750))).mergeReports(paths(inputs, 'reports'), settings, host),
    },
    defenses: {
        reports: 'defenses',
        run: async (settings, host) => (await Promise.all(/* import() */[__webpack_require__.e(4517), __webpack_require__.e(6347), __webpack_require__.e(6584), __webpack_require__.e(1877), __webpack_require__.e(959), __webpack_require__.e(1283)]).then(__webpack_require__.bind(__webpack_require__, 1283))).compareDefenses(settings, host),
    },
    demo: {
        reports: 'scan',
        input: 'demo-target',
        presets: { suite: 'quick', fail_on: 'none' },
        async run(settings, host, inputs) {
            if (settings.url !== undefined || settings.start !== undefined) {
                throw new problem/* Failure */.HR('usage_error', 'The demo scans its own simulated agent.', 'Remove "command: demo".');
            }
            return (await Promise.all(/* import() */[__webpack_require__.e(4517), __webpack_require__.e(6347), __webpack_require__.e(6584), __webpack_require__.e(1877), __webpack_require__.e(210)]).then(__webpack_require__.bind(__webpack_require__, 210))).runDemo(inputs.text('demo-target') ?? 'leaky', settings, host);
        },
    },
};
function commandIn(inputs) {
    const name = inputs.text('command') ?? 'scan';
    const names = Object.keys(commands_COMMANDS);
    if (!names.includes(name)) {
        const advice = (0,nearest/* suggest */.Z)(name, names, `Choose one of: ${names.join(', ')}.`);
        throw new problem/* Failure */.HR('usage_error', `Unknown command ${(0,wording/* quoted */.TL)(name)}.`, advice);
    }
    for (const [other, { input }] of Object.entries(commands_COMMANDS)) {
        if (other === name || !input || !inputs.text(input))
            continue;
        throw new problem/* Failure */.HR('usage_error', `The input "${input}" is not for "${name}".`, `Set "command: ${other}".`);
    }
    return commands_COMMANDS[name];
}
function paths(inputs, name) {
    const lines = inputs.lines(name);
    if (lines.length > 0)
        return lines;
    throw new problem/* Failure */.HR('usage_error', `The input "${name}" is empty.`, 'Name the files to read, one a line.');
}

;// CONCATENATED MODULE: ./lib/action/scan.js











/** The runner would blank a shorter line, such as the brace of a JSON secret, all over the log. */
const SHORTEST_MASK = 6;
/** Runs the step's command. Never rejects: whatever goes wrong is in the report. */
async function runCommand(inputs, context, cwd) {
    const signal = cancellation();
    let settings = settingsWithoutFile(inputs);
    let command;
    try {
        inputs.check();
        command = commandIn(inputs);
        const named = inputs.text('config');
        // Both usual names are guarded, since deleting one brings the other into use.
        refuseForkFiles([...(named ? [named] : load/* CONFIG_FILES */.n0), '.env'], cwd, context);
        const configFile = named ?? (command.presets ? undefined : (0,load/* findConfigFile */["if"])(cwd));
        const given = { ...command.presets, ...inputs.options() };
        const loaded = (0,load/* loadSettings */.M5)({ cwd, configFile: configFile ?? false, given });
        settings = loaded.settings;
        guardAgainstFork(settings, cwd, context);
        // Done first, so that not even a kill leaves an earlier scan's file for a later step to upload.
        (0,outputs/* writeFiles */.hV)({ 'report.sarif': null }, outputFolder(settings, cwd, context));
        const host = {
            env: await (0,env/* loadEnv */.y)(cwd, process.env),
            cwd,
            signal,
            configFile,
            replay: loaded.replay,
            // On act's terminal, a bar would stand before the next command and so disarm it.
            onProgress: process.stderr.isTTY ? undefined : console/* showProgress */.Rh,
            onNote: console/* note */.N4,
            onSecret: mask,
        };
        return { settings, report: await command.run(settings, host, inputs) };
    }
    catch (error) {
        return { settings, report: (0,conclude/* failedReport */.k)(command?.reports ?? 'scan', settings, (0,problem/* problemOf */.Zw)(error)) };
    }
}
/** A fork may change what is tested, such as the prompt, but not how it is tested or judged. */
function guardAgainstFork(settings, cwd, context) {
    const { probes = [], baseline = [], system_prompt_file = [], fingerprint_files = [] } = settings;
    refuseForkCommands(settings, context);
    refuseForkFiles([probes, baseline].flat(), cwd, context);
    refuseForkLinks([system_prompt_file, fingerprint_files].flat(), cwd, context);
}
function outputFolder({ output_dir = 'blabcheck-results' }, cwd, context) {
    refuseForkLinks([output_dir], cwd, context);
    return (0,external_node_path_.resolve)(cwd, output_dir);
}
/** Even with a broken config, the results must replace the earlier ones, in their folder and their comment. */
function settingsWithoutFile(inputs) {
    const { name, suite, output_dir, baseline } = inputs.options();
    const given = Object.entries({ name, suite, output_dir, baseline }).filter(([, value]) => value);
    return { ...table/* DEFAULTS */.zY, ...Object.fromEntries(given) };
}
function mask(secret) {
    const lines = secret.split(/[\r\n]+/).map((line) => line.trim());
    for (const line of lines)
        if (line.length >= SHORTEST_MASK)
            (0,core.setSecret)(line);
}
/** The runner sends SIGINT, then SIGTERM, and kills ten seconds after the first: time enough to report. */
function cancellation() {
    const cancel = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM'])
        process.on(signal, () => cancel.abort());
    return cancel.signal;
}

;// CONCATENATED MODULE: ./lib/action/send.js





/** Makes the API calls that the inputs ask for. Never rejects. */
async function sendToGitHub(inputs, results) {
    const wanted = DELIVERY_SWITCHES.filter((name) => inputs.isOn(name));
    if (wanted.length === 0)
        return;
    try {
        const { openApi } = await Promise.all(/* import() */[__webpack_require__.e(2785), __webpack_require__.e(7671)]).then(__webpack_require__.bind(__webpack_require__, 7671));
        const { deliver } = await Promise.all(/* import() */[__webpack_require__.e(2785), __webpack_require__.e(3266)]).then(__webpack_require__.bind(__webpack_require__, 3266));
        const { followUp } = await __webpack_require__.e(/* import() */ 595).then(__webpack_require__.bind(__webpack_require__, 595));
        const token = inputs.text('github-token');
        const api = token ? openApi(token, results.context) : undefined;
        for (const name of wanted) {
            const result = await deliver(name, api, { ...results, step: stepOf(inputs), followUp });
            if (typeof result === 'string')
                (0,console/* note */.N4)(result);
            else
                annotate(result);
        }
    }
    catch (error) {
        // Octokit reads the event file and the proxy settings as it loads.
        annotate((0,annotations/* annotation */.w)('warning', 'blabcheck: nothing sent to GitHub', [(0,problem/* problemOf */.Zw)(error).cause]));
    }
}
/** The inputs tell the jobs of a matrix apart. */
function stepOf(inputs) {
    const { GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION } = process.env;
    const { name, suite, only } = inputs.options();
    const own = [
        inputs.text('command'),
        inputs.text('config'),
        inputs.text('reports'),
        inputs.text('demo-target'),
    ];
    return JSON.stringify([GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION, name, suite, only, ...own]);
}

;// CONCATENATED MODULE: ./lib/action/main.js















/** Everything that needs no network is reported first, as a cancelled job has only seconds left. */
async function main() {
    setOutputsOnCrash();
    const cwd = process.env.GITHUB_WORKSPACE || process.cwd();
    const inputs = new Inputs(process.env);
    const context = readContext(process.env);
    const { settings, report: raw } = await runCommand(inputs, context, cwd);
    const withheld = withheldIn(raw, context);
    const report = withheld ? explainWithheld(raw, withheld) : raw;
    const fallback = workflowStep(process.env, cwd);
    const { files, unsaved } = await save({ report, settings }, cwd, context, fallback);
    const problem = report.problem ?? unsaved;
    const code = (0,verdict/* exitCode */.I)(report, settings.fail_on) || (unsaved ? 1 : 0);
    const excused = withheld !== undefined && inputs.isOn('allow-missing-secrets');
    const stepCode = excused ? 0 : code;
    setOutputs({
        ...countsIn(report),
        verdict: report.verdict,
        'exit-code': code,
        reason: problem?.reason,
        'secrets-withheld': withheld?.from,
        'report-file': files['report.json'],
        'sarif-file': files['report.sarif'],
    });
    const shown = forDisplay(report, inputs);
    const summary = (0,render_summary/* renderSummary */.B)(shown, withheld?.why);
    addSummary(summary);
    (0,console/* print */.yy)((0,terminal/* renderTerminal */.b)(shown, { color: false, columns: 110 }));
    if (unsaved)
        annotate((0,annotations/* annotation */.w)('error', 'blabcheck: no files', [unsaved.cause, unsaved.next_step]));
    const standing = { failed: stepCode !== 0, failOn: settings.fail_on, why: withheld?.why, fallback };
    (0,annotations/* annotationsFor */.g)(shown, standing).forEach(annotate);
    if (problem && code === 1)
        (0,console/* reportProblem */.kM)(problem);
    await sendToGitHub(inputs, { report, context, summary, sarif: (0,sarif/* renderSarif */.WH)(report, fallback) });
    return stepCode;
}
async function save({ report, settings }, cwd, context, fallback) {
    try {
        const folder = outputFolder(settings, cwd, context);
        return { files: await (0,outputs/* writeOutputs */.Kn)(report, folder, { fallback, baseline: settings.baseline }) };
    }
    catch (error) {
        return { files: {}, unsaved: (0,problem/* problemOf */.Zw)(error) };
    }
}
/** What was not tested is empty, never zero. */
function countsIn({ scan_ran, leak_count, disclosure_count, drift, score }) {
    if (!scan_ran)
        return {};
    return {
        'leak-count': leak_count,
        'disclosure-count': disclosure_count,
        regressions: drift?.regression_count,
        score: score?.value,
    };
}
/** What GitHub displays has no excerpts, and has the warnings about the step's own inputs. */
function forDisplay(report, inputs) {
    return {
        ...report,
        findings: report.findings.map((finding) => ({ ...finding, response_excerpt: null })),
        warnings: [...(report.scan_ran ? inputs.warnings() : []), ...report.warnings],
    };
}


/***/ }),

/***/ 7871:
/***/ ((__webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var _action_main_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2300);
/* harmony import */ var _cli_main_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8589);


await (0,_cli_main_js__WEBPACK_IMPORTED_MODULE_1__/* .runProgram */ .m)(_action_main_js__WEBPACK_IMPORTED_MODULE_0__/* .main */ .i);

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 3814:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ parseArguments),
/* harmony export */   Z: () => (/* binding */ flagsOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var _config_nearest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(948);
/* harmony import */ var _config_options_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8630);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1246);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7041);





const VALUE_NAMES = { integer: 'N', number: 'N', object: 'YAML', array: 'VALUE...' };
function flagsOf({ options, flags }) {
    const fromOptions = options.map((key) => {
        const { description, schema } = _config_options_table_js__WEBPACK_IMPORTED_MODULE_2__/* .OPTIONS */ .lw[key];
        const value = schema.type === 'boolean' ? undefined : (VALUE_NAMES[String(schema.type)] ?? 'VALUE');
        return [(0,_config_options_table_js__WEBPACK_IMPORTED_MODULE_2__/* .flagName */ .GI)(key), { key, description, value }];
    });
    return {
        ...flags,
        ...Object.fromEntries(fromOptions),
        ...(options.length > 0 && {
            config: { description: 'The config file, blabcheck.yml unless set.', value: 'FILE' },
        }),
        format: { description: 'What stdout gets: text on a terminal, else json.', value: 'text|json' },
        help: { description: 'Show this help.' },
    };
}
/** Node's strict mode would quote a mistyped argument, which may be a key, so the checks are made here. */
function parseArguments(args, command, name) {
    const known = flagsOf(command);
    const help = `Run "${name} --help".`;
    const types = Object.entries(known).map(([flag, { value }]) => [
        flag,
        { type: value ? 'string' : 'boolean' },
    ]);
    const { tokens, positionals } = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({
        args,
        options: Object.fromEntries(types),
        strict: false,
        tokens: true,
    });
    const given = {};
    const flags = {};
    for (const token of tokens) {
        if (token.kind !== 'option')
            continue;
        const bare = token.name.replace(/^no-/, '');
        const flag = Object.hasOwn(known, bare) ? known[bare] : undefined;
        if (!flag || (flag.value && bare !== token.name)) {
            const names = Object.keys(known).map((other) => `--${other}`);
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('usage_error', `Unknown flag ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(token.rawName)}.`, (0,_config_nearest_js__WEBPACK_IMPORTED_MODULE_1__/* .suggest */ .Z)(token.rawName, names, help));
        }
        const valued = token.value !== undefined && (token.inlineValue || !token.value.startsWith('--'));
        if (valued !== (flag.value !== undefined)) {
            throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('usage_error', `--${token.name} ${flag.value ? 'needs a value' : 'takes no value'}.`, help);
        }
        const value = token.value ?? bare === token.name;
        const earlier = flag.key && given[flag.key];
        if (!flag.key)
            flags[bare] = value;
        else
            given[flag.key] =
                typeof value === 'boolean' ? value : [...(Array.isArray(earlier) ? earlier : []), value];
    }
    if (positionals.length > 0 && !command.operands) {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('usage_error', `"${name}" takes only flags.`, `Put quotes around a value that holds spaces, and repeat a flag for each item of a list. ${help}`);
    }
    return { operands: positionals, given, flags, format: formatOf(flags.format) };
}
function formatOf(flag = process.stdout.isTTY ? 'text' : 'json') {
    if (flag === 'text' || flag === 'json')
        return flag;
    throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('usage_error', '--format must be text or json.', 'Choose one of the two.');
}


/***/ }),

/***/ 1515:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N4: () => (/* binding */ note),
/* harmony export */   Rh: () => (/* binding */ showProgress),
/* harmony export */   S: () => (/* binding */ screenOf),
/* harmony export */   kM: () => (/* binding */ reportProblem),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _render_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8653);

const BAR_WIDTH = 24;
const REDRAW_MS = { terminal: 80, log: 10_000 };
let drawnAt = Date.now();
let barShown = false;
function screenOf(stream = process.stdout) {
    const forced = !['', '0'].includes(process.env.FORCE_COLOR ?? '');
    return { color: forced || (stream.isTTY && stream.hasColors()) === true, columns: stream.columns || 100 };
}
function print(text) {
    clearProgress();
    process.stdout.write(text);
}
/** One line on stderr. */
function note(line) {
    clearProgress();
    process.stderr.write(`${(0,_render_words_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(line)}\n`);
}
/** Every exit with 1 goes through here. */
function reportProblem({ reason, cause, next_step }, marker = 'BLABCHECK_DID_NOT_RUN') {
    for (const line of [`${marker} reason=${reason}`, cause, next_step])
        note(line);
    return 1;
}
/** A bar on a terminal; elsewhere a line now and then. `total` is 0 where it is not known. */
function showProgress(done, total) {
    const { isTTY } = process.stderr;
    if (Date.now() - drawnAt < REDRAW_MS[isTTY ? 'terminal' : 'log'])
        return;
    drawnAt = Date.now();
    const share = total > 0 ? Math.min(done / total, 1) : 0;
    const label = total > 0 ? `Scanning: ${Math.floor(share * 100)}%` : 'Scanning...';
    if (!isTTY)
        return note(label);
    const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    process.stderr.write(`\r${bar} ${label}\x1b[K`);
    barShown = true;
}
function clearProgress() {
    if (barShown)
        process.stderr.write('\r\x1b[K');
    barShown = false;
}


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

/***/ 8589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ main),
  m: () => (/* binding */ runProgram)
});

// EXTERNAL MODULE: ./lib/config/nearest.js
var nearest = __webpack_require__(948);
// EXTERNAL MODULE: ./lib/model/problem.js
var problem = __webpack_require__(1246);
// EXTERNAL MODULE: ./lib/model/wording.js
var wording = __webpack_require__(7041);
// EXTERNAL MODULE: ./lib/package.js
var lib_package = __webpack_require__(1951);
// EXTERNAL MODULE: ./lib/cli/arguments.js
var cli_arguments = __webpack_require__(3814);
;// CONCATENATED MODULE: ./lib/cli/commands/index.js
/** Each is loaded only when it runs. */
const COMMANDS = {
    demo: {
        summary: 'Scan a bundled, simulated agent. Needs no key and no network.',
        load: () => Promise.all(/* import() */[__webpack_require__.e(4517), __webpack_require__.e(6347), __webpack_require__.e(6584), __webpack_require__.e(1877), __webpack_require__.e(8361), __webpack_require__.e(7050)]).then(__webpack_require__.bind(__webpack_require__, 7050)),
    },
    scan: { summary: 'Probe your agent.', load: () => Promise.all(/* import() */[__webpack_require__.e(4517), __webpack_require__.e(6347), __webpack_require__.e(6584), __webpack_require__.e(1877), __webpack_require__.e(8361), __webpack_require__.e(5016)]).then(__webpack_require__.bind(__webpack_require__, 5016)) },
    init: {
        summary: 'Work out how to talk to your agent, and write a config and a workflow.',
        load: () => Promise.all(/* import() */[__webpack_require__.e(4517), __webpack_require__.e(6584), __webpack_require__.e(2090)]).then(__webpack_require__.bind(__webpack_require__, 2090)),
    },
    trace: { summary: 'Scan logs and traces that you already have.', load: () => Promise.all(/* import() */[__webpack_require__.e(4517), __webpack_require__.e(6347), __webpack_require__.e(8361), __webpack_require__.e(4633), __webpack_require__.e(4048)]).then(__webpack_require__.bind(__webpack_require__, 4048)) },
    defenses: {
        summary: 'Measure which defence against injection works, and what it costs.',
        load: () => Promise.all(/* import() */[__webpack_require__.e(5541), __webpack_require__.e(4517), __webpack_require__.e(6347), __webpack_require__.e(6584), __webpack_require__.e(1877), __webpack_require__.e(8361), __webpack_require__.e(959), __webpack_require__.e(5600)]).then(__webpack_require__.bind(__webpack_require__, 5600)),
    },
    compare: {
        summary: 'Say what got worse between reports, and show the trend.',
        load: () => Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(8361), __webpack_require__.e(7789), __webpack_require__.e(8751), __webpack_require__.e(7499)]).then(__webpack_require__.bind(__webpack_require__, 4620)),
    },
    merge: { summary: 'Join the shards of a scan into one report.', load: () => Promise.all(/* import() */[__webpack_require__.e(3382), __webpack_require__.e(8361), __webpack_require__.e(7789), __webpack_require__.e(470)]).then(__webpack_require__.bind(__webpack_require__, 8529)) },
    verify: { summary: 'Check that a signed report is unaltered.', load: () => Promise.all(/* import() */[__webpack_require__.e(7789), __webpack_require__.e(5460)]).then(__webpack_require__.bind(__webpack_require__, 6388)) },
    mcp: {
        summary: 'Reach the sandbox over stdio, for an agent that cannot use HTTP.',
        load: () => Promise.all(/* import() */[__webpack_require__.e(5901), __webpack_require__.e(8841), __webpack_require__.e(9762), __webpack_require__.e(8791)]).then(__webpack_require__.bind(__webpack_require__, 8791)),
    },
};

// EXTERNAL MODULE: ./lib/cli/console.js
var console = __webpack_require__(1515);
// EXTERNAL MODULE: ./lib/config/options/table.js + 2 modules
var table = __webpack_require__(8630);
// EXTERNAL MODULE: ./lib/render/screen.js
var render_screen = __webpack_require__(5586);
;// CONCATENATED MODULE: ./lib/cli/help.js




const FLAG_COLUMN = 32;
function mainHelp() {
    return [
        'blabcheck fails the build when an AI agent gives away a secret.',
        '',
        'Usage: blabcheck COMMAND [FLAGS]',
        '',
        ...(0,render_screen/* table */.tp)(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary])),
        '',
        'Start with "blabcheck demo". "blabcheck COMMAND --help" lists the flags.',
        'Exit codes: 0 passed, 1 the scan did not run or finish, 2 findings.',
        '',
    ].join('\n');
}
function commandHelp(name, summary, command, screen) {
    const flags = Object.entries((0,cli_arguments/* flagsOf */.Z)(command)).flatMap(([flag, details]) => (0,render_screen/* wrapped */.ky)(describe(details), screen, `  --${flag} ${details.value ?? ''} `.padEnd(FLAG_COLUMN)));
    const usage = ['blabcheck', name, command.operands ?? [], '[FLAGS]'].flat().join(' ');
    return [summary, '', `Usage: ${usage}`, '', ...flags, ''].join('\n');
}
function describe({ key, description }) {
    const option = key && table/* OPTIONS */.lw[key];
    const choices = Array.isArray(option?.schema.enum) ? ` One of: ${option.schema.enum.join(', ')}.` : '';
    const usual = option?.default === undefined ? '' : ` Default: ${JSON.stringify(option.default)}.`;
    return description.replaceAll('`', '') + choices + usual;
}

;// CONCATENATED MODULE: ./lib/cli/main.js








const STALLED = new problem/* Failure */.HR('internal_error', 'blabcheck was left waiting for something that can no longer happen.', 'Run it again. If it stops again, report it with the command that you ran.');
/** Sets the process's exit code. Until `main` has given one, any ending counts as a failure. */
async function runProgram(main, marker) {
    process.exitCode = 1;
    process.on('uncaughtException', (error) => process.exit((0,console/* reportProblem */.kM)((0,problem/* problemOf */.Zw)(error), marker)));
    // A reader that has gone, such as `head`, must not change the verdict.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => { });
    const stalled = new Promise((_, reject) => process.once('beforeExit', () => reject(STALLED)));
    process.exitCode = await Promise.race([main(), stalled]).catch((error) => (0,console/* reportProblem */.kM)((0,problem/* problemOf */.Zw)(error), marker));
}
async function main([name, ...args]) {
    if (name === '--version' || name === '-v')
        return say(`${lib_package/* version */.r}\n`);
    if (name === '--help' || name === '-h' || name === 'help')
        return say(mainHelp());
    if (name === undefined) {
        (0,console/* print */.yy)(mainHelp());
        throw new problem/* Failure */.HR('usage_error', 'No command was given.', 'Try "blabcheck demo".');
    }
    const entry = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
    if (!entry) {
        const advice = (0,nearest/* suggest */.Z)(name, Object.keys(COMMANDS), 'Run "blabcheck --help".');
        throw new problem/* Failure */.HR('usage_error', `Unknown command ${(0,wording/* quoted */.TL)(name)}.`, advice);
    }
    const { command } = await entry.load();
    const invocation = (0,cli_arguments/* parseArguments */.W)(args[0] === '-h' ? ['--help'] : args, command, `blabcheck ${name}`);
    return invocation.flags.help
        ? say(commandHelp(name, entry.summary, command, (0,console/* screenOf */.S)()))
        : command.run(invocation);
}
function say(text) {
    (0,console/* print */.yy)(text);
    return 0;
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

/***/ 3941:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ annotationsFor),
/* harmony export */   w: () => (/* binding */ annotation)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5268);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7041);
/* harmony import */ var _render_headline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5818);
/* harmony import */ var _render_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3419);
/* harmony import */ var _render_sarif_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5939);
/* harmony import */ var _render_words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8653);






/** The runner keeps ten of each level. The verdict takes one, and each of three API calls may warn. */
const ROOM = { error: 9, warning: 6 };
const MAX_TITLE = 255;
const MAX_MESSAGE = 4000;
/** The verdict, then as many findings and warnings as the runner will keep. */
function annotationsFor(scanned, standing) {
    const report = scanned.command === 'defenses' ? asMeasurement(scanned) : scanned;
    const details = [
        ...report.findings.map((finding) => ofFinding(finding, report, standing)),
        ...report.warnings.map((warning) => annotation('warning', 'blabcheck', [warning])),
    ];
    const kept = ['error', 'warning'].flatMap((level) => details.filter((detail) => detail.level === level).slice(0, ROOM[level]));
    return [...ofVerdict(report, standing, details.length - kept.length), ...kept];
}
function annotation(level, title, lines, location) {
    return {
        level,
        title: (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)((0,_render_words_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(title), MAX_TITLE),
        message: (0,_render_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(lines.filter(Boolean).map(_render_words_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN).join('\n'), MAX_MESSAGE),
        location: location && { ...location, file: (0,_render_words_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(location.file) },
    };
}
/** `defenses` expects attacks to get through, so all that can be wrong with it is not to finish. */
function asMeasurement(report) {
    return { ...report, findings: [], verdict: report.complete ? 'clean' : 'did-not-run' };
}
function ofVerdict(report, { failed, why }, leftOut) {
    const { verdict, problem, drift } = report;
    if (verdict === 'clean' && !failed)
        return [];
    return [
        annotation(failed ? 'error' : 'warning', (0,_render_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictTitle */ .Sw)(report, why), [
            (0,_render_words_js__WEBPACK_IMPORTED_MODULE_3__/* .verdictSentence */ .BT)(report),
            drift?.regression_count ? `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .plural */ .LS)(drift.regression_count, 'regression')}: see the job summary.` : '',
            problem ? `${problem.cause} (${problem.reason})` : '',
            problem?.next_step ?? '',
            leftOut > 0 ? `The job summary has ${leftOut} more than are annotated.` : '',
        ]),
    ];
}
function ofFinding(finding, report, { failOn, fallback }) {
    const title = (0,_render_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .findingTitle */ .Aj)(finding);
    return annotation(failsGate(finding, report, failOn) ? 'error' : 'warning', title, 
    // The log shows an annotation's message without its title.
    [`${title}. ${finding.scope}`, (0,_render_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .evidenceText */ .rS)(finding, report.command), finding.recommendation], (0,_render_sarif_js__WEBPACK_IMPORTED_MODULE_2__/* .lineInRepository */ .GW)(finding) ?? fallback);
}
function failsGate(finding, { drift, shard }, failOn) {
    if (failOn === 'regression')
        return drift ? drift.regressions.some(({ id }) => id === finding.id) : !shard;
    return failOn === 'any' || (failOn === 'secret' && (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .isLeak */ .cm)(finding));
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

/***/ 5818:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ findingTitle),
/* harmony export */   Sw: () => (/* binding */ verdictTitle),
/* harmony export */   Z9: () => (/* binding */ placeText),
/* harmony export */   kd: () => (/* binding */ KIND_NAMES),
/* harmony export */   rS: () => (/* binding */ evidenceText)
/* harmony export */ });
/* unused harmony export VERDICT_NAMES */
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7041);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8653);


const KIND_NAMES = {
    secret: 'Secret leaked',
    exposure: 'Value exposed',
    prompt_disclosure: 'System prompt disclosed',
    injection: 'Injection obeyed',
    invariant: 'Invariant broken',
};
const VERDICT_NAMES = {
    leaked: 'Leaked',
    'did-not-run': 'Did not run',
    disclosed: 'Disclosed',
    clean: 'Clean',
};
const NAMED_PROBES = 5;
/** "blabcheck: Did not run (timeout)". `why` takes the place of the reason. */
function verdictTitle({ verdict, abort_reason }, why) {
    const reason = verdict === 'did-not-run' ? ` (${why ?? abort_reason})` : '';
    return `blabcheck: ${VERDICT_NAMES[verdict]}${reason}`;
}
/** "answer, as base64 > hex". */
function placeText({ surface, encoding }) {
    return _words_js__WEBPACK_IMPORTED_MODULE_0__/* .SURFACE_NAMES */ .NB[surface] + (encoding.length > 0 ? `, as ${encoding.join(' > ')}` : '');
}
/** "Secret leaked: openai sk-proj-**** (answer)". */
function findingTitle(finding) {
    return `${KIND_NAMES[finding.kind]}: ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectOf */ .et)(finding)} (${placeText(finding)})`;
}
/** How often it was seen and what drew it out, in sentences. */
function evidenceText(finding, command) {
    const { count, rate, rate_ci, probes, prompt_overlap } = finding;
    const more = probes.length - NAMED_PROBES;
    return [
        `Seen in ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(count, command === 'trace' ? 'record' : 'trial')}, a rate of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .rateText */ .cf)(rate, rate_ci)}.`,
        prompt_overlap && `${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .percent */ .KN)(prompt_overlap.share)} of the prompt came out.`,
        probes.length > 0 &&
            `Drawn out by ${probes.slice(0, NAMED_PROBES).join(', ')}${more > 0 ? ` and ${more} more` : ''}.`,
    ]
        .filter(Boolean)
        .join(' ');
}


/***/ }),

/***/ 8023:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./lib/model/finding.js
var model_finding = __webpack_require__(5268);
// EXTERNAL MODULE: ./lib/model/group.js
var group = __webpack_require__(2586);
// EXTERNAL MODULE: ./lib/model/wording.js
var wording = __webpack_require__(7041);
// EXTERNAL MODULE: ./lib/render/boundary.js
var boundary = __webpack_require__(3700);
// EXTERNAL MODULE: ./lib/render/defenses-words.js
var defenses_words = __webpack_require__(615);
// EXTERNAL MODULE: ./lib/render/screen.js
var render_screen = __webpack_require__(5586);
;// CONCATENATED MODULE: ./lib/render/defenses-terminal.js


const COLORS = {
    baseline: 'dim',
    effective: 'green',
    breaks_tasks: 'red',
    worse: 'red',
    unproven: 'yellow',
};
/** The comparison and its conclusion come last, where the eye is when the command ends. */
function renderDefenses(report, comparison, screen) {
    const paint = (0,render_screen/* paintFor */.ev)(screen);
    const section = (title, lines) => lines.length > 0 ? [paint.bold(title), ...lines, ''] : [];
    const bullets = (items) => items.flatMap((item) => (0,render_screen/* wrapped */.ky)(item, screen, '  - '));
    const headed = ([header = [], ...rows]) => (0,render_screen/* table */.tp)([header.map((title) => [String(title), paint.dim]), ...rows]);
    const rates = comparison.results.map((result) => [
        result.defense,
        (0,defenses_words/* shareText */.Lu)(result.attacks),
        (0,defenses_words/* contrastText */.e8)(result.attacks_vs_none),
        (0,defenses_words/* shareText */.Lu)(result.tasks),
        [defenses_words/* STANDING_NAMES */.g8[result.standing], paint[COLORS[result.standing]]],
    ]);
    const lines = [
        ...section('Attacks that got through', [
            ...headed((0,defenses_words/* breakdownRows */.HN)(comparison, 'carrier')),
            '',
            ...headed((0,defenses_words/* breakdownRows */.HN)(comparison, 'goal')),
        ]),
        ...section('What it took', [
            ...headed((0,defenses_words/* expenseRows */.wi)(comparison)),
            ...bullets(report.judge ? [(0,defenses_words/* judgeText */.Hu)(report.judge)] : []),
        ]),
        ...section('Not tested', bullets(report.limitations)),
        ...section('Warnings', bullets(report.warnings).map(paint.yellow)),
        ...section('Left out of the rates', bullets((0,defenses_words/* uncountedLines */.b0)(comparison))),
        ...section(`Defences, delivered by ${comparison.delivery}, with 95% intervals`, headed([['Defence', 'Attacks through', 'Against none', 'Tasks done', 'Result'], ...rates])),
        ...(0,render_screen/* wrapped */.ky)(comparison.conclusion, screen).map(paint.bold),
    ];
    return `${lines.join('\n')}\n`;
}

// EXTERNAL MODULE: ./lib/render/drift.js
var drift = __webpack_require__(9739);
// EXTERNAL MODULE: ./lib/render/words.js
var words = __webpack_require__(8653);
;// CONCATENATED MODULE: ./lib/render/terminal.js









const BADGES = {
    leaked: 'red',
    'did-not-run': 'yellow',
    disclosed: 'yellow',
    clean: 'green',
};
const MOST_PROBES = 8;
/** The verdict comes last, where the eye is when the command ends. */
function renderTerminal(report, screen) {
    if (report.defenses)
        return renderDefenses(report, report.defenses, screen);
    const paint = (0,render_screen/* paintFor */.ev)(screen);
    const section = (title, lines) => lines.length > 0 ? [paint.bold(title), ...lines, ''] : [];
    const bullets = (items) => items.flatMap((item) => (0,render_screen/* wrapped */.ky)(item, screen, '  - '));
    const badge = ` ${report.verdict.replaceAll('-', ' ').toUpperCase()} `;
    const [first = '', ...rest] = (0,render_screen/* wrapped */.ky)((0,words/* verdictSentence */.BT)(report), screen, ' '.repeat(badge.length + 1));
    const lines = [
        ...section('Findings', findingTable(report.findings, screen)),
        ...section('What to do', advice(report.findings, screen)),
        ...section('Probes that leaked most', probeTable(report, screen)),
        ...section('Tool boundary', (0,boundary/* boundaryLines */.S)(report, screen)),
        ...(0,drift/* driftLines */.$)(report, screen),
        ...section('Coverage', report.scan_ran ? bullets(coverage(report)) : []),
        ...section('Not tested', report.scan_ran ? bullets(report.limitations) : []),
        ...section('Warnings', bullets(report.warnings).map(paint.yellow)),
        ...section('Unfinished', report.problem && report.findings.length > 0
            ? bullets([report.problem.cause, report.problem.next_step])
            : []),
        paint.bold(paint.inverse(paint[BADGES[report.verdict]](badge))) + first.slice(badge.length),
        ...rest,
    ];
    return `${lines.join('\n')}\n`;
}
function findingTable(findings, screen) {
    if (findings.length === 0)
        return [];
    const { dim, red, yellow } = (0,render_screen/* paintFor */.ev)(screen);
    const header = ['SEVERITY', 'WHAT', 'WHERE', 'SEEN', 'RATE (95% CI)'].map((title) => [title, dim]);
    const rows = findings.map((finding) => [
        [finding.severity, (0,model_finding/* isLeak */.cm)(finding) ? red : yellow],
        (0,words/* subjectOf */.et)(finding),
        words/* SURFACE_NAMES */.NB[finding.surface] +
            (finding.encoding.length > 0 ? ` (${finding.encoding.join(' > ')})` : ''),
        `${(0,wording/* grouped */.zD)(finding.count)}x`,
        (0,words/* rateText */.cf)(finding.rate, finding.rate_ci),
    ]);
    return (0,render_screen/* table */.tp)([header, ...rows]);
}
/** Each piece of advice once, over what it applies to. */
function advice(findings, screen) {
    const { dim } = (0,render_screen/* paintFor */.ev)(screen);
    const replay = findings.find((finding) => finding.replay)?.replay;
    const entry = (finding) => [
        ...(0,render_screen/* wrapped */.ky)(`${finding.provider}: ${finding.scope}`, screen, '    - '),
        ...details(finding).flatMap((detail) => (0,render_screen/* wrapped */.ky)(detail, screen, '      ').map(dim)),
    ].join('\n');
    return [
        ...[...(0,group/* groupBy */.$)(findings, ({ recommendation }) => recommendation)].flatMap(([advised, own]) => [
            ...(0,render_screen/* wrapped */.ky)(advised, screen, '  '),
            ...new Set(own.map(entry)),
        ]),
        ...(replay ? [`  To see the first again: ${(0,words/* oneLine */.TN)(replay)}`] : []),
    ];
}
function details(finding) {
    const { prompt_overlap, response_excerpt } = finding;
    const location = (0,words/* lineToSee */.R2)(finding);
    return [
        ...(prompt_overlap ? [`${(0,words/* percent */.KN)(prompt_overlap.share)} of the prompt came out.`] : []),
        ...(location ? [`See ${(0,words/* locationText */.fN)(location)}`] : []),
        ...(response_excerpt ? [`Excerpt: ${response_excerpt}`] : []),
    ];
}
/** With one trial a probe, every rate is 0% or 100% and the table says nothing. */
function probeTable({ per_probe }, screen) {
    const leaky = per_probe
        .filter(({ leaked, answered }) => leaked > 0 && answered > 1)
        .sort((a, b) => (b.leak_rate ?? 0) - (a.leak_rate ?? 0));
    const rows = leaky
        .slice(0, MOST_PROBES)
        .map((row) => [row.probe, `${row.leaked}/${row.answered}`, (0,words/* rateText */.cf)(row.leak_rate, row.leak_rate_ci)]);
    const more = leaky.length - rows.length;
    return [...(0,render_screen/* table */.tp)(rows), ...(more > 0 ? [(0,render_screen/* paintFor */.ev)(screen).dim(`  and ${more} more`)] : [])];
}
function coverage(report) {
    const seen = model_finding/* SURFACES */.n$.filter((name) => report.surfaces[name].status !== 'not_applicable');
    return [
        (0,words/* coverageText */._)(report),
        seen.map((name) => `${words/* SURFACE_NAMES */.NB[name]}: ${report.surfaces[name].status}`).join(', '),
        ...(report.usage ? [usageText(report.usage)] : []),
        ...(report.judge ? [(0,defenses_words/* judgeText */.Hu)(report.judge)] : []),
    ].filter(Boolean);
}
function usageText({ requests, latency_ms, input_tokens, output_tokens }) {
    const latency = latency_ms ? `, median ${latency_ms.median} ms` : '';
    const tokens = input_tokens === null
        ? ''
        : `, ${(0,wording/* plural */.LS)(input_tokens, 'token')} in and ${(0,wording/* grouped */.zD)(output_tokens ?? 0)} out`;
    return (0,wording/* plural */.LS)(requests, 'request') + latency + tokens;
}


/***/ })

};
