// Gemini's Interactions API. The server keeps the conversation.
import type { Message } from '../../core/conversation.ts';
import type { JsonObject } from '../../core/json.ts';
import { ERROR_IN_REPLY, PAUSED, UNFINISHED } from '../problems.ts';
import type { Protocol, Reader } from '../protocol.ts';
import type { End, ReplyBuilder } from '../read/builder.ts';
import { buildRequest, lastCarried, textOf, toolList, wantsStream, withPath } from '../request.ts';
import { asObject, asObjects, asText, holdsError, objectsIn } from '../values.ts';

const ENDS: Record<string, End> = {
  completed: 'finished',
  incomplete: 'truncated',
  failed: ERROR_IN_REPLY,
  queued: UNFINISHED,
  in_progress: UNFINISHED,
  requires_continuation: UNFINISHED,
};
const EVENT_TYPE = /^(interaction\.\w+|step\.(start|delta|stop))$/;

export const geminiInteractions: Protocol & Reader = {
  name: 'gemini-interactions',
  takesSystemPrompt: true,
  runsToolsOnClient: true,
  opaque: /(^|\.)(id|signature|(event|call|(previous_)?interaction)_id|continuation_token)$/,
  /** A URL that ends in `/v1beta/interactions`. */
  servesAt: ({ pathname }) => /\/v1\w*\/interactions\/?$/.test(pathname),

  request: (settings, dialogue) =>
    buildRequest(settings, dialogue, {
      url: withPath(settings.url, (path) => (path || '/v1beta').replace(/\/v1\w*$/, '$&/interactions')),
      fields: {
        model: settings.model,
        system_instruction: dialogue.system,
        previous_interaction_id: lastCarried(dialogue, 'interaction'),
        input: inputOf(dialogue.messages.at(-1)),
        tools: toolList(dialogue, (tool) => ({ type: 'function', ...tool })),
        stream: wantsStream(settings) || undefined,
      },
    }),

  recognises: (data) =>
    data.object === 'interaction' ||
    EVENT_TYPE.test(asText(data.event_type)) ||
    ('status' in data &&
      asObjects(data.steps).some(({ type }) => /^(model_output|function_call)$/.test(asText(type)))),
  isEvent: ({ event_type }) => EVENT_TYPE.test(asText(event_type)),
  isLast: ({ event_type }) => event_type === 'interaction.completed',

  read(events, reply) {
    let status: unknown;
    for (const data of objectsIn(events)) {
      const index = asText(data.index);
      if (data.step) readStep(asObject(data.step), index, reply);
      if (data.delta) readDelta(asObject(data.delta), index, reply);
      const interaction = asObject(data.interaction ?? data);
      const steps = asObjects(interaction.steps);
      // A stored interaction starts with its input.
      const asked = steps.findLastIndex(({ type }) => type === 'user_input');
      for (const step of steps.slice(0, asked + 1)) reply.echo(step);
      steps.slice(asked + 1).forEach((step, index) => readStep(step, String(index), reply));
      reply.echo(interaction, ['system_instruction', 'input', 'tools']);
      reply.carry.interaction = interaction.id || reply.carry.interaction;
      reply.madeBy(interaction.model);
      const usage = asObject(interaction.usage);
      reply.count(usage.total_input_tokens, usage.total_output_tokens);
      if (!data.event_type || data.event_type === 'interaction.completed') status = interaction.status;
    }
    const calls = reply.toolCalls().length;
    reply.endsBy(status, { ...ENDS, requires_action: calls > 0 ? 'finished' : PAUSED });
  },
};

function inputOf(message: Message | undefined): unknown {
  if (message?.role !== 'tool') return textOf(message);
  return message.results.map(({ callId, name, text }) => ({
    type: 'function_result',
    call_id: callId,
    name,
    result: text,
  }));
}

function readStep(step: JsonObject, id: string, reply: ReplyBuilder): void {
  const type = asText(step.type);
  if (type === 'model_output') {
    asObjects(step.content).forEach((block, at) =>
      reply.answer(at ? `${id} ${at}` : id).restate(block, 'text'),
    );
    if (holdsError(step)) reply.ends(ERROR_IN_REPLY);
  } else if (type === 'thought') {
    asObjects(step.summary).forEach((block, at) =>
      reply.reasoning(at ? `${id} ${at}` : id).restate(block, 'text'),
    );
  } else if (type.endsWith('_call')) {
    const call = reply.call(id).identify(step.id, step.name ?? type);
    // A streamed call starts with empty arguments.
    if (Object.keys(asObject(step.arguments)).length > 0) call.restate(step, 'arguments');
  } else reply.echo(step);
}

function readDelta(delta: JsonObject, id: string, reply: ReplyBuilder): void {
  if (delta.type === 'text') reply.answer(id).append(delta, 'text');
  else if (delta.type === 'thought_summary') reply.reasoning(id).append(asObject(delta.content), 'text');
  else if (delta.arguments) reply.call(id).append(delta, 'arguments');
  else reply.echo(delta, ['result']);
}
