import { ABNORMAL_END } from '../problems.ts';
import type { Reader } from '../protocol.ts';
import { readField } from '../read/fields.ts';
import type { Reading } from '../read/reading.ts';
import { asObjects } from '../values.ts';

export const flowise: Reader = {
  name: 'Flowise',
  recognises: (data) =>
    'chatMessageId' in data ||
    ((data.event === 'start' || data.event === 'token') && typeof data.data === 'string'),

  read(events, reading) {
    for (const data of asObjects(events.map(({ data }) => data))) {
      if (data.event === 'token') reading.answer().append(data, 'data');
      else if (data.event === 'thinking') reading.reasoning().append(data, 'data');
      else if (data.event === 'usedTools') readTools(data.data, reading);
      else if (data.event === 'abort') reading.ends(ABNORMAL_END);
      else if (data.event === 'end' || data.event === 'done') reading.ends('finished');
      else if (data.event === undefined) {
        readField([{ name: '', data }], 'text' in data ? 'text' : 'json', 'answer', reading);
        readTools(data.usedTools, reading);
        reading.ends('finished');
      }
    }
    if (reading.done) reading.ends('finished');
  },
};

function readTools(tools: unknown, reading: Reading): void {
  for (const tool of asObjects(tools)) reading.call().identify('', tool.tool).append(tool, 'toolInput');
}
