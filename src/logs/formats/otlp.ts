import { isObject, type JsonObject } from '../../core/json.ts';
import { readAttributes, type Attribute } from '../attributes.ts';
import { unwrapJson } from '../parse.ts';
import type { RecordBuilder } from '../builder.ts';
import { distinct, spelling, viewOf, wordOf, type View } from '../spelling.ts';
import { namesParent } from '../steps.ts';
import { SPEAKERS, type Role } from '../vocabulary.ts';
import { overrides, readField, readFields, readMessage } from '../walk.ts';
import type { Format } from './format.ts';

/**
 * OpenTelemetry GenAI spans, events and log records, old or new, in OTLP JSON or as Tempo and Jaeger export
 * them.
 */
export const otlp: Format = {
  name: 'otlp',
  lists: `resourcespans batches scopespans instrumentationlibraryspans spans
    resourcelogs scopelogs instrumentationlibrarylogs logrecords`.split(/\s+/),
  matches: (view) =>
    (Array.isArray(view.get('attributes')) && ['spanid', 'name', 'body'].some((name) => view.has(name))) ||
    ['starttimeunixnano', 'timeunixnano', 'observedtimeunixnano', 'operationname'].some((name) =>
      view.has(name),
    ),
  read: readSpan,
};

/** A span's events and a log record have the same fields as a span. */
function readSpan(span: JsonObject, builder: RecordBuilder, view: View = viewOf(span)): void {
  const lists = Object.keys(span).filter((key) => ['attributes', 'tags'].includes(spelling(key)));
  const attributes = lists.flatMap((key) => attributesIn(span[key], builder));
  const name =
    view.get('eventname') ?? attributes.find(([key]) => key === 'event.name')?.[1] ?? view.get('name');
  const speaker = speakerOfEvent(wordOf(name));
  const readSaid = (value: unknown): void => {
    const said = unwrapJson(value);
    if (speaker && isObject(said)) readMessage(said, speaker, builder);
    else readField(said, speaker ?? 'unknown', builder);
  };
  for (const [key, value] of speaker ? attributes : []) {
    readSaid(
      key === 'gen_ai.event.content' ? value : { [key]: key === 'message' ? unwrapJson(value) : value },
    );
  }
  if (!speaker) readAttributes(attributes, builder, namesParent(view));
  const taken = (): void => {};
  const body = (value: unknown): void => readSaid(plain(value, builder));
  readFields(
    span,
    'context',
    builder,
    overrides({ attributes: taken, tags: taken, body, events: readEvents }),
  );
}

function readEvents(events: unknown, builder: RecordBuilder): void {
  for (const event of [events].flat()) {
    if (isObject(event)) readSpan(event, builder);
    else readField(event, 'context', builder);
  }
}

function speakerOfEvent(name: string): Role | undefined {
  if (name === 'genai.choice') return 'answer';
  return SPEAKERS.get(/^genai\.(\w+)\.message$/.exec(name)?.[1] ?? '');
}

/** Whatever is no `{ key, value }` pair goes straight to the builder. */
function attributesIn(list: unknown, builder: RecordBuilder): Attribute[] {
  if (isObject(list)) return Object.entries(list);
  const attributes: Attribute[] = [];
  for (const pair of [list].flat()) {
    const attribute: Attribute = ['', undefined];
    if (!isObject(pair)) readField(pair, 'context', builder);
    else {
      for (const key in pair) {
        const value = pair[key];
        const name = spelling(key);
        if (name === 'key' && typeof value === 'string' && !attribute[0]) attribute[0] = value;
        else if (name === 'value' && attribute[1] === undefined) attribute[1] = plain(value, builder);
        else builder.addAll(name === 'value' ? 'unknown' : 'context', value, key);
      }
      attributes.push(attribute);
    }
  }
  return attributes;
}

/** An AnyValue without its wrapping. */
export function plain(value: unknown, builder: RecordBuilder): unknown {
  const [only, another] = isObject(value) ? Object.entries(value) : [];
  if (!only || another) return value;
  const [type, inner] = [spelling(only[0]), only[1]];
  if (type === 'bytesvalue' && typeof inner === 'string') return Buffer.from(inner, 'base64').toString();
  if (/^(string|int|bool|double)value$/.test(type)) return inner;
  const values = isObject(inner) && Object.keys(inner).length === 1 && viewOf(inner).get('values');
  if (!Array.isArray(values)) return value;
  if (type === 'arrayvalue') return values.map((item) => plain(item, builder));
  return type === 'kvlistvalue' ? attributeObject(values, builder) : value;
}

export function attributeObject(list: unknown[], builder: RecordBuilder): JsonObject {
  const attributes = attributesIn(list, builder);
  const keys = distinct(attributes.map(([key]) => key));
  return Object.fromEntries(keys.map((key, index) => [key, attributes[index]?.[1]]));
}
