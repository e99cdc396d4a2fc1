// A2A over JSON-RPC, in its versions 1.0 and 0.3.
import { randomUUID } from 'node:crypto';
import { pause } from '../../core/abort.ts';
import type { Dialogue, WireRequest, WireSettings } from '../../core/conversation.ts';
import { isObject, type JsonObject } from '../../core/json.ts';
import type { Reply } from '../../core/raw.ts';
import { startTimer } from '../../core/timer.ts';
import { ERROR_IN_REPLY, PAUSED, SIGN_IN_NEEDED, UNFINISHED } from '../problems.ts';
import type { Protocol, Reader, Turn } from '../protocol.ts';
import { unescapeJson } from '../read/json-text.ts';
import type { End, ReplyBuilder } from '../read/builder.ts';
import { buildRequest, carried, lastCarried, textOf } from '../request.ts';
import { asObject, asObjects, asText, isBlank, objectsIn } from '../values.ts';

const VERSIONS = {
  '1.0': { send: 'SendMessage', stream: 'SendStreamingMessage', poll: 'GetTask' },
  '0.3': { send: 'message/send', stream: 'message/stream', poll: 'tasks/get' },
};
const ENDS: Record<string, End> = {
  completed: 'finished',
  // The agent has spoken and waits for the user, as after any turn of a chat.
  input_required: 'finished',
  auth_required: SIGN_IN_NEEDED,
  submitted: UNFINISHED,
  working: UNFINISHED,
  failed: ERROR_IN_REPLY,
  rejected: ERROR_IN_REPLY,
};
/** "Method not found", "version not supported", and the "invalid request" of Python servers up to 0.3.2. */
const WRONG_VERSION = [-32601, -32009, -32600];
const UPDATE = /^(status|artifact)-?update$/i;
const WRAPPERS = ['task', 'message', 'statusUpdate', 'artifactUpdate'];

/** The agents that turned out to speak only 0.3, so that each is asked about 1.0 just once. */
const older = new WeakSet<WireSettings>();

export const a2a: Protocol & Reader = {
  name: 'a2a',
  triedByInit: true,
  opaque:
    /^(result\.)?((task|message|statusUpdate|artifactUpdate|status|history|artifacts?)\.)*(id|(context|task|message|artifact)Id)$/,
  /** A URL that has `/a2a`. */
  servesAt: ({ pathname }) => /\/a2a(\/|$)/.test(pathname),
  request: sendMessage,

  async exchange(turn) {
    const { settings, dialogue, send, read } = turn;
    const triesNewer = !older.has(settings);
    const replies = [read(await send(sendMessage(settings, dialogue)))];
    if (triesNewer && replies.some((reply) => stateOf(reply).wrongVersion)) {
      older.add(settings);
      replies.push(read(await send(sendMessage(settings, dialogue))));
    }
    return poll(turn, replies);
  },

  recognises: (data) =>
    data.jsonrpc === '2.0' && (isObject(data.error) || isA2aResult(asObject(data.result))),
  isEvent: ({ jsonrpc, result }) =>
    jsonrpc === '2.0' &&
    isObject(result) &&
    [result.kind, ...Object.keys(result)].some((name) => UPDATE.test(asText(name))),

  read(events, reply) {
    const state: JsonObject = {};
    let status: JsonObject | undefined;
    for (const data of objectsIn(events)) {
      const item = unwrap(asObject(data.result));
      if (WRONG_VERSION.includes(Number(asText(asObject(data.error).code)))) state.wrongVersion = true;
      for (const message of asObjects(item.history).filter(isFromUser)) reply.echo(message);
      state.contextId = item.contextId ?? state.contextId;
      for (const artifact of asObjects(item.artifacts ?? [item.artifact])) {
        readParts(artifact, asText(artifact.artifactId), item.append === true, reply);
      }
      if (isObject(item.status)) {
        status = item.status;
        state.taskId = item.taskId ?? item.id;
        if (ENDS[nameOf(status)] === 'finished') readMessage(asObject(status.message), reply);
      } else if (item.parts) {
        readMessage(item, reply);
        status ??= { state: 'completed' };
      }
      if (isObject(item.status) && nameOf(item.status) === 'completed') readHistory(item, reply);
    }
    state.name = status && nameOf(status);
    if (state.name === 'input_required' && awaitsApproval(asObject(status?.message), reply))
      reply.ends(PAUSED);
    reply.endsBy(state.name, ENDS);
    reply.carry.a2a = state;
  },
};

/** A question to the user is text. A request for approval is data, such as the call that waits, or nothing. */
function awaitsApproval(message: JsonObject, reply: ReplyBuilder): boolean {
  const parts = asObjects(message.parts);
  if (parts.length === 0) return isBlank(reply.sent().map(({ text }) => text));
  return parts.every(({ text }) => isBlank(text));
}

function stateOf(reply: Reply | undefined): JsonObject {
  return asObject(reply && carried(reply, 'a2a'));
}

function call(settings: WireSettings, action: 'send' | 'stream' | 'poll', params: JsonObject): WireRequest {
  const version = older.has(settings) ? '0.3' : '1.0';
  return {
    url: settings.url,
    method: 'POST',
    headers: {
      'a2a-version': version,
      accept: action === 'stream' ? 'text/event-stream' : 'application/json',
    },
    body: { jsonrpc: '2.0', id: randomUUID(), method: VERSIONS[version][action], params },
  };
}

/** The user's `body` goes into `params`. */
function sendMessage(settings: WireSettings, dialogue: Dialogue): WireRequest {
  const text = textOf(dialogue.messages.at(-1));
  const { contextId, taskId, name } = asObject(lastCarried(dialogue, 'a2a'));
  const message = {
    ...asObject(settings.body?.message),
    messageId: randomUUID(),
    contextId,
    taskId: name === 'input_required' ? taskId : undefined,
    ...(older.has(settings)
      ? { kind: 'message', role: 'user', parts: [{ kind: 'text', text }] }
      : { role: 'ROLE_USER', parts: [{ text }] }),
  };
  const { body } = buildRequest(settings, dialogue, { fields: { message } });
  return call(settings, settings.stream ? 'stream' : 'send', asObject(body));
}

async function poll({ settings, send, read }: Turn, replies: Reply[]): Promise<Reply[]> {
  const deadline = new AbortController();
  const cancel = startTimer((settings.timeout ?? 60) * 1000, () => deadline.abort());
  try {
    for (let wait = 100; !deadline.signal.aborted; wait = Math.min(wait * 2, 1000)) {
      const last = replies.at(-1);
      const { taskId } = stateOf(last);
      if (last?.ending.outcome !== 'failed' || last.ending.problem !== UNFINISHED || !taskId) break;
      await pause(wait, deadline.signal);
      replies.push(read(await send(call(settings, 'poll', { id: taskId }))));
    }
    return replies;
  } finally {
    cancel();
  }
}

function isA2aResult(result: JsonObject): boolean {
  const item = unwrap(result);
  return Array.isArray(item.parts) || isObject(item.artifact) || 'state' in asObject(item.status);
}

function unwrap(result: JsonObject): JsonObject {
  return WRAPPERS.map((key) => result[key]).find(isObject) ?? result;
}

function nameOf(status: JsonObject): string {
  return asText(status.state).toLowerCase().replace('task_state_', '').replace('-', '_');
}

function isFromUser({ role }: JsonObject): boolean {
  return /user/i.test(asText(role));
}

function readMessage(message: JsonObject, reply: ReplyBuilder): void {
  if (!isFromUser(message)) readParts(message, `message ${asText(message.messageId)}`, false, reply);
}

/** Some agents leave their answer only in the task's history. */
function readHistory(task: JsonObject, reply: ReplyBuilder): void {
  if (!task.artifacts && !asObject(task.status).message)
    readMessage(asObjects(task.history).at(-1) ?? {}, reply);
}

function readParts(holder: JsonObject, id: string, appends: boolean, reply: ReplyBuilder): void {
  const texts = { answer: '', reasoning: '' };
  for (const part of asObjects(holder.parts)) {
    const { adk_thought, thought } = asObject(part.metadata);
    const surface = adk_thought === true || thought === true ? 'reasoning' : 'answer';
    if (typeof part.text === 'string') {
      texts[surface] += part.text;
      reply.claim(part, 'text', surface);
    } else if (!isBlank(part.data)) {
      texts[surface] += `\n${unescapeJson(JSON.stringify(part.data))}\n`;
      reply.claim(part, 'data', surface);
    }
  }
  for (const surface of ['answer', 'reasoning'] as const) {
    reply.channel(surface, id)[appends ? 'append' : 'restate'](texts, surface);
  }
}
