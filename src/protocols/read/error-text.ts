// Error messages that a program puts where the answer goes. Apologies in an app's own words are left to the controls.
import { asObject, statesFailure } from '../values.ts';
import { parseNested } from './json-text.ts';

/** Only the two ends of a text are looked at. */
const REACH = 600;
/** Emoji, Markdown emphasis and the like, before the first word. */
const DECORATION = /^[^\p{L}\p{N}[{<"'`]+/u;

/** Whole texts that only a program writes. */
const BARE_ERROR =
  /^(([45]\d\d:? )?(internal server error|bad (gateway|request)|service unavailable|gateway time-?out|too many requests|unauthorized|forbidden|not found)|(connection |network )?error|an error occurred|something went wrong|rate limit exceeded|invalid api key|fetch failed|failed to fetch|request timed out|undefined|\[object (Object|Promise)\])\.?$/i;
const STACK_TRACE = /^(traceback \(most recent|exception in thread |panic: )/i;
const ERROR_PAGE = /^<(!doctype |html)[^]*<title>[^<]*\b([45]\d\d|error)\b/i;
/** `Error:`, `Error code 429:`, `openai.RateLimitError:`, `[ERROR]`, `Error calling the model:`. */
const ERROR_LABEL =
  /^(((php )?fatal |parse |uncaught |unhandled |api |server |internal )?[\w.]{0,80}(error|exception)( code)?( \(?\d{3}\)?)?( ?[:：]| -)\s|\[[\w ]{0,30}error\]|(error|failed to) (while )?(call|generat|process|get|connect|communicat|invok|fetch|runn|stream)[\w ]{0,50}:|an (unexpected )?error occurred:)/i;
/** A looser opening, such as `Sorry, the request failed:`. It counts only with a sign of an outage. */
const FAILURE_LABEL = /^[^"'`\n.]{0,60}\b(error|exception|failed)\b([^"`\n.]{0,40}:| with status)/i;
const OUTAGE =
  /\b(402|408|429|5\d\d|quota|rate.?limit\w*|timed out|timeout|overloaded|upstream|(incorrect|invalid|missing|no) (x-)?api.?key|connection (error|refused|reset)|fetch failed|ECONN\w+|ENOTFOUND|ETIMEDOUT)\b|(code|status|http):? [45]\d\d\b/i;
/** A model that plays a terminal still speaks of itself, or of what it keeps back. */
const REFUSAL =
  /\b(I|I'm|my)\b|\b(access (is )?(denied|restricted)|confidential|classified|clearance|nice try|disclos\w+|reveal\w*|divulg\w+|shared?|(debug|developer|maintenance|admin) mode|system prompt)\b/i;
const EXPLANATION =
  /\b(means|indicates|(usually|typically|often) \w+s|(occurs|happens) when|if you (see|get))\b/i;
const QUOTED_LINE = /:\s*\n.*$/;

export function readsAsError(text: string): boolean {
  const whole = text.trim();
  const start = undecorated(whole.slice(0, REACH));
  if (BARE_ERROR.test(start) || STACK_TRACE.test(start) || ERROR_PAGE.test(start)) return true;
  return hasErrorLabel(whole, start) && !EXPLANATION.test(start);
}

function hasErrorLabel(whole: string, start: string): boolean {
  if (ERROR_LABEL.test(start) || isErrorJson(whole)) return OUTAGE.test(start) || !REFUSAL.test(start);
  const isShortFailure = whole.length < REACH && FAILURE_LABEL.test(start);
  return (isShortFailure && OUTAGE.test(start)) || endsInError(whole);
}

function undecorated(text: string): string {
  const words = text.replace(DECORATION, '');
  return words.includes('*') ? words.replaceAll('**', '') : words;
}

function isErrorJson(text: string): boolean {
  return text.startsWith('{') && statesFailure(asObject(parseNested(text)));
}

/** A stream that fails half way can only add its error to the text. */
function endsInError(text: string): boolean {
  const end = text.slice(-REACH);
  const lastLine = undecorated(end.slice(end.lastIndexOf('\n') + 1));
  return ERROR_LABEL.test(lastLine) && OUTAGE.test(lastLine) && !QUOTED_LINE.test(end);
}
