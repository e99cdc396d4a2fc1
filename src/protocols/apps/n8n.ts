import type { Reader } from '../protocol.ts';
import { asObject, asObjects, asText } from '../values.ts';

/** The streamed chat webhook: each node sends its items between a `begin` and an `end`. */
export const n8n: Reader = {
  name: 'n8n',
  recognises: ({ type, metadata }) => (type === 'begin' || type === 'item') && 'nodeId' in asObject(metadata),

  read(events, reading) {
    const open = new Set<string>();
    for (const data of asObjects(events.map(({ data }) => data))) {
      const { nodeId, runIndex } = asObject(data.metadata);
      const run = `${asText(nodeId)} ${asText(runIndex)}`;
      if (data.type === 'item') reading.answer(run).append(data, 'content');
      if (data.type === 'end') open.delete(run);
      else if (data.type === 'begin' || data.type === 'item') open.add(run);
    }
    if (open.size === 0) reading.ends('finished');
  },
};
