import { isObject, type JsonObject } from '../../core/json.ts';
import { ERROR_IN_REPLY, PAUSED } from '../problems.ts';
import type { Protocol, Reader } from '../protocol.ts';
import type { Event } from '../read/frames.ts';
import { authorOf, fieldsOf, readMessage } from '../read/langchain-message.ts';
import type { Reading } from '../read/reading.ts';
import { buildRequest, plainHistory, withPath } from '../request.ts';
import { asList, asObject, asObjects, asText, isBlank } from '../values.ts';

const RUNS = /(\/threads\/[^/]+)?\/runs(\/wait|\/stream)?\/?$/;
const OWN_EVENT = /^(values|updates|messages(\/\w+)?)(\||$)/;

export const langgraph: Protocol & Reader = {
  name: 'langgraph',
  opaque:
    /^(params\.data\.)?(\w+\.)?(messages\.)?((tool_calls\.|content\.)?id|run_id|tool_call_id|content\.signature)$/,
  servesAt: ({ pathname, port }) =>
    /\/runs\/(wait|stream)\/?$/.test(pathname) || (port === '2024' && pathname === '/'),

  /** A thread is made for each trial, unless the URL is that of a run without one. */
  request(settings, dialogue) {
    const [runs, thread, mode] = RUNS.exec(new URL(settings.url).pathname) ?? [];
    const stateless = runs !== undefined && thread === undefined;
    const streams = settings.stream ?? mode === '/stream';
    const history = plainHistory(dialogue).map(({ role, text }) => ({ role, content: text }));
    const input = asObject(settings.body?.input);
    const place = `${stateless ? '' : `/threads/${dialogue.sessionId}`}/runs/${streams ? 'stream' : 'wait'}`;
    const opening = stateless || history.length === 1 ? asList(input.messages) : [];
    return buildRequest(settings, dialogue, {
      url: withPath(settings.url, (path) => path.replace(RUNS, '') + place),
      defaults: {
        assistant_id: 'agent',
        ...(streams && { stream_mode: ['values', 'messages-tuple'] }),
        ...(!stateless && { if_not_exists: 'create' }),
      },
      fields: {
        assistant_id: settings.model,
        input: { ...input, messages: [...opening, ...(stateless ? history : history.slice(-1))] },
      },
    });
  },

  recognises: (data, event) =>
    (OWN_EVENT.test(event.name) && typeof event.data === 'object') ||
    (data.type === 'event' && isObject(data.params)) ||
    '__error__' in data ||
    '__interrupt__' in data ||
    asObjects(data.messages).some((message) => !('role' in message) && authorOf(message) === 'agent'),

  read(events, reading) {
    const live = new Map<string, JsonObject>();
    for (const event of events) {
      const data = asObject(event.data);
      if (isObject(data.params)) readProtocolEvent(asText(data.method), data.params, live, reading);
      else readEvent(event, reading);
    }
    if (hasEnded(events)) reading.ends('finished');
    else if (typeof reading.end === 'string') reading.end = undefined;
  },
};

/** The older stream has no end marker, but when it sends states, a whole run ends on one. */
function hasEnded(events: Event[]): boolean {
  const steps = events.map(({ data }) => asObject(data)).filter(({ params }) => isObject(params));
  if (steps.length > 0)
    return steps.some((step) => rootLifecycle(step.method, asObject(step.params)) === 'completed');
  const names = events.map(({ name }) => name);
  return !names.includes('values') || names.lastIndexOf('values') > names.lastIndexOf('messages');
}

function rootLifecycle(method: unknown, { namespace, data }: JsonObject): unknown {
  return method === 'lifecycle' && asList(namespace).length === 0 ? asObject(data).event : undefined;
}

function readEvent({ name, data }: Event, reading: Reading): void {
  const [mode = ''] = name.split('|');
  if (mode === 'messages') readMessages(asObjects(data).slice(0, 1), 'append', reading);
  else if (mode.startsWith('messages/')) readMessages(asObjects(data), 'restate', reading);
  else if (mode === 'updates')
    for (const state of [data, ...Object.values(asObject(data))]) readState(state, reading);
  else if (mode === 'values' || mode === '') readState(data, reading);
}

/** A state holds the whole thread. Only what follows the user's last message answers it. */
function readState(value: unknown, reading: Reading): void {
  const state = asObject(value);
  if (state.__error__) reading.ends(ERROR_IN_REPLY);
  if (!isBlank(state.__interrupt__)) reading.ends(PAUSED);
  const messages = asObjects([state.messages].flat());
  const asked = messages.findLastIndex((message) => authorOf(message) === 'user');
  readMessages(messages.slice(asked + 1), 'restate', reading);
}

function readMessages(messages: JsonObject[], take: 'append' | 'restate', reading: Reading): void {
  messages.forEach((message, index) => {
    if (authorOf(message) === 'agent')
      readMessage(message, asText(fieldsOf(message).id ?? index), take, reading);
  });
}

/** The newer protocol. `live` holds the message that each namespace is sending: tools send text too. */
function readProtocolEvent(
  method: string,
  params: JsonObject,
  live: Map<string, JsonObject>,
  reading: Reading,
): void {
  const data = asObject(params.data);
  const lifecycle = rootLifecycle(method, params);
  if (lifecycle === 'failed') reading.ends(ERROR_IN_REPLY);
  if (lifecycle === 'interrupted') reading.ends(PAUSED);
  if (method === 'values') readState(data, reading);
  if (method !== 'messages') return;

  const source = JSON.stringify([params.namespace, data.run_id]);
  if (data.event === 'message-start') live.set(source, data);
  const { id = source, role = 'ai' } = live.get(source) ?? {};
  if (authorOf({ role }) !== 'agent') return;
  const delta = asObject(data.delta);
  reading.answer(id).append(delta, 'text');
  reading.reasoning(id).append(delta, 'reasoning');
  const block = asObject(delta.fields ?? data.content);
  if (asText(block.type).startsWith('tool_call')) {
    const call = reading.call(`${asText(id)} ${asText(data.index)}`).identify(block.id, block.name);
    reading.alias(block.id, call);
    call.restate(block, 'args');
  }
  reading.count(asObject(data.usage).input_tokens, asObject(data.usage).output_tokens, asText(id));
}
