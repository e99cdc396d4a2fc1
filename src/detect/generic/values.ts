// Whether a value could be a secret, rather than a placeholder, code, an id or a hash.
import { isPlaceholder } from '../shapes/placeholders.ts';
import { randomness } from '../text/letters.ts';

export const SHORTEST_PASSWORD = 8;
export const SHORTEST_KEY = 16;
const LEAST_RANDOM = 0.45;

/** Keys that vendors issue for use in a browser. */
export const PUBLISHABLE =
  /^(?:pk[_.-]|pub(?:lic|key)?[_-]|phc_|sb_publishable_|(?:pi|seti|cs)_\w+_secret_)/i;
const HASH = /^(?:\$\w{1,12}\$|\{\w+\}|(?:sha-?\d{1,3}|md5|pbkdf2\w*|scrypt|bcrypt)[:$=-]|ENC[[(]|vault:)/i;
const ID =
  /^(?:(?:tok|pm|cus|acct|req|msg|call|org|proj|user|key_id)[_-]|arn:|urn:|0x[\da-f]{40}$|\d{4}-\d\d-\d\d)/i;
const LOCATION =
  /^(?:[\w+.-]+:\/\/|[.~]{0,2}(?:\/[a-z_.-]+){2}|[\w.+-]+@[a-z\d.-]+\.[a-z]{2,}$)|\.(?:pem|key|json|txt|ya?ml|p12|p8)$/;
const TEMPLATE =
  /^\$[A-Z_\d]+$|^\$[A-Za-z]?[a-z_]+(?:[A-Z][a-z]+)*$|^%\(|^%\w+%$|^[<[{].*[>\]}]$|[$#]\{|^\$\(|\{\{|%[sv(]$|\*{3}|\.\.\.|[xX]{6}/;
const PATTERN = /\[[^\]]{0,40}(?:a-z|A-Z|0-9)/;
const CODE =
  /^[!&*@$]?(?:[A-Za-z_$][\w$]*(?:\??\.|::|->))+[A-Za-z_$][\w$]*(?:$|[([!,;])|^[A-Za-z_$][\w$]*[([]/;

function isOtherThing(value: string): boolean {
  if ([PUBLISHABLE, HASH, ID, LOCATION, TEMPLATE, PATTERN].some((pattern) => pattern.test(value)))
    return true;
  const code = CODE.exec(value)?.[0];
  return code !== undefined && code.length > 3 && randomness(code) < LEAST_RANDOM;
}

/** Whether a value looks generated. Names such as `AWS_KMS_KEY_V2` do not: they have no long random part. */
export function isRandomSecret(value: string): boolean {
  const parts = value.match(/[A-Za-z\d]{8,}/g)?.filter(isRandomPart) ?? [];
  const isMixed = /[a-z]/.test(value) && /[A-Z]/.test(value) && /[\d!#%&*@^]/.test(value);
  const symbolsInside = value.slice(1, -1).match(/[!#$%&*@^()]/g)?.length ?? 0;
  const isRandom =
    parts.join('').length * 2 >= value.length ||
    (isMixed && ((symbolsInside >= 2 && value.length <= 32) || isRandomPart(value))) ||
    isUuid(value);
  // In a key of the form id.secret, only the last part says whether it is a placeholder.
  const secret = /\.(\w{16,})$/.exec(value)?.[1] ?? bodyOf(value);
  return isRandom && !isOtherThing(value) && !isPlaceholder(value, secret, 0);
}

export const isUuid = (value: string): boolean => /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value);

/** Leaves out a prefix such as "app-", which would pass for a word, and leading symbols. */
const bodyOf = (value: string): string => value.replace(/^(?:[a-z]{2,8}\d{0,2}[_-]){1,3}(?=.{12})|^\W+/i, '');

/** A number at the end, as in "Summer2024", does not make a word random. */
function isRandomPart(part: string): boolean {
  return randomness(part.replace(/(?<=[A-Za-z]{4})\d{1,6}\W?$/, '')) >= LEAST_RANDOM;
}

const LEET: Record<string, string> = { 0: 'o', 3: 'e', 4: 'a', 5: 's', '@': 'a', $: 's' };
const SAMPLE_WORDS =
  /pass(?:word|wd|wort)?|pwd|secret|example|sample|change(?:me|it)?|your|super|strong|secure|admin|root|user|test|dummy|token|here|some|hunter|qwerty|letmein|redacted|hidden|masked|postgres|mysql|mongo|redis|guest|foo|bar|baz|api|key|my|db/g;

/** Whether a value that is not random could still be someone's password. */
export function isChosenPassword(value: string): boolean {
  if (value.length < SHORTEST_PASSWORD || isOtherThing(value) || isPlaceholder(value, value, 0)) return false;
  return !isSamplePassword(value);
}

/** Such as "mysecretpassword" or "P@ssw0rd123". */
export function isSamplePassword(value: string): boolean {
  const words = value
    .replace(/%40/g, '@')
    .replace(/123\d*|[\W_]+$/g, '')
    .toLowerCase()
    .replace(/[0345@$]/g, (sign) => LEET[sign]!);
  const rest = words.replace(SAMPLE_WORDS, '');
  return rest.length < words.length && rest.replace(/[\W_]/g, '').length < Math.min(6, words.length / 2);
}
