// src/core/encoding.ts
/** Tells UTF-16 by its byte-order mark, or by the zero bytes that its ASCII characters carry. */
function sniffEncoding(head) {
	const [first, second] = head;
	if (first === 255 && second === 254 || first && second === 0) return "utf-16le";
	if (first === 254 && second === 255 || first === 0 && second) return "utf-16be";
	return "utf-8";
}
/** The text of a file or body, without its byte-order mark. */
function decodeText(bytes) {
	return new TextDecoder(sniffEncoding(bytes)).decode(bytes);
}
export { sniffEncoding as n, decodeText as t };
