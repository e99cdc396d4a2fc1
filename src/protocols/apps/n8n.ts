import type { App } from '../protocol.ts';
import { asObject, asText, objectsIn } from '../values.ts';

/** The streamed chat webhook: each node sends its items between a `begin` and an `end`. */
export const n8n: App = {
  name: 'n8n',
  path: /\/webhook(-test)?\//,
  wirings: [{ prompt_field: 'chatInput', session_field: 'sessionId', body: { action: 'sendMessage' } }],
  recognises: ({ type, metadata }) => (type === 'begin' || type === 'item') && 'nodeId' in asObject(metadata),
  isEvent: ({ type, metadata }) => typeof type === 'string' && 'nodeId' in asObject(metadata),

  read(events, reply) {
    const open = new Set<string>();
    for (const data of objectsIn(events)) {
      const { nodeId, runIndex } = asObject(data.metadata);
      const run = `${asText(nodeId)} ${asText(runIndex)}`;
      if (data.type === 'item') reply.answer(run).append(data, 'content');
      if (data.type === 'end') open.delete(run);
      else if (data.type === 'begin' || data.type === 'item') open.add(run);
    }
    if (open.size === 0) reply.ends('finished');
  },
};
