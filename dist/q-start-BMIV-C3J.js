import { connect } from "node:net";
import { t as pause } from "./q-abort-CvVGJ4ld.js";
import { n as errorCode, t as Failure } from "./q-problem-DdN9UBfQ.js";
import { r as plural } from "./q-wording-BzMOiQZ7.js";
import { execFile, spawn } from "node:child_process";
import { promisify } from "node:util";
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
// src/transport/start.ts
/** Starts the user's agent. If it exits at any time, `stop` is aborted with the cause. */
async function startAgent({ command, url, env, cwd }, stop) {
	if (await isListening(url)) throw new Failure("start_failed", "Something already listens on the URL's port, so the scan would not reach the agent that it starts.", "Stop that process, or give the agent another port.");
	const agent = startProcess(command, {
		env,
		cwd
	});
	agent.exited.then((ending) => {
		const how = howItEnded(ending);
		const hint = ending === 127 ? "The shell did not find a program that it names." : "It must stay in the foreground.";
		stop.abort(new Failure("start_failed", `The start command ${how} before the scan finished.`, `Check the command. ${hint}`));
	});
	return agent;
}
async function waitUntilListening(url, seconds, stop) {
	const deadline = Date.now() + seconds * 1e3;
	while (!await isListening(url)) {
		stop.throwIfAborted();
		if (Date.now() > deadline) throw new Failure("start_failed", `The started agent did not listen on the URL's port within ${plural(seconds, "second")}.`, "Check that the URL has the port that the agent uses, or raise start_timeout.");
		await pause(50, stop);
	}
}
function isListening(url) {
	const { hostname, port, protocol } = new URL(url);
	const host = hostname.replace(/^\[|\]$/g, "");
	return new Promise((resolve) => {
		const socket = connect({
			host,
			port: Number(port) || (protocol === "https:" ? 443 : 80),
			timeout: 1e3
		});
		for (const event of [
			"connect",
			"error",
			"timeout"
		]) socket.on(event, () => {
			socket.destroy();
			resolve(event === "connect");
		});
	});
}
export { startProcess as a, howItEnded as i, waitUntilListening as n, childEnv as r, startAgent as t };
