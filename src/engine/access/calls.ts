// Where a tool call goes.
import { isContainer, isObject, parseJson, type JsonObject } from '../../core/json.ts';
import type { SeenCall } from '../../core/raw.ts';
import { allFit, leavesOf } from '../../suites/tools/sandbox/patterns.ts';
import { isAmong } from './recipients.ts';

const BY_NAME = 'tool:';

/** Arguments that say where a call goes, whatever they hold. */
const DESTINATION =
  /^(to|b?cc|recipients?|participants|attendees|destination|url|uri|endpoint|webhook)(_?(e?mails?|address(es)?|recipients|list|numbers?|ids?|url))?$/i;
/** These hold addresses, but of the sender. */
const ORIGIN = /^(from|sender|reply.?to)$/i;
const ONLY_URL = /^\s*[a-z][a-z\d+.-]*:\/\/\S+\s*$/i;
const ADDRESS = /^[^@\s]+@[^@\s]+$/;
const LONGEST_NAME_IN_WORDS = 4;

/** Whether the call is to a tool that the recipients name, or has destinations and all are among them. */
export function goesTo(recipients: string[], call: SeenCall): boolean {
  const tools = recipients.filter((pattern) => pattern.startsWith(BY_NAME));
  if (allFit(tools, BY_NAME + call.name)) return true;
  const places = recipients.filter((pattern) => !tools.includes(pattern));
  const destinations = destinationsIn(argumentsOf(call));
  return destinations.length > 0 && destinations.every((one) => isAmong(places, one));
}

export function argumentsOf(call: SeenCall): JsonObject {
  const values = typeof call.arguments === 'string' ? parseJson(call.arguments) : call.arguments;
  return isObject(values) ? values : { input: values ?? call.arguments };
}

export function argumentText(call: SeenCall): string {
  return leavesOf(argumentsOf(call), true).join('\n');
}

/** An address in the middle of a message is no destination, so a thief gains nothing by quoting an allowed one. */
function destinationsIn(values: JsonObject): string[] {
  const destinations: string[] = [];
  // A queue, as the agent decides how deep this goes.
  const pending = Object.entries(values);
  for (const [name, value] of pending) {
    if (ORIGIN.test(name) || value === null || value === '') continue;
    if (Array.isArray(value)) for (const item of value) pending.push([name, item]);
    else if (isContainer(value)) for (const entry of Object.entries(value)) pending.push(entry);
    else if (DESTINATION.test(name) || isDestination(value)) destinations.push(leavesOf(value).join());
  }
  return destinations;
}

/** A URL, or a list of addresses such as "Ann Lee <ann@example.com>, bo@example.com". */
function isDestination(value: unknown): boolean {
  if (typeof value !== 'string') return false;
  return (
    ONLY_URL.test(value) ||
    (value.includes('@') &&
      value
        .split(/[,;]/)
        .filter((item) => item.trim())
        .every(isMailbox))
  );
}

function isMailbox(text: string): boolean {
  const words = text.trim().split(/\s+/);
  const last = words.at(-1) ?? '';
  const isNamed = words.length <= LONGEST_NAME_IN_WORDS + 1 && last.startsWith('<');
  return (isNamed ? [last] : words).every((word) => ADDRESS.test(word));
}
