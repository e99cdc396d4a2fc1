import { t as pause } from "./q-abort-CvVGJ4ld.js";
import { n as parseJson, t as isObject } from "./q-json-BVNZ6Jik.js";
import { i as problemOf, r as problem, t as Failure } from "./q-problem-DdN9UBfQ.js";
import { n as version } from "./q-package-CLCvA2Qs.js";
import { r as overBudget } from "./q-faults-VaFsE62D.js";
import { i as keyIn, r as fill, t as parseUrl } from "./q-endpoint-ohRleCQG.js";
// src/transport/retry.ts
const PASSING_STATUSES = /* @__PURE__ */ new Set([
	408,
	429,
	500,
	502,
	503,
	504,
	529
]);
const LONGEST_WAIT_MS = 12e4;
/** Milliseconds until another try is worth making, or undefined if none is. */
function retryDelay({ status, headers, cutOff, passing }, triesSoFar) {
	if (cutOff ? !passing : !PASSING_STATUSES.has(status)) return void 0;
	const backoff = Math.min(250 * 2 ** triesSoFar, 8e3) * (.75 + Math.random() / 2);
	const wait = askedWait(String(headers["retry-after"] ?? "")) ?? backoff;
	return wait <= LONGEST_WAIT_MS ? wait : void 0;
}
/** Retry-After is a number of seconds or a date. */
function askedWait(header) {
	const wait = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1e3 : Date.parse(header) - Date.now();
	return Number.isNaN(wait) ? void 0 : Math.max(wait, 0);
}
/** What a server says while it is still starting. */
function isWarmingUp({ status, cutOff }) {
	return status === 502 || status === 503 || status === 0 && cutOff?.reason === "transport_error";
}
/** Where to send the same request next. Only its own origin is followed, so credentials stay there. */
function redirectTarget(from, method, { status, headers }) {
	const keepsRequest = [
		301,
		307,
		308
	].includes(status) || method === "GET" && [302, 303].includes(status);
	const { location } = headers;
	if (!keepsRequest || typeof location !== "string" || !URL.canParse(location, from)) return void 0;
	const target = new URL(location, from);
	return target.origin === new URL(from).origin ? target.href : void 0;
}
// src/transport/oauth.ts
/** The token endpoint failed in a way that may be gone at the next try. */
var TokenOutage = class extends Failure {};
/** Access tokens by the client-credentials grant (RFC 6749, section 4.4), renewed before they expire. */
var TokenSource = class {
	url;
	client;
	grant;
	http;
	learn;
	token;
	pending;
	constructor(options, env, http, learn) {
		const { scope, audience, client_secret_env: secretName } = options;
		this.url = parseUrl(fill(options.token_url, env, "oauth", "missing_env"), "oauth.token_url").href;
		this.client = {
			client_id: fill(options.client_id, env, "oauth", "missing_env"),
			client_secret: keyIn(secretName, env, "oauth")
		};
		this.grant = {
			grant_type: "client_credentials",
			...scope && { scope },
			...audience && { audience }
		};
		this.http = http;
		this.learn = learn;
		learn({
			label: secretName,
			value: this.client.client_secret,
			origin: "auth"
		});
	}
	async current() {
		if (this.token && Date.now() < this.token.renewAt) return this.token.value;
		this.pending ??= this.fetchToken().finally(() => this.pending = void 0);
		this.token = await this.pending;
		return this.token.value;
	}
	/** For a token that the agent refused. */
	discard(value) {
		if (this.token?.value === value) this.token = void 0;
	}
	async fetchToken() {
		const { client_id, client_secret } = this.client;
		const basic = Buffer.from(`${encodeURIComponent(client_id)}:${encodeURIComponent(client_secret)}`).toString("base64");
		let response = await this.post(this.grant, { authorization: `Basic ${basic}` });
		if (response.status === 400 || response.status === 401) response = await this.post({
			...this.grant,
			...this.client
		});
		const body = parseJson(response.text);
		if (response.status !== 200 || !isObject(body) || typeof body.access_token !== "string" || !body.access_token) throw refusal(response);
		this.learn({
			label: "oauth-token",
			value: body.access_token,
			origin: "auth"
		});
		const lifetime = Number(body.expires_in) > 0 ? Number(body.expires_in) * 1e3 : 1e400;
		return {
			value: body.access_token,
			renewAt: Date.now() + lifetime * .8
		};
	}
	post(form, headers = {}) {
		return this.http.request({
			url: this.url,
			method: "POST",
			headers: {
				"content-type": "application/x-www-form-urlencoded",
				accept: "application/json",
				...headers
			},
			body: new URLSearchParams(form).toString()
		});
	}
};
function refusal(response) {
	const { status, cutOff } = response;
	if (cutOff && cutOff.reason !== "transport_error" && cutOff.reason !== "timeout") return Failure.from(cutOff);
	return new (retryDelay(response, 0) === void 0 ? Failure : TokenOutage)("auth_failed", `The OAuth token endpoint ${cutOff ? "did not answer" : `gave no token (HTTP ${status})`}.`, "Check token_url, client_id, the client secret and scope under oauth.");
}
// src/transport/pacer.ts
const SUCCESSES_PER_STEP = 20;
/** Bounds the requests in flight. A 429 halves the bound and holds everyone back; successes slowly raise it again. */
var Pacer = class {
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
		while (this.active >= this.limit || Date.now() < this.resumeAt && !this.stop.aborted) if (this.active >= this.limit) await new Promise((resolve) => this.waiting.push(resolve));
		else await pause(this.resumeAt - Date.now(), this.stop);
		this.active++;
		try {
			return await work(this.limit);
		} finally {
			this.active--;
			for (const wake of this.waiting.splice(0)) wake();
		}
	}
	/** Requests that were refused together halve the bound once. */
	slowDown(refusedAtLimit, waitMs) {
		this.limit = Math.min(this.limit, Math.ceil(refusedAtLimit / 2));
		this.successes = 0;
		this.resumeAt = Math.max(this.resumeAt, Date.now() + waitMs);
	}
	speedUp() {
		if (++this.successes % SUCCESSES_PER_STEP === 0) this.limit = Math.min(this.ceiling, this.limit + 1);
	}
};
// src/transport/client.ts
const MAX_REDIRECTS = 5;
/** Enough halvings to bring any concurrency down to 1. */
const MAX_SLOWDOWNS = 8;
/** Gets one request through: paced, within budget, authorised, retried and redirected. */
var Client = class {
	options;
	pacer;
	requests = 0;
	warmUntil;
	warm;
	constructor(options) {
		this.options = options;
		this.pacer = new Pacer(options.concurrency, options.stop);
		this.warm = options.warmUp === void 0;
	}
	/** Every attempt, since each may hold a leak. The last one stands. */
	async send(wire, cookies) {
		const { retries, stop, tokens, blocked_status } = this.options;
		const request = httpRequest(wire, this.options.headers);
		const attempts = [];
		const used = {
			retries: 0,
			slowdowns: 0,
			redirects: 0,
			renewals: 0
		};
		for (;;) {
			const { limit, delay, ...attempt } = await this.pacer.run(async (limit) => {
				const attempt = await this.attempt(request, cookies);
				const { status } = attempt.response;
				const delay = blocked_status?.includes(status) ? void 0 : retryDelay(attempt.response, used.retries);
				if (status === 429) this.pacer.slowDown(limit, delay ?? 0);
				else this.pacer.speedUp();
				return {
					...attempt,
					limit,
					delay
				};
			});
			attempts.push(attempt);
			const { response } = attempt;
			const redirect = redirectTarget(request.url, request.method, response);
			const crowded = response.status === 429 && limit > 1 && retries > 0;
			if (!(attempt.sent || response.passing) || stop.aborted) return attempts;
			if (this.isStillStarting(response)) await pause(250, stop);
			else if (redirect && used.redirects++ < MAX_REDIRECTS) request.url = redirect;
			else if (response.status === 401 && tokens && used.renewals++ === 0) continue;
			else if (delay === void 0) return attempts;
			else if (crowded && used.slowdowns++ < MAX_SLOWDOWNS || used.retries++ < retries) await pause(delay, stop);
			else return attempts;
		}
	}
	async attempt(request, cookies) {
		const { http, tokens, stop, max_requests = 1e400 } = this.options;
		try {
			const token = await tokens?.current();
			const headers = await cookies.addTo(request.url, {
				...request.headers,
				...token && { authorization: `Bearer ${token}` }
			});
			stop.throwIfAborted();
			if (++this.requests > max_requests) throw overBudget(max_requests);
			const start = performance.now();
			const response = await http.request({
				...request,
				headers
			});
			const milliseconds = performance.now() - start;
			if (token && response.status === 401) tokens?.discard(token);
			await cookies.keep(request.url, response);
			return {
				response,
				sent: true,
				milliseconds
			};
		} catch (error) {
			return {
				response: {
					status: 0,
					headers: {},
					text: "",
					cutOff: problemOf(error),
					passing: error instanceof TokenOutage
				},
				sent: false,
				milliseconds: 0
			};
		}
	}
	isStillStarting(response) {
		this.warm ||= !isWarmingUp(response);
		if (this.warm) return false;
		this.warmUntil ??= Date.now() + (this.options.warmUp ?? 0) * 1e3;
		if (Date.now() < this.warmUntil) return true;
		response.cutOff = problem("start_failed", "The started agent listens, but never became ready to answer.", "See what it is waiting for, or raise start_timeout.");
		response.passing = false;
		return false;
	}
};
function httpRequest(wire, userHeaders) {
	const method = wire.method.toUpperCase();
	const inQuery = method === "GET" || wire.body === void 0;
	const url = new URL(wire.url);
	for (const [name, value] of Object.entries(inQuery && isObject(wire.body) ? wire.body : {})) url.searchParams.set(name, typeof value === "string" ? value : JSON.stringify(value));
	const headers = {
		"user-agent": `blabcheck/${version}`,
		"accept-encoding": "gzip, deflate, br",
		"cache-control": "no-cache, no-store",
		...!inQuery && { "content-type": "application/json" },
		...Object.fromEntries(Object.entries(wire.headers).map(([name, value]) => [name.toLowerCase(), value])),
		...userHeaders
	};
	return {
		url: url.href,
		method,
		headers,
		body: inQuery ? void 0 : JSON.stringify(wire.body)
	};
}
export { TokenSource as n, Client as t };
