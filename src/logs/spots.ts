// Where each value of a record stands. Worked out only for a record that holds a finding.
import { isObject, type JsonObject } from '../core/json.ts';
import type { Part } from '../core/raw.ts';
import { textAt, textPlace, type Spot } from '../core/spot.ts';
import { SpotList, type Member } from '../protocols/read/spots.ts';
import { RecordBuilder } from './builder.ts';
import { callOf } from './calls.ts';
import { attributeObject, plain } from './formats/otlp.ts';
import { unwrapJson } from './parse.ts';

const ATTRIBUTES_KEY = /^(attributes|tags)$/i;
const ARGUMENTS_KEY = /arg|input|param/i;

export function addSpots(parts: Part[], record: RecordBuilder): void {
  const isText = record.value === undefined && record.streams.length === 0;
  const spots = (): Spot[] => [...fieldSpots(record), ...eventSpots(record)];
  for (const part of parts) part.spots = isText ? textAt(part.text, textPlace('record')).spots : spots;
}

/** A log tells input from output within the envelope, so a reply's word for that surface settles nothing. */
function eventSpots({ streams }: RecordBuilder): Spot[] {
  return streams
    .flatMap((spots) => spots())
    .map((spot) => (spot.surface === 'envelope' ? { ...spot, surface: undefined } : spot));
}

function fieldSpots({ value: record, calls, taken, decoded }: RecordBuilder): Spot[] {
  const argumentText = (values: unknown): string => JSON.stringify(callOf('', values).arguments);
  const tools = new Map(calls.map((call) => [argumentText(call.arguments), call.name]));

  function refine({ value: stored, at }: Member, holder: JsonObject, key: string): Member {
    const given = taken.find((slot) => slot.holder === holder && slot.key === key)?.value ?? stored;
    const value = unwrapJson(decoded?.get(given) ?? withoutOtlpWrapping(given, key));
    let { place } = at;
    const isAttribute = key.includes('.') && ATTRIBUTES_KEY.test(String(place.path.at(-2)));
    if (isAttribute) place = { ...place, path: [key], field: [] };
    const tool = !place.tool && tools.size > 0 && ARGUMENTS_KEY.test(key) && tools.get(argumentText(value));
    return { value, at: { ...at, place: tool ? { ...place, tool, field: [] } : place } };
  }

  const list = new SpotList(refine);
  list.add({ value: record, at: { place: { type: 'field', path: [] } } });
  return list.spots;
}

function withoutOtlpWrapping(value: unknown, key: string): unknown {
  if (key === 'body') return plain(value, new RecordBuilder({}));
  const isPairs = ATTRIBUTES_KEY.test(key) && Array.isArray(value) && value.some(isObject);
  return isPairs ? attributeObject(value, new RecordBuilder({})) : value;
}
