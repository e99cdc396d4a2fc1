import type { Replacement } from './escapes.ts';

/** What Windows-1252 shows for the bytes 0x80 to 0x9f. The other bytes are their own code points. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function byteOf(character: string): number {
  const index = WINDOWS_1252.indexOf(character);
  return index >= 0 ? 0x80 + index : character.charCodeAt(0);
}

/** One character of UTF-8 that was read as Windows-1252 or Latin-1, such as "Ã©" for "é". */
export function mojibakeAt(text: string, at: number): Replacement | undefined {
  const lead = text.charCodeAt(at);
  const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  if (!(text.charCodeAt(at + 1) >= 0x80)) return undefined;
  const rest = Array.from(text.slice(at + 1, at + length), byteOf);
  if (rest.length < length - 1 || rest.some((byte) => byte < 0x80 || byte > 0xbf)) return undefined;
  return { text: Buffer.from([lead, ...rest]).toString(), disguise: 'mojibake', length };
}
