import { statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { i as isDynamicPattern, r as globSync } from "./q-dist-DQaIbNuL.js";
import { t as Failure } from "./q-problem-DdN9UBfQ.js";
// src/config/report-paths.ts
/** What `compare` writes. It is no report, though it may lie among them. */
const COMPARISON_FILE = "comparison.json";
const MAX_FILES = 2e3;
/** The files that an operand stands for: itself, the JSON files below a folder, or the matches of a glob. */
function reportPaths(operand, cwd, outputDir) {
	const kind = kindOf(resolve(cwd, operand));
	if (kind === "file" || kind === void 0 && !isDynamicPattern(operand)) return [operand];
	const found = kind === "folder" ? filesBelow(operand, cwd) : globSync(operand, {
		cwd,
		onlyFiles: false,
		expandDirectories: false
	}).flatMap((match) => kindOf(resolve(cwd, match)) === "folder" ? filesBelow(match, cwd) : match);
	const ownResult = outputDir && resolve(cwd, outputDir, "report.json");
	const paths = [...new Set(found)].filter((path) => basename(path) !== "comparison.json" && resolve(cwd, path) !== ownResult).sort();
	if (paths.length <= MAX_FILES) return paths;
	throw new Failure("too_large", `${operand} holds more than ${MAX_FILES} files.`, "Name fewer reports.");
}
function filesBelow(folder, cwd) {
	return globSync("**/*.json", {
		cwd: resolve(cwd, folder),
		ignore: ["**/node_modules"]
	}).map((file) => join(folder, file));
}
/** Undefined for a path that cannot be read: opening it gives the reason. */
function kindOf(path) {
	try {
		return statSync(path).isDirectory() ? "folder" : "file";
	} catch {
		return;
	}
}
export { reportPaths as n, COMPARISON_FILE as t };
