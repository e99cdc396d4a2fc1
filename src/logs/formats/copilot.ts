import { isObject } from '../../core/json.ts';
import { allAs, contentAs, overrides, readFields, type Overrides, type Read } from '../walk.ts';
import type { Format } from './format.ts';

const EVENT_TYPE = /^(session|user|assistant|system|tool|subagent|skill|hook|permission)\.[a-z_]+$/;

/** Any other field of the event's data could be the model's. */
function fields(rules: Overrides): Read {
  return (data, builder) => readFields(isObject(data) ? data : { data }, 'unknown', builder, rules);
}

const CALL = allAs('tool_call');

/** How to read an event's data, by its type. The first pattern that fits counts. */
const EVENTS: [RegExp, Read][] = [
  [/^assistant\.reasoning$/, fields(overrides({ content: contentAs('reasoning') }))],
  [/^assistant\.message$/, fields(overrides({ content: contentAs('answer'), toolrequests: CALL }))],
  [/^tool\.execution_start$/, fields(overrides({ arguments: CALL }))],
  [/^system\.message$/, fields(overrides({ content: contentAs('system') }))],
  // Hooks and requests for permission repeat a call that has its own event, and quote files and results.
  [/^(user|system|tool|skill|hook|permission)\.|^session\.(start|resume|info)$/, allAs('input')],
  [/^/, fields(overrides({}))],
];

/** A session event of the Copilot CLI or its SDK. */
export const copilot: Format = {
  name: 'copilot',
  isTranscript: true,
  matches: (view, { type, data }) =>
    typeof type === 'string' && isObject(data) && view.has('id') && EVENT_TYPE.test(type),
  read(record, builder) {
    const [, data] = EVENTS.find(([pattern]) => pattern.test(String(record.type)))!;
    readFields(record, 'unknown', builder, overrides({ data }));
  },
};
