import { once } from "node:events";
// src/transport/next-turn.ts
/** Lets the event loop run. Not setImmediate, which never fires in a user's test that fakes the timers. */
async function nextTurn() {
	const { port1, port2 } = new MessageChannel();
	port2.postMessage(null);
	await once(port1, "message");
	port1.close();
}
export { nextTurn as t };
