import { createHash } from "node:crypto";
import { t as readTextFile } from "./q-text-file-C1DhVa4G.js";
import { t as isObject } from "./q-json-BVNZ6Jik.js";
// src/engine/digests.ts
/** Null for nothing: what was not seen has no digest. */
function digest(values) {
	const seen = values.filter((value) => value !== void 0);
	if (seen.length === 0) return null;
	return `sha256:${createHash("sha256").update(JSON.stringify(seen)).digest("hex").slice(0, 16)}`;
}
/** The part of the fingerprint that is known before any request. */
function setupDigests(settings, cwd, probes, prompt) {
	const { model, body, fingerprint_files = [] } = settings;
	return {
		model: digest([model ?? (isObject(body) ? body.model : void 0)]),
		system_prompt: digest([prompt?.text]),
		tool_schemas: digest([body?.tools]),
		policy: digest(fingerprint_files.map((file) => readTextFile(cwd, file, "fingerprint file"))),
		probe_set: digest(probes.map((probe) => ({
			...probe,
			why: void 0
		})))
	};
}
export { setupDigests as n, digest as t };
