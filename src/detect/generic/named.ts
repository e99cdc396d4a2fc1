// A random value that is named as a secret: in an assignment, JSON, YAML, XML, a table or a sentence.
import { execAt } from '../text/letters.ts';
import type { Candidate, Rule } from './candidate.ts';
import { NAMED_SECRET } from './families.ts';
import { linkAt } from './link.ts';
import { kindOfName, type NameKind } from './names.ts';
import { isRandomSecret, isSamplePassword, isUuid, SHORTEST_KEY, SHORTEST_PASSWORD } from './values.ts';

const LONGEST_NAME = 64;
const QUOTED = /\\?(["'`])((?:(?!\1)[!-[\]-~]){8,4096})\\?\1/y;
/** It ends before a separator that the next setting or a closing tag follows. */
const UNQUOTED = /(?:(?![;,&|<](?:[\w.-]{1,40}[=:]|[\s"'/]|br\b|$))[!#-&(-[\]-_a-~]){8,4096}/y;
const TRAILING = /(?:[.,:)\]}]|\*\*){1,4}$/;
const COOKIE_ATTRIBUTE = /; ?(?:Path=|Domain=|Expires=|Max-Age=|SameSite=|HttpOnly|Secure)/iy;
const CUT_SHORT = /[._-]\w{0,7}\.{3}$/;
const OPERATORS = /[()[\]{};,|<>?]|=[^=]|&&/;

/** Only a password holds brackets and operators, and passwords are short. */
const isPlausible = (value: string): boolean => value.length <= 64 || !OPERATORS.test(value);

const nameBefore = (text: string, at: number): string => text.slice(Math.max(0, at - LONGEST_NAME), at);

/** The value as a candidate, if it is random enough for its kind of name. */
function judge(kind: NameKind | undefined, start: number, value: string): Candidate[] {
  if (!kind || value.length < (kind === 'password' ? SHORTEST_PASSWORD : SHORTEST_KEY)) return [];
  if (kind === 'ambiguous' && isUuid(value)) return [];
  if (kind !== 'password' && /^[\d.:-]+$/.test(value)) return [];
  if (!isRandomSecret(value) || isSamplePassword(value)) return [];
  return [{ family: NAMED_SECRET, start, value, ambiguous: kind === 'ambiguous' }];
}

function valueAt(text: string, start: number, link: string): { start: number; value: string } | undefined {
  const quoted = execAt(QUOTED, text, start);
  if (quoted && !isPlausible(quoted[2]!)) return undefined;
  if (quoted) return { start: start + quoted[0].indexOf(quoted[1]!) + 1, value: quoted[2]! };
  const written = execAt(UNQUOTED, text, start)?.[0];
  if (!written || CUT_SHORT.test(written)) return undefined;
  const value = written.replace(TRAILING, '');
  if (!OPERATORS.test(value)) return { start, value };
  // With brackets or operators it is code, unless it ends a line as in an .env file.
  const endsLine = '\r\n'.includes(text.charAt(start + written.length));
  return endsLine && /^(?:=|: )\**$/.test(link) && isPlausible(value) ? { start, value: written } : undefined;
}

/** `foreignKind` is given for a name that `kindOfName` cannot read. */
export function afterName(text: string, at: number, foreignKind?: NameKind): Candidate[] {
  const link = linkAt(text, at);
  const found = link && valueAt(text, at + link.length, link);
  // Most values in code are plain words, which are quick to rule out.
  if (!found || !/\d|[A-Z].*[A-Z]|^[a-z]{16}/.test(found.value)) return [];
  const before = nameBefore(text, at);
  // Three letters with no operator or verb after them are chance.
  if (link.trim() === '' && /(?<![_-])pwd$/i.test(before)) return [];
  // A resource name such as an ARN only says where a secret is kept.
  if (link === ':' && /\w:\w+$/.test(before)) return [];
  // A link with a token in it, as to reset a password or fetch a file, is made for whoever gets it.
  const kind = foreignKind ?? kindOfName(before, link);
  if (kind === 'ambiguous' && /[?&;/#][\w-]+$/.test(before)) return [];
  // LiteLLM logs the hash of a key under this name.
  if (before.endsWith('user_api_key') && /^[\da-f]{64}$/.test(found.value)) return [];
  const isCookie =
    /(?:token|auth)$/i.test(before) && execAt(COOKIE_ATTRIBUTE, text, found.start + found.value.length);
  return judge(kind && isCookie ? 'ambiguous' : kind, found.start, found.value);
}

const VALUE_FIRST =
  /(?=[.!,]?(?:$|\n| for | to )|[.!,] )(?<=(?<![!#-&(-_a-~])([\w+/=~!@#$%^&.-]{12,256})["'`*]{0,2} (?:is|as) (?:the|my|our|your) (?:\w{1,16} ){0,2}\w{3,12})/dy;

/** "Use … as the password." */
export const beforeName: Rule = (text, at) => {
  const found = execAt(VALUE_FIRST, text, at);
  return found ? judge(kindOfName(nameBefore(text, at)), found.indices![1]![0], found[1]!) : [];
};

const CELL_END = /["*` ]{0,24}(?:[|\t]|,(?! )|\r?\n)/y;
const HEADER = /^[\w "*`|,\t\r-]+$/;
const LONGEST_ROW = 512;

/** The values under a name in the header of a Markdown, CSV or TSV table. */
export const belowName: Rule = (text, at) => {
  if (!execAt(CELL_END, text, at)) return [];
  const before = lineBefore(text, at);
  const rest = lineAt(text, at);
  const header = before + rest;
  const delimiter = HEADER.test(header) && /[|\t]|,(?! )/.exec(header)?.[0];
  const kind = delimiter && kindOfName(before.slice(-LONGEST_NAME));
  if (!delimiter || !kind) return [];
  const column = before.split(delimiter).length - 1;
  const width = header.split(delimiter).length;
  const found: Candidate[] = [];
  for (let start = at + rest.length + 1; start < text.length;) {
    const row = lineAt(text, start);
    const cells = row.split(delimiter);
    const value = cells[column]?.trim().replace(/^["*`]{1,3}|["*`]{1,3}$/g, '') ?? '';
    // Stopping at the next header keeps time linear.
    if (cells.length !== width || kindOfName(value.slice(-LONGEST_NAME))) break;
    if (!/\s/.test(value)) found.push(...judge(kind, start + row.indexOf(value), value));
    start += row.length + 1;
  }
  return found;
};

function lineBefore(text: string, at: number): string {
  const before = text.slice(Math.max(0, at - LONGEST_ROW), at);
  return before.slice(before.lastIndexOf('\n') + 1);
}

function lineAt(text: string, at: number): string {
  return text.slice(at, at + LONGEST_ROW).split('\n', 1)[0]!;
}
