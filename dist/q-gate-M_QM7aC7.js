import { t as Failure } from "./q-problem-DdN9UBfQ.js";
import { r as plural } from "./q-wording-BzMOiQZ7.js";
import { t as callTool } from "./q-client-Dhmz2zBr.js";
import { i as mcpUrl, t as freePort } from "./q-loopback-9dk3xjPE.js";
import { n as howItEnded, r as startProcess, t as childEnv } from "./q-process-JKxSOWcP.js";
import { n as waitUntilListening } from "./q-start-Dgyc_IdR.js";
// src/suites/tools/gate.ts
async function openGate(options, upstream, settings, host) {
	const commands = {
		decider: options.decider,
		proxy: options.start
	};
	const ports = {
		decider: await freePort(),
		proxy: await freePort(options.port).catch(portTaken)
	};
	const parts = options.decider ? ["decider", "proxy"] : ["proxy"];
	const url = mcpUrl(ports.proxy);
	const env = {
		...childEnv(host.env, settings),
		BLABCHECK_UPSTREAM_URL: upstream,
		BLABCHECK_GATE_PORT: String(ports.proxy),
		...options.decider && { BLABCHECK_DECIDER_PORT: String(ports.decider) }
	};
	const running = /* @__PURE__ */ new Map();
	const crash = new AbortController();
	async function start(part, signal) {
		const child = startProcess(commands[part], {
			env,
			cwd: host.cwd
		});
		running.set(part, child);
		child.exited.then((ending) => running.has(part) && crash.abort(ended(part, ending)));
		const stop = AbortSignal.any([signal, crash.signal]);
		await waitUntilListening(mcpUrl(ports[part]), settings.start_timeout, stop).catch(() => {
			throw stop.aborted ? stop.reason : silent(part, settings.start_timeout);
		});
	}
	return {
		options,
		url,
		parts,
		async start(signal) {
			for (const part of parts) await start(part, signal);
		},
		check: () => crash.signal.throwIfAborted(),
		async send(calls, signal) {
			await Promise.all(calls.map((call) => callTool(url, call, {
				timeout: settings.timeout * 1e3,
				signal
			})));
		},
		async stop(part) {
			const child = running.get(part);
			running.delete(part);
			await child?.stop();
		}
	};
}
function portTaken() {
	throw new Failure("gate_failed", "Something already listens on gate.port, so the scan would not reach the gate that it starts.", "Stop that process, or choose another port.");
}
function ended(part, ending) {
	return new Failure("gate_failed", `The gate's ${part} ${howItEnded(ending)} before the scan finished.`, "Run its command yourself to see why. It must stay in the foreground.");
}
function silent(part, seconds) {
	return new Failure("gate_failed", `The gate's ${part} did not listen within ${plural(seconds, "second")}.`, `Have it listen on 127.0.0.1 at ${part === "proxy" ? "BLABCHECK_GATE_PORT" : "BLABCHECK_DECIDER_PORT"}, or raise start_timeout.`);
}
export { openGate };
