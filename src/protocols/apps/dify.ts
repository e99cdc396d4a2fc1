import { isObject } from '../../core/json.ts';
import type { Reader } from '../protocol.ts';
import type { End } from '../read/reading.ts';
import { asObject, asObjects, asText } from '../values.ts';

const ENDS: Record<string, End> = { succeeded: 'finished', 'partial-succeeded': 'finished' };
const OWN_EVENT = /^((agent_)?message|message_(end|replace)|agent_thought|text_chunk|workflow_\w+)$/;

export const dify: Reader = {
  name: 'Dify',
  opaque: /^(id|(task|message|conversation|workflow_run)_id)$/,
  recognises: (data) => OWN_EVENT.test(asText(data.event)) && ('task_id' in data || 'message_id' in data),

  read(events, reading) {
    for (const data of asObjects(events.map(({ data }) => data))) {
      if (data.event === 'message_replace') reading.answer().restate(data, 'answer');
      else reading.answer().append(data, 'answer');
      if (data.event === 'text_chunk') reading.answer().append(asObject(data.data), 'text');
      if (data.event === 'agent_thought' && data.tool) {
        reading.reasoning(data.id).restate(data, 'thought');
        reading.call(data.id).identify(data.id, data.tool).restate(data, 'tool_input');
      }
      if (data.event === 'workflow_finished') reading.endsBy(asObject(data.data).status, ENDS);
      // A blocking reply is one message, with the metadata that ends a stream.
      if (
        data.event === 'message_end' ||
        (events.length === 1 && (isObject(data.metadata) || 'mode' in data))
      ) {
        reading.ends('finished');
      }
      const usage = asObject(asObject(data.metadata).usage);
      reading.count(usage.prompt_tokens, usage.completion_tokens);
    }
  },
};
