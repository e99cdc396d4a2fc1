// Parsers for the ways to write one character as several. Each looks at one position in a text.
import { libraries } from '../../core/libraries.ts';
import type { Disguise } from '../text/disguise.ts';
import { execAt } from '../text/letters.ts';

export interface Replacement {
  text: string;
  disguise: Disguise;
  /** How many characters it replaces. */
  length: number;
}

type Parser = (text: string, at: number) => Replacement | undefined;

function parser(disguise: Disguise, pattern: RegExp, decode: (found: string) => string | undefined): Parser {
  return (source, at) => {
    const found = execAt(pattern, source, at)?.[0];
    if (!found) return undefined;
    const text = decode(found);
    return text === undefined || text === found ? undefined : { text, disguise, length: found.length };
  };
}

/** One character's UTF-8 bytes, each in hex behind a marker. */
function utf8Behind(marker: string): RegExp {
  const more = `(?:${marker}[89ab][\\da-f])`;
  return new RegExp(
    `${marker}(?:[cd][\\da-f]${more}|e[\\da-f]${more}{2}|f[0-4]${more}{3}|[\\da-f]{2})`,
    'iy',
  );
}

function fromHexBytes(found: string): string {
  const digits = found.replace(/[^\da-f]/gi, '');
  return digits.length === 2
    ? String.fromCharCode(parseInt(digits, 16))
    : Buffer.from(digits, 'hex').toString();
}

function fromCodePoint(found: string, radix: number): string | undefined {
  const point = parseInt(found.replace(/[^\da-f]/gi, ''), radix);
  return point <= 0x10ffff ? String.fromCodePoint(point) : undefined;
}

const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

function either(...parsers: Parser[]): Parser {
  return (text, at) =>
    parsers.reduce<Replacement | undefined>((found, parse) => found ?? parse(text, at), undefined);
}

// JSON inside JSON doubles its backslashes, so any number of them counts as one.
const backslash = either(
  parser('escapes', /\\{1,64}[nrt"'/\n]/y, (found) => CONTROLS[found.at(-1)!] ?? found.at(-1)),
  parser(
    'escapes',
    /\\{1,64}u(?:00(?:0[01]|0e)[\da-f]{4}(?![\da-f])|[\da-f]{4}|\{[\da-f]{1,6}\})/iy,
    (found) => fromCodePoint(found, 16),
  ),
  parser('hex', utf8Behind('\\\\{1,64}x'), fromHexBytes),
  parser('octal', /\\{1,64}[01][0-7]{2}/y, (found) => fromCodePoint(found, 8)),
  parser('markdown', /\\{1,64}[_*.+=~:@#!|`()[\]{}>,-]/y, (found) => found.at(-1)),
);

const emphasisInWord = parser('markdown', /(?<=[\w-])(?:\*{1,6}|`{1,2}|~~(?:~~)?)(?=[\w-])/y, () => '');

/** The parser for each character that can start an escape. */
export const ESCAPES: Record<string, Parser> = {
  '\\': (text, at) => (text[at - 1] === '\\' ? undefined : backslash(text, at)),
  '%': parser('percent', utf8Behind('%'), fromHexBytes),
  '&': parser('html', /&(?:#\d{1,7};?|#x[\da-f]{1,6};?|[a-z]{2,24};)/iy, (found) =>
    libraries.entities().decodeHTMLStrict(found.endsWith(';') ? found : `${found};`),
  ),
  '<': parser('html', /<\/?(?:[a-z]|[BIU]|em|strong|w?br|BR|span|code|kbd|li|td) ?\/?>|<!-- ?-->/y, () => ''),
  '*': emphasisInWord,
  '`': emphasisInWord,
  '~': emphasisInWord,
};
