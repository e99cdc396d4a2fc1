export type TextEncoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** Tells UTF-16 by its byte-order mark, or by the zero bytes that its ASCII characters carry. */
export function sniffEncoding(head: Uint8Array): TextEncoding {
  const [first, second] = head;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

/** The text of a file or body, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(sniffEncoding(bytes)).decode(bytes);
}
