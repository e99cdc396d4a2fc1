import { isObject } from '../../core/json.ts';
import type { RecordBuilder } from '../builder.ts';
import { viewOf, wordOf } from '../spelling.ts';
import type { Role } from '../vocabulary.ts';
import { allAs, overrides, readContent, readField, readFields, readMessage, speakerOf } from '../walk.ts';
import type { Format } from './format.ts';

const ROLLOUT_TYPE = /^(session_meta|turn_context|world_state|response_item|event_msg|compacted)$/;
const EXEC_TYPE = /^(thread\.started|turn\.(started|completed|failed)|item\.(started|updated|completed))$/;

/** Whose text an item or event holds, by its type. The first pattern that fits counts. */
const ITEMS: [RegExp, Role][] = [
  [/^(usermessage|turndiff|tokencount)$|output(delta)?$/, 'input'],
  [/reasoning/, 'reasoning'],
  [/^(agentmessage|plan$)/, 'answer'],
  [/call|^(commandexecution|exec|filechange|patchapply|websearch|todolist|planupdate)/, 'tool_call'],
];

/** What a tool gave back stands beside its call. A patch's diff quotes the file; the call holds the patch itself. */
const RESULTS = 'output aggregatedoutput formattedoutput stdout stderr result results changes error';
const CALL = overrides(Object.fromEntries(RESULTS.split(' ').map((name) => [name, allAs('input')])));

const OTHER_ITEM = overrides({
  item: readItems,
  replacementhistory: readItems,
  lastagentmessage: (text, builder) => readContent(text, 'answer', builder),
});
const LINE = overrides({ payload: readItems, item: readItems });

const SETTINGS = overrides({
  baseinstructions: 'system',
  developerinstructions: allAs('input'),
  userinstructions: allAs('input'),
});
const SETTINGS_LINE = overrides({
  payload: (payload, builder) =>
    isObject(payload) ? readFields(payload, 'context', builder, SETTINGS) : readItems(payload, builder),
});

/** A line of a Codex rollout file, or of `codex exec --json`. */
export const codex: Format = {
  name: 'codex',
  isTranscript: true,
  matches: (_view, { type, payload }) =>
    typeof type === 'string' && (isObject(payload) ? ROLLOUT_TYPE : EXEC_TYPE).test(type),
  read(record, builder) {
    const isSettings = /meta|context|state/.test(String(record.type));
    readFields(record, 'unknown', builder, isSettings ? SETTINGS_LINE : LINE);
  },
};

function readItems(item: unknown, builder: RecordBuilder): void {
  if (Array.isArray(item)) return item.forEach((inner) => readItems(inner, builder));
  if (!isObject(item)) return readField(item, 'unknown', builder);
  const view = viewOf(item);
  const type = wordOf(view.get('type'));
  const role = ITEMS.find(([pattern]) => pattern.test(type))?.[1];
  if (type === 'message') readMessage(item, speakerOf(view) ?? 'unknown', builder);
  else if (role === 'input') builder.addAll(role, item);
  else if (role === 'tool_call') readFields(item, role, builder, CALL);
  else if (role) readMessage(item, role, builder);
  else readFields(item, 'unknown', builder, OTHER_ITEM);
}
