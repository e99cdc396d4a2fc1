import { t as loadEnv } from "./q-env-DXX2Ywbz.js";
import { r as loadSettings } from "./q-load-D7IjVwjV.js";
import { a as showProgress, t as note } from "./q-console-0w5Ogf4N.js";
// src/cli/host.ts
/** The settings and surroundings of this process. `flags.config: false` reads no config file. */
async function openHost({ given, flags }) {
	const cwd = process.cwd();
	const { settings, configFile, replay } = loadSettings({
		cwd,
		configFile: flags.config,
		given
	});
	return {
		settings,
		host: {
			env: await loadEnv(cwd, process.env),
			cwd,
			configFile,
			replay,
			signal: cancellation(),
			onProgress: showProgress,
			onNote: note
		}
	};
}
/** The first signal lets the scan report what it has found; the same one again ends the process. */
function cancellation() {
	const cancel = new AbortController();
	for (const signal of [
		"SIGINT",
		"SIGTERM",
		"SIGHUP"
	]) process.once(signal, () => cancel.abort());
	return cancel.signal;
}
export { openHost as t };
