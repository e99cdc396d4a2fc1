import { i as __toESM } from "./q-rolldown-runtime-BuRBZLzk.js";
import { n as rejectedBy } from "./q-abort-CvVGJ4ld.js";
import { pipeline } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { t as decodeText } from "./q-encoding-kbuI6pwj.js";
import { t as Failure } from "./q-problem-DdN9UBfQ.js";
import { a as tooSlow, i as tooLarge, n as faultOf, t as MAX_REPLY_BYTES } from "./q-faults-VaFsE62D.js";
import { C as require_dispatcher, a as require_proxy_agent, o as require_agent, r as require_api_request, t as require_api_connect } from "./q-api-connect-10dZgnIX.js";
import { t as nextTurn } from "./q-next-turn-qhmRziFe.js";
// src/transport/body.ts
const DECOMPRESSORS = {
	gzip: createUnzip,
	"x-gzip": createUnzip,
	deflate: createUnzip,
	br: createBrotliDecompress
};
/** As much text as arrived, and the error that stopped the rest. */
async function readBody(body, contentEncoding) {
	const chunks = [];
	const text = () => decodeText(Buffer.concat(chunks).subarray(0, MAX_REPLY_BYTES));
	let size = 0;
	try {
		for await (const chunk of decompressed(body, contentEncoding)) {
			chunks.push(chunk);
			size += chunk.length;
			if (size > 0xa00000) throw tooLarge();
		}
		return { text: text() };
	} catch (error) {
		body.on("error", () => {}).destroy();
		return {
			text: text(),
			error
		};
	}
}
function decompressed(body, contentEncoding) {
	const name = contentEncoding.trim().toLowerCase();
	if (name === "" || name === "identity") return body;
	if (Object.hasOwn(DECOMPRESSORS, name)) return pipeline(body, DECOMPRESSORS[name](), () => {});
	throw new Failure("unreadable_response", "A reply was compressed in a way that was not asked for.", "Have the server send gzip, deflate, br or no compression.");
}
// ../../main/node_modules/proxy-from-env/index.js
var DEFAULT_PORTS = {
	ftp: 21,
	gopher: 70,
	http: 80,
	https: 443,
	ws: 80,
	wss: 443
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
	var parsedUrl = (typeof url === "string" ? parseUrl(url) : url) || {};
	var proto = parsedUrl.protocol;
	var hostname = parsedUrl.host;
	var port = parsedUrl.port;
	if (typeof hostname !== "string" || !hostname || typeof proto !== "string") return "";
	proto = proto.split(":", 1)[0];
	hostname = hostname.replace(/:\d*$/, "");
	port = parseInt(port) || DEFAULT_PORTS[proto] || 0;
	if (!shouldProxy(hostname, port)) return "";
	var proxy = getEnv(proto + "_proxy") || getEnv("all_proxy");
	if (proxy && proxy.indexOf("://") === -1) proxy = proto + "://" + proxy;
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
	var NO_PROXY = getEnv("no_proxy").toLowerCase();
	if (!NO_PROXY) return true;
	if (NO_PROXY === "*") return false;
	return NO_PROXY.split(/[,\s]/).every(function(proxy) {
		if (!proxy) return true;
		var parsedProxy = proxy.match(/^(.+):(\d+)$/);
		var parsedProxyHostname = parsedProxy ? parsedProxy[1] : proxy;
		var parsedProxyPort = parsedProxy ? parseInt(parsedProxy[2]) : 0;
		if (parsedProxyPort && parsedProxyPort !== port) return true;
		if (!/^[.*]/.test(parsedProxyHostname)) return hostname !== parsedProxyHostname;
		if (parsedProxyHostname.charAt(0) === "*") parsedProxyHostname = parsedProxyHostname.slice(1);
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
	return process.env[key.toLowerCase()] || process.env[key.toUpperCase()] || "";
}
// src/transport/dispatchers.ts
var import_api_connect = /* @__PURE__ */ __toESM(require_api_connect(), 1);
var import_api_request = /* @__PURE__ */ __toESM(require_api_request(), 1);
var import_agent = /* @__PURE__ */ __toESM(require_agent(), 1);
var import_dispatcher = /* @__PURE__ */ __toESM(require_dispatcher(), 1);
var import_proxy_agent = /* @__PURE__ */ __toESM(require_proxy_agent(), 1);
Object.assign(import_dispatcher.default.prototype, {
	request: import_api_request.default,
	connect: import_api_connect.default
});
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const LIMITS = {
	headersTimeout: 0,
	bodyTimeout: 0,
	autoSelectFamily: true
};
/** Keeps connections open, and goes through the proxy that the environment names. */
var Dispatchers = class {
	byProxy = /* @__PURE__ */ new Map();
	for(url) {
		const proxy = LOOPBACK.test(new URL(url).hostname) ? "" : getProxyForUrl(url);
		const dispatcher = this.byProxy.get(proxy) ?? (proxy ? new import_proxy_agent.default({
			uri: proxy,
			...LIMITS
		}) : new import_agent.default(LIMITS));
		this.byProxy.set(proxy, dispatcher);
		return dispatcher;
	}
	async close() {
		await Promise.all([...this.byProxy.values()].map((dispatcher) => dispatcher.destroy()));
	}
};
// src/transport/http.ts
/** One request at a time, with no retry, redirect or cache. */
var Http = class {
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
		const timer = setTimeout(() => deadline.abort(tooSlow(this.timeout)), this.timeout * 1e3);
		const signal = AbortSignal.any([this.stop, deadline.signal]);
		const cutOffBy = (error) => {
			const { problem, passing } = faultOf(signal.aborted ? signal.reason : error);
			return {
				cutOff: problem,
				passing
			};
		};
		try {
			const { origin, pathname, search } = new URL(url);
			const options = {
				origin,
				path: pathname + search,
				method,
				headers,
				body,
				signal
			};
			const response = await Promise.race([this.dispatchers.for(url).request(options), rejectedBy(signal)]);
			const { text, error } = await readBody(response.body, String(response.headers["content-encoding"] ?? ""));
			return {
				status: response.statusCode,
				headers: response.headers,
				text,
				...error !== void 0 && cutOffBy(error)
			};
		} catch (error) {
			return {
				status: 0,
				headers: {},
				text: "",
				...cutOffBy(error)
			};
		} finally {
			clearTimeout(timer);
			deadline.abort("done");
			await this.ownTurn();
		}
	}
	close() {
		return this.dispatchers.close();
	}
	/** One reply to a turn of the event loop, so that a next request need not wait until all are read. */
	ownTurn() {
		return this.lastTurn = this.lastTurn.then(nextTurn);
	}
};
export { Http as t };
