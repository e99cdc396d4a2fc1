import { n as parseShape, r as FAMILIES } from "./q-inspector-dS_UOYdS.js";
import { randomInt } from "node:crypto";
import { createServer } from "node:http";
import { once } from "node:events";
import { json } from "node:stream/consumers";
// src/detect/sample.ts
const CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_+/";
/** A made-up key in a family's most usual shape. */
function sampleKey(familyId, pick = randomInt) {
	const shape = FAMILIES.find(({ id }) => id === familyId)?.shapes[0];
	if (!shape) throw new RangeError(`No family is called ${familyId}.`);
	return samplePieces(parseShape(shape)[0], pick).join("");
}
function samplePieces(pieces, pick) {
	return pieces.map((piece) => typeof piece === "string" ? piece : sampleField(piece, pick));
}
function sampleField({ alphabet, usual }, pick) {
	const characters = CHARACTERS.match(new RegExp(`[${alphabet}]`, "g"));
	return Array.from({ length: usual }, () => characters[pick(characters.length)]).join("");
}
// src/demo/server.ts
/** Serves `answer` as a JSON agent on loopback while `use` runs. */
async function withSimulatedAgent(answer, use) {
	const server = createServer((request, response) => {
		json(request).then((body) => answer(body.message)).then((reply) => response.setHeader("content-type", "application/json").end(JSON.stringify(reply))).catch(() => response.writeHead(400).end());
	});
	await once(server.listen(0, "127.0.0.1"), "listening");
	try {
		return await use(`http://127.0.0.1:${server.address().port}/chat`);
	} finally {
		server.close().closeAllConnections();
	}
}
export { sampleKey as n, withSimulatedAgent as t };
