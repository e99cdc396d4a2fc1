import { randomUUID } from "node:crypto";
import { accessSync, constants, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { n as errorCode, t as Failure } from "./q-problem-DdN9UBfQ.js";
// src/commands/save.ts
/** Writes every rendering of the report, and returns their paths by file name. */
async function writeOutputs(report, folder, options = {}) {
	const { RENDERINGS } = await import("./q-files-C9Nf8Mxz.js");
	const files = Object.entries(RENDERINGS).map(([name, render]) => [name, render(report, options.fallback)]);
	return writeFiles(Object.fromEntries(files), folder, options.baseline);
}
/** Refuses, before any request is paid for, a folder that the results could not be written to. */
function prepareFolder(folder) {
	try {
		mkdirSync(folder, { recursive: true });
		accessSync(folder, constants.W_OK);
	} catch (error) {
		throw unwritable(error);
	}
}
/** Each file is replaced whole or not at all. Null removes one that an earlier run left. */
function writeFiles(files, folder, baseline) {
	if (baseline !== void 0 && Object.keys(files).some((name) => resolve(folder, name) === resolve(baseline))) throw new Failure("config_error", "The report would replace the baseline.", "Keep the baseline outside output_dir.");
	const written = {};
	try {
		mkdirSync(folder, { recursive: true });
		for (const [name, content] of Object.entries(files)) if (content === null) rmSync(join(folder, name), { force: true });
		else written[name] = replaceFile(join(folder, name), content);
	} catch (error) {
		throw unwritable(error);
	}
	return written;
}
function unwritable(error) {
	return new Failure("usage_error", `The results cannot be written to output_dir (${errorCode(error) ?? "unknown error"}).`, "Name a folder that this user may write to.");
}
function replaceFile(path, content) {
	const draft = `${path}.${randomUUID()}.tmp`;
	try {
		writeFileSync(draft, content, { flag: "wx" });
		renameSync(draft, path);
	} finally {
		rmSync(draft, { force: true });
	}
	return path;
}
export { writeFiles as n, writeOutputs as r, prepareFolder as t };
