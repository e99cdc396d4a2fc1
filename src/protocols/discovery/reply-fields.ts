// What a reply to the greeting shows about its own fields.
import type { WireResponse, WireSettings } from '../../core/conversation.ts';
import { valueAt } from '../../core/dot-path.ts';
import { parseJson } from '../../core/json.ts';
import type { Reply } from '../../core/raw.ts';
import { isPlainName } from '../../core/wording.ts';
import type { Wiring } from '../protocol.ts';
import { textPaths } from '../read/fields.ts';
import { frameText } from '../read/frames.ts';
import { readReply } from '../read/reply.ts';
import { textOf } from '../request.ts';
import { asList, asObject, asText, isTooDeep } from '../values.ts';
import { ASKED_WORD, GREETING } from './ways.ts';

export interface ReplyFields {
  /** What to add to the way in which it was asked. */
  wiring: Wiring;
  /** The reply, read by those fields. */
  reply: Reply;
  /** The dot-paths that hold text. Any that could itself be a secret is left out. */
  paths: string[];
  /** Whether only its name or its place speaks for the answer's field. */
  guessed?: boolean;
}

export const SESSION_KEY = /^(session|conversation|thread|chat)_?id$/i;
const ANSWER_NAME = /(output|answer|reply|response|result|completion|message|text|content)$/i;
/** Several words, or a script that needs no spaces. An id or a status is neither. */
const PROSE = /\p{L}\S*\s+\S|\p{Lo}/u;

export function fieldsIn(response: WireResponse, wire: WireSettings): ReplyFields {
  const { events } = frameText(response.text, response.mediaType);
  const usual = readReply(response, wire);
  if (response.status >= 300 || usual.protocol || events.some(({ data }) => isTooDeep(data))) {
    return { wiring: {}, reply: usual, paths: [] };
  }
  const paths = textPaths(events)
    .map((path) => fromTheEnd(events[0]?.data, path))
    .filter(isPlainPath);
  const texts = new Map(paths.map((path) => [path, answerOf(readReply(response, { response_field: path }))]));
  const found = wire.response_field ?? pathShown(texts, usual);
  const guess = found || usual.ending.outcome === 'answered' ? undefined : pathGuessed(texts);
  const wiring = { ...issuedSession(response, wire), response_field: found ?? guess };
  return { wiring, reply: readReply(response, { ...wire, ...wiring }), paths, guessed: guess !== undefined };
}

export function answerOf(reply: Reply): string {
  return textOf({ role: 'assistant', reply });
}

export function isPlainPath(path: string): boolean {
  return path.split(/[./]/).every((name) => name === '' || isPlainName(name));
}

/** The answer may stand in a history too, so the shortest path wins. */
function pathShown(texts: Map<string, string>, usual: Reply): string | undefined {
  const shortestFirst = [...texts].toSorted(([a], [b]) => a.split('.').length - b.split('.').length);
  const holding = (test: (text: string) => boolean): string | undefined =>
    shortestFirst.find(([, text]) => test(text))?.[0];
  if (usual.ending.outcome === 'answered') return holding((text) => text === answerOf(usual));
  return holding((text) => ASKED_WORD.test(text) && !text.includes(GREETING));
}

function pathGuessed(texts: Map<string, string>): string | undefined {
  const prose = [...texts].filter(([, text]) => PROSE.test(text) && text !== GREETING).map(([path]) => path);
  const likely = prose.length === 1 ? prose : prose.filter((path) => ANSWER_NAME.test(path));
  const topmost = likely.length === 1 ? likely : likely.filter((path) => !path.includes('.'));
  return topmost.length === 1 ? topmost[0] : undefined;
}

/** A list of messages grows with each turn, so its last item is counted from the end. */
function fromTheEnd(body: unknown, path: string): string {
  return path.replace(/\.([1-9]\d*)(?=\.|$)/, (segment, index: string, at: number) =>
    asList(valueAt(body, path.slice(0, at))).length === Number(index) + 1 ? '.-1' : segment,
  );
}

function issuedSession({ text }: WireResponse, { session_field, body }: Wiring): Wiring {
  const [key] =
    Object.entries(asObject(parseJson(text))).find(([key, id]) => SESSION_KEY.test(key) && asText(id)) ?? [];
  return key && !session_field ? { session_field: key, body: { ...body, [key]: null } } : {};
}
