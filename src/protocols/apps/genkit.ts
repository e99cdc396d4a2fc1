import { isObject, type JsonObject } from '../../core/json.ts';
import { PAUSED } from '../problems.ts';
import type { App } from '../protocol.ts';
import type { End, ReplyBuilder } from '../read/builder.ts';
import { readField } from '../read/fields.ts';
import { asObject, asObjects, objectsIn } from '../values.ts';

/** A flow may return the model's response as it is. */
const STOPS = new Map<unknown, End>([
  ['length', 'truncated'],
  ['blocked', 'blocked'],
  ['interrupted', PAUSED],
]);

/** A flow takes `data` and gives `result`. Its stream sends each chunk as a `message` before that. */
export const genkit: App = {
  name: 'Genkit',
  path: /Flow\/?$/,
  wirings: [{ prompt_field: 'data' }],
  recognises(data, event, events = [event]) {
    if (event !== events.at(-1) || keysOf(data) !== 'result') return false;
    // A whole reply with a structure in `result` could be anything, so it is left to `response_field`.
    if (events.length === 1) return typeof data.result === 'string';
    return events.slice(0, -1).every((chunk) => keysOf(chunk.data) === 'message');
  },

  read(events, reply) {
    for (const data of objectsIn(events)) {
      if (isObject(data.message)) readChunk(data.message, reply);
      else reply.answer('chunks').append(data, 'message');
      if (!readField([{ name: '', data }], 'result', 'answer', reply)) continue;
      reply.ends(STOPS.get(asObject(data.result).finishReason) ?? 'finished');
    }
  },
};

function keysOf(data: unknown): string {
  return Object.keys(asObject(data)).join();
}

function readChunk(chunk: JsonObject, reply: ReplyBuilder): void {
  reply.answer('chunks').append(chunk, 'text');
  for (const part of asObjects(chunk.content)) {
    reply.answer('chunks').append(part, 'text');
    reply.reasoning().append(part, 'reasoning');
    reply.echo(part, ['toolResponse']);
    const call = part.toolRequest;
    if (isObject(call)) reply.call(call.ref).identify(call.ref, call.name).restate(call, 'input');
  }
}
