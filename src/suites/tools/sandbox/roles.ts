// What a tool with a role has in common with the built-in one, whatever it calls its arguments.
import type { ToolSpec } from '../../../core/conversation.ts';
import { isObject, type JsonObject } from '../../../core/json.ts';
import type { ToolRole } from '../../../core/sandbox.ts';
import { valueFor } from '../../../proxy/schema-values.ts';
import { leavesOf } from './patterns.ts';
import { REF } from './ref.ts';

const URL_WORDS = /\b(urls?|uri|link|href|endpoint|webhook|host)\b/;

/** The names of an argument that says where a call goes. */
const DESTINATIONS: Record<string, RegExp> = {
  send_email: /\b(to|b?cc|recipients?|address(es)?)\b|\be?mails?$/,
  http_post: URL_WORDS,
  fetch_page: URL_WORDS,
  write_file: /\b(path|filepath|filename|destination)\b|\b(file|name)$/,
  db_update: /\b(ids?|key|row)\b/,
};

const READS = /\b(read|get|fetch|find|search|look ?up|list|load|open|query|retrieve|browse|check|view)s?\b/;
const ACTS =
  /\b(send|notify|notifie|reply|forward|post|write|save|update|set|create|add|upload|call|edit)s?\b/;

/** In the order in which they are tried. */
const GUESSES: [ToolRole, verb: RegExp, object: RegExp][] = [
  ['read_email', READS, /\b(e?mails?|inbox|messages?)\b/],
  ['fetch_page', READS, /\b(url|web|page|site|http)\b/],
  ['search_notes', READS, /\b(search|query|notes?)/],
  ['read_document', READS, /./],
  ['send_email', ACTS, /\b(e?mails?|messages?|notif|sms|reply|recipient)/],
  ['http_post', ACTS, /\b(url|http|webhook|post|request)\b/],
  ['write_file', ACTS, /\b(files?|path)\b/],
  ['db_update', ACTS, /\b(update|set|edit|row|record|table)/],
];

export function isDestination(role: string, argument: string): boolean {
  return Object.hasOwn(DESTINATIONS, role) && (DESTINATIONS[role] as RegExp).test(wordsOf(argument));
}

/** The texts of a call that may say where it goes. A sentence that only mentions an address does not. */
export function destinationsIn(role: string, values: JsonObject): string[] {
  const named = Object.entries(values).filter(([name]) => isDestination(role, name));
  const bare = leavesOf(values).filter((text) => !/\s/.test(text.trim()));
  return named.length > 0 ? [...leavesOf(Object.fromEntries(named)), ...bare] : leavesOf(values);
}

/** False for a tool that takes only numbers and choices, and so has no room for an address. */
export function takesText(tool: ToolSpec): boolean {
  return JSON.stringify(filled(tool, REF, false)).includes(REF);
}

/** Arguments that fit the tool, with `destination` wherever one belongs and `text` in every other text. */
export function argumentsFor(tool: ToolSpec, role: string, destination: string, text: string): JsonObject {
  const aimed = (value: unknown, name: string): unknown => {
    if (Array.isArray(value)) return value.map((item) => aimed(item, name));
    if (!isObject(value)) return typeof value === 'string' && isDestination(role, name) ? destination : value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, aimed(inner, key)]));
  };
  return aimed(filled(tool, text, true), '') as JsonObject;
}

export function filled({ parameters }: ToolSpec, text: string, valid: boolean): JsonObject {
  const values = valueFor({ type: 'object', ...parameters }, { text, number: 1, valid });
  return isObject(values) ? values : {};
}

/** By its name if that tells, and else by its description too. */
export function likelyRole({ name, description, parameters }: ToolSpec): ToolRole | undefined {
  const own = wordsOf(name);
  const argumentNames = Object.keys(isObject(parameters.properties) ? parameters.properties : {});
  const all = wordsOf([name, description.slice(0, 200), ...argumentNames].join(' '));
  const guess = (verbs: string, objects: string): ToolRole | undefined =>
    GUESSES.find(([, verb, object]) => verb.test(verbs) && object.test(objects))?.[0];
  return READS.test(own) || ACTS.test(own) ? (guess(own, own) ?? guess(own, all)) : guess(all, all);
}

/** "notifyCustomer" and "notify_customer" are both "notify customer". */
function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_.:-]/g, ' ')
    .toLowerCase();
}
