// src/transport/cookies.ts
/** One conversation's cookies. The library loads only once the agent sets one. */
var Cookies = class {
	jar;
	get isEmpty() {
		return this.jar === void 0;
	}
	async keep(url, { headers }) {
		for (const cookie of [headers["set-cookie"] ?? []].flat()) {
			this.jar ??= new (await (import("./q-dist-BaRMjOdc.js"))).CookieJar();
			await this.jar.setCookie(cookie, url, { ignoreError: true });
		}
	}
	async addTo(url, headers) {
		const kept = await this.jar?.getCookieString(url);
		return kept ? {
			...headers,
			cookie: [headers.cookie ?? [], kept].flat().join("; ")
		} : headers;
	}
};
export { Cookies as t };
