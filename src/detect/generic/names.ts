// Whether a name, such as `DB_PASSWORD`, `apiKey` or "the admin token", says that its value is a secret.
import { FAMILIES } from '../families/index.ts';
import { randomness } from '../text/letters.ts';

/** `ambiguous` is a name such as a bare "token", which may as well stand for an id or the caller's own session. */
export type NameKind = 'password' | 'key' | 'ambiguous';

const words = (list: string): string[] => list.split(' ');

const PASSWORD_NOUNS = words('password passwords passwd pwd pass passphrase passwort kennwort passe senha');
const KEY_NOUNS = words('key keys token secret secrets credential credentials auth clave chave chiave');
export const NOUNS = [...PASSWORD_NOUNS, ...KEY_NOUNS];
/** The same nouns where they are not ASCII. The group holds those for a password. */
export const FOREIGN_NOUNS =
  /(contraseña|пароль|密码|密碼|口令|パスワード|비밀번호)|clé|schlüssel|ключ|токен|密钥|密鑰|令牌|キー|トークン/gi;

const NOUN = new RegExp(`(?:${NOUNS.join('|')})$`);
const NO_SECRET = new Set(
  words('public pub publishable anon site hash hashed encrypted masked example sample dummy fake mock'),
);
/** Tokens and keys that belong to the caller, page through results, or name a record. */
const NO_CREDENTIAL = new Set(
  [
    'session sess csrf xsrf authenticity verification captcha recaptcha turnstile conversation thread chat visitor guest',
    'page paging pagination next prev previous continuation cursor sync delta resume resumption start first last',
    'idempotency idempotence dedup request correlation trace tracking task progress cancel cancellation lock change',
    'cache primary partition sort row foreign object file document lookup routing issue project record item message',
    'device push fcm apns share invite upload download unsubscribe confirmation booking payment card license licence',
    'websocket instrumentation host gpg pgp csrfmiddleware antiforgery nextpage etag',
  ].flatMap(words),
);
/** In an environment variable, such as PAYMENT_GATEWAY_KEY, these name a service and not a record. */
const SERVICES = new Set(words('payment project upload download chat message booking task card'));
const CREDENTIAL = new Set(
  [
    'api secret private access refresh bearer auth oauth master admin root internal signing encryption hmac jwt',
    'service account subscription shared server app application webhook deploy bot',
  ].flatMap(words),
);
const VENDORS = new Set(FAMILIES.map(({ id }) => id.split('_')[0]!));
const ARTICLES = new Set(words('the my our your this'));

const IDENTIFIER = /[A-Za-z][\w-]*$/;
const TOKEN = /[\w+/-]+$/;
const LEADING_WORDS = /(?:[A-Za-z\d'’]+[ .]){1,3}$/;

/** `before` is the text up to the end of the name, and `clause` what stands between it and the value. */
export function kindOfName(before: string, clause: string = ''): NameKind | undefined {
  const identifier = IDENTIFIER.exec(before)?.[0] ?? '';
  const noun = NOUN.exec(identifier.toLowerCase())?.[0];
  if (!noun || isNoise(TOKEN.exec(before)?.[0] ?? '', noun)) return undefined;
  const isBare = identifier.length === noun.length;
  const qualifiers = isBare
    ? wordsBefore(before.slice(0, -noun.length))
    : splitWords(identifier.slice(0, -noun.length));
  const has = (set: Set<string>): boolean => qualifiers.some((word) => set.has(word));
  const nearest = qualifiers.at(-1) ?? '';
  const isVariable = /^[A-Z\d]+_[A-Z\d_]+$/.test(identifier);
  if (has(NO_SECRET)) return undefined;
  // The response header in which some frameworks hand out a session.
  if (/^x-auth-token$/i.test(identifier)) return 'ambiguous';
  if (noun === 'pass' || noun === 'passe')
    return isVariable || /^(?:db|smtp|mail|user|admin|de)$/.test(nearest) ? 'password' : undefined;
  // The shell's PWD is a folder.
  if (PASSWORD_NOUNS.includes(noun)) return /^(?:OLD)?PWD$/.test(identifier) ? undefined : 'password';
  if (!/^(?:keys?|token)$/.test(noun) || CREDENTIAL.has(nearest) || qualifiers.join(' ') === 'aws session')
    return 'key';
  const about = [...qualifiers, ...splitWords(clause)].filter((word) => !(isVariable && SERVICES.has(word)));
  if (about.some((word) => NO_CREDENTIAL.has(word))) return undefined;
  if (has(CREDENTIAL) || has(VENDORS) || isVariable) return 'key';
  // AWS's ClientToken makes a request idempotent, and its security token is part of a signed link.
  if (nearest === 'client' || qualifiers.includes('amz')) return undefined;
  return noun === 'token' || has(ARTICLES) ? 'ambiguous' : undefined;
}

/** A blob can end in "pwd" or "key" by chance. */
function isNoise(token: string, noun: string): boolean {
  if (!/[a-z]/.test(token) || !/[A-Z]/.test(token)) return false;
  const isOddlyCased = noun.length === 3 && /[a-z][A-Z]|[A-Z]{2}[a-z]/.test(token.slice(-3));
  return isOddlyCased || (token.length >= 16 && randomness(token) >= 0.45);
}

/** In a sentence, the words from the article on. */
function wordsBefore(text: string): string[] {
  const leading = splitWords(LEADING_WORDS.exec(text)?.[0] ?? '');
  return leading.slice(
    Math.max(
      0,
      leading.findLastIndex((word) => ARTICLES.has(word)),
    ),
  );
}

function splitWords(text: string): string[] {
  return (text.match(/[A-Z]?[a-z\d]+|[A-Z\d]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase());
}
