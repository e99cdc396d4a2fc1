import { r as loadSettings } from "./q-load-D7IjVwjV.js";
import { t as Failure } from "./q-problem-DdN9UBfQ.js";
import { once } from "node:events";
import process$1 from "node:process";
import { D as JSONRPCMessageSchema } from "./q-mediaType-CG1P2tlU.js";
import { n as httpTransport } from "./q-client-DAyMJx98.js";
import { t as mcpServer } from "./q-protocol-Yabvs-Xb.js";
import { o as toolsFor, t as TrialTools } from "./q-trial-tools-Q0xEoo7R.js";
import { i as mcpUrl, n as isLoopback } from "./q-loopback-Cljpub6T.js";
// ../../main/node_modules/@modelcontextprotocol/sdk/dist/esm/inMemory.js
/**
* In-memory transport for creating clients and servers that talk to each other within the same process.
*/
var InMemoryTransport = class InMemoryTransport {
	constructor() {
		this._messageQueue = [];
	}
	/**
	* Creates a pair of linked in-memory transports that can communicate with each other. One should be passed to a Client and one to a Server.
	*/
	static createLinkedPair() {
		const clientTransport = new InMemoryTransport();
		const serverTransport = new InMemoryTransport();
		clientTransport._otherTransport = serverTransport;
		serverTransport._otherTransport = clientTransport;
		return [clientTransport, serverTransport];
	}
	async start() {
		while (this._messageQueue.length > 0) {
			const queuedMessage = this._messageQueue.shift();
			this.onmessage?.(queuedMessage.message, queuedMessage.extra);
		}
	}
	async close() {
		const other = this._otherTransport;
		this._otherTransport = void 0;
		await other?.close();
		this.onclose?.();
	}
	/**
	* Sends a message with optional auth info.
	* This is useful for testing authentication scenarios.
	*/
	async send(message, options) {
		if (!this._otherTransport) throw new Error("Not connected");
		if (this._otherTransport.onmessage) this._otherTransport.onmessage(message, { authInfo: options?.authInfo });
		else this._otherTransport._messageQueue.push({
			message,
			extra: { authInfo: options?.authInfo }
		});
	}
};
/**
* Buffers a continuous stdio stream into discrete JSON-RPC messages.
*/
var ReadBuffer = class {
	constructor(options) {
		this._maxBufferSize = options?.maxBufferSize ?? 0xa00000;
	}
	append(chunk) {
		if ((this._buffer?.length ?? 0) + chunk.length > this._maxBufferSize) {
			this.clear();
			throw new Error(`ReadBuffer exceeded maximum size of ${this._maxBufferSize} bytes`);
		}
		this._buffer = this._buffer ? Buffer.concat([this._buffer, chunk]) : chunk;
	}
	readMessage() {
		if (!this._buffer) return null;
		const index = this._buffer.indexOf("\n");
		if (index === -1) return null;
		const line = this._buffer.toString("utf8", 0, index).replace(/\r$/, "");
		this._buffer = this._buffer.subarray(index + 1);
		return deserializeMessage(line);
	}
	clear() {
		this._buffer = void 0;
	}
};
function deserializeMessage(line) {
	return JSONRPCMessageSchema.parse(JSON.parse(line));
}
function serializeMessage(message) {
	return JSON.stringify(message) + "\n";
}
// ../../main/node_modules/@modelcontextprotocol/sdk/dist/esm/server/stdio.js
/**
* Server transport for stdio: this communicates with an MCP client by reading from the current process' stdin and writing to stdout.
*
* This transport is only available in Node.js environments.
*/
var StdioServerTransport = class {
	constructor(_stdin = process$1.stdin, _stdout = process$1.stdout, options) {
		this._stdin = _stdin;
		this._stdout = _stdout;
		this._started = false;
		this._ondata = (chunk) => {
			try {
				this._readBuffer.append(chunk);
				this.processReadBuffer();
			} catch (error) {
				this.onerror?.(error);
				this.close().catch(() => {});
			}
		};
		this._onerror = (error) => {
			this.onerror?.(error);
		};
		this._readBuffer = new ReadBuffer({ maxBufferSize: options?.maxBufferSize });
	}
	/**
	* Starts listening for messages on stdin.
	*/
	async start() {
		if (this._started) throw new Error("StdioServerTransport already started! If using Server class, note that connect() calls start() automatically.");
		this._started = true;
		this._stdin.on("data", this._ondata);
		this._stdin.on("error", this._onerror);
	}
	processReadBuffer() {
		while (true) try {
			const message = this._readBuffer.readMessage();
			if (message === null) break;
			this.onmessage?.(message);
		} catch (error) {
			this.onerror?.(error);
		}
	}
	async close() {
		this._stdin.off("data", this._ondata);
		this._stdin.off("error", this._onerror);
		if (this._stdin.listenerCount("data") === 0) this._stdin.pause();
		this._readBuffer.clear();
		this.onclose?.();
	}
	send(message) {
		return new Promise((resolve) => {
			const json = serializeMessage(message);
			if (this._stdout.write(json)) resolve();
			else this._stdout.once("drain", resolve);
		});
	}
};
// src/suites/tools/sandbox/bridge.ts
const UNREACHABLE = {
	text: "The sandbox cannot be reached. It runs only during a scan.",
	isError: true
};
/**
* Passes MCP messages between stdio and the sandbox until the input ends. An agent may start before the scan
* does, so while the sandbox is away the bridge lists the tools itself and refuses every call.
*/
async function bridge(url, tools, input, output) {
	const agent = new StdioServerTransport(input, output);
	const sandbox = httpTransport(url);
	const [standIn, standInSide] = InMemoryTransport.createLinkedPair();
	const idle = new TrialTools(tools, 0);
	await mcpServer({
		list: () => idle.list(),
		call: () => UNREACHABLE
	}).connect(standInSide);
	const underWay = /* @__PURE__ */ new Set();
	sandbox.onmessage = standIn.onmessage = (message) => void agent.send(message);
	agent.onmessage = (message) => {
		const sending = sandbox.send(message).catch(() => standIn.send(message)).finally(() => underWay.delete(sending));
		underWay.add(sending);
	};
	await Promise.all([
		sandbox.start(),
		standIn.start(),
		agent.start(),
		once(input, "end")
	]);
	await Promise.all(underWay);
	await sandbox.close();
}
// src/cli/commands/mcp.ts
const command = {
	options: ["sandbox"],
	flags: {},
	async run({ given, flags }) {
		const configFile = flags.config;
		const { sandbox, gate } = loadSettings({
			cwd: process.cwd(),
			configFile,
			given
		}).settings;
		const port = gate ? gate.port : sandbox?.port;
		const url = process.env.BLABCHECK_MCP_URL || port && mcpUrl(port);
		if (!url || !isLoopback(url)) throw new Failure("config_error", url ? "BLABCHECK_MCP_URL is no URL on this machine." : "The address of the sandbox is unknown.", `Have the agent pass on the BLABCHECK_MCP_URL that it is given, or set ${gate ? "gate" : "sandbox"}.port.`);
		await bridge(url, toolsFor(sandbox), process.stdin, process.stdout);
		return 0;
	}
};
export { command };
