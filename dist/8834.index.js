export const id = 8834;
export const ids = [8834];
export const modules = {

/***/ 8834:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Http: () => (/* binding */ Http)
});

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

// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(4371);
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

;// CONCATENATED MODULE: ./lib/targets/http.js





const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** One request at a time, with no retry, redirect or cache. */
class Http {
    dispatchers = new Map();
    timeout;
    stop;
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
            const response = await Promise.race([this.dispatcherFor(url).request(options), (0,abort/* rejectedBy */.W)(signal)]);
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
            deadline.abort();
        }
    }
    async close() {
        await Promise.all([...this.dispatchers.values()].map((dispatcher) => dispatcher.destroy()));
    }
    dispatcherFor(url) {
        const proxy = LOOPBACK.test(new URL(url).hostname) ? '' : getProxyForUrl(url);
        const limits = { headersTimeout: 0, bodyTimeout: 0, autoSelectFamily: true };
        const dispatcher = this.dispatchers.get(proxy) ?? (proxy ? new undici.ProxyAgent({ uri: proxy, ...limits }) : new undici.Agent(limits));
        this.dispatchers.set(proxy, dispatcher);
        return dispatcher;
    }
}


/***/ })

};
