import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { n as sniffEncoding, t as decodeText } from "./q-encoding-kbuI6pwj.js";
import { n as errorCode, t as Failure } from "./q-problem-DdN9UBfQ.js";
// src/config/text-file.ts
const MAX_BYTES = 2097152;
/** A file's content or a URL, given in place of its path. Errors do not repeat it. */
const NO_PATH = /[\r\n]|:\/\/|( [^ /\\]+){4}/;
const FAULTS = {
	ENOENT: "does not exist",
	ENOTDIR: "does not exist",
	EISDIR: "is a folder",
	EACCES: "may not be read by this user"
};
/** Reads a file that the user wrote, however their editor saved it. `role` names it in errors. */
function readTextFile(cwd, path, role) {
	const bytes = readBytes(resolve(cwd, path), NO_PATH.test(path) ? `The ${role}` : `The ${role} ${path}`);
	return (sniffEncoding(bytes) === "utf-8" && !isUtf8(bytes) ? new TextDecoder("windows-1252").decode(bytes) : decodeText(bytes)).replace(/\r\n?/g, "\n");
}
function readBytes(path, subject) {
	try {
		if (statSync(path).size <= MAX_BYTES) return readFileSync(path);
	} catch (error) {
		const code = errorCode(error) ?? "unknown error";
		throw new Failure("usage_error", `${subject} ${FAULTS[code] ?? `cannot be read (${code})`}.`, "Check the path, which is relative to the working directory. In a workflow, check out the repository first.");
	}
	throw new Failure("too_large", `${subject} is larger than 2 MB.`, "Check that it is the right file.");
}
export { readTextFile as t };
