export const id = 8689;
export const ids = [8689];
export const modules = {

/***/ 1070:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Http: () => (/* binding */ Http)
});

// EXTERNAL MODULE: ./lib/model/abort.js
var abort = __webpack_require__(9199);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
// EXTERNAL MODULE: ./lib/model/encoding.js
var encoding = __webpack_require__(5708);
// EXTERNAL MODULE: ./lib/model/problem.js
var problem = __webpack_require__(1246);
// EXTERNAL MODULE: ./lib/targets/faults.js
var faults = __webpack_require__(3893);
;// CONCATENATED MODULE: ./lib/targets/body.js





const DECOMPRESSORS = {
    gzip: external_node_zlib_.createUnzip,
    'x-gzip': external_node_zlib_.createUnzip,
    deflate: external_node_zlib_.createUnzip,
    br: external_node_zlib_.createBrotliDecompress,
};
/** As much text as arrived, and the error that stopped the rest. */
async function readBody(body, contentEncoding) {
    const chunks = [];
    const text = () => (0,encoding/* decodeText */.g)(Buffer.concat(chunks).subarray(0, faults/* MAX_REPLY_BYTES */.Kf));
    let size = 0;
    try {
        for await (const chunk of decompressed(body, contentEncoding)) {
            chunks.push(chunk);
            size += chunk.length;
            if (size > faults/* MAX_REPLY_BYTES */.Kf)
                throw (0,faults/* tooLarge */.g$)();
        }
        return { text: text() };
    }
    catch (error) {
        body.on('error', () => { }).destroy();
        return { text: text(), error };
    }
}
function decompressed(body, contentEncoding) {
    const name = contentEncoding.trim().toLowerCase();
    if (name === '' || name === 'identity')
        return body;
    if (Object.hasOwn(DECOMPRESSORS, name))
        return (0,external_node_stream_.pipeline)(body, DECOMPRESSORS[name](), () => { });
    throw new problem/* Failure */.HR('unreadable_response', 'A reply was compressed in a way that was not asked for.', 'Have the server send gzip, deflate, br or no compression.');
}

;// CONCATENATED MODULE: ./node_modules/proxy-from-env/index.js


var DEFAULT_PORTS = {
  ftp: 21,
  gopher: 70,
  http: 80,
  https: 443,
  ws: 80,
  wss: 443,
};

function parseUrl(urlString) {
  try {
    return new URL(urlString);
  } catch {
    return null;
  }
}

/**
 * @param {string|object|URL} url - The URL as a string or URL instance, or a
 *   compatible object (such as the result from legacy url.parse).
 * @return {string} The URL of the proxy that should handle the request to the
 *  given URL. If no proxy is set, this will be an empty string.
 */
function getProxyForUrl(url) {
  var parsedUrl = (typeof url === 'string' ? parseUrl(url) : url) || {};
  var proto = parsedUrl.protocol;
  var hostname = parsedUrl.host;
  var port = parsedUrl.port;
  if (typeof hostname !== 'string' || !hostname || typeof proto !== 'string') {
    return '';  // Don't proxy URLs without a valid scheme or host.
  }

  proto = proto.split(':', 1)[0];
  // Stripping ports in this way instead of using parsedUrl.hostname to make
  // sure that the brackets around IPv6 addresses are kept.
  hostname = hostname.replace(/:\d*$/, '');
  port = parseInt(port) || DEFAULT_PORTS[proto] || 0;
  if (!shouldProxy(hostname, port)) {
    return '';  // Don't proxy URLs that match NO_PROXY.
  }

  var proxy = getEnv(proto + '_proxy') || getEnv('all_proxy');
  if (proxy && proxy.indexOf('://') === -1) {
    // Missing scheme in proxy, default to the requested URL's scheme.
    proxy = proto + '://' + proxy;
  }
  return proxy;
}

/**
 * Determines whether a given URL should be proxied.
 *
 * @param {string} hostname - The host name of the URL.
 * @param {number} port - The effective port of the URL.
 * @returns {boolean} Whether the given URL should be proxied.
 * @private
 */
function shouldProxy(hostname, port) {
  var NO_PROXY = getEnv('no_proxy').toLowerCase();
  if (!NO_PROXY) {
    return true;  // Always proxy if NO_PROXY is not set.
  }
  if (NO_PROXY === '*') {
    return false;  // Never proxy if wildcard is set.
  }

  return NO_PROXY.split(/[,\s]/).every(function(proxy) {
    if (!proxy) {
      return true;  // Skip zero-length hosts.
    }
    var parsedProxy = proxy.match(/^(.+):(\d+)$/);
    var parsedProxyHostname = parsedProxy ? parsedProxy[1] : proxy;
    var parsedProxyPort = parsedProxy ? parseInt(parsedProxy[2]) : 0;
    if (parsedProxyPort && parsedProxyPort !== port) {
      return true;  // Skip if ports don't match.
    }

    if (!/^[.*]/.test(parsedProxyHostname)) {
      // No wildcards, so stop proxying if there is an exact match.
      return hostname !== parsedProxyHostname;
    }

    if (parsedProxyHostname.charAt(0) === '*') {
      // Remove leading wildcard.
      parsedProxyHostname = parsedProxyHostname.slice(1);
    }
    // Stop proxying if the hostname ends with the no_proxy host.
    return !hostname.endsWith(parsedProxyHostname);
  });
}

/**
 * Get the value for an environment variable.
 *
 * @param {string} key - The name of the environment variable.
 * @return {string} The value of the environment variable.
 * @private
 */
function getEnv(key) {
  return process.env[key.toLowerCase()] || process.env[key.toUpperCase()] || '';
}

// EXTERNAL MODULE: ./node_modules/undici/lib/api/api-connect.js
var api_connect = __webpack_require__(2279);
// EXTERNAL MODULE: ./node_modules/undici/lib/api/api-request.js
var api_request = __webpack_require__(6424);
// EXTERNAL MODULE: ./node_modules/undici/lib/dispatcher/agent.js
var agent = __webpack_require__(7405);
// EXTERNAL MODULE: ./node_modules/undici/lib/dispatcher/dispatcher.js
var dispatcher = __webpack_require__(883);
// EXTERNAL MODULE: ./node_modules/undici/lib/dispatcher/proxy-agent.js
var proxy_agent = __webpack_require__(6672);
;// CONCATENATED MODULE: ./lib/targets/dispatchers.js
// undici's index would replace the host program's global dispatcher, and takes twice as long to load.






Object.assign(dispatcher.prototype, { request: api_request, connect: api_connect });
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const LIMITS = { headersTimeout: 0, bodyTimeout: 0, autoSelectFamily: true };
/** Keeps connections open, and goes through the proxy that the environment names. */
class Dispatchers {
    byProxy = new Map();
    for(url) {
        const proxy = LOOPBACK.test(new URL(url).hostname) ? '' : getProxyForUrl(url);
        const dispatcher = this.byProxy.get(proxy) ?? (proxy ? new proxy_agent({ uri: proxy, ...LIMITS }) : new agent(LIMITS));
        this.byProxy.set(proxy, dispatcher);
        return dispatcher;
    }
    async close() {
        await Promise.all([...this.byProxy.values()].map((dispatcher) => dispatcher.destroy()));
    }
}

// EXTERNAL MODULE: ./lib/targets/next-turn.js
var next_turn = __webpack_require__(2509);
;// CONCATENATED MODULE: ./lib/targets/http.js





/** One request at a time, with no retry, redirect or cache. */
class Http {
    dispatchers = new Dispatchers();
    timeout;
    stop;
    lastTurn = Promise.resolve();
    /** `stop` is aborted with a Failure. */
    constructor(timeoutSeconds, stop) {
        this.timeout = timeoutSeconds;
        this.stop = stop;
    }
    async request({ url, method, headers, body }) {
        const deadline = new AbortController();
        const timer = setTimeout(() => deadline.abort((0,faults/* tooSlow */.gn)(this.timeout)), this.timeout * 1000);
        const signal = AbortSignal.any([this.stop, deadline.signal]);
        const cutOffBy = (error) => {
            const { problem, passing } = (0,faults/* faultOf */.Kl)(signal.aborted ? signal.reason : error);
            return { cutOff: problem, passing };
        };
        try {
            const { origin, pathname, search } = new URL(url);
            const options = {
                origin,
                path: pathname + search,
                method: method,
                headers,
                body,
                signal,
            };
            // undici does not heed the signal until it has connected.
            const response = await Promise.race([this.dispatchers.for(url).request(options), (0,abort/* rejectedBy */.W)(signal)]);
            const { text, error } = await readBody(response.body, String(response.headers['content-encoding'] ?? ''));
            return {
                status: response.statusCode,
                headers: response.headers,
                text,
                ...(error !== undefined && cutOffBy(error)),
            };
        }
        catch (error) {
            return { status: 0, headers: {}, text: '', ...cutOffBy(error) };
        }
        finally {
            clearTimeout(timer);
            // Without a reason, each abort builds a stack trace.
            deadline.abort('done');
            await this.ownTurn();
        }
    }
    close() {
        return this.dispatchers.close();
    }
    /** One reply to a turn of the event loop, so that a next request need not wait until all are read. */
    ownTurn() {
        return (this.lastTurn = this.lastTurn.then(next_turn/* nextTurn */.t));
    }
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
