import { ABNORMAL_END, PAUSED } from '../problems.ts';
import type { App } from '../protocol.ts';
import { readField } from '../read/fields.ts';
import type { ReplyBuilder } from '../read/builder.ts';
import { asObject, asObjects, asText, isSet, objectsIn } from '../values.ts';

const EVENT_NAME = /^(start|token|thinking|agentReasoning|calledTools|usedTools|metadata|end)$/;

export const flowise: App = {
  name: 'Flowise',
  path: /\/prediction\//,
  wirings: [{ prompt_field: 'question', session_field: 'chatId', body: { streaming: true } }],
  recognises: (data) =>
    'chatMessageId' in data ||
    ((data.event === 'start' || data.event === 'token') && typeof data.data === 'string'),
  isEvent: (data) =>
    EVENT_NAME.test(asText(data.event)) &&
    'data' in data &&
    (data.event === 'token' || Object.keys(data).length === 2),
  isLast: ({ event }) => event === 'end',

  read(events, reply) {
    for (const data of objectsIn(events)) {
      if (data.event === 'token') reply.answer().append(data, 'data');
      else if (data.event === 'thinking') reply.reasoning().append(data, 'data');
      else if (data.event === 'usedTools') readTools(data.data, reply);
      else if (data.event === 'sourceDocuments') reply.echo(data, ['data']);
      else if (data.event === 'metadata') reply.echo(asObject(data.data), ['question']);
      else if (data.event === 'action') reply.ends(PAUSED);
      else if (data.event === 'abort') reply.ends(ABNORMAL_END);
      else if (data.event === 'end' || data.event === 'done') reply.ends('finished');
      else if (data.event === undefined) {
        readField([{ name: '', data }], 'text' in data ? 'text' : 'json', 'answer', reply);
        readTools(data.usedTools, reply);
        reply.echo(data, ['question', 'sourceDocuments']);
        reply.ends(isSet(data.action) ? PAUSED : 'finished');
      }
    }
    if (reply.done) reply.ends('finished');
  },
};

function readTools(tools: unknown, reply: ReplyBuilder): void {
  for (const tool of asObjects(tools)) {
    reply.call().identify('', tool.tool).append(tool, 'toolInput');
    reply.echo(tool, ['toolOutput']);
  }
}
