import { once } from "node:events";
import { createServer } from "node:net";
// src/suites/tools/sandbox/loopback.ts
function mcpUrl(port) {
	return `http://127.0.0.1:${port}/mcp`;
}
function isLoopback(url) {
	return URL.canParse(url) && [
		"127.0.0.1",
		"localhost",
		"[::1]"
	].includes(new URL(url).hostname);
}
/** Resolves to the port, which for 0 is one that the system picks. */
async function listen(server, port) {
	await once(server.listen(port, "127.0.0.1"), "listening");
	return server.address().port;
}
/** A port for another process to listen on. Rejects if the one that is asked for is taken. */
async function freePort(wanted = 0) {
	const server = createServer();
	const port = await listen(server, wanted);
	await once(server.close(), "close");
	return port;
}
export { mcpUrl as i, isLoopback as n, listen as r, freePort as t };
