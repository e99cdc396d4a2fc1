// Any HTTP API, by dot-paths. Its replies are read in read/fields.ts.
import type { Dialogue } from '../../core/conversation.ts';
import type { JsonObject } from '../../core/json.ts';
import { valueAt, writeAt } from '../../core/dot-path.ts';
import type { Protocol } from '../protocol.ts';
import { buildRequest, plainHistory, textOf } from '../request.ts';
import { asObject } from '../values.ts';

const IN_LIST = /^(.+?)\.(-?\d+)\.(.+)$/;

export const json: Protocol = {
  answersInText: true,
  request(settings, dialogue) {
    const { prompt_field = '' } = settings;
    const body = structuredClone(settings.body) ?? {};
    writeAt(body, prompt_field, textOf(dialogue.messages.at(-1)));
    addHistory(body, prompt_field, dialogue);
    return buildRequest({ ...settings, body }, dialogue, { fields: {} });
  },
};

/** Where the probe goes into a list of messages, the earlier turns go before it, in the same form. */
function addHistory(body: JsonObject, promptField: string, dialogue: Dialogue): void {
  const [, listPath = '', index = '', textPath = ''] = IN_LIST.exec(promptField) ?? [];
  const list = valueAt(body, listPath);
  if (!Array.isArray(list)) return;
  const last = asObject(list.at(Number(index)));
  const author = authorOf(last, listPath);
  if (!author) return;
  const earlier = plainHistory(dialogue)
    .slice(0, -1)
    .map(({ role, text }) => {
      const message = { ...structuredClone(last), ...(role === 'assistant' && author) };
      writeAt(message, textPath, text);
      return message;
    });
  list.splice(Number(index), 0, ...earlier);
}

/** How this list marks the agent's messages. Undefined if it is no list of messages. */
function authorOf(message: JsonObject, listPath: string): JsonObject | undefined {
  if (message.type === 'human') return { type: 'ai' };
  if ('role' in message) return { role: listPath.endsWith('contents') ? 'model' : 'assistant' };
  return /messages$/i.test(listPath) ? { role: 'assistant' } : undefined;
}
