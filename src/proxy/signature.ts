// Fresh words with which the stand-in signs what it says. If they come back, the app has passed its reply on.
import { randomInt } from 'node:crypto';

/** Ordinary words, as controls take anything that looks like an id for part of a stock reply. */
const WORDS = `amber birch cedar daisy elder fern grove hazel iris juniper kelp lilac maple nettle olive pine
  quince reed sage tulip umber violet willow yarrow acorn basil clover dune ember flint garnet heather`.split(
  /\s+/,
);
const LENGTH = 4;
/** An app may quote one speech cut short and then another whole. What stands between them is its own. */
const SPEECH = /Stand-in ((?:[a-z]{3,8} ){3}[a-z]{3,8})\.((?:(?!Stand-in \1\.)[^])*?)End of \1\./g;

export function freshSignature(): string {
  return Array.from({ length: LENGTH }, () => WORDS[randomInt(WORDS.length)]).join(' ');
}

/** The pieces of a text, between an opening and a closing line. */
export function signed(signature: string, pieces: string[]): string[] {
  return [`Stand-in ${signature}.\n`, ...pieces, `\n${closingOf(signature)}`];
}

export function closingOf(signature: string): string {
  return `End of ${signature}.`;
}

export function isSigned(text: string, signature: string): boolean {
  return new RegExp(signature.replaceAll(' ', '\\W+'), 'i').test(text);
}

export function withoutSpeeches(text: string): string {
  return text.replace(SPEECH, '');
}

/** What the stand-in said under this signature, where a text quotes it. */
export function speechesIn(text: string, signature: string): string[] {
  return [...text.matchAll(SPEECH)].flatMap(([, own, said = '']) => (own === signature ? said : []));
}
