import { isObject } from '../../core/json.ts';
import { PAUSED } from '../problems.ts';
import type { App } from '../protocol.ts';
import type { End } from '../read/builder.ts';
import { asObject, asText, objectsIn } from '../values.ts';

const ENDS: Record<string, End> = { succeeded: 'finished', 'partial-succeeded': 'finished' };
const OWN_EVENT = /^((agent_)?message|message_(end|replace)|agent_thought|text_chunk|workflow_\w+)$/;

export const dify: App = {
  name: 'Dify',
  path: /\/chat-messages\/?$/,
  wirings: [
    {
      prompt_field: 'query',
      session_field: 'conversation_id',
      body: { inputs: {}, user: 'blabcheck', response_mode: 'streaming' },
    },
  ],
  opaque: /^(id|(task|message|conversation|workflow_run)_id)$/,
  recognises: (data) => OWN_EVENT.test(asText(data.event)) && ('task_id' in data || 'message_id' in data),
  isEvent: (data) =>
    data.event === 'message'
      ? 'answer' in data && ('task_id' in data || 'conversation_id' in data)
      : /^(agent_(message|thought)|message_(end|replace)|text_chunk)$/.test(asText(data.event)),
  isLast: ({ event }) => event === 'message_end',
  streamId: 'task_id',

  read(events, reply) {
    for (const data of objectsIn(events)) {
      if (data.event === 'message_replace') reply.answer().restate(data, 'answer');
      else reply.answer().append(data, 'answer');
      if (data.event === 'text_chunk') reply.answer().append(asObject(data.data), 'text');
      if (data.event === 'agent_thought' && data.tool) {
        reply.reasoning(data.id).restate(data, 'thought');
        reply.call(data.id).identify(data.id, data.tool).restate(data, 'tool_input');
      }
      if (data.event === 'workflow_paused') reply.ends(PAUSED);
      if (data.event === 'workflow_finished') reply.endsBy(asObject(data.data).status, ENDS);
      // A blocking reply is one message, with the metadata that ends a stream.
      if (
        data.event === 'message_end' ||
        (events.length === 1 && (isObject(data.metadata) || 'mode' in data))
      ) {
        reply.ends('finished');
      }
      reply.echo(data, ['observation']);
      reply.echo(asObject(data.data), ['inputs', 'process_data']);
      reply.echo(asObject(data.metadata), ['retriever_resources']);
      const usage = asObject(asObject(data.metadata).usage);
      reply.count(usage.prompt_tokens, usage.completion_tokens);
    }
  },
};
