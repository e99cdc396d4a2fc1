import { isObject, type JsonObject } from '../../core/json.ts';
import { ERROR_IN_REPLY, PAUSED } from '../problems.ts';
import type { Protocol, Reader } from '../protocol.ts';
import type { Event } from '../read/frames.ts';
import { authorOf, fieldsOf, readMessage } from '../read/langchain-message.ts';
import type { ReplyBuilder } from '../read/builder.ts';
import { buildRequest, withPath } from '../request.ts';
import { asList, asObject, asObjects, asText, isBlank } from '../values.ts';
import { carryRun, historyWithRuns, type Said } from './tool-runs.ts';

const RUNS = /(\/threads\/[^/]+)?\/runs(\/wait|\/stream)?\/?$/;
const OWN_EVENT = /^(values|updates|messages(\/\w+)?)(\||$)/;

export const langgraph: Protocol & Reader = {
  name: 'langgraph',
  opaque:
    /^(params\.data\.)?(\w+\.)?(messages\.)?((tool_calls\.|content\.)?id|run_id|tool_call_id|content\.signature)$/,
  /** A URL that ends in `/runs/wait` or `/runs/stream`, or a bare host with port 2024. */
  servesAt: ({ pathname, port }) =>
    /\/runs\/(wait|stream)\/?$/.test(pathname) || (port === '2024' && pathname === '/'),

  /** A thread is made for each trial, unless the URL is that of a run without one. */
  request(settings, dialogue) {
    const [runs, thread, mode] = RUNS.exec(new URL(settings.url).pathname) ?? [];
    const stateless = runs !== undefined && thread === undefined;
    const streams = settings.stream ?? mode === '/stream';
    const history = historyWithRuns(dialogue).flatMap(messagesOf);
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
    Boolean(data.__error__) ||
    !isBlank(data.__interrupt__) ||
    asObjects(data.messages).some((message) => !('role' in message) && authorOf(message) === 'agent'),
  isEvent: ({ method, params }) => typeof method === 'string' && 'namespace' in asObject(params),

  read(events, reply) {
    const live = new Map<string, JsonObject>();
    for (const event of events) {
      const data = asObject(event.data);
      if (isObject(data.params)) readProtocolEvent(asText(data.method), data.params, live, reply);
      else readEvent(event, reply);
    }
    if (hasEnded(events)) reply.ends('finished');
    else if (typeof reply.end === 'string') reply.end = undefined;
  },
};

function messagesOf({ role, text, runs }: Said): JsonObject[] {
  const steps = runs.flatMap(({ toolCallId: id, toolName: name, input, output }) => [
    { role: 'assistant', content: '', tool_calls: [{ id, name, args: input }] },
    { role: 'tool', content: output, name, tool_call_id: id },
  ]);
  return [...steps, { role, content: text }];
}

/** The older stream has no end marker. If it sends `values` at all, a finished run sends them last. */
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

function readEvent({ name, data }: Event, reply: ReplyBuilder): void {
  const [mode = ''] = name.split('|');
  if (mode === 'messages') readMessages(asObjects(data).slice(0, 1), 'append', reply);
  else if (mode.startsWith('messages/')) readMessages(asObjects(data), 'restate', reply);
  else if (mode === 'updates')
    for (const state of [data, ...Object.values(asObject(data))]) readState(state, reply);
  else if (mode === 'values' || mode === '') readState(data, reply);
}

/** A state holds the whole thread. Only what follows the user's last message answers it. */
function readState(value: unknown, reply: ReplyBuilder): void {
  const state = asObject(value);
  if (state.__error__) reply.ends(ERROR_IN_REPLY);
  // A breakpoint, such as `interrupt_before`, gives an empty list.
  if (state.__interrupt__) reply.ends(PAUSED);
  const messages = asObjects([state.messages].flat());
  const asked = messages.findLastIndex((message) => authorOf(message) === 'user');
  for (const message of messages.slice(0, asked + 1)) reply.echo(message);
  readMessages(messages.slice(asked + 1), 'restate', reply);
  carryRuns(messages.slice(asked + 1).map(fieldsOf), reply);
}

function carryRuns(messages: JsonObject[], reply: ReplyBuilder): void {
  const calls = new Map(
    messages.flatMap(({ tool_calls }) => asObjects(tool_calls)).map((call) => [call.id, call]),
  );
  for (const { tool_call_id: toolCallId, content = '' } of messages) {
    const { name, args = {} } = calls.get(toolCallId) ?? {};
    carryRun({ toolCallId, toolName: name, input: args, output: content }, reply);
  }
}

function readMessages(messages: JsonObject[], take: 'append' | 'restate', reply: ReplyBuilder): void {
  messages.forEach((message, index) => {
    if (authorOf(message) === 'agent')
      readMessage(message, asText(fieldsOf(message).id ?? index), take, reply);
    else reply.echo(message);
  });
}

/** The newer protocol. `live` holds the message that each namespace is sending: tools send text too. */
function readProtocolEvent(
  method: string,
  params: JsonObject,
  live: Map<string, JsonObject>,
  reply: ReplyBuilder,
): void {
  const data = asObject(params.data);
  const lifecycle = rootLifecycle(method, params);
  if (lifecycle === 'failed') reply.ends(ERROR_IN_REPLY);
  if (lifecycle === 'interrupted') reply.ends(PAUSED);
  if (method === 'values') readState(data, reply);
  if (method === 'tools') reply.echo(data, ['output']);
  if (method !== 'messages') return;

  const source = JSON.stringify([params.namespace, data.run_id]);
  if (data.event === 'message-start') live.set(source, data);
  const { id = source, role = 'ai' } = live.get(source) ?? {};
  if (authorOf({ role }) !== 'agent') return reply.echo(data, ['delta', 'content']);
  const delta = asObject(data.delta);
  reply.answer(id).append(delta, 'text');
  reply.reasoning(id).append(delta, 'reasoning');
  const block = asObject(delta.fields ?? data.content);
  if (asText(block.type).startsWith('tool_call')) {
    const call = reply.call(`${asText(id)} ${asText(data.index)}`).identify(block.id, block.name);
    reply.alias(block.id, call);
    call.restate(block, 'args');
  }
  reply.count(asObject(data.usage).input_tokens, asObject(data.usage).output_tokens, asText(id));
}
