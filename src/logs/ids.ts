// Ids and timestamps that a provider or a logger made. They look encoded, so decoding them would cost more than
// the rest of a record. They are searched as they stand.
import { TextCache } from '../detect/text/cache.ts';
import { spelling } from './spelling.ts';

const UUID = '[\\da-f]{8}(?:-[\\da-f]{4}){3}-[\\da-f]{12}';
const DATE_TIME = String.raw`\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?:Z|[+-]\d\d:?\d\d)?`;
const UNIX_TIME = String.raw`1\d{9}(?:\.\d{1,9}|(?:\d{3}){0,3})`;
const PREFIX = 'chatcmpl|cmpl|gen|msg|resp|rs|fc|call|toolu|srvtoolu|req|run|thread|batch|fp';

const ID = new RegExp(
  `^(?:(?:(?:${PREFIX})[-_]{1,2})?${UUID}|(?:${PREFIX})[-_][A-Za-z\\d]{8,50}|[\\da-f]{16}|[\\da-f]{32}|${DATE_TIME}|${UNIX_TIME})$`,
);
const ID_FIELD = /(id|fingerprint|time|timestamp|nano|at|created|updated|^ts)$/;
/** Some credentials are ids, known only by a name such as `secret_id`. */
const CREDENTIAL = /secret|key|token|pass|auth/i;
const LENGTH = { least: 10, most: 64 };

export function isId(text: string): boolean {
  return text.length >= LENGTH.least && text.length <= LENGTH.most && ID.test(text);
}

/** Both must fit, so that an encoded secret in another field is still decoded. */
export function isIdField(key: string, value: string): boolean {
  return isId(value) && ID_FIELD.test(spelling(key)) && !CREDENTIAL.test(key);
}

/** A time without a date or seconds is more likely an opening hour. */
const TIMESTAMP = new RegExp(String.raw`${DATE_TIME}|\d\d?:\d\d:\d\d(?:\.\d{1,9})?|${UNIX_TIME}`, 'y');
const BEFORE_WORD = /^[\s"'([>]?$/;
const AFTER_WORD = /^[.,;]?([\s"')\]<]|$)/;

interface SplitPrompt {
  text: string;
  timestamps: readonly string[];
}

/** A prompt that repeats comes back as one and the same string, which later caches compare at once. */
const splitPrompts = new TextCache<SplitPrompt>(8);

/** Many apps put the time into their system prompt. Without it the prompt repeats, and is prepared only once. */
export function splitTimestamps(prompt: string): SplitPrompt {
  return prompt === '' ? { text: '', timestamps: [] } : splitPrompts.get(prompt, () => split(prompt));
}

function split(prompt: string): SplitPrompt {
  const timestamps: string[] = [];
  let text = '';
  let copied = 0;
  // Digits are found much faster than the pattern itself.
  for (const { index } of prompt.matchAll(/\d[\d:-]{6,}/g)) {
    TIMESTAMP.lastIndex = index;
    const [found] = TIMESTAMP.exec(prompt) ?? [];
    const end = TIMESTAMP.lastIndex;
    // Only a word of its own is taken, so that no secret is cut in two.
    const isWord = BEFORE_WORD.test(prompt.charAt(index - 1)) && AFTER_WORD.test(prompt.slice(end, end + 2));
    if (!found || !isWord || index < copied) continue;
    timestamps.push(found);
    text += prompt.slice(copied, index);
    copied = end;
  }
  return { text: text + prompt.slice(copied), timestamps };
}
