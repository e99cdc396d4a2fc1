import { isObject } from '../../core/json.ts';
import type { Reader } from '../protocol.ts';
import { readUsualAnswers } from '../read/fields.ts';
import { authorOf, readMessage } from '../read/langchain-message.ts';
import { asObject } from '../values.ts';

/** `/invoke` and `/stream`. A chain gives text, a message, or a map of its own. */
export const langserve: Reader = {
  name: 'LangServe',
  opaque: /^(metadata\.)?run_id$/,
  recognises: (data, { name }) =>
    name === 'data' || ('output' in data && 'run_id' in asObject(data.metadata)),

  read(events, reading) {
    for (const event of events) {
      const output = event.name === '' ? asObject(event.data).output : event.data;
      if (event.name === '' || event.name === 'data') {
        if (isObject(output) && authorOf(output) === 'agent') readMessage(output, '', 'append', reading);
        else readUsualAnswers([event], false, reading);
      }
      if (event.name === '' || event.name === 'end') reading.ends('finished');
    }
  },
};
