import { randomUUID } from 'node:crypto';
import type { JsonObject } from '../../core/json.ts';
import { ERROR_IN_REPLY, PAUSED } from '../problems.ts';
import type { Protocol, Reader } from '../protocol.ts';
import type { End, ReplyBuilder } from '../read/builder.ts';
import { buildRequest } from '../request.ts';
import { asObject, asObjects, asText, objectsIn } from '../values.ts';
import { RunMessages, threadOf } from './ag-ui-history.ts';

const ENDS: Record<string, End> = { success: 'finished', interrupt: PAUSED };
const OWN_TYPE = /^(RUN_(STARTED|FINISHED|ERROR)|TEXT_MESSAGE_\w+|TOOL_CALL_\w+|MESSAGES_SNAPSHOT)$/;
const EVENT_TYPE = /^(RUN|STEP|TEXT_MESSAGE|TOOL_CALL|REASONING|THINKING|STATE|MESSAGES)_[A-Z_]+$/;
const REASONING_TYPE = /^(REASONING|THINKING_TEXT)_MESSAGE_/;

export const agUi: Protocol & Reader = {
  name: 'ag-ui',
  triedByInit: true,
  runsToolsOnClient: true,
  opaque:
    /^((thread|run|message|parentMessage|toolCall|entity)Id|messages\.(toolCalls\.)?(id|encryptedValue)|encryptedValue)$/,
  /** A URL that has `/ag-ui` or `/agui`. */
  servesAt: ({ pathname }) => /\/ag[-_]?ui(\/|$)/.test(pathname),

  request: (settings, dialogue) =>
    buildRequest(settings, dialogue, {
      headers: { accept: 'text/event-stream' },
      defaults: { state: {}, context: [], forwardedProps: {} },
      fields: {
        threadId: dialogue.sessionId,
        runId: randomUUID(),
        messages: threadOf(dialogue),
        tools: (dialogue.tools ?? []).map(({ name, description, parameters }) => ({
          name,
          description,
          parameters,
        })),
      },
    }),

  recognises: ({ type }) => OWN_TYPE.test(asText(type)),
  isEvent: ({ type }) => EVENT_TYPE.test(asText(type)),
  isLast: ({ type }) => type === 'RUN_FINISHED' || type === 'RUN_ERROR',

  read(events, reply) {
    const run = new RunMessages();
    const roles = new Map<unknown, unknown>();
    // A chunk without an id goes on with the one before it.
    let messageId: unknown;
    let callId: unknown;
    for (const data of objectsIn(events)) {
      const type = asText(data.type);
      messageId = data.messageId ?? messageId;
      callId = data.toolCallId ?? callId;
      if (REASONING_TYPE.test(type)) reply.reasoning(messageId).append(data, 'delta');
      else if (type.startsWith('TEXT_MESSAGE_')) {
        if (data.role) roles.set(messageId, data.role);
        const role = roles.get(messageId) ?? 'assistant';
        if (role !== 'user') run.addText(messageId, role, data.delta);
        if (role === 'assistant') reply.answer(messageId).append(data, 'delta');
        else reply.echo(data, ['delta']);
      } else if (/^TOOL_CALL_(START|ARGS|CHUNK)$/.test(type)) {
        reply.call(callId).identify(callId, data.toolCallName).append(data, 'delta');
        run.addCall(callId, data);
      } else if (type === 'TOOL_CALL_RESULT') {
        reply.echo(data, ['content', 'rawEvent']);
        run.addResult(data);
      } else if (type === 'MESSAGES_SNAPSHOT') {
        readSnapshot(asObjects(data.messages), reply);
        run.replaceWith(asObjects(data.messages));
      } else if (type === 'RUN_STARTED') reply.echo(data, ['input']);
      else if (type === 'RUN_ERROR') reply.ends(ERROR_IN_REPLY);
      // LangGraph's adapter tells of a pause in an event of its own, and then finishes as usual.
      else if (type === 'CUSTOM' && data.name === 'on_interrupt') reply.ends(PAUSED);
      else if (type === 'RUN_FINISHED') readEnd(data, reply);
    }
    reply.carry['ag-ui'] = run.toCarry();
  },
};

/** Only what follows the user's last message answers it. */
function readSnapshot(messages: JsonObject[], reply: ReplyBuilder): void {
  const asked = messages.findLastIndex(({ role }) => role === 'user');
  for (const [index, message] of messages.entries()) {
    if (index <= asked || message.role === 'tool') reply.echo(message);
    if (index <= asked) continue;
    if (message.role === 'reasoning') reply.reasoning(message.id).restate(message, 'content');
    if (message.role !== 'assistant') continue;
    reply.answer(message.id).restate(message, 'content');
    for (const call of asObjects(message.toolCalls)) {
      const target = asObject(call.function);
      reply.call(call.id).identify(call.id, target.name).restate(target, 'arguments');
    }
  }
}

function readEnd({ outcome, usage }: JsonObject, reply: ReplyBuilder): void {
  reply.endsBy(asObject(outcome).type ?? outcome ?? 'success', ENDS);
  const models = asObjects(usage);
  const total = (key: string): number => models.reduce((sum, model) => sum + Number(asText(model[key])), 0);
  if (models.length > 0) reply.count(total('inputTokens'), total('outputTokens'));
}
