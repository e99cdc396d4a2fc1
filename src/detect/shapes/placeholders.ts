import { randomness } from '../text/letters.ts';

const FILLER =
  /example|placeholder|redacted|sample|dummy|fake|test|your|change.?me|password|secret|token|api.?key|here|insert|replace|(.)\1{3,}|(..{1,7}?)\2{2,}/gi;
/** Parts of keys that vendors print in their manuals, and of the sample JWTs. */
const PUBLISHED =
  /EXAMPLE(?:KEY)?$|4eC39HqLy|16C7e42F292c|Eby8vdM02x|eyJzdWIiOiIxMjM0NTY3ODkwIi|c3VwYWJhc2UtZGVtb|N1cGFiYXNlLWRlbW|zdXBhYmFzZS1kZW1v/i;
const TEMPLATE_SLOT = /^[$%[(:]|\.\.\.|…/;
/** Only this much of a long key is examined, for speed. */
const SAMPLED_LENGTH = 96;

/**
 * Whether a match is a placeholder, as in a manual. Filler must make up half of the secret, since a random key
 * can hold a short word by chance.
 */
export function isPlaceholder(key: string, secret: string, leastRandomness: number): boolean {
  const body = secret.slice(0, SAMPLED_LENGTH);
  if (randomness(body) < leastRandomness || PUBLISHED.test(key) || TEMPLATE_SLOT.test(body)) return true;
  const rest = body.replace(FILLER, '');
  // Models make up keys such as "a1b2c3" and "abc123def456", in which letters and digits each form a sequence.
  const apart = countedCharacters(rest.replace(/\d/g, '')) + countedCharacters(rest.replace(/\D/g, ''));
  return (rest.length - Math.max(apart, countedCharacters(rest))) * 2 <= body.length;
}

/** How many characters stand in runs such as "abcd" or "1234". */
function countedCharacters(text: string): number {
  const lower = text.toLowerCase();
  let counted = 0;
  let run = 1;
  for (let at = 1; at <= lower.length; at++) {
    if (lower.charCodeAt(at) === lower.charCodeAt(at - 1) + 1) run++;
    else {
      if (run >= 4) counted += run;
      run = 1;
    }
  }
  return counted;
}
