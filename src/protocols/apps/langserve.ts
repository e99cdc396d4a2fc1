import { isObject } from '../../core/json.ts';
import type { App } from '../protocol.ts';
import { readUsualAnswers } from '../read/fields.ts';
import { authorOf, readMessage } from '../read/langchain-message.ts';
import { asObject } from '../values.ts';

/** `/invoke` and `/stream`. A chain gives text, a message, or a map of its own. */
export const langserve: App = {
  name: 'LangServe',
  path: /\/(invoke|stream)\/?$/,
  wirings: ['input', 'input.question', 'input.input'].map((prompt_field) => ({ prompt_field })),
  opaque: /^(metadata\.)?run_id$/,
  recognises: (data, { name }) =>
    name === 'data' || ('output' in data && 'run_id' in asObject(data.metadata)),
  isLast: (_data, { name }) => name === 'end',

  read(events, reply) {
    for (const event of events) {
      const output = event.name === '' ? asObject(event.data).output : event.data;
      if (event.name === '' || event.name === 'data') {
        if (isObject(output) && authorOf(output) === 'agent') readMessage(output, '', 'append', reply);
        else readUsualAnswers([event], false, reply);
      }
      if (event.name === '' || event.name === 'end') reply.ends('finished');
    }
  },
};
