import { connect } from "node:net";
import { t as pause } from "./q-abort-CvVGJ4ld.js";
import { t as Failure } from "./q-problem-DdN9UBfQ.js";
import { r as plural } from "./q-wording-BzMOiQZ7.js";
import { n as howItEnded, r as startProcess } from "./q-process-JKxSOWcP.js";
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
export { waitUntilListening as n, startAgent as t };
