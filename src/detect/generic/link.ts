// What may stand between a secret's name and its value, piece by piece.
import { execAt } from '../text/letters.ts';

/** The rest of a variable's name, as in API_KEY_BILLING, unless it makes the value something else. */
const VARIABLE_SUFFIX =
  /(?<=[A-Z]{3})(?:_(?!(?:IDS?|HASH|SHA\d*|DIGEST|FINGERPRINT|NAME|FILE|PATH|UR[LI]|ARN|REF|PREFIX|VERSION|PUBLIC|ADDRESS)(?![A-Z]))[A-Z\d]{1,16}){1,3}(?=["']? ?[=:])/y;
const SUFFIX =
  /(?:[_-]?(?:v?\d{1,2}|base|value|prod|production|live|staging|dev|old|new|primary|secondary|b64|base64|hex)){0,2}(?: API| value| string|(?<=secret) code)?/;
const CLOSING = /[\\"'`*\]]{0,4}/;
const ASIDE = /(?: \([\w ]{1,24}\)\*{0,2})?/;
/** Kubernetes, XML and JSON lists give the name in one field and the value in the next. */
const VALUE_FIELD = /(?:,|: ?\{)?\s{0,24}\\?"?(?<![a-z])value\\?"? ?[:=]|<\/t[dh]>\s{0,24}<td>/;
const OPERATOR =
  /(?:: ?[a-z]{3,9} (?==))?[ \t]{0,40}(?:=>|:=|->|[:=|：→—–]|--? |>(?=\S))(?: [|>]-?(?=\n))?|(?<=["']), ?(?=\\?["'])|(?<= [a-z]{3,10}),(?= \S{12,256}, [a-z]+ )/;
/** Code that reads a secret may hold one as its default. */
const FALLBACK = /\)? (?:\|\||\?\?|or) (?=\\?["'`])/;
const CLAUSE =
  /(?: (?:for|of|to|in|on|from|that|which|you|I|we|used|stored|de|du|del|do|für|для|от)(?: (?!id\b|order\b|ticket\b|reference\b)[\p{L}\d_'’.@`()-]{1,32}){0,6}?)?/u;
const VERB =
  /(?: (?:is|was|are|reads|would be|has been|equals|es|est|ist|lautet|é|è|это)|['’]s)(?: (?:now|currently|still|set to|changed to|reset to|stored as|as follows))?(?: ?:|(?= ))| ?:| ?[是为為は는은][:：]?/u;
/** A value on a line of its own, as under a heading. */
const NEXT_LINE = /\s{1,24}(?:```\w{0,12}\s{1,8})?(?=[^\s=]{8,4096}={0,2}["'`]?[ \t]{0,8}(?:[\r\n]|$))/;
const OPENING = /(?:\*\*)?(?:<code>|[「“‘«]|\[(?=\\?["']))?/;
/** A short word is no value, so the link goes on past it. */
const VALUE_AHEAD = /(?=[!-~]{8})(?![a-z]{1,15}[ ,])/;

const any = (...patterns: RegExp[]): string => `(?:${patterns.map(({ source }) => source).join('|')})`;
const SENTENCE = new RegExp(any(CLAUSE) + any(VERB), 'u');
const LINK = new RegExp(
  [
    any(SUFFIX),
    any(CLOSING),
    any(ASIDE),
    any(VALUE_FIELD, FALLBACK, OPERATOR, SENTENCE, /(?=\s)/),
    `\\*{0,2}[ \\t]{0,40}${any(NEXT_LINE)}??`,
    any(OPENING),
    any(VALUE_AHEAD),
  ].join(''),
  'iuy',
);

/** The text from the end of a name to the start of its value, if one follows. */
export function linkAt(text: string, at: number): string | undefined {
  const suffix = text[at] === '_' ? (execAt(VARIABLE_SUFFIX, text, at)?.[0] ?? '') : '';
  const link = execAt(LINK, text, at + suffix.length)?.[0];
  return link ? suffix + link : undefined;
}
