import { isObject, type JsonObject } from '../../core/json.ts';
import type { RecordBuilder } from '../builder.ts';
import { viewOf, wordOf, type View } from '../spelling.ts';
import { allAs, overrides, readAnswer, readFields, readMessage, speakerOf, type Read } from '../walk.ts';
import type { Format } from './format.ts';

const SESSION_KEYS = ['sessionid', 'uuid', 'leafuuid', 'messageid'];

/** For each type of line, a field that tells it from other logs' lines of that type. */
const OWN_FIELD = new Map([
  ['system', 'subtype'],
  ['result', 'subtype'],
  ['summary', 'leafuuid'],
  ['progress', 'tooluseid'],
  ['attachment', 'attachment'],
  ['queueoperation', 'operation'],
  ['lastprompt', 'lastprompt'],
  ['filehistorysnapshot', 'snapshot'],
]);

const INPUT = allAs('input');

const message: Read = (value, builder) =>
  readMessage(value as JsonObject, speakerOf(viewOf(value)) ?? 'unknown', builder);

const MESSAGE_LINE = overrides({ message, tooluseresult: INPUT, cwd: 'context', gitbranch: 'context' });

const OTHER_LINE = overrides({
  result: readAnswer,
  structuredoutput: allAs('answer'),
  permissiondenials: allAs('tool_call'),
  summary: 'unknown',
  attachment: INPUT,
  content: INPUT,
  snapshot: INPUT,
  // Progress holds a running command's output, or a subagent's messages with their roles.
  data: 'input',
});

/** A line of a Claude Code session, or of its `json` and `stream-json` output. */
export const claudeCode: Format = {
  name: 'claude-code',
  isTranscript: true,
  matches: (view) =>
    (holdsMessage(view) || view.has(OWN_FIELD.get(wordOf(view.get('type'))) ?? '')) &&
    SESSION_KEYS.some((name) => view.has(name)),
  read(record: JsonObject, builder: RecordBuilder, view: View) {
    if (holdsMessage(view)) readFields(record, 'unknown', builder, MESSAGE_LINE);
    else readFields(record, 'context', builder, OTHER_LINE);
    // Claude Code writes its own notices, such as "Credit balance is too low", as the model's messages.
    const isNotice =
      view.get('isapierrormessage') === true || viewOf(view.get('message')).get('model') === '<synthetic>';
    builder.answers.isMarkedFailed = isNotice || view.get('iserror') === true;
  },
};

function holdsMessage(view: View): boolean {
  const [type, inner] = [view.get('type'), view.get('message')];
  return (type === 'user' || type === 'assistant') && isObject(inner) && inner.role === type;
}
