import { isObject, type JsonObject } from '../../core/json.ts';
import type { RecordBuilder } from '../builder.ts';
import { viewOf, type View } from '../spelling.ts';
import { allAs, contentAs, overrides, readField, readFields, type Overrides, type Read } from '../walk.ts';
import type { Format } from './format.ts';

const INPUT = allAs('input');
const ANSWER = contentAs('answer');

function each(read: (item: JsonObject, builder: RecordBuilder) => void): Read {
  return (list, builder) => {
    for (const item of [list].flat()) {
      if (isObject(item)) read(item, builder);
      else readField(item, 'unknown', builder);
    }
  };
}

const CALL = overrides({ result: INPUT, resultdisplay: INPUT });

const FROM_THE_MODEL = overrides({
  content: ANSWER,
  displaycontent: ANSWER,
  thoughts: allAs('reasoning'),
  toolcalls: each((call, builder) => readFields(call, 'tool_call', builder, CALL)),
});
const FROM_THE_USER = overrides({ content: INPUT, displaycontent: INPUT });

const SESSION: Overrides = overrides({ messages: each(readLine), $set: each(readLine) });

/** A Gemini CLI session file, or its `json` output. Its `stream-json` output is read as `messages`. */
export const geminiCli: Format = {
  name: 'gemini-cli',
  isTranscript: true,
  matches: (view) =>
    view.has('$set') ||
    (view.has('sessionid') && view.has('projecthash')) ||
    (view.get('type') === 'gemini' && view.has('content')),
  read: readLine,
};

function readLine(line: JsonObject, builder: RecordBuilder, view: View = viewOf(line)): void {
  const type = view.get('type');
  if (type === 'user') builder.nextTurn();
  const rules = type === 'gemini' ? FROM_THE_MODEL : type === 'user' ? FROM_THE_USER : SESSION;
  readFields(line, 'unknown', builder, rules);
}
