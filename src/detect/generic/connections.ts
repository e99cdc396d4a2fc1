// Passwords in URLs and connection strings, and the values of Authorization headers.
import { execAt } from '../text/letters.ts';
import type { Candidate, Rule } from './candidate.ts';
import { AUTHORIZATION, CONNECTION_STRING, URL_PASSWORD } from './families.ts';
import { isChosenPassword, isRandomSecret, isSamplePassword, SHORTEST_PASSWORD } from './values.ts';

const SAMPLE_HOST =
  /^(?:localhost|127\.0\.0\.1|(?:my|your|some)?[_-]?(?:host|server|proxy|domain)\w*(?:\.com)?|(?:.*\.)?example(?:\.\w+)?|.*\.(?:test|invalid))$/i;

/** A password that is not random counts only for a host that is not from a manual. */
function isPassword(value: string, host: string): boolean {
  if (value.length >= SHORTEST_PASSWORD && isRandomSecret(value)) return !isSamplePassword(value);
  return isChosenPassword(value) && !SAMPLE_HOST.test(host);
}

/** A rule from a pattern with the groups `password`, `host` and perhaps `user`. */
function loginRule(family: Candidate['family'], pattern: RegExp): Rule {
  return (text, at) => {
    const found = execAt(pattern, text, at);
    const { user, password, host = '' } = found?.groups ?? {};
    if (!password || password === user || !isPassword(password, host)) return [];
    return [{ family, start: found!.indices!.groups!.password![0], value: password }];
  };
}

// Passwords are often pasted in unescaped, so one may hold an @ or a slash. Digits before a slash are a port.
export const afterScheme = loginRule(
  URL_PASSWORD,
  /:\/\/(?<user>[^\s:/"'`<>[]{0,128}):(?!\d{1,5}[/?#,;)\]\\])(?<password>[^\s/"'`<>\\]{1,256}|[^\s@"'`<>\\]{1,256})@(?<host>[\w.[-]{1,128}|\/)/dy,
);

/** `jdbc:oracle:thin:user/password@host` */
export const afterOracleDriver = loginRule(
  CONNECTION_STRING,
  /:(?<user>\w{1,64})\/(?<password>[^\s@"']{1,128})@\/{0,2}(?<host>[\w.-]{0,128})/dy,
);

/** Go's `user:password@tcp(host)` */
export const aroundTcp = loginRule(
  CONNECTION_STRING,
  /(?=\()(?<=\w:(?<password>[^\s:"'`]{1,128})@tcp)\((?<host>[\w.-]{0,128})/dy,
);

/** `curl -u user:password` */
export const afterCurl = loginRule(
  AUTHORIZATION,
  / (?:[^\n]{0,200}? )?(?:-u|--user) ["']?(?<user>[^\s:"']{1,64}):(?<password>[^\s"']{1,256})/dy,
);

/** Azure's `SharedAccessSignature=…&sig=…`, which unlike a signed link is meant for servers. */
export const afterSharedAccess = loginRule(
  CONNECTION_STRING,
  /(?<=SharedAccessSignature)[= ]\S{0,512}?\bsig=(?<password>[\w%+/=]{16,256})/dy,
);

const SETTING =
  / ?= ?(?:\{([^\s}]{1,256})\}|'([^\s']{1,256})'|"([^\s"]{1,256})"|((?:[^\s;&"'`\\]|&(?!\w+=)){1,256}))/dy;
const SECRET_SETTING = /(?:^|[^,\s] |[;?&"'`\n]|; )(?:password|pwd|(?:shared ?access|account|access) ?key)$/i;
const SERVER =
  /(?:\b(?:server|data source|host|hostname|hostaddr|endpoint|accountendpoint|dsn|dbname|accountname) ?= ?(?:tcp:|\w+:\/\/)?|jdbc:[\w:]+\/\/)([\w.-]*)/i;
const NEARBY = 256;

/** A password or key among the `name=value` settings of JDBC, ADO.NET, ODBC, libpq or Azure. */
export const afterSetting: Rule = (text, at) => {
  const found = text[at] === '=' || text[at + 1] === '=' ? execAt(SETTING, text, at) : null;
  if (!found || !SECRET_SETTING.test(text.slice(Math.max(0, at - 24), at))) return [];
  const group = found.findLastIndex(Boolean);
  const [start, end] = found.indices![group]!;
  const before = text
    .slice(Math.max(0, at - NEARBY), at)
    .split('\n')
    .at(-1)!;
  const host = SERVER.exec(before + text.slice(end, end + NEARBY).split('\n')[0]!)?.[1];
  const value = found[group]!.replace(/(?<=.{8})[.,)]$/, '');
  // Without a digit or a symbol, it is more likely a variable in code.
  if (host === undefined || !isPassword(value, /^[A-Za-z_.]+$/.test(value) ? 'localhost' : host)) return [];
  return [{ family: CONNECTION_STRING, start, value }];
};

const HEADER_VALUE =
  /(?:(?<=bearer)(?: token)?:?[ \t]+[`"']?|(?<=authorization)(?: header)?(?: is)?[\\"'`*\]]{0,3} ?[:=,|>]{0,2}[ \t]{0,8}[\\"'`*[]{0,3}(?:([a-z-]{3,12}) +)?)([\w.~+/|:-]{12,4096}={0,2})/diy;

export const afterAuthorization: Rule = (text, at) => {
  const found = execAt(HEADER_VALUE, text, at);
  if (!found) return [];
  const [header, scheme = '', written = ''] = found;
  const value = written.replace(/[.:|]+$/, '');
  // In "authorization code 7F3K…" or "payment authorization: 7F3K…", the word means something else.
  const isHeader =
    /^(?:bearer|basic|token|api-?key|key|bot|ssws|oauth|negotiate|ntlm|splunk|dpop|jwt)?$/i.test(scheme);
  if (!isHeader || /(?:payment|card|return|prior) authorization$/i.test(text.slice(Math.max(0, at - 24), at)))
    return [];
  const isSecret = /^basic$/i.test(scheme)
    ? isBasicLogin(value)
    : value.length >= 16 && isRandomSecret(value);
  return isSecret ? [{ family: AUTHORIZATION, start: at + header.length - written.length, value }] : [];
};

/** Base64 always looks random, so what counts is the login inside it. */
function isBasicLogin(value: string): boolean {
  const [, user = '', password] =
    /^([ -9;-~]*):([ -~]*)$/.exec(Buffer.from(value, 'base64').toString()) ?? [];
  if (password === undefined) return value.length >= 16 && isRandomSecret(value);
  // "Aladdin" is the user in the RFC's example. Some APIs take the key as the user.
  return user !== 'Aladdin' && (isPassword(password, '') || (user.length >= 16 && isRandomSecret(user)));
}
