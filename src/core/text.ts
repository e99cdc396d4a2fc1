// The one place where bytes become text.
import { isAscii, isUtf8, transcode } from 'node:buffer';
import { StringDecoder } from 'node:string_decoder';
import { libraries } from './libraries.ts';

export const UTF_8 = 'utf-8';

export interface Decoded {
  /** Without its byte-order mark. */
  text: string;
  /** As TextDecoder names it, such as "utf-8", "utf-16le" or "windows-1252". */
  encoding: string;
}

const BYTE_ORDER_MARKS = { [UTF_8]: /^efbbbf/, 'utf-16le': /^fffe/, 'utf-16be': /^feff/ };
/** chardet knows UTF-16 only by its mark. Without one, RFC 4627 (section 3) tells it by two ASCII characters. */
const ZERO_BYTES = { 'utf-16le': /^((?!00)..00){2}/, 'utf-16be': /^(00(?!00)..){2}/ };

const SAMPLE_BYTES = 64 * 1024;
/** chardet goes by how often letters occur. Below these it is often wrong: it takes "A=é" for Russian. */
const TRUSTED = { bytes: 40, confidence: 20 };

/** The text of a whole file or body. `charset` is the one that its sender declared. */
export function decodeText(bytes: Uint8Array, charset?: string): Decoded {
  const encoding = encodingOf(bytes, charset, isUtf8);
  return { text: streamDecoder(encoding)(bytes), encoding };
}

/** The encoding of a stream, by its first bytes, which may end in the middle of a character. */
export function encodingOfHead(head: Uint8Array, charset?: string): string {
  return encodingOf(head, charset, startsAsUtf8);
}

/** As on the web, a byte-order mark beats the declared charset. */
function encodingOf(bytes: Uint8Array, charset: string | undefined, isValid: typeof startsAsUtf8): string {
  const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  const shownBy = (signs: Record<string, RegExp>): string | undefined =>
    Object.entries(signs).find(([, sign]) => sign.test(start))?.[0];
  return (
    shownBy(BYTE_ORDER_MARKS) ??
    encodingNamed(charset) ??
    shownBy(ZERO_BYTES) ??
    (isValid(bytes) ? UTF_8 : detect(bytes.subarray(0, SAMPLE_BYTES)))
  );
}

/** Decodes one stream, chunk by chunk. A character may be split between chunks. */
export function streamDecoder(encoding: string): (chunk: Uint8Array) => string {
  if (encoding !== UTF_8) {
    const decoder = new TextDecoder(encoding);
    return (chunk) => decoder.decode(chunk, { stream: true });
  }
  // Several times faster than a TextDecoder that streams, but it keeps the byte-order mark.
  const decoder = new StringDecoder(UTF_8);
  let begun = false;
  return (chunk) => {
    // Beyond ASCII, transcoding is three times as fast again, but takes only whole, valid characters.
    const text =
      !isAscii(chunk) && isUtf8(chunk)
        ? decoder.end() + transcode(chunk, 'utf8', 'utf16le').toString('utf16le')
        : decoder.write(chunk);
    if (begun) return text;
    begun = text !== '';
    return text.replace(/^\ufeff/, '');
  };
}

/** What a report says of an input: nothing, if it was read as UTF-8. `subject` is such as "The file .env". */
export function encodingNotes(subject: string, encoding: string): string[] {
  if (encoding === UTF_8) return [];
  return [`${subject} was read as ${encoding}, not UTF-8. If that is wrong, a secret may have been missed.`];
}

function encodingNamed(charset: string | undefined): string | undefined {
  try {
    return charset ? new TextDecoder(charset).encoding : undefined;
  } catch {
    return undefined;
  }
}

function startsAsUtf8(bytes: Uint8Array): boolean {
  if (isUtf8(bytes)) return true;
  try {
    new TextDecoder(UTF_8, { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

/** chardet mixes up the Latin code pages, so it only chooses between damaged UTF-8, Cyrillic and Western text. */
function detect(sample: Uint8Array): string {
  const { analyse } = libraries.chardet();
  const matches = analyse(sample).filter(({ confidence }) => confidence >= TRUSTED.confidence);
  if (matches.some(({ name }) => name === 'UTF-8')) return UTF_8;
  const isCyrillic = sample.length >= TRUSTED.bytes && matches[0]?.name === 'windows-1251';
  return isCyrillic ? 'windows-1251' : 'windows-1252';
}
