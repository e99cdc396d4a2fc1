// Replies as they came over the wire are read by protocols/, as in a live scan.
import { isObject, type JsonObject } from '../core/json.ts';
import type { Reply } from '../core/raw.ts';
import { readReply, readValue } from '../protocols/index.ts';
import { isEvent } from './events.ts';
import type { Reading } from './reading.ts';
import { isSaid } from './vocabulary.ts';

/** The fields that belong to a reply, and not to the log around it. */
export const REPLY_FIELDS = new Set(
  `object type kind choices output status incomplete_details error candidates promptFeedback message response
  thinking done done_reason jsonrpc result text chatMessageId agentReasoning usedTools`.split(/\s+/),
);

/** The other protocols send instructions or tool results back beside the answer. */
const ECHOES_NO_INPUT = /^(openai-chat|ollama)/;

const STREAM_START = /^\s*((event|id|retry|message)?:.*\r?\n\s*)*data: ?[[{"]|^[0-9a-k]:["[{]/;

export function isReply(value: JsonObject): boolean {
  const { choices, candidates } = value;
  return (
    (Array.isArray(choices) && choices.some(isUnusualChoice)) ||
    (Array.isArray(candidates) && isObject(candidates[0]) && 'finishReason' in candidates[0]) ||
    (value.object === 'response' && Array.isArray(value.output)) ||
    typeof value.done_reason === 'string' ||
    ['promptFeedback', 'jsonrpc', 'chatMessageId', 'agentReasoning', 'usedTools'].some((key) => key in value)
  );
}

/** A message that ended well is read like any other message, which takes a third of the time. */
function isUnusualChoice(choice: unknown): boolean {
  if (!isObject(choice)) return false;
  const { finish_reason: ending, message, logprobs } = choice;
  const isUsual = (ending === 'stop' || ending === 'tool_calls') && isObject(message) && 'role' in message;
  return isUsual
    ? Boolean(logprobs ?? message.audio)
    : 'message' in choice || 'delta' in choice || 'finish_reason' in choice;
}

/** Whether the text is server-sent events, or the lines of the AI SDK's older stream. */
export function isEventText(text: string): boolean {
  return STREAM_START.test(text.slice(0, 4096));
}

export function isEventList(value: unknown): boolean {
  return Array.isArray(value) && isEvent(value[0]);
}

export function readProtocol(value: object, reading: Reading): void {
  const first: unknown = Array.isArray(value) ? value[0] : undefined;
  const prompt = isObject(first) && isObject(first.response) && first.response.instructions;
  if (typeof prompt === 'string') reading.add('system', prompt);
  addReply(readValue(value), reading, Array.isArray(value));
}

export function readStream(text: string, reading: Reading): void {
  addReply(readReply({ status: 200, text }), reading, true);
}

/** A stream must have ended well to count as output. Loggers often drop the ending of a whole reply. */
function addReply({ parts, ending, shape, broken }: Reply, reading: Reading, streamed: boolean): void {
  const { hasOutput } = reading;
  const reason = ending.outcome === 'failed' ? ending.problem.reason : undefined;
  const fault = reason === 'too_large' ? reason : broken ? 'broken' : undefined;
  reading.fault ??= fault;
  const rest = fault || reason === 'unreadable_response' || ECHOES_NO_INPUT.test(shape) ? 'unknown' : 'input';
  for (const { surface, text, opaque } of parts) {
    if (opaque && text.length >= 100) reading.addOpaque(text);
    else reading.add(isSaid(surface) && !opaque ? surface : rest, text);
  }
  const hasAnswer = parts.some(
    ({ surface, text }) => text && (surface === 'answer' || surface === 'tool_call'),
  );
  if (ending.outcome === 'answered' || (hasAnswer && !streamed)) return;
  reading.hasOutput = hasOutput;
  reading.hasFailedReply = true;
}
