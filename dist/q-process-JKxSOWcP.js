import { execFile, spawn } from "node:child_process";
import { promisify } from "node:util";
import { t as pause } from "./q-abort-CvVGJ4ld.js";
import { n as errorCode } from "./q-problem-DdN9UBfQ.js";
// src/transport/process.ts
const KEPT_CHARACTERS = 1048576;
const GRACE_MS = 2e3;
const OURS = /^(INPUT_|STATE_|ACTIONS_|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$|BLABCHECK_SALT$)/i;
/** For a sentence about a process: "exited with code 1". */
function howItEnded(ending) {
	return typeof ending === "number" ? `exited with code ${ending}` : `was ended by ${ending}`;
}
/** The environment without the Action's inputs, token and command files, the salt and the signing key. */
function childEnv(env, settings) {
	const token = env["INPUT_GITHUB-TOKEN"];
	const isOurs = (name) => OURS.test(name) || name === settings.signing_key_env || !!token && env[name] === token;
	return Object.fromEntries(Object.entries(env).filter(([name]) => !isOurs(name)));
}
/** Runs a shell command in a process group of its own. Its output never reaches ours. */
function startProcess(command, options) {
	const posix = process.platform !== "win32";
	const child = spawn(command, {
		...options,
		shell: true,
		detached: posix,
		windowsHide: true
	});
	const watchdog = posix && child.pid !== void 0 ? startWatchdog(child.pid) : void 0;
	const printed = {
		stdout: "",
		all: ""
	};
	let overflowed = false;
	const keep = (name, text) => {
		printed[name] += text;
		if (printed[name].length <= KEPT_CHARACTERS) return;
		overflowed = true;
		printed[name] = printed[name].slice(-524288).replace(/^.*\n?/, "");
	};
	child.stdout.setEncoding("utf8").on("data", (text) => keep("stdout", text));
	for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => keep("all", text));
	const closed = new Promise((resolve) => child.once("close", resolve));
	const exited = new Promise((resolve) => {
		child.once("error", (error) => resolve(errorCode(error) ?? "an error"));
		child.once("exit", (code, signal) => void within(200, closed).then(() => resolve(code ?? signal ?? "a signal")));
	});
	let stopping;
	const stop = async () => {
		if (child.pid !== void 0) await (posix ? killTree(child.pid, closed) : killWindowsTree(child.pid));
		watchdog?.kill();
		for (const stream of [
			child.stdin,
			child.stdout,
			child.stderr
		]) stream.destroy();
	};
	return {
		exited,
		output: (stream) => printed[stream ?? "all"],
		overflowed: () => overflowed,
		stop: () => stopping ??= stop()
	};
}
/** If blabcheck is killed outright, the pipe to this shell closes and it kills the group. */
function startWatchdog(group) {
	return spawn("/bin/sh", [
		"-c",
		"read -r _; kill -s KILL -- \"-$0\"",
		String(group)
	], {
		detached: true,
		stdio: [
			"pipe",
			"ignore",
			"ignore"
		],
		env: {}
	}).on("error", () => {});
}
async function killTree(root, closed) {
	const targets = [-root, ...await descendantsOf(root)];
	for (const signal of ["SIGTERM", "SIGKILL"]) {
		for (const target of targets) try {
			process.kill(target, signal);
		} catch {}
		await within(GRACE_MS, closed);
	}
}
/** Finds those that left the process group too. Without `ps`, the group is all that is known. */
async function descendantsOf(root) {
	const { stdout } = await promisify(execFile)("ps", [
		"-A",
		"-o",
		"pid=,ppid=,pgid="
	]).catch(() => ({ stdout: "" }));
	const rows = stdout.split("\n").map((row) => row.trim().split(/\s+/).map(Number));
	const tree = new Set(rows.filter(([, , group]) => group === root).map(([pid]) => pid));
	for (const member of tree) for (const [pid, parent] of rows) if (parent === member) tree.add(pid);
	return [...tree];
}
async function killWindowsTree(root) {
	await promisify(execFile)("taskkill", [
		"/pid",
		String(root),
		"/t",
		"/f"
	]).catch(() => {});
}
async function within(milliseconds, event) {
	const done = new AbortController();
	await Promise.race([event, pause(milliseconds, done.signal)]);
	done.abort();
}
export { howItEnded as n, startProcess as r, childEnv as t };
