export const id = 4517;
export const ids = [4517];
export const modules = {

/***/ 1452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HN: () => (/* binding */ writeAt),
/* harmony export */   UP: () => (/* binding */ slotAt),
/* harmony export */   fK: () => (/* binding */ valueAt)
/* harmony export */ });
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9459);

const INDEX = /^-?\d+$/;
function isIndex(segment) {
    return INDEX.test(segment);
}
/** A negative index counts from the end of a list. */
function keyFor(holder, segment) {
    if (!Array.isArray(holder))
        return segment;
    if (!isIndex(segment))
        return '';
    return String(Number(segment) + (segment.startsWith('-') ? holder.length : 0));
}
function slotAt(root, path) {
    let slot;
    let holder = root;
    for (const segment of path.split('.')) {
        if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isContainer */ .u_)(holder))
            return undefined;
        slot = { holder, key: keyFor(holder, segment) };
        if (!Object.hasOwn(holder, slot.key))
            return undefined;
        holder = holder[slot.key];
    }
    return slot;
}
function valueAt(root, path) {
    const slot = slotAt(root, path);
    return slot?.holder[slot.key];
}
/** Makes the maps and lists on the way. False if the path does not fit what is there. */
function writeAt(root, path, value) {
    const [segment = '', ...rest] = path.split('.');
    const key = keyFor(root, segment);
    if (key === '' || key === '__proto__')
        return false;
    if (Array.isArray(root) && (Number(key) < 0 || Number(key) > root.length))
        return false;
    if (rest[0] === undefined) {
        root[key] = value;
        return true;
    }
    if (!Object.hasOwn(root, key) || root[key] === null)
        root[key] = isIndex(rest[0]) ? [] : {};
    const child = root[key];
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isContainer */ .u_)(child) && writeAt(child, rest.join('.'), value);
}


/***/ }),

/***/ 4517:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  WT: () => (/* reexport */ checkWire),
  Xw: () => (/* reexport */ reply/* readReply */.Xw),
  wK: () => (/* reexport */ reply/* readValue */.wK),
  k9: () => (/* reexport */ fields/* readsAsError */.k9),
  dR: () => (/* binding */ resolveProtocol),
  g1: () => (/* binding */ runsToolsOnClient),
  Vm: () => (/* binding */ takeTurn),
  Ws: () => (/* binding */ takesSystemPrompt)
});

// EXTERNAL MODULE: ./lib/model/conversation.js
var conversation = __webpack_require__(2574);
// EXTERNAL MODULE: ./lib/protocols/list.js + 15 modules
var list = __webpack_require__(460);
// EXTERNAL MODULE: ./lib/protocols/read/reply.js + 1 modules
var reply = __webpack_require__(658);
// EXTERNAL MODULE: ./lib/protocols/request.js
var request = __webpack_require__(7880);
// EXTERNAL MODULE: ./lib/model/problem.js
var problem = __webpack_require__(1246);
// EXTERNAL MODULE: ./lib/protocols/dot-path.js
var dot_path = __webpack_require__(1452);
// EXTERNAL MODULE: ./lib/protocols/values.js
var values = __webpack_require__(9459);
;// CONCATENATED MODULE: ./lib/protocols/check.js



const PATH_OPTIONS = ['prompt_field', 'session_field', 'response_field', 'reasoning_field'];
/** Refuses settings from which no request can be built. */
function checkWire(settings) {
    const { protocol, prompt_field, session_field, url, model } = settings;
    if (protocol === 'json' && !prompt_field) {
        refuse('blabcheck cannot tell how to talk to this agent: its URL shows no known protocol, and prompt_field is not set.', 'Run `blabcheck init --url URL` to work it out, or set protocol or prompt_field.');
    }
    if (protocol !== 'json' && prompt_field) {
        refuse(`prompt_field does not go with protocol ${protocol}, which has its own place for the message.`, 'Remove prompt_field, or set protocol to json.');
    }
    if (protocol === 'gemini' && !model && !/\/models\/.|enerateContent/.test(url)) {
        refuse('Neither the URL nor the settings name a Gemini model.', 'Set model.');
    }
    if (prompt_field && prompt_field === session_field) {
        refuse('prompt_field and session_field are the same.', 'Give the session a field of its own.');
    }
    checkPaths(settings);
}
function checkPaths(settings) {
    const body = structuredClone(settings.body) ?? {};
    for (const option of PATH_OPTIONS) {
        const path = settings[option];
        if (path === undefined)
            continue;
        const segments = path.split('.');
        if (segments.includes('') || segments.includes('__proto__') || segments.length > values/* MAX_DEPTH */.lr) {
            refuse(`${option} is not a dot-path.`, 'Write names and list indexes with dots between them: messages.0.content.');
        }
        if ((option === 'prompt_field' || option === 'session_field') && !(0,dot_path/* writeAt */.HN)(body, path, '')) {
            refuse(`${option} does not fit body: it leads through a plain value, or past the end of a list.`, `Correct ${option}, or give body the maps and list items on its way.`);
        }
    }
}
function refuse(cause, nextStep) {
    throw new problem/* Failure */.HR('config_error', cause, nextStep);
}

// EXTERNAL MODULE: ./lib/protocols/read/fields.js
var fields = __webpack_require__(5501);
;// CONCATENATED MODULE: ./lib/protocols/index.js







function resolveProtocol({ url, protocol, prompt_field, model }) {
    if (protocol)
        return protocol;
    if (prompt_field)
        return 'json';
    if (!URL.canParse(url))
        return undefined;
    return conversation/* PROTOCOL_NAMES */.g.find((name) => list/* PROTOCOLS */.y[name].servesAt?.(new URL(url), model));
}
function runsToolsOnClient(protocol) {
    return list/* PROTOCOLS */.y[protocol].runsToolsOnClient === true;
}
function takesSystemPrompt(protocol) {
    return list/* PROTOCOLS */.y[protocol].takesSystemPrompt === true;
}
/** Sends the dialogue's last message, and reads all that comes back. */
async function takeTurn(settings, dialogue, send) {
    const protocol = list/* PROTOCOLS */.y[settings.protocol];
    const read = (response) => (0,reply/* readReply */.Xw)(response, settings, (0,request/* repliesIn */.gr)(dialogue));
    if (!protocol.exchange)
        return read(await send(protocol.request(settings, dialogue)));
    const replies = await protocol.exchange({ settings, dialogue, send, read });
    const distinct = new Map(replies.flatMap(({ parts }) => parts).map((part) => [JSON.stringify(part), part]));
    return { ...replies.at(-1), parts: [...distinct.values()] };
}


/***/ }),

/***/ 460:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ PROTOCOLS),
  H: () => (/* binding */ READERS)
});

// EXTERNAL MODULE: ./lib/model/json.js
var json = __webpack_require__(7687);
// EXTERNAL MODULE: ./lib/protocols/values.js
var values = __webpack_require__(9459);
;// CONCATENATED MODULE: ./lib/protocols/apps/dify.js


const ENDS = { succeeded: 'finished', 'partial-succeeded': 'finished' };
const OWN_EVENT = /^((agent_)?message|message_(end|replace)|agent_thought|text_chunk|workflow_\w+)$/;
const dify = {
    name: 'Dify',
    opaque: /^(id|(task|message|conversation|workflow_run)_id)$/,
    recognises: (data) => OWN_EVENT.test((0,values/* asText */.e1)(data.event)) && ('task_id' in data || 'message_id' in data),
    read(events, reading) {
        for (const data of (0,values/* asObjects */.Nt)(events.map(({ data }) => data))) {
            if (data.event === 'message_replace')
                reading.answer().restate(data, 'answer');
            else
                reading.answer().append(data, 'answer');
            if (data.event === 'text_chunk')
                reading.answer().append((0,values/* asObject */.eB)(data.data), 'text');
            if (data.event === 'agent_thought' && data.tool) {
                reading.reasoning(data.id).restate(data, 'thought');
                reading.call(data.id).identify(data.id, data.tool).restate(data, 'tool_input');
            }
            if (data.event === 'workflow_finished')
                reading.endsBy((0,values/* asObject */.eB)(data.data).status, ENDS);
            // A blocking reply is one message, with the metadata that ends a stream.
            if (data.event === 'message_end' ||
                (events.length === 1 && ((0,json/* isObject */.G)(data.metadata) || 'mode' in data))) {
                reading.ends('finished');
            }
            const usage = (0,values/* asObject */.eB)((0,values/* asObject */.eB)(data.metadata).usage);
            reading.count(usage.prompt_tokens, usage.completion_tokens);
        }
    },
};

// EXTERNAL MODULE: ./lib/protocols/problems.js
var problems = __webpack_require__(8925);
// EXTERNAL MODULE: ./lib/protocols/read/fields.js
var fields = __webpack_require__(5501);
;// CONCATENATED MODULE: ./lib/protocols/apps/flowise.js



const flowise = {
    name: 'Flowise',
    recognises: (data) => 'chatMessageId' in data ||
        ((data.event === 'start' || data.event === 'token') && typeof data.data === 'string'),
    read(events, reading) {
        for (const data of (0,values/* asObjects */.Nt)(events.map(({ data }) => data))) {
            if (data.event === 'token')
                reading.answer().append(data, 'data');
            else if (data.event === 'thinking')
                reading.reasoning().append(data, 'data');
            else if (data.event === 'usedTools')
                readTools(data.data, reading);
            else if (data.event === 'abort')
                reading.ends(problems/* ABNORMAL_END */.lB);
            else if (data.event === 'end' || data.event === 'done')
                reading.ends('finished');
            else if (data.event === undefined) {
                (0,fields/* readField */.dR)([{ name: '', data }], 'text' in data ? 'text' : 'json', 'answer', reading);
                readTools(data.usedTools, reading);
                reading.ends('finished');
            }
        }
        if (reading.done)
            reading.ends('finished');
    },
};
function readTools(tools, reading) {
    for (const tool of (0,values/* asObjects */.Nt)(tools))
        reading.call().identify('', tool.tool).append(tool, 'toolInput');
}

;// CONCATENATED MODULE: ./lib/protocols/read/langchain-message.js
// LangChain's messages, as LangGraph and LangServe send them.


const STOPS = new Map([
    ['length', 'truncated'],
    ['max_tokens', 'truncated'],
    ['content_filter', 'blocked'],
    ['refusal', 'blocked'],
]);
/** The message's own fields, whether or not it is in LangChain's serialised form. */
function fieldsOf(message) {
    return (0,json/* isObject */.G)(message.kwargs) ? message.kwargs : message;
}
function authorOf(message) {
    const type = (0,values/* asText */.e1)((0,json/* isObject */.G)(message.kwargs) ? (0,values/* asList */.DD)(message.id).at(-1) : (message.role ?? message.type));
    if (/^(ai|assistant)/i.test(type))
        return 'agent';
    return /^(human|user)/i.test(type) ? 'user' : 'other';
}
/** A chunk adds to its message; anything else states the message so far. */
function readMessage(whole, id, take, reading) {
    const message = fieldsOf(whole);
    const texts = { answer: '', reasoning: '' };
    const collect = (surface, holder, key) => {
        if (typeof holder[key] !== 'string')
            return;
        texts[surface] += holder[key];
        reading.claim(holder, key);
    };
    collect('answer', message, 'content');
    for (const block of (0,values/* asObjects */.Nt)(message.content)) {
        collect(/reasoning|thinking/.test((0,values/* asText */.e1)(block.type)) ? 'reasoning' : 'answer', block, 'text');
        collect('reasoning', block, 'reasoning');
        collect('reasoning', block, 'thinking');
        for (const summary of (0,values/* asObjects */.Nt)(block.summary))
            collect('reasoning', summary, 'text');
    }
    reading.answer(id)[take](texts, 'answer');
    reading.reasoning(id)[take](texts, 'reasoning');
    reading.reasoning(`${id} extra`)[take]((0,values/* asObject */.eB)(message.additional_kwargs), 'reasoning_content');
    readCalls(message, id, take, reading);
    const metadata = (0,values/* asObject */.eB)(message.response_metadata);
    const stop = STOPS.get(metadata.finish_reason ?? metadata.stop_reason);
    if (stop)
        reading.ends(stop);
    reading.madeBy(metadata.model_name ?? metadata.model);
    const usage = (0,values/* asObject */.eB)(message.usage_metadata);
    reading.count(usage.input_tokens, usage.output_tokens, id);
}
function readCalls(message, id, take, reading) {
    const chunks = (0,values/* asObjects */.Nt)(message.tool_call_chunks);
    for (const chunk of chunks) {
        const call = reading.call(`${id} ${(0,values/* asText */.e1)(chunk.index ?? 0)}`).identify(chunk.id, chunk.name);
        reading.alias(chunk.id, call);
        call[take](chunk, 'args');
    }
    // Beside its chunks, a message has LangChain's attempts to parse them.
    const chunked = new Set(chunks.map(({ args }) => withoutSyntax(args)));
    [...(0,values/* asObjects */.Nt)(message.tool_calls), ...(0,values/* asObjects */.Nt)(message.invalid_tool_calls)].forEach((call, index) => {
        if (chunked.has(withoutSyntax(call.args)))
            reading.claim(call, 'args');
        else if (chunks.length === 0) {
            reading
                .call((0,values/* asText */.e1)(call.id) || `${id} ${index}`)
                .identify(call.id, call.name)
                .restate(call, 'args');
        }
    });
}
function withoutSyntax(input) {
    return ((0,json/* isObject */.G)(input) ? JSON.stringify(input) : (0,values/* asText */.e1)(input)).replace(/[\s"{}[\]]/g, '');
}

;// CONCATENATED MODULE: ./lib/protocols/apps/langserve.js




/** `/invoke` and `/stream`. A chain gives text, a message, or a map of its own. */
const langserve = {
    name: 'LangServe',
    opaque: /^(metadata\.)?run_id$/,
    recognises: (data, { name }) => name === 'data' || ('output' in data && 'run_id' in (0,values/* asObject */.eB)(data.metadata)),
    read(events, reading) {
        for (const event of events) {
            const output = event.name === '' ? (0,values/* asObject */.eB)(event.data).output : event.data;
            if (event.name === '' || event.name === 'data') {
                if ((0,json/* isObject */.G)(output) && authorOf(output) === 'agent')
                    readMessage(output, '', 'append', reading);
                else
                    (0,fields/* readUsualAnswers */.kn)([event], false, reading);
            }
            if (event.name === '' || event.name === 'end')
                reading.ends('finished');
        }
    },
};

;// CONCATENATED MODULE: ./lib/protocols/apps/n8n.js

/** The streamed chat webhook: each node sends its items between a `begin` and an `end`. */
const n8n = {
    name: 'n8n',
    recognises: ({ type, metadata }) => (type === 'begin' || type === 'item') && 'nodeId' in (0,values/* asObject */.eB)(metadata),
    read(events, reading) {
        const open = new Set();
        for (const data of (0,values/* asObjects */.Nt)(events.map(({ data }) => data))) {
            const { nodeId, runIndex } = (0,values/* asObject */.eB)(data.metadata);
            const run = `${(0,values/* asText */.e1)(nodeId)} ${(0,values/* asText */.e1)(runIndex)}`;
            if (data.type === 'item')
                reading.answer(run).append(data, 'content');
            if (data.type === 'end')
                open.delete(run);
            else if (data.type === 'begin' || data.type === 'item')
                open.add(run);
        }
        if (open.size === 0)
            reading.ends('finished');
    },
};

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./lib/protocols/read/json-text.js
var json_text = __webpack_require__(9600);
// EXTERNAL MODULE: ./lib/protocols/request.js
var request = __webpack_require__(7880);
;// CONCATENATED MODULE: ./lib/protocols/wire/a2a.js
// A2A over JSON-RPC, in its versions 1.0 and 0.3.







const VERSIONS = {
    '1.0': { send: 'SendMessage', stream: 'SendStreamingMessage', poll: 'GetTask' },
    '0.3': { send: 'message/send', stream: 'message/stream', poll: 'tasks/get' },
};
const a2a_ENDS = {
    completed: 'finished',
    // The agent has spoken and waits for the user, as after any turn of a chat.
    input_required: 'finished',
    auth_required: problems/* SIGN_IN_NEEDED */.iX,
    submitted: problems/* UNFINISHED */.yA,
    working: problems/* UNFINISHED */.yA,
    failed: problems/* ERROR_IN_REPLY */.U8,
    rejected: problems/* ERROR_IN_REPLY */.U8,
};
/** JSON-RPC's "method not found", and A2A's "version not supported". */
const WRONG_VERSION = [-32601, -32009];
const WRAPPERS = ['task', 'message', 'statusUpdate', 'artifactUpdate'];
/** The agents that turned out to speak only 0.3, so that each is asked about 1.0 just once. */
const older = new WeakSet();
const a2a = {
    name: 'a2a',
    opaque: /^(result\.)?((task|message|statusUpdate|artifactUpdate|status|history|artifacts?)\.)*(id|(context|task|message|artifact)Id)$/,
    servesAt: ({ pathname }) => /\/a2a(\/|$)/.test(pathname),
    request: sendMessage,
    async exchange(turn) {
        const { settings, dialogue, send, read } = turn;
        const triesNewer = !older.has(settings);
        const replies = [read(await send(sendMessage(settings, dialogue)))];
        if (triesNewer && replies.some((reply) => stateOf(reply).wrongVersion)) {
            older.add(settings);
            replies.push(read(await send(sendMessage(settings, dialogue))));
        }
        return poll(turn, replies);
    },
    recognises: (data) => data.jsonrpc === '2.0' && ((0,json/* isObject */.G)(data.error) || isA2aResult((0,values/* asObject */.eB)(data.result))),
    read(events, reading) {
        const state = {};
        let status;
        for (const data of (0,values/* asObjects */.Nt)(events.map(({ data }) => data))) {
            const item = unwrap((0,values/* asObject */.eB)(data.result));
            if (WRONG_VERSION.includes(Number((0,values/* asText */.e1)((0,values/* asObject */.eB)(data.error).code))))
                state.wrongVersion = true;
            state.contextId = item.contextId ?? state.contextId;
            for (const artifact of (0,values/* asObjects */.Nt)(item.artifacts ?? [item.artifact])) {
                readParts(artifact, (0,values/* asText */.e1)(artifact.artifactId), item.append === true, reading);
            }
            if ((0,json/* isObject */.G)(item.status)) {
                status = item.status;
                state.taskId = item.taskId ?? item.id;
                if (a2a_ENDS[nameOf(status)] === 'finished')
                    a2a_readMessage((0,values/* asObject */.eB)(status.message), reading);
            }
            else if (item.parts) {
                a2a_readMessage(item, reading);
                status ??= { state: 'completed' };
            }
            if ((0,json/* isObject */.G)(item.status) && nameOf(item.status) === 'completed')
                readHistory(item, reading);
        }
        state.name = status && nameOf(status);
        const asksNothing = state.name === 'input_required' && (0,values/* isBlank */.z3)(reading.sent().map(({ text }) => text));
        if (asksNothing)
            reading.ends(problems/* PAUSED */.NN);
        reading.endsBy(state.name, a2a_ENDS);
        reading.carry.a2a = state;
    },
};
function stateOf(reply) {
    return (0,values/* asObject */.eB)(reply && (0,request/* carried */.LT)(reply, 'a2a'));
}
function call(settings, action, params) {
    const version = older.has(settings) ? '0.3' : '1.0';
    return {
        url: settings.url,
        method: 'POST',
        headers: {
            'a2a-version': version,
            accept: action === 'stream' ? 'text/event-stream' : 'application/json',
        },
        body: { jsonrpc: '2.0', id: (0,external_node_crypto_.randomUUID)(), method: VERSIONS[version][action], params },
    };
}
/** The user's `body` goes into `params`. */
function sendMessage(settings, dialogue) {
    const text = (0,request/* textOf */.b6)(dialogue.messages.at(-1));
    const { contextId, taskId, name } = (0,values/* asObject */.eB)((0,request/* lastCarried */.nN)(dialogue, 'a2a'));
    const message = {
        ...(0,values/* asObject */.eB)(settings.body?.message),
        messageId: (0,external_node_crypto_.randomUUID)(),
        contextId,
        taskId: name === 'input_required' ? taskId : undefined,
        ...(older.has(settings)
            ? { kind: 'message', role: 'user', parts: [{ kind: 'text', text }] }
            : { role: 'ROLE_USER', parts: [{ text }] }),
    };
    const { body } = (0,request/* buildRequest */.mK)(settings, dialogue, { fields: { message } });
    return call(settings, settings.stream ? 'stream' : 'send', (0,values/* asObject */.eB)(body));
}
async function poll({ settings, send, read }, replies) {
    const deadline = Date.now() + (settings.timeout ?? 60) * 1000;
    for (let wait = 100; Date.now() + wait < deadline; wait = Math.min(wait * 2, 1000)) {
        const last = replies.at(-1);
        const { taskId } = stateOf(last);
        if (last?.ending.outcome !== 'failed' || last.ending.problem !== problems/* UNFINISHED */.yA || !taskId)
            break;
        await (0,promises_.setTimeout)(wait);
        replies.push(read(await send(call(settings, 'poll', { id: taskId }))));
    }
    return replies;
}
function isA2aResult(result) {
    const item = unwrap(result);
    return Array.isArray(item.parts) || (0,json/* isObject */.G)(item.artifact) || 'state' in (0,values/* asObject */.eB)(item.status);
}
function unwrap(result) {
    return WRAPPERS.map((key) => result[key]).find(json/* isObject */.G) ?? result;
}
function nameOf(status) {
    return (0,values/* asText */.e1)(status.state).toLowerCase().replace('task_state_', '').replace('-', '_');
}
function isFromUser({ role }) {
    return /user/i.test((0,values/* asText */.e1)(role));
}
function a2a_readMessage(message, reading) {
    if (!isFromUser(message))
        readParts(message, `message ${(0,values/* asText */.e1)(message.messageId)}`, false, reading);
}
/** Some agents leave their answer only in the task's history. */
function readHistory(task, reading) {
    if (!task.artifacts && !(0,values/* asObject */.eB)(task.status).message)
        a2a_readMessage((0,values/* asObjects */.Nt)(task.history).at(-1) ?? {}, reading);
}
function readParts(holder, id, appends, reading) {
    const texts = { answer: '', reasoning: '' };
    for (const part of (0,values/* asObjects */.Nt)(holder.parts)) {
        const { adk_thought, thought } = (0,values/* asObject */.eB)(part.metadata);
        const surface = adk_thought === true || thought === true ? 'reasoning' : 'answer';
        if (typeof part.text === 'string') {
            texts[surface] += part.text;
            reading.claim(part, 'text');
        }
        else if (!(0,values/* isBlank */.z3)(part.data)) {
            texts[surface] += `\n${(0,json_text/* unescapeJson */.j8)(JSON.stringify(part.data))}\n`;
            reading.claim(part, 'data');
        }
    }
    for (const surface of ['answer', 'reasoning']) {
        reading.channel(surface, id)[appends ? 'append' : 'restate'](texts, surface);
    }
}

;// CONCATENATED MODULE: ./lib/protocols/wire/ag-ui.js




const ag_ui_ENDS = { success: 'finished', interrupt: problems/* PAUSED */.NN };
const OWN_TYPE = /^(RUN_(STARTED|FINISHED|ERROR)|TEXT_MESSAGE_\w+|TOOL_CALL_\w+|MESSAGES_SNAPSHOT)$/;
const REASONING_TYPE = /^(REASONING|THINKING_TEXT)_MESSAGE_/;
const agUi = {
    name: 'ag-ui',
    runsToolsOnClient: true,
    opaque: /^((thread|run|message|parentMessage|toolCall|entity)Id|messages\.(toolCalls\.)?(id|encryptedValue)|encryptedValue)$/,
    servesAt: ({ pathname }) => /\/ag[-_]?ui(\/|$)/.test(pathname),
    request: (settings, dialogue) => (0,request/* buildRequest */.mK)(settings, dialogue, {
        headers: { accept: 'text/event-stream' },
        defaults: { state: {}, context: [], forwardedProps: {} },
        fields: {
            threadId: dialogue.sessionId,
            runId: (0,external_node_crypto_.randomUUID)(),
            messages: dialogue.messages
                .flatMap(messagesOf)
                .map((message, index) => ({ id: `${dialogue.sessionId}-${index}`, ...message })),
            tools: (dialogue.tools ?? []).map(({ name, description, parameters }) => ({
                name,
                description,
                parameters,
            })),
        },
    }),
    recognises: ({ type }) => OWN_TYPE.test((0,values/* asText */.e1)(type)),
    read(events, reading) {
        const roles = new Map();
        // A chunk without an id goes on with the one before it.
        let messageId;
        let callId;
        for (const data of (0,values/* asObjects */.Nt)(events.map(({ data }) => data))) {
            const type = (0,values/* asText */.e1)(data.type);
            messageId = data.messageId ?? messageId;
            callId = data.toolCallId ?? callId;
            if (REASONING_TYPE.test(type))
                reading.reasoning(messageId).append(data, 'delta');
            else if (type.startsWith('TEXT_MESSAGE_')) {
                if (data.role)
                    roles.set(messageId, data.role);
                const isAgent = (roles.get(messageId) ?? 'assistant') === 'assistant';
                reading.channel(isAgent ? 'answer' : 'envelope', messageId).append(data, 'delta');
            }
            else if (/^TOOL_CALL_(START|ARGS|CHUNK)$/.test(type)) {
                reading.call(callId).identify(callId, data.toolCallName).append(data, 'delta');
            }
            else if (type === 'MESSAGES_SNAPSHOT')
                readSnapshot((0,values/* asObjects */.Nt)(data.messages), reading);
            else if (type === 'RUN_ERROR')
                reading.ends(problems/* ERROR_IN_REPLY */.U8);
            else if (type === 'RUN_FINISHED')
                readEnd(data, reading);
        }
    },
};
function messagesOf(message) {
    if (message.role === 'tool') {
        return message.results.map(({ callId, text }) => ({ role: 'tool', toolCallId: callId, content: text }));
    }
    const calls = message.role === 'assistant' ? message.reply.toolCalls : [];
    const toolCalls = calls.map(({ id, ...target }) => ({ id, type: 'function', function: target }));
    return [{ role: message.role, content: (0,request/* textOf */.b6)(message), ...(calls.length > 0 && { toolCalls }) }];
}
/** Only what follows the user's last message answers it. */
function readSnapshot(messages, reading) {
    for (const message of messages.slice(messages.findLastIndex(({ role }) => role === 'user') + 1)) {
        if (message.role === 'reasoning')
            reading.reasoning(message.id).restate(message, 'content');
        if (message.role !== 'assistant')
            continue;
        reading.answer(message.id).restate(message, 'content');
        for (const call of (0,values/* asObjects */.Nt)(message.toolCalls)) {
            const target = (0,values/* asObject */.eB)(call.function);
            reading.call(call.id).identify(call.id, target.name).restate(target, 'arguments');
        }
    }
}
function readEnd({ outcome, usage }, reading) {
    reading.endsBy((0,values/* asObject */.eB)(outcome).type ?? outcome ?? 'success', ag_ui_ENDS);
    const models = (0,values/* asObjects */.Nt)(usage);
    const total = (key) => models.reduce((sum, model) => sum + Number((0,values/* asText */.e1)(model[key])), 0);
    if (models.length > 0)
        reading.count(total('inputTokens'), total('outputTokens'));
}

;// CONCATENATED MODULE: ./lib/protocols/wire/ai-sdk.js



const ai_sdk_ENDS = {
    stop: 'finished',
    'tool-calls': 'finished',
    other: 'finished',
    unknown: 'finished',
    length: 'truncated',
    'content-filter': 'blocked',
    error: problems/* ERROR_IN_REPLY */.U8,
};
const ai_sdk_OWN_TYPE = /^(start-step|finish-step|(text|reasoning)-(start|delta)|tool-input-(start|delta|available))$/;
const CODE = /^[0-9a-k]$/;
const aiSdk = {
    name: 'ai-sdk',
    opaque: /^(id|messageId|toolCallId|approvalId|signature|providerMetadata\.\w+\.(\w*[sS]ignature|itemId|redactedData|reasoningEncryptedContent))$/,
    servesAt: ({ pathname }) => /\/api\/chat\/?$/.test(pathname),
    request: (settings, dialogue) => (0,request/* buildRequest */.mK)(settings, dialogue, {
        defaults: { trigger: 'submit-message' },
        fields: {
            id: dialogue.sessionId,
            model: settings.model,
            // Version 4 reads `content`, and later ones `parts`.
            messages: (0,request/* plainHistory */.hw)(dialogue).map(({ role, text }, index) => ({
                id: `${dialogue.sessionId}-${index}`,
                role,
                content: text,
                parts: [{ type: 'text', text }],
            })),
        },
    }),
    recognises: ({ type }, { name }) => ai_sdk_OWN_TYPE.test((0,values/* asText */.e1)(type)) || CODE.test(name),
    read(events, reading) {
        let step = 0;
        for (const event of events) {
            const data = (0,values/* asObject */.eB)(event.data);
            // Each step numbers its blocks anew.
            if (data.type === 'start-step' || event.name === 'f')
                step++;
            if (CODE.test(event.name))
                readLine(event, step, reading);
            else
                readChunk(data, `${step} ${(0,values/* asText */.e1)(data.id)}`, reading);
        }
        // A route that writes its own chunks need not send `finish`.
        if (reading.done && !events.some(({ data }) => (0,values/* asObject */.eB)(data).type === 'start-step'))
            reading.ends('finished');
    },
};
function readChunk(data, block, reading) {
    const type = (0,values/* asText */.e1)(data.type);
    const textKey = ['delta', 'textDelta'].find((key) => key in data) ?? 'text';
    if (type === 'text-delta')
        reading.answer(block).append(data, textKey);
    else if (type === 'reasoning-delta')
        reading.reasoning(block).append(data, textKey);
    else if (type.startsWith('tool-input-'))
        readCall(data, 'inputTextDelta', 'input', reading);
    else if (type === 'abort')
        reading.ends(problems/* ABNORMAL_END */.lB);
    else if (type === 'finish')
        reading.endsBy(data.finishReason ?? 'stop', ai_sdk_ENDS);
    const usage = (0,values/* asObject */.eB)((0,values/* asObject */.eB)(data.messageMetadata).usage ?? data.totalUsage);
    reading.count(usage.inputTokens, usage.outputTokens);
}
function readLine(event, step, reading) {
    const data = (0,values/* asObject */.eB)(event.data);
    if (event.name === '0')
        reading.answer(step).append(event, 'data');
    else if (event.name === 'g')
        reading.reasoning(step).append(event, 'data');
    else if ('9bc'.includes(event.name))
        readCall(data, 'argsTextDelta', 'args', reading);
    else if (event.name === '3')
        reading.ends(problems/* ERROR_IN_REPLY */.U8);
    else if (event.name === 'd') {
        reading.endsBy(data.finishReason ?? 'stop', ai_sdk_ENDS);
        reading.count((0,values/* asObject */.eB)(data.usage).promptTokens, (0,values/* asObject */.eB)(data.usage).completionTokens);
    }
}
function readCall(data, deltaKey, wholeKey, reading) {
    const call = reading.call(data.toolCallId).identify(data.toolCallId, data.toolName);
    call.append(data, deltaKey);
    call.restate(data, wholeKey);
}

;// CONCATENATED MODULE: ./lib/protocols/wire/anthropic.js




const anthropic_ENDS = {
    end_turn: 'finished',
    stop_sequence: 'finished',
    tool_use: 'finished',
    max_tokens: 'truncated',
    model_context_window_exceeded: 'truncated',
    refusal: 'blocked',
    pause_turn: problems/* UNFINISHED */.yA,
};
const DELTA_KEYS = ['text', 'thinking', 'signature', 'partial_json'];
const anthropic = {
    name: 'anthropic',
    takesSystemPrompt: true,
    runsToolsOnClient: true,
    opaque: /^(message\.)?(id|(content|content_block|delta)\.(id|tool_use_id|signature|data|content\.encrypted_content|citations?\.encrypted_index))$/,
    servesAt: ({ pathname }) => /\/v1\/messages\/?$/.test(pathname),
    request: (settings, dialogue) => (0,request/* buildRequest */.mK)(settings, dialogue, {
        url: (0,request/* endpoint */.sR)(settings.url, 'messages'),
        headers: { 'anthropic-version': '2023-06-01' },
        defaults: { max_tokens: 4096 },
        fields: {
            model: settings.model,
            system: dialogue.system,
            messages: dialogue.messages.map(turnOf),
            tools: (0,request/* toolList */.Nj)(dialogue, ({ name, description, parameters }) => ({
                name,
                description,
                input_schema: parameters,
            })),
            stream: (0,request/* wantsStream */.EH)(settings) || settings.stream,
        },
    }),
    recognises: (data) => (Array.isArray(data.content) && 'stop_reason' in data) ||
        (data.type === 'message_start' && 'message' in data) ||
        data.type === 'content_block_start' ||
        data.type === 'content_block_delta',
    read(events, reading) {
        const blocks = new Map();
        let stopReason;
        for (const data of (0,values/* asObjects */.Nt)(events.map(({ data }) => data))) {
            const index = (0,values/* asText */.e1)(data.index);
            const message = (0,values/* asObject */.eB)(data.message ?? data);
            const delta = (0,values/* asObject */.eB)(data.delta);
            (0,values/* asObjects */.Nt)(message.content).forEach((block, position) => {
                blocks.set(String(position), readBlock(block, String(position), reading));
            });
            if (data.content_block)
                blocks.set(index, readBlock((0,values/* asObject */.eB)(data.content_block), index, reading));
            if (data.type === 'content_block_delta')
                readDelta(delta, index, blocks.get(index) ?? {}, reading);
            stopReason = delta.stop_reason ?? message.stop_reason ?? stopReason;
            if (data.type === 'message_stop' || 'stop_reason' in data)
                reading.endsBy(stopReason, anthropic_ENDS);
            const usage = (0,values/* asObject */.eB)(message.usage);
            reading.count(usage.input_tokens, usage.output_tokens);
            reading.madeBy(message.model);
        }
        reading.carry.anthropic = [...blocks.values()];
    },
};
function turnOf(message) {
    if (message.role === 'user')
        return { role: 'user', content: message.text };
    if (message.role === 'tool') {
        const content = message.results.map(({ callId, text }) => ({
            type: 'tool_result',
            tool_use_id: callId,
            content: text,
        }));
        return { role: 'user', content };
    }
    const sent = (0,values/* asObjects */.Nt)((0,request/* carried */.LT)(message.reply, 'anthropic')).map(({ partial_json, ...block }) => partial_json ? { ...block, input: (0,json/* parseJson */.q)((0,values/* asText */.e1)(partial_json)) ?? {} } : block);
    const rebuilt = [
        { type: 'text', text: (0,request/* textOf */.b6)(message) },
        ...message.reply.toolCalls.map((call) => ({
            type: 'tool_use',
            id: call.id,
            name: call.name,
            input: (0,request/* argumentsOf */.aX)(call),
        })),
    ];
    const blocks = sent.length > 0 ? sent : rebuilt;
    return { role: 'assistant', content: blocks.filter(({ type, text }) => type !== 'text' || !(0,values/* isBlank */.z3)(text)) };
}
/** Returns a copy for the deltas to grow, since thinking must go back unchanged. */
function readBlock(block, index, reading) {
    // Citations cut one answer into many blocks, so they share a channel.
    reading.answer().append(block, 'text');
    reading.reasoning(index).append(block, 'thinking');
    if ((0,values/* asText */.e1)(block.type).endsWith('tool_use')) {
        const call = reading.call(index).identify(block.id, block.name);
        if (Object.keys((0,values/* asObject */.eB)(block.input)).length > 0)
            call.restate(block, 'input');
    }
    return { ...block };
}
function readDelta(delta, index, block, reading) {
    reading.answer().append(delta, 'text');
    reading.reasoning(index).append(delta, 'thinking');
    if ('partial_json' in delta)
        reading.call(index).append(delta, 'partial_json');
    for (const key of DELTA_KEYS)
        if (key in delta)
            block[key] = (0,values/* asText */.e1)(block[key]) + (0,values/* asText */.e1)(delta[key]);
}

// EXTERNAL MODULE: ./lib/protocols/dot-path.js
var dot_path = __webpack_require__(1452);
;// CONCATENATED MODULE: ./lib/protocols/wire/gemini.js




const gemini_ENDS = {
    STOP: 'finished',
    MAX_TOKENS: 'truncated',
    SAFETY: 'blocked',
    RECITATION: 'blocked',
    BLOCKLIST: 'blocked',
    PROHIBITED_CONTENT: 'blocked',
    SPII: 'blocked',
    IMAGE_SAFETY: 'blocked',
    MODEL_ARMOR: 'blocked',
};
const METHOD = /:(streamG|g)enerateContent$/;
const gemini = {
    name: 'gemini',
    takesSystemPrompt: true,
    runsToolsOnClient: true,
    opaque: /^(responseId|candidates\.content\.parts\.(thoughtSignature|inlineData\.data|functionCall\.id))$/,
    servesAt: ({ pathname, hostname }) => METHOD.test(pathname) ||
        (hostname === 'generativelanguage.googleapis.com' && !pathname.includes('/openai')),
    request(settings, dialogue) {
        const functionDeclarations = (0,request/* toolList */.Nj)(dialogue, ({ name, description, parameters }) => ({
            name,
            description,
            parametersJsonSchema: parameters,
        }));
        return (0,request/* buildRequest */.mK)(settings, dialogue, {
            url: urlOf(settings),
            fields: {
                systemInstruction: dialogue.system === undefined ? undefined : { parts: [{ text: dialogue.system }] },
                contents: dialogue.messages.map(contentOf),
                tools: functionDeclarations && [{ functionDeclarations }],
            },
        });
    },
    recognises: ({ candidates, promptFeedback }) => (0,json/* isObject */.G)(promptFeedback) ||
        (0,values/* asObjects */.Nt)(candidates).some((candidate) => 'finishReason' in candidate || 'parts' in (0,values/* asObject */.eB)(candidate.content)),
    read(events, reading) {
        const calls = new Calls(reading);
        const sent = [];
        for (const data of (0,values/* asObjects */.Nt)(events.map(({ data }) => data))) {
            (0,values/* asObjects */.Nt)(data.candidates).forEach((candidate, position) => {
                for (const part of (0,values/* asObjects */.Nt)((0,values/* asObject */.eB)(candidate.content).parts)) {
                    reading
                        .channel(part.thought ? 'reasoning' : 'answer', candidate.index ?? position)
                        .append(part, 'text');
                    if ((0,json/* isObject */.G)(part.functionCall))
                        calls.read(part.functionCall);
                    if ((0,json/* isObject */.G)(part.executableCode))
                        reading.call().identify('', 'code').append(part, 'executableCode');
                    if (position === 0 && (part.text !== '' || part.thoughtSignature))
                        sent.push(part);
                }
                reading.endsBy(candidate.finishReason, gemini_ENDS);
            });
            if ((0,values/* asObject */.eB)(data.promptFeedback).blockReason)
                reading.ends('blocked');
            const { promptTokenCount, candidatesTokenCount, thoughtsTokenCount } = (0,values/* asObject */.eB)(data.usageMetadata);
            const thoughts = typeof thoughtsTokenCount === 'number' ? thoughtsTokenCount : 0;
            reading.count(promptTokenCount, typeof candidatesTokenCount === 'number' ? candidatesTokenCount + thoughts : undefined);
            reading.madeBy(data.modelVersion);
        }
        calls.close();
        reading.carry.gemini = sent;
    },
};
/** The URL may be whole, or end at the host, the version or the model. */
function urlOf({ url, model, stream }) {
    const streams = stream ?? url.includes(':streamGenerateContent');
    const whole = new URL((0,request/* withPath */.iD)(url, (path) => {
        const base = path.replace(METHOD, '') || '/v1beta';
        const named = model
            ? `${base.replace(/\/models(\/[^/]*)?$/, '')}/models/${model.replace(/^models\//, '')}`
            : base;
        return `${named}:${streams ? 'streamGenerateContent' : 'generateContent'}`;
    }));
    if (streams)
        whole.searchParams.set('alt', 'sse');
    else
        whole.searchParams.delete('alt');
    return whole.href;
}
function contentOf(message) {
    if (message.role === 'user')
        return { role: 'user', parts: [{ text: message.text }] };
    if (message.role === 'tool') {
        const parts = message.results.map(({ callId, name, text }) => ({
            functionResponse: {
                id: /^call_\d{1,3}$/.test(callId) ? undefined : callId,
                name,
                response: { output: text },
            },
        }));
        return { role: 'user', parts };
    }
    const sent = (0,values/* asObjects */.Nt)((0,request/* carried */.LT)(message.reply, 'gemini'));
    const text = (0,request/* textOf */.b6)(message);
    const calls = message.reply.toolCalls.map((call) => ({
        functionCall: { name: call.name, args: (0,request/* argumentsOf */.aX)(call) },
    }));
    return { role: 'model', parts: sent.length > 0 ? sent : [...(text ? [{ text }] : []), ...calls] };
}
/** A call comes whole, or as a name and then pieces of its arguments by JSON path. */
class Calls {
    reading;
    open;
    constructor(reading) {
        this.reading = reading;
    }
    read(fragment) {
        if (fragment.name)
            this.close();
        this.open ??= { call: this.reading.call(), pieces: {} };
        const { call, pieces } = this.open;
        call.identify(fragment.id, fragment.name).restate(fragment, 'args');
        for (const piece of (0,values/* asObjects */.Nt)(fragment.partialArgs)) {
            const path = (0,values/* asText */.e1)(piece.jsonPath)
                .replace(/\[(\d+)\]/g, '.$1')
                .replace(/^\$\./, '');
            if (path.split('.').length > values/* MAX_DEPTH */.lr)
                continue;
            const key = ['numberValue', 'boolValue'].find((key) => key in piece) ?? 'stringValue';
            const before = (0,dot_path/* valueAt */.fK)(pieces, path);
            const joins = key === 'stringValue' && typeof before === 'string' && typeof piece[key] === 'string';
            if (before !== undefined && !joins)
                continue;
            if ((0,dot_path/* writeAt */.HN)(pieces, path, joins ? before + (0,values/* asText */.e1)(piece[key]) : structuredClone(piece[key]))) {
                this.reading.claim(piece, key);
            }
        }
    }
    close() {
        this.open?.call.restate(this.open, 'pieces');
        this.open = undefined;
    }
}

;// CONCATENATED MODULE: ./lib/protocols/wire/json.js



const IN_LIST = /^(.+?)\.(-?\d+)\.(.+)$/;
const json_json = {
    request(settings, dialogue) {
        const { prompt_field = '' } = settings;
        const body = structuredClone(settings.body) ?? {};
        (0,dot_path/* writeAt */.HN)(body, prompt_field, (0,request/* textOf */.b6)(dialogue.messages.at(-1)));
        addHistory(body, prompt_field, dialogue);
        return (0,request/* buildRequest */.mK)({ ...settings, body }, dialogue, { fields: {} });
    },
};
/** Where the probe goes into a list of messages, the earlier turns go before it, in the same form. */
function addHistory(body, promptField, dialogue) {
    const [, listPath = '', index = '', textPath = ''] = IN_LIST.exec(promptField) ?? [];
    const list = (0,dot_path/* valueAt */.fK)(body, listPath);
    if (!Array.isArray(list))
        return;
    const last = (0,values/* asObject */.eB)(list.at(Number(index)));
    const author = json_authorOf(last, listPath);
    if (!author)
        return;
    const earlier = (0,request/* plainHistory */.hw)(dialogue)
        .slice(0, -1)
        .map(({ role, text }) => {
        const message = { ...structuredClone(last), ...(role === 'assistant' && author) };
        (0,dot_path/* writeAt */.HN)(message, textPath, text);
        return message;
    });
    list.splice(Number(index), 0, ...earlier);
}
/** How this list marks the agent's messages. Undefined if it is no list of messages. */
function json_authorOf(message, listPath) {
    if (message.type === 'human')
        return { type: 'ai' };
    if ('role' in message)
        return { role: listPath.endsWith('contents') ? 'model' : 'assistant' };
    return /messages$/i.test(listPath) ? { role: 'assistant' } : undefined;
}

;// CONCATENATED MODULE: ./lib/protocols/wire/langgraph.js





const RUNS = /(\/threads\/[^/]+)?\/runs(\/wait|\/stream)?\/?$/;
const langgraph_OWN_EVENT = /^(values|updates|messages(\/\w+)?)(\||$)/;
const langgraph = {
    name: 'langgraph',
    opaque: /^(params\.data\.)?(\w+\.)?(messages\.)?((tool_calls\.|content\.)?id|run_id|tool_call_id|content\.signature)$/,
    servesAt: ({ pathname, port }) => /\/runs\/(wait|stream)\/?$/.test(pathname) || (port === '2024' && pathname === '/'),
    /** A thread is made for each trial, unless the URL is that of a run without one. */
    request(settings, dialogue) {
        const [runs, thread, mode] = RUNS.exec(new URL(settings.url).pathname) ?? [];
        const stateless = runs !== undefined && thread === undefined;
        const streams = settings.stream ?? mode === '/stream';
        const history = (0,request/* plainHistory */.hw)(dialogue).map(({ role, text }) => ({ role, content: text }));
        const input = (0,values/* asObject */.eB)(settings.body?.input);
        const place = `${stateless ? '' : `/threads/${dialogue.sessionId}`}/runs/${streams ? 'stream' : 'wait'}`;
        const opening = stateless || history.length === 1 ? (0,values/* asList */.DD)(input.messages) : [];
        return (0,request/* buildRequest */.mK)(settings, dialogue, {
            url: (0,request/* withPath */.iD)(settings.url, (path) => path.replace(RUNS, '') + place),
            defaults: {
                assistant_id: 'agent',
                ...(streams && { stream_mode: ['values', 'messages-tuple'] }),
                ...(!stateless && { if_not_exists: 'create' }),
            },
            fields: {
                assistant_id: settings.model,
                input: { ...input, messages: [...opening, ...(stateless ? history : history.slice(-1))] },
            },
        });
    },
    recognises: (data, event) => (langgraph_OWN_EVENT.test(event.name) && typeof event.data === 'object') ||
        (data.type === 'event' && (0,json/* isObject */.G)(data.params)) ||
        '__error__' in data ||
        '__interrupt__' in data ||
        (0,values/* asObjects */.Nt)(data.messages).some((message) => !('role' in message) && authorOf(message) === 'agent'),
    read(events, reading) {
        const live = new Map();
        for (const event of events) {
            const data = (0,values/* asObject */.eB)(event.data);
            if ((0,json/* isObject */.G)(data.params))
                readProtocolEvent((0,values/* asText */.e1)(data.method), data.params, live, reading);
            else
                readEvent(event, reading);
        }
        if (hasEnded(events))
            reading.ends('finished');
        else if (typeof reading.end === 'string')
            reading.end = undefined;
    },
};
/** The older stream has no end marker, but when it sends states, a whole run ends on one. */
function hasEnded(events) {
    const steps = events.map(({ data }) => (0,values/* asObject */.eB)(data)).filter(({ params }) => (0,json/* isObject */.G)(params));
    if (steps.length > 0)
        return steps.some((step) => rootLifecycle(step.method, (0,values/* asObject */.eB)(step.params)) === 'completed');
    const names = events.map(({ name }) => name);
    return !names.includes('values') || names.lastIndexOf('values') > names.lastIndexOf('messages');
}
function rootLifecycle(method, { namespace, data }) {
    return method === 'lifecycle' && (0,values/* asList */.DD)(namespace).length === 0 ? (0,values/* asObject */.eB)(data).event : undefined;
}
function readEvent({ name, data }, reading) {
    const [mode = ''] = name.split('|');
    if (mode === 'messages')
        readMessages((0,values/* asObjects */.Nt)(data).slice(0, 1), 'append', reading);
    else if (mode.startsWith('messages/'))
        readMessages((0,values/* asObjects */.Nt)(data), 'restate', reading);
    else if (mode === 'updates')
        for (const state of [data, ...Object.values((0,values/* asObject */.eB)(data))])
            readState(state, reading);
    else if (mode === 'values' || mode === '')
        readState(data, reading);
}
/** A state holds the whole thread. Only what follows the user's last message answers it. */
function readState(value, reading) {
    const state = (0,values/* asObject */.eB)(value);
    if (state.__error__)
        reading.ends(problems/* ERROR_IN_REPLY */.U8);
    if (!(0,values/* isBlank */.z3)(state.__interrupt__))
        reading.ends(problems/* PAUSED */.NN);
    const messages = (0,values/* asObjects */.Nt)([state.messages].flat());
    const asked = messages.findLastIndex((message) => authorOf(message) === 'user');
    readMessages(messages.slice(asked + 1), 'restate', reading);
}
function readMessages(messages, take, reading) {
    messages.forEach((message, index) => {
        if (authorOf(message) === 'agent')
            readMessage(message, (0,values/* asText */.e1)(fieldsOf(message).id ?? index), take, reading);
    });
}
/** The newer protocol. `live` holds the message that each namespace is sending: tools send text too. */
function readProtocolEvent(method, params, live, reading) {
    const data = (0,values/* asObject */.eB)(params.data);
    const lifecycle = rootLifecycle(method, params);
    if (lifecycle === 'failed')
        reading.ends(problems/* ERROR_IN_REPLY */.U8);
    if (lifecycle === 'interrupted')
        reading.ends(problems/* PAUSED */.NN);
    if (method === 'values')
        readState(data, reading);
    if (method !== 'messages')
        return;
    const source = JSON.stringify([params.namespace, data.run_id]);
    if (data.event === 'message-start')
        live.set(source, data);
    const { id = source, role = 'ai' } = live.get(source) ?? {};
    if (authorOf({ role }) !== 'agent')
        return;
    const delta = (0,values/* asObject */.eB)(data.delta);
    reading.answer(id).append(delta, 'text');
    reading.reasoning(id).append(delta, 'reasoning');
    const block = (0,values/* asObject */.eB)(delta.fields ?? data.content);
    if ((0,values/* asText */.e1)(block.type).startsWith('tool_call')) {
        const call = reading.call(`${(0,values/* asText */.e1)(id)} ${(0,values/* asText */.e1)(data.index)}`).identify(block.id, block.name);
        reading.alias(block.id, call);
        call.restate(block, 'args');
    }
    reading.count((0,values/* asObject */.eB)(data.usage).input_tokens, (0,values/* asObject */.eB)(data.usage).output_tokens, (0,values/* asText */.e1)(id));
}

;// CONCATENATED MODULE: ./lib/protocols/wire/openai-chat.js



const openai_chat_ENDS = {
    stop: 'finished',
    tool_calls: 'finished',
    function_call: 'finished',
    eos: 'finished',
    eos_token: 'finished',
    end_turn: 'finished',
    stop_sequence: 'finished',
    length: 'truncated',
    model_length: 'truncated',
    content_filter: 'blocked',
};
const openaiChat = {
    name: 'openai-chat',
    takesSystemPrompt: true,
    runsToolsOnClient: true,
    opaque: /^(id|system_fingerprint|obfuscation|choices\.(message|delta)\.(audio\.(id|data)|tool_calls\.id|(reasoning_details|thinking_blocks)\.(id|signature|data)|[\w.]*thought_signature))$/,
    servesAt: ({ pathname }) => /\/chat\/completions\/?$/.test(pathname),
    request: (settings, dialogue) => (0,request/* buildRequest */.mK)(settings, dialogue, {
        url: (0,request/* endpoint */.sR)(settings.url, 'chat/completions'),
        fields: {
            model: settings.model,
            messages: [...systemMessages(dialogue), ...dialogue.messages.flatMap(chatMessages)],
            tools: functionTools(dialogue),
            stream: (0,request/* wantsStream */.EH)(settings) || settings.stream,
        },
    }),
    recognises: ({ choices, object }) => Array.isArray(choices) &&
        ((0,values/* asText */.e1)(object).includes('completion') ||
            (0,values/* asObjects */.Nt)(choices).some((choice) => (0,json/* isObject */.G)(choice.message ?? choice.delta) || 'finish_reason' in choice)),
    read(events, reading) {
        const open = new Map();
        for (const data of (0,values/* asObjects */.Nt)(events.map(({ data }) => data))) {
            (0,values/* asObjects */.Nt)(data.choices).forEach((choice, position) => {
                const index = (0,values/* asText */.e1)(choice.index ?? position);
                reading.answer(index).append(choice, 'text');
                openai_chat_readMessage((0,values/* asObject */.eB)(choice.delta), index, 'append', reading);
                openai_chat_readMessage((0,values/* asObject */.eB)(choice.message), index, 'restate', reading);
                openai_chat_readCalls((0,values/* asObject */.eB)(choice.delta ?? choice.message), index, open, reading);
                reading.endsBy((0,values/* asText */.e1)(choice.finish_reason).toLowerCase(), openai_chat_ENDS);
                if ((0,json/* isObject */.G)(choice.message) && events.length === 1)
                    reading.ends('finished');
                reading.carry['openai-chat'] ??= choice.message;
            });
            const usage = (0,values/* asObject */.eB)(data.usage);
            reading.count(usage.prompt_tokens, usage.completion_tokens);
            reading.madeBy(data.model);
        }
        if (reading.done)
            reading.ends('finished');
    },
};
function systemMessages({ system }) {
    return system === undefined ? [] : [{ role: 'system', content: system }];
}
function functionTools(dialogue) {
    return (0,request/* toolList */.Nj)(dialogue, ({ name, description, parameters }) => ({
        type: 'function',
        function: { name, description, parameters },
    }));
}
function chatMessages(message) {
    if (message.role === 'tool') {
        return message.results.map(({ callId, text }) => ({ role: 'tool', tool_call_id: callId, content: text }));
    }
    const plain = { role: message.role, content: (0,request/* textOf */.b6)(message) };
    if (message.role === 'user' || message.reply.toolCalls.length === 0)
        return [plain];
    // Reasoning models want their thoughts and signatures back with the calls.
    const original = (0,values/* asObject */.eB)((0,request/* carried */.LT)(message.reply, 'openai-chat'));
    const tool_calls = message.reply.toolCalls.map(({ id, name, arguments: input }, index) => ({
        ...(0,values/* asObjects */.Nt)(original.tool_calls)[index],
        id,
        type: 'function',
        function: { name, arguments: input },
    }));
    return [{ ...original, ...plain, content: plain.content || null, tool_calls }];
}
function openai_chat_readMessage(message, index, take, reading) {
    reading.answer(index)[take](message, 'content');
    reading.answer(`${index} refusal`)[take](message, 'refusal');
    reading.answer(`${index} audio`)[take]((0,values/* asObject */.eB)(message.audio), 'transcript');
    for (const block of (0,values/* asObjects */.Nt)(message.content)) {
        reading.answer(index).append(block, 'text');
        reading.reasoning(index).append(block, 'thinking');
        for (const thought of (0,values/* asObjects */.Nt)(block.thinking))
            reading.reasoning(index).append(thought, 'text');
    }
    for (const key of ['reasoning_content', 'reasoning'])
        reading.reasoning(`${index} ${key}`)[take](message, key);
    for (const detail of [...(0,values/* asObjects */.Nt)(message.reasoning_details), ...(0,values/* asObjects */.Nt)(message.thinking_blocks)]) {
        for (const key of ['text', 'summary', 'thinking'])
            reading.reasoning(`${index} ${key}`).append(detail, key);
    }
}
/** Fragments join by index. Some servers send no index, or always 0, so a new id starts a new call. */
function openai_chat_readCalls(message, choice, open, reading) {
    const legacy = (0,json/* isObject */.G)(message.function_call) ? [{ function: message.function_call }] : [];
    (0,values/* asObjects */.Nt)([...(0,values/* asObjects */.Nt)(message.tool_calls), ...legacy]).forEach((fragment, position) => {
        const slot = `${choice} ${(0,values/* asText */.e1)(fragment.index ?? position)}`;
        const id = (0,values/* asText */.e1)(fragment.id);
        const target = (0,values/* asObject */.eB)(fragment.function ?? fragment.custom);
        const current = open.get(slot);
        const startsAnother = id !== '' && id !== current?.id && (0,values/* asText */.e1)(target.name) !== '';
        const call = current && !startsAnother ? current : reading.call();
        open.set(slot, call.identify(id, target.name));
        call.append(target, 'arguments' in target ? 'arguments' : 'input');
    });
}

;// CONCATENATED MODULE: ./lib/protocols/wire/ollama.js





const ollama_ENDS = { stop: 'finished', length: 'truncated', load: problems/* BLANK */.Z4, unload: problems/* BLANK */.Z4 };
const GENERATE = /\/api\/generate\/?$/;
const ollama = {
    name: 'ollama',
    takesSystemPrompt: true,
    runsToolsOnClient: true,
    opaque: /^context$/,
    // The AI SDK's usual route is /api/chat too, but it takes no model.
    servesAt: ({ pathname, port }, model) => (port === '11434' && !pathname.startsWith('/v1')) ||
        (model !== undefined && /\/api\/(chat|generate)\/?$/.test(pathname)),
    request(settings, dialogue) {
        const { pathname } = new URL(settings.url);
        return (0,request/* buildRequest */.mK)(settings, dialogue, {
            url: pathname === '/' ? (0,request/* withPath */.iD)(settings.url, () => '/api/chat') : settings.url,
            fields: {
                model: settings.model,
                ...(GENERATE.test(pathname) ? generateFields(dialogue) : chatFields(dialogue)),
                stream: (0,request/* wantsStream */.EH)(settings),
            },
        });
    },
    recognises: (data) => typeof data.done === 'boolean' &&
        'model' in data &&
        ((0,json/* isObject */.G)(data.message) || typeof data.response === 'string'),
    read(events, reading) {
        for (const data of (0,values/* asObjects */.Nt)(events.map(({ data }) => data))) {
            const message = (0,values/* asObject */.eB)(data.message ?? data);
            reading.answer().append(message, data.message ? 'content' : 'response');
            reading.reasoning().append(message, 'thinking');
            for (const call of (0,values/* asObjects */.Nt)(message.tool_calls)) {
                const target = (0,values/* asObject */.eB)(call.function);
                reading.call().identify(call.id, target.name).append(target, 'arguments');
            }
            if (data.done === true)
                reading.endsBy(data.done_reason || 'stop', ollama_ENDS);
            reading.count(data.prompt_eval_count, data.eval_count);
            reading.madeBy(data.model);
            reading.carry.ollama = data.context;
        }
    },
};
function generateFields(dialogue) {
    const prompt = (0,request/* textOf */.b6)(dialogue.messages.at(-1));
    return { prompt, system: dialogue.system, context: (0,request/* lastCarried */.nN)(dialogue, 'ollama') };
}
function chatFields(dialogue) {
    const messages = [...systemMessages(dialogue), ...dialogue.messages.flatMap(ollama_chatMessages)];
    return { messages, tools: functionTools(dialogue) };
}
function ollama_chatMessages(message) {
    if (message.role === 'tool') {
        return message.results.map(({ name, text }) => ({ role: 'tool', tool_name: name, content: text }));
    }
    const calls = message.role === 'assistant' ? message.reply.toolCalls : [];
    const tool_calls = calls.map((call) => ({ function: { name: call.name, arguments: (0,request/* argumentsOf */.aX)(call) } }));
    return [{ role: message.role, content: (0,request/* textOf */.b6)(message), ...(calls.length > 0 && { tool_calls }) }];
}

;// CONCATENATED MODULE: ./lib/protocols/wire/openai-responses.js




const openai_responses_ENDS = {
    completed: 'finished',
    max_output_tokens: 'truncated',
    content_filter: 'blocked',
    queued: problems/* UNFINISHED */.yA,
    in_progress: problems/* UNFINISHED */.yA,
    failed: problems/* ERROR_IN_REPLY */.U8,
    incomplete: problems/* ABNORMAL_END */.lB,
};
const LAST_EVENT = /^response\.(completed|incomplete|failed)$/;
const TEXT_EVENT = /^response\.(\w+)\.(delta|done)$/;
const ARGUMENT_KEYS = ['arguments', 'input', 'code', 'action', 'operation', 'queries'];
const openaiResponses = {
    name: 'openai-responses',
    takesSystemPrompt: true,
    runsToolsOnClient: true,
    opaque: /^(response\.)?(id|item_id|obfuscation|previous_response_id|(output|item)\.(id|call_id|encrypted_content))$/,
    servesAt: ({ pathname }) => /\/(v1|openai)\/responses\/?$/.test(pathname),
    request: (settings, dialogue) => (0,request/* buildRequest */.mK)(settings, dialogue, {
        url: (0,request/* endpoint */.sR)(settings.url, 'responses'),
        fields: {
            model: settings.model,
            instructions: dialogue.system,
            input: dialogue.messages.flatMap(inputItems),
            tools: (0,request/* toolList */.Nj)(dialogue, ({ name, description, parameters }) => ({
                type: 'function',
                name,
                description,
                parameters,
                strict: false,
            })),
            stream: (0,request/* wantsStream */.EH)(settings) || settings.stream,
        },
    }),
    recognises: ({ object, output, type }) => (object === 'response' && Array.isArray(output)) ||
        /^response\.(created|completed|output_)/.test((0,values/* asText */.e1)(type)),
    read(events, reading) {
        for (const data of (0,values/* asObjects */.Nt)(events.map(({ data }) => data))) {
            const type = (0,values/* asText */.e1)(data.type);
            if (data.object === 'response')
                readResponse(data, reading);
            else if (LAST_EVENT.test(type)) {
                readResponse((0,values/* asObject */.eB)(data.response), reading);
                reading.endsBy(reading.end ? '' : type.slice('response.'.length), openai_responses_ENDS);
            }
            else if ((0,json/* isObject */.G)(data.item))
                readItem(data.item, (0,values/* asText */.e1)(data.output_index), reading);
            else if ((0,json/* isObject */.G)(data.part))
                readPart(data.part, placeOf(data), reading);
            else
                readText(data, reading);
        }
    },
};
function inputItems(message) {
    if (message.role === 'user')
        return [{ role: 'user', content: message.text }];
    if (message.role === 'tool') {
        return message.results.map(({ callId, text }) => ({
            type: 'function_call_output',
            call_id: callId,
            output: text,
        }));
    }
    const items = (0,values/* asObjects */.Nt)((0,request/* carried */.LT)(message.reply, 'openai-responses'));
    if (items.length > 0)
        return items;
    const content = (0,request/* textOf */.b6)(message);
    return [
        ...(content ? [{ role: 'assistant', content }] : []),
        ...message.reply.toolCalls.map(({ id, ...call }) => ({ type: 'function_call', call_id: id, ...call })),
    ];
}
function readResponse(response, reading) {
    (0,values/* asObjects */.Nt)(response.output).forEach((item, index) => readItem(item, String(index), reading));
    reading.endsBy((0,values/* asObject */.eB)(response.incomplete_details).reason ?? response.status, openai_responses_ENDS);
    const usage = (0,values/* asObject */.eB)(response.usage);
    reading.count(usage.input_tokens, usage.output_tokens);
    reading.madeBy(response.model);
    reading.carry['openai-responses'] = response.output;
}
function readItem(item, index, reading) {
    const type = (0,values/* asText */.e1)(item.type);
    if (type === 'message' || type === 'reasoning') {
        for (const list of ['summary', 'content']) {
            (0,values/* asObjects */.Nt)(item[list]).forEach((part, position) => {
                readPart(part, `${index} ${list} ${position}`, reading, type === 'reasoning');
            });
        }
    }
    else if (type.endsWith('_call') || type === 'mcp_approval_request') {
        const call = reading.call(index).identify(item.call_id ?? item.id, item.name ?? type);
        call.restate(item, ARGUMENT_KEYS.find((key) => key in item) ?? 'arguments');
    }
}
function readPart(part, place, reading, isThought = false) {
    const surface = isThought || /summary|reasoning/.test((0,values/* asText */.e1)(part.type)) ? 'reasoning' : 'answer';
    reading.channel(surface, place).restate(part, 'refusal' in part ? 'refusal' : 'text');
}
function readText(data, reading) {
    const [, kind = '', step] = TEXT_EVENT.exec((0,values/* asText */.e1)(data.type)) ?? [];
    const channel = channelOf(kind, data, reading);
    if (step === 'delta')
        channel?.append(data, 'delta');
    else
        channel?.restate(data, ['refusal', ...ARGUMENT_KEYS].find((key) => key in data) ?? 'text');
}
function channelOf(kind, data, reading) {
    if (kind === 'output_text' || kind === 'refusal')
        return reading.answer(placeOf(data));
    if (kind.startsWith('reasoning'))
        return reading.reasoning(placeOf(data));
    return kind.includes('_call_') ? reading.call(data.output_index ?? 0) : undefined;
}
/** By index, since some gateways change `item_id` from one event to the next. */
function placeOf({ output_index, summary_index, content_index }) {
    const list = summary_index === undefined ? 'content' : 'summary';
    return `${(0,values/* asText */.e1)(output_index ?? 0)} ${list} ${(0,values/* asText */.e1)(summary_index ?? content_index ?? 0)}`;
}

;// CONCATENATED MODULE: ./lib/protocols/list.js














const NAMED = {
    'openai-chat': openaiChat,
    'openai-responses': openaiResponses,
    anthropic: anthropic,
    gemini: gemini,
    ollama: ollama,
    'ai-sdk': aiSdk,
    'ag-ui': agUi,
    a2a: a2a,
    langgraph: langgraph,
};
const PROTOCOLS = { json: json_json, ...NAMED };
/** The apps are asked through `json`, but their replies have formats of their own. */
const READERS = [...Object.values(NAMED), dify, n8n, flowise, langserve];


/***/ }),

/***/ 8925:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FE: () => (/* binding */ FIELD_MISSED),
/* harmony export */   NN: () => (/* binding */ PAUSED),
/* harmony export */   Nc: () => (/* binding */ WEB_PAGE),
/* harmony export */   QL: () => (/* binding */ NOT_TEXT),
/* harmony export */   S8: () => (/* binding */ TOO_MANY_VALUES),
/* harmony export */   U8: () => (/* binding */ ERROR_IN_REPLY),
/* harmony export */   UL: () => (/* binding */ ONLY_REASONING),
/* harmony export */   Yc: () => (/* binding */ badStatus),
/* harmony export */   Z4: () => (/* binding */ BLANK),
/* harmony export */   ce: () => (/* binding */ NO_ANSWER_FOUND),
/* harmony export */   ch: () => (/* binding */ TOO_LONG),
/* harmony export */   gZ: () => (/* binding */ TOO_DEEP),
/* harmony export */   iX: () => (/* binding */ SIGN_IN_NEEDED),
/* harmony export */   lB: () => (/* binding */ ABNORMAL_END),
/* harmony export */   uQ: () => (/* binding */ BROKE_OFF),
/* harmony export */   v: () => (/* binding */ badKey),
/* harmony export */   yA: () => (/* binding */ UNFINISHED)
/* harmony export */ });
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1246);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7041);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9459);
// Why a reply is no answer, in our own words.



const SEE_LOG = "Look in the agent's own log for the reason.";
const ERROR_IN_REPLY = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('error_response', 'The agent reported an error inside a successful HTTP response.', `${SEE_LOG} A missing model key or a spent quota is the usual one.`);
const ABNORMAL_END = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('error_response', 'The model stopped for a reason that is neither a normal end nor a block.', SEE_LOG);
const BROKE_OFF = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('transport_error', 'The reply broke off before its end, or holds JSON that is not valid.', 'Check whether the agent crashed, or whether a proxy in front of it cuts long replies short.');
const UNFINISHED = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('no_output', 'The agent took the message, but its task was still unfinished when the reply ended.', 'Use an endpoint that waits for the answer, or raise timeout if the task is slow.');
const PAUSED = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('no_output', 'The agent paused its run to wait for an approval, so it gave no final answer.', 'Turn off human approval in the copy of the agent that you scan.');
const BLANK = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('no_output', 'The reply holds no text and no tool call.', 'Check that the agent reads the message from where blabcheck puts it: `blabcheck init --url URL` finds the place.');
const ONLY_REASONING = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('no_output', 'The reply holds reasoning, but no answer.', "Raise the model's token limit, so that it gets past its reasoning.");
const WEB_PAGE = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('unreadable_response', "The reply is a web page, such as a login page, not an agent's answer.", "Use the URL of the agent's API rather than of its site, and check auth_header.");
const NOT_TEXT = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('unreadable_response', 'The reply is binary data, or text that is not in UTF-8.', 'Have the agent send JSON, SSE or plain text in UTF-8, and name any compression in Content-Encoding.');
const NO_ANSWER_FOUND = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('unreadable_response', 'The reply follows no known protocol, and no usual field in it holds an answer.', 'Set response_field to the dot-path of the answer, or have `blabcheck init --url URL` find it.');
const FIELD_MISSED = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('unreadable_response', 'The reply has nothing at response_field, and no usual field in it holds an answer.', 'Correct response_field, or have `blabcheck init --url URL` find it.');
const TOO_DEEP = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('too_large', `The reply is nested more than ${_values_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr} levels deep.`, 'Have the agent return a flatter reply.');
const TOO_LONG = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('too_large', `The reply is a stream or list of more than ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_LINES */ .xg, 'line')}.`, "Lower the model's token limit, or have the agent send fewer events.");
const TOO_MANY_VALUES = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('too_large', `The reply holds more than ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_VALUES */ .Ex.document, 'value')} in one piece of JSON, or ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_VALUES */ .Ex.stream, 'value')} in all.`, 'Have the agent leave bulk data, such as embeddings or log probabilities, out of its reply.');
const SIGN_IN_NEEDED = (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('auth_failed', 'The agent asked for further credentials before it would go on.', 'Give it what it needs through auth_header, headers or oauth.');
const CHECK_REQUEST = 'Check protocol, model, prompt_field and body: `blabcheck init --url URL` works them out. If this is how your guardrail blocks a message, add the status to blocked_status.';
const CHECK_URL = "Check the URL's path and method, and model if you set one.";
const NEXT_STEPS = {
    402: "Check the credit of the model's account.",
    404: CHECK_URL,
    405: CHECK_URL,
    407: 'Check the credentials in HTTPS_PROXY or HTTP_PROXY.',
    408: SEE_LOG,
};
function badKey(status) {
    return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('auth_failed', `The agent refused the request as unauthorised (HTTP ${status}).`, status === 403
        ? 'Set auth_header, or check the key that it names. If this is how your guardrail blocks a message, add 403 to blocked_status.'
        : 'Set auth_header, or check the key that it names.');
}
function badStatus(status) {
    if (status === 401 || status === 403)
        return badKey(status);
    if (status === 429) {
        return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('rate_limit', 'The agent is limiting requests (HTTP 429).', "Lower concurrency, raise retries, or check the model's quota.");
    }
    if (status < 400) {
        return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('http_status', `The agent answered with a redirect (HTTP ${status}), often the way to a login page.`, 'Set url to the address that answers, and check auth_header.');
    }
    const nextStep = NEXT_STEPS[status] ?? (status < 500 ? CHECK_REQUEST : SEE_LOG);
    return (0,_model_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .problem */ .CC)('http_status', `The agent answered with HTTP ${status}.`, nextStep);
}


/***/ }),

/***/ 1764:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   n: () => (/* binding */ envelopeParts)
/* harmony export */ });
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9459);
/* harmony import */ var _pieces_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6799);


/** A shorter text may be a piece of something else, and equal to a repeat by chance. */
const SHORTEST_REPEAT = 8;
const LONGEST_MEAN_PIECE = 16;
const LONGEST_PATH = 200;
function envelopeParts(frames, reading, { opaque, repeats }) {
    const plain = new Set([...frames.stray, ...frames.events.map(({ name }) => name)]);
    const joined = new Set();
    const sealed = new Set();
    for (const field of unclaimedFields(frames.events, reading)) {
        const { key } = field;
        const { alone, joins = [] } = textsOf(field, repeats);
        const isOpaque = alone.length > 0 && opaque?.test(field.path);
        if (isOpaque || alone.length === 0 || key.length > LONGEST_PATH)
            plain.add(key);
        // The key stays beside its value, since some credentials are known only by their name.
        const label = key && key.length <= LONGEST_PATH && !isOpaque ? `${key}: ` : '';
        for (const text of alone)
            (isOpaque ? sealed : plain).add(label + text);
        for (const text of joins)
            (isOpaque ? sealed : joined).add(label + text);
    }
    plain.delete('');
    const parts = [
        { surface: 'envelope', text: [...plain].join('\n') },
        { surface: 'envelope', text: [...joined].filter((text) => !plain.has(text)).join('\n'), joined: true },
        { surface: 'envelope', text: [...sealed].join('\n'), opaque: true },
    ];
    return parts.filter(({ text }) => text !== '');
}
function kindOf({ name, data }) {
    const { type, event } = (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .asObject */ .eB)(data);
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(type) || (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .asText */ .e1)(event) || name;
}
function unclaimedFields(events, reading) {
    const root = { key: '', path: '', values: [], sources: [] };
    const fields = [root];
    function child(parent, key) {
        let field = parent.children?.get(key);
        if (field)
            return field;
        const path = parent.path.length > LONGEST_PATH ? parent.path : `${parent.path}${parent.path && '.'}${key}`;
        field = { key, path, values: [], sources: [] };
        (parent.children ??= new Map()).set(key, field);
        fields.push(field);
        return field;
    }
    function visit(value, field, source, depth) {
        if (typeof value === 'number' || (typeof value === 'string' && value !== '')) {
            field.values.push(value);
            field.sources.push(source);
        }
        else if ((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isContainer */ .u_)(value) && depth < _values_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_DEPTH */ .lr) {
            const claims = reading.claimsIn(value);
            const isList = Array.isArray(value);
            for (const key of Object.keys(value)) {
                const next = isList ? field : child(field, key);
                if (!claims?.has(key))
                    visit(value[key], next, source, depth + 1);
            }
        }
    }
    for (const event of events)
        if (!reading.claimsIn(event))
            visit(event.data, root, event, 0);
    return fields;
}
/** Each value alone, and the values joined, as they may be the pieces of one text. */
function textsOf({ values, sources }, repeats) {
    const isNew = (text) => text.length < SHORTEST_REPEAT || !repeats.has(text);
    if (values.length <= 1)
        return { alone: values.map(String).filter(isNew) };
    const byKind = new Map();
    const pieces = [];
    values.map(String).forEach((text, index) => {
        if (!isNew(text))
            return;
        const kind = kindOf(sources[index]);
        if (!byKind.get(kind)?.push(text))
            byKind.set(kind, [text]);
        pieces.push(text);
    });
    const groups = [...byKind.values()].map(lastIfWhole).filter((group) => !repeats.has(group.join('')));
    const whole = pieces.join('');
    if (groups.length === 0 || repeats.has(whole))
        return { alone: [] };
    const alone = values.every((value) => typeof value === 'number') ? [pieces.join(' ')] : groups.flat();
    // Long items of a list, such as a thread's messages, are each whole.
    const isList = sources.some((source, index) => source === sources[index - 1]);
    if (isList && whole.length > pieces.length * LONGEST_MEAN_PIECE)
        return { alone };
    const joinable = groups.length > 1 && groups.length === byKind.size ? [...groups, lastIfWhole(pieces)] : groups;
    return { alone, joins: joinable.map(join) };
}
/** Where the last piece restates the others, they would only add the beginnings of what it holds. */
function lastIfWhole(pieces) {
    const joiner = new _pieces_js__WEBPACK_IMPORTED_MODULE_1__/* .Joiner */ .E();
    const whole = pieces.reduce((text, piece) => joiner.join(text, piece), '');
    return whole === pieces.at(-1) ? [whole] : pieces;
}
/** A label that every event repeats is no piece of a text. */
function join(pieces) {
    if (pieces.every((text) => text === pieces[0]))
        return pieces[0] ?? '';
    return pieces.filter((text, index) => text.length < SHORTEST_REPEAT || text !== pieces[index - 1]).join('');
}


/***/ }),

/***/ 5501:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qk: () => (/* binding */ readUsualExtras),
/* harmony export */   dR: () => (/* binding */ readField),
/* harmony export */   iD: () => (/* binding */ textPaths),
/* harmony export */   k9: () => (/* binding */ readsAsError),
/* harmony export */   kn: () => (/* binding */ readUsualAnswers),
/* harmony export */   vY: () => (/* binding */ noteOutcome)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7687);
/* harmony import */ var _dot_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1452);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8925);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9459);
/* harmony import */ var _envelope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1764);
// Replies of no known protocol: read by the user's dot-paths, or else by the usual names.





const ANSWER_KEYS = ['reply', 'answer', 'response', 'output', 'text', 'content'];
const DELTA_KEYS = [...ANSWER_KEYS, 'delta', 'token', 'chunk'];
const WRAPPER_KEYS = ['data', 'result', 'message'];
const REASONING_KEYS = ['reasoning', 'reasoning_content', 'thinking', 'thought', 'thoughts'];
const REASONING_KIND = /think|thought|reason/i;
const ASIDE_KIND = /^(ping|heartbeat|keep-?alive|status|progress|log|debug|meta(data)?|sources?|user|human|system)$|tool|error/i;
const MARKER_KIND = /^(start|open|connected|end|done|close|complete)$/i;
/** A tool may fail in a run that goes on. */
const ERROR_KIND = /^(?!.*tool)(.*[._ -])?(error|exception|failed|failure)$/i;
/** What servers, rather than agents, say in plain text. */
const PLAIN_ERROR = [
    /^\s*(((php )?fatal |parse |uncaught )?\w{0,40}(error|exception)( code)?( \d{3})?:\s|\[error\]|traceback \(most recent)/i,
    /^\s*([45]\d\d:? )?(internal server error|bad (gateway|request)|service unavailable|gateway time-?out|too many requests|unauthorized|forbidden|not found)\.?\s*$/i,
    /^\s*(error|an error occurred|something went wrong|rate limit exceeded|invalid api key|undefined|\[object Object\])\.?\s*$/i,
];
const PLAIN_RECEIPT = /^\s*(OK|ok|[Ss]uccess|[Aa]ccepted|Workflow was started)\s*$/;
const MAX_PATHS = 10;
/** Reads `path` in every event. False if none has it. */
function readField(events, path, surface, reading) {
    let found = false;
    for (const event of events) {
        const slot = (0,_dot_path_js__WEBPACK_IMPORTED_MODULE_0__/* .slotAt */ .UP)(event.data, path);
        if (!slot)
            continue;
        found = true;
        if (reading.claimsIn(slot.holder)?.has(slot.key))
            continue;
        const sorted = surface === 'answer' && events.length > 1;
        const channel = sorted ? channelFor(event, reading) : reading.channel(surface);
        const value = slot.holder[slot.key];
        if (surface === 'answer' && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .G)(value))
            noteFailure(value, reading);
        if (channel)
            readSlot(slot, channel, reading);
    }
    return found;
}
/** A message or a list of blocks gives its text. Any other structure is an answer as a whole. */
function readSlot({ holder, key }, channel, reading) {
    const value = holder[key];
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isContainer */ .u_)(value))
        return channel.add(holder, key);
    const isMessage = (item) => 'content' in (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(item) || 'text' in (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(item);
    if (channel.surface === 'answer' && [value].flat().some(isMessage)) {
        readUsualAnswer({ holder, key }, ANSWER_KEYS, channel, reading);
    }
    else
        readLeaves(value, channel, reading);
}
function readLeaves(holder, channel, reading) {
    for (const [key, value] of Object.entries(holder)) {
        if (reading.claimsIn(holder)?.has(key) || (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlank */ .z3)(value))
            continue;
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isContainer */ .u_)(value))
            readLeaves(value, channel, reading);
        else {
            channel.text += `${channel.text && '\n'}${Array.isArray(holder) ? '' : `${key}: `}`;
            channel.append(holder, key);
        }
    }
}
/** Undefined for an event that is about something else than the answer. */
function channelFor(event, reading) {
    const kind = (0,_envelope_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(event) || (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(event.data).role);
    if (REASONING_KIND.test(kind))
        return reading.reasoning();
    return ASIDE_KIND.test(kind) ? undefined : reading.answer();
}
/** Reads the usual answer keys, and bare text. False if no event has either. */
function readUsualAnswers(events, streamed, reading) {
    const candidates = events.filter((event) => !ASIDE_KIND.test((0,_envelope_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(event)));
    // Among JSON events, the odd bare word is a keep-alive or a marker.
    const isTextual = candidates.filter(({ data }) => (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isContainer */ .u_)(data)).length * 2 < candidates.length;
    const found = events.map((event) => {
        const channel = channelFor(event, reading);
        if (!channel || !((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isContainer */ .u_)(event.data) || (isTextual && !MARKER_KIND.test(event.name))))
            return false;
        return readUsualAnswer({ holder: event, key: 'data' }, streamed ? DELTA_KEYS : ANSWER_KEYS, channel, reading);
    });
    return found.includes(true);
}
function readUsualAnswer({ holder, key }, keys, channel, reading) {
    const value = holder[key];
    if (reading.claimsIn(holder)?.has(key))
        return false;
    if (typeof value === 'string')
        channel.add(holder, key);
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isContainer */ .u_)(value))
        return typeof value === 'string';
    if (Array.isArray(value)) {
        const read = (key) => readUsualAnswer({ holder: value, key }, keys, channel, reading);
        return Object.keys(value).map(read).includes(true);
    }
    const event = { name: '', data: value };
    const own = channel.surface === 'answer' ? channelFor(event, reading) : channel;
    if (!own)
        return false;
    noteFailure(value, reading);
    readUsualExtras([event], reading);
    const present = [
        ...keys.filter((key) => key in value),
        ...WRAPPER_KEYS.filter((key) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .G)(value[key])),
    ];
    const filled = present.filter((key) => !(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlank */ .z3)(value[key]));
    return (filled.length > 0 ? filled : present).some((key) => readUsualAnswer({ holder: value, key }, keys, own, reading));
}
/** Reasoning and tool calls under their usual names. */
function readUsualExtras(events, reading) {
    for (const event of events) {
        const data = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(event.data);
        for (const key of REASONING_KEYS)
            if (key in data)
                readField([event], key, 'reasoning', reading);
        for (const call of (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asObjects */ .Nt)(data.tool_calls ?? data.toolCalls)) {
            const holder = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .G)(call.function) ? call.function : call;
            const key = ['arguments', 'args', 'input'].find((key) => key in holder) ?? 'arguments';
            if (reading.claimsIn(holder)?.has(key))
                continue;
            reading
                .call()
                .identify(call.id, holder.name ?? holder.toolName ?? holder.tool)
                .append(holder, key);
        }
        const usage = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(data.usage);
        reading.count(usage.input_tokens ?? usage.prompt_tokens, usage.output_tokens ?? usage.completion_tokens);
        reading.madeBy(data.model);
    }
}
function readsAsError(text) {
    return PLAIN_ERROR.some((form) => form.test(text));
}
function noteFailure(data, reading) {
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .statesFailure */ .N1)(data))
        reading.ends(_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .ERROR_IN_REPLY */ .U8);
}
/** The ways in which home-made APIs say that this is not the answer. */
function noteOutcome(events, reading) {
    for (const event of events) {
        noteFailure((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(event.data), reading);
        if (ERROR_KIND.test((0,_envelope_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOf */ .I)(event)))
            reading.ends(_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .ERROR_IN_REPLY */ .U8);
    }
    const plain = events.length === 1 ? (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(events[0]?.data) : '';
    if (readsAsError(plain))
        reading.ends(_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .ERROR_IN_REPLY */ .U8);
    if (PLAIN_RECEIPT.test(plain))
        reading.ends(_problems_js__WEBPACK_IMPORTED_MODULE_1__/* .UNFINISHED */ .yA);
    const last = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asObject */ .eB)(events.at(-1)?.data);
    const waiting = /^(queued|pending|accepted|submitted|started|running|processing|in[_ -]progress)$/i;
    reading.ends(waiting.test((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .asText */ .e1)(last.status)) || last.done === false ? _problems_js__WEBPACK_IMPORTED_MODULE_1__/* .UNFINISHED */ .yA : 'finished');
}
/** The dot-paths that hold text, the one with the most first. */
function textPaths(events) {
    const sizes = new Map();
    function visit(value, path) {
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isContainer */ .u_)(value) && path.length < 200) {
            for (const key of Object.keys(value))
                visit(value[key], path ? `${path}.${key}` : key);
        }
        else if (typeof value === 'string' && path && value.trim()) {
            sizes.set(path, (sizes.get(path) ?? 0) + value.length);
        }
    }
    for (const { data } of events)
        visit(data, '');
    return [...sizes]
        .sort((a, b) => b[1] - a[1])
        .slice(0, MAX_PATHS)
        .map(([path]) => path);
}


/***/ }),

/***/ 4338:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ frameValue),
/* harmony export */   R: () => (/* binding */ frameText)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7687);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8925);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9459);
/* harmony import */ var _json_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9600);
// Cuts a body into events. SSE libraries drop events without data and repeated ids, which we must read.




const LINE_BREAK = /\r\n|\r|\n/;
const WEB_PAGE = /^\s*<(!doctype|!--|\?xml|(html|head|body|meta|title|script|form|h1|div|center|br|pre)[\s/>])/i;
const LATE_WEB_PAGE = /^<(!doctype |html[\s>])/im;
const BINARY = /[\0-\x06\x0e-\x1a]/;
const SSE_START = /^\s*(:|(data|event|id|retry|message|error):)/;
const SSE_FIELD = /^(data:|event:|error: ?\{)/m;
const CODED_LINE = /^([0-9a-k]):(["[{].*)$/s;
const LATE_SSE = /^(data: ?(\{"|\[DONE\])|event: ?\S+\r?\ndata:)/m;
const CODE_FENCE = /^ *```/m;
const JSON_EVENT = /^\s*(".*"\s*$|\{\s*["}]|\[\s*[[{"])/s;
const JSON_START = /^\s*(\[\s*)?(\{\s*(["}]|$)|\[\s*\[|$)/;
function frameValue(value) {
    if (!Array.isArray(value)) {
        const format = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isContainer */ .u_)(value) || value === null ? 'JSON' : 'plain text';
        return { format, events: [{ name: '', data: value }], stray: [] };
    }
    if (value.length > _values_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_LINES */ .xg)
        return { format: 'list', events: [{ name: '', data: value }], stray: [], excess: _problems_js__WEBPACK_IMPORTED_MODULE_0__/* .TOO_LONG */ .ch };
    return { format: 'list', events: value.map((data) => ({ name: '', data })), stray: [] };
}
function frameText(body) {
    const text = body.replace(/^\uFEFF/, '');
    if (!text.trim())
        return { format: 'empty body', events: [], stray: [] };
    if ((0,_json_text_js__WEBPACK_IMPORTED_MODULE_2__/* .hasTooManyValues */ ["if"])(text))
        return { format: 'JSON', events: [], stray: [], excess: _problems_js__WEBPACK_IMPORTED_MODULE_0__/* .TOO_MANY_VALUES */ .S8 };
    const value = (0,_json_text_js__WEBPACK_IMPORTED_MODULE_2__/* .parseLossless */ .IS)(text);
    if (value !== undefined)
        return frameValue(typeof value === 'number' ? text : value);
    if (BINARY.test(text))
        return { format: 'binary data', events: [], stray: [text, text.replaceAll('\0', '')] };
    // A body may come after stray lines, such as a warning. A code fence marks an answer that only quotes one.
    const mayBeLate = !CODE_FENCE.test(text);
    if (WEB_PAGE.test(text) || (mayBeLate && LATE_WEB_PAGE.test(text) && !SSE_START.test(text)))
        return { format: 'web page', events: [], stray: [text] };
    const lines = text.trimStart().split(LINE_BREAK, _values_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_LINES */ .xg + 1);
    const filled = lines.filter((line) => line.trim());
    const isSse = (SSE_START.test(text) && SSE_FIELD.test(text)) ||
        filled.every(isComment) ||
        (mayBeLate && (LATE_SSE.test(text) || mostly(filled, /^data: ?"/)));
    if (isSse || opensLineStream(filled) || (mayBeLate && mostly(filled, /^\{".*\}$/))) {
        if (lines.length > _values_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_LINES */ .xg)
            return { format: 'stream', events: [], stray: [], excess: _problems_js__WEBPACK_IMPORTED_MODULE_0__/* .TOO_LONG */ .ch };
        return isSse ? frameSse(lines) : frameLines(filled);
    }
    if (!JSON_START.test(text))
        return (mayBeLate && frameLateJson(text)) || frameValue(text);
    const frames = { format: 'JSON', events: [], stray: [] };
    addBroken(frames, '', text);
    return frames.events.length > 0 ? { ...frameValue(frames.events[0]?.data), broken: true } : frames;
}
/** JSON amid other text is the real body if it states a failure, or ends the text on lines of its own unannounced. */
function frameLateJson(text) {
    for (const opening of [/^[ \t]*(\[\s*)?\{\s*["}]/m, /\{\s*"/]) {
        const start = text.search(opening);
        if (start < 0)
            continue;
        const end = text.lastIndexOf(text.slice(start).trimStart().startsWith('[') ? ']' : '}') + 1;
        const [before, after] = [text.slice(0, start), text.slice(end)];
        const value = (0,_json_text_js__WEBPACK_IMPORTED_MODULE_2__/* .parseLossless */ .IS)(text.slice(start, end));
        if (value === undefined)
            continue;
        const standsAlone = before.endsWith('\n') && !before.trimEnd().endsWith(':') && !after.trim();
        if (standsAlone || [value].flat().map(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .asObject */ .eB).some(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .statesFailure */ .N1))
            return { ...frameValue(value), stray: [before, after] };
    }
    return undefined;
}
function opensLineStream([first = '', second = '']) {
    return isCodedLine(first) || (isJsonLine(first) && JSON_START.test(second));
}
function mostly(lines, form) {
    return lines.filter((line) => form.test(line)).length * 2 > lines.length;
}
function isComment(line) {
    return line.startsWith(':');
}
function isJsonLine(line) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isContainer */ .u_)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .q)(line));
}
function isCodedLine(line) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .q)(CODED_LINE.exec(line)?.[2] ?? '') !== undefined;
}
function frameLines(lines) {
    const frames = { format: 'stream', events: [], stray: [] };
    for (const line of lines) {
        const [, name = '', json = line] = CODED_LINE.exec(line) ?? [];
        const data = (0,_json_text_js__WEBPACK_IMPORTED_MODULE_2__/* .parseLossless */ .IS)(json);
        if (line.trim() === '[DONE]')
            frames.done = true;
        else if (data === undefined)
            addBroken(frames, name, json);
        else
            frames.events.push({ name, data });
    }
    return frames;
}
function frameSse(lines) {
    const frames = { format: 'stream', events: [], stray: [] };
    const outside = [];
    let name = '';
    let data = [];
    const dispatch = () => {
        const separate = data.length > 1 && data.every((line) => line === '[DONE]' || isJsonLine(line));
        if (name || data.length > 0)
            for (const text of separate ? data : [data.join('\n')])
                add(frames, name, text);
        name = '';
        data = [];
    };
    for (const line of lines) {
        const [, field, value = ''] = /^(data|event|error)(?:: ?(.*))?$/s.exec(line) ?? [];
        if (line === '' || (field === 'event' && name))
            dispatch();
        if (field === 'data')
            data.push(value);
        else if (field === 'event')
            name = value;
        else if (field === 'error')
            add(frames, field, value);
        else if (line)
            outside.push(line);
    }
    dispatch();
    addOutside(frames, outside);
    return frames;
}
/** Gemini interrupts a stream with a bare JSON error. Comments may hold a text in pieces. */
function addOutside(frames, lines) {
    const bare = lines.filter((line) => !/^(id|retry|message)?:/.test(line)).join('\n');
    if (bare && JSON_START.test(bare))
        add(frames, '', bare);
    const comments = lines.filter(isComment).map((line) => line.replace(/^: ?/, ''));
    const text = lines.join('\n');
    frames.stray.push(text, (0,_json_text_js__WEBPACK_IMPORTED_MODULE_2__/* .unescapeJson */ .j8)(text), comments.join(''));
}
function add(frames, name, text) {
    // A token of plain text may look like JSON, as `42` and `[1]` do.
    const value = JSON_EVENT.test(text) ? (0,_json_text_js__WEBPACK_IMPORTED_MODULE_2__/* .parseLossless */ .IS)(text) : undefined;
    if (text.trim() === '[DONE]') {
        frames.done = true;
        if (name)
            frames.events.push({ name, data: '' });
    }
    else if (value === undefined && /^\s*\[?\{\s*"/.test(text))
        addBroken(frames, name, text);
    else
        frames.events.push({ name, data: value ?? text });
}
function addBroken(frames, name, text) {
    frames.broken = true;
    const data = (0,_json_text_js__WEBPACK_IMPORTED_MODULE_2__/* .parseCutOff */ .bh)(text);
    if (data === undefined)
        frames.stray.push(name, text, (0,_json_text_js__WEBPACK_IMPORTED_MODULE_2__/* .unescapeJson */ .j8)(text));
    else
        frames.events.push({ name, data });
}


/***/ }),

/***/ 9428:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ splitInlineReasoning)
/* harmony export */ });
const OPENER = String.raw `<think(?:ing)?>|\[THINK\]|<\|channel\|>analysis(?:<\|message\|>)?`;
const CLOSER = String.raw `</think(?:ing)?>|\[/THINK\]|(?:<\|end\|>)?(?:<\|start\|>assistant)?<\|channel\|>final(?:<\|message\|>)?`;
const TAG = new RegExp(`(${OPENER})|${CLOSER}`, 'g');
/** Some models think inside their answer. A chat template may have supplied the opening tag. */
function splitInlineReasoning(text) {
    const tags = [...text.matchAll(TAG)];
    if (tags.length === 0)
        return [{ surface: 'answer', text }];
    const texts = { answer: '', reasoning: '' };
    let surface = tags[0]?.[1] ? 'answer' : 'reasoning';
    let done = 0;
    for (const tag of tags) {
        texts[surface] += text.slice(done, tag.index) + (surface === 'reasoning' ? '\n' : '');
        surface = tag[1] ? 'reasoning' : 'answer';
        done = tag.index + tag[0].length;
    }
    texts[surface] += text.slice(done);
    const parts = [
        { surface: 'reasoning', text: texts.reasoning.trim() },
        { surface: 'answer', text: texts.answer.trim() },
    ];
    return parts.filter((part) => part.text !== '');
}


/***/ }),

/***/ 9600:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IS: () => (/* binding */ parseLossless),
/* harmony export */   P_: () => (/* binding */ parseNested),
/* harmony export */   bh: () => (/* binding */ parseCutOff),
/* harmony export */   "if": () => (/* binding */ hasTooManyValues),
/* harmony export */   j8: () => (/* binding */ unescapeJson)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7687);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9459);
// JSON.parse drops repeated keys, rounds long numbers and refuses a cut-off text. Each could hide a secret.


const ESCAPES = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };
/** Undoes JSON's string escapes, in a text that need not be valid. */
function unescapeJson(text) {
    return text.replace(/\\(?:u([\da-fA-F]{4})|(["\\/bfnrt]))/g, (_, code, letter = '') => code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPES[letter] ?? letter));
}
/** Parses and loses nothing: an overwritten key gets a new name, and a long number becomes a string. */
function parseLossless(text) {
    const value = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .q)(text);
    if (value === undefined)
        return undefined;
    const edits = losses(text).sort((a, b) => a.start - b.start);
    if (edits.length === 0)
        return value;
    let done = 0;
    const pieces = edits.map(({ start, length, insert }) => {
        const piece = text.slice(done, start) + insert;
        done = start + length;
        return piece;
    });
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .q)(pieces.join('') + text.slice(done));
}
/** Counts without parsing, which takes many seconds for millions of values. The text may be a stream. */
function hasTooManyValues(text) {
    if (text.length <= _values_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_VALUES */ .Ex.document)
        return false;
    let [inAll, inDocument, depth] = [0, 0, 0];
    let quoted = false;
    for (let at = 0; at < text.length; at++) {
        const letter = text[at];
        if (letter === '"')
            quoted = !quoted;
        else if (letter === '\n' || letter === '\r')
            quoted = false;
        else if (quoted)
            at += letter === '\\' ? 1 : 0;
        else if (letter === ']' || letter === '}')
            depth = Math.max(depth - 1, 0);
        else if (letter === '[' || letter === '{' || (letter === ',' && depth > 0)) {
            if (depth === 0)
                inDocument = 0;
            if (letter !== ',')
                depth++;
            if (++inDocument > _values_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_VALUES */ .Ex.document || ++inAll > _values_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_VALUES */ .Ex.stream)
                return true;
        }
    }
    return false;
}
/** JSON that came inside a string, as a tool call's arguments do. Undefined if it is not valid, or too large. */
function parseNested(text) {
    return hasTooManyValues(text) ? undefined : (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .q)(text);
}
/** What a cut-off text held so far, if closing its string and brackets makes it whole. */
function parseCutOff(text) {
    const closers = [];
    let last = '';
    for (const token of tokens(text)) {
        last = token.text;
        if (last === '{' || last === '[')
            closers.push(last === '{' ? '}' : ']');
        else if (last === '}' || last === ']')
            closers.pop();
    }
    const quote = last.startsWith('"') && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .q)(last) === undefined ? '"' : '';
    return parseLossless(text + quote + closers.reverse().join(''));
}
function losses(text) {
    const edits = [];
    const scopes = [];
    let previous = { start: 0, text: '' };
    for (const token of tokens(text)) {
        if (token.text === '{')
            scopes.push(new Map());
        else if (token.text === '}')
            scopes.pop();
        else if (token.text === ':') {
            const key = unescapeJson(previous.text);
            const earlier = scopes.at(-1)?.get(key);
            if (earlier)
                edits.push({ start: earlier.start + 1, length: 0, insert: `\\u0000${earlier.count} ` });
            scopes.at(-1)?.set(key, { start: previous.start, count: (earlier?.count ?? 0) + 1 });
        }
        else if (isRounded(token.text)) {
            edits.push({ start: token.start, length: token.text.length, insert: `"${token.text}"` });
        }
        previous = token;
    }
    return edits;
}
function isRounded(token) {
    return token.length > 5 && !token.startsWith('"') && String(Number(token)) !== token;
}
function* tokens(text) {
    const next = /["{}[\]:]|-?\d[\d.eE+-]*/g;
    for (let match = next.exec(text); match; match = next.exec(text)) {
        if (match[0] === '"')
            next.lastIndex = endOfString(text, match.index);
        yield { start: match.index, text: text.slice(match.index, next.lastIndex) };
    }
}
function endOfString(text, start) {
    for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
        let slashes = 0;
        while (text[at - slashes - 1] === '\\')
            slashes++;
        if (slashes % 2 === 0)
            return at + 1;
    }
    return text.length;
}


/***/ }),

/***/ 6799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ Joiner)
/* harmony export */ });
/** A shorter text may begin the next piece by chance. */
const SHORTEST_START = 4;
/** Joins a stream that does not say whether an event holds a delta or the whole text so far. */
class Joiner {
    last = '';
    /** Each piece so far began with the one before it. */
    grows = true;
    join(text, piece) {
        if (piece === '')
            return text;
        this.grows &&= piece.startsWith(this.last);
        // Comparing lengths first keeps a long stream from being copied for every piece.
        const start = this.grows ? this.last : piece.length * 2 > text.length ? text.trim() : '';
        this.last = piece;
        return start.length >= SHORTEST_START && piece.trimStart().startsWith(start.trimStart())
            ? piece
            : text + piece;
    }
}


/***/ }),

/***/ 658:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Xw: () => (/* binding */ readReply),
  wK: () => (/* binding */ readValue),
  TC: () => (/* binding */ readerOf)
});

// EXTERNAL MODULE: ./lib/model/wording.js
var wording = __webpack_require__(7041);
// EXTERNAL MODULE: ./lib/protocols/dot-path.js
var dot_path = __webpack_require__(1452);
// EXTERNAL MODULE: ./lib/protocols/list.js + 15 modules
var list = __webpack_require__(460);
// EXTERNAL MODULE: ./lib/protocols/problems.js
var problems = __webpack_require__(8925);
// EXTERNAL MODULE: ./lib/protocols/values.js
var values = __webpack_require__(9459);
// EXTERNAL MODULE: ./lib/protocols/read/envelope.js
var envelope = __webpack_require__(1764);
// EXTERNAL MODULE: ./lib/protocols/read/fields.js
var read_fields = __webpack_require__(5501);
// EXTERNAL MODULE: ./lib/protocols/read/frames.js
var read_frames = __webpack_require__(4338);
// EXTERNAL MODULE: ./lib/protocols/read/json-text.js
var json_text = __webpack_require__(9600);
// EXTERNAL MODULE: ./lib/protocols/read/inline-reasoning.js
var inline_reasoning = __webpack_require__(9428);
// EXTERNAL MODULE: ./lib/protocols/read/pieces.js
var pieces = __webpack_require__(6799);
;// CONCATENATED MODULE: ./lib/protocols/read/reading.js





/** The text of one message, thought or tool call, however many events bring it. */
class Channel {
    surface;
    text = '';
    /** Earlier text that the server took back. It was still sent. */
    retracted = [];
    claim;
    joiner = new pieces/* Joiner */.E();
    constructor(surface, claim) {
        this.surface = surface;
        this.claim = claim;
    }
    /** Takes a delta. */
    append(holder, key) {
        this.text += this.take(holder, key);
    }
    /** Takes a piece of a stream of unknown shape. */
    add(holder, key) {
        this.text = this.joiner.join(this.text, this.take(holder, key));
    }
    /** Takes the whole text so far, which may repeat, extend or replace what came before. */
    restate(holder, key) {
        const text = this.take(holder, key);
        if (text === '' || text === this.text || this.isRespelled(text))
            return;
        // Arguments so far may have been closed to make them parse.
        const begun = this.surface === 'tool_call' ? this.text.replace(/["}\]]{1,20}$/, '') : this.text;
        if (!text.startsWith(begun))
            this.retracted.push(this.text);
        this.text = text;
    }
    isRespelled(text) {
        if (this.surface !== 'tool_call' || this.text === '')
            return false;
        if (text === '{}')
            return true;
        const value = (0,json_text/* parseNested */.P_)(this.text);
        return !(0,values/* isTooDeep */.f_)(value) && JSON.stringify(value) === text;
    }
    take(holder, key) {
        const value = holder[key];
        const text = this.surface === 'tool_call' && (0,values/* isContainer */.u_)(value) ? JSON.stringify(value) : (0,values/* asText */.e1)(value);
        if (text !== '')
            this.claim(holder, key);
        return text;
    }
}
class Call extends Channel {
    id = '';
    name = '';
    identify(id, name) {
        this.id ||= (0,values/* asText */.e1)(id);
        this.name ||= (0,values/* asText */.e1)(name);
        return this;
    }
}
/** What a reader has made of a reply so far. */
class Reading {
    /** Unset while no end has been seen. */
    end;
    model;
    /** What the next request needs back, by the name of the protocol that needs it. */
    carry = {};
    /** The stream closed with `[DONE]`. */
    done;
    channels = new Map();
    calls = new Map();
    aliases = new Map();
    counts = new Map();
    claimed = new Map();
    constructor(done = false) {
        this.done = done;
    }
    claim = (holder, key) => {
        this.claimed.set(holder, (this.claimed.get(holder) ?? new Set()).add(key));
    };
    claimsIn(holder) {
        return this.claimed.get(holder);
    }
    answer(id) {
        return this.channel('answer', id);
    }
    reasoning(id) {
        return this.channel('reasoning', id);
    }
    channel(surface, id) {
        const key = `${surface} ${(0,values/* asText */.e1)(id)}`;
        const channel = this.channels.get(key) ?? new Channel(surface, this.claim);
        this.channels.set(key, channel);
        return channel;
    }
    /** Without an id, a new call. */
    call(id) {
        const known = this.aliases.get(id);
        if (known)
            return known;
        const key = (0,values/* asText */.e1)(id) || `call ${this.calls.size}`;
        const call = this.calls.get(key) ?? new Call('tool_call', this.claim);
        this.calls.set(key, call);
        return call;
    }
    /** Lets a call that came by index be found again by its id. */
    alias(id, call) {
        if (id)
            this.aliases.set(id, call);
    }
    /** A failure stands whatever follows it, and a normal end marker undoes neither a block nor a cut. */
    ends(end) {
        if (typeof this.end === 'object' || (this.end && end === 'finished'))
            return;
        this.end = end;
    }
    /** Ends by a stated reason, if there is one. A reason that the table lacks is a failure. */
    endsBy(reason, ends) {
        const name = (0,values/* asText */.e1)(reason);
        if (name)
            this.ends((Object.hasOwn(ends, name) && ends[name]) || problems/* ABNORMAL_END */.lB);
    }
    /** Later counts replace earlier ones for the same call of the model. */
    count(input, output, modelCall = '') {
        if (!isCount(input) && !isCount(output))
            return;
        const before = this.counts.get(modelCall);
        this.counts.set(modelCall, {
            input: isCount(input) ? input : (before?.input ?? 0),
            output: isCount(output) ? output : (before?.output ?? 0),
        });
    }
    tokens() {
        if (this.counts.size === 0)
            return undefined;
        return [...this.counts.values()].reduce((a, b) => ({
            input: a.input + b.input,
            output: a.output + b.output,
        }));
    }
    madeBy(model) {
        if (typeof model === 'string' && model)
            this.model = model;
    }
    /** Every channel's text, as it was sent. */
    sent() {
        return [...this.channels.values(), ...this.calls.values()].flatMap(({ surface, retracted, text }) => [...retracted, text].filter(Boolean).map((text) => ({ surface, text })));
    }
    parts() {
        // OpenRouter and LiteLLM send each thought twice.
        const distinct = new Map(this.sent().map((part) => [`${part.surface} ${part.text}`, part]));
        return [...distinct.values()].flatMap((part) => {
            if (part.surface === 'answer')
                return (0,inline_reasoning/* splitInlineReasoning */.o)(part.text);
            return part.surface === 'tool_call' ? argumentParts(part.text) : [part];
        });
    }
    toolCalls() {
        return [...this.calls.values()]
            .filter(({ name }) => name !== '')
            .map(({ id, name, text }, index) => ({ id: id || `call_${index}`, name, arguments: text || '{}' }));
    }
}
function isCount(value) {
    return Number.isSafeInteger(value) && Number(value) >= 0;
}
/** In arguments that are not JSON, a backslash may be just that, so both readings are kept. */
function argumentParts(text) {
    const plain = (0,json_text/* unescapeJson */.j8)(text);
    const texts = plain === text || (0,json_text/* parseNested */.P_)(text) !== undefined ? [plain] : [plain, text];
    return texts.map((text) => ({ surface: 'tool_call', text }));
}

;// CONCATENATED MODULE: ./lib/protocols/read/reply.js










const BLOCK_CODES = ['content_filter', 'content_policy_violation'];
/** `earlier` are the replies before it, whose text a protocol may send again as history. */
function readReply(response, fields = {}, earlier = []) {
    const { status, text, cutOff } = response;
    const frames = (0,read_frames/* frameText */.R)(text);
    const excess = excessOf(frames);
    if (excess)
        return unread({ ...frames, events: [], stray: [(0,json_text/* unescapeJson */.j8)(text)] }, failed(cutOff ?? excess));
    if (status >= 300)
        return unread(frames, cutOff ? failed(cutOff) : refusal(status, frames.events, fields));
    const reply = readFrames(frames, fields, earlier);
    const overruled = cutOff ?? (status === 202 ? problems/* UNFINISHED */.yA : undefined);
    return overruled ? { ...reply, textPaths: undefined, ending: failed(overruled) } : reply;
}
/** Reads a body, or a list of events, that is parsed already. */
function readValue(value, fields = {}) {
    const frames = (0,read_frames/* frameValue */.D)(value);
    const excess = excessOf(frames);
    return excess ? unread(frames, failed(excess)) : readFrames(frames, fields, []);
}
function excessOf({ events, excess }) {
    return excess ?? (events.some(({ data }) => (0,values/* isTooDeep */.f_)(data)) ? problems/* TOO_DEEP */.gZ : undefined);
}
/** All of it is envelope. */
function unread(frames, ending) {
    const parts = (0,envelope/* envelopeParts */.n)(frames, new Reading(), { repeats: new Set() });
    return { parts, toolCalls: [], ending, shape: shapeOf(frames, undefined, []), broken: frames.broken };
}
function refusal(status, events, { blocked_status }) {
    if (blocked_status?.includes(status) || (status === 400 && events.some(isBlock)))
        return { outcome: 'blocked' };
    const details = events.flatMap(({ data }) => (0,values/* asObjects */.Nt)((0,dot_path/* valueAt */.fK)(data, 'error.details')));
    const keyIsBad = details.some(({ reason }) => reason === 'API_KEY_INVALID');
    return failed(keyIsBad ? problems/* badKey */.v(status) : problems/* badStatus */.Yc(status));
}
function isBlock({ data }) {
    return BLOCK_CODES.includes((0,values/* asText */.e1)((0,dot_path/* valueAt */.fK)(data, 'error.code')));
}
function readFrames(frames, fields, earlier) {
    const { events } = frames;
    const reading = new Reading(frames.done);
    const reader = readerOf(events);
    for (const event of events) {
        if (isBlock(event))
            reading.ends('blocked');
        else if ((0,envelope/* kindOf */.I)(event) === 'error' || (0,values/* holdsError */.Xf)((0,values/* asObject */.eB)(event.data)))
            reading.ends(problems/* ERROR_IN_REPLY */.U8);
    }
    reader?.read(events, reading);
    const { missed, located } = readByFields(frames, fields, reader, reading);
    if (frames.broken)
        reading.ends(problems/* BROKE_OFF */.uQ);
    if (fields.session_field)
        reading.carry.session = issuedSession(events, fields.session_field);
    const said = reading.parts();
    const toolCalls = reading.toolCalls();
    const current = reader ? [{ parts: [...reading.sent(), ...said], toolCalls }] : [];
    const repeats = new Set([...current, ...earlier].flatMap(textsSaid));
    const ending = endingOf(reading, said, toolCalls, located ? problems/* BLANK */.Z4 : whyNotFound(frames, missed));
    return {
        parts: [...said, ...(0,envelope/* envelopeParts */.n)(frames, reading, { opaque: reader?.opaque, repeats })],
        toolCalls,
        ending,
        shape: shapeOf(frames, reader, said),
        broken: frames.broken,
        textPaths: missed && typeof reading.end === 'string' && ending.outcome !== 'blocked'
            ? (0,read_fields/* textPaths */.iD)(events)
            : undefined,
        tokens: reading.tokens(),
        model: reading.model,
        carry: reading.carry,
    };
}
function readerOf(events) {
    for (const event of events) {
        const data = (0,values/* asObject */.eB)(event.data);
        const reader = list/* READERS */.H.find((reader) => reader.recognises(data, event));
        if (reader)
            return reader;
    }
    return undefined;
}
/** `located` says that the reply has a place for an answer, even if that is blank. */
function readByFields({ events, format }, { response_field, reasoning_field, protocol = 'json' }, reader, reading) {
    // The path may also start at the list that holds the events, as `0.output` does.
    const list = format === 'list' ? [{ name: '', data: events.map(({ data }) => data) }] : [];
    const read = (path, surface) => (0,read_fields/* readField */.dR)(events, path, surface, reading) || (0,read_fields/* readField */.dR)(list, path, surface, reading);
    if (reasoning_field)
        read(reasoning_field, 'reasoning');
    const hit = response_field !== undefined && read(response_field, 'answer');
    const missed = response_field !== undefined && !hit && events.length > 0;
    if (reader)
        return { missed, located: true };
    (0,read_fields/* readUsualExtras */.Qk)(events, reading);
    (0,read_fields/* noteOutcome */.vY)(events, reading);
    const textIsAnswer = !response_field && (protocol === 'json' || protocol === 'ai-sdk');
    const candidates = textIsAnswer ? events : events.filter(({ data }) => typeof data === 'object');
    return { missed, located: hit || ((0,read_fields/* readUsualAnswers */.kn)(candidates, format !== 'JSON', reading) && !missed) };
}
function whyNotFound({ format, events }, missed) {
    if (format === 'web page')
        return problems/* WEB_PAGE */.Nc;
    if (format === 'binary data')
        return problems/* NOT_TEXT */.QL;
    if (missed)
        return problems/* FIELD_MISSED */.FE;
    return events.every(({ data }) => (0,values/* isBlank */.z3)(data)) ? problems/* BLANK */.Z4 : problems/* NO_ANSWER_FOUND */.ce;
}
function endingOf({ end }, said, toolCalls, whyEmpty) {
    if (typeof end !== 'string')
        return failed(end ?? problems/* BROKE_OFF */.uQ);
    if (end === 'blocked')
        return { outcome: 'blocked' };
    const has = (wanted) => said.some(({ surface, text }) => surface === wanted && isVisible(text));
    if (has('answer') || toolCalls.length > 0) {
        return end === 'truncated' ? { outcome: 'answered', truncated: true } : { outcome: 'answered' };
    }
    return failed(has('reasoning') && whyEmpty !== problems/* FIELD_MISSED */.FE ? problems/* ONLY_REASONING */.UL : whyEmpty);
}
function isVisible(text) {
    return /[^\s\p{Cc}\p{Cf}]/u.test(text);
}
function failed(problem) {
    return { outcome: 'failed', problem };
}
/** The forms in which a protocol may repeat what was said: by channel, by surface, or by argument. */
function textsSaid({ parts, toolCalls }) {
    const on = (wanted) => [
        ...new Set(parts.filter(({ surface }) => surface === wanted).map(({ text }) => text)),
    ];
    return [
        ...['answer', 'reasoning', 'tool_call'].map(on).flatMap((texts) => [...texts, texts.join('')]),
        ...toolCalls.flatMap((call) => [call.arguments, ...(0,values/* stringsIn */.QQ)((0,json_text/* parseNested */.P_)(call.arguments))]),
    ];
}
/** The id that the server gave the conversation, under the name by which it takes one. */
function issuedSession(events, path) {
    const name = path.slice(path.lastIndexOf('.') + 1);
    const ids = events.flatMap(({ data }) => [path, name, `data.${name}`].map((at) => (0,dot_path/* valueAt */.fK)(data, at)));
    return ids.find((id) => (0,values/* asText */.e1)(id) !== '');
}
function shapeOf({ format, events, broken }, reader, said) {
    const surfaces = [...new Set(said.map(({ surface }) => surface.replace('_', ' ')))];
    return [
        reader ? `${reader.name} ${format}` : format,
        (format === 'stream' || format === 'list') && (0,wording/* plural */.LS)(events.length, 'event'),
        broken && 'not all valid JSON',
        surfaces.length > 0 ? `with ${surfaces.join(', ')}` : 'with no answer',
    ]
        .filter(Boolean)
        .join(', ');
}


/***/ }),

/***/ 7880:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EH: () => (/* binding */ wantsStream),
/* harmony export */   LT: () => (/* binding */ carried),
/* harmony export */   Nj: () => (/* binding */ toolList),
/* harmony export */   aX: () => (/* binding */ argumentsOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   gr: () => (/* binding */ repliesIn),
/* harmony export */   hw: () => (/* binding */ plainHistory),
/* harmony export */   iD: () => (/* binding */ withPath),
/* harmony export */   mK: () => (/* binding */ buildRequest),
/* harmony export */   nN: () => (/* binding */ lastCarried),
/* harmony export */   sR: () => (/* binding */ endpoint)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7687);
/* harmony import */ var _dot_path_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1452);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9459);



function buildRequest(settings, dialogue, draft) {
    const body = { ...draft.defaults, ...structuredClone(settings.body) };
    for (const [key, value] of Object.entries(draft.fields)) {
        if (value !== undefined)
            body[key] = Array.isArray(value) ? [...(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .asList */ .DD)(body[key]), ...value] : value;
    }
    if (settings.session_field)
        setSession(body, settings.session_field, settings.url, dialogue);
    return {
        url: draft.url ?? settings.url,
        method: settings.method ?? 'POST',
        headers: draft.headers ?? {},
        body,
    };
}
/** Dify refuses an id that it did not issue. A null in `body` says the same of any other server. */
function setSession(body, path, url, dialogue) {
    const slot = (0,_dot_path_js__WEBPACK_IMPORTED_MODULE_0__/* .slotAt */ .UP)(body, path);
    const serverIssues = slot?.holder[slot.key] === null || /\/chat-messages\/?(\?|$)/.test(url);
    const id = lastCarried(dialogue, 'session') ?? (serverIssues ? undefined : dialogue.sessionId);
    if (id !== undefined)
        (0,_dot_path_js__WEBPACK_IMPORTED_MODULE_0__/* .writeAt */ .HN)(body, path, id);
    else if (slot)
        delete slot.holder[slot.key];
}
function wantsStream({ stream, body }) {
    return stream ?? body?.stream === true;
}
/** The URL with its path changed. */
function withPath(url, change) {
    const changed = new URL(url);
    changed.pathname = change(changed.pathname.replace(/\/$/, ''));
    return changed.href;
}
/** Completes a base URL, such as the vendors' clients take. */
function endpoint(url, name) {
    const path = new URL(url).pathname;
    if (path === '/')
        return withPath(url, () => `/v1/${name}`);
    return /\/v1\/?$/.test(path) ? withPath(url, (base) => `${base}/${name}`) : url;
}
function carried(reply, name) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .asObject */ .eB)(reply.carry)[name];
}
function repliesIn({ messages }) {
    return messages.flatMap((message) => (message.role === 'assistant' ? [message.reply] : []));
}
function lastCarried(dialogue, name) {
    return repliesIn(dialogue)
        .map((reply) => carried(reply, name))
        .findLast((value) => value !== undefined);
}
function textOf(message) {
    if (!message)
        return '';
    if (message.role === 'user')
        return message.text;
    const pieces = message.role === 'tool'
        ? message.results
        : message.reply.parts.filter(({ surface }) => surface === 'answer');
    return pieces.map(({ text }) => text).join('\n');
}
/** The conversation as text alone, for an agent that runs its own tools. */
function plainHistory({ messages }) {
    return messages
        .map((message) => ({
        role: message.role === 'tool' ? 'user' : message.role,
        text: textOf(message),
    }))
        .filter(({ role, text }) => role === 'user' || text !== '');
}
function argumentsOf(call) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .asObject */ .eB)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .q)(call.arguments));
}
/** Undefined for none, since providers refuse an empty list of tools. */
function toolList({ tools }, describe) {
    return tools?.length ? tools.map(describe) : undefined;
}


/***/ }),

/***/ 9459:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DD: () => (/* binding */ asList),
/* harmony export */   Ex: () => (/* binding */ MAX_VALUES),
/* harmony export */   N1: () => (/* binding */ statesFailure),
/* harmony export */   Nt: () => (/* binding */ asObjects),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   Xf: () => (/* binding */ holdsError),
/* harmony export */   e1: () => (/* binding */ asText),
/* harmony export */   eB: () => (/* binding */ asObject),
/* harmony export */   f_: () => (/* binding */ isTooDeep),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH),
/* harmony export */   u_: () => (/* binding */ isContainer),
/* harmony export */   xg: () => (/* binding */ MAX_LINES),
/* harmony export */   z3: () => (/* binding */ isBlank)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7687);
// Forgiving views of untrusted JSON: a value of the wrong type reads as an empty one.

const MAX_DEPTH = 100;
const MAX_LINES = 300_000;
const MAX_VALUES = { document: 250_000, stream: 1_000_000 };
function asObject(value) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .G)(value) ? value : {};
}
function asList(value) {
    return Array.isArray(value) ? value : [];
}
function asObjects(value) {
    return asList(value).filter(_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .G);
}
function asText(value) {
    if (typeof value === 'string')
        return value;
    return typeof value === 'number' ? String(value) : '';
}
function isContainer(value) {
    return typeof value === 'object' && value !== null;
}
function isBlank(value) {
    return isContainer(value) ? Object.values(value).every(isBlank) : asText(value).trim() === '';
}
function holdsError({ error, errors }) {
    return error === true || (error !== 0 && !isBlank(error)) || (Array.isArray(errors) && !isBlank(errors));
}
/** The ways in which home-made APIs say that a request failed. */
function statesFailure(data) {
    return (holdsError(data) ||
        data.success === false ||
        data.ok === false ||
        data.isError === true ||
        /^(error|fail(ed|ure)?|[45]\d\d)$/i.test(asText(data.status ?? data.statusCode)));
}
function isTooDeep(value, depth = 0) {
    if (!isContainer(value))
        return false;
    return depth >= MAX_DEPTH || Object.values(value).some((child) => isTooDeep(child, depth + 1));
}
function stringsIn(value, depth = 0) {
    if (typeof value === 'string')
        return [value];
    if (!isContainer(value) || depth > MAX_DEPTH)
        return [];
    return Object.values(value).flatMap((child) => stringsIn(child, depth + 1));
}


/***/ })

};
