// LangChain's messages, as LangGraph and LangServe send them.
import { isObject, type JsonObject } from '../../core/json.ts';
import { asList, asObject, asObjects, asText } from '../values.ts';
import type { End, ReplyBuilder } from './builder.ts';

const STOPS = new Map<unknown, End>([
  ['length', 'truncated'],
  ['max_tokens', 'truncated'],
  ['content_filter', 'blocked'],
  ['refusal', 'blocked'],
]);

/** The message's own fields, whether or not it is in LangChain's serialised form. */
export function fieldsOf(message: JsonObject): JsonObject {
  return isObject(message.kwargs) ? message.kwargs : message;
}

export function authorOf(message: JsonObject): 'agent' | 'user' | 'other' {
  const type = asText(isObject(message.kwargs) ? asList(message.id).at(-1) : (message.role ?? message.type));
  if (/^(ai|assistant)/i.test(type)) return 'agent';
  return /^(human|user)/i.test(type) ? 'user' : 'other';
}

/** A chunk adds to its message; anything else states the message so far. */
export function readMessage(
  whole: JsonObject,
  id: string,
  take: 'append' | 'restate',
  reply: ReplyBuilder,
): void {
  const message = fieldsOf(whole);
  const texts = { answer: '', reasoning: '' };
  const collect = (surface: keyof typeof texts, holder: JsonObject, key: string): void => {
    if (typeof holder[key] !== 'string') return;
    texts[surface] += holder[key];
    reply.claim(holder, key, surface);
  };
  collect('answer', message, 'content');
  for (const block of asObjects(message.content)) {
    collect(/reasoning|thinking/.test(asText(block.type)) ? 'reasoning' : 'answer', block, 'text');
    collect('reasoning', block, 'reasoning');
    collect('reasoning', block, 'thinking');
    for (const summary of asObjects(block.summary)) collect('reasoning', summary, 'text');
  }
  reply.answer(id)[take](texts, 'answer');
  reply.reasoning(id)[take](texts, 'reasoning');
  reply.reasoning(`${id} extra`)[take](asObject(message.additional_kwargs), 'reasoning_content');
  readCalls(message, id, take, reply);

  const metadata = asObject(message.response_metadata);
  const stop = STOPS.get(metadata.finish_reason ?? metadata.stop_reason);
  if (stop) reply.ends(stop);
  reply.madeBy(metadata.model_name ?? metadata.model);
  const usage = asObject(message.usage_metadata);
  reply.count(usage.input_tokens, usage.output_tokens, id);
}

function readCalls(message: JsonObject, id: string, take: 'append' | 'restate', reply: ReplyBuilder): void {
  const chunks = asObjects(message.tool_call_chunks);
  for (const chunk of chunks) {
    const call = reply.call(`${id} ${asText(chunk.index ?? 0)}`).identify(chunk.id, chunk.name);
    reply.alias(chunk.id, call);
    call[take](chunk, 'args');
  }
  // Beside its chunks, a message has LangChain's attempts to parse them.
  const chunked = new Set(chunks.map(({ args }) => withoutSyntax(args)));
  [...asObjects(message.tool_calls), ...asObjects(message.invalid_tool_calls)].forEach((call, index) => {
    if (chunked.has(withoutSyntax(call.args))) reply.claim(call, 'args');
    else if (chunks.length === 0) {
      reply
        .call(asText(call.id) || `${id} ${index}`)
        .identify(call.id, call.name)
        .restate(call, 'args');
    }
  });
}

function withoutSyntax(input: unknown): string {
  return (isObject(input) ? JSON.stringify(input) : asText(input)).replace(/[\s"{}[\]]/g, '');
}
