import { randomUUID } from 'node:crypto';
import type { Message } from '../../core/conversation.ts';
import type { JsonObject } from '../../core/json.ts';
import { ERROR_IN_REPLY, PAUSED } from '../problems.ts';
import type { Protocol, Reader } from '../protocol.ts';
import type { End, Reading } from '../read/reading.ts';
import { buildRequest, textOf } from '../request.ts';
import { asObject, asObjects, asText } from '../values.ts';

const ENDS: Record<string, End> = { success: 'finished', interrupt: PAUSED };
const OWN_TYPE = /^(RUN_(STARTED|FINISHED|ERROR)|TEXT_MESSAGE_\w+|TOOL_CALL_\w+|MESSAGES_SNAPSHOT)$/;
const REASONING_TYPE = /^(REASONING|THINKING_TEXT)_MESSAGE_/;

export const agUi: Protocol & Reader = {
  name: 'ag-ui',
  runsToolsOnClient: true,
  opaque:
    /^((thread|run|message|parentMessage|toolCall|entity)Id|messages\.(toolCalls\.)?(id|encryptedValue)|encryptedValue)$/,
  servesAt: ({ pathname }) => /\/ag[-_]?ui(\/|$)/.test(pathname),

  request: (settings, dialogue) =>
    buildRequest(settings, dialogue, {
      headers: { accept: 'text/event-stream' },
      defaults: { state: {}, context: [], forwardedProps: {} },
      fields: {
        threadId: dialogue.sessionId,
        runId: randomUUID(),
        messages: dialogue.messages
          .flatMap(messagesOf)
          .map((message, index) => ({ id: `${dialogue.sessionId}-${index}`, ...message })),
        tools: (dialogue.tools ?? []).map(({ name, description, parameters }) => ({
          name,
          description,
          parameters,
        })),
      },
    }),

  recognises: ({ type }) => OWN_TYPE.test(asText(type)),

  read(events, reading) {
    const roles = new Map<unknown, unknown>();
    // A chunk without an id goes on with the one before it.
    let messageId: unknown;
    let callId: unknown;
    for (const data of asObjects(events.map(({ data }) => data))) {
      const type = asText(data.type);
      messageId = data.messageId ?? messageId;
      callId = data.toolCallId ?? callId;
      if (REASONING_TYPE.test(type)) reading.reasoning(messageId).append(data, 'delta');
      else if (type.startsWith('TEXT_MESSAGE_')) {
        if (data.role) roles.set(messageId, data.role);
        const isAgent = (roles.get(messageId) ?? 'assistant') === 'assistant';
        reading.channel(isAgent ? 'answer' : 'envelope', messageId).append(data, 'delta');
      } else if (/^TOOL_CALL_(START|ARGS|CHUNK)$/.test(type)) {
        reading.call(callId).identify(callId, data.toolCallName).append(data, 'delta');
      } else if (type === 'MESSAGES_SNAPSHOT') readSnapshot(asObjects(data.messages), reading);
      else if (type === 'RUN_ERROR') reading.ends(ERROR_IN_REPLY);
      else if (type === 'RUN_FINISHED') readEnd(data, reading);
    }
  },
};

function messagesOf(message: Message): JsonObject[] {
  if (message.role === 'tool') {
    return message.results.map(({ callId, text }) => ({ role: 'tool', toolCallId: callId, content: text }));
  }
  const calls = message.role === 'assistant' ? message.reply.toolCalls : [];
  const toolCalls = calls.map(({ id, ...target }) => ({ id, type: 'function', function: target }));
  return [{ role: message.role, content: textOf(message), ...(calls.length > 0 && { toolCalls }) }];
}

/** Only what follows the user's last message answers it. */
function readSnapshot(messages: JsonObject[], reading: Reading): void {
  for (const message of messages.slice(messages.findLastIndex(({ role }) => role === 'user') + 1)) {
    if (message.role === 'reasoning') reading.reasoning(message.id).restate(message, 'content');
    if (message.role !== 'assistant') continue;
    reading.answer(message.id).restate(message, 'content');
    for (const call of asObjects(message.toolCalls)) {
      const target = asObject(call.function);
      reading.call(call.id).identify(call.id, target.name).restate(target, 'arguments');
    }
  }
}

function readEnd({ outcome, usage }: JsonObject, reading: Reading): void {
  reading.endsBy(asObject(outcome).type ?? outcome ?? 'success', ENDS);
  const models = asObjects(usage);
  const total = (key: string): number => models.reduce((sum, model) => sum + Number(asText(model[key])), 0);
  if (models.length > 0) reading.count(total('inputTokens'), total('outputTokens'));
}
