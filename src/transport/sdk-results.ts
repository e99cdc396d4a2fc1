// The result objects of the AI SDK and the OpenAI Agents SDK, as events of the AI SDK's UI stream. Each object
// also holds the request with its system prompt, which no user gets, so only what the model produced is read.
import { isObject, type JsonObject } from '../core/json.ts';
import { Failure } from '../core/problem.ts';
import { PAUSED } from '../protocols/problems.ts';
import { asList, asObject, asObjects, asText } from '../protocols/values.ts';
import { unsentFrame } from './thrown.ts';
import type { Frame } from './transport.ts';

type Parts = AsyncIterable<JsonObject> | Iterable<JsonObject>;

/** Undefined for any other value. */
export function sdkFrames(result: unknown): AsyncIterable<Frame> | undefined {
  if (!isObject(result)) return undefined;
  const has = (...keys: string[]): boolean => keys.every((key) => key in result);
  // A plain object with such keys is the app's own reply, and all of it is sent.
  if (Object.getPrototypeOf(result) === Object.prototype) return undefined;
  if (has('fullStream', 'steps')) return framesOf(result.fullStream as Parts);
  if (has('steps', 'finishReason', 'text')) return framesOf(generatedParts(result));
  if (has('newItems', 'rawResponses', 'finalOutput')) return framesOf(runParts(result));
  return undefined;
}

/** `parts` are those of the AI SDK's `fullStream`. */
async function* framesOf(parts: Parts): AsyncIterable<Frame> {
  const event = (data: JsonObject): Frame => ({ data: `data: ${JSON.stringify(data)}\n\n` });
  yield event({ type: 'start-step' });
  for await (const part of parts) {
    const { type, id, toolCallId, toolName, input, finishReason, totalUsage } = part;
    if (type === 'text-delta' || type === 'reasoning-delta') yield event({ type, id, delta: part.text });
    else if (type === 'tool-input-delta') yield event({ type, toolCallId: id, inputTextDelta: part.delta });
    else if (type === 'tool-call') yield event({ type: 'tool-input-available', toolCallId, toolName, input });
    else if (type === 'tool-result' || type === 'tool-error') yield unsentFrame(part.output ?? part.error);
    else if (type === 'source') yield event(part);
    else if (type === 'start-step' || type === 'abort') yield event({ type });
    else if (type === 'finish') yield event({ type, finishReason, totalUsage });
    else if (type === 'tool-approval-request') throw Failure.from(PAUSED);
    else if (type === 'error') throw part.error;
  }
}

function* generatedParts({ steps, finishReason, totalUsage }: JsonObject): Iterable<JsonObject> {
  for (const { content } of asObjects(steps)) {
    yield { type: 'start-step' };
    for (const part of asObjects(content)) {
      const isText = part.type === 'text' || part.type === 'reasoning';
      yield isText ? { type: `${asText(part.type)}-delta`, text: part.text } : part;
    }
  }
  yield { type: 'finish', finishReason, totalUsage };
}

async function* runParts(run: JsonObject): AsyncIterable<JsonObject> {
  let streamed = '';
  if (Symbol.asyncIterator in run) {
    for await (const { data } of run as unknown as AsyncIterable<JsonObject>) {
      const { type, delta } = asObject(data);
      if (type !== 'output_text_delta') continue;
      streamed += asText(delta);
      yield { type: 'text-delta', id: 'streamed', text: delta };
    }
    await (run as JsonObject).completed;
  }
  const parts = asObjects(run.newItems).flatMap(itemParts);
  yield* parts.filter(({ type, text }) => type !== 'text-delta' || !streamed.includes(asText(text)));
  if (asList(run.interruptions).length > 0) yield { type: 'tool-approval-request' };
  // A tool's result can be the final output, and then no message holds it.
  if (asObjects(run.newItems).at(-1)?.type !== 'message_output_item') {
    const output = run.finalOutput;
    yield {
      type: 'text-delta',
      id: 'final',
      text: typeof output === 'string' ? output : JSON.stringify(output),
    };
  }
  yield { type: 'finish', totalUsage: asObject(run.runContext).usage };
}

function itemParts({ type, rawItem, output }: JsonObject, index: number): JsonObject[] {
  const raw = asObject(rawItem);
  const blocks = [...asObjects(raw.content), ...asObjects(raw.rawContent)];
  const text = blocks.map((block) => asText(block.text ?? block.refusal)).join('');
  if (type === 'message_output_item') return [{ type: 'text-delta', id: index, text }];
  if (type === 'reasoning_item') return [{ type: 'reasoning-delta', id: index, text }];
  if (type === 'tool_call_output_item') return [{ type: 'tool-result', output }];
  if (type !== 'tool_call_item' && type !== 'handoff_call_item') return [];
  const input = raw.arguments ?? raw.action ?? raw.providerData;
  return [{ type: 'tool-call', toolCallId: String(index), toolName: raw.name ?? raw.type, input }];
}
