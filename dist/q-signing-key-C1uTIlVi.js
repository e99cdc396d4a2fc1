import { t as Failure } from "./q-problem-DdN9UBfQ.js";
import { i as quoted } from "./q-wording-BzMOiQZ7.js";
// src/config/signing-key.ts
const MIN_KEY_LENGTH = 16;
/** Undefined when reports are not signed. */
function signingKey({ signing_key_env: name }, env) {
	if (name === void 0) return void 0;
	const key = env[name]?.trim();
	if (!key) throw new Failure("missing_env", `signing_key_env names the variable ${quoted(name)}, which is unset or empty.`, "Set it in the environment or in .env. In a workflow, pass the secret in the step's env.");
	if (key.length >= MIN_KEY_LENGTH) return key;
	throw new Failure("config_error", `The signing key has fewer than ${MIN_KEY_LENGTH} characters, so it could be guessed from a report.`, "Use a long random value, such as the output of \"openssl rand -hex 32\".");
}
export { signingKey as t };
