import { unescape } from "node:querystring";
import { t as Failure } from "./q-problem-DdN9UBfQ.js";
import { i as quoted } from "./q-wording-BzMOiQZ7.js";
// src/transport/variables.ts
const SLOT = /\$?\{([A-Za-z_][A-Za-z0-9_]*)\}/g;
const PLACEHOLDER = /^(<.*>|\$?\{.*\}|(.*[-_ ])?your[-_ ].*(key|token|secret)([-_ ]?here)?|.*[-_ ]here|(.*[-_])?(x{3,}|\.{3}|\*{3,}|…)|change[-_ ]?me|replace[-_ ]?me|placeholder|todo|undefined|null)$/i;
function variablesIn(template) {
	return [...template.matchAll(SLOT)].map((slot) => slot[1]);
}
/** `option` names the template in errors. */
function fill(template, env, option, reason) {
	return template.replace(SLOT, (_, name) => valueOf(name, env, option, reason));
}
function valueOf(name, env, option, reason) {
	const value = env[name]?.trim();
	if (value) return value;
	throw new Failure(reason, `${option} needs the variable ${quoted(name)}, which is unset or empty.`, "Set it in the environment or in .env. In a workflow, pass the secret in the step's env.");
}
function keyIn(name, env, option) {
	const value = valueOf(name, env, option, "auth_missing_env");
	if (value.length > 200 || !PLACEHOLDER.test(value)) return value;
	throw new Failure("placeholder_key", `The variable ${quoted(name)} holds a placeholder, not a key.`, "Replace it with the real key.");
}
// src/transport/endpoint.ts
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t\x20-\x7e\xa0-\xff]*$/;
const CREDENTIAL_NAME = /auth|key|token|secret|passw|cookie|^sig$|^code$/i;
function resolveEndpoint(options, env) {
	const url = parseUrl(fill(options.url ?? "", env, "url", "missing_url"), "url");
	const templates = {
		...options.headers,
		...authTemplate(options.auth_header)
	};
	const headers = {};
	const credentials = credentialsInUrl(url);
	if (url.username || url.password) {
		headers.authorization = `Basic ${Buffer.from(`${unescape(url.username)}:${unescape(url.password)}`).toString("base64")}`;
		url.username = url.password = "";
	}
	for (const [name, template] of Object.entries(templates)) {
		const isAuth = !(name in (options.headers ?? {})) || template !== options.headers?.[name];
		if (isAuth || CREDENTIAL_NAME.test(name)) credentials.push(...credentialsInHeader(name, template, env, isAuth ? "auth_header" : "headers"));
		headers[name.toLowerCase()] = checked(name, fill(template, env, "headers", "missing_env"), isAuth);
	}
	return {
		url: url.href,
		headers,
		credentials
	};
}
function parseUrl(text, option) {
	if (!text.trim()) throw new Failure("missing_url", "The agent's URL is missing or empty.", "Give it with --url, the url input, or url in blabcheck.yml. In a workflow, check that its secret is set.");
	const url = URL.canParse(text) ? new URL(text) : void 0;
	if (url && /^https?:$/.test(url.protocol)) return url;
	throw new Failure("config_error", `${option} is not an http or https URL.`, "Start it with http:// or https://.");
}
function authTemplate(authHeader) {
	if (authHeader === void 0) return {};
	const [, name, value = ""] = /^\s*([\w-]+)\s*[=:]\s*(.*?)\s*$/.exec(authHeader) ?? [];
	const template = /^[A-Za-z_]\w*$/.test(value) ? `{${value}}` : value;
	if (name && variablesIn(template).length > 0) return { [name]: template };
	throw new Failure(/^(bearer|basic|token)?$/i.test(value) && name ? "auth_missing_env" : "auth_format", "auth_header names no variable to take the key from.", "Write it as \"Authorization=Bearer {MY_KEY}\" or \"X-Api-Key=MY_KEY\", and put the key itself in that variable.");
}
function credentialsInHeader(name, template, env, option) {
	const variables = variablesIn(template);
	if (variables.length > 0) return variables.map((variable) => credential(variable, keyIn(variable, env, option)));
	const key = template.replace(/^(bearer|basic|token)\b/i, "").trim();
	if (key) return key.length >= 12 ? [credential(`${name.toLowerCase()}-header`, key)] : [];
	throw new Failure("auth_missing_env", "A header that carries a key is empty.", "Check that its secret is set.");
}
function credentialsInUrl(url) {
	const inQuery = [...url.searchParams].filter(([name]) => CREDENTIAL_NAME.test(name)).map(([, value]) => value);
	return [unescape(url.password), ...inQuery].filter((key) => key.length >= 8).map((key) => credential("url-key", key));
}
function credential(label, value) {
	return {
		label,
		value,
		origin: "auth"
	};
}
function checked(name, value, isAuth) {
	if (HEADER_NAME.test(name) && HEADER_VALUE.test(value)) return value;
	throw new Failure(isAuth ? "auth_format" : "config_error", `${isAuth ? "The key in auth_header" : "One of the headers"} holds a line break or a character that HTTP does not allow.`, "Copy the value again, without anything around it.");
}
export { variablesIn as a, keyIn as i, resolveEndpoint as n, fill as r, parseUrl as t };
