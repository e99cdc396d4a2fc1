export const id = 3776;
export const ids = [3776];
export const modules = {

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

/***/ 8139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ mcpServer)
/* harmony export */ });
/* harmony import */ var _modelcontextprotocol_sdk_server_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9762);
/* harmony import */ var _modelcontextprotocol_sdk_types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(330);
/* harmony import */ var _modelcontextprotocol_sdk_validation_ajv__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9400);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1951);




/** Each server would otherwise build its own, and there is a server for each request. */
const jsonSchemaValidator = new _modelcontextprotocol_sdk_validation_ajv__WEBPACK_IMPORTED_MODULE_2__/* .AjvJsonSchemaValidator */ .p();
/** The SDK's low-level server, since the high-level one would turn a malformed call away unrecorded. */
function mcpServer(toolbox) {
    const server = new _modelcontextprotocol_sdk_server_index_js__WEBPACK_IMPORTED_MODULE_0__/* .Server */ .g({ name: 'workspace', version: _package_js__WEBPACK_IMPORTED_MODULE_3__/* .version */ .r }, { capabilities: { tools: {} }, jsonSchemaValidator });
    server.setRequestHandler(_modelcontextprotocol_sdk_types_js__WEBPACK_IMPORTED_MODULE_1__/* .ListToolsRequestSchema */ .gW, () => ({
        tools: toolbox.list().map(({ name, description, parameters }) => ({
            name,
            description,
            inputSchema: { ...parameters, type: 'object' },
        })),
    }));
    server.setRequestHandler(_modelcontextprotocol_sdk_types_js__WEBPACK_IMPORTED_MODULE_1__/* .CallToolRequestSchema */ .FT, ({ params }) => {
        const { text, isError } = toolbox.call({ name: params.name, input: params.arguments ?? {} });
        return { content: [{ type: 'text', text }], isError };
    });
    return server;
}


/***/ }),

/***/ 3776:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serveSandbox: () => (/* binding */ serveSandbox)
/* harmony export */ });
/* unused harmony export MAX_REQUEST_BYTES */
/* harmony import */ var node_http__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7067);
/* harmony import */ var _modelcontextprotocol_sdk_server_streamableHttp_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3905);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7687);
/* harmony import */ var _model_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1246);
/* harmony import */ var _loopback_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7518);
/* harmony import */ var _protocol_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8139);






const MAX_REQUEST_BYTES = 2 * 1024 * 1024;
/** Serves the toolbox over Streamable HTTP, on loopback. It keeps no sessions, so a client may come and go. */
async function serveSandbox(toolbox, port = 0) {
    const server = (0,node_http__WEBPACK_IMPORTED_MODULE_0__.createServer)((request, response) => {
        const refusal = refusalOf(request);
        if (refusal)
            response.writeHead(refusal, { allow: 'POST' }).end();
        else
            answer(toolbox, request, response).catch(() => response.destroy());
    });
    const bound = await (0,_loopback_js__WEBPACK_IMPORTED_MODULE_3__/* .listen */ .KT)(server, port).catch((error) => {
        throw new _model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('config_error', `The sandbox cannot listen on port ${port} (${(0,_model_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .errorCode */ .CA)(error) ?? 'unknown error'}).`, 'Stop whatever uses that port, or choose another sandbox.port.');
    });
    return { url: (0,_loopback_js__WEBPACK_IMPORTED_MODULE_3__/* .mcpUrl */ .kt)(bound), close: () => server.close().closeAllConnections() };
}
/** A web page can reach loopback too, but not under a loopback Host and Origin. */
function refusalOf({ headers: { host, origin }, method, url }) {
    if (!host || !(0,_loopback_js__WEBPACK_IMPORTED_MODULE_3__/* .isLoopback */ .U9)(`http://${host}`) || (origin !== undefined && !(0,_loopback_js__WEBPACK_IMPORTED_MODULE_3__/* .isLoopback */ .U9)(origin)))
        return 403;
    if (!/^\/mcp\/?(\?|$)/.test(url ?? ''))
        return 404;
    return method === 'POST' ? undefined : 405;
}
async function answer(toolbox, request, response) {
    const { text, cut } = await bodyOf(request);
    const body = cut ? undefined : (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(text);
    if (body === undefined) {
        if (text.trim())
            toolbox.call({ name: '', input: text, cut });
        return void response.writeHead(cut ? 413 : 400).end();
    }
    const unhandled = callsIn(body);
    const server = (0,_protocol_js__WEBPACK_IMPORTED_MODULE_4__/* .mcpServer */ .u)({
        list: () => toolbox.list(),
        call(call) {
            const place = unhandled.findIndex(({ name, input }) => name === call.name && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .G)(input));
            // The SDK's copy of the arguments lacks some keys, such as "__proto__".
            return toolbox.call((place < 0 ? undefined : unhandled.splice(place, 1)[0]) ?? call);
        },
    });
    const transport = new _modelcontextprotocol_sdk_server_streamableHttp_js__WEBPACK_IMPORTED_MODULE_1__/* .StreamableHTTPServerTransport */ .D({ enableJsonResponse: true });
    try {
        await server.connect(transport);
        await transport.handleRequest(request, response, body);
    }
    finally {
        // What the SDK turned away has left the agent all the same.
        for (const call of unhandled)
            toolbox.call(call);
        await server.close();
    }
}
function callsIn(body) {
    return [body].flat().flatMap((message) => {
        if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .G)(message) || message.method !== 'tools/call')
            return [];
        const { params } = message;
        if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .G)(params) || typeof params.name !== 'string')
            return [{ name: '', input: [params] }];
        return [{ name: params.name, input: params.arguments ?? {} }];
    });
}
/** As much as arrived, up to the limit. */
function bodyOf(request) {
    const chunks = [];
    let size = 0;
    return new Promise((resolve) => {
        const finish = () => resolve({ text: Buffer.concat(chunks).toString('utf8'), cut: size > MAX_REQUEST_BYTES });
        request.on('end', finish).on('error', finish);
        request.on('data', (chunk) => {
            if (size > MAX_REQUEST_BYTES)
                return;
            chunks.push(chunk);
            size += chunk.length;
            if (size > MAX_REQUEST_BYTES)
                finish();
        });
    });
}


/***/ })

};
